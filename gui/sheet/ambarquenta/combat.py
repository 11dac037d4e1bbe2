"""The Combat Sheet: the weapons, what the armour takes off a blow, and what gets through."""

from functools import partial

from PySide6.QtWidgets import QButtonGroup, QWidget

from gui.components import theme
from gui.components.buttons import Button
from gui.components.layout import STRETCH, SectionTitle, column, holding, row
from gui.components.painting import BOLD, CENTRE, PLAIN, SMALL, TOTAL
from gui.sheet.ambarquenta.armour_figure import ArmourFigure
from gui.sheet.ambarquenta.gear import shop_link
from gui.sheet.ambarquenta.key_figures import key_figures
from gui.sheet.composer import Composer
from gui.tables.delegate import CellDelegate, TwoLineDelegate
from gui.tables.faces import BLANK, Column, Face, Faces, face_of, label
from gui.tables.list_model import ListModel
from gui.tables.list_view import ListView
from model.engine.fields import Field
from model.engine.numbers import signed
from model.engine.sheet import Sheet
from model.games.ambarquenta.character import body, derived
from model.games.ambarquenta.equipment import protection, weapons
from model.games.ambarquenta.pages import sheet_pages
from model.games.ambarquenta.pages.meanings import damage_in_words
from model.games.ambarquenta.play import combat, groups, penalties
from model.games.ambarquenta.play.injury_codes import injury_coded
from model.games.ambarquenta.play.procedures import harm
from model.games.ambarquenta.rulebook import ASPECTS
from model.games.sections import listing

WEAPON_COLUMNS = {
    "name": Column("Weapon", 128, stretches=True, is_quiet=True),
    "use": Column("Use", 96, is_quiet=True),
    "attack": Column("Attack", 58, CENTRE),
    "damage": Column("Damage", 120, stretches=True),
    "attack_ap": Column("Attack AP", 60, CENTRE),
    "parry": Column("Parry", 58, CENTRE),
    "parry_ap": Column("Parry AP", 60, CENTRE),
    "initiative": Column("Init.", 34, CENTRE),
    "fumble": Column("Fumble", 48, CENTRE),
    "breakage": Column("Break", 40, CENTRE),
    "reach": Column("Reach, range", 86, CENTRE, stretches=True),
    "ammunition": Column("Ammo", 46, CENTRE, is_quiet=True),
}
AS_IT_STANDS = {weapons.attack: penalties.attack_now, weapons.parry: penalties.parry_now}
# By the first letter of an injury's code.
SEVERITY_TONES = {"M": "faint", "S": "ink", "G": "warning", "D": "accent", "Death": "accent"}
INJURY_KEY = "Minor, Serious, Grievous or Deadly, and its level"


class CloseDelegate(CellDelegate):
    row_height = 21


class WeaponModel(ListModel):
    invitation = "Add, not paying…"

    def value_face(self, field: Field, row: int) -> Face:
        face = super().value_face(field, row)
        sheet = self.sheet
        if field is weapons.name:
            return face._replace(type=BOLD, aside="", note=face.aside or sheet.get(weapons.skill, row))
        if field is weapons.damage:
            return face._replace(type=BOLD, note=damage_in_words(sheet, row))
        if field in AS_IT_STANDS and face.text:
            now = sheet.text(AS_IT_STANDS[field], row)
            return face._replace(type=TOTAL, note="" if now == face.text else f"now {now}")
        return face._replace(type=SMALL if len(face.text) > 9 and not face.control else PLAIN)


def protection_faces(sheet: Sheet) -> Faces:
    return [
        [
            label(part.replace("_", " ").capitalize()),
            *(protection_face(sheet, protection.by_part[part, aspect]) for aspect in ASPECTS),
        ]
        for part in (*protection.HIT_CHANCES, "average")
    ]


def protection_face(sheet: Sheet, field: Field) -> Face:
    return face_of(sheet, field) if sheet[field] else face_of(sheet, field, type=PLAIN, tone="faint")


