"""Expressions. Each gives its value, its explanation and its spreadsheet formula.

An expression is evaluated for all the rows of a table at once; a single value is a table of one row.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple, Protocol, Union

from model.engine.numbers import Number, divided, exact

Operand = Union["Expr", int, Fraction, str]


@dataclass(frozen=True)
class Step:
    """One line of an explanation: a value, and the terms from which `operation` makes it."""

    value: Any
    label: str = ""
    operation: str = ""
    terms: tuple[Step, ...] = ()
    subtracted: bool = False
    # The field and the row in which the value stands on the sheet.
    cell: tuple[Variable, int] | None = None


class CellAddresses(Protocol):
    """Where a workbook keeps fields."""

    def cell(self, field: Any) -> str: ...

    def column(self, field: Any) -> str: ...


class ValueColumn(list[Any]):
    """The values of one field. Sheets share unchanged columns, and with them these indexes."""

    @cached_property
    def folded(self) -> list[Any]:
        return list(map(case_folded, self))

    @cached_property
    def rows_by_value(self) -> dict[object, list[int]]:
        index: dict[object, list[int]] = {}
        for row, value in enumerate(self.folded):
            index.setdefault(value, []).append(row)
        return index


class Scope(NamedTuple):
    """Where an expression is evaluated: the values known so far, and some rows of one table."""

    columns: Mapping[Variable, ValueColumn]
    table: object
    rows: Sequence[int]

    def at(self, table: object, row: int) -> Scope:
        return Scope(self.columns, table, [row])


class Expr:
    """A rule, or a part of one. Python's operators build larger expressions from it."""

    parts: Sequence[Expr] = ()
    # The fields that it reads itself, and not through its parts.
    fields_read: Sequence[Variable] = ()
    # Whether the formula needs brackets inside another operator.
    needs_brackets = False

    def evaluate(self, scope: Scope) -> list[Any]:
        raise NotImplementedError

    def formula(self, at: CellAddresses) -> str:
        raise NotImplementedError

    def explain(self, scope: Scope) -> Step:
        """`scope` holds a single row."""
        return Step(self.evaluate(scope)[0])

    def reads(self) -> set[Variable]:
        """The fields in this expression and in all its parts."""
        found: set[Variable] = set()
        waiting: list[Expr] = [self]
        while waiting:
            part = waiting.pop()
            found.update(part.fields_read)
            waiting += part.parts
        return found

    def bracketed(self, at: CellAddresses) -> str:
        return f"({self.formula(at)})" if self.needs_brackets else self.formula(at)

    def __bool__(self) -> bool:
        raise TypeError("A Python branch would be frozen into the workbook; use If, lowest or highest")

    def __add__(self, other: Operand) -> Expr:
        return Sum.of(self, as_expression(other), False)

    def __radd__(self, other: Operand) -> Expr:
        return as_expression(other) + self

    def __sub__(self, other: Operand) -> Expr:
        return Sum.of(self, as_expression(other), True)

    def __rsub__(self, other: Operand) -> Expr:
        return as_expression(other) - self

    def __neg__(self) -> Expr:
        return Sum([self], [True])

    def __mul__(self, other: Operand) -> Expr:
        return Operation("product", lambda a, b: exact(a * b), "*", self, other)

    def __rmul__(self, other: Operand) -> Expr:
        return as_expression(other) * self

    def __truediv__(self, other: Operand) -> Expr:
        # A divisor that a player has overridden with 0 gives 0, in the workbook too.
        return Operation(
            "quotient", divided, "IF(({1})=0,0,({0})/({1}))" if isinstance(other, Expr) else "/", self, other
        )

    def __rtruediv__(self, other: Operand) -> Expr:
        return as_expression(other) / self

    def __lt__(self, other: Operand) -> Expr:
        return Operation("test", operator.lt, "<", self, other)

    def __le__(self, other: Operand) -> Expr:
        return Operation("test", operator.le, "<=", self, other)

    def __gt__(self, other: Operand) -> Expr:
        return Operation("test", operator.gt, ">", self, other)

    def __ge__(self, other: Operand) -> Expr:
        return Operation("test", operator.ge, ">=", self, other)

    def __and__(self, other: Expr) -> Expr:
        return Operation("test", operator.and_, "AND({})", self, other)

    def __or__(self, other: Expr) -> Expr:
        return Operation("test", operator.or_, "OR({})", self, other)

    def __invert__(self) -> Expr:
        return Operation("test", operator.not_, "NOT({})", self)

    def equals(self, other: Operand) -> Expr:
        if isinstance(other, str):
            # Most comparisons are with a fixed word, which need be folded only once.
            word = other.lower()
            return Operation("test", lambda a, b: isinstance(a, str) and a.lower() == word, "=", self, other)
        return Operation("test", lambda a, b: case_folded(a) == case_folded(b), "=", self, other)

    def among(self, *options: str) -> Expr:
        return Operation("test", lambda *tests: any(tests), "OR({})", *map(self.equals, options))


class Variable(Expr):
    """An expression whose values a sheet keeps. Each is a `fields.Field`."""

    is_input: bool

    def __init__(self) -> None:
        self.fields_read = [self]


def case_folded(value: Any) -> Any:
    """Spreadsheets compare text without regard to case, so the model does too."""
    return value.lower() if isinstance(value, str) else value


def as_expression(operand: Operand) -> Expr:
    return operand if isinstance(operand, Expr) else Constant(operand)


