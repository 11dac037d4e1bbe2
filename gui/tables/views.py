"""A section as a table that behaves like a spreadsheet."""

from collections.abc import Iterator, Sequence
from itertools import count

from PySide6.QtCore import QItemSelectionModel, QModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QKeyEvent, QKeySequence, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QAbstractItemView,
    QHeaderView,
    QMenu,
    QSizePolicy,
    QTableView,
    QWidget,
)

from gui.components.pips import pip_at
from gui.components.stepper import step_at
from gui.components.theme import px
from gui.components.widgets import on_paper
from gui.tables import clipboard
from gui.tables.delegate import PAD, CellDelegate
from gui.tables.faces import BLANK, BUTTONS, Face
from gui.tables.heads import Heads
from gui.tables.models import EDIT, Index, SectionModel
from gui.tables.widths import need_of, share_out
from model.engine.fields import Cell, Table
from model.engine.rules_data import Row
from model.engine.value_types import Numeric

Trigger = QAbstractItemView.EditTrigger
Move = QAbstractItemView.CursorAction
Hint = QAbstractItemDelegate.EndEditHint
# Whether a section has inputs shows in so many rows.
TELLING_ROWS = 30
# In pixels before zooming: the end of a choice's box.
ARROW = 24
STEP_KEYS = {"+": 1, "-": -1}
ROLL_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)


