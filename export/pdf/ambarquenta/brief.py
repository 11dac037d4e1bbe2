"""The one-page summary, for NPCs and conventions."""

from export.pdf.ambarquenta.combat import health_and_weariness, others_alike, weapon_table
from export.pdf.ambarquenta.cover import EFFECT
from export.pdf.blocks import Head, paragraph, table
from export.pdf.flow import Column, Leaf
from export.pdf.sections import LABEL, Setter
from export.pdf.text import STRONG, Run
from export.text import stat_lines
from model.ambarquenta import careers, combat, derived, gear, movement, origin, size, tracks

LISTS = (
    "Racial abilities", "Talents", "Edges", "Flaws", "Skills", "Spells", "Armour pieces", "Armour protection", "Gear",
)  # fmt: skip
WHO = (origin.people, careers.occupation, origin.sex, origin.age, size.height_in, size.weight_lb)
SCORES = (
    *(each.total for each in derived.TESTED.values()), combat.defence, combat.action_allowance, gear.gep_combat,
    movement.bmr_combat, size.stature, origin.grace, tracks.current_ambar,
)  # fmt: skip


def summary(setter: Setter) -> list[Leaf]:
    lines = dict(stat_lines(setter.sheet))
    rows = [[label, lines[label]] for label in LISTS if label in lines]
    thresholds = [Run("Injury thresholds  ", LABEL), Run(lines["Injury thresholds"], STRONG)]
    bands = [
        [Column([setter.form("", *WHO, columns=3)])],
        [Column([setter.form("Scores", *SCORES, columns=6), paragraph("", thresholds, ruled=False)])],
        [Column([weapon_table(setter)])],
        [Column([table("Abilities, skills and gear", [Head(style=LABEL), Head(style=EFFECT, stretch=True)], rows)])],
        [Column([track]) for track in health_and_weariness(setter)],
        [Column([others_alike(setter)])],
        [Column([paragraph("Notes", [])])],
    ]
    return [Leaf("Summary", bands)]
