"""Reads .ods. The libraries for it expand a million repeated rows, or abort on a cell far away."""

import re
from collections.abc import Iterator
from io import BytesIO
from typing import Any
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from export.findings import Progress
from export.spreadsheets.grid import ENCRYPTED, Book, Place, Tab, check_cell_count, position_of
from model.engine.refusal import Refusal

TABLE, TEXT, OFFICE, STYLE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("table", "text", "office", "style")
)
SPANNED = f"{TABLE}number-columns-spanned"
SPACING = {f"{TEXT}line-break": "\n", f"{TEXT}s": " ", f"{TEXT}tab": " "}
REFERENCE = re.compile(r"\$?('(?:[^']|'')+'|[^.]+)\.\$?([A-Z]{1,3})\$?(\d+)")


def text_of(element: Element) -> str:
    inner = "".join(text_of(child) + (child.tail or "") for child in element)
    return SPACING.get(element.tag, element.text or "") + inner


def value_of(cell: Element, shown: str) -> Any:
    if (number := cell.get(f"{OFFICE}value")) is not None:
        return float(number)
    if (truth := cell.get(f"{OFFICE}boolean-value")) is not None:
        return truth == "true"
    return shown


def filled_cells(row: Element) -> Iterator[tuple[int, Element]]:
    column = 0
    for cell in row:
        repeats = int(cell.get(f"{TABLE}number-columns-repeated", 1))
        if len(cell) or cell.get(f"{OFFICE}value-type") or cell.get(SPANNED) or cell.get(f"{TABLE}formula"):
            yield from ((column + offset, cell) for offset in range(repeats))
        column += repeats


def place_of(named_range: Element, book: Book) -> Place | None:
    found = REFERENCE.match(named_range.get(f"{TABLE}cell-range-address", ""))
    name = re.sub(r"^'|'$|'(')", r"\1", found[1]) if found else None
    tab = next((tab for tab in book.tabs if tab.name == name), None)
    return Place(tab, position_of(found[2], found[3])) if found and tab else None


def put_cell(tab: Tab, cell: Element, rows: range, column: int) -> None:
    shown = "\n".join(map(text_of, cell.findall(f"{TEXT}p")))
    if span := cell.get(SPANNED):
        tab.spans[rows.start, column] = int(span)
    if lines := cell.findall(f"{OFFICE}annotation/{TEXT}p"):
        tab.comments[rows.start, column] = "\n".join(map(text_of, lines))
    for row in rows:
        tab.put((row, column), value_of(cell, shown), shown)
        if formula := cell.get(f"{TABLE}formula"):
            tab.formulas[row, column] = formula.removeprefix("of:")


def read_ods(archive: ZipFile, progress: Progress) -> Book:
    if b"encryption-data" in archive.read("META-INF/manifest.xml"):
        raise Refusal(ENCRYPTED)
    content = archive.read("content.xml")
    if b":spreadsheet" not in content:
        raise Refusal("it is a text document or a drawing, not a spreadsheet")
    # Most elements have an opening and a closing tag.
    check_cell_count((content.count(b"table-cell") + content.count(b"table-row")) // 2)
    book = Book()
    hidden_styles = set()
    row = count = 0
    for event, element in iterparse(BytesIO(content), ("start", "end")):
        if event == "start":
            if element.tag == f"{TABLE}table":
                tab = Tab(element.get(f"{TABLE}name", ""), element.get(f"{TABLE}style-name") in hidden_styles)
                book.tabs.append(tab)
                row = 0
                progress(tab.name)
        elif element.tag == f"{TABLE}table-row":
            repeats = int(element.get(f"{TABLE}number-rows-repeated", 1))
            for column, cell in filled_cells(element):
                count += repeats
                check_cell_count(count)
                put_cell(tab, cell, range(row, row + repeats), column)
            row += repeats
            element.clear()
        elif element.tag == f"{TABLE}named-range":
            book.names[element.get(f"{TABLE}name", "").lower()] = place_of(element, book)
        elif element.tag == f"{STYLE}style" and any(part.get(f"{TABLE}display") == "false" for part in element):
            hidden_styles.add(element.get(f"{STYLE}name"))
    return book
