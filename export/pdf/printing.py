"""Sheets as a PDF: page heads, numbers and bookmarks around what each game sets."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from importlib import import_module
from importlib.util import find_spec
from io import BytesIO
from typing import Any, NamedTuple

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from export.pdf import sections
from export.pdf.blocks import Head, paragraph, table
from export.pdf.flow import Placed, PrintedColumn, PrintedPage, paginate
from export.pdf.options import PAPERS, PrintOptions
from export.pdf.sections import SectionPrinter
from export.pdf.text import (
    ACCENT,
    ASIDE,
    BOLD,
    ITALIC,
    REGULAR,
    SMALL,
    STRONG,
    Pen,
    Style,
    StyledText,
    TextLine,
    face,
    wrap,
)
from export.text.party_table import parties, party_row
from model.engine.refusal import Refusal
from model.engine.sheet import Sheet
from model.games.game import game_of

# Half an inch and a little more, which home printers reach.
MARGIN, FOOT = 38.0, 14.0
PAGE_TITLE = Style(REGULAR, 19, ACCENT)
NAME = Style(BOLD, 12)
# Plain compressed streams are a fifth smaller, and quicker to write.
rl_config.useA85 = 0


class PrintedCharacter(NamedTuple):
    """The pages of one character, or of the party table."""

    name: str
    game: str
    pages: Sequence[PrintedPage]


def lasting(sheet: Sheet) -> Sheet:
    """Without what holds only for a while, as paper outlasts that. A skin-changer's wounds follow the shape."""
    game = game_of(sheet)
    at_rest = sheet.after(game.without_states(sheet.document))
    return at_rest.after(game.with_consequences(sheet, at_rest)) if at_rest.changed else at_rest


def printed_pages(sheet: Sheet, options: PrintOptions) -> list[PrintedPage]:
    """A game may compose its pages by hand, in a module here that bears its name."""
    own = f"{__package__}.{sheet.rules.folder}"
    composer = import_module(own) if find_spec(own) else sections
    blank = options.layout == "blank"
    printer = SectionPrinter(
        sheet.after(game_of(sheet).new()) if blank else lasting(sheet), sheet, blank, options.pencil
    )
    pages: list[PrintedPage] = composer.summary(printer) if options.layout == "summary" else composer.pages(printer)
    if max(options.pages, default=0) > len(pages):
        raise Refusal(f"this sheet has {len(pages)} pages, so there is no page {max(options.pages)}")
    return [
        page_to_print
        for number, page_to_print in enumerate(pages, 1)
        if (number in options.pages if options.pages else page_to_print.usual)
    ]


def party_page(sheets: Sequence[Sheet], title: str) -> PrintedPage:
    bands = []
    for party in parties(sheets):
        rows = [party_row(sheet) for sheet in party]
        heads = [
            Head(label, "centre" if all(len(row[n][1]) < 6 for row in rows) else "left")
            for n, (label, _) in enumerate(rows[0])
        ]
        heads[0] = Head(heads[0].text, style=STRONG, stretch=True)
        note = paragraph("", [StyledText(game_of(party[0]).party_note(party), ASIDE)], ruled=False)
        bands.append(
            [PrintedColumn([table(game_of(party[0]).title, heads, [[text for _, text in row] for row in rows]), note])]
        )
    return PrintedPage(title, [*bands, [PrintedColumn([paragraph("Notes", [])])]])


def parts_of(sheets: Sequence[Sheet], options: PrintOptions) -> Iterator[PrintedCharacter]:
    """The foes have pages of their own, so that the others can be handed to the players."""
    friends, foes = sheets[: len(sheets) - options.foes], sheets[len(sheets) - options.foes :]
    for side, title, layout in ((friends, "The Party", options.layout), (foes, "The Foes", "summary")):
        if side and (options.layout == "party" or (options.party and options.layout != "blank")):
            yield PrintedCharacter(options.party, game_of(side[0]).title, [party_page(side, title)])
        if options.layout != "party" and (side is friends or options.layout != "blank"):
            pages = options.pages if side is friends else frozenset()
            yield from characters_of(side, replace(options, layout=layout, pages=pages))


