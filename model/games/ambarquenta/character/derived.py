"""The derived attributes (pp. 31-33, 295)."""

from model.engine.expression import Expr, Named
from model.engine.functions import at_least, average, lowest, round_up
from model.engine.lookups import BandLookup
from model.engine.value_types import SIGNED
from model.games.ambarquenta.character.attributes import (
    PRIMARY,
    TestedScore,
    awareness,
    bearing,
    insight,
    nimbleness,
    strength,
    tested,
    vigour,
    will,
    wits,
)
from model.games.ambarquenta.character.bonuses import bonus
from model.games.ambarquenta.character.origin import grace
from model.games.ambarquenta.character.size import girth
from model.games.ambarquenta.rulebook import rules, values

modifiers = rules.book("damage_modifiers")
thresholds = rules.book("injury_thresholds")
DERIVED: dict[str, TestedScore] = {}


def derive(key: str, name: str, rule: Expr, governed_by: str, page: int) -> TestedScore:
    DERIVED[name] = tested(name, key, values.result(key, name, rule, page=page), tuple(governed_by.split()), page)
    return DERIVED[name]


def halved_at_most(base: Expr, target: str) -> Expr:
    """Unhealthy and Short of Breath take away half at most (pp. 162-163)."""
    return at_least(base + bonus(target), Named("Never below half", round_up(base / 2)))


fortitude = derive("fortitude", "Fortitude", average(bearing, will) + bonus("Fortitude"), "Bearing Will", 31).total
stamina = derive(
    "stamina", "Stamina", average(strength, vigour, will) + bonus("Stamina"), "Strength Vigour Will", 31
).total
swiftness = derive(
    "swiftness", "Swiftness", average(awareness, nimbleness) + bonus("Swiftness"), "Awareness Nimbleness", 31
).total
wisdom = derive("wisdom", "Wisdom", average(bearing, insight, wits) + bonus("Wisdom"), "Bearing Insight Wits", 32).total
esteem = derive("esteem", "Esteem", average(bearing, grace) + bonus("Esteem"), "Bearing", 32).total
health = derive("health", "Health", halved_at_most(average(vigour, girth), "Health"), "Vigour", 32).total
prowess = derive("prowess", "Prowess", at_least(average(strength, girth) + bonus("Prowess"), 1), "Strength", 33).total
fea = derive("fea", "Fëa", lowest(fortitude, wisdom) + bonus("Fëa"), "Bearing Will", 295).total
TESTED = {**PRIMARY, **DERIVED}

injury_thresholds = [
    values.result(
        f"injury_threshold_{number}",
        f"Injury threshold {number}",
        BandLookup(thresholds[f"threshold_{number}"], thresholds["health"], health),
        page=32,
    )
    for number in range(1, 6)
]


def modifier_for(score: Expr) -> Expr:
    return BandLookup(modifiers["modifier"], modifiers["prowess"], score)


full_modifier = values.result("damage_modifier", "Full damage modifier", modifier_for(prowess), SIGNED, page=33)
half_modifier = values.result("half_damage_modifier", "Half damage modifier", full_modifier / 2, SIGNED, page=33)
thrown_prowess = Named("Prowess for throwing", average(strength, lowest(girth, strength, 20)))
thrown_modifier = values.result(
    "thrown_damage_modifier", "Thrown damage modifier", modifier_for(thrown_prowess) / 2, SIGNED, page=33
)
