"""The list of wares, under the heads of its columns."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gui.components import theme
from gui.components.painting import (
    ASIDE,
    BOLD,
    CENTRE,
    LEFT,
    PLAIN,
    RIGHT,
    SMALL,
    draw_bar,
    draw_box,
    draw_symbol,
    draw_text,
)
from gui.components.stepper import STEPPER_WIDTH, draw_stepper, step_at
from gui.components.theme import px
from gui.creation.ambarquenta.shop_rows import ROW_HEIGHT, Key, Rows, draw_amount
from gui.creation.ambarquenta.shop_visit import Visit
from model.engine.numbers import figure
from model.engine.sheet import Sheet
from model.games.ambarquenta.equipment.money import in_coin
from model.games.ambarquenta.rulebook import ASPECTS
from model.games.ambarquenta.shop.as_used import DAMAGES, Appraisal, Rack, armour_penalty_with
from model.games.ambarquenta.shop.basket import MOST_OF_A_WARE
from model.games.ambarquenta.shop.goods import OWN, Ware


class Slot(NamedTuple):
    key: str
    head: str
    # In pixels before zooming. Those of 0 share what is left.
    width: int = 0
    align: Any = CENTRE
    # The upper line of the head, which neighbours may share.
    above: str = ""


END = (Slot("weight", "Weight", 58, RIGHT), Slot("price", "Price", 76, RIGHT), Slot("count", "", STEPPER_WIDTH + 14))
WEAPON_SLOTS = (
    Slot("title", "As this character would wield it", 0, LEFT),
    Slot("attack", "Attack", 38, RIGHT),
    Slot("share", "", 58),
    Slot("parry", "or range", 54, CENTRE, "Parry"),
    *(Slot(aspect, aspect, 48, CENTRE, "Damage per success") for aspect in DAMAGES),
    Slot("attack_ap", "points", 58, CENTRE, "Action"),
    *END,
)
PLAIN_SLOTS = (Slot("title", "Item", 250, LEFT), Slot("summary", "", 0, LEFT), *END)
SLOTS = {
    "weapons": WEAPON_SLOTS,
    "shields": WEAPON_SLOTS,
    "armour": (
        Slot("title", "Piece", 200, LEFT),
        Slot("covers", "Covers", 0, LEFT),
        *(Slot(aspect, aspect, 44, CENTRE, "Protection") for aspect in ASPECTS),
        Slot("penalty", "with it", 54, CENTRE, "Penalty"),
        *END,
    ),
    OWN: (Slot("title", "What the character owns", 250, LEFT), *PLAIN_SLOTS[1:]),
}


def placed(slots: Sequence[Slot], rect: QRect) -> Iterator[tuple[Slot, QRect]]:
    left = rect.x() + px(10)
    rest = rect.right() - left - sum(px(slot.width) for slot in slots)
    for slot in slots:
        width = px(slot.width) or max(rest, 0)
        yield slot, QRect(left, rect.y(), width, rect.height())
        left += width


def stepper_box(rect: QRect) -> QRect:
    return QRect(rect.right() - px(STEPPER_WIDTH + 2), rect.y() + px(2), px(STEPPER_WIDTH), rect.height() - px(5))


class Shelf(Rows[Rack | Appraisal]):
    # A letter was typed, which begins a search.
    typed = Signal(str)
    always_marks = True

    def __init__(self, visit: Visit, sheet: Sheet) -> None:
        super().__init__("Wares")
        self.visit = visit
        self.sheet = sheet
        # The character with the basket's things, and the armour penalties that were worked out on it.
        self.outfitted = sheet
        self.penalties: dict[str, str] = {}
        self.slots: Sequence[Slot] = PLAIN_SLOTS
        self.racks: Sequence[Rack] = ()
        self.folded: set[str] = set()
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setAccessibleDescription("Enter or + puts one into the basket, and − takes one out.")

    def minimumSizeHint(self) -> QSize:
        return QSize(px(660), px(5 * ROW_HEIGHT))

    @property
    def ware(self) -> Ware | None:
        return self.current.ware if isinstance(self.current, Appraisal) else None

    def show_racks(self, racks: Sequence[Rack], wanted: Ware | None = None) -> None:
        """The cursor goes to the ware that is wanted, or else to the first."""
        self.racks = racks
        rows = self.unfolded_rows()
        names = [row.ware.name if isinstance(row, Appraisal) else None for row in rows]
        if wanted is None:
            self.scrollToTop()
        self.show_rows(rows, names.index(wanted.name) if wanted and wanted.name in names else 1)

    def unfolded_rows(self) -> list[Rack | Appraisal]:
        rows: list[Rack | Appraisal] = []
        for rack in self.racks:
            rows += [rack] if rack.title in self.folded else [rack, *rack.appraisals]
        return rows

    def show_outfit(self, sheet: Sheet, outfitted: Sheet) -> None:
        self.sheet = sheet
        self.outfitted = outfitted
        self.penalties = {}
        self.viewport().update()

    def step_cursor(self, step: int) -> None:
        """To the next ware, past any heading."""
        numbers = range(self.currentIndex().row() + step, len(self.rows) if step > 0 else -1, step)
        if following := next((number for number in numbers if isinstance(self.rows[number], Appraisal)), None):
            self.put_cursor(following)

    def take_current(self) -> None:
        if isinstance(self.current, Rack):
            self.folded ^= {self.current.title}
            self.show_rows(self.unfolded_rows(), self.currentIndex().row())
        else:
            self.stepped.emit(1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Key.Key_Return, Key.Key_Enter, Key.Key_Space):
            self.take_current()
        elif event.key() in (Key.Key_Delete, Key.Key_Backspace):
            self.stepped.emit(-MOST_OF_A_WARE)
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        if search.isprintable():
            self.typed.emit(search)

    def click_row(self, rect: QRect, row: Rack | Appraisal, x: int, is_double: bool) -> None:
        box = stepper_box(rect)
        if isinstance(row, Appraisal) and x >= box.left():
            self.stepped.emit(step_at(box, x) if self.visit.basket.line_of(row.ware).quantity else 1)
        elif isinstance(row, Rack) or is_double:
            self.take_current()

    def penalty_with(self, ware: Ware) -> str:
        if ware.name not in self.penalties:
            self.penalties[ware.name] = figure(-armour_penalty_with(self.outfitted, ware))
        return self.penalties[ware.name]

    def words_of(self, row: Rack | Appraisal) -> str:
        if isinstance(row, Rack):
            return ", ".join(filter(None, (row.title, row.remark)))
        line = self.visit.basket.line_of(row.ware)
        price = line.price_each(self.sheet)
        cost = "no list price" if price is None else f"{in_coin(price, self.visit.coin)} {self.visit.coin}"
        count = f"{line.quantity} in the basket" if line.quantity else ""
        return "; ".join(filter(None, (row.title, row.warning, row.remark, row.summary, cost, count)))

    def paint_row(self, painter: QPainter, rect: QRect, row: Rack | Appraisal) -> None:
        if isinstance(row, Appraisal):
            for slot, room in placed(self.slots, rect):
                self.paint_slot(painter, room, slot, row)
            return
        colours = theme.colours()
        painter.fillRect(rect, colours.panel)
        inner = rect.adjusted(px(6), 0, 0, 0)
        arrow = "right" if row.title in self.folded else "down"
        inner.adjust(draw_symbol(painter, inner, arrow, colours.accent, 12) + px(6), 0, 0, 0)
        inner.adjust(draw_text(painter, inner, row.title, BOLD, colours.accent) + px(10), px(1), 0, 0)
        draw_text(painter, inner, row.remark, ASIDE, colours.faint)

    def paint_slot(self, painter: QPainter, rect: QRect, slot: Slot, row: Appraisal) -> None:
        colours = theme.colours()
        key = slot.key
        if key == "title":
            room = rect.adjusted(0, 0, -ASIDE.width(row.warning) - px(7), 0)
            rest = rect.adjusted(draw_text(painter, room, row.title, PLAIN, colours.ink) + px(6), px(1), 0, 0)
            draw_text(painter, rest, row.warning or row.remark, ASIDE, colours.warning if row.warning else colours.good)
        elif key == "share":
            bar = QRect(rect.x() + px(7), rect.center().y() - px(3), rect.width() - px(9), px(8))
            draw_bar(painter, bar, row.share, colours.faint)
        elif key in ("summary", "covers"):
            draw_text(painter, rect, row.figures.get(key, row.summary), SMALL, colours.faint)
        elif key == "parry" and "range" in row.figures:
            draw_text(painter, rect, row.figures["range"], ASIDE, colours.faint, CENTRE)
        elif key == "penalty":
            draw_text(painter, rect, self.penalty_with(row.ware), BOLD, colours.ink, CENTRE)
        elif key == "weight":
            draw_amount(painter, rect, *((figure(row.weight), "lb") if row.weight else ("", "")))
        elif key == "price":
            price = self.visit.basket.line_of(row.ware).price_each(self.sheet)
            coin = self.visit.coin
            draw_amount(painter, rect, *(("", "no price") if price is None else (in_coin(price, coin), coin)))
        elif key == "count":
            self.paint_count(painter, stepper_box(rect), row.ware)
        else:
            face = BOLD if key in ("attack", row.strongest) else PLAIN
            draw_text(painter, rect, row.figures.get(key, ""), face, colours.ink, slot.align)

    def paint_count(self, painter: QPainter, box: QRect, ware: Ware) -> None:
        colours = theme.colours()
        if count := self.visit.basket.line_of(ware).quantity:
            draw_stepper(painter, box, str(count), (-1,) if count == ware.owned else (-1, 1))
        else:
            draw_box(painter, box, colours.paper, colours.rule)
            draw_text(painter, box, "Sell" if ware.is_own else "Add", SMALL, colours.accent, CENTRE)


class ShelfHeads(QWidget):
    def __init__(self, shelf: Shelf) -> None:
        super().__init__()
        self.shelf = shelf
        self.setFixedHeight(px(36))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        spans: dict[str, QRect] = {}
        with QPainter(self) as painter:
            painter.fillRect(0, 0, self.width(), 1, colours.field_edge)
            for slot, room in placed(self.shelf.slots, QRect(0, px(18), self.shelf.viewport().width(), px(17))):
                draw_text(painter, room, slot.head, ASIDE, colours.faint, slot.align)
                spans[slot.above] = spans.get(slot.above, room).united(room)
            for above, span in spans.items():
                draw_text(painter, span.translated(0, -px(15)), above, ASIDE, colours.faint, CENTRE)
