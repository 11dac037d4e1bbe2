"""What an item is and does, and which enchantments it can take."""

from model.engine.numbers import signed
from model.engine.rules_data import Row, load, split_list
from model.engine.sheet import Sheet
from model.engine.value_types import PROSE, TEXT
from model.games.choosers import catalogue, comparing, shelves_by
from model.games.libraries import Preview
from model.games.lore import character
from model.games.lore.character import inventory

FLAWS = {row["name"]: row["effect"] for row in load(character.rules.folder, "mishaps")}
KIND_WORDS = {"weapon": "a weapon", "shield": "a shield", "horn": "a horn", "small item": "a small item"}


def entry_of(sheet: Sheet, row: int) -> Row:
    return character.items.entries.get(sheet.get(character.name, row).lower(), {})


def effect_entry(enchantment: str) -> Row:
    """Its name may have a rider in brackets."""
    return character.effects.entries.get(enchantment.partition(" (")[0].lower(), {})


def kind_needed(enchantment: str) -> str:
    kind: str = effect_entry(enchantment)["works_on"]
    return KIND_WORDS.get(kind, kind)


def can_take(item: str, enchantment: str) -> bool:
    """An item or an enchantment that the tables lack is left to the game master."""
    entry = character.items.entries.get(item.lower())
    return entry is None or effect_entry(enchantment).get("works_on", "any") in ("any", *split_list(entry["kinds"]))


def effect_in_words(enchantment: str) -> str:
    effect = effect_entry(enchantment)
    change = f"{signed(effect['change'])} {effect['field']}" if effect.get("field") else ""
    return "; ".join(filter(None, (change, effect.get("summary"))))


def enchantments_on(sheet: Sheet, row: int) -> list[str]:
    return split_list(sheet.get(character.enchantments, row), ",")


def effects_of_item(sheet: Sheet, row: int) -> str:
    enchanted = (f"{name}: {effect_in_words(name)}" for name in enchantments_on(sheet, row) if effect_entry(name))
    flawed = (f"{name}: {FLAWS[name]}" for name in split_list(sheet.get(character.flaws, row), ",") if name in FLAWS)
    return ". ".join((*enchanted, *flawed))


properties = inventory.result("properties", "Properties", character.of_item("properties"), TEXT)
effects = inventory.computed("effects", "Effects", effects_of_item, PROSE)


def preview(sheet: Sheet, row: int) -> Preview:
    entry = entry_of(sheet, row)
    forging = [("New", f"Δ{entry['craft']}"), ("Repair", f"Δ{entry['repair']}" if entry["repair"] else "No test")]
    return Preview(
        entry["name"], f"{entry['category']}: {entry['group']}", entry["properties"], {"At the forge": forging}
    )


LIBRARY = catalogue(
    inventory,
    "items",
    shelves_by(character.items, "group", ""),
    preview,
    comparing(character.defense, character.missile_defense, better_lower=[character.slots_used]),
)
