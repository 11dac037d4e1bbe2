"""A section as a table that behaves like a spreadsheet."""

from PySide6.QtCore import QEvent, QModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QAction, QContextMenuEvent, QFocusEvent, QKeyEvent, QKeySequence, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QAbstractItemView,
    QApplication,
    QHeaderView,
    QMenu,
    QSizePolicy,
    QTableView,
    QWidget,
)

from gui.delegate import CellDelegate
from gui.heads import Heads, share_out
from gui.models import Index, ListModel, SectionModel, is_typed
from gui.widgets import on_paper
from model.fields import Cell

Trigger, Move, Hint = QAbstractItemView.EditTrigger, QAbstractItemView.CursorAction, QAbstractItemDelegate.EndEditHint
# A longer list scrolls by itself. One that ends a page takes the room that is left, but at least the fewer.
MOST_ROWS, FEWEST_ROWS = 30, 7


class SectionView(QTableView):
    chosen = Signal(object)
    adjusting = Signal(object)

    def __init__(self, model: SectionModel, title: str, fills: bool = False) -> None:
        super().__init__()
        self.source, self.fills = model, fills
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
        needs, reshaped = self.heads.needs(), rows != self.source.rowCount()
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
        rows, columns = self.source.rowCount(), self.source.columnCount()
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
        super().closeEditor(editor, Hint.NoHint)
        if hint == Hint.SubmitModelCache:
            self.step_down()
        elif hint in (Hint.EditNextItem, Hint.EditPreviousItem):
            self.focusNextPrevChild(hint == Hint.EditNextItem)

    def step_down(self) -> None:
        if (below := super().moveCursor(Move.MoveDown, Qt.KeyboardModifier.NoModifier)).isValid():
            self.setCurrentIndex(below)

    def commit(self) -> None:
        if self.state() == QAbstractItemView.State.EditingState and (editor := self.indexWidget(self.currentIndex())):
            self.commitData(editor)
            self.closeEditor(editor, Hint.NoHint)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        elif event.matches(QKeySequence.StandardKey.Cut):
            self.copy()
            self.clear()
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

    def copy(self) -> None:
        cells = self.selected()
        rows, columns = sorted({row for row, _ in cells}), sorted({column for _, column in cells})
        lines = ("\t".join(self.source.index(row, column).data() or "" for column in columns) for row in rows)
        QApplication.clipboard().setText("\n".join(lines).replace("−", "-"))

    def paste(self) -> None:
        lines = [line.split("\t") for line in QApplication.clipboard().text().splitlines()]
        if not lines or not (cells := self.selected()):
            return
        if len(lines) == len(lines[0]) == 1:
            self.source.put([(row, column, lines[0][0]) for row, column in cells])
        else:
            self.source.put(
                [
                    (cells[0][0] + r, cells[0][1] + c, text)
                    for r, line in enumerate(lines)
                    for c, text in enumerate(line)
                ]
            )

    def clear(self) -> None:
        """Clearing a row's name removes the row."""
        if isinstance(self.source, ListModel) and any(
            self.source.fields[column] is self.source.table.first for _, column in self.selected()
        ):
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
        menu.addAction("Copy", self.copy)
        menu.addAction("Paste", self.paste)
        menu.addAction("Adjust or Override…\tF2", self.adjust).setEnabled(self.result() is not None)
        menu.addSeparator()
        menu.addActions(self.row_actions)
        menu.popup(event.globalPos())
