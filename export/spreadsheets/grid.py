"""Tabs of plain cells. Only filled cells are kept, so a stray one far away costs nothing."""

import re
from dataclasses import dataclass, field
from datetime import date, time, timedelta
from functools import cache
from typing import Any, NamedTuple

from model.engine.refusal import Refusal

MOST_CELLS = 600_000
ENCRYPTED = "the workbook is encrypted with a password; save a copy without one"
# Stands for the formula of a cell where the format does not give its text.
UNREAD_FORMULA = "=…"
UNIT_IN_FORMAT = re.compile(r"(?<![a-z])(cm|kg|m|lbs?|ft|in)(?![a-z])")

# The row and the column, both counted from 0.
Position = tuple[int, int]


def check_cell_count(count: int) -> None:
    if count > MOST_CELLS:
        raise Refusal(f"it has more than {MOST_CELLS:,} cells")


@cache
def column_letters(column: int) -> str:
    before = column_letters(column // 26 - 1) if column >= 26 else ""
    return before + chr(ord("A") + column % 26)


def position_of(letters: str, row: str) -> Position:
    column = 0
    for letter in letters:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(row) - 1, column - 1


@dataclass(eq=False)
class Tab:
    name: str
    hidden: bool = False
    cells: dict[Position, Any] = field(default_factory=dict)
    formulas: dict[Position, str] = field(default_factory=dict)
    comments: dict[Position, str] = field(default_factory=dict)
    # How many columns each merged cell covers.
    spans: dict[Position, int] = field(default_factory=dict)
    # Units that only the number format shows.
    units: dict[Position, str] = field(default_factory=dict)
    # For running text: the line of the file on which each row began.
    lines: dict[int, int] = field(default_factory=dict)

    def address(self, position: Position) -> str:
        row, column = position
        if row in self.lines:
            return f"line {self.lines[row]}"
        return f"{self.name}!{column_letters(column)}{row + 1}"

    def put(self, position: Position, value: Any, number_format: str = "") -> None:
        if isinstance(value, date | time | timedelta):
            value = str(value).removesuffix(" 00:00:00")
        if value is None or (isinstance(value, str) and not value.strip()):
            return
        self.cells[position] = int(value) if isinstance(value, float) and value.is_integer() else value
        if not isinstance(value, str) and (unit := UNIT_IN_FORMAT.search(number_format.replace("\\", ""))):
            self.units[position] = unit[1]


class Place(NamedTuple):
    tab: Tab
    position: Position

    def __str__(self) -> str:
        return self.tab.address(self.position)

    @property
    def value(self) -> Any:
        return self.tab.cells.get(self.position)

    @property
    def is_formula(self) -> bool:
        return self.position in self.tab.formulas


@dataclass
class Book:
    tabs: list[Tab] = field(default_factory=list)
    # Where each defined name starts; None once its cells were deleted.
    names: dict[str, Place | None] = field(default_factory=dict)