def characters_of(sheets: Sequence[Sheet], options: PrintOptions) -> Iterator[PrintedCharacter]:
    for sheet in sheets:
        yield PrintedCharacter(
            "" if options.layout == "blank" else sheet[sheet.rules.name],
            game_of(sheet).title,
            printed_pages(sheet, options),
        )


class Printer:
    def __init__(self, paper: str) -> None:
        self.width, self.height = PAPERS[paper]
        self.room = self.width - 2 * MARGIN
        self.content = BytesIO()
        face(REGULAR)
        first_font: Any = REGULAR
        self.canvas = Canvas(self.content, PAPERS[paper], initialFontName=first_font, lang="en-GB")
        self.pen = Pen(self.canvas, self.height)

    def part(self, part: PrintedCharacter, grouped: bool) -> None:
        name = wrap([StyledText(part.name, NAME if len(part.name) < 45 else NAME._replace(size=8.5))], self.room * 0.52)
        top = MARGIN + 30 + 9.5 * (len(name) - 1)
        pages = [
            (page_to_print, page)
            for page_to_print in part.pages
            for page in paginate(page_to_print.bands, self.room, self.height - MARGIN - FOOT - top)
        ]
        for number, (page_to_print, placed) in enumerate(pages):
            runs_on = number > 0 and pages[number - 1][0] is page_to_print
            key = f"page {self.canvas.getPageNumber()}"
            self.canvas.bookmarkPage(key)
            if grouped and not number:
                self.canvas.bookmarkPage(f"{key} name")
                self.canvas.addOutlineEntry(part.name or "Unnamed", f"{key} name", 0)
            if not runs_on:
                self.canvas.addOutlineEntry(page_to_print.title, key, int(grouped))
            self.page(
                [
                    StyledText(page_to_print.title, PAGE_TITLE),
                    StyledText("  continued" if runs_on else "", Style(ITALIC, 9, ACCENT)),
                ],
                name,
                top,
                placed,
            )
            self.pen.text(MARGIN, self.height - MARGIN - 2, [StyledText(part.game, ASIDE)])
            self.pen.text(
                MARGIN,
                self.height - MARGIN - 2,
                [StyledText(f"Page {number + 1} of {len(pages)}", SMALL)],
                "right",
                self.room,
            )
            self.canvas.showPage()

    def page(self, title: TextLine, name: Sequence[TextLine], top: float, placed: Sequence[Placed]) -> None:
        pen = self.pen
        rule = top - 7
        pen.text(MARGIN, rule - 5.5, title)
        for number, line in enumerate(reversed(name)):
            pen.text(MARGIN, rule - 5.5 - 9.5 * number, line, "right", self.room)
        for start in (MARGIN, MARGIN + self.room / 2 + 15):
            pen.rule(start, rule, self.room / 2 - 15, ACCENT, 0.9)
        for offset, size in ((-9, 2.4), (0, 4.6), (9, 2.4)):
            pen.lozenge(MARGIN + self.room / 2 + offset, rule, size)
        for x, y, strip in placed:
            strip.draw(pen, MARGIN + x, top + y)


def to_pdf(sheets: Sequence[Sheet], options: PrintOptions) -> tuple[bytes, list[str]]:
    """The PDF, and warnings about it."""
    printer = Printer(options.paper)
    names = []
    for part in parts_of(sheets, options):
        printer.part(part, grouped=len(sheets) > 1 and options.layout != "party")
        names.append(part.name)
    printer.canvas.setTitle(
        (options.party or ", ".join(filter(None, names)))[:300] or f"{game_of(sheets[0]).title} sheet"
    )
    printer.canvas.setAuthor(sheets[0][sheets[0].rules.player] if options.layout != "blank" else "")
    printer.canvas.setSubject(game_of(sheets[0]).title)
    printer.canvas.setCreator("Ambarquenta")
    printer.canvas.save()
    missing = ", ".join(f"{letter} (U+{ord(letter):04X})" for letter in sorted(printer.pen.missing))
    return printer.content.getvalue(), [f"No bundled font can set these letters: {missing}"] if missing else []
