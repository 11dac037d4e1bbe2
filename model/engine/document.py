"""The document: only what the player chose. Every edit makes a new one."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any, NamedTuple

from model.engine.fields import Cell, Field, Rules, Table
from model.engine.refusal import Refusal
from model.engine.rules_data import Row

ADJUSTMENTS = "adjustments"
MOST_ROWS = 2000
MOST_LOG_ROWS = 20_000


class Adjustment(NamedTuple):
    """The player's word on a result: added to it, or put in its place."""

    value: Any
    override: bool = False
    reason: str = ""

    def applied(self, result: Any) -> Any:
        return self.value if self.override else result + self.value


def updated(table: Table, row: Row, changes: Row) -> Row:
    """Defaults are not stored, so equal characters have equal documents."""
    merged = {**row, **changes}
    for key, value in changes.items():
        if (key in table.fields and value == table.fields[key].default) or (key == ADJUSTMENTS and not value):
            del merged[key]
    return merged


@dataclass(frozen=True)
class Document:
    rules: Rules
    # Rows by table key; the single values are the one row of "values". Rows keep keys that no field knows.
    tables: Mapping[str, tuple[Row, ...]] = field(default_factory=dict)
    # What the file held beside the entries that this release knows.
    unknown: Row = field(default_factory=dict)

    def rows(self, table: Table) -> tuple[Row, ...]:
        return self.tables.get(table.key, ({},) if table.single else ())

    def __getitem__(self, field: Field) -> Any:
        return self.get(Cell(field))

    def get(self, cell: Cell) -> Any:
        return self.rows(cell.field.table)[cell.row].get(cell.field.key, cell.field.default)

    def adjustment(self, cell: Cell) -> Adjustment | None:
        if not cell.field.table.stored:
            return None
        found: Adjustment | None = self.rows(cell.field.table)[cell.row].get(ADJUSTMENTS, {}).get(cell.field.key)
        return found

    def adjusted_cells(self) -> list[Cell]:
        return [
            Cell(table.fields[key], number)
            for table in self.rules.tables.values()
            for number, row in enumerate(self.rows(table))
            for key in row.get(ADJUSTMENTS, ())
            if key in table.fields
        ]

    def with_rows(self, table: Table, rows: Iterable[Row]) -> Document:
        limit = MOST_LOG_ROWS if table is self.rules.log else MOST_ROWS
        tables = {**self.tables, table.key: tuple(islice(rows, limit + 1))}
        if len(tables[table.key]) > limit:
            raise Refusal(f"the list of {table.label.lower()} can hold {limit:,} rows at most")
        if tables[table.key] == (({},) if table.single else ()):
            del tables[table.key]
        return replace(self, tables=tables)

    def with_row(self, table: Table, number: int, changes: Row) -> Document:
        rows = self.rows(table)
        return self.with_rows(table, (*rows[:number], updated(table, rows[number], changes), *rows[number + 1 :]))

    def with_cell(self, cell: Cell, value: Any) -> Document:
        return self.with_row(cell.field.table, cell.row, {cell.field.key: value})

    def with_cells(self, values: Iterable[tuple[Cell, Any]]) -> Document:
        """Each list is copied once, however many of its cells change."""
        lists: dict[Table, list[Row]] = {}
        for (changed, number), value in values:
            if changed.table not in lists:
                lists[changed.table] = list(self.rows(changed.table))
            rows = lists[changed.table]
            rows[number] = updated(changed.table, rows[number], {changed.key: value})
        document = self
        for table, rows in lists.items():
            document = document.with_rows(table, rows)
        return document

    def with_values(self, changes: Mapping[Field, Any]) -> Document:
        return self.with_row(self.rules.values, 0, {field.key: value for field, value in changes.items()})

    def with_added(self, table: Table, *rows: Row) -> Document:
        return self.with_rows(table, (*self.rows(table), *(updated(table, {}, row) for row in rows)))

    def without(self, table: Table, numbers: Sequence[int]) -> Document:
        gone = set(numbers)
        return self.with_rows(table, (row for number, row in enumerate(self.rows(table)) if number not in gone))

    def with_moved(self, table: Table, number: int, to: int) -> Document:
        rows = list(self.rows(table))
        rows.insert(to, rows.pop(number))
        return self.with_rows(table, rows)

    def with_adjustment(self, cell: Cell, adjustment: Adjustment | None) -> Document:
        adjustments = dict(self.rows(cell.field.table)[cell.row].get(ADJUSTMENTS, {}))
        adjustments.pop(cell.field.key, None)
        if adjustment is not None:
            adjustments[cell.field.key] = adjustment
        return self.with_row(cell.field.table, cell.row, {ADJUSTMENTS: adjustments})

    def find(self, table: Table, name: str) -> int | None:
        names = (row.get(table.first.key, table.first.default) for row in self.rows(table))
        return next((number for number, own in enumerate(names) if own.lower() == name.lower()), None)
