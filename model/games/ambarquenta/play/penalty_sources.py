"""Where the penalties on a roll come from (p. 218)."""

from typing import NamedTuple

from model.engine.numbers import Number
from model.engine.sheet import Sheet
from model.games.ambarquenta.equipment import armour, gear
from model.games.ambarquenta.play import health_track, penalties, weariness_track
from model.games.ambarquenta.play.procedures.states import conditions_of


class Penalty(NamedTuple):
    """It includes those before it, but lists only its own sources."""

    applies_to: str
    total: Number
    sources: list[tuple[str, Number]]


def penalties_now(sheet: Sheet) -> list[Penalty]:
    """Those that add something."""

    def of_conditions(column: str) -> list[tuple[str, Number]]:
        return [(own.name, own.entry.get(column, 0)) for own in sheet.cached(conditions_of)]

    strains = [
        ("injuries", sheet[health_track.injury_penalty]),
        (sheet[weariness_track.weariness_level], sheet[weariness_track.weariness_penalty]),
        ("chafing", sheet[armour.chafing]),
    ]
    otherwise = sheet[penalties.universal_penalty] - sum(amount for _, amount in strains)
    sources = {
        "all rolls": [*strains, ("adjusted", otherwise), *of_conditions("all_tests")],
        "physical": [("burden", sheet[gear.gep_combat]), *of_conditions("bodily_tests")],
        "defences": of_conditions("defences"),
    }
    physical = sheet[penalties.on_physical_tests]
    totals = (sheet[penalties.on_other_tests], physical, physical + sum(amount for _, amount in sources["defences"]))
    return [
        Penalty(applies_to, total, [(name, amount) for name, amount in own if amount])
        for (applies_to, own), total in zip(sources.items(), totals, strict=True)
        if any(amount for _, amount in own)
    ]
