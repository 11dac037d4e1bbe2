"""Finds the name that a player means, or those nearest to what was typed."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from difflib import get_close_matches
from functools import lru_cache

MOST_SUGGESTIONS = 3
SHORTEST_BEGINNING = 3
# From this likeness on, a name is taken for a slip of the pen and not for one of the player's own.
MISSPELT = 0.74


@lru_cache(maxsize=4000)
def searchable(text: str) -> str:
    """In small letters and without accents."""
    letters = unicodedata.normalize("NFKD", text.lower())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def matches(text: str, search: str) -> bool:
    """Every word of the search, in any order and without regard to accents."""
    return all(word in searchable(text) for word in searchable(search).split())


def begins_words(text: str, search: str) -> bool:
    """Whether each word of the search is the beginning of a word of the text."""
    return all(re.search(rf"(?<!\w){re.escape(word)}", searchable(text)) for word in searchable(search).split())


def letters_of(text: str) -> str:
    return "".join(filter(str.isalnum, searchable(text)))


def same_name(typed: str, names: Iterable[str]) -> str | None:
    """The one name that differs from `typed` only in letter case, accents, spaces and marks."""
    alike = [name for name in names if letters_of(name) == letters_of(typed) != ""]
    return alike[0] if len(alike) == 1 else None


def name_begun(typed: str, names: Iterable[str]) -> str | None:
    """The one name that `typed` is the beginning or the singular of, as Gondorian or Woodman."""
    beginnings = (letters_of(typed), letters_of(typed.lower().replace("man", "men")))
    begun = [name for name in names if letters_of(name).startswith(beginnings)]
    whole = [name for name in begun if letters_of(name).removesuffix("s") in beginnings]
    found = whole or begun
    return found[0] if len(found) == 1 and len(beginnings[0]) >= SHORTEST_BEGINNING else None


def nearest_names(typed: str, names: Iterable[str]) -> list[str]:
    """Those that hold the typed words come before those that only look alike."""
    by_spelling = {searchable(name): name for name in names if name}
    holding = sorted((name for name in by_spelling.values() if matches(name, typed)), key=len)
    alike = get_close_matches(searchable(typed[:80]), by_spelling, MOST_SUGGESTIONS, 0.55 if not holding else 0.7)
    return list(dict.fromkeys([*holding, *map(by_spelling.__getitem__, alike)]))[:MOST_SUGGESTIONS]


def singular_words(text: str) -> set[str]:
    return {word.removesuffix("s") for word in searchable(text).split()}


def misspelt_names(typed: str, names: Iterable[str]) -> list[str]:
    by_letters = {letters_of(name): name for name in names}
    alike = get_close_matches(letters_of(typed[:80]), by_letters, MOST_SUGGESTIONS, MISSPELT)
    return [by_letters[letters] for letters in alike]


def meant_names(typed: str, names: Sequence[str], other_words: Callable[[str], str] | None = None) -> list[str]:
    """What an unknown name may stand for. A name may be that of a family, with a member after a colon."""
    if len(letters_of(typed)) < SHORTEST_BEGINNING:
        return []
    if same := same_name(typed, dict.fromkeys(names)):
        return [same]
    family, colon, member = typed.partition(":")
    families = misspelt_names(family, (name.partition(":")[0] for name in names))[:1]
    if colon and families and families[0].lower() != family.strip().lower():
        respelt = f"{families[0]}: {member.strip()}"
        return [same_name(respelt, names) or respelt]
    words = singular_words(typed)
    known_as = [name for name in names if other_words and words <= singular_words(other_words(name))]
    holding = sorted((name for name in names if matches(name, typed)), key=len)
    members = [name for name in names if not colon and name.partition(":")[0] in families]
    found = [*holding, *known_as] or misspelt_names(typed, names) or members
    return list(dict.fromkeys(found))[:MOST_SUGGESTIONS]


def either(names: list[str]) -> str:
    return " or ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def with_capital(text: str) -> str:
    """Unlike str.capitalize, it leaves the other letters alone."""
    return text[:1].upper() + text[1:]
