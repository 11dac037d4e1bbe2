"""A bar chart of the chances of a roll."""

from collections.abc import Sequence
from fractions import Fraction

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gui.components import painting, theme
from gui.components.theme import px
from model.engine.numbers import figure, per_cent

CENTRE = Qt.AlignmentFlag.AlignCenter
# In pixels before zooming.
ODDS_HEIGHT = 66
TINY = painting.Type(11)


def draw_odds(chances: Sequence[tuple[str, Fraction]], outcome: int | None, painter: QPainter, rect: QRect) -> None:
    """A small chart in per cent. Of a name, only the last word has room."""
    colours = theme.colours()
    line = px(14)
    step = rect.width() // len(chances)
    floor = rect.bottom() - line
    most = max(chance for _, chance in chances) or 1
    painter.fillRect(rect.x(), floor, step * len(chances), 1, colours.faint)
    for number, (name, chance) in enumerate(chances):
        left = rect.x() + number * step
        height = round(chance / most * (rect.height() - 2 * line - 2))
        ink = colours.accent if number == outcome else colours.faint
        painter.fillRect(left + 2, floor - height, step - 4, height, ink if number == outcome else colours.field_edge)
        share = per_cent(chance).replace(" ", "") if chance else ""
        above = QRect(left - px(4), floor - height - line, step + px(8), line)
        painting.draw_text(painter, above, share, TINY, ink, painting.CENTRE)
        painting.draw_text(painter, QRect(left, floor + 1, step, line), name.split()[-1], TINY, ink, painting.CENTRE)


class Chart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.chances: Sequence[tuple[str, Fraction]] = ()
        self.setAccessibleName("Chances")
        self.setFont(theme.serif(theme.NOTE))
        self.setFixedHeight(self.fontMetrics().height() * 6)

    def show_chances(self, chances: Sequence[tuple[str, Fraction]]) -> None:
        self.chances = chances
        self.setAccessibleDescription(", ".join(f"{name} {figure(100 * chance, 1)} %" for name, chance in chances))
        self.setMinimumWidth(
            max((self.fontMetrics().horizontalAdvance(name) + 8 for name, _ in chances), default=0) * len(chances)
        )
        self.setVisible(bool(chances))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        line = self.fontMetrics().height()
        step = self.width() / max(len(self.chances), 1)
        floor = self.height() - line
        most = max((chance for _, chance in self.chances), default=1)
        with QPainter(self) as painter:
            for number, (name, chance) in enumerate(self.chances):
                left = number * step
                height = float(chance / most) * (floor - line)
                failure = name.startswith(("LoF", "Fail", "Fumble"))
                painter.fillRect(
                    QRectF(left + step / 6, floor - height, step * 2 / 3, height),
                    colours.field_edge if failure else colours.accent,
                )
                painter.setPen(colours.ink)
                painter.drawText(
                    QRectF(left, floor - height - line, step, line), CENTRE, f"{figure(100 * chance, 1)} %"
                )
                painter.setPen(colours.faint)
                painter.drawText(QRectF(left, floor, step, line), CENTRE, name)
            painter.drawLine(0, floor, self.width(), floor)
