"""What a move costs in action points (pp. 195-196)."""

from model.engine.numbers import rounded
from model.engine.sheet import Sheet
from model.engine.value_types import whole
from model.games.actions import Action
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.equipment import movement
from model.games.ambarquenta.play import combat
from model.games.outcomes import Event, Outcome
from model.games.questions import Answers, Question, choice_question


def move(sheet: Sheet, answers: Answers) -> Outcome:
    """Any move costs at least 1 (p. 196)."""
    pace = answers["pace"]
    cost = max(rounded(answers["feet"] * sheet[movement.paces[pace].ap_per_foot]), 1)
    left = max(sheet[combat.round_points] - cost, 0)
    template = "{pace}, {feet} feet: {cost} AP; {left} left this round."
    events = [Event("move", template, pace=pace, feet=answers["feet"], cost=cost, left=left)]
    if pace in movement.barred_in_combat and sheet.evaluate(movement.barred_in_combat[pace]):
        events.append(Event("barred", "This pace is barred by the load."))
    most = CONSTANTS.action_points_for_moving_one_bmr
    if cost > most:
        events.append(Event("too_far", "A round allows {most} AP of movement at most.", most=most))
    return Outcome(events, sheet.document.with_values({combat.round_points: left}))


MOVE = Action(
    "Move", move, [Question("feet", "Feet", whole(1, 9999), 3), choice_question("pace", "Pace", tuple(movement.paces))]
)
