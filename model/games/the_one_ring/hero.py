"""The hero: attributes, skills, gear, and the conditions that follow from them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from model.engine.document import Document
from model.engine.expression import Expr, If, Named, as_expression
from model.engine.fields import Cell, Field, Rules, Table
from model.engine.functions import added, at_least, at_most, before, highest, joined, switch
from model.engine.lookups import BandLookup, Largest, Lookup, Total, Where
from model.engine.row_names import own_name_input
from model.engine.rules_data import Row, check_name, load, split_list
from model.engine.sheet import Sheet
from model.engine.value_types import COUNT, FLAG, OPTIONAL, PROSE, SIGNED, TALLY, TEXT, Choice, Picture, choice, whole

rules = Rules("the_one_ring")
values = rules.values
rules.keep_dice_log()
cultures = rules.book("cultures")
backgrounds = rules.book("backgrounds")
callings = rules.book("callings")
upgrades = rules.book("upgrades")
advancement = rules.book("advancement")
weapon_book = rules.book("weapons")
armour_book = rules.book("armour")
TARGETS = load(rules.folder, "target_numbers")
STANCES = {row["name"]: int(row["value"]) for row in TARGETS if row["table"] == "stance"}
SKILLS = {row["name"]: row for row in load(rules.folder, "skills")}
ATTRIBUTES = ("Body", "Heart", "Wits")
RANK = whole(0, 6)
TYPED = replace(OPTIONAL, whole=True, most=999)
NO_RULE = "The game’s rules give no figure for this; type the value."
# An Edge of 11 stands for the Gandalf rune, which is above any number on the Feat die.
GANDALF_EDGE = 11

culture = values.input("culture", "Culture", Choice(options=(*cultures.names, "Other"), open=True), "Other")
background = values.input(
    "background",
    "Background",
    Choice(
        options=backgrounds.names,
        open=True,
        offer=lambda sheet, row: [b["name"] for b in backgrounds.fixed or () if b["culture"] == sheet[culture]],
    ),
)
calling = values.input("calling", "Calling", Choice(options=callings.names, open=True))
living = values.result("standard_of_living", "Standard of living", Lookup(cultures["living"], culture), TEXT)
blessing = values.result("blessing", "Cultural blessing", Lookup(cultures["blessing"], culture), TEXT)
blessing_effect = values.result("blessing_effect", "Its effect", Lookup(cultures["blessing_effect"], culture), TEXT)
weakness = values.result("shadow_weakness", "Shadow weakness", Lookup(callings["weakness"], calling), TEXT)
portrait = values.input("portrait", "Portrait", Picture())


def blessing_named(name: str) -> str:
    return check_name(name, [row["blessing"] for row in cultures.fixed or ()], "blessing")


def entry_of(sheet: Sheet, chosen: Field) -> Row:
    """The book's row for the culture, the background or the calling; empty for one that it lacks."""
    book = {culture: cultures, background: backgrounds, calling: callings}[chosen]
    return book.entries.get(sheet[chosen].lower(), {})


def pick(key: str, label: str, source: Field, book: Table, offered_by: Callable[[Row], Sequence[str]]) -> Field:
    """A choice among what the culture, the background or the calling offers."""
    options = tuple(dict.fromkeys(name for row in book.fixed or () for name in offered_by(row)))

    def offer(sheet: Sheet, row: int) -> Sequence[str]:
        entry = entry_of(sheet, source)
        return offered_by(entry) if entry else options

    return values.input(key, label, Choice(options=options, open=True, offer=offer))


def listed_in(column: str, row: Row) -> list[str]:
    return split_list(row[column])


def skills_of_calling(row: Row) -> list[str]:
    return [name for name, skill in SKILLS.items() if skill["group"] in split_list(row["groups"])]


