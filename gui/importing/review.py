"""The review of someone else's file: its tabs at the left, the cells in the middle, the account at the right."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QButtonGroup,
    QComboBox,
    QHBoxLayout,
    QHeaderView,
    QMenu,
    QSizePolicy,
    QStackedWidget,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from export.importer.account import counted
from export.importer.source import Foreign
from export.importer.tables import Table
from export.spreadsheets.grid import Place
from gui.components import dialogs, theme
from gui.components.buttons import Button
from gui.components.layout import Panel
from gui.components.widgets import named, on_paper
from gui.importing.account_panel import AccountPanel, CharacterCard
from gui.importing.state import ReviewState
from gui.importing.understood import UnderstoodView
from gui.importing.written_model import is_labelled
from gui.importing.written_view import WrittenView
from model.engine.spelling import with_capital
from model.games.catalogue import TITLES

HINTS = (
    "Each outline is a table. Correct its kind, a column's role or a cell; click into any that was missed.",
    "Type over a line to correct it, as in “Climb, 3 ranks” or “Torch ×2”.",
)
NO_SELECTION = "First click a cell of the table, or drag over all of it."
MOST_TABLES_LISTED = 40
KEEP_REVIEWING = "Keep reviewing"


def side_panel(width: int) -> tuple[QWidget, QVBoxLayout]:
    panel = Panel(width)
    return panel, QVBoxLayout(panel)


class Review(QWidget):
    # Brings the review itself, and the characters to open; none if it was cancelled.
    ended = Signal(object, object)

    def __init__(self, foreign: Foreign, title: str) -> None:
        super().__init__()
        self.title = title
        self.state = ReviewState(foreign, self)
        self.written, self.understood = WrittenView(self.state), UnderstoodView(self.state)
        self.account, self.character = AccountPanel(self.state), CharacterCard(self.state)
        columns = QHBoxLayout(self)
        columns.setContentsMargins(0, 0, 0, 0)
        columns.setSpacing(0)
        columns.addWidget(self.navigation())
        columns.addLayout(self.middle(title), 1)
        columns.addWidget(self.right_side())
        # A correction comes from inside a view's own editing, which must end before the view is filled anew.
        self.state.changed.connect(self.refresh, Qt.ConnectionType.QueuedConnection)
        self.state.refused.connect(lambda reason: self.tell(f"Not possible: {reason}."))
        self.account.pointed.connect(self.go_to)
        QShortcut(QKeySequence.StandardKey.Undo, self, self.state.undo)
        tabs_with_tables = [tab.name for tab in self.state.tabs]
        read = [table.tab.name for table in self.state.account.tables if table.is_read]
        self.tab_number = tabs_with_tables.index(read[0]) if read else 0
        self.refresh()
        self.show_view(0)

    def navigation(self) -> QWidget:
        panel, column = side_panel(180)
        self.who = named(QComboBox(), "Character", theme.serif())
        self.who.activated.connect(self.state.show_character)
        self.contents = named(on_paper(QTreeWidget()), "Sheets and tables", theme.serif())
        self.contents.viewport().setBackgroundRole(theme.Role.AlternateBase)
        self.contents.setHeaderHidden(True)
        self.contents.setColumnCount(2)
        self.contents.setRootIsDecorated(False)
        self.contents.setItemsExpandable(False)
        self.contents.setIndentation(theme.em())
        self.contents.header().setStretchLastSection(False)
        self.contents.header().setMinimumSectionSize(theme.em())
        self.contents.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.contents.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self.contents.currentItemChanged.connect(self.turn_to)
        self.game = named(QComboBox(), "Game", theme.serif())
        for game_id, game_title in TITLES.items():
            self.game.addItem(game_title, game_id)
        self.game.activated.connect(self.change_game)
        for combo in (self.who, self.game):
            combo.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        for widget in (self.who, theme.aside("Sheets in the file"), self.contents, theme.aside("Read as"), self.game):
            column.addWidget(widget)
        return panel

    def middle(self, title: str) -> QVBoxLayout:
        column, head, titles, tools = QVBoxLayout(), QHBoxLayout(), QVBoxLayout(), QHBoxLayout()
        column.setContentsMargins(20, 8, 20, 12)
        column.setSpacing(8)
        self.subtitle, self.hint, self.problem = theme.aside(), theme.label(wrap=True), theme.problem()
        titles.setSpacing(0)
        titles.addWidget(theme.label(title[:80], theme.serif(theme.TITLE, bold=True), wrap=True))
        titles.addWidget(self.subtitle)
        head.addLayout(titles, 1)
        self.switches = QButtonGroup(self)
        for number, text in enumerate(("As written", "As understood")):
            switch = Button(text, partial(self.show_view, number))
            switch.setCheckable(True)
            self.switches.addButton(switch, number)
            head.addWidget(switch)
        self.undo_button = Button("Undo", self.state.undo)
        self.outline_button = Button("Outline a missed table", self.offer_outline)
        self.add_button = Button("Add a row", self.offer_rows)
        self.leave_button = Button("Leave out", self.understood.leave_out)
        tools.addWidget(self.hint, 1)
        for tool in (self.undo_button, self.outline_button, self.add_button, self.leave_button):
            tools.addWidget(tool)
        self.views = QStackedWidget()
        self.views.addWidget(self.written)
        self.views.addWidget(self.understood)
        column.addLayout(head)
        column.addWidget(self.problem)
        column.addLayout(tools)
        column.addWidget(self.views, 1)
        return column

    def right_side(self) -> QWidget:
        panel, column = side_panel(304)
        column.setContentsMargins(0, 0, 0, 0)
        foot, buttons = QVBoxLayout(), QHBoxLayout()
        foot.setContentsMargins(16, 0, 16, 12)
        self.open_button = Button("Open", partial(self.accept, False), look="main")
        self.everyone_button = Button("Open all", partial(self.accept, True))
        self.open_button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        buttons.addWidget(self.open_button, 1)
        buttons.addWidget(Button(dialogs.CANCEL, self.reject))
        foot.addWidget(self.character)
        foot.addWidget(
            theme.label(
                "An open question takes its first answer.",
                theme.serif(theme.NOTE, italic=True),
                theme.Role.PlaceholderText,
                wrap=True,
            )
        )
        foot.addWidget(self.everyone_button)
        foot.addLayout(buttons)
        column.addWidget(self.account, 1)
        column.addLayout(foot)
        return panel

    def refresh(self) -> None:
        state, count = self.state, len(self.state.sources)
        self.tab_number = min(self.tab_number, len(state.tabs) - 1)
        self.who.clear()
        self.who.addItems([source.name for source in state.sources])
        self.who.setCurrentIndex(state.number)
        self.who.setVisible(count > 1)
        self.everyone_button.setVisible(count > 1)
        self.everyone_button.setText(f"Open all {count}")
        self.open_button.setText(theme.literal(f"Open {state.account.sheet.name.split()[0].strip(',')[:14]}"))
        self.undo_button.setEnabled(state.can_undo)
        self.game.setCurrentIndex(self.game.findData(state.vocabulary.game.id))
        found = counted(sum(map(is_labelled, state.account.tables)), "table")
        self.subtitle.setText(f"{counted(len(state.tabs), 'sheet')}, {found} · your file is never changed".capitalize())
        is_lost = state.foreign.problem and not state.can_undo
        self.tell(f"{with_capital(state.foreign.problem)}. If that is wrong, outline its tables." if is_lost else "")
        self.list_contents()
        if state.tabs:
            self.written.show_tab(state.tabs[self.tab_number])
        for part in (self.understood, self.account, self.character):
            part.refresh()

    def tell(self, text: str) -> None:
        self.problem.setText(text)
        self.problem.setVisible(bool(text))

    def list_contents(self) -> None:
        state = self.state
        asked = {
            (place.tab.name, place.position)
            for question in state.account.questions
            if (place := question.place) and not question.answer
        }
        self.contents.blockSignals(True)
        self.contents.clear()
        # What each item leads to; Qt would copy a record that is stored in the item.
        self.targets: list[tuple[int, Table | None]] = []
        for number, tab in enumerate(state.tabs):
            parent = self.add_item(self.contents.invisibleRootItem(), [tab.name, ""], number, None)
            parent.setFont(0, theme.serif(bold=True))
            tables = [table for table in state.account.tables if table.tab.name == tab.name and is_labelled(table)]
            for table in tables[:MOST_TABLES_LISTED]:
                is_asked = any((tab.name, place.position) in asked for place in table.places())
                mark = "?" if is_asked else "✓" if table.is_read else ""
                item = self.add_item(parent, [state.vocabulary.title_of(table), mark], number, table)
                item.setForeground(1, theme.colours().warning if is_asked else theme.colours().good)
                item.setForeground(0, theme.colours().ink if mark else theme.colours().faint)
            if number == self.tab_number:
                self.contents.setCurrentItem(parent)
        self.contents.expandAll()
        self.contents.blockSignals(False)

    def add_item(
        self, parent: QTreeWidgetItem, texts: list[str], tab_number: int, table: Table | None
    ) -> QTreeWidgetItem:
        item = QTreeWidgetItem(parent, texts)
        item.setData(0, Qt.ItemDataRole.UserRole, len(self.targets))
        self.targets.append((tab_number, table))
        return item

    def turn_to(self, item: QTreeWidgetItem) -> None:
        number, table = self.targets[item.data(0, Qt.ItemDataRole.UserRole)]
        self.show_tab(number)
        if table:
            self.written.go_to(table.rows[0].place)

    def show_tab(self, number: int) -> None:
        self.show_view(0)
        if number != self.tab_number:
            self.tab_number = number
            self.written.show_tab(self.state.tabs[number])

    def go_to(self, place: Place | None) -> None:
        if place is None:
            self.show_view(1)
            self.understood.go_to_missing()
            return
        self.show_tab([tab.name for tab in self.state.tabs].index(place.tab.name))
        self.list_contents()
        self.written.go_to(place)
        self.written.setFocus()

    def show_view(self, number: int) -> None:
        self.views.setCurrentIndex(number)
        self.switches.button(number).setChecked(True)
        self.hint.setText(HINTS[number])
        self.outline_button.setVisible(number == 0)
        for tool in (self.add_button, self.leave_button):
            tool.setVisible(number == 1)

    def offer_outline(self) -> None:
        if menu := self.written.selection_menu():
            self.pop_up(menu, self.outline_button)
        else:
            self.tell(NO_SELECTION)

    def offer_rows(self) -> None:
        self.pop_up(self.understood.adding_menu(), self.add_button)

    def pop_up(self, menu: QMenu, under: QWidget) -> None:
        menu.popup(under.mapToGlobal(under.rect().bottomLeft()))

    def may_discard(self) -> bool:
        has_corrections = any(len(history) > 1 for history in self.state.histories)
        question = "Your corrections will be lost."
        return not has_corrections or dialogs.ask(self, question, "Discard them", KEEP_REVIEWING) != KEEP_REVIEWING

    def change_game(self) -> None:
        game_id = self.game.currentData()
        if game_id != self.state.vocabulary.game.id and self.may_discard():
            self.state.read_as_game(game_id)
        self.game.setCurrentIndex(self.game.findData(self.state.vocabulary.game.id))

    def reject(self) -> None:
        if self.may_discard():
            self.ended.emit(self, [])

    def accept(self, everyone: bool) -> None:
        self.ended.emit(self, self.state.imported(everyone))
