"""What talents and edges cost, what flaws pay, and the limits on both (pp. 124-127, 156-157)."""

from model.engine.expression import Expr, If, Named, Operand, Unexplained
from model.engine.functions import added, at_least, at_most, joined, nearest, switch
from model.engine.lookups import Earlier, Lookup, Total, Where
from model.engine.rules_data import check_references
from model.engine.value_types import TALLY, TEXT, choice
from model.games.ambarquenta import homemade, named, optional_rules
from model.games.ambarquenta.character import origin, standing
from model.games.ambarquenta.character.ability_levels import (
    agreed,
    book,
    free_level,
    harmless,
    level,
    level_by_birth,
    name,
    other_levels,
    play_levels,
    stage,
    table,
    variant,
)
from model.games.ambarquenta.character.attributes import PRIMARY
from model.games.ambarquenta.character.bonuses import capped_at, scaled
from model.games.ambarquenta.constants import constant
from model.games.ambarquenta.rulebook import data, rules, values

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
is_flaw = table.condition("is_flaw", kind.equals("flaw"))
# A talent is bought in youth whatever its row says, unless the book lets it be gained as an edge too (p. 124).
is_inborn = kind.equals("talent") & of_ability("as_edge").equals("")
is_veteran = table.condition("is_veteran", stage.equals("veteran") & ~is_flaw & ~is_inborn)
bought = table.helper("bought", level - If(is_inborn, 0, play_levels))
# The rows of some abilities are levels of one, such as a further script or bow. The first row pays for them all.
are_levels = table.condition("are_levels", of_ability("repeatable").equals("levels") & agreed.equals(""))
family = table.helper("family", If(are_levels, joined(name, "/", stage), ""), TEXT)
is_later_row = are_levels & (Earlier(family) > 0)
same_name = table.helper("same_name", joined(name, ""), TEXT)
follows_another_stage = table.helper("follows", If(are_levels & (Earlier(same_name) > 0), 1, 0))
free = table.helper("free", If(are_levels, If(Earlier(same_name) > 0, 0, level_by_birth(name)), free_level(name)))
price_factor = table.helper(
    "price_factor", of_variant("factor", 1) * scaled(joined(name, " picks;", name, "/", variant, " picks"))
)

# Each year past the age of the Aged has brought an aging roll (p. 157).
years_aged = If(origin.of_people("aged_from") > 0, at_least(origin.age - origin.of_people("aged_from"), 0), 0)
EXTRAS = {"points from Grace": origin.grace_points, "aging rolls": If(bought > 1, years_aged, 0)}
check_references(data("abilities"), "extra_for", EXTRAS)
extra = table.helper("extra", of_ability("extra") * switch(of_ability("extra_for"), EXTRAS))
widened = If(of_ability("other_level") > 0, at_most(other_levels, at_least(bought - 1, 0)), 0)
cheaper_levels = table.helper("cheaper_levels", widened * (further - of_ability("other_level")))


def price_between(held: Expr, wanted: Expr, change: Operand) -> Expr:
    listed_price = price_up_to(wanted) - price_up_to(held)
    return Unexplained(
        "List price", nearest(If(listed_price > 0, at_least(listed_price + change, 0), 0) * price_factor)
    )


levels_priced = table.helper("levels_priced", If(are_levels, Total(bought, Where(family, family)), bought))
by_levels = price_between(free + follows_another_stage, levels_priced + follows_another_stage, extra - cheaper_levels)
highest_price = table.helper("highest_price", capped_at(joined(name, " picks")))
within_cap = If(highest_price > 0, at_most(by_levels, highest_price), by_levels)
price = table.helper("price", table.typed_or(agreed, If(is_later_row, 0, within_cap)))
top_level = table.helper("top_level", level + follows_another_stage)
top_level_price = table.helper("top_level_price", price_between(top_level - 1, top_level, If(level > 1, 0, extra)))

# Within a category the player's order decides which is the second and which the third.
counts = (price > 0) & ~name.equals(named.QUIRKS) & ~is_veteran
group = table.helper("group", If(counts, joined(kind, " ", of_ability("category")), ""), TEXT)
place = table.helper("place", If(group.equals(""), 0, Earlier(group)))
rises = If(kind.equals("talent"), optional_rules.rising_talents, optional_rules.rising_edges)
dearer = If(place > 1, constant("later_talent_or_edge_of_a_category"), constant("second_talent_or_edge_of_a_category"))
cheaper = If(place > 1, constant("later_flaw_of_a_category"), constant("second_flaw_of_a_category"))
factor = If(place > 0, If(is_flaw, If(optional_rules.diminishing_flaws, cheaper, 1), If(rises, dearer, 1)), 1)
picks = table.result("picks", "Picks", nearest(price * factor), TALLY, page=127, help="Paid, or for a flaw gained.")

table.helper("at_creation", If(is_flaw | is_veteran, 0, picks))
gained = table.helper("gained", If(is_flaw, picks, 0))
costs_ambar = table.helper(
    "ambar", If(is_flaw & ~harmless & (picks >= constant("picks_from_which_a_flaw_costs_ambar")), 1, 0)
)

step = constant("picks_for_a_step_of_social_rank")
rank_picks = values.result(
    "rank_picks", "Social Rank, beyond Grace picks", at_least(standing.rank * step - origin.grace_picks, 0), page=16
)
# A veteran may rise in rank with the picks of those years (p. 148).
risen = Total(table.helper("risen", If(name.equals(named.HIGH_RANKING) & is_veteran, bought, 0)))
veteran_rank_picks = values.helper(
    "veteran_rank_picks", Named("Rank won as a veteran", at_most(risen * step, rank_picks))
)
low_rank_picks = values.helper("low_rank_picks", Named("Low Social Rank", at_least(-standing.rank * step, 0)))
allowance = values.result(
    "ability_allowance", "Ability allowance", added(*(attribute.inborn for attribute in PRIMARY.values())), page=124
)
allowance_spent = values.result(
    "ability_picks", "Spent on abilities", Total(table["at_creation"]) + rank_picks - veteran_rank_picks, page=124
)
flaw_limit = values.result(
    "flaw_limit",
    "Flaw limit",
    If(
        optional_rules.flaw_limit_by_allowance,
        constant("flaw_limit_with_the_allowance") - allowance,
        constant("flaw_limit"),
    ),
    page=157,
)
# A flaw that was bought off in play still counts for creation (p. 209).
former_flaws = rules.table("former_flaws", "Flaws bought off")
former_flaws.input("name", "Flaw", page=209)
former_flaws.input("stage", "Stage", choice("youth", "apprenticeship"), "youth")
former_flaws.input("picks", "Picks it gave", TALLY)
former_flaws.input("ambar", "Ambar it cost", TALLY)
from_former_flaws = Named(former_flaws.label, Total(former_flaws["picks"]))
flaw_picks = values.result(
    "flaw_picks", "Picks from flaws", Total(gained) + from_former_flaws + low_rank_picks, page=157
)
