"""Growth between adventures (chapter 8). None of it touches what creation counted."""

import math
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from model.engine.fields import Table
from model.engine.numbers import divided
from model.engine.rules_data import band, split_list
from model.engine.sheet import Sheet
from model.engine.value_types import FLAG, MODIFIER, TALLY, whole
from model.games.actions import Action
from model.games.ambarquenta import optional_rules
from model.games.ambarquenta.character import magic, skills
from model.games.ambarquenta.character.skill_names import book_skill
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.creation import rank_prices
from model.games.ambarquenta.equipment.money import PRICE, worded_money
from model.games.ambarquenta.equipment.trade import paying
from model.games.ambarquenta.play import growth
from model.games.ambarquenta.play.actions import purchases
from model.games.ambarquenta.rulebook import data
from model.games.outcomes import Event, Outcome, waiting
from model.games.questions import AnswerError, Answers, Option, Options, Question, choice_question, dice_question

# What an experience marker adds to a roll earned by training, by test class (p. 206).
MARKER_BONUS = {"academic": 3, "physical": 2, "influence": 1}
SELF_TAUGHT = -2
NO_GAIN = Event("no_gain", "; no gain.")
RANK_LOST = Event("rank_lost", "; a rank is lost.")


class Ranked(NamedTuple):
    """A row that has ranks: a skill, a spell or an Art."""

    table: Table
    row: int


def all_ranked(sheet: Sheet, answers: Answers) -> list[Option]:
    """A spell of an Art's repertory has no ranks of its own."""
    options = [Option(Ranked(skills.table, row), name) for row, name in enumerate(sheet.column(skills.name))]
    spells = enumerate(sheet.rows_of(magic.name, magic.in_repertory))
    options += [Option(Ranked(magic.table, row), name) for row, (name, is_of_art) in spells if not is_of_art]
    return [option for option in options if option.label]


def skill_rows(sheet: Sheet, answers: Answers) -> Options:
    return [Option(row, name) for row, name in enumerate(sheet.column(skills.name)) if name]


def classes_for(sheet: Sheet, answers: Answers) -> Sequence[str]:
    return growth.classes_for_a_rank(sheet, *answers["subject"])


def rank_gained(rank: int, pick_class: str) -> Event:
    return Event("rank_gained", "; rank {rank} and one {pick_class} pick.", rank=rank, pick_class=pick_class)


def learn_specialty(sheet: Sheet, answers: Answers) -> Outcome:
    row = answers["subject"]
    specialty = answers["specialty"]
    difficulty = rank_prices.learning(sheet, skills.table, row).later()[0]
    tn = next(entry["specialty_tn"] for entry in data("difficulties") if entry["name"] == difficulty)
    if not answers["dice"] or not specialty:
        return waiting("Name the specialty; a roll of {tn} or more learns it.", tn=tn)
    roll = sum(answers["dice"])
    template = "{name} ({specialty}): rolled {roll} against {tn}"
    rolled = Event("roll", template, name=sheet.get(skills.name, row), specialty=specialty, roll=roll, tn=tn)
    if roll < tn:
        return Outcome([rolled, Event("no_gain", "; not yet learned.")], sheet.document)
    held = skills.specialties.value_type.parse(f"{sheet.get(skills.specialties, row)}, {specialty}")
    changes = {"specialties": held, "play_specialties": sheet.get(skills.play_specialties, row) + 1}
    return Outcome([rolled, Event("learned", "; learned.")], sheet.document.with_row(skills.table, row, changes))


def test_class_of(sheet: Sheet, table: Table, row: int) -> str:
    usual = "academic" if table is magic.table else "physical"
    return split_list(book_skill(sheet.get(table["name"], row)).get("test_class", usual))[0]


def check_teacher(sheet: Sheet, table: Table, row: int, teachers_ranks: int) -> None:
    held = sheet.get(table["held"], row)
    if 0 < teachers_ranks <= held:
        raise AnswerError("teacher", f"a teacher needs more than the student's {held} ranks")
    is_lore = book_skill(sheet.get(table["name"], row)).get("category") == "Lore"
    needs_marker = held >= CONSTANTS.ranks_that_training_alone_can_reach and not is_lore
    if teachers_ranks and needs_marker and not sheet.get(table["marker"], row):
        raise AnswerError("subject", f"past rank {held}, a teacher helps only with an experience marker")


