"""Expressions. Each gives its value, its explanation and its spreadsheet formula.

An expression is evaluated for all the rows of a table at once; a single value is a table of one row.
"""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import TYPE_CHECKING, Any, Protocol, Union

from model.numbers import Number, divided, exact, plain, rounded

if TYPE_CHECKING:
    from model.fields import Cell, Field, Scope

Operand = Union["Expr", int, Fraction, str]


@dataclass(frozen=True)
class Step:
    """One line of an explanation: a value, and the terms from which `operation` makes it."""

    value: Any
    label: str = ""
    operation: str = ""
    terms: tuple[Step, ...] = ()
    subtracted: bool = False
    # Where the value stands on the sheet.
    cell: Cell | None = None


class Addresses(Protocol):
    """Where a workbook keeps fields."""

    def cell(self, field: Field) -> str: ...

    def column(self, field: Field) -> str: ...


class Expr:
    parts: Sequence[Expr] = ()
    # Whether the formula needs brackets inside another operator.
    loose = False

    def evaluate(self, scope: Scope) -> list[Any]:
        raise NotImplementedError

    def formula(self, at: Addresses) -> str:
        raise NotImplementedError

    def explain(self, scope: Scope) -> Step:
        """`scope` holds a single row."""
        return Step(self.evaluate(scope)[0])

    def reads(self) -> Iterator[Field]:
        for part in self.parts:
            yield from part.reads()

    def bracketed(self, at: Addresses) -> str:
        return f"({self.formula(at)})" if self.loose else self.formula(at)

    def __bool__(self) -> bool:
        raise TypeError("A Python branch would be frozen into the workbook; use If, lowest or highest")

    def __add__(self, other: Operand) -> Expr:
        return Sum.of(self, wrap(other), False)

    def __radd__(self, other: Operand) -> Expr:
        return wrap(other) + self

    def __sub__(self, other: Operand) -> Expr:
        return Sum.of(self, wrap(other), True)

    def __rsub__(self, other: Operand) -> Expr:
        return wrap(other) - self

    def __neg__(self) -> Expr:
        return Sum([self], [True])

    def __mul__(self, other: Operand) -> Expr:
        return Op("product", lambda a, b: exact(a * b), "*", self, other)

    def __rmul__(self, other: Operand) -> Expr:
        return wrap(other) * self

    def __truediv__(self, other: Operand) -> Expr:
        # A divisor that a player has overridden with 0 gives 0, in the workbook too.
        return Op("quotient", divided, "IF(({1})=0,0,({0})/({1}))" if isinstance(other, Expr) else "/", self, other)

    def __rtruediv__(self, other: Operand) -> Expr:
        return wrap(other) / self

    def __lt__(self, other: Operand) -> Expr:
        return Op("test", operator.lt, "<", self, other)

    def __le__(self, other: Operand) -> Expr:
        return Op("test", operator.le, "<=", self, other)

    def __gt__(self, other: Operand) -> Expr:
        return Op("test", operator.gt, ">", self, other)

    def __ge__(self, other: Operand) -> Expr:
        return Op("test", operator.ge, ">=", self, other)

    def __and__(self, other: Expr) -> Expr:
        return Op("test", operator.and_, "AND({})", self, other)

    def __or__(self, other: Expr) -> Expr:
        return Op("test", operator.or_, "OR({})", self, other)

    def __invert__(self) -> Expr:
        return Op("test", operator.not_, "NOT({})", self)

    def equals(self, other: Operand) -> Expr:
        return Op("test", lambda a, b: folded(a) == folded(b), "=", self, other)

    def among(self, *options: str) -> Expr:
        return Op("test", lambda *tests: any(tests), "OR({})", *map(self.equals, options))


def folded(value: Any) -> Any:
    """Spreadsheets compare text without regard to case, so the model does too."""
    return value.lower() if isinstance(value, str) else value


def wrap(operand: Operand) -> Expr:
    return operand if isinstance(operand, Expr) else Constant(operand)


