"""What a library offers, on shelves that fold, under a search box."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QModelIndex, QRect, QSize, QStringListModel, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QWidget

from gui.components import theme
from gui.components.layout import column, with_slim_bar
from gui.components.painting import ASIDE, BOLD, PLAIN, RIGHT, SMALL, draw_box, draw_symbol, draw_text
from gui.components.search_box import SearchBox
from gui.components.theme import px
from gui.components.widgets import named, on_paper
from model.games.libraries import Offer, Shelf, found_on

Line = Shelf | Offer


def spoken(line: Line) -> str:
    if isinstance(line, Shelf):
        return line.title
    state = "chosen" if line.held is not None else "" if line.is_open else "not open"
    return ", ".join(filter(None, (line.name, line.aside, state)))


class OfferDelegate(QStyledItemDelegate):
    def __init__(self, owner: "OfferList") -> None:
        super().__init__(owner)
        self.owner = owner

    def sizeHint(self, option: Any, index: Any) -> QSize:
        return QSize(0, px(25))

    def paint(self, painter: QPainter, option: Any, index: Any) -> None:
        colours = theme.colours()
        line = self.owner.shown[index.row()]
        rect = option.rect
        is_current = index == self.owner.view.currentIndex()
        if isinstance(line, Shelf):
            self.paint_shelf(painter, rect.adjusted(0, 1, 0, 0), line)
        else:
            if is_current:
                painter.fillRect(rect, colours.selected)
                painter.fillRect(rect.x(), rect.y(), px(3), rect.height(), colours.accent)
            self.paint_offer(painter, rect.adjusted(px(12), 0, -px(6), 0), line, is_current)
        if QStyle.StateFlag.State_HasFocus in option.state:
            draw_box(painter, rect, None, colours.accent)

    def paint_shelf(self, painter: QPainter, rect: QRect, shelf: Shelf) -> None:
        colours = theme.colours()
        painter.fillRect(rect, colours.bar if self.owner.is_in_panel else colours.panel)
        inner = rect.adjusted(px(6), 0, -px(22), 0)
        arrow = "right" if self.owner.is_folded(shelf) else "down"
        draw_symbol(painter, rect.adjusted(rect.width() - px(17), 0, 0, 0), arrow, colours.faint, 12)
        if shelf.symbol:
            inner.adjust(draw_symbol(painter, inner, shelf.symbol, colours.accent, 15) + px(6), 0, 0, 0)
        taken = draw_text(painter, inner, shelf.remark or str(len(shelf.offers)), ASIDE, colours.faint, RIGHT)
        draw_text(painter, inner.adjusted(0, 0, -taken - px(4), 0), shelf.title, BOLD, colours.accent)

    def paint_offer(self, painter: QPainter, rect: QRect, offer: Offer, is_current: bool) -> None:
        colours = theme.colours()
        face = BOLD if is_current or offer.held is not None else PLAIN
        room = rect.width() - face.width(offer.name)
        if offer.held is not None:
            taken = draw_symbol(painter, rect.adjusted(rect.width() - px(14), 0, 0, 0), "check", colours.good, 14)
        else:
            # A long aside gives way to the name, and a price never does.
            aside = offer.aside if SMALL.width(offer.aside) < max(room - px(6), px(56)) else ""
            taken = draw_text(painter, rect, aside, SMALL, colours.faint, RIGHT)
        ink = colours.ink if offer.is_open else colours.faint
        draw_text(
            painter,
            rect.adjusted(0, 0, -taken - px(4), 0),
            offer.name,
            face._replace(italic=not offer.is_open, bold=face.bold and offer.is_open),
            ink,
        )


class OfferView(QListView):
    # A letter was typed, which belongs into the search box.
    typed = Signal(str)
    entered_line = Signal(QModelIndex)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.entered_line.emit(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        self.typed.emit(search)


class OfferList(QWidget):
    # Another offer is under the cursor.
    moved = Signal()
    # By Enter or a double click.
    taken = Signal()

    def __init__(self, title: str, is_in_panel: bool = False) -> None:
        super().__init__()
        self.is_in_panel = is_in_panel
        self.shelves: Sequence[Shelf] = ()
        # The titles of the shelves that the player has folded or unfolded.
        self.turned: set[str] = set()
        self.offer: Offer | None = None
        self.search = SearchBox(f"Search the {title}")
        self.shown: Sequence[Line] = ()
        self.model = QStringListModel(self)
        self.view = on_paper(named(OfferView(), title.capitalize()))
        with_slim_bar(self.view)
        self.view.setModel(self.model)
        self.view.setItemDelegate(OfferDelegate(self))
        self.view.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.view.setUniformItemSizes(True)
        self.view.viewport().setBackgroundRole(theme.Role.AlternateBase if is_in_panel else theme.Role.Window)
        self.setLayout(column(self.search, self.view, gap=6, grows=self.view))
        self.setFocusProxy(self.search)
        self.search.textChanged.connect(self.show_found)
        self.search.stepped.connect(self.step)
        self.search.returnPressed.connect(self.taken)
        self.view.typed.connect(self.begin_search)
        self.view.pressed.connect(self.fold_or_unfold)
        self.view.doubleClicked.connect(self.enter_offer)
        self.view.entered_line.connect(self.enter_offer)
        self.view.entered_line.connect(self.fold_or_unfold)
        self.view.selectionModel().currentChanged.connect(self.follow_cursor)

    def is_folded(self, shelf: Shelf) -> bool:
        return shelf.starts_folded != (shelf.title in self.turned)

    def lines(self) -> Sequence[Line]:
        if self.search.text().strip():
            return found_on(self.shelves, self.search.text())
        lines: list[Line] = []
        for shelf in self.shelves:
            lines.append(shelf)
            lines += [] if self.is_folded(shelf) else shelf.offers
        return lines

    def show_shelves(self, shelves: Sequence[Shelf]) -> None:
        """The cursor keeps its offer, and the offer its place on the screen."""
        row = self.view.currentIndex().row()
        from_top = row - self.view.verticalScrollBar().value()
        below = len(self.shown) - row
        self.shelves = shelves
        lines = self.lines()
        rows = [number for number, line in enumerate(lines) if isinstance(line, Offer)]
        offers = {number: line for number, line in enumerate(lines) if isinstance(line, Offer)}
        same = [number for number in rows if self.offer and offers[number].name == self.offer.name]
        held = [number for number in rows if offers[number].held is not None]
        # The shelf of what is chosen grows above the cursor, so the distance to the end tells twins apart.
        nearest = min(same, key=lambda number: abs(len(lines) - number - below), default=next(iter(held or rows), -1))
        self.fill(lines, nearest)
        if same:
            self.view.doItemsLayout()
            self.view.verticalScrollBar().setValue(nearest - from_top)

    def show_found(self) -> None:
        lines = self.lines()
        self.fill(lines, next((number for number, line in enumerate(lines) if isinstance(line, Offer)), -1))

    def fill(self, lines: Sequence[Line], current: int) -> None:
        self.shown = lines
        self.model.setStringList(list(map(spoken, lines)))
        if current < 0:
            self.offer = None
            self.moved.emit()
        self.view.setCurrentIndex(self.model.index(current))

    def follow_cursor(self, index: QModelIndex) -> None:
        if index.isValid() and isinstance(line := self.shown[index.row()], Offer):
            self.offer = line
            self.moved.emit()

    def step(self, step: int) -> None:
        row = min(max(self.view.currentIndex().row() + step, 0), len(self.shown) - 1)
        self.view.setCurrentIndex(self.model.index(row))

    def begin_search(self, letters: str) -> None:
        self.search.setFocus()
        self.search.setText(letters)

    def enter_offer(self, index: QModelIndex) -> None:
        if index.isValid() and isinstance(self.shown[index.row()], Offer):
            self.taken.emit()

    def fold_or_unfold(self, index: QModelIndex) -> None:
        row = index.row()
        if 0 <= row < len(self.shown) and isinstance(shelf := self.shown[row], Shelf):
            position = self.view.verticalScrollBar().value()
            self.turned ^= {shelf.title}
            self.fill(self.lines(), row)
            self.view.doItemsLayout()
            is_low = (
                not self.is_folded(shelf) and self.view.visualRect(self.model.index(row)).y() > self.view.height() // 2
            )
            self.view.verticalScrollBar().setValue(row if is_low else position)
