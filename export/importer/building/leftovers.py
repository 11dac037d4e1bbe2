"""Accounts for what is in none of the character's tables: it ends in a question, in a remark or in the notes."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby

from export.importer.building.contents import typed_facts
from export.importer.building.draft import Draft
from export.importer.building.records import Entry, Fact, Scrap, text_at
from export.importer.language.entries import entries_in
from export.importer.language.figures import figures_in
from export.importer.language.meanings import SURE
from export.importer.language.vocabulary import Vocabulary
from export.importer.language.words import WORD, key_of, tidy
from export.importer.layout.finding import is_named_for_rules
from export.importer.layout.grid import DOWN, LEFT, RIGHT, UP, Grid
from export.importer.layout.neighbours import is_dependent
from export.importer.tables import LOOK_UP, WISHES, Table, places_of
from export.spreadsheets.grid import Place, Position
from model.engine.value_types import PROSE

MOST_NAMED_SINGLY, LONGEST_MENTION = 12, 120
# A list this short may as well be a character's as a part of the book.
LONGEST_DOUBTFUL_LOOK_UP = 8
TAKE = "take"
ANSWERS = {"leave": "Leave it out", TAKE: "Take it"}


def is_of_rules(grid: Grid, tables: Sequence[Table]) -> bool:
    """Whether a whole tab is taken for look-up tables and instructions."""
    return is_named_for_rules(grid.tab, grid.vocabulary) and all(table.kind == LOOK_UP for table in tables)


def loose_cells(grid: Grid, tables: Sequence[Table]) -> set[Position]:
    """The cells outside every table."""
    if is_of_rules(grid, tables):
        return set()
    return grid.meanings.keys() - {place.position for place in places_of(tables)}


def scraps_in(grid: Grid, loose: Collection[Position]) -> Iterator[Scrap]:
    """Loose cells, row by row. The words of the form alone, and figures without words, say nothing."""
    for _, row in groupby(sorted(loose), lambda position: position[0]):
        cells = list(row)
        texts = [
            at for at in cells if grid[at].is_text or (grid[at].is_figure and re.search("[a-z]{2}", grid.text(at)))
        ]
        has_value = any(grid[at].is_figure and grid.value(at) for at in cells)
        if any(has_value or grid[at].has_phrases or not grid[at].is_term for at in texts):
            yield Scrap(grid.place(cells[0]), " · ".join(tidy(text_at(grid.place(at))) for at in cells))


def comments_in(grid: Grid, tables: Sequence[Table]) -> Iterator[Scrap]:
    """Each comment, after what its cell is about: the name or label of its row, or else the cell's own text."""
    rows = {place: row.text for table in tables for row in table.rows for place in (row.place, *row.cells.values())}
    if not is_of_rules(grid, tables):
        for position, comment in grid.tab.comments.items():
            place = Place(grid.tab, position)
            # A filled cell outside the grid is another character's.
            if position in grid.meanings or place.value is None:
                yield Scrap(place, f"{tidy(rows.get(place) or place.value or place)}: {tidy(comment)}")


def names_amid(text: str, vocabulary: Vocabulary) -> Iterator[tuple[str, str]]:
    """The list and the words of each name with a figure in a short text, as in Melee broadsword +15."""
    if len(text) < LONGEST_MENTION:
        for word in WORD.finditer(text):
            for list_key, name in list(vocabulary.names(text[word.start() :]).items())[:1]:
                if (
                    list_key in vocabulary.lists
                    and not name.is_weak
                    and (figure := re.match(r":? \+?[1-9]\d?\b", name.rest))
                ):
                    yield list_key, name.name + figure[0]


def strays_in(grid: Grid, tables: Sequence[Table], loose: set[Position]) -> Iterator[Entry]:
    """Names of the book that stand in no list, or with a figure among the details of another entry."""
    vocabulary = grid.vocabulary
    details = {place.position: table.kind for table in tables for row in table.rows for place in row.cells.values()}
    for at in sorted(loose.union(at for at, kind in details.items() if kind in vocabulary.lists)):
        place, kinds = grid.place(at), [kind for kind in grid[at].lists if kind in vocabulary.lists]
        if not kinds:
            amid = names_amid(grid.text(at), vocabulary) if at in loose and grid[at].is_text else ()
            yield from (Entry(kind, text, place) for kind, text in amid)
        elif not is_dependent(grid, at):
            figures = [beside for beside in grid.nearest(at, RIGHT, 1) if grid[beside].is_figure]
            if at in loose:
                is_stray = bool(figures) or not grid[at].is_term
            else:
                is_akin = vocabulary.family(kinds[0]) == vocabulary.family(details[at]) and kinds[0] != "gear"
                is_ranked = bool(figures or figures_in(grid.text(at))) and kinds[0] in vocabulary.lists_with_figures
                is_stray = grid[at].weight >= SURE and (is_ranked or (is_akin and kinds[0] != details[at]))
            if is_stray:
                written = tidy(" ".join(map(grid.text, (at, *figures))))
                yield from (Entry(kinds[0], text, place) for text in entries_in(written, vocabulary))


