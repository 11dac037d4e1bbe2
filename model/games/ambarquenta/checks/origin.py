"""Warnings about people, age, build and attributes."""

from collections.abc import Iterator

from model.engine.fields import Cell
from model.engine.sheet import Sheet
from model.games.ambarquenta import homemade, named
from model.games.ambarquenta.character import ability_levels, ages, attributes, bonuses, origin, size, standing
from model.games.ambarquenta.character.attributes import PRIMARY
from model.games.ambarquenta.character.conditional_effects import effects_on
from model.games.ambarquenta.checks.names import unknown_name
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.creation import budgets, careers, ledger, paper
from model.games.ambarquenta.play import corruption_track
from model.games.game import Check


def origin_checks(sheet: Sheet) -> Iterator[Check]:
    name = sheet[origin.people]
    if name.lower() not in origin.book.entries and sheet.find(homemade.peoples["name"], name) is None:
        yield unknown_name(sheet, Cell(origin.people), f"people, and counts as {origin.COMMON}")
    if sheet[standing.rank] < (least := origin.least_social_rank(sheet)):
        yield Check(f"{name} have a Social Rank of {least} or more.", Cell(origin.social_rank))
    uses_grace = sheet[standing.rank] * CONSTANTS.picks_for_a_step_of_social_rank >= sheet[origin.grace_picks] > 0
    if uses_grace and not sheet[paper.is_copied] and sheet[PRIMARY["Bearing"].inborn] < sheet[origin.grace] - 2:
        yield Check(
            "Bearing is more than 2 below Grace, though all Grace picks go on rank.", Cell(PRIMARY["Bearing"].basic)
        )
    if not 24 <= sheet[size.height] <= 200 or sheet[size.weight] < 13:
        yield Check("No one is built with this height and weight.", Cell(size.height_in))
    if sheet[bonuses.bear_shape] and not ability_levels.has(sheet, named.BEAR_SKIN):
        yield Check("Bear shape needs Bear-skin.", Cell(bonuses.bear_shape))
    if sheet[corruption_track.corruption_points] < sheet[corruption_track.taint]:
        yield Check(
            f"Corruption cannot fall below the Taint of {sheet[corruption_track.taint]}.",
            Cell(corruption_track.corruption_points),
        )


def age_checks(sheet: Sheet) -> Iterator[Check]:
    age = sheet[origin.age]
    cell = Cell(origin.age)
    people = origin.people_row(sheet)
    if not age:
        return
    if age < sheet[careers.minimum_age] and not sheet[paper.is_copied]:
        yield Check(f"Occupations and edges take until the age of {sheet[careers.minimum_age]}.", cell)
    # The years as a veteran begin at the starting age (pp. 74-75).
    years = sheet[budgets.veteran_years]
    if years and age < people["starting_age"] + years:
        yield Check(f"{years} years as a veteran take until the age of {people['starting_age'] + years}.", cell)
    held = sheet.cached(ability_levels.levels_held)
    by_years = sheet[ages.by_years]
    category = sheet[ages.category]
    for flaw in (named.AGED, named.YOUNG):
        if flaw in held and by_years != category and people["old_from"]:
            lived = ages.NAMES[by_years].lower()
            yield Check(
                f"{ability_levels.titled(flaw, held[flaw])} does not fit the age: at {age} one is {lived}.", cell
            )
    if category >= ages.OLD:
        yield from frailty_checks(sheet)


def frailty_checks(sheet: Sheet) -> Iterator[Check]:
    """p. 69"""
    for name, attribute in PRIMARY.items():
        score = sheet[attribute.inborn] + sheet[attribute.age] + sheet[attribute.misc] + sheet[attribute.raised]
        if score <= CONSTANTS.score_at_which_the_aged_are_bedridden < sheet[attribute.inborn]:
            fate = "has died of old age" if score < 1 else "is bedridden"
            yield Check(f"With {name} down to {score}, the character {fate}.", Cell(attribute.misc))


def basic_cap(sheet: Sheet, name: str) -> int:
    caps = [int(effect.amount) for effect in effects_on(sheet, f"Basic {name}")]
    # A very heavy or very light build limits agility and vigour (p. 29).
    roll = sheet[size.weight_roll]
    if roll > 16 and name in ("Nimbleness", "Vigour"):
        caps.append(max(36 - roll, 16))
    if 0 < roll < 6 and name == "Vigour":
        caps.append(14 + roll)
    return min(caps, default=99)


def attribute_checks(sheet: Sheet) -> Iterator[Check]:
    left = 0 if sheet[paper.is_copied] else sheet[attributes.points_left]
    if left < 0 or (left > 0 and not ledger.from_ranks_alone(sheet) and sheet[attributes.method] != "rolled"):
        state = "overspent" if left < 0 else "unspent"
        yield Check(f"{abs(left)} attribute points are {state}.", Cell(attributes.points_left), is_to_do=left > 0)
    for name, attribute in PRIMARY.items():
        cap = min(
            sheet[attribute.limit] if sheet[attribute.raised] else CONSTANTS.highest_basic_score, basic_cap(sheet, name)
        )
        if sheet[attribute.basic] + sheet[attribute.raised] > cap:
            yield Check(f"Basic {name} is above its limit of {cap}.", Cell(attribute.basic))
