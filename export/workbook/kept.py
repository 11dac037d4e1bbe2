"""The part of a character that has no cell: adjustments, the portrait, and entries that this release does not know.

It stands as JSON on a hidden tab. Nothing that can be edited in the workbook is copied there, so it cannot go stale.
"""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from model import storage
from model.document import Document
from model.kinds import Picture

# A cell holds 32,767 characters.
CHUNK = 30_000
# The defined name that marks a workbook of our own.
KEPT = "ambar_kept"
# Prefixes of the defined names that mark a list's head, the start of a section, and a second showing of a value.
HEAD, SECTION, AGAIN = "list_", "section_", "again_"


def kept_chunks(document: Document, columns: Mapping[str, Mapping[str, str]], tabs: Sequence[str]) -> list[str]:
    """`columns` gives the key for each head of each list, so that later releases may rename heads."""
    data: dict[str, Any] = json.loads(storage.dumps(document))
    for table in document.game.rules.tables.values():
        if table.stored:
            visible = {field.key for field in table.inputs if not isinstance(field.kind, Picture)}
            for row in [data["values"]] if table.single else data["lists"].get(table.key, ()):
                # A row's name stays, to find the row again after a sort.
                for key in visible.intersection(row) - ({table.first.key} if not table.single else set()):
                    del row[key]
    # Spreadsheets read _x0041_ as an escape, and LibreOffice folds runs of spaces.
    text = json.dumps({"document": data, "columns": columns, "tabs": tabs}, separators=(",", ":"))
    text = text.replace("_x", "\\u005fx").replace(" ", "\\u0020")
    return [f"|{text[start : start + CHUNK]}" for start in range(0, len(text), CHUNK)]


def from_chunks(chunks: Sequence[str]) -> Any:
    return storage.from_json("".join(chunk[1:] for chunk in chunks))
