"""Ambarquenta's pages, composed by hand. Each shows every field that the game lists for it."""

from functools import partial
from importlib import import_module

from gui.sheet.composer import Composer
from model.games.ambarquenta.pages import sheet_pages

MODULES = {
    sheet_pages.COVER: "cover",
    sheet_pages.GEAR_AND_MOVEMENT: "gear",
    sheet_pages.COMBAT: "combat",
    sheet_pages.MAGIC: "magic",
    sheet_pages.SKILL_SHEET: "skills",
    sheet_pages.PLAY: "play",
    sheet_pages.IMPROVEMENT: "improvement",
}


def compose(module: str, composer: Composer) -> None:
    """Each is imported when its page is built, so that the start waits for one alone."""
    import_module(f"{__name__}.{module}").compose(composer)


COMPOSITIONS = {page: partial(compose, module) for page, module in MODULES.items()}
