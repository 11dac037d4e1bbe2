"""What the texts at the top of a sheet say without a label: the name, and a line such as Female Dwarf of Erebor."""

import re
from collections.abc import Iterable, Iterator, Sequence

from export.importer.building.draft import Draft
from export.importer.building.records import Fact, Scrap
from export.importer.language.terms import Label
from export.importer.language.vocabulary import Vocabulary
from export.importer.language.words import key_of, words_of
from export.spreadsheets.grid import Place

MOST_TITLES, LONGEST_TITLE, LONGEST_HEADLINE = 12, 300, 100
MOST_WORDS_OF_A_NAME = 6
# A name stands in the few rows above the first value.
ROWS_OF_TITLES = 4
POST_HEADER = re.compile(r"^Re:|campaign|thread|posted|post by", re.IGNORECASE)
CAPITALISED = r"[^\W\d_a-z][\w'’.-]*"
NAME = re.compile(rf"{CAPITALISED}(?:,? (?:(?:[a-z]{{2,4}} |daughter )*{CAPITALISED}))*|[a-zà-ÿ]+(?: [a-zà-ÿ]+)?")
PLAYED_BY = re.compile(r"[Pp]layed by (\w+(?: [A-Z][a-z]+)?)")
LEVEL = re.compile(r"\b(?:level|lvl) (\d\d?)\b|\b(\d\d?)(?:st|nd|rd|th)[- ]level", re.IGNORECASE)
DIVIDER = re.compile(r" [-–—|/~·] |[^\w\s,.’\'-]|,(?! (?:son|daughter))|['’]s (?=[Ss]heet|[Cc]haracter)")
# The fields whose text may describe the character in passing.
DESCRIBING = ("people", "culture", "class", "name", "size", "height_in", "appearance", "occupations", "background")


def titles(scraps: Sequence[Scrap]) -> list[Scrap]:
    in_view = (scrap for scrap in scraps if scrap.place and not scrap.place.tab.hidden)
    return [scrap for scrap in in_view if len(scrap.text) < LONGEST_TITLE][:MOST_TITLES]


def descriptions(facts: Sequence[Fact], scraps: Sequence[Scrap]) -> list[Scrap]:
    """The texts that may say who the character is, as in Male, 23 years, 189 lb."""
    own = [Scrap(fact.place, str(fact.value)) for key in DESCRIBING for fact in facts if fact.key == key]
    return titles(own[:4]) + sorted(
        titles(scraps), key=lambda scrap: len(scrap.text) > LONGEST_HEADLINE or bool(POST_HEADER.search(scrap.text))
    )


def could_be_a_name(text: str, vocabulary: Vocabulary) -> bool:
    if not NAME.fullmatch(text) or len(words_of(text)) > MOST_WORDS_OF_A_NAME or re.search(r"\d", text):
        return False
    is_title = any(word in key_of(text) for word in ("sheet", "campaign", "character", key_of(vocabulary.game.title)))
    is_of_the_book = any(not key_of(name.rest) for name in vocabulary.names(text).values())
    is_choice = any(vocabulary.recognises(key, text.partition(" of ")[0]) for key in vocabulary.options)
    return not (is_title or is_of_the_book or is_choice or vocabulary.label(text) or vocabulary.is_form(text))


def name_in_the_form(facts: Sequence[Fact], scraps: Sequence[Scrap], vocabulary: Vocabulary) -> Iterator[Fact]:
    """The first value in the column of the people or the culture, where its label is not known."""
    for fact in facts:
        if fact.key in vocabulary.identity[:1] and fact.place and fact.label_place and fact.label_place != fact.place:
            row, column = fact.place.position
            while {(row - 1, column), (row - 1, fact.label_place.position[1])} <= fact.place.tab.cells.keys():
                row -= 1
            place = Place(fact.place.tab, (row, column))
            if isinstance(place.value, str) and any(f" · {place.value}" in scrap.text for scrap in titles(scraps)):
                yield Fact(Label("name"), place.value, place, "Name")


def possible_names(facts: Sequence[Fact], scraps: Sequence[Scrap], vocabulary: Vocabulary) -> list[Fact]:
    """The likeliest first: in capitals, not the header of a post, and close above the first value."""

    def doubt(name: Fact) -> tuple[bool, int]:
        assert name.place
        rows = (fact.place.position[0] for fact in facts if fact.place and fact.place.tab is name.place.tab)
        above = min(rows, default=100) - name.place.position[0]
        return name.value.islower(), max(above - ROWS_OF_TITLES, -2 * above, 0)

    names = []
    for place, text in sorted(titles(scraps), key=lambda scrap: bool(POST_HEADER.search(scrap.text))):
        parts = (part.strip() for part in DIVIDER.split(text) if not text.startswith(f"{part}:"))
        names += [Fact(Label("name"), part, place, "Name") for part in parts if could_be_a_name(part, vocabulary)]
    return [*name_in_the_form(facts, scraps, vocabulary), *sorted(names, key=doubt)]


def unlabelled(facts: Sequence[Fact], scraps: Sequence[Scrap], vocabulary: Vocabulary) -> Iterator[Fact]:
    """All that the titles could give, the likeliest for each field first."""
    yield from possible_names(facts, scraps, vocabulary)
    for place, text in titles(scraps):
        yield from (Fact(Label("player"), player, place, "Player") for player in PLAYED_BY.findall(text))
    for place, text in descriptions([fact for fact in facts if fact.key != "name"], scraps):
        if "level" in vocabulary.fields:
            for found in LEVEL.finditer(text):
                yield Fact(Label("level"), int(found[1] or found[2]), place, "Level")
        for key in vocabulary.identity:
            if option := vocabulary.option_within(key, text):
                yield Fact(Label(key), option, place, vocabulary.fields[key].label)


def with_unlabelled(draft: Draft, facts: Sequence[Fact], more: Iterable[Fact]) -> list[Fact]:
    """Of `more`, the first for each field that no label gives and that the player has not emptied."""
    found, stated = list(facts), {fact.key for fact in facts}.union(draft.emptied)
    for fact in more:
        if fact.key not in stated:
            stated.add(fact.key)
            found.append(fact)
            draft.remark(fact.place, fact.value, f"It has no label, and was taken as the {fact.wording.lower()}.")
    return found
