"""Paints cells as tiles and cards: one large number with its words."""

from typing import Any

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from gui.components import theme
from gui.components.painting import (
    ASIDE,
    BOLD,
    KEY_NUMBER,
    LARGE,
    PLAIN,
    RIGHT,
    SMALL,
    TOTAL,
    draw_bar,
    draw_box,
    draw_paragraph,
    draw_symbol,
    draw_text,
)
from gui.components.theme import px
from gui.tables.delegate import FOCUSED, SELECTED, CellDelegate
from gui.tables.faces import Face
from gui.tables.models import Index

# In pixels before zooming.
CARD_TITLE, FACT_LABEL = 30, 74


class TileDelegate(CellDelegate):
    """A title, a key number with words beside it, and a note or a meter beneath."""

    row_height = 96
    gap = 8
    padding = 12

    def paint(self, painter: QPainter, option: Any, index: Index) -> None:
        position = (index.row(), index.column())
        face = self.model.face(*position)
        if not (face.title or face.text):
            return
        colours = theme.colours()
        painter.fillRect(option.rect, colours.paper)
        is_last = position[1] == len(self.model.columns) - 1
        tile = option.rect.adjusted(0, px(self.gap) // 2, 0 if is_last else -px(self.gap), -px(self.gap) // 2)
        is_selected = bool(option.state & (SELECTED | FOCUSED))
        ground = colours.selected if is_selected else colours.panel
        ground = colours.changed if position in self.model.highlighted else ground
        edge = colours.accent if is_selected else colours.warning if face.is_warned else colours.rule
        draw_box(painter, tile, ground, edge, radius=6, weight=2 if is_selected else 1)
        self.paint_tile(painter, tile.adjusted(px(self.padding), px(4), -px(self.padding) // 2, -px(4)), face)

    def paint_tile(self, painter: QPainter, rect: QRect, face: Face) -> None:
        colours = theme.colours()
        title = QRect(rect.x(), rect.y() + px(2), rect.width(), px(22))
        if face.symbol:
            title.adjust(draw_symbol(painter, title, face.symbol, colours.accent) + px(7), 0, 0, 0)
        draw_text(painter, title, face.title, PLAIN, colours.ink)
        draw_text(painter, title, face.mark, BOLD, colours.accent, RIGHT)
        line = QRect(rect.x(), rect.y() + px(22), rect.width(), px(42))
        taken = draw_text(painter, line, face.text, KEY_NUMBER, getattr(colours, face.tone))
        beside = line.adjusted(taken + px(7), px(13), 0, 0)
        draw_text(
            painter, beside, face.aside, PLAIN if PLAIN.width(face.aside) < beside.width() else SMALL, colours.faint
        )
        foot = QRect(rect.x(), rect.bottom() - px(19), rect.width(), px(18))
        draw_text(painter, foot, face.note, SMALL, colours.faint)
        if face.share is not None:
            meter = QRect(rect.x(), foot.y() - px(11), rect.width() - px(6), px(8))
            draw_bar(painter, meter, face.share, colours.faint)


class MeterTileDelegate(TileDelegate):
    row_height = 112


class BudgetTileDelegate(TileDelegate):
    """A title with what is left, over a meter and a note."""

    row_height = 72
    padding = 10

    def paint_tile(self, painter: QPainter, rect: QRect, face: Face) -> None:
        colours = theme.colours()
        line = QRect(rect.x(), rect.y(), rect.width() - px(4), px(28))
        title = BOLD.width(face.title) + px(6)
        has_room = title + LARGE.width(face.text) + SMALL.width(face.aside) + px(5) < line.width()
        aside = (
            draw_text(painter, line.adjusted(0, px(4), 0, 0), face.aside, SMALL, colours.faint, RIGHT) + px(5)
            if has_room
            else 0
        )
        figure = draw_text(
            painter, line.adjusted(0, 0, -aside, 0), face.text, LARGE, getattr(colours, face.tone), RIGHT
        )
        draw_text(painter, line.adjusted(0, px(2), -aside - figure, 0), face.title, BOLD, colours.ink)
        if face.share is not None:
            draw_bar(painter, QRect(line.x(), line.bottom() + px(1), line.width(), px(7)), face.share, colours.faint)
        draw_text(
            painter, QRect(rect.x(), rect.bottom() - px(17), rect.width(), px(18)), face.note, SMALL, colours.faint
        )


class SmallTileDelegate(TileDelegate):
    """The number at the left of a title and a note."""

    row_height = 55
    gap = 6
    padding = 7

    def paint_tile(self, painter: QPainter, rect: QRect, face: Face) -> None:
        colours = theme.colours()
        taken = draw_text(painter, rect, face.text, LARGE, getattr(colours, face.tone))
        words = rect.adjusted(max(taken, px(24)) + px(6), 0, 0, 0)
        half = words.height() // 2
        draw_text(painter, words.adjusted(0, px(1), 0, -half), face.title, PLAIN, colours.ink)
        draw_text(painter, words.adjusted(0, px(1), 0, -half), face.mark, BOLD, colours.accent, RIGHT)
        draw_text(painter, words.adjusted(0, half, px(2), -px(1)), face.note, SMALL, colours.faint)


class CardDelegate(TileDelegate):
    """A title with its number, a paragraph, and labelled lines. A row is as high as its fullest card."""

    def height_of(self, row: int, widths: list[int]) -> int | None:
        room = min(widths) - px(self.gap) - px(self.padding) - px(self.padding) // 2
        faces = (self.model.face(row, column) for column in range(len(widths)))
        return max(self.text_height(face, room) for face in faces) + px(CARD_TITLE + self.gap + 20)

    def text_height(self, face: Face, room: int) -> int:
        facts = sum(SMALL.height(text, room - px(FACT_LABEL)) for _, text in face.facts)
        return PLAIN.height(face.note, room) + facts

    def paint_tile(self, painter: QPainter, rect: QRect, face: Face) -> None:
        colours = theme.colours()
        title = QRect(rect.x(), rect.y(), rect.width() - px(6), px(CARD_TITLE))
        title.adjust(0, 0, -draw_text(painter, title, face.text, LARGE, getattr(colours, face.tone), RIGHT) - px(8), 0)
        title.adjust(draw_text(painter, title, face.title, TOTAL, colours.accent) + px(8), px(2), 0, 0)
        draw_text(painter, title, face.aside, ASIDE, colours.faint, RIGHT)
        rest = rect.adjusted(0, px(CARD_TITLE), 0, 0)
        rest.adjust(0, draw_paragraph(painter, rest, face.note, PLAIN, colours.ink) + px(6), 0, 0)
        for label, text in face.facts:
            draw_paragraph(painter, rest, label, ASIDE, colours.faint)
            height = draw_paragraph(painter, rest.adjusted(px(FACT_LABEL), 0, 0, 0), text, SMALL, colours.ink)
            rest.adjust(0, height, 0, 0)
