"""Item models over the sections of a sheet."""

from collections.abc import Iterator, Sequence
from html import escape
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt

from gui.components.widgets import timer
from gui.session import Session
from model.engine.document import Document
from model.engine.fields import Cell, Field
from model.engine.refusal import Refusal, TooLong
from model.engine.rules_data import Row
from model.engine.sheet import Sheet
from model.engine.value_types import Flag
from model.games.sections import Grid, Listing

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
# Looking these up by name on every call would triple the time of a repaint.
DISPLAY = Qt.ItemDataRole.DisplayRole
EDIT = Qt.ItemDataRole.EditRole
TOOLTIP = Qt.ItemDataRole.ToolTipRole
CHECK = Qt.ItemDataRole.CheckStateRole
SPOKEN = Qt.ItemDataRole.AccessibleTextRole
LABEL_FLAGS = Qt.ItemFlag.NoItemFlags
RESULT_FLAGS = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
INPUT_FLAGS = RESULT_FLAGS | Qt.ItemFlag.ItemIsEditable
TICK_FLAGS = RESULT_FLAGS | Qt.ItemFlag.ItemIsUserCheckable
HORIZONTAL = Qt.Orientation.Horizontal
HIGHLIGHT_MS = 1400


def is_typed(field: Field) -> bool:
    return field.is_input or field.solve is not None


class SectionModel(QAbstractTableModel):
    """Shows the sheet as it was at the last `refresh`, so a page that is out of sight costs nothing."""

    heads: Sequence[str]

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.sheet = session.sheet
        self.highlighted: set[tuple[int, int]] = set()
        self.fading = timer(self, HIGHLIGHT_MS, self.fade)

    def item(self, row: int, column: int) -> Cell | str:
        raise NotImplementedError

    def differences(self, old: Sheet) -> Iterator[tuple[int, int]]:
        """The cells whose value differs from the one in the sheet `old`."""
        raise NotImplementedError

    def position(self, cell: Cell) -> tuple[int, int] | None:
        raise NotImplementedError

    def cell(self, index: Index) -> Cell | None:
        item = self.item(index.row(), index.column()) if index.isValid() else ""
        return None if isinstance(item, str) else item

    def exists(self, cell: Cell) -> bool:
        return cell.row < self.sheet.size(cell.field.table)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = DISPLAY) -> Any:
        return (
            self.heads[section]
            if role == DISPLAY and orientation == HORIZONTAL and 0 <= section < len(self.heads)
            else None
        )

    def flags(self, index: Index) -> Qt.ItemFlag:
        cell = self.cell(index)
        if cell is None:
            return LABEL_FLAGS
        return (
            RESULT_FLAGS
            if not is_typed(cell.field)
            else TICK_FLAGS
            if isinstance(cell.field.value_type, Flag)
            else INPUT_FLAGS
        )

    def data(self, index: Index, role: int = DISPLAY) -> Any:
        if role not in (DISPLAY, EDIT, TOOLTIP, CHECK, SPOKEN) or not index.isValid():
            return None
        item = self.item(index.row(), index.column())
        if isinstance(item, str):
            return item if role in (DISPLAY, SPOKEN) else None
        field = item.field
        exists = self.exists(item)
        if role == CHECK:
            ticked = exists and isinstance(field.value_type, Flag) and self.sheet.get(*item)
            return (
                (Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)
                if isinstance(field.value_type, Flag)
                else None
            )
        if not exists:
            return f"New row: {field.label}" if role == SPOKEN else ""
        text = self.sheet.text(*item)
        if role == TOOLTIP:
            lines = [
                text if len(text) > 18 else "",
                field.help,
                *(f"{n.source}: {n.text}" for n in self.sheet.notes(item) if not n.general),
            ]
            return "".join(f"<p>{escape(line)}</p>" for line in lines if line) or None
        return (
            field.value_type.typed(self.sheet.get(*item))
            if role == EDIT
            else f"{self.sheet.title(item)}: {text}"
            if role == SPOKEN
            else text
        )

    def setData(self, index: Index, value: Any, role: int = EDIT) -> bool:
        if role == CHECK:
            value = value in (Qt.CheckState.Checked, Qt.CheckState.Checked.value)
        return role in (EDIT, CHECK) and index.isValid() and self.put([(index.row(), index.column(), value)])

    def type_in(self, cell: Cell, text: str) -> bool:
        """Takes the text of an editor. False if the editor must keep it, as it is too long."""
        field = cell.field
        document = self.session.sheet.document
        try:
            value = field.after_typing(text, self.sheet.get(*cell) if self.exists(cell) else field.default)
            self.session.edit(self.with_value(document, cell, value), f"Change {field.label}")
        except Refusal as refusal:
            self.session.refuse(f"{field.label}: {refusal}.", is_text_kept=isinstance(refusal, TooLong))
            return not isinstance(refusal, TooLong)
        return True

    def put(self, entries: Sequence[tuple[int, int, Any]]) -> bool:
        """Sets cells in one step, or none of them. Labels and results among them are passed over."""
        document = self.session.sheet.document
        text = ""
        for row, column, raw in entries:
            cell = self.item(row, column)
            if not isinstance(cell, str) and is_typed(cell.field):
                try:
                    document = self.with_value(document, cell, cell.field.parse(raw))
                except Refusal as refusal:
                    self.session.refuse(f"{cell.field.label}: {refusal}.")
                    return False
                text = "several cells" if text else cell.field.label
        self.session.edit(document, f"Change {text}")
        return bool(text)

    def with_value(self, document: Document, cell: Cell, value: Any) -> Document:
        if cell.field.solve:
            return cell.field.solve(document, value) if value != "" else document
        return document.with_cell(cell, value)

    def refresh(self, highlight: bool = True) -> bool:
        """Whether any text changed, which may call for other column widths."""
        old = self.sheet
        self.sheet = self.session.sheet
        changed = [] if old is self.sheet else list(self.differences(old))
        for row, column in changed:
            index = self.index(row, column)
            self.dataChanged.emit(index, index)
        if highlight and changed:
            self.highlighted.update(changed)
            self.fading.start()
        return any(
            isinstance(cell := self.item(*at), Cell) and isinstance(self.sheet.get(*cell), str) for at in changed
        )

    def fade(self) -> None:
        faded = self.highlighted
        self.highlighted = set()
        for row, column in faded:
            if (index := self.index(row, column)).isValid():
                self.dataChanged.emit(index, index)


