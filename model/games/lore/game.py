"""Lore, as the rest of the program sees it."""

from collections.abc import Iterator

from model.engine.fields import Cell, Note
from model.engine.numbers import signed
from model.engine.rules_data import split_list
from model.engine.sheet import Sheet
from model.engine.value_types import PROSE
from model.games.game import Check, Game
from model.games.lore import character, project
from model.games.lore.actions import ACTIONS
from model.games.lore.character import inventory, rules
from model.games.own_names import with_own_names
from model.games.sections import Grid, Page, Single, across, form, listing


def effects_of_item(sheet: Sheet, row: int) -> list[Note]:
    notes = []
    for name in split_list(sheet.get(character.enchantments, row), ","):
        if effect := character.effects.entries.get(name.partition(" (")[0].lower()):
            change = f"{signed(effect['change'])} {effect['field']}" if effect["field"] else ""
            notes.append(Note(name, "; ".join(filter(None, (change, effect["summary"])))))
    return notes


inventory.computed(
    "effects",
    "Effects",
    lambda sheet, row: ". ".join(f"{n.source}: {n.text}" for n in effects_of_item(sheet, row)),
    PROSE,
)


def checks(sheet: Sheet) -> Iterator[Check]:
    if sheet[character.slots_used] > sheet[character.slot_limit] > 0:
        yield Check("The inventory takes more slots than the limit.", Cell(character.slots_used))
    if sheet[character.shifted] > sheet[character.valour_to_defense]:
        yield Check("Shifting Valour takes a shield, and Valour to shift.", Cell(character.shifted))
    for row, (notches, limit, flaws) in enumerate(
        sheet.rows_of(inventory["notches"], inventory["notch_limit"], character.flaws)
    ):
        if notches > (1 if "Fragile" in flaws else limit) > 0:
            yield Check(
                f"{sheet.row_name(inventory, row)} has more notches than it can bear.", Cell(inventory["notches"], row)
            )
    yield from project.obstacles(sheet)


CHARACTER = Page(
    "Character",
    [
        across(form("Character", rules.name, rules.player, character.folk, columns=3)),
        across(
            form("Ratings", *character.ratings.values()),
            form("Lores and Arts", *character.lores.values(), character.artifice, character.galvorn),
            form(
                "Means",
                character.experience,
                character.morale,
                character.travel_points,
                character.silver,
                character.slot_limit,
                character.slots_used,
            ),
        ),
        across(
            form(
                "Combat",
                character.base_endurance,
                character.endurance_paid,
                character.max_endurance,
                character.base_defense,
                character.defense,
                character.missile_defense,
                character.base_attack,
                character.shifted,
                character.attack,
                columns=3,
            )
        ),
        across(listing(inventory, "name own_name materials enchantments flaws worn slots attack damage")),
        across(listing(inventory, "name own_name notches notch_limit charges effects", "Wear and effects")),
        across(Single("Notes", rules.notes)),
    ],
    symbol="user",
)
FORGE = Page(
    "Forge",
    [
        across(
            form(
                "Project",
                project.job,
                project.item,
                project.forge,
                project.bundled,
                project.wondrous,
                project.own_ingots,
                character.downtime,
            ),
            form("Test", project.difficulty, project.bonus, project.needed, project.chance, project.days, project.rent),
            form("Cost on success", *project.costs.values()),
        ),
        across(
            Grid(
                "Materials",
                [
                    [place, material, *project.chosen[material], project.ingots[material]]
                    for place, material in zip(project.PLACES.values(), project.materials, strict=True)
                ],
                ["", "Material", "Enchantment", "Enchantment", "Ingots"],
            )
        ),
        across(
            form("Progress", project.begun, project.failures, project.flaws, project.ingots_lost),
            listing(character.ingots),
        ),
    ],
    ACTIONS,
    symbol="anvil",
)

GAME = Game(
    "lore",
    rules,
    [CHARACTER, FORGE],
    checks,
    summary=[character.folk, character.max_endurance, character.attack, character.defense, character.slots_used],
    with_consequences=with_own_names,
    signature=[character.ratings[name] for name in ("Understanding", "Beauty", "Subtlety", "Valour")],
)
