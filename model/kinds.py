"""Kinds of value: how each is read from typing, a cell or a file, and how it is shown."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from model.numbers import Number, exact, figure, plain, rounded, signed
from model.spelling import either, name_begun, nearest_names, same_name

if TYPE_CHECKING:
    from model.sheet import Sheet

LARGEST = 10**9
PLACES = 4
# No workbook can hold these characters.
UNWRITABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
SIGNS = str.maketrans("−–—‑＋", "----+")
FRACTION_SIGNS = str.maketrans({"½": " 1/2", "¼": " 1/4", "¾": " 3/4", "⅓": " 1/3", "⅔": " 2/3", "⁄": "/"})
GROUPED = re.compile(r"[1-9]\d{0,2}([,.'’ ])\d{3}(\1\d{3})*")
DECIMAL_NUMBER = re.compile(r"\d{1,20}[.,]?\d{0,20}|[.,]\d{1,20}")
MIXED_NUMBER = re.compile(r"(?:(\d{1,9}) )?(\d{1,9}) ?/ ?([1-9]\d{0,8})")
# A longer list of choices is not spelt out in a message.
MOST_CHOICES_NAMED = 6


class Refusal(Exception):
    """Bad input. The message names the cause in the player's terms."""


class TooLong(Refusal):
    """A text past its limit. It may be much work, so an editor keeps it until it is shortened."""


def quoted(raw: object) -> str:
    text = " ".join(str(raw).split())
    return f"“{text[:40]}{'…' if len(text) > 40 else ''}”"


def unsigned_number(text: str, raw: str, whole: bool) -> Fraction:
    if grouped := GROUPED.fullmatch(text):
        if whole or grouped[1] not in ".," or grouped[2]:
            return Fraction(re.sub(r"\D", "", text))
        if grouped[1] == ",":
            raise Refusal(f"{quoted(raw)} could be thousands or a decimal; write it without the comma")
    if mixed := MIXED_NUMBER.fullmatch(text):
        return int(mixed[1] or 0) + Fraction(int(mixed[2]), int(mixed[3]))
    if not DECIMAL_NUMBER.fullmatch(text):
        raise Refusal(f"{quoted(raw)} is not {'one' if re.fullmatch(r'[0-9]+( [0-9]+)+', text) else 'a'} number")
    return Fraction(text.replace(",", "."))


def read_number(raw: object, whole: bool = False) -> Number:
    """A number as people type it, with either decimal mark and any kind of minus sign."""
    if isinstance(raw, bool) or not isinstance(raw, int | float | Fraction | str):
        raise Refusal(f"{quoted(raw)} is not a number")
    if isinstance(raw, str):
        text = " ".join(raw.translate(SIGNS).translate(FRACTION_SIGNS).split())
        size = unsigned_number(re.sub("^[-+±] ?", "", text), raw, whole)
        raw = -size if text.startswith("-") else size
    if not -LARGEST <= raw <= LARGEST:
        raise Refusal("the number is too large")
    return raw if isinstance(raw, int) else exact(Fraction(rounded(Fraction(raw) * 10**PLACES), 10**PLACES))


