"""The character and the rules. Imports no Qt, openpyxl or reportlab."""

VERSION = "1.0.0"
