"""Names the entries of a file that no field reads, as a slip in a file edited by hand would otherwise go unseen."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from model.engine.document import ADJUSTMENTS, Document
from model.engine.fields import Table
from model.engine.spelling import nearest_names

TOP_KEYS = ("format", "version", "game", "values", "lists")


class UnknownEntry(NamedTuple):
    where: str
    key: str
    reason: str


def unknown(where: str, key: str, known: Iterable[str]) -> UnknownEntry:
    nearest = nearest_names(key, known)[:1]
    return UnknownEntry(where, key, "No field has this key" + "".join(f" (did you mean “{name}”?)" for name in nearest))


def unknown_in(document: Document, table: Table) -> Iterator[UnknownEntry]:
    rows = document.rows(table)
    inputs = [field.key for field in table.inputs]
    for key in dict.fromkeys(key for row in rows for key in row):
        if key in table.fields and key not in inputs:
            yield UnknownEntry(table.key, key, "This is a result of the rules, which only an adjustment can change")
        elif key not in (*inputs, ADJUSTMENTS):
            yield unknown(table.key, key, [*inputs, ADJUSTMENTS])
    for key in dict.fromkeys(key for row in rows for key in row.get(ADJUSTMENTS, ())):
        if key not in table.fields:
            yield unknown(f"{table.key}, {ADJUSTMENTS}", key, table.fields.keys() - inputs)


def unknown_entries(document: Document) -> Iterator[UnknownEntry]:
    tables = {key: table for key, table in document.rules.tables.items() if table.stored}
    for key in document.unknown:
        if key in tables or key in tables["values"].fields:
            yield UnknownEntry("", key, f"This belongs under “{'lists' if key in tables else 'values'}”")
        else:
            yield unknown("", key, TOP_KEYS)
    for key in document.tables:
        if key in tables:
            yield from unknown_in(document, tables[key])
        else:
            yield unknown("lists", key, tables)
