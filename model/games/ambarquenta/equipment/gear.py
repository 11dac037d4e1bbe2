"""Gear, load and the General Encumbrance Penalty (pp. 191-195)."""

from model.engine.expression import Expr, If, Named
from model.engine.fields import Field
from model.engine.functions import added, at_least, at_most, nearest
from model.engine.lookups import Lookup, Total, Where
from model.engine.value_types import DECIMAL, OPTIONAL, PENALTY, TEXT, whole
from model.games.ambarquenta import homemade, optional_rules
from model.games.ambarquenta.character import size
from model.games.ambarquenta.character.bonuses import bear_shape, bonus, modified
from model.games.ambarquenta.character.derived import prowess
from model.games.ambarquenta.equipment import armour, weapons
from model.games.ambarquenta.rulebook import rules, values

book = rules.book("gear")

table = rules.table("gear", "Gear")
name = table.input("name", "Item", homemade.picker(book.names, homemade.gear), page=191)
quantity = table.input("quantity", "Qty", whole(0, 999_999), 1, is_count=True)
place = table.input("place", "Place", armour.PLACES, "packed", help=armour.PLACES_HELP)
weight_each = table.input(
    "weight_each", "lb each", OPTIONAL, page=191, help="Left empty, the weight that the book lists."
)
note = table.input("note", "Note")
unit_weight = table.typed_or(weight_each, homemade.entry(book, homemade.gear, "weight", name))
weight = table.result("weight", "lb", unit_weight * quantity, DECIMAL, page=191)
description = table.helper("description", table.typed_or(note, homemade.entry(book, homemade.gear, "note", name)), TEXT)
known = table.condition("known", homemade.known(book, homemade.gear, name))
role = table.helper("role", Lookup(book["role"], name), TEXT)
at_hand = table.helper("at_hand", If(place.equals("left"), 0, quantity))
worn_cloth = table.helper("worn_cloth", If(role.equals("cloth") & place.equals("worn"), at_most(quantity, 1), 0))
# No one carries a beast or a cart, and a beast that has come along bears its own tack and feed (pp. 191, 195).
is_borne = role.among("beast", "vehicle") | (role.equals("tack") & (Total(at_hand, Where(role, "beast")) > 0))
carried_weight = table.helper("carried_weight", If(is_borne, 0, weight))


def load_of(occasion: str, *places: str) -> Expr:
    """Armour is load only while it is not worn (p. 195)."""
    carried = [
        pounds.table.helper(f"{occasion}_load", If(pounds.table["place"].among(*counted), pounds, 0))
        for pounds, counted in (
            (weapons.weight, ("worn", *places)),
            (carried_weight, ("worn", *places)),
            (armour.weight, places),
        )
    ]
    return added(
        *map(Total, carried),
        If(optional_rules.overweight_as_load, Named("Half the overweight", size.overweight / 2), 0),
    )


def encumbrance(occasion: str, *places: str) -> tuple[Field, Field, Field]:
    load = values.result(
        f"load_{occasion}", f"Load in {occasion} (lb)", If(bear_shape, 0, load_of(occasion, *places)), DECIMAL, page=195
    )
    penalty = values.result(
        f"load_penalty_{occasion}",
        f"Load penalty in {occasion}",
        modified("Load penalty", at_least(load - prowess, 0) / prowess),
        DECIMAL,
        page=195,
    )
    gep = at_least(nearest(modified("GEP", armour.penalty + penalty)) + bonus("GEP"), 0)
    return load, penalty, values.result(f"gep_{occasion}", f"GEP in {occasion}", gep, PENALTY, page=195)


load_combat, load_penalty_combat, gep_combat = encumbrance("combat", "combat")
load_travel, load_penalty_travel, gep_travel = encumbrance("travel", "combat", "packed")
