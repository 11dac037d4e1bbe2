"""A field's rule as a cell formula, and the cached value that goes with it."""

import re
from fractions import Fraction
from typing import Any

from export.spreadsheets.grid import column_letters
from model.engine.document import Adjustment
from model.engine.expression import Constant
from model.engine.fields import Field
from model.engine.value_types import Flag, Numeric

# Stands for the row number in a column's formula; no formula holds this character otherwise.
ROW = "\0"


def escaped(text: str) -> str:
    """Spreadsheets read _x0041_ as the letter A."""
    return re.sub(r"_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", text)


def cell_value(field: Field, value: Any) -> Any:
    if isinstance(field.value_type, Flag):
        return field.value_type.show(value)
    return float(value) if isinstance(value, Fraction) else value


class Addresses:
    """Single values and whole columns go by their defined names; a row's own cells by their letters."""

    def __init__(self) -> None:
        self.columns: dict[Field, int] = {}

    def cell(self, field: Field) -> str:
        address = field.name if field.table.single else f"{column_letters(self.columns[field])}{ROW}"
        if not field.is_input:
            return address
        text = address if isinstance(field.value_type, Numeric) else f"TRIM({address})"
        return (
            text
            if field.default == field.value_type.blank
            else f'IF({text}="",{self.literal(field, field.default)},{text})'
        )

    def column(self, field: Field) -> str:
        return field.name

    def literal(self, field: Field, value: Any) -> str:
        return Constant(field.value_type.show(value) if isinstance(field.value_type, Flag) else value).formula(self)

    def formula(self, field: Field, adjustment: Adjustment | None = None) -> str:
        assert field.expr is not None
        if isinstance(field.value_type, Flag):
            return f'IF({field.expr.formula(self)},"yes","no")'
        return (
            f"({field.expr.formula(self)})+({self.literal(field, adjustment.value)})"
            if adjustment
            else field.expr.formula(self)
        )