class Constant(Expr):
    def __init__(self, value: Number | str) -> None:
        self.value = value
        self.loose = not isinstance(value, str) and (value < 0 or value.denominator != 1)

    def evaluate(self, scope: Scope) -> list[Any]:
        return [self.value] * len(scope.rows)

    def formula(self, at: Addresses) -> str:
        return '"{}"'.format(self.value.replace('"', '""')) if isinstance(self.value, str) else str(self.value)


class Named(Expr):
    """Gives a term its words in the explanation."""

    def __init__(self, label: str, operand: Operand) -> None:
        self.label, self.parts = label, [wrap(operand)]
        self.loose = self.parts[0].loose

    def evaluate(self, scope: Scope) -> list[Any]:
        return self.parts[0].evaluate(scope)

    def formula(self, at: Addresses) -> str:
        return self.parts[0].formula(at)

    def explain(self, scope: Scope) -> Step:
        return replace(self.parts[0].explain(scope), label=self.label)


class Plain(Named):
    """A named term whose working would tell the player nothing."""

    def explain(self, scope: Scope) -> Step:
        return Step(self.evaluate(scope)[0], self.label)


class Op(Expr):
    """A function of its parts. `pattern` is an infix operator, or has {} for all the parts, or {0}, {1} for each."""

    def __init__(self, operation: str, function: Callable[..., Any], pattern: str, *operands: Operand) -> None:
        self.operation, self.function, self.pattern = operation, function, pattern
        self.parts = [wrap(operand) for operand in operands]
        self.loose = "{" not in pattern

    def evaluate(self, scope: Scope) -> list[Any]:
        return list(map(self.function, *[part.evaluate(scope) for part in self.parts]))

    def formula(self, at: Addresses) -> str:
        if self.loose:
            return self.pattern.join(part.bracketed(at) for part in self.parts)
        formulas = [part.formula(at) for part in self.parts]
        if self.operation in ("lowest", "highest"):
            # MIN and MAX skip an empty cell, which must count as 0.
            formulas = [
                f"{text}+0" if getattr(part, "is_input", False) else text
                for part, text in zip(self.parts, formulas, strict=True)
            ]
        return self.pattern.format(",".join(formulas)) if "{}" in self.pattern else self.pattern.format(*formulas)

    def explain(self, scope: Scope) -> Step:
        terms = [part.explain(scope) for part in self.parts]
        value = self.evaluate(scope)[0]
        if self.operation in ("text", "test"):
            # Only the fields that went in are worth showing.
            terms = list({leaf.cell: leaf for term in terms for leaf in leaves(term)}.values())
        elif self.operation == "product" and (kept := [t for t in terms if t.value != 1 or t.terms]) != terms:
            return kept[0] if kept else terms[0]
        return Step(value, operation=self.operation, terms=tuple(terms))


def leaves(step: Step) -> Iterator[Step]:
    if step.cell:
        yield replace(step, subtracted=False)
    else:
        for term in step.terms:
            yield from leaves(term)


class Sum(Expr):
    loose = True

    def __init__(self, parts: Sequence[Expr], subtracted: Sequence[bool]) -> None:
        self.parts, self.subtracted = parts, subtracted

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

    def formula(self, at: Addresses) -> str:
        terms = zip(self.parts, self.subtracted, strict=True)
        return "".join("+-"[minus] + part.bracketed(at) for part, minus in terms).removeprefix("+")

    def explain(self, scope: Scope) -> Step:
        terms: list[Step] = []
        for part, minus in zip(self.parts, self.subtracted, strict=True):
            step = part.explain(scope)
            inner = step.terms if step.operation == "sum" and not step.label else (step,)
            terms += [replace(term, subtracted=term.subtracted != minus) for term in inner if term.value or term.terms]
        return Step(self.evaluate(scope)[0], operation="sum", terms=tuple(terms))


