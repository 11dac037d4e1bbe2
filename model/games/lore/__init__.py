"""Lore: a character and the forging rules. docs/companions.md names the sources of its tables."""
