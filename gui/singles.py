"""The sections that hold one large value: a text to type, a text to read, or a portrait."""

import base64
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QPixmap
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPlainTextEdit, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from gui import dialogs, theme
from gui.session import Session
from gui.widgets import timer
from model.fields import Cell, Field
from model.kinds import Refusal

PAUSE_MS = 350


class ProseEdit(QPlainTextEdit):
    def __init__(self, session: Session, field: Field) -> None:
        super().__init__(session.sheet[field])
        self.session, self.field, self.shown = session, field, session.sheet[field]
        self.setFont(theme.serif())
        self.setAccessibleName(field.label)
        self.setPlaceholderText(field.help)
        self.setTabChangesFocus(True)
        self.setUndoRedoEnabled(False)
        self.setFixedHeight(self.fontMetrics().height() * 5)
        self.pause = timer(self, PAUSE_MS, self.commit)
        self.textChanged.connect(self.typed)

    def typed(self) -> None:
        # Not restarted by each key, so that long typing reaches the recovery file too.
        if not self.pause.isActive():
            self.pause.start()

    def commit(self) -> None:
        self.pause.stop()
        try:
            text = self.field.parse(self.toPlainText())
        except Refusal as refusal:
            self.session.refuse(f"{self.field.label}: {refusal}.")
            return
        if text != self.shown:
            self.shown = text
            self.session.edit(
                self.session.sheet.document.with_values({self.field: text}),
                f"Change {self.field.label}",
                Cell(self.field),
            )

    def refresh(self, highlight: bool) -> None:
        if self.session.sheet[self.field] != self.shown:
            self.shown = self.session.sheet[self.field]
            self.setPlainText(self.shown)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.commit()
        super().focusOutEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The text box claims these keys, but there is one history for everything."""
        if event.matches(QKeySequence.StandardKey.Undo):
            self.commit()
            self.session.undo.undo()
        elif event.matches(QKeySequence.StandardKey.Redo):
            self.session.undo.redo()
        else:
            super().keyPressEvent(event)


class ProseLabel(QLabel):
    def __init__(self, session: Session, field: Field) -> None:
        super().__init__()
        self.session, self.field = session, field
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setFont(theme.serif())
        self.setWordWrap(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.refresh(False)

    def minimumSizeHint(self) -> QSize:
        return QSize(36 * theme.em(), self.heightForWidth(max(self.width(), 36 * theme.em())))

    def refresh(self, highlight: bool) -> None:
        self.setText(self.session.sheet[self.field] or "None.")


class Portrait(QWidget):
    def __init__(self, session: Session, field: Field) -> None:
        super().__init__()
        self.session, self.field, self.shown = session, field, ""
        self.picture = QLabel()
        self.picture.setAccessibleName(field.label)
        self.choose, self.remove = QPushButton("Choose…"), QPushButton("Remove")
        self.choose.setAccessibleName("Choose a portrait")
        self.remove.setAccessibleName("Remove the portrait")
        self.choose.clicked.connect(self.ask)
        self.remove.clicked.connect(self.clear)
        layout, buttons = QVBoxLayout(self), QHBoxLayout()
        layout.setContentsMargins(0, 4, 0, 0)
        layout.addWidget(self.picture)
        layout.addLayout(buttons)
        buttons.addWidget(self.choose)
        buttons.addWidget(self.remove)
        buttons.addStretch()
        self.refresh(False)

    def ask(self) -> None:
        if path := dialogs.ask_open(self, "Choose a Portrait", "Pictures (*.png *.jpg *.jpeg *.webp *.gif *.bmp)"):
            self.load(path)

    def load(self, path: Path) -> None:
        from export.portrait import portrait_from

        try:
            self.session.edit(
                self.session.sheet.document.with_values({self.field: portrait_from(path)}), "Change the portrait"
            )
        except Refusal as refusal:
            dialogs.tell(self, f"{path.name} cannot be the portrait: {refusal}.")

    def clear(self) -> None:
        self.session.edit(self.session.sheet.document.with_values({self.field: ""}), "Remove the portrait")

    def refresh(self, highlight: bool) -> None:
        encoded = self.session.sheet[self.field]
        self.remove.setEnabled(bool(encoded))
        self.picture.setVisible(bool(encoded))
        if encoded != self.shown:
            self.shown, image = encoded, QPixmap()
            with suppress(ValueError):
                image.loadFromData(base64.b64decode(encoded))
            image.setDevicePixelRatio(max(image.height(), image.width(), 1) / (13 * theme.em()))
            self.picture.setPixmap(image)
