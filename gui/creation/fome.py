"""The steps of making a character of FOME."""

from functools import partial

from gui.creation.chooser import compose_choice
from gui.creation.finishing import compose_finish
from gui.sheet import fome as sheet_pages
from gui.sheet import parts
from gui.sheet.composer import Composer
from gui.sheet.parts import HALF, side_by_side
from model.games.fome import character, creation, pages
from model.games.fome.character import rules


def compose_abilities(composer: Composer) -> None:
    composer.step_head(pages.ABILITIES, composer.roll_button(creation.ABILITIES))
    who = parts.labelled(composer, "Who", {"Name": rules.name, "Player": rules.player})
    side_by_side(composer, HALF, who, composer.section(pages.SCORES))


def compose_level(composer: Composer) -> None:
    composer.step_head(pages.LEVEL, composer.roll_button(creation.HIT_DICE))
    parts.key_figures(composer, sheet_pages.key_figures)
    level = sheet_pages.class_block(composer, "Level", {"Level": character.level, "B/X table": character.chosen_table})
    tongues = {"Known": character.languages, "More for INT": character.further_languages}
    side_by_side(composer, HALF, level, parts.labelled(composer, "Languages", tongues))
    composer.add(composer.section(pages.HIT_DICE))
    sheet_pages.add_magic(composer)


def compose_gear(composer: Composer) -> None:
    composer.step_head(
        pages.GEAR,
        composer.roll_button(creation.GOLD, "Roll the gold"),
        composer.library_button("Weapons…", character.weapons),
    )
    worn = parts.labelled(composer, "Armour", {"Armour": character.armour, "Shield": character.shield}, 60)
    composer.add(composer.stack(sheet_pages.weapon_list(composer), width=520), composer.stack(worn, width=200))
    composer.add(parts.sentence(composer, creation.armour_prices, is_aside=True))
    sheet_pages.add_gear(composer)


def compose_last(composer: Composer) -> None:
    compose_finish(composer, pages.COMBAT, sheet_pages.key_figures)
    side_by_side(composer, HALF, composer.section(pages.SCORES), sheet_pages.saves(composer))


COMPOSITIONS = {
    pages.ABILITIES: compose_abilities,
    pages.CLASS: partial(compose_choice, pages.CLASS, creation.CLASSES, (character.profession, character.alignment)),
    pages.LEVEL: compose_level,
    pages.GEAR: compose_gear,
    pages.FINISH: compose_last,
}
