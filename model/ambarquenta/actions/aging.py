"""The yearly roll of the aged (p. 69)."""

from collections import Counter

from model.actions import Action, Answers, Outcome, throw
from model.ambarquenta.attributes import PRIMARY, vigour
from model.ambarquenta.base import data
from model.data import band
from model.sheet import Sheet


def degeneration_dice(sheet: Sheet, answers: Answers) -> str:
    """The two results that Table 3.3 lacks take the row below."""
    count = answers["dice"] and band(data("aging"), "result", sum(answers["dice"]) + sheet[vigour])["dice"]
    return f"{count}d10" if count else ""


def grow_old(sheet: Sheet, answers: Answers) -> Outcome:
    if not answers["dice"] or (degeneration_dice(sheet, answers) and not answers["losses"]):
        return Outcome(f"2d10 and Vigour {sheet[vigour]} say how many dice of degeneration follow.")
    # Table 3.4 has the attributes in the order of the sheet, and a 10 spares them all.
    lost = Counter(list(PRIMARY)[face - 1] for face in sorted(answers["losses"]) if face <= len(PRIMARY))
    changes = {PRIMARY[name].misc: sheet[PRIMARY[name].misc] - points for name, points in lost.items()}
    losses = ", ".join(f"{name} −{points}" for name, points in lost.items())
    return Outcome(f"Aging: {losses or 'nothing is lost'}.", sheet.document.with_values(changes))


AGE = Action("Aging", grow_old, [throw("dice", "Aging roll", "2d10"), throw("losses", "Losses", degeneration_dice)])
