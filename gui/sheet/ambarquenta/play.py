"""The Play page: what changes at the table, on one screen."""

from gui.components.painting import CENTRE, RIGHT
from gui.sheet.composer import Composer
from gui.tables.faces import Column, Face
from gui.tables.list_model import ListModel
from gui.tables.list_view import ListView
from model.engine.fields import Field
from model.games.ambarquenta.character import bonuses, skills
from model.games.ambarquenta.equipment import weapons
from model.games.ambarquenta.pages import sheet_pages

WEAPON_COLUMNS = {
    "name": Column("Weapon", 140, stretches=True, is_quiet=True),
    "attack_now": Column("Attack", 54, RIGHT),
    "parry_now": Column("Parry", 54, RIGHT),
    "damage": Column("Damage", 100),
    "attack_ap": Column("AP (least)", 64, CENTRE),
    "ammunition": Column("Ammo", 50, CENTRE),
}
SKILL_COLUMNS = {
    "name": Column("Skill", 150, stretches=True, is_quiet=True),
    "total": Column("Total", 46, RIGHT),
    "now": Column("Now", 46, RIGHT),
}

STATE_COLUMNS = {
    "name": Column("State", 90, stretches=True),
    "on": Column("On", 30, CENTRE),
    "target": Column("Changes", 100, stretches=True),
    "amount": Column("By", 44, RIGHT),
}


class NamedWeaponModel(ListModel):
    def value_face(self, field: Field, row: int) -> Face:
        face = super().value_face(field, row)
        if field is weapons.name:
            return face._replace(aside=self.sheet.get(weapons.use, row))
        return face


def compose(composer: Composer) -> None:
    composer.add(composer.action_buttons(sheet_pages.PLAY.actions))
    arms = NamedWeaponModel(composer.session, weapons.table, list(WEAPON_COLUMNS), list(WEAPON_COLUMNS.values()))
    left = composer.stack(
        composer.section(sheet_pages.TRACKS),
        composer.section(sheet_pages.NOW),
        composer.listed(ListView(arms, "Weapons now")),
        composer.section(sheet_pages.INJURIES),
        width=520,
    )
    trained = ListModel(composer.session, skills.table, list(SKILL_COLUMNS), list(SKILL_COLUMNS.values()))
    states = composer.list_of(bonuses.states, "Temporary states", STATE_COLUMNS)
    right = composer.stack(states, composer.listed(ListView(trained, "Skills", fills=True)), width=290, fills=True)
    composer.add(left, right, fills=True)
