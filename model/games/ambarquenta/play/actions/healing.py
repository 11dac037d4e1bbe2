"""Healing wounds and critical injuries (pp. 233-236)."""

from model.engine.document import Document
from model.engine.fields import Cell
from model.engine.numbers import divided
from model.engine.rules_data import split_list
from model.engine.sheet import Sheet
from model.engine.value_types import FLAG, MODIFIER, whole
from model.games.actions import Action
from model.games.ambarquenta import named, optional_rules
from model.games.ambarquenta.character import ability_levels, attributes, origin
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.play import health_track, penalties
from model.games.ambarquenta.play.injury_codes import survived
from model.games.ambarquenta.play.success_levels import success_level, worded_level
from model.games.ambarquenta.rulebook import data
from model.games.outcomes import Event, Outcome, Worded, waiting
from model.games.questions import (
    AnswerError,
    Answers,
    Option,
    Options,
    Question,
    choice_question,
    dice_question,
    options_of,
)

RECOVERY = {row["name"]: row for row in data("recovery")}
# By the column of recovery.csv.
TREATMENTS = {
    "untreated": "Untreated",
    "botched": "LoF −2 or worse",
    "failed": "LoF −1",
    "treated": "LSF ±0 or LoS +1",
    "well_treated": "LoS +2 or better",
}


def with_wounds_healed(sheet: Sheet, points: int, subdual: int) -> Document:
    left = max(sheet[health_track.wound_points] - points - subdual, 0)
    special = {field: sheet[field] for field in health_track.special_wounds}
    special[health_track.subdual_points] -= subdual
    # They are part of the wound points, so together they cannot be more.
    room = left
    for field, held in special.items():
        special[field] = min(held, room)
        room -= special[field]
    return sheet.document.with_values({health_track.wound_points: left, **special})


def heal(sheet: Sheet, answers: Answers) -> Outcome:
    """Daily care doubles the rate; each level of success in the weekly Health test adds one day's worth (p. 234)."""
    rate = sheet[health_track.healing_rate]
    points = int(rate * (answers["days"] * (2 if answers["tended"] else 1) + answers["success"])) + answers["more"]
    faster = int(rate * answers["days"] * CONSTANTS.extra_healing_of_subdual_damage_a_day)
    subdual = min(faster, sheet[health_track.subdual_points]) if sheet[optional_rules.special_damage] else 0
    after = sheet.after(with_wounds_healed(sheet, points, subdual))
    healed = Event(
        "healing",
        "Healed {points} wound points by day {days}. Now {level}.",
        points=sheet[health_track.wound_points] - after[health_track.wound_points],
        days=answers["days"],
        level=after[health_track.health_level],
    )
    return Outcome([healed], after.document)


def open_injuries(sheet: Sheet, answers: Answers) -> Options:
    notations = sheet.column(health_track.injury_notation)
    return [Option(row, f"{row + 1}. {notation}") for row, notation in enumerate(notations)]


def at_level(sheet: Sheet, row: int, level: int) -> Document:
    if level > 0:
        return sheet.document.with_cell(Cell(health_track.injuries["level"], row), level)
    return sheet.document.without(health_track.injuries, [row])


def fight_infection(sheet: Sheet, row: int, success: int) -> Outcome:
    fatal = CONSTANTS.fatal_infection_level
    level = min(sheet.get(health_track.injuries["level"], row) - success, fatal)
    state = "beaten" if level < 1 else "fatal" if level == fatal else f"at level {level}"
    return Outcome(
        [Event("infection", "The infection is {level}.", level=Worded(level, state))], at_level(sheet, row, level)
    )


def mend(sheet: Sheet, row: int, success: int, treatment: str) -> Outcome:
    injury = {
        key: sheet.get(health_track.injuries[key], row) for key in ("part", "side", "severity", "level", "aspect")
    }
    recovery = RECOVERY[f"{survived(injury['severity'])}-{injury['aspect']}"]
    is_immune = sheet[origin.race] == named.ELF or ability_levels.has(sheet, named.IMMUNE)
    if success < -1 and recovery["open"] == "yes" and not is_immune:
        infected = Event("infected", "The wound is infected, and does not heal until the infection is beaten.")
        return Outcome([infected], sheet.document.with_added(health_track.injuries, {**injury, "severity": "INF"}))
    pace = divided(sheet[health_track.healing_rate], sheet.evaluate(health_track.natural_healing))
    days = divided(max(recovery[treatment] - success, divided(1, 2)), pace)
    events = [Event("mending", "One level heals in {days:figure} days.", days=days)]
    if injury["level"] == 1 and treatment in split_list(recovery["impairs"]):
        events.append(Event("impairment", "It leaves a lasting loss of 1d3 in one basic attribute."))
    return Outcome(events, at_level(sheet, row, injury["level"] - 1))


def heal_injury(sheet: Sheet, answers: Answers) -> Outcome:
    """One Vigour test for each level says how many days it takes to heal (pp. 235-236)."""
    row = answers["injury"]
    held = sheet.rows_of(*(health_track.injuries[key] for key in ("severity", "part", "side", "aspect")))
    severity, *wound = held[row]
    if severity != "INF" and ("INF", *wound) in held:
        raise AnswerError("injury", "its infection must be beaten first")
    level = sheet.get(health_track.injuries["level"], row)
    tn = CONSTANTS.tn_of_recovery + level * CONSTANTS.tn_of_recovery_for_each_level
    vigour = sheet[attributes.PRIMARY["Vigour"].test] - sheet[penalties.recovery_penalty] + answers["modifier"]
    if not answers["dice"]:
        return waiting("Vigour {bonus:signed} against TN {tn}.", bonus=vigour, tn=tn)
    success = success_level(sum(answers["dice"]) + vigour - tn)
    test = Event(
        "test",
        "{injury}: Vigour test against TN {tn}, {level}.",
        injury=sheet.get(health_track.injury_notation, row),
        tn=tn,
        level=worded_level(success),
    )
    result = (
        fight_infection(sheet, row, success) if severity == "INF" else mend(sheet, row, success, answers["treatment"])
    )
    return Outcome([test, *result.events], result.document)


HEAL = Action(
    "Heal",
    heal,
    [
        Question("days", "Days of rest", whole(0, 9999), 1),
        Question("tended", "Tended with success each day", FLAG),
        Question("success", "LoS of the weekly Health test", whole(0, 20)),
        Question("more", "Points from first aid or herbs", whole(0, 9999)),
    ],
)
HEAL_INJURY = Action(
    "Heal an injury",
    heal_injury,
    [
        choice_question("injury", "Injury", open_injuries, "the character has no critical injury"),
        choice_question("treatment", "The healer's test", options_of(TREATMENTS)),
        Question("modifier", "Other modifier", MODIFIER),
        dice_question("dice", "Vigour test", "2d10"),
    ],
)
