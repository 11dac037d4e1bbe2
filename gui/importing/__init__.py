"""Bringing in files that are not ours: reading them, and the review of what was read."""
