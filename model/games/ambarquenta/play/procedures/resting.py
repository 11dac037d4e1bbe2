"""Exertion, rest, and going without sleep or food (pp. 230, 237-238)."""

from fractions import Fraction
from math import ceil

from model.engine.numbers import Number
from model.engine.sheet import Sheet
from model.games.ambarquenta.character.targets import check_targets
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.play import penalties, recovery, weariness_track
from model.games.ambarquenta.play.procedures import due_kinds, harm, passing, resisting, states, tiring
from model.games.ambarquenta.play.procedures.passing import MINUTES_IN_AN_HOUR, span
from model.games.ambarquenta.play.procedures.rolling import roll_test
from model.games.ambarquenta.play.procedures.states import ROUNDS_IN_A_DAY, ROUNDS_IN_AN_HOUR
from model.games.ambarquenta.play.weariness_track import weariness_per_level, weariness_points, weariness_step
from model.games.ambarquenta.rulebook import data
from model.games.party import ROUNDS_IN_A_MINUTE
from model.games.procedures import Actor, Procedure, Run
from model.games.questions import Option

ACTIVITIES = {row["name"]: row for row in data("exertion")}
ROUNDS_IN = {"rounds": 1, "jumps": 1, "minutes": ROUNDS_IN_A_MINUTE}
REST_TIME = check_targets("Rest time")
WEARINESS_GAINED = check_targets("Weariness gained")
HOURS_IN_A_DAY = ROUNDS_IN_A_DAY // ROUNDS_IN_AN_HOUR
MINUTES_IN_A_DAY = ROUNDS_IN_A_DAY // ROUNDS_IN_A_MINUTE
# The last level in which a character is still on their feet.
SPENT = CONSTANTS.levels_of_a_track - 1
NEEDS = {
    recovery.toil_points: "a meal and a night’s sleep",
    recovery.lost_sleep_points: "a full night’s sleep",
    recovery.hunger_points: "days of rest and food",
}


def rest_factor(sheet: Sheet) -> Number:
    factor: Number = max(sheet[weariness_track.rest_factor], Fraction(1, 100))
    return factor


def rested(sheet: Sheet, minutes: int) -> tuple[Number, list[int]]:
    """The points that are left after so many minutes of a mortal's rest, and the minutes that they still need."""
    points = sheet[weariness_points]
    plan = recovery.rest_plan(sheet)
    # Whatever has felled them, the Exhausted come round with the first level (p. 238).
    floor = sum(recovery.lasting_weariness(sheet).values())
    if len(plan) == SPENT:
        floor = min(floor, SPENT * sheet[weariness_per_level])
    if not plan:
        return max(0 if minutes >= recovery.REST_MINUTES[0] else points - minutes, floor), []
    while plan and points > floor:
        if minutes < plan[0]:
            return points, [plan[0] - minutes, *plan[1:]]
        minutes -= plan.pop(0)
        points = max(len(plan) and (len(plan) + 1) * sheet[weariness_per_level], floor)
    return points, []


