"""A march: its speed, its watches and its weariness (pp. 237, 245-247)."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import ceil, prod
from typing import NamedTuple

from model.engine.numbers import Number, exact, figure, rounded
from model.engine.refusal import Refusal
from model.engine.rules_data import Row, band, check_name, check_references
from model.engine.sheet import Sheet
from model.games.ambarquenta.character import origin
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.equipment import armour, gear
from model.games.ambarquenta.play import beasts, conditions, penalties, recovery, weariness_track
from model.games.ambarquenta.play.procedures import mounts, passing, resisting, resting, states, tiring
from model.games.ambarquenta.play.procedures.passing import MINUTES_IN_AN_HOUR, span
from model.games.ambarquenta.play.weariness_track import weariness_per_level, weariness_points
from model.games.ambarquenta.rulebook import data
from model.games.party import ROUNDS_IN_A_MINUTE
from model.games.procedures import Actor, Procedure, Run
from model.games.questions import Option

GROUNDS = {row["name"]: row for row in data("travel_speeds")}
USUAL_GROUND = check_name("Flat: trail", GROUNDS, "ground")
PACES = {row["name"]: row for row in data("travel_paces")}
check_references(PACES.values(), "activity", resting.ACTIVITIES)
check_references(PACES.values(), "gait", beasts.GAITS)
MODIFIERS = {
    group: [row for row in data("travel_modifiers") if row["group"] == group]
    for group in ("weather", "light", "caution", "race", "company")
}
check_references(MODIFIERS["race"], "name", {row["race"] for row in data("peoples")})
RACE_FACTORS = {row["name"]: row["factor"] for row in MODIFIERS["race"]}
WATCH = CONSTANTS.hours_of_a_watch * MINUTES_IN_AN_HOUR
DAY = CONSTANTS.watches_in_a_day * WATCH
HALT = CONSTANTS.hours_of_a_halt * MINUTES_IN_AN_HOUR
LONGEST = 2 * DAY
SHORT_MARCHES = (MINUTES_IN_AN_HOUR, 2 * MINUTES_IN_AN_HOUR)
# A march that ends within so many minutes of a collapse is warned of in the log.
NEAR_COLLAPSE = MINUTES_IN_AN_HOUR


class Way(NamedTuple):
    """Miles an hour for one who is fresh and unburdened."""

    on_foot: Number
    # 0 where riders must dismount.
    on_horseback: Number
    pace: Row


class Limit(NamedTuple):
    """In minutes of marching."""

    actor: Actor
    last_unspent: int
    last_on_foot: int
    collapse: int


def choose_factor(run: Run, group: str, label: str, is_minor: bool) -> Number:
    factors = {row["name"]: row["factor"] for row in MODIFIERS[group]}
    factor: Number = factors[run.choose(group, label, list(factors), is_minor=is_minor)]
    return factor


def choose_way(run: Run, travellers: int) -> Way:
    ground = GROUNDS[run.choose("ground", "Ground", list(GROUNDS), USUAL_GROUND)]
    factors = [choose_factor(run, "weather", "Weather", False)]
    pace = PACES[run.choose("pace", "Pace", list(PACES), is_minor=True)]
    factors += [pace["factor"], choose_factor(run, "light", "Light", True), choose_factor(run, "caution", "Care", True)]
    factors.append(band(MODIFIERS["company"], "least", run.figure("travellers", "Travellers", travellers))["factor"])
    on_foot = run.figure("basic_speed", "Miles an hour on this ground", ground["foot"])
    return Way(on_foot * prod(factors), ground["horse"] * prod(factors), pace)


def travel_penalty(sheet: Sheet) -> Number:
    """The Physical Penalty with all that is carried on the road."""
    penalty: Number = sheet[penalties.universal_penalty] + sheet[gear.gep_travel]
    return penalty


def speed_of(sheet: Sheet, way: Way) -> Number:
    share = 1 - mounts.PACE_LOST_TO_A_POINT_OF_PENALTY * sheet[recovery.morning_penalty]
    own = max(way.on_foot * RACE_FACTORS.get(sheet[origin.race], 1) * share, mounts.LEAST_PACE)
    return mounts.travel_pace(sheet, own, way.on_horseback)


def toil_of_a_minute(sheet: Sheet, way: Way) -> Number:
    """Before armour and age multiply it."""
    if mounts.rides(sheet, way.on_horseback):
        return mounts.riders_weariness(ROUNDS_IN_A_MINUTE, beasts.GAITS[way.pace["gait"]])
    activity = resting.ACTIVITIES[way.pace["activity"]]
    return Fraction(activity["points"] * ROUNDS_IN_A_MINUTE, resting.ROUNDS_IN[activity["unit"]])


def stretches(marched: int, minutes: int) -> Iterator[tuple[int, int]]:
    """The minutes between halts, each with the number of the watch that it completes, or 0."""
    while minutes:
        length = min(minutes, WATCH - marched % WATCH)
        marched += length
        minutes -= length
        yield length, 0 if marched % WATCH else marched // WATCH


def minutes_within(actor: Actor, toil: Number, marched: int, levels: int) -> tuple[int, int]:
    """The last minute within so many levels of weariness, and the first at the next level.

    The halts take away what weariness there was before the march.
    """
    trial = Actor(actor.sheet)
    rate = toil * actor[weariness_track.exertion_factor]
    most = levels * actor[weariness_per_level]
    points = actor[weariness_points]
    fleeting = points - sum(recovery.lasting_weariness(actor.sheet).values())
    gone = 0
    for length, _ in stretches(marched, LONGEST):
        if points + rate * length > most:
            last = gone + max((most - points) // rate, 0)
            return last, gone + max(ceil(Fraction(most + 1 - points) / rate), 0)
        gone += length
        points += rate * length
        if fleeting:
            trial.set({weariness_points: points, recovery.toil_points: trial[recovery.toil_points] + rate * length})
            resting.take_rest(trial, HALT)
            points = trial[weariness_points]
    return LONGEST, LONGEST + 1


def limit_of(actor: Actor, toil: Number, marched: int) -> Limit:
    last_unspent, _ = minutes_within(actor, toil, marched, resting.SPENT - 1)
    return Limit(actor, last_unspent, *minutes_within(actor, toil, marched, resting.SPENT))


def packed_armour(sheet: Sheet) -> list[int]:
    """The rows of one who wears none."""
    places = [] if any(sheet.column(armour.worn)) else sheet.column(armour.place)
    return [row for row, place in enumerate(places) if place == "packed"]


def put_armour_on(run: Run) -> None:
    packers = [actor for actor in run.actors if packed_armour(actor.sheet)]
    if not packers:
        raise Refusal("Nobody’s armour is packed")
    for actor in packers:
        for row in packed_armour(actor.sheet):
            actor.edit(actor.document.with_row(armour.table, row, {armour.place.key: "worn", "container": ""}))
        run.say("armour_on", "{name} puts the armour on.", name=actor.name)


def offer_packing(run: Run, actor: Actor, is_pressing: bool) -> bool:
    rows = [row for row, is_worn in enumerate(actor.sheet.column(armour.worn)) if is_worn]
    if not rows or not run.flag("pack", f"Pack {actor.name}’s armour", is_minor=not is_pressing):
        return False
    document = actor.document
    for row in rows:
        document = document.with_row(armour.table, row, {armour.place.key: "packed"})
    actor.edit(document)
    run.say("packed", "{name}’s armour is packed, until Put armour on.", name=actor.name)
    return True


def in_words(minutes: int) -> str:
    return span(minutes * ROUNDS_IN_A_MINUTE).words


def choose_minutes(run: Run, limits: Sequence[Limit], marched: int) -> int:
    """Unless told otherwise, they stop at the end of the watch, or before the first of them is Spent."""
    first = min(limits, key=lambda limit: limit.collapse)
    ends = range(WATCH - marched % WATCH, LONGEST + 1, WATCH)
    unspent = min(limit.last_unspent for limit in limits)
    usual = min(ends[0], unspent or min(SHORT_MARCHES[0], first.last_on_foot) or SHORT_MARCHES[0])
    lengths = {usual, *SHORT_MARCHES, *ends}
    if first.last_on_foot and first.collapse <= max(DAY - marched, ends[0]):
        lengths.add(first.last_on_foot)
    options = [Option(minutes, in_words(minutes)) for minutes in sorted(lengths)]
    minutes = run.choose("length", "March for", options, usual)
    minutes = max(0, min(int(run.figure("minutes", "Minutes on the road", minutes)), LONGEST))
    for limit in limits:
        if limit.collapse <= max(minutes, DAY - marched):
            template = "{name} would collapse after {time}."
            run.work("limit", template, name=limit.actor.name, time=span(limit.collapse * ROUNDS_IN_A_MINUTE))
    if first.collapse <= minutes:
        run.forbid("collapse", f"{first.actor.name} will collapse after {in_words(first.collapse)}")
    return minutes


def tell_distance(run: Run, miles: Number, speed: Number, marched: int, minutes: int) -> None:
    halted = HALT * sum(bool(watch) for _, watch in stretches(marched, minutes))
    template = "{miles:figure} miles in {time}, at {speed:figure} an hour"
    template += "; the clock moves {halts} more for halting." if halted else "."
    time, halts = (span(length * ROUNDS_IN_A_MINUTE) for length in (minutes, halted))
    run.say("march", template, miles=miles, time=time, speed=speed, halts=halts)


def walk(run: Run, toils: dict[Actor, Number], way: Way, marched: int, minutes: int) -> None:
    actors = list(toils)
    for length, watch in stretches(marched, minutes):
        passing.pass_time(run, actors, length * ROUNDS_IN_A_MINUTE)
        for actor in passing.surviving(actors):
            mounts.tire_beasts(run, actor, length * ROUNDS_IN_A_MINUTE, beasts.GAITS[way.pace["gait"]])
            points = toils[actor] * length * actor[weariness_track.exertion_factor]
            tiring.add_weariness(actor, points, recovery.toil_points)
        if watch:
            forced = watch if way.pace["factor"] > 1 else watch - CONSTANTS.watches_in_a_day
            passing.pass_time(run, actors, HALT * ROUNDS_IN_A_MINUTE)
            for actor in passing.surviving(actors):
                if not states.has(actor.sheet, conditions.EXHAUSTED):
                    resting.take_rest(actor, HALT)
                if forced > 0:
                    mounts.risk_foundering(run, actor, forced)


def march(run: Run) -> None:
    run.step("The way")
    actors = resisting.living(run)
    for actor in actors:
        states.require_able(run, actor, "action")
    way = choose_way(run, len(actors))
    marched = max(actor[recovery.minutes_marched] for actor in actors)
    if marched and run.flag("new_day", "A new day", is_minor=marched < DAY):
        marched = 0

    run.step("The march")
    toils = {}
    for actor in actors:
        ability = tiring.factor_of_ability(run, actor, resting.WEARINESS_GAINED)
        toils[actor] = toil_of_a_minute(actor.sheet, way) * ability
        is_heavy = actor[weariness_track.exertion_factor] > 1
        is_pressing = is_heavy and limit_of(actor, toils[actor], marched).collapse <= DAY - marched
        if offer_packing(run, actor, is_pressing) or not (marched and actor[recovery.minutes_marched]):
            actor.set({recovery.morning_penalty: ceil(travel_penalty(actor.sheet))})
    speeds = {actor: speed_of(actor.sheet, way) for actor in actors}
    slowest = min(speeds, key=speeds.__getitem__)
    speed = run.figure("speed", "Miles an hour", exact(speeds[slowest]))
    if len(actors) > 1:
        words = [f"{actor.name} {figure(own)}" for actor, own in speeds.items()]
        run.work("speeds", "Miles an hour: {words}.", words=words, speeds=list(speeds.values()))
    limits = [limit_of(actor, toil, marched) for actor, toil in toils.items()]
    minutes = choose_minutes(run, limits, marched)

    run.step("On the road")
    miles = exact(Fraction(speed * minutes, MINUTES_IN_AN_HOUR))
    tell_distance(run, miles, speed, marched, minutes)
    for limit in limits:
        if minutes < limit.collapse <= min(minutes + NEAR_COLLAPSE, LONGEST):
            run.say("warning", "{name} is close to collapse.", name=limit.actor.name)
    if (journey := run.number("journey", "Miles of the whole journey", is_minor=True)) > 0 and miles > 0:
        days = Fraction(journey * MINUTES_IN_AN_HOUR, speed * DAY)
        run.say(
            "journey",
            "At two watches a day, {miles} miles take {days} days.",
            miles=journey,
            days=max(rounded(days), 1),
        )
    walk(run, toils, way, marched, minutes)
    for actor in passing.surviving(actors):
        actor.set({recovery.minutes_marched: marched + minutes})
        resting.tell_weariness(run, actor)
        run.current.asides.append(run.current.verdicts[-1])
        if minutes:
            tiring.strain(run, actor)
    resting.settle_dues(run, actors)


MARCH = Procedure("March", march, "March")
PUT_ARMOUR_ON = Procedure("Put armour on", put_armour_on)
