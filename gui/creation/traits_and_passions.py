"""The steps of making a character of Traits and Passions."""

from functools import partial

from gui.creation.chooser import compose_choice
from gui.creation.finishing import compose_finish
from gui.sheet import parts
from gui.sheet import traits_and_passions as sheet_pages
from gui.sheet.composer import Composer
from gui.sheet.parts import HALF, side_by_side
from model.games.traits_and_passions import character, creation, culture, pages
from model.games.traits_and_passions.character import rules


def compose_body(composer: Composer) -> None:
    composer.step_head(pages.BODY, composer.roll_button(creation.CHARACTERISTICS))
    parts.key_figures(composer, sheet_pages.key_figures)
    family = {field.label: field for field in (*pages.FAMILY, character.base_healing)}
    side_by_side(
        composer, HALF, composer.section(pages.SCORES), parts.labelled(composer, "From the game master", family, 120)
    )
    composer.add(composer.section(pages.FEATURES))


def compose_traits(composer: Composer) -> None:
    composer.step_head(pages.TRAITS, composer.roll_button(creation.TRAITS))
    composer.add(
        composer.stack(sheet_pages.trait_block(composer), width=420),
        composer.stack(sheet_pages.ideal_block(composer), width=330),
    )


def compose_passions(composer: Composer) -> None:
    composer.step_head(pages.PASSIONS, composer.roll_button(creation.PASSION_DICE, "Roll the passions"))
    side_by_side(
        composer, HALF, *(sheet_pages.scored_list(composer, own) for own in (character.passions, character.skills))
    )


def compose_arms(composer: Composer) -> None:
    composer.step_head(pages.GEAR)
    sheet_pages.arms(composer)


def compose_last(composer: Composer) -> None:
    compose_finish(composer, pages.CHARACTER, sheet_pages.key_figures)
    side_by_side(composer, HALF, sheet_pages.score_block(composer), sheet_pages.ideal_block(composer))


COMPOSITIONS = {
    pages.CULTURE: partial(compose_choice, pages.CULTURE, culture.CULTURES, (rules.name, rules.player)),
    pages.BODY: compose_body,
    pages.TRAITS: compose_traits,
    pages.PASSIONS: compose_passions,
    pages.GEAR: compose_arms,
    pages.FINISH: compose_last,
}
