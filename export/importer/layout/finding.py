"""Finds the tables of a grid, and judges each on its own as the character's or a look-up."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from export.importer.language.figures import figures_in, is_mark, tick_in
from export.importer.language.vocabulary import Vocabulary
from export.importer.language.words import key_of, spans, words_of
from export.importer.layout.grid import Grid
from export.importer.layout.labels import joined, other_values_in, sure_values_in
from export.importer.layout.lists import lists_in
from export.importer.tables import LOOK_UP, VALUES, Table
from export.spreadsheets.grid import Tab

# A label has a few figures; a longer line of them is a table of the rules.
MOST_FIGURES_OF_A_LABEL = 8
SHORTEST_CATALOGUE = 10
# The book's tables have no such columns.
PERSONAL_ROLES = {"ranks", "rank", "total", "stage", "level", "quantity", "held", "attack", "score"}


def is_named_for_rules(tab: Tab, vocabulary: Vocabulary) -> bool:
    """By its name, or by a title such as For reference."""
    title = str(next(iter(tab.cells.values()), ""))
    has_title = any(words in key_of(title) for words in vocabulary.keys("rules_title"))
    has_name = not vocabulary.keys("rules_tab").isdisjoint(key for key, _ in spans(words_of(tab.name)))
    return tab.hidden or has_name or has_title


def role_of(table: Table, column: int, vocabulary: Vocabulary) -> str:
    return table.chosen_roles.get(column) or vocabulary.role(table.kind, table.heads.get(column, ""))


def marking_column(table: Table, vocabulary: Vocabulary) -> int | None:
    """The column that picks some rows out of a printed list, by a tick or a figure."""
    for column in table.columns:
        role, values = role_of(table, column, vocabulary), [place.value for place in table.column(column)]
        is_of_ticks = all(tick_in(value) is not None for value in values)
        marked = sum(map(is_mark, values))
        may_mark = role in ("held", "level", "quantity", "ranks") or (is_of_ticks and not role)
        if may_mark and 0 < marked < (len(table.rows) if is_of_ticks else len(table.rows) / 2):
            return column
    return None


def is_catalogue(table: Table, vocabulary: Vocabulary) -> bool:
    """Whether a list has more of the book's names than any character has, or a stretch of them in the book's order."""
    for key, catalogue in vocabulary.catalogues.items():
        is_kindred = vocabulary.family(key) == vocabulary.family(table.kind)
        names = dict.fromkeys(
            name.name for row in table.rows if is_kindred and (name := vocabulary.names(row.text).get(key))
        )
        if len(names) >= SHORTEST_CATALOGUE:
            book = {name: number for number, name in enumerate(dict.fromkeys(catalogue.as_given.values()))}
            in_order = sum(book[after] - book[before] == 1 for before, after in pairwise(names))
            if in_order > 0.8 * len(names) or len(names) > vocabulary.longest_lists.get(key, len(book) * 2 // 3):
                return True
    return False


def is_look_up(table: Table, is_among_rules: bool, vocabulary: Vocabulary) -> bool:
    roles = {column: role_of(table, column, vocabulary) for column in table.columns}
    unheaded = [table.column(column) for column, role in roles.items() if not role]
    if table.kind == VALUES:
        return is_among_rules or sum(bool(figures_in(places[0].value)) for places in unheaded) > MOST_FIGURES_OF_A_LABEL
    is_personal = not PERSONAL_ROLES.isdisjoint(roles.values())
    if not is_catalogue(table, vocabulary):
        return vocabulary.is_of_the_rules(table) or (is_among_rules and not is_personal)
    if table.kind not in vocabulary.lists_with_figures:
        return marking_column(table, vocabulary) is None
    has_own_figures = sum(bool(figures_in(row.text)) for row in table.rows) * 4 > len(table.rows)
    may_have_ranks = not is_among_rules and any(is_mark(place.value) for places in unheaded for place in places)
    return not (is_personal or has_own_figures or may_have_ranks)


def score_count(tables: Sequence[Table], vocabulary: Vocabulary) -> int:
    labels = (vocabulary.label(row.text) for table in tables if table.kind == VALUES for row in table.rows)
    return len({label.key for label in labels if label}.intersection(vocabulary.signature))


def tables_in(grid: Grid) -> list[Table]:
    vocabulary = grid.vocabulary
    values = sure_values_in(grid)
    lists = lists_in(grid, values)
    tables = [*joined(grid, [*values, *other_values_in(grid, [*values, *lists])]), *lists]
    own = [table for table in tables if not is_look_up(table, False, vocabulary)]
    if score_count(own, vocabulary) * 2 < len(vocabulary.signature):
        personal = [table for table in own if not is_look_up(table, True, vocabulary)]
        # A tab's name is weaker evidence than a list with personal figures on it.
        if is_named_for_rules(grid.tab, vocabulary) and (grid.tab.hidden or not personal):
            own = personal
        if any(table.kind in vocabulary.lists and is_catalogue(table, vocabulary) for table in set(tables) - set(own)):
            # Beside a catalogue, a list without a name of the book is its instructions.
            own = [
                table for table in own if table.kind == VALUES or any(vocabulary.names(row.text) for row in table.rows)
            ]
    kept = set(own)
    return sorted(
        (table if table in kept else replace(table, kind=LOOK_UP) for table in tables), key=lambda table: table.area
    )
