"""Keeps the answers of a procedure on their things when a sheet is edited under it."""

import re
from typing import Any

from model.engine.sheet import Sheet
from model.games.procedures import Cast, Procedure, Record, perform

# What an edit may change in the label of an option that still stands for the same thing.
SIGNED_FIGURE = re.compile(r"[+−±-][\d.]+")


def have_rows_moved(before: Sheet, after: Sheet) -> bool:
    """Rows that are added at the end move none."""
    for table in before.rules.tables.values():
        if not table.single and before.document.rows(table) != after.document.rows(table):
            old, new = ([row.get(table.first.key) for row in sheet.document.rows(table)] for sheet in (before, after))
            if old != new[: len(old)]:
                return True
    return False


def answers_after_edit(procedure: Procedure, record: Record, before: Cast, after: Cast) -> dict[str, Any] | None:
    """A choice may be the number of a row, which then stands for another. None if what was chosen is gone."""
    answers = dict(record.answers)
    pairs = zip((*before.actors, *before.company), (*after.actors, *after.company), strict=True)
    if not any(have_rows_moved(old, new) for old, new in pairs if old is not new):
        return answers
    for ask in record.asks:
        if ask.kind != "choice" or not ask.is_answered:
            continue
        label = next(option.label for option in ask.options if option.value == ask.value)
        now = perform(procedure, after, answers)
        options = next((own.options for own in now.asks if own.key == ask.key), None)
        if options is None:
            del answers[ask.key]
            continue
        alike = [option for option in options if SIGNED_FIGURE.sub("", option.label) == SIGNED_FIGURE.sub("", label)]
        if not alike:
            return None
        answers[ask.key] = min(alike, key=lambda option: (option.label != label, option.value != ask.value)).value
    return answers
