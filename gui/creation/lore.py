"""The steps of making a smith of Lore."""

from gui.creation.finishing import compose_finish
from gui.sheet import lore as sheet_pages
from gui.sheet import parts
from gui.sheet.composer import Composer
from gui.sheet.parts import HALF, THIRD, side_by_side
from model.games.lore import character, pages
from model.games.lore.character import rules
from model.games.sections import listing


def compose_smith(composer: Composer) -> None:
    composer.step_head(pages.SMITH)
    who = parts.labelled(
        composer, "Who", {field.label: field for field in (rules.name, character.folk, rules.player)}, 60
    )
    side_by_side(composer, THIRD, who, composer.section(pages.RATINGS), composer.form("Base figures", *pages.BASES))


def compose_lores(composer: Composer) -> None:
    composer.step_head(pages.LORES)
    side_by_side(composer, HALF, *map(composer.section, pages.LORES.sections))


def compose_gear(composer: Composer) -> None:
    composer.step_head(pages.GEAR, composer.library_button("Items…", character.inventory))
    parts.key_figures(composer, sheet_pages.key_figures)
    composer.add(sheet_pages.item_list(composer))
    composer.add(composer.section(listing(character.ingots)))


def compose_last(composer: Composer) -> None:
    compose_finish(composer, pages.CHARACTER, sheet_pages.key_figures)
    composer.add(sheet_pages.what_items_do(composer))


COMPOSITIONS = {
    pages.SMITH: compose_smith,
    pages.LORES: compose_lores,
    pages.GEAR: compose_gear,
    pages.FINISH: compose_last,
}
