"""The d20 with mastery, alone and against another."""

import re
from collections import Counter
from fractions import Fraction
from functools import lru_cache
from itertools import product

from model.games.outcomes import Chances
from model.games.traits_and_passions.character import DIE

DEGREES = ("Fumble", "Failure", "Success", "Critical")
FUMBLE, FAILURE, SUCCESS, CRITICAL = range(len(DEGREES))
ENDINGS = ("Lost", "Neither", "Draw", "Won")
LOST, NO_WINNER, DRAW, WON = range(len(ENDINGS))
FACES = range(1, DIE + 1)
WRITTEN = re.compile(r"(-?[0-9]{1,4})(?:m([0-9]{1,2}))?")


def mastery(score: int) -> int:
    return max((score - 1) // DIE, 0)


def score_written(text: str) -> int | None:
    """44 for 4m2. None if it cannot be read."""
    found = WRITTEN.fullmatch(text.lower().replace(" ", "").replace("−", "-"))
    return int(found[1]) + DIE * int(found[2] or 0) if found else None


def degree(score: int, die: int, against: int = 0) -> int:
    """Each level of mastery above the opponent's lifts the result one step."""
    plain = SUCCESS if die <= score - DIE * mastery(score) else FAILURE
    plain = {1: CRITICAL, DIE: FUMBLE}.get(die, plain)
    return min(plain + max(mastery(score) - mastery(against), 0), CRITICAL)


def ending(score: int, die: int, other_score: int, other_die: int) -> int:
    """The better degree wins, and then the lower die."""
    own, other = degree(score, die, other_score), degree(other_score, other_die, score)
    if max(own, other) < SUCCESS:
        return NO_WINNER
    if (own, die) == (other, other_die):
        return DRAW
    return WON if (own, -die) > (other, -other_die) else LOST


def chances_alone(score: int) -> Chances:
    ways = Counter(degree(score, die) for die in FACES)
    return [(name, Fraction(ways[number], DIE)) for number, name in enumerate(DEGREES)]


@lru_cache(maxsize=500)
def chances_against(score: int, other_score: int) -> Chances:
    ways = Counter(ending(score, die, other_score, other_die) for die, other_die in product(FACES, FACES))
    return [(name, Fraction(ways[number], ways.total())) for number, name in enumerate(ENDINGS)]
