"""The functions that rules are written with: choices, bounds, rounding and text."""

from __future__ import annotations

import math
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache

from model.engine.expression import Expr, If, Operand, Operation, Scope, Step, Sum, as_expression
from model.engine.numbers import Number, divided, plain, rounded


def switch(key: Expr, cases: Mapping[str, Operand], otherwise: Operand = 0) -> Expr:
    result = as_expression(otherwise)
    for name, case in reversed(list(cases.items())):
        result = If(key.equals(name), case, result)
    return result


def added(*operands: Operand) -> Expr:
    return Sum([as_expression(operand) for operand in operands], [False] * len(operands))


def lowest(*operands: Operand) -> Expr:
    return Operation("lowest", min, "MIN({})", *operands)


def highest(*operands: Operand) -> Expr:
    return Operation("highest", max, "MAX({})", *operands)


class Bound(Operation):
    """A floor or a ceiling. The explanation mentions it only where it bites."""

    def explain(self, scope: Scope) -> Step:
        step = super().explain(scope)
        return step.terms[0] if step.terms[0].value == step.value else step


def at_least(operand: Operand, least: Operand) -> Expr:
    return Bound("highest", max, "MAX({})", operand, least)


def at_most(operand: Operand, most: Operand) -> Expr:
    return Bound("lowest", min, "MIN({})", operand, most)


def clamped(operand: Operand, least: Operand, most: Operand) -> Expr:
    return at_most(at_least(operand, least), most)


# Spreadsheets hold binary fractions; rounding to nine places first puts an exact tie back on its boundary.
def nearest(operand: Operand) -> Expr:
    return Operation("nearest", rounded, "ROUND(ROUND({},9),0)", operand)


def nearest_tenth(operand: Operand) -> Expr:
    return Operation(
        "tenth", lambda number: divided(rounded(number * 10), 10), "(ROUND(ROUND(10*({}),9),0)/10)", operand
    )


def round_down(operand: Operand) -> Expr:
    return Operation("down", math.floor, "INT(ROUND({},9))", operand)


def round_up(operand: Operand) -> Expr:
    return Operation("up", math.ceil, "(-INT(-ROUND({},9)))", operand)


# Making a fraction is slow, and the same few scores come again and again.
@lru_cache(maxsize=4096)
def mean_of(*terms: Number) -> Number:
    return divided(sum(terms), len(terms))


def average(*operands: Operand) -> Expr:
    """The mean, rounded as the book rounds every named score."""
    return nearest(Operation("mean", mean_of, f"(SUM({{}})/{len(operands)})", *operands))


def root(operand: Operand) -> Expr:
    return Operation("root", lambda number: Fraction(math.sqrt(max(number, 0))), "SQRT({})", operand)


def joined(*operands: Operand) -> Expr:
    return Operation(
        "text", lambda *parts: "".join([p if type(p) is str else plain(p, 6) for p in parts]), "&", *operands
    )


def before(text: Expr, mark: str) -> Expr:
    return Operation("text", lambda a, b: a.partition(b)[0].strip(), "TRIM(LEFT({0},FIND({1},{0}&{1})-1))", text, mark)


def after_first_letter(text: Expr) -> Expr:
    return Operation("text", lambda a: a[1:], "MID({},2,999)", text)


def contains(text: Expr, part: Operand) -> Expr:
    return Operation("test", lambda a, b: b.lower() in a.lower(), "ISNUMBER(FIND(LOWER({1}),LOWER({0})))", text, part)


def occurrences(text: Expr, part: str) -> Expr:
    pattern = '((LEN({0})-LEN(SUBSTITUTE(LOWER({0}),LOWER({1}),"")))/LEN({1}))'
    return Operation("text", lambda a, b: a.lower().count(b.lower()), pattern, text, part)
