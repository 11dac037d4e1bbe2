"""Gear, load and the General Encumbrance Penalty (pp. 191-195)."""

from dataclasses import replace
from fractions import Fraction

from model.engine.expression import Expr, If, Named, Unexplained
from model.engine.fields import Field
from model.engine.functions import added, at_least, at_most, highest, nearest
from model.engine.lookups import Lookup, Mentions, Total, Where
from model.engine.row_names import own_name_input
from model.engine.value_types import DECIMAL, OPTIONAL, PENALTY, TEXT, choice, whole
from model.games.ambarquenta import homemade, optional_rules
from model.games.ambarquenta.character import size
from model.games.ambarquenta.character.bonuses import bear_shape, bonus, modified, scaled
from model.games.ambarquenta.character.derived import prowess
from model.games.ambarquenta.equipment import armour, weapons
from model.games.ambarquenta.equipment.containers import Nesting, container_input
from model.games.ambarquenta.rulebook import rules, values

POUNDS = replace(DECIMAL, hide_zero=True)
# Gear of these roles holds things, whether or not the book says how much.
HOLDING_ROLES = ("container", "beast", "vehicle")

book = rules.book("gear")
breeds = rules.book("breeds")

table = rules.table("gear", "Gear")
name = table.input("name", "Item", homemade.picker(book.names, homemade.gear), page=191)
own_name = own_name_input(table)
quantity = table.input("quantity", "Qty", whole(0, 999_999), 1, is_count=True)
place = table.input("place", "Place", armour.PLACES, "packed", help=armour.PLACES_HELP)
container = container_input(table)
weight_each = table.input(
    "weight_each", "lb each", OPTIONAL, page=191, help="Left empty, the weight that the book lists."
)
note = table.input("note", "Note")
breed = table.input("breed", "Breed", choice("", *breeds.names), page=272, help="Left empty, the beast as it is sold.")
unit_weight = table.typed_or(weight_each, homemade.entry(book, homemade.gear, "weight", name))
weight = table.result("weight", "lb", unit_weight * quantity, DECIMAL, page=191)
description = table.helper("description", table.typed_or(note, homemade.entry(book, homemade.gear, "note", name)), TEXT)
known = table.condition("known", homemade.known(book, homemade.gear, name))

nesting = Nesting(table)
nesting.include(weapons.table)
nesting.include(armour.table)
THINGS = (weapons.table, armour.table, table)


def of_kind(column: str) -> Expr:
    """Where a home-made entry that replaces one of the book's leaves this column empty, the book's figure holds."""
    home_made = Lookup(homemade.gear[column], name)
    return If(home_made.equals(homemade.gear[column].default), Lookup(book[column], name), home_made)


role = table.helper("role", of_kind("role"), TEXT)
capacity_each = If(breed.equals(""), of_kind("capacity"), Lookup(breeds["load"], breed))
capacity = table.result(
    "capacity", "Holds", capacity_each * quantity, POUNDS, page=191, help="The most that it can take, in lb."
)
stowed_weights = [things.helper("stowed_weight", If(things["holder"] > 0, things["weight"], 0)) for things in THINGS]
has_contents = added(*(Total(things["holder"], Where(things["holder"], nesting.number)) for things in THINGS)) > 0
is_holder = table.condition("is_holder", (capacity > 0) | role.among(*HOLDING_ROLES) | has_contents)
# All rows that hold nothing share one mark, which nothing has, so that a long list is searched only a few times.
holder_mark = table.helper("holder_mark", If(has_contents, nesting.mark, "[]"), TEXT)
contents = table.result(
    "contents",
    "Contents",
    added(*(Total(pounds, Mentions(pounds.table["inside"], holder_mark)) for pounds in stowed_weights)),
    POUNDS,
    page=191,
    help="The weight of all that is in it or on it, in lb.",
)

at_hand = table.helper("at_hand", If(table["where"].equals("left"), 0, quantity))
worn_cloth = table.helper(
    "worn_cloth", If(role.equals("cloth") & table["where"].equals("worn"), at_most(quantity, 1), 0)
)
# No one carries a beast or a cart, and a beast that has come along bears its own tack and feed (pp. 191, 195).
needs_no_carrying = role.among("beast", "vehicle")
is_tack_of_a_beast = role.equals("tack") & (Total(at_hand, Where(role, "beast")) > 0)
bears = table.helper("bears", If(needs_no_carrying | is_tack_of_a_beast, 1, 0))
for things in (weapons.table, armour.table):
    things.condition("is_off_the_character", (things["holder"] > 0) & (nesting.of_row(bears, things["outermost"]) > 0))
table.condition("is_off_the_character", needs_no_carrying | (nesting.of_row(bears, table["outermost"]) > 0))


def load_of(occasion: str, *places: str) -> Expr:
    """Armour is load only while it is not worn (p. 195)."""
    carried = [
        things.helper(
            f"{occasion}_load",
            If(things["where"].among(*counted) & ~things["is_off_the_character"], things["weight"], 0),
        )
        for things, counted in ((weapons.table, ("worn", *places)), (table, ("worn", *places)), (armour.table, places))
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


def next_load(occasion: str, load: Field, penalty: Field) -> Field:
    """The rule of the GEP, solved for the load. As a half rounds up, the GEP is worse at this load already."""
    unrounded = modified("GEP", armour.penalty + penalty)
    next_half = highest(nearest(unrounded), -bonus("GEP")) + Fraction(1, 2)
    penalty_to_go = Unexplained("Penalty still to go", (next_half - unrounded) / scaled("GEP"))
    pounds_for_a_point = Named("Pounds for a point of penalty", prowess / scaled("Load penalty"))
    return values.result(
        f"next_load_{occasion}",
        f"GEP in {occasion} worsens at (lb)",
        highest(load, prowess) + penalty_to_go * pounds_for_a_point,
        DECIMAL,
        page=195,
    )


load_combat, load_penalty_combat, gep_combat = encumbrance("combat", "combat")
load_travel, load_penalty_travel, gep_travel = encumbrance("travel", "combat", "packed")
next_load_combat = next_load("combat", load_combat, load_penalty_combat)
next_load_travel = next_load("travel", load_travel, load_penalty_travel)
spare_load_combat = values.helper("spare_load_combat", next_load_combat - load_combat)
spare_load_travel = values.helper("spare_load_travel", next_load_travel - load_travel)
