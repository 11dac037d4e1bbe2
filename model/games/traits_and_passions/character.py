"""Characteristics, traits, passions, skills and wounds."""

from dataclasses import replace
from functools import partial

from model.engine.document import Document
from model.engine.expression import Expr, If, Named
from model.engine.fields import Cell, Field, Rules, Table
from model.engine.functions import at_least, joined, lowest, nearest, round_down, switch
from model.engine.lookups import BandLookup, Lookup, Total
from model.engine.row_names import own_name_input
from model.engine.rules_data import load, split_list
from model.engine.sheet import Sheet
from model.engine.value_types import COUNT, FLAG, MODIFIER, OPTIONAL, PROSE, TALLY, TEXT, Choice, Picture, choice, whole

rules = Rules("traits_and_passions")
values = rules.values
rules.keep_dice_log()
cultures = rules.book("cultures")
feature_counts = rules.book("feature_counts")
PAIRS = {row["left"]: row["right"] for row in load(rules.folder, "pairs")}
PASSIONS = load(rules.folder, "passions")
TRAIT = whole(1, 19)
PAIR_SUM = DIE = 20
TIERS = (16, 18, 19)
NO_RULE = "The game’s rules give no figure for this; type the value."

culture = values.input("culture", "Culture", Choice(options=(*cultures.names, "Other"), open=True), "Other")
homeland = values.input("homeland", "Homeland", help=NO_RULE)
fathers_class = values.input("fathers_class", "Father's class", help=NO_RULE)
siblings = values.input("siblings", "Siblings", help=NO_RULE)
glory = values.input("glory", "Glory", COUNT, help=NO_RULE, changes_in_play=True)
features = values.input("features", "Distinctive features", PROSE)
portrait = values.input("portrait", "Portrait", Picture())
money = values.input("money", "Money", help=NO_RULE)
horse = values.input("horse", "Horse", help=NO_RULE)
horse_notes = values.input("horse_notes", "About the horse", help=NO_RULE)

rolled: dict[str, Field] = {}
modifiers: dict[str, Field] = {}
scores: dict[str, Field] = {}
for name in ("STR", "SIZ", "CON", "DEX", "APP"):
    rolled[name] = values.input(f"rolled_{name.lower()}", name, whole(1, 99), 10)
    modifiers[name] = values.input(f"culture_{name.lower()}", f"{name} from culture", MODIFIER, help=NO_RULE)
    scores[name] = values.result(f"total_{name.lower()}", f"Total {name}", rolled[name] + modifiers[name])


def opposite(left: Field, sheet: Sheet, row: int, value: int) -> Document:
    right = Cell(traits[PAIRS[left.label]])
    return sheet.document.with_adjustment(right, None).with_values({left: PAIR_SUM - value})


traits: dict[str, Field] = {}
ticks: dict[str, Field] = {}
for left, right in PAIRS.items():
    traits[left] = values.input(left.lower(), left, TRAIT, 10)
    traits[right] = values.result(right.lower(), right, PAIR_SUM - traits[left], TRAIT)
    traits[right].solve = partial(opposite, traits[left])
    ticks |= {
        name: values.input(f"{name.lower()}_tick", f"{name} tick", FLAG, changes_in_play=True) for name in (left, right)
    }

ideal = values.result("ideal", "Ideal", Lookup(cultures["ideal"], culture), TEXT)
ideal_traits = values.result("ideal_traits", "Its traits", Lookup(cultures["traits"], culture), TEXT)
least = switch(
    culture,
    {row["name"]: lowest(*(traits[name] for name in split_list(row["traits"]))) for row in cultures.fixed or ()},
)
least_trait = values.result("least_ideal_trait", "The lowest of them", least, TALLY)
tier = values.result(
    "benefit_tier",
    "Benefit tier",
    If(least_trait >= TIERS[2], 3, If(least_trait >= TIERS[1], 2, If(least_trait >= TIERS[0], 1, 0))),
)
benefit_kind = values.result("benefit", "Benefit", Lookup(cultures["benefit"], culture), TEXT)
easterling_bonus = values.input("easterling_bonus", "Easterling bonus", help=NO_RULE)
printed_size = If(
    tier > 2,
    Lookup(cultures["tier_3"], culture),
    If(tier > 1, Lookup(cultures["tier_2"], culture), Lookup(cultures["tier_1"], culture)),
)
size = If(
    printed_size.equals(""), If(easterling_bonus.equals(""), "A bonus", easterling_bonus), joined("+", printed_size)
)
benefit_now = values.result(
    "benefit_now", "Benefit now", If(tier > 0, joined(size, " ", Lookup(cultures["gain"], culture)), "None yet"), TEXT
)


