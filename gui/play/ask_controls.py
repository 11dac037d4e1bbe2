"""The controls in which the asks of a procedure are answered. Each can be used again for another ask of its kind."""

import re
from collections.abc import Callable
from contextlib import suppress
from itertools import cycle
from typing import Any

from PySide6.QtCore import QEvent, QRect, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox, QSizePolicy

from gui.components import theme
from gui.components.buttons import Button, Pressable
from gui.components.painting import PLAIN, draw_box, draw_paragraph, draw_symbol, draw_text, draw_tick_box
from gui.components.search_box import HISTORY_KEYS
from gui.components.theme import px
from gui.components.widgets import LineEdit
from model.engine.numbers import figure
from model.engine.refusal import Refusal
from model.engine.value_types import Numeric
from model.games.dice import Dice
from model.games.procedures import Ask

# Takes the key of an ask and its answer.
Answering = Callable[[str, Any], object]
NO_ASK = Ask("flag", "", "", None)
# The answer that takes an earlier one back.
UNANSWERED = object()
WHOLE_NUMBER = Numeric(least=-9999, most=9999)
# In pixels before zooming.
LINE, TICK_ROOM = 24, 22
EXAMPLE_FACES = (6, 3, 5, 2)


class ChoiceBox(QComboBox):
    def __init__(self, answer: Answering) -> None:
        super().__init__()
        self.ask = NO_ASK
        self.answer = answer
        self.labels: list[str] = []
        self.setMaxVisibleItems(18)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.activated.connect(self.choose)

    def choose(self, number: int) -> None:
        self.answer(self.ask.key, self.ask.options[number].value)

    def show_ask(self, ask: Ask) -> None:
        self.ask = ask
        labels = [option.label for option in ask.options]
        if labels != self.labels:
            self.labels = labels
            self.clear()
            self.addItems(labels)
        self.setCurrentIndex([option.value for option in ask.options].index(ask.value))
        self.setToolTip(theme.plain_tip(self.currentText()))

    def needed_width(self) -> int:
        return PLAIN.width(self.currentText()) + px(30)

    def showPopup(self) -> None:
        self.view().setMinimumWidth(max(map(PLAIN.width, self.labels)) + px(36))
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        """The wheel scrolls the steps, and must not change an answer on its way."""
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        edge = colours.accent if self.hasFocus() else colours.field_edge
        with QPainter(self) as painter:
            draw_box(painter, self.rect(), colours.field, edge, weight=2 if self.hasFocus() else 1)
            draw_text(painter, self.rect().adjusted(px(7), 0, -px(20), 0), self.currentText(), PLAIN, colours.ink)
            draw_symbol(painter, self.rect().adjusted(self.width() - px(18), 0, 0, 0), "down", colours.faint, 12)


class NumberBox(LineEdit):
    """It answers as soon as its text can be read, so that the steps follow the typing."""

    def __init__(self, answer: Answering) -> None:
        super().__init__()
        self.ask = NO_ASK
        self.answer = answer
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.textEdited.connect(self.take_text)

    def read(self) -> Any:
        """Raises `Refusal`."""
        return WHOLE_NUMBER.parse(self.text()) if self.text().strip() else UNANSWERED

    def take_text(self) -> None:
        with suppress(Refusal):
            self.answer(self.ask.key, self.read())

    def text_of(self, ask: Ask) -> str:
        return figure(ask.value)

    def show_ask(self, ask: Ask) -> None:
        is_being_typed = self.hasFocus() and self.isModified() and ask.key == self.ask.key
        self.ask = ask
        if not is_being_typed and self.text() != self.text_of(ask):
            self.setText(self.text_of(ask))
            if self.hasFocus():
                self.selectAll()

    def drop_typing(self) -> None:
        self.setText(self.text_of(self.ask))

    def needed_width(self) -> int:
        return px(48)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() not in (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason):
            self.drop_typing()

    def event(self, event: QEvent) -> bool:
        """Undo is for the sheet, unless something has just been typed here."""
        is_claim = event.type() == QEvent.Type.ShortcutOverride and not self.isModified()
        if is_claim and isinstance(event, QKeyEvent) and any(map(event.matches, HISTORY_KEYS)):
            return False
        return super().event(event)


