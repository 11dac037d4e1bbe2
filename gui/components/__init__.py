"""The theme, and the widgets and dialogs that every screen is built from."""
