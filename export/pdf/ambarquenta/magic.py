"""The page of Magical Capabilities, which also has room for the notes and the log."""

from dataclasses import replace

from export.pdf.ambarquenta.drawings import track
from export.pdf.blocks import paragraph
from export.pdf.flow import Block, Column, Leaf
from export.pdf.sections import Setter
from export.pdf.text import Run
from model.ambarquenta import bonuses, derived, ledger, magic, pages, steps, tracks
from model.ambarquenta.base import rules
from model.sections import listing

STATES = "Temporary states, not in the totals"


def record(setter: Setter) -> list[Block]:
    """What sets this character apart from the book's defaults; each part is left out where it is empty."""
    sheet = setter.sheet
    if setter.blank:
        return []
    changed = [field for field in rules.values.inputs if field.campaign and sheet[field] != field.default]
    states = [
        field for field in (bonuses.bear_shape, *tracks.special_wounds) if sheet[field] and not setter.hides(field)
    ]
    return [
        *([setter.form("At present", *states, columns=2)] if states else []),
        replace(setter, sheet=setter.present).listing(listing(bonuses.states, title=STATES), spare=False),
        *([setter.grid(steps.LEDGER)] if ledger.is_counted(sheet) else []),
        paragraph(
            "House rules", [Run("; ".join(f"{field.label}: {sheet.text(field)}" for field in changed))], ruled=False
        ),
        *(setter.listing(listing(home), spare=False) for home in pages.HOME_MADE),
        setter.adjustments(),
        setter.log(),
    ]


def magical_capabilities(setter: Setter) -> Leaf:
    spells = listing(magic.table, "name marker held total tn least_ranks corruption casting_time range duration")
    corruption = (tracks.corruption_points, tracks.highest_ever, tracks.taint, tracks.corruption_penalty)
    return Leaf(
        "Magical Capabilities",
        [
            [Column([setter.form("", derived.fea, magic.art_limit, magic.rank_sum, magic.miles, columns=4)])],
            [Column([setter.listing(spells)])],
            [Column([track(setter, "Corruption", tracks.corruption_points, tracks.corruption_per_level)])],
            [Column([setter.form("", *corruption, columns=4)])],
            [Column(record(setter))],
            [Column([paragraph("Notes", [Run(setter.text(rules.notes))])])],
        ],
    )
