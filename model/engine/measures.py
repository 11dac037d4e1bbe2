"""Heights and weights, kept in inches and pounds and read in either system."""

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from model.engine.numbers import Number, figure, rounded
from model.engine.refusal import Refusal, quoted
from model.engine.typed_numbers import read_number
from model.engine.value_types import Numeric

CM_PER_INCH = Fraction("2.54")
KG_PER_POUND = Fraction("0.45359237")
NUMBER = r"(\d{1,6}(?:[.,]\d{1,9})?½?)"
INCHES = r"(?:\"|''|in(?:ch(?:es)?|s)?\.?)"
FEET = re.compile(rf"{NUMBER} ?(?:'|ft\.?|feet|foot),? ?(?:and )?-?(?:{NUMBER} ?{INCHES}?)?")
MARKS = str.maketrans("’‘′´`”“″", "'''''\"\"\"")


def first_measure(raw: str) -> str:
    """Drops a second figure in other units, as in 5′11″ (181 cm)."""
    text = re.sub(r"(?<=\d) (?:1/2|½)", "½", " ".join(raw.translate(MARKS).lower().split()))
    return re.split(r" ?[(=]| /|(?<!\d)/", text.removeprefix("ca.").lstrip("~ "))[0].removesuffix(" tall")


@dataclass(frozen=True)
class Height(Numeric):
    def read(self, raw: object) -> Number:
        if not isinstance(raw, str):
            return read_number(raw)
        text = first_measure(raw)
        if found := FEET.fullmatch(text):
            return rounded(read_number(found[1]) * 12 + read_number(found[2] or "0"))
        if found := re.fullmatch(rf"{NUMBER} ?(?:cm|centimet\w+)\.?", text):
            return rounded(read_number(found[1]) / CM_PER_INCH)
        if found := re.fullmatch(rf"{NUMBER} ?(?:m|met(?:re|er)s?)\.? ?(\d\d)?", text):
            return rounded((read_number(found[1]) * 100 + int(found[2] or 0)) / CM_PER_INCH)
        if found := re.fullmatch(rf"{NUMBER} ?{INCHES}?", text):
            return read_number(found[1])
        raise Refusal(f"{quoted(raw)} is not a height; write 5'10\", 70 in or 178 cm")

    def in_brief(self, value: Any) -> str:
        feet, inches = divmod(value, 12)
        return f"{feet}′{figure(inches)}″"

    def show(self, value: Any) -> str:
        return f"{self.in_brief(value)} ({rounded(value * CM_PER_INCH)} cm)"


@dataclass(frozen=True)
class Weight(Numeric):
    def read(self, raw: object) -> Number:
        if not isinstance(raw, str):
            return read_number(raw)
        text = first_measure(raw)
        if found := re.fullmatch(rf"{NUMBER} ?(?:kgs?|kilo\w*)\.?", text):
            return rounded(read_number(found[1]) / KG_PER_POUND)
        if found := re.fullmatch(rf"{NUMBER} ?(?:st|stone)\.? ?(?:{NUMBER} ?(?:lbs?\.?|pounds)?)?", text):
            return rounded(read_number(found[1]) * 14 + read_number(found[2] or "0"))
        if found := re.fullmatch(rf"{NUMBER} ?(?:lbs?\.?|pounds?|#)?", text):
            return read_number(found[1], whole=True)
        raise Refusal(f"{quoted(raw)} is not a weight; write 156 lb or 71 kg")

    def in_brief(self, value: Any) -> str:
        return f"{figure(value)} lb"

    def show(self, value: Any) -> str:
        return f"{self.in_brief(value)} ({rounded(value * KG_PER_POUND)} kg)"


HEIGHT = Height(least=1, most=1200, whole=False, unit="in")
WEIGHT = Weight(least=1, most=99_999, whole=False, unit="lb")
