"""One character's editor: its pages, and the explanation and adjustment of a value."""
