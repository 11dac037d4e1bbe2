"""Spending and regaining Ambar (pp. 196-197)."""

from model.engine.fields import Field
from model.engine.sheet import Sheet
from model.engine.value_types import whole
from model.games.actions import Action
from model.games.ambarquenta import optional_rules
from model.games.ambarquenta.character.conditional_effects import standing_amount
from model.games.ambarquenta.character.targets import check_targets
from model.games.ambarquenta.play import ambar
from model.games.outcomes import Event, Outcome, waiting
from model.games.questions import AnswerError, Answers, Question, choice_question, dice_question, options_of

AMBAR_ROLL = check_targets("Ambar roll")
USES = {"test": "Test and spend", "spend": "Spend", "burn": "Spend for good, without a test", "regain": "Regain"}


def ambar_changed(sheet: Sheet, changes: dict[Field, int]) -> Outcome:
    after = sheet.after(sheet.document.with_values(changes))
    current = after[ambar.current_ambar]
    changed = Event(
        "ambar",
        "Ambar {change:signed}: now {current} of {basic}.",
        change=current - sheet[ambar.current_ambar],
        current=current,
        basic=after[ambar.basic_ambar],
    )
    return Outcome([changed], after.document, is_passing=ambar.ambar_burnt not in changes)


def regain(sheet: Sheet, points: int) -> Outcome:
    """Only a hero whose Ambar is full may gain more than the basic score (p. 293)."""
    spent = sheet[ambar.ambar_spent]
    may_pass_basic = sheet[optional_rules.dramatic_heroism] and spent <= 0
    return ambar_changed(sheet, {ambar.ambar_spent: spent - points if may_pass_basic else max(spent - points, 0)})


def use_ambar(sheet: Sheet, answers: Answers) -> Outcome:
    points = answers["points"]
    current = sheet[ambar.current_ambar]
    if answers["how"] == "regain":
        return regain(sheet, points)
    if points > current:
        raise AnswerError("points", f"only {current} Ambar is left")
    if answers["how"] == "test":
        if not answers["dice"]:
            return waiting("The test succeeds on {current} or less.", current=current)
        roll = sum(answers["dice"])
        if roll + standing_amount(sheet, AMBAR_ROLL) > current:
            template = "The Ambar test fails with {roll} against {current}; nothing is spent."
            return Outcome([Event("failure", template, roll=roll, current=current)], sheet.document, is_passing=True)
    field = ambar.ambar_burnt if answers["how"] == "burn" else ambar.ambar_spent
    return ambar_changed(sheet, {field: sheet[field] + points})


AMBAR = Action(
    "Ambar",
    use_ambar,
    [
        choice_question("how", "What happens", options_of(USES)),
        Question("points", "Points", whole(1, 30), 1),
        dice_question("dice", "Ambar test", lambda sheet, answers: "2d10" if answers["how"] == "test" else ""),
    ],
)
