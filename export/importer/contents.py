"""Reads tables as facts, which are single values, and as entries of lists."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from export.importer.cells import labels_in, value_at
from export.importer.figures import figures_in, is_figure, tick_in
from export.importer.phrases import entries_in, phrases_in
from export.importer.tables import IGNORE, NOTE, Row, Table
from export.importer.vocabulary import IGNORED, VALUES, Heading, Label, Vocabulary
from export.importer.words import key_of, tidy
from export.spreadsheets.grid import Place, Position

LONGEST_ENTRY = 160


class Fact(NamedTuple):
    label: Label
    value: Any
    # None for what was typed in the review.
    place: Place | None
    # The label as written; it may name a unit.
    wording: str = ""
    table: Table | None = None
    # The column of its table, and which figure of the cell it is.
    column: int = 0
    figure: int = 0
    # Whether the label was only likely.
    is_guess: bool = False


class Entry(NamedTuple):
    list: str
    text: str
    place: Place | None
    table: Table | None = None
    cells: Mapping[int, Place] = {}
    # The sort of its heading, as in talent.
    sort: str = ""
    # Its text on the sheet, where the player has typed another.
    written: str = ""

    @property
    def key(self) -> tuple[str, Position, str]:
        text = self.written or self.text
        return (self.place.tab.name, self.place.position, text) if self.place else ("", (0, 0), text)

    def beside(self, roles: Mapping[int, str], *wanted: str) -> list[Any]:
        """The values in the columns that have one of these roles."""
        return [value_at(place) for column, place in sorted(self.cells.items()) if roles.get(column) in wanted]


class Scrap(NamedTuple):
    """Text that no table explains."""

    place: Place | None
    text: str


class Contents(NamedTuple):
    facts: Sequence[Fact]
    entries: Sequence[Entry]
    scraps: Sequence[Scrap]


def roles_by_heads(table: Table | None, vocabulary: Vocabulary) -> dict[int, str]:
    """As the player chose or the heads say. A column of longer texts without a known head holds notes."""
    if table is None:
        return {}
    roles = {
        column: vocabulary.role(table.kind, table.heads.get(column, ""))
        for column in (table.name_column, *table.columns)
    }
    for column in table.columns if table.kind != VALUES else ():
        pairs = [(row.text, value_at(row.cells[column])) for row in table.rows if column in row.cells]
        remarks = [
            value
            for name, value in pairs
            if len(str(value)) > 3
            and not is_figure(value)
            and tick_in(value) is None
            and not vocabulary.qualifies(name, str(value))
        ]
        if (
            roles[column] in ("", "name")
            and len(remarks) * 3 > len(pairs) * 2
            and (column > table.name_column or table.is_chosen)
        ):
            roles[column] = NOTE
    return roles | dict(table.chosen_roles)


def text_at(place: Place) -> str:
    return f"{value_at(place)} {place.tab.units.get(place.position, '')}".strip()


def figure_facts(fact: Fact, value: Any, head_role: str, vocabulary: Vocabulary) -> list[Fact]:
    """A fact for each figure of a cell, with the role that its own words, its label or its head give it."""
    figures = (
        figures_in(value, lambda word: vocabulary.role(VALUES, word))
        if vocabulary.accepts(fact.label.key, value)
        else []
    )
    if not figures:
        return [fact._replace(value=value)]
    facts = []
    for index, figure in enumerate(figures):
        own_role = "" if figure.role in (IGNORE, "value") else figure.role
        is_pair = len(figures) == 2 and "/" in str(value) and head_role in ("max", "current")
        role = own_role or ((fact.label.role or head_role) if index == 0 and not is_pair else "")
        facts.append(fact._replace(label=Label(fact.label.key, role), value=figure.number, figure=index))
    return facts


def facts_of(row: Row, label: Label, table: Table, roles: Mapping[int, str], vocabulary: Vocabulary) -> Iterator[Fact]:
    fact = Fact(label, row.rest, row.place, row.text, table, table.name_column)
    cells = {column: place for column, place in sorted(row.cells.items()) if table.chosen_roles.get(column) != IGNORE}
    if not vocabulary.is_numeric(label.key) or vocabulary.has_unit(label.key):
        if text := " ".join(filter(None, (row.rest, *map(text_at, cells.values())))):
            column, place = next(iter(cells.items()), (table.name_column, row.place))
            yield fact._replace(value=text, place=place, column=column)
        return
    if row.rest:
        yield from figure_facts(fact, row.rest, roles.get(table.name_column, ""), vocabulary)
    ticks = {column: place for column, place in cells.items() if tick_in(place.value) is not None}
    for column, place in cells.items():
        if column not in ticks and (is_figure(value_at(place)) or len(cells) == 1):
            yield from figure_facts(
                fact._replace(place=place, column=column), value_at(place), roles.get(column, ""), vocabulary
            )
    is_scale = len(ticks) == len(cells) and not row.rest
    marks = {column for column in ticks if not is_scale or roles.get(column) == "tick" or column < table.name_column}
    if pips := [place for column, place in ticks.items() if column not in marks]:
        yield fact._replace(value=sum(bool(tick_in(place.value)) for place in pips), place=pips[0], column=max(ticks))
    is_starred = "*" in str(row.place.value if len(table.rows) > 1 else row.text) + row.rest or label.role == "tick"
    if vocabulary.is_ticked_by_flag(label.key) and (
        is_starred or any(tick_in(ticks[column].value) for column in marks)
    ):
        yield fact._replace(label=Label(label.key, "tick"), value="yes")


def labelled(row: Row, vocabulary: Vocabulary) -> Iterator[tuple[Row, Label | None]]:
    """The row under each of its labels: Height / Weight has two, and so may a cell that holds its own values."""
    labels = labels_in(row.text.rstrip(":?*. "), vocabulary) if row.text else ()
    if len({label.key for label in labels}) > 1:
        texts = [row.rest] if row.rest else list(map(text_at, row.cells.values()))
        parts = texts if len(texts) > 1 else re.split(r" ?[/;|] ?|, ", "".join(texts))
        wordings = re.split(r"[/&,]| and ", row.text)
        for label, wording, part in zip(labels, wordings, parts, strict=False):
            yield Row(next(iter(row.cells.values()), row.place), wording.strip(), rest=part), label
    elif labels or row.rest or not (phrases := phrases_in(row.text, vocabulary)):
        yield row, labels[0] if labels else None
    else:
        for term, wording, rest in phrases:
            yield Row(row.place, wording, rest=rest), term if isinstance(term, Label) else None


def values_of(table: Table, vocabulary: Vocabulary) -> Iterator[Fact | Scrap]:
    roles = roles_by_heads(table, vocabulary)
    rows = [pair for row in table.rows for pair in labelled(row, vocabulary)]
    scores = [key for key in vocabulary.signature if vocabulary.is_numeric(key)]
    if table.is_chosen and len(rows) == len(scores) and sum(label is None for _, label in rows) * 2 > len(rows):
        # As many unknown labels as the game has scores: they are taken to be in the book's order.
        rows = [(row, Label(key)) for (row, _), key in zip(rows, scores, strict=True)]
    for row, label in rows:
        if label is None and row.text and (guess := vocabulary.guessed_label(row.text.rstrip(":? "))):
            yield from (fact._replace(is_guess=True) for fact in facts_of(row, guess, table, roles, vocabulary))
        elif label is None or not vocabulary.is_known(label.key):
            yield Scrap(
                row.place, ": ".join(filter(None, (row.text, row.rest, ", ".join(map(text_at, row.cells.values())))))
            )
        elif label.key != IGNORED:
            yield from facts_of(row, vocabulary.settled(label, row), table, roles, vocabulary)


def entries_of(table: Table, vocabulary: Vocabulary) -> Iterator[Fact | Entry | Scrap]:
    is_one_to_a_row = sum(not re.search("[,;]", row.text) for row in table.rows) * 2 >= len(table.rows) > 1
    for row in table.rows:
        heading = (
            row.heading
            if row.heading and not table.is_chosen
            else Heading(table.kind, row.heading.sort if row.heading and row.heading.list == table.kind else "")
        )
        texts = entries_in(row.text, vocabulary)
        known = sum(bool(vocabulary.names(text)) for text in texts)
        if (
            (is_one_to_a_row or (row.cells and len(table.rows) > 1))
            and "\n" not in row.text
            and known < 2
            and (len(texts) > 1 or row.text.endswith("."))
        ):
            texts = [tidy(row.text)]
        shared = {
            column: place
            for column, place in row.cells.items()
            if column < table.name_column and vocabulary.needs_figures(table.kind)
        }
        for text in texts:
            phrases = [] if vocabulary.names(text) else phrases_in(text, vocabulary)
            if phrases and all(
                isinstance(phrase.term, Label) and vocabulary.is_numeric(phrase.term.key) for phrase in phrases
            ):
                # Coins among the gear.
                yield from values_of(Table(VALUES, (Row(row.place, text),), table.name_column), vocabulary)
            elif (
                len(text) > LONGEST_ENTRY or (text.startswith("(") and len(text.split()) > 1)
            ) and not vocabulary.names(text):
                yield Scrap(row.place, text)
            elif not vocabulary.is_nothing(text) and (
                vocabulary.names(text)
                or not (vocabulary.is_head(text) or key_of(text).rstrip("0123456789") in vocabulary.form_words)
            ):
                yield Entry(
                    heading.list, text, row.place, table, row.cells if len(texts) == 1 else shared, heading.sort
                )


def with_player(facts: Sequence[Fact]) -> list[Fact]:
    """Beside Character Name, a plain Name is the player's."""
    qualified = {fact.table for fact in facts if fact.label.key == "name" and key_of(fact.wording) != "name"}
    is_players = [fact for fact in facts if key_of(fact.wording) == "name" and fact.table in qualified]
    return [fact._replace(label=Label("player")) if fact in is_players else fact for fact in facts]


def contents_of(tables: Sequence[Table], vocabulary: Vocabulary) -> Contents:
    parts: list[Fact | Entry | Scrap] = []
    for table in tables:
        if table.kind == VALUES:
            parts += values_of(table, vocabulary)
        elif vocabulary.is_list(table.kind):
            parts += entries_of(table, vocabulary)
    stated = {part.label.key for part in parts if isinstance(part, Fact) and not part.is_guess}
    parts = [
        Scrap(part.place, f"{part.wording.rstrip(':')}: {part.value}")
        if isinstance(part, Fact) and part.is_guess and part.label.key in stated
        else part
        for part in parts
    ]
    return Contents(
        with_player([part for part in parts if isinstance(part, Fact)]),
        [part for part in parts if isinstance(part, Entry)],
        [part for part in parts if isinstance(part, Scrap)],
    )
