"""Chips: a condition with its duration, or a choice. A dashed one is not yet there."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from gui.components import theme
from gui.components.buttons import Pressable
from gui.components.flow_layout import FlowLayout
from gui.components.painting import SMALL, SMOOTH, Type, draw_symbol, draw_text
from gui.components.theme import px

# In pixels before zooming.
CHIP_HEIGHT, PADDING, SYMBOL, WIDEST = 24, 10, 17, 300
NAME = Type(theme.NOTE, bold=True)


class Chip(NamedTuple):
    text: str
    aside: str = ""
    # The name of one of the theme's colours.
    tone: str = "ink"
    symbol: str = ""
    is_dashed: bool = False
    tip: str = ""

    @property
    def width(self) -> int:
        aside = SMALL.width(self.aside) + px(5) if self.aside else 0
        return min(NAME.width(self.text) + aside + px(2 * PADDING + (SYMBOL if self.symbol else 0)), px(WIDEST))


def draw_chip(painter: QPainter, rect: QRect, chip: Chip, is_lit: bool = False) -> None:
    colours = theme.colours()
    ink = colours.faint if chip.is_dashed else getattr(colours, chip.tone)
    style = Qt.PenStyle.DashLine if chip.is_dashed else Qt.PenStyle.SolidLine
    painter.setRenderHint(SMOOTH)
    painter.setPen(QPen(colours.field_edge if chip.tone == "ink" else ink, 1, style))
    painter.setBrush(colours.selected if is_lit else colours.due if chip.tone == "warning" else colours.paper)
    painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), rect.height() / 2, rect.height() / 2)
    inner = rect.adjusted(px(PADDING), 0, -px(PADDING - 2), 0)
    if chip.symbol:
        draw_symbol(painter, inner, chip.symbol, ink, 13)
        inner.adjust(px(SYMBOL), 0, 0, 0)
    inner.adjust(draw_text(painter, inner, chip.text, NAME, ink) + px(5), 0, 0, 0)
    draw_text(painter, inner, chip.aside, SMALL, colours.faint)


class ChipButton(Pressable):
    chip = Chip("")

    def show_chip(self, chip: Chip) -> None:
        if chip != self.chip:
            self.chip = chip
            self.setText(theme.literal(chip.text))
            self.setAccessibleName(f"{chip.text} {chip.aside}".strip())
            self.setToolTip(theme.plain_tip(chip.tip))
            self.updateGeometry()
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(self.chip.width, px(CHIP_HEIGHT))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_chip(painter, self.rect(), self.chip, self.underMouse() or self.hasFocus())


class ChipRow(QWidget):
    """Wraps where the room runs out."""

    # The number of the chip.
    pressed = Signal(int)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.flow = FlowLayout(px(6), justified=False, line_gap=px(4))
        self.setLayout(self.flow)
        self.buttons: list[ChipButton] = []

    def show_chips(self, chips: Sequence[Chip]) -> None:
        while len(self.buttons) < len(chips):
            button = ChipButton("", partial(self.pressed.emit, len(self.buttons)))
            self.flow.addWidget(button)
            if self.buttons:
                self.setTabOrder(self.buttons[-1], button)
            self.buttons.append(button)
        for number, button in enumerate(self.buttons):
            if number < len(chips):
                button.show_chip(chips[number])
            button.setVisible(number < len(chips))
