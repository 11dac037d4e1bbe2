"""Lays out running text as a grid: a stat block, a forum post, or text copied from a PDF."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from export.importer.language.figures import is_figure
from export.importer.language.meanings import Meaning, meaning_of
from export.importer.language.phrases import GROUP, REACH, headed_list, phrases_in
from export.importer.language.terms import Label
from export.importer.language.vocabulary import Vocabulary
from export.importer.language.words import BULLET, key_of, unadorned
from export.importer.tables import LOOK_UP
from export.spreadsheets.grid import Tab

# What another poster wrote, and what was struck out, is not about this character.
NOT_MEANT = re.compile(
    r"\[quote=[^\]]{1,80}\].{0,2000}?\[/quote\]"
    r"|(?<!~)~~[^~\s][^~\n]{0,200}~~(?: \([^)\n]*\))?",
    re.IGNORECASE | re.DOTALL,
)
LINK_OR_ITALICS = re.compile(r"\[\[(?:[^\]|\n]*\|)?([^\]\n]*)\]\]|(?<![\w*])[*_]([^\s*_][^*_\n]{0,80})[*_](?![\w*])")
# BBCode, HTML and Markdown, and rules drawn around a title.
MARKUP = re.compile(
    r"\[/?(?:[biu*]|list|size|colou?r|font|quote|code|center|url|spoiler|table|tr|hr|h\d|li|ul|ol)(?:=[^\]]*)?\]"
    r"|</?(?:[bipu]|br|em|strong|li|[ou]l|h\d|div|span)/?>"
    r"|[=~#*-]{3,}|\*\*|__(?=\w)|(?<=\w)__|`|^ *#+ |^ *>+ ?|^ *== | ==$",
    re.IGNORECASE,
)
CELL_TAGS = re.compile(r"(?:\[/?t[dh]\])+", re.IGNORECASE)
LEADER = re.compile(r" {0,3}\.{3,} *")
# Text between tabs, bars or runs of spaces.
PART = re.compile(r"(?:[^\s|]| (?=[^\s|]))+")
VALUE_START = re.compile(r" (?=[A-ZÀ-Þ]|yes$|(?<=\d )\d+$)")
DIVIDED_WORD = re.compile(r"[^\W\d]-$")
LABELS, FIGURES, TEXTS = "labels", "figures", "texts"
# A page has far fewer.
MOST_STACKED = 600
SHORTEST_COLUMN, LONGEST_LABEL = 8, 40
FULL_LINE, LONGEST_PARAGRAPH = 60, 20_000


class Line(NamedTuple):
    number: int
    text: str


def plain_lines(text: str) -> Iterator[Line]:
    text = NOT_MEANT.sub(lambda found: "\n" * found[0].count("\n"), text.replace("\xad\n", "-\n").replace("\xad", ""))
    for number, written in enumerate(
        LINK_OR_ITALICS.sub(lambda found: found[1] or found[2] or "", text).splitlines(), 1
    ):
        line = MARKUP.sub("", CELL_TAGS.sub(" | ", LEADER.sub(lambda leader: "." * len(leader[0]), written))).rstrip()
        # A rule drawn under a line leaves no gap.
        if line.strip("|+:- ") or not written.strip():
            yield Line(number, line)


def meaning(text: str, vocabulary: Vocabulary) -> Meaning:
    return meaning_of(unadorned(text), vocabulary)


def is_list(paragraph: str, vocabulary: Vocabulary) -> bool:
    """Whether a text ends in a list or a story, which may go on in the next line."""
    phrases = phrases_in(unadorned(paragraph[-1000:]), vocabulary)
    term = phrases[-1].term if phrases else None
    if isinstance(term, Label):
        return vocabulary.is_prose(term.key) and bool(phrases[-1].rest)
    return bool(term or (re.search("[,;]", paragraph) and meaning(paragraph[-300:], vocabulary).lists))


def begins_anew(line: str, vocabulary: Vocabulary) -> bool:
    phrases, group = phrases_in(line, vocabulary), GROUP.match(line)
    if group and not vocabulary.names(line[:REACH]) and (line.islower() or key_of(group[1]) in vocabulary.form_words):
        return True
    is_title = line.isupper() and not is_figure(line)
    return is_title or bool(phrases and phrases[0].term) or meaning(re.split(r"  |\t", line)[0], vocabulary).is_term


def is_hanging(paragraph: str, line: str) -> bool:
    """Whether a full line goes on further in. The rows of a table have gaps within them."""
    is_further_in = len(line) - len(line.lstrip()) > len(paragraph) - len(paragraph.lstrip())
    return is_further_in and len(paragraph) > FULL_LINE and not re.search(r"  |\t|\|", line.strip() + paragraph.strip())


def runs_on(paragraph: str, written: str, vocabulary: Vocabulary) -> bool:
    """Whether a line is the wrapped rest of the paragraph before it."""
    line, last = unadorned(written), unadorned(re.split("[,;]", paragraph[-REACH:])[-1])
    if DIVIDED_WORD.search(last) and line[:1].isalpha():
        return True
    if (group := GROUP.match(line)) and vocabulary.role("skills", group[1]) == "ranks":
        return False
    is_table_row = any(len(PART.findall(text)) > 3 for text in (written, paragraph[-2 * REACH :]))
    if (
        is_table_row
        or BULLET.match(written)
        or any(term and wording.isupper() for term, wording, _ in phrases_in(line, vocabulary)[:1])
    ):
        return False
    if is_hanging(paragraph, written) or (line.startswith("(") and "," in line and last[-1:].isalpha()):
        return True
    if paragraph.count("(") > paragraph.count(")") or paragraph.endswith((",", ";", "&", " and")):
        return True
    if is_figure(line.partition(",")[0]) and meaning(last.rpartition(": ")[2], vocabulary).labels:
        return "," in line + paragraph or last.isupper()
    if not is_list(paragraph, vocabulary):
        return False
    entry = last.partition(": ")[2] if headed_list(last, vocabulary) else last
    is_name_cut = any(
        len(name.rest) < len(line[:REACH]) for name in vocabulary.names(f"{entry} {line[:REACH]}").values()
    )
    if last.endswith(":") or is_name_cut or not line[:1].isalpha() or is_figure(line.partition(",")[0]):
        return True
    is_complete = last.rstrip(")]")[-1:].isdigit() or any(not name.rest for name in vocabulary.names(entry).values())
    return not (is_complete or begins_anew(line, vocabulary) or vocabulary.names(line[:REACH]))


def joined(paragraph: str, line: str) -> str:
    if not DIVIDED_WORD.search(paragraph[-2:]):
        return f"{paragraph} {line}"
    keeps_hyphen = not line[:1].islower() or "-" in line.split()[0] or line.startswith("handed")
    return paragraph + line if keeps_hyphen else paragraph[:-1] + line


def paragraphs(lines: Sequence[Line], vocabulary: Vocabulary) -> list[Line]:
    found: list[Line] = []
    for number, text in lines:
        last = found[-1].text if found else ""
        if text and 0 < len(last) < LONGEST_PARAGRAPH and runs_on(last, text, vocabulary):
            found[-1] = Line(found[-1].number, joined(last, text.strip()))
        else:
            found.append(Line(number, text))
    return found


def with_blocks_paired(lines: Sequence[Line], vocabulary: Vocabulary) -> list[Line]:
    """Text from a PDF may give a whole column of labels and headings, and then as many lines of values."""
    blocks = [list(block) for is_filled, block in groupby(lines, lambda line: bool(line.text)) if is_filled]
    changes: dict[Line, str] = {}
    for labels, values in pairwise(blocks):
        terms = [line for line in labels if (own := meaning(line.text, vocabulary)).is_term and not own.has_phrases]
        if len(labels) == len(values) >= SHORTEST_COLUMN and len(terms) * 3 > len(labels) * 2:
            changes |= {label: f"{label.text}: {value.text}" for label, value in zip(labels, values, strict=True)}
            changes |= dict.fromkeys(values, "")
    return [Line(line.number, changes.get(line, line.text)) for line in lines]


def stacks_in(lines: Sequence[Line], vocabulary: Vocabulary) -> list[tuple[str, list[Line]]]:
    """Lines of labels, of figures and of other values that follow each other, as far as labels stand in stacks."""

    def sort(line: Line) -> str:
        own = meaning(line.text, vocabulary)
        is_value = line.text and not own.is_term and own.lists.keys() <= {LOOK_UP}
        return LABELS if own.labels else FIGURES if own.is_figure else TEXTS if is_value else ""

    stacks = [(kind, list(stack)) for kind, stack in groupby(lines, sort) if kind]
    tall = [number for number, (kind, stack) in enumerate(stacks) if kind == LABELS and len(stack) > 1]
    return (
        stacks[: tall[-1] + 3] if tall and sum(len(stack) for _, stack in stacks[: tall[-1] + 3]) < MOST_STACKED else []
    )


def with_stacks_paired(lines: Sequence[Line], vocabulary: Vocabulary) -> list[Line]:
    """Text from a PDF may give each column on its own, the labels before or after their values, but each in order."""
    stacks = stacks_in(lines, vocabulary)
    keys = {line: meaning(line.text, vocabulary).key for kind, stack in stacks if kind == LABELS for line in stack}
    values: dict[Line, Line] = {}

    def free(*kinds: str) -> Iterator[list[Line]]:
        taken = set(values.values())
        return ([line for line in stack if line not in taken] for kind, stack in stacks if kind in kinds)

    for label, key in keys.items():
        plain = (line for stack in free(FIGURES, TEXTS) for line in stack if vocabulary.recognises(key, line.text))
        values |= zip([label], plain, strict=False)
    for stack in free(LABELS):
        labels = [line for line in stack if line in keys and line not in values]
        numeric = [line for line in labels if vocabulary.is_numeric(keys[line])]
        values |= zip(numeric, next((run for run in free(FIGURES) if len(run) == len(numeric)), ()), strict=False)
        texts = (line for run in free(TEXTS) for line in run if line.number < max(keys).number)
        values |= zip((line for line in labels if line not in numeric), list(texts), strict=False)
    changes = {label: f"{label.text.rstrip(':')}: {value.text}" for label, value in values.items()}
    changes |= dict.fromkeys(values.values(), "")
    return [Line(line.number, changes.get(line, line.text)) for line in lines]


def with_colon(text: str, vocabulary: Vocabulary) -> str:
    """Folk Dwarf is Folk: Dwarf, and Weapon lore yes is Weapon lore: yes."""
    own = meaning(text[:REACH], vocabulary)
    if (
        (own.is_term and not own.has_phrases)
        or own.own_heading
        or vocabulary.names(text[:REACH])
        or text.isupper()
        or not text[:1].isalpha()
        or len(PART.findall(text)) > 1
    ):
        return text
    is_marked = bool(phrases_in(text[:REACH], vocabulary)) and ":" in text[:LONGEST_LABEL]
    if not is_marked:
        for found in reversed(list(VALUE_START.finditer(text, endpos=REACH))):
            wording, value = text[: found.start()], text[found.end() :]
            key = vocabulary.labels.exact(wording)
            if (key and vocabulary.accepts(key, value)) or vocabulary.headings.exact(wording):
                return f"{wording}: {value}"
    return text


def rows_of(block: Sequence[Line], vocabulary: Vocabulary) -> Iterator[tuple[int, dict[int, str]]]:
    """The cells of lines that follow each other. Parts that overlap when printed share a column."""
    parts = {line: list(PART.finditer(line.text.expandtabs())) for line in block}
    inked = {place for found in parts.values() if len(found) > 1 for part in found for place in range(*part.span())}
    column_starts = sorted(place for place in inked if place - 1 not in inked)
    for (number, text), found in parts.items():
        phrases = phrases_in(unadorned(text), vocabulary)
        if len(phrases) > 1 and (":" in text or any(meaning(part[0], vocabulary).has_phrases for part in found)):
            yield from ((number, {0: f"{wording}: {rest}".strip(": ")}) for _, wording, rest in phrases)
        elif len(found) == 1 or ("," in text and headed_list(unadorned(text), vocabulary)):
            yield number, {0: text}
        else:
            cells: dict[int, str] = {}
            for part in found:
                aligned = sum(start <= part.start() for start in column_starts) - 1
                column = text.count("|", 1, part.start()) if "|" in text else 0 if "\t" in text else aligned
                cells[max(column, max(cells, default=-1) + 1)] = part[0]
            yield number, cells


def tab_of_text(text: str, vocabulary: Vocabulary) -> Tab:
    lines = with_stacks_paired(with_blocks_paired(list(plain_lines(text)), vocabulary), vocabulary)
    lines = paragraphs([Line(number, with_colon(text, vocabulary)) for number, text in lines], vocabulary)
    tab, row = Tab("Text"), 0
    for is_filled, block in groupby(lines, lambda line: bool(line.text)):
        for number, cells in rows_of(list(block), vocabulary) if is_filled else [(0, {})]:
            for column, cell in cells.items():
                tab.put((row, column), cell)
                tab.lines[row] = number
            row += 1
    return tab
