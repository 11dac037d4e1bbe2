"""The five tiles that a player looks at most: Defence, Attack, Parry, Action points and Move."""

from collections.abc import Sequence

from gui.tables.faces import Face, face_of
from model.engine.fields import Field
from model.engine.sheet import Sheet
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.equipment import movement, weapons
from model.games.ambarquenta.pages.meanings import damage_in_words
from model.games.ambarquenta.pages.profile import best_parry, main_weapon
from model.games.ambarquenta.play import combat, penalties


def weapon_tile(sheet: Sheet, title: str, symbol: str, row: int | None, now: Field, unhindered: Field) -> Face:
    if row is None:
        return Face("–", tone="faint", title=title, symbol=symbol, note="no weapon at hand")
    name = sheet.get(weapons.own_name, row) or sheet.get(weapons.name, row).lower()
    is_hindered = sheet.get(now, row) != sheet.get(unhindered, row)
    note = f"{sheet.text(unhindered, row)} before penalties" if is_hindered else "with no penalty"
    if now is penalties.attack_now and not is_hindered:
        note = damage_in_words(sheet, row)
    return face_of(sheet, now, row, title=title, symbol=symbol, aside=name, note=note)


def key_figures(sheet: Sheet) -> Sequence[Face]:
    weapon = main_weapon(sheet)
    blow = 0 if weapon is None else sheet.get(weapons.table["standard_attack_ap"], weapon)
    spending = f"an attack takes {blow}" if blow else f"a dodge takes {sheet.text(combat.dodge_ap)}"
    for_points = f"for {CONSTANTS.action_points_for_moving_one_bmr} action points"
    if sheet[movement.bmr_travel] != sheet[movement.bmr_combat]:
        for_points = f"{sheet.text(movement.bmr_travel)} with the baggage"
    return [
        face_of(sheet, combat.defence, title="Defence", symbol="shield", note="what foes must reach"),
        weapon_tile(sheet, "Attack", "sword", weapon, penalties.attack_now, weapons.attack),
        weapon_tile(sheet, "Parry", "swords", best_parry(sheet), penalties.parry_now, weapons.parry),
        face_of(sheet, combat.action_allowance, title="Action points", symbol="glass", aside="a round", note=spending),
        face_of(sheet, movement.bmr_combat, title="Move", symbol="boot", aside="feet", note=for_points),
    ]
