"""Each game's abbreviations and terms of art. Reading them loads none of its rules."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from model.engine.rules_data import check_name, load_optional
from model.games.catalogue import TITLES


class Term(NamedTuple):
    # Terms that are explained together are separated by commas, as in "GP, gp".
    name: str
    meaning: str
    # The rulebook's page; 0 where the source has no pages or the term is the program's own.
    page: int


@cache
def glossary(game_id: str) -> Sequence[Term]:
    """The terms of a game, in alphabetical order."""
    folder = check_name(game_id, TITLES, "game").replace("-", "_")
    terms = (Term(row["name"], row["meaning"], row["page"]) for row in load_optional(folder, "glossary"))
    return tuple(sorted(terms, key=lambda term: term.name.casefold()))
