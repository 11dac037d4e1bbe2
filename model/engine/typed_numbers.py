"""Reads a number as people type it."""

from __future__ import annotations

import re
from fractions import Fraction

from model.engine.numbers import Number, exact, rounded
from model.engine.refusal import Refusal, quoted

LARGEST = 10**9
PLACES = 4
LARGEST_DENOMINATOR = 10**5
ERROR_OF_A_FLOAT = Fraction(1, 10**11)
SIGNS = str.maketrans("−–—‑＋", "----+")
FRACTION_SIGNS = str.maketrans({"½": " 1/2", "¼": " 1/4", "¾": " 3/4", "⅓": " 1/3", "⅔": " 2/3", "⁄": "/"})
GROUPED = re.compile(r"[1-9]\d{0,2}([,.'’ ])\d{3}(\1\d{3})*")
DECIMAL_NUMBER = re.compile(r"\d{1,20}[.,]?\d{0,20}|[.,]\d{1,20}")
MIXED_NUMBER = re.compile(r"(?:(\d{1,9}) )?(\d{1,9}) ?/ ?([1-9]\d{0,8})")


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


def read_unrounded(raw: object, whole: bool = False) -> Fraction:
    if isinstance(raw, bool) or not isinstance(raw, int | float | Fraction | str):
        raise Refusal(f"{quoted(raw)} is not a number")
    if isinstance(raw, str):
        text = " ".join(raw.translate(SIGNS).translate(FRACTION_SIGNS).split())
        size = unsigned_number(re.sub("^[-+±] ?", "", text), raw, whole)
        raw = -size if text.startswith("-") else size
    if not -LARGEST <= raw <= LARGEST:
        raise Refusal("the number is too large")
    return Fraction(raw)


def read_number(raw: object, whole: bool = False) -> Number:
    """A number as people type it, with either decimal mark and any kind of minus sign."""
    if type(raw) is int and -LARGEST <= raw <= LARGEST:
        return raw
    return exact(Fraction(rounded(read_unrounded(raw, whole) * 10**PLACES), 10**PLACES))


def read_fraction(raw: object) -> Number:
    """As `read_number`, but the decimals that a file or a workbook has for a third are a third again."""
    number = read_unrounded(raw)
    simplest = number.limit_denominator(LARGEST_DENOMINATOR)
    return exact(simplest) if abs(simplest - number) < ERROR_OF_A_FLOAT else read_number(number)
