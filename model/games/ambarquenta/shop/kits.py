"""Starter kits: several wares at one stroke. They are our own, and cost the sum of their parts."""

from typing import NamedTuple

from model.engine.rules_data import check_name, check_references, split_list
from model.engine.sheet import Sheet
from model.games.ambarquenta.equipment import armour, gear, weapons
from model.games.ambarquenta.rulebook import data
from model.games.ambarquenta.shop.as_used import appraisals
from model.games.ambarquenta.shop.basket import Basket, Line
from model.games.ambarquenta.shop.goods import Ware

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

    def is_in(self, basket: Basket) -> bool:
        return all(basket.line_of(line.ware).quantity >= line.quantity for line in self.contents.lines)


def best_of(sheet: Sheet, names: list[str]) -> Ware | None:
    """The one with the best attack, or else the first. None if it is armour that the people does not wear."""
    offered = {found.ware.name: found for found in sheet.cached(appraisals) if not found.ware.is_own}
    best = max((offered[name] for name in names if name in offered), key=lambda found: found.merit[:2], default=None)
    return None if best is None or (best.warning and best.ware.table is armour.table) else best.ware


def kits(sheet: Sheet) -> list[Kit]:
    baskets = dict.fromkeys(KIT_NAMES, Basket())
    for row in data("kit_contents"):
        if ware := best_of(sheet, split_list(row["wares"])):
            baskets[row["kit"]] = baskets[row["kit"]].with_line(Line(ware, row["count"], row["place"] or ware.place))
    return [Kit(row["name"], row["symbol"], row["summary"], baskets[row["name"]]) for row in data("kits")]
