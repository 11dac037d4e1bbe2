"""Why a value is what it is: its terms, its rounding, what else may change it, and its page."""

from html import escape
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QHeaderView,
    QPushButton,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from gui import theme
from gui.models import is_typed
from model.expression import Step
from model.fields import Cell
from model.numbers import figure
from model.sheet import Sheet

WORDS = {
    "sum": "Sum of", "product": "Product of", "quotient": "Quotient of", "mean": "Average of", "nearest": "Rounded",
    "down": "Rounded down", "up": "Rounded up", "lowest": "The lowest of", "highest": "The highest of", "largest": "The highest of",
    "layers": "Layers: the best, half the next, and so on", "table": "From the table, by", "root": "Square root of",
    "text": "Made from", "test": "Depends on", "override": "Overridden",
}  # fmt: skip
ROUNDINGS = ("nearest", "down", "up")
SIGNS = {"sum": "+", "product": "×", "quotient": "÷"}
HINT = "Select any value to see how it comes about. A boxed value is yours to type; a bold one follows from the rules."
CELL = Qt.ItemDataRole.UserRole


def shown(value: Any) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else value if isinstance(value, str) else figure(value)


def simplified(step: Step) -> Step:
    """Without the steps that change nothing: a sum of one term, or the rounding of a whole number."""
    idle = step.operation in ("sum", "same", "largest", "layers", *ROUNDINGS) and len(step.terms) == 1
    if idle and step.terms[0].value == step.value and not (step.label and step.terms[0].label):
        inner = simplified(step.terms[0])
        return Step(step.value, step.label or inner.label, inner.operation, inner.terms, step.subtracted, inner.cell)
    return step


class Explanation(QWidget):
    following = Signal(object)
    adjusting = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.cell: Cell | None = None
        self.content: object = None
        self.links: list[Cell] = []
        self.title, self.value = theme.heading(""), theme.label("", theme.serif(1.3, bold=True))
        self.title.setWordWrap(True)
        self.remarks = theme.aside(HINT)
        self.tree = QTreeWidget(
            columnCount=2, headerHidden=True, indentation=13, wordWrap=True, frameShape=QFrame.Shape.NoFrame
        )
        self.tree.setAccessibleName("Terms of the value")
        self.tree.setFont(theme.serif(0.97))
        self.tree.viewport().setBackgroundRole(theme.Role.Window)
        self.tree.header().setStretchLastSection(False)
        self.tree.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.tree.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self.tree.itemClicked.connect(self.follow)
        self.tree.itemActivated.connect(self.follow)
        self.notes = theme.label("", theme.serif(0.97), wrap=True)
        self.adjust = QPushButton("Adjust or override…")
        self.adjust.clicked.connect(self.ask_to_adjust)
        layout, top = QVBoxLayout(self), QHBoxLayout()
        layout.addLayout(top)
        top.addWidget(self.title, 1)
        top.addWidget(self.value)
        for widget in (self.remarks, self.tree, self.notes, self.adjust):
            layout.addWidget(widget, int(widget is self.tree))
        self.adjust.hide()
        self.notes.hide()

    def ask_to_adjust(self) -> None:
        self.adjusting.emit(self.cell)

    def follow(self, item: QTreeWidgetItem) -> None:
        if (link := item.data(0, CELL)) is not None:
            self.following.emit(self.links[link])

    def explain(self, sheet: Sheet, cell: Cell | None) -> None:
        self.cell = cell if cell and cell.row < sheet.size(cell.field.table) else None
        content = self.cell and (sheet.explain(self.cell), sheet.notes(self.cell))
        if content == self.content:
            return
        self.content, self.links = content, []
        self.tree.clear()
        if self.cell is None or not content:
            self.show_words("", "", HINT, "")
            self.adjust.hide()
            return
        (step, notes), field = content, self.cell.field
        step, text = simplified(step), sheet.text(*self.cell)
        remarks = " ".join(filter(None, (field.help, f"Rulebook, p. {field.page}." if field.page else "")))
        # The tests dialog lists them all; here the particular ones come first.
        lines = [f"° {note.source}: {note.text}" for note in sorted(notes, key=lambda note: note.general)]
        self.show_words(
            sheet.title(self.cell),
            text if len(text) < 14 else "",
            remarks,
            "\n".join(lines[:5] + ["…"] * (len(lines) > 5)),
        )
        self.notes.setToolTip("".join(f"<p>{escape(line)}</p>" for line in lines))
        self.adjust.setVisible(not is_typed(field))
        root = self.tree.invisibleRootItem()
        if step.terms and step.operation not in ("sum", "same"):
            self.add(root, Step(step.value, "", step.operation, step.terms), "")
        else:
            self.add_terms(root, step)
        self.tree.expandAll()

    def show_words(self, *texts: str) -> None:
        for label, text in zip((self.title, self.value, self.remarks, self.notes), texts, strict=True):
            label.setText(text)
            label.setVisible(bool(text))

    def add_terms(self, parent: QTreeWidgetItem, step: Step) -> None:
        for number, term in enumerate(step.terms):
            self.add(
                parent, simplified(term), "−" if term.subtracted else SIGNS.get(step.operation, "") if number else ""
            )

    def add(self, parent: QTreeWidgetItem, step: Step, sign: str) -> None:
        words = WORDS.get(step.operation, "") if step.terms else ""
        if step.operation in ROUNDINGS and step.terms:
            inner = simplified(step.terms[0])
            words = f"{words} from {shown(inner.value)}"
            if inner.terms and not inner.label:
                words = f"Average, {words.lower()}" if inner.operation == "mean" else words
                step = Step(step.value, step.label, inner.operation, inner.terms, cell=step.cell)
        text = step.label or words
        if step.label and words and words not in map(WORDS.get, SIGNS):
            text = f"{step.label} ({words.lower()})"
        value = shown(step.value)
        if sign and value.startswith("−"):
            sign, value = ("−", value[1:]) if sign == "+" else (sign, f"({value})")
        item = QTreeWidgetItem(parent, [text or "Fixed by the rule", f"{sign} {value[:20]}".strip()])
        item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        item.setToolTip(0, f"<p>{escape(text)}</p>")
        if step.cell:
            item.setData(0, CELL, len(self.links))
            self.links.append(step.cell)
            font = self.tree.font()
            font.setUnderline(True)
            item.setFont(0, font)
            item.setForeground(0, theme.colours().accent)
        self.add_terms(item, step)
