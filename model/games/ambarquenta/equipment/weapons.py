"""Weapons in this character's hands (pp. 33, 182-185, 251-254)."""

from collections.abc import Sequence
from dataclasses import replace

from model.engine.expression import Expr, If, Named, Operand, Unexplained
from model.engine.functions import (
    after_first_letter,
    at_least,
    at_most,
    contains,
    highest,
    joined,
    nearest,
    round_down,
    switch,
)
from model.engine.lookups import Lookup
from model.engine.row_names import own_name_input
from model.engine.rules_data import Row, check_references
from model.engine.sheet import Sheet
from model.engine.value_types import DECIMAL, FLAG, MODIFIER, OPTIONAL, PENALTY, SIGNED, TALLY, TEXT, Choice, whole
from model.games.ambarquenta import homemade, named
from model.games.ambarquenta.character import derived, skills
from model.games.ambarquenta.character.attributes import strength
from model.games.ambarquenta.character.bonuses import bonus, modified, scaled
from model.games.ambarquenta.character.conditional_effects import conditional_notes
from model.games.ambarquenta.character.size import stature, stature_modifier
from model.games.ambarquenta.character.skill_names import SKILL_NAMES
from model.games.ambarquenta.constants import constant
from model.games.ambarquenta.equipment.armour import PLACES, PLACES_HELP
from model.games.ambarquenta.equipment.containers import container_input
from model.games.ambarquenta.rulebook import ASPECTS, data, rules, values

check_references(data("weapons"), "skill", SKILL_NAMES)
USES: dict[str, list[Row]] = {}
for weapon_use in data("weapons"):
    USES.setdefault(weapon_use["name"], []).append(weapon_use)
# A weapon's bare name stands for its first use.
book = rules.book(
    "weapons",
    [
        {**row, "name": row["name"] + (f", {row['use']}" if n else "")}
        for uses in USES.values()
        for n, row in enumerate(uses)
    ],
)
RANGES = ("point_blank", "short", "medium", "long", "extended")


RANGED = frozenset(["thrown", "bow"])


def uses_of(weapon: str) -> list[Row]:
    return next((uses for name, uses in USES.items() if name.lower() == weapon.lower()), [])


def offered_uses(sheet: Sheet, row: int) -> Sequence[str]:
    return [use["use"] for use in USES.get(sheet.get(name, row), ()) if use["use"]]


table = rules.table("weapons", "Weapons")
name = table.input("name", "Weapon", homemade.picker(tuple(USES), homemade.weapons), page=182)
own_name = own_name_input(table)
use = table.input(
    "use",
    "Use",
    Choice(options=("", *dict.fromkeys(r["use"] for r in data("weapons") if r["use"])), offer=offered_uses),
)
quantity = table.input(
    "quantity", "Qty", whole(0, 9999), 1, is_count=True, help="0 for a second use of a weapon that is already listed."
)
place = table.input("place", "Place", PLACES, "combat", help=PLACES_HELP)
container = container_input(table)
off_hand = table.input(
    "off_hand", "Off hand", FLAG, page=144, help="A sub-skill such as Blades: Small/Off-hand is used, if there is one."
)
weight_each = table.input(
    "weight_each", "lb each", OPTIONAL, page=182, help="Left empty, the lightest that the book lists."
)
quality = table.input("quality", "Quality", MODIFIER, page=79, help="Changes the breakage number.")
masterwork = table.input(
    "masterwork", "Masterwork", FLAG, page=79, help="Made with that edge, so that its quality adds to its damage too."
)
item_bonus = table.input("item_bonus", "Item bonus", MODIFIER, page=75)
spiked = table.input("spiked", "Spiked", FLAG, page=254, help="For flails and shields.")
draw = table.input("draw_strength", "Made for St", TALLY, page=184, help="The Strength for which a custom bow is made.")
ammunition = table.input("ammunition", "Ammo", TALLY, changes_in_play=True)
entry = table.helper("entry", Lookup(book["name"], joined(name, ", ", use), name), TEXT)


def of_weapon(column: str, otherwise: Operand | None = None) -> Expr:
    return homemade.entry(book, homemade.weapons, column, entry, otherwise)


