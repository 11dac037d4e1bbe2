"""The heads of a table: quiet italics over a rule."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHeaderView

from gui.components import theme
from gui.components.painting import ASIDE, LEFT, RIGHT, draw_text
from gui.components.theme import px
from gui.tables.delegate import MARK, PAD
from gui.tables.models import SectionModel

# In pixels before zooming.
LINE = 14


def halves(head: str) -> list[str]:
    """Broken at the space nearest its middle."""
    spaces = [number for number, letter in enumerate(head) if letter == " "]
    space = min(spaces, key=lambda number: abs(2 * number - len(head)), default=0)
    return [head[:space], head[space + 1 :]] if space else [head]


def lines_of(head: str, width: int) -> list[str]:
    return [head] if ASIDE.width(head) < width else halves(head)


class Heads(QHeaderView):
    def __init__(self, model: SectionModel) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.source = model
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setMinimumSectionSize(0)
        self.lines = 1

    def sizeHint(self) -> QSize:
        return QSize(0, px(21) + px(LINE) * (self.lines - 1))

    def fit(self, widths: Sequence[int]) -> bool:
        """Takes a second line if a head needs it. Gives whether its height has changed."""
        heads = zip(self.source.columns, widths, strict=True)
        lines = max(len(lines_of(column.head, width)) for column, width in heads)
        has_changed = lines != self.lines
        self.lines = lines
        return has_changed

    def paintSection(self, painter: QPainter, rect: QRect, number: int) -> None:
        colours = theme.colours()
        column = self.source.columns[number]
        painter.fillRect(rect, colours.paper)
        lines = lines_of(column.head, rect.width())
        spare = max(rect.width() - max(map(ASIDE.width, lines)) - 1, 0)
        left = min(px(PAD), spare) if column.align == LEFT else 0
        right = min(px(MARK), spare) if column.align == RIGHT else 0
        room = rect.adjusted(left, rect.height() - px(21), -right, 0)
        for line in reversed(lines):
            draw_text(painter, room, line, ASIDE, colours.faint, column.align)
            room.translate(0, -px(LINE))
