"""What a value is for, the terms that make it, and what would raise it."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise, zip_longest

from PySide6.QtWidgets import QWidget

from gui.components import theme
from gui.components.buttons import Button
from gui.components.layout import STRETCH, column, row
from gui.components.remarks import Remark, Remarks
from gui.components.widgets import timer
from gui.sheet.requests import Requests
from gui.tables.faces import is_typed
from model.engine.explanation import ExplanationLine, explanation_lines
from model.engine.fields import Cell
from model.engine.sheet import Sheet
from model.games.game import game_of
from model.games.meanings import meaning_of
from model.games.procedures import Opening
from model.games.trials import Gain, Trial, gain_from

HINT = "Select any value to see what it is for, and how it comes about."
KEY = """A boxed value is yours to type; a bold one follows from the rules. \
† marks one that you have adjusted, and ° one that something else may change."""
MOST_LINES = 200
MOST_GAINS = 5
# A longer value is a text, which the sheet shows already.
LONGEST_VALUE = 9
# Trying changes waits for a pause in the typing.
PAUSE_MS = 120
TEXT_WIDTH = 272


def bars_of(lines: Sequence[ExplanationLine]) -> Iterator[tuple[float, float]]:
    """For each term of a sum, the running total before and after it, in shares of their range."""
    totals = [0, *accumulate(line.amount for line in lines if line.amount is not None)]
    least = min(totals)
    shares = [float((total - least) / (max(totals) - least or 1)) for total in totals]
    return pairwise(shares)


def term_remarks(lines: Sequence[ExplanationLine]) -> list[Remark]:
    """A term's bar stands under the last line of its working."""
    has_bars = sum(line.amount is not None for line in lines) > 1
    bars = bars_of(lines)
    bar = None
    remarks = []
    for line, following in zip_longest(lines, lines[1:]):
        value = line.value[: 3 * LONGEST_VALUE]
        if line.depth:
            text = f"{line.text}, {line.how}" if line.how else line.text
            remarks.append(Remark("working", text, value, line.cell, line.depth - 1))
        else:
            bar = next(bars) if has_bars and line.amount is not None else None
            remarks.append(Remark("term", line.text, value, line.cell))
            remarks += [Remark("working", line.how)] if line.how else []
        if following is None or not following.depth:
            remarks[-1] = remarks[-1]._replace(bar=bar)
    return remarks


def gain_remarks(gains: Sequence[Gain]) -> list[Remark]:
    heading = "What would raise it" if all(gain.is_higher for gain in gains) else "What would improve it"
    return [Remark("heading", heading), *(Remark("gain", gain.words, f"to {gain.text}", gain.cell) for gain in gains)]


def note_remarks(sheet: Sheet, cell: Cell) -> list[Remark]:
    notes = sorted(sheet.notes(cell), key=lambda note: note.general)
    lines = [Remark("small", f"{note.source}: {note.text}") for note in notes]
    return [Remark("heading", "° What else may count"), *lines] if lines else []


def value_remarks(sheet: Sheet, cell: Cell) -> list[Remark]:
    value = sheet.text(*cell)
    is_short = len(value) <= LONGEST_VALUE
    is_name = cell.field is cell.field.table.first and not cell.field.table.single
    title = sheet.row_name(cell.field.table, cell.row) if is_name else sheet.title(cell)
    remarks = [Remark("title", title[:120], value if is_short and not is_name else "")]
    remarks += [Remark("sentence", meaning_of(sheet, cell)), Remark("small", cell.field.help)]
    lines = explanation_lines(sheet.explain(cell))[:MOST_LINES]
    # A sentence that was merely looked up has no working.
    remarks += term_remarks([line for line in lines if line.value != value or len(value) <= 3 * LONGEST_VALUE])
    if sum(not line.depth for line in lines) > 1:
        remarks.append(Remark("total", cell.field.label, value[: 3 * LONGEST_VALUE]))
    return [remark for remark in remarks if remark.text]


class Explanation(QWidget):
    def __init__(self, requests: Requests) -> None:
        super().__init__()
        self.cell: Cell | None = None
        self.sheet: Sheet | None = None
        self.terms: list[Remark] = []
        self.notes: list[Remark] = []
        self.trials: Iterator[Trial] = iter(())
        self.gains: list[Gain] = []
        self.remarks = Remarks("Explanation of the value", TEXT_WIDTH)
        self.setFocusProxy(self.remarks)
        self.remarks.followed.connect(requests.go_to)
        self.adjust = Button("Adjust or override…", lambda: requests.adjust.emit(self.cell))
        self.opening: Opening | None = None
        self.roll = Button("Roll", lambda: requests.perform.emit(*self.opening, True) if self.opening else None, "die")
        self.page = theme.label("", theme.serif(theme.NOTE, italic=True), theme.Role.PlaceholderText)
        foot = column(self.roll, row(self.adjust, STRETCH, self.page), gap=6, margins=(0, 6, 12, 0))
        self.setLayout(column(self.remarks, foot, margins=(16, 0, 4, 4), grows=self.remarks))
        self.trying = timer(self, PAUSE_MS, self.try_next)

    def explain(self, sheet: Sheet, cell: Cell | None) -> None:
        self.sheet = sheet
        self.cell = cell if cell and cell.row < sheet.size(cell.field.table) else None
        self.gains = []
        self.trying.stop()
        is_result = self.cell is not None and not is_typed(self.cell.field)
        page = sheet.page(self.cell) if self.cell else 0
        self.adjust.setVisible(is_result)
        self.opening = game_of(sheet).roll_of(sheet, self.cell) if self.cell and is_result else None
        self.roll.setVisible(self.opening is not None)
        self.page.setText(f"Rulebook, p. {page}" if page else "")
        if self.cell is None:
            self.remarks.show_remarks([Remark("term", HINT), Remark("small", KEY)])
            return
        self.terms = value_remarks(sheet, self.cell)
        self.notes = note_remarks(sheet, self.cell)
        self.remarks.show_remarks([*self.terms, *self.notes])
        if is_result:
            self.trials = iter(game_of(sheet).trials(sheet, self.cell))
            self.trying.start(PAUSE_MS)

    def try_next(self) -> None:
        """One trial at a time, so that a key that is pressed meanwhile does not wait."""
        trial = next(self.trials, None)
        if trial and self.sheet and self.cell and len(self.gains) < MOST_GAINS:
            if gain := gain_from(self.sheet, self.cell, trial):
                self.gains.append(gain)
            self.trying.start(0)
        elif self.gains:
            self.remarks.show_remarks([*self.terms, *gain_remarks(self.gains), *self.notes])
