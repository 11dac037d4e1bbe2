"""Finds the cells of our workbook by its titles and labels, where the defined names were lost."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from export.spreadsheets.grid import Book, Place, Position, Tab
from export.workbook.kept import AGAIN, SECTION
from export.workbook.plan import Anchor, Plan

# A longer text over a title is the remark that goes with it.
LONGEST_LABEL = 30
TextIndex = Mapping[str, Sequence[Position]]


def index_of(tab: Tab, texts: Collection[str]) -> TextIndex:
    index = defaultdict(list)
    for position, value in sorted(tab.cells.items()):
        if value in texts:
            index[value].append(position)
    return index


def title_position(tab: Tab, candidates: Sequence[Position], texts: Collection[str]) -> Position | None:
    """A title's words may also be a label or an entry. The title stands free, with labels or heads beneath it."""

    def merit(position: Position) -> tuple[bool, bool, bool]:
        row, column = position
        above = tab.cells.get((row - 1, column))
        stands_free = above is None or (above in texts and len(above) > LONGEST_LABEL)
        is_alone = (row, column + 1) not in tab.cells and position not in tab.spans
        return stands_free and row > 0, is_alone, tab.cells.get((row + 1, column)) in texts

    return max(candidates, key=merit, default=None)


def anchored_position(anchor: Anchor, tab: Tab, index: TextIndex, texts: Collection[str]) -> Position | None:
    title = title_position(tab, index.get(anchor.title, ()), texts)
    if title is None:
        return None
    row = title[0] + anchor.down
    column = title[1]
    if anchor.label:
        labels = [at for at in index.get(anchor.label, ()) if at[0] > title[0] and at[1] >= title[1]]
        if not labels:
            return None
        # A section at the right may have the same label a few rows higher.
        row, column = min(labels, key=lambda at: at[0] + (anchor.down if at[1] > title[1] else 0))
    for _ in range(anchor.right):
        column += tab.spans.get((row, column), 1)
    return row, column


def names_by_anchors(book: Book, plan: Plan, exported_tabs: Collection[str]) -> dict[str, Place | None]:
    """The place of each name that the workbook has lost; None where its section is gone too."""
    has_sections = any(name.startswith(SECTION) for name in book.names)
    lost = {
        name: anchor
        for name, anchor in plan.anchors.items()
        if name not in book.names and not (has_sections and name.startswith((SECTION, AGAIN)))
    }
    texts = set(plan.texts)
    indexes = {tab: index_of(tab, texts) for tab in book.tabs} if lost else {}
    # A tab that was renamed still has its title in the first cell.
    tabs = {tab.cells.get((0, 0)): tab for tab in book.tabs if tab.name not in exported_tabs}
    tabs |= {tab.name: tab for tab in book.tabs}
    places: dict[str, Place | None] = {}
    for name, anchor in lost.items():
        tab = tabs.get(anchor.tab)
        position = anchored_position(anchor, tab, indexes[tab], texts) if tab else None
        places[name] = Place(tab, position) if tab and position else None
    return places