def how_to_type(ask: Ask) -> str:
    """Empty for a single die."""
    assert ask.dice
    faces = [min(face, size) for face, size in zip(cycle(EXAMPLE_FACES), ask.dice.sides)]
    if len(faces) < 2:
        return ""
    example = " ".join(map(str, faces[:6])) + ("…" if faces[6:] else "")
    return f"Type each die, as {example}" + (", or their sum" if ask.is_summed else "")


class DiceBox(NumberBox):
    def __init__(self, answer: Answering) -> None:
        super().__init__(answer)
        # The key and the faces that stand in for a typed sum.
        self.summed: tuple[str, tuple[int, ...]] | None = None
        self.textChanged.connect(self.align)
        self.align()

    def align(self) -> None:
        """Qt hides a centred placeholder while the box has the focus."""
        self.setAlignment(Qt.AlignmentFlag.AlignCenter if self.text() else Qt.AlignmentFlag.AlignLeft)

    def read(self) -> Any:
        assert self.ask.dice
        self.summed = None
        if re.fullmatch(r"\s*[0-9]{1,4}\s*", self.text()) and len(self.ask.dice.sides) > 1:
            if not self.ask.is_summed:
                raise Refusal(how_to_type(self.ask))
            self.summed = (self.ask.key, self.ask.dice.faces_making(int(self.text())))
            return self.summed[1]
        return self.ask.dice.read(self.text()) if self.text().strip() else UNANSWERED

    def text_of(self, ask: Ask) -> str:
        return str(sum(ask.value)) if (ask.key, ask.value) == self.summed else " ".join(map(str, ask.value or ()))

    def show_ask(self, ask: Ask) -> None:
        assert ask.dice
        self.setPlaceholderText(str(Dice(ask.dice.sides)))
        super().show_ask(ask)

    def needed_width(self) -> int:
        assert self.ask.dice
        return max(px(20 * len(self.ask.dice.sides) + 18), px(52))


class TickBox(Pressable):
    """With its words, which wrap."""

    def __init__(self, answer: Answering) -> None:
        super().__init__("", lambda: answer(self.ask.key, not self.ask.value))
        self.ask = NO_ASK
        self.setCheckable(True)

    def show_ask(self, ask: Ask) -> None:
        self.ask = ask
        self.setText(theme.literal("Overrule" if ask.kind == "overrule" else ask.label))
        self.setChecked(bool(ask.value))

    def needed_height(self, width: int) -> int:
        return PLAIN.height(self.words, width - px(TICK_ROOM))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        box = QRect(0, (theme.metrics().height() - px(16)) // 2, px(16), px(16))
        with QPainter(self) as painter:
            if self.hasFocus():
                draw_box(painter, self.rect(), colours.selected)
            draw_tick_box(painter, box, self.isChecked(), self.hasFocus())
            draw_paragraph(painter, self.rect().adjusted(px(TICK_ROOM), 0, 0, 0), self.words, PLAIN, colours.ink)


class KeyButton(Button):
    """Tells which ask or step it stands beside."""

    def __init__(self, pressed: Callable[[str], object], symbol: str = "") -> None:
        super().__init__("", lambda: pressed(self.key), symbol, "flat" if symbol else "link")
        self.key = ""
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)


AskControl = ChoiceBox | NumberBox | TickBox
CONTROLS: dict[str, type[AskControl]] = {
    "choice": ChoiceBox,
    "number": NumberBox,
    "figure": NumberBox,
    "dice": DiceBox,
    "flag": TickBox,
    "overrule": TickBox,
}
