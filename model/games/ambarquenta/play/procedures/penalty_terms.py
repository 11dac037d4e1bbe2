"""The penalties of a roll, told apart by where they come from (p. 218)."""

from model.engine.numbers import Number
from model.engine.sheet import Sheet
from model.games.ambarquenta.equipment import gear
from model.games.ambarquenta.play import penalties

PENALTY_WORDS = ("wounds and weariness", "burden", "other penalties")


def penalty_terms(sheet: Sheet, modifier: Number, is_physical: bool) -> list[tuple[str, Number]]:
    """One for each of `PENALTY_WORDS`. Together they make `modifier`."""
    strain = max(min(sheet[penalties.universal_penalty], -modifier), 0)
    burden = max(min(sheet[gear.gep_combat], -modifier - strain), 0) if is_physical else 0
    return list(zip(PENALTY_WORDS, (-strain, -burden, modifier + strain + burden), strict=True))
