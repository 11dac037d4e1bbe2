"""The parts of the body (Table 9.16), and a figure that shows them."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from model.engine.rules_data import split_list
from model.games.ambarquenta.rulebook import data
from model.games.questions import Outline

PARTS = {row["name"]: row for row in data("body_parts")}
FIGURE_SIZE = (100, 200)


class Spot(NamedTuple):
    """A part of the body, and L or R if it is one of a pair."""

    part: str
    side: str = ""

    def __str__(self) -> str:
        return f"{self.part} ({self.side})" if self.side else self.part


def injuries_of(part: str) -> list[str]:
    """The code of the injury at each of the five thresholds."""
    return [PARTS[part][f"injury_{number}"] for number in range(1, 6)]


def spots() -> Iterator[Spot]:
    for name, row in PARTS.items():
        sides = ("R", "L") if row["paired"] == "yes" else ("",)
        yield from (Spot(name, side) for side in sides)


@cache
def figure() -> dict[str, Outline]:
    """Seen from the front, with y running down."""
    points = {row["name"]: [point.split() for point in split_list(row["outline"])] for row in data("figure")}
    return {name: [(float(x), float(y)) for x, y in outline] for name, outline in points.items()}
