"""Attacks and saves, the three kinds of damage, and healing."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from model.engine.document import Document
from model.engine.rules_data import band, load
from model.engine.sheet import Sheet
from model.engine.value_types import FLAG, MODIFIER, TALLY, whole
from model.games.actions import Action
from model.games.dice import Dice, sums_of
from model.games.fome import character
from model.games.fome.character import subdual, weapons, wound
from model.games.outcomes import FULL_STOP, Event, Outcome, Worded, waiting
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

REMEDIES = {row["name"]: row for row in load(character.rules.folder, "remedies")}
SAVES = {"failed": "Failed", "passed": "Passed", "natural_one": "Natural 1"}
FRESH = {
    field: field.default for field in (*character.used.values(), *(fields[-1] for fields in character.slots.values()))
}


class Subject(NamedTuple):
    """An attack or a save."""

    name: str
    needed: int
    is_attack: bool = False
    # Whether Wisdom helps when it is against magic.
    takes_wisdom: bool = False


def needs(sheet: Sheet, answers: Answers) -> Options:
    attacks = enumerate(sheet.column(weapons["needed"]))
    subjects = [Subject(f"Attack: {sheet.row_name(weapons, row)}", needed, is_attack=True) for row, needed in attacks]
    for key, (_, save) in character.saves.items():
        subjects.append(Subject(save.label, sheet[save], takes_wisdom=key != "breath"))
    return [Option(subject, subject.name) for subject in subjects]


def roll(sheet: Sheet, answers: Answers) -> Outcome:
    subject: Subject = answers["subject"]
    wisdom = sheet[character.modifiers["WIS"]] if answers["magic"] and subject.takes_wisdom else 0
    needed = subject.needed - wisdom - answers["modifier"]
    # In an attack, 20 always hits and 1 always misses.
    passing = range(min(max(needed, 2), 20) if subject.is_attack else max(needed, 1), 21)
    odds = [("Failure", 1 - Fraction(len(passing), 20)), ("Success", Fraction(len(passing), 20))]
    if not answers["dice"]:
        return waiting("{name}: {needed} or more.", odds, name=subject.name, needed=needed)
    die = answers["dice"][0]
    success = Worded(die in passing, "success" if die in passing else "failure")
    template = "{name}: rolled {die} against {needed}, {success}."
    return Outcome(
        [Event("roll", template, name=subject.name, die=die, needed=needed, success=success)], sheet.document, odds
    )


def hurt(sheet: Sheet, subdued: int, wounded: int, maimings: Sequence[tuple[int, int]] = ()) -> Outcome:
    """Each maiming is its damage and its 2d6. What the maiming does not take for good is wound damage."""
    document = sheet.document
    losses = []
    for damage, where in maimings:
        row = band(load(character.rules.folder, "maiming"), "roll", where)
        lost = math.ceil(Fraction(damage, row["divisor"]))
        wounded += damage - lost
        document = document.with_added(character.maimings, {"maimed": row["maimed"], "lost": lost})
        losses.append(Event("maiming", ", {lost} {maimed} maimed", lost=lost, maimed=row["maimed"]))
    document = document.with_values({subdual: sheet[subdual] + subdued, wound: sheet[wound] + wounded})
    taken = Event("damage", "Took {subdual} subdual and {wound} wound damage", subdual=subdued, wound=wounded)
    return Outcome([taken, *losses, FULL_STOP, state(sheet, document)], document)


def state(sheet: Sheet, document: Document) -> Event:
    after = sheet.after(document)
    if after[character.dead]:
        return Event("dead", "Dead.")
    if after[character.unconscious]:
        return Event("unconscious", "Unconscious for {turns} turns.", turns=after[character.turns])
    return Event("state", "{hit_points} hit points left.", hit_points=after[character.margin])


def maiming_die(sheet: Sheet, answers: Answers) -> str:
    return "2d6" if answers["twenty"] and answers["top"] else ""


def hit(sheet: Sheet, answers: Answers) -> Outcome:
    """A natural 20 or the highest damage wounds, and both together maim."""
    damage = answers["damage"]
    if not (answers["twenty"] or answers["top"]):
        return hurt(sheet, damage, 0)
    if not maiming_die(sheet, answers):
        return hurt(sheet, 0, damage)
    if not answers["dice"]:
        return waiting("A maiming blow: roll 2d6.")
    return hurt(sheet, 0, 0, [(damage, sum(answers["dice"]))])


def top_faces(answers: Answers) -> list[int]:
    return [face for face in answers["dice"] if face == answers["sides"]]


def maiming_dice(sheet: Sheet, answers: Answers) -> str:
    tops = top_faces(answers)
    return f"{2 * len(tops)}d6" if answers["save"] == "natural_one" and tops else ""


def spell_damage(sheet: Sheet, answers: Answers) -> Outcome:
    if not answers["dice"] or (maiming_dice(sheet, answers) and not answers["maiming"]):
        return waiting("Dice that show their top face wound; the others subdue.")
    tops = top_faces(answers)
    others = sum(answers["dice"]) - sum(tops)
    if answers["save"] == "natural_one":
        return hurt(sheet, 0, others, list(zip(tops, sums_of(answers["maiming"], 2), strict=True)))
    share = 2 if answers["save"] == "passed" else 1
    return hurt(sheet, others // share, sum(tops) // share)


def remedy_dice(sheet: Sheet, answers: Answers) -> str:
    notation: str = REMEDIES[answers["remedy"]][answers["kind"]]
    return notation


def healable(sheet: Sheet, answers: Answers) -> Options:
    return ["subdual", "wound"] if REMEDIES[answers["remedy"]]["wound"] else ["subdual"]


def heal(sheet: Sheet, answers: Answers) -> Outcome:
    remedy = REMEDIES[answers["remedy"]]
    sort = answers["kind"]
    tick = character.used[remedy["limit"]]
    if sheet[tick]:
        raise AnswerError("remedy", f"that limit is reached: {tick.label.lower()}")
    notation = remedy[sort]
    if notation and not answers["dice"]:
        return waiting("It heals {dice} {sort} damage.", dice=notation, sort=sort)
    damage = subdual if sort == "subdual" else wound
    points = min(sum(answers["dice"]) + Dice.of(notation).plus if notation else answers["amount"], sheet[damage])
    document = sheet.document.with_values({damage: sheet[damage] - points, tick: True})
    healed = Event(
        "healing", "{remedy} healed {points} {sort} damage.", remedy=remedy["name"], points=points, sort=sort
    )
    return Outcome([healed, state(sheet, document)], document)


def rest(sheet: Sheet, answers: Answers) -> Outcome:
    days = answers["days"]
    turns = answers["turns"]
    changes = {subdual: 0 if days else max(sheet[subdual] - turns, 0), character.used["drink"]: False}
    if days:
        changes[wound] = max(sheet[wound] - days * (1 + max(answers["healer"], 0)), 0)
        changes |= FRESH
    document = sheet.document.with_values(changes)
    rested = Event("rest", "Rested {days} days in bed." if days else "Rested {turns} turns.", days=days, turns=turns)
    return Outcome([rested, state(sheet, document)], document)


def new_day(sheet: Sheet, answers: Answers) -> Outcome:
    return Outcome(
        [Event("new_day", "A new day: remedies and spell slots are fresh.")], sheet.document.with_values(FRESH)
    )


ACTIONS = [
    Action(
        "Attack or save",
        roll,
        [
            choice_question("subject", "Roll", needs),
            Question("magic", "A save against magic", FLAG),
            Question("modifier", "Modifier", MODIFIER),
            dice_question("dice", "Die", "1d20"),
        ],
    ),
    Action(
        "Take a hit",
        hit,
        [
            Question("damage", "Damage", whole(0, 999)),
            Question("twenty", "The attack was a natural 20", FLAG),
            Question("top", "The damage roll was its highest", FLAG),
            dice_question("dice", "Maiming", maiming_die),
        ],
    ),
    Action(
        "Spell damage",
        spell_damage,
        [
            Question("count", "Number of dice", whole(1, 40), 4),
            Question("sides", "Their sides", whole(2, 20), 6),
            choice_question("save", "The save", options_of(SAVES)),
            dice_question("dice", "Damage dice", lambda sheet, answers: f"{answers['count']}d{answers['sides']}"),
            dice_question("maiming", "2d6 for each maiming", maiming_dice),
        ],
    ),
    Action(
        "Remedy",
        heal,
        [
            choice_question("remedy", "Remedy", tuple(REMEDIES)),
            choice_question("kind", "Damage to heal", healable),
            Question("amount", "Amount of the Healing ability", TALLY),
            dice_question("dice", "Dice", remedy_dice),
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
