"""The fighters in turn order."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractListModel, QPoint, QSize, Qt, Signal
from PySide6.QtGui import QAccessible, QContextMenuEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QWidget

from gui.components import theme
from gui.components.layout import with_slim_bar
from gui.components.painting import ASIDE, ITALIC, draw_box, draw_paragraph, draw_text
from gui.components.theme import px
from gui.components.widgets import named, on_paper
from gui.party.ambarquenta.fighter_rows import ROW_HEIGHT, FighterRow, columns_in, paint_row, placed_tokens

Role = Qt.ItemDataRole
HEADS = ("Initiative, highest first", "", "Defence", "Action points left", "Health", "Conditions and injuries")
NOBODY = "Nobody is here to fight. Add members on the Overview, and foes below."


class FighterModel(QAbstractListModel):
    def __init__(self) -> None:
        super().__init__()
        self.rows: Sequence[FighterRow] = ()

    def rowCount(self, parent: Any = None) -> int:
        return len(self.rows)

    def data(self, index: Any, role: int = Role.DisplayRole) -> Any:
        if role == Role.ToolTipRole:
            return theme.plain_tip(self.rows[index.row()].spoken)
        return self.rows[index.row()].spoken if role in (Role.DisplayRole, Role.AccessibleTextRole) else None


class FighterDelegate(QStyledItemDelegate):
    def __init__(self, view: "FighterList") -> None:
        super().__init__(view)
        self.view = view

    def sizeHint(self, option: Any, index: Any) -> QSize:
        return QSize(0, px(ROW_HEIGHT))

    def paint(self, painter: QPainter, option: Any, index: Any) -> None:
        if option.state & QStyle.StateFlag.State_MouseOver:
            painter.fillRect(option.rect, theme.colours().panel)
        paint_row(painter, option.rect, self.view.fighters.rows[index.row()])
        if option.state & QStyle.StateFlag.State_HasFocus and self.view.is_keyed:
            draw_box(painter, option.rect, None, theme.colours().accent)


class FighterList(QListView):
    """A click or Enter aims at a fighter. A click on the initiative, or Space, gives that one the turn."""

    # Each names the fighter's id.
    aimed_at = Signal(int)
    given_turn = Signal(int)
    removing = Signal(int)
    # With the token that was clicked.
    token_pressed = Signal(int, object)
    # With the point of the viewport.
    menu_wanted = Signal(int, QPoint)

    def __init__(self) -> None:
        super().__init__()
        named(on_paper(self), "Fighters")
        with_slim_bar(self)
        self.fighters = FighterModel()
        # The cursor is drawn only for one who uses the keys.
        self.is_keyed = True
        self.setModel(self.fighters)
        self.setItemDelegate(FighterDelegate(self))
        self.setUniformItemSizes(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.verticalScrollBar().setSingleStep(px(ROW_HEIGHT) // 3)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def show_rows(self, rows: Sequence[FighterRow]) -> None:
        before = self.fighters.rows
        if [row.number for row in rows] != [row.number for row in before]:
            current = self.current
            self.fighters.beginResetModel()
            self.fighters.rows = rows
            self.fighters.endResetModel()
            places = (place for place, row in enumerate(rows) if row.number == current)
            self.setCurrentIndex(self.fighters.index(next(places, 0)))
        else:
            self.fighters.rows = rows
            for place, (old, new) in enumerate(zip(before, rows, strict=True)):
                if old != new:
                    index = self.fighters.index(place)
                    self.update(index)
                    # This signal has every row painted anew, and only a screen reader needs it.
                    if QAccessible.isActive():
                        self.fighters.dataChanged.emit(index, index)
        acting = [place for place, row in enumerate(rows) if row.is_acting]
        if acting and acting != [place for place, row in enumerate(before) if row.is_acting]:
            self.setCurrentIndex(self.fighters.index(acting[0]))
            self.scrollTo(self.currentIndex())

    @property
    def current(self) -> int:
        """The id of the fighter under the cursor; 0 if there is none."""
        index = self.currentIndex()
        return self.fighters.rows[index.row()].number if index.isValid() else 0

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        index = self.indexAt(point)
        self.is_keyed = False
        super().mouseReleaseEvent(event)
        if event.button() != Qt.MouseButton.LeftButton or not index.isValid():
            return
        row = self.fighters.rows[index.row()]
        columns = columns_in(self.visualRect(index))
        placed, _ = placed_tokens(row, columns.chips)
        if tokens := [token for token, place in placed if token.procedure and place.contains(point)]:
            self.token_pressed.emit(row.number, tokens[0])
        elif columns.initiative.contains(point):
            self.given_turn.emit(row.number)
        else:
            self.aimed_at.emit(row.number)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.is_keyed = True
        signals = {
            Qt.Key.Key_Return: self.aimed_at,
            Qt.Key.Key_Enter: self.aimed_at,
            Qt.Key.Key_Space: self.given_turn,
            Qt.Key.Key_Delete: self.removing,
            Qt.Key.Key_Backspace: self.removing,
        }
        signal = next((signal for key, signal in signals.items() if key == event.key()), None)
        if signal is not None and self.current:
            signal.emit(self.current)
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        is_by_key = event.reason() == QContextMenuEvent.Reason.Keyboard
        if self.current:
            self.menu_wanted.emit(
                self.current, self.visualRect(self.currentIndex()).center() if is_by_key else event.pos()
            )

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.fighters.rows:
            with QPainter(self.viewport()) as painter:
                draw_paragraph(
                    painter, self.rect().adjusted(px(10), px(12), 0, 0), NOBODY, ITALIC, theme.colours().faint
                )


class FighterHeads(QWidget):
    def __init__(self, fighters: FighterList) -> None:
        super().__init__()
        self.fighters = fighters
        self.setFixedHeight(px(26))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        rect = self.rect()
        rect.setWidth(self.fighters.viewport().width())
        columns = columns_in(rect)
        with QPainter(self) as painter:
            places = (columns.initiative.united(columns.name).adjusted(px(10), 0, 0, 0), *columns[1:])
            for head, place in zip(HEADS, places, strict=True):
                draw_text(painter, place, head, ASIDE, colours.faint)
            painter.fillRect(0, rect.bottom(), rect.width(), 1, colours.rule)
