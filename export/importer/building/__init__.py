"""From tables to a character of any game."""
