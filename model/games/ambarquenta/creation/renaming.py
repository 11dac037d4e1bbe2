"""A home-made entry is used by its name, so a new name is carried over to all that uses it."""

from collections.abc import Callable, Mapping

from model.engine.document import Document
from model.engine.fields import Cell, Field, Table
from model.engine.rules_data import split_list
from model.engine.sheet import Sheet
from model.games.ambarquenta import homemade
from model.games.ambarquenta.character import ability_levels, bonuses, origin, skills
from model.games.ambarquenta.character.skill_names import parent_of
from model.games.ambarquenta.character.targets import FIGURES
from model.games.ambarquenta.creation import occupations
from model.games.ambarquenta.equipment import armour, gear, weapons
from model.games.ambarquenta.play import combat
from model.games.own_names import retyped_rows

# From a text, the old name and the new one, the text as it reads afterwards.
Respelling = Callable[[str, str, str], str]


def as_whole(text: str, old: str, new: str) -> str:
    return new if text.lower() == old.lower() else text


def as_skill(text: str, old: str, new: str) -> str:
    """Its sub-skills go with it, as in Bee Lore: Hives."""
    _, colon, sub_skill = text.partition(":")
    return new + colon + sub_skill if parent_of(text).lower() == old.lower() else as_whole(text, old, new)


def as_target(text: str, old: str, new: str) -> str:
    """A sub-skill, a specialty or a figure may follow the name, as in Falx damage."""
    rest = text[len(old) :]
    is_of_it = not rest or rest.startswith((":", " (", "/")) or rest.lower() in (f" {f}".lower() for f in FIGURES)
    return new + rest if is_of_it and text.lower().startswith(old.lower()) else text


def as_specialty(text: str, old: str, new: str) -> str:
    held = split_list(text, ",")
    respelt = [as_whole(specialty, old, new) for specialty in held]
    return text if respelt == held else ", ".join(respelt)


TARGETS: Mapping[Field, Respelling] = {bonuses.home["target"]: as_target, bonuses.states["target"]: as_target}
# For each list of home-made entries, the inputs that can name one.
USES: Mapping[Table, Mapping[Field, Respelling]] = {
    homemade.skills: {
        skills.name: as_skill,
        homemade.weapons["skill"]: as_skill,
        ability_levels.chosen: as_skill,
        ability_levels.variant: as_skill,
        occupations.choices["skill"]: as_skill,
        occupations.choices["other_skill"]: as_skill,
        combat.primary_skill: as_skill,
        **TARGETS,
    },
    homemade.abilities: {ability_levels.name: as_whole, bonuses.home["source"]: as_whole, **TARGETS},
    homemade.weapons: {
        weapons.name: as_whole,
        ability_levels.chosen: as_whole,
        skills.specialties: as_specialty,
        **TARGETS,
    },
    homemade.armour: {armour.name: as_whole},
    homemade.gear: {gear.name: as_whole},
    homemade.peoples: {origin.people: as_whole, bonuses.home["source"]: as_whole},
}


def with_new_name(document: Document, uses: Mapping[Field, Respelling], old: str, new: str) -> Document:
    for field, respelt in uses.items():
        for row in range(len(document.rows(field.table))):
            text = document.get(Cell(field, row))
            if (new_text := respelt(text, old, new)) != text:
                document = document.with_cell(Cell(field, row), field.parse(new_text))
    return document


def with_renamed_entries(before: Sheet, after: Sheet) -> Document:
    document = after.document
    for table, uses in USES.items():
        for row in retyped_rows(before, after, table):
            old = before.get(table.first, row)
            new = after.get(table.first, row)
            # Where a copy of an entry is renamed, the uses stay with the original.
            if old and new and after.find(table.first, old) in (None, row):
                document = with_new_name(document, uses, old, new)
    return document
