"""Movement (pp. 99, 194-196, 237)."""

from model.ambarquenta.attributes import nimbleness, strength
from model.ambarquenta.base import constant, data, values
from model.ambarquenta.bonuses import bonus, modified
from model.ambarquenta.gear import gep_combat, gep_travel
from model.ambarquenta.size import height
from model.expression import If, Named, at_least, average, clamped, nearest, round_down, wrap
from model.fields import Field
from model.kinds import DECIMAL, TEXT

# The two columns of Table 7.1 are linear, and continue past its ends.
from_height = Named("From height", round_down((height + 1) / 3) + 4)
from_attributes = Named("From attributes", average(nimbleness, strength) - 11)
natural = values.helper("natural_bmr", at_least(from_height + from_attributes, constant("Least BMR")))
quarter = round_down(natural / 4)
bmr = values.result(
    "bmr", "BMR, unburdened", nearest(modified("BMR", natural + clamped(bonus("BMR"), -quarter, quarter))),
    page=194, help="Base Movement Rate, in feet a round.",
)  # fmt: skip


def burdened(occasion: str, gep: Field) -> Field:
    lost = Named("Encumbrance", gep * constant("Feet lost to each point of GEP"))
    floor = If(bmr < constant("Least BMR"), at_least(bmr, 1), constant("Least BMR"))
    return values.result(f"bmr_{occasion}", f"BMR in {occasion}", at_least(bmr - lost, floor), page=195)


bmr_combat = burdened("combat", gep_combat)
bmr_travel = burdened("travel", gep_travel)

paces: dict[str, list[Field]] = {}
for pace in data("paces"):
    key, title = pace["name"].lower(), pace["name"]
    feet = values.result(f"{key}_feet", f"{title}, feet a round", bmr_combat * pace["factor"], DECIMAL, page=194)
    per_foot = constant("Action points for moving one BMR") / feet
    barred = wrap("")
    if pace["barred_at"]:
        barred = If(gep_combat >= pace["barred_at"], "always", If(gep_travel >= pace["barred_at"], "in travel", ""))
    paces[title] = [
        feet,
        values.result(f"{key}_ap_per_foot", f"{title}, AP a foot", per_foot, DECIMAL, page=195),
        values.result(f"{key}_ap_per_yard", f"{title}, AP a yard", per_foot * 3, DECIMAL, page=195),
        values.result(
            f"{key}_feet_per_ap",
            f"{title}, feet for 1 AP",
            feet / constant("Action points for moving one BMR"),
            DECIMAL,
            page=196,
        ),
        values.result(f"{key}_barred", f"{title} is barred", barred, TEXT, page=195),
    ]

rates = [
    values.result(row["key"], row["name"], bmr_combat * Named("Share of BMR", row["share"]), DECIMAL, page=row["page"])
    for row in data("rates")
]
