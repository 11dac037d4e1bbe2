"""Which abilities a character holds, and at what level: chosen, by birth, or from a package (chapters 3 and 5)."""

from collections.abc import Sequence
from functools import cache, lru_cache

from model.engine.expression import Expr, If, Operand, as_expression
from model.engine.functions import highest
from model.engine.lookups import Largest, Lookup, Total, Where
from model.engine.rules_data import Row, check_name, check_references, split_list
from model.engine.sheet import Sheet
from model.engine.value_types import FLAG, PROSE, TALLY, Choice, Numeric, choice, whole
from model.games.ambarquenta import homemade
from model.games.ambarquenta.character import origin
from model.games.ambarquenta.character.skill_names import SKILL_NAMES, book_skill
from model.games.ambarquenta.creation import occupations
from model.games.ambarquenta.rulebook import CLASSES, data, rules, values

book = rules.book("abilities")
check_references(data("racial_abilities"), "ability", book.names)
check_references(data("racial_abilities"), "people", origin.book.names)
check_references(data("ability_grants"), "ability", book.names)
INBORN = [row for row in data("racial_abilities") if row["optional"] == "no"]

BY_BIRTH: dict[str, dict[str, int]] = {name: {} for name in origin.book.names}
for gift in INBORN:
    BY_BIRTH[gift["people"]][gift["ability"]] = gift["level"]

PICKERS: dict[str, Sequence[str]] = {
    "weapon": tuple(dict.fromkeys(row["name"] for row in data("weapons"))),
    "skill": SKILL_NAMES,
    "art": [row["name"] for row in data("spells") if row["kind"] == "art"],
}
# For a choice that the book leaves open.
SUGGESTED_CHOICES = {
    check_name(ability, book.names, "ability"): split_list(row["choices"])
    for row in data("ability_choices")
    for ability in split_list(row["abilities"])
}


def book_entry(sheet: Sheet, row: int) -> Row:
    return book.entries.get(sheet.get(name, row).lower(), {})


def choice_of(sheet: Sheet, row: int) -> str:
    """The row's choice, in the book's spelling where it is one of the book's names."""
    typed = str(sheet.get(chosen, row))
    names = PICKERS.get(book_entry(sheet, row).get("picker", ""), ())
    return next((name for name in names if name.lower() == typed.lower()), typed)


def offered_choices(sheet: Sheet, row: int) -> Sequence[str]:
    entry = book_entry(sheet, row)
    return PICKERS.get(entry.get("picker", "")) or SUGGESTED_CHOICES.get(entry.get("name", ""), ())


@cache
def variants_of(ability: str) -> list[str]:
    if any(row["source"] == ability and "{variant}" in row["target"] for row in data("effects")):
        return [skill for skill in SKILL_NAMES if book_skill(skill)["category"] == "Combat"]
    return [row["name"] for row in data("variants") if row["ability"] == ability]


@cache
def needs_variant(ability: str) -> bool:
    is_optional = any(row["ability"] == ability and row["needed"] == "no" for row in data("variants"))
    return bool(variants_of(ability)) and not is_optional


table = rules.table("abilities", "Talents, edges and flaws")
name = table.input(
    "name",
    "Ability",
    homemade.picker(book.names, homemade.abilities),
    page=124,
    page_of=lambda name: book.entries.get(name.lower(), {}).get("page"),
)
level = table.input("level", "Level", whole(1, 99), 1, help="The whole level held, with any that the people gives.")
variant = table.input(
    "variant", "Variant", Choice(open=True, offer=lambda sheet, row: variants_of(sheet.get(name, row)))
)
chosen = table.input(
    "choice",
    "Choice",
    Choice(open=True, offer=offered_choices),
    help="The weapon, skill, foe or other thing that the ability is about.",
)
stage = table.input(
    "stage",
    "Stage",
    choice("", "youth", "apprenticeship", "veteran"),
    help="Left empty, talents and flaws count in youth and edges in apprenticeship.",
)
pinned = table.input(
    "pinned", "Pay from", choice("", *CLASSES), help="Left empty, the program finds a class that can pay."
)
agreed = table.input(
    "agreed_picks",
    "Agreed picks",
    Numeric(optional=True, least=0),
    help="For an ability whose price the Turambar sets.",
)
play_levels = table.input("play_levels", "Levels in play", TALLY, page=209, help="Levels bought after creation.")
harmless = table.input("harmless", "Harmless", FLAG, page=196, help="A harmless flaw costs no Ambar.")
other_levels = table.input(
    "other_levels",
    "Widening levels",
    TALLY,
    page=141,
    help="How many of the levels widen the foes, the circle or the like, and do not raise the figure.",
)
held = table.helper("held", level)