weapon_set = pick(
    "weapon_set", "Starting weapon skills", culture, cultures, lambda row: (row["weapons_1"], row["weapons_2"])
)
PLACES = {1: "First", 2: "Second"}
specialities = [
    pick(f"speciality_{number}", f"{place} speciality", culture, cultures, partial(listed_in, "specialities"))
    for number, place in PLACES.items()
]
features = [
    pick(f"feature_{number}", f"{place} feature", background, backgrounds, partial(listed_in, "features"))
    for number, place in PLACES.items()
]
calling_trait = pick("calling_trait", "Trait of the calling", calling, callings, partial(listed_in, "trait"))
calling_skills = [
    pick(f"calling_skill_{number}", f"{place} skill of the calling", calling, callings, skills_of_calling)
    for number, place in PLACES.items()
]
traits = values.input("traits", "Traits", PROSE, help="Any beside the specialities, features and the calling's trait.")
flaws = values.input("flaws", "Flaws")
virtues = values.input("virtues", "Cultural virtues and rewards", PROSE, help=NO_RULE)
valour = values.input("valour", "Valour", whole(1, 6), 2)
wisdom = values.input("wisdom", "Wisdom", whole(1, 6), 1)
standing, treasure, fellowship = (
    values.input(name.lower(), name, COUNT, help=NO_RULE, is_count=True)
    for name in ("Standing", "Treasure", "Fellowship")
)
fellowship_focus = values.input("fellowship_focus", "Fellowship focus")
next_renown = {
    field: values.result(
        f"next_{field.key}",
        f"{field.label}, next rank",
        If(field < RANK.most, BandLookup(advancement["virtue"], advancement["rank"], field + 1), 0),
        TALLY,
    )
    for field in (valour, wisdom)
}
experience = values.input("experience", "Experience", COUNT, changes_in_play=True)
advancement_points = values.input("advancement", "Advancement", COUNT, changes_in_play=True)

masteries = rules.table("masteries", "Masteries")
masteries.input(
    "name",
    "Mastery",
    Choice(options=[row["name"] for row in upgrades.fixed or () if row["kind"] == "mastery"], open=True),
)
masteries.input(
    "choice",
    "For",
    Choice(options=(*ATTRIBUTES, *SKILLS), open=True),
    help="The attribute for Gifted, or the skill for Expertise.",
)
masteries.helper("change", Lookup(upgrades["change"], masteries["name"]))


def mastery(name: str, *more: Where) -> Expr:
    return Total(masteries["change"], Where(masteries["name"], name), *more)


def quality(name: str, times: Expr) -> Expr:
    return Named(name, Lookup(upgrades["change"], name) * times)


basic: dict[str, Field] = {}
bonus: dict[str, Field] = {}
favoured: dict[str, Field] = {}
for name, start in zip(ATTRIBUTES, (3, 2, 1), strict=True):
    basic[name] = values.input(name.lower(), name, whole(1, 12), 4)
    bonus[name] = values.input(
        f"{name.lower()}_bonus", f"Favoured bonus of {name}", replace(whole(0, 9), style="signed"), start
    )
    favoured[name] = values.result(
        f"favoured_{name.lower()}",
        f"Favoured {name}",
        basic[name] + bonus[name] + mastery("Gifted", Where(masteries["choice"], name)),
    )

ranks: dict[str, Field] = {}
ticks: dict[str, Field] = {}
counts_as_favoured: dict[str, Field] = {}
hope_bonus: dict[str, Field] = {}
next_cost: dict[str, Field] = {}
for name, skill in SKILLS.items():
    key = name.lower()
    ranks[name] = values.input(f"{key}_rank", name, RANK)
    ticks[name] = values.input(f"{key}_favoured", f"{name} is favoured", FLAG)
    has_expertise = mastery("Expertise", Where(masteries["choice"], name)) > 0
    is_favoured = counts_as_favoured[name] = values.condition(f"{key}_counts_as_favoured", ticks[name] | has_expertise)
    attribute = If(is_favoured, favoured[skill["attribute"]], basic[skill["attribute"]])
    hope_bonus[name] = values.result(f"{key}_hope_bonus", f"{name}, for 1 Hope", attribute, SIGNED)
    price = If(
        is_favoured,
        *(BandLookup(advancement[column], advancement["rank"], ranks[name] + 1) for column in ("favoured", "common")),
    )
    next_cost[name] = values.result(
        f"{key}_next_rank", f"{name}, next rank", If(ranks[name] < RANK.most, price, 0), TALLY
    )
marks = {
    group: values.input(f"{group.lower()}_marks", f"{group} marks", replace(TALLY, most=3), changes_in_play=True)
    for group in dict.fromkeys(skill["group"] for skill in SKILLS.values())
}

