"""The optional rules that change a number. They belong to a campaign, and are saved with each character."""

from model.engine.fields import Field
from model.engine.value_types import FLAG, choice
from model.games.ambarquenta.rulebook import values


def option(key: str, label: str, page: int, on: bool = False) -> Field:
    return values.input(key, label, FLAG, on, page=page, campaign=True)


keep_half_grace = option("keep_half_grace", "Keep half of forfeited Grace picks", 17)
genetic_limits = option("genetic_limits", "Genetic limits", 29, on=True)
women_adjusted = option("women_adjusted", "Adjustments for women", 30)
picks_by_exact_age = option("picks_by_exact_age", "Picks by exact age", 68)
proportional_youth = option("proportional_youth", "Proportional penalties for the young", 69)
combat_rank_limit = option("combat_rank_limit", "Combat ranks at most 6 (9 with packages)", 74)
rising_talents = option("rising_talents", "Rising talent costs", 127, on=True)
rising_edges = option("rising_edges", "Rising edge costs", 137, on=True)
edge_training = option("edge_training", "Edges take training time", 127, on=True)
flaw_limit_by_allowance = option("flaw_limit_by_allowance", "Flaw limit is 180 less the allowance", 157)
flaws_beyond_limit = option("flaws_beyond_limit", "Flaws beyond the limit at half and quarter", 157)
diminishing_flaws = option("diminishing_flaws", "Diminishing returns for flaws", 157, on=True)
overweight_as_load = option("overweight_as_load", "Overweight counts as load", 195)
ambar_at_least_grace = option("ambar_at_least_grace", "Ambar is at least Grace", 196)
markers_from_failure = option("markers_from_failure", "Experience markers from failure", 203)
skills_decline = option("skills_decline", "Unused skills decline", 204)
favoured_attributes = option("favoured_attributes", "Favoured attributes are cheaper to raise", 208)
open_ended = option("open_ended", "Open-ended rolls", 215)
doubles = values.input(
    "doubles", "Doubles change the level", choice("never", "always", "on 6 and 6"), "never", page=215, campaign=True
)
special_damage = option("special_damage", "Bleeding, poison and subdual damage kept apart", 225)
critical_injuries = option("critical_injuries", "Critical injuries", 226, on=True)
size_in_combat = option("size_in_combat", "Size changes attacks and where they land", 217)
fumble_table = option("fumble_table", "Weapon fumbles are rolled on a table", 220)
bleeding = option("bleeding_wounds", "Edged injuries bleed", 265)
limb_injuries = option("limb_injuries", "Injured limbs fumble and stumble", 265)
amputation = option("amputation", "Grievous cuts may sever a limb", 265)
knockback = option("knockback", "Heavy blows knock back", 265)
impaling = option("impaling", "Deep thrusts impale", 265)
dramatic_heroism = option("dramatic_heroism", "Current Ambar may pass basic Ambar", 293, on=True)
cleansing_meditation = option("cleansing_meditation", "Cleansing Meditation", 295)
free_spells = option("free_spells", "Spells are learned without picks", 304)
use_occupations = option("use_occupations", "Occupations", 320, on=True)
market = values.input(
    "market",
    "Prices",
    choice("list", "rural", "town", "city"),
    "list",
    page=181,
    campaign=True,
    help="List prices, or those of the place where the character shops.",
)
