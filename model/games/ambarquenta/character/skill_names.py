"""The names of skills: `Climb`, or a parent or group with its sub-skill, as in `Axes: One-handed` (pp. 70-71)."""

from collections.abc import Iterator

from model.engine.rules_data import Row, check_name, check_references, split_list
from model.games.ambarquenta.rulebook import ATTRIBUTES, data, rules

book = rules.book("skills")
for number in (1, 2, 3):
    check_references(data("skills"), f"attribute_{number}", ATTRIBUTES)


def parent_of(name: str) -> str:
    return name.partition(":")[0].strip()


def book_skill(name: str) -> Row:
    """Empty for a skill that the book lacks."""
    return book.entries.get(name.lower()) or book.entries.get(parent_of(name).lower()) or {}


def all_names() -> Iterator[str]:
    for row in data("skills"):
        if ":" not in row["name"]:
            yield from (f"{row['name']}: {sub_skill}" for sub_skill in split_list(row["sub_skills"]))
            if not row["sub_skills"]:
                yield row["name"]


def book_specialties(name: str) -> list[str]:
    sub_skill = name.partition(":")[2].strip()
    pairs = (entry.rpartition("/") for entry in split_list(book_skill(name).get("specialties", "")))
    return [specialty for owner, _, specialty in pairs if owner in ("", sub_skill)]


SKILL_NAMES = tuple(all_names())
# Names of our own for the sub-skills that the book leaves open.
SUGGESTED_SUB_SKILLS = {
    check_name(row["name"], SKILL_NAMES, "skill"): [f"{row['name']}: {own}" for own in split_list(row["suggestions"])]
    for row in data("open_sub_skills")
}
# Each skill that can be learned as it is named.
LEARNABLE = tuple(own for name in SKILL_NAMES for own in SUGGESTED_SUB_SKILLS.get(name, [name]))
