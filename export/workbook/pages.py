"""Lays the sections of a page out on a tab. Lists take the whole width, so that rows can be sorted and inserted."""

from collections.abc import Sequence

from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.pagebreak import Break
from openpyxl.worksheet.properties import PageSetupProperties

from export.spreadsheets.grid import column_letters
from export.workbook.formulas import cell_value
from export.workbook.kept import AGAIN, FIRST_HIDDEN, SECTION
from export.workbook.lists import write_list
from export.workbook.paper import paging
from export.workbook.plan import Anchor
from export.workbook.portrait import show_portrait
from export.workbook.styles import is_centred
from export.workbook.tab import Output
from model.engine.fields import Cell, Field
from model.engine.value_types import Choice
from model.games.sections import Grid, Listing, PageRow, Section, Single, form

LEGEND = "Type in the shaded cells; the rest follows. Import the workbook into Ambarquenta to check and print it."
FROZEN = "Grey italics stand as exported: formulas cannot follow them. An import into Ambarquenta updates them."
PAGE_COLUMNS = 12
# In points.
ROW_HEIGHT = 13.5
# The row of the first section, under the title and the legend.
FIRST_ROW = 3
# Widths, in characters.
FIRST_WIDTH, USUAL_WIDTH, TEXT_WIDTH = 26.0, 9.5, 15.0


