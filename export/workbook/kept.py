"""The part of a character that has no cell: adjustments, the portrait, and entries that this release does not know.

It stands as JSON on a hidden tab. Nothing that can be edited in the workbook is copied there, so it cannot go stale.
"""

import json
import zlib
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from export.spreadsheets.grid import Book, Tab
from export.workbook.plan import Plan, first_release_plan, unpacked
from model.engine.document import Adjustment, Document
from model.engine.refusal import Refusal
from model.engine.row_names import OWN_NAME
from model.engine.value_types import Picture
from model.files import ambar_format, json_text
from model.games.game import game_of

# A cell holds 32,767 characters.
CHUNK = 30_000
# The defined name that marks a workbook of our own.
KEPT = "ambar_kept"
FIRST_LETTERS = '|{"document":'
# The helpers of a list stand in hidden columns from this one on, right of every column that shows.
FIRST_HIDDEN = 45
DROP_DOWNS = "Drop-down lists"
# Prefixes of the defined names that mark a list's head, the start of a section, and a second showing of a value.
HEAD, SECTION, AGAIN = "list_", "section_", "again_"


class Kept(NamedTuple):
    document: Document
    # For each list, the key of each head.
    columns: Mapping[str, Mapping[str, str]]
    tabs: Sequence[str]
    plan: Plan
    # The version of the file format that the workbook was exported with.
    version: int = 1


def comment_on(adjustment: Adjustment) -> str:
    how = "Overridden" if adjustment.override else f"Adjusted by {float(adjustment.value):+g}"
    return f"{how}: {adjustment.reason}" if adjustment.reason else how


def kept_chunks(
    document: Document, columns: Mapping[str, Mapping[str, str]], tabs: Sequence[str], plan: Plan
) -> list[str]:
    """`columns` gives the key for each head of each list, so that later releases may rename heads."""
    data: dict[str, Any] = json.loads(ambar_format.dumps(document))
    for table in document.rules.tables.values():
        if table.stored:
            visible = {field.key for field in table.inputs if not isinstance(field.value_type, Picture)}
            for row in [data["values"]] if table.single else data["lists"].get(table.key, ()):
                # A row's names stay, to find the row again after a sort.
                for key in visible.intersection(row) - ({table.first.key, OWN_NAME} if not table.single else set()):
                    del row[key]
    # Spreadsheets read _x0041_ as an escape, and LibreOffice folds runs of spaces.
    text = json.dumps(
        {"document": data, "columns": columns, "tabs": tabs, "plan": plan.packed()}, separators=(",", ":")
    )
    text = text.replace("_x", "\\u005fx").replace(" ", "\\u0020")
    return [f"|{text[start : start + CHUNK]}" for start in range(0, len(text), CHUNK)]


def kept_tab(book: Book) -> Tab | None:
    return next((tab for tab in book.tabs if str(tab.cells.get((0, 0))).startswith(FIRST_LETTERS)), None)


def is_our_workbook(book: Book) -> bool:
    return KEPT in book.names or kept_tab(book) is not None


def read_kept(book: Book) -> Kept | None:
    """None if the tab was deleted or damaged."""
    tab = kept_tab(book)
    chunks = [str(value) for (_, column), value in sorted(tab.cells.items()) if column == 0] if tab else []
    try:
        data = json_text.from_json("".join(chunk[1:] for chunk in chunks if chunk.startswith("|")))
        columns = {key: dict(heads) for key, heads in data["columns"].items()}
        tabs = list(map(str, data["tabs"]))
        plan = unpacked(data["plan"]) if "plan" in data else None
    except (Refusal, AttributeError, KeyError, TypeError, ValueError, zlib.error):
        return None
    document = ambar_format.from_data(data.get("document"))
    return Kept(document, columns, tabs, plan or first_release_plan(game_of(document).id), data["document"]["version"])
