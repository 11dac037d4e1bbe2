"""What the list of wares and that of the basket share: rows that paint themselves, and the keys that count."""

from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QAbstractListModel, QModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QListView, QStyledItemDelegate

from gui.components import theme
from gui.components.layout import with_slim_bar
from gui.components.painting import PLAIN, RIGHT, SMALL, Type, draw_box, draw_text
from gui.components.theme import px
from gui.components.widgets import on_paper
from gui.tables.models import DISPLAY, ROOT, SPOKEN, TOOLTIP, Index

Key = Qt.Key
STEPS: dict[int, int] = {Key.Key_Plus: 1, Key.Key_Equal: 1, Key.Key_Right: 1, Key.Key_Minus: -1, Key.Key_Left: -1}
# In pixels before zooming.
ROW_HEIGHT = 27
T = TypeVar("T")


def draw_amount(painter: QPainter, rect: QRect, amount: str, unit: str, face: Type = PLAIN) -> int:
    """At the right of `rect`, with its unit in small type. Gives the width that it took."""
    colours = theme.colours()
    taken = draw_text(painter, rect.adjusted(0, px(1), 0, 0), unit, SMALL, colours.faint, RIGHT) + px(3)
    return taken + draw_text(painter, rect.adjusted(0, 0, -taken, 0), amount, face, colours.ink, RIGHT)


class RowsModel(QAbstractListModel):
    def __init__(self, view: "Rows[Any]") -> None:
        super().__init__(view)
        self.view = view

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.view.rows)

    def data(self, index: Index, role: int = DISPLAY) -> Any:
        if role not in (DISPLAY, SPOKEN, TOOLTIP) or not index.isValid():
            return None
        words = self.view.words_of(self.view.rows[index.row()])
        return theme.plain_tip(words) if role == TOOLTIP else words


class RowsDelegate(QStyledItemDelegate):
    def __init__(self, view: "Rows[Any]") -> None:
        super().__init__(view)
        self.view = view

    def sizeHint(self, option: Any, index: Index) -> QSize:
        return QSize(0, px(ROW_HEIGHT))

    def paint(self, painter: QPainter, option: Any, index: Index) -> None:
        colours = theme.colours()
        rect = option.rect
        is_current = index.row() == self.view.currentIndex().row()
        painter.fillRect(rect.x(), rect.bottom(), rect.width(), 1, colours.rule)
        if is_current and (self.view.hasFocus() or self.view.always_marks):
            painter.fillRect(rect, colours.selected)
        self.view.paint_row(painter, rect, self.view.rows[index.row()])
        if is_current and self.view.hasFocus():
            draw_box(painter, rect, None, colours.accent, radius=2)


class Rows(QListView, Generic[T]):
    # The cursor is on another row.
    moved = Signal()
    # So many more of the ware under the cursor are wanted.
    stepped = Signal(int)
    # Whether the row under the cursor stands out while the focus is elsewhere.
    always_marks = False

    def __init__(self, name: str) -> None:
        super().__init__()
        self.rows: Sequence[T] = ()
        self.source = RowsModel(self)
        self.setModel(self.source)
        self.setItemDelegate(RowsDelegate(self))
        self.setAccessibleName(name)
        self.setUniformItemSizes(True)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        on_paper(self)
        with_slim_bar(self)

    def words_of(self, row: T) -> str:
        raise NotImplementedError

    def paint_row(self, painter: QPainter, rect: QRect, row: T) -> None:
        raise NotImplementedError

    def click_row(self, rect: QRect, row: T, x: int, is_double: bool) -> None:
        raise NotImplementedError

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    @property
    def current(self) -> T | None:
        return self.rows[self.currentIndex().row()] if self.currentIndex().isValid() else None

    def show_rows(self, rows: Sequence[T], cursor: int) -> None:
        scrolled = self.verticalScrollBar().value()
        self.source.beginResetModel()
        self.rows = rows
        self.source.endResetModel()
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)
        self.put_cursor(cursor)
        self.moved.emit()

    def put_cursor(self, number: int) -> None:
        self.setCurrentIndex(self.source.index(max(min(number, len(self.rows) - 1), 0)))

    def currentChanged(self, current: QModelIndex | Index, previous: QModelIndex | Index) -> None:
        super().currentChanged(current, previous)
        self.moved.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in STEPS:
            self.stepped.emit(STEPS[event.key()])
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.click_at(event, is_double=False)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.click_at(event, is_double=True)

    def click_at(self, event: QMouseEvent, is_double: bool) -> None:
        point = event.position().toPoint()
        index = self.indexAt(point)
        if index.isValid() and event.button() == Qt.MouseButton.LeftButton:
            self.setCurrentIndex(index)
            self.click_row(self.visualRect(index), self.rows[index.row()], point.x(), is_double)
