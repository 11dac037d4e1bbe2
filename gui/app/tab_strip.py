"""The strip at the top of the window: the start screen, what is open, undo and redo, and the way to find anything."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QKeySequence, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QTabBar, QWidget

from gui.components import theme
from gui.components.buttons import Pressable, symbol_button
from gui.components.layout import STRETCH, row
from gui.components.painting import BOLD, ITALIC, PLAIN, RIGHT, SMALL, draw_box, draw_symbol, draw_text
from gui.components.theme import px
from gui.components.widgets import named

# In pixels before zooming.
HEIGHT, WIDEST_TITLE, ROOM_TO_FIND = 36, 420, 900


class Tab(NamedTuple):
    title: str
    symbol: str


class Tabs(QTabBar):
    """The first is the start screen's, and cannot be closed."""

    def __init__(self) -> None:
        super().__init__()
        named(self, "Open characters")
        self.setExpanding(False)
        self.setDrawBase(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_tabs(self, tabs: Sequence[Tab]) -> None:
        for number, tab in enumerate(tabs):
            if self.tabText(number) != theme.literal(tab.title):
                self.setTabText(number, theme.literal(tab.title))
            if self.tabData(number) != tab.symbol:
                self.setTabData(number, tab.symbol)
                self.update()

    def title(self, number: int) -> str:
        return self.tabText(number).replace("&&", "&")

    def tabSizeHint(self, number: int) -> QSize:
        return QSize(min(BOLD.width(self.title(number)), px(WIDEST_TITLE)) + px(66 if number else 48), px(HEIGHT))

    def minimumTabSizeHint(self, number: int) -> QSize:
        return self.tabSizeHint(number)

    def cross(self, number: int) -> QRect:
        rect = self.tabRect(number)
        return QRect(rect.right() - px(24), rect.y() + px(9), px(22), px(22))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        number = self.tabAt(point)
        is_on_cross = number == self.currentIndex() and self.cross(number).contains(point)
        if number > 0 and (is_on_cross or event.button() == Qt.MouseButton.MiddleButton):
            self.tabCloseRequested.emit(number)
        else:
            super().mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        with QPainter(self) as painter:
            for number in range(self.count()):
                rect = self.tabRect(number).adjusted(0, px(4), 0, 0)
                is_current = number == self.currentIndex()
                if is_current:
                    edge = colours.accent if self.hasFocus() else colours.field_edge
                    draw_box(painter, rect.adjusted(0, 0, 0, px(8)), colours.paper, edge, radius=6)
                if is_current and number:
                    draw_symbol(painter, self.cross(number).adjusted(px(3), 0, 0, 0), "x", colours.faint, 13)
                inner = rect.adjusted(px(13), 0, -px(28 if number else 10), 0)
                tint = colours.accent if is_current else colours.faint
                inner.adjust(draw_symbol(painter, inner, self.tabData(number) or "paper", tint) + px(7), 0, 0, 0)
                face, ink = (BOLD, colours.ink) if is_current else (PLAIN, colours.faint)
                draw_text(painter, inner, self.title(number), face, ink)


class FindBox(Pressable):
    def sizeHint(self) -> QSize:
        return QSize(px(200), px(26))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        inner = self.rect().adjusted(px(8), 0, -px(8), 0)
        with QPainter(self) as painter:
            draw_box(painter, self.rect(), colours.field, colours.field_edge)
            inner.adjust(draw_symbol(painter, inner, "find", colours.faint, 14) + px(6), 0, 0, 0)
            draw_text(painter, inner, self.words, ITALIC, colours.faint)
            draw_text(painter, inner, self.toolTip(), SMALL, colours.faint, RIGHT)


class TabStrip(QWidget):
    adding = Signal()
    undoing = Signal()
    redoing = Signal()
    finding = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.tabs = Tabs()
        self.undo = symbol_button("undo", "Undo", self.undoing.emit)
        self.redo = symbol_button("redo", "Redo", self.redoing.emit)
        self.find_box = FindBox("Find anything", self.finding.emit)
        self.find_box.setToolTip(QKeySequence("Ctrl+K").toString(QKeySequence.SequenceFormat.NativeText))
        self.find_box.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        add = symbol_button("plus", "New or open", self.adding.emit)
        tools = row(add, STRETCH, self.undo, self.redo, self.find_box, gap=4, margins=(4, 4, 8, 2))
        self.setLayout(row(self.tabs, tools, margins=(8, 0, 0, 0), grows=tools))
        self.setFixedHeight(px(HEIGHT))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.find_box.setVisible(self.width() >= px(ROOM_TO_FIND))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.colours().bar)
            painter.fillRect(0, self.height() - 1, self.width(), 1, theme.colours().field_edge)
