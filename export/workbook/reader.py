"""Reads our own workbook back: single values by their defined names, lists by their heads.

A cell that cannot be read, or a tab that is gone, costs only itself.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from export.findings import Finding, Imported
from export.spreadsheets.grid import Book, Place
from export.workbook.additions import Addition, AdditionFinder, with_notes, written_in
from export.workbook.anchors import names_by_anchors
from export.workbook.kept import AGAIN, HEAD, SECTION, Kept, read_kept
from export.workbook.plan import Plan
from export.workbook.results import RefusedCell, ResultReader
from model.engine.document import Document
from model.engine.fields import Cell, Field, Table
from model.engine.refusal import Refusal, TooLong
from model.engine.row_names import OWN_NAME
from model.engine.rules_data import Row
from model.engine.value_types import Numeric
from model.games.catalogue import TITLES
from model.games.game import game_named

KEPT_IS_LOST = (
    "This hidden tab was changed or deleted. With it went the portrait and the adjustments, and what you have "
    "added to the workbook cannot be told from the rest; it stays in the workbook."
)


def value_in(place: Place, field: Field) -> Any:
    if place.value is not None or not place.is_formula:
        return field.parse(place.value)
    if isinstance(field.value_type, Numeric):
        raise Refusal("its formula has no value; open the workbook in a spreadsheet program and save it")
    return field.parse(place.tab.formulas[place.position])


def kept_by_names(book: Book) -> Kept:
    """What the defined names and today's heads can say in place of the hidden tab."""
    game = max(map(game_named, TITLES), key=lambda game: sum(field.name in book.names for field in game.rules.fields))
    tables = (table for table in game.rules.tables.values() if HEAD + table.key in book.names)
    columns = {
        table.key: {field.label: field.key for field in table.fields.values() if field.label} for table in tables
    }
    return Kept(Document(game.rules), columns, (), Plan())


def with_extras(rows: Sequence[Row], extras: Mapping[Any, list[Row]], first: Field) -> list[Row]:
    """Each row with what was kept for it, which is taken out of `extras`. Of two of a kind, the own name tells."""
    kept: dict[int, Row] = {}
    for is_by_own_name in (True, False):
        for number, row in enumerate(rows):
            alike = extras.get(row[first.key], [])
            fitting = (
                extra for extra in alike if not is_by_own_name or extra.get(OWN_NAME, "") == row.get(OWN_NAME, "")
            )
            if number not in kept and (extra := next(fitting, None)) is not None:
                alike.remove(extra)
                kept[number] = extra
    return [{**kept.get(number, {}), **row} for number, row in enumerate(rows)]


