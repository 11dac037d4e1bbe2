"""Weariness and rest, Ambar, and Corruption (pp. 196-200, 237-238)."""

from fractions import Fraction

from model.actions import Action, Answers, Misanswer, Outcome, Question, pick, throw
from model.ambarquenta import magic, options, tracks
from model.ambarquenta.actions.rolls import level_name, success_level
from model.ambarquenta.base import CONSTANTS, data
from model.ambarquenta.derived import DERIVED
from model.ambarquenta.situational import standing_amount
from model.data import Row
from model.document import Document
from model.kinds import FLAG, MODIFIER, Numeric, whole
from model.numbers import Number, rounded, signed
from model.sheet import Sheet

EXERTION: dict[str, Row] = {f"{row['name']} ({row['unit']})": row for row in data("exertion")}
AMBAR_TEST, AMBAR_SPEND, AMBAR_BURN, AMBAR_REGAIN = (
    "Test and spend",
    "Spend",
    "Spend for good, without a test",
    "Regain",
)


def weariness_now(after: Sheet) -> str:
    text = f"Now {after[tracks.weariness_level]}, Weariness Penalty {after.text(tracks.weariness_penalty)}."
    if after[tracks.weariness_points] > after[tracks.LEVELS] * after[tracks.weariness_per_level]:
        # Past the last level, the heart may fail (p. 238).
        stamina = signed(after[DERIVED["Stamina"].test] - after[tracks.universal_penalty])
        text += f" Test Stamina {stamina} against TN {CONSTANTS['TN to survive exhaustion']}; LoF −3 is death."
    return text


def exert(sheet: Sheet, answers: Answers) -> Outcome:
    points = int(EXERTION[answers["activity"]]["points"] * answers["length"] * sheet[tracks.exertion_factor])
    after = sheet.after(sheet.document.with_values({tracks.weariness_points: sheet[tracks.weariness_points] + points}))
    row = EXERTION[answers["activity"]]
    return Outcome(
        f"{row['name']}, {answers['length']} {row['unit']}: {points} weariness. {weariness_now(after)}", after.document
    )


