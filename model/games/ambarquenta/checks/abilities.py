"""Warnings about talents, edges and flaws."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping

from model.engine.fields import Cell
from model.engine.rules_data import Row, check_references, split_list
from model.engine.sheet import Sheet
from model.games.ambarquenta import homemade, named, optional_rules
from model.games.ambarquenta.character import ability_levels, origin
from model.games.ambarquenta.character.skill_names import book_skill
from model.games.ambarquenta.checks.names import unknown_name
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.creation import ability_prices, ledger, paper, requisites
from model.games.ambarquenta.equipment import weapons
from model.games.ambarquenta.play import combat
from model.games.ambarquenta.rulebook import data
from model.games.game import Check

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
        category_of(choice) == "Combat" and choice not in (variant, named.WARFARE)
    ),
    "one Lore or Craft skill": lambda choice, variant: (
        category_of(choice) in ("Lore", "Craft") and is_one_skill(choice)
    ),
    "a realm": lambda choice, variant: choice in ability_levels.PICKERS["art"],
}
check_references(data("abilities"), "choice_must_be", CHOICES)


def is_home_made(sheet: Sheet, name: str) -> bool:
    return any(sheet.find(table["name"], name) is not None for table in (homemade.weapons, homemade.skills))


def choice_checks(sheet: Sheet, row: int, entry: Row) -> Iterator[Check]:
    name = entry["name"]
    variant = sheet.get(ability_levels.variant, row)
    choice = ability_levels.choice_of(sheet, row)
    # Of the allies, only an Instructor has a skill to choose (p. 147).
    has_choice = bool(entry["picker"]) and (name != named.ALLY or variant == "Instructor")
    must_be = entry["choice_must_be"]
    if has_choice and not choice:
        yield Check(f"{name} needs a choice: {entry['choice']}.", Cell(ability_levels.chosen, row))
    elif has_choice and must_be and not CHOICES[must_be](choice, variant) and not is_home_made(sheet, choice):
        yield Check(f"{name} is for {must_be}, and {choice} is none.", Cell(ability_levels.chosen, row))
    variants = ability_levels.variants_of(name)
    if not variant and ability_levels.needs_variant(name):
        yield Check(f"{name} needs a variant.", Cell(ability_levels.variant, row))
    elif (
        variant and variants and variant.lower() not in map(str.lower, variants) and ability_levels.needs_variant(name)
    ):
        yield Check(f"{name} has no variant “{variant}”, so it has no effect.", Cell(ability_levels.variant, row))
    limits = list(map(int, split_list(entry["agreed_range"])))
    agreed = sheet.get(ability_levels.agreed, row)
    if limits and agreed != "" and not limits[0] <= agreed <= limits[1]:
        yield Check(f"{name} is worth {limits[0]} to {limits[1]} picks.", Cell(ability_levels.agreed, row))


def level_checks(sheet: Sheet, row: int, entry: Row) -> Iterator[Check]:
    name = entry["name"]
    level = sheet.get(ability_levels.level, row)
    cell = Cell(ability_levels.level, row)
    racial = RACIAL_LEVELS.get((sheet[origin.kin], name))
    if entry["type"] == "racial" and racial is None:
        yield Check(f"{name} is not open to this people.", Cell(ability_levels.name, row))
    most = racial if entry["type"] == "racial" and racial else entry["most_levels"]
    if 0 < most < level:
        yield Check(f"{name} goes up to level {most}.", cell)
    if others := sheet.get(ability_levels.other_levels, row):
        if not entry["other_level"]:
            yield Check(f"{name} has no other use for a level.", Cell(ability_levels.other_levels, row))
        elif others >= level:
            yield Check(f"The first level of {name} cannot be spent otherwise.", Cell(ability_levels.other_levels, row))
    is_late = sheet.get(ability_levels.stage, row) not in ("", "youth") or sheet.get(ability_levels.play_levels, row)
    if entry["type"] == "talent" and is_late and not entry["as_edge"]:
        yield Check(f"{name} is a talent, which is bought in youth alone.", Cell(ability_levels.stage, row))


def repetition_checks(sheet: Sheet) -> Iterator[Check]:
    rows = sheet.rows_of(ability_levels.name, ability_levels.variant, ability_levels.chosen)
    names = Counter(name for name, *_ in rows)
    same = Counter(rows)
    for row, (name, variant, choice) in enumerate(rows):
        entry = ability_levels.book_entry(sheet, row)
        cell = Cell(ability_levels.name, row)
        is_same_again = same[name, variant, choice] > 1 and bool(entry.get("picker") and choice)
        if (names[name] > 1 and entry.get("repeatable") == "no") or is_same_again:
            yield Check(f"{name} is listed more than once; only the highest level counts.", cell)
        if 0 < entry.get("most_rows", 0) < names[name] and sheet.find(ability_levels.name, name) == row:
            yield Check(f"{name} can be taken {entry['most_rows']} times at most.", cell)
    most = CONSTANTS.picks_from_all_enemies
    if (
        sum(price for name, price in sheet.rows_of(ability_levels.name, ability_prices.price) if name == named.ENEMY)
        > most
    ):
        yield Check(f"Enemies give {most} picks at most.", Cell(ability_prices.flaw_picks))


def idle_level_checks(sheet: Sheet) -> Iterator[Check]:
    """Some effects stop at a share of the score, and a level past that is paid for nothing (pp. 128, 162-163, 296)."""
    for row, (name, level) in enumerate(sheet.rows_of(ability_levels.name, ability_levels.level)):
        key = ability_levels.book_entry(sheet, row).get("bounded_value")
        if key and level > 1 and sheet.find(ability_levels.name, name) == row:
            field = sheet.rules.values[key]
            if sheet.after(sheet.document.with_cell(Cell(ability_levels.level, row), level - 1))[field] == sheet[field]:
                yield Check(
                    f"The last level of {name} changes {field.label} no further.", Cell(ability_levels.level, row)
                )


def budget_checks(sheet: Sheet) -> Iterator[Check]:
    held = sheet.cached(ability_levels.levels_held)
    spent = Cell(ability_prices.allowance_spent)
    is_unchosen = named.NOLDORIN_LORE in held and sheet.find(ability_levels.name, named.NOLDORIN_LORE) is None
    if is_unchosen and not ledger.from_ranks_alone(sheet):
        yield Check("Add Noldorin Lore to the abilities, and choose its skill.", spent, is_to_do=True)
    if (over := sheet[ability_prices.allowance_spent] - sheet[ability_prices.allowance]) > 0:
        yield Check(f"Talents and edges are {over} picks over the ability allowance.", spent)
    flaws = sum(map(bool, sheet.column(ability_prices.gained))) + bool(sheet[ability_prices.low_rank_picks])
    is_over = sheet[ability_prices.flaw_picks] > sheet[ability_prices.flaw_limit]
    if flaws > 1 and is_over and not sheet[optional_rules.flaws_beyond_limit]:
        yield Check(f"Flaws give more than {sheet[ability_prices.flaw_limit]} picks.", Cell(ability_prices.flaw_picks))


def ability_checks(sheet: Sheet) -> Iterator[Check]:
    held = sheet.cached(ability_levels.levels_held)
    for row, (name, level, kind, free) in enumerate(
        sheet.rows_of(ability_levels.name, ability_levels.level, ability_prices.kind, ability_prices.free)
    ):
        cell = Cell(ability_levels.name, row)
        entry = ability_levels.book_entry(sheet, row)
        if name and not kind:
            yield unknown_name(sheet, cell, "ability", "describe it under House Rules")
        if not entry:
            continue
        if level > free and (missing := requisites.unmet_for_row(sheet, row)):
            yield Check(f"{ability_levels.titled(name, level)} needs {', '.join(missing)}.", cell)
        if opposed := [other for other in split_list(entry["opposed"]) if other in held]:
            yield Check(f"{name} may not go together with {opposed[0]}.", cell)
        yield from level_checks(sheet, row, entry)
        yield from choice_checks(sheet, row, entry)
    yield from repetition_checks(sheet)
    yield from idle_level_checks(sheet)
    if not sheet[paper.is_copied]:
        yield from budget_checks(sheet)
