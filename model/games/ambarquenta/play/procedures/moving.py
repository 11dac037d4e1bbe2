"""Moving, and the other actions that have a price in action points (pp. 195-196, 212-213, 259)."""

from fractions import Fraction

from model.engine.numbers import rounded
from model.engine.refusal import Refusal
from model.engine.rules_data import Row, check_name, check_references
from model.engine.sheet import Sheet
from model.games.ambarquenta import named
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.equipment import gear, movement
from model.games.ambarquenta.play import combat, conditions
from model.games.ambarquenta.play.procedures import fighters, manoeuvres, states
from model.games.ambarquenta.play.procedures.aftermath import STUNNED
from model.games.ambarquenta.play.procedures.rolling import Test, roll_test
from model.games.ambarquenta.rulebook import data
from model.games.procedures import Procedure, Run
from model.games.questions import Option

CRAWL, JOG, RUN, SPRINT = (check_name(pace, movement.paces, "pace") for pace in ("Crawl", "Jog", "Run", "Sprint"))
EFFORTS = {
    pace: check_name(activity, combat.ROUND_ACTIVITIES, "activity")
    for pace, activity in ((RUN, "Running"), (SPRINT, "Sprinting"))
}
ACTIONS = {row["name"]: row for row in data("action_costs")}
ESCAPE = named.skill("Escape")
USUAL_RESULT = 20
for column in ("ends", "begins"):
    check_references(data("action_costs"), column, conditions.book.names)


def points_for_other_actions(sheet: Sheet, pace: str) -> int | None:
    """The most that a round leaves to one who moves at this pace; None for no limit (p. 212)."""
    running = rounded(Fraction(sheet[combat.action_allowance] - CONSTANTS.action_points_for_moving_one_bmr, 2))
    return {RUN: max(running, 0), SPRINT: 0}.get(pace)


def move(run: Run) -> None:
    actor = run.actor
    run.step("Move")
    states.require_able(run, actor, "action")
    feet = max(run.number("feet", "Feet", 3), 1)
    pace = run.choose("pace", "Pace", list(movement.paces), CRAWL if states.has(actor.sheet, fighters.PRONE) else JOG)
    if pace in movement.barred_in_combat and actor.sheet.evaluate(movement.barred_in_combat[pace]):
        run.forbid("barred", "The load is too heavy for this pace")
    slowness = 2 if states.has(actor.sheet, STUNNED) else 1
    # Any move costs at least 1 (p. 196).
    cost = max(rounded(feet * slowness * actor[movement.paces[pace].ap_per_foot]), 1)
    template = "{name} moves {feet} feet, for {cost} action " + ("point." if cost == 1 else "points.")
    run.say("move", template, name=actor.name, feet=feet, cost=cost)
    most = CONSTANTS.action_points_for_moving_one_bmr
    too_far = f"A round allows {most} action points of movement at most"
    if not fighters.is_fighting(actor.sheet):
        if cost > most:
            run.say("too_far", too_far + ".")
        return
    if cost + actor[combat.points_moved] > most:
        run.forbid("too_far", too_far)
    spent_otherwise = actor[combat.round_points_at_start] - actor[combat.round_points] - actor[combat.points_moved]
    limit = points_for_other_actions(actor.sheet, pace)
    if limit is not None and spent_otherwise > limit:
        run.forbid("too_busy", f"This pace leaves {limit or 'no'} action points for anything else in its round")
    fighters.spend(run, actor, cost)
    actor.add(combat.points_moved, cost)
    states.end(actor, fighters.ON_GUARD)
    if limit is not None:
        actor.set({combat.round_points: min(actor[combat.round_points], max(limit - spent_otherwise, 0))})
        run.say("left", "That leaves {left} for this round.", left=actor[combat.round_points])
        fighters.note_effort(actor, EFFORTS[pace])


def price_of(sheet: Sheet, action: Row) -> int:
    return rounded(action["points"] + action["gep_share"] * sheet[gear.gep_combat])


def other_action(run: Run) -> None:
    actor = run.actor
    run.step("Action")
    states.require_able(run, actor, "action")
    options = [Option(name, f"{name}, {price_of(actor.sheet, row)} AP") for name, row in ACTIONS.items()]
    needed = next((name for name, row in ACTIONS.items() if states.has(actor.sheet, row["ends"])), None)
    action = ACTIONS[run.choose("action", "Action", options, needed)]
    points = int(run.figure("points", "Action points", price_of(actor.sheet, action)))
    run.say("action", "{name}: {action}.", name=actor.name, action=action["name"].lower(), points=points)
    fighters.spend(run, actor, points, action["may_run_over"] == "yes")
    fighters.drop_conditions(actor, fighters.held(actor.sheet, action["ends"])[:1])
    states.end(actor, fighters.ON_GUARD)
    if action["begins"]:
        fighters.suffer(actor, action["begins"])


def break_free(run: Run) -> None:
    actor = run.actor
    holds = [*fighters.held(actor.sheet, manoeuvres.GRAPPLED), *fighters.held(actor.sheet, manoeuvres.ENTANGLED)]
    if not holds:
        raise Refusal(f"{actor.name} is neither grappled nor entangled")
    run.step("Break free")
    states.require_able(run, actor, "action")
    fighters.spend(run, actor, CONSTANTS.points_to_break_free)
    fighters.note_effort(actor, fighters.MELEE)
    escaping = fighters.skill_terms(actor.sheet, ESCAPE, "Grapples")
    terms = max(fighters.attribute_terms(actor.sheet, "Strength"), escaping, key=fighters.total_of)
    if holder := next((other for other in run.company if other.name == holds[0].cause), None):
        is_free = manoeuvres.wins(run, actor, terms, holder, fighters.attribute_terms(holder.sheet, "Strength"))
    else:
        opposing = run.number("opposing", "The holder’s Strength result", USUAL_RESULT)
        is_free = roll_test(run, actor, Test("contest", terms, opposing + 1)).is_success
    run.say("free", "{name} breaks free." if is_free else "{name} is still held.", name=actor.name, is_free=is_free)
    if is_free:
        fighters.drop_conditions(actor, holds[:1])


MOVE = Procedure("Move", move)
OTHER_ACTION = Procedure("Stand up, draw or pick up", other_action)
BREAK_FREE = Procedure("Break free", break_free)
