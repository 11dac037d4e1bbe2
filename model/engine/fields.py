"""Fields and tables: what a game declares, and what its rules refer to."""

from __future__ import annotations

import dataclasses
import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from types import ModuleType
from typing import Any, NamedTuple, TypedDict, Unpack

from model.engine.expression import CellAddresses, Expr, If, Operand, Scope, Step, Sum, Variable, as_expression
from model.engine.numbers import Number
from model.engine.rules_data import Row, load
from model.engine.typed_numbers import SIGNS
from model.engine.value_types import DECIMAL, FLAG, PROSE, TEXT, WHOLE, Flag, Numeric, RowFunction, ValueType

# Takes the document, which is built on this module and so cannot be named in it.
RowsFromDocument = Callable[[Any], Sequence[Row]]


def declaring_module() -> str:
    """The name of the module whose top level is running."""
    frame = inspect.currentframe()
    while frame and frame.f_back and frame.f_code.co_name != "<module>":
        frame = frame.f_back
    return frame.f_globals["__name__"] if frame else ""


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


class FieldDetails(TypedDict, total=False):
    page: int
    page_of: Callable[[str], int | None]
    help: str
    changes_in_play: bool
    is_count: bool
    campaign: bool
    notes: RowFunction[list[Note]] | None


@dataclass(eq=False, repr=False)
class Field(Variable):
    """An input, or a result: by a rule (`expr`) or by plain Python (`compute`), which has no spreadsheet formula."""

    table: Table
    key: str
    label: str
    value_type: ValueType
    default: Any = ""
    expr: Expr | None = None
    compute: RowFunction[Any] | None = None
    page: int = 0
    # For a name from a catalogue: the page of that entry.
    page_of: Callable[[str], int | None] | None = None
    help: str = ""
    changes_in_play: bool = False
    # Things are added to it and taken from it, though it prints as a lasting figure.
    is_count: bool = False
    campaign: bool = False
    notes: RowFunction[list[Note]] | None = None
    # The result that stands in while this input is empty.
    placeholder: Field | None = None
    # The track whose level this result names.
    gauge: Gauge | None = None
    # For a result that may be typed as well: from a sheet, a row and a value, the document in which it has that value.
    solve: Callable[[Any, int, Any], Any] | None = None
    # In a row for which this is false, the figure means nothing, and a dash is shown.
    holds_for: RowFunction[bool] = lambda sheet, row: True
    # Why this input cannot be changed just now; empty if it can.
    lock: RowFunction[str] = lambda sheet, row: ""

    def __repr__(self) -> str:
        return f"<{self.name}>"

    def __post_init__(self) -> None:
        super().__init__()
        self.is_input = self.expr is None and self.compute is None and self.table.stored
        self.declared_in = declaring_module()

    @cached_property
    def is_helper(self) -> bool:
        """A step on the way: shown nowhere, and spelt out inside other explanations."""
        return self.expr is not None and not self.label

    @cached_property
    def name(self) -> str:
        """Unique in the game; the defined name in a workbook."""
        return self.key if self.table.single else f"{self.table.key}_{self.key}"

    @cached_property
    def sources(self) -> frozenset[Variable]:
        return frozenset(self.expr.reads() if self.expr is not None else ())

    @cached_property
    def all_sources(self) -> frozenset[Variable]:
        """Every field that goes into this one, at any remove."""
        behind = (source.all_sources for source in self.sources if isinstance(source, Field))
        return self.sources.union(*behind)

    def parse(self, raw: object) -> Any:
        """Nothing at all stands for the default."""
        return self.default if raw is None or (isinstance(raw, str) and not raw.strip()) else self.value_type.parse(raw)

    def after_typing(self, text: str, current: Any) -> Any:
        """In a running count such as wound points, +3 and −3 change what is there."""
        is_running = self.is_count or self.changes_in_play or self.table.first.changes_in_play
        has_sign = text.strip().translate(SIGNS).startswith(("+", "-"))
        if is_running and has_sign and isinstance(self.value_type, Numeric) and not self.value_type.style:
            return self.parse((current or 0) + self.value_type.read(text))
        return self.parse(text)

    def evaluate(self, scope: Scope) -> list[Any]:
        column = scope.columns[self]
        if self.table.single:
            return column * len(scope.rows)
        assert self.table is scope.table, f"{self} belongs to another table; look it up"
        return column if len(column) == len(scope.rows) else [column[row] for row in scope.rows]

    def formula(self, at: CellAddresses) -> str:
        return f'({at.cell(self)}="yes")' if isinstance(self.value_type, Flag) else at.cell(self)

    def explain(self, scope: Scope) -> Step:
        row = 0 if self.table.single else scope.rows[0]
        if self.is_helper and self.expr is not None:
            return self.expr.explain(scope.at(self.table, row))
        step = Step(scope.columns[self][row], self.label, cell=Cell(self, row) if self.table.stored else None)
        if step.value == 0 and isinstance(self.expr, Sum):
            # A sum leaves out its zeros, but a player looks for the terms that have cancelled each other.
            working = self.expr.explain(scope.at(self.table, row))
            if working.value == 0 and any(term.value for term in working.terms):
                return dataclasses.replace(step, operation="sum", terms=working.terms)
        return step


