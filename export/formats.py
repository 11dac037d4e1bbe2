"""Which reader or writer a file calls for."""

from __future__ import annotations

import codecs
import re
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from export.findings import Finding, Imported, Progress
from model.engine.refusal import Refusal, quoted
from model.engine.sheet import Sheet
from model.engine.spelling import matches
from model.files import ambar_format
from model.files.disk import cause, read_file
from model.files.unknown_entries import unknown_entries

if TYPE_CHECKING:
    from export.importer.source import Foreign
    from export.pdf.options import PrintOptions

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
READABLE = (".ambar", *WORKBOOKS, ".csv", ".tsv", ".txt", ".md")
MOST_UNKNOWN_ENTRIES = 50
WRITABLE = (".ambar", ".xlsx", ".pdf")


def is_own_format(path: Path, content: bytes) -> bool:
    is_json = re.match(rb'\s*\{\s*["}]', content.removeprefix(codecs.BOM_UTF8))
    return bool(is_json) or (path.suffix.lower() == ".ambar" and content[:2] != b"PK")


def read_own(content: bytes) -> Imported:
    document = ambar_format.loads(content)
    entries = islice(unknown_entries(document), MOST_UNKNOWN_ENTRIES)
    findings = [Finding(where, key, f"{reason}. It is kept, but has no effect.") for where, key, reason in entries]
    return Imported(document, findings)


def read(path: Path, progress: Progress = lambda text: None) -> Imported | Foreign:
    """A file of ours gives its character; someone else's gives what was found in it, to review."""
    content = read_file(path)
    suffix = path.suffix.lower()
    if is_own_format(path, content):
        return read_own(content)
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
    if not isinstance(found, Imported):
        return found.imported(character)
    name = found.document[found.document.rules.name]
    if character and not matches(name, character):
        raise Refusal(f"{quoted(character)} is not its character, who is {quoted(name or 'unnamed')}")
    return found


def rendered(sheets: Sequence[Sheet], suffix: str, options: PrintOptions | None = None) -> tuple[bytes, list[str]]:
    """The content of a file with this ending, and the warnings of printing."""
    suffix = suffix.lower()
    if suffix not in WRITABLE:
        raise Refusal(f"its name must end in {', '.join(WRITABLE[:-1])} or {WRITABLE[-1]}")
    if suffix == ".pdf":
        from export.pdf.options import PrintOptions
        from export.pdf.printing import to_pdf

        return to_pdf(sheets, options or PrintOptions())
    if len(sheets) > 1:
        raise Refusal("only a PDF can hold several characters")
    if suffix == ".ambar":
        return ambar_format.dumps(sheets[0].document), []
    from export.workbook.writer import to_xlsx

    try:
        return to_xlsx(sheets[0]), []
    except OSError as error:
        # openpyxl writes each tab to a temporary file first.
        raise Refusal(f"the folder for temporary files cannot be written to: {cause(error)}") from error
