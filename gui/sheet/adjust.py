"""The dialog in which the player has the last word on a result."""

from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QFormLayout, QWidget

from gui.components import theme
from gui.components.widgets import LineEdit, dialog_buttons
from gui.session import Session
from model.engine.document import Adjustment
from model.engine.fields import Cell
from model.engine.refusal import Refusal
from model.engine.value_types import TEXT, Numeric
from model.files.ambar_format import adjustment_kind

ADD, OVERRIDE = "Add to the result", "Put in its place"


class AdjustDialog(QDialog):
    def __init__(self, parent: QWidget, session: Session, cell: Cell) -> None:
        super().__init__(parent)
        self.session = session
        self.cell = cell
        sheet = session.sheet
        existing = session.sheet.document.adjustment(cell)
        plain = sheet.after(sheet.document.with_adjustment(cell, None))
        self.setWindowTitle("Adjust or Override")
        self.how = QComboBox()
        self.value = LineEdit()
        self.reason = LineEdit()
        self.problem = theme.problem()
        self.how.addItems(
            [ADD, OVERRIDE] if isinstance(cell.field.value_type, Numeric) and plain.get(*cell) != "" else [OVERRIDE]
        )
        buttons = dialog_buttons(self)
        if existing:
            self.how.setCurrentText(OVERRIDE if existing.override else ADD)
            self.value.setText(adjustment_kind(cell.field, existing.override).typed(existing.value))
            self.reason.setText(existing.reason)
            buttons.addButton("Back to the rules", QDialogButtonBox.ButtonRole.ResetRole).clicked.connect(self.remove)
        layout = QFormLayout(self)
        layout.addRow(title := theme.heading(sheet.title(cell)))
        title.setWordWrap(True)
        layout.addRow(theme.aside(f"By the rules it is {plain.text(*cell) or 'empty'}. A † will mark the change."))
        for text, widget in (("&How", self.how), ("&Value", self.value), ("&Reason", self.reason)):
            layout.addRow(text, widget)
            widget.setAccessibleName(text[1:])
        self.problem.setMinimumHeight(self.problem.fontMetrics().height() * 2)
        layout.addRow(self.problem)
        layout.addRow(buttons)
        self.value.setFocus()
        self.setMinimumWidth(30 * theme.em())

    def apply(self, adjustment: Adjustment | None) -> None:
        self.session.edit(
            self.session.sheet.document.with_adjustment(self.cell, adjustment), f"Adjust {self.cell.field.label}"
        )
        super().accept()

    def remove(self) -> None:
        self.apply(None)

    def accept(self) -> None:
        override = self.how.currentText() == OVERRIDE
        try:
            self.apply(
                Adjustment(
                    adjustment_kind(self.cell.field, override).parse(self.value.text()),
                    override,
                    TEXT.parse(self.reason.text()),
                )
            )
        except Refusal as refusal:
            self.problem.setText(f"Not possible: {refusal}.")
