"""Someone else's file: which game it is of, and the characters in it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module
from importlib.util import find_spec
from typing import NamedTuple

from export.findings import Finding, Imported, Progress
from export.importer import plain_game
from export.importer.account import Account, Remark
from export.importer.cells import grid_of
from export.importer.characters import Share, characters_in, is_blank, values_on
from export.importer.review import Builder, Edits, account_of
from export.importer.running_text import tab_of_text
from export.importer.vocabulary import FOREIGN, Vocabulary
from export.importer.words import WORD, folded, key_of
from export.spreadsheets.grid import Tab
from model.game import DEFAULT, TITLES, Game, game_named
from model.kinds import Refusal, quoted

# A tab of more filled cells than this is a database, not a character sheet.
MOST_CELLS_OF_A_TAB = 60_000
TOO_FULL = f"has more than {MOST_CELLS_OF_A_TAB:,} filled cells"
LONGEST_TEXT = 500_000
# The share of a game's own scores that a sheet must name to be of that game.
ENOUGH_SCORES = 0.66
# Tabs of cells, or running text.
Material = Sequence[Tab] | str


class Reader(NamedTuple):
    vocabulary: Vocabulary
    build: Builder


@cache
def reader_of(game: Game) -> Reader:
    """A game may bring its own, in a package here that bears its name."""
    package = f"{__package__}.{game.rules.folder}"
    if find_spec(package):
        module = import_module(f"{package}.builder")
        return Reader(module.VOCABULARY, module.build)
    return Reader(Vocabulary(game), plain_game.build)


@dataclass(frozen=True, eq=False)
class Source:
    """One character of a file."""

    reader: Reader
    shares: Sequence[Share]
    # Where the file has several characters.
    given_name: str = ""
    unread_tabs: Sequence[str] = ()

    def account(self, edits: Edits) -> Account:
        account = account_of(self.shares, self.given_name, edits, *self.reader)
        unread = [Remark(None, name, f"This tab {TOO_FULL}, and was not read.") for name in self.unread_tabs]
        return account._replace(remarks=[*account.remarks, *unread])

    @cached_property
    def first_account(self) -> Account:
        return self.account(Edits())

    @property
    def name(self) -> str:
        return self.given_name or self.first_account.sheet.name


class Foreign(NamedTuple):
    """A file that is not ours. Where no character was recognised, `problem` says why, and one source has all cells."""

    material: Material
    sources: Sequence[Source]
    problem: str = ""

    def imported(self, name: str | None = None) -> Imported:
        """One character as read without a review."""
        if self.problem:
            raise Refusal(self.problem)
        if name is None and len(self.sources) == 1:
            return self.sources[0].first_account.imported()
        wanted = key_of(name or "")
        found = [source for source in self.sources if key_of(source.name) == wanted]
        found = found or [source for source in self.sources if wanted in key_of(source.name)]
        if name is not None and len(found) == 1:
            return found[0].first_account.imported()
        problem = f"{quoted(name)} names {'several' if found else 'none'} of its characters"
        names = "; ".join(source.name for source in self.sources)
        raise Refusal(f"{problem if name else 'it holds several characters'}; choose one with --character: {names}")


def read_as(material: Material, game: Game) -> list[Source]:
    reader = reader_of(game)
    tabs = [tab_of_text(material, reader.vocabulary)] if isinstance(material, str) else material
    grids = [grid_of(tab, reader.vocabulary) for tab in tabs if 0 < len(tab.cells) <= MOST_CELLS_OF_A_TAB]
    unread = [tab.name for tab in tabs if len(tab.cells) > MOST_CELLS_OF_A_TAB]
    return [Source(reader, shares, name, unread) for name, shares in characters_in(grids, reader.vocabulary).items()]


def words_in(material: Material) -> set[str]:
    if isinstance(material, str):
        return set(map(folded, WORD.findall(material.replace("-\n", ""))))
    texts = {value for tab in material for value in tab.cells.values() if isinstance(value, str)}
    return set(map(folded, set(WORD.findall("\n".join(texts)))))


def mentions_scores(words: set[str], vocabulary: Vocabulary) -> bool:
    """A quick test that spares a sheet of another game the full reading."""
    keys = {key for written, key in vocabulary.labels.as_given.items() if written in words}
    if not vocabulary.has_common_scores:
        starts = {word[:3] for word in words if len(word) > 3}
        keys |= {key for key in vocabulary.signature if key_of(vocabulary.fields[key].label)[:3] in starts}
    return FOREIGN not in keys and sum(vocabulary.is_implied(key, keys) for key in vocabulary.signature) * 2 >= len(
        vocabulary.signature
    )


def is_of_the_game(sources: Sequence[Source]) -> bool:
    vocabulary = sources[0].reader.vocabulary
    shares = [share for source in sources[:1] for share in source.shares]
    meanings = [meaning for share in shares for meaning in share.grid.meanings.values() if meaning.is_text]
    keys = {label.key for meaning in meanings for label in meaning.labels}
    facts = [fact for share in shares for fact in values_on(share, vocabulary)]
    keys |= {fact.label.key for fact in facts}
    found = sum(vocabulary.is_implied(key, keys) for key in vocabulary.signature)
    needed = len(vocabulary.signature) if len(vocabulary.signature) <= 3 else ENOUGH_SCORES * len(vocabulary.signature)
    if not vocabulary.has_common_scores or found < needed:
        return found >= needed
    is_chosen = any(
        vocabulary.option(fact.label.key, str(fact.value)) for fact in facts if fact.label.key in vocabulary.identity
    )
    understood = sum(meaning.is_term or bool(meaning.lists) for meaning in meanings)
    return FOREIGN not in keys and understood > len(meanings) * (0.3 if is_chosen else 0.6)


def why_none(material: Material, words: set[str]) -> str:
    tabs = [] if isinstance(material, str) else material
    for tab in tabs:
        if len(tab.cells) > MOST_CELLS_OF_A_TAB:
            raise Refusal(f"its tab {quoted(tab.name)} {TOO_FULL}, and no other holds a character")
    if not words and not any(tab.cells for tab in tabs):
        raise Refusal("it holds no character: it is empty")
    game_words = {
        key_of(word) for word, key in reader_of(game_named(DEFAULT)).vocabulary.words("tab") if key == "other game"
    }
    cause = (
        "it looks like a sheet of another game"
        if len(words & game_words) >= 5
        else "it is of another game, or no character sheet"
    )
    return f"it holds no character of Ambarquenta or its companion games; {cause}"


def read_foreign(material: Material, progress: Progress = lambda text: None) -> Foreign:
    if isinstance(material, str) and len(material) > LONGEST_TEXT:
        raise Refusal(f"a text may have {LONGEST_TEXT:,} characters at most")
    words = words_in(material)
    for game in map(game_named, TITLES):
        vocabulary = reader_of(game).vocabulary
        if not mentions_scores(words, vocabulary):
            continue
        progress(f"Looking for {game.title}")
        sources = read_as(material, game)
        if not is_of_the_game(sources):
            continue
        filled = [
            source
            for source in sources
            if not is_blank([fact for share in source.shares for fact in values_on(share, vocabulary)], vocabulary)
        ]
        if filled:
            return Foreign(material, filled)
        formulas = [position in tab.cells for tab in material if isinstance(tab, Tab) for position in tab.formulas]
        if formulas and not any(formulas):
            return Foreign(
                material,
                sources,
                "its formulas have no stored values; open it in a spreadsheet program and save it again",
            )
        return Foreign(material, sources, f"it is a blank form for {game.title}: no character is filled in")
    return Foreign(material, [], why_none(material, words))
