"""Small widgets, set up the way that the whole editor uses them."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QFont, QIcon, QMouseEvent, QPainter
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QApplication,
    QDialog,
    QDialogButtonBox,
    QFrame,
    QLineEdit,
    QProxyStyle,
    QPushButton,
    QStyle,
    QWidget,
)

from gui.components import theme

OK = QDialogButtonBox.StandardButton.Ok
CANCEL = QDialogButtonBox.StandardButton.Cancel
# Qt would cut a longer text off unseen; any field refuses far less, and says so.
LONGEST_LINE = 1_000_000
W = TypeVar("W", bound=QWidget)
Area = TypeVar("Area", bound=QAbstractScrollArea)


def named(widget: W, name: str, font: QFont | None = None) -> W:
    """With the name that a screen reader says."""
    widget.setAccessibleName(name)
    if font:
        widget.setFont(font)
    return widget


class LineEdit(QLineEdit):
    """What stands in it is selected on entering, by a click too, so that typing replaces it."""

    def __init__(self, text: str = "") -> None:
        super().__init__(text)
        self.setMaxLength(LONGEST_LINE)
        self.is_entering = False

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.is_entering = event.reason() == Qt.FocusReason.MouseFocusReason
        # Coming back from a list of completions or from another window is no new entry.
        is_return = event.reason() in (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason)
        if not (is_return and self.isModified()):
            self.selectAll()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.is_entering:
            super().mousePressEvent(event)
        self.is_entering = False


class TickStyle(QProxyStyle):
    """In the dark, Fusion's own outline leaves an empty tick box invisible."""

    def drawPrimitive(
        self, element: QStyle.PrimitiveElement, option: Any, painter: QPainter, widget: QWidget | None = None
    ) -> None:
        super().drawPrimitive(element, option, painter, widget)
        if element == QStyle.PrimitiveElement.PE_IndicatorCheckBox:
            painter.save()
            painter.setPen(theme.colours().faint)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(option.rect.adjusted(0, 0, -1, -1))
            painter.restore()


@cache
def tick_style() -> TickStyle:
    style = TickStyle("Fusion")
    style.setParent(QApplication.instance())
    return style


def ticking(widget: W) -> W:
    """For a tick box or a list of them. A style in Python for the whole program would slow every table."""
    widget.setStyle(tick_style())
    return widget


def on_paper(area: Area) -> Area:
    """Without a frame or a ground of its own."""
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.viewport().setBackgroundRole(theme.Role.Window)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return area


def side_button(text: str, slot: Callable[[], object]) -> QPushButton:
    """A button of a dialog that Enter does not press."""
    button = QPushButton(text)
    button.setAutoDefault(False)
    button.clicked.connect(slot)
    return button


def dialog_buttons(dialog: QDialog, which: QDialogButtonBox.StandardButton = OK | CANCEL) -> QDialogButtonBox:
    buttons = QDialogButtonBox(which)
    for button in buttons.buttons():
        button.setIcon(QIcon())
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    return buttons


def timer(parent: QObject, milliseconds: int, slot: Callable[[], object], repeats: bool = False) -> QTimer:
    made = QTimer(parent)
    made.setInterval(milliseconds)
    made.setSingleShot(not repeats)
    made.timeout.connect(slot)
    return made
