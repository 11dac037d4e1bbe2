"""What goes on by itself while time passes outside a fight (pp. 227, 233-234, 265)."""

from collections.abc import Callable, Sequence

from model.engine.fields import Field
from model.engine.numbers import Number
from model.engine.sheet import Sheet
from model.games.ambarquenta import optional_rules
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.play import conditions, health_track, recovery
from model.games.ambarquenta.play.health_track import is_dead, wound_points
from model.games.ambarquenta.play.procedures import active_spells, fire, harm, illness, poison, states, tiring
from model.games.ambarquenta.play.procedures.rolling import roll_test
from model.games.ambarquenta.play.procedures.states import ROUNDS_IN_A_DAY, ROUNDS_IN_AN_HOUR
from model.games.outcomes import Worded
from model.games.party import ROUNDS_IN_A_MINUTE
from model.games.procedures import Actor, Run

IN_SHOCK = conditions.condition("In shock")
SHOCK_EFFECTS = (IN_SHOCK, conditions.condition("Stunned"), conditions.condition("Unconscious"))
UNITS = {"day": ROUNDS_IN_A_DAY, "hour": ROUNDS_IN_AN_HOUR, "minute": ROUNDS_IN_A_MINUTE, "round": 1}
MINUTES_IN_AN_HOUR = ROUNDS_IN_AN_HOUR // ROUNDS_IN_A_MINUTE


def span(rounds: int) -> Worded:
    """As in "2 hours 40 minutes"."""
    parts = []
    left = rounds
    for unit, size in UNITS.items():
        count, left = divmod(left, size)
        if count:
            parts.append(f"{count} {unit}{'' if count == 1 else 's'}")
    return Worded(rounds, " ".join(parts) or "no time")


def bounded(run: Run, key: str, label: str, default: int, most: int, is_minor: bool = False) -> int:
    """Asks for a length of time, or a count."""
    return max(0, min(run.number(key, label, default, is_minor), most))


def surviving(actors: Sequence[Actor]) -> list[Actor]:
    """Without those who have died in this procedure."""
    return [actor for actor in actors if actor.before[is_dead] or not actor[is_dead]]


def healing_tn(sheet: Sheet) -> int:
    """Table 9.22."""
    step = min(sheet[health_track.health_step], CONSTANTS.levels_of_a_track)
    return int(CONSTANTS.tn_of_recovery + step * CONSTANTS.tn_of_recovery_for_each_level)


def restore(actor: Actor, points: Number, kind: Field = wound_points) -> int:
    """Heals ordinary wounds first, or only those of a `kind` in `special_wounds`. Gives the points that it healed."""
    healed = int(min(points, actor[wound_points], actor[kind]))
    if healed > 0:
        before = actor.sheet
        actor.set({field: actor[field] - healed for field in (wound_points, kind)})
        if not actor[wound_points] or any(actor[field] for field in health_track.special_wounds):
            special = recovery.parts_within(actor.sheet, health_track.special_wounds, actor[wound_points])
            actor.set(special | recovery.forgotten(before, actor.sheet))
    return healed


def bleed(run: Run, actor: Actor, rounds: int) -> None:
    if (left := harm.rounds_to_bleed_out(actor.sheet, rounds)) is not None:
        run.forbid("bleeding", f"{actor.name} will bleed to death in {span(left).words}, unless it is stopped")
    harm.bleed(run, actor, rounds)


def shake_off_shock(run: Run, actor: Actor, help_given: int = 0) -> bool:
    """Stamina without any penalty, which also ends a stun or a faint."""
    run.step(f"{actor.name}: coming to")
    test = tiring.stamina_test(actor, "recovery", healing_tn(actor.sheet), ("Healer", help_given))
    if not roll_test(run, actor, test).is_success:
        run.say("still_in_shock", "{name} does not come to.", name=actor.name)
        return False
    for name in SHOCK_EFFECTS:
        states.end(actor, name)
    actor.set({recovery.rounds_in_shock: 0})
    run.say("out_of_shock", "{name} comes to.", name=actor.name)
    return True


def retest_shock(run: Run, actor: Actor, rounds: int) -> None:
    if states.has(actor.sheet, IN_SHOCK):
        interval = CONSTANTS.hours_between_tests_of_shock * ROUNDS_IN_AN_HOUR
        tests, waited = divmod(actor[recovery.rounds_in_shock] + rounds, interval)
        if not any(shake_off_shock(run, actor) for _ in range(tests)):
            actor.set({recovery.rounds_in_shock: waited})


def wear_off_subdual(run: Run, actor: Actor, rounds: int) -> None:
    if actor[optional_rules.special_damage]:
        times = rounds * CONSTANTS.extra_healing_of_subdual_damage_a_day // ROUNDS_IN_A_DAY
        if points := restore(actor, times * actor[health_track.healing_rate], health_track.subdual_points):
            run.work("subdual", "{name} sheds {points} points of subdual damage.", name=actor.name, points=points)


# Each runs its course in a living character for so many rounds, before the conditions' clocks move. A course that
# keeps its time in a condition's clock must add those rounds to the clock that it sets.
COURSES: Sequence[Callable[[Run, Actor, int], None]] = (
    fire.burn,
    poison.work_on,
    illness.run_course,
    retest_shock,
    wear_off_subdual,
)


def run_courses(run: Run, actor: Actor, rounds: int) -> None:
    """All but bleeding, which in a fight comes at the start of a round."""
    for course in COURSES:
        if not actor[is_dead]:
            course(run, actor, rounds)
    active_spells.lose_concentration(run, actor)
    states.run_clocks(run, actor, rounds)


def pass_time(run: Run, actors: Sequence[Actor], rounds: int) -> None:
    """A party has one clock, so its time passes for all of its company."""
    if rounds <= 0:
        return
    for actor in dict.fromkeys([*actors, *([*run.actors, *run.company] if run.party else ())]):
        if not actor[is_dead]:
            bleed(run, actor, rounds)
        run_courses(run, actor, rounds)
    run.pass_time(rounds)
