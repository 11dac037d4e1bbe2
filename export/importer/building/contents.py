"""Reads the rows of tables as facts, entries and scraps."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from export.importer.building.records import Contents, Entry, Fact, Roles, Scrap, named_values, text_at
from export.importer.language.entries import entries_in
from export.importer.language.figures import figures_in, is_figure, tick_in
from export.importer.language.meanings import JOINT, as_term, labels_in
from export.importer.language.phrases import phrases_in
from export.importer.language.terms import SHORT, Label
from export.importer.language.vocabulary import FOREIGN, IGNORED_LABEL, UNKNOWN, Vocabulary
from export.importer.language.words import key_of, tidy
from export.importer.layout.grid import value_at
from export.importer.tables import IGNORE, NAME, NOTE, VALUES, Heading, Row, Table

LONGEST_ENTRY = 160


def is_remark(name: str, value: Any, vocabulary: Vocabulary) -> bool:
    is_text = not is_figure(value) and tick_in(value) is None
    return is_text and len(value) > SHORT and not vocabulary.qualifies(name, value)


def roles_by_heads(table: Table | None, vocabulary: Vocabulary) -> dict[int, str]:
    """As the player chose or the heads say. A column of longer texts without a known head holds notes."""
    if table is None:
        return {}
    roles = {at: vocabulary.role(table.kind, table.heads.get(at, "")) for at in (table.name_column, *table.columns)}
    for column in table.columns:
        if table.kind != VALUES and roles[column] in ("", NAME) and (column > table.name_column or table.is_chosen):
            values = named_values(table, column)
            if sum(is_remark(name, value, vocabulary) for name, value in values) * 3 > len(values) * 2:
                roles[column] = NOTE
    return roles | dict(table.chosen_roles)


def roles_by_contents(
    table: Table | None, vocabulary: Vocabulary, role_of: Callable[[Table, int, Roles], str]
) -> Roles:
    """From left to right, `role_of` has the last word on each column that the player has not spoken for."""
    roles = roles_by_heads(table, vocabulary)
    if table:
        for column in (column for column in table.columns if column not in table.chosen_roles):
            roles[column] = role_of(table, column, roles)
    return roles


def figure_facts(fact: Fact, head_role: str, vocabulary: Vocabulary) -> list[Fact]:
    """A fact for each figure of a cell, with the role that its own words, its label or its head give it."""
    figures = figures_in(fact.value, lambda word: vocabulary.role(VALUES, word))
    if not (figures and vocabulary.accepts(fact.key, fact.value)):
        return [fact._replace(value=str(fact.value))]
    is_pair = len(figures) == 2 and "/" in str(fact.value) and (fact.label.role or head_role) in ("max", "current")
    facts = []
    for index, (number, role) in enumerate(figures):
        if role in ("", IGNORE, "value"):
            role = "" if index or is_pair else fact.label.role or head_role
        facts.append(fact.labelled(fact.key, role)._replace(value=number, figure=index))
    return facts


def typed_facts(label: Label, text: str, vocabulary: Vocabulary) -> list[Fact]:
    """A value that the player has given in the review."""
    fact = Fact(label, text, None, vocabulary.fields[label.key].label)
    return figure_facts(fact, "", vocabulary) if vocabulary.is_one_figure(label.key) else [fact]


def tick_facts(fact: Fact, row: Row, roles: Roles, vocabulary: Vocabulary) -> Iterator[Fact]:
    """Ticks alone are the pips of a scale. Beside a figure, a tick or a star marks it, as for a favoured skill."""
    assert fact.table
    ticks = {column: tick for column, place in row.cells.items() if (tick := tick_in(place.value)) is not None}
    is_scale = len(ticks) == len(row.cells) and not row.rest
    pips = [column for column in ticks if is_scale and roles.get(column) != "tick" and column > fact.table.name_column]
    if pips:
        yield fact._replace(value=sum(ticks[column] for column in pips), place=row.cells[pips[0]], column=max(pips))
    is_starred = "*" in f"{row.place.value if len(fact.table.rows) > 1 else row.text}{row.rest}"
    is_ticked = any(tick for column, tick in ticks.items() if column not in pips)
    if Label(fact.key, "tick") in vocabulary.parts and (is_starred or is_ticked or fact.label.role == "tick"):
        yield fact.labelled(fact.key, "tick")._replace(value="yes")


def facts_of(row: Row, label: Label, table: Table, roles: Roles, vocabulary: Vocabulary) -> Iterator[Fact]:
    cells = {column: place for column, place in sorted(row.cells.items()) if table.chosen_roles.get(column) != IGNORE}
    text = " ".join(filter(None, (row.rest, *map(text_at, cells.values()))))
    label = vocabulary.settled(label, row.text, text)
    fact = Fact(label, row.rest, row.place, row.text, row.place, table, table.name_column)
    if not vocabulary.is_one_figure(label.key):
        column, place = next(iter(cells.items()), (table.name_column, row.place))
        yield from [fact._replace(value=text, place=place, column=column)] if text else ()
        return
    if row.rest:
        yield from figure_facts(fact, roles.get(table.name_column, ""), vocabulary)
    for column, place in cells.items():
        value = value_at(place)
        if tick_in(value) is None and (is_figure(value) or len(cells) == 1):
            in_cell = fact._replace(value=value, place=place, column=column)
            yield from figure_facts(in_cell, roles.get(column, ""), vocabulary)
    yield from tick_facts(fact, row._replace(cells=cells), roles, vocabulary)


def labelled(row: Row, vocabulary: Vocabulary) -> Iterator[tuple[Row, Label | None]]:
    """The row under each of its labels: Height / Weight has two, and so may a cell that holds its own values."""
    labels = labels_in(as_term(row.text), vocabulary) if row.text else ()
    if len({label.key for label in labels}) > 1:
        texts = [row.rest] if row.rest else list(map(text_at, row.cells.values()))
        parts = texts if len(texts) > 1 else re.split(r" ?[/;|] ?|, ", "".join(texts))
        for label, wording, part in zip(labels, JOINT.split(row.text), parts, strict=False):
            yield Row(next(iter(row.cells.values()), row.place), wording.strip(), rest=part), label
    elif labels or row.rest or not (phrases := phrases_in(row.text, vocabulary)):
        yield row, labels[0] if labels else None
    else:
        for term, wording, rest in phrases:
            yield Row(row.place, wording, rest=rest), term if isinstance(term, Label) else None


def values_of(table: Table, vocabulary: Vocabulary) -> Iterator[Fact | Scrap]:
    roles = roles_by_heads(table, vocabulary)
    rows = [pair for row in table.rows for pair in labelled(row, vocabulary)]
    # As many unknown labels as the game has scores are taken to be those, in the book's order.
    are_scores = table.is_chosen and len(vocabulary.scores) == len(rows) < 2 * sum(not label for _, label in rows)
    for number, (row, label) in enumerate(rows):
        guess = Label(vocabulary.scores[number]) if are_scores else vocabulary.guessed_label(as_term(row.text))
        if guess and (are_scores or label is None):
            yield from (fact._replace(is_guess=True) for fact in facts_of(row, guess, table, roles, vocabulary))
        elif label and label.key not in (UNKNOWN, FOREIGN, IGNORED_LABEL):
            yield from facts_of(row, label, table, roles, vocabulary)
        elif not (label and label.key == IGNORED_LABEL):
            values = ", ".join(map(text_at, row.cells.values()))
            yield Scrap(row.place, ": ".join(filter(None, (row.text, row.rest, values))))


def part_of(entry: Entry, vocabulary: Vocabulary) -> Iterator[Fact | Entry | Scrap]:
    """Among the entries of a list stand coins, remarks and empty slots too."""
    assert entry.place
    text = entry.text
    if vocabulary.is_nothing(text):
        return
    terms = [phrase.term for phrase in phrases_in(text, vocabulary)]
    if vocabulary.names(text):
        yield entry
    elif terms and all(isinstance(term, Label) and vocabulary.is_numeric(term.key) for term in terms):
        yield from values_of(Table(VALUES, (Row(entry.place, text),), entry.place.position[1]), vocabulary)
    elif (
        len(text) > LONGEST_ENTRY
        or ("&" in text and vocabulary.headings.exact(text))
        or (text.startswith("(") and " " in text)
    ):
        yield Scrap(entry.place, text)
    elif not vocabulary.is_form(text.rstrip("0123456789")) or (
        "," in str(entry.place.value) and not vocabulary.is_head(text)
    ):
        yield entry


def entries_of(table: Table, vocabulary: Vocabulary) -> Iterator[Entry]:
    is_one_to_a_row = sum(not re.search("[,;]", row.text) for row in table.rows) * 2 >= len(table.rows)
    for row in table.rows:
        heading = row.heading or Heading(table.kind)
        if table.is_chosen and heading.list != table.kind:
            heading = Heading(table.kind)
        texts = entries_in(row.text, vocabulary)
        is_one = len(table.rows) > 1 and (is_one_to_a_row or bool(row.cells)) and "\n" not in row.text
        if is_one and sum(bool(vocabulary.names(text)) for text in texts) < 2 <= len(texts) + row.text.endswith("."):
            texts = [tidy(row.text)]
        cells = row.cells
        if len(texts) > 1:
            # A number of ranks before several skills holds for each.
            is_ranked = table.kind in vocabulary.lists_with_figures
            cells = {column: place for column, place in cells.items() if is_ranked and column < table.name_column}
        yield from (Entry(heading.list, text, row.place, table, cells, heading.sort) for text in texts)


def with_player(facts: Sequence[Fact]) -> list[Fact]:
    """Beside Character Name, a plain Name is the player's."""
    qualified = {fact.table: fact.value for fact in facts if fact.key == "name" and key_of(fact.wording) != "name"}
    return [
        fact.labelled("player")
        if qualified.get(fact.table, fact.value) != fact.value and key_of(fact.wording) == "name"
        else fact
        for fact in facts
    ]


def contents_of(tables: Sequence[Table], vocabulary: Vocabulary) -> Contents:
    parts: list[Fact | Entry | Scrap] = []
    for table in tables:
        if table.kind == VALUES:
            parts += values_of(table, vocabulary)
        elif table.is_read:
            parts += (part for entry in entries_of(table, vocabulary) for part in part_of(entry, vocabulary))
    facts, scraps = [], [part for part in parts if isinstance(part, Scrap)]
    stated = {part.key for part in parts if isinstance(part, Fact) and not part.is_guess}
    for fact in (part for part in parts if isinstance(part, Fact)):
        if fact.is_guess and fact.key in stated:
            scraps.append(Scrap(fact.place, f"{as_term(fact.wording)}: {fact.value}"))
        else:
            facts.append(fact)
    return Contents(with_player(facts), [part for part in parts if isinstance(part, Entry)], scraps)
