"""The page of Magical Capabilities, which also has room for the notes and the log."""

from dataclasses import replace

from export.pdf.ambarquenta.bear_shape import bear_shape
from export.pdf.ambarquenta.drawings import track
from export.pdf.ambarquenta.spells import spell_table
from export.pdf.blocks import paragraph
from export.pdf.flow import Block, PrintedColumn, PrintedPage
from export.pdf.sections import SectionPrinter
from export.pdf.text import StyledText
from model.games.ambarquenta.character import bonuses, derived, magic
from model.games.ambarquenta.creation import ledger
from model.games.ambarquenta.pages import creation_steps, sheet_pages
from model.games.ambarquenta.play import corruption_track, health_track
from model.games.ambarquenta.rulebook import rules
from model.games.sections import listing

STATES = "Temporary states, not in the totals"


def record(printer: SectionPrinter) -> list[Block]:
    """What sets this character apart from the book's defaults; each part is left out where it is empty."""
    sheet = printer.sheet
    if printer.blank:
        return []
    changed = [field for field in rules.values.inputs if field.campaign and sheet[field] != field.default]
    present = replace(printer, sheet=printer.present)
    states = [
        field
        for field in (bonuses.bear_shape, *health_track.special_wounds)
        if present.sheet[field] and not printer.hides(field)
    ]
    return [
        *([present.form("At present", *states, columns=2)] if states else []),
        present.listing(listing(bonuses.states, title=STATES), spare=False),
        *bear_shape(printer),
        *([printer.grid(creation_steps.LEDGER)] if ledger.is_counted(sheet) else []),
        paragraph(
            "House rules",
            [StyledText("; ".join(f"{field.label}: {sheet.text(field)}" for field in changed))],
            ruled=False,
        ),
        *(printer.listing(listing(home), spare=False) for home in sheet_pages.HOME_MADE),
        printer.adjustments(),
        printer.log(),
    ]


def magical_capabilities(printer: SectionPrinter) -> PrintedPage:
    corruption = (
        corruption_track.corruption_points,
        corruption_track.highest_ever,
        corruption_track.taint,
        corruption_track.corruption_penalty,
    )
    return PrintedPage(
        "Magical Capabilities",
        [
            [PrintedColumn([printer.form("", derived.fea, magic.art_limit, magic.rank_sum, magic.miles, columns=4)])],
            [PrintedColumn(spell_table(printer))],
            [
                PrintedColumn(
                    [
                        track(
                            printer,
                            "Corruption",
                            corruption_track.corruption_points,
                            corruption_track.corruption_per_level,
                        )
                    ]
                )
            ],
            [PrintedColumn([printer.form("", *corruption, columns=4)])],
            [PrintedColumn(record(printer))],
            [PrintedColumn([paragraph("Notes", [StyledText(printer.text(rules.notes))])])],
        ],
    )
