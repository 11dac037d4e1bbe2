"""The parts of the body (Table 9.16), and a figure that shows them."""

from collections.abc import Iterator
from functools import cache

from model.actions import Outline
from model.ambarquenta.base import data
from model.data import listed

PARTS = {row["name"]: row for row in data("body_parts")}
FIGURE_SIZE = (100, 200)


def sided_parts() -> Iterator[str]:
    for name, row in PARTS.items():
        yield from (f"{name} (R)", f"{name} (L)") if row["paired"] == "yes" else (name,)


@cache
def figure() -> dict[str, Outline]:
    """Seen from the front, with y running down."""
    points = {row["name"]: [point.split() for point in listed(row["outline"])] for row in data("figure")}
    return {name: [(float(x), float(y)) for x, y in outline] for name, outline in points.items()}
