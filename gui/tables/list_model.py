"""Item models over the character's lists: plain, or in groups that fold."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any, NamedTuple

from gui.components.painting import BOLD, ITALIC
from gui.session import Session
from gui.tables.faces import BLANK, Column, Face, face_of
from gui.tables.models import Position, SectionModel
from model.engine.document import Document
from model.engine.fields import Cell, Field, Table
from model.engine.rules_data import Row
from model.engine.sheet import Sheet


class ListRow(NamedTuple):
    table: Table
    number: int


class Group(NamedTuple):
    title: str
    remark: str
    rows: Sequence[ListRow]
    # How full it is, where it has a capacity.
    share: float | None = None


class ListModel(SectionModel):
    """The rows of a list, and after them one more in which to type a new one."""

    invitation = "Add…"

    def __init__(self, session: Session, table: Table, keys: Sequence[str], columns: Sequence[Column]) -> None:
        """`keys` has the field of each column."""
        super().__init__(session, columns)
        self.table = table
        self.keys = keys
        self.lines: Sequence[ListRow | Group] = ()
        self.count = self.arrange()

    def arrange(self) -> int:
        self.sheet = self.session.sheet
        if len(self.lines) != self.sheet.size(self.table):
            self.lines = [ListRow(self.table, number) for number in range(self.sheet.size(self.table))]
        return len(self.lines) + 1

    def line(self, row: int) -> ListRow | Group:
        """Past the last come the rows that are yet to be added."""
        if row < len(self.lines):
            return self.lines[row]
        return ListRow(self.table, self.sheet.size(self.table) + row - len(self.lines))

    def identity(self, row: int) -> Hashable:
        line = self.line(row)
        return line.title if isinstance(line, Group) else line

    def make_face(self, row: int, column: int) -> Face:
        line = self.line(row)
        if isinstance(line, Group):
            return self.group_face(line) if column == 0 else BLANK
        field = line.table.fields.get(self.keys[column])
        if field is None:
            return BLANK
        if line.number < self.sheet.size(line.table):
            return self.value_face(field, line.number)
        if field is line.table.first:
            return Face(self.invitation, Cell(field, line.number), ITALIC, "faint", "box")
        return Face(cell=Cell(field, line.number))

    def value_face(self, field: Field, row: int) -> Face:
        face = face_of(self.sheet, field, row)
        if field is field.table.first and "own_name" in field.table.fields:
            called = self.sheet.row_name(field.table, row)
            return (
                face._replace(text=called, aside="" if called.startswith(face.text) else face.text)
                if face.text
                else face
            )
        return face

    def group_face(self, group: Group) -> Face:
        return Face(group.title, None, BOLD, "accent", "group", group.remark, share=group.share)

    def position(self, cell: Cell) -> Position | None:
        table = cell.field.table
        if cell.field.key not in self.keys:
            return None
        column = self.keys.index(cell.field.key)
        if table is self.table and not self.exists(cell):
            return len(self.lines), column
        wanted = ListRow(table, cell.row)
        return (self.lines.index(wanted), column) if wanted in self.lines else None

    def with_values(self, values: Sequence[tuple[Cell, Any]]) -> Document:
        size = self.session.sheet.size
        document = super().with_values([(cell, value) for cell, value in values if cell.row < size(cell.field.table)])
        new_rows: dict[int, dict[str, Any]] = {}
        for cell, value in values:
            if cell.row >= size(cell.field.table) and value != cell.field.default:
                new_rows.setdefault(cell.row, {})[cell.field.key] = value
        return self.with_new_rows(document, list(new_rows.values())) if new_rows else document

    def with_new_rows(self, document: Document, typed: Sequence[Row]) -> Document:
        return document.with_added(self.table, *typed)

    def stored_rows(self, rows: Iterable[int]) -> list[ListRow]:
        """The document's rows among these rows of the view."""
        lines = (self.line(row) for row in sorted(set(rows)))
        size = self.session.sheet.size
        return [line for line in lines if isinstance(line, ListRow) and line.number < size(line.table)]

    def remove(self, rows: Iterable[int]) -> None:
        lines = self.stored_rows(rows)
        document = self.session.sheet.document
        for table in {line.table for line in lines}:
            document = document.without(table, [line.number for line in lines if line.table is table])
        self.session.edit(document, f"Remove from {(lines[0].table if lines else self.table).label}")

    def insert(self, row: int, table: Table, new: Sequence[Row]) -> None:
        document = self.session.sheet.document
        rows = document.rows(table)
        place = next((line.number for line in self.stored_rows([row]) if line.table is table), len(rows))
        self.session.edit(document.with_rows(table, (*rows[:place], *new, *rows[place:])), f"Paste into {table.label}")

    def tables(self) -> Sequence[Table]:
        """Those whose rows it shows."""
        return [self.table]

    def move(self, row: int, step: int) -> bool:
        """Puts a row in the place of its neighbour, if that is of the same list."""
        pair = self.stored_rows([row, max(row + step, 0)])
        if len(pair) != 2 or pair[0].table is not pair[1].table:
            return False
        moved, other = pair if step > 0 else reversed(pair)
        document = self.session.sheet.document.with_moved(moved.table, moved.number, other.number)
        self.session.edit(document, f"Reorder {moved.table.label}")
        return True

    def sort_by(self, column: int) -> None:
        sheet = self.session.sheet
        document = sheet.document
        for table in self.tables():
            if self.keys[column] in table.fields:
                rows = document.rows(table)
                values = sheet.column(table[self.keys[column]])
                order = sorted(zip(map(sort_key, values), range(len(rows)), strict=True))
                document = document.with_rows(table, [rows[number] for _, number in order])
        self.session.edit(document, f"Sort {self.table.label}")


def sort_key(value: Any) -> tuple[int, Any]:
    """Text runs from A, and numbers from the highest."""
    return (1, value.lower()) if isinstance(value, str) else (0, -value)


class GroupedListModel(ListModel):
    """Rows under headings. A row goes to the group that its values call for."""

    def __init__(self, session: Session, table: Table, keys: Sequence[str], columns: Sequence[Column]) -> None:
        self.folded: set[str] = set()
        super().__init__(session, table, keys, columns)

    def sheet_to_show(self) -> Sheet:
        return self.session.sheet

    def groups(self) -> Iterable[Group]:
        raise NotImplementedError

    def arrange(self) -> int:
        self.sheet = self.sheet_to_show()
        lines: list[ListRow | Group] = []
        for group in self.groups():
            lines += [group] if group.title in self.folded else [group, *group.rows]
        self.lines = lines
        return len(lines) + 1

    def group_face(self, group: Group) -> Face:
        return super().group_face(group)._replace(control="folded group" if group.title in self.folded else "group")

    def fold_or_unfold(self, row: int) -> None:
        self.folded ^= {self.face(row, 0).text}

    def uncover(self) -> bool:
        """Brings back the rows that are out of sight. False if there are none."""
        was_covered = bool(self.folded)
        self.folded = set()
        return was_covered
