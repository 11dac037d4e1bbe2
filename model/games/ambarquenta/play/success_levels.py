"""Levels of success and failure, and the chance of each (pp. 219-220)."""

import math
from fractions import Fraction

from model.engine.numbers import Number, signed
from model.engine.sheet import Sheet
from model.games.ambarquenta.character.conditional_effects import standing_amount
from model.games.ambarquenta.constants import CONSTANTS
from model.games.outcomes import Worded

# Table 9.10 ends at four levels either way.
MOST_LEVELS = 4


def success_level(margin: Number) -> int:
    levels = math.ceil(Fraction(margin if margin > 0 else -margin, CONSTANTS.margin_of_one_level_of_success))
    return levels if margin >= 0 else -levels


def level_name(level: int) -> str:
    return f"{'LoS' if level > 0 else 'LoF'} {signed(level)}" if level else "LSF ±0"


def worded_level(level: int) -> Worded:
    return Worded(level, level_name(level))


def level_in_words(level: int) -> Worded:
    levels = f"{abs(level)} level{'s' if abs(level) > 1 else ''} of {'success' if level > 0 else 'failure'}"
    return Worded(level, levels if level else "only just")


def level_spelt_out(level: int) -> Worded:
    """As in "2 levels of success (LoS +2)"."""
    return Worded(level, level_in_words(level).words + (f" ({level_name(level)})" if level else ""))


def failing_roll(sheet: Sheet) -> int:
    """With Terrible Luck, a natural 2 always fails (p. 177)."""
    return int(standing_amount(sheet, "Failing roll", "set"))
