"""The two small drawings of the dialogs: a chart of chances, and a figure to click."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF, QTransform
from PySide6.QtWidgets import QWidget

from gui.components import theme
from model.engine.numbers import figure
from model.games.questions import Outline

CENTRE = Qt.AlignmentFlag.AlignCenter


class Chart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.chances: Sequence[tuple[str, Fraction]] = ()
        self.setAccessibleName("Chances")
        self.setFont(theme.serif(0.9))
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


class BodyFigure(QWidget):
    """The list beside it offers the same choices to the keyboard."""

    picked = Signal(str)

    def __init__(self, outlines: Mapping[str, Outline]) -> None:
        super().__init__()
        scale = theme.em() / 9
        points = {name: QPolygonF([QPointF(*point) for point in outline]) for name, outline in outlines.items()}
        self.shapes = {name: QTransform.fromScale(scale, scale).map(polygon) for name, polygon in points.items()}
        self.current = ""
        boxes = [shape.boundingRect() for shape in self.shapes.values()]
        self.setFixedSize(
            int(max(box.right() for box in boxes) + min(box.left() for box in boxes)),
            int(max(box.bottom() for box in boxes)) + 4,
        )
        self.setAccessibleName("Figure")
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def choose(self, name: str) -> None:
        self.current = name
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        hits = [
            name
            for name, shape in self.shapes.items()
            if shape.containsPoint(event.position(), Qt.FillRule.OddEvenFill)
        ]
        if hits:
            self.picked.emit(hits[-1])

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(colours.faint, 1))
            for name, shape in self.shapes.items():
                painter.setBrush(colours.accent if name == self.current else colours.panel)
                painter.drawPolygon(shape)
