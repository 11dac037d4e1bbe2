"""Warnings about weapons, armour and containers."""

from collections.abc import Iterator

from model.engine.fields import Cell
from model.engine.numbers import figure
from model.engine.sheet import Sheet
from model.games.ambarquenta import named
from model.games.ambarquenta.character import ability_levels, bonuses, origin, skills
from model.games.ambarquenta.character.conditional_effects import is_forbidden
from model.games.ambarquenta.checks.names import unknown_name
from model.games.ambarquenta.equipment import armour, gear, weapons
from model.games.ambarquenta.equipment.containers import DEEPEST_NESTING
from model.games.ambarquenta.equipment.whereabouts import things_of
from model.games.ambarquenta.rulebook import ASPECTS
from model.games.game import Check

# So many points short of Strength or Stature, a weapon is useless, or needs both hands (p. 185).
USELESS_FROM, BOTH_HANDS_FROM = 5, 4
TWO_HANDED_LEVEL_CAP = 6
OWNS_ONLY_RAGS_FROM = 3


def size_checks(sheet: Sheet, row: int) -> Iterator[Check]:
    name = sheet.row_name(weapons.table, row)
    strength = sheet.get(weapons.short_of_strength, row)
    stature = sheet.get(weapons.short_of_stature, row)
    if strength + stature:
        verdict = "cannot be used" if max(strength, stature) >= USELESS_FROM else f"is used at −{strength + stature}"
        is_one_handed = sheet.get(weapons.level_cap, row) < TWO_HANDED_LEVEL_CAP
        if max(strength, stature) < USELESS_FROM and strength + stature >= BOTH_HANDS_FROM and is_one_handed:
            verdict += ", and needs both hands"
        yield Check(f"{name} is too {'heavy' if strength else 'long'} and {verdict}.", Cell(weapons.name, row))
    # A Hobbit's dagger that stabs but cannot cut is still a weapon.
    aspects = [aspect for aspect in ASPECTS[:3] if sheet.get(weapons.table[f"printed_{aspect}"], row)]
    if aspects and not any(sheet.get(weapons.table[aspect], row) for aspect in aspects):
        yield Check(f"{name} does no {' or '.join(aspects)} damage in these hands.", Cell(weapons.damage, row))


def use_checks(sheet: Sheet, row: int) -> Iterator[Check]:
    weapon, use, kind = (sheet.get(field, row) for field in (weapons.name, weapons.use, weapons.kind))
    name = sheet.row_name(weapons.table, row)
    cell = Cell(weapons.name, row)
    uses = weapons.uses_of(weapon)
    if uses and use and use not in (own["use"] for own in uses):
        yield Check(f"{name} has no use “{use}”, so its usual figures are shown.", Cell(weapons.use, row))
    if uses and sheet.get(weapons.draw, row) and not uses[0]["made_to_measure"]:
        yield Check(f"{name} is not made to measure.", Cell(weapons.draw, row))
    if sheet.get(weapons.table["where"], row) not in ("worn", "combat") or sheet.get(
        weapons.table["is_off_the_character"], row
    ):
        return
    # p. 159
    needs_two_hands = kind == "bow" or (use or (uses[0]["use"] if uses else "")) == "two-handed"
    if needs_two_hands and is_forbidden(sheet, "Two-handed weapons"):
        yield Check(f"{name} takes two hands, and this character has one.", cell)
    if kind == "shield" and "melee" in sheet.column(weapons.kind) and is_forbidden(sheet, "Weapon with a shield"):
        yield Check("With one arm, a shield cannot be used together with a weapon.", cell)
    is_second_weapon = sheet.get(weapons.in_off_hand, row) and named.TWO_HANDED_FIGHTING in sheet.cached(
        ability_levels.levels_held
    )
    if is_second_weapon and sheet.get(weapons.skill_used, row) == (skill := sheet.get(weapons.skill, row)):
        yield Check(f"Two-handed Fighting needs the sub-skill {skill}/Off-hand for {name}.", cell)
    # p. 53
    if sheet[bonuses.bear_shape] and kind != "unarmed":
        yield Check(f"{name} cannot be used in bear shape.", cell)
    if weapon == "Paws" and not ability_levels.has(sheet, named.BEAR_SKIN):
        yield Check("Paws need Bear-skin.", cell)


def armour_rank_checks(sheet: Sheet) -> Iterator[Check]:
    """No more ranks are bought than bring the heaviest armour down to its least penalty (p. 84)."""
    row = sheet.find(skills.name, named.ARMOUR)
    if row is None or not sheet.size(armour.table):
        return
    bought = sum(sheet.get(skills.table[stage], row) for stage in ("youth", "apprenticeship", "veteran", "play"))
    useful_bonus = sum(sheet.column(armour.most)) - sum(sheet.column(armour.least))
    if bought and sheet[armour.armour_skill] - 1 >= useful_bonus:
        yield Check("Armour has more ranks than this character's armour can use.", Cell(skills.name, row))


def poverty_checks(sheet: Sheet) -> Iterator[Check]:
    """p. 173"""
    belongings = [table for table in (weapons.table, armour.table) if sheet.size(table)]
    if belongings and sheet.cached(ability_levels.levels_held).get(named.POOR, 0) >= OWNS_ONLY_RAGS_FROM:
        yield Check(
            f"With Poor {OWNS_ONLY_RAGS_FROM}, a character starts with nothing but rags.", Cell(belongings[0].first)
        )


def container_checks(sheet: Sheet) -> Iterator[Check]:
    """pp. 191-193"""
    for row, (contents, capacity) in enumerate(sheet.rows_of(gear.contents, gear.capacity)):
        if contents > capacity > 0:
            name = sheet.row_name(gear.table, row)
            message = f"{name} is overfull: it holds {figure(contents)} lb, and can take {figure(capacity)}."
            yield Check(message, Cell(gear.contents, row))
    for table, row in things_of(sheet):
        cell = Cell(table["container"], row)
        if not sheet.get(*cell) or sheet.get(table["holder"], row):
            continue
        name = sheet.row_name(table, row)
        if table is gear.table and sheet.get(gear.nesting.is_in_circle, row):
            yield Check(f"The containers around {name} go in a circle, or more than {DEEPEST_NESTING} deep.", cell)
        else:
            yield Check(f"{name} is in “{sheet.get(*cell)}”, which is not among the gear.", cell)


def gear_checks(sheet: Sheet) -> Iterator[Check]:
    yield from container_checks(sheet)
    yield from armour_rank_checks(sheet)
    yield from poverty_checks(sheet)
    for row, (name, known) in enumerate(sheet.rows_of(weapons.name, weapons.known)):
        if name and not known:
            yield unknown_name(sheet, Cell(weapons.name, row), "weapon", "give its figures under House Rules")
        yield from size_checks(sheet, row)
        yield from use_checks(sheet, row)
    for row, (name, known, single) in enumerate(sheet.rows_of(armour.name, armour.known, armour.single)):
        cell = Cell(armour.name, row)
        piece = sheet.row_name(armour.table, row)
        entry = armour.book.entries.get(name.lower(), {})
        if name and not known:
            yield unknown_name(sheet, cell, "armour", "give its figures under House Rules")
        if single and entry.get("paired") == "no":
            yield Check(f"{piece} does not come in pairs.", Cell(armour.single, row))
        if sheet.get(armour.table["worn_most"], row) and origin.is_barred(sheet, "armour"):
            yield Check(f"This people wears no armour such as {piece}, only its own dress.", cell)
