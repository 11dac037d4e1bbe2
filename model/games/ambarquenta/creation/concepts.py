"""The kinds of character that a player may have in mind, and what suits each. They are ours, and change no rule."""

from collections.abc import Mapping
from typing import NamedTuple

from model.engine.rules_data import Row, check_name, split_list
from model.engine.sheet import Sheet
from model.engine.value_types import choice
from model.games.ambarquenta import named
from model.games.ambarquenta.character import ability_levels, magic, skills
from model.games.ambarquenta.character.attributes import PRIMARY
from model.games.ambarquenta.character.skill_names import SKILL_NAMES, book_specialties, parent_of
from model.games.ambarquenta.creation import occupations
from model.games.ambarquenta.equipment import gear, weapons
from model.games.ambarquenta.rulebook import data, values


class Concept(NamedTuple):
    """Each list is in order of importance."""

    name: str
    description: str
    attributes: tuple[str, ...]
    # A skill without its sub-skill takes the people's own. Blades stands for any melee weapon, and Bows any ranged.
    skills: tuple[str, ...]
    specialties: tuple[str, ...]
    abilities: tuple[str, ...]
    flaws: tuple[str, ...]
    occupations: tuple[str, ...]
    spells: tuple[str, ...]
    # Melee weapons that it prefers to those of the people.
    weapons: tuple[str, ...]
    kit: tuple[str, ...]
    armour: str
    social_rank: int


KNOWN_NAMES = {
    "attributes": PRIMARY,
    "skills": {*SKILL_NAMES, *named.SKILL_NAMES},
    "specialties": {specialty for skill in SKILL_NAMES for specialty in book_specialties(skill)},
    "abilities": named.ABILITY_NAMES,
    "flaws": named.ABILITY_NAMES,
    "occupations": occupations.PACKAGES,
    "spells": magic.book.names,
    "weapons": weapons.USES,
    "kit": gear.book.names,
}


def concept_from(row: Row) -> Concept:
    lists = {
        key: tuple(check_name(name, known, f"name among {key}") for name in split_list(row[key]))
        for key, known in KNOWN_NAMES.items()
    }
    return Concept(row["name"], row["description"], **lists, armour=row["armour"], social_rank=row["social_rank"])


CONCEPTS: Mapping[str, Concept] = {row["name"]: concept_from(row) for row in data("concepts")}
CASTER = CONCEPTS["caster"]
# What each kind of choice says about the concept, beside one rank in its first skill.
OCCUPATION_WEIGHT, ABILITY_WEIGHT, SPELL_RANK_WEIGHT = 20, 4, 2

concept = values.input(
    "concept", "In mind", choice("", *CONCEPTS), help="Left empty, the program goes by the choices so far."
)


def importance(name: str, names: tuple[str, ...]) -> float:
    """From 1 for the first of the names down to 0 for one that is not among them."""
    places = (place for place, own in enumerate(names) if own in (name, parent_of(name)))
    return 1 - next(places, len(names)) / len(names)


def fit(sheet: Sheet, candidate: Concept) -> float:
    ranks = sheet.rows_of(skills.name, skills.own, skills.table["racial"])
    score = sum(
        (own - racial) * importance(name, candidate.skills) for name, own, racial in ranks if not is_tongue(name)
    )
    score += OCCUPATION_WEIGHT * len({*sheet.column(occupations.table["name"])} & {*candidate.occupations})
    score += ABILITY_WEIGHT * len({*sheet.column(ability_levels.name)} & {*candidate.abilities})
    score += sum(
        (sheet[attribute.basic] - attribute.basic.default) * (importance(name, candidate.attributes) - 0.5)
        for name, attribute in PRIMARY.items()
    )
    if candidate is CASTER:
        learned = sum(sheet.column(magic.own)) - sum(sheet.column(magic.table["racial"]))
        score += SPELL_RANK_WEIGHT * max(learned, sheet[magic.spell_ranks])
    return float(score)


def is_tongue(skill: str) -> bool:
    return parent_of(skill) == named.LANGUAGE


def concept_of(sheet: Sheet) -> Concept:
    """The chosen one, or else the one that best fits the choices so far."""
    return CONCEPTS.get(sheet[concept]) or max(CONCEPTS.values(), key=lambda candidate: fit(sheet, candidate))
