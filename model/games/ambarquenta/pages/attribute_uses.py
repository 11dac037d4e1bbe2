"""What each attribute goes into, read from the rules themselves, and how far it can be raised."""

from collections import Counter
from functools import cache

from model.engine.fields import Field
from model.engine.sheet import Sheet
from model.games.ambarquenta.character import derived
from model.games.ambarquenta.character.attributes import PRIMARY, points_left
from model.games.ambarquenta.checks.origin import basic_cap
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.creation import budgets
from model.games.ambarquenta.equipment import movement
from model.games.ambarquenta.play import combat
from model.games.ambarquenta.rulebook import data

FED = {
    combat.action_allowance: "action points",
    movement.natural: "Move",
    budgets.hobby_ranks: "free ranks",
    **{score.total: name for name, score in derived.DERIVED.items()},
}
# A category of skills is named if the attribute has this share in it.
TELLING_SHARE = 0.22


def feeds(attribute: str, field: Field) -> bool:
    return not field.sources.isdisjoint({PRIMARY[attribute].total, PRIMARY[attribute].inborn})


@cache
def scores_fed_by(attribute: str) -> list[str]:
    names = [name for field, name in FED.items() if feeds(attribute, field)]
    return ["Defence", *names] if feeds(attribute, derived.swiftness) else names


@cache
def categories_fed_by(attribute: str) -> list[str]:
    """Those in which it counts most come first."""
    places = [(row["category"], row[f"attribute_{number}"]) for row in data("skills") for number in (1, 2, 3)]
    sizes = Counter(category for category, _ in places)
    shares = {category: places.count((category, attribute)) / size for category, size in sizes.items()}
    ranked = sorted(shares, key=lambda category: -shares[category])
    return [category for category in ranked if shares[category] >= TELLING_SHARE]


def bar_to_raising(sheet: Sheet, name: str) -> str:
    """Why the basic score cannot be bought one higher; empty if it can."""
    attribute = PRIMARY[name]
    if sheet[attribute.basic] >= min(CONSTANTS.highest_basic_score, basic_cap(sheet, name)):
        return "at the limit"
    return "too few points are left" if sheet[attribute.next_cost] > sheet[points_left] else ""
