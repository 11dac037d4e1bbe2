"""What would raise a value. It is found by making each likely change, and seeing what comes of it."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from model.engine.document import Document
from model.engine.fields import Cell, Field
from model.engine.refusal import Refusal
from model.engine.sheet import Sheet
from model.engine.value_types import Numeric

MOST_STEPS = 3


class Attempt(NamedTuple):
    words: str
    document: Document


class Trial(NamedTuple):
    """A change for the better, of one step or several."""

    attempt: Callable[[int], Attempt]
    # Where the player would make it.
    cell: Cell
    most_steps: int = 1


class Gain(NamedTuple):
    words: str
    # The value after the change, as it would show.
    text: str
    cell: Cell
    is_higher: bool


def gain_from(sheet: Sheet, cell: Cell, trial: Trial) -> Gain | None:
    """With the fewest steps that make a difference; None if even the most make none."""
    before = sheet.get(*cell)
    found = None
    with suppress(Refusal):
        for steps in dict.fromkeys([trial.most_steps, *range(1, trial.most_steps)]):
            attempt = trial.attempt(steps)
            after = sheet.after(attempt.document)
            value = after.get(*cell)
            if value != before:
                is_higher = not isinstance(value, str) and not isinstance(before, str) and value > before
                found = Gain(attempt.words, after.text(*cell), trial.cell, is_higher)
            if found is None or (value != before and steps < trial.most_steps):
                break
    return found


def increased(sheet: Sheet, cell: Cell, steps: int) -> Attempt:
    value = cell.field.parse(sheet.get(*cell) + steps)
    return Attempt(f"{cell.field.label} at {cell.field.value_type.show(value)}", sheet.document.with_cell(cell, value))


def is_lasting_figure(field: Field) -> bool:
    is_figure = isinstance(field.value_type, Numeric) and not field.value_type.optional
    return field.is_input and is_figure and not field.changes_in_play


def plain_trials(sheet: Sheet, cell: Cell) -> Iterator[Trial]:
    """For a game that names no trials of its own: each lasting figure behind the value that raises it."""
    for field in sheet.rules.fields:
        if field in cell.field.all_sources and is_lasting_figure(field):
            own = Cell(field, 0 if field.table.single else cell.row)
            if field.table.single or field.table is cell.field.table:
                trial = Trial(partial(increased, sheet, own), own, MOST_STEPS)
                if (gain := gain_from(sheet, cell, trial)) and gain.is_higher:
                    yield trial
