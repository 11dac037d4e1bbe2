"""Ambarquenta's steps of creation, its shop and its page for copying from paper, composed by hand."""

from collections.abc import Callable

from gui.creation.ambarquenta import from_paper, shop
from gui.sheet.composer import Composer
from model.games.ambarquenta.pages import outfitting
from model.games.ambarquenta.pages.from_paper import FROM_PAPER
from model.games.sections import Page

COMPOSITIONS: dict[Page, Callable[[Composer], None]] = {
    outfitting.AMBAR_AND_GEAR: shop.compose_step,
    outfitting.SHOP: shop.compose_shop,
    FROM_PAPER: from_paper.compose,
}
