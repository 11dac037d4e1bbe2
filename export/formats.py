"""Which reader or writer a file calls for."""

from __future__ import annotations

import codecs
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from export.findings import Imported, Progress
from model import storage
from model.files import read_file, write_file
from model.kinds import Refusal
from model.sheet import Sheet

if TYPE_CHECKING:
    from export.legacy.source import Source
    from export.pdf.options import PrintOptions

READABLE = (".ambar", ".xlsx", ".xlsm", ".xls", ".ods", ".txt")
WRITABLE = (".ambar", ".xlsx", ".pdf")


def is_own_format(path: Path, content: bytes) -> bool:
    return content.removeprefix(codecs.BOM_UTF8).lstrip().startswith(b"{") or (
        path.suffix.lower() == ".ambar" and content[:2] != b"PK"
    )


def read(path: Path, progress: Progress = lambda text: None) -> Imported | list[Source]:
    """A file of ours gives its character; someone else's gives a source to review for each character in it."""
    content = read_file(path)
    if is_own_format(path, content):
        return Imported(storage.loads(content))
    from export.cells import COMPOUND, KEPT, ZIP, read_book

    if not content.startswith((ZIP, COMPOUND)):
        from export.legacy.stat_block import decoded

        return read_text(decoded(content, path.suffix.lower()), progress)
    book = read_book(content, progress)
    if KEPT in book.names:
        from export.workbook.reader import read_workbook

        return read_workbook(book)
    from export.legacy.source import sources_in

    return sources_in(book.tabs, progress)


def read_text(text: str, progress: Progress = lambda text: None) -> list[Source]:
    from export.legacy.source import sources_in
    from export.legacy.stat_block import tab_from_text

    return sources_in([tab_from_text(text)], progress)


def read_one(path: Path, character: str | None = None) -> Imported:
    """The character in a file, as read without a review."""
    found = read(path)
    if isinstance(found, Imported):
        return found
    from export.legacy.source import source_named

    return source_named(found, character).imported()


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
