"""A list as a table: its rows can be added, moved, sorted, cut and removed, and its groups folded."""

from collections.abc import Hashable, Iterator

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QAbstractItemDelegate, QAbstractItemView, QSizePolicy

from gui.components.layout import with_slim_bar
from gui.components.theme import px
from gui.tables import clipboard
from gui.tables.delegate import CellDelegate
from gui.tables.list_model import Group, GroupedListModel, ListModel
from gui.tables.models import Index
from gui.tables.views import Hint, SectionView
from model.engine.fields import Cell
from model.engine.refusal import Refusal

# A longer list scrolls by itself. One that fills its page takes the room that is left, but at least the fewer.
MOST_ROWS, FEWEST_ROWS = 45, 7


class ListView(SectionView):
    is_list = True
    source: ListModel

    def __init__(
        self, model: ListModel, title: str, delegate: type[CellDelegate] = CellDelegate, fills: bool = False
    ) -> None:
        super().__init__(model, title, delegate)
        self.fills = fills
        with_slim_bar(self)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        if fills:
            self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.heads.setSectionsClickable(True)
        self.heads.sectionDoubleClicked.connect(self.sort_by)
        for text, keys, slot in (
            ("Remove Row", "Ctrl+Del; Ctrl+Backspace", self.remove_rows),
            ("Move Up", "Alt+Up", self.move_up),
            ("Move Down", "Alt+Down", self.move_down),
            ("Sort by This Column", "", self.sort_rows),
        ):
            action = QAction(text, self)
            action.setShortcuts(QKeySequence.listFromString(keys))
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            action.triggered.connect(slot)
            self.addAction(action)

    def minimumSizeHint(self) -> QSize:
        rows = min(self.source.count, FEWEST_ROWS if self.fills else MOST_ROWS)
        height = rows * self.verticalHeader().defaultSectionSize() + self.heads_height()
        return QSize(super().minimumSizeHint().width() + px(10), height)

    def rows_in_view(self) -> range | None:
        last = self.rowAt(self.viewport().height() - 1)
        return range(max(self.rowAt(0), 0), self.source.count if last < 0 else last + 1)

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if current.row() != previous.row():
            # The boxes of quiet columns follow the cursor.
            for row in (current.row(), previous.row()):
                self.viewport().update(0, self.rowViewportPosition(row), self.width(), self.rowHeight(row))

    def selected_rows(self) -> list[int]:
        return [row for row, _ in self.selected()]

    def rows_selected_by_name(self) -> list[int]:
        return [row for row, column in self.selected() if self.source.keys[column] == self.source.table.first.key]

    def cut(self) -> None:
        """With its name a row is cut whole, and is pasted as a row."""
        lines = self.source.stored_rows(self.rows_selected_by_name())
        tables = {line.table for line in lines}
        if len(tables) > 1:
            self.source.session.refuse("Rows of different lists cannot be cut together.")
            return
        document = self.source.session.sheet.document
        self.copy(next(iter(tables), None), [document.rows(table)[number] for table, number in lines])
        self.clear()

    def paste(self) -> None:
        try:
            for table in self.source.tables():
                if self.selected() and (rows := clipboard.cut_rows(table)):
                    self.source.insert(self.selected_rows()[0], table, rows)
                    return
        except Refusal as refusal:
            self.source.session.refuse(f"The rows cannot be pasted: {refusal}.")
        else:
            super().paste()

    def clear(self) -> None:
        """Clearing a row's name removes the row."""
        if rows := self.rows_selected_by_name():
            self.source.remove(rows)
        else:
            super().clear()

    def remove_rows(self) -> None:
        # An open editor knows its row only by number, so it is closed before any row moves.
        self.commit()
        self.source.remove(self.selected_rows())

    def move_row(self, step: int) -> None:
        self.commit()
        current = self.currentIndex()
        if current.isValid() and self.source.move(current.row(), step):
            self.put_cursor(current.siblingAtRow(current.row() + step))

    def move_up(self) -> None:
        self.move_row(-1)

    def move_down(self) -> None:
        self.move_row(1)

    def sort_rows(self) -> None:
        self.sort_by(max(self.currentIndex().column(), 0))

    def sort_by(self, column: int) -> None:
        self.commit()
        self.source.sort_by(column)


