"""The question with which an attack begins in each companion game."""

from collections.abc import Sequence

from model.engine.fields import Table
from model.engine.refusal import Refusal
from model.engine.sheet import Sheet
from model.games.procedures import Run
from model.games.questions import Option


def named_rows(sheet: Sheet, table: Table) -> list[int]:
    return [row for row, name in enumerate(sheet.column(table.first)) if name]


def choose_weapon(run: Run, table: Table, rows: Sequence[int]) -> int:
    if not rows:
        raise Refusal("Add a weapon first")
    row: int = run.choose("weapon", "Weapon", [Option(row, run.actor.sheet.row_name(table, row)) for row in rows])
    return row