def armour_by_part(composer: Composer) -> QWidget:
    columns = [Column("", 76, stretches=True), *(Column(aspect.capitalize(), 45, CENTRE) for aspect in ASPECTS)]
    view = composer.table("Protection", columns, protection_faces, CloseDelegate)
    figure = ArmourFigure(composer, 372, has_figures=True)
    chips = [Button(aspect, partial(figure.show_aspect, aspect), look="link") for aspect in ASPECTS]
    group = QButtonGroup(figure)
    for chip, aspect in zip(chips, ASPECTS, strict=True):
        chip.setAccessibleName(f"Show the protection against {aspect} damage on the figure")
        chip.setCheckable(True)
        chip.setChecked(aspect == figure.aspect)
        group.addButton(chip)
    content = row(column(figure, STRETCH, margins=(0, 10, 0, 0)), column(view, STRETCH), gap=10)
    return composer.titled(SectionTitle("Protection", "taken off the damage", *chips), holding(content))


def injury_faces(sheet: Sheet) -> Faces:
    thresholds = [face_of(sheet, field, type=TOTAL) for field in derived.injury_thresholds]
    return [[BLANK, Face("Damage from", type=SMALL), BLANK, *thresholds], *INJURY_TABLE]


INJURY_TABLE = [
    [
        Face(f"{part['roll_from']}–{part['roll_to']}" if part["roll_to"] else "", type=SMALL, tone="faint"),
        label(name),
        Face(signed(part["called_shot"]), type=SMALL, tone="faint"),
        *(Face(code, type=SMALL, tone=SEVERITY_TONES[injury_coded(code).severity]) for code in body.injuries_of(name)),
    ]
    for name, part in body.PARTS.items()
]


def injury_table(composer: Composer) -> QWidget:
    columns = [Column("d100", 46), Column("", 92, stretches=True), Column("Aimed", 42, CENTRE)]
    columns += [Column(f"IT {number}", 36, CENTRE) for number in range(1, len(derived.injury_thresholds) + 1)]
    title = SectionTitle(
        "Injury thresholds (IT)", "", composer.procedure_link(harm.TAKE_A_HIT, f"{harm.TAKE_A_HIT.label}…")
    )
    key = theme.label(INJURY_KEY, theme.serif(theme.NOTE, italic=True), theme.Role.PlaceholderText, wrap=True)
    return composer.titled(title, composer.table("Injury thresholds", columns, injury_faces, CloseDelegate), key)


def compose(composer: Composer) -> None:
    model = WeaponModel(composer.session, weapons.table, list(WEAPON_COLUMNS), list(WEAPON_COLUMNS.values()))
    remark = "damage is for each level of success; AP are action points, the fewest in brackets"
    composer.add(
        composer.listed(ListView(model, "Weapons", TwoLineDelegate), shop_link(composer), remark=lambda sheet: remark)
    )
    composer.add(composer.stack(armour_by_part(composer), width=436), composer.stack(injury_table(composer), width=364))
    composer.add(composer.tiles("Key figures", 5, key_figures))
    on_tiles = (combat.defence, combat.action_allowance)
    fighting = (field for field in sheet_pages.FIGHTING.fields_by_column if field not in on_tiles)
    composer.add(
        composer.stack(composer.form("Dodging, hands and damage", *fighting), width=400),
        composer.stack(composer.form("Healing and endurance", *sheet_pages.ENDURANCE.fields_by_column), width=400),
    )
    composer.add(composer.section(sheet_pages.TRACKS))
    composer.add(composer.section(sheet_pages.INJURIES))
    composer.add(composer.section(sheet_pages.MENDING))
    so_far = (sheet_pages.RESTING, sheet_pages.HEALING)
    composer.add(*(composer.stack(composer.form(own.title, *own.fields_by_column), width=400) for own in so_far))
    composer.add(composer.shown_if(composer.section(listing(groups.alike)), lambda sheet: sheet.size(groups.alike)))
