"""Makes tables of single values: of labels that stand in a line, in a box, or in one cell with their values."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from export.importer.language.meanings import SURE
from export.importer.language.phrases import phrases_in
from export.importer.language.terms import Label
from export.importer.language.words import key_of
from export.importer.layout.grid import DOWN, LEFT, RIGHT, UP, Grid
from export.importer.layout.neighbours import heads_of, is_dependent, leads_a_name
from export.importer.layout.pairs import USUAL_SIDES, Pair, is_a_type, pairs_in
from export.importer.tables import VALUES, Heading, Row, Table, places_of
from export.spreadsheets.grid import Place, Position

# The columns of a box are numbered from 0, whatever their place on the tab.
BOX = -1
MOST_ROWS_OF_A_LEDGER = 12


def continues(grid: Grid, pair: Pair, last: Position, cell: Position) -> bool:
    """Whether a further cell is one more line of a story, or one more figure or unit of a value."""
    vocabulary, key, meaning = grid.vocabulary, grid[pair.label].key, grid[cell]
    gap = abs(cell[0] - last[0])
    if vocabulary.is_prose(key):
        is_unlabelled = pair.direction == DOWN or (cell[0], pair.label[1]) not in grid.meanings
        return gap <= grid.row_step and meaning.is_text and not meaning.is_term and is_unlabelled
    if not (vocabulary.is_numeric(key) or len(grid[pair.label].labels) > 1):
        return False
    if meaning.is_text:
        word = key_of(grid.text(cell))
        return gap <= grid.row_step and (word == "in" or word in vocabulary.units) and key not in vocabulary.scores
    if gap == 0:
        above = grid[grid.touching(cell, UP)]
        return not ((above.labels and not above.is_form) or (cell[1] - last[1] > 1 and leads_a_name(grid, cell)))
    # A ledger leaves a cell empty where nothing changed.
    before = grid[grid.next(cell, LEFT)]
    is_anothers = bool(before.labels) and not vocabulary.runs_on(before.key)
    is_ledger = key in vocabulary.fields and vocabulary.fields[key].changes_in_play and not is_anothers
    # Only its sum may stand after an empty row.
    follows_on = gap == grid.rows_apart(cell[0], last[0]) * grid.row_step or grid.place(cell).is_formula
    return gap <= grid.row_step or (is_ledger and follows_on and gap <= MOST_ROWS_OF_A_LEDGER)


def cells_of(grid: Grid, pair: Pair, taken: Collection[Place], ticks_lead: bool) -> list[Position]:
    key, cells = grid[pair.label].key, [pair.value]
    for cell in grid.walk(pair.value, DOWN if grid.vocabulary.is_prose(key) else pair.direction):
        if grid.place(cell) in taken or not continues(grid, pair, cells[-1], cell):
            break
        cells.append(cell)
    if ticks_lead and grid[pair.value].is_figure and grid.vocabulary.field(Label(key, "tick")) is not None:
        before = grid.touching(pair.label, LEFT)
        return [at for at in (before, *cells) if grid[at].is_tick == (at == before)]
    return cells


def second_figure(view: Grid, label: Position, taken: Collection[Place]) -> Iterator[Row]:
    """A label may have a role under it, with a figure of its own: Body | 6 over favoured | 8."""
    role = view.touching(label, DOWN)
    figure, text = view.next(role, RIGHT), f"{view.text(label)} {view.text(role)}"
    is_role = view[role].is_form and not view[role].labels and view.place(role) not in taken
    if (
        figure
        and is_role
        and view[figure].is_figure
        and view.place(figure) not in taken
        and view.vocabulary.label(text)
    ):
        yield Row(view.place(role), text, {figure[1]: view.place(figure)})


def in_lines(view: Grid, labels: Collection[Position]) -> list[list[Position]]:
    lines: list[list[Position]] = []
    for label in sorted(labels, key=lambda label: (label[1], label[0])):
        above = view.next(label, UP)
        if not (
            lines and above == lines[-1][-1] and (view.is_turned or view.rows_apart(lines[-1][-1][0], label[0]) == 1)
        ):
            lines.append([])
        lines[-1].append(label)
    return lines


def tables_of(grid: Grid, pairs: Sequence[Pair], taken: Collection[Place]) -> Iterator[Table]:
    """Labels that follow each other in a line, with their values on the same side, make one table."""
    vocabulary, taken = grid.vocabulary, {*taken, *(grid.place(pair.value) for pair in pairs)}
    befores = [grid.touching(pair.label, LEFT) for pair in pairs]
    ticks_lead = any(grid[before].is_tick and grid.touching(before, LEFT) not in grid.meanings for before in befores)
    for side in USUAL_SIDES:
        view, axis = (grid.turned, 0) if side in (DOWN, UP) else (grid, 1)
        by_label = {(pair.label[1 - axis], pair.label[axis]): pair for pair in pairs if pair.direction == side}
        for line in in_lines(view, by_label):
            rows: list[Row] = []
            for label in line:
                cells = cells_of(grid, by_label[label], taken, ticks_lead)
                # Each line of a story is a row of its own.
                for group in [[cell] for cell in cells] if vocabulary.is_prose(view[label].key) else [cells]:
                    rows.append(Row(view.place(label), view.text(label), {at[axis]: grid.place(at) for at in group}))
            rows += second_figure(view, line[0], taken) if len(line) == 1 else ()
            columns = {line[0][1], *(column for row in rows for column in row.cells)}
            is_numeric = sum(vocabulary.is_numeric(view[label].key) for label in line) * 2 > len(line)
            heads, form = heads_of(view, line[0][0], columns, VALUES) if is_numeric else ({}, [])
            yield Table(
                VALUES, tuple(rows), line[0][1], heads, tuple(at for at in form if at not in taken), view.is_turned
            )


def divided_label(grid: Grid, label: Position) -> Table | None:
    """A label that goes on in the row beneath, as Gold over pieces and pennies."""
    start, end = grid.touching(label, DOWN), grid.next(label, RIGHT)
    rows = []
    for part in (at for at in (start, *grid.nearest(start, RIGHT, 3)) if end is None or at[1] < end[1]):
        text, figure = f"{grid.text(label)} {grid.text(part)}", grid.touching(part, DOWN)
        if (
            grid[figure].is_figure
            and not grid[part].labels
            and key_of(grid.text(part))
            and grid.vocabulary.labels.exact(text)
        ):
            rows.append(Row(grid.place(part), text, {0: grid.place(figure)}))
    return Table(VALUES, tuple(rows), BOX, form=(grid.place(label),), is_across=True) if rows else None


def box_at(grid: Grid, label: Position, taken: Collection[Place]) -> Table | None:
    """A label over or before small heads of its own, each with a figure: Ambar | Basic | 13 | Current | 9."""

    def is_head(at: Position) -> bool:
        is_role = grid[at].is_form and bool(grid.vocabulary.role(VALUES, grid.text(at)))
        return (
            is_role
            and grid.place(at) not in taken
            and not (grid[at].labels and grid.vocabulary.is_numeric(grid[at].key))
        )

    beside, beneath = grid.next(label, RIGHT), grid.touching(label, DOWN)
    has_rows = grid[beneath].weight >= SURE or (grid[beneath].labels and not grid[beneath].is_form)
    if has_rows or (beside and grid[beside].is_figure and beside[1] - label[1] < 4):
        return None
    end = next((at[1] for at in grid.nearest(label, RIGHT, 12) if grid[at].labels and not is_head(at)), None)
    for first in filter(is_head, filter(None, (beside, beneath))):
        for along, side in ((RIGHT, DOWN), (RIGHT, RIGHT), (DOWN, RIGHT), (DOWN, DOWN)):
            line = takewhile(lambda at: is_head(at) or grid[at].is_figure, grid.nearest(first, along, 12))
            heads = [at for at in (first, *line) if is_head(at) and (end is None or at[1] < end)]
            figures = {head: at for head in heads if (at := grid.next(head, side)) and grid[at].is_figure}
            figures = {
                head: at
                for head, at in figures.items()
                if at[0] - head[0] <= grid.row_step and grid.place(at) not in taken
            }
            if len(figures) > 1 or (figures and first == beneath and side == DOWN):
                row = Row(grid.place(label), grid.text(label), dict(enumerate(map(grid.place, figures.values()))))
                return Table(
                    VALUES, (row,), BOX, dict(enumerate(map(grid.text, figures))), tuple(map(grid.place, heads))
                )
    return None


def labelled(
    grid: Grid,
    found: Sequence[Table],
    is_wanted: Callable[[Position], object],
    choose: Callable[[Grid, list[Pair]], list[Pair]],
) -> list[Table]:
    """The tables of some labels, outside those found so far."""
    taken = places_of(found)
    labels = [
        at
        for at in sorted(grid.meanings)
        if grid[at].key and grid.place(at) not in taken and is_wanted(at) and not is_a_type(grid, at)
    ]
    numeric = (at for at in labels if grid[at].labels and grid.vocabulary.is_numeric(grid[at].key))
    boxes = [box for at in numeric if (box := divided_label(grid, at) or box_at(grid, at, taken))]
    taken |= places_of(boxes)
    pairs = pairs_in(grid, [at for at in labels if grid.place(at) not in taken], taken)
    return [*boxes, *tables_of(grid, choose(grid, pairs), taken)]


def is_among_scores(grid: Grid, label: Position) -> bool:
    """A column of the scores that govern skills has repeats, and is no table of them."""
    scores = grid.vocabulary.scores
    for sides in ((UP, DOWN), (LEFT, RIGHT)):
        line = [
            label,
            *(at for side in sides for at in takewhile(lambda at: grid[at].labels, grid.nearest(label, side, 8))),
        ]
        keys = [grid[at].key for at in line if grid[at].key in scores]
        if len(keys) == len(set(keys)) > len(scores) / 2:
            return True
    return not is_dependent(grid, label)


def like_most(grid: Grid, pairs: list[Pair]) -> list[Pair]:
    """The scores have their values on one side, and one that is shown twice counts where it stands in line."""
    sides, showings = Counter(pair.direction for pair in pairs), Counter(grid[pair.label].key for pair in pairs)
    line_of = {pair: (pair.direction, pair.label[0 if pair.direction in (DOWN, UP) else 1]) for pair in pairs}
    lines = Counter(line_of.values())
    usual = (pair for pair in pairs if sides[pair.direction] * 2 > len(grid.vocabulary.scores))
    return [pair for pair in usual if showings[grid[pair.label].key] == 1 or lines[line_of[pair]] > 1]


def is_beyond_doubt(grid: Grid, pair: Pair) -> bool:
    """Whether a pair cannot be part of a list: the label is no head, name or detail, and the value is no entry."""
    vocabulary, label, (row, column) = grid.vocabulary, grid[pair.label], pair.label
    is_head = label.is_form or (pair.direction == DOWN and grid[grid.touching(pair.label, LEFT)].heading)
    is_detail = is_dependent(grid, pair.label) or is_dependent(grid.turned, (column, row))
    if is_head or is_detail or label.lists or label.key in vocabulary.scores or pair.direction not in (RIGHT, DOWN):
        return False
    if vocabulary.is_numeric(label.key):
        return grid[pair.value].is_figure
    return pair.value == grid.touching(pair.label, pair.direction) and not vocabulary.is_prose(label.key)


def beyond_doubt(grid: Grid, pairs: list[Pair]) -> list[Pair]:
    return [pair for pair in pairs if is_beyond_doubt(grid, pair)]


def sure_values_in(grid: Grid) -> list[Table]:
    """The scores come first, since their heads, such as Race and Age, are labels elsewhere."""
    scores = labelled(
        grid,
        [],
        lambda at: grid[at].labels and grid[at].key in grid.vocabulary.scores and is_among_scores(grid, at),
        like_most,
    )
    return [*scores, *labelled(grid, scores, lambda at: grid[at].labels, beyond_doubt)]


def title_of(grid: Grid, first: Position, rows: Sequence[Row]) -> dict[int, str]:
    """A title such as Attributes (after racial mods) is the head of the scores beneath it."""
    vocabulary = grid.vocabulary
    are_scores = all((label := vocabulary.label(row.text)) and label.key in vocabulary.scores for row in rows[:3])
    title = "".join(map(grid.text, grid.nearest(first, UP, 1)))
    return {first[1]: title} if are_scores and vocabulary.role(VALUES, title) in ("basic", "total") else {}


def phrase_tables(grid: Grid, taken: Collection[Place]) -> Iterator[Table]:
    """Cells that hold labels together with their values. Those that follow each other make one table."""
    cells = [at for at, meaning in grid.meanings.items() if meaning.has_phrases and grid.place(at) not in taken]
    for line in in_lines(grid, cells):
        rows = []
        for cell in line:
            phrases = [phrase for phrase in phrases_in(grid.text(cell), grid.vocabulary) if phrase.rest]
            # In Level 1 | 5, the number is part of the label.
            is_numbered = len(phrases) == 1 and grid.text(cell) == f"{phrases[0].wording} {phrases[0].rest[:1]}"
            is_one_of_many = any(
                grid[at].has_phrases and grid.text(at)[:-1] == grid.text(cell)[:-1] for at in grid.nearest(cell, UP, 1)
            )
            is_label = is_numbered and (grid[grid.touching(cell, RIGHT)].is_figure or is_one_of_many)
            if not is_label:
                for term, wording, rest in phrases:
                    if isinstance(term, Heading):
                        yield Table(
                            term.list, (Row(grid.place(cell), rest, heading=term),), cell[1], {cell[1]: wording}
                        )
                    else:
                        rows.append(Row(grid.place(cell), wording, rest=rest))
        if rows:
            yield Table(VALUES, tuple(rows), line[0][1], title_of(grid, line[0], rows))


def joined(grid: Grid, tables: Sequence[Table]) -> list[Table]:
    """Labels that were found in different steps make one table where they follow each other, under its heads."""

    def has_scores(table: Table) -> bool:
        return any(grid[row.place.position].key in grid.vocabulary.scores for row in table.rows)

    ends: dict[Position | None, int] = {}
    found: list[Table] = []
    for table in sorted(tables, key=lambda table: table.rows[0].place.position):
        before = grid.touching(table.rows[0].place.position, LEFT if table.is_across else UP)
        number = ends.get(before, len(found))
        first = found[number] if before in ends else table
        is_alike = (first.is_across, first.columns[:1], has_scores(first)) == (
            table.is_across,
            table.columns[:1],
            has_scores(table),
        )
        if first is not table and is_alike:
            found[number] = replace(
                first, rows=first.rows + table.rows, heads={**table.heads, **first.heads}, form=first.form + table.form
            )
        else:
            number = len(found)
            found.append(table)
        if table.kind == VALUES and table.name_column != BOX and table.columns:
            ends[table.rows[-1].place.position] = number
    return found


def other_values_in(grid: Grid, found: Sequence[Table]) -> list[Table]:
    tables = labelled(grid, found, lambda at: True, lambda grid, pairs: pairs)
    return [*tables, *phrase_tables(grid, places_of([*found, *tables]))]
