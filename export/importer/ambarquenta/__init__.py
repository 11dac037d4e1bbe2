"""What only a sheet of Ambarquenta needs: its names, and the arithmetic that tells its columns apart."""
