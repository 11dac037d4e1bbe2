"""Writes cells on one tab: labels, inputs with their validation, and results with their formulas."""

from itertools import product
from typing import Any

from openpyxl import Workbook
from openpyxl.comments import Comment
from openpyxl.utils import quote_sheetname
from openpyxl.workbook.defined_name import DefinedName
from openpyxl.worksheet.cell_range import CellRange
from openpyxl.worksheet.datavalidation import DataValidation

from export.spreadsheets.grid import column_letters
from export.workbook.cells import Cells
from export.workbook.formulas import ROW, Addresses, cell_value, escaped
from export.workbook.kept import comment_on
from export.workbook.plan import Anchor, Plan
from export.workbook.styles import Styles
from model.engine.document import MOST_ROWS
from model.engine.fields import Cell, Field
from model.engine.sheet import Sheet
from model.engine.value_types import Choice, Flag, Numeric

LONGEST_PROMPT = 255


class Output:
    """The workbook being written."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.workbook = Workbook()
        self.workbook.remove(self.workbook.worksheets[0])
        self.styles = Styles(self.workbook)
        self.addresses = Addresses()
        self.tabs: list[TabWriter] = []
        # The tab on which each single value and each list stands.
        self.homes: dict[Any, str] = {}
        self.drop_downs: dict[tuple[str, ...], str] = {}
        self.heads: dict[str, dict[str, str]] = {}
        self.plan = Plan()

    def tab(self, title: str) -> "TabWriter":
        self.tabs.append(TabWriter(self, title))
        return self.tabs[-1]

    def hidden_tab(self, title: str) -> "TabWriter":
        tab = self.tab(title)
        tab.worksheet.sheet_state = "hidden"
        return tab

    def with_new_row(self, field: Field) -> tuple[Sheet, int]:
        """A sheet with an empty row in the field's list, and that row. To be offered every name, it stands alone."""
        table = field.table
        if table.single:
            return self.sheet, 0
        rows = () if field is table.first else self.sheet.document.rows(table)[: MOST_ROWS - 1]
        return self.sheet.after(self.sheet.document.with_rows(table, [*rows, {}])), len(rows)

    def options(self, field: Field) -> tuple[str, ...]:
        if not isinstance(field.value_type, Choice):
            return ("yes", "no") if isinstance(field.value_type, Flag) else ()
        offered: Any = ()
        if field.value_type.offer:
            # What a new row would be offered, home-made entries included.
            offered = field.value_type.offer(*self.with_new_row(field))
        return tuple(filter(None, dict.fromkeys([*field.value_type.options, *offered])))


class TabWriter:
    """Rows and columns count from 0."""

    def __init__(self, output: Output, title: str) -> None:
        self.output = output
        self.sheet = output.sheet
        self.title = title
        self.worksheet = output.workbook.create_sheet(title)
        self.cells = Cells()
        # The cell above and left of which the tab is frozen.
        self.first_scrolling: str | None = None

    def label(self, row: int, column: int, text: str, style: str = "", span: int = 1) -> None:
        """Words that are the same for every character."""
        self.output.plan.note_text(text, column)
        self.put(row, column, text, style, span)

    def put(
        self, row: int, column: int, value: Any, style: str = "", span: int = 1, depth: int = 1, formula: str = ""
    ) -> None:
        """Text stays text, whatever it looks like."""
        needs_quote = not formula and isinstance(value, str) and value.startswith(tuple("=+-@'"))
        self.cells.put(row, column, value, self.output.styles.id_of(style, needs_quote, self.worksheet), formula)
        if span > 1 or depth > 1:
            # Each cell gets the style, so that the border goes all around.
            for place in product(range(row, row + depth), range(column, column + span)):
                if place not in self.cells:
                    self.put(*place, "", style)
            self.worksheet.merged_cells.ranges.add(CellRange(None, column + 1, row + 1, column + span, row + depth))

    def formula(
        self, row: int, column: int, formula: str, value: Any, style: str = "", span: int = 1, depth: int = 1
    ) -> None:
        self.put(row, column, value, style, span, depth, formula.replace(ROW, str(row + 1)))

    def define(self, name: str, row: int, column: int, depth: int = 1, anchor: Anchor | None = None) -> None:
        if anchor:
            self.output.plan.anchors[name] = anchor
        letters = column_letters(column)
        names = self.output.workbook.defined_names
        area = f"${letters}${row + 1}" + (f":${letters}${row + depth}" if depth > 1 else "")
        assert name not in names, f"two fields are named {name}"
        names[name] = DefinedName(name, attr_text=f"{quote_sheetname(self.title)}!{area}")

    def value(self, row: int, column: int, cell: Cell, formula: str = "", span: int = 1, depth: int = 1) -> None:
        """One value of the character. A list passes its column's `formula`, which is made once."""
        field = cell.field
        styles = self.output.styles
        value = cell_value(field, self.sheet.get(*cell))
        adjustment = self.sheet.document.adjustment(cell)
        role = "adjusted" if adjustment else "input" if field.is_input else "frozen" if field.expr is None else "result"
        style = "" if field.is_helper else styles.of_field(field, role, field.value_type.multiline)
        if adjustment and adjustment.override:
            # A formula could hold no more than 255 characters of it.
            self.put(row, column, value, style, span, depth)
        elif field.expr is None:
            # In a list, an empty cell reads better than a column of "no" and unseen zeros.
            unsaid = (
                not field.table.single
                and self.sheet.get(*cell) == field.default
                and self.sheet.text(*cell) in ("", "no")
            )
            self.put(row, column, "" if unsaid else value, style, span, depth)
        else:
            if adjustment or not formula:
                formula = self.output.addresses.formula(field, adjustment)
            self.formula(row, column, formula, value, style, span, depth)
        if field.compute:
            self.output.plan.note_frozen(field.name, value)
        if adjustment:
            commented: Any = self.worksheet.cell(row + 1, column + 1)
            commented.comment = Comment(escaped(comment_on(adjustment)), "Ambarquenta")

    def validate(self, field: Field, row: int, column: int, depth: int = 1) -> None:
        kind = field.value_type
        options = self.output.options(field)
        if options:
            name = self.output.drop_downs.setdefault(options, f"book_list_{len(self.output.drop_downs) + 1}")
            rule = DataValidation("list", formula1=name, error="Choose from the list.")
        elif isinstance(kind, Numeric):
            message = f"Type a {'whole ' * kind.whole}number from {kind.least} to {kind.most}."
            rule = DataValidation(
                "whole" if kind.whole else "decimal", kind.least, kind.most, operator="between", error=message
            )
        else:
            rule = DataValidation("textLength", kind.longest, operator="lessThanOrEqual", error="The text is too long.")
        rule.showErrorMessage = not (isinstance(kind, Choice) and kind.open)
        unit = kind.unit if isinstance(kind, Numeric) else ""
        self.add_rule(rule, row, column, depth, f"A number, in {unit}." if unit else field.help)

    def add_rule(self, rule: DataValidation, row: int, column: int, depth: int = 1, prompt: str = "") -> None:
        rule.allow_blank = True
        rule.prompt = prompt[:LONGEST_PROMPT] or None
        rule.showInputMessage = bool(prompt)
        rule.add(f"{column_letters(column)}{row + 1}:{column_letters(column)}{row + depth}")
        self.worksheet.add_data_validation(rule)
