"""The Health, Weariness and Corruption tracks, Ambar, and the penalties that they bring (pp. 196-200, 218, 225-238)."""

from dataclasses import replace

from model.ambarquenta import abilities, ages, armour, options, origin, skills, weapons
from model.ambarquenta.attributes import insight, vigour, will
from model.ambarquenta.base import ASPECTS, constant, data, rules, values
from model.ambarquenta.bonuses import bonus, modified
from model.ambarquenta.derived import halved_at_most, health, stamina
from model.ambarquenta.gear import gep_combat, load_penalty_combat
from model.ambarquenta.situational import beside
from model.expression import (
    Expr,
    If,
    Named,
    Operand,
    at_least,
    at_most,
    highest,
    joined,
    nearest,
    round_down,
    round_up,
    switch,
)
from model.fields import Field, Gauge
from model.kinds import DECIMAL, PENALTY, SIGNED, TALLY, TEXT, Numeric, choice, whole
from model.lookups import Band, Total

levels = rules.book("levels")
POINTS = Numeric(least=0, most=99_999)
LEVELS = values.helper("track_levels", constant("Levels of a track"))


def step_on(points: Operand, capacity: Operand) -> Expr:
    """A level that is exactly full is not yet lost (p. 225)."""
    return Named("Level reached", at_least(round_up(points / at_least(capacity, 1)), 1))


def of_level(column: str, step: Expr) -> Expr:
    return Band(levels[column], levels["number"], step)


def in_play(key: str, label: str, rule: Expr, kind: Numeric | None, page: int, notes: str = "") -> Field:
    return values.result(
        key, label, rule, kind or TEXT, page=page, changes_in_play=True, notes=beside(notes) if notes else None
    )


wound_points = values.input(
    "wound_points",
    "Wound points",
    POINTS,
    page=225,
    changes_in_play=True,
    notes=beside("Damage taken;Bleeding;Stun rounds"),
)
special_wounds = [
    values.input(f"{kind}_points", f"Of these, {kind}", replace(POINTS, hide_zero=True), page=225, changes_in_play=True)
    for kind in ("bleeding", "poison", "subdual")
]
subdual_points = special_wounds[-1]
health_levels = values.result("health_levels", "Health Levels", modified("Health Levels", LEVELS), page=225)
wounds_per_level = values.result(
    "wounds_per_level", "Wound points a level", nearest(modified("Wound points per level", health)), page=225
)


def health_name(step: Expr) -> Expr:
    return If(step > health_levels, "Dead", of_level("health", step))


def level_penalty(step: Expr) -> Expr:
    return Named("From the Health Level", of_level("health_penalty", at_most(step, health_levels)))


health_step = values.helper("health_step", step_on(wound_points, wounds_per_level))
health_level = in_play("health_level", "Health Level", health_name(health_step), None, 225)
health_level.gauge = Gauge(wound_points, wounds_per_level, health_levels)
healing_rate = values.result(
    "healing_rate", "Healing a day",
    modified("Healing rate", at_least(round_down(health / 5), 1)) + bonus("Healing rate"),
    DECIMAL, page=233,
)  # fmt: skip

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
    "injury_levels", "Injury levels", If(options.critical_injuries, Total(injuries["counted"]), 0), Numeric(), 227
)


def eased(penalty: Expr, target: str) -> Expr:
    """Hardy and its like change a penalty that is there, and never turn it into a bonus (pp. 138, 163)."""
    return If(penalty > 0, at_least(penalty + bonus(target), 0), penalty)


injury_penalty = in_play(
    "injury_penalty",
    "Injury Penalty",
    eased(highest(level_penalty(health_step), injury_levels), "Injury Penalty"),
    PENALTY,
    218,
)

weariness_points = values.input(
    "weariness_points",
    "Weariness points",
    POINTS,
    page=237,
    changes_in_play=True,
    notes=beside("Weariness gained;Rest time"),
)
weariness_per_level = values.result(
    "weariness_per_level", "Weariness points a level",
    at_least(halved_at_most(stamina - gep_combat, "Weariness points per level"), 1),
    page=237, notes=beside("Weariness points per level"),
)  # fmt: skip
weariness_step = values.helper("weariness_step", at_most(step_on(weariness_points, weariness_per_level), LEVELS))
weariness_level = in_play("weariness_level", "Weariness Level", of_level("weariness", weariness_step), None, 237)
weariness_level.gauge = Gauge(weariness_points, weariness_per_level, LEVELS)
weariness_penalty = in_play(
    "weariness_penalty", "Weariness Penalty", eased(of_level("weariness_penalty", weariness_step), "Weariness Penalty"),
    PENALTY, 237, "Weariness Penalty",
)  # fmt: skip
exertion_factor = values.result(
    "exertion_factor", "Exertion factor", at_least(armour.penalty / 2, 1) * ages.of_age("weariness_factor"), DECIMAL,
    page=84, help="Armour and old age multiply the weariness of exertion.",
)  # fmt: skip
rest_factor = values.result("rest_factor", "Rest time factor", modified("Rest time", 1), DECIMAL, page=237)
hours_awake = values.result("hours_awake", "Hours awake", at_least(nearest(10 + vigour / 2), 16), page=238)
sleepless = modified("Nights awake", 0)
nights_awake = values.result(
    "nights_awake",
    "Nights without sleep",
    If(sleepless > 0, at_least(nearest(stamina * sleepless), 3), 0),
    TALLY,
    page=139,
)
breath = values.result("breath_rounds", "Rounds of held breath", nearest(modified("Breath", stamina * 2)), page=138)

