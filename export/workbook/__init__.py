"""Our own .xlsx: written with live formulas, and read back."""
