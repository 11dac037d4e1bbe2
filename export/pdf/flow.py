"""Fills pages with strips: columns stand side by side, and what does not fit runs on under repeated heads."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from export.pdf.text import Pen

GUTTER, GAP = 14.0, 7.0


@dataclass(frozen=True)
class Strip:
    """A piece of a column that is never split."""

    height: float
    draw: Callable[[Pen, float, float], None] = lambda pen, x, y: None
    # Stays on one page with the next strip, as a heading does.
    keep: bool = False
    # Set again above this strip if it comes first on a page.
    heads: Sequence["Strip"] = ()
    # A line for the pencil. It is repeated to fill room, and left out rather than start a page.
    spare: bool = False


# Takes the width of a column, and gives the strips that its content makes at that width.
Block = Callable[[float], list[Strip]]


class PrintedColumn(NamedTuple):
    blocks: Sequence[Block]
    share: float = 1


@dataclass(frozen=True)
class PrintedPage:
    """One page of a sheet, before it is known how much paper it takes."""

    title: str
    bands: Sequence[Sequence[PrintedColumn]]
    # Whether it is printed when no pages are chosen.
    usual: bool = True


class Placed(NamedTuple):
    x: float
    y: float
    strip: Strip


@dataclass
class Flow:
    """Positions count from the top left of the type area."""

    height: float
    pages: list[list[Placed]] = field(default_factory=lambda: [[]])
    y: float = 0

    def column(self, strips: Sequence[Strip], x: float, page: int, y: float) -> tuple[int, float]:
        for number, strip in enumerate(strips):
            if y and (number == 0 or not strips[number - 1].keep) and y + kept_height(strips, number) > self.height:
                if strip.spare or not strip.height or strip is SPACE:
                    continue
                page = page + 1
                y = 0
                self.pages += [[] for _ in range(page + 1 - len(self.pages))]
                for head in strip.heads:
                    self.pages[page].append(Placed(x, y, head))
                    y += head.height
            self.pages[page].append(Placed(x, y, strip))
            y += strip.height
        return page, y

    def band(self, columns: Sequence[tuple[float, list[Strip]]], extra: float) -> None:
        if self.y and self.y + max(kept_height(strips, 0) for _, strips in columns) > self.height:
            self.pages.append([])
            self.y = 0
        page = len(self.pages) - 1
        top = self.y
        depth = min(max(total(strips) for _, strips in columns) + extra, self.height - top)
        self.y = max(self.column(filled(strips, depth), x, page, top) for x, strips in columns)[1] + GAP


SPACE = Strip(GAP)


def total(strips: Sequence[Strip]) -> float:
    return sum(strip.height for strip in strips)


def kept_height(strips: Sequence[Strip], start: int) -> float:
    end = next((number for number in range(start, len(strips)) if not strips[number].keep), len(strips) - 1)
    return total(strips[start : end + 1])


def filled(strips: list[Strip], depth: float) -> list[Strip]:
    """With the spare lines repeated in turn, up to `depth`."""
    copies = dict.fromkeys((number for number, strip in enumerate(strips) if strip.spare), 1)
    room = depth - total(strips)
    while copies and room >= strips[fewest := min(copies, key=lambda number: copies[number])].height:
        copies[fewest] += 1
        room -= strips[fewest].height
    return [strip for number, strip in enumerate(strips) for _ in range(copies.get(number, 1))]


def set_band(band: Sequence[PrintedColumn], width: float) -> list[tuple[float, list[Strip]]]:
    unit = (width - GUTTER * (len(band) - 1)) / sum(column.share for column in band)
    x = 0.0
    columns = []
    for blocks, share in band:
        set_blocks = filter(None, (block(unit * share) for block in blocks))
        columns.append((x, [strip for strips in set_blocks for strip in (SPACE, *strips)][1:]))
        x += unit * share + GUTTER
    return [(x, strips) for x, strips in columns if strips]


def paginate(bands: Sequence[Sequence[PrintedColumn]], width: float, height: float) -> list[list[Placed]]:
    """Lays the bands out twice: the second time, the room left on the last page goes to its spare lines."""
    columns = [columns_set for band in bands if (columns_set := set_band(band, width))]
    trial = Flow(height)
    starts = []
    for band in columns:
        before = len(trial.pages)
        trial.band(band, 0)
        starts.append(before if total(max((strips for _, strips in band), key=total)) > trial.y else len(trial.pages))
    elastic = [
        n
        for n, band in enumerate(columns)
        if starts[n] == len(trial.pages) and any(s.spare for _, strips in band for s in strips)
    ]
    flow = Flow(height)
    room = max(height - trial.y + GAP - 0.01, 0)
    for number, band in enumerate(columns):
        extra = room / len(elastic[elastic.index(number) :]) if number in elastic else 0
        plain = max(total(strips) for _, strips in band)
        top = flow.y
        flow.band(band, extra)
        if number in elastic:
            room = max(room - max(flow.y - GAP - (top if flow.y > top else 0) - plain, 0), 0)
    return flow.pages if len(flow.pages) == len(trial.pages) else trial.pages
