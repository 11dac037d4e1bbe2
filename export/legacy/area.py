"""The filled cells of a tab, or of one character's part of it, with what each says. Empty lines do not count."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, islice
from typing import Any

from export.cells import Place, Position, Tab
from export.legacy.dialect import Dialect, Label
from export.legacy.words import key_of, number_in, tidy, unadorned

RIGHT, DOWN, LEFT, UP = (0, 1), (1, 0), (0, -1), (-1, 0)
Direction = tuple[int, int]
# Punctuation in a cell of its own, and an unticked box.
NOTHING = re.compile(r"[\s\[\]()/|:=+*.,;_\-–—☐□○]*")
SLOT = re.compile(r"(\D{3,20}?) ?#?\d\d?:?")
LONGEST_LABEL = 60
SCORES_IN_A_TABLE = 7


@dataclass(frozen=True)
class Meaning:
    """All that a cell's text could be; the cells around it decide."""

    label: Label | None = None
    role: str = ""
    heading: str = ""
    # The text after the label or the heading, where they share a cell.
    rest: str | None = None
    wording: str = ""
    head: str = ""
    column: str = ""
    is_title: bool = False

    @property
    def is_form(self) -> bool:
        return bool(self.label or self.heading or self.head or self.is_title)

    @property
    def is_head(self) -> bool:
        return bool(self.column or self.head or (self.heading and self.rest is None))


def parts_of(text: str) -> Iterator[tuple[str, str]]:
    """Each way to read `text` as a label and a value."""
    if found := re.match(r"([^:=\n]{1,60})[:=](.*)", text, re.DOTALL):
        yield found[1], found[2].strip()
    if found := re.fullmatch(r"([^\n]{1,40})\n([^\n]+)", text.strip()):
        yield found[1], found[2]
        yield found[2], found[1]
    elif found := re.match(r"([^\n]{1,40})\n(.+)", text, re.DOTALL):
        yield found[1], found[2]
    if len(text) < 6 * LONGEST_LABEL and (
        found := re.fullmatch(r"([^\d:\n]{2,40}?) ?(?:[-–] )?([(\[]?[+\-−–]?\d.*)", text)
    ):
        yield found[1], found[2]


@lru_cache(maxsize=60_000)
def meaning_of(dialect: Dialect, text: str) -> Meaning:
    short = tidy(text).rstrip(":?. ")
    if len(short) <= LONGEST_LABEL and ":" not in short:
        heading, known = dialect.heading(short), dialect.recognise(short)
        labelled = dialect.label(short)
        column, head = dialect.column(short), dialect.roles.exact(short)
        is_title = key_of(short) in dialect.titles or text.rstrip().endswith(":")
        # A word that is spelt right is not a slip for another.
        if (
            labelled
            and not dialect.labels.exact(short.partition("(")[0])
            and (known or column or head or dialect.headings.exact(short))
        ):
            labelled = None
        if heading and not dialect.headings.exact(short.partition("(")[0]) and (known or labelled or column or head):
            heading = None
        if labelled or heading or column or head or is_title:
            label, role = labelled or (None, "")
            return Meaning(label, role, heading or "", None, short, head or "", column or "", is_title)
    for first, rest in parts_of(text):
        heading, labelled = dialect.heading(first), dialect.label(first)
        is_one_item = dialect.is_family(first) and len(dialect.items(rest)) == 1
        if dialect.recognise(tidy(text)) and (is_one_item or not dialect.headings.exact(first)):
            break
        if (
            heading
            and not (labelled and dialect.labels.exact(first) and labelled[0].accepts(rest))
            and number_in(rest) is None
            and not (rest[:1].isdigit() and dialect.recognise(first) and not text.startswith(f"{first}:"))
        ):
            return Meaning(heading=heading, rest=rest, wording=first)
        if labelled and (labelled[0].is_numeric or re.search("[:=\n]", text)):
            return Meaning(*labelled, rest=rest, wording=first)
    if (found := re.fullmatch(r"(\d\d?) (\D{3,20})", short)) and (score := dialect.label(found[2])) and score[0].roles:
        return Meaning(*score, rest=found[1], wording=found[2])
    return Meaning(is_title=text.rstrip().endswith(":"))


