"""Matches words as people write them: in any case, with or without accents and hyphens, and slightly misspelt."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Generic, TypeVar

from rapidfuzz import process
from rapidfuzz.distance import OSA

T = TypeVar("T")
WORD = re.compile(r"\d+|[^\W\d_]+(?:['’`´][^\W\d_]+)*")
BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
BULLET = re.compile(r"^[ \t]*(?:[-–+*•·▪►>☐☑□]+ +|\d\d?[.)] +|[•·▪►])(?:\[[ xX]\] )?(?=\W?\w)", re.MULTILINE)
# Dots that lead to a value, and the mark of a footnote.
LEADER = re.compile(r" ?(?:\.{3,}|(?:\. ){3,}|…+|_{3,}) ?|†")
EMOJI = re.compile("[\U0001f000-\U0001faff\u2692-\u269c\u2728\u2764\ufe0f]")
MINUS = re.compile(r"[−‑]|[–—](?=\d)")
MOST_WORDS_OF_A_NAME = 9
NUMERALS = {
    word: number
    for words in ("i ii iii iv v vi vii viii", "one two three four five six")
    for number, word in enumerate(words.split(), 1)
}
SAME_WORDS = {"and": "", "pts": "points", "dmg": "damage", "wpn": "weapon", "wpns": "weapons"}


def tidy(value: object) -> str:
    return " ".join(str(value).split())


@lru_cache(maxsize=50_000)
def unadorned(text: str) -> str:
    """Without bullets and leaders, and with one kind of minus sign."""
    text = unicodedata.normalize("NFC", text).replace("\xa0", " ").replace(" -- ", " – ")
    text = text if text.isascii() else EMOJI.sub("", text)
    return MINUS.sub("-", LEADER.sub(" ", BULLET.sub("", text))).strip()


def capitalised(text: str) -> str:
    """Restores the case of a name that was typed all in one case."""
    if not (text.islower() or text.isupper()):
        return text
    words = re.sub(r"(?<![\w'’])\w", lambda letter: letter[0].upper(), text.lower())
    return re.sub(r"(?<=[ -])(Of|The|And|En|Mab|Mac|Son|Daughter)\b", lambda word: word[0].lower(), words)


@lru_cache(maxsize=50_000)
def folded(word: str) -> str:
    """In small letters, without accents, and the same in British and American spelling. "And" counts for nothing."""
    if not word.isascii() or not word.isalnum():
        word = "".join(filter(str.isalnum, unicodedata.normalize("NFKD", word)))
    word = word.lower().replace("our", "or").replace("defense", "defence")
    return SAME_WORDS.get(word, word)


@lru_cache(maxsize=50_000)
def words_of(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(folded, WORD.findall(text))))


@lru_cache(maxsize=50_000)
def key_of(text: str) -> str:
    return "".join(words_of(text))


def other_numbers(key: str) -> tuple[str, ...]:
    """The plural of a singular, or the singular of a plural."""
    if key.endswith("ies"):
        return (f"{key[:-3]}y", key[:-1])
    if key.endswith("s"):
        return (key[:-1],) if len(key) > 3 else ()
    return (f"{key}s", f"{key}es", key.removesuffix("fe") + "ves") if len(key) > 2 else ()


def spans(words: tuple[str, ...]) -> Iterator[tuple[str, tuple[str, ...]]]:
    """The key of each run of words, the longest first, with the words around it."""
    for length in range(len(words), 0, -1):
        for start in range(len(words) - length + 1):
            yield "".join(words[start : start + length]), words[:start] + words[start + length :]


def is_slip(written: str, meant: str) -> bool:
    """Among short words one changed letter makes another word, so only a dropped or swapped letter counts."""
    return len(written) > 5 or sorted(written) == sorted(meant) or len(meant) > len(written)


class Names(Generic[T]):
    """Finds what a text means. The first meaning given for a spelling holds."""

    def __init__(self, pairs: Iterable[tuple[str, T]]) -> None:
        self.as_given: dict[str, T] = {}
        for text, meaning in pairs:
            self.as_given.setdefault(key_of(text), meaning)
        self.as_given.pop("", None)
        self.by_key = {other: meaning for key, meaning in self.as_given.items() for other in other_numbers(key)}
        self.by_key |= self.as_given
        self.by_initial: dict[str, list[str]] = {}
        for key in self.as_given:
            self.by_initial.setdefault(key[0], []).append(key)

    def exact(self, text: str) -> T | None:
        return self.by_key.get(key_of(text))

    def only(self, keys: Iterable[str]) -> T | None:
        meanings = {self.as_given[key] for key in keys}
        return meanings.pop() if len(meanings) == 1 else None

    def near(self, text: str) -> T | None:
        """Also the only meaning that is a slip or two away."""
        key = key_of(text)
        if key in self.by_key or not 4 <= len(key) <= 60:
            return self.by_key.get(key)
        slips = 2 if len(key) >= 9 else 1
        found = process.extract(key, self.by_initial.get(key[0], []), scorer=OSA.distance, score_cutoff=slips)
        return self.only(name for name, distance, _ in found if distance == found[0][1] and is_slip(key, name))

    def abbreviated(self, text: str) -> T | None:
        """The only meaning whose words begin like those of `text`."""
        words = words_of(text)[:6]
        if len("".join(words)) < (3 if "." in text else 4):
            return None
        alike = (key for key in self.by_initial.get(words[0][0], []) if key.startswith(words[0]))
        return self.only(key for key in alike if re.match(".*".join(words), key))

    def guess(self, text: str) -> T | None:
        return self.near(text) or self.abbreviated(text)

    def within(self, text: str) -> T | None:
        """The meaning of the longest run of words that has one."""
        words = words_of(text)[: 2 * MOST_WORDS_OF_A_NAME]
        return next((self.by_key[key] for key, _ in spans(words) if key in self.by_key), None)


def beginnings(text: str) -> list[tuple[str, int]]:
    """The key of the first word, of the first two and so on, each with the place in `text` where it ends."""
    found, key = [], ""
    for word in WORD.finditer(text):
        if folded(word[0]):
            key += folded(word[0])
            found.append((key, word.end()))
        if len(found) == MOST_WORDS_OF_A_NAME:
            break
    return found
