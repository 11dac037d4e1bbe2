"""The list of pages at the left of the window."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QModelIndex, QRect, QSize, QStringListModel, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate

from gui.components import theme
from gui.components.layout import with_slim_bar
from gui.components.painting import ASIDE, CENTRE, PLAIN, SMALL, draw_box, draw_symbol, draw_text
from gui.components.theme import px
from gui.components.widgets import named, on_paper


class Stop(NamedTuple):
    title: str
    go: Callable[[], object]
    symbol: str = ""
    # A step has its number in place of a symbol.
    number: int = 0
    has_rule_above: bool = False
    # A symbol at the right.
    mark: str = ""
    is_done: bool = False
    # The title of the group that it begins.
    caption: str = ""


class StopDelegate(QStyledItemDelegate):
    def __init__(self, view: "Navigation") -> None:
        super().__init__(view)
        self.view = view

    def sizeHint(self, option: Any, index: Any) -> QSize:
        stop = self.view.stops[index.row()]
        return QSize(
            0, px((23 if stop.number else 28) + (12 if stop.has_rule_above else 0) + (22 if stop.caption else 0))
        )

    def paint(self, painter: QPainter, option: Any, index: Any) -> None:
        colours = theme.colours()
        stop = self.view.stops[index.row()]
        rect = QRect(option.rect)
        if stop.has_rule_above:
            painter.fillRect(px(14), rect.y() + px(6), rect.width() - px(28), 1, colours.rule)
            rect.adjust(0, px(12), 0, 0)
        if stop.caption:
            if rect.width() >= px(100):
                draw_text(painter, QRect(px(14), rect.y(), rect.width(), px(22)), stop.caption, ASIDE, colours.faint)
            rect.adjust(0, px(22), 0, 0)
        is_current = index.row() == self.view.marked
        if is_current or option.state & QStyle.StateFlag.State_MouseOver:
            painter.fillRect(rect, colours.accent if is_current else colours.selected)
        if option.state & QStyle.StateFlag.State_HasFocus:
            draw_box(painter, rect.adjusted(2, 2, -2, -2), None, colours.paper if is_current else colours.accent)
        ink, faint = (colours.paper, colours.paper) if is_current else (colours.ink, colours.faint)
        is_narrow = rect.width() < px(100)
        if stop.number:
            ring = QRect(px(12 if is_narrow else 20), rect.center().y() - px(9), px(19), px(19))
            if stop.is_done:
                draw_box(painter, ring.adjusted(1, 1, -1, -1), colours.paper if is_current else colours.good, radius=10)
                tick = colours.accent if is_current else colours.paper
                draw_symbol(painter, ring.adjusted(px(3), 0, 0, 0), "check", tick, 13)
            else:
                draw_box(painter, ring, None, colours.paper if is_current else colours.field_edge, radius=10)
                draw_text(painter, ring, str(stop.number), SMALL, faint, CENTRE)
        else:
            draw_symbol(painter, rect.adjusted(px(13), 0, 0, 0), stop.symbol, faint)
        if not is_narrow:
            draw_text(painter, rect.adjusted(px(46 if stop.number else 38), 0, 0, 0), stop.title, PLAIN, ink)
            if stop.mark:
                draw_symbol(painter, rect.adjusted(rect.width() - px(24), 0, 0, 0), stop.mark, faint, 12)


class Navigation(QListView):
    """The arrow keys move through it, and Enter or a click goes there."""

    def __init__(self, name: str) -> None:
        super().__init__()
        named(on_paper(self), name)
        with_slim_bar(self)
        self.stops: Sequence[Stop] = ()
        # The row of the page in view.
        self.marked = -1
        self.titles = QStringListModel(self)
        self.setModel(self.titles)
        self.setItemDelegate(StopDelegate(self))
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.viewport().setBackgroundRole(theme.Role.AlternateBase)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(self.go)

    def show_stops(self, stops: Sequence[Stop], marked: int = -1) -> None:
        self.stops = stops
        self.marked = marked
        titles = [f"{stop.title}, done" if stop.is_done else stop.title for stop in stops]
        if titles != self.titles.stringList():
            self.titles.setStringList(titles)
        self.setCurrentIndex(self.titles.index(max(marked, 0)))
        self.viewport().update()

    def go(self, index: QModelIndex) -> None:
        self.stops[index.row()].go()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.go(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def viewportEvent(self, event: Any) -> bool:
        """A narrow window leaves room for the symbols only, so their titles come as tool tips."""
        if event.type() == event.Type.ToolTip:
            index = self.indexAt(event.pos())
            self.viewport().setToolTip(
                theme.plain_tip(index.data() if index.isValid() and self.width() < px(100) else "")
            )
            return False
        return super().viewportEvent(event)
