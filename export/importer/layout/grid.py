"""The filled cells of a tab with what each could be, and how to walk among them."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import islice, pairwise
from typing import Any

from export.importer.language.figures import figures_in
from export.importer.language.meanings import PLAIN, SURE, Meaning, meaning_of
from export.importer.language.vocabulary import Vocabulary
from export.importer.language.words import unadorned
from export.spreadsheets.grid import Place, Position, Tab

Direction = tuple[int, int]
RIGHT, DOWN, LEFT, UP = (0, 1), (1, 0), (0, -1), (-1, 0)
FEWEST_LINE_NUMBERS = 12
# Punctuation in a cell of its own, an empty box, a rule drawn with signs, or a formula's error.
NOTHING = re.compile(r"[\s\[\]()/|:=+.,;_\-–—☐→>]*|[*#=~]{3,}|#[A-Z/0]+[!?]?")


def value_at(place: Place) -> Any:
    return unadorned(place.value) if isinstance(place.value, str) else place.value


def least_gap(lines: Iterable[int]) -> int:
    return min((after - before for before, after in pairwise(sorted(lines))), default=1)


class Grid:
    """A whole tab, or one character's part of it."""

    def __init__(
        self, tab: Tab, meanings: Mapping[Position, Meaning], vocabulary: Vocabulary, is_turned: bool = False
    ) -> None:
        self.tab, self.meanings, self.vocabulary, self.is_turned = tab, meanings, vocabulary, is_turned
        self.rows: dict[int, list[int]] = {}
        self.columns: dict[int, list[int]] = {}
        for row, column in sorted(meanings):
            self.rows.setdefault(row, []).append(column)
            self.columns.setdefault(column, []).append(row)
        self.row_numbers = {row: number for number, row in enumerate(self.rows)}
        # Some sheets leave every other row empty, or merge every few columns.
        self.row_step, self.column_step = least_gap(self.rows), least_gap(self.columns)

    @cached_property
    def turned(self) -> "Grid":
        """With rows for columns, so that a table along a row is found like one down a column."""
        meanings = {(column, row): meaning for (row, column), meaning in self.meanings.items()}
        return Grid(self.tab, meanings, self.vocabulary, is_turned=True)

    def only(self, positions: Iterable[Position]) -> "Grid":
        return Grid(self.tab, {position: self.meanings[position] for position in positions}, self.vocabulary)

    def __getitem__(self, position: Position | None) -> Meaning:
        return self.meanings.get(position, PLAIN) if position else PLAIN

    def place(self, position: Position) -> Place:
        return Place(self.tab, (position[1], position[0]) if self.is_turned else position)

    def value(self, position: Position) -> Any:
        return value_at(self.place(position))

    def text(self, position: Position) -> str:
        return str(self.value(position))

    def walk(self, start: Position, direction: Direction) -> Iterator[Position]:
        """The filled cells from `start` on, without it."""
        row, column = start
        line, here = (self.columns.get(column, []), row) if direction[0] else (self.rows.get(row, []), column)
        index = bisect_left(line, here)
        for number in range(index, len(line)) if sum(direction) > 0 else range(index - 1, -1, -1):
            if line[number] != here:
                yield (line[number], column) if direction[0] else (row, line[number])

    def nearest(self, start: Position, direction: Direction, count: int) -> list[Position]:
        return list(islice(self.walk(start, direction), count))

    def next(self, start: Position, direction: Direction) -> Position | None:
        return next(self.walk(start, direction), None)

    def touching(self, start: Position, direction: Direction) -> Position:
        """The neighbouring cell, filled or not."""
        return start[0] + direction[0] * self.row_step, start[1] + direction[1] * self.column_step

    def rows_apart(self, one: int, other: int) -> int:
        """Empty rows do not count."""
        return abs(self.row_numbers[one] - self.row_numbers[other])


def line_numbers(grid: Grid) -> set[Position]:
    """The first column, where it only numbers the rows, as in 1, 2, 3 or 1, 1.01, 1.02."""
    first = min(grid.columns, default=0)
    cells = [(row, first) for row in grid.columns.get(first, ()) if grid[row, first].is_figure]
    numbers = [figure.number for cell in cells for figure in figures_in(grid.value(cell))[:1]]
    rises = sum(before < after for before, after in pairwise(numbers))
    return set(cells) if rises > max(FEWEST_LINE_NUMBERS, 0.9 * len(grid.columns.get(first, ())) - 3) else set()


def grid_at(tab: Tab, positions: Iterable[Position], vocabulary: Vocabulary) -> Grid:
    meanings = {}
    for position in positions:
        value = value_at(Place(tab, position))
        if not (isinstance(value, str) and NOTHING.fullmatch(value)):
            meanings[position] = meaning_of(value, vocabulary)
    for (row, column), meaning in meanings.items():
        if meaning.labels and meaning.key in vocabulary.signature:
            # Deft is short for a score, but next to other talents it is one of them.
            own = vocabulary.names(value_at(Place(tab, (row, column))))
            around = [meanings.get((row + step, column), PLAIN) for step in (-1, 1)]
            if any(own.keys() & other.lists.keys() for other in around) and not any(other.labels for other in around):
                meanings[row, column] = Meaning(lists=dict.fromkeys(own, SURE))
    return Grid(tab, meanings, vocabulary)


def grid_of(tab: Tab, vocabulary: Vocabulary) -> Grid:
    grid = grid_at(tab, tab.cells, vocabulary)
    return grid.only(grid.meanings.keys() - numbering) if (numbering := line_numbers(grid)) else grid
