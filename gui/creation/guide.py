"""The foot of a step of creation: what is left to spend, and the way back and on. Every step stays open."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from gui.components import theme
from gui.components.buttons import Button
from gui.components.layout import row
from model.games.sections import Page


class StepFoot(QWidget):
    def __init__(self, steps: Sequence[Page], turn_to: Callable[[Page], object]) -> None:
        super().__init__()
        self.steps = steps
        self.number = 0
        self.back = Button("Back", lambda: turn_to(steps[self.number - 1]), "back")
        self.onward = Button("Next step", lambda: turn_to(steps[self.number + 1]), "arrow")
        self.budget = theme.label("", theme.serif(theme.NOTE, italic=True), theme.Role.PlaceholderText, wrap=True)
        self.budget.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(row(self.back, self.budget, self.onward, gap=12, margins=(20, 6, 20, 10), grows=self.budget))

    def show_page(self, page: Page) -> None:
        self.setVisible(page in self.steps)
        if page in self.steps:
            self.number = self.steps.index(page)
            self.back.setVisible(self.number > 0)
            self.onward.setVisible(page is not self.steps[-1])
            self.back.setText(self.steps[self.number - 1].title)
            self.onward.setText(f"Next: {self.steps[(self.number + 1) % len(self.steps)].title}")
