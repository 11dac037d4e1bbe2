"""Which reader or writer a file calls for."""

from __future__ import annotations

import codecs
import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from export.findings import Imported, Progress
from model import storage
from model.files import read_file, write_file
from model.kinds import Refusal
from model.sheet import Sheet

if TYPE_CHECKING:
    from export.importer.source import Foreign
    from export.pdf.options import PrintOptions

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
READABLE = (".ambar", *WORKBOOKS, ".csv", ".tsv", ".txt", ".md")
WRITABLE = (".ambar", ".xlsx", ".pdf")


def is_own_format(path: Path, content: bytes) -> bool:
    is_json = re.match(rb'\s*\{\s*["}]', content.removeprefix(codecs.BOM_UTF8))
    return bool(is_json) or (path.suffix.lower() == ".ambar" and content[:2] != b"PK")


def read(path: Path, progress: Progress = lambda text: None) -> Imported | Foreign:
    """A file of ours gives its character; someone else's gives what was found in it, to review."""
    content, suffix = read_file(path), path.suffix.lower()
    if is_own_format(path, content):
        return Imported(storage.loads(content))
    from export.spreadsheets.workbooks import is_workbook, read_book

    if not is_workbook(content):
        from export.spreadsheets.delimited import decoded

        text = decoded(content)
        if suffix in WORKBOOKS:
            raise Refusal(f"it is not the {suffix} file that its name says")
        return read_text(text, progress, path.stem, is_table=suffix in (".csv", ".tsv"))
    from export.workbook.kept import is_our_workbook

    book = read_book(content, progress)
    if is_our_workbook(book):
        from export.workbook.reader import read_workbook

        return read_workbook(book)
    from export.importer.source import read_foreign

    return read_foreign(book.tabs, progress)


def read_text(
    text: str, progress: Progress = lambda text: None, name: str = "Pasted", is_table: bool = False
) -> Foreign:
    """Cells with separators between them, or running text."""
    from export.importer.source import read_foreign
    from export.spreadsheets.delimited import tab_of_cells

    tab = tab_of_cells(text, name, is_table)
    return read_foreign([tab] if tab else text, progress)


def read_one(path: Path, character: str | None = None) -> Imported:
    """The character in a file, as read without a review."""
    found = read(path)
    return found if isinstance(found, Imported) else found.imported(character)


def write(sheets: Sequence[Sheet], path: Path, options: PrintOptions | None = None) -> list[str]:
    """Gives the warnings of printing."""
    suffix = path.suffix.lower()
    if suffix not in WRITABLE:
        raise Refusal(f"its name must end in {', '.join(WRITABLE[:-1])} or {WRITABLE[-1]}")
    if suffix == ".pdf":
        from export.pdf.options import PrintOptions
        from export.pdf.printing import to_pdf

        content, warnings = to_pdf(sheets, options or PrintOptions())
        write_file(path, content)
        return warnings
    if len(sheets) > 1:
        raise Refusal("only a PDF can hold several characters")
    if suffix == ".xlsx":
        from export.workbook.writer import to_xlsx

        write_file(path, to_xlsx(sheets[0]))
    else:
        write_file(path, storage.dumps(sheets[0].document))
    return []
