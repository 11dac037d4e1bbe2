"""The command that rolls for the row under a table's cursor."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence

from gui.sheet.requests import Requests
from gui.tables.views import SectionView
from model.games.game import game_of
from model.games.procedures import Opening


class RollCommand(QAction):
    """It is offered only where there is something to roll."""

    def __init__(self, view: SectionView, requests: Requests) -> None:
        super().__init__("Roll", view)
        self.view = view
        self.requests = requests
        self.setShortcut(QKeySequence("Ctrl+R"))
        self.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.setVisible(False)
        self.triggered.connect(self.roll)
        view.chosen.connect(self.follow_cursor)
        view.insertAction(next(iter(view.actions()), self), self)

    def opening(self) -> Opening | None:
        sheet = self.view.source.sheet
        cell = self.view.source.cell(self.view.currentIndex())
        return game_of(sheet).roll_of(sheet, cell) if cell else None

    def follow_cursor(self) -> None:
        self.setVisible(self.opening() is not None)

    def roll(self) -> None:
        if opening := self.opening():
            self.requests.perform.emit(*opening, True)
