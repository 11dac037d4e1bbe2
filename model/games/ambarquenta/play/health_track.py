"""The Health track, critical injuries and the Injury Penalty (pp. 218, 225-236)."""

from dataclasses import replace

from model.engine.expression import Expr, If, Named
from model.engine.fields import Gauge
from model.engine.functions import at_least, at_most, highest, joined, nearest, round_down
from model.engine.lookups import Total
from model.engine.value_types import DECIMAL, PENALTY, TALLY, TEXT, Numeric, choice, whole
from model.games.ambarquenta import optional_rules
from model.games.ambarquenta.character.bonuses import bonus, modified
from model.games.ambarquenta.character.conditional_effects import conditional_notes
from model.games.ambarquenta.character.derived import health
from model.games.ambarquenta.play import conditions
from model.games.ambarquenta.play.tracks import LEVELS, POINTS, eased, in_play, of_level, step_on
from model.games.ambarquenta.rulebook import ASPECTS, data, rules, values

wound_points = values.input(
    "wound_points",
    "Wound points",
    POINTS,
    page=225,
    changes_in_play=True,
    notes=conditional_notes("Damage taken;Bleeding;Stun rounds"),
)
special_wounds = [
    values.input(f"{kind}_points", f"Of these, {kind}", replace(POINTS, hide_zero=True), page=225, changes_in_play=True)
    for kind in ("bleeding", "poison", "subdual")
]
bleeding_points, poison_points, subdual_points = special_wounds
health_levels = values.result("health_levels", "Health Levels", modified("Health Levels", LEVELS), page=225)
wounds_per_level = values.result(
    "wounds_per_level", "Wound points a level", nearest(modified("Wound points per level", health)), page=225
)


def health_name(step: Expr) -> Expr:
    return If(step > health_levels, "Dead", of_level("health", step))


def level_penalty(step: Expr) -> Expr:
    return Named("From the Health Level", of_level("health_penalty", at_most(step, health_levels)))


health_step = values.helper("health_step", step_on(wound_points, wounds_per_level))
is_dead = values.condition("is_dead", conditions.is_marked_dead | (health_step > health_levels))
health_level = in_play("health_level", "Health Level", If(is_dead, "Dead", health_name(health_step)), None, 225)
health_level.gauge = Gauge(wound_points, wounds_per_level, health_levels)
natural_healing = at_least(round_down(health / 5), 1)
healing_rate = values.result(
    "healing_rate",
    "Healing a day",
    modified("Healing rate", natural_healing) + bonus("Healing rate"),
    DECIMAL,
    page=233,
)

injuries = rules.table("injuries", "Critical injuries")
injuries.input(
    "part", "Body part", choice("", *(row["name"] for row in data("body_parts"))), page=226, changes_in_play=True
)
injuries.input("side", "Side", choice("", "L", "R"))
injuries.input(
    "severity",
    "Severity",
    choice("M", "S", "G", "D", "INF"),
    "M",
    help="Minor, Serious, Grievous, Deadly, or an infection.",
)
injuries.input("level", "Level", whole(1, 6), 1)
injuries.input(
    "aspect", "Aspect", choice(*(aspect[0].upper() for aspect in ASPECTS)), "B", help="Blunt, edged, pointed or fire."
)
injuries.input("note", "Note")
side = If(injuries["side"].equals(""), " ", joined(" (", injuries["side"], ") "))
injury_notation = injuries.result(
    "notation",
    "Noted as",
    joined(injuries["part"], side, injuries["severity"], injuries["level"], "-", injuries["aspect"]),
    TEXT,
    page=227,
)
# An infection is a second line for a wound whose levels already count (p. 236).
injuries.helper("counted", If(injuries["part"].equals("") | injuries["severity"].equals("INF"), 0, injuries["level"]))
injury_levels = in_play(
    "injury_levels",
    "Injury levels",
    If(optional_rules.critical_injuries, Total(injuries["counted"]), 0),
    Numeric(),
    227,
)
out_at = values.input(
    "out_at_injury_levels",
    "Quick NPC: out at injury levels",
    TALLY,
    page=270,
    help="2, 4, 6 or 8. Such an NPC takes no penalties, and adds 3 to initiative without a roll.",
)
injury_penalty = in_play(
    "injury_penalty",
    "Injury Penalty",
    If(out_at > 0, 0, eased(highest(level_penalty(health_step), injury_levels), "Injury Penalty")),
    PENALTY,
    218,
)
