"""How a tab is divided into printed pages, so that no page holds only a few rows."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

# How many rows a Letter page holds for each character of its width.
ROWS_FOR_A_CHARACTER = 0.5
# A tab that is longer than its pages by this share of one is printed smaller, and not on one more.
MOST_SQUEEZED = 0.3


class Paging(NamedTuple):
    # The number of pages that the tab is fitted to, or 0 for as many as it takes.
    pages: int = 0
    # The rows that begin a new page.
    breaks: Sequence[int] = ()


def paging(rows: int, width: float, gaps: Sequence[int]) -> Paging:
    """`width` is in characters, and `gaps` are the rows across which no section runs."""
    depth = width * ROWS_FOR_A_CHARACTER
    pages = max(ceil(rows / depth - MOST_SQUEEZED), 1)
    if pages == 1 or len(gaps) < 2:
        return Paging(pages)
    breaks: list[int] = []
    start = 0
    for gap, following in pairwise([*gaps, rows]):
        if following - start > depth and gap - start > depth / 4:
            breaks.append(gap)
            start = gap
    return Paging(breaks=breaks)
