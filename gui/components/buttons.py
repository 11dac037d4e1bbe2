"""Buttons in the editor's own look."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from gui.components import theme
from gui.components.painting import BOLD, PLAIN, SMALL, Type, draw_box, draw_symbol, draw_text
from gui.components.theme import px

# The main button is the one that a screen leads to. A flat one has no edge, and a link is underlined text.
Look = Literal["plain", "main", "flat", "link"]


def call(slot: Callable[[], object], checked: bool = False) -> None:
    """Keeps the argument of Qt's signal from a slot that takes none."""
    slot()


class Pressable(QAbstractButton):
    """Takes Enter as well as Space. A click leaves the focus where it was, in the cell that is being worked on."""

    def __init__(self, text: str, slot: Callable[[], object]) -> None:
        super().__init__()
        self.setText(theme.literal(text))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(partial(call, slot))

    @property
    def words(self) -> str:
        return self.text().replace("&&", "&")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)


class Button(Pressable):
    def __init__(self, text: str, slot: Callable[[], object], symbol: str = "", look: Look = "plain") -> None:
        super().__init__(text, slot)
        self.symbol = symbol
        self.look = look
        self.face: Type = {"main": BOLD, "link": SMALL}.get(look, PLAIN)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def content_width(self) -> int:
        gap = px(6) if self.symbol and self.words else 0
        return self.face.width(self.words) + gap + (px(16) if self.symbol else 0)

    def sizeHint(self) -> QSize:
        if self.look == "link" or not self.words:
            return QSize(self.content_width() + px(8), px(24))
        return QSize(self.content_width() + px(24), px(30))

    def ink(self) -> QColor:
        colours = theme.colours()
        if not self.isEnabled():
            return colours.field_edge
        return {"main": colours.paper, "link": colours.accent}.get(self.look, colours.ink)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        is_lit = self.isEnabled() and (self.underMouse() or self.isChecked())
        with QPainter(self) as painter:
            if self.look == "main" and not self.isEnabled():
                draw_box(painter, self.rect(), colours.bar, colours.rule)
            elif self.look == "main":
                draw_box(painter, self.rect(), colours.accent.lighter(112) if is_lit else colours.accent)
            elif self.look == "plain":
                draw_box(painter, self.rect(), colours.selected if is_lit else colours.paper, colours.field_edge)
            elif is_lit:
                draw_box(painter, self.rect(), colours.selected)
            if self.hasFocus():
                draw_box(painter, self.rect(), None, colours.ink if self.look == "main" else colours.accent, weight=2)
            inner = self.rect().adjusted(max(self.width() - self.content_width(), 0) // 2, 0, 0, 0)
            if self.symbol:
                inner.adjust(draw_symbol(painter, inner, self.symbol, self.ink()) + px(6), 0, 0, 0)
            width = draw_text(painter, inner, self.words, self.face, self.ink())
            if self.look == "link" and not self.isCheckable():
                painter.fillRect(inner.x(), inner.center().y() + px(8), width, 1, colours.field_edge)


def link(text: str, slot: Callable[[], object], spoken: str = "") -> Button:
    """`spoken` says where it leads, if the text alone does not."""
    button = Button(text, slot, look="link")
    button.setAccessibleName(spoken or text)
    return button


def symbol_button(symbol: str, name: str, slot: Callable[[], object]) -> Button:
    """For the mouse: the keyboard has a shortcut for the same."""
    button = Button("", slot, symbol, "flat")
    button.setAccessibleName(name)
    button.setToolTip(name)
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return button
