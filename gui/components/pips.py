"""Ranks as a row of small marks, whose shape gives their source."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from gui.components import theme
from gui.components.painting import NO_BRUSH, NO_PEN, SMALL, SMOOTH, draw_text
from gui.components.theme import px

# In pixels before zooming.
SIDE, STEP, CAP_STEP = 10, 12, 5


def draw_pip(painter: QPainter, spot: QRectF, kind: str) -> None:
    colours = theme.colours()
    painter.setPen(NO_PEN)
    if kind == "cap":
        painter.fillRect(QRectF(spot.x(), spot.y() - px(2), 1, spot.height() + px(4)), colours.ink)
    elif kind == "free":
        painter.setBrush(colours.ochre)
        painter.drawRoundedRect(spot, 2, 2)
    elif kind == "package":
        middle = spot.center()
        reach = spot.width() * 0.58
        corners = ((0, -reach), (reach, 0), (0, reach), (-reach, 0))
        painter.setBrush(colours.faint)
        painter.drawPolygon(QPolygonF([middle + QPointF(*corner) for corner in corners]))
    elif kind in ("youth", "later"):
        painter.setBrush(colours.accent)
        painter.drawEllipse(spot)
        if kind == "later":
            painter.setBrush(colours.paper)
            painter.drawEllipse(spot.center(), spot.width() / 6, spot.width() / 6)
    else:
        if kind == "borrowed":
            painter.setBrush(colours.faint)
            painter.drawPie(spot, 90 * 16, 180 * 16)
        painter.setPen(QPen(colours.field_edge, 1))
        painter.setBrush(NO_BRUSH)
        painter.drawEllipse(spot.adjusted(0.5, 0.5, -0.5, -0.5))


def pitch(rect: QRect, pips: Sequence[str]) -> float:
    """They stand closer where the room is short."""
    return min(px(STEP), rect.width() / max(len(pips), 1))


def pip_at(rect: QRect, pips: Sequence[str], x: float) -> int:
    return max(int((x - rect.x()) // pitch(rect, pips)), -1)


def draw_pips(painter: QPainter, rect: QRect, pips: Sequence[str]) -> None:
    painter.setRenderHint(SMOOTH)
    step = pitch(rect, pips)
    side = min(px(SIDE), step - 1)
    left: float = rect.x()
    for kind in pips:
        draw_pip(painter, QRectF(left, rect.center().y() + 1 - side / 2, side, side), kind)
        left += px(CAP_STEP) if kind == "cap" else step


class PipKey(QWidget):
    def __init__(self, meanings: Mapping[str, str]) -> None:
        super().__init__()
        self.meanings = meanings
        self.setAccessibleName(f"Marks for ranks: {', '.join(meanings.values())}")

    def sizeHint(self) -> QSize:
        return QSize(sum(SMALL.width(words) + px(28) for words in self.meanings.values()), px(18))

    def paintEvent(self, event: QPaintEvent) -> None:
        room = self.rect()
        with QPainter(self) as painter:
            for kind, words in self.meanings.items():
                draw_pips(painter, room, [kind])
                room.adjust(px(8 if kind == "cap" else 15), 0, 0, 0)
                room.adjust(draw_text(painter, room, words, SMALL, theme.colours().faint) + px(13), 0, 0, 0)