class If(Expr):
    def __init__(self, test: Expr, then: Operand, otherwise: Operand) -> None:
        self.parts = [test, wrap(then), wrap(otherwise)]

    def evaluate(self, scope: Scope) -> list[Any]:
        tests = self.parts[0].evaluate(scope)
        if all(tests) or not any(tests):
            return self.parts[1 if all(tests) else 2].evaluate(scope)
        then, otherwise = self.parts[1].evaluate(scope), self.parts[2].evaluate(scope)
        return [a if test else b for test, a, b in zip(tests, then, otherwise, strict=True)]

    def formula(self, at: Addresses) -> str:
        return f"IF({','.join(part.formula(at) for part in self.parts)})"

    def explain(self, scope: Scope) -> Step:
        return self.parts[1 if self.parts[0].evaluate(scope)[0] else 2].explain(scope)


def switch(key: Expr, cases: Mapping[str, Operand], otherwise: Operand = 0) -> Expr:
    result = wrap(otherwise)
    for name, case in reversed(list(cases.items())):
        result = If(key.equals(name), case, result)
    return result


def added(*operands: Operand) -> Expr:
    return Sum([wrap(operand) for operand in operands], [False] * len(operands))


def lowest(*operands: Operand) -> Expr:
    return Op("lowest", min, "MIN({})", *operands)


def highest(*operands: Operand) -> Expr:
    return Op("highest", max, "MAX({})", *operands)


class Bound(Op):
    """A floor or a ceiling. The explanation mentions it only where it bites."""

    def explain(self, scope: Scope) -> Step:
        free = self.parts[0].explain(scope)
        return free if free.value == self.evaluate(scope)[0] else super().explain(scope)


def at_least(operand: Operand, least: Operand) -> Expr:
    return Bound("highest", max, "MAX({})", operand, least)


def at_most(operand: Operand, most: Operand) -> Expr:
    return Bound("lowest", min, "MIN({})", operand, most)


def clamped(operand: Operand, least: Operand, most: Operand) -> Expr:
    return at_most(at_least(operand, least), most)


# Spreadsheets hold binary fractions; rounding to nine places first puts an exact tie back on its boundary.
def nearest(operand: Operand) -> Expr:
    return Op("nearest", rounded, "ROUND(ROUND({},9),0)", operand)


def round_down(operand: Operand) -> Expr:
    return Op("down", math.floor, "INT(ROUND({},9))", operand)


def round_up(operand: Operand) -> Expr:
    return Op("up", math.ceil, "(-INT(-ROUND({},9)))", operand)


def average(*operands: Operand) -> Expr:
    """The mean, rounded as the book rounds every named score."""
    mean = Op("mean", lambda *terms: divided(sum(terms), len(terms)), f"(SUM({{}})/{len(operands)})", *operands)
    return nearest(mean)


def root(operand: Operand) -> Expr:
    return Op("root", lambda number: Fraction(math.sqrt(max(number, 0))), "SQRT({})", operand)


def joined(*operands: Operand) -> Expr:
    return Op("text", lambda *parts: "".join([p if type(p) is str else plain(p, 6) for p in parts]), "&", *operands)


def before(text: Expr, mark: str) -> Expr:
    return Op("text", lambda a, b: a.partition(b)[0].strip(), "TRIM(LEFT({0},FIND({1},{0}&{1})-1))", text, mark)


def after_first_letter(text: Expr) -> Expr:
    return Op("text", lambda a: a[1:], "MID({},2,999)", text)


def contains(text: Expr, part: Operand) -> Expr:
    return Op("test", lambda a, b: b.lower() in a.lower(), "ISNUMBER(FIND(LOWER({1}),LOWER({0})))", text, part)


def occurrences(text: Expr, part: str) -> Expr:
    pattern = '((LEN({0})-LEN(SUBSTITUTE(LOWER({0}),LOWER({1}),"")))/LEN({1}))'
    return Op("text", lambda a, b: a.lower().count(b.lower()), pattern, text, part)
