"""Attributes, height and weight."""

from collections.abc import Iterator, Mapping

from model.engine.rules_data import band
from model.engine.sheet import Sheet
from model.games.ambarquenta.character import ability_levels, attributes, origin, size, standing
from model.games.ambarquenta.character.attributes import PRIMARY
from model.games.ambarquenta.checks.abilities import ability_checks
from model.games.ambarquenta.checks.origin import attribute_checks, basic_cap
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.creation import requisites
from model.games.ambarquenta.creation.concepts import CASTER
from model.games.ambarquenta.creation.generating.draft import Draft
from model.games.ambarquenta.creation.requisite_figures import RequisiteContext, amount
from model.games.ambarquenta.rulebook import ATTRIBUTES, data

# The basic scores to aim at, from a concept's first attribute to its last.
AIMS = (17, 16, 15, 14, 13, 12, 11, 11, 10)
# Enough for a shortbow, which a Hobbit does not have as a matter of course.
STRENGTH_FOR_ARMS = 7
# With one point more of Stature, a Hobbit can wield a dagger and a Dwarf a battleaxe (p. 182).
JUST_TOO_SHORT = (4, 8)
# What Grimoire asks of Wits and of Fëa, which rests on a caster's first four attributes.
SCORE_FOR_SPELLS = 15
# How much worse it is to miss a needed score by a point than an aim.
NEED_WEIGHT = 50
HIGHEST_HEIGHT_ROLL = 20
BY_SHORT_NAME = {row["short"]: name for name, row in ATTRIBUTES.items()}


def cost(basic: int) -> int:
    return int(band(data("attribute_costs"), "basic", basic)["cost"])


def requisite_scores(sheet: Sheet) -> Iterator[tuple[str, int]]:
    """What the chosen abilities ask of the attributes."""
    for row, level in enumerate(sheet.column(ability_levels.level)):
        for first, *_ in requisites.parsed(ability_levels.book_entry(sheet, row).get("requisites", "")):
            if isinstance(first, requisites.Comparison) and first.subject in BY_SHORT_NAME and first.sign == ">=":
                yield BY_SHORT_NAME[first.subject], int(amount(RequisiteContext(sheet, level=level), first.limit))


def needed_scores(draft: Draft) -> dict[str, int]:
    """With the people's adjustments."""
    needed = {"Strength": STRENGTH_FOR_ARMS}
    if draft.sheet[standing.rank] > 0:
        # p. 16
        needed["Bearing"] = draft.sheet[origin.grace] - 2
    is_hero = draft.sheet[attributes.method] != "NPC"
    if draft.concept is CASTER and is_hero and not origin.people_row(draft.sheet)["arts"]:
        needed |= dict.fromkeys(CASTER.attributes[:4], SCORE_FOR_SPELLS)
    for name, score in requisite_scores(draft.sheet):
        needed[name] = max(needed.get(name, 0), score)
    return needed


def possible_scores(sheet: Sheet, name: str) -> range:
    attribute = PRIMARY[name]
    basic = sheet[attribute.basic]
    is_unrolled = sheet[attributes.method] == "rolled" and not sheet[attribute.rolled]
    highest = min(CONSTANTS.highest_basic_score, basic_cap(sheet, name))
    return range(basic, (basic if is_unrolled else max(highest, basic)) + 1)


def spend_points(draft: Draft, whims: Mapping[str, float]) -> None:
    """Of all ways to spend the most points, takes the nearest to the aims, which `whims` shift."""
    sheet = draft.sheet
    needed = needed_scores(draft)
    # For each sum of points, the least miss and the scores that give it.
    ways: dict[int, tuple[float, tuple[int, ...]]] = {0: (0, ())}
    for name, aim in zip(draft.concept.attributes, AIMS, strict=True):
        attribute = PRIMARY[name]
        least = needed.get(name, 0) - sheet[attribute.people] - sheet[attribute.sex]
        further: dict[int, tuple[float, tuple[int, ...]]] = {}
        for score in possible_scores(sheet, name):
            price = cost(score) - cost(sheet[attribute.basic])
            miss = (score - aim - whims.get(name, 0)) ** 2 + NEED_WEIGHT * max(least - score, 0)
            for spent, (missed, scores) in ways.items():
                if spent + price <= max(sheet[attributes.points_left], 0):
                    way = (missed + miss, (*scores, score))
                    further[spent + price] = min(further.get(spent + price, way), way)
        ways = further
    _, scores = ways[max(ways)]
    draft.set({PRIMARY[name].basic: score for name, score in zip(draft.concept.attributes, scores, strict=True)})


def roll_limits(draft: Draft) -> None:
    unrolled = (attribute.limit_roll for attribute in PRIMARY.values() if not draft.sheet[attribute.limit_roll])
    draft.set({field: draft.roll("2d10") for field in unrolled})


def roll_size(draft: Draft) -> None:
    """Rolls near the middle keep clear of the limits that an extreme build sets. A typed measure stays."""
    sheet = draft.sheet
    is_weight_open = not sheet[size.weight_roll] and sheet[size.weight_lb] == sheet[size.rolled_weight]
    if not sheet[size.height_roll] and sheet[size.height_in] == sheet[size.rolled_height]:
        for roll in range(draft.roll("2d4+7"), HIGHEST_HEIGHT_ROLL + 1):
            draft.set({size.height_roll: roll})
            if draft.sheet[size.stature] not in JUST_TOO_SHORT:
                break
    if is_weight_open:
        draft.attempt(
            draft.document.with_values({size.weight_roll: draft.roll("2d3+8")}), attribute_checks, ability_checks
        )
