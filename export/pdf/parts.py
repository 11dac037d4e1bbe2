"""Blocks that the companion games' printed sheets are made of."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from export.pdf.blocks import ROW, Boxes, Content, Head, paragraph, table
from export.pdf.flow import Block, PrintedColumn, PrintedPage, Strip
from export.pdf.sections import LABEL, SectionPrinter
from export.pdf.text import ACCENT, BOLD, RULE, SMALL, STRONG, TINT, Pen, Style, StyledText, line_width
from model.engine.fields import Field, Table
from model.engine.value_types import Flag, Numeric

TILE_HEIGHT, TILE_GAP, PORTRAIT_HEIGHT = 47.0, 6.0, 92.0
TILE_TITLE = Style(BOLD, 8.5, ACCENT)
KEY_NUMBER = Style(BOLD, 17)
TOTAL = Head("", "centre", Style(BOLD, 10.5), least=24, tinted=True)
DETAIL = Style(size=8.2)
# More boxes than this in a track would fill the page.
MOST_BOXES = 100


class Tile(NamedTuple):
    title: str
    figure: str
    note: str = ""


def fitted(text: str, style: Style, room: float) -> list[StyledText]:
    needed = line_width([StyledText(text, style)])
    return [StyledText(text, style._replace(size=style.size * min(room / max(needed, 1), 1)))]


def tiles(*shown: Tile) -> list[PrintedColumn]:
    """The key figures, in a band of their own."""

    def strips(width: float) -> list[Strip]:
        wide = (width - TILE_GAP * (len(shown) - 1)) / len(shown)

        def draw(pen: Pen, x: float, y: float) -> None:
            for number, (title, figure, note) in enumerate(shown):
                left = x + number * (wide + TILE_GAP)
                pen.box(left, y, wide, TILE_HEIGHT, RULE, TINT)
                for text, style, baseline in ((title, TILE_TITLE, 11.5), (figure, KEY_NUMBER, 30), (note, SMALL, 41.5)):
                    pen.text(left, y + baseline, fitted(text, style, wide - 6), "centre", wide)

        return [Strip(TILE_HEIGHT, draw)]

    return [PrintedColumn([strips])]


def facts(printer: SectionPrinter, title: str, fields: Mapping[str, Field], columns: int = 1, aside: str = "") -> Block:
    """A form with labels of its own."""
    return printer.form(title, *fields.values(), columns=columns, labels=list(fields), aside=aside)


def identity(printer: SectionPrinter, fields: Mapping[str, Field]) -> list[PrintedColumn]:
    """With the portrait at the right, if there is one."""
    portrait = printer.portrait(PORTRAIT_HEIGHT)
    who = PrintedColumn([facts(printer, "", fields, 2)], 6)
    return [who, PrintedColumn(portrait)] if portrait else [who]


def ranks(printer: SectionPrinter, field: Field, row: int = 0) -> Boxes:
    assert isinstance(field.value_type, Numeric)
    held = 0 if printer.hides(field) else int(printer.sheet.get(field, row))
    return Boxes(field.value_type.most, held, are_ranks=True)


def track(title: str, rows: Sequence[tuple[str, int, int]], aside: str = "") -> Block:
    """Each row has its label, its number of boxes, and how many are crossed."""
    lines: list[list[Content]] = [
        [label, Boxes(number, crossed) if 0 < number <= MOST_BOXES else str(crossed or "")]
        for label, number, crossed in rows
    ]
    return table(title, [Head(style=LABEL), Head(stretch=True)], lines, aside=aside, air=0)


def ticks(printer: SectionPrinter, title: str, fields: Sequence[Field], columns: int = 1) -> Block:
    """Boxes before their labels, row by row."""
    cells = [content for field in fields for content in (printer.content(field), field.label)]
    cells += [""] * (-len(cells) % (2 * columns))
    rows = [cells[start : start + 2 * columns] for start in range(0, len(cells), 2 * columns)]
    return table(title, [Head(least=8), Head(style=LABEL, stretch=True)] * columns, rows, height=ROW + 1, air=0)


def rows_of(
    printer: SectionPrinter,
    things: Table,
    heads: Mapping[str, Head],
    title: str = "",
    details: Sequence[str] = (),
    aside: str = "",
) -> Block:
    """`heads` is by the keys of the columns, and `details` has a text for beneath each row."""
    fields = [things[key] for key in heads]
    rows = [[printer.content(field, row) for field in fields] for row in printer.rows(things.first)]
    spare: list[Content] = [Boxes(1) if isinstance(field.value_type, Flag) else "" for field in fields]
    beneath = [[StyledText(text, DETAIL)] if text else [] for text in details] if rows else []
    return table(title or things.label, list(heads.values()), rows, spare, aside, details=beneath, air=8)


def figure(text: str = "") -> Head:
    return Head(text, "centre", STRONG, least=16)


def prose(printer: SectionPrinter, field: Field, title: str = "") -> Block:
    return paragraph(title or field.label, [StyledText(printer.text(field))])


def journal(printer: SectionPrinter) -> PrintedPage:
    """It is printed unasked only if it has entries."""
    log = printer.sheet.rules.log
    rows = [[printer.text(field, row) for field in log.inputs] for row in printer.rows(log.first)]
    entries = table("", [Head("Date", style=LABEL, least=50), Head("Entry", stretch=True)], rows, ["", ""])
    return PrintedPage("Journal", [[PrintedColumn([entries])]], usual=bool(rows))
