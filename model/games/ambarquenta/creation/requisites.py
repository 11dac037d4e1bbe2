"""Reads the requisites of abilities, skills, spells and packages, such as `Ni>=8+2*L; ranks(Sneak)>=8`.

Semicolons separate the requisites, and " or " the alternatives of one. An alternative is a comparison of one of
`requisite_figures` with a sum, in which L is the ability's level, or one of `requisite_conditions`. A requisite in
square brackets is for the Turambar to judge, and counts as met.
"""

import operator
import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from model.engine.numbers import figure, rounded
from model.engine.rules_data import split_list
from model.engine.sheet import Sheet
from model.games.ambarquenta import named
from model.games.ambarquenta.character import ability_levels
from model.games.ambarquenta.creation.requisite_conditions import CONDITIONS, check_condition
from model.games.ambarquenta.creation.requisite_figures import (
    RequisiteContext,
    amount,
    check_subject,
    count_of,
    measured,
    ranks_in,
)
from model.games.ambarquenta.rulebook import data

COMPARISONS = {">=": (operator.ge, "{}+"), "<=": (operator.le, "at most {}"), ">": (operator.gt, "above {}")}
VARIANT_REQUISITES = {(row["ability"], row["name"]): row["requisites"] for row in data("variants")}


class Demand(NamedTuple):
    """What a requisite asks for."""

    words: str
    # None where it is for the Turambar to judge.
    is_met: bool | None


def demand_of_count(context: RequisiteContext, things: str, needed: int) -> Demand:
    if found := re.fullmatch(r"(.+) ranks>=(.+)", things):
        least = amount(context, found[2])
        count = sum(ranks >= least for ranks in ranks_in(context, found[1]))
        things = f"of the {found[1]} skills at {least} ranks or more"
    else:
        count = count_of(context, things)
        things = things if needed > 1 else f"of the {things}"
    return Demand(f"{needed} {things}", count >= needed)


def demand_of_comparison(context: RequisiteContext, subject: str, sign: str, limit: str) -> Demand:
    compare, wording = COMPARISONS[sign]
    needed = rounded(amount(context, limit) * context.ease)
    if subject.startswith("count("):
        return demand_of_count(context, subject.removeprefix("count(")[:-1], needed)
    have, name = measured(context, subject, sign == ">=")
    return Demand(f"{name} {wording.format(figure(needed))}", compare(have, needed))


class Comparison(NamedTuple):
    subject: str
    sign: str
    limit: str


class Condition(NamedTuple):
    name: str
    arguments: Sequence[str]


# Its alternatives, of which one must hold.
Requisite = Sequence[Comparison | Condition]


def parsed_alternative(text: str) -> Comparison | Condition:
    if found := re.fullmatch(r"(.+)(>=|<=|>(?!=))([^()]+)", text):
        check_subject(found[1])
        return Comparison(*found.groups())
    name, _, inner = text[:-1].partition("(")
    arguments = inner.split(", ")
    check_condition(name, arguments[0])
    return Condition(name, arguments)


@cache
def parsed(requisites: str) -> list[Requisite]:
    parts = (part for part in split_list(requisites) if not part.startswith("["))
    # An "or" within brackets is part of a name.
    return [list(map(parsed_alternative, re.split(r" or (?![^(]*\))", part))) for part in parts]


def arguments_of(condition: str, requisites: str) -> list[Sequence[str]]:
    """Those of each use of a condition."""
    alternatives = (alternative for requisite in parsed(requisites) for alternative in requisite)
    return [found.arguments for found in alternatives if isinstance(found, Condition) and found.name == condition]


def demand_of_alternative(context: RequisiteContext, alternative: Comparison | Condition) -> Demand:
    if isinstance(alternative, Comparison):
        return demand_of_comparison(context, *alternative)
    test, wording = CONDITIONS[alternative.name]
    words = wording.format(*alternative.arguments).replace("|", " or ")
    return Demand(words, bool(test(context, *alternative.arguments)))


def demand_of(context: RequisiteContext, requisite: Requisite) -> Demand:
    ways = [demand_of_alternative(context, alternative) for alternative in requisite]
    return Demand(" or ".join(way.words for way in ways if way.words), any(way.is_met for way in ways))


def demands(context: RequisiteContext, requisites: str) -> list[Demand]:
    """Those in square brackets are for the Turambar to judge."""
    for_the_turambar = (part.strip("[]") for part in split_list(requisites) if part.startswith("["))
    checked = [demand_of(context, requisite) for requisite in parsed(requisites)]
    return [*checked, *(Demand(f"{words}, if the game master agrees", None) for words in for_the_turambar)]


class Need(NamedTuple):
    """A requisite that is not met."""

    requisite: Requisite
    words: str

    def bounds_social_rank(self, sign: str) -> bool:
        return self.requisite[0][:2] == ("SocialRank", sign)


def needs(context: RequisiteContext, requisites: str) -> Iterator[Need]:
    for requisite in parsed(requisites):
        words, is_met = demand_of(context, requisite)
        if not is_met:
            yield Need(requisite, words)


def unmet(context: RequisiteContext, requisites: str) -> Sequence[str]:
    return [need.words for need in needs(context, requisites)]


def unmet_for_ability(context: RequisiteContext, name: str) -> Sequence[str]:
    return [demand.words for demand in demands_of_ability(context, name) if demand.is_met is False]


def demands_of_ability(context: RequisiteContext, name: str) -> list[Demand]:
    requisites = ability_levels.book.entries.get(name.lower(), {}).get("requisites", "")
    # Dwarves need a third less for these two edges (p. 43).
    is_eased = name in (named.MASTERWORK, named.ARTIFICER) and named.DWARVEN_MAKING in context.held
    of_variant = VARIANT_REQUISITES.get((name, context.variant), "")
    return demands(context._replace(ease=Fraction(2, 3) if is_eased else 1), f"{requisites}; {of_variant}")


def context_of_row(sheet: Sheet, row: int) -> RequisiteContext:
    return RequisiteContext(
        sheet,
        level=sheet.get(ability_levels.level, row),
        choice=ability_levels.choice_of(sheet, row),
        variant=sheet.get(ability_levels.variant, row),
        is_held=True,
        play_levels=sheet.get(ability_levels.play_levels, row),
    )


def unmet_for_row(sheet: Sheet, row: int) -> Sequence[str]:
    return unmet_for_ability(context_of_row(sheet, row), sheet.get(ability_levels.name, row))


# So that a name that the data misspells fails on load.
for file in ("abilities", "variants", "skill_requisites", "spells", "occupations", "package_kinds"):
    for row in data(file):
        parsed(row["requisites"])