universal_penalty = in_play(
    "universal_penalty", "Universal Penalty", injury_penalty + weariness_penalty + armour.chafing,
    PENALTY, 218,
    "Darkness penalty;Deck penalty;Open-ended high roll;Open-ended low roll;Extra dice",
)  # fmt: skip
physical_penalty = in_play("physical_penalty", "Physical Penalty", universal_penalty + gep_combat, PENALTY, 218)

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

ambar_roll = values.input("ambar_roll", "Ambar roll", TALLY, page=196, help="7d3, or 9d3 for a Hobbit.")
ambar_gift = values.input(
    "ambar_gift", "Further Ambar roll", TALLY, page=196, help="3d3, for a mother lost at birth or an Elf of Valinor."
)
ambar_burnt = values.input(
    "ambar_burnt", "Ambar given up", TALLY, page=196, help="Points taken from the basic score for good."
)
ambar_spent = values.input("ambar_spent", "Ambar spent", Numeric(least=-99, most=99), page=196, changes_in_play=True)
fated = at_least(ambar_roll + ambar_gift, If(options.ambar_at_least_grace, origin.grace, 0))
fallen = Named("Corruption Levels reached", at_most(step_on(highest_ever, corruption_per_level), LEVELS) - 1)
AMBAR = "Ambar;Ambar bonus;Ambar roll;Ambar uses at once;Automatic Ambar successes;Words of power"
basic_ambar = values.result(
    "basic_ambar", "Basic Ambar",
    at_least(fated - Named("Flaws", Total(abilities.costs_ambar)) - fallen - ambar_burnt + bonus("Ambar"), 0),
    page=196, notes=beside(f"{AMBAR};Adrenalin cost;Adrenalin rounds;Adrenalin TN;Failing roll"),
)  # fmt: skip
current_ambar = in_play("current_ambar", "Current Ambar", at_least(basic_ambar - ambar_spent, 0), Numeric(), 196)

hindrance = switch(skills.parent, {"Observe": armour.helm_penalty, "Sneak": armour.noise, "Legerdemain": armour.gloves})
# A swimmer's armour is in the target number already, so only other load counts (p. 118).
swimming = universal_penalty + Named("Load", nearest(load_penalty_combat))
# p. 142
shooting = at_least(physical_penalty - bonus("Penalties cancelled on bows"), 0)
by_attributes = If(skills.table["physical"] > 0, physical_penalty, universal_penalty)
by_skill = switch(skills.parent, {"Swim": swimming, "Bows": shooting}, by_attributes)
skill_now = skills.table.result(
    "now", "Now", skills.total - by_skill - hindrance, SIGNED,
    page=218, help="The total with the penalties that hold at this moment.",
)  # fmt: skip
by_weapon = If(weapons.kind.equals("bow"), shooting, physical_penalty)
attack_now = weapons.table.result("attack_now", "Attack now", weapons.attack - by_weapon, SIGNED, page=218)
parry_now = weapons.table.result(
    "parry_now", "Parry now", If(weapons.parries, weapons.parry - physical_penalty, 0), weapons.parry.kind, page=218
)

# Several NPCs of one kind share a sheet, and each has a row (p. 270).
alike = rules.table("alike", "Others alike")
alike.input("name", "Which one", changes_in_play=True)
alike.input("wound_points", "Wound points", POINTS)
alike.input("injury_levels", "Injury levels", TALLY)
alike_step = alike.helper("step", step_on(alike["wound_points"], wounds_per_level))
out_at = values.input(
    "out_at_injury_levels", "Quick NPC: out at injury levels", TALLY, page=270,
    help="2, 4, 6 or 8. Such an NPC takes no penalties, and adds 3 to initiative without a roll.",
)  # fmt: skip
is_out = (out_at > 0) & (alike["injury_levels"] >= out_at)
alike.result("health_level", "Health Level", If(is_out, "Out", health_name(alike_step)), TEXT, page=225)
alike_penalty = eased(highest(level_penalty(alike_step), alike["injury_levels"]), "Injury Penalty")
alike.result("penalty", "Penalty", If(out_at > 0, 0, alike_penalty), PENALTY, page=218)
