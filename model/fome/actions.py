"""Attacks and saves, the three kinds of damage, and healing."""

from collections.abc import Sequence
from fractions import Fraction

from model.actions import Action, Answers, Misanswer, Outcome, Question, pick, throw
from model.data import band, load
from model.dice import Dice
from model.document import Document
from model.fome import character
from model.fome.character import subdual, weapons, wound
from model.kinds import FLAG, MODIFIER, TALLY, whole
from model.sheet import Sheet

REMEDIES = {row["name"]: row for row in load(character.rules.folder, "remedies")}
SAVES = ("Failed", "Passed", "Natural 1")
FRESH = {
    field: field.default for field in (*character.used.values(), *(fields[-1] for fields in character.slots.values()))
}


def needs(sheet: Sheet) -> dict[str, int]:
    attacks = {f"Attack: {name}": needed for name, needed in sheet.pairs(weapons["name"], weapons["needed"])}
    return attacks | {save.label: sheet[save] for _, save in character.saves.values()}


def roll(sheet: Sheet, answers: Answers) -> Outcome:
    name = answers["subject"]
    attack = name.startswith("Attack")
    wisdom = sheet[character.modifiers["WIS"]] if answers["magic"] and not attack and "breath" not in name else 0
    needed = needs(sheet)[name] - wisdom - answers["modifier"]
    # In an attack, 20 always hits and 1 always misses.
    passing = range(min(max(needed, 2), 20) if attack else max(needed, 1), 21)
    odds = [("Failure", 1 - Fraction(len(passing), 20)), ("Success", Fraction(len(passing), 20))]
    if not answers["dice"]:
        return Outcome(f"{name}: {needed} or more.", chances=odds)
    die = answers["dice"][0]
    return Outcome(
        f"{name}: rolled {die} against {needed}, {'success' if die in passing else 'failure'}.", sheet.document, odds
    )


