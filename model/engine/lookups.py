"""Expressions that read other rows: of the book's tables, or of the character's lists."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from model.engine.expression import CellAddresses, Expr, Operand, Scope, Step, ValueColumn, as_expression, case_folded
from model.engine.fields import Cell, Field, Table
from model.engine.numbers import divided, exact
from model.engine.row_names import row_names
from model.engine.value_types import Flag, Numeric


def names_in(table: Table, scope: Scope) -> list[Any]:
    return [next(iter(row.values())) for row in table.fixed] if table.fixed else row_names(scope.columns, table)


def labelled(field: Field, scope: Scope, row: int, name: Any) -> Step:
    """The step for a value in another row, under that row's name."""
    step = field.explain(scope.at(field.table, row))
    if field.is_helper and field.table.fixed and step.cell:
        return step
    if field.is_helper and field.table.stored:
        return Step(step.value, name, cell=Cell(field.table.first, row))
    return replace(step, label=f"{name}: {field.label}" if field.label else str(name))


class Lookup(Expr):
    """`field` in the first row whose `by` equals `key`."""

    def __init__(self, field: Field, key: Operand, otherwise: Operand | None = None, by: Field | None = None) -> None:
        self.field = field
        self.by = field.table["name"] if by is None else by
        if otherwise is None:
            otherwise = 0 if isinstance(field.value_type, Numeric) else ""
        self.parts = [as_expression(key), as_expression(otherwise)]
        self.fields_read = [self.field, self.by]

    def found(self, scope: Scope) -> list[list[int] | None]:
        index = scope.columns[self.by].rows_by_value
        keys = self.parts[0].evaluate(scope)
        folded = keys.folded if isinstance(keys, ValueColumn) else map(case_folded, keys)
        return [index.get(key) if key != "" else None for key in folded]

    def evaluate(self, scope: Scope) -> list[Any]:
        values = scope.columns[self.field]
        found = self.found(scope)
        otherwise = found if all(found) else self.parts[1].evaluate(scope)
        return [values[rows[0]] if rows else other for rows, other in zip(found, otherwise, strict=True)]

    def formula(self, at: CellAddresses) -> str:
        assert not isinstance(self.field.value_type, Flag), "a workbook holds flags as words"
        key = self.parts[0].formula(at)
        is_typed = any(isinstance(field, Field) and field.table.stored for field in self.parts[0].reads())
        if is_typed and not isinstance(self.by.value_type, Numeric):
            # MATCH would take these marks in a player's text for wildcards.
            key = f'SUBSTITUTE(SUBSTITUTE({key},"*","~*"),"?","~?")'
        value = f"INDEX({at.column(self.field)},MATCH({key},{at.column(self.by)},0))"
        # An empty cell would otherwise come back as 0.
        value += "" if isinstance(self.field.value_type, Numeric) else '&""'
        return f"IFERROR({value},{self.parts[1].formula(at)})"

    def explain(self, scope: Scope) -> Step:
        rows = self.found(scope)[0]
        if not rows:
            return self.parts[1].explain(scope)
        if isinstance(self.by.value_type, Numeric):
            return Step(self.evaluate(scope)[0], operation="table", terms=(self.parts[0].explain(scope),))
        return labelled(self.field, scope, rows[0], names_in(self.field.table, scope)[rows[0]])


class BandLookup(Expr):
    """`field` in the last row whose `by` is at most `key`, or else in the first."""

    def __init__(self, field: Field, by: Field, key: Operand) -> None:
        self.field = field
        self.by = by
        self.parts = [as_expression(key)]
        self.fields_read = [field, by]

    def evaluate(self, scope: Scope) -> list[Any]:
        values = scope.columns[self.field]
        starts = scope.columns[self.by]
        return [values[max(bisect_right(starts, key) - 1, 0)] for key in self.parts[0].evaluate(scope)]

    def formula(self, at: CellAddresses) -> str:
        row = f"IFERROR(MATCH({self.parts[0].formula(at)},{at.column(self.by)},1),1)"
        return f"INDEX({at.column(self.field)},{row})"

    def explain(self, scope: Scope) -> Step:
        return Step(self.evaluate(scope)[0], operation="table", terms=(self.parts[0].explain(scope),))


class Where:
    """Selects the rows whose `field` equals `key`."""

    def __init__(self, field: Field, key: Operand) -> None:
        self.field = field
        self.key = as_expression(key)

    def rows(self, scope: Scope, key: Any) -> Sequence[int]:
        return scope.columns[self.field].rows_by_value.get(case_folded(key), ())

    def formula(self, at: CellAddresses) -> str:
        return f"({at.column(self.field)}={self.key.bracketed(at)})"