class Area:
    def __init__(
        self,
        tab: Tab,
        cells: Mapping[Position, Any],
        dialect: Dialect,
        on_tab: Callable[[Position], Position] = lambda at: at,
    ) -> None:
        """`on_tab` says where a cell came from, for an area that was rearranged."""
        self.tab, self.dialect, self.on_tab = tab, dialect, on_tab
        self.cells = {
            at: unadorned(value) if isinstance(value, str) else value
            for at, value in sorted(cells.items())
            if not (isinstance(value, str) and NOTHING.fullmatch(value))
        }
        self.rows: dict[int, list[int]] = {}
        self.columns: dict[int, list[int]] = {}
        for row, column in self.cells:
            self.rows.setdefault(row, []).append(column)
            self.columns.setdefault(column, []).append(row)
        self.row_numbers = {row: number for number, row in enumerate(self.rows)}
        self.filled_rows = list(self.rows)
        self.meanings = {at: meaning_of(dialect, value) for at, value in self.cells.items() if isinstance(value, str)}
        self.meanings |= {at: slot for at in self.meanings if (slot := self.slot(at) or self.misspelt_head(at))}
        self.used: set[Position] = set()
        self.form: set[Position] = set()

    def slot(self, at: Position) -> Meaning | None:
        """Talent 2 is a heading; Armour 2 is one only before a piece of armour."""
        found = SLOT.fullmatch(tidy(self.cells[at]))
        if not found or not (kind := self.dialect.headings.exact(found[1])) or self.meanings[at].label:
            return None
        item = tidy(self.cells.get(self.next(at, RIGHT) or at))
        is_slot = not self.dialect.recognise(found[0]) or self.dialect.belongs(item, kind)
        return Meaning(heading=kind, wording=found[1]) if is_slot else None

    def misspelt_head(self, at: Position) -> Meaning | None:
        """A slip counts only among other heads, in a word that means nothing else."""
        text, dialect = tidy(self.cells[at]), self.dialect
        around = [each for way in (LEFT, RIGHT) if (each := self.next(at, way))]
        if self.meanings[at] != Meaning() or not any(self.meaning(each).is_head for each in around):
            return None
        if any(number_in(self.cells[each]) is not None for each in around):
            return None
        column, head = dialect.columns.near(text) or "", dialect.roles.near(text) or ""
        return Meaning(head=head, column=column) if (column or head) and not dialect.recognise(text) else None

    def meaning(self, at: Position) -> Meaning:
        return self.meanings.get(at) or Meaning()

    def place(self, at: Position) -> Place:
        return Place(self.tab, self.on_tab(at))

    def walk(self, start: Position, direction: Direction) -> Iterator[Position]:
        """The filled cells from `start` on, without it."""
        row, column = start
        line, here = (self.columns.get(column, []), row) if direction[0] else (self.rows.get(row, []), column)
        index = bisect_left(line, here)
        forward = range(index + (line[index : index + 1] == [here]), len(line))
        for number in forward if sum(direction) > 0 else range(index - 1, -1, -1):
            yield (line[number], column) if direction[0] else (row, line[number])

    def next(self, start: Position, direction: Direction) -> Position | None:
        return next(self.walk(start, direction), None)

    def rows_apart(self, one: Position, other: Position) -> int:
        return abs(self.row_numbers[one[0]] - self.row_numbers[other[0]])

    def row_after(self, row: int) -> int:
        """The next filled row, or -1."""
        return next(iter(self.filled_rows[self.row_numbers[row] + 1 : self.row_numbers[row] + 2]), -1)

    def has_scores_under(self, at: Position) -> bool:
        """Whether a table of the scores begins here. A column of the scores that skills use has repeats."""
        return self.are_scores(self.walk(at, DOWN))

    def is_among_scores(self, at: Position) -> bool:
        """Wt at the end of a row of scores is no weight."""
        return self.are_scores(chain([at], self.walk(at, LEFT)))

    def are_scores(self, cells: Iterator[Position]) -> bool:
        labels = [self.meaning(each).label for each in islice(cells, SCORES_IN_A_TABLE)]
        return len({label.key for label in labels if label} & self.dialect.signature) == SCORES_IN_A_TABLE

    def take_form(self, *positions: Position) -> None:
        self.used.update(positions)
        self.form.update(positions)