class GroupedListView(ListView):
    """The cursor stays with its row when an edit takes that to another group."""

    # The rows that were out of sight have been brought back.
    uncovered = Signal()
    source: GroupedListModel

    def __init__(self, model: GroupedListModel, title: str, fills: bool = False) -> None:
        super().__init__(model, title, fills=fills)
        self.heading_rows: list[int] = []
        self.stored = sum(map(model.session.sheet.size, model.tables()))
        # The row that has moved away from under the cursor, and whether it was typed into the last line.
        self.lost: Hashable = None
        self.was_adding = False
        self.span_headings()

    def selected(self) -> list[tuple[int, int]]:
        return [(row, column) for row, column in super().selected() if row not in self.heading_rows]

    def rows_from(self, top: int) -> Iterator[int]:
        return (row for row in super().rows_from(top) if row not in self.heading_rows)

    def span_headings(self) -> None:
        rows = [row for row, line in enumerate(self.source.lines) if isinstance(line, Group)]
        if rows != self.heading_rows:
            self.heading_rows = rows
            self.clearSpans()
            for row in rows:
                self.setSpan(row, 0, 1, len(self.source.columns))
            self.viewport().update()

    def refresh(self, highlight: bool) -> None:
        source = self.source
        current = self.currentIndex()
        held = source.identity(current.row()) if current.isValid() else None
        was_on_the_last = current.row() == source.count - 1
        super().refresh(highlight)
        self.span_headings()
        stored = sum(map(source.session.sheet.size, source.tables()))
        # After a removal, the rows that follow have other numbers.
        if stored >= self.stored and held is not None and (was_on_the_last or source.identity(current.row()) != held):
            self.lost = held
            self.was_adding = was_on_the_last
        self.stored = stored
        if self.cells.editor is None:
            self.follow_row()

    def follow_row(self) -> None:
        """It waits for an open editor, which Qt would close if the cursor moved."""
        source = self.source
        if self.lost is not None:
            row = next((row for row in range(source.count) if source.identity(row) == self.lost), source.count - 1)
            self.put_cursor(source.index(row, self.currentIndex().column()))
        self.lost = None
        self.was_adding = False

    def move_on(self, hint: QAbstractItemDelegate.EndEditHint) -> None:
        """After a new row has gone to its group, Enter comes back for the next one."""
        was_adding = self.was_adding
        self.follow_row()
        if was_adding and hint == Hint.SubmitModelCache:
            self.put_cursor(self.source.index(self.source.count - 1, 0))
        else:
            super().move_on(hint)

    def can_show(self, cell: Cell) -> bool:
        """A row that is out of sight is brought back."""
        is_ours = cell.field.table in self.source.tables() and cell.field.key in self.source.keys
        if is_ours and not super().can_show(cell) and self.source.uncover():
            self.uncovered.emit()
            self.refresh(False)
        return super().can_show(cell)

    def show_group(self, title: str) -> None:
        for row in self.heading_rows:
            if self.source.face(row, 0).text == title:
                self.put_cursor(self.source.index(row, 0))
                self.scrollTo(self.currentIndex(), QAbstractItemView.ScrollHint.PositionAtTop)

    def fold_or_unfold(self, row: int) -> None:
        self.put_cursor(self.source.index(row, 0))
        self.source.fold_or_unfold(row)
        self.refresh(False)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        row = self.rowAt(event.position().toPoint().y())
        if row in self.heading_rows and event.button() == Qt.MouseButton.LeftButton:
            self.fold_or_unfold(row)
        else:
            super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and self.currentIndex().row() in self.heading_rows:
            self.fold_or_unfold(self.currentIndex().row())
        else:
            super().keyPressEvent(event)
