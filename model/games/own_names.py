"""Things with names of their own: how one is named by typing over its kind, and how it is written out."""

from collections.abc import Iterator

from model.engine.document import Document
from model.engine.fields import Table
from model.engine.row_names import OWN_NAME, second_uses
from model.engine.sheet import Sheet
from model.engine.value_types import Choice

# The key of the condition by which a list says itself whether it has figures for a row.
KNOWN = "known"


def full_name(sheet: Sheet, table: Table, row: int, kind: str = "") -> str:
    """The kind, the own name and the number of a twin, as in Dagger “Fang” #2. `kind` is another way to write that."""
    name = sheet.text(table.first, row)
    if OWN_NAME not in table.fields:
        return kind or name
    thing = sheet.cached(second_uses_by_list)[table].get(row, row)
    own_name = sheet.get(table[OWN_NAME], thing)
    number = sheet.row_name(table, row)[len(own_name or name) :]
    return (kind or name) + (f" “{own_name}”" if own_name else "") + number


def second_uses_by_list(sheet: Sheet) -> dict[Table, dict[int, int]]:
    return {table: second_uses(sheet.columns, table) for table in sheet.rules.tables.values() if table.stored}


def retyped_rows(before: Sheet, after: Sheet, table: Table) -> Iterator[int]:
    """The rows in which the edit has changed the name and nothing else. A row that was only moved is none of them."""
    old_rows = before.source[table]
    new_rows = after.source[table]
    if old_rows is new_rows or len(old_rows) != len(new_rows):
        return
    key = table.first.key
    untouched = set(map(id, old_rows))
    for number, (old, new) in enumerate(zip(old_rows, new_rows, strict=True)):
        if id(new) not in untouched and old.get(key) != new.get(key) and {**old, key: ""} == {**new, key: ""}:
            yield number


def is_known(sheet: Sheet, table: Table, row: int) -> bool:
    if KNOWN in table.fields:
        return bool(sheet.get(table[KNOWN], row))
    kinds = table.first.value_type
    return isinstance(kinds, Choice) and sheet.get(table.first, row) in kinds.options


def with_own_names(before: Sheet, after: Sheet) -> Document:
    """An unknown name that is typed over a known one becomes the thing's own name, so that its figures stay."""
    document = after.document
    for table in (table for table in after.rules.tables.values() if OWN_NAME in table.fields):
        for row in retyped_rows(before, after, table):
            typed = after.get(table.first, row)
            if typed and is_known(before, table, row) and not is_known(after, table, row):
                document = document.with_row(
                    table, row, {table.first.key: before.get(table.first, row), OWN_NAME: typed}
                )
    return document
