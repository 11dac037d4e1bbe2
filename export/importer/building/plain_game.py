"""Builds a character of any game from its own fields and lists. A game with more to work out has its own builder."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from export.importer.building.contents import roles_by_heads
from export.importer.building.draft import Draft
from export.importer.building.records import Contents, Entry, Roles, by_table
from export.importer.building.titles import unlabelled, with_unlabelled
from export.importer.building.values import fill_inputs, fill_results
from export.importer.language.figures import figures_in, is_figure, is_mark, tick_in, with_digits_only
from export.importer.language.own_names import Naming, naming_in
from export.importer.language.words import key_of, tidy
from export.importer.layout.finding import is_catalogue, marking_column
from export.importer.layout.grid import value_at
from export.importer.tables import NOTE
from model.engine.fields import Field, Table
from model.engine.row_names import OWN_NAME
from model.engine.value_types import Flag, Numeric

TRAILING_FIGURE = re.compile(r"[ :=–—]+(?:- )?[(\[]?([+-]?\d{1,4})[)\]]?$")
WITH_BRACKETS = re.compile(r"(.+?) ?\(([^()]*(?:\([^()]*\)[^()]*)*)\)")
Details = dict[Field, Any]


def fields_of(table: Table, kind: type) -> list[Field]:
    return [field for field in table.inputs[1:] if isinstance(field.value_type, kind)]


def details_in_brackets(text: str, table: Table) -> tuple[str, Details]:
    """Reads Sword (Rank 2; Favoured yes), as our own stat block has it, and Sword (keen)."""
    found = WITH_BRACKETS.fullmatch(text)
    if not found:
        return text, {}
    details = {}
    for part in map(str.strip, re.split(";" if ";" in found[2] else ",(?= [a-z])", found[2])):
        fields = [field for field in table.inputs[1:] if part.lower().startswith(field.label.lower())]
        if not fields:
            return text, {}
        field = max(fields, key=lambda field: len(field.label))
        details[field] = part[len(field.label) :].strip(" :") or "yes"
    return found[1], details


def as_input(field: Field, value: Any) -> Any:
    if isinstance(field.value_type, Numeric) and is_figure(value):
        return next((figure.number for figure in figures_in(value)), value)
    if isinstance(field.value_type, Flag) and tick_in(value) is not None:
        return "yes" if tick_in(value) else "no"
    return value


def details_beside(entry: Entry, table: Table, roles: Roles) -> Iterator[tuple[Field, Any]]:
    """Without a head, a figure or a row of pips is the first number of the list, and a tick its first flag."""
    number = (
        [
            field
            for field in fields_of(table, Numeric)[:1]
            if not any(roles[column] == field.key for column in entry.table.columns)
        ]
        if entry.table
        else []
    )
    flags, pips = fields_of(table, Flag), []
    for column, place in sorted(entry.cells.items()):
        value, role = value_at(place), roles.get(column, "")
        if role in table.fields and table[role] is not table.first:
            yield table[role], as_input(table[role], value)
        elif not role and tick_in(value) is not None:
            pips.append(bool(tick_in(value)))
        elif not role and is_figure(value):
            yield from ((field, as_input(field, value)) for field in number)
        elif isinstance(value, str):
            yield from ((flag, "yes") for flag in flags if key_of(flag.label) in key_of(value))
            yield from (
                (field, value) for field in table.inputs[1:] if value in getattr(field.value_type, "options", ())
            )
    has_figure = any(is_figure(value) for value in entry.beside(roles, ""))
    if pips and number and not has_figure:
        yield number[0], sum(pips)
    elif pips and flags:
        yield flags[0], "yes" if pips[0] else "no"


def name_of(draft: Draft, entry: Entry, text: str) -> str:
    """The book's name. What stands after it is a part of the name where the list lets players make their own."""
    vocabulary = draft.vocabulary
    name = vocabulary.name(entry.list, text.strip("()") if text.startswith("(") else text)
    if name is None:
        if not vocabulary.takes_any_name(entry.list):
            draft.remark(entry.place, text, "It is not in the book, and is kept by its name.")
        return text
    if key_of(name.rest):
        if entry.list not in ("weapons", "armour") and getattr(
            vocabulary.lists[entry.list].first.value_type, "open", True
        ):
            return text
        draft.keep(entry.place, entry.text)
    return name.name


def naming_of(draft: Draft, entry: Entry) -> Naming:
    def after_kind(text: str) -> str | None:
        name = draft.vocabulary.names(text).get(entry.list)
        return name.rest if name else None

    if OWN_NAME not in draft.vocabulary.lists[entry.list].fields:
        return Naming(entry.text)
    return naming_in(entry.text, after_kind, is_plain=after_kind(entry.text) is not None)


def add_entry(draft: Draft, entry: Entry, roles: Roles) -> None:
    table = draft.vocabulary.lists[entry.list]
    naming = naming_of(draft, entry)
    text, details = details_in_brackets(naming.text, table)
    if naming.own_name:
        details[table[OWN_NAME]] = naming.own_name
    details |= reversed(list(details_beside(entry, table, roles)))
    if "*" in text and "favoured" in table.fields:
        details[table["favoured"]] = "yes"
    text = text.replace("*", "").strip()
    numbers = [field for field in fields_of(table, Numeric) if field not in details]
    if numbers and (found := TRAILING_FIGURE.search(counted := with_digits_only(text))):
        details[numbers[0]] = found[1]
        text = counted[: found.start()]
    name = name_of(draft, entry, text)
    if entry.place and entry.place.is_formula and draft.document.find(table, name) is not None:
        return
    inputs = [field for field in table.inputs if field in details]
    shown = "; ".join(f"{field.label} {tidy(details[field])}" for field in inputs)
    row = {table.first.key: name, **{field.key: details[field] for field in inputs}}
    draft.add(table, entry, row, f"{name} ({shown})" if shown else name)
    if NOTE not in table.fields:
        for note in entry.beside(roles, NOTE):
            draft.keep(entry.place, f"{name}: {note}")


def held(draft: Draft, entries: Sequence[Entry]) -> Iterator[Entry]:
    """Of a printed list in which some rows are marked, only those are the character's."""
    for table, own in by_table(entries).items():
        column = marking_column(table, draft.vocabulary) if table else None
        if table is None or column is None:
            yield from own
            continue
        is_ticked = all(tick_in(place.value) is not None for place in table.column(column))
        is_printed = is_catalogue(table, draft.vocabulary) or (is_ticked and table.kind == "abilities")
        left_out = []
        for entry in own:
            if not is_printed or (column in entry.cells and is_mark(entry.cells[column].value)):
                yield entry
            else:
                left_out.append(entry.text)
        if left_out:
            text = "Others in this list are marked, so those without a mark were left out."
            draft.remark(own[0].place, ", ".join(left_out), text)


def build(draft: Draft, contents: Contents) -> Draft:
    facts = with_unlabelled(draft, contents.facts, unlabelled(contents.facts, contents.scraps, draft.vocabulary))
    fill_inputs(draft, facts)
    draft.roles |= {table: roles_by_heads(table, draft.vocabulary) for table in by_table(contents.entries)}
    for entry in held(draft, contents.entries):
        add_entry(draft, entry, draft.roles[entry.table])
    fill_results(draft, facts)
    return draft
