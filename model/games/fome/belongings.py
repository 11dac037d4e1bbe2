"""Gear, coins, and the movement that their weight allows. The document has no rule, so these are those of B/X."""

from model.engine.expression import If, Named
from model.engine.functions import added
from model.engine.lookups import BandLookup, Largest, Lookup, Total
from model.engine.rules_data import load
from model.engine.value_types import COUNT, DECIMAL, FLAG, PROSE, TALLY
from model.games.fome import character
from model.games.fome.character import rules, values, weapons

# In coins.
SHIELD_WEIGHT, WEIGHT_OF_SUNDRIES = 100, 80
ROUNDS_FOR_A_TURNS_MOVE = 3

paces = rules.book("movement")
COINS = load(rules.folder, "coins")
coins = {row["key"]: values.input(f"coins_{row['key']}", row["name"], COUNT, changes_in_play=True) for row in COINS}
wealth = values.result(
    "wealth",
    "Worth in gold",
    added(*(coins[row["key"]] * row["in_gold"] for row in COINS)),
    DECIMAL,
    changes_in_play=True,
)

gear = rules.table("gear", "Gear")
gear.input("name", "Item")
gear.input("quantity", "Quantity", COUNT, 1, is_count=True)
gear.input("weight", "Weight", TALLY, help="Of one, in coins.")
gear.input("carried", "Carried", FLAG, True)
gear.helper("load", If(gear["carried"], gear["quantity"] * gear["weight"], 0))
gear.helper("sundry", If(gear["carried"] & gear["weight"].equals(0), 1, 0))
equipment = values.input("equipment", "Further belongings", PROSE, help="In words, beside the list of gear.")

weapons.helper("weight", Lookup(character.weapon_book["weight"], weapons["name"]))
has_sundries = (Largest(gear["sundry"]) > 0) | ~equipment.equals("")
encumbrance = values.result(
    "encumbrance",
    "Encumbrance",
    added(
        Lookup(character.armour_book["weight"], character.armour),
        If(character.shield, Named("Shield", SHIELD_WEIGHT), 0),
        Total(weapons["weight"]),
        Total(gear["load"]),
        If(has_sundries, Named("Sundry gear", WEIGHT_OF_SUNDRIES), 0),
        *coins.values(),
    ),
)
movement = values.result("movement", "Movement", BandLookup(paces["feet"], paces["load"], encumbrance))
encounter_movement = values.result(
    "encounter_movement", "Movement in a fight", movement / ROUNDS_FOR_A_TURNS_MOVE, DECIMAL
)