@dataclass(eq=False, repr=False)
class Table:
    """Rows that the player keeps, rows of the book (`fixed`), or rows worked out from the document (`derive`)."""

    rules: Rules
    key: str
    label: str
    fixed: Sequence[Row] | None = None
    derive: RowsFromDocument | None = None
    single: bool = False
    campaign: bool = False
    fields: dict[str, Field] = dataclasses.field(default_factory=dict)

    def __post_init__(self) -> None:
        self.declared_in = declaring_module()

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
        return [field for field in self.fields.values() if field.is_input]

    @cached_property
    def given_fields(self) -> list[Field]:
        """Those whose values come with the rows."""
        return [field for field in self.fields.values() if field.expr is None and field.compute is None]

    @cached_property
    def entries(self) -> dict[str, Row]:
        """The book's rows by lower-case name, for plain Python."""
        return {row["name"].lower(): row for row in reversed(self.fixed or ())}

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(row["name"] for row in self.fixed or ()))

    def __getitem__(self, key: str) -> Field:
        return self.fields[key]

    def add(self, new: Field) -> Field:
        assert not self.rules.is_frozen, f"{new} is declared after its game was put together"
        assert new.key not in self.fields, f"{new} is declared twice"
        self.fields[new.key] = new
        self.rules.fields.append(new)
        return new

    def given(self, key: str, value_type: ValueType) -> Field:
        """A column whose values come with the rows, in a table that the player does not keep."""
        return self.add(Field(self, key, key.replace("_", " ").capitalize(), value_type))

    def input(
        self, key: str, label: str, value_type: ValueType = TEXT, default: Any = None, **details: Unpack[FieldDetails]
    ) -> Field:
        return self.add(
            Field(self, key, label, value_type, value_type.blank if default is None else default, **details)
        )

    def result(
        self, key: str, label: str, rule: Operand, value_type: ValueType = WHOLE, **details: Unpack[FieldDetails]
    ) -> Field:
        return self.add(Field(self, key, label, value_type, expr=as_expression(rule), **details))

    def helper(self, key: str, rule: Operand, value_type: ValueType = DECIMAL) -> Field:
        """A result without a label, which no page shows."""
        return self.result(key, "", rule, value_type)

    def condition(self, key: str, rule: Expr) -> Field:
        return self.helper(key, rule, FLAG)

    def computed(
        self,
        key: str,
        label: str,
        compute: RowFunction[Any],
        value_type: ValueType = WHOLE,
        **details: Unpack[FieldDetails],
    ) -> Field:
        """A result that plain Python works out, from the sheet and the row. A workbook cannot recalculate it."""
        return self.add(Field(self, key, label, value_type, compute=compute, **details))

    def typed_or(self, typed: Field, otherwise: Operand) -> Expr:
        """The optional input if it is filled in, or else what the book gives."""
        typed.placeholder = self.helper(f"{typed.key}_unless_typed", otherwise, typed.value_type)
        return If(typed.equals(""), typed.placeholder, typed)


