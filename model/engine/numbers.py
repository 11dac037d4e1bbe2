"""Exact numbers, the one rounding rule, and how numbers are written."""

from fractions import Fraction

Number = int | Fraction


def rounded(number: Number) -> int:
    """Halves go away from zero (p. 13)."""
    size = (2 * abs(number.numerator) + number.denominator) // (2 * number.denominator)
    return size if number.numerator >= 0 else -size


def exact(number: Number) -> Number:
    """Whole results go back to int, which is several times faster than Fraction."""
    return number.numerator if number.denominator == 1 else number


def divided(dividend: Number, divisor: Number) -> Number:
    # Both branches of a condition are evaluated, so a guarded division by zero must not raise.
    return exact(Fraction(dividend, divisor)) if divisor else 0


def plain(number: Number, places: int = 2) -> str:
    """The number as a spreadsheet writes it: no trailing zeros, a hyphen for minus."""
    if number.denominator == 1:
        return str(number.numerator)
    scaled = rounded(number * 10**places)
    whole, part = divmod(abs(scaled), 10**places)
    return f"{'-' if scaled < 0 else ''}{whole}.{part:0{places}}".rstrip("0").rstrip(".")


def figure(number: Number, places: int = 2) -> str:
    return plain(number, places).replace("-", "−")


def signed(number: Number) -> str:
    return ("+" if number >= 0 else "") + figure(number)


def per_cent(chance: Fraction) -> str:
    """Only what is certain gets 0 or 100."""
    whole = figure(100 * chance, 0)
    return {"0": "<1 %", "100": ">99 %"}.get(whole, f"{whole} %") if 0 < chance < 1 else f"{whole} %"
