"""The sections that show one large value: a text to read, or a portrait."""

from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QHBoxLayout, QLabel, QSizePolicy, QVBoxLayout, QWidget

from gui.components import dialogs, theme
from gui.components.buttons import Button
from gui.components.painting import picture_from
from gui.session import Session
from model.engine.fields import Field
from model.engine.refusal import Refusal


class ProseLabel(QLabel):
    def __init__(self, session: Session, field: Field) -> None:
        super().__init__()
        self.session = session
        self.field = field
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
        self.session = session
        self.field = field
        self.shown = ""
        self.picture = QLabel()
        self.picture.setAccessibleName(field.label)
        self.choose = Button("Choose…", self.ask)
        self.remove = Button("Remove", self.clear)
        self.choose.setAccessibleName("Choose a portrait")
        self.remove.setAccessibleName("Remove the portrait")
        self.setFocusProxy(self.choose)
        layout = QVBoxLayout(self)
        buttons = QHBoxLayout()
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
            self.shown = encoded
            image = picture_from(encoded)
            image.setDevicePixelRatio(max(image.height(), image.width(), 1) / (13 * theme.em()))
            self.picture.setPixmap(image)