# A people gives abilities. So may another ability, and a level of 0 from one takes away what the people gave.
racial = rules.book(
    "racial_abilities",
    [*({**row, "source": ""} for row in INBORN), *({**row, "people": ""} for row in data("ability_grants"))],
)
has_source = If(racial["source"].equals(""), 0, Largest(held, Where(name, racial["source"]))) > 0
taken_away = racial.helper("taken_away", If(has_source & racial["level"].equals(0), 1, 0))
is_kept = racial["people"].equals(origin.kin) & Total(taken_away, Where(racial["ability"], racial["ability"])).equals(0)
inborn_level = racial.helper("inborn_level", If(has_source | is_kept, racial["level"], 0))


def level_by_birth(ability: Operand) -> Expr:
    return Largest(inborn_level, Where(racial["ability"], ability))


@cache
def birth_rule(ability: str) -> Expr:
    return level_by_birth(ability)


def by_birth(sheet: Sheet) -> dict[str, int]:
    """The abilities that the people or another ability gives, with their levels."""
    given = (ability for ability, own in sheet.rows_of(racial["ability"], inborn_level) if own)
    return {ability: sheet.evaluate(birth_rule(ability)) for ability in given}


def free_level(ability: Operand) -> Expr:
    return level_by_birth(ability) + Total(occupations.grants["ranks"], Where(occupations.grants["name"], ability))


def level_of(ability: Operand) -> Expr:
    """The highest level that a row names, and at least what birth and packages give."""
    if isinstance(ability, str):
        check_name(ability, book.names, "ability")
    return highest(Largest(held, Where(name, ability)), free_level(ability))


@lru_cache(maxsize=1000)
def level_rule(ability: str) -> Expr:
    """For any name, a home-made one too."""
    return level_of(as_expression(ability))


def levels_held(sheet: Sheet) -> dict[str, int]:
    """Every ability that the character holds, with its level."""
    granted = (grant["name"] for grant in sheet.source[occupations.grants] if grant["name"].lower() in book.entries)
    abilities = dict.fromkeys([*sheet.cached(by_birth), *granted, *sheet.column(name)])
    return {ability: sheet.evaluate(level_rule(ability)) for ability in abilities}


def has(sheet: Sheet, ability: str) -> bool:
    return ability in sheet.cached(levels_held)


def figure_level(sheet: Sheet, row: int) -> int:
    """The level that a row's figures follow. One that widens an ability does not raise them (p. 141)."""
    inborn = sheet.cached(by_birth).get(sheet.get(name, row), 0)
    return int(max(sheet.get(level, row) - sheet.get(other_levels, row), 1, inborn))


def titled(ability: str, ability_level: int) -> str:
    """The name, with the level where the ability has levels."""
    single = book.entries.get(ability.lower(), {"most_levels": 1})["most_levels"] == 1
    return ability if single and ability_level == 1 else f"{ability} {ability_level}"


def birthright(people: str) -> list[tuple[str, str]]:
    return [(titled(name, level), book.entries[name.lower()]["summary"]) for name, level in BY_BIRTH[people].items()]


birthrights = rules.book(
    "birthrights",
    [{"name": people, "text": "\n".join(": ".join(pair) for pair in birthright(people))} for people in BY_BIRTH],
)
racial_abilities = values.result(
    "racial_abilities", "Racial abilities", Lookup(birthrights["text"], origin.kin), PROSE, page=34
)
