"""Matches words as people write them: in any case, with or without accents and hyphens, and slightly misspelt."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, Generic, TypeVar

from rapidfuzz import process
from rapidfuzz.distance import OSA

from model.kinds import SIGNS, Flag, Refusal, read_number
from model.numbers import Number

T = TypeVar("T")
BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
# A number with something after it, as in +1 (Warrior), 8+ or 21 feet.
LEADING_NUMBER = re.compile(
    r"[(\[]?([+-]? ?\d{1,9}(?:[.,]\d{1,3})?)(?:[+)\]]|(?: ?[(\[/].*)|(?: ?[^\W\d][^\d]*(?:\(.*)?))?"
)
SUM = re.compile(r"(\d\d?) ?([+-] ?\d)(?: ?= ?(\d\d?))?")
PIPS = re.compile(r"[●⬤■★◆][●⬤■★◆ ]*[○□☆◇ ]*")
# What marks an item of a list: a bullet or a running number.
MARKER = re.compile(r"^\s*(?:[-–*•·▪►>] +|\d\d?[.)] +)(?=[^\W\d])")
# Dots that lead to a value, a dash between spaces before it, and the mark of a footnote.
LEADER = re.compile(r" ?(?:\.{3,}|…+|_{3,}) ?|(?<=[^\d\s]) +[-–—] +(?=\+?\d\d?\s*(?:[,;\n]|$))|†")


def tidy(value: object) -> str:
    return " ".join(str(value).split())


def unadorned(text: str) -> str:
    return LEADER.sub(" ", MARKER.sub("", text))


@lru_cache(maxsize=50_000)
def words_of(text: str) -> tuple[str, ...]:
    bare = "".join(
        letter for letter in unicodedata.normalize("NFKD", text.lower()) if not unicodedata.combining(letter)
    )
    bare = re.sub(r"['’`´]", "", bare).replace("&", " and ").replace("our", "or").replace("defense", "defence")
    return tuple(re.findall(r"[^\W_]+", bare))


def key_of(text: str) -> str:
    return "".join(words_of(text)) or text.strip()


def number_in(value: Any) -> Number | None:
    """The number that a cell states, if it states one first of all."""
    if isinstance(value, str):
        text = tidy(value).translate(SIGNS).lstrip("'±").rstrip("*†").lower().removeprefix("rank ")
        if PIPS.fullmatch(text):
            return len(re.sub(r"[○□☆◇ ]", "", text))
        # 10-12 is a range, not a sum.
        if (found := SUM.fullmatch(text)) and (result := int(found[1]) + int(found[2].replace(" ", ""))) > 0:
            return int(found[3] or result)
        found = LEADING_NUMBER.fullmatch(text)
        value = found[1] if found else None
    try:
        return read_number(value)
    except Refusal:
        return None


def is_tick(value: Any) -> bool:
    """Whether a cell says yes or no."""
    return tidy(value).lower() in Flag.YES | Flag.NO


def split_items(text: str) -> list[str]:
    """At commas, semicolons, bullets and line ends outside brackets."""
    items, depth, start = [], 0, 0
    for found in re.finditer(r"[()\[\];\n•·|]|,(?!\d)|(?<!\d),", text):
        mark = found[0]
        depth = 0 if mark == "\n" else max(depth + (mark in "([") - (mark in ")]"), 0)
        if not depth and mark not in "()[]":
            items.append(text[start : found.start()])
            start = found.end()
    return [
        item
        for item in (MARKER.sub("", tidy(item)).removeprefix("and ").strip(" .*") for item in (*items, text[start:]))
        if item
    ]


class Names(Generic[T]):
    def __init__(self, pairs: Iterable[tuple[str, T]]) -> None:
        """The first meaning given for a word holds."""
        self.meanings: dict[str, T] = {}
        for text, meaning in pairs:
            self.meanings.setdefault(key_of(text), meaning)
        self.by_initial: dict[str, list[str]] = {}
        for key in self.meanings:
            self.by_initial.setdefault(key[:1], []).append(key)

    def exact(self, text: str) -> T | None:
        return self.meanings.get(key_of(text))

    def near(self, text: str) -> T | None:
        """Also a plural, or the only meaning that is a slip or two away. Short words must be spelt right."""
        key = key_of(text)
        for form in (key, *((f"{key}s", key.removesuffix("s")) if len(key) > 3 else ())):
            if form in self.meanings:
                return self.meanings[form]
        if not 4 <= len(key) <= 60:
            return None
        found = process.extract(
            key, self.by_initial.get(key[0], []), scorer=OSA.distance, score_cutoff=1 + (len(key) >= 9)
        )
        # Among short words one changed letter makes another word, so only a dropped or swapped letter counts.
        best = [name for name, distance, _ in found if distance == found[0][1] and (len(key) > 5 or is_slip(key, name))]
        return (
            self.meanings[best[0]]
            if best and all(self.meanings[name] == self.meanings[best[0]] for name in best)
            else None
        )

    def abbreviated(self, text: str) -> T | None:
        """The only meaning that begins like `text`, which ends in a full stop or has five letters or more."""
        key = key_of(text)
        if len(key) < (3 if "." in text else 5):
            return None
        names, words = self.by_initial.get(key[0], []), words_of(text)[:6]
        if "." in text and len(words) > 1:
            names = list(filter(re.compile(".*".join(map(re.escape, words))).match, names))
        else:
            names = [name for name in names if name.startswith(key)]
        found = [self.meanings[name] for name in names]
        return found[0] if found and all(each == found[0] for each in found) else None


def is_slip(written: str, meant: str) -> bool:
    return sorted(written) == sorted(meant) or (len(written) != len(meant) and max(len(written), len(meant)) > 4)