class Constant(Expr):
    def __init__(self, value: Number | str) -> None:
        self.value = value
        self.needs_brackets = not isinstance(value, str) and (value < 0 or value.denominator != 1)

    def evaluate(self, scope: Scope) -> list[Any]:
        return [self.value] * len(scope.rows)

    def formula(self, at: CellAddresses) -> str:
        return '"{}"'.format(self.value.replace('"', '""')) if isinstance(self.value, str) else str(self.value)


class Named(Expr):
    """Gives a term its words in the explanation."""

    def __init__(self, label: str, operand: Operand) -> None:
        self.label = label
        self.parts = [as_expression(operand)]
        self.needs_brackets = self.parts[0].needs_brackets

    def evaluate(self, scope: Scope) -> list[Any]:
        return self.parts[0].evaluate(scope)

    def formula(self, at: CellAddresses) -> str:
        return self.parts[0].formula(at)

    def explain(self, scope: Scope) -> Step:
        return replace(self.parts[0].explain(scope), label=self.label)


class Unexplained(Named):
    """A named term whose working would tell the player nothing."""

    def explain(self, scope: Scope) -> Step:
        return Step(self.evaluate(scope)[0], self.label)


class Operation(Expr):
    """A function of its parts. `pattern` is an infix operator, or has {} for all the parts, or {0}, {1} for each."""

    def __init__(self, operation: str, function: Callable[..., Any], pattern: str, *operands: Operand) -> None:
        self.operation = operation
        self.function = function
        self.pattern = pattern
        self.parts = [as_expression(operand) for operand in operands]
        self.needs_brackets = "{" not in pattern

    def evaluate(self, scope: Scope) -> list[Any]:
        return list(map(self.function, *[part.evaluate(scope) for part in self.parts]))

    def formula(self, at: CellAddresses) -> str:
        if self.needs_brackets:
            return self.pattern.join(part.bracketed(at) for part in self.parts)
        formulas = [part.formula(at) for part in self.parts]
        if self.operation in ("lowest", "highest"):
            # MIN and MAX skip an empty cell, which must count as 0.
            formulas = [
                f"{text}+0" if isinstance(part, Variable) and part.is_input else text
                for part, text in zip(self.parts, formulas, strict=True)
            ]
        return self.pattern.format(",".join(formulas)) if "{}" in self.pattern else self.pattern.format(*formulas)

    def explain(self, scope: Scope) -> Step:
        terms = [part.explain(scope) for part in self.parts]
        value = self.function(*(term.value for term in terms))
        if self.operation in ("text", "test"):
            # Only the fields that went in are worth showing.
            terms = list({source.cell: source for term in terms for source in steps_on_the_sheet(term)}.values())
        elif self.operation == "product":
            # A factor of 1 that has no working of its own is left out.
            factors = [term for term in terms if term.value != 1 or term.terms]
            if factors != terms:
                return (factors or terms)[0]
        return Step(value, operation=self.operation, terms=tuple(terms))


def steps_on_the_sheet(step: Step) -> Iterator[Step]:
    """The steps within this one that stand on the sheet."""
    if step.cell:
        yield replace(step, subtracted=False)
    else:
        for term in step.terms:
            yield from steps_on_the_sheet(term)


class Sum(Expr):
    needs_brackets = True

    def __init__(self, parts: Sequence[Expr], subtracted: Sequence[bool]) -> None:
        self.parts = parts
        self.subtracted = subtracted

    @classmethod
    def of(cls, left: Expr, right: Expr, subtract: bool) -> Sum:
        if isinstance(left, Sum):
            return cls([*left.parts, right], [*left.subtracted, subtract])
        return cls([left, right], [False, subtract])

    def evaluate(self, scope: Scope) -> list[Any]:
        totals: Any = [0] * len(scope.rows)
        for part, minus in zip(self.parts, self.subtracted, strict=True):
            totals = map(operator.sub if minus else operator.add, totals, part.evaluate(scope))
        return list(totals)

    def formula(self, at: CellAddresses) -> str:
        terms = zip(self.parts, self.subtracted, strict=True)
        return "".join(("-" if minus else "+") + part.bracketed(at) for part, minus in terms).removeprefix("+")

    def explain(self, scope: Scope) -> Step:
        terms: list[Step] = []
        for part, minus in zip(self.parts, self.subtracted, strict=True):
            step = part.explain(scope)
            inner = step.terms if step.operation == "sum" and not step.label else (step,)
            terms += [replace(term, subtracted=term.subtracted != minus) for term in inner if term.value or term.terms]
        total = sum(-term.value if term.subtracted else term.value for term in terms)
        return Step(total, operation="sum", terms=tuple(terms))


class If(Expr):
    def __init__(self, test: Expr, then: Operand, otherwise: Operand) -> None:
        self.parts = [test, as_expression(then), as_expression(otherwise)]

    def evaluate(self, scope: Scope) -> list[Any]:
        tests = self.parts[0].evaluate(scope)
        if all(tests) or not any(tests):
            return self.parts[1 if all(tests) else 2].evaluate(scope)
        then = self.parts[1].evaluate(scope)
        otherwise = self.parts[2].evaluate(scope)
        return [a if test else b for test, a, b in zip(tests, then, otherwise, strict=True)]

    def formula(self, at: CellAddresses) -> str:
        return f"IF({','.join(part.formula(at) for part in self.parts)})"

    def explain(self, scope: Scope) -> Step:
        return self.parts[1 if self.parts[0].evaluate(scope)[0] else 2].explain(scope)


def value_of(rule: Expr) -> Any:
    """Evaluates a rule that was given plain numbers and reads no field."""
    return rule.evaluate(Scope({}, None, [0]))[0]
