"""Ambarquenta for a whole party: fighters at a glance, rounds and turns, foes and secret rolls."""
