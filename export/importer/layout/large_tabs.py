"""Which cells of a very full tab are read. Most of such a tab is a catalogue or a diary."""

from collections import defaultdict
from dataclasses import replace

from export.importer.language.vocabulary import Vocabulary
from export.spreadsheets.grid import Tab

# A tab with no more filled cells than the first is read whole; of a fuller one, so many at its top always are.
READ_WHOLE, READ_AT_THE_TOP = 8_000, 2_000
# No character's form is longer.
ROWS_OF_A_BLOCK = 250
LONGEST_LABEL = 20


def part_to_read(tab: Tab, vocabulary: Vocabulary) -> Tab:
    """Its top, each block of rows that names most of the game's scores, and the block after that."""
    if len(tab.cells) <= READ_WHOLE:
        return tab
    texts = defaultdict(set)
    for (row, _), value in tab.cells.items():
        if isinstance(value, str) and len(value) <= LONGEST_LABEL:
            texts[row // ROWS_OF_A_BLOCK].add(value.partition(":")[0].strip(" 0123456789"))
    blocks: set[int] = set()
    for block, own in texts.items():
        scores = set(map(vocabulary.labels.exact, own)).intersection(vocabulary.signature)
        if len(scores) * 2 > len(vocabulary.signature):
            blocks |= {block, block + 1}
    top = set(sorted(tab.cells)[:READ_AT_THE_TOP])
    return replace(
        tab, cells={at: value for at, value in tab.cells.items() if at in top or at[0] // ROWS_OF_A_BLOCK in blocks}
    )
