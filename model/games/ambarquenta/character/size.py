"""Height and weight, Stature and Girth (pp. 28-29, 349)."""

from dataclasses import replace
from fractions import Fraction

from model.engine.expression import Expr, If, Named, Operand
from model.engine.functions import at_least, clamped, nearest, root
from model.engine.lookups import BandLookup
from model.engine.measures import HEIGHT, WEIGHT
from model.engine.value_types import SIGNED, TEXT
from model.games.ambarquenta.character import standing
from model.games.ambarquenta.character.attributes import PRIMARY, ROLL_2D10
from model.games.ambarquenta.character.bonuses import bear_shape, bonus, modified
from model.games.ambarquenta.character.origin import female, of_people
from model.games.ambarquenta.constants import constant
from model.games.ambarquenta.rulebook import rules, values

sizes = rules.book("sizes")
basic_vigour = PRIMARY["Vigour"].basic
basic_strength = PRIMARY["Strength"].basic

height_in = values.input("height_in", "Height", HEIGHT, 67, page=28, help="Type 5'10\", 70 or 178 cm.")
weight_lb = values.input("weight_lb", "Weight", WEIGHT, 150, page=28, help="Type 156 or 71 kg.")
height_roll = values.input("height_roll", "Height roll", ROLL_2D10, page=28, help="2d10.")
weight_roll = values.input("weight_roll", "Weight roll", replace(ROLL_2D10, most=40), page=28, help="2d10.")

average_height = values.helper(
    "average_height", Named("Average height", If(female, of_people("height_female"), of_people("height_male")))
)
average_weight = values.helper(
    "average_weight", Named("Average weight", If(female, of_people("weight_female"), of_people("weight_male")))
)
standard = ((clamped(standing.rank, -5, 5) + basic_vigour) / 2 + height_roll - Fraction(33, 2)) / of_people(
    "height_divisor"
)
offset = If(of_people("height_formula").equals("enemy"), (basic_vigour + height_roll - 22) / 2, standard)
rolled_height = values.result(
    "rolled_height",
    "Height by the dice",
    at_least(average_height + If(height_roll > 0, nearest(offset), 0), 1),
    HEIGHT,
    page=28,
    help="The people's average until a roll is entered.",
)
weight_for_height = values.helper(
    "weight_for_height", average_weight + Named("For height", (height_in - average_height) * of_people("weight_factor"))
)


def build(roll: Operand) -> Expr:
    return Named("For build", 2 * (roll + basic_strength - 22))


rolled_weight = values.result(
    "rolled_weight",
    "Weight by the dice",
    at_least(weight_for_height + If(weight_roll > 0, build(weight_roll), 0), 1),
    WEIGHT,
    page=28,
    help="The average for the height until a roll is entered.",
)

height = values.result("height", "Height with abilities", nearest(modified("Height", height_in)), HEIGHT, page=128)
# A giant or a dwarf weighs what the new height calls for (pp. 128, 160).
resized = weight_lb + Named("For the changed height", (height - nearest(height_in)) * of_people("weight_factor"))
weight = values.result(
    "weight", "Weight with abilities", at_least(nearest(modified("Weight", resized)), 1), WEIGHT, page=159
)

stature = values.result(
    "stature", "Stature", modified("Stature", nearest((height - 10) / 5)) + bonus("Stature"), page=28
)
stature_modifier = values.result("stature_modifier", "Stature modifier", nearest((stature - 11) / 2), SIGNED, page=28)
heavy = constant("weight_from_which_girth_grows_slowly")
by_weight = nearest(If(weight > heavy, heavy / 13 + root(weight - heavy), weight / 13))
girth = values.result("girth", "Girth", at_least(modified("Girth", by_weight) + bonus("Girth"), 1), page=29)
size = values.result(
    "size", "Size", If(bear_shape, "Large", BandLookup(sizes["name"], sizes["height"], height)), TEXT, page=29
)
overweight = values.helper("overweight", at_least(weight_lb - weight_for_height - build(11), 0))
