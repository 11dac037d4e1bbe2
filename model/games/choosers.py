"""Choices from a game's tables, each with a preview and with what it would change."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from model.engine.fields import Field, Table
from model.engine.rules_data import Row
from model.engine.sheet import Sheet
from model.engine.value_types import Numeric
from model.games.game import checks_of, game_of
from model.games.libraries import Comparison, Difference, Library, Offer, Preview, Shelf

Compare = Callable[[Sheet, Sheet], Comparison]


class Chooser(NamedTuple):
    """One value, such as a culture or a class."""

    field: Field
    # What it offers, in the plural.
    title: str
    shelves: Callable[[Sheet], Sequence[Shelf]]
    # It looks at the sheet as it would be with the choice made.
    preview: Callable[[Sheet], Preview]
    compare: Compare

    def chosen(self, sheet: Sheet, name: str) -> Sheet:
        return game_of(sheet).edited(sheet, sheet.document.with_values({self.field: name}))


def comparing(*figures: Field, better_lower: Sequence[Field] = ()) -> Compare:
    """Compares two sheets by these single values."""

    def compare(before: Sheet, after: Sheet) -> Comparison:
        differences = []
        for field in (*figures, *better_lower):
            if before[field] != after[field]:
                is_higher = not isinstance(field.value_type, Numeric) or after[field] > before[field]
                is_gain = is_higher != (field in better_lower)
                differences.append(Difference(field.label, before.text(field), after.text(field), is_gain))
        known = {check.message for check in checks_of(before)}
        warnings = [check.message for check in checks_of(after) if check.is_breach and check.message not in known]
        return Comparison(differences, (), warnings)

    return compare


def catalogue(
    table: Table, title: str, shelves: Sequence[Shelf], preview: Callable[[Sheet, int], Preview], compare: Compare
) -> Library:
    """A library whose offers are the same for every character, and have nothing to settle."""
    return Library(table, title, lambda sheet: shelves, lambda sheet, row: (), preview, compare)


def open_shelf(title: str, rows: Sequence[Row], chosen: str, aside: str) -> Sequence[Shelf]:
    """`aside` is a template, filled from each row."""
    offers = [Offer(row["name"], {}, aside.format(**row), held=0 if row["name"] == chosen else None) for row in rows]
    return [Shelf(title, offers, starts_folded=False)]


def shelves_by(book: Table, column: str, aside: str, titles: Mapping[Any, str] | None = None) -> list[Shelf]:
    """A shelf for each value of the column. `aside` is a template, filled from each row."""
    shelves: dict[str, list[Offer]] = {}
    for row in book.fixed or ():
        offer = Offer(row["name"], {"name": row["name"]}, aside.format(**row))
        shelves.setdefault((titles or {}).get(row[column]) or row[column], []).append(offer)
    return [Shelf(title, offers, starts_folded=False) for title, offers in shelves.items()]
