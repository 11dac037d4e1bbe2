"""Someone else's file: which game it is of, and the characters in it."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module
from importlib.util import find_spec
from typing import NamedTuple

from export.findings import Imported, Progress
from export.importer.account import Account, Notice
from export.importer.building import plain_game
from export.importer.building.records import Fact
from export.importer.characters import Share, characters_in, is_blank
from export.importer.edits import Edits
from export.importer.language.vocabulary import FOREIGN, Vocabulary
from export.importer.language.words import WORD, folded, key_of
from export.importer.layout.grid import grid_of
from export.importer.layout.large_tabs import part_to_read
from export.importer.layout.running_text import tab_of_text
from export.importer.steps import Builder, account_of
from export.spreadsheets.grid import Tab
from model.engine.refusal import Refusal, quoted
from model.games.catalogue import DEFAULT, TITLES
from model.games.game import Game, game_named

# A tab of more filled cells than this is a database, not a character sheet.
MOST_CELLS_OF_A_TAB = 60_000
TOO_FULL = f"has more than {MOST_CELLS_OF_A_TAB:,} filled cells"
LONGEST_TEXT = 500_000
# The share of a game's scores that a sheet must name, and the number of them that may not be missing one.
ENOUGH_SCORES, FEW_SCORES = 0.66, 3
# Where the scores are everyday words, the share of texts that must be the game's, with and without one of its choices.
UNDERSTOOD_WITH_CHOICE, UNDERSTOOD = 0.3, 0.6
ENOUGH_WORDS_OF_ANY_GAME = 5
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
    tab_remarks: Sequence[Notice] = ()

    def account(self, edits: Edits) -> Account:
        account = account_of(self.shares, self.given_name, edits, *self.reader)
        return account._replace(remarks=[*self.tab_remarks, *account.remarks])

    @cached_property
    def first_account(self) -> Account:
        return self.account(Edits())

    @property
    def name(self) -> str:
        return self.given_name or self.first_account.sheet.name

    @property
    def facts(self) -> list[Fact]:
        return [fact for share in self.shares for fact in share.facts]


class Foreign(NamedTuple):
    """A file that is not ours. Where no character was recognised, `problem` says why."""

    material: Material
    sources: Sequence[Source]
    problem: str = ""

    def imported(self, name: str | None = None) -> Imported:
        """One character as read without a review."""
        if self.problem:
            raise Refusal(self.problem)
        found = self.sources
        if name:
            found = [source for source in self.sources if key_of(source.name) == key_of(name)]
            found = found or [source for source in self.sources if key_of(name) in key_of(source.name)]
        if len(found) == 1:
            return found[0].first_account.imported()
        problem = f"{quoted(name)} names {'several' if found else 'none'} of its" if name else "it holds several"
        names = "; ".join(source.name for source in self.sources)
        raise Refusal(f"{problem} characters; choose one with --character: {names}")


def tabs_of(material: Material) -> Sequence[Tab]:
    return () if isinstance(material, str) else material


def read_as(material: Material, game: Game) -> list[Source]:
    reader = reader_of(game)
    tabs = [tab_of_text(material, reader.vocabulary)] if isinstance(material, str) else material
    grids, remarks = [], []
    for tab in (tab for tab in tabs if tab.cells):
        if len(tab.cells) > MOST_CELLS_OF_A_TAB:
            remarks.append(Notice(None, tab.name, f"This tab {TOO_FULL}, and was not read."))
            continue
        part = part_to_read(tab, reader.vocabulary)
        grids.append(grid_of(part, reader.vocabulary))
        if len(part.cells) < len(tab.cells):
            text = f"Of its {len(tab.cells):,} cells, the {len(part.cells):,} at its top or near attributes were read."
            remarks.append(Notice(None, tab.name, text))
    characters = characters_in(grids, reader.vocabulary)
    owners = Counter(share.grid.tab for shares in characters.values() for share in shares)
    blank = (grid.tab.name for grid in grids if grid.tab not in owners)
    remarks += [Notice(None, name, "This tab is a blank form, and was not read.") for name in blank]
    text = "Its cells went to the character whose name stands over or before them. Check lists that have no name."
    remarks += [Notice(None, tab.name, text) for tab, count in owners.items() if count > 1]
    return [Source(reader, shares, name, remarks) for name, shares in characters.items()]


def words_in(material: Material) -> set[str]:
    texts = {value for tab in tabs_of(material) for value in tab.cells.values() if isinstance(value, str)}
    text = material.replace("-\n", "") if isinstance(material, str) else "\n".join(texts)
    return set(map(folded, set(WORD.findall(text))))


def share_of_scores(keys: Collection[str], vocabulary: Vocabulary) -> float:
    """Nothing for a sheet with a label that only another game has."""
    count = sum(vocabulary.is_implied(key, keys) for key in vocabulary.signature)
    return 0 if FOREIGN in keys else count / len(vocabulary.signature)


def mentions_scores(words: Collection[str], vocabulary: Vocabulary) -> bool:
    """A quick test that spares a sheet of another game the full reading."""
    keys = {key for written, key in vocabulary.labels.as_given.items() if written in words}
    if not vocabulary.has_common_scores:
        starts = {word[:3] for word in words if len(word) > 3}
        keys |= {key for key in vocabulary.signature if key_of(vocabulary.fields[key].label)[:3] in starts}
    return share_of_scores(keys, vocabulary) >= 1 / 2


def is_of_the_game(source: Source) -> bool:
    vocabulary = source.reader.vocabulary
    texts = [meaning for share in source.shares for meaning in share.grid.meanings.values() if meaning.is_text]
    keys = {label.key for meaning in texts for label in meaning.labels} | {fact.key for fact in source.facts}
    if share_of_scores(keys, vocabulary) < (ENOUGH_SCORES if len(vocabulary.signature) > FEW_SCORES else 1):
        return False
    has_choice = any(
        vocabulary.option(fact.key, fact.value) for fact in source.facts if fact.key in vocabulary.identity
    )
    understood = sum(meaning.is_term or bool(meaning.lists) for meaning in texts) / len(texts)
    return not vocabulary.has_common_scores or understood > (UNDERSTOOD_WITH_CHOICE if has_choice else UNDERSTOOD)


def why_blank(material: Material, game: Game) -> str:
    have_values = [position in tab.cells for tab in tabs_of(material) for position in tab.formulas]
    if have_values and not any(have_values):
        return "its formulas have no stored values; open it in a spreadsheet program and save it again"
    return f"it is a blank form for {game.title}: no character is filled in"


def why_of_no_game(material: Material, words: set[str]) -> str:
    """Refuses a file that has nothing to review."""
    for tab in tabs_of(material):
        if len(tab.cells) > MOST_CELLS_OF_A_TAB:
            raise Refusal(f"its tab {quoted(tab.name)} {TOO_FULL}, and no other holds a character")
    if not words and not any(tab.cells for tab in tabs_of(material)):
        raise Refusal("it holds no character: it is empty")
    is_a_sheet = len(words & reader_of(game_named(DEFAULT)).vocabulary.keys("any_game")) >= ENOUGH_WORDS_OF_ANY_GAME
    cause = "it looks like a sheet of another game" if is_a_sheet else "it is of another game, or no character sheet"
    return f"it holds no character of Ambarquenta or its companion games; {cause}"


def read_foreign(material: Material, progress: Progress = lambda text: None) -> Foreign:
    if isinstance(material, str) and len(material) > LONGEST_TEXT:
        raise Refusal(f"a text may have {LONGEST_TEXT:,} characters at most")
    words = words_in(material)
    for game in map(game_named, TITLES):
        vocabulary = reader_of(game).vocabulary
        if mentions_scores(words, vocabulary):
            progress(f"Looking for {game.title}")
            sources = read_as(material, game)
            if is_of_the_game(sources[0]):
                filled = [source for source in sources if not is_blank(source.facts, vocabulary)]
                return Foreign(material, filled) if filled else Foreign(material, sources, why_blank(material, game))
    return Foreign(material, [], why_of_no_game(material, words))