known = table.condition("known", homemade.known(book, homemade.weapons, entry))
kind = table.helper("kind", of_weapon("kind", "melee"), TEXT)
ranged = table.condition("ranged", kind.among(*sorted(RANGED)))
skill = table.result("skill", "Skill", of_weapon("skill"), TEXT, page=182)
weight = table.result("weight", "lb", table.typed_or(weight_each, of_weapon("weight")) * quantity, DECIMAL, page=182)
level_cap = table.helper("level_cap", of_weapon("level_cap", 4))
group = table.helper("group", switch(kind, {"bow": "Bow", "thrown": "Thrown", "unarmed": "Unarmed"}, "Melee"), TEXT)


# An edge may be for one way of using a weapon, as Weapon Mastery is for a dagger in the hand (pp. 139-145).
in_use = table.helper("in_use", joined(name, If(ranged, " ranged", " melee")), TEXT)


def targets(figure: str) -> Expr:
    """One figure of this weapon, of this use of it, of its skill, of its kind and of all weapons."""
    subjects = (name, in_use, joined(name, " ", kind), skill, group)
    return joined(*(part for subject in subjects for part in (subject, f" {figure};")), f"Weapon {figure}")


least_strength = highest(If(kind.equals("bow"), draw, 0), of_weapon("least_strength"))
short_of_strength = table.helper("short_of_strength", Named("Strength lacking", at_least(least_strength - strength, 0)))
short_of_stature = table.helper(
    "short_of_stature", Named("Stature lacking", at_least(of_weapon("least_stature") - stature, 0))
)
penalty = table.result(
    "penalty", "Too big", short_of_strength + short_of_stature, replace(PENALTY, hide_zero=True), page=185
)

off_hand_penalty = values.result(
    "off_hand_penalty",
    "Off-hand penalty",
    modified("Off-hand penalty", constant("off_hand_penalty")),
    PENALTY,
    page=127,
)
# A shield is meant for that hand.
in_off_hand = table.condition("in_off_hand", off_hand & ~kind.equals("shield"))
skill_used = table.helper(
    "skill_used", If(in_off_hand, Lookup(skills.name, joined(skill, "/Off-hand"), skill), skill), TEXT
)
specialised = contains(joined(", ", Lookup(skills.specialties, skill_used)), joined(", ", name)) | kind.equals("shield")
own_tests = joined(name, " tests;", in_use, " tests;", skill, "/", name, " tests;")
hands = joined(own_tests, skill, " weapons;Weapon tests;", If(ranged, "Ranged tests", "Melee tests"))
# In the saddle, no one fights better than he rides (p. 111).
riding = values.helper(
    "riding_limit", Named("Ride", skills.of_combat_skill("total", named.RIDE)) + bonus("Mounted weapon limit")
)
skill_total = skills.of_combat_skill("total", skill_used)
usable_total = If(of_weapon("use").equals("mounted"), at_most(skill_total, riding), skill_total)
handling = table.helper(
    "handling",
    usable_total
    + If(specialised, 0, constant("missing_specialty"))
    + Unexplained("Unwieldy in this use", of_weapon("handling"))
    + bonus(hands)
    + item_bonus
    - penalty
    - If(in_off_hand, off_hand_penalty, 0),
)
attacks = table.helper("attacks", If(ranged, "Attacks;Ranged attacks", "Attacks"), TEXT)
skill_targets = Lookup(skills.table["targets"], skill, Lookup(skills.unlisted["targets"], skill, "All tests"))
shots = ";Called-shot penalty;Moving shot penalty;Any penalty"
attack_notes = table.helper(
    "attack_notes",
    joined(attacks, ";Two-handed weapons;Weapon with a shield;", name, " attacks;", hands, ";", skill_targets, shots),
    TEXT,
)
parry_notes = table.helper("parry_notes", joined("Parries;", kind, " parries;", hands, ";", skill_targets), TEXT)
attack = table.result(
    "attack", "Attack", handling + bonus(attacks), SIGNED, page=251, notes=conditional_notes(attack_notes)
)
parries = table.condition("parries", ~ranged & (of_weapon("parry_ap") > 0))
parry_modifier = table.helper("parry_modifier", of_weapon("parry"))
parry = table.result(
    "parry",
    "Parry",
    If(parries, handling + Named("Parry modifier", of_weapon("parry")) + bonus("Parries"), 0),
    replace(SIGNED, hide_zero=True),
    page=253,
    notes=conditional_notes(parry_notes),
)

