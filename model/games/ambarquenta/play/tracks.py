"""What the Health, Weariness and Corruption tracks share: levels that fill with points (pp. 198, 225, 237)."""

from model.engine.expression import Expr, If, Named, Operand
from model.engine.fields import Field
from model.engine.functions import at_least, round_up
from model.engine.lookups import BandLookup
from model.engine.value_types import TEXT, Fractional, Numeric
from model.games.ambarquenta.character.bonuses import bonus
from model.games.ambarquenta.character.conditional_effects import conditional_notes
from model.games.ambarquenta.constants import constant
from model.games.ambarquenta.rulebook import rules, values

levels = rules.book("levels")
POINTS = Numeric(least=0, most=99_999)
WEARINESS_POINTS = Fractional(most=POINTS.most)
LEVELS = values.helper("track_levels", constant("levels_of_a_track"))


def step_on(points: Operand, capacity: Operand) -> Expr:
    """A level that is exactly full is not yet lost (p. 225)."""
    return Named("Level reached", at_least(round_up(points / at_least(capacity, 1)), 1))


def of_level(column: str, step: Expr) -> Expr:
    return BandLookup(levels[column], levels["number"], step)


def in_play(key: str, label: str, rule: Expr, kind: Numeric | None, page: int, notes: str = "") -> Field:
    return values.result(
        key,
        label,
        rule,
        kind or TEXT,
        page=page,
        changes_in_play=True,
        notes=conditional_notes(notes) if notes else None,
    )


def eased(penalty: Expr, target: str) -> Expr:
    """Hardy and its like change a penalty that is there, and never turn it into a bonus (pp. 138, 163)."""
    return If(penalty > 0, at_least(penalty + bonus(target), 0), penalty)
