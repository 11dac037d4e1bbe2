"""Where a skill stands in a stage of creation: its ranks by source, what the next costs, and whether it can be had."""

from collections.abc import Sequence
from typing import NamedTuple

from model.engine.document import Document
from model.engine.fields import Cell
from model.engine.sheet import Sheet
from model.games.ambarquenta import homemade, named, optional_rules
from model.games.ambarquenta.character import skills
from model.games.ambarquenta.character.conditional_effects import is_forbidden
from model.games.ambarquenta.character.skill_names import LEARNABLE, book_skill, book_specialties, parent_of
from model.games.ambarquenta.checks.skills import most_starting_ranks
from model.games.ambarquenta.creation import budgets, ledger, rank_prices
from model.games.ambarquenta.creation.concepts import CONCEPTS, concept

# The free ranks of each stage that has some.
FREE_SOURCES = {"youth": "hobby", "apprenticeship": "skilled"}
# What kind of pip stands for the ranks of each source.
PIPS = {
    "racial": "free",
    "hobby": "free",
    "youth": "youth",
    "skilled": "free",
    "apprenticeship": "later",
    "package": "package",
    "veteran": "later",
    "play": "later",
}
MOST_PIPS = 12


class Standing(NamedTuple):
    pips: tuple[str, ...]
    # The most ranks in this stage; None where there is no limit.
    cap: int | None
    price: int
    is_affordable: bool
    # Why the next rank cannot be bought, or taken as a free one; empty if it can.
    bar_to_buying: str
    bar_to_free_rank: str
    takes_free_ranks: bool


def with_learnable_skills(sheet: Sheet) -> Document:
    unused = () if sheet[optional_rules.cleansing_meditation] else (named.CLEANSING_MEDITATION,)
    names = (name for name in LEARNABLE if name not in unused)
    home_made = filter(None, sheet.column(homemade.skills["name"]))
    return skills.with_rows_for(sheet, [*rank_prices.own_languages(sheet), *names, *home_made])


def ranks_from(sheet: Sheet, row: int, sources: Sequence[str]) -> int:
    return sum(sheet.get(skills.table[source], row) for source in sources)


def pips_of(sheet: Sheet, row: int, room_in_youth: int | None) -> tuple[str, ...]:
    """In youth, empty pips run up to the cap."""
    by_source = {source: [pip] * max(sheet.get(skills.table[source], row), 0) for source, pip in PIPS.items()}
    pips = [pip for source in ("racial", "hobby", "youth") for pip in by_source.pop(source)]
    if room_in_youth is not None:
        pips += [*["empty"] * room_in_youth, "cap"]
    pips += [pip for own in by_source.values() for pip in own]
    pips += ["borrowed"] * (sheet.get(skills.held, row) - sheet.get(skills.own, row))
    return tuple(pips[: MOST_PIPS + 1])


def cap_and_room(sheet: Sheet, row: int, stage: str) -> tuple[int | None, int | None]:
    if stage == "youth":
        cap = rank_prices.youth_cap(sheet, sheet.get(skills.name, row))
        held = ranks_from(sheet, row, ("racial", "hobby", "youth"))
    elif stage == "apprenticeship":
        cap = most_starting_ranks(sheet, row)
        held = sheet.get(skills.table["by_source"], row)
    else:
        cap = sheet[budgets.rank_limit] if sheet[budgets.experience_level] else None
        held = sheet.get(skills.own, row) - sheet.get(skills.table["play"], row)
    return cap, None if cap is None else max(cap - held, 0)


def is_hobby(sheet: Sheet, row: int) -> bool:
    """p. 36"""
    name = sheet.get(skills.name, row)
    status = rank_prices.own_languages(sheet).get(name, ("", 0))[0]
    is_foreign = status == "foreign" and not sheet[budgets.fluent_ranks]
    return book_skill(name).get("hobby") != "no" and not is_foreign


def standing(own: Sheet, wide: Sheet, row: int, stage: str) -> Standing:
    """The row is one of the `wide` sheet, which has every skill, and the budgets are those of the character's `own`."""
    name = wide.get(skills.name, row)
    cap, room = cap_and_room(wide, row, stage)
    price = rank_prices.next_price(wide, row, skills.table, stage)
    classes = ledger.allowed(
        wide.get(skills.table["pinned"], row), rank_prices.learning(wide, skills.table, row).classes
    )
    purchase = ledger.Purchase(Cell(skills.name, row), stage, price, classes, is_skill=True)
    is_affordable = ledger.can_add(own, purchase)
    bar = ""
    if is_forbidden(own, f"{name} ranks;{parent_of(name)} ranks"):
        bar = "barred by a flaw"
    elif room == 0:
        bar = "at the cap" if cap else "not in youth"
    free_left = own[ledger.hobby_left if stage == "youth" else ledger.skilled_left]
    takes_free_ranks = is_hobby(wide, row) and cap != 0 if stage == "youth" else bool(own[budgets.skilled_ranks])
    return Standing(
        pips_of(wide, row, room if stage == "youth" else None),
        cap,
        price,
        is_affordable,
        bar or ("" if is_affordable else "too few picks are left"),
        bar or ("" if free_left and free_left > 0 else "no free rank is left"),
        takes_free_ranks,
    )


def has_specialty_to_choose(sheet: Sheet, row: int) -> bool:
    """The first specialty of a trained skill is free (p. 72)."""
    name = sheet.get(skills.name, row)
    if not (sheet.get(skills.own, row) and book_specialties(name)) or sheet.get(skills.specialties, row):
        return False
    siblings = (
        chosen for family, chosen in sheet.rows_of(skills.parent, skills.specialties) if family == parent_of(name)
    )
    is_shared = book_skill(name)["shares_specialties"] == "yes" and any(siblings)
    return not (is_shared or is_forbidden(sheet, f"{parent_of(name)} specialties"))


def suits(sheet: Sheet, skill: str) -> bool:
    """Whether it suits the character in mind. Which terrain or region does is the player's choice."""
    names = CONCEPTS[sheet[concept]].skills if sheet[concept] else ()
    return skill in names or (parent_of(skill) in names and book_skill(skill)["category"] == "Combat")
