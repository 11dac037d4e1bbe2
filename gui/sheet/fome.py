"""The pages of FOME, composed by hand. A class shows only its own sections."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from gui.components import theme
from gui.components.layout import SectionTitle
from gui.components.painting import CENTRE, RIGHT
from gui.sheet import parts
from gui.sheet.composer import Composer
from gui.sheet.parts import HALF, NAME, THIRD, button_face, roll_column, rows_block, side_by_side, tile
from gui.tables.faces import Column, Face, Faces, face_of, label
from model.engine.fields import Cell, Field
from model.engine.sheet import Sheet
from model.games.fome import belongings, character, creation, harm, pages
from model.games.fome.character import rules
from model.games.sections import listing

SUNDRIES = f"All gear without a weight counts as {belongings.WEIGHT_OF_SUNDRIES} coins together."
WEAPON_COLUMNS = {
    "name": Column("Weapon", 150, stretches=True),
    "needed": roll_column("Hits on"),
    "damage": Column("Damage", 70, CENTRE),
    "use": Column("Use", 86),
    "die": Column("Die", 56),
    "own_name": Column("Own name", 100, stretches=True, is_quiet=True),
}
SPELL_COLUMNS = {
    "name": Column("Spell", 170, stretches=True, is_quiet=True),
    "own_level": Column("Level", 48, CENTRE, is_quiet=True),
    "level": roll_column(width=54),
}


def key_figures(sheet: Sheet) -> Sequence[Face]:
    taken = f"{sheet.text(character.wound)} wound, {sheet.text(character.subdual)} subdual"
    worn = ", ".join(filter(None, (sheet[character.armour].lower(), "shield" if sheet[character.shield] else "")))
    to_go = f"next at {sheet[character.next_xp]:,} XP" if sheet[character.next_xp] else "the table’s last"
    return [
        tile(sheet, character.margin, "Hit points", "drop", f"of {sheet.text(character.max_hit_points)}", taken),
        tile(sheet, character.armour_class, "Armour class", "shield", note=worn or "no armour"),
        tile(sheet, character.thac0, "THAC0", "sword", note="hits armour class 0"),
        tile(
            sheet,
            belongings.movement,
            "Move",
            "boot",
            "feet",
            f"with {sheet.text(belongings.encumbrance)} coins’ weight",
        ),
        tile(sheet, character.level, "Level", "star", note=to_go),
    ]


def rolled(composer: Composer, title: SectionTitle, fields: dict[str, Field]) -> QWidget:
    def faces(sheet: Sheet) -> Faces:
        return [[label(text), button_face(sheet, field)] for text, field in fields.items()]

    return rows_block(composer, title, [NAME, roll_column()], faces)


def saves(composer: Composer) -> QWidget:
    fields = {name.capitalize(): save for name, (_, save) in character.saves.items()}
    return rolled(composer, SectionTitle("Saving throws", "this or more"), fields)


def thief_skills(composer: Composer) -> QWidget:
    block = rolled(
        composer, SectionTitle("Thief skills", "this or less"), {own.label: own for own in character.thief_skills}
    )
    return composer.shown_if(block, creation.is_thief)


def cast_face(sheet: Sheet, field: Field, row: int) -> Face:
    return Face("Cast", Cell(field, row), control="button", note=f"Cast {sheet.row_name(field.table, row)}")


def add_magic(composer: Composer) -> None:
    def slot_faces(sheet: Sheet) -> Faces:
        """As far as one level past the highest that has a slot."""
        highest = max(
            (level for level, fields in character.slots.items() if any(sheet[own] for own in fields)), default=0
        )
        return [
            [label(f"Level {level}"), *(face_of(sheet, field) for field in fields)]
            for level, fields in character.slots.items()
            if level <= highest + 1
        ]

    columns = [Column(width=64, stretches=True), *(Column(head, 48, RIGHT) for head in pages.SLOTS.heads[1:])]
    title = SectionTitle(pages.SLOTS.title, "", composer.procedure_link(harm.NEW_DAY))
    blocks = (
        composer.stack(
            rows_block(composer, title, columns, slot_faces), composer.form("Casting", character.casting), width=HALF
        ),
        composer.stack(parts.list_block(composer, character.spells, SPELL_COLUMNS, level=cast_face), width=HALF),
    )
    composer.add(*(composer.shown_if(block, creation.is_caster) for block in blocks))


def class_block(composer: Composer, title: str | SectionTitle, fields: dict[str, Field]) -> list[QWidget]:
    return [parts.labelled(composer, title, fields), parts.sentence(composer, creation.table_in_words, is_aside=True)]


def compose_character(composer: Composer) -> None:
    parts.key_figures(composer, key_figures)
    who = {
        "Name": rules.name,
        "Class": character.profession,
        "Order": character.order,
        "Alignment": character.alignment,
    }
    growth = SectionTitle("Who", "", composer.procedure_link(creation.LEVEL))
    side_by_side(
        composer,
        THIRD,
        composer.section(pages.SCORES),
        [saves(composer), thief_skills(composer)],
        parts.labelled(
            composer, growth, {**who, "Level": character.level, "XP": character.xp, "Player": rules.player}, 76
        ),
    )
    add_magic(composer)
    composer.add(composer.section(pages.HIT_DICE))
    tongues = {"Known": character.languages, "More for INT": character.further_languages}
    side_by_side(
        composer,
        THIRD,
        class_block(
            composer, "The level’s figures", {"B/X table": character.chosen_table, "Next level at": character.next_xp}
        ),
        composer.section(pages.FROM_THE_TABLE),
        [parts.labelled(composer, "Languages", tongues), parts.large(composer, character.portrait)],
    )
    side_by_side(composer, HALF, parts.large(composer, character.class_abilities), parts.large(composer, rules.notes))


def weapon_list(composer: Composer) -> QWidget:
    def target(sheet: Sheet) -> str:
        return f"against armour class {sheet.text(character.target_class)}"

    return parts.list_block(composer, character.weapons, WEAPON_COLUMNS, remark=target, needed=button_face)


def compose_combat(composer: Composer) -> None:
    parts.key_figures(composer, key_figures)
    composer.add(
        parts.procedure_buttons(composer, [harm.TAKE_A_HIT, harm.SPELL_DAMAGE, harm.REMEDY, harm.REST, harm.NEW_DAY])
    )
    worn = {"Armour": character.armour, "Shield": character.shield, "Target’s AC": character.target_class}
    side_by_side(
        composer,
        THIRD,
        parts.counter(
            composer,
            "Damage",
            {"Subdual": character.subdual, "Wound": character.wound},
            {own.label: own for own in (character.unconscious, character.turns, character.dead)},
        ),
        saves(composer),
        parts.labelled(composer, "Armour", worn),
    )
    composer.add(weapon_list(composer))
    composer.add(composer.section(pages.MATRIX))
    side_by_side(
        composer,
        HALF,
        composer.form("Remedies used", *character.used.values()),
        composer.section(listing(character.maimings)),
    )


def add_gear(composer: Composer) -> None:
    composer.add(
        composer.stack(composer.section(listing(belongings.gear)), theme.aside(SUNDRIES), width=480),
        composer.stack(composer.section(pages.COINS), composer.section(pages.LOAD), width=THIRD),
    )


def compose_belongings(composer: Composer) -> None:
    parts.key_figures(composer, key_figures)
    add_gear(composer)
    composer.add(parts.large(composer, belongings.equipment))


COMPOSITIONS = {pages.CHARACTER: compose_character, pages.COMBAT: compose_combat, pages.BELONGINGS: compose_belongings}
