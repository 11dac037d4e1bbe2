"""The peoples to choose from, and what each is like (chapter 3)."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from model.engine.document import Document
from model.engine.measures import HEIGHT, WEIGHT
from model.engine.numbers import signed
from model.engine.sheet import Sheet
from model.files.campaigns import with_campaign
from model.games.ambarquenta import homemade
from model.games.ambarquenta.character import ability_levels, origin, skills
from model.games.ambarquenta.character.attributes import PRIMARY
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.creation import ledger, rank_prices
from model.games.ambarquenta.creation.everyday_words import everyday_words
from model.games.ambarquenta.pages import ability_words
from model.games.ambarquenta.pages.profile import EMBLEMS, emblem_of
from model.games.ambarquenta.rulebook import ATTRIBUTES, data
from model.games.game import game_of
from model.games.libraries import Offer, Shelf

DESCRIPTIONS = {row["name"]: row["description"] for row in data("people_words")}
USES = {"discouraged": "The book advises against them for players.", "npc": "They are foes, not for players."}
AGES = {"adult_from": "adult", "middle_aged_from": "middle", "old_from": "old", "aged_from": "aged"}
# Others are measured against them.
YARDSTICK = "Gondorians"


class Portrayal(NamedTuple):
    name: str
    emblem: str
    group: str
    description: str
    adjustments: Mapping[str, int]
    # In inches: a man of this people, and one of the yardstick.
    heights: tuple[int, int]
    measures: Sequence[tuple[str, str]]
    # The age at which each stage of life begins.
    ages: Mapping[str, int]
    # Each with its gist.
    abilities: Sequence[tuple[str, str]]
    # Each with the most ranks in youth, 0 for any, and whether it is native.
    languages: Sequence[tuple[str, int, bool]]
    page: int


def shelves(sheet: Sheet) -> Sequence[Shelf]:
    chosen = sheet[origin.people]
    groups: dict[str, list[Offer]] = {}
    for entry in data("peoples"):
        name = entry["name"]
        best = max(ATTRIBUTES, key=lambda attribute: entry[ATTRIBUTES[attribute]["key"]])
        bonus = entry[ATTRIBUTES[best]["key"]]
        aside = f"{best} {signed(bonus)}" if bonus > 0 else ""
        words = f"{entry['group']} {entry['race']} {everyday_words(name)}"
        offer = Offer(name, {}, aside, words, DESCRIPTIONS[name], entry["player_use"] != "npc")
        groups.setdefault(entry["group"], []).append(offer._replace(held=0 if name == chosen else None))
    if home_made := [name for name in sheet.column(homemade.peoples["name"]) if name]:
        groups["Home-made"] = [Offer(name, {}, held=0 if name == chosen else None) for name in home_made]
    return [
        Shelf(title, offers, starts_folded=not offers[0].is_open, symbol=EMBLEMS.get(title, "quill"))
        for title, offers in groups.items()
    ]


def plain_member(sheet: Sheet, people: str) -> Document:
    """One who has nothing but the people, under the sheet's house rules."""
    return with_campaign(Document(sheet.rules), sheet.document).with_values({origin.people: people})


def portrayal(sheet: Sheet) -> Portrayal:
    """Of the sheet's own people."""
    entry = origin.people_row(sheet)
    name = sheet[origin.people]
    sizes = [
        (sex.capitalize(), f"{HEIGHT.in_brief(entry[f'height_{sex}'])}, {WEIGHT.in_brief(entry[f'weight_{sex}'])}")
        for sex in ("male", "female")
    ]
    inborn = sheet.cached(ability_levels.by_birth).items()
    languages = [
        (skill.partition(": ")[2], limit, status != "foreign")
        for skill, (status, limit) in rank_prices.languages_of(entry["name"]).items()
    ]
    description = DESCRIPTIONS.get(name, f"A home-made people, like the {entry['name']}.")
    if (rank := origin.least_social_rank(sheet)) > 0:
        description += f" They have a Social Rank of {rank} or more, which costs picks."
    return Portrayal(
        name,
        emblem_of(sheet),
        entry["group"],
        f"{description} {USES.get(entry['player_use'], '')}".strip(),
        {attribute: sheet[own.people] for attribute, own in PRIMARY.items()},
        (entry["height_male"], origin.book.entries[YARDSTICK.lower()]["height_male"]),
        [*sizes, ("Starting age", str(entry["starting_age"] or "any"))],
        {stage: entry[column] for column, stage in AGES.items() if entry[column]},
        [
            (ability, ability_words.book_words(sheet, ability_words.Held(ability, level)).brief)
            for ability, level in inborn
        ],
        languages,
        entry["page"],
    )


def tongue_row(sheet: Sheet) -> dict[str, object] | None:
    """The native tongue, at the ranks of a common speaker (p. 100)."""
    tongue = sheet[skills.mother_tongue]
    return {"name": tongue, "hobby": CONSTANTS.ranks_of_a_native_speaker} if tongue else None


def with_native_tongue(sheet: Sheet) -> Document:
    """For a character that is being made and has no ranks in it yet."""
    row = tongue_row(sheet)
    if row is None or ledger.from_ranks_alone(sheet) or sheet.find(skills.name, str(row["name"])) is not None:
        return sheet.document
    return sheet.document.with_added(skills.table, row)


def as_one_of(sheet: Sheet, people: str) -> Sheet:
    """With the new people's tongue and least Social Rank in the place of the old, unless the player set them."""
    document = sheet.document
    untouched = [number for number, row in enumerate(document.rows(skills.table)) if row == tongue_row(sheet)]
    changed = sheet.after(document.without(skills.table, untouched).with_values({origin.people: people}))
    has_least_rank = sheet[origin.social_rank] == max(origin.least_social_rank(sheet), 0)
    rank = max(origin.least_social_rank(changed), 0) if has_least_rank else sheet[origin.social_rank]
    return game_of(sheet).edited(sheet, with_native_tongue(changed).with_values({origin.social_rank: rank}), changed)
