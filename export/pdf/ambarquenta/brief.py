"""The one-page summary, for NPCs and conventions."""

from export.pdf.ambarquenta.combat import health_and_weariness, others_alike, weapon_table
from export.pdf.ambarquenta.cover import EFFECT
from export.pdf.blocks import Head, paragraph, table
from export.pdf.flow import PrintedColumn, PrintedPage
from export.pdf.sections import LABEL, SectionPrinter
from export.pdf.text import STRONG, StyledText
from export.text.stat_block import stat_lines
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


def summary(printer: SectionPrinter) -> list[PrintedPage]:
    lines = dict(stat_lines(printer.sheet))
    rows = [[label, lines[label]] for label in LISTS if label in lines]
    thresholds = [StyledText("Injury thresholds  ", LABEL), StyledText(lines["Injury thresholds"], STRONG)]
    bands = [
        [PrintedColumn([printer.form("", *WHO, columns=3)])],
        [PrintedColumn([printer.form("Scores", *SCORES, columns=6), paragraph("", thresholds, ruled=False)])],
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
