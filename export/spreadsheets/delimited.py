"""Reads .csv, .tsv and cells pasted from a spreadsheet."""

import csv
from collections import Counter
from io import StringIO

from charset_normalizer import from_bytes

from export.spreadsheets.grid import Tab, check_cell_count
from model.engine.refusal import Refusal

# Where two fit equally, the earlier is the rarer inside a cell.
SEPARATORS = "\t;|,"
OTHER_FILES = {
    b"%PDF": "a PDF; copy its text and paste that",
    b"{\\rtf": "a formatted text (RTF); copy its text and paste that",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}


def decoded(content: bytes) -> str:
    for start, kind in OTHER_FILES.items():
        if content.startswith(start):
            raise Refusal(f"it is {kind}")
    best = from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    if best is None or "\0" in str(best):
        raise Refusal("it is not a character file, a workbook or a text")
    return str(best)


def split(text: str, separator: str) -> list[list[str]]:
    try:
        return list(csv.reader(StringIO(text, newline=""), delimiter=separator, strict=True))
    except csv.Error:
        # A quotation mark that never closes; what it opened is text.
        return [line.split(separator) for line in text.splitlines()]


def tab_of_cells(text: str, name: str, is_table: bool) -> Tab | None:
    """None for running text. Unless `is_table` says so, only tabs or rows of one length show that it is none."""
    splits = {separator: split(text, separator) for separator in SEPARATORS if separator in text}
    widths = {
        separator: Counter(len(row) for row in rows if "".join(row).strip()) for separator, rows in splits.items()
    }
    # The right separator leaves the fewest rows in one piece.
    separator = min(
        splits, key=lambda separator: widths[separator][1] / max(widths[separator].total(), 1), default=None
    )
    if separator is None or not widths[separator]:
        return None
    row_count = widths[separator].total()
    width, rows_of_that_width = widths[separator].most_common(1)[0]
    is_regular = width > 1 and rows_of_that_width > max(0.9 * row_count, 1)
    is_divided = widths[separator][1] < row_count * (0.75 if is_table else 0.5)
    if not (is_regular or (is_divided and (is_table or separator == "\t"))):
        return None
    check_cell_count(sum(bool(cell) for row in splits[separator] for cell in row))
    tab = Tab(name)
    for row, cells in enumerate(splits[separator]):
        for column, cell in enumerate(cells):
            tab.put((row, column), cell)
    return tab
