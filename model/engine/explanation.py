"""An explanation in words: one line for each term, without the steps that change nothing."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from model.engine.expression import Step
from model.engine.fields import Cell
from model.engine.numbers import figure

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
ROUNDINGS = ("nearest", "down", "up")
SIGNS = {"sum": "+", "product": "×", "quotient": "÷"}
# For a term that has no name of its own.
UNNAMED = {"+": "Plus", "−": "Minus", "×": "Times", "÷": "Divided by"}


class ExplanationLine(NamedTuple):
    depth: int
    text: str
    value: str
    cell: Cell | None


def shown(value: Any) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else value if isinstance(value, str) else figure(value)


def simplified(step: Step) -> Step:
    """A sum of one term is that term, and so is the rounding of a whole number."""
    idle = step.operation in ("sum", "same", "largest", "layers", *ROUNDINGS) and len(step.terms) == 1
    if idle and step.terms[0].value == step.value:
        inner = simplified(step.terms[0])
        if not (step.label and inner.label):
            return replace(inner, label=step.label or inner.label, subtracted=step.subtracted)
        return replace(step, operation="same", terms=(inner,))
    return step


def explanation_lines(step: Step) -> list[ExplanationLine]:
    step = simplified(replace(step, label=""))
    if step.operation in SIGNS and not step.label:
        return list(terms_of(step, 0))
    return list(lines_of(step, 0, "")) if step.terms or step.label else []


def terms_of(step: Step, depth: int) -> Iterator[ExplanationLine]:
    for number, term in enumerate(step.terms):
        sign = "−" if term.subtracted else SIGNS.get(step.operation, "") if number else ""
        yield from lines_of(simplified(term), depth, sign)


def lines_of(step: Step, depth: int, sign: str) -> Iterator[ExplanationLine]:
    words = WORDS.get(step.operation, "") if step.terms else ""
    if step.operation in ROUNDINGS and step.terms:
        inner = simplified(step.terms[0])
        words = f"{words} from {shown(inner.value)}"
        if inner.terms and not inner.label and (inner.operation in SIGNS or inner.operation == "mean"):
            words = f"average, {words}" if inner.operation == "mean" else words
            step = replace(step, operation=inner.operation, terms=inner.terms)
    text = f"{step.label} ({words})" if step.label and words else step.label or words[:1].upper() + words[1:]
    unnamed = UNNAMED.get(sign, "Together" if step.terms else "Fixed by the rule")
    value = shown(step.value)
    if sign and value.startswith("−"):
        sign, value = ("−", value[1:]) if sign == "+" else (sign, f"({value})")
    cell = step.cell if isinstance(step.cell, Cell) else None
    yield ExplanationLine(depth, text or unnamed, f"{sign} {value}".strip() if text or sign in "+−" else value, cell)
    yield from terms_of(step, depth + 1)
