"""The smith's ratings and inventory."""

from model.engine.expression import Expr, If, Named
from model.engine.fields import Rules
from model.engine.functions import added, at_most, contains, highest, occurrences
from model.engine.lookups import Largest, Lookup, Total, Where
from model.engine.numbers import signed
from model.engine.row_names import own_name_input
from model.engine.rules_data import Row, load
from model.engine.value_types import COUNT, DECIMAL, FLAG, SIGNED, TALLY, TEXT, Choice, Numeric, Picture


def properties_of(entry: Row) -> str:
    figures = (("hit", "hit"), ("damage", "damage"), ("Defense", "defense"))
    changes = (f"{words} {signed(entry[key])}" for words, key in figures if entry[key])
    return "; ".join(filter(None, (entry["damage_type"], *changes, entry["note"])))


rules = Rules("lore")
values = rules.values
rules.keep_dice_log()
items = rules.book("items", [{**row, "properties": properties_of(row)} for row in load(rules.folder, "items")])
effects = rules.book("effects")
MATERIALS = tuple(dict.fromkeys(row["material"] for row in load(rules.folder, "enchantments")))
NO_RULE = "The forging rules give no figure for this; type the value."
RATING = Numeric(least=-20, most=99)
AMOUNT = Numeric(least=0, whole=False)

folk = values.input("folk", "Folk", help=NO_RULE)
portrait = values.input("portrait", "Portrait", Picture())
ratings = {
    name: values.input(name.lower(), name, RATING, help=NO_RULE)
    for name in ("Skill", "Strength", "Understanding", "Beauty", "Subtlety", "Valour")
}
experience = values.input("experience", "Experience", COUNT, help=NO_RULE, changes_in_play=True)
lores = {
    category: values.input(f"{name.lower()}_lore", f"{name} lore", FLAG)
    for category, name in (("Weapon", "Weapon"), ("Armour", "Armour"), ("Jewelcraft", "Jewel"))
}
artifice = values.input("art_of_artifice", "Art of artifice", FLAG)
galvorn = values.input("art_of_galvorn", "Art of galvorn", FLAG)
base_endurance = values.input("base_endurance", "Base Endurance", COUNT, help=NO_RULE)
endurance_paid = values.input("endurance_paid", "Endurance paid", COUNT)
damage_taken = values.input("damage_taken", "Damage taken", COUNT, changes_in_play=True)
base_attack = values.input("base_attack", "Base Attack", RATING, help=NO_RULE)
base_defense = values.input("base_defense", "Base Defense", RATING, help=NO_RULE)
shifted = values.input("valour_shifted", "Valour shifted to Defense", TALLY, help="Only with a shield.")
slot_limit = values.input("slot_limit", "Slot limit", TALLY, help=NO_RULE)
morale = values.input("morale", "Morale", COUNT, help=NO_RULE, changes_in_play=True)
travel_points = values.input("travel_points", "Travel points", COUNT, help=NO_RULE, changes_in_play=True)
silver = values.input("silver", "Silver", COUNT, help=NO_RULE, changes_in_play=True)
downtime = values.input("downtime_days", "Days of a Downtime", TALLY, help=NO_RULE)

inventory = rules.table("inventory", "Inventory")
name = inventory.input("name", "Item", Choice(options=items.names, open=True))
own_name_input(inventory)
inventory.input("materials", "Materials", Choice(options=MATERIALS, open=True))
enchantments = inventory.input(
    "enchantments", "Enchantments", Choice(options=effects.names, open=True), help="Separated by commas."
)
flaws = inventory.input("flaws", "Flaws")
worn = inventory.input("worn", "Worn", FLAG, True)
inventory.input("slots", "Slots", TALLY, 1, help=NO_RULE)
inventory.input("notches", "Notches", TALLY, changes_in_play=True)
inventory.input("notch_limit", "Notch limit", TALLY, help=NO_RULE)
inventory.input(
    "charges", "Charges", TEXT, changes_in_play=True, help="One pool for each enchantment that has charges."
)
inventory.input("damage", "Damage", TEXT, help=NO_RULE)


def of_item(column: str) -> Expr:
    return Lookup(items[column], name)


def enchanted(enchantment: str) -> Expr:
    return Named(enchantment, occurrences(enchantments, enchantment) * effects.entries[enchantment.lower()]["change"])


def worn_total(key: str, rule: Expr) -> Expr:
    return Total(inventory.helper(key, If(worn, rule, 0)))


is_shield = of_item("group").equals("Shield")
with_shield = Largest(inventory.helper("shield", If(worn & is_shield, 1, 0))) > 0
valour_to_defense = values.helper(
    "valour_to_defense", Named("Shifted Valour", If(with_shield, at_most(shifted, highest(ratings["Valour"], 0)), 0))
)
max_endurance = values.result(
    "max_endurance", "Max Endurance", base_endurance - endurance_paid + worn_total("endurance", enchanted("Resilience"))
)
current_endurance = values.result(
    "current_endurance", "Current Endurance", max_endurance - damage_taken, changes_in_play=True
)
current_endurance.solve = lambda sheet, row, left: sheet.document.with_values(
    {damage_taken: max(sheet[max_endurance] - left, 0)}
)
# The Defense enchantment works on armour alone; an item that the table lacks may be armour.
warding = If(of_item("category").among("Weapon", "Jewelcraft"), 0, enchanted("Defense"))
PLACES = tuple(dict.fromkeys(row["place"] for row in items.fixed or () if row["place"]))
ANYWHERE = "anywhere"
place = inventory.helper("place", If(of_item("place").equals(""), ANYWHERE, of_item("place")), TEXT)
item_defense = inventory.helper("defense", If(worn, of_item("defense") + warding, 0))
# One thing can be worn in each place, so only the best there counts.
worn_defense = added(
    *(Largest(item_defense, Where(place, own)) for own in PLACES), Total(item_defense, Where(place, ANYWHERE))
)
defense = values.result("defense", "Defense", base_defense + worn_defense + valour_to_defense, DECIMAL)
missile_defense = values.result(
    "missile_defense",
    "Missile Defense",
    defense + Largest(inventory.helper("deflection", If(worn & is_shield, enchanted("Deflection"), 0))),
    DECIMAL,
)
attack = values.result("attack", "Attack", base_attack + ratings["Valour"] - valour_to_defense, SIGNED)
swordplay = values.helper("swordplay", worn_total("of_swordplay", enchanted("Of Swordplay")))
archery = values.helper("archery", worn_total("of_archery", enchanted("Of Archery")))
style = If(of_item("group").equals("Swords"), swordplay, If(of_item("group").equals("Bows"), archery, 0))
inventory.result(
    "attack",
    "Attack",
    If(
        of_item("category").equals("Weapon") | contains(of_item("kinds"), "weapon"),
        attack + of_item("hit") + enchanted("Accuracy") + style,
        0,
    ),
    Numeric(style="signed", hide_zero=True),
)
slots_used = values.result(
    "slots_used", "Slots used", Total(inventory.helper("slots_taken", inventory["slots"] + occurrences(flaws, "Bulky")))
)

ingots = rules.table("ingots", "Ingots")
ingots.input("name", "Material", Choice(options=MATERIALS, open=True))
ingots.input("count", "Ingots", AMOUNT, changes_in_play=True)
