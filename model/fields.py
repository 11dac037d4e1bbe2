"""Fields and tables: what a game declares, and what its rules refer to."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, TypedDict, Unpack

from model.data import Row, load
from model.expression import Addresses, Expr, If, Operand, Step, folded, wrap
from model.kinds import DECIMAL, FLAG, PROSE, SIGNS, TEXT, WHOLE, Flag, Kind, Numeric
from model.numbers import Number

if TYPE_CHECKING:
    from model.document import Document
    from model.sheet import Sheet


class Column(list[Any]):
    """The values of one field. Sheets share unchanged columns, and with them these indexes."""

    @cached_property
    def rows_by_value(self) -> dict[Any, list[int]]:
        index: dict[Any, list[int]] = {}
        for row, value in enumerate(self):
            index.setdefault(folded(value), []).append(row)
        return index


class Scope(NamedTuple):
    columns: Mapping[Field, Column]
    table: Table
    rows: Sequence[int]

    def at(self, table: Table, row: int) -> Scope:
        return Scope(self.columns, table, [row])


class Cell(NamedTuple):
    field: Field
    row: int = 0


class Note(NamedTuple):
    """Something that may change a value, but is not in it."""

    source: str
    text: str
    amount: Number = 0
    # A general note holds for nearly every test, so it earns no mark on the sheet.
    general: bool = False


class Gauge(NamedTuple):
    """A track of levels that fills with points."""

    points: Field
    per_level: Field
    levels: Field


class Details(TypedDict, total=False):
    page: int
    page_of: Callable[[str], int | None]
    help: str
    changes_in_play: bool
    is_count: bool
    campaign: bool
    notes: Callable[[Sheet, int], list[Note]] | None


@dataclass(eq=False, repr=False)
class Field(Expr):
    """An input, or a result: by a rule (`expr`) or by plain Python (`work`), which has no spreadsheet formula."""

    table: Table
    key: str
    label: str
    kind: Kind
    default: Any = ""
    expr: Expr | None = None
    work: Callable[[Sheet, int], Any] | None = None
    page: int = 0
    # For a name from a catalogue: the page of that entry.
    page_of: Callable[[str], int | None] | None = None
    help: str = ""
    changes_in_play: bool = False
    # Things are added to it and taken from it, though it prints as a lasting figure.
    is_count: bool = False
    campaign: bool = False
    notes: Callable[[Sheet, int], list[Note]] | None = None
    # The result that stands in while this input is empty.
    placeholder: Field | None = None
    # The track whose level this result names.
    gauge: Gauge | None = None
    # For a result that may be typed as well: the document in which it has that value.
    solve: Callable[[Document, Any], Document] | None = None

    def __repr__(self) -> str:
        return f"<{self.name}>"

    @cached_property
    def is_input(self) -> bool:
        return self.expr is None and self.work is None and self.table.stored

    @cached_property
    def is_helper(self) -> bool:
        """A step on the way: shown nowhere, and spelt out inside other explanations."""
        return self.expr is not None and not self.label

    @cached_property
    def name(self) -> str:
        """Unique in the game; the defined name in a workbook."""
        return self.key if self.table.single else f"{self.table.key}_{self.key}"

    @cached_property
    def sources(self) -> frozenset[Field]:
        return frozenset(self.expr.reads() if self.expr is not None else ())

    def parse(self, raw: object) -> Any:
        """Nothing at all stands for the default."""
        return self.default if raw is None or (isinstance(raw, str) and not raw.strip()) else self.kind.parse(raw)

    def after_typing(self, text: str, current: Any) -> Any:
        """In a running count such as wound points, +3 and −3 change what is there."""
        is_running = self.is_count or self.changes_in_play or self.table.first.changes_in_play
        has_sign = text.strip().translate(SIGNS).startswith(("+", "-"))
        if is_running and has_sign and isinstance(self.kind, Numeric) and not self.kind.style:
            return self.parse((current or 0) + self.kind.read(text))
        return self.parse(text)

    def reads(self) -> Iterator[Field]:
        yield self

    def evaluate(self, scope: Scope) -> list[Any]:
        column = scope.columns[self]
        if self.table.single:
            return column * len(scope.rows)
        assert self.table is scope.table, f"{self} belongs to another table; look it up"
        return column if len(column) == len(scope.rows) else [column[row] for row in scope.rows]

    def formula(self, at: Addresses) -> str:
        return f'({at.cell(self)}="yes")' if isinstance(self.kind, Flag) else at.cell(self)

    def explain(self, scope: Scope) -> Step:
        row = 0 if self.table.single else scope.rows[0]
        if self.is_helper and self.expr is not None:
            return self.expr.explain(scope.at(self.table, row))
        return Step(scope.columns[self][row], self.label, cell=Cell(self, row) if self.table.stored else None)


@dataclass(eq=False, repr=False)
class Table:
    """Rows that the player keeps, rows of the book (`fixed`), or rows worked out from the document (`derive`)."""

    rules: Rules
    key: str
    label: str
    fixed: Sequence[Row] | None = None
    derive: Callable[[Document], Sequence[Row]] | None = None
    single: bool = False
    campaign: bool = False
    fields: dict[str, Field] = field(default_factory=dict)

    def __repr__(self) -> str:
        return f"<table {self.key}>"

    @property
    def stored(self) -> bool:
        return self.fixed is None and self.derive is None

    @property
    def first(self) -> Field:
        """The field that names a row."""
        return next(iter(self.fields.values()))

    @property
    def inputs(self) -> list[Field]:
        return [each for each in self.fields.values() if each.is_input]

    @cached_property
    def entries(self) -> dict[str, Row]:
        """The book's rows by lower-case name, for plain Python."""
        return {row["name"].lower(): row for row in reversed(self.fixed or ())}

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(row["name"] for row in self.fixed or ()))

    def __getitem__(self, key: str) -> Field:
        # A column of the book becomes a field when a rule first uses it, so workbooks carry no others.
        if key not in self.fields and self.fixed:
            sample = self.fixed[0][key]
            self.given(key, TEXT if isinstance(sample, str) else DECIMAL)
        return self.fields[key]

    def add(self, new: Field) -> Field:
        assert new.key not in self.fields, f"{new} is declared twice"
        self.fields[new.key] = new
        self.rules.fields.append(new)
        return new

    def given(self, key: str, kind: Kind) -> Field:
        return self.add(Field(self, key, key.replace("_", " ").capitalize(), kind))

    def input(self, key: str, label: str, kind: Kind = TEXT, default: Any = None, **details: Unpack[Details]) -> Field:
        return self.add(Field(self, key, label, kind, kind.blank if default is None else default, **details))

    def result(self, key: str, label: str, rule: Operand, kind: Kind = WHOLE, **details: Unpack[Details]) -> Field:
        return self.add(Field(self, key, label, kind, expr=wrap(rule), **details))

    def helper(self, key: str, rule: Operand, kind: Kind = DECIMAL) -> Field:
        return self.result(key, "", rule, kind)

    def test(self, key: str, rule: Expr) -> Field:
        return self.helper(key, rule, FLAG)

    def worked(
        self, key: str, label: str, work: Callable[[Sheet, int], Any], kind: Kind = WHOLE, **details: Unpack[Details]
    ) -> Field:
        return self.add(Field(self, key, label, kind, work=work, **details))

    def typed_or(self, typed: Field, otherwise: Operand) -> Expr:
        """The optional input if it is filled in, or else what the book gives."""
        typed.placeholder = self.helper(f"{typed.key}_unless_typed", otherwise, typed.kind)
        return If(typed.equals(""), typed.placeholder, typed)


