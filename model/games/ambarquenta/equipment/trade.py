"""Prices, paying and spending ammunition (pp. 179-193)."""

import math

from model.engine.document import Document
from model.engine.fields import Cell
from model.engine.numbers import Number, divided
from model.engine.refusal import Refusal
from model.engine.rules_data import Row, split_list
from model.engine.sheet import Sheet
from model.engine.value_types import whole
from model.games.actions import Action
from model.games.ambarquenta import optional_rules
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.equipment import weapons
from model.games.ambarquenta.equipment.money import PRICE, after_paying, money, purse, worded_money
from model.games.ambarquenta.rulebook import data
from model.games.outcomes import Event, Outcome, Worded
from model.games.questions import AnswerError, Answers, Option, Options, Question, choice_question, options_of

AREAS = {row["name"]: row for row in data("price_areas")}


def price_of(sheet: Sheet, ware: Row, draw_strength: int = 0) -> Number | None:
    """None where the book gives no price."""
    if ware["price"] < 0:
        return None
    market = sheet[optional_rules.market]
    price: Number = ware["price"] * (
        1 if market == "list" else min(AREAS[area][market] for area in split_list(ware["area"]))
    )
    if ware.get("kind") == "bow" and draw_strength > CONSTANTS.average_strength:
        # A bow made to measure (p. 184).
        price *= 3 * divided(draw_strength, CONSTANTS.average_strength) ** 2
    return price


def paying(sheet: Sheet, price: int, key: str) -> Document:
    try:
        return sheet.document.with_values(after_paying({worth: sheet[coin] for worth, coin in purse.items()}, price))
    except Refusal as refusal:
        raise AnswerError(key, str(refusal)) from refusal


# By the sign of what leaves the purse.
WAYS = {1: "Paid", -1: "Received"}


def pay(sheet: Sheet, answers: Answers) -> Outcome:
    amount = math.ceil(answers["sum"])
    price = amount * answers["way"]
    template = "{way} {amount}" + (" ({reason})" if answers["reason"] else "") + "; {left} in the purse."
    paid = Event(
        "payment",
        template,
        way=Worded(answers["way"], WAYS[answers["way"]]),
        amount=worded_money(amount),
        reason=answers["reason"],
        left=worded_money(sheet[money] - price),
    )
    return Outcome([paid], paying(sheet, price, "sum"))


def shooters(sheet: Sheet, answers: Answers) -> Options:
    rows = enumerate(sheet.rows_of(weapons.ranged, weapons.ammunition))
    return [
        Option(row, sheet.row_name(weapons.table, row)) for row, (ranged, ammunition) in rows if ranged or ammunition
    ]


def shoot(sheet: Sheet, answers: Answers) -> Outcome:
    cell = Cell(weapons.ammunition, answers["weapon"])
    left = sheet.get(*cell) - answers["spent"] + answers["gained"]
    if left < 0:
        raise AnswerError("spent", f"there are only {sheet.get(*cell) + answers['gained']}")
    counted = Event(
        "ammunition",
        "{name}: {spent} spent, {gained} gained, {left} left.",
        name=sheet.row_name(weapons.table, cell.row),
        spent=answers["spent"],
        gained=answers["gained"],
        left=left,
    )
    return Outcome([counted], sheet.document.with_cell(cell, left), is_passing=True)


PAY = Action(
    "Money",
    pay,
    [choice_question("way", "Money is", options_of(WAYS)), Question("sum", "Sum", PRICE), Question("reason", "For")],
)
SHOOT = Action(
    "Ammunition",
    shoot,
    [
        choice_question("weapon", "Weapon", shooters, "the character has no bow or thrown weapon"),
        Question("spent", "Spent", whole(0, 9999), 1),
        Question("gained", "Gained", whole(0, 9999)),
    ],
)
