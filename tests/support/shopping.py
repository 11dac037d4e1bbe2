"""Short ways to buy and sell."""

from model.games.ambarquenta.shop import goods, settling
from model.games.ambarquenta.shop.basket import Basket
from model.games.game import game_of


def settled(sheet, basket, **how):
    return game_of(sheet).edited(sheet, settling.paid_for(sheet, basket, **how).document)


def basket_of(sheet, ware, quantity=1, **terms):
    return Basket().with_chosen(sheet, Basket().line_of(ware)._replace(quantity=quantity, **terms))


def bought(sheet, name, quantity=1, **terms):
    """That ware alone: a bow comes without arrows."""
    line = Basket().line_of(goods.on_sale(sheet)[name])._replace(quantity=quantity, **terms)
    return settled(sheet, Basket((line,)))


def sold(sheet, name, quantity=1, is_in_play=True, **terms):
    return settled(sheet, basket_of(sheet, goods.belongings(sheet)[name], quantity, **terms), is_in_play=is_in_play)
