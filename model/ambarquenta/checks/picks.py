"""Warnings about picks and free ranks that are overspent or left over."""

from collections.abc import Iterator

from model.ambarquenta import budgets, ledger, origin, skills
from model.ambarquenta.base import CLASSES
from model.fields import Cell
from model.game import Check
from model.sheet import Sheet

# Fewer picks than this often buy nothing, so they are not worth a warning.
FEW_PICKS = 4


def pick_checks(sheet: Sheet) -> Iterator[Check]:
    if not ledger.is_counted(sheet):
        return
    finished = ledger.from_ranks_alone(sheet)
    for (stage, name), field in ledger.left.items():
        if sheet[field] < 0:
            yield Check(f"{stage.capitalize()}: {-sheet[field]} {name} picks are overspent.", Cell(field))
    for stages in (budgets.STAGES[:2], budgets.STAGES[2:]):
        unspent = sum(max(sheet[field], 0) for (stage, _), field in ledger.left.items() if stage in stages)
        if unspent >= FEW_PICKS and not finished:
            yield Check(
                f"{unspent} picks of {' and '.join(stages)} are unspent.", Cell(ledger.left[stages[-1], CLASSES[0]])
            )
    for field, what in ((ledger.hobby_left, "language and hobby ranks"), (ledger.skilled_left, "ranks from Skilled")):
        if sheet[field] < 0 or (sheet[field] and not finished):
            yield Check(
                f"{abs(sheet[field])} {what} are {'overspent' if sheet[field] < 0 else 'unspent'}.", Cell(field)
            )
    on_edges = sum(
        each.picks for each in sheet.once(ledger.count).purchases if each.stage == "veteran" and not each.is_skill
    )
    if on_edges * 3 > sum(sheet[budgets.picks["veteran", each]] for each in CLASSES):
        yield Check("More than a third of the veteran picks go on edges.", Cell(budgets.veteran_years))
    crafts = sum(
        y + h
        for y, h, kind in sheet.pairs(skills.table["youth"], skills.table["hobby"], skills.category)
        if kind == "Craft"
    )
    if sheet[origin.race] == "Dwarf" and crafts < 6 and not finished:
        yield Check("A Dwarf learns at least 6 ranks of Craft skills in youth.", Cell(ledger.left["youth", CLASSES[0]]))
