"""One tab of an old sheet as it was written, with rows over each table for its kind and its columns' roles."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, Qt

from export.importer.language.words import tidy
from export.importer.tables import IGNORE, NAME, NOTE, VALUES, Table
from export.spreadsheets.grid import Place, Tab, column_letters
from gui.components import theme
from gui.importing.state import ReviewState
from gui.tables.models import DISPLAY, EDIT, HORIZONTAL, INPUT_FLAGS, RESULT_FLAGS, ROOT, SPOKEN, TOOLTIP, Index

Role = Qt.ItemDataRole
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
LONGEST_SHOWN = 3000


class Shows(Enum):
    CELLS = auto()
    KINDS = auto()
    ROLES = auto()


class Line(NamedTuple):
    shows: Shows
    # The row of the tab; for the rows over a table, the table's first.
    row: int


def is_labelled(table: Table) -> bool:
    """A single value is only outlined, or a form would be all labels."""
    return table.kind != VALUES or len(table.rows) > 1 or table.is_chosen


class WrittenModel(QAbstractTableModel):
    """Only the columns that hold something, and one empty row after each block, to type more into."""

    def __init__(self, state: ReviewState, tab: Tab) -> None:
        super().__init__(state)
        self.state, self.tab = state, tab
        # It may still be painted after a correction, so it keeps the account that it was made from.
        account, self.vocabulary, self.roles = state.account, state.vocabulary, state.account.roles
        self.retyped = {position: text for (name, position), text in state.edits.cells.items() if name == tab.name}
        self.tables = [table for table in account.tables if table.tab.name == tab.name]
        self.areas = {table: table.area for table in self.tables}
        self.owners = {place.position: table for table in self.tables for place in table.places()}
        self.taken = {line.place.position for line in account.taken if line.place and line.place.tab.name == tab.name}
        self.heads = {place.position for table in self.tables for place in table.form}
        self.questions = {
            question.place.position: number
            for number, question in reversed(list(enumerate(account.questions, 1)))
            if question.place and question.place.tab.name == tab.name and question.answer is None
        }
        filled = [*tab.cells, *self.retyped]
        self.columns = sorted({column for _, column in filled})
        self.lines = list(self.lines_for(sorted({row + below for row, _ in filled for below in (0, 1)})))
        self.line_numbers = {line: number for number, line in enumerate(self.lines)}

    def lines_for(self, rows: Sequence[int]) -> list[Line]:
        with_kinds = {area.top for table, area in self.areas.items() if is_labelled(table)}
        with_roles = {area.top for table, area in self.areas.items() if self.has_role_row(table)}
        wanted = {Shows.KINDS: with_kinds, Shows.ROLES: with_roles, Shows.CELLS: set(rows)}
        return [Line(shows, row) for row in rows for shows, tops in wanted.items() if row in tops]

    def has_role_row(self, table: Table) -> bool:
        """The roles of any other table are in the menu of its kind."""
        is_upright = not table.is_across and table.name_column in self.columns
        return is_labelled(table) and is_upright and bool(self.vocabulary.roles(table.kind))

    def role_choices(self, table: Table, column: int) -> dict[str, str]:
        roles = self.vocabulary.roles(table.kind)
        if column != table.name_column:
            return {NAME: "Label" if table.kind == VALUES else "Name", **roles, NOTE: "Note", IGNORE: "Ignore"}
        if table.kind == VALUES:
            return {NAME: "Label", **{role: f"Label, {roles[role].lower()}" for role in ("basic", "total")}}
        return {NAME: "Name", **{role: f"Name, {roles[role].lower()}" for role in ("ranks", "total") if role in roles}}

    def role_of(self, table: Table, column: int) -> str:
        role = self.roles[table].get(column, "")
        if role in self.role_choices(table, column) and (role != NAME or column == table.name_column):
            return role
        if column == table.name_column:
            return NAME
        return (
            "value"
            if table.kind == VALUES and (not role or (role != IGNORE and column == table.columns[0]))
            else IGNORE
        )

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def place(self, index: Index) -> Place:
        return Place(self.tab, (self.lines[index.row()].row, self.columns[index.column()]))

    def index_of(self, position: tuple[int, int], shows: Shows = Shows.CELLS) -> Index:
        return self.index(self.line_numbers[Line(shows, position[0])], self.columns.index(position[1]))

    def table_chosen_at(self, index: Index) -> Table | None:
        """The table whose kind or role is chosen in a cell over it."""
        shows, row = self.lines[index.row()]
        column = self.columns[index.column()]
        starting = [table for table, area in self.areas.items() if area.top == row and is_labelled(table)]
        if shows is Shows.KINDS:
            before = [table for table in starting if self.areas[table].left <= column]
            return max(before, key=lambda table: self.areas[table].left, default=None)
        with_column = (table for table in starting if column in (table.name_column, *table.columns))
        return next(filter(self.has_role_row, with_column), None) if shows is Shows.ROLES else None

    def value(self, index: Index) -> Any:
        position = self.place(index).position
        return self.retyped.get(position, self.tab.cells.get(position, ""))

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = DISPLAY) -> Any:
        if role != DISPLAY or not 0 <= section < len(self.columns if orientation == HORIZONTAL else self.lines):
            return None
        if orientation == HORIZONTAL:
            return column_letters(self.columns[section])
        shows, row = self.lines[section]
        return str(self.tab.lines.get(row, "" if self.tab.lines else row + 1)) if shows is Shows.CELLS else ""

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.NoItemFlags
        return INPUT_FLAGS if self.lines[index.row()].shows is Shows.CELLS else RESULT_FLAGS

    def data(self, index: Index, role: int = DISPLAY) -> Any:
        if not index.isValid():
            return None
        if self.lines[index.row()].shows is not Shows.CELLS:
            table = self.table_chosen_at(index) if role == SPOKEN else None
            return f"{self.vocabulary.title_of(table)}; press Space to change" if table else None
        value, position = self.value(index), self.place(index).position
        text = f"{value:.10g}" if isinstance(value, float) else str(value)
        if role == DISPLAY:
            return tidy(text[:LONGEST_SHOWN])
        if role == EDIT:
            return text
        if role == TOOLTIP:
            return theme.plain_tip(text[:LONGEST_SHOWN]) if len(text) > 12 else None
        if role == Role.TextAlignmentRole:
            return None if isinstance(value, str) else RIGHT
        return self.look(position, role)

    def look(self, position: tuple[int, int], role: int) -> Any:
        colours, table = theme.colours(), self.owners.get(position)
        if role == Role.BackgroundRole:
            return colours.due if position in self.questions else colours.panel if position in self.heads else None
        if role == Role.ForegroundRole:
            return colours.ink if (table and table.is_read) or position in self.taken else colours.faint
        if role == Role.FontRole and position in self.retyped:
            return theme.serif(bold=True, italic=True)
        return None

    def setData(self, index: Index, value: Any, role: int = EDIT) -> bool:
        if role != EDIT or value == self.data(index, EDIT):
            return False
        self.state.retype_cell(self.place(index), value)
        return True
