"""The dialog of an action, and the side panel that runs a procedure."""
