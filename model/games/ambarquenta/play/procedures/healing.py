"""Days of healing (pp. 230, 233-236)."""

from model.games.ambarquenta import optional_rules
from model.games.ambarquenta.character.derived import DERIVED, health
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.play import health_track, penalties, recovery, weariness_track
from model.games.ambarquenta.play.health_track import bleeding_points, healing_rate, poison_points, wound_points
from model.games.ambarquenta.play.injury_words import injury_in_words
from model.games.ambarquenta.play.procedures import healers, mending, mounts, passing, resisting, resting, treating
from model.games.ambarquenta.play.procedures.healers import Healer
from model.games.ambarquenta.play.procedures.rolling import Test, roll_test
from model.games.ambarquenta.play.procedures.states import ROUNDS_IN_A_DAY
from model.games.procedures import Actor, Procedure, Run

MOST_DAYS = 365
DAYS_IN_A_WEEK = 7


def heading(run: Run, actor: Actor, day: int) -> str:
    """What the titles of a day's steps begin with."""
    return f"Day {day}, {actor.name}: " if len(run.actors) > 1 else f"Day {day}: "


def roll_health(run: Run, actor: Actor, key: str) -> int:
    """Gives the levels of success; a failure does no harm."""
    terms = [("Health", actor[DERIVED["Health"].test]), ("Weariness", -actor[penalties.recovery_penalty])]
    return max(roll_test(run, actor, Test(key, terms, passing.healing_tn(actor.sheet))).level, 0)


def tell_hastening(run: Run, actor: Actor, points: int) -> None:
    template = "{name} heals {points} more." if points else "{name} heals no faster."
    run.say("hastened", template, name=actor.name, points=points)


def heal_for_a_day(run: Run, actor: Actor, when: str, care: int | None = None) -> None:
    """`care` takes the place of the day's own healing."""
    if not actor[wound_points]:
        return
    rate = actor[healing_rate]
    day = actor[recovery.days_healed] + 1
    actor.set({recovery.days_healed: day})
    # A rate of 1.5 heals 1 and 2 by turns.
    points = int(rate * day) - int(rate * (day - 1))
    passing.restore(actor, points if care is None else care)
    if actor[optional_rules.special_damage]:
        passing.restore(actor, points, poison_points)
        if actor[bleeding_points]:
            run.step(f"{when}lost blood")
            tell_hastening(run, actor, passing.restore(actor, roll_health(run, actor, "blood"), bleeding_points))
    if actor[recovery.has_had_leechcraft] and day % DAYS_IN_A_WEEK == 0:
        run.step(f"{when}a week’s healing")
        tell_hastening(run, actor, passing.restore(actor, roll_health(run, actor, "weekly") * rate))


def great_care(run: Run, actor: Actor, healer: Healer | None, when: str) -> int | None:
    """The points of a day in a house of healing, or None where it brings nothing (p. 234)."""
    if healer is None or not actor[wound_points]:
        return None
    run.step(f"{when}the healer’s care")
    house = ("House of healing", CONSTANTS.bonus_in_a_house_of_healing)
    if healers.roll_healer(run, healer, actor, passing.healing_tn(actor.sheet), house) < 0:
        run.say("care_fails", "The care does nothing for {name} today.", name=actor.name)
        return None
    points = int(2 * actor[healing_rate] if actor[recovery.has_had_great_care] else actor[health])
    treating.note_leechcraft(actor)
    actor.set({recovery.has_had_great_care: True})
    run.say("care", "The care heals {name} by up to {points}.", name=actor.name, points=points)
    return points


def feed(run: Run, actor: Actor, when: str) -> None:
    if hunger := recovery.lasting_weariness(actor.sheet)[recovery.hunger_points]:
        run.step(f"{when}three meals")
        points = min(run.total("meals", "Weariness from hunger that goes", "3d10"), hunger)
        total = weariness_track.weariness_points
        actor.set({recovery.hunger_points: hunger - points, total: actor[total] - points})
        run.say("fed", "{name} sheds {points:figure} weariness of hunger.", name=actor.name, points=points)


