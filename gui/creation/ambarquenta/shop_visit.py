"""A character's visit to the shop: the basket, which lasts while the character is open, and the coin of the prices."""

from dataclasses import dataclass, field
from typing import NamedTuple
from weakref import WeakKeyDictionary

from gui.components import settings
from gui.session import Session
from model.engine.document import Document
from model.engine.sheet import Sheet
from model.games.ambarquenta.equipment.money import COINS, SMALLEST_COIN
from model.games.ambarquenta.shop.basket import Basket

COIN_SETTING = "shop_coin"


class Deal(NamedTuple):
    basket: Basket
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
    # The names of the kits that were put into the basket.
    kits: set[str] = field(default_factory=set)
    last_deal: Deal | None = None
    is_deal_undone: bool = False

    def choose_coin(self, coin: str) -> None:
        self.coin = coin
        settings.remember(COIN_SETTING, coin)

    def close_deal(self, deal: Deal) -> None:
        self.basket = Basket()
        self.last_deal = deal
        self.is_deal_undone = False

    def follow(self, sheet: Sheet) -> None:
        """Undoing the last deal puts its things back into the basket, and redoing it takes them out."""
        deal = self.last_deal
        if deal and not self.is_deal_undone and sheet.document is deal.before and not self.basket.lines:
            self.basket = deal.basket
            self.is_deal_undone = True
        elif deal and self.is_deal_undone and sheet.document is deal.after:
            self.close_deal(deal)
        self.basket = self.basket.renewed(sheet)


VISITS: WeakKeyDictionary[Session, Visit] = WeakKeyDictionary()


def visit_of(session: Session) -> Visit:
    """The step of creation and the page for play share it."""
    return VISITS.setdefault(session, Visit())
