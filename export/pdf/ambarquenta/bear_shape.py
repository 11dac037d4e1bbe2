"""A skin-changer's figures as a bear (p. 53), set apart from the lasting ones."""

from dataclasses import replace

from export.pdf.ambarquenta.drawings import protection_text
from export.pdf.blocks import paragraph
from export.pdf.flow import Block
from export.pdf.sections import LABEL, SectionPrinter
from export.pdf.text import STRONG, StyledText
from model.games.ambarquenta import named
from model.games.ambarquenta.character import ability_levels, attributes, bonuses, derived
from model.games.ambarquenta.equipment import movement, weapons
from model.games.ambarquenta.play import combat, health_track
from model.games.game import game_of

FIGURES = (
    *(attributes.PRIMARY[name].total for name in ("Deftness", "Nimbleness", "Strength", "Vigour", "Awareness")),
    *(derived.DERIVED[name].total for name in ("Stamina", "Swiftness", "Health", "Prowess")),
    combat.defence,
    combat.dodge,
    combat.action_allowance,
    movement.bmr_combat,
    health_track.wounds_per_level,
    health_track.wound_points,
)


def bear_shape(printer: SectionPrinter) -> list[Block]:
    """Nothing for a character who has no such shape."""
    sheet = printer.sheet
    is_bear = printer.present[bonuses.bear_shape]
    if not (is_bear or ability_levels.has(sheet, named.BEAR_SKIN)):
        return []
    shaped = sheet.after(sheet.document.with_values({bonuses.bear_shape: True}))
    document = game_of(sheet).with_consequences(sheet, shaped)
    if is_bear:
        # The way to a Man's shape and back may lose wound points.
        document = document.with_values({health_track.wound_points: printer.present[health_track.wound_points]})
    bear = replace(printer, sheet=shaped.after(document))
    facts = {
        "Protection": protection_text(bear, "average"),
        "Injury thresholds": ", ".join(f"{bear.text(field)}+" for field in derived.injury_thresholds),
    }
    for row in bear.rows(weapons.name):
        if bear.sheet.get(weapons.kind, row) == "unarmed":
            attack = f"{bear.text(weapons.attack, row)}, {bear.text(weapons.damage, row)}"
            facts[bear.sheet.row_name(weapons.table, row)] = attack
    runs = [
        run
        for label, text in facts.items()
        for run in (StyledText(f"{label}  ", LABEL), StyledText(f"{text}      ", STRONG))
    ]
    form = bear.form("In bear shape", *FIGURES, columns=5, aside="The other pages show the lasting shape.")
    return [lambda width: [*form(width), *paragraph("", runs, ruled=False)(width)]]