@dataclass(frozen=True)
class Kind:
    """A line of text, and the base of the other kinds."""

    longest: int = 1000
    multiline: bool = False

    @property
    def blank(self) -> Any:
        return ""

    def parse(self, raw: object) -> Any:
        if isinstance(raw, dict | list):
            raise Refusal(f"{quoted(raw)} is not text")
        text = plain(read_number(raw), PLACES) if isinstance(raw, float | Fraction) else str(raw)
        text = unicodedata.normalize("NFC", UNWRITABLE.sub("", "\n".join(text.splitlines())))
        text = text.strip() if self.multiline else " ".join(text.split())
        if (length := len(text.encode("utf-16-le")) // 2) > self.longest:
            raise TooLong(
                f"the text is longer than {self.longest:,} characters; shorten it by {length - self.longest:,}"
            )
        return text

    def show(self, value: Any) -> str:
        return str(value)

    def typed(self, value: Any) -> str:
        """The text that an editor starts with; parsing it gives the value back."""
        return str(value)


@dataclass(frozen=True)
class Numeric(Kind):
    least: int = -9999
    most: int = 9999
    whole: bool = True
    # "signed" for modifiers; "penalty" for sizes that are subtracted.
    style: str = ""
    hide_zero: bool = False
    # An optional number may be left empty, which differs from 0.
    optional: bool = False
    unit: str = ""

    @property
    def blank(self) -> Any:
        return "" if self.optional else max(self.least, 0)

    def read(self, raw: object) -> Number:
        return read_number(raw, self.whole)

    def parse(self, raw: object) -> Any:
        if isinstance(raw, str) and not raw.strip():
            if self.least > 0 and not self.optional:
                raise Refusal("a number is needed")
            return self.blank
        number = self.read(raw)
        if self.style == "penalty":
            number = max(number, -number)
        if self.whole and number.denominator != 1:
            raise Refusal(f"{quoted(raw)} is not a whole number")
        if not self.least <= number <= self.most:
            raise Refusal(f"{figure(number)} is not between {figure(self.least)} and {self.most:,}")
        return number

    def show(self, value: Any) -> str:
        if value == "" or (self.hide_zero and not value):
            return ""
        if self.style == "signed":
            return signed(value)
        text = figure(-value if self.style == "penalty" else value)
        return f"{text} {self.unit}" if self.unit else text

    def typed(self, value: Any) -> str:
        return "" if value == "" or (self.hide_zero and not value) else plain(value, PLACES)


@dataclass(frozen=True)
class Flag(Kind):
    YES = frozenset(["yes", "y", "true", "1", "x", "×", "✓", "✔", "☑", "☒", "on"])
    NO = frozenset(["no", "n", "false", "0", "", "-", "–", "☐", "off"])

    @property
    def blank(self) -> Any:
        return False

    def parse(self, raw: object) -> bool:
        word = super().parse(raw).lower()
        if word not in self.YES | self.NO:
            raise Refusal(f"{quoted(raw)} is neither yes nor no")
        return word in self.YES

    def show(self, value: Any) -> str:
        return "yes" if value else "no"

    def typed(self, value: Any) -> str:
        return self.show(value)


def not_one_of(typed: str, options: Sequence[str]) -> str:
    names = list(filter(None, options))
    if len(names) <= MOST_CHOICES_NAMED:
        return f"{quoted(typed)} is not one of: {', '.join(names)}"
    nearest = nearest_names(typed, names)
    return f"{quoted(typed)} is not in the list" + (f"; the nearest: {either(nearest)}" if nearest else "")


@dataclass(frozen=True)
class Choice(Kind):
    options: Sequence[str] = ()
    # An open choice also takes what is in no list.
    open: bool = False
    # Options that depend on the character or the row; they replace `options` in a picker.
    offer: Callable[[Sheet, int], Sequence[str]] | None = None

    def parse(self, raw: object) -> str:
        text: str = super().parse(raw)
        if text in self.options:
            return text
        spelt = next((option for option in self.options if option.lower() == text.lower()), None)
        if spelt is not None or self.open:
            return spelt or text
        if meant := same_name(text, self.options) or name_begun(text, self.options):
            return meant
        raise Refusal(not_one_of(text, self.options))

    def offered(self, sheet: Sheet, row: int) -> Sequence[str]:
        return self.offer(sheet, row) if self.offer else self.options


@dataclass(frozen=True)
class Picture(Kind):
    """A JPEG image as base64 text."""

    longest: int = 1_000_000


def choice(*options: str) -> Choice:
    return Choice(options=options)


def whole(least: int, most: int) -> Numeric:
    return Numeric(least=least, most=most)


TEXT = Kind()
# A workbook cell holds 32,767 UTF-16 units.
PROSE = Kind(longest=30_000, multiline=True)
FLAG = Flag()
WHOLE = Numeric()
COUNT = Numeric(least=0, most=LARGEST)
TALLY = Numeric(least=0, most=9999, hide_zero=True)
DECIMAL = Numeric(whole=False, least=-LARGEST, most=LARGEST)
SIGNED = Numeric(style="signed", whole=False)
MODIFIER = Numeric(style="signed", hide_zero=True, least=-999, most=999)
PENALTY = Numeric(style="penalty")
OPTIONAL = Numeric(optional=True, whole=False, least=0, most=1_000_000)
