"""Ambar: the basic score, and what is left of it (pp. 196-197)."""

from model.engine.document import Document
from model.engine.expression import If, Named
from model.engine.functions import at_least, at_most
from model.engine.lookups import Total
from model.engine.sheet import Sheet
from model.engine.value_types import TALLY, Numeric
from model.games.ambarquenta import optional_rules
from model.games.ambarquenta.character import origin
from model.games.ambarquenta.character.bonuses import bonus
from model.games.ambarquenta.character.conditional_effects import conditional_notes
from model.games.ambarquenta.creation import ability_prices
from model.games.ambarquenta.play.corruption_track import corruption_per_level, highest_ever
from model.games.ambarquenta.play.tracks import LEVELS, in_play, step_on
from model.games.ambarquenta.rulebook import values

ambar_roll = values.input("ambar_roll", "Ambar roll", TALLY, page=196, help="7d3, or 9d3 for a Hobbit.")
ambar_gift = values.input(
    "ambar_gift", "Further Ambar roll", TALLY, page=196, help="3d3, for a mother lost at birth or an Elf of Valinor."
)
ambar_copied = values.input(
    "ambar_copied",
    "Ambar on paper",
    Numeric(least=0, most=999, optional=True),
    page=196,
    help="The basic score as a finished sheet has it, in the place of the rolls, talents and flaws.",
)
ambar_burnt = values.input(
    "ambar_burnt", "Ambar given up", TALLY, page=196, help="Points taken from the basic score for good."
)
ambar_spent = values.input("ambar_spent", "Ambar spent", Numeric(least=-99, most=99), page=196, changes_in_play=True)
fated = at_least(ambar_roll + ambar_gift, If(optional_rules.ambar_at_least_grace, origin.grace, 0))
for_flaws = Named("Flaws", Total(ability_prices.costs_ambar) + Total(ability_prices.former_flaws["ambar"]))
by_the_dice = fated - for_flaws + bonus("Ambar")
fallen = Named("Corruption Levels reached", at_most(step_on(highest_ever, corruption_per_level), LEVELS) - 1)
AMBAR = "Ambar;Ambar bonus;Ambar roll;Ambar uses at once;Automatic Ambar successes;Words of power"
basic_ambar = values.result(
    "basic_ambar",
    "Basic Ambar",
    at_least(If(ambar_copied.equals(""), by_the_dice, ambar_copied) - fallen - ambar_burnt, 0),
    page=196,
    notes=conditional_notes(f"{AMBAR};Adrenalin cost;Adrenalin rounds;Adrenalin TN;Failing roll"),
)
current_ambar = in_play("current_ambar", "Current Ambar", at_least(basic_ambar - ambar_spent, 0), Numeric(), 196)


def with_current_ambar(sheet: Sheet, row: int, current: int) -> Document:
    return sheet.document.with_values({ambar_spent: ambar_spent.parse(sheet[basic_ambar] - max(current, 0))})


current_ambar.solve = with_current_ambar
