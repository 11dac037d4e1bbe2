"""A human figure whose parts can be shaded and clicked. A list beside it offers the same to the keyboard."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF, QTransform
from PySide6.QtWidgets import QWidget

from gui.components import theme
from gui.components.painting import CENTRE, SMOOTH, Type, draw_text
from model.games.questions import Outline

FIGURES = Type(theme.NOTE, bold=True)


def shade(share: float) -> QColor:
    """From the white of a field, for none, to the tone of an edge."""
    colours = theme.colours()
    parts = zip(colours.field.getRgbF(), colours.field_edge.getRgbF(), strict=True)  # type: ignore[call-overload]
    return QColor.fromRgbF(*(bare + (full - bare) * min(max(share, 0), 1) for bare, full in parts))


class BodyFigure(QWidget):
    picked = Signal(str)

    def __init__(self, outlines: Mapping[str, Outline], height: int) -> None:
        super().__init__()
        polygons = {name: QPolygonF([QPointF(*point) for point in outline]) for name, outline in outlines.items()}
        bounds = QPolygonF([QPointF(*point) for outline in outlines.values() for point in outline]).boundingRect()
        scale = (theme.px(height) - 2) / bounds.height()
        fitting = QTransform().translate(1, 1).scale(scale, scale).translate(-bounds.x(), -bounds.y())
        self.shapes = {name: fitting.map(polygon) for name, polygon in polygons.items()}
        # By part: how dark it is, from 0 to 1, and the figure that stands on it.
        self.shares: Mapping[str, float] = {}
        self.figures: Mapping[str, str] = {}
        self.marked: set[str] = set()
        self.setFixedSize(round(bounds.width() * scale) + 2, theme.px(height))
        self.setAccessibleName("Figure")
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def choose(self, name: str) -> None:
        self.marked = {name}
        self.update()

    def show_parts(self, shares: Mapping[str, float], figures: Mapping[str, str], marked: set[str]) -> None:
        if (shares, figures, marked) != (self.shares, self.figures, self.marked):
            self.shares = shares
            self.figures = figures
            self.marked = marked
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        rule = Qt.FillRule.OddEvenFill
        if hits := [name for name, shape in self.shapes.items() if shape.containsPoint(event.position(), rule)]:
            self.picked.emit(hits[-1])

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        with QPainter(self) as painter:
            painter.setRenderHint(SMOOTH)
            painter.setPen(QPen(colours.faint, 1))
            for name, shape in self.shapes.items():
                ground = shade(self.shares[name]) if name in self.shares else colours.panel
                painter.setBrush(colours.accent if name in self.marked else ground)
                painter.drawPolygon(shape)
            for name, text in self.figures.items():
                room = self.shapes[name].boundingRect().toRect().adjusted(-20, -20, 20, 20)
                draw_text(painter, room, text, FIGURES, colours.paper if name in self.marked else colours.ink, CENTRE)
