"""What tables hold: facts, which are single values, entries of lists, and scraps of other text."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from export.importer.language.terms import Label
from export.importer.layout.grid import value_at
from export.importer.tables import Key, Table
from export.spreadsheets.grid import Place

# The role of each column of a table.
Roles = Mapping[int, str]


class Fact(NamedTuple):
    label: Label
    value: Any
    # None for what was typed in the review.
    place: Place | None
    # The label as written, which may name a unit, and where it stands.
    wording: str = ""
    label_place: Place | None = None
    table: Table | None = None
    column: int = 0
    # Which figure of its cell it is, from 0.
    figure: int = 0
    # Whether the label was only likely.
    is_guess: bool = False

    @property
    def key(self) -> str:
        return self.label.key

    @property
    def showing(self) -> tuple[str, Place | None, str]:
        """The same for all figures after one label."""
        return self.key, self.label_place, self.wording

    @property
    def is_number(self) -> bool:
        return not isinstance(self.value, str)

    @property
    def doubt(self) -> tuple[bool, ...]:
        """Lowest for a value that was typed, and is in view."""
        return (self.place.tab.hidden, self.place.is_formula) if self.place else ()

    def labelled(self, key: str, role: str = "") -> "Fact":
        return self._replace(label=Label(key, role))


class Entry(NamedTuple):
    list: str
    text: str
    place: Place | None
    table: Table | None = None
    cells: Mapping[int, Place] = {}
    # The sort of its heading, as in talent.
    sort: str = ""
    # Its text on the sheet, where the player has typed another.
    written: str = ""
    # How many entries before it have the same cell and text.
    repeat: int = 0

    @property
    def key(self) -> Key:
        text = f"{self.written or self.text}/{self.repeat}"
        return (self.place.tab.name, self.place.position, text) if self.place else ("", (0, 0), text)

    def places(self, roles: Roles, *wanted: str) -> Sequence[Place]:
        """Its cells in the columns that have one of these roles."""
        return [place for column, place in sorted(self.cells.items()) if roles.get(column) in wanted]

    def beside(self, roles: Roles, *wanted: str) -> Sequence[Any]:
        return [value_at(place) for place in self.places(roles, *wanted)]

    def texts_beside(self, roles: Roles, *wanted: str) -> Sequence[str]:
        return [str(value) for value in self.beside(roles, *wanted)]


class Scrap(NamedTuple):
    """Text that no table explains."""

    place: Place | None
    text: str


class Contents(NamedTuple):
    facts: Sequence[Fact]
    entries: Sequence[Entry]
    scraps: Sequence[Scrap]


def by_table(entries: Sequence[Entry]) -> dict[Table | None, list[Entry]]:
    groups: dict[Table | None, list[Entry]] = {}
    for entry in entries:
        groups.setdefault(entry.table, []).append(entry)
    return groups


def named_values(table: Table, column: int) -> list[tuple[str, Any]]:
    """Each value of a column, after the name of its row."""
    return [(row.text, value_at(row.cells[column])) for row in table.rows if column in row.cells]


def text_at(place: Place) -> str:
    """With the unit that its number format shows."""
    return f"{value_at(place)} {place.tab.units.get(place.position, '')}".strip()
