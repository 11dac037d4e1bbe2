"""Sets a game's sections on paper. A companion game's pages come from this alone."""

from collections.abc import Sequence
from dataclasses import dataclass

from export.pdf.blocks import GAP_IN_RULE, ROW, Boxes, Content, Head, paragraph, picture, table, with_even_places
from export.pdf.flow import Block, PrintedColumn, PrintedPage
from export.pdf.text import ASIDE, BODY, STRONG, Style, StyledText
from export.pdf.text import GREY as LABEL_COLOUR
from export.text.stat_block import stat_lines
from model.engine.fields import Cell, Field, Table
from model.engine.numbers import Number, signed
from model.engine.row_names import OWN_NAME
from model.engine.sheet import Sheet
from model.engine.value_types import Choice, Flag, Numeric, Picture
from model.games.game import game_of
from model.games.sections import Grid, Listing, Section, Single, listing

LABEL = Style(size=8.5, colour=LABEL_COLOUR)
ADJUSTED = "†"


def head_for(field: Field, text: str = "") -> Head:
    if isinstance(field.value_type, Flag):
        return Head(text, "centre", least=10)
    if isinstance(field.value_type, Numeric):
        return Head(text, "right", BODY if field.is_input else STRONG, least=16)
    if isinstance(field.value_type, Choice) and not field.value_type.open and field is not field.table.first:
        return Head(text, "centre", least=36)
    return Head(text, stretch=True, least=40, indent=0 if field is field.table.first else 10)


def change_in(field: Field, amount: Number) -> str:
    """A penalty is printed with a minus, so one that grows changes by a minus too."""
    return signed(-amount if isinstance(field.value_type, Numeric) and field.value_type.style == "penalty" else amount)


