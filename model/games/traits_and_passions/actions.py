"""Creation dice, rolls with mastery, blows and passions."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from model.engine.document import Document
from model.engine.fields import Cell
from model.engine.row_names import OWN_NAME
from model.engine.rules_data import load
from model.engine.sheet import Sheet
from model.engine.value_types import FLAG, MODIFIER, TALLY, whole
from model.games.actions import Action
from model.games.dice import sums_of
from model.games.outcomes import Event, Outcome, Worded, waiting
from model.games.questions import Answers, Option, Options, Question, choice_question, dice_question, options_of
from model.games.traits_and_passions import character
from model.games.traits_and_passions.character import DIE, TRAIT, passions, skills

DEGREES = ("Fumble", "Failure", "Success", "Critical")
SUCCESS = DEGREES.index("Success")


def mastery(score: int) -> int:
    return max((score - 1) // DIE, 0)


def degree(score: int, die: int, against: int = 0) -> int:
    """Each level of mastery above the opponent's lifts the result one step."""
    plain = 0 if die == DIE else 3 if die == 1 else 2 if die <= score - DIE * mastery(score) else 1
    return min(plain + max(mastery(score) - mastery(against), 0), 3)


def scores(sheet: Sheet, answers: Answers) -> Options:
    """The value of each is its name and its score."""
    named = [*sheet.rows_of(skills["name"], skills["total"]), *sheet.rows_of(passions["name"], passions["score"])]
    named += [(name, sheet[field]) for name, field in (character.traits | character.scores).items()]
    return [Option((name, score), name) for name, score in named if name]


def contest(score: int, die: int, other_score: int, other_die: int) -> Event:
    own = degree(score, die, other_score)
    other = degree(other_score, other_die, score)
    degrees = {"own": Worded(own, DEGREES[own]), "other": Worded(other, DEGREES[other])}
    if max(own, other) < SUCCESS:
        return Event("no_winner", "{own} against {other}: no winner.", **degrees)
    if (own, die) == (other, other_die):
        return Event("draw", "{own} on both sides: a draw.", **degrees)
    loser = "Marginal" if min(own, other) >= SUCCESS else DEGREES[min(own, other)]
    if (own, -die) > (other, -other_die):
        return Event("won", "{own} beats {loser}.", loser=loser, **degrees)
    return Event("lost", "{loser} loses to {other}.", loser=loser, **degrees)


def roll(sheet: Sheet, answers: Answers) -> Outcome:
    name, score = answers["subject"]
    score += answers["modifier"]
    against = answers["against"]
    ways = Counter(degree(score, die, against) for die in range(1, DIE + 1))
    odds = [(title, Fraction(ways[number], DIE)) for number, title in enumerate(DEGREES)]
    if not answers["dice"]:
        return waiting("{name} {score}.", odds, name=name, score=score)
    die = answers["dice"][0]
    rolled = Event("roll", "{name} {score}, rolled {die}:", name=name, score=score, die=die)
    if against:
        return Outcome([rolled, contest(score, die, against, answers["dice"][1])], sheet.document, odds)
    result = degree(score, die)
    return Outcome([rolled, Event("result", "{degree}.", degree=Worded(result, DEGREES[result]))], sheet.document, odds)


def locations(sheet: Sheet, answers: Answers) -> Options:
    armoured = []
    for row, (location, own_name) in enumerate(sheet.rows_of(character.armour["name"], character.armour[OWN_NAME])):
        piece = sheet.row_name(character.armour, row)
        if location:
            armoured.append(Option(row, f"{location} ({piece})" if own_name else piece))
    return [*armoured, Option(None, "Anywhere")]


def blow(sheet: Sheet, answers: Answers) -> Outcome:
    row = answers["location"]
    weapon_type = answers["type"]
    armour = sheet[character.natural_armour] if row is None else sheet.get(character.armour["total"], row)
    damage = answers["damage"] * (2 if weapon_type == "thrusting" and answers["critical"] else 1)
    stopped = armour // 2 if weapon_type == "crushing" else armour
    wound = max(damage - stopped, answers["dice"] if weapon_type == "slashing" else 0)
    document = sheet.document
    if wound:
        location = "" if row is None else sheet.get(character.armour["name"], row)
        document = document.with_added(character.wounds, {"location": location, "amount": wound})
    after = sheet.after(document)
    tests = {
        "Knocked Down": damage > sheet[character.scores["SIZ"]],
        "Major Wound": wound > sheet[character.scores["CON"]],
        "Unconscious": after[character.unconscious],
        "Dying": after[character.dying],
    }
    effects = [name for name, holds in tests.items() if holds]
    template = "A blow of {damage}: wound {wound}" + (", {effects}." if effects else ".")
    left = Event("state", "{hit_points} hit points left.", hit_points=after[character.current])
    return Outcome([Event("blow", template, damage=damage, wound=wound, effects=effects), left], document)


def wound_title(sheet: Sheet, row: int) -> str:
    return f"{row + 1}. {sheet.get(character.wounds['location'], row)} ({sheet.get(character.wounds['open'], row)})"


