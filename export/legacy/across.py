"""Finds lists that run across the sheet, with the names in one row and their numbers in the rows below."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby, islice, takewhile

from export.cells import Position
from export.legacy.area import DOWN, LEFT, Area
from export.legacy.lists import Listed, ListFinder
from export.legacy.reading import Entry
from export.legacy.words import is_tick, number_in, tidy

MOST_ROWS = 12


def kind_of(area: Area, at: Position) -> str | None:
    """The list of a cell that has one name and no number of its own."""
    value = area.cells.get(at)
    if not isinstance(value, str) or area.meaning(at).label or any(map(str.isdigit, value)):
        return None
    return area.dialect.recognise(tidy(value))


def is_figure(area: Area, at: Position) -> bool:
    return at in area.cells and (number_in(area.cells[at]) is not None or is_tick(area.cells[at]))


def runs(area: Area) -> Iterator[list[Position]]:
    """Neighbours in a row, most of them known names, with no label or number between them."""

    def may_be_name(at: Position) -> bool:
        is_form = area.meaning(at).is_form or area.dialect.is_subheading(tidy(area.cells[at]))
        return bool(kind_of(area, at)) or not (is_form or is_figure(area, at))

    for row, columns in area.rows.items():
        for are_names, cells in groupby(((row, column) for column in columns), may_be_name):
            run = list(cells)
            if are_names and sum(bool(kind_of(area, at)) for at in run) > len(run) // 2:
                yield run


def heads_under(area: Area, corner: Position) -> dict[int, str]:
    cells = takewhile(lambda at: area.meaning(at).column not in ("", "name"), area.walk(corner, DOWN))
    return {
        at[0]: area.meaning(at).column
        for number, at in enumerate(islice(cells, MOST_ROWS), 1)
        if area.rows_apart(corner, at) == number
    }


def lists_across(area: Area) -> list[Entry]:
    entries: list[Entry] = []
    for run in runs(area):
        top, below = run[0][0], area.row_after(run[0][0])
        before = area.next(run[0], LEFT) or (top, max(run[0][1] - 1, 0))
        heads = heads_under(area, before)
        rows = list(heads) or [below]
        filled = [at for at in run if any((row, at[1]) in area.cells for row in rows)]
        scored = [at for at in filled if any(is_figure(area, (row, at[1])) for row in rows)]
        if len(scored) < 2 - ("ranks" in heads.values()) or len(scored) * 3 < len(filled) * 2:
            continue
        strip = {(column, row): area.cells.get((row, column)) for _, column in scored for row in (top, *rows)}
        cells = {at: cell for at, cell in strip.items() if cell is not None}
        turned = Area(area.tab, cells, area.dialect, lambda at: (at[1], at[0]))
        finder, title = ListFinder(turned), area.meaning(before)
        kind = Counter(filter(None, (kind_of(area, at) for at in run))).most_common(1)[0][0]
        is_titled = area.dialect.same_list(title.heading, kind)
        for _, column in scored:
            finder.take_row((column, top), Listed(kind, title.wording if is_titled else "", heads))
        entries += finder.entries
        area.used.update((row, column) for column, row in turned.used)
        area.take_form(*(at for at in run if at not in filled), *((row, before[1]) for row in heads))
        if is_titled or title.column == "name":
            area.take_form(before)
    return entries
