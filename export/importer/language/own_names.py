"""Finds the name that a thing has of its own, as in Orcbane (battleaxe) or Battleaxe “Orcbane”."""

import re
from collections.abc import Callable
from typing import NamedTuple

from export.importer.language.words import tidy

QUOTED = re.compile(r"“(?P<curly>[^“”]+)”|(?<![\w'])\"(?P<straight>[^\W\d][^\"]*)\"")
KIND_IN_BRACKETS = re.compile(
    r"(?P<own>[^\W\d][^\d()\[\]:]*?) ?[(\[](?:an? )?(?P<kind>(?:[^()\[\]]|\([^()]*\))+)[)\]](?P<tail>.*)"
)
TWIN_NUMBER = re.compile(r" #(\d{1,4})\b")


class Naming(NamedTuple):
    # What is left: the kind of thing, and all that is said about it.
    text: str
    own_name: str = ""
    # Which of several that are called alike, as in Dagger #2; otherwise 0.
    twin: int = 0


# From a text, what follows the book's name with which it begins; None if it begins with none.
AfterKind = Callable[[str], str | None]


def with_name_in_quotes(text: str, after_kind: AfterKind) -> Naming | None:
    """Our own stat block has curly quotes, also after a home-made kind. Straight ones count only with a known kind."""
    found = QUOTED.search(text)
    if found is None:
        return None
    rest = tidy(f"{text[: found.start()]} {text[found.end() :]}").replace(" ( )", "").replace(" ,", ",").lstrip(", ")
    is_after_a_kind = found["curly"] and found.start() > 0
    is_a_name = is_after_a_kind or after_kind(rest) is not None
    return Naming(rest, tidy(found["curly"] or found["straight"])) if is_a_name else None


def with_kind_in_brackets(text: str, after_kind: AfterKind) -> Naming | None:
    found = KIND_IN_BRACKETS.fullmatch(text.lstrip('“"'))
    details = after_kind(found["kind"]) if found else None
    if found is None or details is None:
        return None
    kind = found["kind"].removesuffix(details)
    details = details.strip(" ,;")
    return Naming(kind + (f" ({details})" if details else "") + found["tail"], found["own"].strip(' ”"'))


def naming_in(text: str, after_kind: AfterKind, is_plain: bool) -> Naming:
    """`is_plain` says that the text begins with a word for a thing, so that its brackets only say more about that."""
    naming = with_name_in_quotes(text, after_kind)
    if naming is None and not is_plain:
        naming = with_kind_in_brackets(text, after_kind)
    naming = naming or Naming(text)
    if number := TWIN_NUMBER.search(naming.text):
        return Naming(TWIN_NUMBER.sub("", naming.text, count=1), naming.own_name, int(number[1]))
    return naming
