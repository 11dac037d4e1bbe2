"""Item models over single values of a sheet, and what they share with the models of lists."""

from collections.abc import Callable, Hashable, Sequence
from html import escape
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt

from gui.components.widgets import timer
from gui.session import Session
from gui.tables.faces import BLANK, BUTTONS, LONGEST_BOLD, Column, Face, Faces, face_of, is_typed, label
from model.engine.document import Document
from model.engine.fields import Cell, Field
from model.engine.refusal import Refusal, TooLong
from model.engine.sheet import Sheet
from model.engine.value_types import Choice, Flag
from model.games.game import applies
from model.games.sections import Grid

Index = QModelIndex | QPersistentModelIndex
Position = tuple[int, int]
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


def never(row: int, column: int) -> bool:
    return False


class SectionModel(QAbstractTableModel):
    """Shows the sheet as it was at the last `refresh`, so a page that is out of sight costs nothing."""

    def __init__(self, session: Session, columns: Sequence[Column]) -> None:
        super().__init__()
        self.session = session
        self.columns = columns
        self.sheet = session.sheet
        self.warned = session.warned
        self.count = 0
        # The faces that were asked for. A refresh makes only these anew, to see which have changed.
        self.faces: dict[Position, Face] = {}
        self.highlighted: set[Position] = set()
        self.fading = timer(self, HIGHLIGHT_MS, self.fade)

    def arrange(self) -> int:
        """Takes the session's sheet, and gives the number of rows that it calls for."""
        raise NotImplementedError

    def make_face(self, row: int, column: int) -> Face:
        raise NotImplementedError

    def position(self, cell: Cell) -> Position | None:
        raise NotImplementedError

    def identity(self, row: int) -> Hashable:
        """By which the cursor finds a row again after an edit has moved it."""
        return row

    def steady_since(self, before: Sheet) -> Callable[[int, int], bool]:
        """Tells whether a face cannot have changed since that sheet was shown. A long list saves time by it."""
        return never

    def face(self, row: int, column: int) -> Face:
        face = self.faces.get((row, column))
        if face is None:
            face = self.make_face(row, column) if column < len(self.columns) else BLANK
            if face.cell in self.warned:
                face = face._replace(is_warned=True, tone="warning")
            self.faces[row, column] = face
        return face

    def cell(self, index: Index) -> Cell | None:
        return self.face(index.row(), index.column()).cell if index.isValid() else None

    def is_typed(self, field: Field) -> bool:
        return is_typed(field)

    def exists(self, cell: Cell) -> bool:
        return cell.row < self.sheet.size(cell.field.table)

    @property
    def has_heads(self) -> bool:
        return any(column.head for column in self.columns)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self.count

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = DISPLAY) -> Any:
        is_head = role == DISPLAY and orientation == HORIZONTAL and 0 <= section < len(self.columns)
        return self.columns[section].head if is_head else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        face = self.face(index.row(), index.column()) if index.isValid() else BLANK
        if face.cell is None:
            return RESULT_FLAGS if face.control else LABEL_FLAGS
        if not self.is_typed(face.cell.field) or face.control in BUTTONS:
            return RESULT_FLAGS
        return TICK_FLAGS if isinstance(face.cell.field.value_type, Flag) else INPUT_FLAGS

    def data(self, index: Index, role: int = DISPLAY) -> Any:
        if role not in (DISPLAY, EDIT, TOOLTIP, CHECK, SPOKEN) or not index.isValid():
            return None
        face = self.face(index.row(), index.column())
        cell = face.cell
        if role == CHECK:
            return {"tick": Qt.CheckState.Unchecked, "ticked": Qt.CheckState.Checked}.get(face.control)
        if role == TOOLTIP:
            return self.tool_tip(face)
        if cell is None:
            return face.spoken if role == SPOKEN else face.text
        if not self.exists(cell):
            return f"New row: {cell.field.label}" if role == SPOKEN else ""
        if role == SPOKEN:
            return f"{self.sheet.title(cell)}: {face.spoken}"
        return cell.field.value_type.typed(self.sheet.get(*cell)) if role == EDIT else face.text

    def tool_tip(self, face: Face) -> str | None:
        """What may be cut short in the cell, how to type it, and what else may change it."""
        words = " ".join(filter(None, (face.text, face.aside, face.trailer)))
        lines = [words if len(words) > LONGEST_BOLD else "", "" if face.facts else face.note]
        if face.cell and self.exists(face.cell):
            notes = (note for note in self.sheet.notes(face.cell) if not note.general)
            lines += [face.cell.field.help, *(f"{note.source}: {note.text}" for note in notes)]
        return "".join(f"<p>{escape(line)}</p>" for line in lines if line) or None

    def setData(self, index: Index, value: Any, role: int = EDIT) -> bool:
        if role == CHECK:
            value = value in (Qt.CheckState.Checked, Qt.CheckState.Checked.value)
        return role in (EDIT, CHECK) and index.isValid() and self.put([(index.row(), index.column(), value)])

    def type_in(self, cell: Cell, text: str) -> bool:
        """Takes the text of an editor. False if the editor must keep it, as it is too long."""
        field = cell.field
        try:
            value = field.after_typing(text, self.sheet.get(*cell) if self.exists(cell) else field.default)
            self.session.edit(self.with_values([(cell, value)]), f"Change {field.label}")
        except Refusal as refusal:
            self.session.refuse(f"{field.label}: {refusal}.", is_text_kept=isinstance(refusal, TooLong))
            return not isinstance(refusal, TooLong)
        return True

    def step(self, row: int, column: int, step: int) -> None:
        face = self.face(row, column)
        if face.cell and step in face.steps:
            self.put([(row, column, self.sheet.get(*face.cell) + step)])
        elif face.cell and step > 0:
            self.session.refuse(
                f"{self.sheet.title(face.cell)}: {face.bar_to_more}. A number that you type overrules that."
            )

    def choices(self, cell: Cell) -> Sequence[str]:
        """What the editor of a choice offers."""
        value_type = cell.field.value_type
        assert isinstance(value_type, Choice)
        if self.exists(cell):
            return value_type.offered(self.sheet, cell.row)
        table = cell.field.table
        return value_type.offered(self.sheet.after(self.sheet.document.with_added(table, {})), self.sheet.size(table))

    def cell_to_fill(self, row: int, column: int) -> Cell | None:
        return self.make_face(row, column).cell if column < len(self.columns) else None

    def put(self, entries: Sequence[tuple[int, int, Any]]) -> bool:
        """Sets cells in one step, or none of them. Labels and results among them are passed over."""
        targets = ((self.cell_to_fill(row, column), raw) for row, column, raw in entries)
        typed = [(cell, raw) for cell, raw in targets if cell and self.is_typed(cell.field)]
        values = []
        subject = ""
        try:
            for cell, raw in typed:
                subject = cell.field.label
                values.append((cell, cell.field.parse(raw)))
            self.session.edit(self.with_values(values), f"Change {'several cells' if typed[1:] else subject}")
        except Refusal as refusal:
            self.session.refuse(f"{subject}: {refusal}.")
            return False
        return bool(typed)

    def with_values(self, values: Sequence[tuple[Cell, Any]]) -> Document:
        sheet = self.session.sheet
        if reason := next(filter(None, (cell.field.lock(sheet, cell.row) for cell, _ in values)), ""):
            raise Refusal(reason)
        if all(cell.field.is_input and not cell.field.table.single for cell, _ in values):
            return sheet.document.with_cells(values)
        document = sheet.document
        for cell, value in values:
            document = self.with_value(document, cell, value)
        return document

    def with_value(self, document: Document, cell: Cell, value: Any) -> Document:
        if cell.field.solve is None:
            return document.with_cell(cell, value)
        solved: Document = cell.field.solve(self.sheet.after(document), cell.row, value) if value != "" else document
        return solved

    def refresh(self, highlight: bool = True, rows_in_view: range | None = None) -> set[int]:
        """Gives the columns that may need another width, as rows came or went or words changed."""
        before = self.faces
        shown = self.sheet
        warned = self.warned
        self.faces = {}
        self.warned = self.session.warned
        count = self.arrange()
        if count != self.count:
            self.resize(count)
            return set(range(len(self.columns)))
        reworded = set()
        is_steady = self.steady_since(shown) if warned == self.warned else never
        for position, old in before.items():
            is_in_view = rows_in_view is None or position[0] in rows_in_view
            if is_steady(*position):
                self.faces[position] = old
            elif is_in_view and (new := self.face(*position)) != old:
                if highlight and new.cell and new.cell == old.cell and new.text != old.text:
                    self.highlighted.add(position)
                    self.fading.start()
                if len(new.text) > len(old.text) or (new.cell, new.note, new.facts) != (old.cell, old.note, old.facts):
                    reworded.add(position[1])
                index = self.index(*position)
                self.dataChanged.emit(index, index)
        return reworded

    def resize(self, count: int) -> None:
        """Rows come and go at the end, as a reset would lose the cursor; those before them are shown anew."""
        self.highlighted = set()
        if count > self.count:
            self.beginInsertRows(ROOT, self.count, count - 1)
            self.count = count
            self.endInsertRows()
        else:
            self.beginRemoveRows(ROOT, count, self.count - 1)
            self.count = count
            self.endRemoveRows()
        if count:
            self.dataChanged.emit(self.index(0, 0), self.index(count - 1, len(self.columns) - 1))

    def fade(self) -> None:
        faded = self.highlighted
        self.highlighted = set()
        for position in faded:
            if (index := self.index(*position)).isValid():
                self.dataChanged.emit(index, index)


