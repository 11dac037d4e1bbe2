"""A sheet as text."""
