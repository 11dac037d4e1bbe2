"""The warnings of Ambarquenta. The book's own samples break its limits, so none of these blocks."""

from collections.abc import Iterator

from model.engine.sheet import Sheet
from model.games.ambarquenta.checks.abilities import ability_checks
from model.games.ambarquenta.checks.equipment import gear_checks
from model.games.ambarquenta.checks.magic import magic_checks
from model.games.ambarquenta.checks.origin import age_checks, attribute_checks, origin_checks
from model.games.ambarquenta.checks.packages import occupation_checks
from model.games.ambarquenta.checks.picks import pick_checks
from model.games.ambarquenta.checks.skills import skill_checks
from model.games.game import Check

GROUPS = (
    origin_checks,
    age_checks,
    attribute_checks,
    ability_checks,
    pick_checks,
    skill_checks,
    magic_checks,
    occupation_checks,
    gear_checks,
)


def checks(sheet: Sheet) -> Iterator[Check]:
    return (check for group in GROUPS for check in group(sheet))
