"""The Skill Sheet lists every skill of the book, so that its untrained total can be read (p. 75)."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from model.engine.document import Document
from model.engine.sheet import Sheet
from model.games.ambarquenta import homemade, named, optional_rules
from model.games.ambarquenta.character import skills
from model.games.ambarquenta.character.skill_names import SKILL_NAMES

# For a skill that no table knows.
OTHER = "Other"


def with_every_skill(sheet: Sheet) -> Document:
    """A row is added for each skill that the character lacks. One whose sub-skills are open has one row at least."""
    families = set(sheet.column(skills.parent))
    unused = () if sheet[optional_rules.cleansing_meditation] else (named.CLEANSING_MEDITATION,)
    names = (name for name in SKILL_NAMES if name not in unused and (":" in name or name not in families))
    return skills.with_rows_for(sheet, [*names, *filter(None, sheet.column(homemade.skills["name"]))])


def by_category(sheet: Sheet) -> Mapping[str, Sequence[int]]:
    """The rows of the skills, in the order of their names."""
    return grouped(tuple(sheet.column(skills.name)), tuple(sheet.column(skills.category)))


@lru_cache(maxsize=4)
def grouped(names: tuple[str, ...], categories: tuple[str, ...]) -> Mapping[str, Sequence[int]]:
    groups: dict[str, list[int]] = {category: [] for category in (*homemade.CATEGORIES, OTHER)}
    for row in sorted(range(len(names)), key=lambda row: names[row].lower()):
        groups.get(categories[row], groups[OTHER]).append(row)
    return groups
