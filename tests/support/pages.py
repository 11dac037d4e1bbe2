"""A PDF as poppler reads it."""

import re
import subprocess
from html import unescape
from itertools import combinations
from typing import NamedTuple

from export.pdf.options import PAPERS, PrintOptions
from export.pdf.printing import to_pdf

# A quarter of an inch and a bit, in points.
PRINTABLE = 24
WORD = re.compile(r'<word xMin="([\d.-]+)" yMin="([\d.-]+)" xMax="([\d.-]+)" yMax="([\d.-]+)">([^<]*)<')


class Word(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    text: str

    @property
    def baseline(self):
        return self.top + 0.75 * (self.bottom - self.top)


def poppler(content, *command):
    return subprocess.run(command, input=content, check=True, capture_output=True).stdout.decode()


def pdf_of(*sheets, paper="a4", **options):
    content, warnings = to_pdf(sheets, PrintOptions(paper, **options))
    assert warnings == []
    return content


def pages_of(content):
    pages = poppler(content, "pdftotext", "-bbox", "-", "-").split("<page ")[1:]
    return [[Word(*map(float, box), unescape(text)) for *box, text in WORD.findall(page)] for page in pages]


def lines_of(pages):
    """The words that stand level with each other, from left to right."""
    lines = []
    for page in pages:
        for level in sorted({round(word.baseline) for word in page}):
            lines.append(" ".join(word.text for word in sorted(page) if abs(word.baseline - level) < 3))
    return lines


def text_of(content):
    return " ".join(poppler(content, "pdftotext", "-raw", "-", "-").split())


def misplaced(pages, paper):
    """Words outside the margins, and words whose letters run into each other."""
    width, height = PAPERS[paper]
    faults = []
    for page in pages:
        faults += [
            word for word in page if min(word.left, word.top, width - word.right, height - word.bottom) < PRINTABLE
        ]
        for one, other in combinations(page, 2):
            across = min(one.right, other.right) - max(one.left, other.left)
            if across > 0.3 and abs(one.baseline - other.baseline) < 6:
                faults.append((one, other))
    return faults
