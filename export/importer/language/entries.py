"""Takes a list that is written in one cell apart into its entries."""

import re
from collections.abc import Iterator

from export.importer.language.figures import details_in, is_figure
from export.importer.language.phrases import GROUP, REACH
from export.importer.language.vocabulary import Vocabulary
from export.importer.language.words import NUMERALS, WORD, key_of, tidy

DIVIDER = re.compile(
    r"(?P<always>[;•·|]|,(?!\d)|(?<!\d),)|(?P<before_a_name> and | [&+/] |\. |(?<=[\d)]) (?=[^\W\d_]))|[()\[\]]"
    r"|(?P<quoted>“[^“”]{1,200}”)"
)
# Where the sentence begins that says what an entry does.
DESCRIPTION = re.compile(r"(?: [-–—] |: )(?=(?:\S+ ){2}[a-z]|\S+ [a-z]+[ ,.]|\S+(?: \S+){0,40}[a-z]\.$)")
# Bounds the depth to which groups are opened.
MOST_GROUPS = 200
COUNTS = {**NUMERALS, "a dozen": 12}
COUNT_IN_WORDS = re.compile(r"^(?:a dozen|two|three|four|five|six)(?= [^\W\d])", re.IGNORECASE)


def divides(entry: str, rest: str, vocabulary: Vocabulary) -> bool:
    """Whether a space or an "and" stands between two entries."""
    following = re.split("[,;]", rest)[0]
    is_name = any(not name.is_weak for name in vocabulary.names(following).values()) or following.startswith(
        ("a ", "an ")
    )
    return (
        is_name and not is_figure(entry) and not vocabulary.qualifies(entry, re.split(r"[\d(]", following)[0].strip())
    )


def pieces_of(text: str, vocabulary: Vocabulary) -> Iterator[str]:
    start = depth = 0
    for found in DIVIDER.finditer(text):
        if found["quoted"]:
            continue
        if found.lastgroup is None:
            depth = depth + 1 if found[0] in "([" else max(depth - 1, 0)
            continue
        ahead, piece = text[start : start + REACH], text[start : found.start()]
        # Some names have commas of their own.
        is_in_a_name = any(
            len(piece) < len(ahead) - len(name.rest) for name in vocabulary.names(ahead.lstrip()).values()
        )
        if depth or is_in_a_name:
            continue
        if found["always"] or divides(piece.strip()[:REACH], text[found.end() : found.end() + REACH], vocabulary):
            yield piece
            start = found.end()
    yield text[start:]


def belongs_to(entry: str, piece: str, vocabulary: Vocabulary) -> bool:
    """Whether `piece` only says more about the entry before it: its figures, its use, or what it does."""
    if vocabulary.names(piece):
        return False
    texts = details_in(piece, lambda word: word if key_of(word) in vocabulary.head_words else "").texts
    is_figures = texts == ["d"] or (
        all(map(vocabulary.is_head, texts)) and (not texts or bool(re.search(r"\d", piece)))
    )
    return is_figures or bool(DESCRIPTION.search(entry[:REACH])) or vocabulary.qualifies(entry, texts[0])


def entries_in(text: str, vocabulary: Vocabulary) -> list[str]:
    if "\n" in text:
        return [entry for line in text.splitlines() for entry in entries_in(line, vocabulary)]
    if (group := GROUP.match(text)) and not vocabulary.names(text[:REACH]):
        grouped = entries_in(text[group.end() :], vocabulary) if text.count(":") < MOST_GROUPS else []
        if is_figure(group[1]) and vocabulary.role("skills", group[1]) == "ranks":
            return [f"{entry} ({group[1]})" for entry in grouped]
        is_title = key_of(group[1]) in vocabulary.form_words or (":" in group[0] and len(grouped) > 1)
        if is_title and any(map(vocabulary.names, grouped)):
            return grouped
    category, _, rest = text.partition(" ")
    is_ranked = not vocabulary.names(rest[:REACH]).keys().isdisjoint(vocabulary.lists_with_figures)
    if is_ranked and key_of(category) in vocabulary.form_words and not vocabulary.names(text[:REACH]):
        text = rest
    entries: list[str] = []
    for written in pieces_of(text, vocabulary):
        piece = tidy(written).removeprefix("and ").removeprefix("- ").strip(" .")
        if not vocabulary.names(piece):
            piece = COUNT_IN_WORDS.sub(lambda count: str(COUNTS[count[0].lower()]), piece)
        if entries and piece and belongs_to(entries[-1], piece, vocabulary):
            entries[-1] += f", {piece}"
        elif WORD.search(piece):
            entries.append(piece)
    return entries
