"""The odds of an attack against a defence, which is rolled against the attack's result (pp. 257, 260)."""

import math
from collections import Counter, defaultdict
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from model.engine.numbers import Number
from model.games.ambarquenta.play.procedures.rolling import FACES, Manner, further_dice, kept_pair, open_end

# More tens in a row than this come once in ten million open-ended rolls.
MOST_TENS = 7


class Offence(NamedTuple):
    manner: Manner
    bonus: Number
    # The result from which it hits. For a smaller attacker that lies below the Defence.
    tn: Number
    # A defence must reach this, even where the attack has not.
    defence: Number


class Guard(NamedTuple):
    manner: Manner
    bonus: Number
    # A counterstrike must beat the attack; any other defence need only reach it.
    must_beat: bool = False


@lru_cache(maxsize=100)
def roll_chances(manner: Manner) -> dict[int, Fraction]:
    """Of each roll that is no fumble."""
    pairs = Counter(map(kept_pair, product(FACES, repeat=3 if manner.is_best_of_three else 2)))
    chances: dict[int, Fraction] = defaultdict(Fraction)
    for pair, ways in pairs.items():
        if sum(pair) > manner.fumble:
            sign = open_end(manner, pair)
            for more, chance in further_dice(MOST_TENS) if sign else [(0, Fraction(1))]:
                chances[sum(pair) + sign * more] += chance * ways / pairs.total()
    return dict(chances)


@lru_cache(maxsize=100)
def chances_from(manner: Manner) -> dict[int, Fraction]:
    """Of each roll or a higher one, from the highest down."""
    chances = roll_chances(manner)
    reaching = {max(chances, default=0) + 1: Fraction(0)}
    for roll in range(max(chances, default=0), min(chances, default=0) - 1, -1):
        reaching[roll] = reaching[roll + 1] + chances.get(roll, 0)
    return reaching


def chance_to_reach(manner: Manner, needed: Number) -> Fraction:
    reaching = chances_from(manner)
    highest = next(iter(reaching))
    lowest = next(reversed(reaching))
    return reaching[max(lowest, min(math.ceil(needed), highest))]


def chance_to_hit(offence: Offence) -> Fraction:
    return chance_to_reach(offence.manner, offence.tn - offence.bonus)


@lru_cache(maxsize=1000)
def chance_of_a_stopped_hit(offence: Offence, guard: Guard) -> Fraction:
    stopped = Fraction(0)
    for roll, chance in roll_chances(offence.manner).items():
        if roll + offence.bonus >= offence.tn:
            needed = max(roll + offence.bonus, offence.defence) - guard.bonus
            stopped += chance * chance_to_reach(guard.manner, math.floor(needed) + 1 if guard.must_beat else needed)
    return stopped


def chance_to_land(offence: Offence, guard: Guard) -> Fraction:
    return chance_to_hit(offence) - chance_of_a_stopped_hit(offence, guard)


def share_of_hits_stopped(offence: Offence, guard: Guard) -> Fraction:
    hits = chance_to_hit(offence)
    return chance_of_a_stopped_hit(offence, guard) / hits if hits else Fraction(0)
