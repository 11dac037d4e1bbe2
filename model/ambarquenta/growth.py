"""The figures of improvement: target numbers, training hours and the price of an attribute (pp. 203-208)."""

from functools import partial

from model.ambarquenta import magic, occupations, options, prices, skills
from model.ambarquenta.attributes import PRIMARY, vigour, will, wits
from model.ambarquenta.base import ATTRIBUTES, constant, data, values
from model.ambarquenta.situational import standing_amount
from model.data import band
from model.expression import If, Named, added, at_least, clamped, round_up
from model.fields import Field, Table
from model.kinds import DECIMAL, TALLY
from model.sheet import Sheet

physical_hours = values.result(
    "physical_training_hours", "Hours of exercise a day", 6 * (will + vigour) / 22, DECIMAL, page=205
)
study_hours = values.result("study_hours", "Hours of study a day", 8 * (will + wits) / 22, DECIMAL, page=205)


def first_trade(sheet: Sheet) -> set[str]:
    """The skills of the first occupation, which improve more easily (p. 321)."""
    return {grant["name"] for grant in sheet.source[occupations.grants] if grant["first"]}


def improvement_tn(table: Table, sheet: Sheet, row: int) -> int:
    name = sheet.get(table["name"], row)
    difficulty, easier = prices.learning(sheet, table, row).later()
    category = sheet.get(skills.category, row) if table is skills.table else ""
    bonus = standing_amount(sheet, f"{name} improvement;{category} skills improvement") + (
        name in sheet.once(first_trade)
    )
    return int(max(band(data("improvement"), "ranks", sheet.get(table["held"], row))[difficulty] + easier - bonus, 1))


for owner in (skills.table, magic.table):
    owner.worked(
        "improvement_tn",
        "Improves on",
        partial(improvement_tn, owner),
        page=203,
        help="The least 2d10 roll that gains a rank.",
    )


def raise_price(name: str) -> Field:
    attribute = PRIMARY[name]
    room = Named("Points below the limit", attribute.limit - attribute.basic - attribute.raised)
    # The sliding price goes with a rolled limit, and the flat one with the ceiling of 20 (pp. 29, 208).
    has_limit = options.genetic_limits & (attribute.limit_roll > 0)
    price = ATTRIBUTES[name]["raise_cost"] * If(has_limit, clamped(6 - round_up(room / 2), 1, 5), 4)
    # The three highest basic scores are favoured; of equal ones, the first on the sheet.
    names = list(PRIMARY)
    ahead = added(
        *(
            If(
                other.basic >= attribute.basic
                if names.index(each) < names.index(name)
                else other.basic > attribute.basic,
                1,
                0,
            )
            for each, other in PRIMARY.items()
            if each != name
        )
    )
    favoured = at_least(price - constant("Discount for a favoured attribute"), 5)
    rule = If(room > 0, If(options.favoured_attributes & (ahead < 3), favoured, price), 0)
    return values.result(
        f"raise_price_{name.lower()}", f"Picks to raise {name}", rule, TALLY, page=208, help="Empty at the limit."
    )


raise_prices = {name: raise_price(name) for name in PRIMARY}
