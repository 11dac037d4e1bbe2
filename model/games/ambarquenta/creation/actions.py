"""The dice of character creation, rolled on request. Each roll is kept in its field, where it can also be typed."""

from model.engine.fields import Field
from model.engine.sheet import Sheet
from model.games.actions import Action
from model.games.ambarquenta import named
from model.games.ambarquenta.character import ability_levels, attributes, origin, size, standing
from model.games.ambarquenta.character.attributes import PRIMARY
from model.games.ambarquenta.equipment.money import worded_money
from model.games.ambarquenta.play import ambar
from model.games.dice import sums_of
from model.games.outcomes import Event, Outcome, Worded, waiting
from model.games.questions import Answers, dice_question


def kept(sheet: Sheet, rolls: dict[Field, int]) -> Outcome:
    worded = [Worded(roll, f"{field.label} {roll}") for field, roll in rolls.items()]
    return Outcome([Event("rolls", "{rolls}.", rolls=worded)], sheet.document.with_values(rolls))


def roll_grace(sheet: Sheet, answers: Answers) -> Outcome:
    if not answers["dice"]:
        return waiting("Grace is the sum of 2d10.")
    return kept(sheet, {origin.grace: sum(answers["dice"])})


def roll_attributes(sheet: Sheet, answers: Answers) -> Outcome:
    is_npc = sheet[attributes.method] == "NPC"
    if is_npc and not answers["dice"]:
        return waiting("3d6 for each attribute.")
    if not answers["dice"]:
        return waiting("The best nine of twelve 2d10 are kept; move them about as you like.")
    scores = sums_of(answers["dice"], 3 if is_npc else 2)
    while len(scores) > len(PRIMARY):
        scores.remove(min(scores))
    changes: dict[Field, int | str] = {attributes.method: "rolled"}
    for attribute, score in zip(PRIMARY.values(), scores, strict=True):
        changes |= {attribute.basic: score, attribute.rolled: score}
    return Outcome([Event("rolls", "Attributes rolled: {rolls}.", rolls=scores)], sheet.document.with_values(changes))


def roll_limits(sheet: Sheet, answers: Answers) -> Outcome:
    if not answers["dice"]:
        return waiting("2d10 for each attribute, in the order of the sheet.")
    fields = (attribute.limit_roll for attribute in PRIMARY.values())
    return kept(sheet, dict(zip(fields, sums_of(answers["dice"], 2), strict=True)))


def weight_dice(sheet: Sheet, answers: Answers) -> str:
    """A Broadbeam who is not Corpulent is heavy by the dice instead (p. 43)."""
    return "2d10" if ability_levels.has(sheet, named.CORPULENT) else str(origin.people_row(sheet)["weight_dice"])


def roll_size(sheet: Sheet, answers: Answers) -> Outcome:
    if not answers["height"] or not answers["weight"]:
        return waiting("One roll for height and one for weight. Settle basic Vigour and Strength first.")
    return kept(sheet, {size.height_roll: sum(answers["height"]), size.weight_roll: sum(answers["weight"])})


def roll_ambar(sheet: Sheet, answers: Answers) -> Outcome:
    if not answers["dice"]:
        return waiting("The sum is the basic Ambar.")
    return kept(sheet, {ambar.ambar_roll: sum(answers["dice"])})


def roll_wealth(sheet: Sheet, answers: Answers) -> Outcome:
    if not answers["dice"] and sheet[standing.wealth_dice]:
        return waiting("The starting wealth goes into the purse of a character who is being made.")
    after = sheet.after(sheet.document.with_values({standing.wealth_roll: sum(answers["dice"])}))
    wealth = worded_money(max(after[standing.starting_wealth], 0))
    return Outcome([Event("wealth", "Starting wealth: {wealth}.", wealth=wealth)], after.document)


def roll_ambar_and_wealth(sheet: Sheet, answers: Answers) -> Outcome:
    if not answers["ambar"] or (not answers["wealth"] and sheet[standing.wealth_dice]):
        return waiting("One roll for Ambar and one for the starting wealth.")
    return kept(sheet, {ambar.ambar_roll: sum(answers["ambar"]), standing.wealth_roll: sum(answers["wealth"])})


ROLL_GRACE = Action("Roll Grace", roll_grace, [dice_question("dice", "Dice", "2d10")])
ROLL_ATTRIBUTES = Action(
    "Roll attributes",
    roll_attributes,
    [dice_question("dice", "Dice", lambda s, a: "27d6" if s[attributes.method] == "NPC" else "24d10")],
)
ROLL_LIMITS = Action("Roll genetic limits", roll_limits, [dice_question("dice", "Dice", "18d10")])
ROLL_SIZE = Action(
    "Roll height and weight",
    roll_size,
    [dice_question("height", "Height", "2d10"), dice_question("weight", "Weight", weight_dice)],
)
ROLL_AMBAR = Action(
    "Roll Ambar",
    roll_ambar,
    [dice_question("dice", "Dice", lambda sheet, answers: origin.people_row(sheet)["ambar_dice"])],
)
ROLL_WEALTH = Action(
    "Roll starting wealth",
    roll_wealth,
    [dice_question("dice", "Dice", lambda sheet, answers: sheet[standing.wealth_dice])],
)
ROLL_AMBAR_AND_WEALTH = Action(
    "Roll Ambar and wealth",
    roll_ambar_and_wealth,
    [
        dice_question("ambar", "Ambar", lambda sheet, answers: origin.people_row(sheet)["ambar_dice"]),
        dice_question("wealth", "Wealth", lambda sheet, answers: sheet[standing.wealth_dice]),
    ],
)
