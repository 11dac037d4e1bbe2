"""Makes a table of each run of names. It has the columns beside it, as far as the start of the next table."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from export.importer.language.figures import figures_in
from export.importer.language.meanings import SURE
from export.importer.language.phrases import headed_list
from export.importer.layout.grid import DOWN, LEFT, RIGHT, UP, Grid
from export.importer.layout.neighbours import (
    has_figure,
    heading_beside,
    heads_of,
    heads_over,
    is_dependent,
    leads_a_name,
    slot_parts,
)
from export.importer.layout.runs import Run, runs_in
from export.importer.tables import IGNORE, Row, Table, places_of
from export.spreadsheets.grid import Place, Position

MOST_COLUMNS, MOST_COLUMNS_BEFORE_A_FIGURE = 40, 4
# So many cells of a column are enough to judge it by.
SAMPLE = 30
# The column of a figure that all rows share.
SHARED = -1


def cells_of(run: Run, column: int) -> list[Position]:
    return [(row, column) for row in run.rows if (row, column) in run.grid.meanings]


def role_of(run: Run, column: int) -> str:
    heads = heads_over(run.grid, run.rows[0], column, run.kind)
    return run.grid.vocabulary.role(run.kind, run.grid.text(heads[0])) if heads else ""


def are_most(flags: Iterator[object], cells: Sequence[Position]) -> bool:
    return sum(map(bool, flags)) * 2 > len(cells)


def begins_another_table(run: Run, cells: Sequence[Position], role: str, names: Collection[Place]) -> bool:
    """Whether a column of text holds the names or labels of another table, rather than details of this one."""
    grid, vocabulary, cells = run.grid, run.grid.vocabulary, cells[:SAMPLE]
    own_names = [at for at in cells if grid.place(at) in names and not is_dependent(grid, at)]
    headings = [
        at for at in grid.nearest(cells[0], UP, 2) if grid[at].heading and not vocabulary.role(run.kind, grid.text(at))
    ]
    if all(is_dependent(grid, at) for at in cells):
        return False
    if vocabulary.holds_text(run.kind, role):
        # Whatever its head says, it is a list if it has a heading or figures of its own.
        has_figures = len(cells) > 2 and all(has_figure(grid, at) for at in cells)
        return len(own_names) * 3 > len(cells) * 2 and bool(headings or has_figures)
    if role == IGNORE or (len(cells) > 3 and all(grid[at].heading for at in cells)):
        return len(own_names) * 2 >= len(cells)
    terms = [
        at
        for at in cells
        if grid[at].is_term
        and (grid[at].labels or not vocabulary.is_head(grid.text(at)))
        and not is_dependent(grid, at)
    ]
    above = grid.next(cells[0], UP)
    is_headed = (
        not role and (above in headings or grid[above].key == "money") and not any(grid[at].is_figure for at in cells)
    )
    return len({*own_names, *terms}) * 2 >= len(cells) or is_headed


def stands_apart(run: Run, cells: Sequence[Position], last_column: int, role: str) -> bool:
    """Whether nothing ties a column of text to the table: no head, and no neighbouring column."""
    grid, column = run.grid, cells[0][1]
    if role or all(is_dependent(grid, at) for at in cells[:SAMPLE]):
        return False
    if grid.is_turned:
        return True
    is_headed = bool(heads_over(grid, run.rows[0], column, run.kind)) and len(cells) * 2 > len(run.rows)
    return column - last_column > 1 and not (len(run.rows) > 2 and (is_headed or run.needs_figures))


def are_more_entries(run: Run, cells: Sequence[Position]) -> bool:
    grid = run.grid
    return are_most((grid[at].lists.get(run.kind, 0) >= SURE and not is_dependent(grid, at) for at in cells), cells)


def group_figure(run: Run, name: Position) -> Position | None:
    """A cell such as 4 ranks holds for the names after it, and for those beneath them until the next such cell."""
    grid = run.grid
    if not run.needs_figures or grid.is_turned:
        return None
    line: Position | None = name
    while line and grid[line].lists:
        first = next((at for at in grid.nearest(line, LEFT, SAMPLE) if not grid[at].lists), None)
        if first:
            is_ranks = grid[first].is_figure and grid.vocabulary.role(run.kind, grid.text(first)) == "ranks"
            return first if is_ranks else None
        line = grid.touching((line[0], min(grid.nearest(line, LEFT, SAMPLE), default=line)[1]), UP)
    return None


def columns_after(run: Run, names: Collection[Place], taken: Collection[Place]) -> list[int]:
    grid, sample = run.grid, run.cells[:SAMPLE]
    if parts := slot_parts(grid, sample[0]):
        return [column for _, column in parts]
    filled = sorted({column for cell in run.cells for _, column in grid.nearest(cell, RIGHT, MOST_COLUMNS)})
    are_led = role_of(run, run.column - 1) == "ranks" and bool(cells_of(run, run.column - 1))
    has_own_figures = run.shared_figure or are_led or are_most((figures_in(grid.text(at)) for at in sample), sample)
    # Until a skill has its figure, whatever stands beside it is a detail of it.
    awaits_figure = run.needs_figures and not has_own_figures and len(run.rows) > 1 and not grid.is_turned
    columns: list[int] = []
    for column in filled[:MOST_COLUMNS]:
        cells, role, last = cells_of(run, column), role_of(run, column), max(columns, default=run.column)
        is_taken = sum(grid.place(at) in taken for at in cells) * 2 >= len(cells)
        if is_taken or (grid.is_turned and column - last > 2 * grid.column_step):
            break
        if are_most((not grid[at].is_text for at in cells), cells):
            is_leading = are_most(
                (leads_a_name(grid, at) and not (role and has_figure(grid, (at[0], column + 1))) for at in cells), cells
            )
            is_labelled = len(cells) <= 2 and not role and grid[grid.next(cells[0], UP)].key
            if (is_leading and column - last > 1) or is_labelled:
                break
            awaits_figure = awaits_figure and not any(grid[at].is_figure for at in cells)
        elif awaits_figure and len(columns) < MOST_COLUMNS_BEFORE_A_FIGURE and not are_more_entries(run, cells):
            pass
        elif stands_apart(run, cells, last, role) or begins_another_table(run, cells, role, names):
            break
        columns.append(column)
    return columns


def columns_before(run: Run, after: Sequence[int], taken: Collection[Place]) -> list[int]:
    """Ticks, counts and categories may stand before the names."""
    grid = run.grid
    columns: list[int] = []
    roles_after = {role_of(run, column) for column in after}
    filled = {column for cell in run.cells for _, column in grid.nearest(cell, LEFT, 4)}
    if len(run.rows) > 2 or not grid.is_turned:
        for column in sorted(filled, reverse=True):
            cells, role = cells_of(run, column), role_of(run, column)
            is_near = min(columns, default=run.column) - column == 1 or (role and not grid.is_turned)
            # The table at the left may have taken the counts that stand before these names.
            is_free = (role == "quantity" and role not in roles_after) or not any(
                grid.place(at) in taken or grid[at].labels or grid[at].has_phrases for at in cells
            )
            is_labelled = (
                len(cells) <= 2
                and role != "quantity"
                and grid[grid.next(cells[0], UP)].key
                and not grid[cells[0]].is_tick
            )
            is_detail = role or all(grid[at].is_term or not grid[at].is_text for at in cells)
            if is_labelled or not (is_near and is_free and is_detail):
                break
            columns.append(column)
    return columns


def indented(run: Run, columns: Sequence[int]) -> Iterator[Position]:
    """Entries that stand one column further in, under the name that they belong to."""
    grid = run.grid
    if not grid.is_turned:
        for name in run.cells:
            cell = grid.next(grid.touching(name, DOWN), RIGHT)
            while (
                cell and cell[1] < max(columns, default=run.column + 2) and (cell[0], run.column) not in grid.meanings
            ):
                if cell not in grid.meanings or not grid[cell].is_text:
                    break
                is_open = run.needs_figures and has_figure(grid, cell) and not grid[cell].is_term
                if not (is_open or grid.vocabulary.qualifies(grid.text(name), grid.text(cell))):
                    break
                yield cell
                cell = grid.touching(cell, DOWN)


def row_at(run: Run, name: Position, columns: Sequence[int], taken: Collection[Place]) -> Row:
    grid, text = run.grid, run.grid.text(name)
    headed = headed_list(text, grid.vocabulary) if grid[name].own_heading else None
    heading, text = headed or (heading_beside(grid, name) or run.heading, text)
    beside = ((name[0], column) for column in columns if column != name[1])
    cells = {
        at[1]: grid.place(at) for at in beside if at in grid.meanings and (grid.place(at) not in taken or at < name)
    }
    if shared := run.shared_figure or (None if cells or not run.has_groups else group_figure(run, name)):
        cells[SHARED] = grid.place(shared)
    return Row(grid.place(name), text, cells, heading)


def table_of(run: Run, columns: Sequence[int], taken: Collection[Place]) -> Table:
    grid = run.grid
    rows = tuple(row_at(run, name, columns, taken) for name in sorted([*run.cells, *indented(run, columns)]))
    heads, form = heads_of(grid, run.rows[0], [run.column, *columns], run.kind)
    for row in (row for row in run.form_rows if row < run.rows[-1]):
        # Heads that are repeated further down, and a scale of numbers over columns of ticks.
        beside = [(row, column) for column in columns if row > run.rows[0] or grid[row, column].is_figure]
        form += [grid.place(at) for at in [(row, run.column), *beside] if at in grid.meanings]
    form += [grid.place(at) for cell in run.cells if heading_beside(grid, cell) for at in grid.nearest(cell, LEFT, 1)]
    own_form = tuple(place for place in form if place not in taken)
    return Table(run.kind, rows, run.column, heads, own_form, grid.is_turned)


def with_heads_from_above(grid: Grid, tables: Sequence[Table]) -> Iterator[Table]:
    """One row of heads may serve several blocks."""
    above: dict[tuple[str, int, bool], Table] = {}
    for table in sorted(tables, key=lambda table: table.rows[0].place.position):
        key = (grid.vocabulary.family(table.kind), table.name_column, table.is_across)
        if (
            key in above
            and not table.heads.keys() - {table.name_column}
            and above[key].heads.keys() & set(table.columns)
        ):
            table = replace(table, heads={**above[key].heads, **table.heads})
        above[key] = table
        yield table


def lists_in(grid: Grid, values: Sequence[Table]) -> list[Table]:
    """The lists beside the tables of values. The strongest run takes its cells first."""
    runs, in_values = runs_in(grid), places_of(values)
    names = {run.grid.place(cell) for run in runs for cell in run.cells if run.grid[cell].lists or run.heading}
    taken, found = set(in_values), []
    for run in runs:
        free = replace(run, rows=[row for row in run.rows if run.grid.place((row, run.column)) not in taken])
        has_own_heading = not any(run.grid.place((row, run.column)) in taken for row in run.form_rows[-1:])
        if len(free.rows) * 2 + bool(run.heading) > len(run.rows) and (
            has_own_heading or any(run.grid[cell].lists for cell in free.cells)
        ):
            found.append((free, columns := columns_after(free, names, taken)))
            taken.update(table_of(free, columns, in_values).places())
    tables = [table_of(run, [*columns_before(run, columns, taken), *columns], in_values) for run, columns in found]
    return list(with_heads_from_above(grid, tables))
