"""Movement (pp. 99, 194-196, 237)."""

from model.engine.expression import If, Named, as_expression
from model.engine.fields import Field
from model.engine.functions import at_least, average, clamped, nearest, round_down
from model.engine.value_types import DECIMAL, TEXT
from model.games.ambarquenta.character.attributes import nimbleness, strength
from model.games.ambarquenta.character.bonuses import bonus, modified
from model.games.ambarquenta.character.size import height
from model.games.ambarquenta.constants import constant
from model.games.ambarquenta.equipment.gear import gep_combat, gep_travel
from model.games.ambarquenta.rulebook import data, values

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

paces: dict[str, list[Field]] = {}
for pace in data("paces"):
    key = pace["key"]
    title = pace["name"]
    feet = values.result(f"{key}_feet", f"{title}, feet a round", bmr_combat * pace["factor"], DECIMAL, page=194)
    per_foot = constant("action_points_for_moving_one_bmr") / feet
    barred = as_expression("")
    if pace["barred_at"]:
        barred = If(gep_combat >= pace["barred_at"], "always", If(gep_travel >= pace["barred_at"], "in travel", ""))
    paces[title] = [
        feet,
        values.result(f"{key}_ap_per_foot", f"{title}, AP a foot", per_foot, DECIMAL, page=195),
        values.result(f"{key}_ap_per_yard", f"{title}, AP a yard", per_foot * 3, DECIMAL, page=195),
        values.result(
            f"{key}_feet_per_ap",
            f"{title}, feet for 1 AP",
            feet / constant("action_points_for_moving_one_bmr"),
            DECIMAL,
            page=196,
        ),
        values.result(f"{key}_barred", f"{title} is barred", barred, TEXT, page=195),
    ]

rates = [
    values.result(row["key"], row["name"], bmr_combat * Named("Share of BMR", row["share"]), DECIMAL, page=row["page"])
    for row in data("rates")
]
