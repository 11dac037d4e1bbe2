"""Gaining, resisting and losing Corruption (pp. 198-200)."""

from collections.abc import Sequence

from model.engine.document import Document
from model.engine.numbers import Number, rounded
from model.engine.sheet import Sheet
from model.engine.value_types import FLAG, MODIFIER, Numeric, whole
from model.games.actions import Action
from model.games.ambarquenta.character import magic
from model.games.ambarquenta.character.derived import DERIVED
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.play import corruption_track
from model.games.ambarquenta.play.success_levels import success_level, worded_level
from model.games.outcomes import FULL_STOP, Event, Outcome
from model.games.questions import Answers, Question, dice_question


def with_corruption(sheet: Sheet, change: int) -> Document:
    """Corruption never falls below the Taint (p. 200), or below what learning Necromancy cost (p. 291)."""
    points = max(
        sheet[corruption_track.corruption_points] + change,
        sheet[corruption_track.taint],
        sheet[magic.lasting_corruption],
    )
    return sheet.document.with_values(
        {
            corruption_track.corruption_points: points,
            corruption_track.corruption_peak: max(sheet[corruption_track.highest_ever], points),
        }
    )


def resistance(sheet: Sheet, answers: Answers) -> Number:
    bonus: Number = sheet[DERIVED["Fortitude"].test] - sheet[corruption_track.corruption_penalty] + answers["modifier"]
    return bonus


def relief_dice(sheet: Sheet, answers: Answers) -> str:
    """Temptation that is firmly resisted takes Corruption away (p. 199)."""
    level = success_level(sum(answers["dice"]) + resistance(sheet, answers) - answers["tn"]) if answers["dice"] else 0
    return f"{min(level - 1, 2)}d10" if level > 1 else ""


def corruption_changed(sheet: Sheet, change: int, earlier: Sequence[Event] = ()) -> Outcome:
    after = sheet.after(with_corruption(sheet, change))
    points = after[corruption_track.corruption_points]
    changed = Event(
        "corruption",
        "Corruption {change:signed}: now {points} points, {level}, Taint {taint}.",
        change=points - sheet[corruption_track.corruption_points],
        points=points,
        level=after[corruption_track.corruption_level],
        taint=after[corruption_track.taint],
    )
    return Outcome([*earlier, changed], after.document, is_passing=not changed["change"])


def corrupt(sheet: Sheet, answers: Answers) -> Outcome:
    if not answers["tested"]:
        return corruption_changed(sheet, answers["change"])
    fortitude = resistance(sheet, answers)
    test = Event("test", "Corruption test, Fortitude {bonus:signed} against TN {tn}", bonus=fortitude, tn=answers["tn"])
    if not answers["dice"]:
        return Outcome([test, FULL_STOP])
    margin = sum(answers["dice"]) + fortitude - answers["tn"]
    level = success_level(margin)
    template = ": {level}, and the character gives in." if level < -1 else ": {level}."
    events = [test, Event("roll", template, level=worded_level(level))]
    relief = relief_dice(sheet, answers)
    if relief and not answers["relief"]:
        return Outcome([*events, Event("waiting", "Roll {dice} for the Corruption that is lost.", dice=relief)])
    gained = rounded(CONSTANTS.corruption_for_each_point_short_of_the_tn * max(-margin, 0))
    return corruption_changed(sheet, answers["change"] + gained - sum(answers["relief"]), events)


CORRUPTION = Action(
    "Corruption",
    corrupt,
    [
        Question("change", "Points gained, or lost (−)", Numeric(least=-999, most=999)),
        Question("tested", "Make a Corruption test", FLAG),
        Question("tn", "Its target number", whole(0, 200), 20),
        Question("modifier", "Other modifier", MODIFIER),
        dice_question("dice", "Dice", lambda sheet, answers: "2d10" if answers["tested"] else ""),
        dice_question("relief", "Corruption lost", relief_dice),
    ],
)
