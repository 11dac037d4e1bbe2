"""The cells of a tab as XML. openpyxl writes all the rest, but can give a formula no value, and is slow for cells."""

import re
from collections import defaultdict
from typing import Any
from xml.sax.saxutils import escape

from export.spreadsheets.grid import column_letters
from export.workbook.formulas import escaped

SHEET_DATA = re.compile(r"<sheetData ?/>|<sheetData>.*</sheetData>", re.DOTALL)
ROW_START = re.compile(r'<row r="(\d+)"([^>]*?) ?/?>')
DIMENSION = re.compile(r'(?<=<dimension ref=")[^"]*')


class Cells:
    """Rows and columns count from 0."""

    def __init__(self) -> None:
        self.rows: dict[int, dict[int, str]] = defaultdict(dict)

    def __contains__(self, place: tuple[int, int]) -> bool:
        return place[1] in self.rows.get(place[0], ())

    @property
    def width(self) -> int:
        return max((max(row) + 1 for row in self.rows.values()), default=1)

    def put(self, row: int, column: int, value: Any, style_id: int, formula: str = "") -> None:
        """With a formula, the value is what it gives. Without that value, previews would show nothing."""
        start = f'<c r="{column_letters(column)}{row + 1}"' + (f' s="{style_id}"' if style_id else "")
        calculation = formula and f"<f>{escape(formula)}</f>"
        if not isinstance(value, str):
            xml = f"{start}>{calculation}<v>{value + 0}</v></c>"
        elif formula:
            xml = f'{start} t="str">{calculation}<v>{escape(escaped(value))}</v></c>'
        elif value:
            xml = f'{start} t="inlineStr"><is><t xml:space="preserve">{escape(escaped(value))}</t></is></c>'
        else:
            xml = f"{start}/>"
        self.rows[row][column] = xml

    def filled_into(self, worksheet: str) -> str:
        """`worksheet` is the XML that openpyxl wrote. Its rows keep their heights."""
        attributes = {int(number) - 1: own for number, own in ROW_START.findall(worksheet)}
        numbers = sorted(attributes.keys() | self.rows.keys())
        rows = (
            f'<row r="{number + 1}"{attributes.get(number, "")}>'
            + "".join(xml for _, xml in sorted(self.rows.get(number, {}).items()))
            + "</row>"
            for number in numbers
        )
        before, after = SHEET_DATA.split(worksheet)
        area = f"A1:{column_letters(self.width - 1)}{max(numbers, default=0) + 1}"
        return f"{DIMENSION.sub(area, before)}<sheetData>{''.join(rows)}</sheetData>{after}"
