"""Tells an export that no one has saved since from a workbook that a player has worked in."""

import hashlib
import re
from collections.abc import Mapping
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from export.spreadsheets.workbooks import LARGEST_UNPACKED

# The workbook's identifier is a digest of all its other parts.
PROPERTIES, UNSEALED = "docProps/core.xml", "no digest yet"


def digest_of(parts: Mapping[str, bytes]) -> bytes:
    digest = hashlib.sha256()
    for name in sorted(parts.keys() - {PROPERTIES}):
        digest.update(name.encode() + parts[name])
    return digest.hexdigest().encode()


def sealed(parts: Mapping[str, bytes]) -> bytes:
    """The parts as one file."""
    end = b"</dc:identifier>"
    properties = parts[PROPERTIES].replace(UNSEALED.encode() + end, digest_of(parts) + end)
    content = BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED, compresslevel=3) as archive:
        for name, part in {**parts, PROPERTIES: properties}.items():
            archive.writestr(name, part)
    return content.getvalue()


def is_first_release_export(parts: Mapping[str, bytes]) -> bool:
    """It has no digest, but nothing else has both the mark of openpyxl and the values of its formulas."""
    has_values = re.search(rb"</f><v>[^<]", parts["xl/worksheets/sheet1.xml"]) is not None
    return has_values and b"Openpyxl" in parts["docProps/app.xml"] and b'"ambar_kept"' in parts["xl/workbook.xml"]


def is_untouched_export(content: bytes) -> bool:
    try:
        with ZipFile(BytesIO(content)) as archive:
            if sum(part.file_size for part in archive.infolist()) > LARGEST_UNPACKED:
                return False
            parts = {name: archive.read(name) for name in archive.namelist()}
        if b"identifier>" in parts[PROPERTIES]:
            return digest_of(parts) in parts[PROPERTIES]
        return is_first_release_export(parts)
    except Exception:
        # A damaged archive raises all manner of errors, and may still be the only copy of something.
        return False
