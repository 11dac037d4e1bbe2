"""Buying, paying and spending ammunition (pp. 179-193)."""

import math
from collections.abc import Sequence
from dataclasses import replace

from model.actions import Action, Answers, Misanswer, Outcome, Question, pick
from model.ambarquenta import armour, gear, homemade, options, weapons
from model.ambarquenta.base import CONSTANTS, data
from model.ambarquenta.money import MONEY, PRICE, after_paying, money, purse
from model.data import Row, listed
from model.document import Document
from model.fields import Cell, Table
from model.kinds import TALLY, Refusal, whole
from model.numbers import Number, divided
from model.sheet import Sheet

AREAS = {row["name"]: row for row in data("price_areas")}


def wares(sheet: Sheet) -> dict[str, tuple[Table, Row]]:
    found = {row["name"]: (gear.table, row) for row in data("gear")}
    found |= {row["name"]: (armour.table, {**row, "area": "armour"}) for row in data("armour")}
    for row in weapons.book.fixed or ():
        if row["kind"] != "unarmed" and (", " not in row["name"] or row["kind"] == "shield"):
            found[row["name"]] = (weapons.table, {**row, "area": "weapon"})
    for name, price in sheet.pairs(homemade.gear["name"], homemade.gear["price"]):
        found[name] = (gear.table, {"name": name, "price": price, "area": "A"})
    return found


def on_sale(sheet: Sheet, answers: Answers) -> Sequence[str]:
    """What has no price comes last."""
    return sorted(sheet.once(wares), key=lambda name: (sheet.once(wares)[name][1]["price"] < 0, name))


def price_of(sheet: Sheet, ware: Row, draw_strength: int = 0) -> Number | None:
    """None where the book gives no price."""
    if ware["price"] < 0:
        return None
    market = sheet[options.market]
    price: Number = ware["price"] * (
        1 if market == "list" else min(AREAS[area][market] for area in listed(ware["area"]))
    )
    if ware.get("kind") == "bow" and draw_strength > CONSTANTS["Average Strength"]:
        # A bow made to measure (p. 184).
        price *= 3 * divided(draw_strength, CONSTANTS["Average Strength"]) ** 2
    return price


def paying(sheet: Sheet, price: int, key: str) -> Document:
    try:
        return sheet.document.with_values(after_paying({worth: sheet[coin] for worth, coin in purse.items()}, price))
    except Refusal as refusal:
        raise Misanswer(key, str(refusal)) from refusal


def buy(sheet: Sheet, answers: Answers) -> Outcome:
    table, ware = sheet.once(wares)[answers["item"]]
    each = price_of(sheet, ware, answers["draw"]) if answers["price"] == "" else answers["price"]
    if each is None:
        raise Misanswer("price", "the book gives no price; type the one agreed")
    count, name = answers["quantity"], ware["name"]
    price = math.ceil(each * count)
    document = paying(sheet, price, "item")
    if table is armour.table:
        document = document.with_added(table, *[{"name": name}] * count)
    elif table is weapons.table:
        name, _, use = name.partition(", ")
        draw = answers["draw"] if ware["kind"] == "bow" else 0
        document = document.with_added(table, {"name": name, "use": use, "quantity": count, "draw_strength": draw})
    elif (row := document.find(table, name)) is not None:
        document = document.with_row(table, row, {"quantity": sheet.get(gear.quantity, row) + count})
    else:
        document = document.with_added(table, {"name": name, "quantity": count})
    return Outcome(
        f"Bought {count} × {ware['name']} for {MONEY.show(price)}; {MONEY.show(sheet[money] - price)} left.", document
    )


def pay(sheet: Sheet, answers: Answers) -> Outcome:
    price = math.ceil(answers["sum"]) * (1 if answers["way"] == "Paid" else -1)
    reason = f" ({answers['reason']})" if answers["reason"] else ""
    text = f"{answers['way']} {MONEY.show(abs(price))}{reason}; {MONEY.show(sheet[money] - price)} in the purse."
    return Outcome(text, paying(sheet, price, "sum"))


def shooters(sheet: Sheet, answers: Answers) -> Sequence[str]:
    rows = enumerate(sheet.pairs(weapons.name, weapons.ranged, weapons.ammunition))
    return [f"{row + 1}. {name}" for row, (name, ranged, ammunition) in rows if ranged or ammunition]


def shoot(sheet: Sheet, answers: Answers) -> Outcome:
    number, _, name = answers["weapon"].partition(". ")
    cell = Cell(weapons.ammunition, int(number) - 1)
    left = sheet.get(*cell) - answers["spent"] + answers["gained"]
    if left < 0:
        raise Misanswer("spent", f"there are only {sheet.get(*cell) + answers['gained']}")
    return Outcome(
        f"{name}: {answers['spent']} spent, {answers['gained']} gained, {left} left.",
        sheet.document.with_cell(cell, left),
    )


BUY = Action(
    "Buy", buy,
    [
        pick("item", "Item", on_sale),
        Question("quantity", "How many", whole(1, 999), 1),
        Question("price", "Another price, each", replace(PRICE, optional=True, hide_zero=False)),
        Question("draw", "If a bow, made for Strength", replace(TALLY, most=99)),
    ],
)  # fmt: skip
PAY = Action(
    "Money",
    pay,
    [pick("way", "Money is", ("Paid", "Received")), Question("sum", "Sum", PRICE), Question("reason", "For")],
)
SHOOT = Action(
    "Ammunition",
    shoot,
    [
        pick("weapon", "Weapon", shooters, "the character has no bow or thrown weapon"),
        Question("spent", "Spent", whole(0, 9999), 1),
        Question("gained", "Gained", whole(0, 9999)),
    ],
)
