"""Beasts on the road: their pace, their weariness and foundering (pp. 245-248, 273-275)."""

from fractions import Fraction

from model.engine.numbers import Number, exact
from model.engine.rules_data import Row
from model.engine.sheet import Sheet
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.equipment import gear, weapons
from model.games.ambarquenta.play import beasts, due_tests
from model.games.ambarquenta.play.beasts import WALK, beast_rows
from model.games.party import ROUNDS_IN_A_MINUTE
from model.games.procedures import Actor, Run

UNHORSING = "unhorsing"
PACE_LOST_TO_A_POINT_OF_PENALTY = Fraction(1, 20)
LEAST_PACE = Fraction(1, 10)


def ride_cap(sheet: Sheet) -> Number | None:
    """The most that a combat skill counts for; None on foot. `penalties.attack_now` and `parry_now` obey it already."""
    return sheet[weapons.riding] if sheet[beasts.is_mounted] else None


def rides(sheet: Sheet, horse_pace: Number) -> bool:
    """A `horse_pace` of 0 stands for ground on which riders must dismount."""
    return bool(horse_pace and sheet[beasts.is_mounted])


def travel_pace(sheet: Sheet, own_pace: Number, horse_pace: Number) -> Number:
    """Miles an hour of a character and the beasts, which is that of the slowest (p. 245).

    `own_pace` is the character's on foot, with the penalty; `horse_pace` is that of a fresh medium horse here.
    """
    paces = [] if rides(sheet, horse_pace) else [own_pace]
    for row in beast_rows(sheet):
        if horse_pace and not sheet.get(beasts.foundered, row):
            share = 1 - PACE_LOST_TO_A_POINT_OF_PENALTY * sheet.get(beasts.penalty, row)
            paces.append(max(horse_pace * breed_of(sheet, row)["travel_factor"] * share, LEAST_PACE))
    return exact(min(paces))


def beast_name(actor: Actor, row: int) -> str:
    return f"{actor.name}’s {actor.sheet.row_name(gear.table, row)}"


def breed_of(sheet: Sheet, row: int) -> Row:
    return gear.breeds.entries[sheet.get(beasts.kind, row).lower()]


def set_weariness(run: Run, actor: Actor, row: int, points: Number) -> None:
    before = actor.sheet.get(beasts.weariness_level, row)
    actor.edit(actor.document.with_row(gear.table, row, {"weariness": exact(points)}))
    if (level := actor.sheet.get(beasts.weariness_level, row)) != before:
        run.say("beast_weariness", "{beast} is now {level}.", beast=beast_name(actor, row), level=level)


def tire_beasts(run: Run, actor: Actor, rounds: Number, gait: Row = WALK) -> Number:
    """Gives the weariness that a rider gains meanwhile, before armour multiplies it (p. 275)."""
    points = Fraction(rounds) / gait["rounds_for_a_point"]
    for row in beast_rows(actor.sheet):
        if not actor.sheet.get(beasts.foundered, row):
            set_weariness(run, actor, row, actor.sheet.get(beasts.weariness, row) + points)
    return riders_weariness(rounds, gait)


def riders_weariness(rounds: Number, gait: Row) -> Number:
    share = Fraction(rounds) / gait["rounds_for_a_point"] * CONSTANTS.riders_share_of_weariness
    return exact(min(share, Fraction(rounds) / ROUNDS_IN_A_MINUTE))


def rest_beasts(run: Run, actor: Actor) -> None:
    """A night with food and water."""
    for row in beast_rows(actor.sheet):
        if actor.sheet.get(beasts.weariness, row):
            set_weariness(run, actor, row, 0)


def risk_foundering(run: Run, actor: Actor, times: int) -> None:
    """`times` counts the forced watches so far, or the days without food, water or rest (pp. 247-248)."""
    for row in beast_rows(actor.sheet):
        if not actor.sheet.get(beasts.foundered, row):
            beast = beast_name(actor, row)
            run.step(f"Foundering: {actor.sheet.row_name(gear.table, row)}")
            percent = breed_of(actor.sheet, row)["founder_percent"] * times
            chance = run.figure("founder_chance", "Chance in 100", percent)
            run.work("founder_chance", "founders on {chance} or less", chance=chance)
            if run.total("founder", "Dice", "1d100") <= chance:
                actor.edit(actor.document.with_row(gear.table, row, {"foundered": True, "ridden": False}))
                run.say_for_good(actor, "foundered", "{beast} founders.", beast=beast, chance=chance)
            else:
                run.say("holds_up", "{beast} holds up.", beast=beast, chance=chance)


def shake_rider(actor: Actor, cause: str) -> None:
    """After a critical injury, a rider owes a test to stay in the saddle (p. 274)."""
    if actor[beasts.is_mounted]:
        due = {"kind": UNHORSING, "tn": CONSTANTS.tn_against_unhorsing, "cause": cause}
        actor.edit(actor.document.with_added(due_tests.table, due))
