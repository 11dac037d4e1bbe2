"""Ctrl+K: finds any field, row or command by a few letters."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QDialog, QLineEdit, QListWidget, QListWidgetItem, QVBoxLayout, QWidget

from gui.components import theme
from gui.components.widgets import named
from gui.sheet.editor import Editor
from model.engine.fields import Cell
from model.engine.spelling import matches, searchable
from model.games.game import applies, game_of
from model.games.libraries import found_on
from model.games.sections import Listing

MOST_SHOWN = 60
NOTHING_FOUND = "Nothing of that name here. The manual, under Help, has its own search."
# Its name, where it is, and how to get there.
Target = tuple[str, str, Callable[[], object]]


def targets_in(editor: Editor) -> Iterator[Target]:
    sheet = editor.session.sheet
    seen = set()
    for view in editor.pages:
        yield view.page.title, "page", partial(editor.turn_to, view)
        if view.page in editor.game.tabs:
            yield from (
                (name, view.page.title, partial(editor.go_to_on, view, cell)) for name, cell in view.borrowed_rows()
            )
        for section in view.page.sections:
            if isinstance(section, Listing):
                table = section.table
                for field in section.columns:
                    if field not in seen:
                        yield (
                            f"{section.title}: {field.label}",
                            view.page.title,
                            partial(editor.go_to, Cell(field, sheet.size(table) if field is table.first else 0)),
                        )
                is_new = table.first not in seen and table is not sheet.rules.log
                for row in range(sheet.size(table) if is_new else 0):
                    yield sheet.row_name(table, row), table.label, partial(editor.go_to, Cell(table.first, row))
            else:
                yield from (
                    (field.label, view.page.title, partial(editor.go_to, Cell(field)))
                    for field in section.fields
                    if field not in seen and applies(sheet, field)
                )
            seen.update(section.fields)
    for table, library in game_of(sheet).libraries.items():
        yield from (
            (offer.name, f"library of {table.label.lower()}", partial(editor.browse, table, offer.name))
            for offer in found_on(library.shelves(sheet), "")
        )
    for page, names in editor.game.found_in_tools.items():
        yield from ((name, f"library: {page.title}", partial(editor.search_on, page, name)) for name in names(sheet))


class Finder(QDialog):
    def __init__(self, parent: QWidget, commands: Sequence[QAction], editor: Editor | None) -> None:
        super().__init__(parent)
        self.setWindowTitle("Find")
        self.targets: list[Target] = [
            (action.iconText(), "command", action.trigger) for action in commands if action.isEnabled()
        ]
        self.targets += targets_in(editor) if editor else ()
        self.found: list[Target] = []
        self.search = named(QLineEdit(), "Find", theme.serif(theme.HEADING))
        self.search.setPlaceholderText("A field, a skill or a command")
        self.list = named(QListWidget(), "Found", theme.serif())
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.search.textChanged.connect(self.filter)
        self.search.returnPressed.connect(self.accept)
        self.list.itemClicked.connect(self.accept)
        layout = QVBoxLayout(self)
        layout.addWidget(self.search)
        layout.addWidget(self.list)
        self.resize(38 * theme.em(), 26 * theme.em())
        self.filter("")

    def filter(self, text: str) -> None:
        typed = searchable(text.strip())
        found = (target for target in self.targets if matches(target[0], text))
        self.found = sorted(
            found,
            key=lambda t: (
                t[1].startswith("library"),
                searchable(t[0]) != typed,
                not searchable(t[0]).startswith(typed),
            ),
        )[:MOST_SHOWN]
        self.list.clear()
        self.list.addItems([f"{name}   —   {where}" for name, where, _ in self.found])
        self.list.setCurrentRow(0)
        if not self.found:
            notice = QListWidgetItem(NOTHING_FOUND, self.list)
            notice.setFlags(Qt.ItemFlag.NoItemFlags)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.list.setCurrentRow(
                max(
                    0,
                    min(self.list.currentRow() + (1 if event.key() == Qt.Key.Key_Down else -1), self.list.count() - 1),
                )
            )
        else:
            super().keyPressEvent(event)

    def go(self) -> None:
        if self.found:
            self.found[self.list.currentRow()][2]()
