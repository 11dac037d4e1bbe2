"""A table with roll buttons: a die and the present bonus. One click, Space or Enter rolls."""

from typing import Any

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QStyle

from gui.components import theme
from gui.components.painting import BOLD, RIGHT, draw_box, draw_symbol, draw_text
from gui.components.theme import px
from gui.tables.delegate import FOCUSED, CellDelegate
from gui.tables.faces import Column, Face
from gui.tables.models import Index, SectionModel
from gui.tables.views import SectionView
from model.engine.fields import Cell
from model.engine.numbers import Number, signed

ROLL_COLUMN = Column(width=58, align=RIGHT)
ROLL_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)


def roll_face(name: str, bonus: Number, cell: Cell | None) -> Face:
    return Face(signed(bonus), cell, BOLD, control="roll", title=name, note=f"Roll {name}")


class RollDelegate(CellDelegate):
    row_height = 27

    def paint(self, painter: QPainter, option: Any, index: Index) -> None:
        face = self.model.face(index.row(), index.column())
        if face.control != "roll":
            super().paint(painter, option, index)
            return
        colours = theme.colours()
        rect = option.rect
        painter.fillRect(rect, colours.paper)
        painter.fillRect(rect.x(), rect.bottom(), rect.width(), 1, colours.rule)
        box = rect.adjusted(max(rect.width() - px(54), 0), (rect.height() - px(22)) // 2, 0, 0)
        box.setHeight(px(22))
        is_lit = QStyle.StateFlag.State_MouseOver in option.state
        edge, weight = (colours.accent, 2) if FOCUSED in option.state else (colours.field_edge, 1)
        draw_box(painter, box, colours.selected if is_lit else colours.field, edge, weight=weight)
        draw_symbol(painter, box.adjusted(px(5), 0, 0, 0), "die", colours.accent, 13)
        draw_text(painter, box.adjusted(px(18), 0, -px(6), 0), face.text, face.type, colours.ink, RIGHT)


class TwoLineRollDelegate(RollDelegate):
    row_height = 40


class RollView(SectionView):
    # The face of the button.
    rolled = Signal(object)

    def __init__(self, model: SectionModel, title: str, delegate: type[RollDelegate] = RollDelegate) -> None:
        super().__init__(model, title, delegate)
        self.setEditTriggers(SectionView.EditTrigger.NoEditTriggers)
        # The arrows move within it, and Tab leaves it.
        self.setTabKeyNavigation(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)

    def roll(self, index: QModelIndex) -> bool:
        face = self.source.face(index.row(), index.column()) if index.isValid() else Face()
        if face.control == "roll":
            self.rolled.emit(face)
        return face.control == "roll"

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A click on the name explains the bonus."""
        is_left = event.button() == Qt.MouseButton.LeftButton
        if not (is_left and self.roll(self.indexAt(event.position().toPoint()))):
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its first click has rolled already."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (event.key() in ROLL_KEYS and self.roll(self.currentIndex())):
            super().keyPressEvent(event)