class Rules:
    """All the fields of a game, in the order of declaration, which is an order of evaluation."""

    def __init__(self, folder: str) -> None:
        self.folder = folder
        self.fields: list[Field] = []
        self.tables: dict[str, Table] = {}
        self.values = self.add(Table(self, "values", "Character", single=True))
        self.name = self.values.input("name", "Name")
        self.player = self.values.input("player", "Player")
        self.notes = self.values.input("notes", "Notes", PROSE)
        self.log = self.table("log", "Log")
        self.log.input("date", "Date")
        self.log.input("entry", "Entry", Kind(longest=5000))

    def add(self, table: Table) -> Table:
        assert table.key not in self.tables, f"{table} is declared twice"
        self.tables[table.key] = table
        return table

    def table(self, key: str, label: str, campaign: bool = False) -> Table:
        return self.add(Table(self, key, label, campaign=campaign))

    def book(self, file: str, rows: Sequence[Row] | None = None) -> Table:
        """A table of the book, from the game's data folder unless `rows` are given."""
        fixed = load(self.folder, file) if rows is None else rows
        return self.add(Table(self, f"book_{file}", file.replace("_", " ").capitalize(), fixed=fixed))

    def derived(self, key: str, label: str, derive: Callable[[Document], Sequence[Row]]) -> Table:
        return self.add(Table(self, key, label, derive=derive))
