"""The sheet: a document with every rule evaluated."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from model.data import Row
from model.document import ADJUSTMENTS, Adjustment, Document
from model.expression import Step
from model.fields import Cell, Column, Field, Note, Scope, Table

if TYPE_CHECKING:
    from model.game import Check

T = TypeVar("T")


class Sheet:
    def __init__(self, document: Document, previous: Sheet | None = None) -> None:
        """Takes over from `previous` every column that the edit did not reach."""
        self.document, self.game = document, document.game
        if previous is not None and previous.game is not self.game:
            previous = None
        self.columns: dict[Field, Column] = dict(previous.columns) if previous else {}
        self.source: dict[Table, Sequence[Row]] = {}
        self.adjusted: dict[Table, dict[str, dict[int, Adjustment]]] = dict(previous.adjusted) if previous else {}
        self.memo: dict[Any, Any] = {}
        edited, reshaped = set(), set()
        for table in self.game.rules.tables.values():
            rows = table.fixed or (table.derive(document) if table.derive else document.rows(table))
            self.source[table] = rows
            if previous and (rows is previous.source[table] or rows == previous.source[table]):
                continue
            edited.add(table)
            self.adjusted[table] = adjustments_of(rows)
            if not previous or len(rows) != previous.size(table) or self.adjusted[table] != previous.adjusted[table]:
                reshaped.add(table)
        self.changed: set[Field] = set()
        for field in self.game.rules.fields:
            if field.expr is not None:
                if field.table in reshaped or not field.sources.isdisjoint(self.changed):
                    scope = Scope(self.columns, field.table, range(self.size(field.table)))
                    self.store(field, self.with_adjustments(field, field.expr.evaluate(scope)))
            elif field.table in edited and field.work is None:
                self.store(field, [row.get(field.key, field.default) for row in self.source[field.table]])

    def store(self, field: Field, values: list[Any]) -> None:
        if self.columns.get(field) != values:
            self.columns[field] = Column(values)
            self.changed.add(field)

    def with_adjustments(self, field: Field, values: list[Any]) -> list[Any]:
        if adjustments := self.adjusted[field.table].get(field.key):
            return [
                adjustments[row].applied(value) if row in adjustments else value for row, value in enumerate(values)
            ]
        return values

    def after(self, document: Document) -> Sheet:
        return Sheet(document, self)

    def size(self, table: Table) -> int:
        return len(self.source[table])

    def column(self, field: Field) -> list[Any]:
        if field.work is None:
            return self.columns[field]
        if field not in self.memo:
            values = [field.work(self, row) for row in range(self.size(field.table))]
            self.memo[field] = self.with_adjustments(field, values)
        worked: list[Any] = self.memo[field]
        return worked

    def __getitem__(self, field: Field) -> Any:
        return self.column(field)[0]

    def get(self, field: Field, row: int = 0) -> Any:
        return self.column(field)[row]

    def text(self, field: Field, row: int = 0) -> str:
        return field.kind.show(self.column(field)[row])

    def pairs(self, *fields: Field) -> list[tuple[Any, ...]]:
        """The values of some fields of one table, row by row."""
        return list(zip(*map(self.column, fields), strict=True))

    def find(self, field: Field, name: str) -> int | None:
        rows = self.columns[field].rows_by_value.get(name.lower())
        return rows[0] if rows else None

    def once(self, work: Callable[[Sheet], T]) -> T:
        """Plain-Python work that several fields share."""
        if work not in self.memo:
            self.memo[work] = work(self)
        result: T = self.memo[work]
        return result

    def notes(self, cell: Cell) -> list[Note]:
        return cell.field.notes(self, cell.row) if cell.field.notes else []

    def page(self, cell: Cell) -> int:
        """The rulebook's page for this value; 0 if there is none."""
        field = cell.field
        return (field.page_of(self.get(*cell)) if field.page_of else None) or field.page

    def title(self, cell: Cell) -> str:
        field = cell.field
        return field.label if field.table.single else f"{self.text(field.table.first, cell.row)}: {field.label}"

    @property
    def name(self) -> str:
        return self[self.game.rules.name] or "Unnamed"

    @cached_property
    def checks(self) -> list[Check]:
        return list(self.game.checks(self))

    def explain(self, cell: Cell) -> Step:
        field, value = cell.field, self.get(*cell)
        if field.expr is None:
            step = Step(field.work(self, cell.row) if field.work else value)
        else:
            step = field.expr.explain(Scope(self.columns, field.table, [cell.row]))
            if step.label or step.cell:
                step = Step(step.value, operation="same", terms=(step,))
        if adjustment := self.document.adjustment(cell):
            word = Step(adjustment.value, adjustment.reason or ("Override" if adjustment.override else "Adjustment"))
            terms = (replace(step, label="By the rules"), word)
            step = Step(value, operation="override" if adjustment.override else "sum", terms=terms)
        return replace(step, label=self.title(cell))


def adjustments_of(rows: Sequence[Row]) -> dict[str, dict[int, Adjustment]]:
    found: dict[str, dict[int, Adjustment]] = {}
    for number, row in enumerate(rows):
        for key, adjustment in row.get(ADJUSTMENTS, {}).items():
            found.setdefault(key, {})[number] = adjustment
    return found
