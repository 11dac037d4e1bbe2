"""The heads of a table: quiet italics over a rule."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHeaderView

from gui.components import theme
from gui.components.painting import ASIDE, LEFT, RIGHT, draw_text
from gui.components.theme import px
from gui.tables.delegate import MARK, PAD
from gui.tables.models import SectionModel


class Heads(QHeaderView):
    def __init__(self, model: SectionModel) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.source = model
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setMinimumSectionSize(0)

    def sizeHint(self) -> QSize:
        return QSize(0, px(21))

    def paintSection(self, painter: QPainter, rect: QRect, number: int) -> None:
        colours = theme.colours()
        column = self.source.columns[number]
        painter.fillRect(rect, colours.paper)
        spare = max(rect.width() - ASIDE.width(column.head) - 1, 0)
        left = min(px(PAD), spare) if column.align == LEFT else 0
        right = min(px(MARK), spare) if column.align == RIGHT else 0
        draw_text(painter, rect.adjusted(left, 0, -right, 0), column.head, ASIDE, colours.faint, column.align)
