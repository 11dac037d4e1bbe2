"""Making a character step by step. Every step stays open to return to."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QListWidget, QPushButton, QStackedWidget, QVBoxLayout, QWidget

from gui.components import theme
from gui.components.widgets import named, on_paper
from gui.sheet.page import PageView


class Guide(QWidget):
    advanced = Signal()

    def __init__(self, steps: Sequence[PageView]) -> None:
        super().__init__()
        self.steps = named(on_paper(QListWidget()), "Steps", theme.serif(1.03))
        self.steps.setSpacing(2)
        self.pages = QStackedWidget()
        for number, step in enumerate(steps, 1):
            self.steps.addItem(f"{number}  {step.page.title}")
            self.pages.addWidget(step)
        self.steps.setFixedWidth(self.steps.sizeHintForColumn(0) + 14)
        self.onward = QPushButton("Next step")
        self.onward.clicked.connect(self.next_step)
        self.steps.currentRowChanged.connect(self.turn_to)
        self.pages.currentChanged.connect(self.steps.setCurrentRow)
        self.steps.setCurrentRow(0)
        layout = QHBoxLayout(self)
        side = QVBoxLayout()
        layout.setContentsMargins(8, 0, 0, 0)
        layout.setSpacing(0)
        side.setContentsMargins(0, 8, 0, 8)
        side.addWidget(self.steps)
        side.addWidget(self.onward)
        layout.addLayout(side)
        layout.addWidget(self.pages, 1)

    def turn_to(self, step: int) -> None:
        self.pages.setCurrentIndex(step)
        self.onward.setEnabled(step < self.pages.count() - 1)

    def next_step(self) -> None:
        self.steps.setCurrentRow(self.steps.currentRow() + 1)
        self.advanced.emit()
