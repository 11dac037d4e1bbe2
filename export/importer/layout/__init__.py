"""From a grid of cells to the tables in it, and to the characters that they belong to."""
