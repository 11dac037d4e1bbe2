"""Rolls, blows, rest, Shadow and encounters."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import product

from model.actions import Action, Answers, Misanswer, Outcome, Question, pick, throw
from model.data import band, listed, load
from model.document import Document
from model.kinds import FLAG, MODIFIER, TALLY, whole
from model.sheet import Sheet
from model.the_one_ring import hero

EYE, GANDALF = 11, 12
DEGREES = ("Failure", "Success", "Great success", "Extraordinary success")
HAZARDS = {row["name"]: row for row in load(hero.rules.folder, "hazards") if row["per"] == "round"}
SHADOWS = {row["name"]: row for row in load(hero.rules.folder, "shadow")}
TOLERANCE = {row["name"]: row["value"] for row in load(hero.rules.folder, "tolerance")}
FEAT_DICE = {"One Feat die": 1, "Better of two": 2, "Worse of two (a Flaw)": 2}


def worth(face: int, weary: bool) -> int:
    return 0 if weary and face <= 3 else face


def feat_die(faces: Sequence[int], how: str) -> int:
    return (min if how.startswith("Worse") else max)(faces, key=lambda face: 0 if face == EYE else face)


def degree(feat: int, total: int, sixes: int, tn: int) -> int:
    """`total` leaves out the Feat die. The Eye counts 0, and the Gandalf rune always succeeds."""
    return 1 + min(sixes, 2) if feat == GANDALF or total + feat % EYE >= tn else 0


def chances(dice: int, bonus: int, tn: int, weary: bool, how: str) -> list[tuple[str, Fraction]]:
    pools = Counter({(bonus, 0): 1})
    for _ in range(dice):
        following: Counter[tuple[int, int]] = Counter()
        for ((total, sixes), ways), face in product(pools.items(), range(1, 7)):
            following[total + worth(face, weary), sixes + (face == 6)] += ways
        pools = following
    degrees: Counter[int] = Counter()
    for feats, ((total, sixes), ways) in product(product(range(1, 13), repeat=FEAT_DICE[how]), pools.items()):
        degrees[degree(feat_die(feats, how), total, sixes, tn)] += ways
    return [(name, Fraction(degrees[number], degrees.total())) for number, name in enumerate(DEGREES)]


def tests(sheet: Sheet) -> dict[str, tuple[int, int, int]]:
    """For each thing that can be rolled: its Success dice, its fixed bonus, and what a point of Hope adds."""
    found = {name: (sheet[hero.ranks[name]], 0, sheet[hero.hope_bonus[name]]) for name in hero.SKILLS}
    found |= {field.label: (sheet[field], 0, sheet[hero.basic["Heart"]]) for field in (hero.valour, hero.wisdom)}
    found["Protection"] = (
        min(max(sheet[hero.protection_dice], 0), 12),
        sheet[hero.protection_bonus],
        sheet[hero.basic["Body"]],
    )
    weapons = sheet.pairs(*(hero.weapons[key] for key in ("name", "rank", "hope_bonus")))
    return found | {f"Attack: {name}": (min(max(rank, 0), 12), 0, hope) for name, rank, hope in weapons}


def dice_for(sheet: Sheet, answers: Answers) -> str:
    return f"{FEAT_DICE[answers['feat']]}d12" + (f"+{count}d6" if (count := tests(sheet)[answers["test"]][0]) else "")


def roll(sheet: Sheet, answers: Answers) -> Outcome:
    name, how, weary, document = answers["test"], answers["feat"], sheet[hero.weary], sheet.document
    dice, bonus, hope = tests(sheet)[name]
    attack = name.startswith("Attack: ")
    tn = (sheet[hero.stance_tn] + answers["parry"] if attack else answers["tn"]) + answers["modifier"]
    if answers["hope"]:
        if sheet[hero.spent]:
            raise Misanswer("hope", "no Hope is left")
        bonus, document = bonus + hope, document.with_values({hero.hope: sheet[hero.current_hope] - 1})
    odds = chances(dice, bonus, tn, weary, how)
    if not answers["dice"]:
        return Outcome(f"{name} against TN {tn}. On the Feat die, 11 is the Eye and 12 is Gandalf.", chances=odds)
    feat, faces = feat_die(answers["dice"][: FEAT_DICE[how]], how), answers["dice"][FEAT_DICE[how] :]
    total = bonus + sum(worth(face, weary) for face in faces)
    result = degree(feat, total, faces.count(6), tn)
    shown = "Gandalf" if feat == GANDALF else str(total + feat % EYE)
    text = f"{name}: {shown} against TN {tn}. {DEGREES[result]}{', epic' if feat == GANDALF and 6 in faces else ''}."
    if attack and result:
        row = sheet.find(hero.weapons["name"], name.removeprefix("Attack: ")) or 0
        damage, rating, edge, injury = (
            sheet.get(hero.weapons[key], row) for key in ("damage", "rating", "edge_number", "injury")
        )
        text += f" The foe loses {damage + rating * (result - 1)} Endurance."
        text += f" Piercing blow: Protection against {injury}." if feat == GANDALF or edge <= feat != EYE else ""
    return Outcome(
        text + (" The Eye brings a bout of madness." if feat == EYE and sheet[hero.miserable] else ""), document, odds
    )


def with_endurance(sheet: Sheet, change: int) -> Document:
    left = min(max(sheet[hero.current_endurance] + change, 0), sheet[hero.max_endurance])
    return sheet.document.with_values({hero.endurance: "" if left == sheet[hero.max_endurance] else left})


def state(sheet: Sheet, document: Document) -> str:
    after = sheet.after(document)
    held = [
        field.label
        for field in (hero.weary, hero.miserable, hero.wounded, hero.unconscious, hero.dying)
        if after[field]
    ]
    return ", ".join([f"Endurance {after[hero.current_endurance]} of {after[hero.max_endurance]}", *held]) + "."


def harm(sheet: Sheet, answers: Answers) -> Outcome:
    source, amount, tn = answers["source"], answers["amount"], 0
    loss = amount
    if source == "Fall (feet)":
        steps = amount // 3
        loss, tn = steps if answers["athletics"] else 2 * steps, 10 + steps if steps >= 2 else 0
    elif (hazard := HAZARDS.get(source.removesuffix(" (rounds)"))) is not None:
        loss, tn = hazard["loss"] * amount, hazard["tn"]
    document = with_endurance(sheet, -loss)
    if answers["wound"]:
        document = document.with_values({hero.wounds: min(sheet[hero.wounds] + 1, 2), hero.treated: False})
    test = f" Test Protection against TN {tn}." if tn else ""
    return Outcome(f"{source.partition(' (')[0]}: lost {loss} Endurance.{test} {state(sheet, document)}", document)


def rest(sheet: Sheet, answers: Answers) -> Outcome:
    heart, wounded = sheet[hero.basic["Heart"]], sheet[hero.wounded]
    if answers["kind"] == "Half an hour after combat":
        gain = 0 if wounded else heart
        document = with_endurance(sheet, gain).with_values({hero.still_weary: sheet[hero.weary]})
    else:
        gain = (2 if sheet[hero.treated] else 1) if wounded else 2 + heart
        document = with_endurance(sheet, gain).with_values({hero.still_weary: False})
        if answers["kind"] == "A night in a safe place":
            document = document.with_values({hero.journey_fatigue: max(sheet[hero.journey_fatigue] - 1, 0)})
        if document[hero.endurance] == "":
            document = document.with_values({hero.wounds: 0, hero.treated: False, hero.poisoned: False})
    return Outcome(f"{answers['kind']}: {state(sheet, document)}", document)


def gain_shadow(sheet: Sheet, answers: Answers) -> Outcome:
    row = SHADOWS[answers["cause"]]
    gain = row["automatic"] + row["failed"] * answers["failed"]
    document = sheet.document.with_values({hero.temporary_shadow: sheet[hero.temporary_shadow] + gain})
    test = f" (Corruption test, TN {row['tn']})" if row["tn"] else f" ({row['note'].lower()})" if row["note"] else ""
    return Outcome(f"{row['name']}{test}: Shadow +{gain}. {state(sheet, document)}", document)


def madness(sheet: Sheet, answers: Answers) -> Outcome:
    held = listed(sheet[hero.flaws], ",")
    calling = hero.callings.entries.get(sheet[hero.calling].lower(), {})
    flaw = next((calling[key] for key in calling if key.startswith("flaw") and calling[key] not in held), "")
    changes = {hero.temporary_shadow: 0, hero.permanent_shadow: sheet[hero.permanent_shadow] + 1}
    if flaw and answers["flaw"]:
        changes[hero.flaws] = ", ".join([*held, flaw])
    gained = f", and the Flaw {flaw}" if hero.flaws in changes else ""
    return Outcome(
        f"A bout of madness ({answers['kind']}): one permanent Shadow{gained}.", sheet.document.with_values(changes)
    )


def encounter(sheet: Sheet, answers: Answers) -> Outcome:
    best = answers["best"] or max(sheet[hero.valour], sheet[hero.wisdom])
    tolerance = best + answers["standing"] + sum(TOLERANCE[name] for name in answers["modifiers"])
    score = sum(answers[key] * points for points, key in enumerate(("ordinary", "great", "extraordinary"), 1))
    outcome = band(load(hero.rules.folder, "outcomes"), "successes", score)["name"]
    end = "it is over" if answers["failures"] > tolerance else f"failure {tolerance + 1} ends it"
    return Outcome(f"Encounter: Tolerance {tolerance}; {end}. Score {score}: {outcome}.", sheet.document)


ACTIONS = [
    Action(
        "Roll",
        roll,
        [
            pick("test", "Test", lambda sheet, answers: list(tests(sheet))),
            Question("tn", "TN, unless attacking", whole(0, 99), 14),
            Question("parry", "The foe's Parry, in an attack", TALLY),
            Question("modifier", "Change to the TN", MODIFIER),
            pick("feat", "Feat die", tuple(FEAT_DICE)),
            Question("hope", "Spend 1 Hope", FLAG),
            throw("dice", "Feat, then Success dice", dice_for),
        ],
    ),
    Action(
        "Take harm",
        harm,
        [
            pick("source", "From", ("Blow (Endurance)", "Fall (feet)", *(f"{name} (rounds)" for name in HAZARDS))),
            Question("amount", "How much", whole(0, 9999), 1),
            Question("athletics", "A fall broken by Athletics", FLAG),
            Question("wound", "Protection failed: a wound", FLAG),
        ],
    ),
    Action(
        "Rest",
        rest,
        [pick("kind", "Rest", ("A night's sleep", "A night in a safe place", "Half an hour after combat"))],
    ),
    Action(
        "Gain Shadow",
        gain_shadow,
        [pick("cause", "Cause", tuple(SHADOWS)), Question("failed", "The Corruption test failed", FLAG)],
    ),
    Action(
        "Bout of madness",
        madness,
        [
            pick("kind", "Madness", ("Rage", "Wretchedness", "Desperation", "Lust")),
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