def tell_healing(run: Run, actor: Actor) -> None:
    left = actor[wound_points]
    points = actor.before[wound_points] - left
    template = "{name} heals {points} and is {level}" if points > 0 else "{name} is {level}"
    ending = ", with {left} wound point" + ("." if left == 1 else "s.") if left else "."
    run.say(
        "healed", template + ending, name=actor.name, points=points, level=actor[health_track.health_level], left=left
    )
    for row in mending.wound_rows(actor.sheet):
        injury = injury_in_words(actor.sheet, row)
        served, needed = (actor.sheet.get(field, row) for field in (recovery.days_served, recovery.days_needed))
        if needed:
            template = "The {injury}: {served:figure} of {needed:figure} days rested."
            run.say("injury_now", template, injury=injury, served=served, needed=needed)


def warn_of_untreated(run: Run, actor: Actor) -> None:
    """Table 9.23."""
    for row in mending.untreated_rows(actor.sheet):
        entry = mending.entry_of(actor.sheet, row)
        is_lasting = mending.outlook(actor.sheet, row, "")[recovery.lasting_loss]
        template = "{name}’s {injury} is untreated: about {days} days a level instead of {treated}"
        run.say(
            "untreated",
            template + (", and a lasting loss." if is_lasting else "."),
            name=actor.name,
            injury=injury_in_words(actor.sheet, row),
            days=entry["untreated"],
            treated=entry["treated"],
        )


def heal(run: Run) -> None:
    run.step("Days of rest, with food and sleep")
    actors = resisting.living(run)
    for actor in actors:
        warn_of_untreated(run, actor)
    if run.current.verdicts:
        run.work("delay", "If someone has the skill, use Treat first: each day’s delay makes it harder.")
    days = passing.bounded(run, "days", "Days", 1, MOST_DAYS)
    is_in_house = run.flag("house", "In a house of healing")
    terms: mending.Terms = [("House of healing", CONSTANTS.bonus_in_a_house_of_healing if is_in_house else 0)]
    carers: dict[Actor, Healer | None] = {}
    physicians: dict[Actor, Healer | None] = {}
    for actor in actors:
        is_untended = actor[wound_points] and not actor[recovery.has_had_leechcraft]
        if is_untended and run.flag("leechcraft", f"{actor.name} has had leechcraft", is_minor=True):
            treating.note_leechcraft(actor)
    for actor in actors:
        if is_in_house and actor[wound_points]:
            run.step(f"Care for {actor.name}")
            carers[actor] = healers.choose_healer(run, actor, [healers.TREAT_WOUNDS])
    for day in range(1, days + 1):
        for actor in passing.surviving(actors):
            mending.set_missing_clocks(run, actor, heading(run, actor, day), terms)
        passing.pass_time(run, actors, ROUNDS_IN_A_DAY)
        for actor in passing.surviving(actors):
            when = heading(run, actor, day)
            feed(run, actor, when)
            resting.sleep(actor, resting.HOURS_IN_A_DAY, is_fed=True)
            mounts.rest_beasts(run, actor)
            halted = mending.infected_places(actor.sheet)
            mending.fight_infections(run, actor, when, terms, physicians)
            if passing.surviving([actor]):
                heal_for_a_day(run, actor, when, great_care(run, actor, carers.get(actor), when))
                mending.mend_for_a_day(run, actor, halted, when, terms)
                mending.age_untreated(actor)
    run.step("At the end")
    run.say("days", "After {time}:", time=passing.span(days * ROUNDS_IN_A_DAY))
    for actor in passing.surviving(actors):
        tell_healing(run, actor)
    resting.settle_dues(run, actors)


HEAL = Procedure("Heal", heal)
TREAT = Procedure("Treat", treating.treat)
