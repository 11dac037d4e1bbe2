"""The One Ring, first edition. docs/companions.md names the sources of its tables."""
