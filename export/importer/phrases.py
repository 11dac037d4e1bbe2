"""Takes apart the text of one cell: into labels with their values, and into the entries of a list."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from export.importer.figures import details_in, is_figure, with_digits_only
from export.importer.vocabulary import NUMERALS, UNKNOWN, Heading, Label, Vocabulary
from export.importer.words import BRACKETS, WORD, folded, key_of, tidy, words_of

# What may stand between a label and its value.
COLON = re.compile(r" *(?:[:=?]\s*|[-–—] +|\t\s*|\n\s*)")
ASIDE = re.compile(r"\.?(?: *[(\[][^\d()\[\]]*[)\]])?(?: *#?\d\d?(?= *:))?")
OTHER_LABEL = re.compile(r"[^\W\d_][^\d:,;\n()]{0,30}:")
FIGURE_FIRST = re.compile(r"(\d[\d,.]*) ?([^\W\d_]+(?: (?!and\b)[^\W\d_]+)?)\.?(?:[ ,;+&/]|and\b)*")
# Entries are divided at the first group always, and at the second only before a name of the book.
DIVIDER = re.compile(r"([;•·|]|,(?!\d)|(?<!\d),)|( and | [&+/] |\. |(?<=[\d)]) (?=[^\W\d_]))|[()\[\]]")
DESCRIPTION = re.compile(r"(?: [-–—] |: )(?=(?:\S+ ){2}[a-z]|\S+ [a-z]+[ ,.]|\S+(?: \S+)*[a-z]\.$)")
# A category or a number of ranks before the entries that it holds for.
GROUP = re.compile(r"([\w ]{3,20}?)(?::| [-–—]) +")
MOST_WORDS_OF_A_LABEL = 7


class Phrase(NamedTuple):
    """A label or a heading, and what follows it. Text before the first has no term."""

    term: Label | Heading | None
    wording: str
    rest: str


class Start(NamedTuple):
    term: Label | Heading
    start: int
    wording_end: int
    rest_start: int


def figures_first(text: str, vocabulary: Vocabulary) -> list[Phrase]:
    """A text that consists of values such as 3 silver pieces; nothing if it has anything else."""
    phrases, position = [], 0
    while found := FIGURE_FIRST.match(text, position):
        label = vocabulary.label(found[2])
        if label is None or not vocabulary.may_follow_its_figure(label.key):
            return []
        phrases.append(Phrase(label, found[2], found[1].rstrip(",.")))
        position = found.end()
    return phrases if position == len(text) else []


def wording_ends(text: str, start: int) -> list[int]:
    """Where a label that begins at `start` could end, the farthest first."""
    stretch = re.compile(r"(?:(?! [-–—] )[^\d:=?;\n\t()\[\]|])*").match(text, start, start + 80)
    words = list(WORD.finditer(text, start, stretch.end() if stretch else start))[:MOST_WORDS_OF_A_LABEL]
    asides = (ASIDE.match(text, word.end()) for word in words)
    return sorted({*(word.end() for word in words), *(aside.end() for aside in asides if aside)}, reverse=True)


def term_at(text: str, start: int, vocabulary: Vocabulary, starts_line: bool, follows_figure: bool) -> Start | None:
    if (
        (group := GROUP.match(text, start))
        and key_of(group[1]) in vocabulary.form_words
        and vocabulary.names(text[group.end() :][:120])
    ):
        return None
    longest_name = min((len(name.rest) for name in vocabulary.names(text[start : start + 120]).values()), default=999)
    for end in wording_ends(text, start):
        if len(text[end : start + 120]) > longest_name:
            return None
        wording, colon = text[start:end], COLON.match(text, end)
        rest_start = colon.end() if colon else end
        following = text[rest_start : rest_start + 120].partition("\n")[0].lstrip(" ._[/>")
        if not starts_line and ("," in wording or not (vocabulary.labels.exact(wording) or colon or follows_figure)):
            continue
        if label := vocabulary.label(wording):
            if vocabulary.is_numeric(label.key):
                has_value = bool(re.match(r"[(\[]?[+-]?\d", with_digits_only(following)))
                has_value = has_value and (
                    len(wording) > 3 or not wording.islower() or starts_line or follows_figure or wording == label.key
                )
            else:
                has_value = vocabulary.option(label.key, " ".join(following.split()[:2])) is not None
                has_value = has_value and not wording.islower() and following[:1].isalpha()
            if has_value or (colon and ":" in colon[0]) or (colon and starts_line and not vocabulary.names(following)):
                return Start(label, start, end, rest_start)
        heading = vocabulary.heading(wording)
        if (
            heading
            and not re.match("&|and ", following)
            and not is_figure(following.partition(",")[0][:4] if not vocabulary.names(following) else "")
        ):
            names_entry = any(
                vocabulary.family(key) == vocabulary.family(heading.list) for key in vocabulary.names(following)
            )
            is_marked = bool(colon and re.search("[:\n]", colon[0]))
            if (is_marked and not heading.is_loose) or (
                names_entry and (is_marked or (starts_line and not heading.is_loose))
            ):
                return Start(heading, start, end, rest_start)
    return None


def may_interrupt(text: str, found: Start, vocabulary: Vocabulary) -> bool:
    """Within a list or a story, only a clearly marked label begins something new."""
    wording, before = text[found.start : found.wording_end], text[max(found.start - 3, 0) : found.start]
    if ":" not in text[found.wording_end : found.rest_start]:
        return False
    if isinstance(found.term, Label) and not vocabulary.accepts(found.term.key, text[found.rest_start :][:6]):
        return False
    return (wording.isupper() and len(wording) > 2) or bool(re.search(r"[.|] +$|  $", before))


def term_starts(text: str, vocabulary: Vocabulary) -> Iterator[Start]:
    group = GROUP.match(text)
    is_running, is_labelled = (
        bool(vocabulary.names(text[:120]) or (group and vocabulary.names(text[group.end() :][:120]))),
        False,
    )
    position = depth = 0
    for word in re.finditer(r"[^\W\d_]+|[()\n]", text):
        if word[0] in "()\n":
            depth = {"(": depth + 1, ")": max(depth - 1, 0), "\n": 0}[word[0]]
        if not word[0].isalpha() or depth or word.start() < position:
            continue
        starts_line = not text[max(word.start() - 8, 0) : word.start()].rpartition("\n")[2].strip(" *")
        found = None
        follows_figure = (
            is_labelled
            and not is_running
            and bool(re.search(r"[\d)][,;|/]? *$", text[max(word.start() - 6, 0) : word.start()]))
        )
        if starts_line or follows_figure or folded(word[0]) in vocabulary.first_words:
            found = term_at(text, word.start(), vocabulary, starts_line, follows_figure)
        if found and is_running and not starts_line and not may_interrupt(text, found, vocabulary):
            found = None
        if not found and is_labelled and not is_running and (other := OTHER_LABEL.match(text, word.start())):
            is_set_off = starts_line or re.search(r"[,;|] $|  $", text[word.start() - 2 : word.start()])
            if is_set_off or (word[0].istitle() and " " not in other[0]):
                found = Start(Label(UNKNOWN), word.start(), other.end() - 1, other.end())
        if found:
            yield found
            is_labelled = True
            is_running = isinstance(found.term, Heading) or vocabulary.runs_on(found.term.key)
            # The first word after a label is its value, whatever else it could be.
            following = text[found.rest_start : found.rest_start + 120]
            is_value = following[:1].isalpha() and not re.match(r"[\w ]{1,20}:", following)
            position = found.rest_start + (3 if is_value or vocabulary.names(following.lstrip()) else 0)


def phrases_in(text: str, vocabulary: Vocabulary) -> list[Phrase]:
    """Nothing for a text without labels."""
    if found := figures_first(text, vocabulary):
        return found
    starts = list(term_starts(text, vocabulary))
    lead = text[: starts[0].start].strip(" ,;|*\n(") if starts else ""
    phrases = [Phrase(None, "", lead)] if WORD.search(lead) else []
    for found, end in zip(starts, [*(found.start for found in starts[1:]), len(text)], strict=False):
        rest = text[found.rest_start : end].strip(" ,;|/·•\n\t_")
        if rest.startswith("[") and rest.endswith("]"):
            rest = rest[1:-1]
        is_unmarked = found.wording_end == found.rest_start and isinstance(found.term, Label)
        if is_unmarked and (len(words_of(lead)) > 8 or len(words_of(BRACKETS.sub("", rest))) > 12):
            return []
        is_numeric = (
            isinstance(found.term, Label)
            and vocabulary.is_numeric(found.term.key)
            and not vocabulary.runs_on(found.term.key)
        )
        # In "aged 40, who sings for her supper" the value ends with the figure.
        value, *remark = (
            re.split(r"(?<=[\w)])[,.;] (?=[^\W\d][^()]*$)| [•·|] ", rest, maxsplit=1) if is_numeric else [rest]
        )
        phrases.append(Phrase(found.term, text[found.start : found.wording_end], value.lstrip(". >")))
        phrases += [Phrase(None, "", text) for text in remark]
    return phrases


def belongs_to_last(piece: str, last: str, vocabulary: Vocabulary) -> bool:
    """Whether `piece` only says more about the entry before it: its figures, its use, or what it does."""
    if vocabulary.names(piece):
        return False
    texts = details_in(piece, lambda word: "role" if key_of(word) in vocabulary.head_words else "").texts
    return not texts or bool(DESCRIPTION.search(last)) or vocabulary.qualifies(last, texts[0])


def entries_in(text: str, vocabulary: Vocabulary) -> list[str]:
    """The entries of a list that is written in one cell."""
    if "\n" in text:
        return [entry for line in text.splitlines() for entry in entries_in(line, vocabulary)]
    group = GROUP.match(text)
    if (
        group
        and not vocabulary.names(text)
        and (vocabulary.names(text[group.end() :][:120]) or vocabulary.role("skills", group[1]) == "ranks")
        and (":" in group[0] or key_of(group[1]) in vocabulary.form_words or is_figure(group[1]))
        and ("," in text or key_of(group[1]) in vocabulary.form_words or is_figure(group[1]))
    ):
        shared = f" ({group[1]})" if is_figure(group[1]) else ""
        return [entry + shared for entry in entries_in(text[group.end() :], vocabulary)]
    pieces: list[str] = []
    start = depth = 0
    for found in DIVIDER.finditer(text):
        if not (found[1] or found[2]):
            depth = depth + 1 if found[0] in "([" else max(depth - 1, 0)
            continue
        ahead = text[start : start + 200].lstrip()
        # Some names have commas of their own.
        name_ends = [len(text[start : start + 200]) - len(name.rest) for name in vocabulary.names(ahead).values()]
        is_within = depth > 0 or found.start() - start < max(name_ends, default=0)
        next_names = vocabulary.names(re.split("[,;\n]", text[found.end() : found.end() + 120])[0]) if found[2] else {}
        is_between = any(not name.is_weak for name in next_names.values()) and not is_figure(
            text[start : found.start()]
        )
        is_between = is_between and not vocabulary.qualifies(
            ahead, re.split(r"[,;\d(]", text[found.end() : found.end() + 120])[0].strip()
        )
        if not is_within and (found[1] or is_between):
            pieces.append(text[start : found.start()])
            start = found.end()
    entries: list[str] = []
    for written in [*pieces, text[start:]]:
        piece = tidy(written).removeprefix("and ").removeprefix("- ").strip(" .")
        piece = re.sub("^an? dozen ", "12 ", piece, flags=re.IGNORECASE)
        piece = (
            re.sub(r"^\w{3,5}(?= [^\W\d])", lambda word: str(NUMERALS.get(word[0].lower(), word[0])), piece)
            if not vocabulary.names(piece)
            else piece
        )
        if entries and piece and belongs_to_last(piece, entries[-1], vocabulary):
            entries[-1] += f", {piece}"
        elif WORD.search(piece):
            entries.append(piece)
    return entries