damage_targets = table.helper("damage_targets", targets("damage"), TEXT)
craft = If(
    masterwork, Named("Masterwork", at_least(quality, 0) * constant("damage_for_a_point_of_masterwork_quality")), 0
)
more_damage = table.helper("more_damage", bonus(damage_targets) + craft)
more_blunt = table.helper("more_blunt", bonus(joined(group, " blunt damage")))
codes: list[Operand] = []
for aspect in ASPECTS[:3]:
    by_hand = derived.full_modifier if aspect == "blunt" else derived.half_modifier
    modifier = switch(kind, {"bow": 0, "thrown": derived.thrown_modifier}, by_hand)
    printed = table.helper(f"printed_{aspect}", of_weapon(aspect))
    # The book sets no floor, but a weak blow must not heal.
    more = more_damage + more_blunt if aspect == "blunt" else more_damage
    figure = If(printed > 0, at_least(printed + modifier + more, 0), 0)
    codes.append(
        If(
            printed > 0,
            joined("/", table.result(aspect, aspect.capitalize(), figure, DECIMAL, page=33), aspect[0].upper()),
            "",
        )
    )
spike = If(
    spiked & (of_weapon("spike") > 0), joined(If(kind.equals("shield"), " (", " (+"), of_weapon("spike"), "P)"), ""
)
damage_notes = table.helper("damage_notes", joined(damage_targets, ";", group, " damage type;Weapon damage code"), TEXT)
damage = table.result(
    "damage",
    "Damage",
    joined(after_first_letter(joined(*codes)), spike),
    TEXT,
    page=33,
    notes=conditional_notes(damage_notes),
)


def action_points(column: str, change: Expr, floor: Operand) -> Expr:
    """The standard cost, with the least cost in brackets."""
    standard = table.helper(
        f"standard_{column}", at_least(of_weapon(column) + change, at_most(floor, of_weapon(column)))
    )
    least = table.helper(f"least_{column}", at_most(of_weapon(f"{column}_least"), standard))
    return If(standard > 0, If(least > 0, joined(standard, " (", least, ")"), joined(standard, "")), "")


table.result(
    "attack_ap",
    "AP",
    action_points("attack_ap", bonus(targets("attack AP")), nearest(of_weapon("attack_ap") / 2)),
    TEXT,
    page=251,
    help="Action points for an attack; the least that may be spent is in brackets.",
)
second = table.helper("second_targets", If(ranged, targets("ready AP"), targets("parry AP")), TEXT)
table.result(
    "parry_ap",
    "Parry AP",
    action_points("parry_ap", bonus(second), If(ranged, 2, nearest(of_weapon("parry_ap") / 2))),
    TEXT,
    page=251,
    help="Action points to parry or, for a ranged weapon, to ready it.",
    notes=conditional_notes(second),
)
table.result(
    "draw_ap",
    "Draw AP",
    bonus(targets("ready AP")),
    MODIFIER,
    page=143,
    help="Change to the cost of drawing the weapon.",
)
initiative = table.result(
    "initiative",
    "Init.",
    If(ranged, 0, Named("Weapon", of_weapon("initiative")) + stature_modifier),
    SIGNED,
    page=251,
    help="Added to initiative when attacking with this weapon.",
    notes=conditional_notes("Initiative"),
)
fumble = table.result(
    "fumble",
    "Fumble",
    If(of_weapon("fumble") > 0, at_least(of_weapon("fumble") + bonus(targets("fumble")), 2), 0),
    TALLY,
    page=219,
)
breakage = table.result(
    "breakage",
    "Break",
    If(
        of_weapon("breakage") > 0,
        of_weapon("breakage") + quality + If(spiked, Named("Spikes", -1), 0) + bonus(targets("breakage")),
        0,
    ),
    TALLY,
    page=263,
)

ordinary = constant("average_strength")
stretch = table.helper(
    "stretch",
    switch(kind, {"bow": at_least(draw / ordinary, 1), "thrown": at_least((1 + strength / ordinary) / 2, 1)}, 1),
)
range_targets = table.helper("range_targets", targets("range"), TEXT)
more_yards = table.helper("more_yards", bonus(range_targets))
range_factor = table.helper("range_factor", scaled(range_targets))
bands = [
    table.helper(band, round_down((nearest(of_weapon(band) * stretch) + more_yards) * range_factor)) for band in RANGES
]
ranges = joined(bands[0], "/", bands[1], "/", bands[2], "/", bands[3], "/+", bands[4])
table.result(
    "reach",
    "Reach, range",
    If(of_weapon("long") > 0, ranges, of_weapon("reach")),
    TEXT,
    page=184,
    help="Reach in hexes (C is close), or range bands in yards.",
)
