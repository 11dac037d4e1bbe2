"""Numbers and ticks as they stand in cells: +6, 2d10+13, 15 (14+1), ●●●○○, rank 7."""

import re
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from export.importer.language.words import BRACKETS, WORD, tidy
from model.engine.numbers import Number, exact, rounded
from model.engine.typed_numbers import LARGEST
from model.engine.value_types import Flag

TICKS = Flag.YES - {"1"} | {"t", "*", "●", "•", "■", "◆", "★", "√", "✗", "✘", "✅", "[x]", "(x)"}
EMPTY_BOXES = Flag.NO - {"0"} | {"o", "○", "□", "◇", "f"}
FILLED_PIPS = "●⬤■★◆•◉▮█"
PIPS = re.compile(rf"[{FILLED_PIPS}○□☆◇◯◦][{FILLED_PIPS}○□☆◇◯◦ ]*|(?<!\S)[xX]{{2,}}[oO.]*$|(?:\[[xX ]?\] ?){{2,}}")
SUM = re.compile(r"^(\d\d?) ?([+-] ?\d)$")
DICE = re.compile(r"(?:^/r(?:oll)? )?\b\d?d(?:10|20|12|6)\b ?(?=[+-])", re.IGNORECASE)
DAMAGE = re.compile(r"(?<![\w.,])(\d{1,2}(?:[.,]\d)?|\d?½) ?([BEP])\b", re.IGNORECASE)
# Not the digit in 3rd Age, 2H or 2-handed.
NUMBER = re.compile(
    r"(?P<sign>[+-] ?)?(?P<digits>[1-9]\d{0,2}(?:,\d{3})+(?!\d)|\d{1,12}(?:[.,]\d{1,6})?)"
    r"(?!(?:st|nd|rd|th) [A-Z]|[hH]\b|[- ]?[hH]and)"
)
# A value may be followed by its unit or a short remark, as in +1 (Warrior) or 21 feet a round.
STARTS_AS_A_FIGURE = re.compile(
    r"(?:ca?\.|about|approx\.?|rank|level|lvl|total|(?:test|roll)s?(?: at)?|[~(\[=x×])? ?[+±-]? ?\d", re.IGNORECASE
)
# A rate, or a date.
NO_FIGURE = re.compile(r"^\d{4}-\d\d-\d\d|\d\D{0,12}(?: a| per| each|/) ?(?:level|lvl)", re.IGNORECASE)
MOST_WORDS_AFTER_A_FIGURE = 4
MOST_FIGURES = 12


class Figure(NamedTuple):
    number: Number
    # What a word beside it says that it is.
    role: str = ""

    @property
    def whole(self) -> int:
        return max(-9999, min(rounded(self.number), 9999))


class Details(NamedTuple):
    figures: list[Figure]
    # What stood between the figures, in pieces, with brackets opened.
    texts: list[str]


def tick_in(value: Any) -> bool | None:
    """None if the cell says neither yes nor no."""
    if not isinstance(value, str):
        return value if isinstance(value, bool) else None
    word = value.strip().lower()
    return True if word in TICKS else False if word in EMPTY_BOXES else None


@lru_cache(maxsize=20_000)
def with_digits_only(text: str) -> str:
    """Counts pips, and drops the dice of a roll."""
    counted = PIPS.sub(lambda pips: f" {sum(pip in FILLED_PIPS + 'xX' for pip in pips[0])} ", text)
    worked = SUM.sub(lambda terms: f"{int(terms[1]) + int(terms[2].replace(' ', ''))} ({terms[0]})", counted.strip())
    return DICE.sub("", worked).strip()


def is_figure(value: Any) -> bool:
    if not isinstance(value, str):
        return not isinstance(value, bool)
    text = with_digits_only(value)
    if tick_in(value) is not None or not STARTS_AS_A_FIGURE.match(text) or DAMAGE.match(text) or NO_FIGURE.search(text):
        return False
    return sum(not word.isdigit() for word in WORD.findall(BRACKETS.sub("", text))) <= MOST_WORDS_AFTER_A_FIGURE


def number_of(found: re.Match[str]) -> Number:
    digits = found["digits"]
    is_grouped = re.search(r",\d{3}$", digits) and not digits.startswith("0")
    size = min(exact(Fraction(digits.replace(",", "" if is_grouped else "."))), LARGEST)
    # In "Climb - 3" the dash only separates.
    return -size if found["sign"] == "-" else size


def details_in(text: str, role_of: Callable[[str], str] = lambda word: "") -> Details:
    """The figures of a text, each with the role of the word before it or else after it, and the other words."""
    text = DAMAGE.sub("", with_digits_only(text))
    numbers = list(NUMBER.finditer(text))[:MOST_FIGURES]
    starts, ends = [0, *(found.end() for found in numbers)], [*(found.start() for found in numbers), len(text)]
    between = [text[start:end] for start, end in zip(starts, ends, strict=True)]
    figures = []
    for index, found in enumerate(numbers):
        role = ""
        before = re.search(r"([^\W\d_]+)[ .:=]*$", between[index])
        after = re.match(r" ?([^\W\d_]+)\.?", between[index + 1])
        leads_on = found["sign"] and index + 1 < len(numbers) and after and after[0] == between[index + 1].rstrip()
        if before and (role := role_of(before[1])):
            between[index] = between[index][: before.start()]
        elif after and not leads_on and (role := role_of(after[1])):
            between[index + 1] = between[index + 1][after.end() :]
        figures.append(Figure(number_of(found), role))
    pieces = (tidy(piece).strip(" :=/*+-–—.") for gap in between for piece in re.split(r"[()\[\],;]| / ", gap))
    return Details(figures, [piece for piece in pieces if WORD.search(piece)])


def figures_in(value: Any, role_of: Callable[[str], str] = lambda word: "") -> list[Figure]:
    if isinstance(value, str):
        return details_in(value, role_of).figures
    if value is None or isinstance(value, bool) or not abs(value) <= LARGEST:
        return []
    return [Figure(value if isinstance(value, int) else exact(Fraction(value).limit_denominator(10_000)))]


def whole_in(value: Any) -> int | None:
    return next((figure.whole for figure in figures_in(value)), None)


def is_mark(value: Any) -> bool:
    """Whether a cell has a tick or a positive number."""
    return bool(tick_in(value)) or any(figure.number > 0 for figure in figures_in(value))
