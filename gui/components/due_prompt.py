"""A yellow strip for a test that is due, with the buttons that roll it or skip it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gui.components import theme
from gui.components.buttons import Button, link
from gui.components.layout import column, row
from gui.components.painting import draw_box, draw_symbol
from gui.components.theme import px


class DuePrompt(QWidget):
    rolling = Signal()
    skipping = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.title = theme.label("", theme.serif(bold=True))
        self.words = theme.label(wrap=True)
        self.skip_link = link("Skip", self.skipping.emit)
        self.roll_button = Button("Roll", self.rolling.emit, "die", "main")
        parts = (self.title, self.words, self.skip_link, self.roll_button)
        self.setLayout(row(*parts, gap=8, margins=(38, 5, 6, 5), grows=self.words))

    def show_due(self, title: str, words: str) -> None:
        self.title.setText(f"Due: {title}")
        self.words.setText(words)
        self.setAccessibleName(f"Due: {title}. {words}")
        self.skip_link.setAccessibleName(f"Skip: {title}")
        self.roll_button.setAccessibleName(f"Roll: {title}")

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        with QPainter(self) as painter:
            draw_box(painter, self.rect(), colours.due, colours.warning, radius=6)
            draw_symbol(painter, self.rect().adjusted(px(13), 0, 0, 0), "warn", colours.warning)


class DuePrompts(QWidget):
    """One beneath the other, and hidden while nothing is due."""

    # The number of the test.
    rolling = Signal(int)
    skipping = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.strips = column(gap=4)
        self.setLayout(self.strips)
        self.prompts: list[DuePrompt] = []

    def show_dues(self, dues: Sequence[tuple[str, str]]) -> None:
        """Each has its title and its words."""
        while len(self.prompts) < len(dues):
            prompt = DuePrompt()
            prompt.rolling.connect(partial(self.rolling.emit, len(self.prompts)))
            prompt.skipping.connect(partial(self.skipping.emit, len(self.prompts)))
            self.strips.addWidget(prompt)
            self.prompts.append(prompt)
        for number, prompt in enumerate(self.prompts):
            if number < len(dues):
                prompt.show_due(*dues[number])
            prompt.setVisible(number < len(dues))
        self.setVisible(bool(dues))
