"""What talents and edges cost, what flaws pay, and the limits on both (pp. 124-127, 156-157)."""

from model.ambarquenta import homemade, options, origin, standing
from model.ambarquenta.attributes import PRIMARY
from model.ambarquenta.base import constant, data, rules, values
from model.ambarquenta.bonuses import scaled
from model.ambarquenta.holdings import (
    agreed,
    book,
    free_level,
    harmless,
    level,
    name,
    play_levels,
    stage,
    table,
    variant,
)
from model.expression import Expr, If, Named, Plain, added, at_least, joined, nearest
from model.kinds import TALLY, TEXT
from model.lookups import Earlier, Lookup, Total

variants = rules.book("variants", [{**row, "name": f"{row['ability']}/{row['name']}"} for row in data("variants")])


def of_ability(column: str) -> Expr:
    return homemade.entry(book, homemade.abilities, column, name)


def of_variant(column: str, otherwise: int) -> Expr:
    return Lookup(variants[column], joined(name, "/", variant), otherwise)


first = table.helper("first", If(of_variant("picks", 0) > 0, of_variant("picks", 0), of_ability("picks")))
further = table.helper("further", of_ability("further"))
steeper = table.helper("steeper", of_ability("steeper"))


def price_up_to(levels: Expr) -> Expr:
    """Each further level costs `further`, and `steeper` more than the one before."""
    steps = levels - 1
    return If(levels > 0, first + further * steps + steeper * steps * (steps - 1) / 2, 0)


kind = table.result("type", "Type", of_ability("type"), TEXT)
summary = table.result("summary", "Effect", of_ability("summary"), TEXT)
is_flaw = table.test("is_flaw", kind.equals("flaw"))
free = table.helper("free", free_level(name))
bought = table.helper("bought", level - play_levels)
price_factor = table.helper("price_factor", of_variant("factor", 1) * scaled(joined(name, " picks")))


def price_between(held: Expr, wanted: Expr) -> Expr:
    return Plain("List price", nearest(at_least(price_up_to(wanted) - price_up_to(held), 0) * price_factor))


price = table.helper("price", table.typed_or(agreed, price_between(free, bought)))
top_level_price = table.helper("top_level_price", price_between(level - 1, level))

# Within a category the player's order decides which is the second and which the third.
counts = (price > 0) & ~name.equals("Quirks") & ~stage.equals("veteran")
group = table.helper("group", If(counts, joined(kind, " ", of_ability("category")), ""), TEXT)
place = table.helper("place", If(group.equals(""), 0, Earlier(group)))
rises = If(kind.equals("talent"), options.rising_talents, options.rising_edges)
dearer = If(place > 1, constant("Later talent or edge of a category"), constant("Second talent or edge of a category"))
cheaper = If(place > 1, constant("Later flaw of a category"), constant("Second flaw of a category"))
factor = If(place > 0, If(is_flaw, If(options.diminishing_flaws, cheaper, 1), If(rises, dearer, 1)), 1)
picks = table.result("picks", "Picks", nearest(price * factor), TALLY, page=127, help="Paid, or for a flaw gained.")

table.helper("at_creation", If(is_flaw | stage.equals("veteran"), 0, picks))
gained = table.helper("gained", If(is_flaw, picks, 0))
costs_ambar = table.helper(
    "ambar", If(is_flaw & ~harmless & (picks >= constant("Picks from which a flaw costs Ambar")), 1, 0)
)

step = constant("Picks for a step of Social Rank")
rank_picks = values.result(
    "rank_picks", "Social Rank, beyond Grace picks", at_least(standing.rank * step - origin.grace_picks, 0), page=16
)
low_rank_picks = values.helper("low_rank_picks", Named("Low Social Rank", at_least(-standing.rank * step, 0)))
allowance = values.result(
    "ability_allowance", "Ability allowance", added(*(a.inborn for a in PRIMARY.values())), page=124
)
allowance_spent = values.result(
    "ability_picks", "Spent on abilities", Total(table["at_creation"]) + rank_picks, page=124
)
flaw_limit = values.result(
    "flaw_limit", "Flaw limit",
    If(options.flaw_limit_by_allowance, constant("Flaw limit with the allowance") - allowance, constant("Flaw limit")),
    page=157,
)  # fmt: skip
flaw_picks = values.result("flaw_picks", "Picks from flaws", Total(gained) + low_rank_picks, page=157)
