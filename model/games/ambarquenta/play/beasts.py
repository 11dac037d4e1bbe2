"""Mounts and pack animals, which are rows of the gear: their load, penalties and gaits (pp. 248, 272-275)."""

from dataclasses import replace

from model.engine.expression import Expr, If, Named
from model.engine.fields import Field
from model.engine.functions import at_least, at_most, nearest, round_down
from model.engine.lookups import Earlier, Lookup, Total, Where
from model.engine.rules_data import check_name, check_references
from model.engine.sheet import Sheet
from model.engine.value_types import FLAG, PENALTY, TALLY, TEXT, ValueType
from model.games.ambarquenta.character import size
from model.games.ambarquenta.constants import constant
from model.games.ambarquenta.equipment import armour, gear
from model.games.ambarquenta.equipment.gear import breeds, table
from model.games.ambarquenta.play.tracks import LEVELS, POINTS, WEARINESS_POINTS, of_level, step_on
from model.games.ambarquenta.rulebook import data, values

check_references([row for row in data("breeds") if row["sold_as"]], "sold_as", gear.book.names)
USUAL_BREED = check_name("Medium horse", breeds.names, "breed")
SADDLERY = [
    check_name(name, gear.book.names, "gear")
    for name in ("Bit and bridle", "Harness", "Saddle, riding", "Saddle, pack")
]
GAITS = {gait["name"]: gait for gait in data("gaits")}
WALK = GAITS["Walk"]
HIDDEN_POINTS = replace(POINTS, hide_zero=True)

ridden = table.input("ridden", "Ridden", FLAG, page=275, changes_in_play=True)
weariness = table.input(
    "weariness", "Weariness", replace(WEARINESS_POINTS, hide_zero=True), page=275, changes_in_play=True
)
wounds = table.input("wounds", "Wounds", HIDDEN_POINTS, page=275, changes_in_play=True)
foundered = table.input("foundered", "Foundered", FLAG, page=247, changes_in_play=True)

is_beast = table.condition("is_beast", gear.role.equals("beast") & (gear.at_hand > 0))
beast_count = table.helper("beast_count", If(is_beast, 1, 0))
wants_rider = table.helper("wants_rider", If(is_beast & ridden & ~foundered, 1, 0))
# Of several that are ticked, the first is ridden.
mount_count = table.helper("mount_count", If((wants_rider > 0) & Earlier(wants_rider).equals(0), 1, 0))
is_mounted = values.condition("is_mounted", Total(mount_count) > 0)
as_sold = Lookup(breeds["name"], gear.name, USUAL_BREED, by=breeds["sold_as"])
kind = table.helper("beast_kind", If(is_beast, If(gear.breed.equals(""), as_sold, gear.breed), ""), TEXT)


def of_breed(column: str, words: str) -> Expr:
    return Named(words, Lookup(breeds[column], kind))


def of_beast(key: str, label: str, rule: Expr, value_type: ValueType, page: int) -> Field:
    result = table.result(
        f"beast_{key}", label, If(is_beast, rule, value_type.blank), value_type, page=page, changes_in_play=True
    )
    result.holds_for = lambda sheet, row: bool(sheet.get(is_beast, row))
    return result


is_saddlery = table.condition("is_saddlery", gear.name.among(*SADDLERY))
saddlery = table.helper("saddlery", If(is_saddlery, gear.weight, 0))
# Saddlebags and feed that name no beast are on the first.
is_loose = gear.role.equals("tack") & ~is_saddlery & table["holder"].equals(0) & (gear.at_hand > 0)
loose_tack = values.helper(
    "loose_tack", Total(table.helper("loose_tack", If(is_loose, gear.weight + gear.contents, 0)))
)
worn_armour = armour.table.helper("worn_weight", If(armour.table["where"].equals("worn"), armour.table["weight"], 0))
rider = values.helper("rider_weight", size.weight + gear.load_travel + Named("Armour worn", Total(worn_armour)))
further_tack = at_least(constant("weight_of_tack") - Total(saddlery, Where(table["holder"], gear.nesting.number)), 0)
borne = gear.contents + Named("Bags and feed", If(Earlier(beast_count).equals(0), loose_tack, 0))
head = at_least(gear.quantity, 1)
in_the_saddle = If(mount_count > 0, Named("Rider and kit", rider) + Named("Tack", further_tack), 0)
load = of_beast("load", "Load", Named("Baggage", borne / head) + in_the_saddle, gear.POUNDS, 274)
by_the_list = If(gear.capacity > 0, gear.capacity / head, of_breed("load", "Of the breed"))
capacity = of_beast("capacity", "Bears", by_the_list, gear.POUNDS, 272)
stamina = of_breed("stamina", "Stamina")
excess = Named("Excess load", at_least(load - capacity, 0))
gep = of_beast("gep", "GEP", nearest(excess / at_least(stamina, 1)), PENALTY, 274)
weariness_per_level = table.helper("beast_weariness_per_level", If(is_beast, at_least(stamina - gep, 1), 1))
weariness_step = table.helper(
    "beast_weariness_step", If(is_beast, at_most(step_on(round_down(weariness), weariness_per_level), LEVELS), 1)
)
weariness_level = of_beast("weariness_level", "Weariness Level", of_level("weariness", weariness_step), TEXT, 275)
health_step = at_most(step_on(wounds, of_breed("health", "Health")), LEVELS)
from_wounds = Named("Injury Penalty", of_level("health_penalty", health_step))
from_weariness = Named("Weariness Penalty", of_level("weariness_penalty", weariness_step))
penalty = of_beast("penalty", "Physical Penalty", from_wounds + from_weariness + gep, PENALTY, 275)
movement = If(foundered, 0, at_least(of_breed("bmr", "BMR") - penalty, 0))
walk = of_beast("walk", WALK["name"], movement, TALLY, 273)
yards = {
    name: walk if gait is WALK else of_beast(name.lower(), name, walk * gait["factor"], TALLY, 273)
    for name, gait in GAITS.items()
    if gait["factor"] >= 1
}
mount_penalty = values.helper(
    "mount_penalty", Named("The mount's Physical Penalty", Total(penalty, Where(mount_count, 1)))
)


def beast_rows(sheet: Sheet) -> list[int]:
    """Those that have come along."""
    return [row for row, is_here in enumerate(sheet.column(is_beast)) if is_here]


def mount_row(sheet: Sheet) -> int | None:
    return next((row for row, count in enumerate(sheet.column(mount_count)) if count), None)
