"""The heads of a table: quiet italics over a rule, and the widths of its columns."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QHeaderView

from gui.components import theme
from gui.tables.delegate import GAUGE_START, LEFT, MARK, MIDDLE, PAD, RIGHT, CellDelegate
from gui.tables.models import SectionModel, is_typed
from model.engine.fields import Cell
from model.engine.value_types import Choice, Flag, Numeric

# Only this many rows are measured.
SAMPLE = 80
# In ems, beyond what the longest text of a column needs.
ROOM_TO_TYPE = 6


class Heads(QHeaderView):
    def __init__(self, model: SectionModel, delegate: CellDelegate) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.source = model
        self.cells = delegate
        self.italic = theme.serif(0.9, italic=True)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setMinimumSectionSize(8)

    def sizeHint(self) -> QSize:
        return QSize(0, QFontMetrics(self.italic).height())

    def paintSection(self, painter: QPainter, rect: QRect, column: int) -> None:
        first = self.source.item(0, column)
        ticks = isinstance(first, Cell) and isinstance(first.field.value_type, Flag) and first.field.is_input
        align = RIGHT if column in self.cells.figures else MIDDLE | Qt.AlignmentFlag.AlignHCenter if ticks else LEFT
        painter.fillRect(rect, self.cells.colours.paper)
        painter.setFont(self.italic)
        painter.setPen(self.cells.colours.faint)
        painter.drawText(
            rect.adjusted(
                0 if ticks or align == RIGHT else PAD - 4 * isinstance(first, str), 0, 0 if ticks else -PAD, 0
            ),
            align,
            self.source.heads[column],
        )

    def needs(self) -> list[tuple[int, int, bool]]:
        """For each column: the least width, the width that shows all, and whether it holds free text."""
        model = self.source
        metrics = self.cells.metrics
        bold = self.cells.bold_metrics
        em = theme.em()
        found = []
        for column in range(model.columnCount()):
            least = QFontMetrics(self.italic).horizontalAdvance(model.heads[column]) + 2 * PAD if model.heads else 0
            texts = [""]
            free = False
            for row in range(min(model.rowCount(), SAMPLE)):
                item = model.item(row, column)
                if isinstance(item, str):
                    # A label is never cut short, unless it is a sentence of a look-up table.
                    texts.append(item)
                    least = max(
                        least, min(metrics.horizontalAdvance(item) + 2 * PAD + self.cells.inset(column), 32 * em)
                    )
                    continue
                kind = item.field.value_type
                text = model.sheet.text(*item) if model.exists(item) else ""
                if isinstance(kind, Flag):
                    least = max(least, 3 * em)
                elif isinstance(kind, Numeric):
                    least = max(
                        least, 3 * em + MARK, bold.horizontalAdvance(text) + PAD + MARK + 2 if len(text) > 4 else 0
                    )
                else:
                    free = free or (is_typed(item.field) and not (isinstance(kind, Choice) and not kind.open))
                    least = max(least, GAUGE_START * em + 8 * em) if item.field.gauge else least
                    texts += [text, *(kind.options if isinstance(kind, Choice) and not kind.open and not row else ())]
                    least = max(least, (8 if column == 0 else 5) * em if is_typed(item.field) else 3 * em)
            full = max(least, bold.horizontalAdvance(max(texts, key=len)[:90]) + PAD + MARK)
            found.append((max(least, min(full, 9 * em)), full, free))
        return found


def share_out(needs: list[tuple[int, int, bool]], width: int, is_list: bool) -> list[int]:
    """First to the texts that are nearest to fitting. A list then widens its free text, and the rest is spread."""
    widths = [least for least, _, _ in needs]
    room = width - sum(widths)
    wanting = sorted(range(len(needs)), key=lambda column: needs[column][1] - needs[column][0])
    for number, column in enumerate(wanting):
        more = max(min(needs[column][1] - needs[column][0], room // (len(wanting) - number)), 0)
        widths[column] += more
        room -= more
    free = [column for column, need in enumerate(needs) if need[2] and is_list]
    for column in free:
        widths[column] += max(min(room // len(free), ROOM_TO_TYPE * theme.em()), 0)
    takers = free[-1:] if free[-1:] == [len(needs) - 1] else range(len(needs))
    room = max(width - sum(widths), 0)
    for column in takers:
        widths[column] += room // len(takers)
    return widths
