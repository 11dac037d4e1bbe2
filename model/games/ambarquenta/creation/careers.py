"""What occupations cost in picks and years, and what they pay (pp. 68, 320-322)."""

import math
from collections import Counter
from fractions import Fraction

from model.engine.expression import If, Named
from model.engine.lookups import Total
from model.engine.numbers import rounded
from model.engine.rules_data import Row
from model.engine.sheet import Sheet
from model.engine.value_types import DECIMAL, TALLY, TEXT
from model.games.ambarquenta import named, optional_rules
from model.games.ambarquenta.character import ability_levels, origin
from model.games.ambarquenta.character.attributes import PRIMARY
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.creation import ability_prices, budgets, occupations
from model.games.ambarquenta.creation.occupations import table
from model.games.ambarquenta.equipment.money import MONEY, PRICE
from model.games.ambarquenta.rulebook import values

will = PRIMARY["Will"].inborn
time_factor = values.result(
    "training_time_factor", "Training time factor", 1 - (Named("Will", will) - 11) * Fraction(3, 100), DECIMAL, page=322
)


def highest_levels(sheet: Sheet) -> dict[str, str]:
    return dict(occupations.held(sheet.document))


def levels(sheet: Sheet, row: int) -> list[Row]:
    """A package that is listed twice counts in its first row."""
    name = sheet.get(table["name"], row)
    held = sheet.cached(highest_levels)
    return occupations.levels_taken(name, held[name]) if name in held and sheet.find(table["name"], name) == row else []


def kind_of(sheet: Sheet, package: Row) -> str:
    """Among the Dwarves, a toymaker has a guild (p. 324)."""
    return "guilded" if package["dwarven_wage"] and sheet[origin.race] == named.DWARF else str(package["kind"])


def kinds(sheet: Sheet) -> list[str]:
    return ["".join(level["kind"] for level in levels(sheet, row)[:1]) for row in range(sheet.size(table))]


def months_for(sheet: Sheet, row: int) -> int:
    """The nth occupation takes n times as long (p. 321).

    A basic military package is learned beside its unit's, and a noble one beside any military one (pp. 327-328).
    """
    kind = sheet.cached(kinds)[row]
    if not kind:
        return 0
    earlier = sheet.cached(kinds)[:row]
    learned_beside = {"noble": "military", "military": "noble"}.get(kind)
    trades = Counter(other for other in earlier if other not in ("", "basic_military", learned_beside))
    place = 1 if kind == "basic_military" else 1 + trades.total() - min(trades["noble"], trades["military"])
    return rounded(sum(level["months"] for level in levels(sheet, row)) * place * max(sheet[time_factor], 0))


def wage_for(sheet: Sheet, row: int) -> int:
    for level in levels(sheet, row)[-1:]:
        is_guilded = kind_of(sheet, level) == "guilded"
        full = (level["dwarven_wage"] if is_guilded else 0) or level["wage"]
        # A guild's apprentice works for room and board, and its journeyman for a share of the master's wage (p. 322).
        journeyman = sheet.get(occupations.wage_share, row) or occupations.USUAL_WAGE_SHARE
        share = {"Novice": 0, "Apprentice": 0, "Journeyman": journeyman}.get(level["level"], 100) if is_guilded else 100
        return rounded(Fraction(full * share, 100) * sheet[budgets.income_factor])
    return 0


picks = table.computed(
    "picks", "Picks", lambda sheet, row: sum(level["picks"] for level in levels(sheet, row)), TALLY, page=321
)
months = table.computed("months", "Months", months_for, TALLY, page=321)
wage = table.computed("wage", "Monthly wage", wage_for, PRICE, page=322)


def edge_training(sheet: Sheet) -> tuple[int, int]:
    """The levels of edges that were bought before the start, and the months that they took (pp. 124, 137)."""
    count = 0
    apart = 0
    together = 0
    columns = (
        ability_prices.kind,
        ability_prices.bought,
        ability_prices.free,
        ability_prices.is_veteran,
        ability_levels.other_levels,
    )
    for row, (kind, bought, free, is_veteran, others) in enumerate(sheet.rows_of(*columns)):
        entry = ability_levels.book_entry(sheet, row)
        if entry and kind == "edge" and bought > free and not is_veteran and entry["category"] != "magical":
            count += bought - free
            own = entry["months"] * (max(bought - free - others, 0) if entry["months_per_level"] == "yes" else 1)
            # The edges that build on Command are learned side by side (pp. 141-149).
            if entry["shares_time"]:
                together = max(together, own)
            else:
                apart += own
    return (count, apart + together) if sheet[optional_rules.edge_training] else (0, 0)


def least_age(sheet: Sheet, row: int) -> int:
    """The starting age covers one trade up to journeyman and three levels of edges (p. 68)."""
    people = origin.people_row(sheet)
    by_kind = Counter[str]()
    for kind, own in zip(sheet.cached(kinds), sheet.column(months), strict=True):
        by_kind["military" if kind == "basic_military" else kind] += own
    edge_levels, edge_months = edge_training(sheet)
    trades = [kind for kind in sheet.cached(kinds) if kind not in ("", "basic_military")]
    is_master = any(level["level"] == "Master" for row in range(sheet.size(table)) for level in levels(sheet, row))
    is_early = bool(trades) and 0 < sheet[origin.age] < people["starting_age"]
    has_more = is_master or len(trades) > 1 or edge_levels > CONSTANTS.edge_levels_within_the_starting_age
    if not (people["adult_from"] and (has_more or is_early)):
        return 0
    training = edge_months + by_kind.total() - min(by_kind["noble"], by_kind["military"])
    age = int(people["adult_from"] - 1 + math.ceil(Fraction(training, 12)))
    return age if has_more else min(age, people["starting_age"])


def occupation_names(sheet: Sheet, row: int) -> str:
    return ", ".join(
        f"{name} ({level})" if level else name for name, level in sheet.rows_of(table["name"], table["level"])
    )


def savings_from_trade(sheet: Sheet, row: int) -> int:
    """Journeymen and masters save, for each year past the starting age (p. 322)."""
    rows = range(sheet.size(table))
    savers = [row for row in rows if any(level["level"] in ("Journeyman", "Knight") for level in levels(sheet, row))]
    starting_age = origin.people_row(sheet)["starting_age"]
    years = max(sheet[budgets.veteran_years], sheet[origin.age] - starting_age if starting_age else 0)
    income = max((sheet.get(wage, row) for row in savers), default=0) * 12 * years
    return rounded(Fraction(income * sheet[will], 100))


minimum_age = values.computed(
    "minimum_age", "Minimum age", least_age, TALLY, page=68, help="Empty while the starting age suffices."
)
occupation = values.computed("occupation", "Occupation", occupation_names, TEXT, page=320)
trade_savings = values.computed("trade_savings", "Savings from a trade", savings_from_trade, PRICE, page=322)
UNPAID = [name for name, own in occupations.PACKAGES.items() if not own[-1]["wage"]]
is_earning = table["level"].among("Journeyman", "Master", "Knight") & ~table["name"].among(*UNPAID)
earns = table.helper("earns", If(is_earning, 1, 0))
veteran_savings = values.result(
    "veteran_savings",
    "Veteran's savings",
    If(Total(earns) > 0, 0, budgets.put_by),
    MONEY,
    page=75,
    help="A journeyman or master has the savings from his trade instead.",
)
