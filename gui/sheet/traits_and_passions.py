"""The pages of Traits and Passions, composed by hand."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from gui.components.layout import SectionTitle
from gui.components.painting import BOLD, CENTRE, PLAIN, RIGHT
from gui.sheet import parts
from gui.sheet.composer import Composer
from gui.sheet.parts import HALF, NAME, THIRD, button_face, roll_column, rows_block, side_by_side, tile
from gui.tables.faces import BLANK, Column, Face, Faces, face_of, label
from model.engine.fields import Table
from model.engine.rules_data import split_list
from model.engine.sheet import Sheet
from model.games.sections import listing
from model.games.traits_and_passions import character, combat, culture, pages, rolls
from model.games.traits_and_passions.character import rules, ticks, traits

TICK = Column(width=26, align=CENTRE)
SCORE = Column(width=40, align=CENTRE)
WEAPON_COLUMNS = {
    "name": Column("Weapon", 120, stretches=True),
    "type": Column("Type", 90),
    "die": Column("Die", 40, RIGHT),
    "damage": roll_column("Damage", 100),
    "own_name": Column("Own name", 80, stretches=True, is_quiet=True),
}


def key_figures(sheet: Sheet) -> Sequence[Face]:
    extra = sheet[character.extra_damage]
    strongest = max(
        range(sheet.size(character.passions)), key=sheet.column(character.passions["score"]).__getitem__, default=None
    )
    passion = Face("–", tone="faint", title="Passion", symbol="spark", note="none yet")
    if strongest is not None:
        name = sheet.get(character.passions.first, strongest)
        passion = face_of(sheet, character.passions["written"], strongest, title="Passion", symbol="spark", note=name)
    return [
        tile(
            sheet,
            character.current,
            "Hit points",
            "drop",
            f"of {sheet.text(character.hit_points)}",
            "senseless below a quarter",
        ),
        tile(
            sheet,
            character.damage_dice,
            "Damage",
            "sword",
            f"dice +{extra}" if extra else "dice",
            "of the weapon’s size",
        ),
        tile(sheet, character.healing_rate, "Healing rate", "leaf", note="points at a time"),
        passion,
        tile(sheet, character.glory, "Glory", "star", note="from strong passions"),
    ]


def trait_faces(sheet: Sheet) -> Faces:
    """Those of the culture's ideal are bold."""
    ideal = split_list(sheet[character.ideal_traits])

    def side(name: str) -> list[Face]:
        title = Face(name, type=BOLD if name in ideal else PLAIN)
        return [
            face_of(sheet, ticks[name]),
            title,
            face_of(sheet, traits[name]),
            button_face(sheet, traits[name])._replace(text=""),
        ]

    return [[*side(left), BLANK, *side(right)] for left, right in character.PAIRS.items()]


def trait_block(composer: Composer) -> QWidget:
    side = [TICK, Column(width=84, stretches=True), SCORE, roll_column(width=28)]
    title = SectionTitle("Traits", "each pair makes 20", composer.procedure_link(rolls.EXPERIENCE))
    return rows_block(composer, title, [*side, Column(width=20), *side], trait_faces)


def score_block(composer: Composer) -> QWidget:
    def faces(sheet: Sheet) -> Faces:
        return [
            [
                label(name),
                face_of(sheet, character.rolled[name]),
                face_of(sheet, character.modifiers[name]),
                button_face(sheet, total),
            ]
            for name, total in character.scores.items()
        ]

    columns = [NAME, Column("Rolled", 52, CENTRE), Column("Culture", 56, CENTRE), roll_column("Total")]
    return rows_block(composer, "Characteristics", columns, faces)


def ideal_block(composer: Composer) -> QWidget:
    now = {
        "Lowest trait": character.least_trait,
        "Benefit now": character.benefit_now,
        "Its size": character.easterling_bonus,
    }
    block = parts.labelled(composer, "The culture’s ideal", now)
    words = parts.sentence(composer, culture.ideal_in_words)
    return composer.shown_if(composer.stack(block, words), culture.entry_of)


def scored_list(composer: Composer, table: Table, *tools: QWidget) -> QWidget:
    columns = {
        "name": Column(table.first.label, 150, stretches=True, is_quiet=True),
        "score": Column("Score", 48, RIGHT),
        "tick": Column("Tick", 36, CENTRE),
        "written": roll_column("Roll", 68),
    }
    return parts.list_block(composer, table, columns, *tools, written=button_face)


def arms(composer: Composer) -> None:
    composer.add(
        composer.stack(parts.list_block(composer, character.weapons, WEAPON_COLUMNS, damage=button_face), width=450),
        composer.stack(composer.section(listing(character.armour)), width=330),
    )


def compose_character(composer: Composer) -> None:
    parts.key_figures(composer, key_figures)
    composer.add(
        composer.stack(trait_block(composer), width=420),
        composer.stack(score_block(composer), ideal_block(composer), width=330),
    )
    side_by_side(composer, HALF, scored_list(composer, character.passions), scored_list(composer, character.skills))
    who = {field.label: field for field in (rules.name, rules.player, character.culture, *pages.FAMILY)}
    more = (
        character.glory,
        character.hit_points,
        character.base_healing,
        character.natural_armour,
        character.extra_damage,
    )
    side_by_side(
        composer,
        THIRD,
        parts.labelled(composer, "Who", who),
        composer.form("Figures", *more, character.feature_count),
        parts.large(composer, character.portrait),
    )
    side_by_side(composer, HALF, composer.section(pages.FEATURES), parts.large(composer, rules.notes))


def compose_combat(composer: Composer) -> None:
    parts.key_figures(composer, key_figures)
    composer.add(parts.procedure_buttons(composer, [rolls.ROLL, combat.BLOW, combat.HEAL]))
    arms(composer)
    side_by_side(
        composer,
        HALF,
        scored_list(composer, character.skills),
        [composer.section(listing(character.wounds)), composer.form("State", character.unconscious, character.dying)],
    )


COMPOSITIONS = {pages.CHARACTER: compose_character, pages.COMBAT: compose_combat}