class SectionView(QTableView):
    """As high as its rows, so that only the page scrolls."""

    chosen = Signal(object)
    adjusting = Signal(object)
    # The face of a roll button that was pressed.
    rolled = Signal(object)
    is_list = False
    # It repeats values whose own place is elsewhere, so a search for one of them passes it over.
    is_summary = False

    def __init__(self, model: SectionModel, title: str, delegate: type[CellDelegate] = CellDelegate) -> None:
        super().__init__()
        self.source = model
        self.is_stepping = False
        self.cells = delegate(model)
        self.heads = Heads(model)
        self.setHorizontalHeader(self.heads)
        self.heads.setVisible(model.has_heads)
        rows = self.verticalHeader()
        rows.hide()
        rows.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        rows.setMinimumSectionSize(8)
        rows.setDefaultSectionSize(px(delegate.row_height))
        self.setModel(model)
        model.setParent(self)
        self.setItemDelegate(self.cells)
        self.setAccessibleName(title)
        self.setShowGrid(False)
        on_paper(self)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setEditTriggers(
            Trigger.DoubleClicked | Trigger.SelectedClicked | Trigger.EditKeyPressed | Trigger.AnyKeyPressed
        )
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.needs = [need_of(model, column) for column in range(len(model.columns))]

    def heads_height(self) -> int:
        return self.heads.sizeHint().height() if self.source.has_heads else 0

    def minimumSizeHint(self) -> QSize:
        return QSize(sum(need.least for need in self.needs), self.verticalHeader().length() + self.heads_height())

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def rows_in_view(self) -> range | None:
        return None

    def refresh(self, highlight: bool) -> None:
        rows = self.source.count
        if reworded := self.source.refresh(highlight, self.rows_in_view()):
            needs = [
                need_of(self.source, column) if column in reworded else need for column, need in enumerate(self.needs)
            ]
            # Columns narrow only when rows come or go, so they stand still while a value is being tried out.
            if rows == self.source.count:
                needs = list(map(max, needs, self.needs))
            if rows != self.source.count or needs != self.needs:
                self.needs = needs
                self.updateGeometry()
            self.fit()

    def fit(self) -> None:
        widths = share_out(self.source, self.needs, self.viewport().width(), self.is_list)
        for column, width in enumerate(widths):
            self.setColumnWidth(column, width)
        if self.heads.fit(widths):
            self.updateGeometries()
            self.updateGeometry()
        for row in range(self.source.count):
            height = self.cells.height_of(row, widths)
            if height is None:
                break
            if height != self.rowHeight(row):
                self.setRowHeight(row, height)
                self.updateGeometry()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit()

    def put_cursor(self, index: QModelIndex) -> None:
        """With nothing else selected, though Ctrl or Shift may be held down for a shortcut."""
        self.setCurrentIndex(index)
        self.selectionModel().select(index, QItemSelectionModel.SelectionFlag.ClearAndSelect)

    def can_show(self, cell: Cell) -> bool:
        return not self.is_summary and self.source.position(cell) is not None

    def go_to(self, cell: Cell) -> None:
        if position := self.source.position(cell):
            self.put_cursor(self.source.index(*position))
            self.setFocus()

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
                self.put_cursor(stop)
        super().focusInEvent(event)
        self.announce()

    def next_stop(self, start: QModelIndex, step: int) -> QModelIndex:
        """Tab stops at inputs, and in a section that has none, at results."""
        source = self.source
        columns = len(source.columns)
        size = source.count * columns
        telling = (source.face(*divmod(number, columns)) for number in range(min(size, TELLING_ROWS * columns)))
        has_inputs = any(face.control for face in telling)
        at_the_end = 0 if step > 0 else size - 1
        first = start.row() * columns + start.column() + step if start.isValid() else at_the_end
        for number in range(first, size if step > 0 else -1, step):
            face = source.face(*divmod(number, columns))
            if face.cell and (face.control or not has_inputs):
                return source.index(*divmod(number, columns))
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
        # After a refusal the player tries again in the same cell.
        if self.cells.refusals_at_opening == self.source.session.refusals:
            self.move_on(hint)

    def move_on(self, hint: QAbstractItemDelegate.EndEditHint) -> None:
        if hint == Hint.SubmitModelCache:
            self.step_down()
        elif hint in (Hint.EditNextItem, Hint.EditPreviousItem):
            self.focusNextPrevChild(hint == Hint.EditNextItem)

    def step_down(self) -> None:
        """To the next value in this column, past labels and the headings of groups."""
        current = self.currentIndex()
        below = (current.siblingAtRow(row) for row in range(current.row() + 1, self.source.count))
        if following := next((index for index in below if self.source.cell(index)), None):
            self.put_cursor(following)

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
        if event.key() in ROLL_KEYS and self.roll(self.currentIndex()):
            return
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
        elif event.text() in STEP_KEYS and self.is_stepper(self.currentIndex()):
            self.source.step(self.currentIndex().row(), self.currentIndex().column(), STEP_KEYS[event.text()])
        elif event.key() != Qt.Key.Key_F2 or not self.adjust():
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """Typing on a result must not jump to another row."""
        if cell := self.result():
            self.source.session.refuse(f"{cell.field.label} follows from the rules; F2 adjusts or overrides it.")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A click on a label goes to the value beside it."""
        index = self.indexAt(event.position().toPoint())
        if self.take_step(event) or (event.button() == Qt.MouseButton.LeftButton and self.roll(index)):
            return
        beside = (index.siblingAtColumn(column) for column in range(index.column(), len(self.source.columns)))
        value = next((other for other in beside if self.source.cell(other)), index)
        if value == index:
            super().mousePressEvent(event)
            self.open_by_arrow(index, event)
        else:
            self.put_cursor(value)

    def face_at(self, index: QModelIndex) -> Face:
        return self.source.face(index.row(), index.column()) if index.isValid() else BLANK

    def light_under_the_mouse(self) -> None:
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)

    def roll(self, index: QModelIndex) -> bool:
        """False if it is no roll button."""
        face = self.face_at(index)
        if face.control in BUTTONS:
            self.rolled.emit(face)
        return face.control in BUTTONS

    def is_stepper(self, index: QModelIndex) -> bool:
        return self.face_at(index).control == "stepper"

    def take_step(self, event: QMouseEvent) -> bool:
        """False if the click is on no pip, and on no button of a stepper."""
        index = self.indexAt(event.position().toPoint())
        face = self.face_at(index)
        rect = self.visualRect(index)
        x = event.position().x()
        step = step_at(rect, x) if face.control == "stepper" else 0
        pip = pip_at(rect.adjusted(px(PAD), 0, 0, 0), face.pips, x) + 1 if face.control == "pips" else 0
        self.is_stepping = bool(step or 0 < pip <= len(face.pips)) and event.button() == Qt.MouseButton.LeftButton
        if self.is_stepping:
            self.commit()
            self.put_cursor(index)
            if step:
                self.source.step(index.row(), index.column(), step)
            else:
                # A click on the last full pip empties it.
                self.source.put([(index.row(), index.column(), pip - (str(pip) == face.text))])
        return self.is_stepping

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        # Qt would open the editor of the cell that was pressed before.
        if not self.is_stepping:
            super().mouseReleaseEvent(event)

    def open_by_arrow(self, index: QModelIndex, event: QMouseEvent) -> None:
        is_choice = self.face_at(index).control == "choice"
        is_due = is_choice and self.face_at(index).is_due
        is_on_arrow = is_due or event.position().x() > self.visualRect(index).right() - px(ARROW)
        if is_choice and is_on_arrow and event.button() == Qt.MouseButton.LeftButton and self.cells.editor is None:
            self.edit(index)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        # On a roll button the first click has rolled already, and on a pip a second would undo the first.
        if self.face_at(index).control in (*BUTTONS, "pips"):
            return
        if not (self.take_step(event) or (index == self.currentIndex() and self.adjust())):
            super().mouseDoubleClickEvent(event)

    def result(self) -> Cell | None:
        cell = self.source.cell(self.currentIndex())
        return cell if cell and not self.source.is_typed(cell.field) and self.source.exists(cell) else None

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

    def copy(self, table: Table | None = None, cut_rows: Sequence[Row] = ()) -> None:
        cells = self.selected()
        rows = sorted({row for row, _ in cells})
        columns = sorted({column for _, column in cells})
        indexes = [[self.source.index(row, column) for column in columns] for row in rows]
        shown = [list(map(self.for_spreadsheets, line)) for line in indexes]
        typed = [[index.data(EDIT) or "" for index in line] for line in indexes]
        clipboard.put(shown, typed, table, cut_rows)

    def for_spreadsheets(self, index: QModelIndex) -> str:
        cell = self.source.cell(index)
        text = index.data() or ""
        return (
            text.replace("−", "-") if cell and isinstance(cell.field.value_type, Numeric) else clipboard.as_text(text)
        )

    def cut(self) -> None:
        self.copy()
        self.clear()

    def paste(self) -> None:
        cells = self.selected()
        lines = clipboard.cells()
        if len(lines) == 1 == len(lines[0]):
            self.source.put([(row, column, lines[0][0]) for row, column in cells])
        elif lines and cells:
            top, left = cells[0]
            placed = zip(self.rows_from(top), lines, strict=False)
            entries = [(row, column, text) for row, line in placed for column, text in enumerate(line, left)]
            homeless = sum(bool(text) and not self.source.cell_to_fill(row, column) for row, column, text in entries)
            if self.source.put(entries) and homeless and self.is_list:
                self.source.session.refuse(f"{homeless} of the pasted values had no cell to go to.")

    def rows_from(self, top: int) -> Iterator[int]:
        """Those that pasted lines go to."""
        return count(top)

    def clear(self) -> None:
        self.source.put([(row, column, "") for row, column in self.selected()])

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction("Cut", self.cut)
        menu.addAction("Copy", lambda: self.copy())
        menu.addAction("Paste", self.paste)
        menu.addAction("Adjust or Override…\tF2", self.adjust).setEnabled(self.result() is not None)
        menu.addSeparator()
        menu.addActions(self.actions())
        menu.popup(event.globalPos())
