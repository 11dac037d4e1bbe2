"""Gaining weariness, and collapsing from it (pp. 84, 234, 237-238)."""

from model.engine.fields import Field
from model.engine.numbers import Number, exact, figure
from model.engine.rules_data import Row
from model.engine.sheet import Sheet
from model.games.ambarquenta.character.attributes import PRIMARY
from model.games.ambarquenta.character.conditional_effects import effects_on
from model.games.ambarquenta.character.derived import DERIVED
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.play import conditions, due_tests, health_track, penalties, recovery, weariness_track
from model.games.ambarquenta.play.due_tests import DueKind
from model.games.ambarquenta.play.procedures import states
from model.games.ambarquenta.play.procedures.rolling import Test, roll_test
from model.games.ambarquenta.play.weariness_track import weariness_level, weariness_per_level, weariness_points
from model.games.procedures import Actor, Run
from model.games.questions import Option


def stamina_test(actor: Actor, key: str, tn: Number, *more: tuple[str, Number]) -> Test:
    return Test(key, [("Stamina", actor[DERIVED["Stamina"].test]), *more], tn)


def lower_for_good(run: Run, actor: Actor, attribute: str, points: int, cause: str) -> None:
    actor.add(PRIMARY[attribute].misc, -points)
    template = "{name} loses {points} {attribute} for good, from {cause}."
    run.say_for_good(actor, "lasting_loss", template, name=actor.name, points=points, attribute=attribute, cause=cause)


def roll_attribute(run: Run) -> str:
    """Table 3.4 has the attributes in the order of the sheet, and a 10 spares them all (p. 69)."""
    return [*PRIMARY, ""][run.total("attribute", "Which attribute", "1d10") - 1]


def bonus_against_exhaustion(sheet: Sheet, row: Row) -> tuple[str, Number]:
    return "Stamina", sheet[DERIVED["Stamina"].test] - sheet[penalties.universal_penalty]


def settle_exhaustion(run: Run, actor: Actor, row: Row) -> None:
    run.step(f"{actor.name}: past all strength")
    penalty = ("Universal Penalty", -actor[penalties.universal_penalty])
    result = roll_test(run, actor, stamina_test(actor, "exhaustion", row["tn"], penalty))
    if result.level <= -CONSTANTS.failure_that_kills_the_exhausted:
        states.kill(run, actor, "exhaustion")
        return
    run.say("survives_exhaustion", "{name} lives through the strain.", name=actor.name)
    if result.is_success:
        return
    count = run.total("attributes_lowered", "Attributes that suffer", "1d5-1")
    points = count and run.total("points_lost", "Points off each", "1d5-1")
    for _ in range(count if points else 0):
        if attribute := roll_attribute(run):
            lower_for_good(run, actor, attribute, points, "exhaustion")


EXHAUSTION = DueKind("exhaustion", "Exhaustion", bonus_against_exhaustion, settle_exhaustion)


def add_weariness(actor: Actor, points: Number, lasting: Field | None = None) -> None:
    """`lasting` is one of `recovery.LASTING_WEARINESS`. A test that this calls for is left due."""
    if actor[conditions.has_adrenalin]:
        points *= CONSTANTS.weariness_factor_of_adrenalin
    total = actor[weariness_points] + points
    parts = recovery.lasting_weariness(actor.sheet)
    if lasting is not None:
        parts[lasting] = exact(parts[lasting] + points)
    actor.set({**parts, weariness_points: exact(total)})
    is_beyond = int(actor[weariness_points]) > CONSTANTS.levels_of_a_track * actor[weariness_per_level]
    if is_beyond and EXHAUSTION.id not in actor.sheet.column(due_tests.kind):
        due_tests.owe(actor, EXHAUSTION, tn=CONSTANTS.tn_to_survive_exhaustion)


def tire(run: Run, actor: Actor, points: Number, lasting: Field | None = None) -> None:
    if not points:
        return
    before = actor[weariness_level]
    add_weariness(actor, points, lasting)
    run.work("weariness", "{name} gains {points:figure} weariness.", name=actor.name, points=points)
    if (level := actor[weariness_level]) != before:
        is_down = actor[weariness_track.weariness_step] >= CONSTANTS.levels_of_a_track
        template = "{name} collapses, {level}." if is_down else "{name} is now {level}."
        run.say("weariness_level", template, name=actor.name, level=level)


def strain(run: Run, actor: Actor) -> None:
    """Hard exertion forfeits the days that an injury has rested toward its next level (p. 234)."""
    rows = [row for row, days in enumerate(actor.sheet.column(recovery.days_served)) if days]
    if rows and run.flag("strain", f"It sets back {actor.name}’s injuries", True):
        for row in rows:
            injury = actor.sheet.get(health_track.injury_notation, row)
            run.say("days_forfeited", "{name}: {injury} loses its days of rest.", name=actor.name, injury=injury)
            actor.edit(actor.document.with_row(health_track.injuries, row, {recovery.days_served.key: 0}))


def exert(run: Run, actor: Actor, points: Number, lasting: Field | None = None, is_hard: bool = True) -> None:
    """Armour and old age multiply the weariness of bodily work."""
    tire(run, actor, points * actor[weariness_track.exertion_factor], lasting)
    if is_hard and points:
        strain(run, actor)


def lose_levels(run: Run, actor: Actor, levels: int, lasting: Field | None = None) -> None:
    """From at least 1 point, as a level that is exactly full is not yet lost."""
    first_point = max(1 - actor[weariness_points], 0)
    tire(run, actor, first_point + levels * actor[weariness_per_level], lasting)


def factor_of_ability(run: Run, actor: Actor, target: str) -> Number:
    """Offers those abilities that multiply the target under a condition, such as a walking song."""
    effects = [effect for effect in effects_on(actor.sheet, target) if effect.operation == "multiply"]
    if not effects:
        return 1
    options = [Option(own.amount, f"{own.source} × {figure(own.amount)}: {own.condition}") for own in effects]
    factor: Number = run.choose("ability", f"Help for {actor.name}", [Option(1, "None"), *options])
    return factor
