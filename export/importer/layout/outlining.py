"""The tables that a player outlines in the review."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from export.importer.layout.grid import Grid, grid_at, value_at
from export.importer.layout.neighbours import heads_of
from export.importer.tables import VALUES, Area, Row, Table, area_around
from export.spreadsheets.grid import Position


def block_around(start: Position, filled: Collection[Position], tables: Sequence[Table]) -> Area:
    """The cells that touch `start` or each other, as far as they are in no other table."""
    held = ({place.position for place in table.places()} for table in tables)
    free = set(filled).difference(*(positions for positions in held if start not in positions))
    block, edge = {start}, [start]
    while edge:
        row, column = edge.pop()
        touching = {(row + down, column + right) for down in (-1, 0, 1) for right in (-1, 0, 1)} & free - block
        block |= touching
        edge += touching
    return area_around(block)


def entry_rows(view: Grid, column: int, kind: str) -> list[int]:
    """The rows of a column of names, without the heads above them."""
    rows = [row for row in view.columns[column] if view[row, column].is_text] or view.columns[column]
    with_figures = {row for (row, _), meaning in view.meanings.items() if not meaning.is_text}

    def is_head(row: int) -> bool:
        meaning = view[row, column]
        if meaning.lists or row in with_figures or (kind == VALUES and (meaning.labels or meaning.has_phrases)):
            return False
        return meaning.is_term or (len(with_figures) * 2 > len(rows) and row < min(with_figures))

    return [row for row in rows if not is_head(row)] or rows


def table_outlined(grid: Grid, area: Area, kind: str) -> Table | None:
    """The table in an area. Its names are in the line that has the most names, or else the most text."""
    # Also cells that were taken for another character's.
    inside = grid_at(grid.tab, filter(area.holds, grid.tab.cells), grid.vocabulary)

    def merit(line: tuple[Grid, int]) -> float:
        view, column = line
        meanings = [view[row, column] for row in view.columns[column]]
        known = sum(bool(meaning.labels if kind == VALUES else meaning.lists) for meaning in meanings)
        return known + sum(meaning.is_text for meaning in meanings) - (1 if view.is_turned else 0)

    if not inside.meanings:
        return None
    view, column = max(
        ((view, column) for view in (inside, inside.turned) for column in sorted(view.columns)), key=merit
    )
    entries = entry_rows(view, column, kind)
    rows = []
    for row in entries:
        cells = {other: view.place((row, other)) for other in view.rows[row] if other != column}
        rows.append(Row(view.place((row, column)), view.text((row, column)), cells))
    heads, _ = heads_of(view, entries[0], view.columns, kind)
    form = tuple(view.place(position) for position in view.meanings if position[0] < entries[0])
    return Table(kind, tuple(rows), column, heads, form, view.is_turned, is_chosen=True)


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


def with_name_column(table: Table, column: int) -> Table:
    rows = []
    for row in (row for row in table.rows if column in row.cells):
        cells = {**row.cells, table.name_column: row.place}
        place = cells.pop(column)
        rows.append(Row(place, str(value_at(place)), cells, row.heading))
    return replace(table, rows=tuple(rows), name_column=column) if rows else table
