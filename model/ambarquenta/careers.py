"""What occupations cost in picks and years, and what they pay (pp. 68, 320-322)."""

from fractions import Fraction

from model.ambarquenta import abilities, budgets, holdings, occupations, options, origin
from model.ambarquenta.attributes import PRIMARY
from model.ambarquenta.base import CONSTANTS, values
from model.ambarquenta.money import PRICE
from model.ambarquenta.occupations import table
from model.data import Row
from model.expression import Named
from model.kinds import DECIMAL, TALLY, TEXT
from model.numbers import rounded
from model.sheet import Sheet

will = PRIMARY["Will"].inborn
time_factor = values.result(
    "training_time_factor", "Training time factor", 1 - (Named("Will", will) - 11) * Fraction(3, 100), DECIMAL, page=322
)


def levels(sheet: Sheet, row: int) -> list[Row]:
    if not sheet[options.use_occupations]:
        return []
    return occupations.levels_taken(sheet.get(table["name"], row), sheet.get(table["level"], row))


def is_trade(sheet: Sheet, row: int) -> bool:
    """A basic military package is learned alongside its unit's, and is no occupation of its own (p. 328)."""
    return any(level["kind"] != "basic_military" for level in levels(sheet, row))


def months_for(sheet: Sheet, row: int) -> int:
    # The nth occupation takes n times as long (p. 321).
    place = 1 + sum(is_trade(sheet, earlier) for earlier in range(row)) if is_trade(sheet, row) else 1
    return rounded(sum(level["months"] for level in levels(sheet, row)) * place * max(sheet[time_factor], 0))


def wage_for(sheet: Sheet, row: int) -> int:
    taken = levels(sheet, row)
    # A guild's apprentice works for room and board (p. 322).
    if not taken or (taken[-1]["kind"], taken[-1]["level"]) == ("guilded", "Apprentice"):
        return 0
    return rounded(taken[-1]["wage"] * sheet[budgets.income_factor])


picks = table.worked(
    "picks", "Picks", lambda sheet, row: sum(level["picks"] for level in levels(sheet, row)), TALLY, page=321
)
months = table.worked("months", "Months", months_for, TALLY, page=321)
wage = table.worked(
    "wage",
    "Monthly wage",
    wage_for,
    PRICE,
    page=322,
    help="In a guild, the master's wage; a journeyman earns 30 to 60 % of it.",
)


def least_age(sheet: Sheet, row: int) -> int:
    """The starting age covers one trade up to journeyman and three levels of edges (p. 68)."""
    people = origin.people_row(sheet)
    edge_levels = edge_months = 0
    for name, kind, bought, free in sheet.pairs(holdings.name, abilities.kind, abilities.bought, abilities.free):
        entry = holdings.book.entries.get(name.lower())
        if entry and kind == "edge" and entry["months"] and bought > free and sheet[options.edge_training]:
            edge_levels += bought - free
            edge_months += entry["months"] * (bought - free if entry["months_per_level"] == "yes" else 1)
    trades = [each for each in range(sheet.size(table)) if is_trade(sheet, each)]
    master = any(level["level"] == "Master" for each in trades for level in levels(sheet, each))
    if not people["adult_from"] or not (
        master or len(trades) > 1 or edge_levels > CONSTANTS["Edge levels within the starting age"]
    ):
        return 0
    return int(people["adult_from"] - 1 - (-(edge_months + sum(sheet.column(months))) // 12))


def occupation_names(sheet: Sheet, row: int) -> str:
    return ", ".join(
        f"{name} ({level})" if level else name for name, level in sheet.pairs(table["name"], table["level"])
    )


def savings_from_trade(sheet: Sheet, row: int) -> int:
    income = max(sheet.column(wage), default=0) * 12 * sheet[budgets.veteran_years]
    return rounded(Fraction(income * sheet[will], 100))


minimum_age = values.worked(
    "minimum_age", "Minimum age", least_age, TALLY, page=68, help="Empty while the starting age suffices."
)
occupation = values.worked("occupation", "Occupation", occupation_names, TEXT, page=320)
trade_savings = values.worked("trade_savings", "Savings from a trade", savings_from_trade, PRICE, page=322)
