"""A character's visit to the shop: the basket, which lasts while the character is open, and the coin of the prices."""

from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple
from weakref import WeakKeyDictionary, ref

from gui.components import settings
from gui.session import Session
from model.engine.document import Document
from model.engine.sheet import Sheet
from model.games.ambarquenta.equipment.money import COINS, SMALLEST_COIN
from model.games.ambarquenta.shop.basket import Basket
from model.games.ambarquenta.shop.kits import Kit

COIN_SETTING = "shop_coin"


class Deal(NamedTuple):
    basket: Basket
    kits: dict[str, Kit]
    before: Document
    after: Document
    words: str


def remembered_coin() -> str:
    coin = str(settings.remembered(COIN_SETTING))
    return coin if coin in COINS else SMALLEST_COIN


@dataclass
class Visit:
    basket: Basket = field(default_factory=Basket)
    coin: str = field(default_factory=remembered_coin)
    # The kits in the basket, as they were put in: one that is chosen later may have another weapon.
    kits: dict[str, Kit] = field(default_factory=dict)
    last_deal: Deal | None = None
    is_deal_undone: bool = False

    def choose_coin(self, coin: str) -> None:
        self.coin = coin
        settings.remember(COIN_SETTING, coin)

    def hold(self, basket: Basket) -> None:
        """A kit stays chosen while anything of it is left."""
        self.basket = basket
        left = (kit.left_in(basket) for kit in self.kits.values())
        self.kits = {kit.name: kit for kit in left if kit.contents.lines}

    def toggled(self, kit: Kit) -> Basket:
        if chosen := self.kits.pop(kit.name, None):
            return chosen.taken_from(self.basket)
        self.kits[kit.name] = kit
        return kit.added_to(self.basket)

    def close_deal(self, deal: Deal) -> None:
        self.hold(Basket())
        self.last_deal = deal
        self.is_deal_undone = False

    def follow(self, sheet: Sheet) -> None:
        """Undoing the last deal puts its things back into the basket, and redoing it takes them out."""
        deal = self.last_deal
        if deal and not self.is_deal_undone and sheet.document is deal.before and not self.basket.lines:
            self.basket = deal.basket
            self.kits = deal.kits
            self.is_deal_undone = True
        elif deal and self.is_deal_undone and sheet.document is deal.after:
            self.close_deal(deal)
        self.hold(self.basket.renewed(sheet))


VISITS: WeakKeyDictionary[Session, Visit] = WeakKeyDictionary()


def catch_up(session: ref[Session]) -> None:
    if (alive := session()) is not None:
        VISITS[alive].follow(alive.sheet)


def visit_of(session: Session) -> Visit:
    """The step of creation and the page for play share it. It follows every edit, whichever page shows."""
    if session not in VISITS:
        VISITS[session] = Visit()
        session.changed.connect(partial(catch_up, ref(session)))
    # A page may hear of an edit before the visit does.
    VISITS[session].follow(session.sheet)
    return VISITS[session]
