"""The steps of making a hero of The One Ring."""

from functools import partial

from gui.components import theme
from gui.components.layout import SectionTitle
from gui.creation.chooser import compose_choice
from gui.creation.finishing import compose_finish
from gui.sheet import parts
from gui.sheet import the_one_ring as sheet_pages
from gui.sheet.composer import Composer
from gui.sheet.parts import HALF, THIRD, side_by_side
from model.games.the_one_ring import choices, hero, pages
from model.games.the_one_ring.hero import rules

BY_HAND = (
    "The rulebook also gives a new hero a reward or a virtue, and some previous experience. Enter those yourself: "
    "a quality on the gear, a mastery on the Growth page, and ranks by their pips."
)


def compose_training(composer: Composer) -> None:
    composer.step_head(pages.TRAINING)
    first, second = hero.calling_skills
    skills = {"Favoured skill": first, "and another": second, "Weapon skills": hero.weapon_set}
    side_by_side(composer, HALF, sheet_pages.trait_form(composer), parts.labelled(composer, "Skills", skills, 100))
    side_by_side(
        composer,
        HALF,
        [
            composer.section(pages.ATTRIBUTES),
            parts.sentence(composer, lambda sheet: "Give +3, +2 and +1, one to each.", is_aside=True),
        ],
        composer.form(SectionTitle("Valour and Wisdom", "one starts at 2, the other at 1"), hero.valour, hero.wisdom),
    )
    composer.add(theme.aside(BY_HAND))


def compose_gear(composer: Composer) -> None:
    browse = (
        composer.library_button(f"{words}…", table)
        for words, table in (("Weapons", hero.weapons), ("Armour", hero.armour))
    )
    composer.step_head(pages.GEAR, *browse)
    parts.key_figures(composer, sheet_pages.key_figures)
    sheet_pages.war_gear(composer)


def compose_last(composer: Composer) -> None:
    compose_finish(composer, pages.HERO, sheet_pages.key_figures)
    side_by_side(composer, THIRD, *(sheet_pages.skills(composer, attribute) for attribute in hero.ATTRIBUTES))


COMPOSITIONS = {
    pages.CULTURE: partial(compose_choice, pages.CULTURE, choices.CULTURES, (rules.name, rules.player)),
    pages.BACKGROUND: partial(compose_choice, pages.BACKGROUND, choices.BACKGROUNDS, ()),
    pages.CALLING: partial(compose_choice, pages.CALLING, choices.CALLINGS, ()),
    pages.TRAINING: compose_training,
    pages.GEAR: compose_gear,
    pages.FINISH: compose_last,
}
