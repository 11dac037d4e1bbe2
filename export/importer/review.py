"""Runs the steps of an import on one character's cells, with the player's corrections, and accounts for every cell."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from export.importer.account import Account, Tally
from export.importer.cells import RIGHT, Grid, grid_of
from export.importer.characters import Share
from export.importer.contents import Contents, Entry, Fact, Scrap, contents_of, figure_facts, roles_by_heads, text_at
from export.importer.draft import Draft
from export.importer.finding import is_named_for_rules, table_outlined, tables_in, with_name_column
from export.importer.runs import is_dependent
from export.importer.tables import NAME, Area, Row, Table
from export.importer.vocabulary import LOOK_UP, VALUES, WISHES, Label, Vocabulary
from export.importer.words import key_of, tidy
from export.spreadsheets.grid import Place, Position
from model.kinds import PROSE

Builder = Callable[[Draft, Contents], Draft]
# A table or an entry: the name of its tab, its first cell and its text.
Key = tuple[str, Position, str]
MOST_STRAY_QUESTIONS = 12
TAKE, LEAVE = "take", "leave"


@dataclass(frozen=True)
class Edits:
    """What the player has said in the review. The source is never changed."""

    cells: Mapping[tuple[str, Position], str] = field(default_factory=dict)
    outlined: Sequence[tuple[str, Area, str]] = ()
    kinds: Mapping[Key, str] = field(default_factory=dict)
    roles: Mapping[Key, Mapping[int, str]] = field(default_factory=dict)
    # Empty text drops a value or an entry.
    values: Mapping[Label, str] = field(default_factory=dict)
    entries: Mapping[Key, str] = field(default_factory=dict)
    added: Sequence[tuple[str, str]] = ()
    answers: Mapping[str, str] = field(default_factory=dict)


def with_cells_retyped(share: Share, edits: Edits, vocabulary: Vocabulary) -> Share:
    tab = share.grid.tab
    retyped = {position: text for (name, position), text in edits.cells.items() if name == tab.name}
    if not retyped:
        return share
    own = {position: tab.cells[position] for position in share.grid.meanings} | retyped
    grid = grid_of(replace(tab, cells={position: value for position, value in own.items() if value != ""}), vocabulary)
    return Share(grid, tables_in(grid, vocabulary))


def edited_tables(share: Share, edits: Edits, vocabulary: Vocabulary) -> Iterator[Table]:
    tables = list(share.tables)
    for tab_name, area, kind in edits.outlined:
        if tab_name == share.grid.tab.name and (outlined := table_outlined(share.grid, area, kind, vocabulary)):
            tables = [*(rest for table in tables for rest in outside(table, area)), outlined]
    for table in sorted(tables, key=lambda table: table.area):
        roles = edits.roles.get(table.key, {})
        if table.key in edits.kinds:
            table = replace(table, kind=edits.kinds[table.key], is_chosen=True)
        for column in (column for column, role in roles.items() if role == NAME and column != table.name_column):
            table = with_name_column(table, column)
        yield replace(table, chosen_roles={column: role for column, role in roles.items() if role != NAME})


def outside(table: Table, area: Area) -> Iterator[Table]:
    """What is left of a table beside an area."""
    rows = [
        row._replace(cells={column: place for column, place in row.cells.items() if not area.holds(place.position)})
        for row in table.rows
        if not area.holds(row.place.position)
    ]
    if rows:
        yield replace(
            table, rows=tuple(rows), form=tuple(place for place in table.form if not area.holds(place.position))
        )


def edited_contents(contents: Contents, edits: Edits, vocabulary: Vocabulary) -> Contents:
    replaced = {vocabulary.field(label) for label in edits.values} - {None}
    facts = [fact for fact in contents.facts if vocabulary.field(fact.label) not in replaced]
    for label, text in edits.values.items():
        fact = Fact(label, text, None, vocabulary.fields[label.key].label)
        is_figure = vocabulary.is_numeric(label.key) and not vocabulary.has_unit(label.key) and text != "yes"
        facts += (figure_facts(fact, text, "", vocabulary) if is_figure else [fact]) if text else []
    entries = [
        entry._replace(text=edits.entries[entry.key], table=None, cells={}, written=entry.text)
        if entry.key in edits.entries
        else entry
        for entry in (*contents.entries, *(Entry(kind, text, None) for kind, text in edits.added))
    ]
    return Contents(facts, [entry for entry in entries if entry.text], contents.scraps)


def loose_cells(grid: Grid, tables: Sequence[Table], vocabulary: Vocabulary) -> list[Position]:
    """The cells outside every table. On a tab of look-up tables, the rest is taken to be more of the same."""
    own = [table for table in tables if table.tab is grid.tab]
    if is_named_for_rules(grid.tab, vocabulary) and all(table.kind == LOOK_UP for table in own):
        return []
    in_tables = {place.position for table in own for place in table.places()}
    return [position for position in sorted(grid.meanings) if position not in in_tables]


def scraps_in(grid: Grid, loose: Sequence[Position]) -> Iterator[Scrap]:
    """Loose cells, row by row. The words of the form alone, and figures without words, say nothing."""
    for _, row in groupby(loose, lambda position: position[0]):
        cells = list(row)
        texts = [
            at for at in cells if grid[at].is_text or (grid[at].is_figure and re.search("[a-z]{2}", grid.text(at)))
        ]
        has_value = len(texts) < len(cells) and any(grid[at].is_figure and grid.value(at) for at in cells)
        if any(not grid[at].is_term for at in texts) or (texts and has_value):
            yield Scrap(grid.place(cells[0]), " · ".join(tidy(text_at(grid.place(at))) for at in cells))


def strays(grid: Grid, loose: Sequence[Position], tables: Sequence[Table], vocabulary: Vocabulary) -> Iterator[Entry]:
    """Names of the book that stand in no list."""
    in_columns = [
        place.position
        for table in tables
        if table.tab is grid.tab and table.kind in vocabulary.lists
        for row in table.rows
        for place in row.cells.values()
    ]
    for position, is_loose in (*((at, True) for at in loose), *((at, False) for at in in_columns)):
        kinds = [
            kind
            for kind, evidence in grid[position].lists.items()
            if kind in vocabulary.lists and (is_loose or evidence >= 1)
        ]
        beside = grid.next(position, RIGHT) if kinds else None
        has_figure = beside is not None and grid[beside].is_figure
        if kinds and (has_figure or (is_loose and not grid[position].is_term)) and not is_dependent(grid, position):
            if not is_loose and not any(map(vocabulary.needs_figures, kinds)):
                continue
            text = f"{grid.text(position)} {grid.text(beside)}" if has_figure and beside else grid.text(position)
            yield Entry(kinds[0], tidy(text), grid.place(position))


def taken_strays(draft: Draft, found: Sequence[Entry], entries: Sequence[Entry]) -> Iterator[Entry]:
    def names(entry: Entry) -> set[str]:
        return {name.name for name in draft.vocabulary.names(entry.text).values()}

    listed = {name for entry in entries for name in names(entry)}
    new = [entry for entry in found if not names(entry) & listed]
    for entry in new[:MOST_STRAY_QUESTIONS]:
        text = "It is a name from the book, but stands in no list."
        if draft.ask(entry.place, entry.text, text, {LEAVE: "Leave it out", TAKE: "Take it"}) == TAKE:
            yield entry
    if rest := new[MOST_STRAY_QUESTIONS:]:
        draft.ask(
            rest[0].place, ", ".join(entry.text for entry in rest), "These too stand in no list, and were left out."
        )


def remark_on_unread(draft: Draft, tables: Sequence[Table]) -> None:
    look_ups = []
    for table in tables:
        names = ", ".join(row.text for row in table.rows)
        if table.kind == WISHES:
            draft.remark(table.rows[0].place, names, "These seem to be wishes or plans; they are kept in the notes.")
            draft.keep(
                table.rows[0].place, ": ".join(filter(None, (*(str(place.value) for place in table.form[:1]), names)))
            )
        elif (
            table.kind == LOOK_UP
            and not table.is_chosen
            and any(
                draft.vocabulary.names(row.text).keys() & draft.vocabulary.lists.keys() - {"injuries"}
                for row in table.rows[:2]
            )
        ):
            look_ups.append(
                f"{table.rows[0].place} ({names if len(table.rows) <= MOST_STRAY_QUESTIONS else f'{len(table.rows)} rows'})"
            )
    if look_ups:
        draft.remark(None, "Look-up tables", f"Taken for the book's, not the character's own: {'; '.join(look_ups)}.")


def ask_for_missing(draft: Draft, facts: Sequence[Fact]) -> None:
    vocabulary = draft.vocabulary
    given = {fact.label.key for fact in facts} | {
        taken.origin.key for taken in draft.taken if isinstance(taken.origin, Label)
    }
    missing = [
        vocabulary.fields[key]
        for key in vocabulary.essentials
        if key not in given and not vocabulary.is_implied(key, given)
    ]
    if missing:
        draft.ask(
            None,
            ", ".join(field.label for field in missing),
            "Not found; the starting value stands until you give one.",
        )


def keep_notes(draft: Draft, scraps: Sequence[Scrap]) -> None:
    notes = draft.vocabulary.game.rules.notes
    used = {(taken.place, key_of(taken.text)) for taken in draft.taken}
    lines = dict.fromkeys(scrap.text for scrap in scraps if (scrap.place, key_of(scrap.text)) not in used)
    text = "\n".join(filter(None, (draft.document[notes], *lines)))
    if len(text) > PROSE.longest // 2:
        draft.remark(None, notes.label, "The old sheet has more loose text than the notes hold; the rest was left out.")
    draft.set(notes, notes.parse(text[: PROSE.longest // 2]))
    if lines:
        draft.remark(None, notes.label, f"Text that fits no field is kept there ({len(lines):,} of its lines).")


def tallies(draft: Draft) -> Iterator[Tally]:
    taken = Counter(taken.origin.list for taken in draft.taken if isinstance(taken.origin, Entry))
    for key, table in draft.vocabulary.lists.items():
        if seen := taken[key] + draft.left_out[key]:
            yield Tally(draft.vocabulary.noun(key, seen), seen, taken[key])


def account_of(shares: Sequence[Share], name: str, edits: Edits, vocabulary: Vocabulary, build: Builder) -> Account:
    shares = [with_cells_retyped(share, edits, vocabulary) for share in shares]
    tables = [table for share in shares for table in edited_tables(share, edits, vocabulary)]
    loose = {share.grid: loose_cells(share.grid, tables, vocabulary) for share in shares}
    facts, entries, scraps = contents_of(tables, vocabulary)
    if name:
        facts = [
            Fact(Label("name"), name, None),
            *(
                fact._replace(label=Label("player")) if fact.label.key == "name" else fact
                for fact in facts
                if fact.label.key != "name"
                or (
                    fact.table
                    and len(fact.table.rows) == 1
                    and key_of(fact.wording) == "name"
                    and key_of(fact.value) not in key_of(name)
                    and fact.place
                    and fact.place.tab is shares[0].grid.tab
                )
            ),
        ]
    order = {share.grid.tab: number for number, share in enumerate(shares)}
    scraps = [*scraps, *(scrap for grid, cells in loose.items() for scrap in scraps_in(grid, cells))]
    scraps.sort(key=lambda scrap: (order[scrap.place.tab], scrap.place.position) if scrap.place else ())
    draft = Draft(vocabulary, edits.answers)
    found = [entry for grid, cells in loose.items() for entry in strays(grid, cells, tables, vocabulary)]
    entries = [*entries, *taken_strays(draft, found, entries)]
    contents = edited_contents(Contents(facts, entries, scraps), edits, vocabulary)
    draft = build(draft, contents)
    for fact in (fact for fact in contents.facts if fact.is_guess and fact.figure == 0):
        draft.remark(fact.place, fact.wording, f"Read as {vocabulary.fields[fact.label.key].label}.")
    ask_for_missing(draft, contents.facts)
    draft.ask_about_differences()
    remark_on_unread(draft, tables)
    keep_notes(draft, [*draft.scraps, *scraps])
    roles = {table: draft.roles.get(table) or roles_by_heads(table, vocabulary) for table in tables}
    return Account(
        draft.sheet,
        tables,
        roles,
        draft.taken,
        list(tallies(draft)),
        len(draft.comparisons),
        draft.agreeing(),
        draft.questions,
        draft.remarks,
    )
