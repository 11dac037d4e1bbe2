"""Lays out running text as a grid: a stat block, a forum post, or text copied from a PDF."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from export.importer.cells import meaning_of
from export.importer.figures import is_figure
from export.importer.phrases import GROUP, phrases_in
from export.importer.tables import Heading
from export.importer.vocabulary import Label, Vocabulary
from export.importer.words import key_of, unadorned
from export.spreadsheets.grid import Tab

# BBCode, HTML and Markdown, and rules drawn around a title.
MARKUP = re.compile(
    r"\[/?(?:[biu*]|list|size|colou?r|font|quote|code|center|url|spoiler|table|tr|hr|h\d|li|ul|ol)(?:=[^\]]*)?\]"
    r"|</?[a-z]+>|\*\*|__(?=\w)|(?<=\w)__|`|^ *#+ |^ *>+ ?|[=~#*-]{3,}|^ *== | ==$",
    re.IGNORECASE,
)
CELL_END = re.compile(r"(?:\[/?t[dh]\])+", re.IGNORECASE)
QUOTE = re.compile(r"\[quote=[^\]]{1,80}\].{0,2000}?\[/quote\]", re.IGNORECASE | re.DOTALL)
# A link, or words in italics.
EMPHASIS = re.compile(r"\[\[(?:[^\]|\n]*\|)?([^\]\n]*)\]\]|(?<![\w*])[*_]([^\s*_][^*_\n]{0,80})[*_](?![\w*])")
LEADER = re.compile(r" *\.{3,} *")
PART = re.compile(r"(?:[^\s|]| (?=[^\s|]))+")


class Line(NamedTuple):
    number: int
    text: str


def is_list(text: str, vocabulary: Vocabulary) -> bool:
    """Whether the text ends in a list or a story, which may go on in the next line."""
    phrases = phrases_in(unadorned(text[-2000:]), vocabulary)
    term = phrases[-1].term if phrases else None
    if isinstance(term, Label):
        return vocabulary.is_prose(term.key) and bool(phrases[-1].rest)
    return bool(re.search("[,;]", text)) and (
        term is not None or bool(meaning_of(unadorned(text[-300:]), vocabulary).lists)
    )


def runs_on(paragraph: str, line: str, vocabulary: Vocabulary) -> bool:
    """Whether `line` is the wrapped rest of `paragraph`."""
    start = unadorned(line)
    if re.search(r"[^\W\d]-$", paragraph) and start[:1].isalpha():
        return True
    phrases = phrases_in(start, vocabulary)
    if phrases and phrases[0].term and phrases[0].wording.isupper():
        return False
    if paragraph.count("(") > paragraph.count(")") or paragraph.endswith((",", ";", "&", " and")):
        return True
    last = re.split("[,;]", paragraph)[-1]
    meaning = meaning_of(unadorned(last.strip()), vocabulary)
    if "," in paragraph and (meaning.labels or meaning.is_form) and is_figure(start.partition(",")[0]):
        return True
    if start != line.strip() and start != line.strip().replace("−", "-").replace("–", "-"):
        # A bullet.
        return False
    has_heading = bool(meaning.lists) and ":" in last and "," in start and not meaning_of(start, vocabulary).has_phrases
    if not (is_list(paragraph, vocabulary) or has_heading):
        return bool(re.fullmatch(r"[A-Z ,()]+:", paragraph) and is_figure(start))
    joined_names = vocabulary.names(f"{last.strip()} {start}"[:120])
    if (
        last.endswith(":")
        or re.search(r": \w[^\d()]*$", last)
        and vocabulary.needs_figures("skills")
        and re.match(r"[^,;]*\d", start)
        and not vocabulary.names(start[:120])
        or any(len(name.rest) < len(start[: 119 - len(last.strip())]) for name in joined_names.values())
    ):
        return True
    if (group := GROUP.match(start)) and key_of(group[1]) in vocabulary.form_words:
        return False
    first = meaning_of(re.split(r"  |\t", start)[0], vocabulary)
    starts_anew = (phrases and phrases[0].term) or first.is_term or (start.isupper() and not is_figure(start))
    is_complete = last[-1:].isdigit() or any(
        not name.rest for name in vocabulary.names(last.rpartition(": ")[2].strip()).values()
    )
    is_next = (start[:1].isalpha() and is_complete and not is_figure(start)) or (
        start[:1].isupper() and vocabulary.names(start[:120])
    )
    return not (starts_anew or is_next or (start.islower() and re.match(r"[a-z ]{3,20}: ", start)))


def joined(paragraph: str, line: str) -> str:
    if re.search(r"[^\W\d]-$", paragraph):
        is_divided_word = line[:1].islower() and "-" not in line.split()[0] and not line.startswith("handed")
        return paragraph[:-1] + line if is_divided_word else paragraph + line
    return f"{paragraph} {line}"


def paragraphs(lines: Sequence[Line], vocabulary: Vocabulary) -> list[Line]:
    found: list[Line] = []
    for number, text in lines:
        last = found[-1].text if found else ""
        if text and last and len(last) < 20_000 and runs_on(last, text, vocabulary):
            found[-1] = Line(found[-1].number, joined(last, text.strip()))
        else:
            found.append(Line(number, text))
    return found


def with_stacks_paired(lines: Sequence[Line], vocabulary: Vocabulary) -> list[Line]:
    """Text from a PDF may give a column of labels first, and the column of their values before or after it."""

    def sort(line: Line) -> str:
        meaning = meaning_of(unadorned(line.text), vocabulary)
        return "label" if meaning.labels else "value" if line.text and not meaning.is_term and not meaning.lists else ""

    stacks = [(kind, list(group)) for kind, group in groupby(lines, sort) if kind]
    changes: dict[int, str] = {}
    for index, (kind, labels) in enumerate(stacks):
        nearest_first = sorted(
            stacks[max(index - 4, 0) : index + 5], key=lambda stack: abs(stack[1][0].number - labels[0].number - 1)
        )
        for other_kind, values in nearest_first if kind == "label" and len(labels) > 1 else ():
            keys = {line: meaning_of(unadorned(line.text), vocabulary).labels[0].key for line in labels}
            wanting = (
                labels if len(labels) == len(values) else [line for line in labels if keys[line] in vocabulary.fields]
            )
            is_free = other_kind == "value" and values[0].number not in changes and len(wanting) == len(values)
            pairs = list(zip(wanting, values, strict=False))
            if is_free and all(vocabulary.accepts(keys[label], unadorned(value.text)) for label, value in pairs):
                changes |= {value.number: "" for value in values}
                changes |= {label.number: f"{label.text.rstrip(':')}: {value.text}" for label, value in pairs}
                break
    return [Line(number, changes.get(number, text)) for number, text in lines]


def with_colon(text: str, vocabulary: Vocabulary) -> str:
    """Name Gori is Name: Gori."""
    found = re.fullmatch(r"(\w+) ([A-ZÀ-Þ][^:\d]{1,40})", text)
    label = vocabulary.label(found[1]) if found else None
    is_named = (
        label and label.key in ("name", "player") and not meaning_of(text, vocabulary).is_term and not text.isupper()
    )
    return f"{found[1]}: {found[2]}" if found and is_named else text


def rows_of(block: Sequence[Line], vocabulary: Vocabulary) -> Iterator[tuple[int, dict[int, str]]]:
    """The cells of lines that follow each other. Parts that overlap when printed share a column."""
    parts = {line: list(PART.finditer(line.text.expandtabs())) for line in block}
    inked = {place for found in parts.values() if len(found) > 1 for part in found for place in range(*part.span())}
    column_starts = sorted(place for place in inked if place - 1 not in inked)
    for line, found in parts.items():
        phrases = phrases_in(unadorned(line.text), vocabulary)
        is_marked = all(re.search(rf"{re.escape(phrase.wording)} *:", line.text) for phrase in phrases if phrase.term)
        if len(phrases) > 1 and (len(found) == 1 or is_marked):
            yield from ((line.number, {0: f"{wording}: {rest}".strip(": ")}) for _, wording, rest in phrases)
        elif len(found) == 1 or (len(phrases) == 1 and isinstance(phrases[0].term, Heading) and "," in line.text):
            yield line.number, {0: with_colon(line.text, vocabulary)}
        else:
            cells: dict[int, str] = {}
            for index, part in enumerate(found):
                aligned = sum(start <= part.start() for start in column_starts) - 1
                column = (
                    line.text.count("|", 1, part.start())
                    if "|" in line.text
                    else index
                    if "\t" in line.text
                    else aligned
                )
                cells[max(column, max(cells, default=-1) + 1)] = part[0]
            yield line.number, cells


def tab_of_text(text: str, vocabulary: Vocabulary) -> Tab:
    # What another poster wrote is not about this character.
    text = QUOTE.sub(lambda quote: "\n" * quote[0].count("\n"), text)
    text = EMPHASIS.sub(lambda found: found[1] or found[2], text)
    written = text.replace("\xad\n", "-\n").replace("\xad", "").splitlines()
    written = [LEADER.sub(lambda leader: "." * len(leader[0]), line) for line in written]
    lines = [Line(number, MARKUP.sub("", CELL_END.sub(" | ", line)).rstrip()) for number, line in enumerate(written, 1)]
    # A rule drawn under a line leaves no gap.
    lines = [line for line in lines if line.text.strip("|+:- ") or not written[line.number - 1].strip()]
    tab, row = Tab("Text"), 0
    for is_filled, block in groupby(
        paragraphs(with_stacks_paired(lines, vocabulary), vocabulary), lambda line: bool(line.text)
    ):
        for number, cells in rows_of(list(block), vocabulary) if is_filled else [(0, {})]:
            for column, cell in cells.items():
                tab.put((row, column), cell)
                tab.lines[row] = number
            row += 1
    return tab