def entries_in_passing(facts: Sequence[Fact], scraps: Sequence[Scrap], vocabulary: Vocabulary) -> Iterator[Entry]:
    for place, text in (*scraps, *(Scrap(fact.place, fact.value) for fact in facts if not fact.is_number)):
        if len(text) < LONGEST_MENTION:
            for list_key, entry in vocabulary.entries_in_passing(text):
                yield Entry(list_key, entry, place)


def wanted_strays(draft: Draft, strays: Sequence[Entry], entries: Sequence[Entry]) -> Iterator[Entry]:
    """Asks about those that no list has, and gives those that the player wants."""

    def names(entry: Entry) -> set[str]:
        return {name.name for name in draft.vocabulary.names(entry.text).values()}

    listed = {name for entry in entries for name in names(entry)}
    new = [entry for entry in strays if not names(entry) & listed]
    for entry in new[:MOST_NAMED_SINGLY]:
        text = "It is a name from the book, but stands in no list."
        if draft.ask(entry.place, entry.text, text, ANSWERS) == TAKE:
            yield entry
        else:
            draft.left_out[entry.list] += 1
    if rest := new[MOST_NAMED_SINGLY:]:
        draft.ask(
            rest[0].place, ", ".join(entry.text for entry in rest), "These too stand in no list, and were left out."
        )


def wanted_figures(draft: Draft, grid: Grid, loose: Collection[Position], facts: Sequence[Fact]) -> Iterator[Fact]:
    """Asks about a figure next to the label of a value that was not found, and gives it if the player wants it."""
    given = {fact.key for fact in facts}
    for at in sorted(at for at in loose if grid[at].labels and grid[at].key not in given):
        label, neighbours = grid[at].labels[0], (grid.touching(at, side) for side in (RIGHT, DOWN, LEFT, UP))
        cell = next((cell for cell in neighbours if cell in loose and grid[cell].is_figure and grid.value(cell)), None)
        if cell and grid.vocabulary.is_numeric(label.key):
            given.add(label.key)
            text = f"The {grid.text(cell)} next to it may be its value."
            if draft.ask(grid.place(at), grid.text(at), text, ANSWERS) == TAKE:
                yield from typed_facts(label, grid.text(cell), grid.vocabulary)


def remark_on_unread(draft: Draft, tables: Sequence[Table]) -> None:
    vocabulary, look_ups = draft.vocabulary, []
    for table in tables:
        start, names = table.rows[0].place, ", ".join(row.text for row in table.rows)
        has_names = any(vocabulary.names(row.text).keys() & vocabulary.lists.keys() for row in table.rows[:2])
        if table.kind == WISHES:
            draft.remark(start, names, "These seem to be wishes or plans; they are kept in the notes.")
            draft.keep(start, ": ".join([*(str(heading.value) for heading in table.form[:1]), names]))
        elif table.kind == LOOK_UP and has_names and not table.is_chosen:
            if len(table.rows) <= LONGEST_DOUBTFUL_LOOK_UP:
                draft.ask(start, names, "Left out as a look-up table. If these are the character's, say what it is.")
            else:
                look_ups.append(f"{start} ({len(table.rows)} rows)")
    if look_ups:
        draft.remark(
            None, "Look-up tables", f"Left out, as they seem to be copied from the book: {'; '.join(look_ups)}."
        )


def keep_notes(draft: Draft, scraps: Sequence[Scrap]) -> None:
    notes, room = draft.vocabulary.game.rules.notes, PROSE.longest // 2
    used = {(taken.place, key_of(taken.text)) for taken in draft.taken}
    lines = dict.fromkeys(scrap.text for scrap in scraps if (scrap.place, key_of(scrap.text)) not in used)
    text = "\n".join(filter(None, (draft.document[notes], *lines)))
    draft.set(notes, notes.parse(text[:room]))
    if len(text) > room:
        draft.remark(None, notes.label, "The old sheet has more loose text than the notes hold; the rest was left out.")
    elif lines:
        draft.remark(None, notes.label, f"Text that fits no field is kept there: {len(lines):,} of the sheet's lines.")
