"""A whole character from a few wishes: a blank sheet is given them, and is then filled in."""

from random import Random
from typing import NamedTuple

from model.engine.document import Document
from model.engine.sheet import Sheet
from model.files.campaigns import with_campaign
from model.games.ambarquenta import named, optional_rules
from model.games.ambarquenta.character import attributes, magic, origin, skills
from model.games.ambarquenta.character.skill_names import book, parent_of
from model.games.ambarquenta.checks.packages import unmet_by_people
from model.games.ambarquenta.creation import budgets, occupations
from model.games.ambarquenta.creation.concepts import CASTER, CONCEPTS, Concept, concept, concept_from
from model.games.ambarquenta.creation.generating import career
from model.games.ambarquenta.creation.generating.draft import Draft
from model.games.ambarquenta.creation.generating.finishing import fill_in
from model.games.ambarquenta.rulebook import data
from model.games.game import game_of
from model.games.questions import AnswerError

ROLES = {row["name"]: concept_from(row) for row in data("foe_roles")}
STRENGTHS = {row["name"]: row for row in data("foe_strengths")}
# Attributes are raised from here, so that some can end below the average.
LEAST_BASIC_SCORE = 9


class Wishes(NamedTuple):
    """What is left empty is left to chance. With a role or a strength, the character is a foe."""

    people: str
    concept: str = ""
    occupation: str = ""
    is_npc: bool = False
    role: str = ""
    strength: str = ""

    @property
    def is_foe(self) -> bool:
        return bool(self.role or self.strength)


def peoples_for(is_foe: bool) -> list[str]:
    """All of them, the likeliest first."""
    order = ("npc", "discouraged", "yes") if is_foe else ("yes", "discouraged", "npc")
    return [people["name"] for people in sorted(data("peoples"), key=lambda people: order.index(people["player_use"]))]


def chance_concept(sheet: Sheet, wishes: Wishes, random: Random) -> Concept:
    people = origin.people_row(sheet)
    if wishes.is_foe or (people["player_use"] == "npc" and not wishes.occupation):
        return ROLES[wishes.role or next(iter(ROLES))]
    return random.choice([own for own in CONCEPTS.values() if own is not CASTER or people["race"] == named.ELF])


def take_occupation(draft: Draft, wishes: Wishes) -> None:
    draft.set({optional_rules.use_occupations: True})
    packages = career.packages_for(draft, wishes.occupation)
    for package in packages:
        if missing := unmet_by_people(draft.sheet, occupations.PACKAGES[package["name"]][0]):
            raise AnswerError("occupation", f"{wishes.people} cannot take {package['name']}: it needs {missing[0]}.")
    career.take_packages(draft, packages)


def with_skills_in_order(document: Document) -> Document:
    places = {name: place for place, name in enumerate(book.names)}
    rows = sorted(document.rows(skills.table), key=lambda row: places[parent_of(row["name"])])
    return document.with_rows(skills.table, rows)


def generate(campaign: Document, wishes: Wishes, random: Random) -> Document:
    """Keeps the options and home-made entries of `campaign`, and nothing else of it."""
    if wishes.is_foe and wishes.concept:
        raise AnswerError("concept", "a foe has a role and no concept; choose one of the two")
    game = game_of(campaign)
    blank = Sheet(game.start(with_campaign(Document(campaign.rules), campaign)))
    is_dwarf = origin.book.entries[wishes.people.lower()]["race"] == named.DWARF
    values = {
        origin.people: wishes.people,
        origin.sex: "male" if is_dwarf or wishes.is_foe else random.choice(["male", "female"]),
        origin.grace: random.randint(9, 12),
        attributes.method: "NPC" if wishes.is_npc else "bought",
    }
    if wishes.is_foe:
        strength = STRENGTHS[wishes.strength or next(iter(STRENGTHS))]
        values[attributes.method] = "NPC" if wishes.is_npc else strength["attribute_method"]
        values[budgets.experience_level] = strength["experience_level"]
    sheet = game.edited(blank, blank.document.with_values(values))
    draft = Draft(sheet, CONCEPTS.get(wishes.concept) or chance_concept(sheet, wishes, random), random)
    if wishes.occupation:
        if not wishes.concept and not wishes.is_foe:
            fitting = (own for own in CONCEPTS.values() if wishes.occupation in own.occupations)
            draft.concept = next(fitting, CONCEPTS["craftsman"])
        take_occupation(draft, wishes)
    draft.set({attribute.basic: LEAST_BASIC_SCORE for attribute in attributes.PRIMARY.values()})
    if draft.concept.name in CONCEPTS:
        draft.set({concept: draft.concept.name})
    fill_in(draft)
    if draft.concept is CASTER and all(draft.sheet.column(magic.is_art)):
        raise AnswerError("concept", f"{wishes.people} have no Art, and such a character cannot learn spells")
    return with_skills_in_order(draft.document)
