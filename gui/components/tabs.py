"""Tabs set like the running heads of a book. A style sheet would cut their pages off from a change of palette."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QTabBar, QTabWidget

from gui.components import theme

CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextShowMnemonic


class BookTabBar(QTabBar):
    def tabSizeHint(self, index: int) -> QSize:
        return self.fontMetrics().size(Qt.TextFlag.TextShowMnemonic, self.tabText(index)) + QSize(22, 12)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        with QPainter(self) as painter:
            painter.fillRect(0, self.height() - 1, self.width(), 1, colours.field_edge)
            for index in range(self.count()):
                rect = self.tabRect(index)
                current = index == self.currentIndex()
                if current and self.hasFocus():
                    painter.fillRect(rect, colours.selected)
                if current:
                    painter.fillRect(rect.x(), rect.bottom() - 1, rect.width(), 2, colours.accent)
                painter.setPen(colours.accent if current else colours.faint)
                painter.drawText(rect, CENTRED, self.tabText(index))


class BookTabs(QTabWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setTabBar(bar := BookTabBar())
        self.setDocumentMode(True)
        bar.setExpanding(False)
        bar.setDrawBase(False)
        bar.setFont(theme.serif(1.05))