def heal(sheet: Sheet, answers: Answers) -> Outcome:
    row = answers["wound"]
    cell = Cell(character.wounds["healed"], row)
    points = min(answers["points"] or sheet[character.healing_rate], sheet.get(character.wounds["open"], row))
    healed = Event(
        "healing", "Healed {points} of wound {wound}.", points=points, wound=Worded(row, wound_title(sheet, row))
    )
    return Outcome([healed], sheet.document.with_cell(cell, sheet.get(*cell) + points))


def held_passions(sheet: Sheet, answers: Answers) -> Options:
    return [Option(row, name) for row, name in enumerate(sheet.column(passions["name"])) if name]


def open_wounds(sheet: Sheet, answers: Answers) -> Options:
    rows = enumerate(sheet.column(character.wounds["open"]))
    return [Option(row, wound_title(sheet, row)) for row, left in rows if left]


def passion(sheet: Sheet, answers: Answers) -> Outcome:
    cell = Cell(passions["score"], answers["passion"])
    name = sheet.get(passions["name"], cell.row)
    score = sheet.get(*cell)
    is_resisted = answers["way"] == "resisted"
    if not answers["dice"]:
        return waiting("{name} {score}.", name=name, score=score)
    die = answers["dice"][0]
    rolled = Event("roll", "{name} {score}, rolled {die}", name=name, score=score, die=die)
    if degree(score, die) >= SUCCESS:
        moved = Event("moved", ": the skill is at {modifier:signed}.", modifier=-1 if is_resisted else 1)
        return Outcome([rolled, moved], sheet.document)
    if is_resisted:
        faded = max(score - 1, 0)
        return Outcome(
            [rolled, Event("faded", ": it fades to {score}.", score=faded)], sheet.document.with_cell(cell, faded)
        )
    return Outcome([rolled, Event("no_effect", ": no effect.")], sheet.document)


def with_passions(sheet: Sheet, document: Document, faces: Sequence[int]) -> Document:
    """The common passions as rolled, and those of the culture. Others that the player has entered stay."""
    common = [row["name"] for row in character.PASSIONS if row["culture"] == "any"]
    held = {name: score + 6 for name, score in zip(common, sums_of(faces, 2), strict=True)}
    for row in character.PASSIONS:
        if row["culture"] == sheet[character.culture] and row["merges_with"] != "optional":
            # A cultural passion that repeats a rolled one keeps the higher score.
            held[row["name"]] = max(int(row["start"]), held.pop(row["merges_with"], 0))
    own = [row for row in document.rows(passions) if row.get("name") not in (*held, *common)]
    rolled = ({"name": name, "score": score} for name, score in held.items())
    return document.with_rows(passions, own).with_added(passions, *rolled)


def create(sheet: Sheet, answers: Answers) -> Outcome:
    if not all(answers[key] for key in ("scores", "size", "traits", "passions", "features")):
        return waiting(
            "Roll or type all the dice. Afterwards, add the culture's modifiers and up to 6 free points to the traits."
        )
    statistics = (character.rolled[name] for name in ("STR", "CON", "DEX", "APP"))
    changes = dict(zip(statistics, sums_of(answers["scores"], 3), strict=True))
    changes[character.rolled["SIZ"]] = sum(answers["size"]) + 6
    for name, score in zip(character.PAIRS, sums_of(answers["traits"], 3), strict=True):
        changes[character.traits[name]] = min(score, TRAIT.most)
    document = with_passions(sheet, sheet.document.with_values(changes), answers["passions"])
    sorts = [load(character.rules.folder, "feature_types")[die - 1]["name"] for die in answers["features"]]
    features = sorts[: sheet.after(document)[character.feature_count]]
    created = Event("created", "Rolled a character. Distinctive features to describe: {features}.", features=features)
    return Outcome([created], document)


CREATE = Action(
    "Roll a character",
    create,
    [
        dice_question("scores", "STR, CON, DEX, APP", "12d6"),
        dice_question("size", "SIZ", "2d6"),
        dice_question("traits", "The eleven left traits", "33d6"),
        dice_question("passions", "Love Family, Loyalty", "4d6"),
        dice_question("features", "Distinctive features", "3d6"),
    ],
)
ROLL = Action(
    "Roll",
    roll,
    [
        choice_question("subject", "Skill, passion or trait", scores),
        Question("modifier", "Modifier", MODIFIER),
        Question("against", "The opponent's score, if any", TALLY),
        dice_question(
            "dice", "Own die, then the opponent's", lambda sheet, answers: "2d20" if answers["against"] else "1d20"
        ),
    ],
)
BLOW = Action(
    "Take a blow",
    blow,
    [
        Question("damage", "Damage before armour", whole(0, 999)),
        choice_question("type", "Weapon type", character.WEAPON_TYPES),
        choice_question("location", "Location", locations),
        Question("dice", "Dice rolled, if slashing", whole(1, 99), 1),
        Question("critical", "A Critical, if thrusting", FLAG),
    ],
)
HEAL = Action(
    "Heal",
    heal,
    [
        choice_question("wound", "Wound", open_wounds, "the character has no open wound"),
        Question("points", "Points, if not the healing rate", TALLY),
    ],
)
PASSION = Action(
    "Passion",
    passion,
    [
        choice_question("passion", "Passion", held_passions, "the character has no passion yet"),
        choice_question("way", "The passion is", options_of({"followed": "Followed", "resisted": "Resisted"})),
        dice_question("dice", "Die", "1d20"),
    ],
)
