"""The head of every page: the portrait or emblem, the name, and the tracks or key numbers."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from gui.components import theme
from gui.components.chips import Chip, ChipButton
from gui.components.painting import BOLD, LARGE, SMALL, TOTAL, draw_emblem, draw_text, draw_track, picture_from
from gui.components.theme import px
from gui.sheet.requests import Requests
from model.engine.fields import Cell, Field, Rules
from model.engine.sheet import Sheet
from model.engine.value_types import Picture
from model.games.game import Alert, game_of

# In pixels before zooming.
TRACK_WIDTH, ROOM_FOR_THE_NAME = 130, 250


class Reading(NamedTuple):
    title: str
    text: str
    levels: Sequence[float] = ()
    field: Field | None = None

    @property
    def width(self) -> int:
        if self.levels:
            return max(px(TRACK_WIDTH), SMALL.width(self.title) + px(6) + BOLD.width(self.text))
        return max(SMALL.width(self.title), TOTAL.width(self.text))


@cache
def portrait_field(rules: Rules) -> Field | None:
    return next((field for field in rules.values.inputs if isinstance(field.value_type, Picture)), None)


def portrait_of(sheet: Sheet) -> str:
    field = portrait_field(sheet.rules)
    return "" if field is None else str(sheet[field])


def readings_of(sheet: Sheet) -> list[Reading]:
    game = game_of(sheet)
    tracks = [
        Reading(title, sheet.text(field), sheet.levels_filled(field.gauge), field)
        for title, field in game.tracks.items()
        if field.gauge
    ]
    return tracks or [Reading(words, text) for text, words in sheet.cached(game.profile).figures]


class Header(QWidget):
    """A click leads to the field behind what was clicked. The keyboard reaches those on the pages."""

    def __init__(self, sheet: Sheet, requests: Requests) -> None:
        super().__init__()
        self.requests = requests
        self.name_field = sheet.rules.name
        self.portrait_field = portrait_field(sheet.rules)
        self.encoded = ""
        self.portrait = QPixmap()
        self.words = ("", "", "")
        self.readings: list[Reading] = []
        self.alert: Alert | None = None
        self.alert_chip = ChipButton("", self.settle_alert)
        self.alert_chip.setParent(self)
        self.alert_chip.hide()
        self.setFixedHeight(px(60))

    def settle_alert(self) -> None:
        if self.alert and self.alert.procedure:
            self.requests.perform.emit(self.alert.procedure, {}, False)

    def show_alert(self, alert: Alert | None) -> None:
        if alert != self.alert:
            self.alert = alert
            if alert:
                tone, symbol = ("warning", "die") if alert.procedure else ("accent", "warn")
                self.alert_chip.show_chip(Chip(alert.text, tone=tone, symbol=symbol))
                self.alert_chip.setGeometry(QRect(QPoint(px(76), px(33)), self.alert_chip.sizeHint()))
            self.alert_chip.setVisible(alert is not None)
            self.update()

    def show_sheet(self, sheet: Sheet) -> None:
        self.show_alert(game_of(sheet).alert(sheet))
        profile = sheet.cached(game_of(sheet).profile)
        words = (profile.emblem, sheet.name, profile.line)
        readings = readings_of(sheet)
        encoded = portrait_of(sheet)
        if (words, readings, encoded) != (self.words, self.readings, self.encoded):
            self.portrait = self.portrait if encoded == self.encoded else picture_from(encoded)
            self.words = words
            self.readings = readings
            self.encoded = encoded
            self.setAccessibleName(", ".join([*words[1:], *(f"{title} {text}" for title, text, *_ in readings)]))
            self.update()

    def placed_readings(self) -> list[tuple[Reading, QRect]]:
        """As many of the first as leave room for the name."""
        shown = list(self.readings)
        while shown and sum(reading.width + px(22) for reading in shown) > self.width() - px(ROOM_FOR_THE_NAME):
            shown.pop()
        left = self.width() - sum(reading.width + px(22) for reading in shown) + px(4)
        placed = []
        for reading in shown:
            placed.append((reading, QRect(left, px(12), reading.width, px(36))))
            left += reading.width + px(22)
        return placed

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        field = self.portrait_field if point.x() < px(68) else self.name_field
        field = next((reading.field for reading, rect in self.placed_readings() if rect.contains(point)), field)
        if field is not None:
            self.requests.go_to.emit(Cell(field.gauge.points if field.gauge else field))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        emblem, name, line = self.words
        placed = self.placed_readings()
        room = (placed[0][1].left() if placed else self.width()) - px(92)
        with QPainter(self) as painter:
            painter.fillRect(0, self.height() - 1, self.width(), 1, colours.rule)
            draw_emblem(painter, QRect(px(20), px(8), px(44), px(44)), emblem, self.portrait)
            name_type = LARGE if LARGE.width(name) <= room else TOTAL
            draw_text(painter, QRect(px(76), px(7), room, px(28)), name, name_type, colours.ink)
            taken = self.alert_chip.width() + px(8) if self.alert else 0
            draw_text(painter, QRect(px(76) + taken, px(34), room - taken, px(18)), line, SMALL, colours.faint)
            for reading, rect in placed:
                self.paint_reading(painter, rect, reading)

    def paint_reading(self, painter: QPainter, rect: QRect, reading: Reading) -> None:
        colours = theme.colours()
        upper = QRect(rect.x(), rect.y(), rect.width(), px(20))
        if not reading.levels:
            draw_text(painter, upper, reading.text, TOTAL, colours.ink)
            draw_text(painter, upper.translated(0, px(19)), reading.title, SMALL, colours.faint)
            return
        taken = draw_text(painter, upper.translated(0, px(1)), reading.title, SMALL, colours.faint)
        ink = colours.accent if any(reading.levels[1:]) else colours.ink
        draw_text(painter, upper.adjusted(taken + px(6), 0, 0, 0), reading.text, BOLD, ink)
        draw_track(painter, QRect(rect.x(), rect.y() + px(25), rect.width(), px(8)), reading.levels)
