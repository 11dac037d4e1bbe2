"""The main window with its menus, its open files and their recovery."""
