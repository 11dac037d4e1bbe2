"""The JSON that `show --json` prints."""

from collections.abc import Sequence
from typing import Any

from export.findings import Finding
from model.engine.fields import Field
from model.engine.row_names import OWN_NAME
from model.engine.sheet import Sheet
from model.engine.value_types import Choice, Flag, Numeric, Picture
from model.games.game import checks_of, game_of


def json_value(field: Field, value: Any) -> Any:
    """As the field's cell holds it in a workbook."""
    if isinstance(field.value_type, Flag):
        return field.value_type.show(value)
    return None if value == "" and isinstance(field.value_type, Numeric) else value


def as_data(sheet: Sheet, findings: Sequence[Finding] = ()) -> dict[str, Any]:
    rules = sheet.rules
    data: dict[str, Any] = {"game": game_of(sheet).id}
    for table in rules.tables.values():
        fields = [field for field in table.fields.values() if field.label and not isinstance(field.value_type, Picture)]
        if table.stored:
            rows = [
                {field.key: json_value(field, sheet.get(field, row)) for field in fields}
                for row in range(sheet.size(table))
            ]
            for number, row in enumerate(rows):
                kind = table.first.value_type
                if isinstance(kind, Choice) and kind.open and not table.single:
                    row["custom"] = row[table.first.key] not in kind.options
                if OWN_NAME in table.fields:
                    row["row_name"] = sheet.row_name(table, number)
                row.update(game_of(sheet).describe(sheet, table, number))
            data[table.key] = rows[0] if table.single else rows
    data["adjustments"] = [
        {"of": sheet.title(cell), **adjustment._asdict()}
        for cell in sheet.document.adjusted_cells()
        if (adjustment := sheet.document.adjustment(cell))
    ]
    data["warnings"] = [check.message for check in checks_of(sheet)]
    data["import_report"] = [finding._asdict() for finding in findings]
    return data
