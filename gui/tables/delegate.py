"""Paints the cells of a table's rows."""

from typing import Any

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QAbstractItemView, QStyle

from gui.components import theme
from gui.components.painting import (
    ASIDE,
    BOLD,
    CENTRE,
    LEFT,
    RIGHT,
    SMALL,
    draw_bar,
    draw_box,
    draw_button,
    draw_symbol,
    draw_text,
    draw_tick_box,
    draw_track,
)
from gui.components.pips import draw_pips
from gui.components.stepper import draw_stepper
from gui.components.theme import px
from gui.tables.editing import EditingDelegate
from gui.tables.faces import BUTTONS, Face, is_figure
from gui.tables.models import Index

# In pixels before zooming: beside a text, for the mark after a figure, and for the name of a level before its track.
PAD, MARK, LEVEL_NAME = 7, 9, 100
# With less room, nothing of an aside could be read.
LEAST_ASIDE = 44
SELECTED = QStyle.StateFlag.State_Selected
FOCUSED = QStyle.StateFlag.State_HasFocus


class CellDelegate(EditingDelegate):
    row_height = 26
    is_ruled = True

    def height_of(self, row: int, widths: list[int]) -> int | None:
        """None where the row has the usual height."""
        return None

    def paint(self, painter: QPainter, option: Any, index: Index) -> None:
        position = (index.row(), index.column())
        face = self.model.face(*position)
        if face.control in BUTTONS:
            self.paint_roll(painter, option, face)
            return
        rect = option.rect
        state = option.state
        colours = theme.colours()
        is_selected = SELECTED in state
        is_focused = FOCUSED in state
        if is_selected:
            # The view has painted its own selection there.
            painter.fillRect(rect, colours.paper)
        if face.control in ("group", "folded group"):
            self.paint_group(painter, rect, face)
        elif self.is_ruled:
            painter.fillRect(rect.x(), rect.bottom(), rect.width(), 1, colours.rule)
        margin = max(rect.height() - px(24), px(2)) // 2 + 1
        margin = px(2) if face.note else margin
        box = rect.adjusted(px(2), margin - 1, -px(2), -margin)
        is_boxed = face.control in ("box", "choice") and (face.is_due or self.shows_box(option.widget, *position))
        fill = colours.changed if position in self.model.highlighted else colours.selected if is_selected else None
        if face.control == "stepper":
            draw_stepper(painter, box, face.text, face.steps, fill)
        elif is_boxed and face.is_due:
            draw_box(painter, box, colours.due, colours.warning)
        elif is_boxed:
            draw_box(painter, box, fill or colours.field, colours.field_edge)
        elif fill and face.cell:
            draw_box(painter, box, fill)
        if is_focused:
            draw_box(painter, box, None, colours.accent, weight=2)
        if face.is_warned:
            painter.fillRect(rect.x(), box.y(), px(2), box.height(), colours.warning)
        has_room_for_an_arrow = (
            is_focused or face.is_due or not face.text or (face.cell and face.cell.field.table.single)
        )
        if is_boxed and face.control == "choice" and has_room_for_an_arrow:
            draw_symbol(painter, box.adjusted(box.width() - px(17), 0, 0, 0), "down", colours.faint, 12)
            rect = rect.adjusted(0, 0, -px(15), 0)
        if face.control in ("tick", "ticked"):
            self.paint_tick(painter, rect, face, self.model.columns[position[1]].align)
        elif face.pips:
            draw_pips(painter, rect.adjusted(px(PAD), 0, 0, 0), face.pips)
        elif face.control != "stepper" and (face.cell or not face.control):
            self.paint_content(painter, rect, face, position[1])

    def paint_roll(self, painter: QPainter, option: Any, face: Face) -> None:
        colours = theme.colours()
        rect = option.rect
        painter.fillRect(rect, colours.paper)
        painter.fillRect(rect.x(), rect.bottom(), rect.width(), 1, colours.rule)
        box = rect.adjusted(px(4), (rect.height() - px(22)) // 2, 0, 0)
        box.setHeight(px(22))
        is_lit = QStyle.StateFlag.State_MouseOver in option.state
        edge, weight = (colours.accent, 2) if FOCUSED in option.state else (colours.field_edge, 1)
        draw_button(painter, box, colours.selected if is_lit else colours.field, edge, weight, face.control != "button")
        if face.control == "button":
            draw_text(painter, box, face.text, face.type, colours.accent, CENTRE)
            return
        ink = getattr(colours, face.tone)
        draw_text(painter, box.adjusted(px(18), 0, -px(6), 0), face.text, face.type, ink, RIGHT)

    def shows_box(self, view: QAbstractItemView, row: int, column: int) -> bool:
        is_last = row == self.model.count - 1
        return not self.model.columns[column].is_quiet or is_last or view.currentIndex().row() == row

    def inset(self, face: Face, column: int) -> int:
        """A label at the left edge lines up with the section's title. In a form, a gap stands before the others."""
        if face.cell and not face.symbol:
            return px(PAD + 2)
        return 0 if column == 0 else px(PAD if self.model.has_heads or face.share is not None else 2 * PAD)

    def paint_content(self, painter: QPainter, rect: QRect, face: Face, column: int) -> None:
        colours = theme.colours()
        align = self.model.columns[column].align
        if align == RIGHT and face.control and face.cell and not is_figure(face.cell.field):
            align = LEFT
        if align == CENTRE:
            inner = QRect(rect)
        else:
            inner = rect.adjusted(self.inset(face, column) if align == LEFT else 0, 0, -px(2), 0)
        if face.mark:
            draw_text(painter, rect.adjusted(rect.width() - px(MARK), 0, 0, 0), face.mark, BOLD, colours.accent)
        if face.mark or align == RIGHT:
            inner.adjust(0, 0, -px(MARK - 1), 0)
        if face.symbol:
            inner.adjust(draw_symbol(painter, inner, face.symbol, self.symbol_colour(face), 14) + px(5), 0, 0, 0)
        self.paint_measures(painter, inner, face)
        if face.note:
            lower = inner.adjusted(0, inner.height() // 2, 0, -px(3))
            draw_text(painter, lower, face.note, SMALL, colours.faint, align)
            inner.adjust(0, px(2), 0, -inner.height() // 2 + px(3))
        taken = draw_text(painter, inner, face.text, face.type, getattr(colours, face.tone), align)
        if (face.aside or face.trailer) and inner.width() - taken > px(LEAST_ASIDE):
            rest = inner.adjusted(taken + px(7), px(1), 0, 0)
            draw_text(painter, rest, face.aside, ASIDE, colours.faint)
            draw_text(painter, rest, face.trailer, SMALL, colours.faint, RIGHT)

    def symbol_colour(self, face: Face) -> Any:
        return theme.colours().good if face.symbol == "plus" else theme.colours().accent

    def paint_measures(self, painter: QPainter, rect: QRect, face: Face) -> None:
        colours = theme.colours()
        strip = QRect(rect.x(), rect.center().y() - px(3), rect.width() - px(4), px(8))
        if face.share is not None:
            draw_bar(painter, strip, face.share, colours.faint)
        if face.levels and rect.width() > px(2 * LEVEL_NAME - 30):
            draw_track(painter, strip.adjusted(px(LEVEL_NAME), 0, 0, 0), face.levels)

    def paint_group(self, painter: QPainter, rect: QRect, face: Face) -> None:
        colours = theme.colours()
        painter.fillRect(rect, colours.panel)
        inner = rect.adjusted(px(6), 0, -px(8), 0)
        arrow = "down" if face.control == "group" else "right"
        inner.adjust(draw_symbol(painter, inner, arrow, colours.accent, 12) + px(6), 0, 0, 0)
        if face.share is not None:
            meter = QRect(inner.right() - px(110), rect.center().y() - px(3), px(110), px(8))
            draw_bar(painter, meter, face.share, colours.warning if face.share > 1 else colours.faint)
            inner.setRight(meter.left() - px(8))
        inner.adjust(draw_text(painter, inner, face.text, face.type, colours.accent) + px(10), px(1), 0, 0)
        draw_text(painter, inner, face.aside, ASIDE, colours.faint)

    def paint_tick(self, painter: QPainter, rect: QRect, face: Face, align: Any) -> None:
        side = px(16)
        left = {CENTRE: rect.center().x() - side // 2, RIGHT: rect.right() - side - px(MARK)}
        box = QRect(left.get(align, rect.x() + px(PAD)), rect.center().y() - side // 2, side, side)
        draw_tick_box(painter, box, face.control == "ticked")


class TwoLineDelegate(CellDelegate):
    """For rows whose faces have a note beneath their text."""

    row_height = 42