class Among(Where):
    """Selects the rows whose `field` is one of the names in `key`, which semicolons separate."""

    def rows(self, scope: Scope, key: Any) -> Sequence[int]:
        index = scope.columns[self.field].rows_by_value
        return sorted(row for name in index.keys() & key.lower().split(";") for row in index[name])

    def formula(self, at: CellAddresses) -> str:
        return f'ISNUMBER(FIND(";"&LOWER({at.column(self.field)})&";",";"&LOWER({self.key.formula(at)})&";"))'


class Mentions(Where):
    """Selects the rows whose `field` holds `key` somewhere in its text."""

    def rows(self, scope: Scope, key: Any) -> Sequence[int]:
        return [row for row, text in enumerate(scope.columns[self.field]) if key.lower() in text.lower()]

    def formula(self, at: CellAddresses) -> str:
        return f"ISNUMBER(FIND(LOWER({self.key.formula(at)}),LOWER({at.column(self.field)})))"


class Total(Expr):
    """The sum of `field` over the selected rows of its table."""

    operation = "sum"

    def __init__(self, field: Field, *selections: Where) -> None:
        self.field = field
        self.selections = selections
        self.parts = [selection.key for selection in selections]
        self.fields_read = [field, *(selection.field for selection in selections)]

    def combine(self, values: list[Any]) -> Any:
        return exact(sum(values))

    def selected(self, scope: Scope, keys: Sequence[Any]) -> Sequence[int]:
        if not self.selections:
            return range(len(scope.columns[self.field]))
        rows = self.selections[0].rows(scope, keys[0])
        for selection, key in zip(self.selections[1:], keys[1:], strict=True):
            rows = sorted(set(rows).intersection(selection.rows(scope, key))) if rows else rows
        return rows

    def keys(self, scope: Scope) -> list[tuple[Any, ...]]:
        return list(zip(*[part.evaluate(scope) for part in self.parts], strict=True)) or [()] * len(scope.rows)

    def evaluate(self, scope: Scope) -> list[Any]:
        values = scope.columns[self.field]
        if not any(values):
            return [0] * len(scope.rows)
        keys = self.keys(scope)
        results = {key: self.combine([values[row] for row in self.selected(scope, key)]) for key in set(keys)}
        return [results[key] for key in keys]

    def masked(self, at: CellAddresses) -> str:
        assert self.field.is_helper or self.field.table.fixed, "only helpers hold 0 rather than text in spare rows"
        return "*".join([*(selection.formula(at) for selection in self.selections), at.column(self.field)])

    def formula(self, at: CellAddresses) -> str:
        tests = [f"--{selection.formula(at)}" for selection in self.selections]
        return f"SUMPRODUCT({','.join(tests)},{at.column(self.field)})" if tests else f"SUM({at.column(self.field)})"

    def explain(self, scope: Scope) -> Step:
        values = scope.columns[self.field]
        rows = [row for row in self.selected(scope, self.keys(scope)[0]) if values[row]]
        names = names_in(self.field.table, scope) if rows else []
        terms = [labelled(self.field, scope, row, names[row]) for row in rows]
        if self.field.table.fixed:
            terms = [Step(term.value, term.label) for term in terms]
        return Step(self.evaluate(scope)[0], operation=self.operation, terms=tuple(terms))


class Largest(Total):
    """The largest value among the selected rows, and at least 0."""

    operation = "largest"

    def combine(self, values: list[Any]) -> Any:
        return max([0, *values])

    def formula(self, at: CellAddresses) -> str:
        return f"MAX(0,SUMPRODUCT(MAX({self.masked(at)})))"


class Layers(Total):
    """The largest value, half the second, a third of the third, and so on. The values are not negative."""

    operation = "layers"

    def combine(self, values: list[Any]) -> Any:
        return exact(sum(divided(value, place) for place, value in enumerate(sorted(values, reverse=True), 1)))

    def formula(self, at: CellAddresses) -> str:
        place = f"(ROW({at.column(self.field)})-MIN(ROW({at.column(self.field)}))+1)"
        return f"SUMPRODUCT(LARGE({self.masked(at)},{place})/{place})"


class Earlier(Expr):
    """How many rows above this one have the same `field`."""

    def __init__(self, field: Field) -> None:
        self.field = field
        self.parts = [field]

    def evaluate(self, scope: Scope) -> list[Any]:
        column = scope.columns[self.field]
        return [bisect_right(column.rows_by_value[case_folded(column[row])], row) - 1 for row in scope.rows]

    def formula(self, at: CellAddresses) -> str:
        column = at.column(self.field)
        own = at.cell(self.field)
        return f"SUMPRODUCT(({column}={own})*(ROW({column})<ROW({own})))"
