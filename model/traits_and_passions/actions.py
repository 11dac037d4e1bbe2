"""Creation dice, rolls with mastery, blows and passions."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from model.actions import Action, Answers, Outcome, Question, pick, throw
from model.data import load
from model.fields import Cell
from model.kinds import FLAG, MODIFIER, TALLY, whole
from model.sheet import Sheet
from model.traits_and_passions import character
from model.traits_and_passions.character import DIE, TRAIT, passions, skills

DEGREES = ("Fumble", "Failure", "Success", "Critical")
SUCCESS = DEGREES.index("Success")
NO_LOCATION = "Anywhere"


def mastery(score: int) -> int:
    return max((score - 1) // DIE, 0)


def degree(score: int, die: int, against: int = 0) -> int:
    """Each level of mastery above the opponent's lifts the result one step."""
    plain = 0 if die == DIE else 3 if die == 1 else 2 if die <= score - DIE * mastery(score) else 1
    return min(plain + max(mastery(score) - mastery(against), 0), 3)


def scores(sheet: Sheet) -> dict[str, int]:
    singles = {name: sheet[field] for name, field in (character.traits | character.scores).items()}
    return (
        dict(sheet.pairs(skills["name"], skills["total"]))
        | dict(sheet.pairs(passions["name"], passions["score"]))
        | singles
    )


def contest(score: int, die: int, other_score: int, other_die: int) -> str:
    own, other = degree(score, die, other_score), degree(other_score, other_die, score)
    if max(own, other) < SUCCESS:
        return f"{DEGREES[own]} against {DEGREES[other]}: no winner"
    if (own, die) == (other, other_die):
        return f"{DEGREES[own]} on both sides: a draw"
    won = (own, -die) > (other, -other_die)
    loser = "Marginal" if min(own, other) >= SUCCESS else DEGREES[min(own, other)]
    return f"{DEGREES[own]} beats {loser}" if won else f"{loser} loses to {DEGREES[other]}"


def roll(sheet: Sheet, answers: Answers) -> Outcome:
    score, against = scores(sheet)[answers["subject"]] + answers["modifier"], answers["against"]
    ways = Counter(degree(score, die, against) for die in range(1, DIE + 1))
    odds = [(name, Fraction(ways[number], DIE)) for number, name in enumerate(DEGREES)]
    if not answers["dice"]:
        return Outcome(f"{answers['subject']} {score}.", chances=odds)
    die = answers["dice"][0]
    result = contest(score, die, against, answers["dice"][1]) if against else DEGREES[degree(score, die)]
    return Outcome(f"{answers['subject']} {score}, rolled {die}: {result}.", sheet.document, odds)


