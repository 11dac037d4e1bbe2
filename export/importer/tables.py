"""A table of someone else's sheet: what was found, and what the review edits."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from export.spreadsheets.grid import Place, Position, Tab

# Kinds of table beside a game's own lists.
VALUES, LOOK_UP, IGNORED, WISHES = "values", "look_up", "ignored", "wishes"
# Roles that a column of any table can have.
NAME, NOTE, IGNORE = "name", "note", "ignore"
# Identifies a table or an entry across readings: the name of its tab, its first cell and its text.
Key = tuple[str, Position, str]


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


def area_around(positions: Iterable[Position]) -> Area:
    rows, columns = zip(*positions, strict=True)
    return Area(min(rows), min(columns), max(rows), max(columns))


@dataclass(frozen=True, eq=False)
class Table:
    """In a table that runs along a row, the rows of the tab are its columns."""

    # The key of one of the game's lists, or one of the kinds above.
    kind: str
    rows: tuple[Row, ...]
    name_column: int
    heads: Mapping[int, str] = field(default_factory=dict)
    # The cells of its heading and heads.
    form: tuple[Place, ...] = ()
    is_across: bool = False
    # What the player has said in the review; all else is worked out.
    is_chosen: bool = False
    chosen_roles: Mapping[int, str] = field(default_factory=dict)

    @property
    def tab(self) -> Tab:
        return self.rows[0].place.tab

    @property
    def key(self) -> Key:
        """Stays the same when another column becomes that of the names. Headings tell lists in one cell apart."""
        row = self.rows[0]
        first = min(place.position for place in (row.place, *row.cells.values()))
        return self.tab.name, first, "/".join(row.heading[:2]) if row.heading else ""

    @property
    def is_read(self) -> bool:
        return self.kind not in (LOOK_UP, IGNORED, WISHES)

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
        return area_around(place.position for place in self.places())


def places_of(tables: Iterable[Table]) -> set[Place]:
    return {place for table in tables for place in table.places()}
