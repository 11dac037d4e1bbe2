"""A sheet as a workbook that recalculates without the program."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from zipfile import ZipFile

from export.workbook.formulas import ROW
from export.workbook.kept import DROP_DOWNS, KEPT, kept_chunks
from export.workbook.lists import write_table
from export.workbook.pages import PageWriter
from export.workbook.plan import Anchor
from export.workbook.seal import UNSEALED, sealed
from export.workbook.tab import Output
from model.engine.fields import Cell, Field, Table
from model.engine.sheet import Sheet
from model.engine.value_types import Picture
from model.games.game import Game, game_of
from model.games.sections import Listing, Page, PageRow, Section

# A table of the book with this many rows has a tab to itself.
LONG_TABLE = 40


def pages_of(game: Game) -> Iterator[tuple[Page, list[PageRow]]]:
    """Each list stands once, where it shows the most results. A section that brings nothing new is left out."""
    creation = Page("Creation", [band for step in game.steps for band in step.bands])
    listings = [section for page in game.tabs for section in page.sections if isinstance(section, Listing)]
    listings.sort(key=lambda section: -sum(not field.is_input for field in section.columns))
    listings += [section for section in creation.sections if isinstance(section, Listing)]
    hosts = {section.table: section for section in reversed(listings)}
    seen: set[Field | Table] = set()

    def is_new(section: Section) -> bool:
        if isinstance(section, Listing):
            things: Sequence[Field | Table] = [section.table] if hosts[section.table] is section else []
        else:
            things = [field for field in section.fields if not isinstance(field.value_type, Picture)]
        new = not section.fields or not seen.issuperset(things)
        seen.update(things)
        return new

    for page in (*game.tabs, creation):
        bands = [[stack for stack in ([*filter(is_new, stack)] for stack in band) if stack] for band in page.bands]
        if any(bands):
            yield page, [band for band in bands if band]


def write_workings(output: Output) -> None:
    """The single values that no page shows, and the tables worked out by the program."""
    rules = output.sheet.rules
    fields = [
        field
        for field in rules.values.fields.values()
        if field not in output.homes and not isinstance(field.value_type, Picture)
    ]
    if not fields:
        return
    tab = output.hidden_tab("Workings")
    title = "Steps of the calculation"
    tab.label(0, 0, title, output.styles.name("section"))
    tab.worksheet.column_dimensions["A"].width = 34
    tab.worksheet.column_dimensions["B"].width = 22
    for row, field in enumerate(fields, 2):
        label = field.label or field.key.replace("_", " ").capitalize()
        tab.label(row, 0, label)
        tab.define(field.name, row, 1, anchor=Anchor(tab.title, title, label, right=1))
        tab.value(row, 1, Cell(field))
    left = 3
    for table in rules.tables.values():
        if table.derive:
            left = write_table(tab, left, table) + 1


def write_rule_tables(output: Output) -> None:
    tables = [table for table in output.sheet.rules.tables.values() if table.fixed and table.fields]
    for table in tables:
        if output.sheet.size(table) >= LONG_TABLE:
            write_table(output.hidden_tab(f"Table of {table.label.lower()}"), 0, table)
    tab = output.hidden_tab("Short tables")
    left = 0
    for table in tables:
        if output.sheet.size(table) < LONG_TABLE:
            left = write_table(tab, left, table) + 1
    tab = output.hidden_tab(DROP_DOWNS)
    for column, (options, name) in enumerate(output.drop_downs.items()):
        tab.define(name, 0, column, len(options))
        for row, option in enumerate(options):
            tab.put(row, column, option)


def to_xlsx(sheet: Sheet) -> bytes:
    output = Output(sheet)
    pictures = (sheet[field] for field in sheet.rules.values.inputs if isinstance(field.value_type, Picture))
    portrait = next(pictures, "")
    for number, (page, bands) in enumerate(pages_of(game_of(sheet))):
        PageWriter(output, page.title, bands, portrait if number == 0 else "")
    write_workings(output)
    write_rule_tables(output)
    for field in sheet.rules.fields:
        if field.expr is not None and field.table.stored:
            output.plan.note_formula(field.name, output.addresses.formula(field).replace(ROW, "1"))
    tab = output.hidden_tab("Kept")
    tab.define(KEPT, 0, 0)
    for row, chunk in enumerate(kept_chunks(sheet.document, output.heads, output.workbook.sheetnames, output.plan)):
        tab.put(row, 0, chunk)
    output.workbook.properties.title = sheet.name[:250]
    output.workbook.properties.creator = "Ambarquenta"
    for tab in output.tabs:
        # Only once: openpyxl adds a selection each time, and Excel allows four.
        tab.worksheet.freeze_panes = tab.first_scrolling
    output.workbook.properties.identifier = UNSEALED
    content = BytesIO()
    output.workbook.save(content)
    with ZipFile(content) as saved:
        parts = {name: saved.read(name) for name in saved.namelist()}
    for number, tab in enumerate(output.tabs, 1):
        name = f"xl/worksheets/sheet{number}.xml"
        parts[name] = tab.cells.filled_into(parts[name].decode()).encode()
    return sealed(parts)
