"""Ambarquenta, by the Heren Turambarion. Page numbers are those of the beta of January 2012."""
