"""What is left to type, and what breaks a rule."""

from collections.abc import Iterator

from model.engine.fields import Cell
from model.engine.sheet import Sheet
from model.games.game import Check
from model.games.lore import character, project
from model.games.lore.character import inventory, rules
from model.games.lore.items import can_take, enchantments_on, entry_of, kind_needed
from model.games.lore.obstacles import obstacles
from model.games.steps import to_do


def creation_checks(sheet: Sheet) -> Iterator[Check]:
    if not sheet[rules.name]:
        yield to_do("The smith has no name.", Cell(rules.name))
    if not any(sheet[rating] for rating in character.ratings.values()):
        yield to_do("Type the six ratings.", Cell(character.ratings["Skill"]))
    if not sheet[character.base_endurance]:
        yield to_do("Type the base Endurance.", Cell(character.base_endurance))
    if not any(sheet[lore] for lore in character.lores.values()):
        yield to_do("Tick a lore; nothing can be forged without one.", Cell(character.lores["Weapon"]))
    if not (sheet.size(inventory) or sheet.size(character.ingots)):
        yield to_do("The smith owns nothing yet.", Cell(inventory.first))


def item_checks(sheet: Sheet, row: int) -> Iterator[Check]:
    kind = sheet.get(character.name, row)
    called = sheet.row_name(inventory, row)
    notches, limit, flaws = (sheet.get(inventory[key], row) for key in ("notches", "notch_limit", "flaws"))
    if notches > (1 if "Fragile" in flaws else limit) > 0:
        yield Check(f"{called} has more notches than it can bear.", Cell(inventory["notches"], row))
    for enchantment in (name for name in enchantments_on(sheet, row) if not can_take(kind, name)):
        yield Check(
            f"{enchantment} goes only on {kind_needed(enchantment)}, not on {called}.",
            Cell(character.enchantments, row),
        )
    words = f" {kind.lower()} "
    meant = next((name for name in character.items.names if f" {name.lower()} " in words), "")
    if meant and not entry_of(sheet, row):
        message = f"“{kind}” is in no table, so it has no figures. Type {meant}, and its name under Own name."
        yield Check(message, Cell(character.name, row))


def wearing_checks(sheet: Sheet) -> Iterator[Check]:
    taken: dict[str, int] = {}
    for row, (place, is_worn) in enumerate(sheet.rows_of(character.place, character.worn)):
        if is_worn and place != character.ANYWHERE and taken.setdefault(place, row) != row:
            names = " and ".join(sheet.row_name(inventory, own) for own in (taken[place], row))
            yield Check(f"{names} cannot be worn together; only the better gives Defense.", Cell(character.worn, row))


def checks(sheet: Sheet) -> Iterator[Check]:
    if sheet[character.slots_used] > sheet[character.slot_limit] > 0:
        yield Check("The inventory takes more slots than the limit.", Cell(character.slots_used))
    if sheet[character.shifted] > sheet[character.valour_to_defense]:
        yield Check("Shifting Valour takes a shield, and Valour to shift.", Cell(character.shifted))
    for row in range(sheet.size(inventory)):
        yield from item_checks(sheet, row)
    yield from wearing_checks(sheet)
    if project.is_altered(sheet):
        yield Check("The plan was changed after the work began; put it back, or scrap it.", Cell(project.begun_as))
    yield from obstacles(sheet)
    yield from creation_checks(sheet)
