"""What each page and each step of creation holds."""

from functools import partial

from model.engine.numbers import figure
from model.games.fome import belongings, character
from model.games.fome.character import rules
from model.games.sections import Grid, Page, Single, across, form, line, listing
from model.games.steps import step_page

MANUAL = "fome.md"
SCORES = Grid(
    "Abilities",
    [[name, score, character.current[name], character.modifiers[name]] for name, score in character.scores.items()],
    ["", "Score", "Now", "Modifier"],
)
FROM_THE_TABLE = Grid(
    "Saves and attack",
    [
        *(line(name.capitalize(), fields) for name, fields in character.saves.items()),
        ["THAC0", character.own_thac0, character.thac0],
        ["Hit die", character.own_hit_die, character.hit_die],
    ],
    ["", "Own", "Value"],
)
HIT_DICE = Grid(
    "Hit dice",
    [["Rolled", *character.dice, character.extra_hit_points, character.max_hit_points]],
    ["Level", *map(str, character.ROLLED_LEVELS), "Later", "Hit points"],
)
SLOTS = Grid(
    "Spell slots",
    [[f"Level {number}", *fields] for number, fields in character.slots.items()],
    ["", "Own", "Base", "Bonus", "Slots", "Used"],
)
MATRIX = Grid(
    "Attack matrix", [["Needs", *character.matrix.values()]], ["Armour class", *map(figure, character.matrix)]
)
WHO = (rules.name, rules.player, character.alignment, character.profession, character.chosen_table, character.order)
CHARACTER = Page(
    "Character",
    [
        across(form("Character", *WHO, character.level, character.xp, character.next_xp, columns=3)),
        across(SCORES, FROM_THE_TABLE, form("Thief skills", *character.thief_skills)),
        across(HIT_DICE),
        across(SLOTS, [listing(character.spells), form("Casting", character.casting)]),
        across(form("Languages", character.languages, character.further_languages)),
        across(Single("Class abilities", character.class_abilities), Single("Portrait", character.portrait)),
        across(Single("Notes", rules.notes)),
    ],
    symbol="user",
    manual=MANUAL,
)
DAMAGE = (character.subdual, character.wound, character.margin, character.unconscious, character.turns, character.dead)
COMBAT = Page(
    "Combat",
    [
        across(
            form("Damage", *DAMAGE),
            form("Armour", character.armour, character.shield, character.armour_class, character.target_class),
            form("Remedies used", *character.used.values()),
        ),
        across(listing(character.weapons)),
        across(MATRIX),
        across(listing(character.maimings)),
    ],
    symbol="swords",
    manual=MANUAL,
)
COINS = form("Coins", *belongings.coins.values(), belongings.wealth)
LOAD = form("Load", belongings.encumbrance, belongings.movement, belongings.encounter_movement)
BELONGINGS = Page(
    "Belongings",
    [across(COINS, LOAD), across(listing(belongings.gear)), across(Single("Further belongings", belongings.equipment))],
    symbol="pack",
    manual=MANUAL,
)

step = partial(step_page, MANUAL)
ABILITIES = step("Abilities", "Roll 3d6 for each, or type your own.", form("Who", rules.name, rules.player), SCORES)
CLASS = step(
    "Class",
    "The best ability of a class gives its first hit points.",
    form("Class", character.profession, character.alignment),
)
LEVEL = step(
    "Hit points", "One hit die for each level.", form("Level", character.level, character.chosen_table), HIT_DICE, SLOTS
)
GEAR = step(
    "Equipment",
    "Roll the gold, and take off what you buy.",
    listing(character.weapons),
    form("Armour", character.armour, character.shield),
    COINS,
    listing(belongings.gear),
)
FINISH = step("Finish", "Here is the character. Every step stays open.")
STEPS = [ABILITIES, CLASS, LEVEL, GEAR, FINISH]