weapon_skills = rules.table("weapon_skills", "Weapon skills")
GROUPS = tuple(dict.fromkeys(row["group"] for row in weapon_book.fixed or () if row["group"]))
weapon_skills.input(
    "name", "Weapon skill", Choice(options=(*GROUPS, *(n for n in weapon_book.names if "(" not in n)), open=True)
)
weapon_skills.input("rank", "Rank", RANK)
weapon_skills.input("favoured", "Favoured", FLAG)
weapon_skills.helper("held", weapon_skills["rank"])
weapon_skills.helper("ticked", If(weapon_skills["favoured"], 1, 0))
upward = BandLookup(advancement["weapon"], advancement["rank"], weapon_skills["rank"] + 1)
weapon_skills.result(
    "next_rank", "Next rank", If(weapon_skills["rank"] < RANK.most, upward, 0), TALLY, help="In Experience."
)

close_damage = values.result("damage", "Damage", basic["Body"] + mastery("Fell-handed"))
ranged_damage = values.result("ranged_damage", "Ranged Damage", basic["Body"] + mastery("Dour-handed"))

weapons = rules.table("weapons", "Weapons")
weapons.input("name", "Weapon", Choice(options=weapon_book.names, open=True))
own_name_input(weapons)
weapons.input("carried", "Carried", FLAG, True)
for name in ("Grievous", "Keen", "Fell"):
    weapons.input(name.lower(), name, FLAG)


def of_weapon(column: str, upgrade: str = "") -> Expr:
    printed = Lookup(weapon_book[column], weapons["name"])
    return printed + quality(upgrade, If(weapons[upgrade.lower()], 1, 0)) if upgrade else printed


own_skill = weapons.helper("skill", before(weapons["name"], "("), TEXT)
weapons.result(
    "rank",
    "Rank",
    highest(
        *(Largest(weapon_skills["held"], Where(weapon_skills["name"], key)) for key in (own_skill, of_weapon("group")))
    ),
)
weapons.result("damage", "Damage", of_weapon("damage", "Grievous"))
edge = weapons.helper("edge_number", of_weapon("edge", "Keen"))
weapons.result("edge", "Edge", If(edge.equals(GANDALF_EDGE), "G", joined(edge, "")), TEXT)
weapons.result("injury", "Injury", of_weapon("injury", "Fell"))
weapons.result("encumbrance", "Enc.", of_weapon("encumbrance"))
weapons.helper("load", If(weapons["carried"], weapons["encumbrance"], 0))
weapons.helper("rating", If(of_weapon("use").equals("ranged"), ranged_damage, close_damage))
weapons.helper(
    "hope_bonus",
    If(Largest(weapon_skills["ticked"], Where(weapon_skills["name"], own_skill)) > 0, favoured["Body"], basic["Body"]),
)

armour = rules.table("armour", "Armour and shield")
armour.input("name", "Item", Choice(options=armour_book.names, open=True))
own_name_input(armour)
armour.input("carried", "Carried", FLAG, True)
armour.input("cunning_make", "Cunning Make", replace(TALLY, most=3))
armour.input("close_fitting", "Close-fitting", replace(TALLY, most=3))
armour.input("reinforced", "Reinforced", FLAG)


def of_armour(column: str) -> Expr:
    return Lookup(armour_book[column], armour["name"])


is_shield = of_armour("kind").equals("shield")
armour.result(
    "encumbrance", "Enc.", at_least(of_armour("encumbrance") + quality("Cunning Make", armour["cunning_make"]), 0)
)
armour.helper("kind", If(of_armour("kind").equals(""), "other", of_armour("kind")), TEXT)
for key, rule in {
    "load": armour["encumbrance"],
    "dice": of_armour("dice"),
    "bonus": of_armour("bonus") + If(is_shield, 0, quality("Close-fitting", armour["close_fitting"])),
    "parry": of_armour("parry") + If(is_shield & armour["reinforced"], quality("Reinforced", as_expression(1)), 0),
}.items():
    armour.helper(key, If(armour["carried"], rule, 0))

gear = rules.table("gear", "Other gear")
gear.input("name", "Item")
own_name_input(gear)
gear.input("carried", "Carried", FLAG, True)
gear.input("encumbrance", "Enc.", TALLY)
gear.helper("load", If(gear["carried"], gear["encumbrance"], 0))


