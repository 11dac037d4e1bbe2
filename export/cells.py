"""Spreadsheets of any format as plain cells. Only filled cells are kept, so a stray one far away costs nothing."""

import re
import warnings
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, time, timedelta
from io import BytesIO, StringIO
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, iterparse

from export.findings import Progress
from model.kinds import Refusal

ZIP, COMPOUND = b"PK", b"\xd0\xcf\x11\xe0"
LARGEST_UNPACKED = 40_000_000
MOST_PARTS = 2000
MOST_CELLS = 400_000
# Empty cells left of a filled one are walked too.
MOST_POSITIONS = 20_000_000
ENCRYPTED = "the workbook is encrypted with a password; save a copy without one"
STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/")
ODF = "{urn:oasis:names:tc:opendocument:xmlns:%s:1.0}%s"
# The defined name that marks a workbook of our own, and the prefix of those that mark its rule tables.
KEPT, BOOK = "ambar_kept", "book_"

Position = tuple[int, int]


def column_letters(column: int) -> str:
    return (column_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


@dataclass(eq=False)
class Tab:
    """Rows and columns count from 0."""

    name: str
    hidden: bool = False
    cells: dict[Position, Any] = field(default_factory=dict)
    formulas: dict[Position, str] = field(default_factory=dict)
    # Units that only the number format shows.
    units: dict[Position, str] = field(default_factory=dict)
    # For text: the line of the file on which each row began.
    lines: dict[int, int] = field(default_factory=dict)

    def address(self, position: Position) -> str:
        row, column = position
        return f"line {self.lines[row]}" if row in self.lines else f"{self.name}!{column_letters(column)}{row + 1}"

    def put(self, position: Position, value: Any, number_format: str = "") -> None:
        if isinstance(value, date | time | timedelta):
            value = str(value).removesuffix(" 00:00:00")
        if value is not None and (not isinstance(value, str) or value.strip()):
            self.cells[position] = int(value) if isinstance(value, float) and value.is_integer() else value
            if not isinstance(value, str) and (
                unit := re.search(r"(?<![a-z])(cm|kg|m|lbs?|ft|in)(?![a-z])", number_format.replace("\\", ""))
            ):
                self.units[position] = unit[1]


class Place(NamedTuple):
    tab: Tab
    position: Position

    def __str__(self) -> str:
        return self.tab.address(self.position)

    @property
    def value(self) -> Any:
        return self.tab.cells.get(self.position)


@dataclass
class Book:
    tabs: list[Tab] = field(default_factory=list)
    # Where each defined name starts; None once its cells were deleted.
    names: dict[str, Place | None] = field(default_factory=dict)


def too_many() -> Refusal:
    return Refusal(f"it has more than {MOST_CELLS:,} cells")


def read_book(content: bytes, progress: Progress = lambda text: None) -> Book:
    """`content` begins with ZIP or COMPOUND."""
    try:
        if content.startswith(COMPOUND):
            return read_xls(content, progress)
        archive = zipfile.ZipFile(BytesIO(content))
        if (
            len(archive.infolist()) > MOST_PARTS
            or sum(part.file_size for part in archive.infolist()) > LARGEST_UNPACKED
        ):
            raise Refusal(f"it unpacks to more than {LARGEST_UNPACKED // 10**6} MB or {MOST_PARTS:,} parts")
        if "content.xml" in archive.namelist() or "encrypted-package" in archive.namelist():
            return read_ods(archive, progress)
        if not any(
            name.lower().startswith("xl/workbook") and name.lower().endswith(".xml") for name in archive.namelist()
        ):
            raise Refusal("it is a zip archive or another kind of document, not an .xlsx, .xlsm, .xls or .ods workbook")
        return read_xlsx(content, archive, progress)
    except Refusal:
        raise
    except Exception as error:
        # The libraries raise all manner of errors on a damaged file.
        raise Refusal("the workbook is damaged or cut short") from error


def transitional(content: bytes, archive: zipfile.ZipFile) -> bytes:
    """Strict OOXML differs in its namespaces, and openpyxl knows only the usual ones."""
    if not STRICT.search(archive.read("_rels/.rels")):
        return content
    copy = BytesIO()
    with zipfile.ZipFile(copy, "w") as target:
        for name in archive.namelist():
            target.writestr(name, STRICT.sub(rb"http://schemas.openxmlformats.org/\1/2006/", archive.read(name)))
    return copy.getvalue()


def read_xlsx(content: bytes, archive: zipfile.ZipFile, progress: Progress) -> Book:
    from openpyxl import load_workbook
    from openpyxl.utils import range_boundaries

    # Counting tags takes milliseconds, where parsing them would take many seconds.
    parts = (archive.read(name) for name in archive.namelist() if name.endswith(".xml"))
    if sum(len(re.findall(rb"<(?:\w+:)?(?:c|si|row|xf)[ >/]", part)) for part in parts) > MOST_CELLS:
        raise too_many()
    content, book, positions = transitional(content, archive), Book(), 0
    with warnings.catch_warnings():
        # openpyxl warns of every feature that it does not keep.
        warnings.simplefilter("ignore")
        typed: Any = load_workbook(BytesIO(content), read_only=True, keep_links=False)
        tabs = {sheet.title: Tab(sheet.title, sheet.sheet_state != "visible") for sheet in typed.worksheets}
        for name, definition in typed.defined_names.items():
            book.names[name.lower()] = None
            if found := re.fullmatch(r"'?(.+?)'?!(\$?[A-Z]{1,3}\$?\d+)(:.*)?", definition.value or ""):
                column, row, *_ = range_boundaries(found[2])
                if (tab := tabs.get(found[1].replace("''", "'"))) and row and column:
                    book.names[name.lower()] = Place(tab, (row - 1, column - 1))
        rule_tables = {
            place.tab for name, place in book.names.items() if place and name.startswith(BOOK) and KEPT in book.names
        }
        book.tabs = [tab for tab in tabs.values() if tab not in rule_tables]
        cached: Any = None
        for tab in book.tabs:
            progress(tab.name)
            sheet = typed[tab.name]
            sheet.reset_dimensions()
            for row, cells in enumerate(sheet.iter_rows()):
                if (positions := positions + len(cells) + 1) > MOST_POSITIONS:
                    raise Refusal(f"its rows span more than {MOST_POSITIONS:,} cells, counting the empty ones")
                for column, cell in enumerate(cells):
                    if cell.data_type == "f":
                        tab.formulas[row, column] = str(getattr(cell.value, "text", cell.value))
                    elif cell.value is not None:
                        tab.put((row, column), cell.value, cell.number_format or "")
            if tab.formulas:
                progress(tab.name)
                cached = cached or load_workbook(BytesIO(content), read_only=True, data_only=True, keep_links=False)
                cached[tab.name].reset_dimensions()
                for row, cells in enumerate(cached[tab.name].iter_rows(max_row=max(tab.formulas)[0] + 1)):
                    for column, cell in enumerate(cells):
                        if cell.value is not None and (row, column) in tab.formulas:
                            tab.put((row, column), cell.value, cell.number_format or "")
    return book


def read_xls(content: bytes, progress: Progress) -> Book:
    import xlrd

    if "EncryptedPackage".encode("utf-16-le") in content:
        raise Refusal(ENCRYPTED)
    try:
        source = xlrd.open_workbook(
            file_contents=content, ragged_rows=True, formatting_info=True, on_demand=True, logfile=StringIO()
        )
    except xlrd.XLRDError as error:
        if "encrypted" in str(error):
            raise Refusal(ENCRYPTED) from error
        raise
    book, count = Book(), 0
    for number in range(source.nsheets):
        sheet = source.sheet_by_index(number)
        progress(sheet.name)
        book.tabs.append(tab := Tab(sheet.name, bool(sheet.visibility)))
        for row in range(sheet.nrows):
            for column, cell in enumerate(sheet.row(row)):
                if cell.ctype == xlrd.XL_CELL_ERROR:
                    tab.put((row, column), xlrd.error_text_from_code[cell.value])
                elif cell.value != "":
                    number_format = source.format_map.get(source.xf_list[cell.xf_index].format_key)
                    tab.put((row, column), cell.value, number_format.format_str if number_format else "")
        if (count := count + len(tab.cells)) > MOST_CELLS:
            raise too_many()
        source.unload_sheet(number)
    return book


def paragraph_text(element: Element) -> str:
    inner = "".join(paragraph_text(child) + (child.tail or "") for child in element)
    return {ODF % ("text", "line-break"): "\n", ODF % ("text", "s"): " "}.get(element.tag, element.text or "") + inner


def ods_cells(row: Element) -> Iterator[tuple[int, Any, str, str]]:
    """The column, value, formula and shown text of each filled cell."""
    column = 0
    for cell in row:
        repeats = int(cell.get(ODF % ("table", "number-columns-repeated"), 1))
        if len(cell) or cell.get(ODF % ("office", "value-type")):
            shown = "\n".join(paragraph_text(child) for child in cell if child.tag == ODF % ("text", "p"))
            number = cell.get(ODF % ("office", "value"))
            for offset in range(repeats):
                yield (
                    column + offset,
                    shown if number is None else float(number),
                    cell.get(ODF % ("table", "formula"), ""),
                    shown,
                )
        column += repeats


def read_ods(archive: zipfile.ZipFile, progress: Progress) -> Book:
    """Read here because the libraries for .ods expand a million repeated rows, or abort on a cell far away."""
    if b"encryption-data" in archive.read("META-INF/manifest.xml"):
        raise Refusal(ENCRYPTED)
    content = archive.read("content.xml")
    if b":spreadsheet" not in content:
        raise Refusal("it is a text document or a drawing, not a spreadsheet")
    if content.count(b"table-cell") + content.count(b"table-row") > 2 * MOST_CELLS:
        raise too_many()
    book, row, count = Book(), 0, 0
    tabs: dict[str, Tab] = {}
    for event, element in iterparse(BytesIO(content), ("start", "end")):
        if event == "start" and element.tag == ODF % ("table", "table"):
            book.tabs.append(tab := Tab(element.get(ODF % ("table", "name"), "")))
            tabs[tab.name], row = tab, 0
            progress(tab.name)
        elif event == "end" and element.tag == ODF % ("table", "table-row"):
            repeats = int(element.get(ODF % ("table", "number-rows-repeated"), 1))
            for column, value, formula, shown in ods_cells(element):
                if (count := count + repeats) > MOST_CELLS:
                    raise too_many()
                for offset in range(repeats):
                    tab.put((row + offset, column), value, shown)
                    if formula:
                        tab.formulas[row + offset, column] = formula.removeprefix("of:")
            row += repeats
            element.clear()
        elif event == "end" and element.tag == ODF % ("table", "named-range"):
            found = re.match(
                r"\$?'?(.+?)'?\.\$?([A-Z]{1,3})\$?(\d+)", element.get(ODF % ("table", "cell-range-address"), "")
            )
            place = None
            if found and found[1] in tabs:
                column = sum(26**power * (ord(letter) - 64) for power, letter in enumerate(reversed(found[2])))
                place = Place(tabs[found[1]], (int(found[3]) - 1, column - 1))
            book.names[element.get(ODF % ("table", "name"), "").lower()] = place
    return book
