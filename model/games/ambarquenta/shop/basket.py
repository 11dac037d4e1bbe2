"""The basket: what is to be bought and sold. It changes nothing until it is settled."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import NamedTuple

from model.engine.numbers import Number
from model.engine.sheet import Sheet
from model.games.ambarquenta.equipment import gear
from model.games.ambarquenta.shop.goods import ARROWS, Ware, found_again, is_same, list_price, on_sale

MOST_OF_A_WARE = 999


class Line(NamedTuple):
    ware: Ware
    quantity: int
    place: str
    # For each one, in the place of the list price.
    agreed: Number | None = None
    # The Strength for which a bow is made.
    draw_strength: int = 0
    # Whether one of these bundles of arrows came unasked, with a bow.
    came_with_bow: bool = False

    def price_each(self, sheet: Sheet) -> Number | None:
        return list_price(sheet, self.ware, self.draw_strength) if self.agreed is None else self.agreed

    def cost(self, sheet: Sheet) -> int | None:
        """Below 0 for a sale, and None without a price. The merchant keeps the part of a penny."""
        each = self.price_each(sheet)
        return None if each is None else math.ceil(each * (-self.quantity if self.ware.is_own else self.quantity))


@dataclass(frozen=True)
class Basket:
    lines: tuple[Line, ...] = ()

    def line_of(self, ware: Ware) -> Line:
        """One of none, if the ware is not in the basket."""
        return next((line for line in self.lines if is_same(line.ware, ware)), Line(ware, 0, ware.place))

    def with_line(self, line: Line) -> Basket:
        """Weapons stand first, then armour, gear and what is sold."""
        most = line.ware.owned if line.ware.is_own else MOST_OF_A_WARE
        line = line._replace(quantity=min(line.quantity, most))
        lines = [line if is_same(old.ware, line.ware) else old for old in self.lines]
        if not self.line_of(line.ware).quantity:
            lines.append(line)
        lines.sort(key=lambda kept: (kept.ware.is_own, gear.THINGS.index(kept.ware.table)))
        return Basket(tuple(kept for kept in lines if kept.quantity > 0))

    def with_more(self, ware: Ware, more: int) -> Basket:
        line = self.line_of(ware)
        return self.with_line(line._replace(quantity=line.quantity + more))

    def with_chosen(self, sheet: Sheet, line: Line) -> Basket:
        """The first bow brings a bundle of arrows if none was chosen, and that one goes back with the last."""
        basket = self.with_line(line)
        arrows = basket.line_of(sheet.cached(on_sale)[ARROWS])
        if basket.has_a_bow and not self.has_a_bow and not arrows.quantity:
            return basket.with_line(arrows._replace(quantity=1, came_with_bow=True))
        if arrows.came_with_bow and not basket.has_a_bow:
            return basket.with_line(arrows._replace(quantity=arrows.quantity - 1, came_with_bow=False))
        return basket

    @property
    def has_a_bow(self) -> bool:
        return any(line.ware.is_bow for line in self.bought)

    @property
    def bought(self) -> list[Line]:
        return [line for line in self.lines if not line.ware.is_own]

    @property
    def sold(self) -> list[Line]:
        return [line for line in self.lines if line.ware.is_own]

    def cost(self, sheet: Sheet) -> int:
        return sum(line.cost(sheet) or 0 for line in self.lines)

    def renewed(self, sheet: Sheet) -> Basket:
        """After an edit of the sheet: without what is no longer on sale, or no longer owned."""
        basket = Basket()
        for line in self.lines:
            if ware := found_again(sheet, line.ware):
                basket = basket.with_line(line._replace(ware=ware))
        return basket
