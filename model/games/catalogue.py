"""The list of games, and what the start screen says of them before any rules are loaded."""

from typing import NamedTuple

# A game's package is imported on first use, so the others cost nothing at start.
TITLES = {
    "ambarquenta": "Ambarquenta",
    "the-one-ring": "The One Ring",
    "traits-and-passions": "Traits and Passions",
    "fome": "FOME",
    "lore": "Lore",
}
DEFAULT = "ambarquenta"
SAMPLES = {"erland": "Erland", "gori": "Gori", "grimgar": "Grimgár", "menelor": "Menelor"}


class Introduction(NamedTuple):
    # From resources/symbols.
    emblem: str
    line: str


GAME_INTRODUCTIONS = {
    "ambarquenta": Introduction("spark", "The full game: 43 peoples, skills and magic, wounds by body part."),
    "the-one-ring": Introduction("ring", "First edition: heroes of Wilderland, Hope against Shadow."),
    "traits-and-passions": Introduction("scales", "A Pendragon variant for five cultures of Men."),
    "fome": Introduction("tower", "The Fourth Age, with classes and levels on the B/X rules."),
    "lore": Introduction("anvil", "A smith’s sheet, and a planner for work at the forge."),
}
SAMPLE_INTRODUCTIONS = {
    "erland": Introduction("boat", "a thief of Lake-town"),
    "gori": Introduction("anvil", "a Dwarf in heavy mail"),
    "grimgar": Introduction("paw", "a Beorning skin-changer"),
    "menelor": Introduction("star", "a noble who casts spells"),
}


def introduction(game_id: str) -> Introduction:
    return GAME_INTRODUCTIONS.get(game_id, Introduction("book", ""))
