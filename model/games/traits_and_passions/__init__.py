"""Traits and Passions. docs/companions.md names the sources of its tables."""