def blow(sheet: Sheet, answers: Answers) -> Outcome:
    row, kind = sheet.find(character.armour["name"], answers["location"]), answers["type"]
    armour = sheet[character.natural_armour] if row is None else sheet.get(character.armour["total"], row)
    damage = answers["damage"] * (2 if kind == "thrusting" and answers["critical"] else 1)
    wound = max(damage - (armour // 2 if kind == "crushing" else armour), answers["dice"] if kind == "slashing" else 0)
    location = "" if row is None else answers["location"]
    document = (
        sheet.document.with_added(character.wounds, {"location": location, "amount": wound})
        if wound
        else sheet.document
    )
    after = sheet.after(document)
    effects = {
        "Knocked Down": damage > sheet[character.scores["SIZ"]], "Major Wound": wound > sheet[character.scores["CON"]],
        "Unconscious": after[character.unconscious], "Dying": after[character.dying],
    }  # fmt: skip
    named = "".join(f", {name}" for name, holds in effects.items() if holds)
    return Outcome(f"A blow of {damage}: wound {wound}{named}. {after[character.current]} hit points left.", document)


def heal(sheet: Sheet, answers: Answers) -> Outcome:
    cell = Cell(character.wounds["healed"], int(answers["wound"].partition(".")[0]) - 1)
    points = min(answers["points"] or sheet[character.healing_rate], sheet.get(character.wounds["open"], cell.row))
    return Outcome(
        f"Healed {points} of wound {answers['wound']}.", sheet.document.with_cell(cell, sheet.get(*cell) + points)
    )


def held_passions(sheet: Sheet, answers: Answers) -> list[str]:
    return list(filter(None, sheet.column(passions["name"])))


def open_wounds(sheet: Sheet, answers: Answers) -> Sequence[str]:
    rows = enumerate(sheet.pairs(character.wounds["location"], character.wounds["open"]), 1)
    return [f"{number}. {location} ({left})" for number, (location, left) in rows if left]


def passion(sheet: Sheet, answers: Answers) -> Outcome:
    cell = Cell(passions["score"], sheet.find(passions["name"], answers["passion"]) or 0)
    score, resisted = sheet.get(*cell), answers["way"] == "Resisted"
    if not answers["dice"]:
        return Outcome(f"{answers['passion']} {score}.")
    text = f"{answers['passion']} {score}, rolled {answers['dice'][0]}"
    if degree(score, answers["dice"][0]) >= SUCCESS:
        return Outcome(f"{text}: the skill is at {'−1' if resisted else '+1'}.", sheet.document)
    if resisted:
        return Outcome(f"{text}: it fades to {max(score - 1, 0)}.", sheet.document.with_cell(cell, max(score - 1, 0)))
    return Outcome(f"{text}: no effect.", sheet.document)


def create(sheet: Sheet, answers: Answers) -> Outcome:
    if not all(answers[key] for key in ("scores", "size", "traits", "passions", "features")):
        return Outcome(
            "Roll or type all the dice. Afterwards, add the culture's modifiers and up to 6 free points to the traits."
        )

    def sums(key: str, each: int) -> list[int]:
        return [sum(answers[key][start : start + each]) for start in range(0, len(answers[key]), each)]

    changes = dict(
        zip((character.rolled[name] for name in ("STR", "CON", "DEX", "APP")), sums("scores", 3), strict=True)
    )
    changes[character.rolled["SIZ"]] = sum(answers["size"]) + 6
    changes |= {
        character.traits[name]: min(score, TRAIT.most)
        for name, score in zip(character.PAIRS, sums("traits", 3), strict=True)
    }
    common = [row["name"] for row in character.PASSIONS if row["culture"] == "any"]
    held = {name: score + 6 for name, score in zip(common, sums("passions", 2), strict=True)}
    for row in character.PASSIONS:
        if row["culture"] == sheet[character.culture] and row["merges_with"] != "optional":
            # A cultural passion that repeats a rolled one keeps the higher score.
            held[row["name"]] = max(int(row["start"]), held.pop(row["merges_with"], 0))
    own = [row for row in sheet.document.rows(passions) if row.get("name") not in (*held, *common)]
    document = sheet.document.with_values(changes).with_rows(passions, own)
    document = document.with_added(passions, *({"name": name, "score": score} for name, score in held.items()))
    kinds = [load(character.rules.folder, "feature_types")[die - 1]["name"] for die in answers["features"]]
    due = kinds[: sheet.after(document)[character.feature_count]]
    return Outcome(f"Rolled a character. Distinctive features to describe: {', '.join(due)}.", document)


CREATE = Action(
    "Roll a character", create,
    [
        throw("scores", "STR, CON, DEX, APP", "12d6"), throw("size", "SIZ", "2d6"),
        throw("traits", "The eleven left traits", "33d6"),
        throw("passions", "Love Family, Loyalty", "4d6"), throw("features", "Distinctive features", "3d6"),
    ],
)  # fmt: skip
ROLL = Action(
    "Roll", roll,
    [
        pick("subject", "Skill, passion or trait", lambda sheet, answers: list(filter(None, scores(sheet)))),
        Question("modifier", "Modifier", MODIFIER), Question("against", "The opponent's score, if any", TALLY),
        throw("dice", "Own die, then the opponent's", lambda sheet, answers: "2d20" if answers["against"] else "1d20"),
    ],
)  # fmt: skip
BLOW = Action(
    "Take a blow",
    blow,
    [
        Question("damage", "Damage before armour", whole(0, 999)),
        pick("type", "Weapon type", character.WEAPON_TYPES),
        pick(
            "location",
            "Location",
            lambda sheet, answers: [*filter(None, sheet.column(character.armour["name"])), NO_LOCATION],
        ),
        Question("dice", "Dice rolled, if slashing", whole(1, 99), 1),
        Question("critical", "A Critical, if thrusting", FLAG),
    ],
)
HEAL = Action(
    "Heal",
    heal,
    [
        pick("wound", "Wound", open_wounds, "the character has no open wound"),
        Question("points", "Points, if not the healing rate", TALLY),
    ],
)
PASSION = Action(
    "Passion", passion,
    [
        pick("passion", "Passion", held_passions, "the character has no passion yet"),
        pick("way", "The passion is", ("Followed", "Resisted")), throw("dice", "Die", "1d20"),
    ],
)  # fmt: skip
