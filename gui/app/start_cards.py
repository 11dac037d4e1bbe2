"""The cards of the start screen: a game, a way in, a sample and a recent character."""

from collections.abc import Callable
from datetime import date, datetime
from pathlib import Path

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from gui.app.recent import MOST_MEMBERS, Glimpse
from gui.components import theme
from gui.components.buttons import Pressable
from gui.components.painting import (
    ASIDE,
    LARGE,
    PLAIN,
    RIGHT,
    SMALL,
    TOTAL,
    draw_box,
    draw_emblem,
    draw_paragraph,
    draw_symbol,
    draw_text,
    draw_track,
    picture_from,
)
from gui.components.theme import px
from model.games.catalogue import Introduction

# In pixels before zooming.
CARD_WIDTH, GAP, PADDING = 222, 12, 15


class Card(Pressable):
    card_height = 70
    # How many of the places in a row it takes.
    places = 1

    def __init__(self, title: str, introduction: Introduction, slot: Callable[[], object]) -> None:
        super().__init__(title, slot)
        self.line = introduction.line
        self.symbol = introduction.emblem
        self.setAccessibleDescription(self.line)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(self.places * px(CARD_WIDTH + GAP) - px(GAP), px(self.card_height))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def ground(self) -> tuple[QColor | None, QColor | None]:
        """Its fill and its edge."""
        return theme.colours().paper, theme.colours().field_edge

    def paintEvent(self, event: QPaintEvent) -> None:
        fill, edge = self.ground()
        is_lit = self.underMouse() or self.hasFocus()
        with QPainter(self) as painter:
            edge = theme.colours().ink if self.hasFocus() else theme.colours().accent if is_lit else edge
            draw_box(painter, self.rect(), fill, edge, radius=6, weight=2 if is_lit or self.isChecked() else 1)
            self.paint_content(painter, self.rect().adjusted(px(PADDING), px(12), -px(PADDING), -px(8)))

    def paint_content(self, painter: QPainter, rect: QRect) -> None:
        draw_emblem(painter, QRect(rect.x(), rect.y(), px(44), px(44)), self.symbol)
        self.paint_words(painter, rect)

    def paint_words(self, painter: QPainter, rect: QRect) -> None:
        line = QRect(rect.x() + px(54), rect.y(), rect.width() - px(48), px(24))
        draw_text(painter, line, self.words, TOTAL, theme.colours().ink)
        draw_text(painter, line.translated(0, px(21)), self.line, SMALL, theme.colours().faint)


class GameCard(Card):
    card_height = 82

    def ground(self) -> tuple[QColor | None, QColor | None]:
        return (theme.colours().selected, theme.colours().accent) if self.isChecked() else (None, None)

    def paint_content(self, painter: QPainter, rect: QRect) -> None:
        colours = theme.colours()
        line = QRect(rect.x(), rect.y() - px(2), rect.width(), px(24))
        draw_symbol(painter, line, self.symbol, colours.accent if self.isChecked() else colours.faint, 22)
        draw_text(painter, line.adjusted(px(34), 0, 0, 0), self.words, TOTAL, colours.ink)
        draw_paragraph(painter, rect.adjusted(px(34), px(21), px(8), px(8)), self.line, SMALL, colours.faint)


class WayCard(Card):
    card_height = 134
    is_main = False

    def ground(self) -> tuple[QColor | None, QColor | None]:
        return (theme.colours().accent, None) if self.is_main else super().ground()

    def paint_content(self, painter: QPainter, rect: QRect) -> None:
        colours = theme.colours()
        tint, ink, faint = [colours.paper] * 3 if self.is_main else (colours.accent, colours.ink, colours.faint)
        line = QRect(rect.x(), rect.y(), rect.width(), px(32))
        draw_symbol(painter, line, self.symbol, tint, 30)
        draw_symbol(painter, line.adjusted(line.width() - px(18), 0, 0, 0), "arrow", faint, 18)
        draw_text(painter, line.translated(0, px(34)), self.words, TOTAL, ink)
        draw_paragraph(painter, rect.adjusted(0, px(63), px(8), px(8)), self.line, PLAIN, faint)


def when(timestamp: float) -> str:
    if not timestamp:
        return ""
    moment = datetime.fromtimestamp(timestamp)
    days = (date.today() - moment.date()).days
    return {0: f"today, {moment:%H:%M}", 1: "yesterday"}.get(days, f"{moment.day} {moment:%B %Y}")


class RecentCard(Card):
    card_height = 148

    def __init__(self, path: Path, glimpse: Glimpse, slot: Callable[[], object]) -> None:
        super().__init__(glimpse.name, Introduction(glimpse.emblem, glimpse.line), slot)
        self.glimpse = glimpse
        self.file_name = path.name
        self.portrait = picture_from(glimpse.portrait)
        self.setToolTip(theme.plain_tip(str(path)))
        self.setAccessibleName(f"{glimpse.name}, in {path.name}")

    def ground(self) -> tuple[QColor | None, QColor | None]:
        return theme.colours().panel, theme.colours().rule

    def paint_content(self, painter: QPainter, rect: QRect) -> None:
        colours = theme.colours()
        draw_emblem(painter, QRect(rect.x(), rect.y(), px(44), px(44)), self.symbol, self.portrait)
        self.paint_summary(painter, rect)
        foot = QRect(rect.x(), rect.bottom() - px(22), rect.width(), px(24))
        painter.fillRect(foot.x(), foot.y() - px(2), foot.width(), 1, colours.rule)
        taken = draw_text(painter, foot, when(self.glimpse.used), ASIDE, colours.faint, RIGHT)
        draw_text(painter, foot.adjusted(0, 0, -taken - px(8), 0), self.file_name, ASIDE, colours.faint)

    def paint_summary(self, painter: QPainter, rect: QRect) -> None:
        colours = theme.colours()
        self.paint_words(painter, rect)
        step = rect.width() // 3
        for number, (text, words) in enumerate(self.glimpse.figures):
            place = QRect(rect.x() + number * step, rect.y() + px(52), step - px(2), px(28))
            draw_text(painter, place, text, LARGE, colours.ink)
            draw_text(painter, place.translated(0, px(20)), words, SMALL, colours.faint)


class PartyCard(RecentCard):
    places = 2

    def paint_summary(self, painter: QPainter, rect: QRect) -> None:
        colours = theme.colours()
        words = QRect(rect)
        if self.glimpse.fight_round:
            back = f"Back to round {self.glimpse.fight_round}"
            width = PLAIN.width(back) + px(46)
            button = QRect(rect.right() - width, rect.y() + px(7), width, px(30))
            draw_box(painter, button, colours.paper, colours.field_edge)
            draw_symbol(painter, button.adjusted(px(12), 0, 0, 0), "swords", colours.ink)
            draw_text(painter, button.adjusted(px(34), 0, 0, 0), back, PLAIN, colours.ink)
            words.setRight(button.left() - px(12))
        self.paint_words(painter, words)
        step = (rect.width() + px(14)) // MOST_MEMBERS
        for number, (name, state, levels) in enumerate(self.glimpse.members):
            place = QRect(rect.x() + number * step, rect.y() + px(58), step - px(14), px(22))
            taken = draw_text(painter, place, state, SMALL, colours.accent if any(levels[1:]) else colours.faint, RIGHT)
            room = place.adjusted(0, 0, -taken - px(4), 0)
            first = name.partition(" ")[0].rstrip(",")
            draw_text(painter, room, name if PLAIN.width(name) <= room.width() else first, PLAIN, colours.ink)
            draw_track(painter, QRect(place.x(), place.bottom() + px(3), place.width(), px(8)), levels)
