"""A box that narrows a list down as it is typed in."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QLineEdit

from gui.components import theme
from gui.components.painting import draw_symbol
from gui.components.theme import px

HISTORY_KEYS = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)


class SearchBox(QLineEdit):
    # Up or Down was pressed: −1 or 1.
    stepped = Signal(int)

    def __init__(self, prompt: str) -> None:
        super().__init__()
        self.setAccessibleName(prompt)
        self.setPlaceholderText(prompt)
        self.setClearButtonEnabled(True)
        self.setTextMargins(px(22), 0, 0, 0)
        self.setFixedHeight(px(28))

    def event(self, event: QEvent) -> bool:
        """Undo is for what the search has led to, not for its letters."""
        is_claim = event.type() == QEvent.Type.ShortcutOverride
        if is_claim and isinstance(event, QKeyEvent) and any(map(event.matches, HISTORY_KEYS)):
            return False
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            draw_symbol(painter, self.rect().adjusted(px(7), 0, 0, 0), "find", theme.colours().faint, 14)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.stepped.emit(1 if event.key() == Qt.Key.Key_Down else -1)
        elif event.key() == Qt.Key.Key_Escape:
            self.clear()
        else:
            super().keyPressEvent(event)