class Rules:
    """All the tables and fields of a game. Its modules declare them, and `freeze` then puts them in order."""

    def __init__(self, folder: str) -> None:
        self.folder = folder
        self.is_frozen = False
        # Each stands after all that it reads.
        self.fields: list[Field] = []
        self.tables: dict[str, Table] = {}
        self.values = self.add(Table(self, "values", "Character", single=True))
        self.name = self.values.input("name", "Name")
        self.player = self.values.input("player", "Player")
        self.notes = self.values.input("notes", "Notes", PROSE)
        self.log = self.dated_table("log", "Log")
        # A game that has one keeps its passing rolls here, and only lasting changes in the log.
        self.dice_log: Table | None = None

    def keep_dice_log(self) -> Table:
        """Passing rolls go there from now on, and the log becomes the journal of lasting changes."""
        self.log.label = "Journal"
        self.dice_log = self.dated_table("dice_log", "Dice log")
        return self.dice_log

    def dated_table(self, key: str, label: str) -> Table:
        table = self.table(key, label)
        table.input("date", "Date")
        table.input("entry", "Entry", ValueType(longest=5000))
        return table

    def add(self, table: Table) -> Table:
        assert table.key not in self.tables, f"{table} is declared twice"
        self.tables[table.key] = table
        return table

    def table(self, key: str, label: str, campaign: bool = False) -> Table:
        return self.add(Table(self, key, label, campaign=campaign))

    def book(self, file: str, rows: Sequence[Row] | None = None) -> Table:
        """A table of the book, from the game's data folder unless `rows` are given."""
        fixed = load(self.folder, file) if rows is None else rows
        table = self.add(Table(self, f"book_{file}", file.replace("_", " ").capitalize(), fixed=fixed))
        for key, value in fixed[0].items():
            table.given(key, TEXT if isinstance(value, str) else DECIMAL)
        return table

    def derived(self, key: str, label: str, derive: RowsFromDocument) -> Table:
        return self.add(Table(self, key, label, derive=derive))

    def freeze(self, *modules: ModuleType) -> None:
        """Ends the declarations. Given `modules`, tables and fields take their order, whatever was imported first."""
        if modules:
            self.put_in_order([module.__name__ for module in modules])
        # A workbook carries only those columns of the book that a rule reads.
        read = {source for field in self.fields for source in field.sources}
        self.fields = [
            field for field in self.fields if not field.table.fixed or field.expr is not None or field in read
        ]
        for table in self.tables.values():
            table.fields = {}
        for field in self.fields:
            field.table.fields[field.key] = field
        self.is_frozen = True

    @cached_property
    def readers(self) -> dict[Variable, list[Field]]:
        """For each field, those whose rules read it."""
        assert self.is_frozen
        readers: dict[Variable, list[Field]] = {field: [] for field in self.fields}
        for field in self.fields:
            for source in field.sources:
                readers[source].append(field)
        return readers

    def put_in_order(self, module_names: Sequence[str]) -> None:
        places = {name: number for number, name in enumerate(module_names)}
        declaring = {field.declared_in for field in self.fields} | {table.declared_in for table in self.tables.values()}
        if missing := declaring - places.keys():
            raise ValueError(f"The game does not name its module {min(missing)}")
        self.fields.sort(key=lambda field: places[field.declared_in])
        self.tables = dict(sorted(self.tables.items(), key=lambda entry: places[entry[1].declared_in]))
        earlier: set[Variable] = set()
        for field in self.fields:
            if not field.sources <= earlier:
                raise ValueError(f"The game names {field.declared_in} before a module that {field} reads from")
            earlier.add(field)
