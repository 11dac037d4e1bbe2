"""Takes the text of one cell apart into labels or headings and what follows each."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from export.importer.language.figures import is_figure, with_digits_only
from export.importer.language.terms import SHORT, Label
from export.importer.language.vocabulary import UNKNOWN, Vocabulary
from export.importer.language.words import BRACKETS, WORD, folded, key_of, words_of
from export.importer.tables import Heading

# No name or label is longer.
REACH = 120
WORDING = re.compile(r"(?:(?! [-–—] )[^\d:=?;\n\t()\[\]|]){0,80}")
# What may follow the words of a label: a full stop or a star, a remark in brackets, and the number of a slot.
ASIDE = re.compile(r"[.*]?(?: *[(\[][^\d()\[\]]*[)\]])?(?: *#?\d\d?(?= *:))?")
SEPARATOR = re.compile(r" *(?:[:=?]+\s*|[-–—] +|[\t\n]\s*)")
UNKNOWN_LABEL = re.compile(r"[^\W\d_][^\d:,;\n()]{0,30}:")
# A category or a number of ranks before the entries that it holds for.
GROUP = re.compile(r"([\w ]{3,20}?)(?::| [-–—]) +")
FIGURE_FIRST = re.compile(r"(\d[\d,.]*) ?([^\W\d_]+(?: (?!and\b)[^\W\d_]+)?)\.?(?:[ ,;+&/]|and\b)*")
# In "aged 40, who sings for her supper" the value ends with the figure.
END_OF_FIGURES = re.compile(
    r"(?<=[\w)])[,.;] (?=[^\W\d][^()]*$)| [•·|] |(?<=\d)\. (?=\d)|(?<=\d) (?=[A-Z][a-z]{2})"
    r"|(?<=\d)[,;] (?=\d[\d.]* ?(?:['’]|ft|lb|kg|cm))"
)
MOST_WORDS_OF_A_LABEL = 7
# A label without a colon amid more words than this is part of a sentence.
MOST_WORDS_AROUND = 10


class Phrase(NamedTuple):
    """A label or a heading, and what follows it. Other text has no term."""

    term: Label | Heading | None
    wording: str
    rest: str


class Start(NamedTuple):
    term: Label | Heading
    wording: str
    separator: str
    # Where in the text the wording begins.
    at: int

    @property
    def end(self) -> int:
        return self.at + len(self.wording) + len(self.separator)


def figures_first(text: str, vocabulary: Vocabulary) -> list[Phrase]:
    """A text that consists of values such as 3 silver pieces; nothing if it has anything else."""
    phrases, position = [], 0
    while found := FIGURE_FIRST.match(text, position):
        label = vocabulary.label(found[2])
        if label is None or found[2] == "in" or not vocabulary.may_follow_its_figure(label.key):
            return []
        phrases.append(Phrase(label, found[2], found[1].rstrip(",.")))
        position = found.end()
    return phrases if position == len(text) else []


def wordings(text: str, vocabulary: Vocabulary) -> list[str]:
    """The beginnings of a text that could be a label, the longest first. None is shorter than a name there."""
    stretch = next(WORDING.finditer(text))[0]
    word_ends = [word.end() for word in WORD.finditer(stretch)][:MOST_WORDS_OF_A_LABEL]
    ends = {*word_ends, *(next(ASIDE.finditer(text, end)).end() for end in word_ends)}
    name_end = max((len(text) - len(name.rest) for name in vocabulary.names(text).values()), default=0)
    return [text[:end] for end in sorted(ends, reverse=True) if end >= name_end]


def is_label_of(label: Label, wording: str, separator: str, value: str, is_due: bool, vocabulary: Vocabulary) -> bool:
    """Without a colon, only its value shows a label to be one. It is due at the start of a line or after a figure."""
    if ":" in separator or (separator and is_due and not vocabulary.names(value)):
        return True
    if vocabulary.is_numeric(label.key):
        is_small_word = len(wording) <= SHORT and wording.islower() and wording != label.key
        return bool(re.match(r"[(\[]?[+-]?\d", with_digits_only(value))) and (is_due or not is_small_word)
    is_option = vocabulary.option(label.key, " ".join(value.split()[:2])) is not None
    return is_option and value[:1].isalpha() and not wording.islower()


def is_heading_of(heading: Heading, separator: str, entries: str, starts_line: bool, vocabulary: Vocabulary) -> bool:
    names = vocabulary.names(entries)
    is_a_value = not names and is_figure(entries.partition(",")[0][:4]) and not figures_first(entries, vocabulary)
    if re.match("&|and ", entries) or is_a_value:
        return False
    is_marked = ":" in separator or "\n" in separator or (starts_line and "–" in separator)
    if vocabulary.family(heading.list) in map(vocabulary.family, names):
        return is_marked or (starts_line and not heading.is_loose)
    return is_marked and not heading.is_loose


def term_at(text: str, at: int, starts_line: bool, follows_figure: bool, vocabulary: Vocabulary) -> Start | None:
    ahead = text[at : at + REACH]
    group = GROUP.match(ahead)
    if group and key_of(group[1]) in vocabulary.form_words and vocabulary.names(ahead[group.end() :]):
        return None
    is_due = starts_line or follows_figure
    for wording in wordings(ahead, vocabulary):
        separator = found[0] if (found := SEPARATOR.match(ahead, len(wording))) else ""
        following = ahead[len(wording) + len(separator) :].partition("\n")[0].lstrip(" ._[/>")
        if not starts_line and ("," in wording or not (separator or is_due or vocabulary.labels.exact(wording))):
            continue
        label, heading = vocabulary.label(wording), vocabulary.heading(wording)
        if ":" in separator and all(joint := [vocabulary.label(part) for part in wording.split("/")]):
            label = label or joint[0]
        if label and is_label_of(label, wording, separator, following, is_due, vocabulary):
            return Start(label, wording, separator, at)
        if heading and is_heading_of(heading, separator, following, starts_line, vocabulary):
            return Start(heading, wording, separator, at)
    return None


def may_interrupt(text: str, start: Start, vocabulary: Vocabulary) -> bool:
    """Within a list or a story, only a clearly marked label begins something new."""
    if isinstance(start.term, Label) and not vocabulary.accepts(start.term.key, text[start.end : start.end + 6]):
        return False
    is_set_off = bool(re.search(r"[.|] +$|  $", text[max(start.at - 3, 0) : start.at]))
    return ":" in start.separator and (is_set_off or (start.wording.isupper() and len(start.wording) > 2))


def unknown_label_at(text: str, at: int) -> Start | None:
    found = UNKNOWN_LABEL.match(text, at)
    is_set_off = re.search(r"[,;|] $|  $|\n$", text[max(at - 2, 0) : at])
    if found and (is_set_off or (found[0].istitle() and " " not in found[0])):
        return Start(Label(UNKNOWN), found[0][:-1], ":", at)
    return None


def word_starts(text: str) -> Iterator[re.Match[str]]:
    """The words outside brackets."""
    depth = 0
    for found in re.finditer(r"[^\W\d_]+|[()\n]", text):
        depth = {"(": depth + 1, ")": max(depth - 1, 0), "\n": 0}.get(found[0], depth)
        if found[0].isalpha() and not depth:
            yield found


def term_starts(text: str, vocabulary: Vocabulary) -> Iterator[Start]:
    group = GROUP.match(text)
    # Whether a list or a story is running, and whether a single value is.
    in_list = bool(vocabulary.names(text[:REACH]) or (group and vocabulary.names(text[group.end() :][:REACH])))
    in_value, resume = False, 0
    for word in word_starts(text):
        at = word.start()
        if at < resume:
            continue
        before = text[max(at - 8, 0) : at]
        starts_line = not before.rpartition("\n")[2].strip(" *")
        follows_figure = in_value and bool(re.search(r"[\d)][,;|/]? *$", before))
        start = None
        is_a_unit = not in_value and word[0].islower() and bool(re.search(r"\d $", before))
        if starts_line or follows_figure or (folded(word[0]) in vocabulary.first_words and not is_a_unit):
            start = term_at(text, at, starts_line, follows_figure, vocabulary)
        if start and in_list and not starts_line and not may_interrupt(text, start, vocabulary):
            continue
        if start := start or (unknown_label_at(text, at) if in_value else None):
            yield start
            in_list = isinstance(start.term, Heading) or vocabulary.runs_on(start.term.key)
            in_value = not in_list
            following = text[start.end : start.end + REACH]
            # The first word after a label is its value, unless the field was left empty.
            is_value = vocabulary.names(following.lstrip()) or re.match(r"[^\W\d](?![\w ]{0,20}:)", following)
            resume = start.end + (SHORT if is_value else 0)


@lru_cache(maxsize=5000)
def phrases_in(text: str, vocabulary: Vocabulary) -> list[Phrase]:
    """Nothing for a text without labels."""
    if key_of(text.partition(":")[0]) == key_of(vocabulary.game.title):
        return []
    if phrases := figures_first(text, vocabulary):
        return phrases
    starts = list(term_starts(text, vocabulary))
    lead = text[: starts[0].at].strip(" ,;|*\n(") if starts else ""
    phrases = [Phrase(None, "", lead)] if WORD.search(lead) else []
    for start, end in zip(starts, [*(start.at for start in starts[1:]), len(text)], strict=False):
        rest = re.sub(r"^\[(.*)\]$", r"\1", text[start.end : end].strip(" ,;|/·•\n\t_")).lstrip(". >")
        key = start.term.key if isinstance(start.term, Label) else ""
        if (
            key
            and not start.separator
            and max(map(len, map(words_of, (lead, BRACKETS.sub("", rest))))) > MOST_WORDS_AROUND
        ):
            return []
        has_figures = vocabulary.is_numeric(key) and not vocabulary.runs_on(key)
        value, *remarks = END_OF_FIGURES.split(rest, maxsplit=1) if has_figures else [rest]
        phrases += [Phrase(start.term, start.wording, value), *(Phrase(None, "", remark) for remark in remarks)]
    return phrases


def headed_list(text: str, vocabulary: Vocabulary) -> tuple[Heading, str] | None:
    """The heading and the entries of a text such as Talents: Bold, Wary."""
    phrases = [phrase for phrase in phrases_in(text, vocabulary) if phrase.rest]
    if len(phrases) != 1 or not isinstance(heading := phrases[0].term, Heading):
        return None
    # Skill ranks: Climb 3 also says what its figures are.
    role = vocabulary.role(heading.list, phrases[0].wording)
    return heading._replace(sort=heading.sort or (role if role in ("ranks", "total") else "")), phrases[0].rest
