"""Growth between adventures (chapter 8). None of it touches what creation counted."""

import math
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from model.actions import Action, Answers, Misanswer, Outcome, Question, pick, throw
from model.ambarquenta import (
    abilities,
    budgets,
    growth,
    holdings,
    homemade,
    ledger,
    magic,
    options,
    prices,
    requisites,
    skills,
    standing,
)
from model.ambarquenta.actions.trade import paying
from model.ambarquenta.attributes import PRIMARY
from model.ambarquenta.base import ATTRIBUTES, CLASSES, CONSTANTS, data
from model.ambarquenta.derived import TESTED
from model.ambarquenta.money import MONEY, PRICE
from model.ambarquenta.skill_names import book_skill
from model.data import band, listed
from model.document import Document
from model.fields import Table
from model.kinds import FLAG, MODIFIER, TALLY, Numeric, whole
from model.numbers import divided, figure, signed
from model.sheet import Sheet

# What an experience marker adds to a roll earned by training, by test class (p. 206).
MARKER_BONUS = {"academic": 3, "physical": 2, "influence": 1}
SELF_TAUGHT = -2


def ranked(sheet: Sheet) -> dict[str, tuple[Table, int]]:
    rows = {name: (skills.table, row) for row, name in enumerate(sheet.column(skills.name))}
    rows |= {
        name: (magic.table, row)
        for row, (name, known) in enumerate(sheet.pairs(magic.name, magic.in_repertory))
        if not known
    }
    rows.pop("", None)
    return rows


def all_ranked(sheet: Sheet, answers: Answers) -> Sequence[str]:
    return list(ranked(sheet))


def marked(sheet: Sheet, answers: Answers) -> Sequence[str]:
    names = [name for name, (table, row) in ranked(sheet).items() if sheet.get(table["marker"], row)]
    return [*names, *(name for name, score in TESTED.items() if sheet[score.marker])]


def classes_for(sheet: Sheet, answers: Answers) -> Sequence[str]:
    name = answers["subject"]
    if name not in ranked(sheet):
        return list(dict.fromkeys(ATTRIBUTES[each]["pick_class"] for each in TESTED[name].governed_by))
    table, row = ranked(sheet)[name]
    by_strength = table is skills.table and "St" in sheet.get(skills.attributes, row).split()
    return list(dict.fromkeys([*prices.learning(sheet, table, row).classes, *["general"] * by_strength]))


def with_picks(sheet: Sheet, document: Document, pick_class: str, change: int, key: str = "") -> Document:
    field = budgets.advancement[pick_class]
    if document[field] + change < 0:
        raise Misanswer(key, f"that takes {-change} {pick_class} picks, and there are {document[field]}")
    return document.with_values({field: document[field] + change})


def with_rank(sheet: Sheet, table: Table, row: int, pick_class: str) -> Document:
    """A sub-skill that stood on half its sibling's ranks goes on from there."""
    play = sheet.get(table["play"], row) + sheet.get(table["held"], row) - sheet.get(table["own"], row) + 1
    return with_picks(sheet, sheet.document.with_row(table, row, {"play": play, "marker": False}), pick_class, 1)


def improve(sheet: Sheet, answers: Answers) -> Outcome:
    name, pick_class = answers["subject"], answers["class"]
    if name not in ranked(sheet):
        score = TESTED[name]
        if not answers["dice"]:
            return Outcome(f"A roll above {sheet[score.total]} earns a {pick_class} pick.")
        earned = sum(answers["dice"]) > sheet[score.total]
        document = with_picks(sheet, sheet.document.with_values({score.marker: False}), pick_class, int(earned))
        return Outcome(
            f"{name}: rolled {sum(answers['dice'])}; {f'one {pick_class} pick' if earned else 'no pick'}.", document
        )
    table, row = ranked(sheet)[name]
    tn, held = sheet.get(table["improvement_tn"], row), sheet.get(table["held"], row)
    if not answers["dice"]:
        return Outcome(f"A roll of {tn} or more gives rank {held + 1} and a {pick_class} pick.")
    text = f"{name}: rolled {sum(answers['dice'])} against {tn}"
    if sum(answers["dice"]) < tn:
        return Outcome(f"{text}; no gain.", sheet.document.with_row(table, row, {"marker": False}))
    return Outcome(f"{text}; rank {held + 1} and one {pick_class} pick.", with_rank(sheet, table, row, pick_class))


