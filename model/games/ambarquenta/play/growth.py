"""The figures of improvement: target numbers, training hours and the price of an attribute (pp. 203-208)."""

from functools import partial

from model.engine.document import Document
from model.engine.expression import Expr, If, Named
from model.engine.fields import Field, Table
from model.engine.functions import added, at_least, clamped, round_up
from model.engine.rules_data import band
from model.engine.sheet import Sheet
from model.engine.value_types import DECIMAL, TALLY
from model.games.ambarquenta import optional_rules
from model.games.ambarquenta.character import magic, skills
from model.games.ambarquenta.character.attributes import PRIMARY, vigour, will, wits
from model.games.ambarquenta.character.conditional_effects import standing_amount
from model.games.ambarquenta.constants import constant
from model.games.ambarquenta.creation import occupations, rank_prices
from model.games.ambarquenta.rulebook import ATTRIBUTES, data, values

# The highest basic scores are the favoured ones (p. 208).
FAVOURED_ATTRIBUTES = 3

physical_hours = values.result(
    "physical_training_hours", "Hours of exercise a day", 6 * (will + vigour) / 22, DECIMAL, page=205
)
study_hours = values.result("study_hours", "Hours of study a day", 8 * (will + wits) / 22, DECIMAL, page=205)
rerolls = values.input("improvement_rerolls", "Re-rolls of improvement", TALLY, page=207, changes_in_play=True)


def classes_for_a_rank(sheet: Sheet, table: Table, row: int) -> list[str]:
    """Those that the pick from a new rank may go to (p. 203)."""
    classes = list(rank_prices.learning(sheet, table, row).classes)
    if table is skills.table and "Strength" in skills.governing(sheet, row):
        classes.append("general")
    return list(dict.fromkeys(classes))


def with_further_rank(sheet: Sheet, table: Table, row: int) -> Document:
    """A sub-skill that stood on half its sibling's ranks goes on from there."""
    play = sheet.get(table["play"], row) + sheet.get(table["held"], row) - sheet.get(table["own"], row) + 1
    return sheet.document.with_row(table, row, {"play": play, "marker": False})


def first_trade(sheet: Sheet) -> set[str]:
    """The skills of the first occupation, which improve more easily (p. 321)."""
    return {grant["name"] for grant in sheet.source[occupations.grants] if grant["first"]}


def improvement_tn(table: Table, sheet: Sheet, row: int) -> int:
    name = sheet.get(table["name"], row)
    difficulty, easier = rank_prices.learning(sheet, table, row).later()
    category = sheet.get(skills.category, row) if table is skills.table else ""
    bonus = standing_amount(sheet, f"{name} improvement;{category} skills improvement")
    if name in sheet.cached(first_trade):
        bonus += 1
    return int(max(band(data("improvement"), "ranks", sheet.get(table["held"], row))[difficulty] + easier - bonus, 1))


for owner in (skills.table, magic.table):
    owner.computed(
        "improvement_tn",
        "Improves on",
        partial(improvement_tn, owner),
        page=203,
        help="The least 2d10 roll that gains a rank.",
    )


def higher_scores(name: str) -> Expr:
    """How many basic scores rank above this one. Of equal ones, the first on the sheet is ahead."""
    place = list(PRIMARY).index(name)
    scores = [attribute.basic for attribute in PRIMARY.values()]
    own = scores[place]
    are_ahead = [*(score >= own for score in scores[:place]), *(score > own for score in scores[place + 1 :])]
    return added(*(If(is_ahead, 1, 0) for is_ahead in are_ahead))


def raise_price(name: str) -> Field:
    attribute = PRIMARY[name]
    room = Named("Points below the limit", attribute.limit - attribute.basic - attribute.raised)
    # The sliding price goes with a rolled limit, and the flat one with the ceiling of 20 (pp. 29, 208).
    has_limit = optional_rules.genetic_limits & (attribute.limit_roll > 0)
    price = ATTRIBUTES[name]["raise_cost"] * If(has_limit, clamped(6 - round_up(room / 2), 1, 5), 4)
    is_favoured = optional_rules.favoured_attributes & (higher_scores(name) < FAVOURED_ATTRIBUTES)
    favoured_price = at_least(price - constant("discount_for_a_favoured_attribute"), 5)
    rule = If(room > 0, If(is_favoured, favoured_price, price), 0)
    key = f"raise_price_{ATTRIBUTES[name]['key']}"
    return values.result(key, f"Picks to raise {name}", rule, TALLY, page=208, help="Empty at the limit.")


raise_prices = {name: raise_price(name) for name in PRIMARY}
