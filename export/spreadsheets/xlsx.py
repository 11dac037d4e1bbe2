"""Reads .xlsx and .xlsm."""

import re
import warnings
from collections.abc import Iterator
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.cell.text import Text
from openpyxl.comments.comment_sheet import CommentSheet
from openpyxl.packaging.relationship import get_dependents
from openpyxl.utils import coordinate_to_tuple
from openpyxl.utils.escape import unescape
from openpyxl.xml.constants import COMMENTS_NS
from openpyxl.xml.functions import fromstring

from export.findings import Progress
from export.spreadsheets.grid import Book, Place, Position, Tab, check_cell_count, position_of
from model.engine.refusal import Refusal

# Empty cells left of a filled one are walked too.
MOST_POSITIONS = 20_000_000
STRICT_NAMESPACE = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/")
COUNTED_TAG = re.compile(rb"<(?:\w+:)?(?:c|si|row|xf|comment|mergeCell)[ >/]")
REFERENCE = re.compile(r"'?(.+?)'?!\$?([A-Z]{1,3})\$?(\d+)(:.*)?")
MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3})(\d{1,7}):([A-Z]{1,3})')
SHARED_STRINGS = "xl/sharedStrings.xml"


def with_usual_namespaces(content: bytes, archive: ZipFile) -> bytes:
    """Strict OOXML differs in its namespaces, and openpyxl knows only the usual ones."""
    if not STRICT_NAMESPACE.search(archive.read("_rels/.rels")):
        return content
    copy = BytesIO()
    with ZipFile(copy, "w") as target:
        for name in archive.namelist():
            part = STRICT_NAMESPACE.sub(rb"http://schemas.openxmlformats.org/\1/2006/", archive.read(name))
            target.writestr(name, part)
    return copy.getvalue()


def filled_cells(sheet: Any) -> Iterator[tuple[Position, Any]]:
    sheet.reset_dimensions()
    walked = 0
    for row, cells in enumerate(sheet.iter_rows()):
        walked += len(cells) + 1
        if walked > MOST_POSITIONS:
            raise Refusal(f"its rows span more than {MOST_POSITIONS:,} cells, counting the empty ones")
        for column, cell in enumerate(cells):
            if cell.value is not None:
                yield (row, column), cell


def comments_of(sheet: Any, archive: ZipFile) -> Iterator[tuple[Position, str]]:
    """openpyxl gives comments only when it loads a workbook whole, which a stray far cell makes too costly."""
    folder, _, name = sheet._worksheet_path.rpartition("/")
    relations = f"{folder}/_rels/{name}.rels"
    if relations in archive.namelist():
        for part in get_dependents(archive, relations).find(COMMENTS_NS):
            tree: Any = fromstring(archive.read(part.target))
            listed: Any = CommentSheet.from_tree(tree)
            for address, comment in listed.comments:
                row, column = coordinate_to_tuple(address.partition(":")[0])
                yield (row - 1, column - 1), unescape(comment.text)


def spans_of(sheet: Any, archive: ZipFile) -> Iterator[tuple[Position, int]]:
    for first, row, last in MERGED.findall(archive.read(sheet._worksheet_path)):
        start = position_of(first.decode(), row.decode())
        yield start, position_of(last.decode(), row.decode())[1] - start[1] + 1


def loaded(content: bytes, data_only: bool) -> Any:
    """openpyxl undoes one escape of the shared texts and leaves the others, so they are taken as written."""
    workbook: Any = load_workbook(BytesIO(content), read_only=True, data_only=data_only, keep_links=False)
    archive = workbook._archive
    if SHARED_STRINGS in archive.namelist() and b"x005F_" in (part := archive.read(SHARED_STRINGS)):
        items: Any = fromstring(part)
        texts: list[Any] = [Text.from_tree(item) for item in items]
        for sheet in workbook.worksheets:
            sheet._shared_strings = [text.content for text in texts]
    return workbook


def value_of(cell: Any) -> Any:
    """Excel writes a control character as _x000D_."""
    return unescape(cell.value) if isinstance(cell.value, str) else cell.value


def place_of(reference: str, tabs: dict[str, Tab]) -> Place | None:
    found = REFERENCE.fullmatch(reference)
    tab = tabs.get(found[1].replace("''", "'")) if found else None
    return Place(tab, position_of(found[2], found[3])) if found and tab else None


def read_xlsx(content: bytes, archive: ZipFile, progress: Progress) -> Book:
    # Counting tags takes milliseconds, where parsing them would take many seconds.
    parts = (archive.read(name) for name in archive.namelist() if name.endswith(".xml"))
    check_cell_count(sum(len(COUNTED_TAG.findall(part)) for part in parts))
    content = with_usual_namespaces(content, archive)
    with warnings.catch_warnings():
        # openpyxl warns of every feature that it does not keep.
        warnings.simplefilter("ignore")
        workbook = loaded(content, data_only=False)
        tabs = {sheet.title: Tab(sheet.title, sheet.sheet_state != "visible") for sheet in workbook.worksheets}
        for tab in tabs.values():
            progress(tab.name)
            tab.spans.update(spans_of(workbook[tab.name], workbook._archive))
            tab.comments.update(comments_of(workbook[tab.name], workbook._archive))
            for position, cell in filled_cells(workbook[tab.name]):
                if cell.data_type == "f":
                    tab.formulas[position] = str(getattr(cell.value, "text", cell.value))
                else:
                    tab.put(position, value_of(cell), cell.number_format or "")
        # openpyxl gives either a cell's formula or its stored value, so the values take a second reading.
        if computing := [tab for tab in tabs.values() if tab.formulas]:
            stored = loaded(content, data_only=True)
            for tab in computing:
                progress(tab.name)
                for position, cell in filled_cells(stored[tab.name]):
                    if position in tab.formulas:
                        tab.put(position, value_of(cell), cell.number_format or "")
    names = {name.lower(): place_of(defined.value or "", tabs) for name, defined in workbook.defined_names.items()}
    return Book(list(tabs.values()), names)
