"""A table with a row for each of some characters, whose names may have tick boxes."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QTableView

from gui.components import theme
from gui.components.painting import ASIDE, BOLD, CENTRE, LEFT, PLAIN, Type, draw_text, draw_tick_box
from gui.components.theme import px
from gui.components.widgets import named, on_paper

Role = Qt.ItemDataRole
# In pixels before zooming.
ROW, PADDING, TICK, WIDEST = 30, 7, 24, 220
# A column whose texts are all shorter holds figures.
LONGEST_FIGURE = 6


class Line(NamedTuple):
    # The id in the party.
    number: int
    texts: Sequence[str]
    # None where there is no box.
    is_ticked: bool | None = None


class RosterModel(QAbstractTableModel):
    """The heads are its first row."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: Sequence[Line] = ()

    def rowCount(self, parent: Any = None) -> int:
        return len(self.lines)

    def columnCount(self, parent: Any = None) -> int:
        return len(self.lines[0].texts) if self.lines else 0

    def flags(self, index: Any) -> Qt.ItemFlag:
        return super().flags(index) if index.row() else Qt.ItemFlag.NoItemFlags

    def data(self, index: Any, role: int = Role.DisplayRole) -> Any:
        line = self.lines[index.row()]
        text = line.texts[index.column()]
        if role == Role.AccessibleTextRole:
            return f"{self.lines[0].texts[index.column()]}: {text}"
        if role == Role.CheckStateRole and line.is_ticked is not None and not index.column():
            return Qt.CheckState.Checked if line.is_ticked else Qt.CheckState.Unchecked
        if role == Role.ToolTipRole and len(text) > 4 * LONGEST_FIGURE:
            return theme.plain_tip(text)
        return text if role == Role.DisplayRole else None


def fitted(text: str, face: Type, width: int) -> tuple[str, str]:
    """Of a list with semicolons, the items that fit, and a count of the others."""
    items = text.split("; ")
    kept = len(items)
    more = ""
    while kept > 1 and face.width("; ".join(items[:kept])) + face.width(more) > width:
        kept -= 1
        more = f"  {len(items) - kept} more"
    return "; ".join(items[:kept]), more


class RosterDelegate(QStyledItemDelegate):
    def __init__(self, view: "RosterTable") -> None:
        super().__init__(view)
        self.view = view

    def paint(self, painter: QPainter, option: Any, index: Any) -> None:
        colours = theme.colours()
        row, column = index.row(), index.column()
        line = self.view.roster.lines[row]
        rect = QRect(option.rect)
        is_current = self.view.hasFocus() and option.state & QStyle.StateFlag.State_Selected
        painter.fillRect(rect, colours.selected if is_current else colours.paper)
        painter.fillRect(rect.x(), rect.bottom(), rect.width(), 1, colours.rule)
        rect.adjust(px(PADDING), 0, -px(PADDING - 2), 0)
        if not column and line.is_ticked is not None:
            box = QRect(rect.x(), rect.center().y() - px(7), px(16), px(16))
            draw_tick_box(painter, box, line.is_ticked)
            rect.adjust(px(TICK), 0, 0, 0)
        ink = colours.faint if not row or line.is_ticked is False else colours.ink
        ink = colours.accent if row and column in self.view.stressed else ink
        align = CENTRE if column in self.view.figures else LEFT
        face = self.view.face_at(row, column)
        text, more = fitted(line.texts[column], face, rect.width())
        taken = draw_text(painter, rect.adjusted(0, 0, -face.width(more), 0), text, face, ink, align)
        draw_text(painter, rect.adjusted(taken, 0, px(2), 0), more, face, colours.accent)


class RosterTable(QTableView):
    """As tall as its rows. A click or Space ticks a row; a double click or Enter chooses it."""

    # Each names the row's id.
    ticked = Signal(int)
    chosen = Signal(int)
    removing = Signal(int)

    def __init__(self, name: str) -> None:
        super().__init__()
        named(on_paper(self), name)
        self.roster = RosterModel()
        self.figures: set[int] = set()
        self.stressed: Collection[int] = ()
        self.setModel(self.roster)
        self.setItemDelegate(RosterDelegate(self))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.hide()
            header.setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(px(ROW))
        self.clicked.connect(self.tick)
        self.doubleClicked.connect(self.choose)

    def face_at(self, row: int, column: int) -> Type:
        return ASIDE if not row else BOLD if not column or column in self.stressed else PLAIN

    def show_lines(self, heads: Sequence[str], lines: Sequence[Line], stressed: Collection[int] = ()) -> None:
        shown = [Line(0, heads), *lines]
        self.setVisible(bool(lines))
        if (shown, stressed) == (self.roster.lines, self.stressed):
            return
        row = self.currentIndex().row()
        self.roster.beginResetModel()
        self.roster.lines = shown
        self.roster.endResetModel()
        self.setCurrentIndex(self.roster.index(min(max(row, 1), len(lines)), 0))
        self.stressed = stressed
        columns = range(1, len(heads) - 1)
        self.figures = {own for own in columns if all(len(line.texts[own]) < LONGEST_FIGURE for line in lines)}
        self.setFixedHeight(px(ROW) * len(shown))
        self.share_width()

    def share_width(self) -> None:
        """The last column takes what is left."""
        lines = self.roster.lines
        left = self.width()
        for column in range(self.roster.columnCount() - 1):
            needed = max(self.face_at(row, column).width(line.texts[column]) for row, line in enumerate(lines))
            tick = px(TICK) if not column and lines[-1].is_ticked is not None else 0
            self.setColumnWidth(column, min(needed, px(WIDEST)) + tick + px(2 * PADDING))
            left -= self.columnWidth(column)
        self.setColumnWidth(self.roster.columnCount() - 1, max(left, px(60)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.share_width()
        super().resizeEvent(event)

    @property
    def current(self) -> int:
        """The id in the row that was last chosen; 0 if there is none."""
        row = self.currentIndex().row()
        return self.roster.lines[row].number if row > 0 else 0

    def tick(self, index: QModelIndex) -> None:
        if self.current and self.roster.lines[index.row()].is_ticked is not None:
            self.ticked.emit(self.current)

    def choose(self) -> None:
        if self.current:
            self.chosen.emit(self.current)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self.tick(self.currentIndex())
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.choose()
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and self.current:
            self.removing.emit(self.current)
        else:
            super().keyPressEvent(event)
