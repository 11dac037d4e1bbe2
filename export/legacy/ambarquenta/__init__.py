"""What is particular to old sheets of Ambarquenta: its names, and working back from totals."""
