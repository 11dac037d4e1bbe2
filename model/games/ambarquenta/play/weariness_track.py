"""The Weariness track, and how long a character can go without rest (pp. 237-238)."""

from model.engine.expression import If
from model.engine.fields import Gauge
from model.engine.functions import at_least, at_most, nearest, round_down
from model.engine.value_types import DECIMAL, PENALTY, TALLY
from model.games.ambarquenta.character import ages
from model.games.ambarquenta.character.attributes import vigour
from model.games.ambarquenta.character.bonuses import modified
from model.games.ambarquenta.character.conditional_effects import conditional_notes
from model.games.ambarquenta.character.derived import halved_at_most, stamina
from model.games.ambarquenta.constants import constant
from model.games.ambarquenta.equipment import armour
from model.games.ambarquenta.equipment.gear import gep_combat
from model.games.ambarquenta.play.tracks import LEVELS, WEARINESS_POINTS, eased, in_play, of_level, step_on
from model.games.ambarquenta.rulebook import values

weariness_points = values.input(
    "weariness_points",
    "Weariness points",
    WEARINESS_POINTS,
    page=237,
    changes_in_play=True,
    notes=conditional_notes("Weariness gained;Rest time"),
)
weariness_per_level = values.result(
    "weariness_per_level",
    "Weariness points a level",
    at_least(halved_at_most(stamina - gep_combat, "Weariness points per level"), 1),
    page=237,
    notes=conditional_notes("Weariness points per level"),
)
# Fractions of a point are kept, but only whole points count toward a level (p. 269).
weariness_step = values.helper(
    "weariness_step", at_most(step_on(round_down(weariness_points), weariness_per_level), LEVELS)
)
weariness_level = in_play("weariness_level", "Weariness Level", of_level("weariness", weariness_step), None, 237)
weariness_level.gauge = Gauge(weariness_points, weariness_per_level, LEVELS)
weariness_penalty = in_play(
    "weariness_penalty",
    "Weariness Penalty",
    eased(of_level("weariness_penalty", weariness_step), "Weariness Penalty"),
    PENALTY,
    237,
    "Weariness Penalty",
)
exertion_factor = values.result(
    "exertion_factor",
    "Exertion factor",
    at_least(armour.penalty / 2, 1) * ages.of_age("weariness_factor"),
    DECIMAL,
    page=84,
    help="Armour and old age multiply the weariness of exertion.",
)
rest_factor = values.result("rest_factor", "Rest time factor", modified("Rest time", 1), DECIMAL, page=237)
hours_awake = values.result(
    "hours_awake",
    "Hours awake",
    at_least(nearest(constant("base_hours_awake") + vigour / 2), constant("least_hours_awake")),
    page=238,
)
sleepless = modified("Nights awake", 0)
nights_awake = values.result(
    "nights_awake",
    "Nights without sleep",
    If(sleepless > 0, at_least(nearest(stamina * sleepless), constant("least_sleepless_nights")), 0),
    TALLY,
    page=139,
)
breath = values.result("breath_rounds", "Rounds of held breath", nearest(modified("Breath", stamina * 2)), page=138)