class FaceModel(SectionModel):
    """A small table whose faces one function makes from the sheet."""

    def __init__(self, session: Session, columns: Sequence[Column], faces_of: Callable[[Sheet], Faces]) -> None:
        super().__init__(session, columns)
        self.faces_of = faces_of
        self.count = self.arrange()

    def arrange(self) -> int:
        self.sheet = self.session.sheet
        self.rows = self.faces_of(self.sheet)
        return len(self.rows)

    def make_face(self, row: int, column: int) -> Face:
        return self.rows[row][column] if row < len(self.rows) and column < len(self.rows[row]) else BLANK

    def position(self, cell: Cell) -> Position | None:
        places = ((row, column) for row, faces in enumerate(self.rows) for column in range(len(faces)))
        return next((place for place in places if self.make_face(*place).cell == cell), None)


def form_faces(fields: Sequence[Field], columns: int, sheet: Sheet) -> Faces:
    """The fields that apply beside their labels, column by column."""
    shown = [field for field in fields if applies(sheet, field)]
    depth = -(-len(shown) // columns)
    return [
        [face for field in shown[row::depth] for face in (label(field.label), face_of(sheet, field))]
        for row in range(depth)
    ]


def grid_faces(grid: Grid, sheet: Sheet) -> Faces:
    if not grid.heads:
        return form_faces(grid.fields_by_column, len(grid.cells[0]) // 2, sheet)
    return [[label(cell) if isinstance(cell, str) else face_of(sheet, cell) for cell in row] for row in grid.cells]