class InputReader:
    def __init__(self, book: Book, kept: Kept) -> None:
        self.names = names_by_anchors(book, kept.plan, kept.tabs) | book.names
        self.kept = kept
        self.document = kept.document
        self.findings: list[Finding] = []
        self.results: dict[Place, Cell] = {}
        # Every cell that belongs to the character, and those of them that could not be taken.
        self.places: set[Place] = set()
        self.refused: list[RefusedCell] = []

    def read_inputs(self) -> None:
        rules = self.document.rules
        self.read_values(rules.values)
        for table in rules.tables.values():
            if table.stored and table.key in self.kept.columns:
                self.read_list(table, self.kept.columns[table.key])

    def typed_in(self, place: Place, field: Field) -> Any:
        try:
            return value_in(place, field)
        except TooLong:
            beginning = str(place.value).encode("utf-16-le", errors="replace")[: 2 * field.value_type.longest]
            message = (
                f"Only its first {field.value_type.longest:,} characters were taken; the rest stays in the workbook."
            )
            self.findings.append(Finding(str(place), field.label, message))
            return field.parse(beginning.decode("utf-16-le", errors="ignore"))
        except Refusal as refusal:
            self.refused.append(RefusedCell(place, field.label, f"Not read: {refusal}. It has its starting value."))
            return field.default

    def read_values(self, values: Table) -> None:
        deleted = []
        for name, place in self.names.items():
            is_again = name.startswith(AGAIN)
            field = values.fields.get(name.split("_", 2)[-1] if is_again else name)
            if place and (field is not None or name in self.kept.plan.anchors):
                self.places.add(place)
            if field is None or field.is_helper:
                continue
            if place and field.is_input and not is_again:
                self.document = self.document.with_values({field: self.typed_in(place, field)})
            elif place:
                self.results[place] = Cell(field)
            elif field.is_input and not is_again:
                deleted.append(field.label)
        if deleted:
            self.findings.append(Finding("", ", ".join(deleted), "The cell was deleted, so the starting value stands."))

    def list_columns(self, head: Place, heads: Mapping[str, str], table: Table) -> dict[int, Field | None]:
        """None for a column that an earlier release wrote and this one does not have."""
        keys = {label.lower(): key for label, key in heads.items()}
        texts = {column: value for (row, column), value in head.tab.cells.items() if row == head.position[0]}
        columns = {
            column: table.fields.get(key)
            for column, text in texts.items()
            if (key := keys.get(str(text).strip().lower()))
        }
        for label, key in heads.items():
            field = table.fields.get(key)
            if field is None or not field.is_input or field in columns.values():
                continue
            # Its head may only have been renamed.
            first_cell = self.names.get(field.name)
            if first_cell and first_cell.tab is head.tab and first_cell.position[1] not in columns:
                columns[first_cell.position[1]] = field
            elif self.kept.tabs:
                message = f"The list of {table.label.lower()} has lost this column, so it has its starting values."
                self.findings.append(Finding(str(head), label, message))
        return columns

    def list_rows(self, head: Place, columns: Mapping[int, Field | None]) -> Iterator[dict[Field, Place]]:
        """Every row in use, down to the next section; rows typed under the list count too."""
        tab = head.tab
        top = head.position[0]
        sections = (place for name, place in self.names.items() if place and name.startswith(SECTION))
        end = min(
            (place.position[0] for place in sections if place.tab is tab and place.position[0] > top), default=None
        )
        typed = {column for column, field in columns.items() if field is not None and field.is_input}
        filled = (*tab.cells, *tab.formulas)
        for row in sorted({row for row, column in filled if column in typed and top < row < (end or row + 1)}):
            self.places.update(Place(tab, (row, column)) for column in columns)
            yield {field: Place(tab, (row, column)) for column, field in columns.items() if field is not None}

    def read_list(self, table: Table, heads: Mapping[str, str]) -> None:
        head = self.names.get(HEAD + table.key)
        columns = self.list_columns(head, heads, table) if head else {}
        if head is None or table.first not in columns.values():
            has_names = "only the names of its rows are known" if self.document.rows(table) else "it is empty"
            self.findings.append(Finding("", table.label, f"The list has lost its heads or its tab, so {has_names}."))
            return
        self.places.add(head)
        first = table.first
        rows: list[Row] = []
        extras: dict[Any, list[Row]] = {}
        for row in self.document.rows(table):
            extras.setdefault(row.get(first.key, first.default), []).append(row)
        for places in self.list_rows(head, columns):
            typed = {field.key: self.typed_in(place, field) for field, place in places.items() if field.is_input}
            self.results |= {place: Cell(field, len(rows)) for field, place in places.items() if not field.is_input}
            rows.append(typed)
        rows = with_extras(rows, extras, first)
        for name, left in extras.items():
            if any(row.keys() - {first.key, OWN_NAME} for row in left):
                message = "This row was renamed or removed, and its adjustments went with it."
                self.findings.append(Finding(str(head), name, message))
        self.document = self.document.with_rows(table, ()).with_added(table, *rows)


def read_workbook(book: Book) -> Imported:
    kept = read_kept(book)
    reader = InputReader(book, kept or kept_by_names(book))
    reader.read_inputs()
    results = ResultReader(reader.document, kept.plan if kept else None, reader.kept.version)
    results.read(reader.results)
    refused = [*reader.refused, *results.refused]
    additions = [Addition(place, written_in(place), reason, label) for place, label, reason in refused]
    if kept:
        finder = AdditionFinder(book, kept, reader.places)
        additions += finder.additions()
        about_tabs = list(finder.own_tabs())
    else:
        about_tabs = [Finding("Kept", "", KEPT_IS_LOST)]
    document, about_additions = with_notes(results.sheet.document, additions)
    findings = [*reader.findings, *results.findings, *about_tabs, *about_additions, *results.first_mismatches()]
    return Imported(document, findings)
