"""The side panel's library: abilities, occupations and spells, to add from any page."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QStackedWidget, QWidget

from gui.components.layout import column
from gui.components.widgets import named
from gui.creation.browser import Browser
from gui.session import Session
from model.engine.fields import Table
from model.games.game import game_of


class LibraryPanel(QWidget):
    added = Signal(object)

    def __init__(self, session: Session) -> None:
        super().__init__()
        libraries = game_of(session.sheet).libraries
        self.browsers = {table: Browser(session, library, None) for table, library in libraries.items()}
        self.lists = named(QComboBox(), "List")
        self.lists.addItems([table.label for table in libraries])
        self.stack = QStackedWidget()
        for browser in self.browsers.values():
            self.stack.addWidget(browser)
            browser.added.connect(self.added)
        self.lists.currentIndexChanged.connect(self.stack.setCurrentIndex)
        self.setLayout(column(self.lists, self.stack, gap=6, margins=(16, 8, 6, 0), grows=self.stack))

    @property
    def browser(self) -> Browser:
        return list(self.browsers.values())[self.lists.currentIndex()]

    def browse(self, table: Table, search: str) -> None:
        self.lists.setCurrentIndex(list(self.browsers).index(table))
        self.browser.offers.search.setText(search)
        self.browser.setFocus()
