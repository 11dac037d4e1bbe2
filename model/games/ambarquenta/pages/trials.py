"""The changes that a player can make for the better, to be tried on a value."""

from collections.abc import Iterator
from functools import partial

from model.engine.document import Document
from model.engine.fields import Cell, Table
from model.engine.sheet import Sheet
from model.games.ambarquenta import named
from model.games.ambarquenta.character import magic, skills
from model.games.ambarquenta.character.attributes import PRIMARY
from model.games.ambarquenta.equipment import armour, gear, weapons
from model.games.ambarquenta.play import combat, health_track, weariness_track
from model.games.trials import MOST_STEPS, Attempt, Trial

# Defence takes a fifth of a weapon's ranks (p. 31).
MOST_RANKS = 5


def with_more_ranks(sheet: Sheet, table: Table, name: str, steps: int) -> Attempt:
    row = sheet.find(table["name"], name)
    words = f"{steps} more rank{'s' if steps > 1 else ''} of {name}"
    if row is None:
        return Attempt(words, sheet.document.with_added(table, {"name": name, "play": steps}))
    # Ranks that come from a related skill must be caught up with first (p. 71).
    borrowed = max(sheet.get(table["held"], row) - sheet.get(table["own"], row), 0)
    in_play = sheet.get(table["play"], row) + borrowed + steps
    return Attempt(words, sheet.document.with_cell(Cell(table["play"], row), in_play))


def with_higher_attribute(sheet: Sheet, name: str, steps: int) -> Attempt:
    raised = PRIMARY[name].raised
    return Attempt(f"{steps} more {name}", sheet.document.with_values({raised: sheet[raised] + steps}))


def skills_behind(sheet: Sheet, cell: Cell) -> list[str]:
    table = cell.field.table
    if table is skills.table:
        return [sheet.get(skills.name, cell.row), named.ARMOUR]
    if table is weapons.table:
        return [sheet.get(weapons.skill_used, cell.row), named.ARMOUR]
    if cell.field is combat.defence:
        melee = [(held, name) for held, name in sheet.rows_of(skills.held, skills.name) if name in combat.MELEE_SKILLS]
        return [named.ARMOUR, named.DODGE, sheet[combat.primary_skill] or max(melee, default=(0, ""))[1]]
    return [named.ARMOUR, named.DODGE]


def left_behind(document: Document, table: Table) -> Document:
    return document.with_rows(table, ({**row, "place": "left"} for row in document.rows(table)))


def single_step(words: str, document: Document, cell: Cell) -> Trial:
    return Trial(lambda steps: Attempt(words, document), cell)


def trials(sheet: Sheet, cell: Cell) -> Iterator[Trial]:
    behind = cell.field.all_sources
    document = sheet.document
    if cell.field.table is magic.table and magic.own in behind:
        spell = sheet.get(magic.realm if sheet.get(magic.in_repertory, cell.row) else magic.name, cell.row)
        yield Trial(partial(with_more_ranks, sheet, magic.table, spell), Cell(magic.name, cell.row))
    if skills.own in behind:
        for name in filter(None, dict.fromkeys(skills_behind(sheet, cell))):
            row = sheet.find(skills.name, name)
            place = Cell(skills.ranks_held, sheet.size(skills.table) if row is None else row)
            yield Trial(partial(with_more_ranks, sheet, skills.table, name), place, MOST_RANKS)
    if health_track.wound_points in behind:
        healed = document.with_values({health_track.wound_points: 0}).with_rows(health_track.injuries, ())
        yield single_step("Being healed", healed, Cell(health_track.wound_points))
    if weariness_track.weariness_points in behind:
        rested = document.with_values({weariness_track.weariness_points: 0})
        yield single_step("Being rested", rested, Cell(weariness_track.weariness_points))
    if armour.penalty in behind:
        yield single_step("Leaving the armour behind", left_behind(document, armour.table), Cell(armour.place))
    if gear.weight in behind:
        yield single_step("Leaving the gear behind", left_behind(document, gear.table), Cell(gear.place))
    for name, attribute in PRIMARY.items():
        if attribute.raised in behind:
            yield Trial(partial(with_higher_attribute, sheet, name), Cell(attribute.basic), MOST_STEPS)
