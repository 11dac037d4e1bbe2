"""The round of six seconds: its end, bleeding, surprise, initiative and the order of turns (pp. 250-252, 269)."""

from collections.abc import Sequence
from fractions import Fraction

from model.engine.numbers import Number, rounded
from model.engine.sheet import Sheet
from model.games.ambarquenta.character import bonuses, magic
from model.games.ambarquenta.character.conditional_effects import effects_on
from model.games.ambarquenta.character.derived import swiftness
from model.games.ambarquenta.character.targets import check_targets
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.equipment import weapons
from model.games.ambarquenta.play import combat, conditions, health_track, penalties
from model.games.ambarquenta.play.procedures import fighters, harm, passing, states, tiring
from model.games.ambarquenta.play.procedures.active_spells import CONCENTRATING
from model.games.ambarquenta.play.procedures.aftermath import TURNING_BEAR
from model.games.ambarquenta.play.procedures.fighters import NO_WEAPON, SPELLS
from model.games.ambarquenta.play.procedures.rolling import Test, roll_test
from model.games.ambarquenta.play.procedures.subjects import weapon_title
from model.games.procedures import Actor, Procedure, Run
from model.games.questions import Option

ACTION_DIE = check_targets("Action die")
SURPRISES = [
    Option(0, "None"),
    Option(CONSTANTS.tn_against_surprise, f"Surprise, TN {CONSTANTS.tn_against_surprise}"),
    Option(CONSTANTS.tn_against_an_ambush, f"Ambush, TN {CONSTANTS.tn_against_an_ambush}"),
]
NO_ROUND = {combat.round_points: 0, combat.round_points_at_start: 0, combat.points_owed: 0, combat.points_moved: 0}


def deed_of(sheet: Sheet) -> str:
    """The title of the weapon that counts for initiative, or `SPELLS` or `NO_WEAPON`."""
    if sheet[combat.weapon_in_hand] in (SPELLS, NO_WEAPON):
        return str(sheet[combat.weapon_in_hand])
    row = fighters.weapon_in_hand(sheet)
    return NO_WEAPON if row is None else weapon_title(sheet, row)


def weapon_modifier(sheet: Sheet) -> Number:
    row = None if sheet[combat.weapon_in_hand] in (SPELLS, NO_WEAPON) else fighters.weapon_in_hand(sheet)
    return 0 if row is None else sheet.get(weapons.initiative, row)


def turn_order(sheets: Sequence[Sheet]) -> list[int]:
    """Ties go to the higher Swiftness, then to the higher weapon modifier. Those without a turn come last (p. 251)."""

    def place(number: int) -> tuple[bool, Number, Number, Number]:
        sheet = sheets[number]
        has_turn = fighters.is_fighting(sheet) and sheet[combat.round_points_at_start] > 0
        return not has_turn, -(sheet[combat.initiative] or 0), -sheet[swiftness], -weapon_modifier(sheet)

    return sorted(range(len(sheets)), key=place)


def end_round(run: Run) -> None:
    fighting = [actor for actor in run.actors if fighters.is_fighting(actor.sheet)]
    if not fighting:
        return
    run.step("The round ends")
    for actor in fighting:
        if states.has(actor.sheet, CONCENTRATING):
            fighters.note_effort(actor, fighters.CONCENTRATION)
        activity = actor[combat.round_activity]
        if activity and not actor[health_track.is_dead] and not actor[health_track.out_at]:
            tiring.exert(run, actor, fighters.EFFORT[activity])
        actor.set({combat.round_activity: ""})
        if any(own.rounds == 1 for own in fighters.held(actor.sheet, TURNING_BEAR)):
            actor.set({bonuses.bear_shape: True})
            run.say("bear_shape", "{name} is now a bear.", name=actor.name)
        passing.run_courses(run, actor, 1)
    run.pass_time(1)


def share_when_surprised(run: Run, actor: Actor, tn: int) -> Fraction:
    level = roll_test(run, actor, Test("awareness", fighters.attribute_terms(actor.sheet, "Awareness"), tn)).level
    step = CONSTANTS.percent_of_points_for_a_level
    percent = max(step, min(CONSTANTS.percent_of_points_when_surprised + step * level, 100 - step))
    run.say("surprised", "{name} keeps {percent} % of the action points.", name=actor.name, percent=percent)
    return Fraction(percent, 100)


