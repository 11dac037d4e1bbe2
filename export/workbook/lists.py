"""Writes lists: the character's, with spare rows whose formulas are ready, and the tables of the book."""

from collections.abc import Mapping

from export.spreadsheets.grid import column_letters
from export.workbook.formulas import ROW, cell_value
from export.workbook.kept import HEAD
from export.workbook.plan import Anchor, RuleTable, checksum
from export.workbook.styles import is_centred
from export.workbook.tab import TabWriter
from model.engine.expression import Constant
from model.engine.fields import Cell, Field, Table
from model.engine.value_types import Numeric
from model.games.sections import Listing

UNFILLED = "A row has no formulas, so totals leave it out. Fill it down from its neighbour, or use a spare row."
# Rows below a list that are watched for typing.
MARGIN = 1


def spare_rows(size: int) -> int:
    return 20 if size > 30 else 8


class ListWriter:
    """Writes one list. Columns that its page does not show follow beside it, and the helpers are hidden."""

    def __init__(self, tab: TabWriter, top: int, listing: Listing, first_hidden: int) -> None:
        """The heads stand in the row `top`. The column `first_hidden` tells the rows that are in use."""
        self.tab = tab
        self.output = tab.output
        self.top = top
        self.listing = listing
        self.table = listing.table
        self.first_hidden = first_hidden
        self.size = tab.sheet.size(self.table)
        self.depth = self.size + spare_rows(self.size)

    def write_heads(self, page_columns: int) -> dict[Field, int]:
        """Gives the column of each labelled field."""
        shown = self.listing.columns
        others = [field for field in self.table.fields.values() if field.label and field not in shown]
        places = {field: number for number, field in enumerate(shown)}
        places |= {field: max(page_columns, len(shown)) + number for number, field in enumerate(others)}
        if others:
            for column in range(len(shown), page_columns):
                # A head over the gap keeps the two parts of a row together in a sort.
                self.tab.label(self.top, column, " ", self.output.styles.name("head"))
        for field, column in places.items():
            style = self.output.styles.name("head", align="center" if is_centred(field) else "left", wrap=True)
            self.tab.label(self.top, column, field.label, style)
        heads = self.output.heads[self.table.key] = {field.label: field.key for field in places}
        assert len(heads) == len(places), f"two columns of {self.table} have one head"
        self.tab.define(HEAD + self.table.key, self.top, 0, anchor=Anchor(self.tab.title, self.listing.title, down=1))
        has_long_head = any(len(field.label) > 10 for field in others)
        self.tab.worksheet.row_dimensions[self.top + 1].height = 25 if has_long_head else 15
        return places

    def write_marks_of_use(self, places: Mapping[Field, int]) -> None:
        typed = ",".join(f"{column_letters(places[field])}{ROW}" for field in self.table.inputs)
        is_typed_in = f"MIN(COUNTA({typed}),1)"
        self.output.plan.note_formula("", is_typed_in.replace(ROW, "1"))
        for number in range(self.depth):
            self.tab.formula(self.top + 1 + number, self.first_hidden, is_typed_in, int(number < self.size))

    def write_column(self, field: Field, column: int) -> None:
        addresses = self.output.addresses
        self.tab.define(field.name, self.top + 1, column, self.depth)
        # Sums and maxima over a helper need 0 in a spare row; a column that shows needs nothing.
        empty: int | str = 0 if field.is_helper and isinstance(field.value_type, Numeric) else ""
        formula = ""
        if field.expr is not None:
            in_use = f"{column_letters(self.first_hidden)}{ROW}"
            formula = f"IF({in_use}=0,{Constant(empty).formula(addresses)},{addresses.formula(field)})"
            self.output.plan.note_formula(field.name, formula.replace(ROW, "1"))
        style = "" if field.is_helper else self.output.styles.of_field(field, "input" if field.is_input else "result")
        for number in range(self.depth):
            row = self.top + 1 + number
            if number < self.size:
                self.tab.value(row, column, Cell(field, number), formula)
            elif formula:
                self.tab.formula(row, column, formula, empty, style)
            else:
                self.tab.put(row, column, "", style)
        if field.is_input:
            self.tab.validate(field, self.top + 1, column, self.depth)

    def write_alarm(self) -> None:
        """It speaks up when a row has a name but no formulas."""
        rows = slice(self.top + 2, self.top + 1 + self.depth + MARGIN)
        names, marks = (
            f"{letter}{rows.start}:{letter}{rows.stop}" for letter in ("A", column_letters(self.first_hidden))
        )
        alarm = f'IF(SUMPRODUCT(({names}<>"")*(1-ISNUMBER({marks})))>0,"{UNFILLED}","")'
        self.output.plan.note_formula("", alarm)
        self.output.plan.texts.append(UNFILLED)
        self.tab.formula(self.top - 1, 2, alarm, "", self.output.styles.name("alarm"))


def write_list(tab: TabWriter, top: int, listing: Listing, page_columns: int, first_hidden: int) -> int:
    """Writes the heads at `top`; gives the row after the last."""
    writer = ListWriter(tab, top, listing, first_hidden)
    places = writer.write_heads(page_columns)
    helpers = [field for field in listing.table.fields.values() if not field.label]
    places |= {field: first_hidden + 1 + number for number, field in enumerate(helpers)}
    tab.output.addresses.columns |= places
    writer.write_marks_of_use(places)
    for field, column in places.items():
        writer.write_column(field, column)
    if any(field.expr is not None for field in places):
        writer.write_alarm()
    return top + 1 + writer.depth


def write_table(tab: TabWriter, left: int, table: Table) -> int:
    """A table of the book, with its title in the first row; gives the column after its last."""
    output = tab.output
    fields = sorted(table.fields.values(), key=lambda field: field.key != "name")
    output.addresses.columns |= {field: left + number for number, field in enumerate(fields)}
    size = tab.sheet.size(table)
    tab.label(0, left, table.label, output.styles.name("section"))
    for column, field in enumerate(fields, left):
        head = field.label or field.key.replace("_", " ").capitalize()
        tab.label(1, column, head, output.styles.name("head", wrap=True))
        tab.define(field.name, 2, column, max(size, 2))
        values = [cell_value(field, value) for value in tab.sheet.column(field)]
        formula = "" if field.expr is None else output.addresses.formula(field)
        for row, value in enumerate(values, 2):
            if formula:
                tab.formula(row, column, formula, value)
            else:
                tab.put(row, column, value)
        widest = max((len(value) for value in values if isinstance(value, str)), default=0)
        tab.worksheet.column_dimensions[column_letters(column)].width = min(max(widest + 1, 11), 45)
    computed = [number for number, field in enumerate(fields) if field.expr is not None]
    typed = ([cell_value(field, value) for value in tab.sheet.column(field)] for field in fields if field.expr is None)
    rows = [checksum(row) for row in zip(*typed, strict=True)] if table.fixed else None
    output.plan.tables.append(RuleTable(tab.title, table.label, left, len(fields), computed, rows))
    tab.first_scrolling = "A3"
    return left + len(fields)
