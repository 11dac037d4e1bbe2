"""Writes lists: the character's, with spare rows whose formulas are ready, and the tables of the book."""

from export.spreadsheets.grid import column_letters
from export.workbook.formulas import ROW, cell_value
from export.workbook.kept import HEAD
from export.workbook.plan import Anchor, RuleTable, checksum
from export.workbook.styles import is_centred
from export.workbook.tab import TabWriter
from model.expression import Constant
from model.fields import Cell, Table
from model.kinds import Numeric
from model.sections import Listing

UNFILLED = "A row has no formulas, so totals leave it out. Fill it down from its neighbour, or use a spare row."
# Rows below a list that are watched for typing.
MARGIN = 1


def spare_rows(size: int) -> int:
    return 20 if size > 30 else 8


def write_list(tab: TabWriter, top: int, listing: Listing, page_columns: int, first_hidden: int) -> int:
    """Writes the heads at `top`; gives the row after the last. Columns that the page does not show follow beside it."""
    table, shown, output = listing.table, listing.columns, tab.output
    others = [field for field in table.fields.values() if field.label and field not in shown]
    helpers = [field for field in table.fields.values() if not field.label]
    places = dict(zip(shown, range(len(shown)), strict=True))
    places |= {field: max(page_columns, len(shown)) + number for number, field in enumerate(others)}
    size = tab.sheet.size(table)
    depth = size + spare_rows(size)
    for column in range(len(shown), page_columns if others else 0):
        # A head over the gap keeps the two parts of a row together in a sort.
        tab.label(top, column, " ", output.styles.name("head"))
    for field, column in places.items():
        tab.label(
            top,
            column,
            field.label,
            output.styles.name("head", align="center" if is_centred(field) else "left", wrap=True),
        )
    output.heads[table.key] = {field.label: field.key for field in places}
    assert len(output.heads[table.key]) == len(places), f"two columns of {table} have one head"
    tab.define(HEAD + table.key, top, 0, anchor=Anchor(tab.title, listing.title, down=1))
    tab.worksheet.row_dimensions[top + 1].height = 25 if any(len(field.label) > 10 for field in others) else 15
    places |= {field: first_hidden + 1 + number for number, field in enumerate(helpers)}
    output.addresses.columns |= places

    in_use = f"{column_letters(first_hidden)}{ROW}"
    typed = ",".join(f"{column_letters(places[field])}{ROW}" for field in table.inputs)
    is_typed_in = f"MIN(COUNTA({typed}),1)"
    output.plan.note_formula("", is_typed_in.replace(ROW, "1"))
    for number in range(depth):
        tab.formula(top + 1 + number, first_hidden, is_typed_in, int(number < size))
    for field, column in places.items():
        tab.define(field.name, top + 1, column, depth)
        # Sums and maxima over a helper need 0 in a spare row; a column that shows needs nothing.
        empty: int | str = 0 if field.is_helper and isinstance(field.kind, Numeric) else ""
        formula = (
            ""
            if field.expr is None
            else f"IF({in_use}=0,{Constant(empty).formula(output.addresses)},{output.addresses.formula(field)})"
        )
        if formula:
            output.plan.note_formula(field.name, formula.replace(ROW, "1"))
        style = "" if field.is_helper else output.styles.of_field(field, "input" if field.is_input else "result")
        for number in range(depth):
            if number < size:
                tab.value(top + 1 + number, column, Cell(field, number), formula)
            elif formula:
                tab.formula(top + 1 + number, column, formula, empty, style)
            else:
                tab.put(top + 1 + number, column, "", style)
        if field.is_input:
            tab.validate(field, top + 1, column, depth)

    if any(field.expr is not None for field in places):
        rows = slice(top + 2, top + 1 + depth + MARGIN)
        names, marks = (f"{letter}{rows.start}:{letter}{rows.stop}" for letter in ("A", column_letters(first_hidden)))
        alarm = f'IF(SUMPRODUCT(({names}<>"")*(1-ISNUMBER({marks})))>0,"{UNFILLED}","")'
        output.plan.note_formula("", alarm)
        output.plan.texts.append(UNFILLED)
        tab.formula(top - 1, 2, alarm, "", output.styles.name("alarm"))
    return top + 1 + depth


def write_table(tab: TabWriter, left: int, table: Table) -> int:
    """A table of the book, with its title in the first row; gives the column after its last."""
    output, fields = tab.output, sorted(table.fields.values(), key=lambda field: field.key != "name")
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
