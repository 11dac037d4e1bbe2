"""The party table: what the game master needs of every open character."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QAbstractItemView, QDialog, QHeaderView, QPushButton, QTableView, QVBoxLayout, QWidget

from export.text.party_table import parties, party_row
from gui.components import theme
from gui.components.widgets import named
from model.engine.sheet import Sheet
from model.games.game import game_of


class Party(QDialog):
    printing = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("The Party")
        self.model = QStandardItemModel(self)
        self.view = named(QTableView(), "Party table", theme.serif())
        self.view.setAlternatingRowColors(True)
        self.view.setShowGrid(False)
        self.view.setTabKeyNavigation(False)
        self.view.setModel(self.model)
        self.view.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.view.verticalHeader().hide()
        self.view.horizontalHeader().hide()
        self.view.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.view.horizontalHeader().setMaximumSectionSize(26 * theme.em())
        self.view.horizontalHeader().setStretchLastSection(True)
        self.note = theme.aside()
        button = QPushButton("Print…")
        button.clicked.connect(self.printing)
        layout = QVBoxLayout(self)
        for widget in (theme.heading("The Party", theme.TITLE), self.view, self.note):
            layout.addWidget(widget)
        layout.addWidget(button, alignment=Qt.AlignmentFlag.AlignRight)
        self.resize(min(84 * theme.em(), self.screen().availableSize().width()), 26 * theme.em())

    def show_sheets(self, sheets: Sequence[Sheet]) -> None:
        self.model.clear()
        for party in parties(sheets):
            rows = [sheet.cached(party_row) for sheet in party]
            for number, line in enumerate(
                [[label for label, _ in rows[0]], *([text for _, text in row] for row in rows)]
            ):
                items = [QStandardItem(text) for text in line]
                for column, item in enumerate(items):
                    item.setFont(theme.serif(bold=bool(number) and not column, italic=not number))
                    if all(len(row[column][1]) < 6 for row in rows) and column:
                        item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
                self.model.appendRow(items)
        self.note.setText(" ".join(game_of(party[0]).party_note(party) for party in parties(sheets)))
