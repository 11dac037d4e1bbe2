"""What a move costs in action points (pp. 195-196)."""

from model.actions import Action, Answers, Outcome, Question, pick
from model.ambarquenta import combat, movement
from model.ambarquenta.base import CONSTANTS
from model.kinds import whole
from model.numbers import rounded
from model.sheet import Sheet


def move(sheet: Sheet, answers: Answers) -> Outcome:
    """Any move costs at least 1 (p. 196)."""
    _, per_foot, *_, barred = movement.paces[answers["pace"]]
    cost = max(rounded(answers["feet"] * sheet[per_foot]), 1)
    left = max(sheet[combat.round_points] - cost, 0)
    warning = " This pace is barred by the load." if sheet[barred] == "always" else ""
    if cost > (most := CONSTANTS["Action points for moving one BMR"]):
        warning += f" A round allows {most} AP of movement at most."
    text = f"{answers['pace']}, {answers['feet']} feet: {cost} AP; {left} left this round.{warning}"
    return Outcome(text, sheet.document.with_values({combat.round_points: left}))


MOVE = Action("Move", move, [Question("feet", "Feet", whole(1, 9999), 3), pick("pace", "Pace", tuple(movement.paces))])
