"""Armour: its penalty, and the protection of each body part (pp. 84, 185-189)."""

from model.ambarquenta import homemade, skills
from model.ambarquenta.base import ASPECTS, data, rules, values
from model.ambarquenta.bonuses import bear_shape, bonus, modified
from model.data import check_references
from model.expression import Expr, If, Named, added, at_least, at_most, clamped, nearest, round_up
from model.kinds import DECIMAL, FLAG, MODIFIER, PENALTY, SIGNED, TEXT, choice
from model.lookups import Layers, Lookup, Mentions, Total

book = rules.book("armour")
materials = rules.book("materials")
check_references(data("armour"), "material", materials.names)
HIT_CHANCES = {row["armour_part"]: row["hit_chance"] for row in data("body_parts") if row["hit_chance"]}
PLACES = choice("worn", "combat", "packed", "left")
PLACES_HELP = "Worn, carried in combat, packed for travel, or left behind."

table = rules.table("armour", "Armour")
name = table.input("name", "Piece", homemade.picker(book.names, homemade.armour), page=186)
place = table.input("place", "Place", PLACES, "worn", help=PLACES_HELP)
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
known = table.test("known", homemade.known(book, homemade.armour, name))
# A bear wears nothing but its hide (p. 53).
worn = table.helper("worn", If(place.equals("worn") & known & ~bear_shape, 1, 0))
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
armour_skill = values.result("armour_skill", "Armour skill", skills.of_combat_skill("total", "Armour"), SIGNED, page=84)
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

cloth = values.helper("cloth_layers", bonus("Cloth layers"))
least_protection = values.helper("least_protection", bonus("Least protection"))
extra = values.helper("extra_protection", bonus("Protection"))


def protection_of(part: str, aspect: str, layers: Expr) -> Expr:
    """The best layer counts whole, the second half, the third a third (p. 188); cloth is always the last."""
    pieces = Layers(table[aspect], Mentions(covers, part.replace("_", " ")))
    hide = Lookup(materials[aspect], "Hardened Leather")
    padded = If(bear_shape, Named("The bear's hide", hide), pieces) + If(
        cloth > 0, Named("Padding, as cloth", 1 / (layers + 1)), 0
    )
    return at_least(nearest(padded), least_protection) + extra


protection = {}
for part in HIT_CHANCES:
    count = values.helper(f"layers_{part}", If(bear_shape, 1, Total(worn, Mentions(covers, part.replace("_", " ")))))
    for aspect in ASPECTS:
        label = f"{part.replace('_', ' ').capitalize()}, {aspect}"
        protection[part, aspect] = values.result(
            f"protection_{part}_{aspect}", label, protection_of(part, aspect, count), page=188
        )
for aspect in ASPECTS:
    # The parts count by their chance of being hit (Table 9.16).
    weighted = added(*(protection[part, aspect] * chance for part, chance in HIT_CHANCES.items()))
    protection["average", aspect] = values.result(
        f"protection_average_{aspect}", f"Average, {aspect}", nearest(weighted / 100), page=271
    )
