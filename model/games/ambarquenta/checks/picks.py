"""Warnings about picks and free ranks that are overspent or left over."""

from collections.abc import Iterator

from model.engine.fields import Cell
from model.engine.sheet import Sheet
from model.games.ambarquenta import named
from model.games.ambarquenta.character import origin, skills
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.creation import budgets, ledger
from model.games.ambarquenta.rulebook import CLASSES
from model.games.game import Check

# Fewer picks than this often buy nothing, so they are not worth a warning.
FEW_PICKS = 4


def overspent_checks(sheet: Sheet) -> Iterator[Check]:
    for (stage, name), field in ledger.left.items():
        if sheet[field] < 0:
            yield Check(f"{stage.capitalize()}: {-sheet[field]} {name} picks are overspent.", Cell(field))


def unspent_checks(sheet: Sheet) -> Iterator[Check]:
    for stages in (budgets.STAGES[:2], budgets.STAGES[2:]):
        unspent = sum(max(sheet[field], 0) for (stage, _), field in ledger.left.items() if stage in stages)
        if unspent >= FEW_PICKS:
            cell = Cell(ledger.left[stages[-1], CLASSES[0]])
            yield Check(f"{unspent} picks of {' and '.join(stages)} are unspent.", cell, is_to_do=True)


def free_rank_checks(sheet: Sheet) -> Iterator[Check]:
    for field, what in ((ledger.hobby_left, "language and hobby ranks"), (ledger.skilled_left, "ranks from Skilled")):
        if sheet[field] < 0:
            yield Check(f"{-sheet[field]} {what} are overspent.", Cell(field))
        elif sheet[field] and not ledger.from_ranks_alone(sheet):
            yield Check(f"{sheet[field]} {what} are unspent.", Cell(field), is_to_do=True)


def veteran_edge_checks(sheet: Sheet) -> Iterator[Check]:
    """p. 75"""
    purchases = sheet.cached(ledger.count).purchases
    on_edges = sum(purchase.picks for purchase in purchases if purchase.stage == "veteran" and not purchase.is_skill)
    veteran_picks = sum(sheet[budgets.picks["veteran", pick_class]] for pick_class in CLASSES)
    if on_edges > veteran_picks * CONSTANTS.share_of_veteran_picks_for_edges:
        yield Check("More than a third of the veteran picks go on edges.", Cell(budgets.veteran_years))


def dwarven_craft_checks(sheet: Sheet) -> Iterator[Check]:
    """p. 43"""
    rows = sheet.rows_of(skills.table["youth"], skills.table["hobby"], skills.category)
    crafts = sum(youth + hobby for youth, hobby, category in rows if category == "Craft")
    least = CONSTANTS.craft_ranks_of_a_young_dwarf
    if sheet[origin.race] == named.DWARF and crafts < least:
        message = f"A Dwarf learns at least {least} ranks of Craft skills in youth."
        yield Check(message, Cell(ledger.left["youth", CLASSES[0]]), is_to_do=True)


def pick_checks(sheet: Sheet) -> Iterator[Check]:
    if not ledger.is_counted(sheet):
        return
    is_being_made = not ledger.from_ranks_alone(sheet)
    yield from overspent_checks(sheet)
    if is_being_made:
        yield from unspent_checks(sheet)
    yield from free_rank_checks(sheet)
    yield from veteran_edge_checks(sheet)
    if is_being_made:
        yield from dwarven_craft_checks(sheet)
