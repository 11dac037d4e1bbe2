"""A table of someone else's sheet: what was found, and what the review edits."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from export.spreadsheets.grid import Place, Position, Tab

# Roles that a column of any table can have.
NAME, NOTE, IGNORE = "name", "note", "ignore"


class Heading(NamedTuple):
    list: str
    # The sort of entry, as in Talents among the abilities.
    sort: str = ""
    # A loose heading has unknown words beside the known one.
    is_loose: bool = False


class Row(NamedTuple):
    """One entry of a list, or one label with its values."""

    place: Place
    text: str
    # The cells beside it, by their columns.
    cells: Mapping[int, Place] = {}
    heading: Heading | None = None
    # A value that shares the cell with its label.
    rest: str = ""


class Area(NamedTuple):
    """A rectangle of cells, with both corners in it."""

    top: int
    left: int
    bottom: int
    right: int

    def holds(self, position: Position) -> bool:
        return self.top <= position[0] <= self.bottom and self.left <= position[1] <= self.right


@dataclass(frozen=True, eq=False)
class Table:
    """In a table that runs along a row, the rows of the tab are its columns."""

    # The key of one of the game's lists, or VALUES, LOOK_UP, IGNORED or WISHES.
    kind: str
    rows: tuple[Row, ...]
    name_column: int
    heads: Mapping[int, str] = field(default_factory=dict)
    # The cells of its heading and heads.
    form: tuple[Place, ...] = ()
    is_across: bool = False
    # What the player has chosen; the other roles are worked out.
    chosen_roles: Mapping[int, str] = field(default_factory=dict)
    is_chosen: bool = False

    @property
    def tab(self) -> Tab:
        return self.rows[0].place.tab

    @property
    def key(self) -> tuple[str, Position, str]:
        """Stays the same when the tables are found anew."""
        first = min((self.rows[0].place, *self.rows[0].cells.values()), key=lambda place: place.position)
        return self.tab.name, first.position, self.rows[0].text if self.rows[0].rest or not self.rows[0].cells else ""

    @property
    def columns(self) -> list[int]:
        return sorted({column for row in self.rows for column in row.cells})

    def column(self, column: int) -> list[Place]:
        return [row.cells[column] for row in self.rows if column in row.cells]

    def places(self) -> Iterator[Place]:
        yield from self.form
        for row in self.rows:
            yield row.place
            yield from row.cells.values()

    @property
    def area(self) -> Area:
        rows, columns = zip(*(place.position for place in self.places()), strict=True)
        return Area(min(rows), min(columns), max(rows), max(columns))


def places_of(tables: Iterable[Table]) -> set[Place]:
    return {place for table in tables for place in table.places()}
