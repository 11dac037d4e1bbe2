"""Armour and its penalty (pp. 84, 185-189)."""

from model.engine.expression import Expr, If, Unexplained
from model.engine.functions import at_least, at_most, clamped, nearest, round_up
from model.engine.lookups import Largest, Lookup, Mentions, Total, Where
from model.engine.row_names import own_name_input
from model.engine.rules_data import check_references
from model.engine.value_types import DECIMAL, FLAG, MODIFIER, PENALTY, SIGNED, TEXT, choice
from model.games.ambarquenta import homemade, named
from model.games.ambarquenta.character import skills
from model.games.ambarquenta.character.bonuses import bear_shape, bonus, home, modified
from model.games.ambarquenta.constants import constant
from model.games.ambarquenta.equipment.containers import container_input
from model.games.ambarquenta.rulebook import ASPECTS, data, rules, values

book = rules.book("armour")
materials = rules.book("materials")
check_references(data("armour"), "material", materials.names)
PLACES = choice("worn", "combat", "packed", "left")
PLACES_HELP = "Worn, carried in combat, packed for travel, or left behind."

table = rules.table("armour", "Armour")
name = table.input("name", "Piece", homemade.picker(book.names, homemade.armour), page=186)
own_name = own_name_input(table)
place = table.input("place", "Place", PLACES, "worn", help=PLACES_HELP)
container = container_input(table)
fitted = table.input("fitted", "Fitted", FLAG, True, page=186)
single = table.input("single", "One of a pair", FLAG, page=186)
quality = table.input("quality", "Quality", MODIFIER, page=189)
damage = table.input("damage", "Holes", page=189)


def of_piece(column: str, otherwise: Expr | None = None) -> Expr:
    return homemade.entry(book, homemade.armour, column, name, otherwise)


def for_one(figure: Expr) -> Expr:
    return If(single, figure / 2, figure)


def penalty_of(end: str) -> Expr:
    when_fitted = of_piece(f"fitted_{end}")
    return for_one(If(fitted, when_fitted, of_piece(f"unfitted_{end}", when_fitted * 2)))


covers = table.result("covers", "Covers", of_piece("covers"), TEXT, page=186)
most = table.result("most", "Max.", penalty_of("most"), DECIMAL, page=186, help="The penalty without any Armour skill.")
least = table.result("least", "Min.", penalty_of("least"), DECIMAL, page=186, help="The penalty that no skill removes.")
weight = table.result("weight", "lb", for_one(of_piece("weight")), DECIMAL, page=186)
known = table.condition("known", homemade.known(book, homemade.armour, name))
# A bear wears nothing but its hide (p. 53).
worn = table.helper("worn", If(place.equals("worn") & container.equals("") & known & ~bear_shape, 1, 0))
table.helper("worn_most", If(worn > 0, most, 0))
table.helper("worn_least", If(worn > 0, least, 0))
table.helper("observe", If(worn > 0, of_piece("observe"), 0))
for aspect in ASPECTS:
    normal = Lookup(materials[aspect], of_piece("material"))
    table.helper(aspect, If(worn > 0, clamped(normal + quality, 1, normal * 2), 0))

maximum = values.result(
    "armour_maximum", "Maximum armour penalty", modified("Armour penalty", Total(table["worn_most"])), DECIMAL, page=189
)
minimum = values.result(
    "armour_minimum",
    "Minimum armour penalty",
    modified("Armour penalty", Total(table["worn_least"])),
    DECIMAL,
    page=189,
)
# No roll is made to offset armour, so what helps or hinders tests does not count (p. 84).
on_tests = skills.of_combat_skill("bonuses", named.ARMOUR) - Total(home["added"], Where(home["target"], named.ARMOUR))
unrolled = skills.of_combat_skill("total", named.ARMOUR) - Unexplained("Modifiers to tests", on_tests)
armour_skill = values.result("armour_skill", "Armour skill", unrolled, SIGNED, page=84)
penalty = values.result(
    "armour_penalty", "Armour penalty", at_most(at_least(maximum - armour_skill, minimum), maximum), DECIMAL, page=189
)
ranks_worth_buying = values.result(
    "armour_ranks_worth_buying",
    "More Armour ranks worth buying",
    at_least(round_up(maximum - minimum - armour_skill), 0),
    page=84,
)
donning = values.result(
    "donning_rounds", "Rounds to put it on", If(maximum > 0, nearest(5 + penalty * penalty), 0), page=189
)
helm_penalty = values.result("helm_penalty", "Helm, on Observe", -Total(table["observe"]), PENALTY, page=186)


def of_material(column: str) -> Expr:
    return Lookup(materials[column], of_piece("material"))


# What worn pieces do to Sneak, to Legerdemain and to a tender skin (pp. 102, 115, 162).
noisiest = Largest(table.helper("noise", worn * of_material("noise")))
metal = table.helper("metal", of_material("metal"), TEXT)
is_mixed = (Total(worn, Where(metal, "mail")) > 0) & (Total(worn, Where(metal, "plate")) > 0)
noise = values.helper(
    "sneak_penalty", If(is_mixed, constant("mail_with_plates_on_sneak"), Unexplained("Metal armour", noisiest))
)
gloves = values.helper(
    "glove_penalty", If(Total(worn, Mentions(covers, "hand")) > 0, constant("gloves_on_legerdemain"), 0)
)
chafes = Total(table.helper("chafes", worn * of_material("chafes"))) > 0
chafing = values.helper("chafing_penalty", If(chafes, bonus("Penalty in metal armour"), 0))
