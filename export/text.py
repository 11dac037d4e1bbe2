"""A sheet as text: the stat block, the party table and the JSON of `show`."""

import textwrap
from collections.abc import Sequence
from typing import Any

from export.findings import Finding
from model.fields import Field
from model.kinds import Choice, Flag, Numeric, Picture
from model.sheet import Sheet


def stat_lines(sheet: Sheet) -> Sequence[tuple[str, str]]:
    game = sheet.game
    if game.stat_block:
        return game.stat_block(sheet)
    values = game.rules.values
    fields = [field for field in values.inputs if sheet[field] != field.default or field in game.signature]
    lines = [
        ("Game", game.title),
        *((field.label, sheet.text(field)) for field in dict.fromkeys([*fields, *game.summary])),
    ]
    for table in game.rules.tables.values():
        if table.stored and table not in (values, game.rules.log):
            entries = []
            for row in range(sheet.size(table)):
                details = [
                    f"{f.label} {sheet.text(f, row)}" for f in table.inputs[1:] if sheet.get(f, row) != f.default
                ]
                entries.append(sheet.text(table.first, row) + (f" ({'; '.join(details)})" if details else ""))
            lines.append((table.label, ", ".join(entries)))
    return [(label, text) for label, text in lines if text]


def stat_block(sheet: Sheet) -> str:
    paragraphs = (f"{label.upper()}: {text}" for label, text in stat_lines(sheet))
    wrapped = (
        textwrap.fill(text, 100, subsequent_indent="  ", break_on_hyphens=False, break_long_words=False)
        for text in paragraphs
    )
    return "\n".join(wrapped)


def party_row(sheet: Sheet) -> Sequence[tuple[str, str]]:
    game = sheet.game
    row = game.party_row(sheet) if game.party_row else [(field.label, sheet.text(field)) for field in game.summary]
    return [("Name", sheet.name), *row]


def parties(sheets: Sequence[Sheet]) -> list[list[Sheet]]:
    """Characters of one game share a table."""
    return [[sheet for sheet in sheets if sheet.game is game] for game in dict.fromkeys(sheet.game for sheet in sheets)]


def json_value(field: Field, value: Any) -> Any:
    """As the field's cell holds it in a workbook."""
    if isinstance(field.kind, Flag):
        return field.kind.show(value)
    return None if value == "" and isinstance(field.kind, Numeric) else value


def as_data(sheet: Sheet, findings: Sequence[Finding] = ()) -> dict[str, Any]:
    rules = sheet.game.rules
    data: dict[str, Any] = {"game": sheet.game.id}
    for table in rules.tables.values():
        fields = [field for field in table.fields.values() if field.label and not isinstance(field.kind, Picture)]
        if table.stored:
            rows = [
                {field.key: json_value(field, sheet.get(field, row)) for field in fields}
                for row in range(sheet.size(table))
            ]
            for number, row in enumerate(rows):
                kind = table.first.kind
                if isinstance(kind, Choice) and kind.open and not table.single:
                    row["custom"] = row[table.first.key] not in kind.options
                row.update(sheet.game.describe(sheet, table, number))
            data[table.key] = rows[0] if table.single else rows
    data["adjustments"] = [
        {"of": sheet.title(cell), **adjustment._asdict()}
        for cell in sheet.document.adjusted_cells()
        if (adjustment := sheet.document.adjustment(cell))
    ]
    data["warnings"] = [check.message for check in sheet.checks]
    data["import_report"] = [finding._asdict() for finding in findings]
    return data
