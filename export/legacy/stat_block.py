"""A stat block as text, with the line breaks and hyphens of a printed column, turned into one cell for each label."""

import re
from collections.abc import Iterator
from itertools import pairwise

from charset_normalizer import from_bytes

from export.cells import Tab
from export.legacy.dialect import SCORES, Dialect
from export.legacy.words import BRACKETS
from model.kinds import Refusal

LONGEST_TEXT = 500_000
MOST_LABEL_WORDS = 7
OTHER_FILES = {
    b"%PDF": "a PDF; copy the stat block out of it and paste that",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}


def decoded(content: bytes, suffix: str) -> str:
    if kind := next((kind for start, kind in OTHER_FILES.items() if content.startswith(start)), None):
        raise Refusal(f"it is {kind}")
    if len(content) > LONGEST_TEXT:
        raise Refusal(f"it is no workbook, and a text may have {LONGEST_TEXT // 1000} kB at most")
    best = from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    if best is None or "\0" in str(best) or suffix in (".xlsx", ".xlsm", ".xls", ".ods"):
        raise Refusal(
            "it is not a character file, a workbook or a text"
            if suffix in ("", ".txt") or best is None
            else f"it is not the {suffix} file that its name says"
        )
    return str(best)


def tab_from_text(text: str) -> Tab:
    """Text copied from a spreadsheet keeps its columns."""
    if len(text) > LONGEST_TEXT:
        raise Refusal(f"a text may have {LONGEST_TEXT:,} characters at most")
    tab, lines = Tab("Text"), text.replace("\xad\n", "-\n").replace("\xad", "").splitlines()
    in_columns = sum("\t" in line.strip() for line in lines) * 2 > sum(bool(line.strip()) for line in lines)
    for row, line in enumerate(lines):
        for column, part in enumerate(line.split("\t") if in_columns else [" ".join(line.split())]):
            tab.put((row, column), part)
    tab.lines = {} if in_columns else {row: row + 1 for row, _ in tab.cells}
    return tab


def label_starts(line: str, dialect: Dialect, in_list: bool) -> Iterator[int]:
    """Within a list only capitals start a new label, as the names of sub-skills have colons too."""
    done = 0
    for colon in re.finditer(":", line):
        window = max(done, colon.start() - 80)
        starts = [window + word.start() for word in re.finditer(r"(?<!\S)\S", line[window : colon.start()])][
            -MOST_LABEL_WORDS:
        ]
        for start in starts:
            text = line[start : colon.start()]
            known = any(
                names.exact(form)
                for names in (dialect.labels, dialect.headings)
                for form in (text, BRACKETS.sub("", text))
            )
            # Brackets before a label close the value of the last one.
            known = known and not re.match(r"[^(]*\)|\(", text)
            known = known or bool(start == 0 and (dialect.label(text) or dialect.heading(text)))
            # In a list, Language or History before a colon is a skill.
            known = known and (text.isupper() or not (in_list and dialect.is_family(text)))
            if known and (text.isupper() or not (in_list and start)):
                in_list = dialect.heading(text) is not None
                yield start
                break
        else:
            if starts[:1] == [0] and line[: colon.start()].isupper() and not dialect.recognise(line[: colon.start()]):
                yield 0
        done = colon.end()


def runs_on(paragraph: str, line: str, dialect: Dialect) -> bool:
    label, colon, rest = paragraph.partition(":")
    if not colon:
        return False
    found = dialect.label(label)
    is_list = dialect.heading(label) or (
        found and (found[0].field is None or found[0].is_prose or found[0].key == SCORES)
    )
    # A line of capitals alone names the next character.
    is_name = (
        line.isupper() and not any(map(str.isdigit, line)) and not paragraph.endswith((",", "-")) and not rest.isupper()
    )
    return (
        not rest.strip()
        or paragraph.count("(") > paragraph.count(")")
        or paragraph.endswith("-")
        or bool(is_list and not is_name)
    )


def joined(paragraph: str, line: str) -> str:
    if re.search(r"[^\W\d]-$", paragraph):
        divided = line[:1].islower() and "-" not in line.split()[0] and not line.startswith("handed")
        return paragraph[: -1 if divided else None] + line
    # In a list of one item to a line, each ends in its number.
    is_next_item = paragraph[-1].isdigit() and line[0].isupper() and paragraph.count("(") == paragraph.count(")")
    return paragraph + ("\n" if is_next_item else " ") + line


def paragraphs(tab: Tab, dialect: Dialect) -> Tab:
    found: list[tuple[int, str]] = []
    for (row, _), value in sorted(tab.cells.items()):
        line = str(value)
        in_list = bool(found) and ":" in found[-1][1] and dialect.heading(found[-1][1].partition(":")[0]) is not None
        starts = [*label_starts(line, dialect, in_list), len(line)]
        if before := line[: starts[0]].strip():
            if found and len(found[-1][1]) < 20_000 and runs_on(found[-1][1], before, dialect):
                found[-1] = (found[-1][0], joined(found[-1][1], before))
            else:
                found.append((row, before))
        found += [
            (row, line[start:end].strip(" |;,") if end < len(line) else line[start:]) for start, end in pairwise(starts)
        ]
    return Tab(
        tab.name,
        cells={(row, 0): text for row, (_, text) in enumerate(found)},
        lines={row: line + 1 for row, (line, _) in enumerate(found)},
    )
