"""The pages of a party that need Ambarquenta’s rules."""
