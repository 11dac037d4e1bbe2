"""A section as a table that behaves like a spreadsheet."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QAction, QContextMenuEvent, QFocusEvent, QKeyEvent, QKeySequence, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QAbstractItemView,
    QHeaderView,
    QMenu,
    QSizePolicy,
    QTableView,
    QWidget,
)

from gui.components.widgets import on_paper
from gui.tables import clipboard
from gui.tables.delegate import CellDelegate
from gui.tables.heads import Heads, share_out
from gui.tables.models import EDIT, Index, ListModel, SectionModel, is_typed
from model.engine.fields import Cell
from model.engine.refusal import Refusal
from model.engine.rules_data import Row
from model.engine.value_types import Numeric

Trigger = QAbstractItemView.EditTrigger
Move = QAbstractItemView.CursorAction
Hint = QAbstractItemDelegate.EndEditHint
# A longer list scrolls by itself. One that ends a page takes the room that is left, but at least the fewer.
MOST_ROWS, FEWEST_ROWS = 30, 7


class SectionView(QTableView):
    chosen = Signal(object)
    adjusting = Signal(object)

    def __init__(self, model: SectionModel, title: str, fills: bool = False) -> None:
        super().__init__()
        self.source = model
        self.fills = fills
        self.cells = CellDelegate(self, model)
        self.heads = Heads(model, self.cells)
        self.setHorizontalHeader(self.heads)
        self.heads.setVisible(bool(model.heads))
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setMinimumSectionSize(8)
        self.verticalHeader().setDefaultSectionSize(self.cells.metrics.height() + 1)
        self.setModel(model)
        model.setParent(self)
        self.setItemDelegate(self.cells)
        self.setAccessibleName(title)
        self.setShowGrid(False)
        on_paper(self)
        self.setEditTriggers(
            Trigger.DoubleClicked | Trigger.SelectedClicked | Trigger.EditKeyPressed | Trigger.AnyKeyPressed
        )
        self.setSizePolicy(
            QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding if fills else QSizePolicy.Policy.Fixed
        )
        self.needs = self.heads.needs()
        if isinstance(model, ListModel):
            self.heads.setSectionsClickable(True)
            self.heads.sectionDoubleClicked.connect(model.sort_by)
        self.row_actions = self.make_row_actions() if isinstance(model, ListModel) else []

    def make_row_actions(self) -> list[QAction]:
        actions = []
        for text, keys, slot in (
            ("Remove Row", "Ctrl+Del", self.remove_rows),
            ("Move Up", "Alt+Up", self.move_up),
            ("Move Down", "Alt+Down", self.move_down),
            ("Sort by This Column", "", self.sort_rows),
        ):
            actions.append(action := QAction(text, self))
            action.setShortcut(QKeySequence(keys))
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            action.triggered.connect(slot)
        self.addActions(actions)
        return actions

    def height_for(self, rows: int) -> int:
        rows = min(self.source.rowCount(), rows)
        return rows * self.verticalHeader().defaultSectionSize() + (
            self.heads.sizeHint().height() if self.source.heads else 0
        )

    def minimumSizeHint(self) -> QSize:
        bar = (
            self.verticalScrollBar().sizeHint().width()
            if self.source.rowCount() > FEWEST_ROWS and isinstance(self.source, ListModel)
            else 0
        )
        return QSize(
            sum(least for least, _, _ in self.needs) + bar,
            self.height_for(FEWEST_ROWS if self.fills else MOST_ROWS if isinstance(self.source, ListModel) else 999),
        )

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def refresh(self, highlight: bool) -> None:
        rows = self.source.rowCount()
        if not self.source.refresh(highlight):
            return
        needs = self.heads.needs()
        reshaped = rows != self.source.rowCount()
        # Columns narrow only when rows come or go, so they stand still while a value is being tried out.
        if reshaped or any(new > old for new, old in zip(needs, self.needs, strict=True)):
            self.needs = needs if reshaped else list(map(max, needs, self.needs))
            self.updateGeometry()
            self.fit_columns()

    def fit_columns(self) -> None:
        for column, width in enumerate(
            share_out(self.needs, self.viewport().width(), isinstance(self.source, ListModel))
        ):
            self.setColumnWidth(column, width)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit_columns()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self.cells.restyle()
        super().changeEvent(event)

    def go_to(self, cell: Cell) -> bool:
        if (position := self.source.position(cell)) is None:
            return False
        self.setCurrentIndex(self.source.index(*position))
        self.setFocus()
        return True

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self.announce()

    def announce(self) -> None:
        if self.hasFocus() and (cell := self.source.cell(self.currentIndex())):
            self.chosen.emit(cell)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if (
            event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
            or not self.currentIndex().isValid()
        ):
            backwards = event.reason() == Qt.FocusReason.BacktabFocusReason
            if (
                stop := self.next_stop(QModelIndex(), -1 if backwards else 1)
            ).isValid() and event.reason() != Qt.FocusReason.MouseFocusReason:
                self.setCurrentIndex(stop)
        super().focusInEvent(event)
        self.announce()

    def next_stop(self, start: QModelIndex, step: int) -> QModelIndex:
        """Tab stops at inputs, and in a section that has none, at results."""
        rows = self.source.rowCount()
        columns = self.source.columnCount()
        first = (
            start.row() * columns + start.column() + step if start.isValid() else 0 if step > 0 else rows * columns - 1
        )
        items = (self.source.item(row, column) for row in range(min(rows, MOST_ROWS)) for column in range(columns))
        has_inputs = any(isinstance(item, Cell) and is_typed(item.field) for item in items)
        for number in range(first, rows * columns if step > 0 else -1, step):
            item = self.source.item(*divmod(number, columns))
            if (
                isinstance(item, Cell)
                and (is_typed(item.field) or not has_inputs)
                and (self.source.exists(item) or not number % columns)
            ):
                return self.source.index(*divmod(number, columns))
        return QModelIndex()

    def moveCursor(self, action: QAbstractItemView.CursorAction, modifiers: Qt.KeyboardModifier) -> QModelIndex:
        if action in (Move.MoveNext, Move.MovePrevious):
            return self.next_stop(self.currentIndex(), 1 if action == Move.MoveNext else -1)
        return super().moveCursor(action, modifiers)

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        """The next cell is selected, not opened: typing opens it."""
        if self.cells.is_holding_text and hint != Hint.RevertModelCache:
            if self.hasFocus():
                editor.setFocus()
            return
        super().closeEditor(editor, Hint.NoHint)
        if hint == Hint.SubmitModelCache:
            self.step_down()
        elif hint in (Hint.EditNextItem, Hint.EditPreviousItem):
            self.focusNextPrevChild(hint == Hint.EditNextItem)

    def step_down(self) -> None:
        if (below := super().moveCursor(Move.MoveDown, Qt.KeyboardModifier.NoModifier)).isValid():
            self.setCurrentIndex(below)

    def commit(self) -> None:
        if editor := self.cells.editor:
            self.commitData(editor)
            self.closeEditor(editor, Hint.NoHint)

    def drop_typing(self) -> None:
        if self.cells.editor:
            self.closeEditor(self.cells.editor, Hint.RevertModelCache)

    def resume_typing(self, text: str) -> None:
        """In the current cell."""
        if self.cells.editor is None:
            self.edit(self.currentIndex())
        if editor := self.cells.editor:
            editor.setText(text)
            editor.setModified(True)
            editor.textEdited.emit(text)
            editor.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        elif event.matches(QKeySequence.StandardKey.Cut):
            self.cut()
        elif event.matches(QKeySequence.StandardKey.Paste):
            self.paste()
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.clear()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.step_down()
        elif event.key() != Qt.Key.Key_F2 or not self.adjust():
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """Typing on a result must not jump to another row."""
        if cell := self.result():
            self.source.session.refuse(f"{cell.field.label} follows from the rules; F2 adjusts or overrides it.")

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if not (self.indexAt(event.position().toPoint()) == self.currentIndex() and self.adjust()):
            super().mouseDoubleClickEvent(event)

    def result(self) -> Cell | None:
        cell = self.source.cell(self.currentIndex())
        return cell if cell and not is_typed(cell.field) and self.source.exists(cell) else None

    def adjust(self) -> bool:
        if cell := self.result():
            self.adjusting.emit(cell)
        return cell is not None

    def selected(self) -> list[tuple[int, int]]:
        return sorted(
            (index.row(), index.column())
            for index in self.selectedIndexes() or [self.currentIndex()]
            if index.isValid()
        )

    def copy(self, cut_rows: Sequence[Row] = ()) -> None:
        cells = self.selected()
        rows = sorted({row for row, _ in cells})
        columns = sorted({column for _, column in cells})
        indexes = [[self.source.index(row, column) for column in columns] for row in rows]
        shown = [list(map(self.for_spreadsheets, line)) for line in indexes]
        typed = [[index.data(EDIT) or index.data() or "" for index in line] for line in indexes]
        clipboard.put(shown, typed, self.source.table if isinstance(self.source, ListModel) else None, cut_rows)

    def for_spreadsheets(self, index: QModelIndex) -> str:
        cell = self.source.cell(index)
        text = index.data() or ""
        return (
            text.replace("−", "-") if cell and isinstance(cell.field.value_type, Numeric) else clipboard.as_text(text)
        )

    def cut(self) -> None:
        """With its name a row is cut whole, and is pasted as a row."""
        rows: Sequence[Row] = ()
        if isinstance(self.source, ListModel) and self.has_a_name_selected():
            chosen = {row for row, _ in self.selected()}
            listed = enumerate(self.source.sheet.document.rows(self.source.table))
            rows = [row for number, row in listed if number in chosen]
        self.copy(rows)
        self.clear()

    def paste(self) -> None:
        if not (cells := self.selected()):
            return
        top, left = cells[0]
        try:
            if isinstance(self.source, ListModel) and (rows := clipboard.cut_rows(self.source.table)):
                self.source.insert(top, rows)
                return
        except Refusal as refusal:
            self.source.session.refuse(f"The rows cannot be pasted: {refusal}.")
            return
        lines = clipboard.cells()
        if len(lines) == 1 == len(lines[0]):
            self.source.put([(row, column, lines[0][0]) for row, column in cells])
        elif lines:
            self.source.put([(top + r, left + c, text) for r, line in enumerate(lines) for c, text in enumerate(line)])

    def has_a_name_selected(self) -> bool:
        source = self.source
        return isinstance(source, ListModel) and any(
            source.fields[column] is source.table.first for _, column in self.selected()
        )

    def clear(self) -> None:
        """Clearing a row's name removes the row."""
        if self.has_a_name_selected():
            self.remove_rows()
        else:
            self.source.put([(row, column, "") for row, column in self.selected()])

    def remove_rows(self) -> None:
        assert isinstance(self.source, ListModel)
        self.source.remove([row for row, _ in self.selected()])

    def move_row(self, step: int) -> None:
        assert isinstance(self.source, ListModel)
        current = self.currentIndex()
        if self.source.move(current.row(), current.row() + step):
            self.setCurrentIndex(current.siblingAtRow(current.row() + step))

    def move_up(self) -> None:
        self.move_row(-1)

    def move_down(self) -> None:
        self.move_row(1)

    def sort_rows(self) -> None:
        assert isinstance(self.source, ListModel)
        self.source.sort_by(max(self.currentIndex().column(), 0))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction("Cut", self.cut)
        menu.addAction("Copy", lambda: self.copy())
        menu.addAction("Paste", self.paste)
        menu.addAction("Adjust or Override…\tF2", self.adjust).setEnabled(self.result() is not None)
        menu.addSeparator()
        menu.addActions(self.row_actions)
        menu.popup(event.globalPos())
