"""The two shelves with which each library begins: what is chosen, and what suits the character in mind."""

from collections.abc import Iterable, Iterator, Mapping

from model.engine.fields import Table
from model.engine.sheet import Sheet
from model.games.ambarquenta.creation.concepts import concept
from model.games.libraries import Offer, Shelf


def first_shelves(sheet: Sheet, table: Table, offers: Mapping[str, Offer], suiting: Iterable[str]) -> Iterator[Shelf]:
    names = enumerate(sheet.column(table.first))
    chosen = [offers.get(name, Offer(name, {}))._replace(held=row, is_open=True) for row, name in names if name]
    if chosen:
        yield Shelf("Chosen", chosen, starts_folded=False, symbol="check")
    suggested = [offers[name] for name in suiting if name in offers and offers[name].is_open]
    if sheet[concept] and suggested:
        yield Shelf(f"For a {sheet[concept]}", suggested, starts_folded=False, symbol="star")


def picks_in_words(picks: int) -> str:
    return f"{picks} pick{'' if picks == 1 else 's'}"