class GridModel(SectionModel):
    def __init__(self, session: Session, grid: Grid) -> None:
        super().__init__(session)
        self.heads = grid.heads
        self.items = [[content if isinstance(content, str) else Cell(content) for content in row] for row in grid.cells]
        self.places = {
            content.field: (r, c)
            for r, row in enumerate(self.items)
            for c, content in enumerate(row)
            if isinstance(content, Cell)
        }

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.items)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.items[0])

    def item(self, row: int, column: int) -> Cell | str:
        return self.items[row][column] if row < len(self.items) and column < len(self.items[0]) else ""

    def position(self, cell: Cell) -> tuple[int, int] | None:
        return self.places.get(cell.field)

    def differences(self, old: Sheet) -> Iterator[tuple[int, int]]:
        return (
            at for field, at in self.places.items() if any(old[shown] != self.sheet[shown] for shown in shown_by(field))
        )


class ListModel(SectionModel):
    """The rows of a list, and after them one more in which to type a new one."""

    def __init__(self, session: Session, listing: Listing) -> None:
        super().__init__(session)
        self.table = listing.table
        self.fields = listing.columns
        self.heads = [field.label for field in self.fields]
        self.size = self.sheet.size(self.table)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self.size + 1

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.fields)

    def item(self, row: int, column: int) -> Cell | str:
        return Cell(self.fields[column], row) if column < len(self.fields) else ""

    def position(self, cell: Cell) -> tuple[int, int] | None:
        return (min(cell.row, self.size), self.fields.index(cell.field)) if cell.field in self.fields else None

    def with_value(self, document: Document, cell: Cell, value: Any) -> Document:
        if cell.row < len(document.rows(self.table)):
            return document.with_cell(cell, value)
        return document if value == cell.field.default else document.with_added(self.table, {cell.field.key: value})

    def refresh(self, highlight: bool = True) -> bool:
        size = self.session.sheet.size(self.table)
        if size == self.size:
            return super().refresh(highlight)
        # Empty rows come and go at the end, as a reset would lose the cursor; the rows before them are shown anew.
        if size > self.size:
            self.beginInsertRows(ROOT, self.size + 1, size)
            self.size = size
            self.endInsertRows()
        self.sheet = self.session.sheet
        self.highlighted = set()
        self.dataChanged.emit(self.index(0, 0), self.index(self.size, len(self.fields) - 1))
        if size < self.size:
            self.beginRemoveRows(ROOT, size + 1, self.size)
            self.size = size
            self.endRemoveRows()
        return True

    def differences(self, old: Sheet) -> Iterator[tuple[int, int]]:
        for column, field in enumerate(self.fields):
            for shown in shown_by(field):
                if (before := old.column(shown)) is not (after := self.sheet.column(shown)):
                    yield from ((row, column) for row, (a, b) in enumerate(zip(before, after, strict=True)) if a != b)

    def remove(self, rows: Sequence[int]) -> None:
        self.session.edit(self.session.sheet.document.without(self.table, rows), f"Remove from {self.table.label}")

    def insert(self, row: int, new: Sequence[Row]) -> None:
        document = self.session.sheet.document
        rows = document.rows(self.table)
        self.session.edit(
            document.with_rows(self.table, (*rows[:row], *new, *rows[row:])), f"Paste into {self.table.label}"
        )

    def move(self, row: int, to: int) -> bool:
        if possible := 0 <= row < self.size and 0 <= to < self.size:
            self.session.edit(
                self.session.sheet.document.with_moved(self.table, row, to), f"Reorder {self.table.label}"
            )
        return possible

    def sort_by(self, column: int) -> None:
        rows = self.sheet.document.rows(self.table)
        keys = self.sheet.column(self.fields[column])
        # Text runs from A, and numbers from the highest.
        order = sorted(
            range(self.size), key=lambda row: (1, keys[row].lower()) if isinstance(keys[row], str) else (0, -keys[row])
        )
        self.session.edit(
            self.session.sheet.document.with_rows(self.table, [rows[row] for row in order]), f"Sort {self.table.label}"
        )


def shown_by(field: Field) -> tuple[Field, ...]:
    return (field, *(() if field.placeholder is None else (field.placeholder,)), *(field.gauge or ()))
