"""Ambarquenta's steps of creation, its shop and its page for copying from paper, composed by hand."""

from collections.abc import Callable

from gui.creation.ambarquenta import attributes, choosing, finish, from_paper, origin, shop, skill_steps
from gui.sheet.composer import Composer
from model.games.ambarquenta.pages import creation_steps, outfitting
from model.games.ambarquenta.pages.from_paper import FROM_PAPER
from model.games.sections import Page

COMPOSITIONS: dict[Page, Callable[[Composer], None]] = {
    creation_steps.ORIGIN: origin.compose,
    creation_steps.ATTRIBUTES: attributes.compose_attributes,
    creation_steps.SIZE: attributes.compose_size,
    creation_steps.ABILITIES: choosing.compose_abilities,
    creation_steps.OCCUPATION: choosing.compose_occupation,
    creation_steps.YOUTH: skill_steps.compose_youth,
    creation_steps.APPRENTICESHIP: skill_steps.compose_apprenticeship,
    creation_steps.MAGIC: choosing.compose_magic,
    creation_steps.LATER_LIFE: skill_steps.compose_later_life,
    outfitting.AMBAR_AND_GEAR: shop.compose_step,
    creation_steps.FINISH: finish.compose,
    outfitting.SHOP: shop.compose_shop,
    FROM_PAPER: from_paper.compose,
}
