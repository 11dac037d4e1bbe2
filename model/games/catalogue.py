"""The list of games."""

from __future__ import annotations

# A game's package is imported on first use, so the others cost nothing at start.
TITLES = {
    "ambarquenta": "Ambarquenta",
    "the-one-ring": "The One Ring",
    "traits-and-passions": "Traits and Passions",
    "fome": "FOME",
    "lore": "Lore",
}
DEFAULT = "ambarquenta"
# The default game's samples, which the start screen offers before any rules are loaded.
SAMPLES = {"erland": "Erland", "gori": "Gori", "grimgar": "Grimgár", "menelor": "Menelor"}