@dataclass(frozen=True)
class SectionPrinter:
    sheet: Sheet
    # With what holds only for a while, which the printed totals leave out.
    present: Sheet
    blank: bool = False
    pencil: bool = False

    def hides(self, field: Field) -> bool:
        return self.blank or (self.pencil and field.changes_in_play)

    def text(self, field: Field, row: int = 0) -> str:
        if self.hides(field):
            return ""
        if field.placeholder is not None and self.sheet.get(field, row) == "":
            return self.sheet.text(field.placeholder, row)
        return self.sheet.text(field, row) + self.mark(field, row)

    def mark(self, field: Field, row: int = 0) -> str:
        return ADJUSTED if self.sheet.document.adjustment(Cell(field, row)) else ""

    def row_title(self, things: Table, row: int) -> list[StyledText]:
        """What the player calls a thing, with its kind beside a name of its own."""
        kind = self.text(things.first, row) if self.sheet.get(things[OWN_NAME], row) else ""
        return [StyledText(self.sheet.row_name(things, row)), StyledText(f" {kind}".rstrip(), ASIDE)]

    def number(self, field: Field) -> int:
        return 0 if self.hides(field) else int(self.sheet[field])

    def content(self, field: Field, row: int = 0) -> Content:
        if isinstance(field.value_type, Flag):
            return Boxes(1, 0 if self.hides(field) else int(self.sheet.get(field, row)))
        if field is field.table.first and OWN_NAME in field.table.fields:
            return self.row_title(field.table, row)
        return self.text(field, row)

    def rows(self, first: Field) -> range:
        return range(0 if self.hides(first) else self.sheet.size(first.table))

    def form(self, title: str, *fields: Field, columns: int = 1, labels: Sequence[str] = (), aside: str = "") -> Block:
        """Labels and values, filled column by column."""
        depth = -(-len(fields) // columns)
        labels = labels or [field.label for field in fields]
        rows: list[list[Content]] = [[] for _ in range(depth)]
        heads = []
        for column in range(columns):
            part = fields[column * depth : (column + 1) * depth]
            figures = all(
                isinstance(field.value_type, Numeric | Flag) and not getattr(field.value_type, "unit", "")
                for field in part
            )
            is_last = column == columns - 1
            # The room that is left goes behind a figure, so that it stands nearer its own label than the next.
            heads += [
                Head(style=LABEL),
                Head("", "right" if figures else "left", STRONG, not figures, 14 if figures else 50, indent=4),
                Head(stretch=figures, least=0 if is_last else GAP_IN_RULE, ends_rule=not is_last),
            ]
            for row in range(depth):
                pair = (labels[column * depth + row], self.content(part[row])) if row < len(part) else ("", "")
                rows[row] += (*pair, "")
        return table(title, heads, rows, aside=aside, height=ROW + 1, air=0)

    def grid(self, grid: Grid) -> Block:
        if not grid.heads:
            return self.form(grid.title, *grid.fields_by_column, columns=len(grid.cells[0]) // 2)
        heads = []
        for text, column in zip(grid.heads, zip(*grid.cells, strict=True), strict=True):
            first = next((cell for cell in column if isinstance(cell, Field)), None)
            words = any(len(cell) > 4 for cell in column if isinstance(cell, str))
            heads.append(
                head_for(first, text) if first is not None else Head(text, "left" if words else "centre", stretch=words)
            )
        rows = [[cell if isinstance(cell, str) else self.content(cell) for cell in row] for row in grid.cells]
        return table(grid.title, heads, rows, height=ROW if grid.fields else ROW - 1.4)

    def listing(self, section: Listing, spare: bool = True, aside: str = "") -> Block:
        fields = [field for field in section.columns if field.key != OWN_NAME]
        rows = [[self.content(field, row) for field in fields] for row in self.rows(section.table.first)]
        empty = [Boxes(1) if isinstance(field.value_type, Flag) else "" for field in fields]
        heads = [head_for(field, field.label) for field in fields]
        return table(section.title, heads, with_even_places(rows, heads), empty if spare else None, aside)

    def section(self, section: Section) -> Block:
        if isinstance(section, Grid):
            return self.grid(section)
        if isinstance(section, Listing):
            return self.listing(section)
        assert isinstance(section, Single)
        return paragraph(section.title, [StyledText(self.text(section.field))])

    def portrait(self, height: float) -> list[Block]:
        fields = (field for field in self.sheet.rules.values.inputs if isinstance(field.value_type, Picture))
        return [picture(self.sheet[field], height) for field in fields if self.sheet[field] and not self.blank]

    def adjustments(self) -> Block:
        rows = []
        for cell in self.sheet.document.adjusted_cells():
            if adjustment := self.sheet.document.adjustment(cell):
                how = "overridden" if adjustment.override else f"adjusted by {change_in(cell.field, adjustment.value)}"
                rows.append([self.sheet.title(cell), self.sheet.text(*cell), how, adjustment.reason])
        return table(
            f"{ADJUSTED} Changed by the player", [Head(), Head(style=STRONG), Head(), Head(stretch=True)], rows
        )

    def log(self) -> Block:
        return self.listing(listing(self.sheet.rules.log), spare=False)


def pages(printer: SectionPrinter) -> list[PrintedPage]:
    sheet_pages = game_of(printer.sheet).pages
    found = [
        PrintedPage(
            page.title,
            [[PrintedColumn([*map(printer.section, stack)]) for stack in band] for band in page.bands],
            usual=not page.is_reference,
        )
        for page in sheet_pages
    ]
    last = max(number for number, page in enumerate(sheet_pages) if not page.is_reference)
    found[last] = PrintedPage(
        found[last].title, [*found[last].bands, [PrintedColumn([printer.adjustments(), printer.log()])]]
    )
    return found


def summary(printer: SectionPrinter) -> list[PrintedPage]:
    """One page, in the manner of a stat block."""
    rows = [[label, text] for label, text in stat_lines(printer.sheet)]
    return [
        PrintedPage(
            "Summary",
            [[PrintedColumn([table("", [Head(style=LABEL), Head(stretch=True)], rows), paragraph("Notes", [])])]],
        )
    ]
