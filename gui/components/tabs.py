"""Tabs set like the running heads of a book. A style sheet would cut their pages off from a change of palette."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QTabBar, QTabWidget

from gui.components import theme
from gui.components.painting import BOLD, PLAIN, draw_text
from gui.components.theme import px


class BookTabBar(QTabBar):
    def tabSizeHint(self, index: int) -> QSize:
        return QSize(BOLD.width(self.tabText(index)) + px(18 if index else 34), px(36))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        with QPainter(self) as painter:
            for index in filter(self.isTabVisible, range(self.count())):
                rect = self.tabRect(index).adjusted(0 if index else px(16), 0, -px(18), 0)
                is_current = index == self.currentIndex()
                if is_current and self.hasFocus():
                    painter.fillRect(rect.adjusted(-px(4), 0, px(4), 0), colours.selected)
                if is_current:
                    painter.fillRect(rect.x(), rect.bottom() - 1, rect.width(), 2, colours.accent)
                ink = colours.accent if is_current else colours.faint
                draw_text(painter, rect, self.tabText(index), BOLD if is_current else PLAIN, ink)


class BookTabs(QTabWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setTabBar(bar := BookTabBar())
        self.setDocumentMode(True)
        bar.setExpanding(False)
        bar.setDrawBase(False)
        bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
