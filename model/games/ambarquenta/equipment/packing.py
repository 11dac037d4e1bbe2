"""Keeps things with their containers through an edit."""

from collections.abc import Sequence

from model.engine.document import Document
from model.engine.fields import Cell, Table
from model.engine.rules_data import Row
from model.engine.sheet import Sheet
from model.games.ambarquenta.equipment import gear
from model.games.ambarquenta.equipment.whereabouts import holder_of


def rows_before(old_rows: Sequence[Row], new_rows: Sequence[Row]) -> dict[int, int]:
    """For each row that is not new, its number before the edit.

    A row that was not edited is the same object wherever it has moved. One that was edited has stayed in its place.
    """
    unmatched = {id(row): number for number, row in reversed(list(enumerate(old_rows)))}
    found = {number: unmatched.pop(id(row)) for number, row in enumerate(new_rows) if id(row) in unmatched}
    is_only_shorter = len(new_rows) < len(old_rows)
    if not is_only_shorter:
        found |= {number: number for number in unmatched.values() if number not in found}
    return found


def with_containers_followed(before: Sheet, after: Sheet, table: Table, document: Document) -> Document:
    """A thing stays in its container when that gets another name or number, and leaves it for another place."""
    gear_rows = {old: new for new, old in rows_before(before.source[gear.table], after.source[gear.table]).items()}
    for row, old_row in rows_before(before.source[table], after.source[table]).items():
        cell = Cell(table["container"], row)
        old_holder = holder_of(before, table, old_row)
        if old_holder is None or after.get(*cell) != before.get(cell.field, old_row):
            continue
        if after.get(table["place"], row) != before.get(table["place"], old_row):
            name = ""
        elif old_holder in gear_rows:
            name = after.row_name(gear.table, gear_rows[old_holder])
        else:
            # The name stays for the warning, unless it now means another container.
            name = after.get(*cell) if holder_of(after, table, row) is None else ""
        if name != after.get(*cell):
            document = document.with_cell(cell, name)
    return document


def is_packing_edited(before: Sheet, after: Sheet) -> bool:
    is_edited = any(before.source[table] is not after.source[table] for table in gear.THINGS)
    return is_edited and any(any(after.column(table["container"])) for table in gear.THINGS)


def with_contents_kept(before: Sheet, after: Sheet) -> Document:
    document = after.document
    if is_packing_edited(before, after):
        for table in gear.THINGS:
            document = with_containers_followed(before, after, table, document)
    return document


def with_places_of_containers(before: Sheet, after: Sheet) -> Document:
    """The place of a thing is set to its container's, so that the list shows where it is."""
    document = after.document
    if is_packing_edited(before, after):
        for table in gear.THINGS:
            for row, (place, where) in enumerate(after.rows_of(table["place"], table["where"])):
                if place != where:
                    document = document.with_cell(Cell(table["place"], row), where)
    return document