def with_points_left(typed: Field, most: Field, sheet: Sheet, row: int, points: int) -> Document:
    """A full pool is stored as empty, so that it grows with its maximum."""
    document = sheet.document.with_adjustment(Cell(values[f"current_{typed.key}"]), None)
    return document.with_values({typed: "" if points >= sheet[most] else max(points, 0)})


def pool(name: str, upgrade: str) -> tuple[Field, Field, Field, Field]:
    key = name.lower()
    base = values.input(f"{key}_base", f"Base {name}", TYPED, help="Left empty, the culture's.")
    most = values.result(
        f"max_{key}",
        f"Max {name}",
        values.typed_or(base, Lookup(cultures[key], culture)) + basic["Heart"] + mastery(upgrade),
    )
    typed = values.input(key, name, TYPED, changes_in_play=True, help="Left empty, it is full.")
    left = at_most(values.typed_or(typed, most), most)
    current = values.result(f"current_{key}", f"Current {name}", left, changes_in_play=True)
    current.solve = partial(with_points_left, typed, most)
    return base, most, typed, current


endurance_base, max_endurance, endurance, current_endurance = pool("Endurance", "Resilience")
hope_base, max_hope, hope, current_hope = pool("Hope", "Confidence")

journey_fatigue = values.input("journey_fatigue", "Journey Fatigue", COUNT, changes_in_play=True)
carried = values.result(
    "total_encumbrance", "Total encumbrance", Total(weapons["load"]) + Total(armour["load"]) + Total(gear["load"])
)
redoubtable = If(blessing.equals(blessing_named("Redoubtable")), favoured["Heart"], 0)
fatigue = values.result("fatigue", "Fatigue", at_least(carried - redoubtable, 0) + journey_fatigue)
temporary_shadow = values.input("temporary_shadow", "Temporary Shadow", COUNT, changes_in_play=True)
permanent_shadow = values.input("permanent_shadow", "Permanent Shadow", COUNT)
shadow = values.result("shadow", "Shadow", temporary_shadow + permanent_shadow, changes_in_play=True)

in_woods = values.input("in_woods", "In the woods", FLAG)
stance = values.input("stance", "Stance", choice(*STANCES), "Open")
stance_tn = values.helper("stance_tn", Named("Stance", switch(stance, STANCES)))
WOODCRAFTY = blessing_named("Woodcrafty")
wits = If(blessing.equals(WOODCRAFTY) & in_woods, favoured["Wits"], basic["Wits"])
parry = values.result("parry", "Parry", wits + Largest(armour["parry"]))
to_be_hit = values.result("tn_to_be_hit", "TN to be hit", stance_tn + parry)
protection_dice = values.result("protection_dice", "Armour dice", Largest(armour["dice"]))
# One armour and one headgear can be worn, so of each only the best counts.
best_bonuses = (Largest(armour["bonus"], Where(armour["kind"], kind)) for kind in ("armour", "headgear"))
protection_bonus = values.result(
    "protection_bonus",
    "Protection bonus",
    added(*best_bonuses, Total(armour["bonus"], Where(armour["kind"], "other"))),
    SIGNED,
)
protection = values.result("protection", "Protection", joined(protection_dice, "d+", protection_bonus), TEXT)

wounds = values.input("wounds", "Wounds", whole(0, 2), changes_in_play=True)
treated = values.input("wound_treated", "Wound treated", FLAG, changes_in_play=True)
poisoned = values.input("poisoned", "Poisoned", FLAG, changes_in_play=True)
still_weary = values.input(
    "still_weary", "Weary until sleep", FLAG, changes_in_play=True, help="Only a night's sleep ends weariness."
)
come_round = values.input("come_round", "Come round after a second wound", FLAG, changes_in_play=True)


def condition(name: str, rule: Expr) -> Field:
    return values.result(name.lower(), name, rule, FLAG, changes_in_play=True)


weary = condition("Weary", (current_endurance <= fatigue) | still_weary)
miserable = condition("Miserable", current_hope <= shadow)
spent = condition("Spent", current_hope <= 0)
wounded = condition("Wounded", (wounds > 0) | poisoned)
unconscious = condition("Unconscious", (current_endurance <= 0) | ((wounds > 1) & ~come_round))
dying = condition("Dying", wounded & (current_endurance <= 0) & ~treated)
CONDITIONS = (weary, miserable, spent, wounded, unconscious, dying)
