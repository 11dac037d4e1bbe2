"""Social Rank, Renown and starting wealth (pp. 16-17, 180, 201)."""

from fractions import Fraction

from model.engine.expression import If, Named
from model.engine.functions import at_least, highest, joined, lowest, round_down, round_up
from model.engine.lookups import Lookup, Total, Where
from model.engine.value_types import SIGNED, TALLY, TEXT, Numeric
from model.games.ambarquenta.character import origin
from model.games.ambarquenta.character.bonuses import bonus, effects, modified
from model.games.ambarquenta.character.conditional_effects import conditional_notes
from model.games.ambarquenta.constants import constant
from model.games.ambarquenta.equipment.money import MONEY
from model.games.ambarquenta.rulebook import data, rules, values

titles = rules.book(
    "rank_titles",
    [
        {"name": f"{k} {row['rank']}", "title": row[k]}
        for row in data("social_ranks")
        for k in row
        if k != "rank" and row[k]
    ],
)

# High-ranking and Low-ranking record steps of the rank itself, so they set a bound rather than add (p. 133).
steps = values.helper("rank_steps", Total(effects["added"], Where(effects["target"], "Social Rank")))
typed = origin.social_rank
rank = values.result(
    "total_social_rank",
    "Social Rank in effect",
    If(steps > 0, highest(typed, steps), If(steps < 0, lowest(typed, steps), typed)),
    Numeric(style="signed"),
    page=16,
)
station = values.result(
    "station", "Station", Lookup(titles["title"], joined(origin.of_people("titles"), " ", rank)), TEXT, page=17
)

renown_earned = values.input("renown_earned", "Renown earned", TALLY, page=201, is_count=True)
renown = values.result(
    "renown", "Renown", renown_earned + bonus("Renown"), page=201, notes=conditional_notes("Renown;Recognition")
)
renown_modifier = values.result(
    "renown_modifier", "Renown modifier", at_least(round_down((renown - 1) / 3), 0), SIGNED, page=201
)

# How many weights a Dwarf's beard has earned (p. 41).
values.helper("renown_fifths", round_up(renown / constant("renown_for_each_weight_in_a_beard")))

wealth_roll = values.input("wealth_roll", "Wealth roll", TALLY, page=180, help="The total of the people's wealth dice.")
wealth_dice = values.result("wealth_dice", "Wealth dice", origin.of_people("wealth_dice"), TEXT, page=180)
by_rank = If(rank > 0, rank, at_least(1 + rank / 5, Named("The poorest keep a tenth", Fraction(1, 10))))
factor = Named("For Social Rank", If(origin.of_people("wealth_by_rank").equals("yes"), by_rank, 1))
starting_wealth = values.result(
    "starting_wealth",
    "Starting wealth",
    round_down(
        modified("Starting wealth", wealth_roll * Named("Worth of the coin", origin.of_people("wealth_coin")) * factor)
    ),
    MONEY,
    page=180,
    notes=conditional_notes("Treasure;Income"),
)