def choose_deed(run: Run, actor: Actor) -> str:
    sheet = actor.sheet
    deeds = [weapon_title(sheet, row) for row in sheet.cached(fighters.weapons_at_hand)]
    deeds += (
        [SPELLS] if sheet.size(magic.table) or sheet[combat.mental_allowance] > sheet[combat.action_allowance] else []
    )
    deed: str = run.choose("deed", "Acts with", [*deeds, NO_WEAPON], deed_of(sheet), is_minor=True)
    if deed != deed_of(sheet):
        actor.set({combat.weapon_in_hand: deed})
    return deed


def action_die(run: Run, actor: Actor) -> tuple[int, str]:
    """With the words of how it came about. A 10 counts as 0. Battle Reflexes changes the dice (pp. 150, 250)."""
    if actor[health_track.out_at]:
        return CONSTANTS.initiative_die_of_a_quick_npc, str(CONSTANTS.initiative_die_of_a_quick_npc)
    dice = next((effect.words for effect in effects_on(actor.before, ACTION_DIE)), "worse of 2d10")
    if actor is run.actor:
        run.work("action_die", "These dice run from 0 to 9: a 10 counts as 0.")
    faces = [face % 10 for face in run.roll("initiative", "Dice", dice.split()[-1])]
    is_better = dice.startswith("better")
    die = max(faces) if is_better else min(faces)
    among = f", the {'higher' if is_better else 'lower'} of {' and '.join(map(str, faces))}" if len(faces) > 1 else ""
    return die, f"{die}{among}"


def roll_initiative(run: Run, actor: Actor, share: Number) -> None:
    allowance = actor[combat.action_allowance]
    if choose_deed(run, actor) == SPELLS:
        allowance = max(allowance, actor[combat.mental_allowance])
    die, reading = action_die(run, actor)
    points = max(rounded((allowance + die) * share), 0)
    modifier = weapon_modifier(actor.sheet) - actor[penalties.physical_penalty]
    order = int(run.figure("order", "Initiative", points + modifier))
    paid = min(actor[combat.points_owed], points)
    actor.set(
        {
            combat.initiative: order,
            combat.round_points_at_start: points,
            combat.round_points: points - paid,
            combat.points_owed: actor[combat.points_owed] - paid,
            combat.points_moved: 0,
        }
    )
    template = "Allowance {allowance} + die {reading}" + (", cut by surprise" if share != 1 else "")
    template += "; initiative adds {modifier:signed} for weapon and penalties."
    run.work("allowance", template, allowance=allowance, die=die, reading=reading, modifier=modifier)
    template = "{name} goes at {order}, with {points} action points" + (", less {paid} owed." if paid else ".")
    run.say("initiative", template, name=actor.name, order=order, points=points, paid=paid)


def new_round(run: Run) -> None:
    is_first = not any(fighters.is_fighting(actor.sheet) for actor in run.actors)
    end_round(run)
    if bleeding := [actor for actor in run.actors if states.has(actor.sheet, conditions.BLEEDING)]:
        run.step("Bleeding")
        for actor in bleeding:
            harm.bleed(run, actor, 1)
    tn = 0
    if is_first:
        run.step("The fight begins")
        tn = run.choose("surprise", "Surprise", SURPRISES, is_minor=True)
    # Each is taken to fare as the one before, since the sides stand together.
    is_surprised = bool(tn)
    for actor in run.actors:
        if states.bar_to(actor.sheet, "action"):
            actor.set({**NO_ROUND, combat.initiative: 0})
            continue
        run.step(actor.name)
        if tn and len(run.actors) > 1:
            is_surprised = run.flag("surprised", "Taken by surprise", is_surprised)
        roll_initiative(run, actor, share_when_surprised(run, actor, tn) if is_surprised else 1)


def end_fight(run: Run) -> None:
    end_round(run)
    for actor in run.actors:
        actor.set({**NO_ROUND, combat.initiative: ""})
        states.end(actor, fighters.AIMING)
        states.end(actor, fighters.ON_GUARD)
    run.say("fight_over", "The fight is over.")


NEW_ROUND = Procedure("New round", new_round, "Begin the round")
END_FIGHT = Procedure("End the fight", end_fight, "End the fight")
