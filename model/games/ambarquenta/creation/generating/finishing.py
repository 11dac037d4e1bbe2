"""Spends what a player has left, in keeping with the choices so far. Nothing that was chosen is taken back."""

from random import Random

from model.engine.document import Document
from model.engine.sheet import Sheet
from model.games.ambarquenta.character import attributes
from model.games.ambarquenta.creation import budgets, ledger
from model.games.ambarquenta.creation.concepts import concept_of
from model.games.ambarquenta.creation.generating import abilities, build, career, outfit, ranks, specialties, spells
from model.games.ambarquenta.creation.generating.arms import Armoury
from model.games.ambarquenta.creation.generating.draft import Draft
from model.games.ambarquenta.creation.generating.interests import interests
from model.games.ambarquenta.creation.generating.names import random_name
from model.games.ambarquenta.equipment import gear
from model.games.ambarquenta.rulebook import CLASSES, rules

# How far chance moves the aim for an attribute.
WHIM = 1.5


def with_points_spent(sheet: Sheet) -> Document:
    if not ledger.is_counted(sheet):
        return sheet.document
    draft = Draft(sheet, concept_of(sheet), Random(0))
    build.spend_points(draft, {})
    return draft.document


def with_stage_spent(sheet: Sheet, stage: str, random: Random) -> Document:
    """On skills alone: magic is the player's own choice."""
    if not ledger.is_counted(sheet):
        return sheet.document
    draft = Draft(sheet, concept_of(sheet), random)
    armoury = Armoury(draft)
    if stage == "apprenticeship":
        specialties.choose_in_packages(draft, armoury)
    interest = interests(draft, armoury)
    if stage == "youth":
        ranks.spend_youth(draft, interest, saves_the_rest=False)
    else:
        ranks.spend_later(draft, stage, interest)
    use_ranks(draft, armoury)
    return draft.document


def use_ranks(draft: Draft, armoury: Armoury) -> None:
    specialties.choose_specialties(draft, armoury)
    specialties.give_wordsmith_points(draft)


def with_spells_chosen(sheet: Sheet, random: Random) -> Document:
    """Fills the places of the Arts, and places the ranks of Grimoire and Teachings."""
    draft = Draft(sheet, concept_of(sheet), random)
    if ledger.is_counted(sheet):
        spells.learn_taught_spells(draft)
    spells.fill_repertories(draft)
    return draft.document


def fill_in_without_picks(draft: Draft) -> None:
    """A character that came finished keeps its scores, ranks and abilities, and its outfit if it has one."""
    armoury = Armoury(draft)
    outfit.roll_ambar(draft)
    if not any(draft.sheet.size(table) for table in gear.THINGS):
        outfit.buy_outfit(draft, armoury)
    specialties.choose_specialties(draft, armoury)


def fill_in(draft: Draft) -> None:
    if not draft.sheet[rules.name]:
        draft.set({rules.name: random_name(draft.sheet, draft.random)})
    if not ledger.is_counted(draft.sheet):
        fill_in_without_picks(draft)
        return
    career.take_least_rank(draft)
    build.spend_points(draft, {name: draft.random.uniform(-WHIM, WHIM) for name in attributes.PRIMARY})
    build.roll_limits(draft)
    abilities.choose_noldorin_lore(draft)
    career.choose_occupation(draft)
    career.choose_rank(draft)
    build.roll_size(draft)
    armoury = Armoury(draft)
    specialties.choose_in_packages(draft, armoury)
    abilities.choose_abilities(draft, armoury, "flaw")
    spells.buy_grimoire(draft)
    spells.learn_taught_spells(draft)
    abilities.choose_abilities(draft, armoury, "talent")
    outfit.roll_ambar(draft)
    # Ranks follow the weapons that the money reaches to, and the armour's weight.
    outfit.buy_outfit(draft, armoury)
    interest = interests(draft, armoury) | spells.magical_interests(draft)
    ranks.spend_youth(draft, interest, saves_the_rest=True)
    # Many edges ask for ranks and specialties.
    specialties.choose_specialties(draft, armoury)
    abilities.choose_abilities(draft, armoury, "edge")
    ranks.spend_later(draft, "apprenticeship", interest)
    if any(draft.sheet[budgets.picks["veteran", pick_class]] for pick_class in CLASSES):
        ranks.spend_later(draft, "veteran", interest)
    use_ranks(draft, armoury)
    spells.fill_repertories(draft)
    outfit.buy_mount(draft, armoury)


def filled_in(sheet: Sheet, random: Random) -> Document:
    """With every step done that was not."""
    draft = Draft(sheet, concept_of(sheet), random)
    fill_in(draft)
    return draft.document
