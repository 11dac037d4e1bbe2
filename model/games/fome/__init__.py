"""FOME: Fourth Age Middle-earth, on the B/X rules. docs/companions.md names the sources of its tables."""
