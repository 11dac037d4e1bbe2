"""Tells the formats of workbooks apart by their first bytes, and guards the reading of each."""

from io import BytesIO
from zipfile import ZipFile

from export.findings import Progress
from export.spreadsheets.grid import Book
from model.engine.refusal import Refusal

ZIP, COMPOUND = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
LARGEST_UNPACKED = 150_000_000
MOST_PARTS = 2000


def is_workbook(content: bytes) -> bool:
    return content.startswith((ZIP, COMPOUND))


def read_book(content: bytes, progress: Progress = lambda text: None) -> Book:
    try:
        return read_zipped(content, progress) if content.startswith(ZIP) else read_compound(content, progress)
    except Refusal:
        raise
    except Exception as error:
        # The libraries raise all manner of errors on a damaged file.
        raise Refusal("the workbook is damaged or cut short") from error


# Each reader is imported on first use, as its library is slow to load.
def read_compound(content: bytes, progress: Progress) -> Book:
    from export.spreadsheets.xls import decrypted, read_xls

    if "EncryptedPackage".encode("utf-16-le") in content:
        return read_zipped(decrypted(content), progress)
    return read_xls(content, progress)


def read_zipped(content: bytes, progress: Progress) -> Book:
    archive = ZipFile(BytesIO(content))
    parts = archive.infolist()
    if len(parts) > MOST_PARTS or sum(part.file_size for part in parts) > LARGEST_UNPACKED:
        raise Refusal(f"it unpacks to more than {LARGEST_UNPACKED // 10**6} MB or {MOST_PARTS:,} parts")
    names = [part.filename.lower() for part in parts]
    if "content.xml" in names or "encrypted-package" in names:
        from export.spreadsheets.ods import read_ods

        return read_ods(archive, progress)
    if not any(name.startswith("xl/workbook") and name.endswith(".xml") for name in names):
        raise Refusal("it is a zip archive or another kind of document, not an .xlsx, .xlsm, .xls or .ods workbook")
    from export.spreadsheets.xlsx import read_xlsx

    return read_xlsx(content, archive, progress)
