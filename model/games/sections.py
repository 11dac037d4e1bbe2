"""Sections: which fields stand together. The window, the workbook and the PDF each lay them out in their own way."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from model.engine.fields import Field, Table
from model.engine.rules_data import Row
from model.games.actions import Action


@dataclass(frozen=True, eq=False)
class Section:
    title: str

    @property
    def fields(self) -> list[Field]:
        raise NotImplementedError


@dataclass(frozen=True, eq=False)
class Grid(Section):
    """Single values in rows and columns. A string among the cells is a label."""

    cells: Sequence[Sequence[Field | str]]
    heads: Sequence[str] = ()

    @property
    def fields(self) -> list[Field]:
        return [cell for row in self.cells for cell in row if isinstance(cell, Field)]

    @property
    def fields_by_column(self) -> list[Field]:
        """For a form, the order in which its fields were given."""
        return [cell for column in zip(*self.cells, strict=True) for cell in column if isinstance(cell, Field)]


def line(label: str, fields: Iterable[Field]) -> list[Field | str]:
    """A row of a grid."""
    return [label, *fields]


def form(title: str, *fields: Field, columns: int = 1) -> Grid:
    """Fields beside their labels, filled column by column."""
    depth = -(-len(fields) // columns)
    rows: list[list[Field | str]] = [[] for _ in range(depth)]
    for number in range(depth * columns):
        rows[number % depth] += (fields[number].label, fields[number]) if number < len(fields) else ("", "")
    return Grid(title, rows)


@dataclass(frozen=True, eq=False)
class Listing(Section):
    """Some columns of a table of any length."""

    columns: Sequence[Field]
    # Why a workbook cannot follow changes to this list.
    caveat: str = ""

    @property
    def table(self) -> Table:
        return self.columns[0].table

    @property
    def fields(self) -> list[Field]:
        return list(self.columns)


def listing(table: Table, keys: str = "", title: str = "", caveat: str = "") -> Listing:
    """All the labelled columns, unless `keys` names some."""
    columns = [table[key] for key in keys.split()] or [field for field in table.fields.values() if field.label]
    return Listing(title or table.label, columns, caveat)


@dataclass(frozen=True, eq=False)
class Single(Section):
    """One large value: notes, or a portrait."""

    field: Field

    @property
    def fields(self) -> list[Field]:
        return [self.field]


# A page is a list of rows. In a row, stacks stand side by side; in a stack, sections stand one below the other.
Stack = Sequence[Section]
PageRow = Sequence[Stack]


@dataclass(frozen=True, eq=False)
class Page:
    title: str
    bands: Sequence[PageRow]
    actions: Sequence[Action] = ()
    intro: str = ""
    # A look-up page holds tables of the book and nothing of the character.
    is_reference: bool = False
    # Its picture in the navigation, from resources/symbols.
    symbol: str = "paper"
    # It is the first of a new group of pages.
    opens_group: bool = False
    # Where the manual describes it: a file of the docs, and after a # one of its headings.
    manual: str = ""

    @property
    def sections(self) -> Iterator[Section]:
        return (section for band in self.bands for stack in band for section in stack)


def across(*stacks: Section | Stack) -> PageRow:
    """A row of a page. A section on its own is a stack of one."""
    return [[stack] if isinstance(stack, Section) else stack for stack in stacks]


def reference_table(title: str, rows: Sequence[Row], **heads: str) -> Grid:
    """A table of the book, to read and nothing else. `heads` gives the head of each column to show."""
    cells = [[re.sub("^-", "−", str(row[key] or "–")) for key in heads] for row in rows]
    return Grid(title, cells, [*heads.values()])
