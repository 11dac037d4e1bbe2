"""The dice of character creation, rolled on request. Each roll is kept in its field, where it can also be typed."""

from collections.abc import Sequence
from random import Random

from model.actions import Action, Answers, Outcome, Question, pick, throw
from model.ambarquenta import attributes, holdings, occupations, origin, size, standing, tracks
from model.ambarquenta.attributes import PRIMARY
from model.ambarquenta.generator import generate
from model.ambarquenta.money import MONEY, after_paying, purse
from model.document import Document
from model.fields import Field
from model.kinds import FLAG, whole
from model.sheet import Sheet

ANY = "None"


def sums(dice: Sequence[int], each: int) -> list[int]:
    return [sum(dice[start : start + each]) for start in range(0, len(dice), each)]


def kept(sheet: Sheet, rolls: dict[Field, int]) -> Outcome:
    return Outcome(
        ", ".join(f"{field.label} {roll}" for field, roll in rolls.items()) + ".", sheet.document.with_values(rolls)
    )


def roll_grace(sheet: Sheet, answers: Answers) -> Outcome:
    return (
        kept(sheet, {origin.grace: sum(answers["dice"])}) if answers["dice"] else Outcome("Grace is the sum of 2d10.")
    )


def roll_attributes(sheet: Sheet, answers: Answers) -> Outcome:
    npc = sheet[attributes.method] == "NPC"
    if not answers["dice"]:
        return Outcome(
            "3d6 for each attribute." if npc else "The best nine of twelve 2d10 are kept; move them about as you like."
        )
    scores = sums(answers["dice"], 3 if npc else 2)
    while len(scores) > len(PRIMARY):
        scores.remove(min(scores))
    rolls = {
        field: score
        for each, score in zip(PRIMARY.values(), scores, strict=True)
        for field in (each.basic, each.rolled)
    }
    return Outcome(
        f"Attributes rolled: {', '.join(map(str, scores))}.",
        sheet.document.with_values({**rolls, attributes.method: "rolled"}),
    )


def roll_limits(sheet: Sheet, answers: Answers) -> Outcome:
    if not answers["dice"]:
        return Outcome("2d10 for each attribute, in the order of the sheet.")
    return kept(sheet, dict(zip((each.limit_roll for each in PRIMARY.values()), sums(answers["dice"], 2), strict=True)))


def weight_dice(sheet: Sheet, answers: Answers) -> str:
    """A Broadbeam who is not Corpulent is heavy by the dice instead (p. 43)."""
    return "2d10" if "Corpulent" in sheet.once(holdings.levels_held) else str(origin.people_row(sheet)["weight_dice"])


def roll_size(sheet: Sheet, answers: Answers) -> Outcome:
    if not answers["height"] or not answers["weight"]:
        return Outcome("One roll for height and one for weight. Settle basic Vigour and Strength first.")
    return kept(sheet, {size.height_roll: sum(answers["height"]), size.weight_roll: sum(answers["weight"])})


def roll_ambar(sheet: Sheet, answers: Answers) -> Outcome:
    return (
        kept(sheet, {tracks.ambar_roll: sum(answers["dice"])})
        if answers["dice"]
        else Outcome("The sum is the basic Ambar.")
    )


def roll_wealth(sheet: Sheet, answers: Answers) -> Outcome:
    if not answers["dice"] and sheet[standing.wealth_dice]:
        return Outcome("The purse is filled anew with the starting wealth.")
    after = sheet.after(sheet.document.with_values({standing.wealth_roll: sum(answers["dice"])}))
    wealth = int(max(after[standing.starting_wealth], 0))
    return Outcome(
        f"Starting wealth: {MONEY.show(wealth)}.",
        after.document.with_values(after_paying(dict.fromkeys(purse, 0), -wealth)),
    )


def generated(sheet: Sheet, answers: Answers) -> Outcome:
    occupation = "" if answers["occupation"] == ANY else answers["occupation"]
    document: Document = generate(
        sheet.document, answers["people"], occupation, answers["npc"], Random(answers["seed"])
    )
    made = sheet.after(document)
    totals = ", ".join(f"{name} {made[attribute.total]}" for name, attribute in PRIMARY.items())
    return Outcome(f"Generated {made.name}, {made[origin.people]}, from seed {answers['seed']}: {totals}.", document)


ROLL_GRACE = Action("Roll Grace", roll_grace, [throw("dice", "Dice", "2d10")])
ROLL_ATTRIBUTES = Action(
    "Roll attributes",
    roll_attributes,
    [throw("dice", "Dice", lambda s, a: "27d6" if s[attributes.method] == "NPC" else "24d10")],
)
ROLL_LIMITS = Action("Roll genetic limits", roll_limits, [throw("dice", "Dice", "18d10")])
ROLL_SIZE = Action(
    "Roll height and weight", roll_size, [throw("height", "Height", "2d10"), throw("weight", "Weight", weight_dice)]
)
ROLL_AMBAR = Action(
    "Roll Ambar", roll_ambar, [throw("dice", "Dice", lambda sheet, answers: origin.people_row(sheet)["ambar_dice"])]
)
ROLL_WEALTH = Action(
    "Roll starting wealth", roll_wealth, [throw("dice", "Dice", lambda sheet, answers: sheet[standing.wealth_dice])]
)
GENERATE = Action(
    "Generate", generated,
    [
        pick("people", "People", lambda sheet, answers: list(dict.fromkeys([sheet[origin.kin], *origin.book.names]))),
        Question("npc", "An ordinary NPC, of 99 points", FLAG),
        pick("occupation", "Occupation", (ANY, *occupations.PACKAGES)),
        Question("seed", "Seed (each gives another)", whole(0, 999_999), 1),
    ],
    makes_character=True,
)  # fmt: skip
