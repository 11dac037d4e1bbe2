"""What keeps a project from beginning."""

from collections.abc import Iterator

from model.engine.fields import Cell
from model.engine.numbers import Number
from model.engine.rules_data import Row
from model.engine.sheet import Sheet
from model.games.game import Check
from model.games.lore import character, project
from model.games.lore.items import can_take, kind_needed


def in_stock(sheet: Sheet, material: str) -> Number:
    """In all its rows together."""
    held: Number = sum(
        count for name, count in sheet.rows_of(*character.ingots.inputs) if name.lower() == material.lower()
    )
    return held


def obstacles(sheet: Sheet) -> Iterator[Check]:
    if entry := character.items.entries.get(sheet[project.item].lower()):
        yield from craft_obstacles(sheet, entry)
        yield from material_obstacles(sheet)
        yield from cost_obstacles(sheet)


def craft_obstacles(sheet: Sheet, entry: Row) -> Iterator[Check]:
    forge = sheet[project.forge]
    smithy = project.forges.entries.get(forge.lower(), {})
    lore = character.lores[entry["category"]]
    if not sheet[lore]:
        yield Check(f"This item needs {lore.label}.", Cell(lore))
    if not forge or smithy.get("usable") == "no":
        yield Check(
            f"The forge of {forge} is extinguished." if smithy else "A project needs a forge.", Cell(project.forge)
        )
    elif sheet[project.bundled] and smithy.get("category") != entry["category"]:
        yield Check("This forge has no enchantments for this kind of item.", Cell(project.bundled))
    if sheet[project.job] == "New" and not sheet[project.materials[0]]:
        yield Check("A new item needs a main material.", Cell(project.materials[0]))
    if project.enchantments_of(sheet) and not sheet[character.artifice]:
        yield Check("Enchanting needs the Art of artifice.", Cell(character.artifice))


def material_obstacles(sheet: Sheet) -> Iterator[Check]:
    names = [sheet[material] for material in project.materials]
    for place, (material, fields) in enumerate(project.chosen.items()):
        name = sheet[material]
        if name == "Galvorn" and not sheet[character.galvorn]:
            yield Check("Galvorn needs its own Art.", Cell(material))
        if name and name in names[:place]:
            yield Check(f"{name} gives two enchantments at most, so it is listed once.", Cell(material))
        for field in (field for field in fields if sheet[field]):
            if f"{name}: {sheet[field]}".lower() not in project.book.entries:
                yield Check(f"{name or 'No material'} does not give {sheet[field]}.", Cell(field))
            elif not can_take(sheet[project.item], sheet[field]):
                yield Check(f"{sheet[field]} goes only on {kind_needed(sheet[field])}.", Cell(field))
        needed = project.ingots[material]
        if name and not sheet[project.begun] and in_stock(sheet, name) < sheet[needed]:
            yield Check(f"The stock has too little {name}: it takes {sheet.text(needed)} in ingots.", Cell(needed))


def cost_obstacles(sheet: Sheet) -> Iterator[Check]:
    for name, field in project.RESOURCES.items():
        if sheet[project.costs[name]] > max(sheet[field], 0):
            yield Check(f"It needs {sheet[project.costs[name]]} {name.capitalize()}.", Cell(project.costs[name]))
