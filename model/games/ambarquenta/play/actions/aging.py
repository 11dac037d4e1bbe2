"""The yearly roll of the aged (p. 69)."""

from collections import Counter

from model.engine.rules_data import band
from model.engine.sheet import Sheet
from model.games.actions import Action
from model.games.ambarquenta.character.attributes import PRIMARY, vigour
from model.games.ambarquenta.rulebook import data
from model.games.outcomes import Event, Outcome, Worded, waiting
from model.games.questions import Answers, dice_question


def degeneration_dice(sheet: Sheet, answers: Answers) -> str:
    """The two results that Table 3.3 lacks take the row below."""
    count = answers["dice"] and band(data("aging"), "result", sum(answers["dice"]) + sheet[vigour])["dice"]
    return f"{count}d10" if count else ""


def grow_old(sheet: Sheet, answers: Answers) -> Outcome:
    if not answers["dice"] or (degeneration_dice(sheet, answers) and not answers["losses"]):
        return waiting("2d10 and Vigour {vigour} say how many dice of degeneration follow.", vigour=sheet[vigour])
    # Table 3.4 has the attributes in the order of the sheet, and a 10 spares them all.
    lost = Counter(list(PRIMARY)[face - 1] for face in sorted(answers["losses"]) if face <= len(PRIMARY))
    changes = {PRIMARY[name].misc: sheet[PRIMARY[name].misc] - points for name, points in lost.items()}
    losses = ", ".join(f"{name} −{points}" for name, points in lost.items())
    aged = Event("aging", "Aging: {losses}.", losses=Worded(lost, losses or "nothing is lost"))
    return Outcome([aged], sheet.document.with_values(changes))


AGE = Action(
    "Aging",
    grow_old,
    [dice_question("dice", "Aging roll", "2d10"), dice_question("losses", "Losses", degeneration_dice)],
)
