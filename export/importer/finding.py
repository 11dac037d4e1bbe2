"""Finds the tables of a grid, and judges each as the character's or a look-up."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import pairwise

from export.importer.cells import Grid, meaning_of, value_at
from export.importer.figures import figures_in, tick_in
from export.importer.labels import scores_in, values_in
from export.importer.lists import heads_of, lists_in
from export.importer.tables import Area, Row, Table
from export.importer.vocabulary import LOOK_UP, VALUES, Vocabulary
from export.importer.words import key_of, spans, words_of
from export.spreadsheets.grid import Position, Tab

# A label has a few figures; a longer line of them is a table of the rules.
MOST_FIGURES_OF_A_LABEL = 8
SHORTEST_CATALOGUE = 10
# The book's tables have no such columns.
PERSONAL_ROLES = {"ranks", "rank", "total", "stage", "level", "quantity", "held", "attack", "score"}


def is_named_for_rules(tab: Tab, vocabulary: Vocabulary) -> bool:
    words = {key_of(word) for word, key in vocabulary.words("tab") if key == "rules"}
    return tab.hidden or any(key in words for key, _ in spans(words_of(tab.name)))


def marking_column(table: Table, vocabulary: Vocabulary) -> int | None:
    """The column that picks some rows out of a printed list, by a tick or a figure."""
    for column in table.columns:
        role = table.chosen_roles.get(column) or vocabulary.role(table.kind, table.heads.get(column, ""))
        values = [value_at(place) for place in table.column(column)]
        is_of_ticks = all(tick_in(value) is not None for value in values)
        if role in ("held", "level", "quantity", "ranks") or (is_of_ticks and not role):
            marked = sum(map(is_mark, values))
            if 0 < marked < len(table.rows) and (is_of_ticks or marked * 2 < len(table.rows)):
                return column
    return None


def is_mark(value: object) -> bool:
    return bool(tick_in(value)) or any(figure.number > 0 for figure in figures_in(value))


def is_catalogue(table: Table, vocabulary: Vocabulary) -> bool:
    """Whether a list has more of the book's names than any character has, or a stretch of them in the book's order."""
    for key in (key for key in vocabulary.catalogues if vocabulary.family(key) == vocabulary.family(table.kind)):
        names = dict.fromkeys(name.name for row in table.rows if (name := vocabulary.names(row.text).get(key)))
        if len(names) < SHORTEST_CATALOGUE:
            continue
        book = list(dict.fromkeys(vocabulary.catalogues[key].as_given.values()))
        in_order = sum(book.index(after) - book.index(before) == 1 for before, after in pairwise(names))
        if in_order > 0.8 * len(names) or len(names) > vocabulary.longest_lists.get(key, len(book) * 2 // 3):
            return True
    return False


def is_look_up(table: Table, is_among_rules: bool, vocabulary: Vocabulary) -> bool:
    roles = {column: vocabulary.role(table.kind, table.heads.get(column, "")) for column in table.columns}
    if table.kind == VALUES:
        unheaded = [column for column, role in roles.items() if not role and figures_in(table.column(column)[0].value)]
        return is_among_rules or len(unheaded) > MOST_FIGURES_OF_A_LABEL
    if vocabulary.is_of_the_rules(table):
        return True
    is_personal = not PERSONAL_ROLES.isdisjoint(roles.values())
    if not is_catalogue(table, vocabulary):
        return is_among_rules and not is_personal
    if vocabulary.needs_figures(table.kind):
        unheaded_cells = (place for column, role in roles.items() if not role for place in table.column(column))
        has_own_figures = sum(bool(figures_in(row.text)) for row in table.rows) * 4 > len(table.rows)
        return not (
            is_personal or has_own_figures or (not is_among_rules and any(is_mark(p.value) for p in unheaded_cells))
        )
    return marking_column(table, vocabulary) is None


def score_count(tables: Sequence[Table], vocabulary: Vocabulary) -> int:
    """How many of the scores by which the game is known have a value."""
    labels = (vocabulary.label(row.text) for table in tables if table.kind == VALUES for row in table.rows)
    return len({label.key for label in labels if label}.intersection(vocabulary.signature))


def tables_in(grid: Grid, vocabulary: Vocabulary) -> list[Table]:
    """The scores come first: they are the surest, and their heads, such as Race and Age, are labels elsewhere."""
    tables = scores_in(grid)
    tables += lists_in(grid, tables)
    tables += values_in(grid, tables)
    own = [table for table in tables if not is_look_up(table, False, vocabulary)]
    is_among_rules = is_named_for_rules(grid.tab, vocabulary) and score_count(own, vocabulary) * 2 < len(
        vocabulary.signature
    )
    # Beside a catalogue, text under a heading is an instruction.
    has_catalogue = any(table.kind != VALUES and table not in own for table in tables) and not score_count(
        own, vocabulary
    )
    own = [
        table
        for table in own
        if not has_catalogue or table.kind == VALUES or any(vocabulary.names(row.text) for row in table.rows)
    ]
    judged = (
        replace(table, kind=LOOK_UP) if table not in own or is_look_up(table, is_among_rules, vocabulary) else table
        for table in tables
    )
    return sorted(judged, key=lambda table: table.area)


def block_around(start: Position, filled: Collection[Position], others: Sequence[Table]) -> Area:
    """The cells that touch `start` or each other, as far as they are in no other table."""
    tables = ({place.position for place in table.places()} for table in others)
    barred = {position for positions in tables if start not in positions for position in positions}
    block, edge = {start}, [start]
    while edge:
        row, column = edge.pop()
        around = {(row + down, column + right) for down in (-1, 0, 1) for right in (-1, 0, 1)}
        edge += (touching := {position for position in around if position in filled} - block - barred)
        block |= touching
    rows, columns = zip(*block, strict=True)
    return Area(min(rows), min(columns), max(rows), max(columns))


def table_outlined(grid: Grid, area: Area, kind: str, vocabulary: Vocabulary) -> Table | None:
    """The table in an area that the player has selected. Its names are in the line with the most text."""
    inside = grid.only(filter(area.holds, grid.meanings))

    def merit(view: Grid, column: int) -> float:
        meanings = [view[row, column] for row in view.columns[column]]
        known = sum(bool(meaning.labels if kind == VALUES else meaning.lists) for meaning in meanings)
        return known + sum(meaning.is_text for meaning in meanings) - (1 if view.is_turned else 0)

    lines = [(view, column) for view in (inside, inside.turned) for column in view.columns]
    if not lines:
        return None
    view, column = max(lines, key=lambda line: merit(*line))
    has_figures = {row for (row, _), meaning in view.meanings.items() if not meaning.is_text}
    names = [
        row for row in view.columns[column] if view[row, column].is_text or kind not in (VALUES, *vocabulary.lists)
    ]

    def is_head(row: int) -> bool:
        meaning = view[row, column]
        if (
            meaning.lists
            or row in has_figures
            or len(names) == 1
            or (kind == VALUES and (meaning.labels or meaning.has_phrases))
        ):
            return False
        return meaning.is_term or (len(has_figures) * 2 > len(names) and row < min(has_figures))

    entries = [row for row in names if not is_head(row)] or names
    if not entries:
        return None
    rows = [
        Row(
            view.place((row, column)),
            view.text((row, column)),
            {other: view.place((row, other)) for other in view.rows[row] if other != column},
        )
        for row in entries
    ]
    heads, _ = heads_of(view, entries[0], list(view.columns), kind)
    form = tuple(view.place(position) for position in view.meanings if position[0] < entries[0])
    return Table(kind, tuple(rows), column, heads, form, view.is_turned, is_chosen=True)


def with_name_column(table: Table, column: int) -> Table:
    rows = []
    for row in table.rows:
        if column in row.cells:
            cells = {other: place for other, place in row.cells.items() if other != column}
            rows.append(
                Row(
                    row.cells[column],
                    str(value_at(row.cells[column])),
                    {**cells, table.name_column: row.place},
                    row.heading,
                )
            )
    return replace(table, rows=tuple(rows), name_column=column) if rows else table
