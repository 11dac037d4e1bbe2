"""What each cell could be, and how to walk among the filled cells of a tab."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

from export.importer.figures import is_figure, tick_in
from export.importer.phrases import entries_in, phrases_in
from export.importer.vocabulary import Heading, Label, Vocabulary
from export.importer.words import BRACKETS, key_of, tidy, unadorned
from export.spreadsheets.grid import Place, Position, Tab

Direction = tuple[int, int]
RIGHT, DOWN, LEFT, UP = (0, 1), (1, 0), (0, -1), (-1, 0)
# Punctuation in a cell of its own, an empty box, a rule drawn with dashes, or a formula's error.
NOTHING = re.compile(r"[\s\[\]()/|:=+.,;_\-–—☐→>]*|[*#=~]{3,}|#[A-Z/0]+[!?]?")
LONGEST_TERM = 100


class Meaning(NamedTuple):
    """All that a cell could be; the cells around it decide."""

    is_figure: bool = False
    is_tick: bool = False
    # Several, as in Height / Weight.
    labels: tuple[Label, ...] = ()
    heading: Heading | None = None
    # A head, a title or a label of no field.
    is_form: bool = False
    # Whether labels stand in it together with their values.
    has_phrases: bool = False
    # For each list, how strongly the cell speaks for it: about 1 for each name of the book.
    lists: Mapping[str, float] = {}
    # A label that is only likely; it stands in no other cell's way.
    guess: Label | None = None
    # A heading that shares the cell with its entries.
    own_heading: Heading | None = None

    @property
    def is_term(self) -> bool:
        return bool(self.labels or self.is_form or self.has_phrases or (self.heading and not self.heading.is_loose))

    @property
    def is_text(self) -> bool:
        return not (self.is_figure or self.is_tick)


FIGURE, TICK, PLAIN = Meaning(is_figure=True), Meaning(is_tick=True), Meaning()


def labels_in(text: str, vocabulary: Vocabulary) -> tuple[Label, ...]:
    parts = [vocabulary.label(part) for part in re.split(r"[/&,]| and ", BRACKETS.sub("", text))]
    if all(parts) and len(set(parts)) > 1 and not vocabulary.labels.exact(text):
        return tuple(filter(None, parts))
    return tuple(filter(None, [vocabulary.label(text)]))


def evidence_in(text: str, vocabulary: Vocabulary) -> Counter[str]:
    entries = entries_in(text, vocabulary)
    evidence: Any = Counter()
    for entry in entries:
        evidence.update({key: 0.5 if name.is_weak else 1 for key, name in vocabulary.names(entry).items()})
    known = sum(bool(vocabulary.names(entry)) for entry in entries)
    return evidence if known * 3 > len(entries) else Counter()


@lru_cache(maxsize=60_000)
def meaning_of_text(text: str, vocabulary: Vocabulary) -> Meaning:
    if tick_in(text) is not None:
        return TICK
    term = tidy(text).rstrip(":?*. ")
    is_term = len(term) <= LONGEST_TERM and not re.search(r"\d.*\d\d|[+-]\d", term)
    if (
        is_term
        and (
            ":" not in term
            or vocabulary.labels.exact(term)
            or "]" in term
            or vocabulary.labels.exact(term.partition(":")[2])
            and key_of(term.partition(":")[0]) in vocabulary.form_words
        )
        and (labels := labels_in(term, vocabulary))
    ):
        is_form = key_of(term) in vocabulary.form_words or vocabulary.is_head(term)
        is_score = labels[0].key in vocabulary.signature
        return Meaning(labels=labels, is_form=is_form, lists={} if is_score else evidence_in(term, vocabulary))
    heading = vocabulary.heading(term) if is_term else None
    if heading and vocabulary.headings.exact(re.split("&| and ", term)[0]):
        heading = heading._replace(is_loose=False)
    is_plain_heading = (
        heading is not None
        and not heading.is_loose
        and (":" not in term or not vocabulary.names(term.partition(":")[2]))
    )
    is_plain_heading = is_plain_heading and (
        vocabulary.headings.exact(re.split("&| and ", term)[0]) is not None
        or not vocabulary.names(term.split(None, 1)[-1].lstrip(":-–[ "))
    )
    phrases = [] if is_plain_heading else [phrase for phrase in phrases_in(text, vocabulary) if phrase.rest]
    if len(phrases) == 1 and isinstance(phrases[0].term, Heading):
        evidence = evidence_in(phrases[0].rest, vocabulary)
        evidence[phrases[0].term.list] += 2
        return Meaning(lists=evidence, own_heading=phrases[0].term)
    if any(phrase.term for phrase in phrases):
        return Meaning(has_phrases=True)
    lists = evidence_in(text, vocabulary) if not is_plain_heading or vocabulary.names(term) else Counter()
    if is_figure(text) and not lists:
        return FIGURE
    if lists and max(lists.values()) >= 1:
        return Meaning(lists=lists)
    is_form = key_of(term) in vocabulary.form_words or vocabulary.is_head(term) or text.endswith(":")
    guess = (
        vocabulary.guessed_label(term)
        if is_term and not (heading and not heading.is_loose) and not vocabulary.is_head(term)
        else None
    )
    return Meaning(heading=heading, is_form=is_form, lists=lists, guess=guess)


def meaning_of(value: Any, vocabulary: Vocabulary) -> Meaning:
    if not isinstance(value, str):
        return TICK if isinstance(value, bool) else FIGURE
    # Long numbers mean nothing to a label, and a numbered list of thousands is then read only once.
    return meaning_of_text(re.sub(r"\d{3,}", "100", value), vocabulary)


def value_at(place: Place) -> Any:
    return unadorned(place.value) if isinstance(place.value, str) else place.value


class Grid:
    """The filled cells of a tab, or of one character's part of it. Empty rows and columns do not count."""

    def __init__(
        self, tab: Tab, meanings: Mapping[Position, Meaning], vocabulary: Vocabulary, is_turned: bool = False
    ) -> None:
        self.tab, self.meanings, self.vocabulary, self.is_turned = tab, meanings, vocabulary, is_turned
        self.rows: dict[int, list[int]] = {}
        self.columns: dict[int, list[int]] = {}
        for row, column in sorted(meanings):
            self.rows.setdefault(row, []).append(column)
            self.columns.setdefault(column, []).append(row)
        self.row_numbers = {row: number for number, row in enumerate(self.rows)}
        # Some sheets leave every other row empty.
        self.step = min((after - before for before, after in pairwise(self.rows)), default=1)
        self.step_across = min((after - before for before, after in pairwise(sorted(self.columns))), default=1)

    def only(self, positions: Iterable[Position]) -> "Grid":
        return Grid(self.tab, {position: self.meanings[position] for position in positions}, self.vocabulary)

    @cached_property
    def turned(self) -> "Grid":
        """With rows for columns, so that a table along a row is found like one down a column."""
        return Grid(
            self.tab,
            {(column, row): meaning for (row, column), meaning in self.meanings.items()},
            self.vocabulary,
            True,
        )

    def __getitem__(self, position: Position | None) -> Meaning:
        return self.meanings.get(position, PLAIN) if position else PLAIN

    def place(self, position: Position) -> Place:
        return Place(self.tab, (position[1], position[0]) if self.is_turned else position)

    def value(self, position: Position) -> Any:
        return value_at(self.place(position))

    def text(self, position: Position) -> str:
        return str(self.value(position))

    def walk(self, start: Position, direction: Direction) -> Iterator[Position]:
        """The filled cells from `start` on, without it."""
        row, column = start
        line, here = (self.columns.get(column, []), row) if direction[0] else (self.rows.get(row, []), column)
        index = bisect_left(line, here)
        for number in range(index, len(line)) if sum(direction) > 0 else range(index - 1, -1, -1):
            if line[number] != here:
                yield (line[number], column) if direction[0] else (row, line[number])

    def next(self, start: Position, direction: Direction) -> Position | None:
        return next(self.walk(start, direction), None)

    def beneath(self, position: Position) -> Position:
        return position[0] + self.step, position[1]

    def above(self, position: Position) -> Position:
        return position[0] - self.step, position[1]

    def rows_apart(self, one: int, other: int) -> int:
        return abs(self.row_numbers[one] - self.row_numbers[other])


def grid_of(tab: Tab, vocabulary: Vocabulary) -> Grid:
    values = {position: value_at(Place(tab, position)) for position in tab.cells}
    meanings = {
        position: meaning_of(value, vocabulary)
        for position, value in values.items()
        if not (isinstance(value, str) and NOTHING.fullmatch(value))
    }
    return Grid(tab, meanings, vocabulary)
