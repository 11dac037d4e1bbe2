"""Skill ranks and totals (pp. 70-75)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce
from operator import or_

from model.engine.document import Document
from model.engine.expression import Expr, If, Named, Operand, Unexplained
from model.engine.fields import Field, Note, Table
from model.engine.functions import added, at_least, at_most, average, before, contains, joined, round_down
from model.engine.lookups import Largest, Lookup, Total, Where
from model.engine.rules_data import split_list
from model.engine.sheet import Sheet
from model.engine.value_types import FLAG, MODIFIER, SIGNED, TALLY, TEXT, Choice, ValueType, choice
from model.games.ambarquenta import homemade, named
from model.games.ambarquenta.character import origin
from model.games.ambarquenta.character.attributes import scores
from model.games.ambarquenta.character.bonuses import bonus, modified
from model.games.ambarquenta.character.conditional_effects import conditional_notes
from model.games.ambarquenta.character.size import stature_modifier
from model.games.ambarquenta.character.skill_names import SKILL_NAMES, book, book_skill, book_specialties
from model.games.ambarquenta.constants import CONSTANTS, constant
from model.games.ambarquenta.creation import occupations
from model.games.ambarquenta.rulebook import CLASSES, PHYSICAL_ATTRIBUTES, data, rules, values

racial_ranks = rules.book("racial_ranks")
RANKS = replace(TALLY, most=99)
# The sources of ranks that show that a character was made step by step.
BOUGHT = ("hobby", "youth", "apprenticeship")


@dataclass(frozen=True)
class Specialties(Choice):
    def parse(self, raw: object) -> str:
        return ", ".join(split_list(super().parse(raw).replace(";", ","), ","))


def offered_specialties(sheet: Sheet, row: int) -> Sequence[str]:
    held = split_list(sheet.get(specialties, row), ",")
    return [", ".join([*held, new]) for new in book_specialties(sheet.get(name, row)) if new not in held]


def declare_ranks(owner: Table, are_taught: Expr | None = None) -> Field:
    """The columns that keep ranks by source, for skills and for magic; gives the row's own ranks.

    Where the typed ranks `are_taught`, as a spell's are, those that were bought come on top of them (p. 296).
    """
    row_name = owner["name"]
    typed = owner.input(
        "ranks",
        "Ranks",
        RANKS,
        help="For a finished character: all ranks at the end of creation. Leave it empty when buying ranks with picks.",
    )
    by_birth = Total(
        racial_ranks["ranks"], Where(racial_ranks["skill"], row_name), Where(racial_ranks["people"], origin.kin)
    )
    sources = [
        owner.result("racial", "Racial", Unexplained("Free ranks of the people", by_birth), TALLY, page=34),
        owner.input("hobby", "Hobby", RANKS, page=36, help="Free ranks for languages, lore and hobbies."),
        owner.input("youth", "Youth", RANKS, page=72),
        owner.input("skilled", "Skilled", RANKS, page=47, help="The two free ranks of Men."),
        owner.input("apprenticeship", "Apprent.", RANKS, page=74),
        owner.result(
            "package",
            "Package",
            Total(occupations.grants["ranks"], Where(occupations.grants["name"], row_name)),
            TALLY,
            page=320,
        ),
    ]
    later = owner.input("veteran", "Veteran", RANKS, page=74) + owner.input(
        "play", "In play", replace(RANKS, least=-99), page=203
    )
    owner.input("pinned", "Pay from", choice("", *CLASSES), help="Left empty, the program finds a class that can pay.")
    owner.input("marker", "Mark", FLAG, page=202, changes_in_play=True, help="An experience marker.")
    by_source = owner.helper("by_source", added(*sources))
    at_start: Expr = If(typed > by_source, typed, by_source)
    if are_taught is not None:
        at_start = If(are_taught, typed + by_source, at_start)
    return owner.helper("own", at_least(at_start + later, 0))


table = rules.table("skills", "Skills")
name = table.input(
    "name",
    "Skill",
    homemade.picker(SKILL_NAMES, homemade.skills),
    page=70,
    page_of=lambda name: book_skill(name).get("page"),
    help="Write a sub-skill after a colon, as in Region Lore: The Shire.",
)
specialties = table.input("specialties", "Specialties", Specialties(open=True, offer=offered_specialties), page=70)
own = declare_ranks(table)
misc = table.input("misc", "Misc.", MODIFIER, page=75, help="Items, curses and other lasting modifiers.")
youth_specialties = table.input(
    "youth_specialties", "Youth spec.", RANKS, page=72, help="How many of the further specialties were bought in youth."
)
play_specialties = table.input(
    "play_specialties", "Spec. in play", RANKS, page=203, help="Specialties learned in play."
)
from_wordsmith = table.input(
    "from_wordsmith",
    "From Wordsmith",
    replace(TALLY, most=3),
    page=123,
    help="Wordsmith 6, 9, 12 and so on each give +1 to a Social skill of your choice.",
)
parent = table.helper("parent", before(name, ":"), TEXT)
natives = (row for row in reversed(data("languages")) if row["status"] == "native")
first_tongues = {row["people"]: f"Language: {row['language']}" for row in natives}
tongues = rules.book("mother_tongues", [{"name": people, "tongue": tongue} for people, tongue in first_tongues.items()])
mother_tongue = values.helper("mother_tongue", Lookup(tongues["tongue"], origin.kin), TEXT)

# Weapons and armour need the total of a Combat skill or of Ride that is not on the sheet, so those are worked out too.
unlisted = rules.book(
    "combat_skills",
    [{"name": skill} for skill in SKILL_NAMES if book_skill(skill)["category"] == "Combat" or skill == named.RIDE],
)
unlisted.helper("parent", before(unlisted["name"], ":"), TEXT)


def of_skill(owner: Table, column: str, otherwise: Operand | None = None) -> Expr:
    return homemade.entry(book, homemade.skills, column, owner["entry"], otherwise)


def declare_total(owner: Table, own_ranks: Operand, other: Operand) -> None:
    def result(key: str, label: str, rule: Expr, kind: ValueType, page: int = 75) -> Field:
        if owner.stored:
            return owner.result(key, label, rule, kind, page=page)
        return owner.helper(key, Named(label, rule), kind)

    skill = owner["name"]
    family = owner["parent"]
    owner.helper("entry", If(homemade.known(book, homemade.skills, skill), skill, family), TEXT)
    behind = [owner.helper(f"attribute_{n}", of_skill(owner, f"attribute_{n}"), TEXT) for n in (1, 2, 3)]
    category = result("category", "Category", of_skill(owner, "category"), TEXT, 76)
    groups = [part for group in (category, *behind) for part in (group, " skills;")]
    talking = If(of_skill(owner, "test_class").among("", "physical"), "", "Academic and influence skills;")
    targets = owner.helper("targets", joined(skill, ";", family, ";", *groups, talking, "All skills;All tests"), TEXT)
    is_physical = reduce(or_, (contains(targets, f"{attribute} skills") for attribute in PHYSICAL_ATTRIBUTES))
    owner.helper("physical", If(is_physical, 1, 0))

    # A sub-skill has at least half the ranks of its best sibling (p. 71).
    half = Named("Half of the best sub-skill", round_down(Largest(own, Where(parent, family)) / 2))
    held = owner.helper(
        "held", Named("Ranks", at_least(own_ranks, If(of_skill(owner, "kind").equals("parent"), half, 0)))
    )
    mean = average(*(Lookup(scores["score"], attribute) for attribute in behind))
    from_attributes = result(
        "attribute_bonus", "Attribute bonus", at_most(mean, constant("highest_attribute_bonus")), SIGNED
    )
    listed_cutback = of_skill(owner, "cutback")
    is_other_tongue = family.equals(named.LANGUAGE) & ~skill.equals(mother_tongue)
    by_ear = If(is_other_tongue, modified("Cutback of other tongues", listed_cutback), listed_cutback)
    cutback = result("cutback", "Cutback", by_ear, SIGNED)
    rank_bonus = result(
        "rank_bonus", "Rank bonus", If(held > 0, held, Unexplained("Untrained", of_skill(owner, "untrained"))), SIGNED
    )
    sign = owner.helper("stature_sign", of_skill(owner, "stature_sign"))
    from_stature = If(sign > 0, stature_modifier, If(sign < 0, -stature_modifier, 0))
    modifiers = result(
        "modifiers", "Modifiers", from_stature + owner.helper("bonuses", bonus(targets)) + other, MODIFIER
    )
    result("total", "Total", from_attributes + cutback + rank_bonus + modifiers, SIGNED)


declare_total(table, own, misc + from_wordsmith)
declare_total(unlisted, 0, 0)
held = table["held"]
total = table["total"]
category = table["category"]
ranks_held = table.result("ranks_held", "Ranks held", held, RANKS, page=71, help="Type the ranks that it has in all.")
values.helper("languages_known", Total(table.helper("is_known", If(own > 0, 1, 0)), Where(parent, named.LANGUAGE)))
learning = joined(
    name,
    " difficulty;",
    name,
    " improvement;",
    name,
    " ranks;",
    category,
    " skills rank cost;",
    category,
    " skills improvement",
)
effects_beside = conditional_notes(
    table.helper("note_targets", joined(table["targets"], ";", learning, ";", name, " specialties;Any penalty"), TEXT)
)
UNTRAINED = Note("Untrained", "This skill cannot be used without a rank (p. 75).")
total.notes = lambda sheet, row: effects_beside(sheet, row) + ([] if usable(sheet, row) else [UNTRAINED])
shorts = [Lookup(scores["short"], table[f"attribute_{number}"], "–") for number in (1, 2, 3)]
attributes = table.result("attributes", "Attributes", joined(shorts[0], " ", shorts[1], " ", shorts[2]), TEXT, page=76)
difficulty = table.result("difficulty", "Difficulty", of_skill(table, "difficulty", "average"), TEXT, page=76)
known = table.condition("known", homemade.known(book, homemade.skills, table["entry"]))


def of_combat_skill(column: str, skill: Operand) -> Expr:
    return Lookup(table[column], skill, Lookup(unlisted[column], skill))


def wordsmith_points(sheet: Sheet) -> int:
    """What Wordsmith gives to Social skills, in all (p. 123)."""
    row = sheet.find(name, named.WORDSMITH)
    above = -1 if row is None else sheet.get(own, row) - CONSTANTS.rank_from_which_wordsmith_helps
    return 0 if above < 0 else int(1 + above // CONSTANTS.ranks_of_wordsmith_for_each_further_point)


def is_language(sheet: Sheet, row: int) -> bool:
    return bool(sheet.get(parent, row) == named.LANGUAGE)


def governing(sheet: Sheet, row: int) -> list[str]:
    """The three attributes behind a skill."""
    return [sheet.get(table[f"attribute_{number}"], row) for number in (1, 2, 3)]


def usable(sheet: Sheet, row: int) -> bool:
    return bool(sheet.get(held, row)) or book_skill(sheet.get(name, row)).get("usable_untrained") != "no"


total.holds_for = usable


def with_rows_for(sheet: Sheet, names: Sequence[str]) -> Document:
    """It is never saved, and so may pass the limit on rows."""
    missing = [{"name": skill} for skill in dict.fromkeys(names) if sheet.find(name, skill) is None]
    document = sheet.document
    return replace(document, tables={**document.tables, table.key: (*document.rows(table), *missing)})


def with_untrained(sheet: Sheet, names: Sequence[str]) -> Sheet:
    """The sheet with a row for each of these skills, so that their untrained totals can be read."""
    return sheet.after(with_rows_for(sheet, names))


def with_ranks_held(sheet: Sheet, row: int, ranks: int) -> Document:
    """A character copied from paper has its ranks typed. One who was built with picks gains or loses them in play."""
    is_built = not any(sheet.column(table["ranks"])) and any(any(sheet.column(table[key])) for key in BOUGHT)
    later = sheet.get(table["veteran"], row) + sheet.get(table["play"], row)
    by_source = sheet.get(table["by_source"], row)
    at_start = by_source if is_built else max(ranks - later, by_source)
    in_play = ranks - at_start - sheet.get(table["veteran"], row)
    changes = {"ranks": at_start if at_start > by_source else 0, "play": in_play}
    return sheet.document.with_row(table, row, {key: table[key].parse(value) for key, value in changes.items()})


ranks_held.solve = with_ranks_held
# Clearing it leaves no ranks.
ranks_held.default = 0
