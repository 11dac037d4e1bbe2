"""The one-page summary, for NPCs and conventions."""

from collections.abc import Sequence

from export.pdf.ambarquenta.combat import health_and_weariness, others_alike, weapon_table
from export.pdf.ambarquenta.cover import EFFECT
from export.pdf.blocks import ROW, Head, paragraph, table
from export.pdf.flow import Block, PrintedColumn, PrintedPage
from export.pdf.sections import LABEL, SectionPrinter
from export.pdf.text import STRONG, StyledText
from export.text.stat_block import stat_lines
from model.engine.fields import Field
from model.games.ambarquenta.character import derived, origin, size
from model.games.ambarquenta.creation import careers
from model.games.ambarquenta.equipment import gear, movement
from model.games.ambarquenta.play import ambar, combat

LISTS = (
    "Racial abilities",
    "Talents",
    "Edges",
    "Flaws",
    "Skills",
    "Spells",
    "Armour pieces",
    "Armour protection",
    "Gear",
)
WHO = (origin.people, careers.occupation, origin.sex, origin.age, size.height_in, size.weight_lb)
SCORES = (
    *(score.total for score in derived.TESTED.values()),
    combat.defence,
    combat.action_allowance,
    gear.gep_combat,
    movement.bmr_combat,
    size.stature,
    origin.grace,
    ambar.current_ambar,
)


def pairs(printer: SectionPrinter, title: str, fields: Sequence[Field], depth: int, align: str) -> Block:
    """Filled column by column. A label and its value are set as one text, so that they stay together when copied."""
    cells = [[StyledText(f"{field.label}  ", LABEL), StyledText(printer.text(field), STRONG)] for field in fields]
    rows = [cells[row::depth] for row in range(depth)]
    return table(title, [Head(align=align, stretch=True)] * len(rows[0]), rows, height=ROW + 1)


def summary(printer: SectionPrinter) -> list[PrintedPage]:
    lines = dict(stat_lines(printer.sheet))
    rows = [[label, lines[label]] for label in LISTS if label in lines]
    thresholds = [StyledText("Injury thresholds  ", LABEL), StyledText(lines["Injury thresholds"], STRONG)]
    bands = [
        [PrintedColumn([pairs(printer, "", WHO, 2, "left")])],
        [PrintedColumn([pairs(printer, "Scores", SCORES, 4, "right"), paragraph("", thresholds, ruled=False)])],
        [PrintedColumn([weapon_table(printer)])],
        [
            PrintedColumn(
                [table("Abilities, skills and gear", [Head(style=LABEL), Head(style=EFFECT, stretch=True)], rows)]
            )
        ],
        [PrintedColumn([track]) for track in health_and_weariness(printer)],
        [PrintedColumn([others_alike(printer)])],
        [PrintedColumn([paragraph("Notes", [])])],
    ]
    return [PrintedPage("Summary", bands)]
