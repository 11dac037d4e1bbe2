"""Reads other people's sheets: grid → tables → roles → document and account. `source` runs the steps."""
