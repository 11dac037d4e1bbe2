"""The dialog of an action, and the party table."""
