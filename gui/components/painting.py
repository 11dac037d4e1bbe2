"""The strokes that all painted components share: text, cards, symbols, bars and tracks."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from PySide6.QtCore import QByteArray, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QPixmapCache, QStaticText
from PySide6.QtSvg import QSvgRenderer

from gui.components import theme
from gui.components.theme import px
from resources import FOLDER

MIDDLE = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine
LEFT = MIDDLE | Qt.AlignmentFlag.AlignLeft
RIGHT = MIDDLE | Qt.AlignmentFlag.AlignRight
CENTRE = MIDDLE | Qt.AlignmentFlag.AlignHCenter
WRAPPED = Qt.AlignmentFlag.AlignTop | Qt.TextFlag.TextWordWrap
ELIDE = Qt.TextElideMode.ElideRight
SMOOTH = QPainter.RenderHint.Antialiasing
NO_PEN = Qt.PenStyle.NoPen
NO_BRUSH = Qt.BrushStyle.NoBrush
# No line that fits a screen is longer.
LONGEST_DRAWN = 400


class Type(NamedTuple):
    """A size and a cut of the book face."""

    size: int = theme.TEXT
    bold: bool = False
    italic: bool = False

    def width(self, text: str) -> int:
        return measured_width(text[:LONGEST_DRAWN], self, theme.zoom())

    def height(self, text: str, width: int) -> int:
        """Of the text, wrapped to the width."""
        return measured_height(text, max(width, 1), self, theme.zoom()) if text else 0


@lru_cache(maxsize=4000)
def measured_width(text: str, face: Type, zoom: int) -> int:
    return theme.metrics(*face).horizontalAdvance(text)


@lru_cache(maxsize=2000)
def measured_height(text: str, width: int, face: Type, zoom: int) -> int:
    return theme.metrics(*face).boundingRect(0, 0, width, 0, WRAPPED, text).height()


PLAIN = Type()
BOLD = Type(bold=True)
ITALIC = Type(italic=True)
SMALL = Type(theme.NOTE)
ASIDE = Type(theme.NOTE, italic=True)
TOTAL = Type(theme.HEADING, bold=True)
LARGE = Type(theme.TITLE, bold=True)
KEY_NUMBER = Type(theme.KEY_NUMBER, bold=True)


def draw_text(painter: QPainter, rect: QRect, text: str, face: Type, colour: QColor, align: Any = LEFT) -> int:
    """On one line, and cut short with an ellipsis if need be. Gives the width that it took."""
    if not text or rect.width() <= 0:
        return 0
    width = face.width(text)
    if width > rect.width():
        text = theme.metrics(*face).elidedText(text[:LONGEST_DRAWN], ELIDE, rect.width())
    painter.setFont(theme.serif(*face))
    painter.setPen(colour)
    painter.drawText(rect, align, text)
    return min(width, rect.width())


@lru_cache(maxsize=500)
def laid_out(text: str, width: int, face: Type, zoom: int) -> QStaticText:
    """It keeps its lines and glyphs, which take longer to work out than to paint."""
    paragraph = QStaticText(text.replace("\n", "\N{LINE SEPARATOR}"))
    paragraph.setTextFormat(Qt.TextFormat.PlainText)
    paragraph.setTextWidth(width)
    return paragraph


def draw_paragraph(painter: QPainter, rect: QRect, text: str, face: Type, colour: QColor) -> int:
    """Wrapped, from the top of `rect`. Gives the height that it took."""
    if not text:
        return 0
    painter.setFont(theme.serif(*face))
    painter.setPen(colour)
    height = face.height(text, rect.width())
    if height > rect.height():
        # Only this way of drawing cuts off what does not fit.
        painter.drawText(rect, WRAPPED, text)
    else:
        painter.drawStaticText(rect.topLeft(), laid_out(text, rect.width(), face, theme.zoom()))
    return height


def draw_box(
    painter: QPainter, rect: QRect, fill: QColor | None, edge: QColor | None = None, radius: int = 4, weight: int = 1
) -> None:
    inset = weight / 2 if edge else 0
    painter.setRenderHint(SMOOTH)
    painter.setPen(QPen(edge, weight) if edge else NO_PEN)
    painter.setBrush(fill or NO_BRUSH)
    painter.drawRoundedRect(QRectF(rect).adjusted(inset, inset, -inset, -inset), px(radius), px(radius))


def draw_button(painter: QPainter, rect: QRect, fill: QColor, edge: QColor, weight: int, has_die: bool) -> None:
    """A page has dozens that are alike, so one is drawn and kept."""
    ratio = painter.device().devicePixelRatio()
    key = f"button {rect.width()} {rect.height()} {fill.rgb()} {edge.rgb()} {weight} {has_die} {ratio}"
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap):
        pixmap = QPixmap(math.ceil(rect.width() * ratio), math.ceil(rect.height() * ratio))
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        box = rect.translated(-rect.topLeft())
        with QPainter(pixmap) as own:
            draw_box(own, box, fill, edge, weight=weight)
            if has_die:
                draw_symbol(own, box.adjusted(px(5), 0, 0, 0), "die", theme.colours().accent, 13)
        QPixmapCache.insert(key, pixmap)
    painter.drawPixmap(rect.topLeft(), pixmap)


def draw_bar(painter: QPainter, rect: QRect, end: float, colour: QColor, start: float = 0) -> None:
    """A meter that is filled from one share of its width to another."""
    draw_box(painter, rect, theme.colours().bar, radius=2)
    left, right = (round(rect.width() * min(max(share, 0), 1)) for share in (start, end))
    if end > start:
        draw_box(painter, QRect(rect.x() + left, rect.y(), max(right - left, 2), rect.height()), colour, radius=2)


def draw_track(painter: QPainter, rect: QRect, levels: Sequence[float]) -> None:
    """A segment for each level, filled by its share."""
    colours = theme.colours()
    gap = px(2)
    step = (rect.width() + gap) // max(len(levels), 1)
    for number, filled in enumerate(levels):
        segment = QRect(rect.x() + number * step, rect.y(), step - gap, rect.height())
        draw_box(painter, segment, colours.field, colours.field_edge, radius=2)
        if filled:
            segment.setWidth(max(round(segment.width() * filled), px(3)))
            draw_box(painter, segment, colours.accent, radius=2)


def symbol(name: str, side: int, colour: str, ratio: float) -> QPixmap:
    key = f"{name} {side} {colour} {ratio}"
    pixmap = QPixmap()
    if QPixmapCache.find(key, pixmap):
        return pixmap
    drawing = (FOLDER / "symbols" / f"{name}.svg").read_bytes().replace(b"currentColor", colour.encode())
    pixmap = QPixmap(round(side * ratio), round(side * ratio))
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(QByteArray(drawing)).render(painter)
    pixmap.setDevicePixelRatio(ratio)
    QPixmapCache.insert(key, pixmap)
    return pixmap


def draw_symbol(painter: QPainter, rect: QRect, name: str, colour: QColor, size: int = 16) -> int:
    """At the left of `rect`, half way down. Gives its width."""
    side = px(size)
    pixmap = symbol(name, side, colour.name(), painter.device().devicePixelRatio())
    painter.drawPixmap(rect.x(), rect.y() + (rect.height() - side) // 2, pixmap)
    return side


def draw_tick_box(painter: QPainter, box: QRect, is_ticked: bool, has_focus: bool = False) -> None:
    colours = theme.colours()
    if is_ticked:
        draw_box(painter, box, colours.accent, radius=3)
        draw_symbol(painter, box.adjusted(px(1), 0, 0, 0), "check", colours.paper, 14)
    else:
        draw_box(painter, box, colours.field, colours.accent if has_focus else colours.field_edge, radius=3)


def draw_emblem(painter: QPainter, rect: QRect, name: str, portrait: QPixmap | None = None) -> None:
    """The portrait, cut to a square, or else the symbol on a tinted ground."""
    colours = theme.colours()
    if portrait and not portrait.isNull():
        side = min(portrait.width(), portrait.height())
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        # A face is nearer the top of a picture than its foot.
        square = QRect((portrait.width() - side) // 2, (portrait.height() - side) // 4, side, side)
        painter.drawPixmap(rect.adjusted(1, 1, -1, -1), portrait, square)
        draw_box(painter, rect, None, colours.field_edge)
    else:
        draw_box(painter, rect, colours.selected, colours.field_edge, radius=6)
        draw_symbol(painter, rect.adjusted((rect.width() - px(28)) // 2, 0, 0, 0), name, colours.accent, 28)


def picture_from(encoded: str) -> QPixmap:
    """A null pixmap where the text holds no picture."""
    picture = QPixmap()
    if encoded:
        picture.loadFromData(QByteArray.fromBase64(QByteArray(encoded.encode())))
    return picture
