"""All that one cell could be. The cells around it decide which it is."""

import re
from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from export.importer.language.entries import entries_in
from export.importer.language.figures import is_figure, tick_in
from export.importer.language.phrases import headed_list, phrases_in
from export.importer.language.terms import Label
from export.importer.language.vocabulary import Vocabulary
from export.importer.language.words import BRACKETS, tidy
from export.importer.tables import Heading

JOINT = re.compile(r"[/&,]| and ")
LONGEST_TERM = 100
# How strongly a cell speaks for a list: by a name of the book, by a weak one, and by a heading beside its entries.
SURE, WEAK, HEADED = 1.0, 0.5, 2.0


class Meaning(NamedTuple):
    is_figure: bool = False
    is_tick: bool = False
    # Several, as in Height / Weight.
    labels: tuple[Label, ...] = ()
    # A label that is only likely; it stands in no other cell's way.
    guess: Label | None = None
    heading: Heading | None = None
    # A head, a title or a label of no field.
    is_form: bool = False
    # Whether labels stand in it together with their values.
    has_phrases: bool = False
    # For each list, how strongly the cell speaks for it.
    lists: Mapping[str, float] = {}
    # A heading that shares the cell with its entries.
    own_heading: Heading | None = None

    @property
    def is_text(self) -> bool:
        return not (self.is_figure or self.is_tick)

    @property
    def is_heading(self) -> bool:
        return self.heading is not None and not self.heading.is_loose

    @property
    def is_term(self) -> bool:
        return bool(self.labels or self.is_form or self.has_phrases or self.is_heading)

    @property
    def weight(self) -> float:
        return max(self.lists.values(), default=0)

    @property
    def key(self) -> str:
        """That of its first label, be it only guessed."""
        return next((label.key for label in (*self.labels, self.guess) if label), "")


FIGURE, TICK, PLAIN = Meaning(is_figure=True), Meaning(is_tick=True), Meaning()


def as_term(text: str) -> str:
    return tidy(text).rstrip(":?*. ")


def labels_in(term: str, vocabulary: Vocabulary) -> tuple[Label, ...]:
    parts = [vocabulary.label(part) for part in JOINT.split(BRACKETS.sub("", term))]
    if all(parts) and len(set(parts)) > 1 and not vocabulary.labels.exact(term):
        return tuple(filter(None, parts))
    is_labelled_value = ":" in term and not (vocabulary.labels.exact(term) or vocabulary.label_in_group(term))
    return () if is_labelled_value else tuple(filter(None, [vocabulary.label(term)]))


def evidence_in(text: str, vocabulary: Vocabulary) -> dict[str, float]:
    """Nothing, if few of its entries are names of the book; and nothing for a list that only a few are of."""
    names = [vocabulary.names(entry) for entry in entries_in(text, vocabulary)]
    evidence: dict[str, float] = defaultdict(float)
    if sum(map(bool, names)) * 3 > len(names):
        for found in names:
            for list_key, name in found.items():
                evidence[list_key] += WEAK if name.is_weak else SURE
    return {list_key: weight for list_key, weight in evidence.items() if weight * 4 >= max(evidence.values())}


def is_only_a_heading(term: str, heading: Heading | None, vocabulary: Vocabulary) -> bool:
    """Talents and Flaws is one; Talents: Bold is not."""
    if heading is None or heading.is_loose:
        return False
    if not re.search("[:,]", term) and vocabulary.headings.exact(JOINT.split(term)[0]):
        return True
    rest = re.split(":" if ":" in term else " - " if " - " in term else " ", term, maxsplit=1)[1:]
    rest += (part for part in term.split(", ")[1:] if not vocabulary.heading(part))
    return not any(vocabulary.names(text.lstrip(":-–[ ")) for text in rest)


@lru_cache(maxsize=60_000)
def meaning_of_text(text: str, vocabulary: Vocabulary) -> Meaning:
    if tick_in(text) is not None:
        return TICK
    term = as_term(text)
    if len(term) > LONGEST_TERM or re.search(r"\d.*\d\d|[+-]\d", term):
        term = ""
    if labels := labels_in(term, vocabulary):
        lists = {} if labels[0].key in vocabulary.signature else evidence_in(term, vocabulary)
        return Meaning(labels=labels, is_form=len(labels) == 1 and vocabulary.is_form(term), lists=lists)
    heading = vocabulary.heading(term)
    if is_only_a_heading(term, heading, vocabulary):
        lists = evidence_in(text, vocabulary) if vocabulary.names(term) else {}
    elif headed := headed_list(text, vocabulary):
        lists = evidence_in(headed[1], vocabulary)
        return Meaning(lists={**lists, headed[0].list: lists.get(headed[0].list, 0) + HEADED}, own_heading=headed[0])
    elif any(phrase.term and phrase.rest for phrase in phrases_in(text, vocabulary)):
        return Meaning(has_phrases=True)
    else:
        lists = evidence_in(text, vocabulary)
    if max(lists.values(), default=0) >= SURE:
        return Meaning(lists=lists)
    if is_figure(text) and not lists:
        return FIGURE
    meaning = Meaning(heading=heading, is_form=vocabulary.is_form(term) or text.endswith(":"), lists=lists)
    return (
        meaning
        if meaning.is_heading or vocabulary.is_head(term)
        else meaning._replace(guess=vocabulary.guessed_label(term))
    )


def meaning_of(value: Any, vocabulary: Vocabulary) -> Meaning:
    if not isinstance(value, str):
        return TICK if isinstance(value, bool) else FIGURE
    # Long numbers mean nothing to a label, and a numbered list of thousands is then read only once.
    return meaning_of_text(re.sub(r"\d{3,}", "100", value), vocabulary)
