"""A library: all that a list can take, with what a player wants to know before choosing."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from model.engine.fields import Cell, Table
from model.engine.rules_data import Row
from model.engine.sheet import Sheet
from model.engine.spelling import begins_words, matches, searchable


class Offer(NamedTuple):
    name: str
    # What choosing it adds to the list.
    row: Row
    # A few words at its right, such as the price.
    aside: str = ""
    # By which a search finds it besides its name: first its everyday words, and then its description.
    words: str = ""
    summary: str = ""
    is_open: bool = True
    # The number of the row in which the character has it.
    held: int | None = None


class Shelf(NamedTuple):
    title: str
    offers: Sequence[Offer]
    remark: str = ""
    starts_folded: bool = True
    symbol: str = ""


class Setting(NamedTuple):
    """Something to settle when an offer is taken, such as its level."""

    cell: Cell
    label: str
    # With none, any text will do.
    options: Sequence[str]
    takes_any_text: bool = False


class Preview(NamedTuple):
    title: str
    kind: str
    description: str
    # Lines with their labels, under their headings.
    facts: Mapping[str, Sequence[tuple[str, str]]]
    # Each with whether the character meets it; None where the program cannot judge that.
    requisites: Sequence[tuple[str, bool | None]] = ()
    page: int = 0


class Difference(NamedTuple):
    label: str
    before: str
    after: str
    is_gain: bool


class Comparison(NamedTuple):
    """What a choice changes on the sheet."""

    differences: Sequence[Difference]
    # The key figures that stay, with their labels.
    kept: Sequence[tuple[str, str]]
    new_warnings: Sequence[str]


class Library(NamedTuple):
    table: Table
    # What it holds, in the plural.
    title: str
    shelves: Callable[[Sheet], Sequence[Shelf]]
    # These two look at a row of the sheet as it would be with the offer taken.
    settings: Callable[[Sheet, int], Sequence[Setting]]
    preview: Callable[[Sheet, int], Preview]
    compare: Callable[[Sheet, Sheet], Comparison]


def nearness(offer: Offer, search: str) -> int | None:
    """The lower, the likelier it is meant; None if the search does not find it."""
    typed = searchable(search.strip())
    tests = (
        searchable(offer.name) == typed,
        searchable(offer.name).startswith(typed),
        begins_words(offer.name, typed),
        begins_words(f"{offer.name} {offer.words}", typed),
        begins_words(f"{offer.name} {offer.words} {offer.summary}", typed),
        matches(offer.name, typed),
    )
    return tests.index(True) if any(tests) else None


def found_on(shelves: Sequence[Shelf], search: str) -> list[Offer]:
    """Each name once, the likeliest first."""
    offers = {offer.name: offer for shelf in reversed(shelves) for offer in shelf.offers}
    in_order = dict.fromkeys(offer.name for shelf in shelves for offer in shelf.offers)
    near = {name: distance for name in in_order if (distance := nearness(offers[name], search)) is not None}
    return [offers[name] for name in sorted(near, key=lambda name: (near[name], not offers[name].is_open))]
