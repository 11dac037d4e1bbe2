"""Rolls, blows, rest, Shadow and encounters."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from model.engine.document import Document
from model.engine.rules_data import band, load, split_list
from model.engine.sheet import Sheet
from model.engine.value_types import FLAG, MODIFIER, TALLY, whole
from model.games.actions import Action
from model.games.outcomes import FULL_STOP, DueTest, Event, Outcome, Worded, waiting
from model.games.questions import (
    AnswerError,
    Answers,
    Option,
    Options,
    Question,
    choice_question,
    dice_question,
    options_of,
)
from model.games.the_one_ring import hero

EYE, GANDALF = 11, 12
DEGREES = ("Failure", "Success", "Great success", "Extraordinary success")
HAZARDS = {row["name"]: row for row in load(hero.rules.folder, "hazards") if row["per"] == "round"}
HARMS = {"Blow": "Blow (Endurance)", "Fall": "Fall (feet)", **{name: f"{name} (rounds)" for name in HAZARDS}}
RESTS = {
    "night": "A night's sleep",
    "safe_night": "A night in a safe place",
    "after_combat": "Half an hour after combat",
}
MOST_SUCCESS_DICE = 12
SHADOWS = {row["name"]: row for row in load(hero.rules.folder, "shadow")}
TOLERANCE = {row["name"]: row["value"] for row in load(hero.rules.folder, "tolerance")}


class FeatDice(NamedTuple):
    number: int
    keeps_worse: bool = False


FEAT_DICE = {
    FeatDice(1): "One Feat die",
    FeatDice(2): "Better of two",
    FeatDice(2, keeps_worse=True): "Worse of two (a Flaw)",
}


def worth(face: int, weary: bool) -> int:
    return 0 if weary and face <= 3 else face


def feat_die(faces: Sequence[int], how: FeatDice) -> int:
    ranked = sorted(faces, key=lambda face: 0 if face == EYE else face)
    return ranked[0] if how.keeps_worse else ranked[-1]


def degree(feat: int, total: int, sixes: int, tn: int) -> int:
    """`total` leaves out the Feat die. The Eye counts 0, and the Gandalf rune always succeeds."""
    return 1 + min(sixes, 2) if feat == GANDALF or total + feat % EYE >= tn else 0


def chances(dice: int, bonus: int, tn: int, weary: bool, how: FeatDice) -> list[tuple[str, Fraction]]:
    pools = Counter({(bonus, 0): 1})
    for _ in range(dice):
        following: Counter[tuple[int, int]] = Counter()
        for ((total, sixes), ways), face in product(pools.items(), range(1, 7)):
            following[total + worth(face, weary), sixes + (face == 6)] += ways
        pools = following
    degrees: Counter[int] = Counter()
    for feats, ((total, sixes), ways) in product(product(range(1, 13), repeat=how.number), pools.items()):
        degrees[degree(feat_die(feats, how), total, sixes, tn)] += ways
    return [(name, Fraction(degrees[number], degrees.total())) for number, name in enumerate(DEGREES)]


class Subject(NamedTuple):
    """Something that can be rolled."""

    name: str
    success_dice: int
    bonus: int
    # What a point of Hope adds.
    hope_bonus: int
    weapon_row: int | None = None


def tests(sheet: Sheet, answers: Answers) -> Options:
    subjects = [Subject(name, sheet[hero.ranks[name]], 0, sheet[hero.hope_bonus[name]]) for name in hero.SKILLS]
    subjects += [
        Subject(field.label, sheet[field], 0, sheet[hero.basic["Heart"]]) for field in (hero.valour, hero.wisdom)
    ]
    protection = min(max(sheet[hero.protection_dice], 0), MOST_SUCCESS_DICE)
    subjects.append(Subject("Protection", protection, sheet[hero.protection_bonus], sheet[hero.basic["Body"]]))
    for row, (rank, hope_bonus) in enumerate(sheet.rows_of(hero.weapons["rank"], hero.weapons["hope_bonus"])):
        name = sheet.row_name(hero.weapons, row)
        subjects.append(Subject(f"Attack: {name}", min(max(rank, 0), MOST_SUCCESS_DICE), 0, hope_bonus, row))
    return [Option(subject, subject.name) for subject in subjects]


def dice_for(sheet: Sheet, answers: Answers) -> str:
    success_dice = answers["test"].success_dice
    return f"{answers['feat'].number}d12" + (f"+{success_dice}d6" if success_dice else "")


def blow_dealt(sheet: Sheet, row: int, feat: int, result: int) -> Iterator[Event]:
    damage, rating, edge, injury = (
        sheet.get(hero.weapons[key], row) for key in ("damage", "rating", "edge_number", "injury")
    )
    yield Event("damage", "The foe loses {endurance} Endurance.", endurance=damage + rating * (result - 1))
    if feat == GANDALF or edge <= feat != EYE:
        yield DueTest("piercing_blow", "Piercing blow: {subject} against {tn}.", "Protection", None, injury)


def roll(sheet: Sheet, answers: Answers) -> Outcome:
    subject: Subject = answers["test"]
    how: FeatDice = answers["feat"]
    is_weary = sheet[hero.weary]
    tn = answers["tn"] if subject.weapon_row is None else sheet[hero.stance_tn] + answers["parry"]
    tn += answers["modifier"]
    bonus = subject.bonus
    document = sheet.document
    if answers["hope"]:
        if sheet[hero.spent]:
            raise AnswerError("hope", "no Hope is left")
        bonus += subject.hope_bonus
        document = document.with_values({hero.hope: sheet[hero.current_hope] - 1})
    odds = chances(subject.success_dice, bonus, tn, is_weary, how)
    if not answers["dice"]:
        return waiting(
            "{name} against TN {tn}. On the Feat die, 11 is the Eye and 12 is Gandalf.", odds, name=subject.name, tn=tn
        )
    feat = feat_die(answers["dice"][: how.number], how)
    faces = answers["dice"][how.number :]
    total = bonus + sum(worth(face, is_weary) for face in faces)
    result = degree(feat, total, faces.count(6), tn)
    template = "{name}: {total} against TN {tn}. {degree}" + (", epic." if feat == GANDALF and 6 in faces else ".")
    shown = "Gandalf" if feat == GANDALF else total + feat % EYE
    events = [Event("roll", template, name=subject.name, total=shown, tn=tn, degree=Worded(result, DEGREES[result]))]
    if subject.weapon_row is not None and result:
        events += blow_dealt(sheet, subject.weapon_row, feat, result)
    if feat == EYE and sheet[hero.miserable]:
        events.append(Event("madness", "The Eye brings a bout of madness."))
    return Outcome(events, document, odds)


def with_endurance(sheet: Sheet, change: int) -> Document:
    left = min(max(sheet[hero.current_endurance] + change, 0), sheet[hero.max_endurance])
    return sheet.document.with_values({hero.endurance: "" if left == sheet[hero.max_endurance] else left})


def state(sheet: Sheet, document: Document) -> Event:
    after = sheet.after(document)
    conditions = (hero.weary, hero.miserable, hero.wounded, hero.unconscious, hero.dying)
    held = [Worded(field.key, field.label) for field in conditions if after[field]]
    template = "Endurance {endurance} of {most}" + (", {conditions}." if held else ".")
    return Event(
        "state", template, endurance=after[hero.current_endurance], most=after[hero.max_endurance], conditions=held
    )


def harm(sheet: Sheet, answers: Answers) -> Outcome:
    source = answers["source"]
    loss = answers["amount"]
    tn = 0
    if source == "Fall":
        steps = answers["amount"] // 3
        loss = steps if answers["athletics"] else 2 * steps
        tn = 10 + steps if steps >= 2 else 0
    elif source in HAZARDS:
        loss = HAZARDS[source]["loss"] * answers["amount"]
        tn = HAZARDS[source]["tn"]
    document = with_endurance(sheet, -loss)
    if answers["wound"]:
        document = document.with_values({hero.wounds: min(sheet[hero.wounds] + 1, 2), hero.treated: False})
    events = [Event("harm", "{source}: lost {loss} Endurance.", source=source, loss=loss)]
    if tn:
        events.append(DueTest("protection_test", "Test {subject} against TN {tn}.", "Protection", None, tn))
    return Outcome([*events, state(sheet, document)], document)


def rest(sheet: Sheet, answers: Answers) -> Outcome:
    heart = sheet[hero.basic["Heart"]]
    is_wounded = sheet[hero.wounded]
    if answers["kind"] == "after_combat":
        document = with_endurance(sheet, 0 if is_wounded else heart).with_values({hero.still_weary: sheet[hero.weary]})
    else:
        when_wounded = 2 if sheet[hero.treated] else 1
        document = with_endurance(sheet, when_wounded if is_wounded else 2 + heart).with_values(
            {hero.still_weary: False}
        )
        if answers["kind"] == "safe_night":
            document = document.with_values({hero.journey_fatigue: max(sheet[hero.journey_fatigue] - 1, 0)})
        if document[hero.endurance] == "":
            document = document.with_values({hero.wounds: 0, hero.treated: False, hero.poisoned: False})
    rested = Event("rest", "{kind}:", kind=Worded(answers["kind"], RESTS[answers["kind"]]))
    return Outcome([rested, state(sheet, document)], document)


def gain_shadow(sheet: Sheet, answers: Answers) -> Outcome:
    cause = SHADOWS[answers["cause"]]
    gain = cause["automatic"] + (cause["failed"] if answers["failed"] else 0)
    document = sheet.document.with_values({hero.temporary_shadow: sheet[hero.temporary_shadow] + gain})
    events = [Event("cause", "{name}", name=cause["name"])]
    if cause["tn"]:
        events.append(Event("test", "(Corruption test, TN {tn})", tn=cause["tn"]))
    elif cause["note"]:
        events.append(Event("note", "({note})", note=cause["note"].lower()))
    return Outcome([*events, Event("shadow", ": Shadow +{gain}.", gain=gain), state(sheet, document)], document)


def madness(sheet: Sheet, answers: Answers) -> Outcome:
    held = split_list(sheet[hero.flaws], ",")
    calling = hero.callings.entries.get(sheet[hero.calling].lower(), {})
    flaw = next((calling[key] for key in calling if key.startswith("flaw") and calling[key] not in held), "")
    changes = {hero.temporary_shadow: 0, hero.permanent_shadow: sheet[hero.permanent_shadow] + 1}
    events = [Event("madness", "A bout of madness ({kind}): one permanent Shadow", kind=answers["kind"])]
    if flaw and answers["flaw"]:
        changes[hero.flaws] = ", ".join([*held, flaw])
        events.append(Event("flaw", ", and the Flaw {name}", name=flaw))
    return Outcome([*events, FULL_STOP], sheet.document.with_values(changes))


def encounter(sheet: Sheet, answers: Answers) -> Outcome:
    best = answers["best"] or max(sheet[hero.valour], sheet[hero.wisdom])
    tolerance = best + answers["standing"] + sum(TOLERANCE[name] for name in answers["modifiers"])
    score = sum(answers[key] * points for points, key in enumerate(("ordinary", "great", "extraordinary"), 1))
    result = band(load(hero.rules.folder, "outcomes"), "successes", score)["name"]
    end = (
        Event("over", "; it is over.")
        if answers["failures"] > tolerance
        else Event("goes_on", "; failure {last} ends it.", last=tolerance + 1)
    )
    scored = Event("score", "Score {score}: {result}.", score=score, result=result)
    return Outcome(
        [Event("tolerance", "Encounter: Tolerance {tolerance}", tolerance=tolerance), end, scored], sheet.document
    )


ACTIONS = [
    Action(
        "Roll",
        roll,
        [
            choice_question("test", "Test", tests),
            Question("tn", "TN, unless attacking", whole(0, 99), 14),
            Question("parry", "The foe's Parry, in an attack", TALLY),
            Question("modifier", "Change to the TN", MODIFIER),
            choice_question("feat", "Feat die", options_of(FEAT_DICE)),
            Question("hope", "Spend 1 Hope", FLAG),
            dice_question("dice", "Feat, then Success dice", dice_for),
        ],
    ),
    Action(
        "Take harm",
        harm,
        [
            choice_question("source", "From", options_of(HARMS)),
            Question("amount", "How much", whole(0, 9999), 1),
            Question("athletics", "A fall broken by Athletics", FLAG),
            Question("wound", "Protection failed: a wound", FLAG),
        ],
    ),
    Action("Rest", rest, [choice_question("kind", "Rest", options_of(RESTS))]),
    Action(
        "Gain Shadow",
        gain_shadow,
        [choice_question("cause", "Cause", tuple(SHADOWS)), Question("failed", "The Corruption test failed", FLAG)],
    ),
    Action(
        "Bout of madness",
        madness,
        [
            choice_question("kind", "Madness", ("Rage", "Wretchedness", "Desperation", "Lust")),
            Question("flaw", "Take the calling's next Flaw", FLAG, True),
        ],
    ),
    Action(
        "Encounter",
        encounter,
        [
            Question("best", "Best Valour or Wisdom, if not your own", TALLY),
            Question("standing", "Best Standing in their culture", TALLY),
            Question("modifiers", "Circumstances", options=lambda sheet, answers: list(TOLERANCE), several=True),
            Question("ordinary", "Successes", TALLY),
            Question("great", "Great successes", TALLY),
            Question("extraordinary", "Extraordinary successes", TALLY),
            Question("failures", "Failures", TALLY),
        ],
    ),
]
