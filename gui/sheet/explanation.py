"""Why a value is what it is: its terms, its rounding, what else may change it, and its page."""

from collections.abc import Iterator
from html import escape

from PySide6.QtCore import QUrl, Signal
from PySide6.QtWidgets import QPushButton, QTextBrowser, QVBoxLayout, QWidget

from gui.components import theme
from gui.components.widgets import named, on_paper
from gui.tables.models import is_typed
from model.engine.explanation import ExplanationLine, explanation_lines
from model.engine.fields import Cell
from model.engine.sheet import Sheet

HINT = "Select any value to see how it comes about. A boxed value is yours to type; a bold one follows from the rules."
MOST_LINES = 200
# A longer value is a text, which the sheet shows already.
LONGEST_VALUE = 14


class Explanation(QWidget):
    following = Signal(object)
    adjusting = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.cell: Cell | None = None
        self.lines: list[ExplanationLine] = []
        self.html = ""
        self.text = named(on_paper(QTextBrowser()), "Explanation of the value", theme.serif())
        self.text.setOpenLinks(False)
        self.text.anchorClicked.connect(self.follow)
        self.adjust = QPushButton("Adjust or override…")
        self.adjust.clicked.connect(self.ask_to_adjust)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(5, 4, 8, 4)
        layout.addWidget(self.text)
        layout.addWidget(self.adjust)

    def ask_to_adjust(self) -> None:
        self.adjusting.emit(self.cell)

    def follow(self, link: QUrl) -> None:
        self.following.emit(self.lines[int(link.fragment())].cell)

    def explain(self, sheet: Sheet, cell: Cell | None) -> None:
        self.cell = cell if cell and cell.row < sheet.size(cell.field.table) else None
        self.lines = explanation_lines(sheet.explain(self.cell))[:MOST_LINES] if self.cell else []
        self.adjust.setVisible(self.cell is not None and not is_typed(self.cell.field))
        html = "".join(self.parts(sheet, self.cell)) if self.cell else aside(HINT)
        if html != self.html:
            self.html = html
            self.text.setHtml(html)

    def parts(self, sheet: Sheet, cell: Cell) -> Iterator[str]:
        colours = theme.colours()
        field = cell.field
        value = sheet.text(*cell)
        yield f'<table width="100%" cellspacing="0" style="color:{colours.ink.name()}">'
        title = f'<big><b style="color:{colours.accent.name()}">{escape(sheet.title(cell))}</b></big>'
        yield row(title, f"<big><b>{escape(value) if len(value) < LONGEST_VALUE else ''}</b></big>")
        for number, line in enumerate(self.lines):
            text = escape(line.text)
            figure = escape(line.value[: LONGEST_VALUE * 2])
            if line.cell:
                text = f'<a href="#{number}" style="color:{colours.accent.name()}">{text}</a>'
            if line.depth:
                text, figure = (f'<span style="color:{colours.faint.name()}">{part}</span>' for part in (text, figure))
            yield row(text, figure, line.depth * theme.em())
        yield "</table>"
        page = sheet.page(cell)
        yield aside(" ".join(filter(None, (field.help, f"Rulebook, p. {page}." if page else ""))))
        for note in sorted(sheet.notes(cell), key=lambda note: note.general):
            yield f'<p style="margin:3px 0">° <b>{escape(note.source)}</b>: {escape(note.text)}</p>'


def row(text: str, value: str, indent: int = 0) -> str:
    right = 'align="right" style="padding-left:6px; white-space:pre"'
    return f'<tr><td style="padding-left:{indent}px">{text}</td><td {right}>{value}</td></tr>'


def aside(text: str) -> str:
    return f'<p style="margin:6px 0; color:{theme.colours().faint.name()}"><i>{escape(text)}</i></p>'
