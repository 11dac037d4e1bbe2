"""The steps in which abilities, occupations and magic are chosen from their libraries."""

from functools import partial
from random import Random

from gui.creation.ambarquenta.meters import meters, spending_button
from gui.creation.browser import add_browser
from gui.sheet.composer import Composer
from model.games.ambarquenta.creation import purses
from model.games.ambarquenta.creation.generating.finishing import with_spells_chosen
from model.games.ambarquenta.creation.libraries.abilities import ABILITIES
from model.games.ambarquenta.creation.libraries.packages import PACKAGES
from model.games.ambarquenta.creation.libraries.spells import SPELLS
from model.games.ambarquenta.pages import creation_steps
from model.games.libraries import Library
from model.games.sections import Listing, Page


def add_library(composer: Composer, step: Page, library: Library) -> None:
    """With the step's lists and figures below it, for the finer points."""
    composer.end_of_first_screen(add_browser(composer, library))
    for section in sorted(step.sections, key=lambda section: not isinstance(section, Listing)):
        composer.add(composer.section(section))


def compose_abilities(composer: Composer) -> None:
    composer.step_head(creation_steps.ABILITIES)
    composer.add(meters(composer, 4, purses.budgets_of_abilities))
    add_library(composer, creation_steps.ABILITIES, ABILITIES)


def compose_occupation(composer: Composer) -> None:
    composer.step_head(creation_steps.OCCUPATION)
    composer.add(meters(composer, 4, partial(purses.all_picks, stage="apprenticeship")))
    add_library(composer, creation_steps.OCCUPATION, PACKAGES)


def compose_magic(composer: Composer) -> None:
    composer.step_head(
        creation_steps.MAGIC,
        spending_button(composer, lambda sheet: with_spells_chosen(sheet, Random()), "Choose the rest for me"),
    )
    composer.add(meters(composer, 5, purses.budgets_of_magic))
    add_library(composer, creation_steps.MAGIC, SPELLS)