def training_time(sheet: Sheet, answers: Answers) -> Event:
    table, row = answers["subject"]
    held = sheet.get(table["held"], row)
    difficulty = rank_prices.learning(sheet, table, row).later()[0]
    times = band(data("training"), "rank", held + 1)
    # Each five ranks that the teacher is ahead, facilities and books each save an eighth; a quarter at most (p. 205).
    eighths = min(max(answers["teacher"] - held, 0) // 5 + answers["facilities"] + answers["books"], 2)
    hours = (times[difficulty] + answers["extra"] * times[f"{difficulty}_extra"]) * (1 - Fraction(eighths, 8))
    daily = growth.physical_hours if test_class_of(sheet, table, row) == "physical" else growth.study_hours
    template = "Trained {name} for {hours:figure} hours in {days} days" + (", for {fee}" if answers["fee"] else "")
    return Event(
        "training",
        template,
        name=sheet.get(table["name"], row),
        hours=hours,
        days=math.ceil(divided(hours, sheet[daily])),
        fee=worded_money(answers["fee"]),
    )


def training_bonus(sheet: Sheet, answers: Answers) -> int:
    """A teacher's failure counts twice (p. 206)."""
    table, row = answers["subject"]
    teaching = answers["teaching"] * (2 if answers["teaching"] < 0 else 1) if answers["teacher"] else SELF_TAUGHT
    by_marker = MARKER_BONUS[test_class_of(sheet, table, row)] if sheet.get(table["marker"], row) else 0
    return int(answers["extra"] + teaching + by_marker)


def train(sheet: Sheet, answers: Answers) -> Outcome:
    table, row = answers["subject"]
    check_teacher(sheet, table, row, answers["teacher"])
    trained = training_time(sheet, answers)
    bonus = training_bonus(sheet, answers)
    tn = sheet.get(table["improvement_tn"], row)
    if not answers["dice"]:
        return Outcome(
            [trained, Event("waiting", ". With {bonus:signed} added, the dice must reach {tn}.", bonus=bonus, tn=tn)]
        )
    roll = sum(answers["dice"])
    paid = sheet.after(paying(sheet, math.ceil(answers["fee"]), "fee"))
    events = [trained, Event("roll", ": rolled {roll} {bonus:signed} against {tn}", roll=roll, bonus=bonus, tn=tn)]
    if roll + bonus >= tn:
        gained = rank_gained(sheet.get(table["held"], row) + 1, answers["class"])
        ranked = growth.with_further_rank(paid, table, row)
        return Outcome([*events, gained], purchases.with_picks(ranked, answers["class"], 1))
    document = paid.document.with_row(table, row, {"marker": False})
    is_misled = min(roll, roll + bonus) <= (3 if answers["teacher"] else 4)
    if is_misled and sheet.get(table["own"], row) > 0:
        return Outcome([*events, RANK_LOST], document.with_row(table, row, {"play": sheet.get(table["play"], row) - 1}))
    return Outcome([*events, NO_GAIN], document)


def decline(sheet: Sheet, answers: Answers) -> Outcome:
    if not sheet[optional_rules.skills_decline]:
        raise AnswerError("subject", "switch on “Unused skills decline” under House Rules first")
    table, row = answers["subject"]
    if sheet.get(table["name"], row) == sheet[skills.mother_tongue]:
        # p. 204
        raise AnswerError("subject", "the native tongue fades only after years alone; lower it by hand then")
    tn = sheet.get(table["improvement_tn"], row)
    if not answers["dice"]:
        return waiting("A roll below {tn} loses a rank.", tn=tn)
    roll = sum(answers["dice"])
    template = "{name} went unused: rolled {roll} against {tn}"
    rolled = Event("roll", template, name=sheet.get(table["name"], row), roll=roll, tn=tn)
    if roll < tn and sheet.get(table["own"], row) > 1:
        return Outcome(
            [rolled, RANK_LOST], sheet.document.with_row(table, row, {"play": sheet.get(table["play"], row) - 1})
        )
    return Outcome([rolled, Event("holds", "; it holds.")], sheet.document)


NO_SKILL = "the character has no skill yet; add one to the Skill Sheet"
DICE = dice_question("dice", "Dice", "2d10")
CLASS = choice_question("class", "The pick goes to", classes_for)
ACTIONS = [
    Action(
        "New specialty",
        learn_specialty,
        [choice_question("subject", "Skill", skill_rows, NO_SKILL), Question("specialty", "Specialty"), DICE],
    ),
    Action(
        "Train",
        train,
        [
            choice_question("subject", "Skill", all_ranked, NO_SKILL),
            CLASS,
            Question("teacher", "The teacher's ranks (none: self-taught)", TALLY),
            Question("teaching", "LoS or LoF (−) of the teacher's test", replace(MODIFIER, least=-9, most=9)),
            Question("facilities", "Good facilities", FLAG),
            Question("books", "Books or other help", FLAG),
            Question("extra", "Extra periods, +1 each", whole(0, 20)),
            Question("fee", "Fee", PRICE),
            DICE,
        ],
    ),
    purchases.RAISE_ATTRIBUTE,
    purchases.NEW_EDGE,
    Action("Unused skill", decline, [choice_question("subject", "Skill", all_ranked, NO_SKILL), DICE]),
]