def take_rest(actor: Actor, minutes: Number) -> None:
    if actor[weariness_points]:
        points, plan = rested(actor.sheet, minutes // rest_factor(actor.sheet))
        parts = recovery.parts_within(actor.sheet, recovery.LASTING_WEARINESS, points)
        actor.set({**parts, weariness_points: points, recovery.rest_needed: ", ".join(map(str, plan))})


def minutes_to_go(sheet: Sheet) -> int:
    """Until rest can do no more."""
    plan = recovery.rest_plan(sheet) or recovery.REST_MINUTES[:1]
    times = [sum(plan[:levels]) for levels in range(len(plan) + 1)]
    least = rested(sheet, times[-1])[0]
    return ceil(next(time for time in times if rested(sheet, time)[0] == least) * rest_factor(sheet))


def tell_weariness(run: Run, actor: Actor) -> None:
    points = actor[weariness_points]
    template = "{name} is {level}" + (", with {points:figure} weariness." if points else ".")
    run.say("weariness_now", template, name=actor.name, level=actor[weariness_track.weariness_level], points=points)
    if minutes := minutes_to_go(actor.sheet):
        run.work("rest_to_go", "{name} needs {time} more.", name=actor.name, time=span(minutes * ROUNDS_IN_A_MINUTE))


def tell_lasting_weariness(run: Run, actor: Actor) -> None:
    for part, held in recovery.lasting_weariness(actor.sheet).items():
        if held:
            template = "{name}: {points:figure} points go only with {need}."
            run.work(part.key, template, name=actor.name, points=held, need=NEEDS[part])


def rest(run: Run) -> None:
    run.step("Rest")
    actors = resisting.living(run)
    usual = max(minutes_to_go(actor.sheet) for actor in actors) or recovery.REST_MINUTES[0]
    minutes = passing.bounded(run, "minutes", "Minutes", usual, MINUTES_IN_A_DAY)
    factors = {actor: tiring.factor_of_ability(run, actor, REST_TIME) for actor in actors}
    passing.pass_time(run, actors, minutes * ROUNDS_IN_A_MINUTE)
    run.say("rest", "A rest of {time}.", time=span(minutes * ROUNDS_IN_A_MINUTE))
    for actor in passing.surviving(actors):
        take_rest(actor, Fraction(minutes) / factors[actor])
        tell_weariness(run, actor)
        tell_lasting_weariness(run, actor)


def settle_dues(run: Run, actors: list[Actor]) -> None:
    for actor in actors:
        due_kinds.settle_all(run, actor)


def exert(run: Run) -> None:
    run.step("Exertion")
    actors = resisting.living(run)
    for actor in actors:
        states.require_able(run, actor, "action")
    activity = ACTIVITIES[run.choose("activity", "Activity", [Option(name, name) for name in ACTIVITIES])]
    length = passing.bounded(run, "length", activity["unit"].capitalize(), 1, MINUTES_IN_A_DAY)
    rounds = length * ROUNDS_IN[activity["unit"]]
    is_toil = run.flag("toil", "Long toil, which needs a night’s sleep", rounds >= ROUNDS_IN_AN_HOUR)
    factors = {actor: tiring.factor_of_ability(run, actor, WEARINESS_GAINED) for actor in actors}
    passing.pass_time(run, actors, rounds)
    run.say("exertion", "{activity}, for {time}.", activity=activity["name"], time=span(rounds))
    for actor in passing.surviving(actors):
        points = activity["points"] * length * factors[actor]
        tiring.exert(run, actor, points, recovery.toil_points if is_toil else None, activity["is_hard"] == "yes")
        template = "{name} has {points:figure} weariness."
        run.say("weariness_now", template, name=actor.name, points=actor[weariness_points])
    settle_dues(run, actors)


def waking_hours(sheet: Sheet) -> int:
    """Wakefulness adds whole nights (p. 139)."""
    return int(sheet[weariness_track.hours_awake] + sheet[weariness_track.nights_awake] * HOURS_IN_A_DAY)


def fight_sleep(run: Run, actor: Actor, hour: int) -> None:
    if (further := hour - waking_hours(actor.sheet) - 1) < 0 or actor[weariness_step] > SPENT:
        return
    run.step(f"{actor.name}: hour {hour}")
    tn = CONSTANTS.tn_to_stay_awake + further * CONSTANTS.tn_for_each_further_hour_awake
    penalty = ("Physical Penalty", -actor[penalties.on_physical_tests])
    if roll_test(run, actor, tiring.stamina_test(actor, "awake", tn, penalty)).is_success:
        run.say("holds_out", "{name} holds out.", name=actor.name)
    else:
        tiring.lose_levels(run, actor, 1, recovery.lost_sleep_points)


def stay_awake(run: Run) -> None:
    run.step("Staying awake")
    actors = resisting.living(run)
    usual = max(actor[recovery.hours_up] for actor in actors) or min(own[weariness_track.hours_awake] for own in actors)
    so_far = passing.bounded(run, "so_far", "Hours awake so far", usual, 30 * HOURS_IN_A_DAY)
    hours = passing.bounded(run, "hours", "Hours more", 1, HOURS_IN_A_DAY)
    run.say("vigil", "Awake for {hours} hours in all.", hours=so_far + hours)
    for hour in range(so_far + 1, so_far + hours + 1):
        passing.pass_time(run, actors, ROUNDS_IN_AN_HOUR)
        for actor in passing.surviving(actors):
            fight_sleep(run, actor, hour)
    for actor in actors:
        actor.set({recovery.hours_up: so_far + hours})
    settle_dues(run, actors)


def go_hungry(run: Run) -> None:
    run.step("Hunger")
    actors = resisting.living(run)
    meals = passing.bounded(run, "meals", "Meals missed", 1, 30)
    for _ in range(meals):
        for actor in passing.surviving(actors):
            points = run.total("hunger", actor.name, "1d10")
            if actor[weariness_step] >= SPENT:
                harm.wound(run, actor, points, "hunger")
            else:
                tiring.tire(run, actor, points, recovery.hunger_points)
    for actor in passing.surviving(actors):
        tell_weariness(run, actor)
    settle_dues(run, actors)


def sleep(actor: Actor, hours: int, is_fed: bool) -> bool:
    """Gives whether it was a full night."""
    is_full = hours >= CONSTANTS.hours_of_a_full_night * rest_factor(actor.sheet)
    if actor[weariness_points]:
        parts = recovery.lasting_weariness(actor.sheet)
        cleared = [recovery.lost_sleep_points, *([recovery.toil_points] if is_fed else [])] if is_full else []
        actor.set(parts | dict.fromkeys(cleared, 0))
        take_rest(actor, max(hours * MINUTES_IN_AN_HOUR, sum(recovery.REST_MINUTES) if is_full else 0))
    of_the_day = (recovery.hours_up, recovery.minutes_marched, recovery.morning_penalty)
    if any(actor[field] for field in of_the_day):
        actor.set(dict.fromkeys(of_the_day, 0))
    return bool(is_full)


REST = Procedure("Rest", rest, "Rest")
EXERT = Procedure("Exert", exert)
STAY_AWAKE = Procedure("Stay awake", stay_awake)
GO_HUNGRY = Procedure("Go hungry", go_hungry)