class PageWriter:
    def __init__(self, output: Output, title: str, bands: Sequence[PageRow], portrait: str) -> None:
        self.output = output
        self.sheet = output.sheet
        self.styles = output.styles
        self.tab = output.tab(title)
        sections = [section for band in bands for stack in band for section in stack]
        lists = [section for section in sections if isinstance(section, Listing)]
        self.alone = len(sections) == len(lists) == 1
        self.columns = (
            len(lists[0].columns) if self.alone else max([PAGE_COLUMNS, *(len(section.columns) for section in lists)])
        )
        self.widths = [FIRST_WIDTH] + [USUAL_WIDTH] * FIRST_HIDDEN
        for section in lists:
            for column, field in enumerate(section.columns):
                need = max(self.need(field), len(field.label) * 0.9)
                self.widths[column] = max(self.widths[column], min(need, 40 if self.alone else TEXT_WIDTH))
            # The last column's text runs on to the edge of the page.
            room = sum(self.widths[len(section.columns) - 1 : self.columns])
            self.widths[self.columns - 1] += max(min(self.need(section.columns[-1]), 52) - room, 0)
        self.tab.label(0, 0, title, self.styles.name("title"))
        self.tab.worksheet.row_dimensions[1].height = 28
        self.tab.label(1, 0, LEGEND, self.styles.name("remark"))
        self.row = FIRST_ROW
        self.right = self.columns
        # The rows across which no section runs.
        self.gaps: list[int] = []
        for band in bands:
            self.band(band)
        if portrait:
            self.row = show_portrait(self.tab, portrait, range(FIRST_ROW, self.row), self.widths[: self.right])
        self.finish()

    def need(self, item: Field | str) -> float:
        if isinstance(item, str):
            return len(item) * 0.95 + 2
        if is_centred(item):
            return 8
        if item.value_type.multiline or item.value_type.longest > 1000:
            return 90
        texts = [
            *map(str, self.sheet.column(item)),
            *(item.value_type.options if isinstance(item.value_type, Choice) else ()),
        ]
        return max(
            min(max(map(len, texts), default=0) * 0.9 + 2, 60 if not item.is_input else 30), 14 if item.is_input else 9
        )

    def span(self, left: int, need: float) -> int:
        span = 1
        while sum(self.widths[left : left + span]) < need and left + span < FIRST_HIDDEN:
            span += 1
        return span

    def spans(self, grid: Grid, left: int) -> list[int]:
        spans: list[int] = []
        for column in zip(*grid.cells, *([grid.heads] if grid.heads else []), strict=True):
            spans.append(self.span(left + sum(spans), max(map(self.need, column))))
        return spans

    def band(self, band: PageRow) -> None:
        """Stacks stand side by side while they fit the page."""
        left = 0
        top = self.row
        bottom = self.row
        for stack in band:
            grids = [self.fitted(section) for section in stack if isinstance(section, Grid)]
            if left and (
                len(grids) < len(stack) or any(left + sum(self.spans(grid, left)) > self.columns for grid in grids)
            ):
                left = 0
                top = bottom
            row = top
            right = left
            if not left and stack is band[-1] and len(stack) == len(grids) == 1:
                stack = [self.spread(grids[0])]
            for section in stack:
                if not left and (row == top or stack is band[-1]):
                    self.gaps.append(row)
                row, end = self.section(self.fitted(section) if isinstance(section, Grid) else section, row, left)
                right = max(right, end)
            left = right + 1
            bottom = max(bottom, row)
            self.right = max(self.right, right)
        self.row = bottom

    def fitted(self, grid: Grid) -> Grid:
        """A form that is too wide for the page is set in fewer columns."""
        while not grid.heads and len(grid.cells[0]) > 2 and sum(self.spans(grid, 0)) > self.columns:
            grid = form(grid.title, *grid.fields_by_column, columns=len(grid.cells[0]) // 2 - 1)
        return grid

    def spread(self, grid: Grid) -> Grid:
        """A long form that stands alone takes the width of the page."""
        is_long = not grid.heads and len(grid.cells[0]) == 2 and len(grid.cells) > 4
        return form(grid.title, *grid.fields, columns=3) if is_long else grid

    def section(self, section: Section, row: int, left: int) -> tuple[int, int]:
        """Gives the row for the next section, and the column right of this one."""
        width = sum(self.spans(section, left)) if isinstance(section, Grid) else self.columns
        fields = section.table.fields.values() if isinstance(section, Listing) else section.fields
        caveat = section.caveat if isinstance(section, Listing) else ""
        has_remark = bool(caveat) or any(field.compute for field in fields)
        start = Anchor(self.tab.title, section.title, down=-1 if has_remark else 0)
        self.tab.define(f"{SECTION}{len(self.output.workbook.defined_names)}", row, left, anchor=start)
        if has_remark:
            self.tab.label(
                row,
                left,
                caveat or (FROZEN if width > 8 else "Grey italics stand as exported."),
                self.styles.name("remark"),
            )
            row += 1
        for column in range(width):
            self.tab.label(row, left + column, "" if column else section.title, self.styles.name("section"))
        self.tab.worksheet.row_dimensions[row + 1].height = 19
        if isinstance(section, Listing):
            self.output.homes[section.table] = self.tab.title
            end = write_list(self.tab, row + 1, section, self.columns, FIRST_HIDDEN)
            if self.alone:
                self.tab.first_scrolling = f"B{row + 3}"
                self.tab.worksheet.print_title_rows = f"{row + 2}:{row + 2}"
            return end + 2, self.columns
        if isinstance(section, Single):
            lines = sum(len(line) // 150 + 1 for line in self.sheet.text(section.field).splitlines())
            depth = max(lines + 1, 5) if section.field.is_input else 14
            self.field(row + 1, left, section.field, Anchor(self.tab.title, section.title, down=1), width, depth)
            return row + depth + 2, self.columns
        assert isinstance(section, Grid)
        return self.grid(section, row + 1, left) + 1, left + width

    def grid(self, grid: Grid, row: int, left: int) -> int:
        spans = self.spans(grid, left)
        starts = [left + sum(spans[:number]) for number in range(len(spans))]
        for head, first, start, span in zip(grid.heads, grid.cells[0], starts, spans, strict=False):
            centred = isinstance(first, Field) and is_centred(first)
            self.tab.label(row, start, head, self.styles.name("head", align="center" if centred else "left"), span)
        title_row = row - 1
        row += bool(grid.heads)
        for cells in grid.cells:
            anchor = Anchor(self.tab.title, grid.title, down=row - title_row)
            for item, start, span in zip(cells, starts, spans, strict=True):
                if isinstance(item, Field):
                    self.field(row, start, item, anchor, span)
                else:
                    self.tab.label(row, start, item, self.styles.name("label", indent=int(start > left)), span)
                    # In a grid with heads, only the first column names the rows.
                    if item and not (grid.heads and anchor.label):
                        anchor = anchor._replace(label=item, right=0)
                anchor = anchor._replace(right=anchor.right + 1)
            row += 1
        return row

    def field(self, row: int, column: int, field: Field, anchor: Anchor, span: int, depth: int = 1) -> None:
        if field not in self.output.homes:
            self.output.homes[field] = self.tab.title
            self.tab.define(field.name, row, column, anchor=anchor)
            self.tab.value(row, column, Cell(field), span=span, depth=depth)
            if field.is_input:
                self.tab.validate(field, row, column)
            return
        style = self.styles.of_field(field, "frozen" if field.compute else "result", depth > 1)
        formula = f'IF({field.name}="","",{field.name})'
        self.output.plan.note_formula(field.name, formula)
        self.tab.formula(row, column, formula, cell_value(field, self.sheet[field]), style, span, depth)
        self.tab.define(f"{AGAIN}{len(self.output.workbook.defined_names)}_{field.name}", row, column, anchor=anchor)
        rule = DataValidation(
            "custom",
            formula1="FALSE",
            showErrorMessage=True,
            error=f"Change this on the tab {self.output.homes[field]}.",
        )
        self.tab.add_rule(rule, row, column)

    def finish(self) -> None:
        worksheet = self.tab.worksheet
        for column, width in enumerate(self.widths[:FIRST_HIDDEN]):
            worksheet.column_dimensions[column_letters(column)].width = width
        if self.tab.cells.width > FIRST_HIDDEN:
            worksheet.column_dimensions.group(
                column_letters(FIRST_HIDDEN), column_letters(self.tab.cells.width), hidden=True
            )
        self.tab.first_scrolling = self.tab.first_scrolling or "A2"
        worksheet.sheet_view.showGridLines = False
        # Fitting to the width suits both A4 and Letter.
        worksheet.print_area = f"A1:{column_letters(self.right - 1)}{self.row}"
        worksheet.sheet_format.defaultRowHeight = ROW_HEIGHT
        worksheet.sheet_format.customHeight = True
        pages, breaks = paging(self.row, sum(self.widths[: self.right]), self.gaps)
        for row in breaks:
            worksheet.row_breaks.append(Break(row))
        worksheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
        worksheet.page_setup.fitToHeight = pages
        worksheet.page_margins.left = worksheet.page_margins.right = 0.5
        worksheet.page_margins.top = worksheet.page_margins.bottom = 0.6
