"""Abilities, class, hit points, saves, spells and the three kinds of damage."""

from dataclasses import replace

from model.engine.expression import Expr, If, Named
from model.engine.fields import Field, Rules
from model.engine.functions import added, at_least, at_most, clamped, contains, highest, joined, switch
from model.engine.lookups import BandLookup, Largest, Lookup, Total, Where
from model.engine.numbers import figure
from model.engine.row_names import own_name_input
from model.engine.rules_data import load
from model.engine.value_types import (
    COUNT,
    FLAG,
    OPTIONAL,
    PROSE,
    SIGNED,
    TALLY,
    TEXT,
    Choice,
    Numeric,
    Picture,
    choice,
    whole,
)

rules = Rules("fome")
values = rules.values
rules.keep_dice_log()
classes = rules.book("classes")
levels = rules.book("levels")
modifier_table = rules.book("modifiers")
weapon_book, armour_book, spell_book, thief = map(rules.book, ("weapons", "armour", "spells", "thief_skills"))
ABILITIES = ("STR", "INT", "WIS", "DEX", "CON", "CHA")
SAVES = ("death", "wands", "paralysis", "breath", "spells")
SPELL_LEVELS = range(1, 7)
ROLLED_LEVELS = range(1, 10)
HIGHEST_LEVEL = 15
HIT_POINTS = "Hit points"
UNARMOURED = 9
# B/X: the armour classes of the attack matrix.
MATRIX = range(UNARMOURED, -4, -1)
TABLE_OF_OTHER_CLASSES = "Fighter"
TYPED = replace(OPTIONAL, whole=True, most=999)
NO_RULE = "The game’s rules give no figure for this; type the value."
BY_TABLE = "Left empty, it comes from the B/X table."

profession = values.input("class", "Class", Choice(options=classes.names, open=True), "Fighter")
alignment = values.input("alignment", "Alignment", choice("Lawful", "Neutral", "Chaotic"), "Lawful")
level = values.input("level", "Level", whole(1, HIGHEST_LEVEL), 1)
xp = values.input("xp", "XP", COUNT, changes_in_play=True)
chosen_table = values.input(
    "bx_table",
    "B/X table",
    choice("", *dict.fromkeys(row["table"] for row in levels.fixed or ())),
    help="FOME has no tables. Left empty, it is the nearest by our reading.",
)
table = values.helper(
    "table_used", values.typed_or(chosen_table, Lookup(classes["table"], profession, TABLE_OF_OTHER_CLASSES)), TEXT
)
order = values.result("wizard_order", "Order", Lookup(classes["order"], profession), TEXT)
class_abilities = values.input("class_abilities", "Class abilities", PROSE, help=NO_RULE)
portrait = values.input("portrait", "Portrait", Picture())
languages = values.input("languages", "Languages", help=NO_RULE)
# Past a table's last level, its last row holds.
table_level = values.helper("table_level", at_most(level, Largest(levels["level"], Where(levels["table"], table))))


def of_level(column: str) -> Expr:
    return Lookup(levels[column], joined(table, " ", table_level))


def from_table(key: str, label: str, column: str = "") -> tuple[Field, Field]:
    typed = values.input(f"own_{key}", f"Own {label}", TYPED, help=BY_TABLE)
    return typed, values.result(key, label, values.typed_or(typed, of_level(column or key)))


next_xp = values.result(
    "next_xp",
    "XP for the next level",
    Lookup(levels["xp"], joined(table, " ", level + 1)),
    replace(COUNT, hide_zero=True),
)
own_hit_die, hit_die = from_table("hit_die", "Hit die")
own_thac0, thac0 = from_table("thac0", "THAC0")
saves = {name: from_table(f"save_{name}", f"Save against {name}") for name in SAVES}

maimings = rules.table("maimings", "Maimings")
maimings.input("maimed", "Maimed", choice("", HIT_POINTS, *ABILITIES))
maimings.input("lost", "Lost", TALLY)
maimings.input("note", "Note")


def maimed(name: str) -> Expr:
    return Total(maimings["lost"], Where(maimings["maimed"], name))


def modifier_of(score: Expr) -> Expr:
    return If(score >= 18, score - 15, BandLookup(modifier_table["modifier"], modifier_table["score"], score))


scores: dict[str, Field] = {}
current: dict[str, Field] = {}
modifiers: dict[str, Field] = {}
for name in ABILITIES:
    scores[name] = values.input(f"score_{name.lower()}", name, whole(1, 99), 10)
    current[name] = values.result(
        f"current_{name.lower()}", f"{name} after maiming", at_least(scores[name] - maimed(name), 1)
    )
    modifiers[name] = values.result(f"modifier_{name.lower()}", f"{name} modifier", modifier_of(current[name]), SIGNED)

further_languages = values.result("further_languages", "Further languages", clamped(modifiers["INT"], 0, 3))

