"""The sheet: a document with every rule evaluated."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from model.engine.document import ADJUSTMENTS, Adjustment, Document
from model.engine.expression import Expr, Scope, Step, ValueColumn, Variable
from model.engine.fields import Cell, Field, Gauge, Note, Table
from model.engine.row_names import row_names
from model.engine.rules_data import Row

T = TypeVar("T")
# No track is longer, whatever a player has overridden.
MOST_LEVELS = 12


class Evaluated(NamedTuple):
    """The value of a rule, which holds until one of its sources changes."""

    value: Any
    sources: set[Variable]


class Sheet:
    def __init__(self, document: Document, previous: Sheet | None = None) -> None:
        """Takes over from `previous` every column that the edit did not reach."""
        self.document = document
        self.rules = document.rules
        if previous is not None and previous.rules is not self.rules:
            previous = None
        self.columns: dict[Variable, ValueColumn] = dict(previous.columns) if previous else {}
        self.source: dict[Table, Sequence[Row]] = {}
        self.adjusted: dict[Table, dict[str, dict[int, Adjustment]]] = dict(previous.adjusted) if previous else {}
        self.memo: dict[object, Any] = {}
        self.evaluated: dict[Expr, Evaluated] = {}
        self.evaluated_before: dict[Expr, Evaluated] = previous.evaluated if previous else {}
        # The fields whose values differ from those of `previous`.
        self.changed: set[Field] = set()
        edited, reshaped = self.read_tables(previous)
        self.evaluate_fields(edited, reshaped)

    def read_tables(self, previous: Sheet | None) -> tuple[set[Table], set[Table]]:
        """Gives the tables that were edited, and those of them whose length or adjustments have changed."""
        edited: set[Table] = set()
        reshaped: set[Table] = set()
        for table in self.rules.tables.values():
            rows = table.fixed or (table.derive(self.document) if table.derive else self.document.rows(table))
            self.source[table] = rows
            if previous and (rows is previous.source[table] or rows == previous.source[table]):
                continue
            edited.add(table)
            self.adjusted[table] = adjustments_of(rows)
            if not previous or len(rows) != previous.size(table) or self.adjusted[table] != previous.adjusted[table]:
                reshaped.add(table)
        return edited, reshaped

    def evaluate_fields(self, edited: set[Table], reshaped: set[Table]) -> None:
        due = {field for table in edited for field in table.given_fields}
        due.update(field for table in reshaped for field in table.fields.values() if field.expr is not None)
        # The filter sees each field that becomes due on the way, as a field stands after all that it reads.
        for field in filter(due.__contains__, self.rules.fields):
            if field.expr is None:
                values = [row.get(field.key, field.default) for row in self.source[field.table]]
            else:
                scope = Scope(self.columns, field.table, range(self.size(field.table)))
                values = self.with_adjustments(field, field.expr.evaluate(scope))
            if self.columns.get(field) != values:
                self.columns[field] = ValueColumn(values)
                self.changed.add(field)
                due.update(self.rules.readers[field])

    def evaluate(self, rule: Expr) -> Any:
        """The value of a rule over single values that has no field of its own."""
        known = self.evaluated_before.get(rule)
        if known is None or not known.sources.isdisjoint(self.changed):
            known = Evaluated(rule.evaluate(Scope(self.columns, self.rules.values, [0]))[0], rule.reads())
        self.evaluated[rule] = known
        return known.value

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
        if field.compute is None:
            return self.columns[field]
        if field not in self.memo:
            values = [field.compute(self, row) for row in range(self.size(field.table))]
            self.memo[field] = self.with_adjustments(field, values)
        computed_values: list[Any] = self.memo[field]
        return computed_values

    def __getitem__(self, field: Field) -> Any:
        return self.get(field)

    def get(self, field: Field, row: int = 0) -> Any:
        return (self.columns[field] if field.compute is None else self.column(field))[row]

    def text(self, field: Field, row: int = 0) -> str:
        return field.value_type.show(self.column(field)[row])

    def rows_of(self, *fields: Field) -> list[tuple[Any, ...]]:
        """The values of some fields of one table, row by row."""
        return list(zip(*map(self.column, fields), strict=True))

    def find(self, field: Field, name: str) -> int | None:
        rows = self.columns[field].rows_by_value.get(name.lower())
        return rows[0] if rows else None

    def cached(self, compute: Callable[[Sheet], T]) -> T:
        """The result of `compute` for this sheet, worked out on the first call only."""
        if compute not in self.memo:
            self.memo[compute] = compute(self)
        result: T = self.memo[compute]
        return result

    def notes(self, cell: Cell) -> list[Note]:
        return cell.field.notes(self, cell.row) if cell.field.notes else []

    def levels_filled(self, gauge: Gauge) -> tuple[float, ...]:
        """How full each level of a track is, from 0 to 1."""
        points, per_level, levels = (max(int(self[field]), 0) for field in gauge)
        reached = points / max(per_level, 1)
        return tuple(min(max(reached - level, 0), 1) for level in range(min(levels, MOST_LEVELS)))

    def page(self, cell: Cell) -> int:
        """The rulebook's page for this value; 0 if there is none."""
        field = cell.field
        return (field.page_of(self.get(*cell)) if field.page_of else None) or field.page

    def title(self, cell: Cell) -> str:
        field = cell.field
        if cell.row >= self.size(field.table):
            return field.table.label
        return field.label if field.table.single else f"{self.row_name(field.table, cell.row)}: {field.label}"

    def row_name(self, table: Table, row: int) -> str:
        """What the player calls a row: a thing's own name if it has one, and a number where two are called alike."""
        if table not in self.memo:
            self.memo[table] = row_names(self.columns, table)
        name: str = self.memo[table][row]
        return name

    @property
    def name(self) -> str:
        return self[self.rules.name] or "Unnamed"

    def explain(self, cell: Cell) -> Step:
        field = cell.field
        value = self.get(*cell)
        if field.expr is None:
            step = Step(field.compute(self, cell.row) if field.compute else value)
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
