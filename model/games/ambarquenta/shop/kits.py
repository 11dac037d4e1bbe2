"""Starter kits: several wares at one stroke. They are our own, and cost the sum of their parts."""

from functools import partial
from typing import NamedTuple

from model.engine.numbers import Number
from model.engine.rules_data import check_name, check_references, split_list
from model.engine.sheet import Sheet
from model.games.ambarquenta.equipment import armour, gear, weapons
from model.games.ambarquenta.equipment.money import money
from model.games.ambarquenta.rulebook import data
from model.games.ambarquenta.shop.as_used import Appraisal, appraisals
from model.games.ambarquenta.shop.basket import Basket, Line
from model.games.ambarquenta.shop.goods import Ware, list_price

KIT_NAMES = [row["name"] for row in data("kits")]
check_references(data("kit_contents"), "kit", KIT_NAMES)
check_references(data("kit_contents"), "place", armour.PLACES.options)
for content in data("kit_contents"):
    for ware_name in split_list(content["wares"]):
        check_name(ware_name, {*weapons.book.names, *armour.book.names, *gear.book.names}, "ware")


class Kit(NamedTuple):
    name: str
    symbol: str
    summary: str
    contents: Basket

    def added_to(self, basket: Basket) -> Basket:
        for line in self.contents.lines:
            held = basket.line_of(line.ware)
            basket = basket.with_more(line.ware, line.quantity) if held.quantity else basket.with_line(line)
        return basket

    def taken_from(self, basket: Basket) -> Basket:
        for line in self.contents.lines:
            basket = basket.with_more(line.ware, -line.quantity)
        return basket

    def left_in(self, basket: Basket) -> "Kit":
        """Without what has been taken out of the basket since."""
        lines = (
            line._replace(quantity=min(line.quantity, basket.line_of(line.ware).quantity))
            for line in self.contents.lines
        )
        return self._replace(contents=Basket(tuple(line for line in lines if line.quantity)))


def fitness(sheet: Sheet, appraisal: Appraisal) -> tuple[Number, ...]:
    """A weapon must be usable, and should leave half the purse. After that, the attack decides."""
    too_dear_by = max(2 * (list_price(sheet, appraisal.ware) or 0) - sheet[money], 0) if sheet[money] else 0
    return *appraisal.merit[:1], -too_dear_by, *appraisal.merit[1:]


def best_of(sheet: Sheet, names: list[str]) -> Ware | None:
    """None if it is armour that the people does not wear."""
    alike = (found for found in sheet.cached(appraisals) if found.ware.name in names)
    offered = (found for found in alike if found.ware.is_in_the_book and not found.ware.is_own)
    best = max(offered, key=partial(fitness, sheet), default=None)
    return None if best is None or (best.warning and best.ware.table is armour.table) else best.ware


def kits(sheet: Sheet) -> list[Kit]:
    baskets = dict.fromkeys(KIT_NAMES, Basket())
    for row in data("kit_contents"):
        if ware := best_of(sheet, split_list(row["wares"])):
            baskets[row["kit"]] = baskets[row["kit"]].with_line(Line(ware, row["count"], row["place"] or ware.place))
    return [Kit(row["name"], row["symbol"], row["summary"], baskets[row["name"]]) for row in data("kits")]