def rest(sheet: Sheet, answers: Answers) -> Outcome:
    """Each level takes longer to shake off than the one before (Table 9.25)."""
    minutes, step = answers["minutes"], sheet[tracks.weariness_step]
    points = sheet[tracks.weariness_points]
    if step == 1:
        # Within the first level, a point goes with each minute (p. 238).
        points = max(points - minutes // max(sheet[tracks.rest_factor], Fraction(1, 100)), 0)
    for level in data("levels")[1:]:
        minutes -= level["rest_minutes"] * sheet[tracks.rest_factor]
        if minutes < 0:
            break
        step -= 1
        points = min(points, step * sheet[tracks.weariness_per_level]) if step > 1 else 0
    after = sheet.after(sheet.document.with_values({tracks.weariness_points: int(points)}))
    return Outcome(f"Rested {answers['minutes']} minutes. {weariness_now(after)}", after.document)


def ambar(sheet: Sheet, answers: Answers) -> Outcome:
    how, points, current = answers["how"], answers["points"], sheet[tracks.current_ambar]
    spent = sheet[tracks.ambar_spent]
    if how == AMBAR_REGAIN:
        changes = {
            tracks.ambar_spent: spent - points
            if sheet[options.dramatic_heroism] and spent <= 0
            else max(spent - points, 0)
        }
    elif points > current:
        raise Misanswer("points", f"only {current} Ambar is left")
    elif how == AMBAR_TEST and not answers["dice"]:
        return Outcome(f"The test succeeds on {current} or less.")
    elif how == AMBAR_TEST and sum(answers["dice"]) + standing_amount(sheet, "Ambar roll") > current:
        return Outcome(
            f"The Ambar test fails with {sum(answers['dice'])} against {current}; nothing is spent.", sheet.document
        )
    else:
        field = tracks.ambar_burnt if how == AMBAR_BURN else tracks.ambar_spent
        changes = {field: sheet[field] + points}
    after = sheet.after(sheet.document.with_values(changes))
    change = signed(after[tracks.current_ambar] - current)
    return Outcome(f"Ambar {change}: now {after[tracks.current_ambar]} of {after[tracks.basic_ambar]}.", after.document)


def with_corruption(sheet: Sheet, change: int) -> Document:
    """Corruption never falls below the Taint (p. 200), or below what learning Necromancy cost (p. 291)."""
    points = max(sheet[tracks.corruption_points] + change, sheet[tracks.taint], sheet[magic.lasting_corruption])
    return sheet.document.with_values(
        {tracks.corruption_points: points, tracks.corruption_peak: max(sheet[tracks.highest_ever], points)}
    )


def resistance(sheet: Sheet, answers: Answers) -> Number:
    bonus: Number = sheet[DERIVED["Fortitude"].test] - sheet[tracks.corruption_penalty] + answers["modifier"]
    return bonus


def relief_dice(sheet: Sheet, answers: Answers) -> str:
    """Temptation that is firmly resisted takes Corruption away (p. 199)."""
    level = success_level(sum(answers["dice"]) + resistance(sheet, answers) - answers["tn"]) if answers["dice"] else 0
    return f"{min(level - 1, 2)}d10" if level > 1 else ""


def corrupt(sheet: Sheet, answers: Answers) -> Outcome:
    change, text = answers["change"], ""
    if answers["tested"]:
        fortitude = resistance(sheet, answers)
        text = f"Corruption test, Fortitude {signed(fortitude)} against TN {answers['tn']}"
        if not answers["dice"]:
            return Outcome(f"{text}.")
        margin = sum(answers["dice"]) + fortitude - answers["tn"]
        level = success_level(margin)
        text += f": {level_name(level)}{', and the character gives in' if level < -1 else ''}. "
        if relief_dice(sheet, answers) and not answers["relief"]:
            return Outcome(f"{text}Roll {relief_dice(sheet, answers)} for the Corruption that is lost.")
        change += rounded(CONSTANTS["Corruption for each point short of the TN"] * max(-margin, 0))
        change -= sum(answers["relief"])
    after = sheet.after(with_corruption(sheet, change))
    gained = signed(after[tracks.corruption_points] - sheet[tracks.corruption_points])
    state = f"{after[tracks.corruption_points]} points, {after[tracks.corruption_level]}, Taint {after[tracks.taint]}"
    return Outcome(f"{text}Corruption {gained}: now {state}.", after.document)


EXERT = Action(
    "Exert",
    exert,
    [pick("activity", "Activity", tuple(EXERTION)), Question("length", "For how many", whole(1, 9999), 1)],
)
REST = Action("Rest", rest, [Question("minutes", "Minutes (days of rest are under Heal)", whole(1, 99_999), 10)])
AMBAR = Action(
    "Ambar", ambar,
    [
        pick("how", "What happens", (AMBAR_TEST, AMBAR_SPEND, AMBAR_BURN, AMBAR_REGAIN)),
        Question("points", "Points", whole(1, 30), 1),
        throw("dice", "Ambar test", lambda sheet, answers: "2d10" if answers["how"] == AMBAR_TEST else ""),
    ],
)  # fmt: skip
CORRUPTION = Action(
    "Corruption", corrupt,
    [
        Question("change", "Points gained, or lost (−)", Numeric(least=-999, most=999)),
        Question("tested", "Make a Corruption test", FLAG),
        Question("tn", "Its target number", whole(0, 200), 20),
        Question("modifier", "Other modifier", MODIFIER),
        throw("dice", "Dice", lambda sheet, answers: "2d10" if answers["tested"] else ""),
        throw("relief", "Corruption lost", relief_dice),
    ],
)  # fmt: skip
