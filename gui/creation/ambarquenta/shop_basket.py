"""The basket in the side panel: its lines, what it costs, and what it does to the load."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from gui.components import theme
from gui.components.buttons import Button, link
from gui.components.layout import STRETCH, column, row
from gui.components.painting import (
    ASIDE,
    BOLD,
    LARGE,
    PLAIN,
    RIGHT,
    SMALL,
    TOTAL,
    draw_bar,
    draw_box,
    draw_paragraph,
    draw_symbol,
    draw_text,
)
from gui.components.theme import px
from gui.creation.ambarquenta.shop_rows import ROW_HEIGHT, Key, Rows, draw_amount
from gui.creation.ambarquenta.shop_visit import Visit
from model.engine.fields import Field
from model.engine.numbers import figure
from model.engine.sheet import Sheet
from model.games.ambarquenta.equipment import armour, gear, movement
from model.games.ambarquenta.equipment.money import MONEY, in_coin, money
from model.games.ambarquenta.equipment.whereabouts import PLACE_TITLES
from model.games.ambarquenta.play import combat
from model.games.ambarquenta.shop.basket import MOST_OF_A_WARE, Line

# In pixels before zooming.
CROSS, PLACE, PRICE, LINE, CARD = 15, 66, 44, 20, 84
# In a fight, and on the road.
EFFECTS: dict[str, tuple[Field, ...]] = {
    "Load, lb": (gear.load_combat, gear.load_travel),
    "Burden (GEP)": (gear.gep_combat, gear.gep_travel),
    "Move, feet": (movement.bmr_combat, movement.bmr_travel),
    "Defence": (combat.defence,),
}
HEAVY = "That is a heavy load for the road. Take less, or buy a pony to carry it."
EMPTY = "The basket is empty. Choose a kit, or add things from the list."


def place_box(rect: QRect) -> QRect:
    return QRect(rect.right() - px(PLACE + PRICE), rect.y() + px(2), px(PLACE), rect.height() - px(5))


def place_of(line: Line) -> str:
    return PLACE_TITLES[line.place].lower() if line.place else "to sell" if line.ware.is_own else "service"


def in_coins(pennies: int, coin: str) -> str:
    """As it would be counted out, unless the sum in the chosen coin says the same."""
    counted = MONEY.show(pennies)
    return "" if not pennies or counted == f"{in_coin(pennies, coin)} {coin}" else counted


class BasketList(Rows[Line]):
    # A line is to be as this one.
    changed = Signal(object)
    # Another price is wanted for the line under the cursor.
    haggling = Signal()

    def __init__(self, visit: Visit, sheet: Sheet) -> None:
        super().__init__("Things in the basket")
        self.visit = visit
        self.sheet = sheet
        self.viewport().setBackgroundRole(theme.Role.AlternateBase)
        self.setAccessibleDescription("+ and − count, Delete takes out, Space changes the place, Enter the price.")

    def minimumSizeHint(self) -> QSize:
        return QSize(0, px(2 * ROW_HEIGHT))

    def words_of(self, line: Line) -> str:
        cost = line.cost(self.sheet)
        price = "no price yet" if cost is None else MONEY.show(abs(cost))
        return f"{line.quantity} × {line.ware.name}, {place_of(line)}, {price}"

    def paint_row(self, painter: QPainter, rect: QRect, line: Line) -> None:
        colours = theme.colours()
        box = place_box(rect)
        draw_symbol(painter, rect, "x", colours.faint, 11)
        name = line.ware.name if line.quantity == 1 else f"{line.quantity} × {line.ware.name}"
        room = QRect(rect.x() + px(CROSS), rect.y(), box.x() - rect.x() - px(CROSS + 2), rect.height())
        draw_text(painter, room, name, PLAIN if PLAIN.width(name) <= room.width() else SMALL, colours.ink)
        if line.place:
            draw_box(painter, box, colours.field, colours.field_edge)
            draw_symbol(painter, box.adjusted(box.width() - px(14), 0, 0, 0), "down", colours.faint, 11)
        draw_text(painter, box.adjusted(px(5), 0, -px(14), 0), place_of(line), SMALL, colours.ink)
        cost = line.cost(self.sheet)
        price = "price?" if cost is None else in_coin(cost, self.visit.coin)
        face = PLAIN if PLAIN.width(price) < px(PRICE - 2) else SMALL
        ink = colours.warning if cost is None else colours.ink
        draw_text(painter, rect.adjusted(box.right() - rect.x() + px(2), 0, -px(2), 0), price, face, ink, RIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.rows:
            with QPainter(self.viewport()) as painter:
                draw_paragraph(painter, self.rect().adjusted(0, px(6), 0, 0), EMPTY, ASIDE, theme.colours().faint)

    def click_row(self, rect: QRect, line: Line, x: int, is_double: bool) -> None:
        box = place_box(rect)
        if x < rect.x() + px(CROSS):
            self.stepped.emit(-MOST_OF_A_WARE)
        elif x > box.right():
            self.haggling.emit()
        elif x >= box.left():
            self.offer_places(line)

    def offer_places(self, line: Line) -> None:
        if not line.place:
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for place in armour.PLACES.options:
            action = menu.addAction(PLACE_TITLES[place], partial(self.changed.emit, line._replace(place=place)))
            if place == line.place:
                menu.setActiveAction(action)
        menu.popup(self.viewport().mapToGlobal(place_box(self.visualRect(self.currentIndex())).bottomLeft()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Key.Key_Delete, Key.Key_Backspace):
            self.stepped.emit(-MOST_OF_A_WARE)
        elif event.key() == Key.Key_Space and self.current:
            self.offer_places(self.current)
        elif event.key() in (Key.Key_Return, Key.Key_Enter):
            self.haggling.emit()
        else:
            super().keyPressEvent(event)


class Reckoning(QWidget):
    """The sum, the purse, and the load before and after."""

    def __init__(self, visit: Visit, sheet: Sheet) -> None:
        super().__init__()
        self.visit = visit
        self.cost = 0
        self.sheet = sheet
        self.outfitted = sheet
        self.setAccessibleName("Reckoning")
        self.setFixedHeight(px(ROW_HEIGHT + CARD + 32 + LINE * len(EFFECTS)))

    def show_outfit(self, sheet: Sheet, outfitted: Sheet) -> None:
        self.sheet = sheet
        self.outfitted = outfitted
        self.cost = self.visit.basket.cost(sheet)
        sums = [f"To pay {MONEY.show(self.cost)}", f"Left {MONEY.show(sheet[money] - self.cost)}"]
        effects = (f"{field.label} {''.join(self.change_of(field))}" for fields in EFFECTS.values() for field in fields)
        self.setAccessibleDescription("; ".join([*sums, *effects]))
        self.update()

    def change_of(self, field: Field) -> tuple[str, str]:
        """The figure before with an arrow, if it changes, and the figure after."""
        before, after = (
            sheet.text(field) if isinstance(sheet[field], int) else figure(sheet[field], 1)
            for sheet in (self.sheet, self.outfitted)
        )
        return "" if before == after else f"{before} → ", after

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        coin = self.visit.coin
        with QPainter(self) as painter:
            line = QRect(0, 0, self.width(), px(ROW_HEIGHT))
            painter.fillRect(0, 0, self.width(), 1, colours.ink)
            draw_text(painter, line, "To receive" if self.cost < 0 else "To pay", BOLD, colours.ink)
            draw_amount(painter, line, in_coin(abs(self.cost), coin), coin, BOLD)
            self.paint_purse(painter, QRect(0, line.bottom() + px(2), self.width(), px(CARD)))
            self.paint_effects(painter, QRect(0, line.bottom() + px(CARD + 8), self.width(), px(22)))

    def paint_purse(self, painter: QPainter, card: QRect) -> None:
        colours = theme.colours()
        coin = self.visit.coin
        held = self.sheet[money]
        left = held - self.cost
        draw_box(painter, card, colours.paper, colours.rule, radius=6)
        line = QRect(card.x() + px(10), card.y() + px(4), card.width() - px(20), px(22))
        start = draw_text(painter, line, "Purse", PLAIN, colours.ink) + px(8)
        end = draw_amount(painter, line, in_coin(held, coin), coin) + px(6)
        draw_text(painter, line.adjusted(start, px(1), -end, 0), in_coins(held, coin), ASIDE, colours.faint)
        bar = QRect(line.x(), line.bottom() + px(2), line.width(), px(8))
        kept = min(max(left, 0) / held, 1) if held else 0
        draw_bar(painter, bar, 1 if held else 0, colours.warning if left < 0 else colours.accent, kept)
        if kept:
            draw_box(painter, bar.adjusted(0, 0, -round(bar.width() * (1 - kept)), 0), colours.faint, radius=2)
        line = QRect(line.x(), bar.bottom() + px(2), line.width(), px(28))
        words, ink = ("Short by", colours.warning) if left < 0 else ("Left afterwards", colours.ink)
        draw_text(painter, line, words, PLAIN, ink)
        draw_amount(painter, line, in_coin(abs(left), coin), coin, LARGE)
        draw_text(painter, line.translated(0, px(20)), in_coins(abs(left), coin), ASIDE, colours.faint, RIGHT)

    def paint_effects(self, painter: QPainter, line: QRect) -> None:
        colours = theme.colours()
        # How far each column ends from the right edge.
        ends = (px(90), 0)
        draw_text(painter, line, "Its effect", TOTAL, colours.accent)
        for head, end in zip(("in a fight", "on the road"), ends, strict=True):
            draw_text(painter, line.adjusted(0, px(2), -end, 0), head, ASIDE, colours.faint, RIGHT)
        painter.fillRect(0, line.bottom(), line.width(), 1, colours.accent)
        line = QRect(0, line.bottom() + px(2), line.width(), px(LINE))
        for label, fields in EFFECTS.items():
            draw_text(painter, line, label, PLAIN, colours.ink)
            for field, end in zip(fields, ends, strict=False):
                before, after = self.change_of(field)
                face = BOLD if before else PLAIN
                end += draw_text(painter, line.adjusted(0, 0, -end, 0), after, face, colours.ink, RIGHT)
                draw_text(
                    painter, line.adjusted(0, px(1), -end - px(3), 0), before.strip(), SMALL, colours.faint, RIGHT
                )
            line.translate(0, px(LINE))


class BasketPanel(QWidget):
    def __init__(
        self, visit: Visit, sheet: Sheet, pay: Callable[[], None], take: Callable[[], None], empty: Callable[[], None]
    ) -> None:
        super().__init__()
        self.visit = visit
        self.setAccessibleName("Basket")
        self.list = BasketList(visit, sheet)
        self.reckoning = Reckoning(visit, sheet)
        self.status = theme.label("", theme.serif(theme.NOTE), wrap=True)
        self.pay = Button("Pay and take these", pay, look="main")
        self.pay.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.take = link("Take without paying", take)
        self.take.setToolTip("For a gift, or loot. The purse stays as it is.")
        self.empty = link("Empty the basket", empty)
        self.setFocusProxy(self.list)
        others = row(self.take, STRETCH, self.empty)
        parts = (self.list, self.reckoning, self.status, self.pay, others)
        self.setLayout(column(*parts, gap=3, margins=(16, 4, 16, 0), grows=self.list))

    def show_outfit(self, sheet: Sheet, outfitted: Sheet) -> None:
        basket = self.visit.basket
        self.list.sheet = sheet
        self.list.show_rows(basket.lines, self.list.currentIndex().row())
        self.reckoning.show_outfit(sheet, outfitted)
        is_sale = bool(basket.sold) and not basket.bought
        self.pay.setText("Sell these" if is_sale else "Trade these" if basket.sold else "Pay and take these")
        self.take.setText("Give away" if is_sale else "Take without paying")
        self.take.setAccessibleName(self.take.words)
        for button in (self.pay, self.take, self.empty):
            button.setEnabled(bool(basket.lines))
        # Disabled, a main button would still look as if it could be pressed.
        self.pay.look = "main" if basket.lines else "plain"
        deal = self.visit.last_deal
        self.tell(deal.words if deal and deal.after is sheet.document and not basket.lines else "")
        if movement.is_heavily_laden(outfitted) and outfitted[gear.gep_travel] > sheet[gear.gep_travel]:
            self.tell(HEAVY, is_warning=True)

    def tell(self, words: str, is_warning: bool = False) -> None:
        self.status.setText(words)
        self.status.setForegroundRole(theme.Role.LinkVisited if is_warning else theme.Role.WindowText)
        self.status.setVisible(bool(words))
