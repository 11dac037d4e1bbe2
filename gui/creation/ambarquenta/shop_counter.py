"""The shop: kits, shelves and a search over all, which fill the basket."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QComboBox, QLabel, QLayout, QSizePolicy, QWidget

from gui.components import theme
from gui.components.buttons import link
from gui.components.layout import STRETCH, column, row
from gui.components.search_box import SearchBox
from gui.components.tabs import BookTabBar
from gui.components.theme import px
from gui.components.widgets import LineEdit, named
from gui.creation.ambarquenta.shop_basket import BasketPanel
from gui.creation.ambarquenta.shop_kits import KitCard
from gui.creation.ambarquenta.shop_shelf import PLAIN_SLOTS, SLOTS, Shelf, ShelfHeads
from gui.creation.ambarquenta.shop_visit import Deal, visit_of
from gui.session import Session
from gui.sheet.requests import Requests
from model.engine.refusal import Refusal
from model.engine.sheet import Sheet
from model.games.ambarquenta import optional_rules
from model.games.ambarquenta.equipment import weapons
from model.games.ambarquenta.equipment.money import COIN_TITLES, MONEY, money, price_typed
from model.games.ambarquenta.shop import as_used, settling
from model.games.ambarquenta.shop.basket import Basket, Line
from model.games.ambarquenta.shop.goods import OWN, SHELVES, Ware
from model.games.ambarquenta.shop.kits import KIT_NAMES, kits
from model.games.outcomes import Outcome

MARKETS = {"list": "as listed", "rural": "in a village", "town": "in a town", "city": "in a city"}
# In pixels before zooming.
SEARCH_WIDTH = 170


def note(text: str = "") -> QLabel:
    return theme.label(text, theme.serif(theme.NOTE), theme.Role.PlaceholderText)


def typing_box(name: str, width: int, slot: Callable[[], object]) -> LineEdit:
    box = named(LineEdit(), name, theme.serif(theme.NOTE))
    box.setFixedWidth(px(width))
    box.editingFinished.connect(slot)
    return box


def drop_down(name: str, options: dict[str, str], slot: Callable[[], object]) -> QComboBox:
    box = named(QComboBox(), name, theme.serif(theme.NOTE))
    for value, words in options.items():
        box.addItem(words, value)
    box.activated.connect(slot)
    return box


class Counter(QWidget):
    """Its figures are worked out only while it shows."""

    def __init__(self, session: Session, requests: Requests, is_in_play: bool) -> None:
        super().__init__()
        self.session = session
        self.requests = requests
        self.is_in_play = is_in_play
        self.visit = visit_of(session)
        self.shown: Sheet | None = None
        self.cards = [KitCard(name, partial(self.toggle_kit, number)) for number, name in enumerate(KIT_NAMES)]
        self.tabs = named(BookTabBar(), "Shelves")
        self.tabs.setExpanding(False)
        self.tabs.setDrawBase(False)
        for title in SHELVES.values():
            self.tabs.addTab(title)
        self.search = SearchBox("Find an item")
        self.search.setFixedWidth(px(SEARCH_WIDTH))
        self.shelf = Shelf(self.visit, session.sheet)
        self.heads = ShelfHeads(self.shelf)
        self.panel = BasketPanel(self.visit, session.sheet, self.pay, self.take_freely, self.empty_basket)
        # It has an owner until the side panel takes it.
        self.panel.setParent(self)
        self.panel.hide()
        shelves = row(self.tabs, self.search, margins=(0, 4, 0, 0), grows=self.tabs)
        self.setLayout(column(row(*self.cards, gap=6), shelves, self.heads, self.shelf, self.foot(), grows=self.shelf))
        self.listen()

    def foot(self) -> QLayout:
        self.description = note()
        self.description.setWordWrap(True)
        self.description.setFixedHeight(px(40))
        self.description.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.unpaid = link("The basket is not yet paid for", self.requests.show_companion.emit)
        self.agreed = typing_box("Agreed price, each", 96, self.agree_price)
        self.draw_label = note("Made for Strength")
        self.draw = typing_box("Made for Strength", 36, self.measure_bow)
        coins = {coin: f"{title.lower()} ({coin})" for coin, title in COIN_TITLES.items()}
        self.coin = drop_down("Coin of the prices", coins, self.choose_coin)
        self.market = drop_down("Market", MARKETS, self.choose_market)
        terms = (note("Agreed price, each"), self.agreed, self.draw_label, self.draw)
        return column(
            row(self.description, self.unpaid, gap=8, grows=self.description),
            row(*terms, STRETCH, note("Prices in"), self.coin, self.market, gap=6),
        )

    def listen(self) -> None:
        self.tabs.currentChanged.connect(self.turn_to_shelf)
        self.tabs.tabBarClicked.connect(self.search.clear)
        self.search.textChanged.connect(self.turn_to_found)
        self.search.stepped.connect(self.shelf.step_cursor)
        self.search.returnPressed.connect(self.take_found)
        self.shelf.typed.connect(self.begin_search)
        self.shelf.moved.connect(self.describe)
        self.shelf.stepped.connect(self.step_on_shelf)
        self.panel.list.stepped.connect(self.step_in_basket)
        self.panel.list.changed.connect(self.put)
        self.panel.list.haggling.connect(self.haggle)

    def showEvent(self, event: QShowEvent) -> None:
        """The basket may have been filled on the other page."""
        self.shown = None
        self.follow(self.session.sheet)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A letter that a card or a tab has no use for begins a search."""
        if event.text().isalpha():
            self.begin_search(event.text())
        else:
            super().keyPressEvent(event)

    def follow(self, sheet: Sheet) -> None:
        if self.isVisible() and sheet is not self.shown:
            self.shown = sheet
            self.visit.follow(sheet)
            self.market.setCurrentIndex(self.market.findData(sheet[optional_rules.market]))
            self.show_wares(self.shelf.ware)
            self.show_basket()

    def show_wares(self, wanted: Ware | None = None) -> None:
        sheet = self.session.sheet
        shelf = list(SHELVES)[self.tabs.currentIndex()]
        search = self.search.text().strip()
        racks = as_used.racks_found(sheet, search, shelf == OWN) if search else as_used.racks_on(sheet, shelf)
        shelves = {appraisal.ware.shelf for rack in racks for appraisal in rack.appraisals} or {shelf}
        self.shelf.slots = SLOTS.get(shelves.pop(), PLAIN_SLOTS) if len(shelves) == 1 else PLAIN_SLOTS
        self.shelf.show_racks(racks, wanted)
        self.heads.update()

    def turn_to_shelf(self) -> None:
        self.hand_in_terms()
        self.search.clear()
        self.show_wares()

    def turn_to_found(self) -> None:
        self.shelf.folded.clear()
        self.show_wares()

    def begin_search(self, text: str) -> None:
        self.search.setFocus()
        self.search.setText(text)

    def take_found(self) -> None:
        self.step_on_shelf(1)
        self.search.selectAll()

    def show_basket(self) -> None:
        sheet, visit = self.session.sheet, self.visit
        try:
            outfitted = sheet.after(settling.with_things(sheet, visit.basket)) if visit.basket.lines else sheet
        except Refusal:
            # The lists cannot take so much, as paying will say.
            outfitted = sheet
        self.shelf.show_outfit(sheet, outfitted)
        self.panel.show_outfit(sheet, outfitted)
        for card, kit in zip(self.cards, sheet.cached(kits), strict=True):
            card.show_kit(visit.kits.get(kit.name, kit), sheet, visit.coin, kit.name in visit.kits)
        self.coin.setCurrentIndex(self.coin.findData(visit.coin))
        self.unpaid.setVisible(bool(visit.basket.lines))
        self.describe()

    def describe(self) -> None:
        """The ware under the cursor, and its terms."""
        found = self.shelf.current
        line = self.visit.basket.line_of(found.ware) if isinstance(found, as_used.Appraisal) else None
        words = "" if self.shelf.rows else "Nothing was found. Gear & Movement takes things of any name."
        if isinstance(found, as_used.Appraisal):
            words = ": ".join(filter(None, (found.title, found.description)))
        self.description.setText(words)
        self.agreed.setEnabled(line is not None)
        if not self.agreed.isModified():
            self.agreed.setText("" if line is None or line.agreed is None else MONEY.show(line.agreed))
        self.agreed.setPlaceholderText(f"in {self.visit.coin}")
        if not self.draw.isModified():
            self.draw.setText(str(line.draw_strength or "") if line else "")
        for widget in (self.draw_label, self.draw):
            widget.setVisible(line is not None and line.ware.is_made_to_measure)

    def change_basket(self, basket: Basket) -> None:
        self.visit.hold(basket)
        self.show_basket()
        self.requests.show_companion.emit()

    def put(self, line: Line) -> None:
        self.change_basket(self.visit.basket.with_chosen(self.session.sheet, line))
        wares = [held.ware for held in self.visit.basket.lines]
        if line.ware in wares:
            self.panel.list.put_cursor(wares.index(line.ware))

    def step_on_shelf(self, step: int) -> None:
        if ware := self.shelf.ware:
            line = self.visit.basket.line_of(ware)
            self.put(line._replace(quantity=line.quantity + step))

    def step_in_basket(self, step: int) -> None:
        if line := self.panel.list.current:
            self.put(line._replace(quantity=line.quantity + step))

    def toggle_kit(self, number: int) -> None:
        self.hand_in_terms()
        self.change_basket(self.visit.toggled(self.session.sheet.cached(kits)[number]))

    def empty_basket(self) -> None:
        self.hand_in_terms()
        self.change_basket(Basket())

    def haggle(self) -> None:
        """Turns to the ware of the basket's line, to type its price."""
        if line := self.panel.list.current:
            self.search.clear()
            self.tabs.setCurrentIndex(list(SHELVES).index(line.ware.shelf))
            self.shelf.folded.discard(line.ware.group)
            self.show_wares(line.ware)
            self.agreed.setFocus(Qt.FocusReason.OtherFocusReason)

    def take_terms(self, box: LineEdit, with_terms: Callable[[Line], Line]) -> None:
        """Terms that are typed for a ware put it into the basket."""
        if not (box.isModified() and self.shelf.ware):
            return
        box.setModified(False)
        line = self.visit.basket.line_of(self.shelf.ware)
        try:
            self.put(with_terms(line._replace(quantity=line.quantity or 1)))
        except Refusal as refusal:
            self.describe()
            self.session.refuse(f"{box.accessibleName()}: {refusal}.")

    def hand_in_terms(self) -> None:
        """A button or a tab takes no focus, so what is being typed has not been handed in."""
        self.agree_price()
        self.measure_bow()

    def agree_price(self) -> None:
        self.take_terms(
            self.agreed, lambda line: line._replace(agreed=price_typed(self.agreed.text(), self.visit.coin))
        )

    def measure_bow(self) -> None:
        self.take_terms(self.draw, lambda line: line._replace(draw_strength=weapons.draw.parse(self.draw.text() or 0)))

    def choose_coin(self) -> None:
        self.visit.choose_coin(self.coin.currentData())
        self.show_basket()

    def choose_market(self) -> None:
        document = self.session.sheet.document.with_values({optional_rules.market: self.market.currentData()})
        self.session.edit(document, f"Change {optional_rules.market.label}")

    def pay(self) -> None:
        self.settle(partial(settling.paid_for, is_in_play=self.is_in_play), self.panel.pay.words)

    def take_freely(self) -> None:
        self.settle(settling.taken_freely, self.panel.take.words)

    def settle(self, outcome_of: Callable[[Sheet, Basket], Outcome], step: str) -> None:
        refusals = self.session.refusals
        self.hand_in_terms()
        if self.session.refusals != refusals:
            return
        before, basket = self.session.sheet, self.visit.basket
        try:
            outcome = outcome_of(before, basket)
        except Refusal as refusal:
            self.panel.tell(f"Not settled: {refusal}.", is_warning=True)
            return
        chosen_kits = self.visit.kits
        self.visit.hold(Basket())
        self.session.edit(outcome.document or before.document, step)
        after = self.session.sheet
        words = f"Done, and in the journal. The purse has {after.text(money)}."
        self.visit.close_deal(Deal(basket, chosen_kits, before.document, after.document, words))
        self.show_basket()
