"""The Corruption track and Taint (pp. 198-200)."""

from model.engine.fields import Gauge
from model.engine.functions import at_most, highest, nearest
from model.engine.value_types import PENALTY
from model.games.ambarquenta.character import origin
from model.games.ambarquenta.character.attributes import insight, will
from model.games.ambarquenta.play.tracks import LEVELS, POINTS, in_play, of_level, step_on
from model.games.ambarquenta.rulebook import values

corruption_points = values.input("corruption_points", "Corruption points", POINTS, page=198, changes_in_play=True)
corruption_peak = values.input("corruption_peak", "Highest before now", POINTS, page=200, changes_in_play=True)
corruption_per_level = values.result(
    "corruption_per_level", "Corruption points a level", origin.grace + will + insight, page=198
)
highest_ever = in_play("corruption_highest", "Highest ever", highest(corruption_points, corruption_peak), POINTS, 200)
taint = in_play("taint", "Taint", nearest(highest_ever / 3), POINTS, 200)
corruption_step = values.helper("corruption_step", at_most(step_on(corruption_points, corruption_per_level), LEVELS))
corruption_level = in_play("corruption_level", "Corruption Level", of_level("corruption", corruption_step), None, 199)
corruption_level.gauge = Gauge(corruption_points, corruption_per_level, LEVELS)
corruption_penalty = in_play(
    "corruption_penalty", "Corruption penalty", of_level("corruption_penalty", corruption_step), PENALTY, 199
)
