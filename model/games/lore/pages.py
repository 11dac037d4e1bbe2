"""What each page and each step of creation holds."""

from functools import partial

from model.games.lore import character, items, project
from model.games.lore.character import inventory, rules
from model.games.sections import Grid, Listing, Page, Single, across, form, listing
from model.games.steps import step_page

MANUAL = "lore.md"
RATINGS = form("Ratings", *character.ratings.values())
CRAFTS = form("Lores and Arts", *character.lores.values(), character.artifice, character.galvorn)
MEANS = (character.experience, character.morale, character.travel_points, character.silver)
ENDURANCE = (character.base_endurance, character.endurance_paid, character.max_endurance, character.damage_taken)
DEFENSE = (character.base_defense, character.defense, character.missile_defense)
ATTACK = (character.base_attack, character.shifted, character.attack)
ITEMS = listing(inventory, "name own_name materials enchantments flaws worn slots attack damage")
WEAR = listing(inventory, "name own_name notches notch_limit charges", "Wear and effects")
CHARACTER = Page(
    "Character",
    [
        across(form("Character", rules.name, rules.player, character.folk, columns=3)),
        across(RATINGS, CRAFTS, form("Means", *MEANS, character.slot_limit, character.slots_used)),
        across(form("Endurance", *ENDURANCE, character.current_endurance), form("Combat", *DEFENSE, *ATTACK)),
        across(Listing(ITEMS.title, [*ITEMS.columns, items.properties])),
        across(Listing(WEAR.title, [*WEAR.columns, items.effects])),
        across(Single("Notes", rules.notes), Single("Portrait", character.portrait)),
    ],
    symbol="user",
    manual=MANUAL,
)
MATERIALS = Grid(
    "Materials",
    [
        [place, material, *project.chosen[material], project.ingots[material]]
        for place, material in zip(project.PLACES.values(), project.materials, strict=True)
    ],
    ["", "Material", "Enchantment", "Enchantment", "Ingots"],
)
CHOICES = (project.job, project.item, project.forge, project.bundled, project.wondrous, project.own_ingots)
EXPECTED = (project.expected_attempts, project.expected_days, project.expected_silver)
SETBACKS = (project.failures, project.flaws, project.ingots_lost)
FORGE = Page(
    "Forge",
    [
        across(
            form("Project", *CHOICES, character.downtime),
            form("Test", project.difficulty, project.bonus, project.needed, project.chance, project.days, project.rent),
            form("Cost on success", *project.costs.values()),
        ),
        across(MATERIALS),
        across(form("To expect", *EXPECTED), listing(character.ingots)),
        across(form("Progress", project.begun, project.begun_as, *SETBACKS), listing(project.in_the_fire)),
    ],
    symbol="anvil",
    manual=MANUAL,
)

step = partial(step_page, MANUAL)
BASES = (character.base_endurance, character.base_attack, character.base_defense, character.slot_limit)
SMITH = step(
    "Smith",
    "Only the forging rules are at hand, so type these from your game’s core rules.",
    form("Who", rules.name, rules.player, character.folk),
    RATINGS,
    form("Base figures", *BASES),
)
LORES = step(
    "Lores",
    "A lore lets the smith make one kind of thing, and artifice enchant it.",
    CRAFTS,
    form("Means", *MEANS, character.downtime),
)
GEAR = step("Possessions", "What the smith bears, and the ingots to forge with.", ITEMS, listing(character.ingots))
FINISH = step("Finish", "Here is the smith. Every step stays open.")
STEPS = [SMITH, LORES, GEAR, FINISH]
