"""Types of value: how each is read from typing, a cell or a file, and how it is shown."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, TypeVar

from model.engine.numbers import Number, figure, plain, signed
from model.engine.refusal import Refusal, TooLong, quoted
from model.engine.spelling import either, name_begun, nearest_names, same_name
from model.engine.typed_numbers import LARGEST, PLACES, read_fraction, read_number

Result = TypeVar("Result")
# Takes a sheet and the number of a row. The sheet is built on this module, and so cannot be named in it.
RowFunction = Callable[[Any, int], Result]
# No workbook can hold these characters.
UNWRITABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
# A longer list of choices is not spelt out in a message.
MOST_CHOICES_NAMED = 6


@dataclass(frozen=True)
class ValueType:
    """A line of text, and the base of the other types."""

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
class Numeric(ValueType):
    least: int = -9999
    most: int = 9999
    whole: bool = True
    # "signed" for modifiers; "penalty" for sizes that are subtracted.
    style: str = ""
    hide_zero: bool = False
    # An optional number may be left empty, which differs from 0.
    optional: bool = False
    unit: str = ""
    # Its rule rounds it, so a workbook shows the decimals that it has and no fixed number of them.
    is_rounded: bool = False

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
class Fractional(Numeric):
    """A tally of fractions, in which three thirds must make a whole also after it is saved and reopened."""

    least: int = 0
    whole: bool = False

    def read(self, raw: object) -> Number:
        return read_fraction(raw)

    def typed(self, value: Any) -> str:
        if value == "" or value == read_number(value):
            return super().typed(value)
        whole_part, rest = divmod(value, 1)
        return f"{whole_part} {rest}" if whole_part else str(rest)


@dataclass(frozen=True)
class Flag(ValueType):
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
class Choice(ValueType):
    options: Sequence[str] = ()
    # An open choice also takes what is in no list.
    open: bool = False
    # Options that depend on the character or the row; they replace `options` in a picker.
    offer: RowFunction[Sequence[str]] | None = None
    # Gives the everyday words by which a player may know an option.
    other_words: Callable[[str], str] | None = None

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

    def offered(self, sheet: object, row: int) -> Sequence[str]:
        return self.offer(sheet, row) if self.offer else self.options


@dataclass(frozen=True)
class Picture(ValueType):
    """A JPEG image as base64 text."""

    longest: int = 1_000_000


def choice(*options: str) -> Choice:
    return Choice(options=options)


def whole(least: int, most: int) -> Numeric:
    return Numeric(least=least, most=most)


TEXT = ValueType()
# A workbook cell holds 32,767 UTF-16 units.
PROSE = ValueType(longest=30_000, multiline=True)
FLAG = Flag()
WHOLE = Numeric()
COUNT = Numeric(least=0, most=LARGEST)
TALLY = Numeric(least=0, most=9999, hide_zero=True)
DECIMAL = Numeric(whole=False, least=-LARGEST, most=LARGEST)
SIGNED = Numeric(style="signed", whole=False)
MODIFIER = Numeric(style="signed", hide_zero=True, least=-999, most=999)
PENALTY = Numeric(style="penalty")
OPTIONAL = Numeric(optional=True, whole=False, least=0, most=1_000_000)
