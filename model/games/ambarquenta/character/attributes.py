"""The nine primary attributes (pp. 27-30)."""

from dataclasses import dataclass, replace

from model.engine.expression import Expr, If, Named, Unexplained
from model.engine.fields import Field
from model.engine.functions import added, at_least, highest, joined, nearest, switch
from model.engine.lookups import BandLookup, Lookup
from model.engine.value_types import FLAG, MODIFIER, SIGNED, TALLY, TEXT, choice, whole
from model.games.ambarquenta import homemade, named, optional_rules
from model.games.ambarquenta.character import ability_levels, ages, origin
from model.games.ambarquenta.character.bonuses import bonus
from model.games.ambarquenta.character.conditional_effects import conditional_notes
from model.games.ambarquenta.constants import constant
from model.games.ambarquenta.rulebook import ATTRIBUTES, PHYSICAL_ATTRIBUTES, rules, values

costs = rules.book("attribute_costs")
limits = rules.book("genetic_limits")
limit_bands = rules.book("genetic_bands")
ROLL_2D10 = replace(TALLY, most=20)

method = values.input(
    "attribute_method",
    "Attributes are",
    choice("bought", "rolled", "NPC"),
    "bought",
    page=27,
    help="Bought with 130 points, rolled (the best nine of twelve 2d10), or an ordinary NPC's 99 points.",
)
# The Elven-blooded take the adjustments of the pure-blooded Dúnedain (p. 48).
bloodline = values.helper(
    "bloodline",
    If(ability_levels.level_of("Elven-blooded") > 0, "Faithful Dúnedain (pure-blooded)", origin.people),
    TEXT,
)
as_woman = values.condition(
    "adjusted_as_woman",
    optional_rules.women_adjusted & origin.female & (origin.borne_child | ~origin.race.equals(named.ELF)),
)


@dataclass(frozen=True)
class TestedScore:
    """A score that can be put to the test."""

    total: Field
    test: Field
    marker: Field
    # The primary attributes behind it.
    governed_by: tuple[str, ...]

    @property
    def is_physical(self) -> bool:
        return any(name in PHYSICAL_ATTRIBUTES for name in self.governed_by)


@dataclass(frozen=True)
class Attribute(TestedScore):
    basic: Field
    rolled: Field
    limit_roll: Field
    limit: Field
    people: Field
    sex: Field
    age: Field
    misc: Field
    raised: Field
    cost: Field
    next_cost: Field
    # All that is neither basic, people nor sex: the book's column of miscellaneous adjustments (p. 69).
    other: Field
    # What creation counts: the basic score with people and sex, and nothing that came later (p. 69).
    inborn: Field


def tested(name: str, key: str, total: Field, governed_by: tuple[str, ...], page: int) -> TestedScore:
    resists = ";Resistance tests" if name in ("Fortitude", "Stamina", "Will", "Wisdom") else ""
    targets = f"{name} tests;All tests{resists}"
    test = values.result(
        f"{key}_test",
        f"{name} tests",
        total + bonus(targets),
        SIGNED,
        page=page,
        notes=conditional_notes(f"{targets};Any penalty"),
    )
    marker = values.input(f"{key}_marker", f"{name} marker", FLAG, page=208, changes_in_play=True)
    return TestedScore(total, test, marker, governed_by)


def cost_of(score: Expr) -> Expr:
    return BandLookup(costs["cost"], costs["basic"], score)


def declare(name: str) -> Attribute:
    key = ATTRIBUTES[name]["key"]
    basic = values.input(
        f"basic_{key}", f"Basic {name}", whole(1, 99), 11, page=27, notes=conditional_notes(f"Basic {name}")
    )
    rolled = values.input(
        f"rolled_{key}", f"Rolled {name}", ROLL_2D10, page=27, help="The score before Grace raised it."
    )
    limit_roll = values.input(
        f"limit_roll_{key}", f"{name} limit roll", ROLL_2D10, page=29, help="2d10, for Table 2.4."
    )
    misc = values.input(f"misc_{key}", f"{name}, miscellaneous", MODIFIER, page=69)
    raised = values.input(f"raised_{key}", f"{name} raised in play", MODIFIER, page=208)
    row = joined(limit_roll, " for ", BandLookup(limit_bands["basic"], limit_bands["basic"], basic))
    limit = values.result(
        f"limit_{key}",
        f"{name} limit",
        If(
            optional_rules.genetic_limits & (limit_roll > 0),
            basic + Unexplained("Table 2.4", Lookup(limits["gain"], row)),
            constant("highest_basic_score"),
        ),
        page=29,
    )
    printed = Lookup(origin.book[key], bloodline, origin.of_people(key))
    people = values.result(
        f"people_{key}", f"{name} from people", Lookup(homemade.peoples[key], bloodline, printed), MODIFIER, page=30
    )
    sex = values.result(f"sex_{key}", f"{name} from sex", If(as_woman, ATTRIBUTES[name]["women"], 0), MODIFIER, page=30)
    born = basic + people + sex
    if name == "Strength":
        born = If(
            origin.race.equals(named.HOBBIT), highest(born, Named("A Hobbit keeps half", nearest(basic / 2))), born
        )
    inborn = values.helper(f"inborn_{key}", born)
    proportional = optional_rules.proportional_youth & (ages.category < ages.ADULT)
    age = values.result(
        f"age_{key}",
        f"{name} from age",
        If(proportional, nearest(inborn * ages.of_age(key) / 10), ages.of_age(key)),
        MODIFIER,
        page=68,
    )
    total = values.result(
        f"total_{key}",
        name,
        at_least(inborn + age + misc + raised + bonus(name), 1),
        page=29,
        notes=conditional_notes(name),
    )
    paid = If(method.equals("rolled"), If(rolled > 0, cost_of(basic) - cost_of(rolled), 0), cost_of(basic))
    cost = values.result(f"cost_{key}", f"Cost of {name}", paid, page=27)
    next_cost = values.helper(f"next_cost_{key}", cost_of(basic + 1) - cost_of(basic))
    other = values.result(f"other_{key}", f"{name}, all other changes", total - basic - people - sex, MODIFIER, page=69)
    score = tested(name, key, total, (name,), 220)
    return Attribute(
        total,
        score.test,
        score.marker,
        (name,),
        basic,
        rolled,
        limit_roll,
        limit,
        people,
        sex,
        age,
        misc,
        raised,
        cost,
        next_cost,
        other,
        inborn,
    )


PRIMARY = {name: declare(name) for name in ATTRIBUTES}
deftness, nimbleness, strength, vigour, awareness, will, bearing, insight, wits = (
    attribute.total for attribute in PRIMARY.values()
)

points_spent = values.result(
    "attribute_points_spent", "Points spent", added(*(attribute.cost for attribute in PRIMARY.values())), page=27
)
budget = switch(method, {"bought": constant("points_for_a_hero"), "NPC": constant("points_for_an_ordinary_npc")})
points = values.result("attribute_points", "Points to spend", budget + origin.grace_points, page=27)
points_left = values.result("attribute_points_left", "Points left", points - points_spent, page=27)

# Lets a rule take an attribute by its name.
scores = rules.book("attributes")
scores.helper("score", switch(scores["name"], {name: attribute.total for name, attribute in PRIMARY.items()}))