def benefit(of: str) -> Expr:
    sizes = [
        size if "d" in size else int(size) for size in (cultures.entries[of.lower()][f"tier_{n}"] for n in (1, 2, 3))
    ]
    by_tier = If(tier > 2, sizes[2], If(tier > 1, sizes[1], sizes[0]))
    return Named(
        f"The {of} benefit", If(culture.equals(of) & (tier > 0), by_tier, "" if isinstance(sizes[0], str) else 0)
    )


hit_points = values.result("hit_points", "Hit points", scores["CON"] + scores["SIZ"])
damage_dice = values.result("damage_dice", "Damage dice", nearest((scores["SIZ"] + scores["STR"]) / 6))
natural_armour = values.result("natural_armour", "Natural armour", benefit("Dunadain"))
base_healing = values.input("base_healing_rate", "Base healing rate", TALLY, help=NO_RULE)
healing_rate = values.result("healing_rate", "Healing rate", base_healing + benefit("Gondorean"))
extra_damage = values.result("extra_damage", "Extra damage", benefit("Rohirrim"), TEXT)
feature_count = values.result(
    "feature_count",
    "Distinctive features due",
    BandLookup(feature_counts["count"], feature_counts["app"], scores["APP"]),
)


def with_mastery(table: Table, score: Expr) -> None:
    """Each full 20 above the first point is a level of mastery: 44 is written 4m2."""
    levels = table.helper("mastery", at_least(round_down((score - 1) / DIE), 0))
    table.result("written", "Roll", If(levels > 0, joined(score - levels * DIE, "m", levels), joined(score, "")), TEXT)
    table.input("tick", "Tick", FLAG, changes_in_play=True)


passions = rules.table("passions", "Passions")
passions.input("name", "Passion", Choice(options=[row["name"] for row in PASSIONS], open=True))
passions.input("score", "Score", whole(0, 999), 10)
passions.input(
    "own_score",
    "Without the culture",
    replace(OPTIONAL, whole=True, most=999),
    help="Filled in for a passion that the culture gives or raises; 0 if it was not there before.",
)
with_mastery(passions, passions["score"])
passions.result("earns_glory", "Earns Glory", passions["score"] >= TIERS[0], FLAG)

INFLUENCE = split_list(cultures.entries["haradrim"]["benefit"])
skills = rules.table("skills", "Skills")
skills.input("name", "Skill", Choice(options=INFLUENCE, open=True), help="The rules have no list of skills; type any.")
skills.input("score", "Score", whole(0, 999))
with_mastery(
    skills,
    skills.result("total", "Total", skills["score"] + If(skills["name"].among(*INFLUENCE), benefit("Haradrim"), 0)),
)

WEAPON_TYPES = ("plain", "crushing", "slashing", "thrusting")
weapons = rules.table("weapons", "Weapons")
weapons.input("name", "Weapon")
own_name_input(weapons)
weapons.input("type", "Type", choice(*WEAPON_TYPES), "plain")
weapons.input("die", "Die size", whole(2, 100), 6, help=NO_RULE)
weapons.result(
    "damage",
    "Damage",
    joined(damage_dice, "d", weapons["die"], If(extra_damage.equals(""), "", joined("+", extra_damage))),
    TEXT,
)

armour = rules.table("armour", "Armour")
armour.input("name", "Location", help=NO_RULE)
own_name_input(armour)
armour.input("worn", "Worn", TALLY, help=NO_RULE)
armour.result("total", "Total", armour["worn"] + natural_armour)

equipment = rules.table("equipment", "Equipment")
equipment.input("name", "Item")
equipment.input("quantity", "Quantity", COUNT, 1, is_count=True)
equipment.input("note", "Note")

wounds = rules.table("wounds", "Wounds")
wounds.input("location", "Location", changes_in_play=True)
wounds.input("amount", "Wound", replace(TALLY, hide_zero=False))
wounds.input("healed", "Healed", TALLY)
wounds.result("open", "Open", at_least(wounds["amount"] - wounds["healed"], 0))
wounds.result("major", "Major", wounds["amount"] > scores["CON"], FLAG)
current = values.result(
    "current_hit_points", "Current hit points", hit_points - Total(wounds["open"]), changes_in_play=True
)
unconscious = values.result("unconscious", "Unconscious", current < hit_points / 4, FLAG, changes_in_play=True)
dying = values.result("dying", "Dying", current <= 0, FLAG, changes_in_play=True)
