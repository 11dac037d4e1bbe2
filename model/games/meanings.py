"""What each value is for, in one line for a player who has not read the book.

A game's lines are in `resources/<game>/meanings.csv`. Its column `fields` holds one or more field names, separated by
spaces. A name with a `*` stands for a family of fields: a full name wins over it, and so does an earlier pattern. A
line may quote that of another field, as in `{total_*}`, where the `*` is what the pattern matched.

A game whose lines depend on the row also has a module `pages.meanings`, with the mapping `ROW_MEANINGS`.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from importlib import import_module

from model.engine.fields import Cell, Field, Rules
from model.engine.rules_data import Row, check_name, load_optional
from model.engine.sheet import Sheet

# Gives the line for one row, or nothing where the field's own line must do.
RowMeaning = Callable[[Sheet, int], str]
QUOTATION = re.compile(r"\{([\w*]+)\}")


def meaning_of(sheet: Sheet, cell: Cell) -> str:
    """What the value in a cell is for; empty for a field that no page shows."""
    of_row = row_meanings(sheet.rules.folder).get(cell.field)
    line = of_row(sheet, cell.row) if of_row and cell.row < sheet.size(cell.field.table) else ""
    return line or field_meanings(sheet.rules).get(cell.field.name, "")


@cache
def field_meanings(rules: Rules) -> Mapping[str, str]:
    """The lines of a game by field name, whatever the row."""
    names = [field.name for field in rules.fields if field.label and field.table.stored]
    return lines_by_name(load_optional(rules.folder, "meanings"), names)


@cache
def row_meanings(folder: str) -> Mapping[Field, RowMeaning]:
    module_name = f"model.games.{folder}.pages.meanings"
    try:
        module = import_module(module_name)
    except ModuleNotFoundError as error:
        if error.name in (module_name, module_name.rpartition(".")[0]):
            return {}
        raise
    meanings: Mapping[Field, RowMeaning] = module.ROW_MEANINGS
    return meanings


def lines_by_name(rows: Iterable[Row], names: Sequence[str]) -> dict[str, str]:
    """Gives each field its line, and fails on a key that no field is left to match."""
    keyed_lines = [(key, row["meaning"]) for row in rows for key in row["fields"].split()]
    keyed_lines.sort(key=lambda keyed_line: "*" in keyed_line[0])
    unexplained = set(names)
    lines: dict[str, str] = {}
    for key, line in keyed_lines:
        members = members_of(key, unexplained)
        if not members:
            raise ValueError(f"The meanings name a field that is unknown or has a meaning already: {key}")
        for name, matched in members.items():
            lines[name] = line.replace("*", matched)
        unexplained -= members.keys()

    def quoted_line(quotation: re.Match[str]) -> str:
        return lines[check_name(quotation[1], lines, "field")]

    return {name: QUOTATION.sub(quoted_line, line) for name, line in lines.items()}


def members_of(key: str, names: set[str]) -> dict[str, str]:
    """The names that a key matches, each with the part of it that the `*` stands for."""
    if "*" not in key:
        return {key: ""} if key in names else {}
    start, end = key.split("*")
    matching = (name for name in names if name.startswith(start) and name.removeprefix(start).endswith(end))
    return {name: name.removeprefix(start).removesuffix(end) for name in matching}
