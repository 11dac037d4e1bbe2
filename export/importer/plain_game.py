"""Builds a character of any game from its own fields and lists. A game with more to work out has its own builder."""

import re
from collections.abc import Mapping
from typing import Any

from export.importer.cells import value_at
from export.importer.contents import Contents, Entry, roles_by_heads
from export.importer.draft import Draft
from export.importer.figures import figures_in, is_figure, tick_in, with_digits_only
from export.importer.finding import is_catalogue, is_mark, marking_column
from export.importer.tables import NOTE
from export.importer.values import fill_inputs, fill_results, with_unlabelled
from export.importer.words import BRACKETS, key_of, tidy
from model.fields import Cell, Field, Table
from model.kinds import Choice, Flag, Numeric

TRAILING_FIGURE = re.compile(r"[ :=]+[(\[]?([+-]?\d{1,4})[)\]]?$")


def details_in_brackets(text: str, table: Table) -> tuple[str, dict[Field, Any]]:
    """Reads Sword (Rank 2; Favoured yes), as our own stat block has it, and Sword (keen)."""
    found = re.fullmatch(r"(.+?) ?\(([^()]*(?:\([^()]*\)[^()]*)*)\)", text)
    fields = sorted(table.inputs[1:], key=lambda field: -len(field.label))
    details = {}
    for part in re.split(";" if found and ";" in found[2] else ",(?= [a-z])", found[2]) if found else ():
        field = next((field for field in fields if part.strip().lower().startswith(field.label.lower())), None)
        if field is None:
            return text, {}
        details[field] = part.strip()[len(field.label) :].strip(" :") or "yes"
    return (found[1], details) if found else (text, {})


def details_beside(entry: Entry, table: Table, roles: Mapping[int, str]) -> dict[Field, Any]:
    """The cells of a row by their fields. Without a head, a figure is the first number and a tick the first flag."""
    numbers = [field for field in table.inputs if isinstance(field.kind, Numeric)]
    flags = [field for field in table.inputs if isinstance(field.kind, Flag)]
    roles = {column: role for column, role in roles.items() if entry.table and column != entry.table.name_column}
    details: dict[Field, Any] = {}
    pips = []
    for column, place in sorted(entry.cells.items()):
        value, role = value_at(place), roles.get(column, "")
        field = table.fields.get(role)
        if not role and tick_in(value) is not None:
            pips.append(tick_in(value))
        elif not role and is_figure(value) and numbers and numbers[0].key not in roles.values():
            field = numbers[0]
        elif role not in table.fields and isinstance(value, str):
            details |= {flag: True for flag in flags if key_of(flag.label) in key_of(value)}
            field = next((choice for choice in table.inputs[1:] if value in getattr(choice.kind, "options", ())), field)
        if field is not None and field is not table.first:
            is_number = isinstance(field.kind, Numeric) and is_figure(value)
            details.setdefault(
                field,
                figures_in(value)[0].number
                if is_number
                else tick_in(value)
                if tick_in(value) is not None and isinstance(field.kind, Flag)
                else value,
            )
    if (
        pips
        and numbers
        and numbers[0] not in details
        and numbers[0].key not in roles.values()
        and table.first.kind != Choice()
    ):
        details[numbers[0]] = sum(map(bool, pips))
    elif pips and flags:
        details.setdefault(flags[0], pips[0])
    return details


def add_entry(draft: Draft, entry: Entry) -> None:
    vocabulary = draft.vocabulary
    table, roles = vocabulary.lists[entry.list], roles_by_heads(entry.table, vocabulary)
    if entry.table:
        draft.roles[entry.table] = roles
    text, details = details_in_brackets(entry.text, table)
    details |= details_beside(entry, table, roles)
    numbers = [field for field in table.inputs if isinstance(field.kind, Numeric) and field not in details]
    if "*" in text and "favoured" in table.fields:
        details[table["favoured"]] = True
    text = text.replace("*", "").strip()
    if numbers and (found := TRAILING_FIGURE.search(counted := with_digits_only(text))):
        text, details[numbers[0]] = counted[: found.start()], found[1]
    name = vocabulary.name(entry.list, text.strip("()") if text.startswith("(") else text)
    is_choice = isinstance(table.first.kind, Choice)
    if name and (not key_of(name.rest) or entry.list in ("weapons", "armour") or not table.first.kind.open):
        if key_of(name.rest):
            draft.keep(entry.place, entry.text)
        text = name.name
    elif is_choice and len(table.first.kind.options) > 12:
        draft.remark(entry.place, text, "It is not in the book, and is kept by its name.")
    if (
        any(row.get(table.first.key) == text for row in draft.document.rows(table))
        and entry.place
        and entry.place.is_formula
    ):
        return
    inputs = {field.key: value for field, value in details.items() if field.is_input}
    shown = "; ".join(
        f"{table[key].label} {tidy(value) if not isinstance(value, bool) else Flag().show(value)}"
        for key, value in inputs.items()
    )
    draft.add(table, entry, {table.first.key: text, **inputs}, f"{text} ({shown})" if shown else text)
    for note in entry.beside(roles, NOTE) if NOTE not in table.fields else ():
        draft.keep(entry.place, f"{text}: {note}")


def held(entries: list[Entry], draft: Draft) -> list[Entry]:
    """Of a printed list in which some rows are marked, only those are the character's."""
    vocabulary, kept = draft.vocabulary, []
    for table in dict.fromkeys(entry.table for entry in entries):
        own = [entry for entry in entries if entry.table is table]
        column = marking_column(table, vocabulary) if table else None
        is_ticked = (
            table and column is not None and all(tick_in(place.value) is not None for place in table.column(column))
        )
        if (
            table
            and column is not None
            and (is_catalogue(table, vocabulary) or (is_ticked and table.kind == "abilities"))
        ):
            marked = [entry for entry in own if column in entry.cells and is_mark(entry.cells[column].value)]
            names = ", ".join(entry.text for entry in own if entry not in marked)
            draft.remark(own[0].place, names, "Others in this list are marked, so those without a mark were left out.")
            own = marked
        kept += own
    return kept


def build(draft: Draft, contents: Contents) -> Draft:
    facts = with_unlabelled(draft, contents.facts, contents.scraps)
    fill_inputs(draft, facts)
    for entry in held(list(contents.entries), draft):
        add_entry(draft, entry)
    fill_results(draft, facts)
    return draft
