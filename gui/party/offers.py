"""A small menu of things to do."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu, QWidget

from gui.components import theme
from gui.components.buttons import call

Commands = Iterable[tuple[str, Callable[[], object]]]


def fill(menu: QMenu, commands: Commands) -> QMenu:
    for words, deed in commands:
        menu.addAction(theme.literal(words[:80])).triggered.connect(partial(call, deed))
    return menu


def pop_up(menu: QMenu, owner: QWidget, point: QPoint | None = None) -> None:
    """Below its owner, unless a point of that widget is given."""
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.popup(owner.mapToGlobal(owner.rect().bottomLeft() if point is None else point))


def offer(button: QWidget, commands: Commands) -> None:
    pop_up(fill(QMenu(button), commands), button)
