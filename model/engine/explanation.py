"""An explanation in words: one line for each term, without the steps that change nothing."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from model.engine.expression import Step
from model.engine.fields import Cell
from model.engine.numbers import Number, figure
from model.engine.spelling import with_capital

WORDS = {
    "mean": "average",
    "nearest": "rounded",
    "tenth": "rounded to a tenth",
    "down": "rounded down",
    "up": "rounded up",
    "lowest": "the lowest of",
    "highest": "the highest of",
    "largest": "the highest of",
    "layers": "the best layer, half the next, and so on",
    "table": "from the table, by",
    "root": "square root of",
    "text": "made from",
    "test": "depends on",
    "override": "overridden",
}
BOUNDS = {"highest": "Never less than", "lowest": "Never more than"}
ROUNDINGS = ("nearest", "down", "up")
SIGNS = {"sum": "+", "product": "×", "quotient": "÷"}
# For a term that has no name of its own.
UNNAMED = {"+": "Plus", "−": "Minus", "×": "Times", "÷": "Divided by"}


class ExplanationLine(NamedTuple):
    depth: int
    text: str
    value: str
    cell: Cell | None
    # What it adds to the whole, for a term of the outermost sum.
    amount: Number | None = None
    # How it comes from the lines beneath it, as in “rounded down from 1.4”.
    how: str = ""


def shown(value: Any) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else value if isinstance(value, str) else figure(value)


def simplified(step: Step) -> Step:
    """A sum of one term is that term, and so is the rounding of a whole number. Of many rows, the largest counts."""
    if step.operation == "largest":
        step = replace(step, terms=tuple(term for term in step.terms if term.value == step.value)[:1])
    idle = step.operation in ("sum", "same", "largest", "layers", *ROUNDINGS) and len(step.terms) == 1
    if idle and step.terms[0].value == step.value:
        inner = simplified(step.terms[0])
        if not (step.label and inner.label):
            return replace(inner, label=step.label or inner.label, subtracted=step.subtracted)
        return replace(step, operation="same", terms=(inner,))
    return step


def is_bounded(step: Step) -> bool:
    """Whether it only keeps a value above or below a fixed number."""
    is_pair = step.operation in BOUNDS and len(step.terms) == 2 and not step.label
    return is_pair and not (step.terms[1].terms or step.terms[1].cell)


def is_fixed(step: Step) -> bool:
    return not (step.label or step.terms or step.cell)


def explanation_lines(step: Step) -> list[ExplanationLine]:
    step = simplified(replace(step, label=""))
    if is_bounded(step):
        inner, bound = step.terms
        lines = explanation_lines(Step(inner.value, operation="same", terms=(inner,)))
        if bound.value == step.value:
            lines.append(ExplanationLine(0, bound.label or BOUNDS[step.operation], shown(bound.value), None))
        return lines
    if step.operation in SIGNS and not step.label:
        return list(terms_of(step, 0))
    return list(lines_of(step, 0, "")) if step.terms or step.label else []


def terms_of(step: Step, depth: int) -> Iterator[ExplanationLine]:
    for number, term in enumerate(step.terms):
        sign = "−" if term.subtracted else SIGNS.get(step.operation, "") if number else ""
        if depth and step.label and step.operation == "quotient" and number and is_fixed(term):
            # The label says it, as in “a fifth of the ranks”.
            continue
        first, *working = lines_of(simplified(term), depth, sign)
        if depth == 0 and step.operation == "sum":
            first = first._replace(amount=-term.value if term.subtracted else term.value)
        yield from (first, *working)


def lines_of(step: Step, depth: int, sign: str) -> Iterator[ExplanationLine]:
    words = WORDS.get(step.operation, "") if step.terms else ""
    if step.operation in ROUNDINGS and step.terms:
        inner = simplified(step.terms[0])
        words = f"{words} from {shown(inner.value)}"
        if inner.terms and not inner.label and (inner.operation in SIGNS or inner.operation == "mean"):
            words = f"average, {words}" if inner.operation == "mean" else words
            step = replace(step, operation=inner.operation, terms=inner.terms)
    if depth and step.operation == "same" and step.terms and step.terms[0].cell:
        # Within a term's working, a value of the sheet needs no second name.
        step = step.terms[0]
    text = step.label or with_capital(words)
    unnamed = UNNAMED.get(sign, "Together" if step.terms else "Fixed by the rule")
    value = shown(step.value)
    if sign and value.startswith("−"):
        sign, value = ("−", value[1:]) if sign == "+" else (sign, f"({value})")
    cell = step.cell if isinstance(step.cell, Cell) else None
    yield ExplanationLine(
        depth,
        text or unnamed,
        f"{sign} {value}".strip() if text or sign in "+−" else value,
        cell,
        how=words if step.label else "",
    )
    yield from terms_of(step, depth + 1)
