"""What to print, and on which paper."""

import locale
import os
import re
import sys
from dataclasses import dataclass, field

from model.engine.refusal import Refusal, quoted

# In points.
PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
LAYOUTS = {"sheet": "Character sheet", "summary": "One-page summary", "blank": "Blank sheet", "party": "Party table"}
LETTER_COUNTRIES = re.compile(r"[_-](US|CA|MX|PH|CL|CO|CR|DO|GT|NI|PA|PR|SV|VE|BZ)\b")
# What Windows is asked for the region's paper, and its answers for Letter and Legal.
LOCALE_IPAPERSIZE_AS_A_NUMBER, NORTH_AMERICAN_PAPERS = 0x2000100A, (1, 5)


def local_paper() -> str:
    if sys.platform == "win32":
        import ctypes

        paper = ctypes.c_uint32()
        ctypes.windll.kernel32.GetLocaleInfoEx(None, LOCALE_IPAPERSIZE_AS_A_NUMBER, ctypes.byref(paper), 2)
        return "letter" if paper.value in NORTH_AMERICAN_PAPERS else "a4"
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), None) or locale.getlocale()[0] or ""
    return "letter" if LETTER_COUNTRIES.search(name) else "a4"


def page_numbers(text: str) -> frozenset[int]:
    """Reads a list such as 1,3 or 5-6."""
    numbers: set[int] = set()
    if text.strip():
        for part in re.split(r"[,; ]+", re.sub(r" *[-–] *", "-", text.strip())):
            if not (found := re.fullmatch(r"([1-9]\d?)(?:-([1-9]\d?))?", part)) or int(found[1]) > int(found[2] or 99):
                raise Refusal(f"{quoted(text)} is not a list of pages, such as 1,3 or 5-6")
            numbers.update(range(int(found[1]), int(found[2] or found[1]) + 1))
    return frozenset(numbers)


@dataclass(frozen=True)
class PrintOptions:
    paper: str = field(default_factory=local_paper)
    layout: str = "sheet"
    # Pages of the sheet, each with whatever runs over from it; none stands for the usual ones.
    pages: frozenset[int] = frozenset()
    # Whether values that change in play are left for a pencil.
    pencil: bool = False
    # The name of a party. Its tables come first, and so many of the last sheets are its foes.
    party: str = ""
    foes: int = 0
