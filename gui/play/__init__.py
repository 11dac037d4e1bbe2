"""The dialog of an action."""
