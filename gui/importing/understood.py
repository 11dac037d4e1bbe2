"""What was taken from an old sheet, as a list in which each line can be retyped, left out or added."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, Qt
from PySide6.QtGui import QFontMetrics, QKeyEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QMenu, QTableView

from export.importer.account import Taken
from export.importer.building.records import Entry
from export.importer.language.terms import Label
from gui.components import theme
from gui.components.widgets import named
from gui.importing.state import ReviewState
from gui.importing.written_view import add_choices
from gui.tables.models import DISPLAY, EDIT, HORIZONTAL, INPUT_FLAGS, RESULT_FLAGS, ROOT, Index

HEADS = ("What", "Read as", "From")
READ_AS, FROM = 1, 2


def lines_of(state: ReviewState) -> list[Taken]:
    """The single values in the game's order, with an empty line for each that is missing, and then the lists."""
    vocabulary, taken = state.vocabulary, state.account.taken
    values = [line for line in taken if isinstance(line.origin, Label)]
    given = {line.origin[0] for line in values}
    values += [
        Taken(vocabulary.fields[key].label, "", None, Label(key)) for key in vocabulary.essentials if key not in given
    ]
    order = {key: number for number, key in enumerate(vocabulary.fields)}
    entries = [line for line in taken if isinstance(line.origin, Entry)]
    return sorted(values, key=lambda line: order.get(line.origin[0], 0)) + sorted(
        entries, key=lambda line: list(vocabulary.lists).index(line.origin[0])
    )


class UnderstoodModel(QAbstractTableModel):
    def __init__(self, state: ReviewState) -> None:
        super().__init__(state)
        self.state = state
        self.lines = lines_of(state)

    def refresh(self) -> None:
        self.beginResetModel()
        self.lines = lines_of(self.state)
        self.endResetModel()

    def add_empty(self, line: Taken) -> Index:
        self.beginInsertRows(ROOT, len(self.lines), len(self.lines))
        self.lines.append(line)
        self.endInsertRows()
        return self.index(len(self.lines) - 1, READ_AS)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(HEADS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = DISPLAY) -> Any:
        return HEADS[section] if orientation == HORIZONTAL and role == DISPLAY else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.NoItemFlags
        return INPUT_FLAGS if index.column() == READ_AS else RESULT_FLAGS

    def data(self, index: Index, role: int = DISPLAY) -> Any:
        if not index.isValid():
            return None
        line, colours = self.lines[index.row()], theme.colours()
        if role in (DISPLAY, EDIT):
            return (line.title, line.text, str(line.place or ("typed here" if line.text else "not found")))[
                index.column()
            ]
        if role == Qt.ItemDataRole.BackgroundRole:
            return colours.paper if index.column() != READ_AS else None if line.text else colours.due
        return colours.faint if role == Qt.ItemDataRole.ForegroundRole and index.column() == FROM else None

    def setData(self, index: Index, value: Any, role: int = EDIT) -> bool:
        line = self.lines[index.row()]
        if role != EDIT or value.strip() == line.text:
            return False
        if isinstance(line.origin, Entry) and not line.text:
            self.state.add_entry(line.origin.list, value)
        else:
            self.state.retype(line, value)
        return True


class UnderstoodView(QTableView):
    def __init__(self, state: ReviewState) -> None:
        super().__init__()
        named(self, "What was understood", theme.serif())
        self.review, self.lines = state, UnderstoodModel(state)
        self.setModel(self.lines)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setEditTriggers(self.editTriggers() | QAbstractItemView.EditTrigger.SelectedClicked)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(QFontMetrics(theme.serif()).height() + 2)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.horizontalHeader().setDefaultSectionSize(14 * theme.em())
        self.horizontalHeader().setSectionResizeMode(READ_AS, QHeaderView.ResizeMode.Stretch)

    def refresh(self) -> None:
        row, scrolled = self.currentIndex().row(), self.verticalScrollBar().value()
        origins = [line.origin for line in self.lines.lines[row : row + 1]]
        self.lines.refresh()
        row = next((number for number, line in enumerate(self.lines.lines) if line.origin in origins), row)
        self.setCurrentIndex(self.lines.index(min(row, self.lines.rowCount() - 1), READ_AS))
        self.verticalScrollBar().setValue(scrolled)
        self.scrollTo(self.currentIndex())

    def adding_menu(self) -> QMenu:
        vocabulary, menu = self.review.vocabulary, QMenu(self)
        menu.setFont(theme.serif())
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        lists = {key: vocabulary.title(key) for key in vocabulary.lists}
        values = {key: vocabulary.fields[key].label for key in vocabulary.offered_values}
        add_choices(menu, lists, "", lambda key: self.start_typing(Taken(lists[key], "", None, Entry(key, "", None))))
        add_choices(
            menu.addMenu("A single value"),
            values,
            "",
            lambda key: self.start_typing(Taken(values[key], "", None, Label(key))),
        )
        return menu

    def start_typing(self, line: Taken) -> None:
        index = self.lines.add_empty(line)
        self.setCurrentIndex(index)
        self.scrollToBottom()
        self.edit(index)

    def go_to_missing(self) -> None:
        empty = (row for row, line in enumerate(self.lines.lines) if not line.text)
        self.setCurrentIndex(self.lines.index(next(empty, 0), READ_AS))
        self.setFocus()

    def leave_out(self) -> None:
        if self.currentIndex().isValid():
            self.lines.setData(self.currentIndex().siblingAtColumn(READ_AS), "")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.leave_out()
            return
        if event.text().isprintable() and event.text():
            self.setCurrentIndex(self.currentIndex().siblingAtColumn(READ_AS))
        super().keyPressEvent(event)
