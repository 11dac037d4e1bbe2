"""Reads .xls, the format of Excel 97 to 2003."""

from collections.abc import Iterator, Sequence
from io import BytesIO, StringIO
from struct import unpack_from
from typing import Any

import xlrd

from export.findings import Progress
from export.spreadsheets.grid import ENCRYPTED, UNREAD_FORMULA, Book, Place, Position, Tab, check_cell_count
from model.engine.refusal import Refusal

# Excel encrypts a workbook that is only protected against changes with this key, and opens it without asking.
BUILT_IN_PASSWORD = "VelvetSweatshop"


def decrypted(content: bytes) -> bytes:
    import msoffcrypto

    source, plain = msoffcrypto.OfficeFile(BytesIO(content)), BytesIO()
    try:
        source.load_key(password=BUILT_IN_PASSWORD)
        source.decrypt(plain)
    except msoffcrypto.exceptions.DecryptionError as error:
        raise Refusal(ENCRYPTED) from error
    return plain.getvalue()


def opened(content: bytes) -> Any:
    return xlrd.open_workbook(
        file_contents=content, ragged_rows=True, formatting_info=True, on_demand=True, logfile=StringIO()
    )


def value_of(cell: Any, workbook: Any) -> Any:
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return xlrd.error_text_from_code[cell.value]
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return bool(cell.value)
    if cell.ctype == xlrd.XL_CELL_DATE:
        return xlrd.xldate_as_datetime(cell.value, workbook.datemode)
    return cell.value


def formula_cells(workbook: Any, number: int) -> Iterator[Position]:
    """xlrd gives the value of a formula as if it were typed, so the records of the tab are looked through."""
    at, kind = workbook._sh_abs_posn[number], None
    while kind != xlrd.biffh.XL_EOF:
        kind, length = unpack_from("<HH", workbook.mem, at)
        if kind in xlrd.biffh.XL_FORMULA_OPCODES:
            yield unpack_from("<HH", workbook.mem, at + 4)
        at += 4 + length


def place_of(name: Any, tabs: Sequence[Tab]) -> Place | None:
    result = name.result
    if not (result and result.kind == xlrd.oREF and result.value):
        return None
    area = result.value[0]
    return Place(tabs[area.shtxlo], (area.rowxlo, area.colxlo)) if 0 <= area.shtxlo < len(tabs) else None


def read_xls(content: bytes, progress: Progress) -> Book:
    try:
        workbook = opened(content)
    except xlrd.XLRDError as error:
        if "encrypted" not in str(error):
            raise
        workbook = opened(decrypted(content))
    book = Book()
    for number in range(workbook.nsheets):
        sheet = workbook.sheet_by_index(number)
        progress(sheet.name)
        tab = Tab(sheet.name, bool(sheet.visibility))
        tab.comments.update((position, note.text) for position, note in sheet.cell_note_map.items())
        tab.spans.update(((top, left), right - left) for top, _, left, right in sheet.merged_cells)
        tab.formulas.update(dict.fromkeys(formula_cells(workbook, number), UNREAD_FORMULA))
        for row in range(sheet.nrows):
            for column, cell in enumerate(sheet.row(row)):
                if cell.value != "":
                    style = workbook.format_map.get(workbook.xf_list[cell.xf_index].format_key)
                    tab.put((row, column), value_of(cell, workbook), style.format_str if style else "")
        book.tabs.append(tab)
        check_cell_count(sum(len(tab.cells) for tab in book.tabs))
        workbook.unload_sheet(number)
    book.names.update((name.name.lower(), place_of(name, book.tabs)) for name in workbook.name_obj_list)
    return book
