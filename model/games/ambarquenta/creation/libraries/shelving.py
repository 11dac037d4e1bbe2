"""The shelves with which each library begins: what is chosen, and what suits the character in mind."""

from collections.abc import Iterable, Iterator, Mapping

from model.engine.fields import Table
from model.engine.sheet import Sheet
from model.games.ambarquenta.creation.concepts import concept
from model.games.libraries import Offer, Shelf

MOST_SUITING = 8


def chosen_shelf(sheet: Sheet, table: Table, offers: Mapping[str, Offer]) -> Iterator[Shelf]:
    names = enumerate(sheet.column(table.first))
    chosen = [offers.get(name, Offer(name, {}))._replace(held=row, is_open=True) for row, name in names if name]
    if chosen:
        yield Shelf("Chosen", chosen, starts_folded=False, symbol="check")


def suiting_shelf(sheet: Sheet, what: str, offers: Mapping[str, Offer], names: Iterable[str]) -> Iterator[Shelf]:
    suiting = sorted((offers[name] for name in names if name in offers), key=lambda offer: not offer.is_open)
    if sheet[concept] and suiting:
        yield Shelf(f"{what} for a {sheet[concept]}", suiting[:MOST_SUITING], starts_folded=False, symbol="star")


def picks_in_words(picks: int) -> str:
    return f"{picks} pick{'' if picks == 1 else 's'}"
