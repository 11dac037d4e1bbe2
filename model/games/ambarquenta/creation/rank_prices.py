"""What ranks and specialties cost, and how many ranks a culture allows in youth (pp. 36, 72-74)."""

from functools import cache
from typing import NamedTuple

from model.engine.fields import Table
from model.engine.numbers import Number, rounded
from model.engine.rules_data import band, split_list
from model.engine.sheet import Sheet
from model.engine.value_types import Choice
from model.games.ambarquenta import named
from model.games.ambarquenta.character import magic, origin, skills
from model.games.ambarquenta.character.conditional_effects import standing_amount
from model.games.ambarquenta.character.skill_names import book_skill, parent_of
from model.games.ambarquenta.rulebook import ATTRIBUTES, CLASSES, DIFFICULTIES, data, values

# The sources of the ranks that are held when a stage begins (pp. 36, 72-74).
SOURCES_BEFORE = {"youth": ("racial", "hobby"), "apprenticeship": ("racial", "hobby", "youth", "skilled")}
YOUTH_RANKS = {row["name"]: row for row in data("youth_ranks")}
raised_as = values.input(
    "raised_as",
    "Raised among",
    Choice(options=("", *list(data("youth_ranks")[0])[1:])),
    page=72,
    help="Whose youth caps apply (Table 4.2). Left empty, the people's own.",
)


@cache
def list_price(stage: str, difficulty: str, rank: int) -> int:
    rows = [row for row in data("rank_costs") if (row["stage"] == "youth") == (stage == "youth")]
    return int(band(rows, "rank", rank)[difficulty])


class Learning(NamedTuple):
    """How hard one skill or Art is for this character."""

    classes: tuple[str, ...]
    difficulty: str
    # Steps by which Skilled or an Instructor makes it easier, from apprenticeship on (p. 136).
    eased: int = 0
    surcharge: Number = 0
    factor: Number = 1

    def later(self) -> tuple[str, int]:
        """The difficulty after youth, and the picks off where it is easy already."""
        step = DIFFICULTIES.index(self.difficulty) - self.eased
        return DIFFICULTIES[max(step, 0)], min(step, 0)

    def price(self, stage: str, rank: int) -> int:
        difficulty, change = (self.difficulty, 0) if stage == "youth" else self.later()
        return max(1, rounded((list_price(stage, difficulty, rank) + change + self.surcharge) * self.factor))

    def price_of(self, stage: str, held: int, bought: int) -> int:
        return sum(self.price(stage, rank) for rank in range(held + 1, held + bought + 1))


def learning(sheet: Sheet, table: Table, row: int) -> Learning:
    name = sheet.get(table["name"], row)
    factor = standing_amount(sheet, f"{name} rank cost", "multiply") or 1
    if table is magic.table:
        return Learning(("general", "mental"), "average", factor=factor)
    governing = {ATTRIBUTES.get(attribute, {}).get("pick_class") for attribute in skills.governing(sheet, row)}
    return Learning(
        tuple(pick_class for pick_class in CLASSES if pick_class in governing) or CLASSES,
        sheet.get(skills.difficulty, row) if sheet.get(skills.difficulty, row) in DIFFICULTIES else "average",
        -int(standing_amount(sheet, f"{name} difficulty")),
        standing_amount(sheet, f"{sheet.get(skills.category, row)} skills rank cost"),
        factor,
    )


def held_before(sheet: Sheet, table: Table, row: int, stage: str) -> int:
    """The ranks held when a stage begins; those of packages come on top of apprenticeship (p. 74)."""
    if stage == "veteran":
        return int(sheet.get(table["own"], row) - sheet.get(table["veteran"], row) - sheet.get(table["play"], row))
    sources = SOURCES_BEFORE[stage]
    if table is magic.table:
        # An Elf's free ranks of an Art are added after creation (p. 35). A spell's taught ranks come first (p. 296).
        sources = sources[1:] if sheet.get(magic.is_art, row) else ("ranks", *sources)
    return sum(sheet.get(table[source], row) for source in sources)


def next_price(sheet: Sheet, row: int, table: Table, stage: str) -> int:
    held = held_before(sheet, table, row, stage) + sheet.get(table[stage], row)
    return learning(sheet, table, row).price(stage, held + 1)


@cache
def languages_of(people: str) -> dict[str, tuple[str, int]]:
    """Native or foreign, and the most ranks; 0 where there is no limit."""
    return {
        f"{row['skill']}: {row['language']}": (row["status"], row["rank_limit"])
        for row in data("languages")
        if row["people"] == people
    }


@cache
def people_raised_among(kin: str, culture: str) -> str:
    peoples = [row["name"] for row in data("peoples") if culture in split_list(row["youth_columns"])]
    return kin if kin in peoples or not peoples else peoples[0]


def own_languages(sheet: Sheet) -> dict[str, tuple[str, int]]:
    return languages_of(people_raised_among(sheet[origin.kin], sheet[raised_as]))


@cache
def culture_cap(people: str, columns: str, skill: str) -> int | None:
    """The most ranks that hobbies and youth may give (p. 36); None where the book sets no limit."""
    entry = book_skill(skill)
    languages = languages_of(people)
    if not entry:
        return None
    rows = split_list(entry["youth_row"])
    if skill in languages or (":" in skill and parent_of(skill) == named.LANGUAGE and languages):
        status, limit = languages.get(skill, ("unknown", 0))
        return limit or (None if status == "native" else 0)
    favoured = [row for row in data("favoured_weapons") if row["people"] == people]
    if len(rows) > 1 and favoured:
        rows = [row["youth_row"] for row in favoured if {skill, parent_of(skill)} & set(split_list(row["skills"]))]
    return max((YOUTH_RANKS[row][column] for row in rows for column in split_list(columns)), default=0)


def youth_cap(sheet: Sheet, skill: str, culture: str = "") -> int | None:
    """The culture of upbringing sets it, with its own languages and weapons (p. 72)."""
    culture = culture or sheet[raised_as]
    people = people_raised_among(sheet[origin.kin], culture)
    return culture_cap(people, culture or origin.people_row(sheet)["youth_columns"], skill)