# Hit points keep using the unmaimed scores.
dice = [
    values.input(f"hit_roll_{number}", f"Hit die of level {number}", replace(TALLY, most=20))
    for number in ROLLED_LEVELS
]
extra_hit_points = values.input("extra_hit_points", "Hit points past the table", TALLY, help=NO_RULE)
hardiness = values.helper("hardiness", Named("CON modifier", modifier_of(scores["CON"])))
counted = Lookup(classes["hit_point_abilities"], profession)
best = highest(scores["CON"], *(If(contains(counted, name), scores[name], 0) for name in ABILITIES if name != "CON"))
later = [
    If(level >= number, Named(f"Level {number}", at_least(die + hardiness, 1)), 0)
    for number, die in enumerate(dice[1:], 2)
]
max_hit_points = values.result(
    "max_hit_points",
    "Max hit points",
    added(Named("Best ability of the class", best), dice[0], hardiness, *later, of_level("flat"), extra_hit_points)
    - maimed(HIT_POINTS),
)

subdual = values.input("subdual_damage", "Subdual damage", COUNT, changes_in_play=True)
wound = values.input("wound_damage", "Wound damage", COUNT, changes_in_play=True)
margin = values.result("hit_points_left", "Hit points left", max_hit_points - wound - subdual, changes_in_play=True)
dead = values.result("dead", "Dead", wound >= max_hit_points, FLAG, changes_in_play=True)
unconscious = values.result("unconscious", "Unconscious", (margin <= 0) & ~dead, FLAG, changes_in_play=True)
turns = values.result(
    "turns_until_waking", "Turns until waking", If(unconscious, 1 - margin, 0), TALLY, changes_in_play=True
)
used = {
    key: values.input(f"{key}_used", label, FLAG, changes_in_play=True)
    for key, label in (
        ("cure", "Cure spell today"),
        ("potion", "Potion today"),
        ("healing", "Healing ability today"),
        ("drink", "Drink this battle"),
    )
}

armour = values.input("armour", "Armour", choice("", *armour_book.names))
shield = values.input("shield", "Shield", FLAG)
armour_class = values.result(
    "armour_class",
    "Armour class",
    Lookup(armour_book["armour_class"], armour, Named("No armour", UNARMOURED))
    - If(shield, Named("Shield", 1), 0)
    - modifiers["DEX"],
)
target_class = values.input("target_armour_class", "The target's armour class", Numeric(least=-20, most=20), UNARMOURED)

# A 20 always hits, and a 1 always misses.
matrix = {
    target: values.result(
        f"matrix_{target}".replace("-", "minus_"),
        f"To hit armour class {figure(target)}",
        clamped(thac0 - target, 2, 20),
    )
    for target in MATRIX
}

weapons = rules.table("weapons", "Weapons")
weapons.input("name", "Weapon", Choice(options=weapon_book.names, open=True))
own_name_input(weapons)
use = weapons.input("use", "Use", choice("", "melee", "missile"))
die = weapons.input("die", "Die", help=BY_TABLE)
usual = If(contains(Lookup(weapon_book["use"], weapons["name"], "melee"), "melee"), "melee", "missile")
melee = weapons.condition("melee", weapons.typed_or(use, usual).equals("melee"))
changes_to_the_matrix = (
    If(target_class.equals(target), field - clamped(thac0 - target, 2, 20), 0) for target, field in matrix.items()
)
own_matrix = values.helper("own_matrix", Named("Your change to the matrix", added(*changes_to_the_matrix)))
weapons.result(
    "needed", "Roll to hit", thac0 - target_class + own_matrix - If(melee, modifiers["STR"], modifiers["DEX"])
)
plus = If(
    melee,
    If(modifiers["STR"] > 0, joined("+", modifiers["STR"]), If(modifiers["STR"] < 0, joined(modifiers["STR"], ""), "")),
    "",
)
weapons.result(
    "damage", "Damage", joined(weapons.typed_or(die, Lookup(weapon_book["damage"], weapons["name"])), plus), TEXT
)

casting = values.result(
    "casting_modifier", "Casting modifier", switch(Lookup(classes["spell_ability"], profession), modifiers), SIGNED
)
slots: dict[int, list[Field]] = {}
for number in SPELL_LEVELS:
    typed, base = from_table(f"base_slots_{number}", f"Base slots of level {number}", f"slots_{number}")
    extra = values.result(f"bonus_slots_{number}", f"Bonus slots of level {number}", If(casting >= number, 1, 0))
    total = values.result(f"slots_{number}", f"Slots of level {number}", base + extra)
    slots[number] = [
        typed,
        base,
        extra,
        total,
        values.input(f"slots_used_{number}", f"Slots used of level {number}", TALLY, changes_in_play=True),
    ]

spells = rules.table("spells", "Prepared spells")
spells.input(
    "name", "Spell", Choice(options=spell_book.names, open=True), help="The list is the Wizard's; type any other spell."
)
spells.input("own_level", "Own level", replace(TYPED, most=6))
spells.result(
    "level", "Level", spells.typed_or(spells["own_level"], Lookup(spell_book["level"], spells["name"])), TALLY
)

thief_skills = [
    values.result(
        f"thief_{key}",
        key.replace("_", " ").capitalize() + (" (in 6)" if key == "hear_noise" else " (%)"),
        If(table.equals("Thief"), BandLookup(thief[key], thief["level"], level), 0),
        TALLY,
    )
    for key in list(load(rules.folder, "thief_skills")[0])[1:]
]
hearing = values["thief_hear_noise"]
