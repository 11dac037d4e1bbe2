"""The book's names in each of the ways that players write them."""

import re
from collections.abc import Iterator
from functools import cache

from export.importer.language.words import Names
from export.importer.tables import LOOK_UP
from model.engine.rules_data import load, split_list
from model.games.ambarquenta.character import ability_levels, magic, origin
from model.games.ambarquenta.character.body import PARTS
from model.games.ambarquenta.character.skill_names import book_skill
from model.games.ambarquenta.rulebook import data

# The levels of the Health and Weariness tracks, with points marked beside them.
TRACKS = "tracks"
# The sub-skills of these are known without their family, as Westron is.
KNOWN_ALONE = ("Language", "Signal", "Unarmed Combat")
OTHER_WORDS = {(row["kind"], row["key"]): split_list(row["words"]) for row in load("importer", "ambarquenta")}
# A way to write a name, and the name.
Spellings = Iterator[tuple[str, str]]


def spellings(kind: str, meant: str) -> list[str]:
    return [meant, *OTHER_WORDS.get((kind, meant), ())]


def names_of_kind(kind: str) -> Names[str]:
    return Names((word, key) for (own_kind, key), words in OTHER_WORDS.items() if own_kind == kind for word in words)


def is_family(skill: str) -> bool:
    """Whether the skill still lacks its sub-skill (p. 71)."""
    return ":" not in skill and book_skill(skill).get("kind", "normal") != "normal"


def sub_skill_spellings(family: str) -> Spellings:
    for sub_skill in split_list(book_skill(family).get("sub_skills", "")):
        yield from ((written, sub_skill) for written in spellings("sub_skill", sub_skill))


@cache
def sub_skills_of(family: str) -> Names[str]:
    return Names(sub_skill_spellings(family))


def skill_spellings() -> Spellings:
    for family in (row["name"] for row in data("skills")):
        yield family, family
        if ":" not in family:
            for written, sub_skill in sub_skill_spellings(family):
                forms = [f"{family} {written}", f"{written} {family}", *([written] if family in KNOWN_ALONE else [])]
                yield from ((form, f"{family}: {sub_skill}") for form in forms)


def spell_spellings() -> Spellings:
    for name in magic.book.names:
        yield from ((form, name) for form in (name, name.replace(":", " of"), name.removeprefix("Art: ")))


def weapon_spellings() -> Spellings:
    for row in data("weapons"):
        yield from ((f"{use} {row['name']}", row["name"]) for use in ("", *spellings("use", row["use"])))


def armour_spellings() -> Spellings:
    """The book's own words for the pieces come first, as a piece's other word may be the name of another."""
    yield from ((row["name"], row["name"]) for row in data("armour"))
    for own_words_first in (slice(1), slice(1, None)):
        for row in data("armour"):
            for piece in spellings("piece", row["name"].removeprefix(row["material"]).strip())[own_words_first]:
                for material in spellings("material", row["material"]):
                    forms = (f"{material} {piece}", f"{piece} {material}", f"{piece} of {material}")
                    yield from ((form, row["name"]) for form in forms)


def gear_spellings() -> Spellings:
    """Rope, light is also light rope, Scale, merchant a merchant's scale, and Arrows (20) arrows."""
    for name in (row["name"] for row in data("gear")):
        parts = [part for part in re.split(r"[,()]", name) if not part.isdigit()]
        yield from ((form, name) for form in (name, " ".join(parts), " ".join(reversed(parts))))
        yield "'s ".join(reversed(parts)), name


def book_spellings() -> dict[str, Spellings]:
    """By the key of their list."""
    return {
        "skills": skill_spellings(),
        "abilities": ((name, name) for name in ability_levels.book.names),
        "spells": spell_spellings(),
        "weapons": weapon_spellings(),
        "armour": armour_spellings(),
        "gear": gear_spellings(),
        "injuries": ((f"{side} {part}", part) for part in PARTS for side in ("", "left", "right", "l", "r")),
        TRACKS: ((row[track], row[track]) for row in data("levels") for track in ("health", "weariness")),
        LOOK_UP: ((name, name) for name in origin.book.names),
    }
