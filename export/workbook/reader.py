"""Reads our own workbook back: single values by their defined names, lists by their heads."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from export.findings import Finding, Imported
from export.spreadsheets.grid import Book, Place
from export.workbook.kept import AGAIN, HEAD, KEPT, SECTION, from_chunks
from model import storage
from model.data import Row
from model.document import Adjustment, Document
from model.fields import Cell, Field, Table
from model.kinds import Numeric, Refusal
from model.sheet import Sheet

# A formula of this shape names no cell, so it is a value typed over the rule.
LITERAL = re.compile(r'=([\d\s.+\-*/()]+|"([^"]|"")*")')
MOST_MISMATCHES = 3


def typed_in(place: Place, field: Field) -> Any:
    try:
        if place.value is None and place.position in place.tab.formulas and not isinstance(field.kind, Numeric):
            return field.parse(place.tab.formulas[place.position])
        if place.value is None and place.position in place.tab.formulas:
            raise Refusal("its formula has no value; open the workbook in a spreadsheet program and save it")
        return field.parse(place.value)
    except Refusal as refusal:
        raise Refusal(f"{place} ({field.label}): {refusal}") from refusal


class Reader:
    def __init__(self, book: Book) -> None:
        self.book = book
        start = book.names[KEPT]
        chunks = [str(value) for _, value in sorted(start.tab.cells.items())] if start else []
        kept = from_chunks(chunks) if chunks else None
        if not isinstance(kept, dict) or not all(isinstance(kept.get(key), dict) for key in ("document", "columns")):
            raise Refusal("its hidden tab “Kept” was changed or deleted, so the game and the adjustments are unknown")
        self.kept = kept
        self.document: Document = storage.from_data(kept["document"])
        self.findings: list[Finding] = []
        self.results: list[tuple[Cell, Place]] = []

    def read(self) -> Imported:
        rules = self.document.game.rules
        self.read_values(rules.values)
        for table in rules.tables.values():
            if table.stored and table.key in self.kept["columns"]:
                self.read_list(table, self.kept["columns"][table.key])
        self.read_results()
        ours = {place.tab for place in self.book.names.values() if place}
        for tab in self.book.tabs:
            if tab not in ours and tab.cells:
                self.findings.append(
                    Finding(
                        tab.name, "", "This tab is no part of the sheet and was not read; it stays in the workbook."
                    )
                )
        return Imported(self.document, self.findings)

    def read_values(self, values: Table) -> None:
        for name, place in self.book.names.items():
            field = values.fields.get(name.split("_", 2)[-1] if name.startswith(AGAIN) else name)
            if field is None or field.is_helper or field.work:
                continue
            if place is None:
                if field.is_input and not name.startswith(AGAIN):
                    self.findings.append(
                        Finding("", field.label, "Its cell was deleted, so it has its starting value.")
                    )
            elif field.is_input and not name.startswith(AGAIN):
                self.document = self.document.with_values({field: typed_in(place, field)})
            else:
                self.results.append((Cell(field), place))

    def list_rows(self, head: Place, heads: Mapping[str, str], table: Table) -> Iterator[dict[Field, Place]]:
        """Every row in use, down to the next section; rows typed under the list count too."""
        tab, top = head.tab, head.position[0]
        starts = (
            place for name, place in self.book.names.items() if place and name.startswith(SECTION) and place.tab is tab
        )
        end = min((place.position[0] for place in starts if place.position[0] > top), default=None)
        keys = {label.lower(): key for label, key in heads.items()}
        titles = {
            column: keys.get(str(value).strip().lower()) for (row, column), value in tab.cells.items() if row == top
        }
        columns = {table.fields[key]: column for column, key in titles.items() if key in table.fields}
        for label, key in heads.items():
            if key in table.fields and table[key].is_input and table[key] not in columns:
                raise Refusal(
                    f"{head}: the list of {table.label.lower()} has lost its column “{label}”; put that head back"
                )
        for column, known in titles.items():
            if known is None:
                self.findings.append(
                    Finding(
                        tab.address((top, column)),
                        str(tab.cells[top, column]),
                        "This column is unknown and was not read.",
                    )
                )
        typed = {column for field, column in columns.items() if field.is_input}
        for row in sorted(
            {row for row, column in (*tab.cells, *tab.formulas) if column in typed and top < row < (end or row + 1)}
        ):
            yield {field: Place(tab, (row, column)) for field, column in columns.items()}

    def read_list(self, table: Table, heads: Mapping[str, str]) -> None:
        head = self.book.names.get(HEAD + table.key)
        if head is None:
            raise Refusal(f"the list of {table.label.lower()} has lost its row of heads or its tab; put it back")
        first = table.first
        rows: list[Row] = []
        extras: dict[Any, list[Row]] = {}
        for row in self.document.rows(table):
            extras.setdefault(row.get(first.key, first.default), []).append(row)
        for places in self.list_rows(head, heads, table):
            typed = {field.key: typed_in(place, field) for field, place in places.items() if field.is_input}
            self.results += [
                (Cell(field, len(rows)), place) for field, place in places.items() if field.expr is not None
            ]
            rows.append({**(extras[typed[first.key]].pop(0) if extras.get(typed[first.key]) else {}), **typed})
        for name, left in extras.items():
            if any(row.keys() - {first.key} for row in left):
                self.findings.append(
                    Finding(str(head), name, "This row was renamed or removed, and its adjustments went with it.")
                )
        self.document = self.document.with_rows(table, ()).with_added(table, *rows)

    def read_results(self) -> None:
        """In the order of the rules, so that one override does not look like many."""
        sheet, mismatches = Sheet(self.document), 0
        order = {field: number for number, field in enumerate(sheet.game.rules.fields)}
        for cell, place in sorted(self.results, key=lambda result: order[result[0].field]):
            field, formula = cell.field, place.tab.formulas.get(place.position)
            typed_over = formula is None or LITERAL.fullmatch(formula)
            if place.value is None or agrees(field, place.value, sheet.get(*cell)):
                continue
            ours = f"the rules give {sheet.text(*cell) or 'nothing'}"
            if typed_over:
                document = self.typed_over(sheet.document, cell, place)
                how = "kept as an override" if document.adjustment(cell) else "taken as typed"
                self.findings.append(
                    Finding(
                        str(place), sheet.title(cell), f"{place.value} was typed over the formula and is {how}; {ours}."
                    )
                )
                sheet = sheet.after(document)
            elif (mismatches := mismatches + 1) <= MOST_MISMATCHES:
                self.findings.append(
                    Finding(str(place), sheet.title(cell), f"The workbook shows {place.value}, but {ours}.")
                )
        self.document = sheet.document

    def typed_over(self, document: Document, cell: Cell, place: Place) -> Document:
        field = cell.field
        if field.is_input:
            return document.with_cell(cell, typed_in(place, field))
        if field.solve:
            return field.solve(document, typed_in(place, field))
        try:
            value = storage.adjustment_kind(field, override=True).parse(place.value)
        except Refusal as refusal:
            raise Refusal(f"{place} ({field.label}): {refusal}") from refusal
        return document.with_adjustment(cell, Adjustment(value, True, "Typed over in the workbook"))


def agrees(field: Field, shown: Any, value: Any) -> bool:
    if isinstance(field.kind, Numeric) and isinstance(shown, int | float) and value != "":
        return bool(abs(shown - value) < 1e-6)
    # A spreadsheet in another language writes decimal commas into text.
    return " ".join(str(shown).replace(",", ".").lower().split()) == " ".join(
        field.kind.typed(value).replace(",", ".").lower().split()
    )


def read_workbook(book: Book) -> Imported:
    return Reader(book).read()
