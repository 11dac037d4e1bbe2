"""The warning about a name that no table knows."""

from functools import lru_cache

from model.engine.document import MOST_ROWS
from model.engine.fields import Cell
from model.engine.sheet import Sheet
from model.engine.spelling import either, meant_names
from model.engine.value_types import Choice
from model.games.game import Check

# The search is slow, and the checks run again after every edit.
remembered_names = lru_cache(maxsize=MOST_ROWS)(meant_names)


def unknown_name(sheet: Sheet, cell: Cell, kind: str, advice: str = "") -> Check:
    """The advice is for a name that resembles none."""
    name = sheet.get(*cell)
    names = cell.field.value_type
    assert isinstance(names, Choice)
    meant = remembered_names(name, tuple(names.offered(sheet, cell.row)), names.other_words)
    ending = f". Did you mean {either(meant)}?" if meant else f"; {advice}." if advice else "."
    return Check(f"“{name}” is no known {kind}{ending}", cell, meant)
