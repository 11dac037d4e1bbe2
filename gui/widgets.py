"""Small widgets, set up the way that the whole editor uses them."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QFont, QIcon
from PySide6.QtWidgets import QAbstractScrollArea, QDialog, QDialogButtonBox, QFrame, QPushButton, QWidget

from gui import theme

OK, CANCEL = QDialogButtonBox.StandardButton.Ok, QDialogButtonBox.StandardButton.Cancel
W = TypeVar("W", bound=QWidget)
Area = TypeVar("Area", bound=QAbstractScrollArea)


def named(widget: W, name: str, font: QFont | None = None) -> W:
    """With the name that a screen reader says."""
    widget.setAccessibleName(name)
    if font:
        widget.setFont(font)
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
