"""Warnings about talents, edges and flaws."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping

from model.ambarquenta import abilities, combat, holdings, homemade, ledger, options, origin, requisites, weapons
from model.ambarquenta.base import CONSTANTS, data
from model.ambarquenta.skill_names import book_skill
from model.data import Row, check_references, listed
from model.fields import Cell
from model.game import Check
from model.sheet import Sheet

# The level at which each people has, or may choose, a racial ability.
RACIAL_LEVELS = {(row["people"], row["ability"]): row["level"] for row in data("racial_abilities")}


def kinds_of(weapon: str) -> set[str]:
    return {use["kind"] for use in weapons.uses_of(weapon)}


def category_of(skill: str) -> str:
    return str(book_skill(skill).get("category", ""))


def is_one_skill(skill: str) -> bool:
    return ":" in skill or book_skill(skill).get("kind") == "normal"


# What a choice must be, and the test of a choice and the row's variant.
CHOICES: Mapping[str, Callable[[str, str], bool]] = {
    "a weapon": lambda choice, variant: bool(kinds_of(choice)),
    "a ranged weapon": lambda choice, variant: bool(kinds_of(choice) & weapons.RANGED),
    "a melee weapon": lambda choice, variant: bool(kinds_of(choice) - weapons.RANGED),
    "a bow": lambda choice, variant: "bow" in kinds_of(choice),
    "a weapon of its skill": lambda choice, variant: any(use["skill"] == variant for use in weapons.uses_of(choice)),
    "a melee weapon skill": lambda choice, variant: choice in combat.MELEE_SKILLS or choice.startswith("Shields:"),
    "a skill outside Combat": lambda choice, variant: category_of(choice) not in ("Combat", ""),
    "a Combat skill": lambda choice, variant: category_of(choice) == "Combat",
    "a second Combat skill": lambda choice, variant: (
        category_of(choice) == "Combat" and choice not in (variant, "Warfare")
    ),
    "one Lore or Craft skill": lambda choice, variant: (
        category_of(choice) in ("Lore", "Craft") and is_one_skill(choice)
    ),
    "a realm": lambda choice, variant: choice in holdings.PICKERS["art"],
}
check_references(data("abilities"), "choice_must_be", CHOICES)


def is_home_made(sheet: Sheet, name: str) -> bool:
    return any(sheet.find(table["name"], name) is not None for table in (homemade.weapons, homemade.skills))


def choice_checks(sheet: Sheet, row: int, entry: Row) -> Iterator[Check]:
    name, variant, choice = entry["name"], sheet.get(holdings.variant, row), holdings.choice_of(sheet, row)
    # Of the allies, only an Instructor has a skill to choose (p. 147).
    has_choice = bool(entry["picker"]) and (name != "Ally" or variant == "Instructor")
    must_be = entry["choice_must_be"]
    if has_choice and not choice:
        yield Check(f"{name} needs a choice: {entry['choice']}.", Cell(holdings.chosen, row))
    elif has_choice and must_be and not CHOICES[must_be](choice, variant) and not is_home_made(sheet, choice):
        yield Check(f"{name} is for {must_be}, and {choice} is none.", Cell(holdings.chosen, row))
    variants = holdings.variants_of(name)
    if not variant and holdings.needs_variant(name):
        yield Check(f"{name} needs a variant.", Cell(holdings.variant, row))
    elif variant and variants and variant.lower() not in map(str.lower, variants) and holdings.needs_variant(name):
        yield Check(f"{name} has no variant “{variant}”, so it has no effect.", Cell(holdings.variant, row))
    limits, agreed = list(map(int, listed(entry["agreed_range"]))), sheet.get(holdings.agreed, row)
    if limits and agreed != "" and not limits[0] <= agreed <= limits[1]:
        yield Check(f"{name} is worth {limits[0]} to {limits[1]} picks.", Cell(holdings.agreed, row))


def level_checks(sheet: Sheet, row: int, entry: Row) -> Iterator[Check]:
    name, level, cell = entry["name"], sheet.get(holdings.level, row), Cell(holdings.level, row)
    racial = RACIAL_LEVELS.get((sheet[origin.kin], name))
    if entry["type"] == "racial" and racial is None:
        yield Check(f"{name} is not open to this people.", Cell(holdings.name, row))
    most = racial if entry["type"] == "racial" and racial else entry["most_levels"]
    if 0 < most < level:
        yield Check(f"{name} goes up to level {most}.", cell)
    if others := sheet.get(holdings.other_levels, row):
        if not entry["other_level"]:
            yield Check(f"{name} has no other use for a level.", Cell(holdings.other_levels, row))
        elif others >= level:
            yield Check(f"The first level of {name} cannot be spent otherwise.", Cell(holdings.other_levels, row))
    is_late = sheet.get(holdings.stage, row) not in ("", "youth") or sheet.get(holdings.play_levels, row)
    if entry["type"] == "talent" and is_late and not entry["as_edge"]:
        yield Check(f"{name} is a talent, which is bought in youth alone.", Cell(holdings.stage, row))


def repetition_checks(sheet: Sheet) -> Iterator[Check]:
    rows = sheet.pairs(holdings.name, holdings.variant, holdings.chosen)
    names, same = Counter(name for name, *_ in rows), Counter(rows)
    for row, (name, variant, choice) in enumerate(rows):
        entry, cell = holdings.book_entry(sheet, row), Cell(holdings.name, row)
        is_same_again = same[name, variant, choice] > 1 and bool(entry.get("picker") and choice)
        if (names[name] > 1 and entry.get("repeatable") == "no") or is_same_again:
            yield Check(f"{name} is listed more than once; only the highest level counts.", cell)
        if 0 < entry.get("most_rows", 0) < names[name] and sheet.find(holdings.name, name) == row:
            yield Check(f"{name} can be taken {entry['most_rows']} times at most.", cell)
    most = CONSTANTS["Picks from all Enemies"]
    if sum(price for name, price in sheet.pairs(holdings.name, abilities.price) if name == "Enemy") > most:
        yield Check(f"Enemies give {most} picks at most.", Cell(abilities.flaw_picks))


def idle_level_checks(sheet: Sheet) -> Iterator[Check]:
    """Some effects stop at a share of the score, and a level past that is paid for nothing (pp. 128, 162-163, 296)."""
    for row, (name, level) in enumerate(sheet.pairs(holdings.name, holdings.level)):
        key = holdings.book_entry(sheet, row).get("bounded_value")
        if key and level > 1 and sheet.find(holdings.name, name) == row:
            field = sheet.game.rules.values[key]
            if sheet.after(sheet.document.with_cell(Cell(holdings.level, row), level - 1))[field] == sheet[field]:
                yield Check(f"The last level of {name} changes {field.label} no further.", Cell(holdings.level, row))


def budget_checks(sheet: Sheet) -> Iterator[Check]:
    held, spent = sheet.once(holdings.levels_held), Cell(abilities.allowance_spent)
    is_unchosen = "Noldorin Lore" in held and sheet.find(holdings.name, "Noldorin Lore") is None
    if is_unchosen and not ledger.from_ranks_alone(sheet):
        yield Check("Add Noldorin Lore to the abilities, and choose its skill.", spent)
    if (over := sheet[abilities.allowance_spent] - sheet[abilities.allowance]) > 0:
        yield Check(f"Talents and edges are {over} picks over the ability allowance.", spent)
    flaws = sum(map(bool, sheet.column(abilities.gained))) + bool(sheet[abilities.low_rank_picks])
    is_over = sheet[abilities.flaw_picks] > sheet[abilities.flaw_limit]
    if flaws > 1 and is_over and not sheet[options.flaws_beyond_limit]:
        yield Check(f"Flaws give more than {sheet[abilities.flaw_limit]} picks.", Cell(abilities.flaw_picks))


def ability_checks(sheet: Sheet) -> Iterator[Check]:
    held = sheet.once(holdings.levels_held)
    for row, (name, level, kind, free) in enumerate(
        sheet.pairs(holdings.name, holdings.level, abilities.kind, abilities.free)
    ):
        cell, entry = Cell(holdings.name, row), holdings.book_entry(sheet, row)
        if name and not kind:
            yield Check(f"“{name}” is no known ability; describe it under House Rules.", cell)
        if not entry:
            continue
        if level > free and (missing := requisites.unmet_for_row(sheet, row)):
            yield Check(f"{holdings.titled(name, level)} needs {', '.join(missing)}.", cell)
        if opposed := [other for other in listed(entry["opposed"]) if other in held]:
            yield Check(f"{name} may not go together with {opposed[0]}.", cell)
        yield from level_checks(sheet, row, entry)
        yield from choice_checks(sheet, row, entry)
    yield from repetition_checks(sheet)
    yield from idle_level_checks(sheet)
    yield from budget_checks(sheet)
