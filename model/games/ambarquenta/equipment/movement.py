"""Paces, jumping, climbing and swimming (pp. 99, 194-196, 237)."""

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from model.engine.expression import Expr, If, Named, as_expression
from model.engine.fields import Field
from model.engine.functions import at_least, average, clamped, nearest, nearest_tenth, round_down
from model.engine.rules_data import Row
from model.engine.sheet import Sheet
from model.engine.value_types import DECIMAL, TEXT
from model.games.ambarquenta.character.attributes import nimbleness, strength
from model.games.ambarquenta.character.bonuses import bonus, modified
from model.games.ambarquenta.character.size import height
from model.games.ambarquenta.constants import constant
from model.games.ambarquenta.equipment.gear import gep_combat, gep_travel
from model.games.ambarquenta.rulebook import data, values

ROUNDED = replace(DECIMAL, is_rounded=True)

# The two columns of Table 7.1 are linear, and continue past its ends.
from_height = Named("From height", round_down((height + 1) / 3) + 4)
from_attributes = Named("From attributes", average(nimbleness, strength) - 11)
natural = values.helper("natural_bmr", at_least(from_height + from_attributes, constant("least_bmr")))
quarter = round_down(natural / 4)
bmr = values.result(
    "bmr",
    "BMR, unburdened",
    nearest(modified("BMR", natural + clamped(bonus("BMR"), -quarter, quarter))),
    page=194,
    help="Base Movement Rate, in feet a round.",
)


def burdened(occasion: str, gep: Field) -> Field:
    lost = Named("Encumbrance", gep * constant("feet_lost_to_each_point_of_gep"))
    floor = If(bmr < constant("least_bmr"), at_least(bmr, 1), constant("least_bmr"))
    return values.result(f"bmr_{occasion}", f"BMR in {occasion}", at_least(bmr - lost, floor), page=195)


bmr_combat = burdened("combat", gep_combat)
bmr_travel = burdened("travel", gep_travel)


def in_feet(figure: Expr) -> Expr:
    return at_least(nearest(figure), 1)


def in_tenths(figure: Expr) -> Expr:
    return at_least(nearest_tenth(figure), Fraction(1, 10))


ROUNDINGS = {"feet": in_feet, "tenths": in_tenths}


# For each pace that a load can forbid, whether it does.
barred_in_combat, barred_in_travel = (
    {pace["name"]: gep >= pace["barred_at"] for pace in data("paces") if pace["barred_at"]}
    for gep in (gep_combat, gep_travel)
)


class Pace(NamedTuple):
    feet: Field
    ap_per_foot: Field
    ap_per_yard: Field
    feet_per_ap: Field
    # In words, when the load forbids it.
    barred: Field


def figures_of_pace(pace: Row) -> Pace:
    """Rounded as the examples round them for play (p. 196).

    Only the cost of a foot stays exact, as it is multiplied by a whole distance.
    """
    key = pace["key"]
    title = pace["name"]
    unrounded = bmr_combat * pace["factor"]
    feet = values.result(f"{key}_feet", f"{title}, feet a round", in_feet(unrounded), ROUNDED, page=194)
    # The costs follow a figure that the player has adjusted, and otherwise the exact one.
    speed = values.helper(f"{key}_speed", If(feet.equals(in_feet(unrounded)), unrounded, feet))
    per_foot = constant("action_points_for_moving_one_bmr") / speed
    for_a_point = speed / constant("action_points_for_moving_one_bmr")
    barred = as_expression("")
    if title in barred_in_combat:
        barred = If(barred_in_combat[title], "always", If(barred_in_travel[title], "in travel", ""))
    return Pace(
        feet,
        values.result(f"{key}_ap_per_foot", f"{title}, AP a foot", per_foot, DECIMAL, page=195),
        values.result(f"{key}_ap_per_yard", f"{title}, AP a yard", in_tenths(per_foot * 3), ROUNDED, page=196),
        values.result(
            f"{key}_feet_per_ap",
            f"{title}, feet for 1 AP",
            If(for_a_point < 1, in_tenths(for_a_point), nearest(for_a_point)),
            ROUNDED,
            page=196,
        ),
        values.result(f"{key}_barred", f"{title} is barred", barred, TEXT, page=195),
    )


paces = {pace["name"]: figures_of_pace(pace) for pace in data("paces")}
# Jumping, climbing and swimming are each a share of the BMR.
rates = [
    values.result(
        row["key"],
        row["name"],
        ROUNDINGS[row["rounded_to"]](bmr_combat * Named("Share of BMR", row["share"])),
        ROUNDED,
        page=row["page"],
    )
    for row in data("rates")
]
# Our own mark for a load that a player would want to be told of; it is no rule.
HEAVY_SHARE = Fraction(2, 3)


def is_heavily_laden(sheet: Sheet) -> bool:
    return bool(sheet[bmr_travel] < HEAVY_SHARE * sheet[bmr])
