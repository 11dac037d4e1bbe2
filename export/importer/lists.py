"""Makes a table of each run of names, by giving it the columns that stand beside it and their heads."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import islice, takewhile

from export.importer.cells import DOWN, LEFT, RIGHT, UP, Grid
from export.importer.figures import details_in
from export.importer.phrases import phrases_in
from export.importer.runs import Run, figure_over, has_figure, heading_beside, is_dependent, list_of, runs_in
from export.importer.tables import IGNORE, Row, Table, places_of
from export.importer.vocabulary import LOOK_UP, VALUES, Heading, Vocabulary
from export.spreadsheets.grid import Place, Position

MOST_COLUMNS = 40


def head_over(grid: Grid, top: int, column: int, kind: str) -> list[Position]:
    """The texts above a column, the one that says most first."""
    near = takewhile(lambda at: grid.rows_apart(at[0], top) <= 3, grid.walk((top, column), UP))
    texts = list(takewhile(lambda at: not grid[at].is_figure and not grid[at].has_phrases, islice(near, 2)))
    is_value = {
        at: bool(grid[grid.next(at, LEFT)].labels) and not grid[at].is_term and not grid[grid.next(at, LEFT)].is_form
        for at in texts
    }
    texts = [
        at
        for at in texts
        if (grid[at].is_term or not grid[at].lists or grid.vocabulary.is_head(grid.text(at))) and not is_value[at]
    ]
    return sorted(texts, key=lambda at: not grid.vocabulary.role(kind, grid.text(at)))


def role_over(run: Run, column: int) -> str:
    kind = list_of(run)
    heads = head_over(run.grid, run.rows[0], column, kind)
    return run.grid.vocabulary.role(kind, run.grid.text(heads[0])) if heads else ""


def cells_of(run: Run, column: int) -> list[Position]:
    return [(row, column) for row in run.rows if (row, column) in run.grid.meanings]


def is_of_figures(grid: Grid, cells: Sequence[Position]) -> bool:
    return sum(not grid[position].is_text for position in cells) * 2 > len(cells)


def begins_another_table(run: Run, cells: Sequence[Position], names: Collection[Place]) -> bool:
    grid = run.grid
    starts = [
        at
        for at in cells
        if grid.place(at) in names or (grid[at].is_term and not grid.vocabulary.is_head(grid.text(at)))
    ]
    if len(cells) > 3 and all(grid[at].heading for at in cells[:30]):
        # Each row says which list it is of.
        return False
    independent = [at for at in starts[:30] if not is_dependent(grid, at)]
    return len(independent) * 2 >= min(len(cells), 30)


def is_list_of_its_own(run: Run, cells: Sequence[Position], names: Collection[Place]) -> bool:
    """Whatever its head says, a column of names with their own figures or their own heading is another list."""
    grid = run.grid
    are_names = all(grid.place(at) in names and grid[at].lists and not is_dependent(grid, at) for at in cells[:3])
    has_heading = any(
        grid[at].heading and not grid.vocabulary.role(list_of(run), grid.text(at))
        for at in islice(grid.walk(cells[0], UP), 2)
    )
    return are_names and (has_heading or (len(cells) > 2 and all(has_figure(grid, at) for at in cells[:3])))


def is_under_a_label(grid: Grid, cells: Sequence[Position], role: str) -> bool:
    """Whether a column that is short or has no head of a list holds the value of a label above it."""
    above = grid[grid.next(cells[0], UP)]
    return (
        bool(above.labels or above.guess)
        and (not role or not above.is_form)
        and len(cells) <= 2
        and not grid[cells[0]].is_tick
    )


def leads_the_next_table(run: Run, cells: Sequence[Position], last_column: int, role: str) -> bool:
    """Whether figures stand apart from this table and right before the names of another that has none after them."""
    grid, column = run.grid, cells[0][1]
    following = [(row, column + 1) for row, _ in cells]
    names = [at for at in following if grid[at].lists or grid[at].labels]
    leading = [at for at in names if not (has_figure(grid, at) if role else grid[at[0], at[1] + 1].is_figure)]
    return column - last_column > 1 and len(leading) * 2 > len(cells)


def columns_after(run: Run, names: Collection[Place], taken: Collection[Place]) -> list[int]:
    grid = run.grid
    filled = sorted(
        {column for position in run.cells for _, column in islice(grid.walk(position, RIGHT), MOST_COLUMNS)}
    )
    has_own_figures = sum(bool(details_in(grid.text(at)).figures) for at in run.cells[:10]) * 2 > len(run.cells[:10])
    lacks_figures = run.grid.vocabulary.needs_figures(list_of(run)) and not (has_own_figures or figure_over(run))
    columns: list[int] = []
    for column in filled:
        cells, last = cells_of(run, column), columns[-1] if columns else run.column
        role = role_over(run, column)
        if sum(grid.place(at) in taken for at in cells) * 2 >= len(cells) or (
            grid.is_turned and column - last > 2 * grid.step_across
        ):
            break
        if is_of_figures(grid, cells):
            if leads_the_next_table(run, cells, last, role) or (is_under_a_label(grid, cells, role) and not role):
                break
            lacks_figures = lacks_figures and not any(grid[at].is_figure for at in cells)
        elif not lacks_figures and is_list_of_its_own(run, cells, names):
            break
        elif (
            not run.grid.vocabulary.holds_text(list_of(run), role)
            or all(grid[at].labels and has_figure(grid, at) for at in cells)
            and not lacks_figures
        ):
            is_detail = lacks_figures and len(columns) < 4 and len(run.rows) > 1 and not grid.is_turned
            has_heading = any(grid[at].heading for at in head_over(grid, run.rows[0], column, "")[:1])
            has_head = bool(head_over(grid, run.rows[0], column, "")) and len(cells) * 2 > len(run.rows) > 2
            is_apart = column - last > 1 and not (
                role or has_head or (grid.vocabulary.needs_figures(list_of(run)) and len(run.rows) > 2)
            )
            is_declared = role == IGNORE and not any(
                grid.place(at) in names and not is_dependent(grid, at) for at in cells[:30]
            )
            if not (is_detail or is_declared) and (is_apart or begins_another_table(run, cells, names)):
                break
            if (has_heading and not role and not any(grid[at].is_figure for at in cells)) or (
                grid.is_turned and not role
            ):
                break
        columns.append(column)
    return columns


def columns_before(run: Run, taken: Collection[Place]) -> list[int]:
    """Ticks, counts and categories may stand before the names."""
    grid, columns = run.grid, list[int]()
    filled = {column for position in run.cells for _, column in islice(grid.walk(position, LEFT), 4)}
    for column in sorted(filled, reverse=True) if len(run.rows) > 2 or not grid.is_turned else ():
        cells, role = cells_of(run, column), role_over(run, column)
        is_near = (columns[-1] if columns else run.column) - column == 1 or (role and not grid.is_turned)
        is_free = not any(grid.place(at) in taken for at in cells) or role == "quantity"
        if is_of_figures(grid, cells):
            before = (other for at in cells if (other := grid.next(at, LEFT)))
            is_own = not any(grid[other].labels and grid.place(other) not in taken for other in before)
        else:
            is_own = all(grid[at].is_text and not grid[at].has_phrases and not grid[at].labels for at in cells)
            is_own = is_own and bool(role or all(grid[at].is_term for at in cells))
        is_labelled = is_under_a_label(grid, cells, "") and role != "quantity"
        if is_labelled or not (is_near and is_free and is_own):
            break
        columns.append(column)
    return columns


def indented(run: Run, columns: Sequence[int]) -> Iterator[Position]:
    """Entries that stand one column further in, under the name that they belong to."""
    grid = run.grid
    for row in run.rows if not grid.is_turned else ():
        first = grid.next(grid.beneath((row, run.column)), RIGHT)
        inner = first[1] if first and first[1] < max(columns, default=run.column + 2) else -1
        for offset, position in enumerate(grid.walk((row, inner), DOWN), 1):
            is_own_row = position[0] == row + offset * grid.step and (position[0], run.column) not in grid.meanings
            is_part = run.grid.vocabulary.qualifies(grid.text((row, run.column)), grid.text(position))
            is_open = run.grid.vocabulary.needs_figures(list_of(run)) and has_figure(grid, position)
            if not (is_own_row and grid[position].is_text and (is_part or (is_open and not grid[position].is_term))):
                break
            yield position


def row_at(grid: Grid, position: Position, columns: Sequence[int], heading: Heading | None) -> Row:
    text, heading = grid.text(position), heading_beside(grid, position) or heading
    phrases = [phrase for phrase in phrases_in(text, grid.vocabulary) if phrase.rest]
    if len(phrases) == 1 and isinstance(phrases[0].term, Heading):
        text, heading = phrases[0].rest, phrases[0].term
        role = grid.vocabulary.role(heading.list, phrases[0].wording)
        heading = heading._replace(sort=role) if role in ("ranks", "total") and not heading.sort else heading
    beside = [(position[0], column) for column in sorted(columns) if column != position[1]]
    # A label with its own figure is no part of the row, and neither is what follows it.
    for at in beside:
        if (
            at > position
            and grid[at].labels
            and grid.vocabulary.labels.exact(grid.text(at))
            and not grid[at].is_form
            and len(grid.text(at)) > 3
            and (grid[grid.next(at, RIGHT)].is_figure or grid[grid.next(at, RIGHT)].has_phrases)
            and not is_dependent(grid, at)
        ):
            beside = beside[: beside.index(at)]
            break
    return Row(grid.place(position), text, {at[1]: grid.place(at) for at in beside if at in grid.meanings}, heading)


def heads_of(grid: Grid, top: int, columns: Sequence[int], kind: str) -> tuple[dict[int, str], list[Place]]:
    """The head of each column, and the cells that are nothing but heads."""
    over = {column: heads for column in columns if (heads := head_over(grid, top, column, kind))}
    cells = [at for heads in over.values() for at in heads]
    rows = {
        at[0]
        for at in cells
        if not grid[at].labels and (grid[at].heading or grid[at].is_form or grid.vocabulary.role(kind, grid.text(at)))
    }
    heads = {
        column: grid.text(heads[0])
        for column, heads in over.items()
        if heads[0][0] in rows or grid.vocabulary.role(kind, grid.text(heads[0]))
    }
    is_head = {
        at: not grid[at].labels or bool(grid.vocabulary.role(kind, grid.text(at))) or kind == LOOK_UP for at in cells
    }
    return heads, [
        grid.place(at)
        for at in cells
        if at[0] in rows
        and is_head[at]
        and ((at[0] == max(rows) and kind != VALUES) or grid[at].is_term or grid.vocabulary.is_head(grid.text(at)))
    ]


def table_of(run: Run, columns: Sequence[int]) -> Table:
    grid, kind = run.grid, list_of(run)
    positions = sorted([*run.cells, *indented(run, sorted(columns))])
    rows = tuple(row_at(grid, position, columns, run.heading) for position in positions)
    if over := figure_over(run):
        rows = tuple(row._replace(cells={**row.cells, -1: grid.place(over)}) for row in rows)
    heads, form = heads_of(grid, run.rows[0], [run.column, *columns], kind)
    # Heads that are repeated further down, and a scale of numbers over columns of ticks.
    for row in run.form_rows:
        if row < run.rows[-1]:
            beside = [(row, column) for column in (run.column, *columns) if (row, column) in grid.meanings]
            form += [grid.place(at) for at in beside if row > run.rows[0] or at[1] == run.column or grid[at].is_figure]
    form += [grid.place(before) for at in run.cells if heading_beside(grid, at) and (before := grid.next(at, LEFT))]
    return Table(kind, rows, run.column, heads, tuple(form), grid.is_turned)


def with_heads_from_above(tables: Sequence[Table]) -> Iterator[Table]:
    """One row of heads may serve several blocks."""
    above: dict[tuple[str, int, bool], Table] = {}
    for table in sorted(tables, key=lambda table: table.rows[0].place.position):
        key = (table.kind, table.name_column, table.is_across)
        if key in above and not table.heads.keys() - {table.name_column}:
            table = replace(table, heads={**above[key].heads, **table.heads})
        above[key] = table
        yield table


def lists_in(grid: Grid, scores: Sequence[Table]) -> list[Table]:
    runs = runs_in(grid)
    names = {run.grid.place(at) for run in runs for at in run.cells if run.grid[at].lists or run.heading}
    taken = places_of(scores)
    found: list[tuple[Run, list[int]]] = []
    for run in runs:
        free = [row for row in run.rows if run.grid.place((row, run.column)) not in taken]
        has_lost_heading = any(run.grid.place((row, run.column)) in taken for row in run.form_rows[-1:])
        has_names = any(run.grid[row, run.column].lists for row in free)
        if len(free) * 2 > len(run.rows) and (has_names or not has_lost_heading):
            run.rows = free
            found.append((run, columns := columns_after(run, names, taken)))
            taken.update(table_of(run, columns).places())
    tables = [table_of(run, [*columns_before(run, taken), *columns]) for run, columns in found]
    return list(with_heads_from_above(tables))