def learn_specialty(sheet: Sheet, answers: Answers) -> Outcome:
    row, specialty = sheet.find(skills.name, answers["subject"]) or 0, answers["specialty"]
    difficulty = prices.learning(sheet, skills.table, row).later()[0]
    tn = next(each["specialty_tn"] for each in data("difficulties") if each["name"] == difficulty)
    if not answers["dice"] or not specialty:
        return Outcome(f"Name the specialty; a roll of {tn} or more learns it.")
    text = f"{answers['subject']} ({specialty}): rolled {sum(answers['dice'])} against {tn}"
    if sum(answers["dice"]) < tn:
        return Outcome(f"{text}; not yet learned.", sheet.document)
    held = skills.specialties.kind.parse(f"{sheet.get(skills.specialties, row)}, {specialty}")
    changes = {"specialties": held, "play_specialties": sheet.get(skills.play_specialties, row) + 1}
    return Outcome(f"{text}; learned.", sheet.document.with_row(skills.table, row, changes))


def train(sheet: Sheet, answers: Answers) -> Outcome:
    name, teacher = answers["subject"], answers["teacher"]
    table, row = ranked(sheet)[name]
    held, has_marker = sheet.get(table["held"], row), sheet.get(table["marker"], row)
    entry = book_skill(name)
    test_class = listed(entry.get("test_class", "academic" if table is magic.table else "physical"))[0]
    if 0 < teacher <= held:
        raise Misanswer("teacher", f"a teacher needs more than the student's {held} ranks")
    if (
        teacher
        and held >= CONSTANTS["Ranks that training alone can reach"]
        and entry.get("category") != "Lore"
        and not has_marker
    ):
        raise Misanswer("subject", f"past rank {held}, a teacher helps only with an experience marker")
    difficulty, times = prices.learning(sheet, table, row).later()[0], band(data("training"), "rank", held + 1)
    # Each five ranks that the teacher is ahead, facilities and books each save an eighth; a quarter at most (p. 205).
    eighths = min(max(teacher - held, 0) // 5 + answers["facilities"] + answers["books"], 2)
    hours = (times[difficulty] + answers["extra"] * times[f"{difficulty}_extra"]) * (1 - Fraction(eighths, 8))
    days = math.ceil(divided(hours, sheet[growth.physical_hours if test_class == "physical" else growth.study_hours]))
    teaching = answers["teaching"] * (2 if answers["teaching"] < 0 else 1) if teacher else SELF_TAUGHT
    bonus, tn = (
        answers["extra"] + teaching + MARKER_BONUS[test_class] * has_marker,
        sheet.get(table["improvement_tn"], row),
    )
    text = f"Trained {name} for {figure(hours)} hours in {days} days" + (
        f", for {MONEY.show(answers['fee'])}" if answers["fee"] else ""
    )
    if not answers["dice"]:
        return Outcome(f"{text}. With {signed(bonus)} added, the dice must reach {tn}.")
    roll, paid = sum(answers["dice"]), sheet.after(paying(sheet, math.ceil(answers["fee"]), "fee"))
    text += f": rolled {roll} {signed(bonus)} against {tn}"
    if roll + bonus >= tn:
        return Outcome(
            f"{text}; rank {held + 1} and one {answers['class']} pick.", with_rank(paid, table, row, answers["class"])
        )
    misled = min(roll, roll + bonus) <= (3 if teacher else 4) and sheet.get(table["own"], row) > 0
    document = paid.document.with_row(table, row, {"marker": False, "play": sheet.get(table["play"], row) - misled})
    return Outcome(f"{text}; {'a rank is lost' if misled else 'no gain'}.", document)


def decline(sheet: Sheet, answers: Answers) -> Outcome:
    if not sheet[options.skills_decline]:
        raise Misanswer("subject", "switch on “Unused skills decline” under House Rules first")
    table, row = ranked(sheet)[answers["subject"]]
    tn = sheet.get(table["improvement_tn"], row)
    if not answers["dice"]:
        return Outcome(f"A roll below {tn} loses a rank.")
    lost = sum(answers["dice"]) < tn and sheet.get(table["own"], row) > 1
    verdict = "a rank is lost" if lost else "it holds"
    text = f"{answers['subject']} went unused: rolled {sum(answers['dice'])} against {tn}; {verdict}."
    return Outcome(text, sheet.document.with_row(table, row, {"play": sheet.get(table["play"], row) - lost}))


def raise_attribute(sheet: Sheet, answers: Answers) -> Outcome:
    name = answers["attribute"]
    attribute, pick_class, price = PRIMARY[name], ATTRIBUTES[name]["pick_class"], sheet[growth.raise_prices[name]]
    if not price:
        raise Misanswer("attribute", f"{name} is at its limit of {sheet[attribute.limit]}")
    document = with_picks(sheet, sheet.document, pick_class, -int(price), "attribute")
    document = document.with_values({attribute.raised: sheet[attribute.raised] + 1})
    return Outcome(
        f"Raised {name} to {sheet.after(document)[attribute.total]} for {price} {pick_class} picks.", document
    )


def edges(sheet: Sheet, answers: Answers) -> Sequence[str]:
    home = [row.get("name", "") for row in sheet.document.rows(homemade.abilities) if row.get("type", "edge") == "edge"]
    return [
        *home,
        *(row["name"] for row in data("abilities") if row["type"] == "edge" or (row["as_edge"] and row["picks"])),
    ]


def gain_edge(sheet: Sheet, answers: Answers) -> Outcome:
    """An edge costs the list price of its new level, without the surcharge of creation (p. 209)."""
    name, choice, table, document = answers["edge"], answers["choice"], holdings.table, sheet.document
    rows = enumerate(sheet.pairs(holdings.name, holdings.chosen))
    row = next((row for row, (each, chosen) in rows if each == name and choice.lower() in ("", chosen.lower())), None)
    if row is None:
        # The people or a package may have given the first levels.
        row, document = sheet.size(table), document.with_added(table, {"name": name, "choice": choice})
        level = sheet.after(document).get(abilities.free, row) + 1
        document = document.with_row(table, row, {"level": level, "play_levels": 1})
    else:
        level = sheet.get(holdings.level, row) + 1
        document = document.with_row(
            table, row, {"level": level, "play_levels": sheet.get(holdings.play_levels, row) + 1}
        )
    price = (
        answers["price"] if answers["price"] != "" else int(sheet.after(document).get(abilities.top_level_price, row))
    )
    text = f"Gained {holdings.titled(name, level)} for {price} {answers['class']} picks."
    if missing := requisites.unmet_for_ability(requisites.Asking(sheet, level, choice, play_levels=1), name):
        text += f" It needs {', '.join(missing)}."
    return Outcome(text, with_picks(sheet, document, answers["class"], -price, "class"))


def award(sheet: Sheet, answers: Answers) -> Outcome:
    document = with_picks(sheet, sheet.document, answers["class"], answers["picks"])
    document = document.with_values({standing.renown_earned: sheet[standing.renown_earned] + answers["renown"]})
    reason = f" for {answers['deed']}" if answers["deed"] else ""
    return Outcome(
        f"Awarded {answers['renown']} Renown and {answers['picks']} {answers['class']} picks{reason}.", document
    )


NO_MARKER = "no skill or attribute has an experience marker; tick its Mark when a test earns one"
NO_SKILL = "the character has no skill yet; add one to the Skill Sheet"
DICE = throw("dice", "Dice", "2d10")
CLASS = pick("class", "The pick goes to", classes_for)
ACTIONS = [
    Action("Improvement roll", improve, [pick("subject", "Marked", marked, NO_MARKER), CLASS, DICE]),
    Action(
        "New specialty",
        learn_specialty,
        [
            pick("subject", "Skill", lambda s, a: list(filter(None, s.column(skills.name))), NO_SKILL),
            Question("specialty", "Specialty"),
            DICE,
        ],
    ),
    Action(
        "Train",
        train,
        [
            pick("subject", "Skill", all_ranked, NO_SKILL),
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
    Action("Raise an attribute", raise_attribute, [pick("attribute", "Attribute", tuple(PRIMARY))]),
    Action(
        "New edge",
        gain_edge,
        [
            pick("edge", "Edge", edges),
            Question("choice", "Choice, if it has one"),
            pick("class", "Paid from", lambda sheet, answers: ledger.ability_classes(answers["edge"])),
            Question("price", "Another price", Numeric(least=0, optional=True)),
        ],
    ),
    Action(
        "Award",
        award,
        [
            Question("renown", "Renown", whole(0, 99)),
            Question("picks", "Advancement picks", whole(0, 999)),
            pick("class", "Their class", CLASSES),
            Question("deed", "For"),
        ],
    ),
    Action("Unused skill", decline, [pick("subject", "Skill", all_ranked, NO_SKILL), DICE]),
]
