"""A yellow strip that says what has just happened, with the buttons that follow from it."""

from collections.abc import Callable

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gui.components import theme
from gui.components.buttons import Button, symbol_button
from gui.components.layout import row
from gui.components.painting import draw_box, draw_symbol
from gui.components.theme import px

Offer = tuple[str, Callable[[], object]]


class Prompt(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.symbol = ""
        self.words = theme.label(wrap=True)
        self.buttons: list[Button] = []
        self.offers = row(gap=8)
        dismiss = symbol_button("x", "Dismiss the message", self.hide)
        self.setLayout(row(self.words, self.offers, dismiss, gap=8, margins=(54, 10, 26, 12), grows=self.words))
        self.setAccessibleName("Message")
        self.hide()

    def text(self) -> str:
        return self.words.text()

    def tell(self, text: str, *offers: Offer, is_warning: bool = False) -> None:
        """An empty text takes the strip away."""
        self.symbol = "warn" if is_warning else "okay"
        self.words.setText(text)
        self.setAccessibleDescription(text)
        for button in self.buttons:
            button.hide()
            button.deleteLater()
        self.buttons = [Button(words, slot) for words, slot in offers]
        for button in self.buttons:
            self.offers.addWidget(button)
        self.setVisible(bool(text))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        strip = self.rect().adjusted(px(20), px(4), -px(20), -px(6))
        with QPainter(self) as painter:
            draw_box(painter, strip, colours.due, colours.warning, radius=6)
            draw_symbol(painter, strip.adjusted(px(11), 0, 0, 0), self.symbol, colours.warning)