def hurt(sheet: Sheet, subdued: int, wounded: int, maimings: Sequence[tuple[int, int]] = ()) -> Outcome:
    """Each maiming is its damage and its 2d6. What the maiming does not take for good is wound damage."""
    document, losses = sheet.document, ""
    for damage, where in maimings:
        row = band(load(character.rules.folder, "maiming"), "roll", where)
        lost = -(-damage // row["divisor"])
        wounded += damage - lost
        document = document.with_added(character.maimings, {"maimed": row["maimed"], "lost": lost})
        losses += f", {lost} {row['maimed']} maimed"
    document = document.with_values({subdual: sheet[subdual] + subdued, wound: sheet[wound] + wounded})
    return Outcome(f"Took {subdued} subdual and {wounded} wound damage{losses}. {state(sheet, document)}", document)


def state(sheet: Sheet, document: Document) -> str:
    after = sheet.after(document)
    if after[character.dead]:
        return "Dead."
    return (
        f"Unconscious for {after[character.turns]} turns."
        if after[character.unconscious]
        else f"{after[character.margin]} hit points left."
    )


def hit(sheet: Sheet, answers: Answers) -> Outcome:
    damage, marks = answers["damage"], answers["twenty"] + answers["top"]
    if marks < 2:
        return hurt(sheet, 0 if marks else damage, damage if marks else 0)
    return (
        hurt(sheet, 0, 0, [(damage, sum(answers["dice"]))]) if answers["dice"] else Outcome("A maiming blow: roll 2d6.")
    )


def top_faces(answers: Answers) -> list[int]:
    return [face for face in answers["dice"] if face == answers["sides"]]


def spell_damage(sheet: Sheet, answers: Answers) -> Outcome:
    tops, maims = top_faces(answers), answers["save"] == SAVES[2]
    if not answers["dice"] or (maims and tops and not answers["maiming"]):
        return Outcome("Dice that show their top face wound; the others subdue.")
    others = sum(answers["dice"]) - sum(tops)
    if maims:
        return hurt(
            sheet, 0, others, [(face, sum(answers["maiming"][2 * n : 2 * n + 2])) for n, face in enumerate(tops)]
        )
    share = 2 if answers["save"] == SAVES[1] else 1
    return hurt(sheet, others // share, sum(tops) // share)


def remedy_dice(sheet: Sheet, answers: Answers) -> str:
    notation: str = REMEDIES[answers["remedy"]][answers["kind"]]
    return notation


def heal(sheet: Sheet, answers: Answers) -> Outcome:
    remedy, kind = REMEDIES[answers["remedy"]], answers["kind"]
    tick, field, notation = character.used[remedy["limit"]], subdual if kind == "subdual" else wound, remedy[kind]
    if sheet[tick]:
        raise Misanswer("remedy", f"that limit is reached: {tick.label.lower()}")
    if notation and not answers["dice"]:
        return Outcome(f"It heals {notation} {kind} damage.")
    points = min(sum(answers["dice"]) + Dice.of(notation).plus if notation else answers["amount"], sheet[field])
    document = sheet.document.with_values({field: sheet[field] - points, tick: True})
    return Outcome(f"{remedy['name']} healed {points} {kind} damage. {state(sheet, document)}", document)


def rest(sheet: Sheet, answers: Answers) -> Outcome:
    days, turns = answers["days"], answers["turns"]
    changes = {subdual: 0 if days else max(sheet[subdual] - turns, 0), character.used["drink"]: False}
    if days:
        changes[wound] = max(sheet[wound] - days * (1 + max(answers["healer"], 0)), 0)
        changes |= FRESH
    document = sheet.document.with_values(changes)
    return Outcome(f"Rested {f'{days} days in bed' if days else f'{turns} turns'}. {state(sheet, document)}", document)


def new_day(sheet: Sheet, answers: Answers) -> Outcome:
    return Outcome("A new day: remedies and spell slots are fresh.", sheet.document.with_values(FRESH))


ACTIONS = [
    Action(
        "Attack or save",
        roll,
        [
            pick("subject", "Roll", lambda sheet, answers: list(needs(sheet))),
            Question("magic", "A save against magic", FLAG),
            Question("modifier", "Modifier", MODIFIER),
            throw("dice", "Die", "1d20"),
        ],
    ),
    Action(
        "Take a hit",
        hit,
        [
            Question("damage", "Damage", whole(0, 999)),
            Question("twenty", "The attack was a natural 20", FLAG),
            Question("top", "The damage roll was its highest", FLAG),
            throw("dice", "Maiming", lambda s, a: "2d6" if a["twenty"] and a["top"] else ""),
        ],
    ),
    Action(
        "Spell damage",
        spell_damage,
        [
            Question("count", "Number of dice", whole(1, 40), 4),
            Question("sides", "Their sides", whole(2, 20), 6),
            pick("save", "The save", SAVES),
            throw("dice", "Damage dice", lambda s, a: f"{a['count']}d{a['sides']}"),
            throw(
                "maiming",
                "2d6 for each maiming",
                lambda s, a: f"{2 * len(top_faces(a))}d6" if a["save"] == SAVES[2] and top_faces(a) else "",
            ),
        ],
    ),
    Action(
        "Remedy",
        heal,
        [
            pick("remedy", "Remedy", tuple(REMEDIES)),
            pick(
                "kind",
                "Damage to heal",
                lambda s, a: ["subdual", "wound"] if REMEDIES[a["remedy"]]["wound"] else ["subdual"],
            ),
            Question("amount", "Amount of the Healing ability", TALLY),
            throw("dice", "Dice", remedy_dice),
        ],
    ),
    Action(
        "Rest",
        rest,
        [
            Question("turns", "Turns of 10 minutes", TALLY, 1),
            Question("days", "Or days in bed", TALLY),
            Question("healer", "A healer's WIS bonus", MODIFIER),
        ],
    ),
    Action("New day", new_day),
]
