"""What a game gives the rest of the program, and the list of games."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib import import_module
from typing import NamedTuple

from model.engine.document import Document
from model.engine.fields import Cell, Field, Rules, Table
from model.engine.refusal import Refusal, quoted
from model.engine.rules_data import Row
from model.engine.sheet import Sheet
from model.engine.spelling import same_name
from model.engine.value_types import Choice, Numeric
from model.games.actions import Action, within_limits
from model.games.catalogue import TITLES, introduction
from model.games.libraries import Library
from model.games.procedures import Opening, Procedure
from model.games.sections import Page, across, listing
from model.games.trials import Trial, plain_trials


class Check(NamedTuple):
    """A warning, and the field that it leads to. Checks never block."""

    message: str
    cell: Cell
    # The names that may have been meant; putting one of them into the cell mends it.
    meant: Sequence[str] = ()
    # Nothing is wrong yet, but something is left to choose or to spend.
    is_to_do: bool = False
    # It is against a rule of thumb, and breaks no rule.
    is_advice: bool = False

    @property
    def is_breach(self) -> bool:
        return not (self.is_to_do or self.is_advice)


class Task(NamedTuple):
    """A check, and the step of creation that settles it."""

    check: Check
    step: Page


class Progress(NamedTuple):
    """How far a character that is being made has come."""

    # Every check, and what else is still to do.
    tasks: Sequence[Task]
    done: Container[Page]


class Profile(NamedTuple):
    """A character in brief, for the head of the sheet and a card on the start screen."""

    # From resources/symbols.
    emblem: str
    line: str
    # Key numbers, each with its words.
    figures: Sequence[tuple[str, str]]


class Alert(NamedTuple):
    """What must not be overlooked on any page."""

    text: str
    # What settles it.
    procedure: Procedure | None = None


def plain_profile(sheet: Sheet) -> Profile:
    game = game_of(sheet)
    numbers = [field for field in game.summary if isinstance(field.value_type, Numeric)]
    choices = (sheet.text(field) for field in game.summary if isinstance(field.value_type, Choice))
    line = " · ".join(filter(None, (*choices, game.title)))
    return Profile(introduction(game.id).emblem, line, [(sheet.text(field), field.label) for field in numbers])


@dataclass(frozen=True, eq=False, repr=False)
class Game:
    id: str
    rules: Rules
    pages: Sequence[Page]
    checks: Callable[[Sheet], Iterable[Check]]
    # Always in view, in the stat block and in the party table.
    summary: Sequence[Field]
    # The inputs by which someone else's sheet is known to be of this game.
    signature: Sequence[Field]
    samples: Sequence[str] = ("example",)
    # The steps of making a character, in the book's order.
    steps: Sequence[Page] = ()
    # Pages of the window alone, such as a shop.
    tools: Sequence[Page] = ()
    # The names that the search of such a page finds.
    found_in_tools: Mapping[Page, Callable[[Sheet], Iterable[str]]] = field(default_factory=dict)
    # The page on which a finished character is copied in.
    from_paper: Page | None = None
    # Marks a new character as one that is copied in.
    start_copy: Callable[[Document], Document] = lambda document: document
    # Asks for a people, an occupation, whether it is an NPC, and a seed.
    generate: Action | None = None
    # The document that an edit leads to, once the choice has filled in what it brings.
    with_consequences: Callable[[Sheet, Sheet], Document] = lambda before, after: after.document
    start: Callable[[Document], Document] = lambda document: document
    # The character as it is printed: without what holds only for a while.
    without_states: Callable[[Document], Document] = lambda document: document
    # What a character that is made step by step starts with.
    begin_steps: Callable[[Sheet], Document] = lambda sheet: sheet.document
    # Points left to spend, in a few words.
    budget: Callable[[Sheet], str] = lambda sheet: ""
    # None for a character that is not made step by step.
    progress: Callable[[Sheet], Progress | None] = lambda sheet: None
    libraries: Mapping[Table, Library] = field(default_factory=dict)
    # Labels and texts of the stat block and of a party-table row, where the summary and the lists will not do.
    stat_block: Callable[[Sheet], Sequence[tuple[str, str]]] | None = None
    party_row: Callable[[Sheet], Sequence[tuple[str, str]]] | None = None
    # What `show --json` says of a row, where its columns do not say it.
    describe: Callable[[Sheet, Table, int], Row] = lambda sheet, table, row: {}
    party_note: Callable[[Sequence[Sheet]], str] = lambda sheets: ""
    profile: Callable[[Sheet], Profile] = plain_profile
    # The levels of the tracks that stand at the head of every page, by their titles.
    tracks: Mapping[str, Field] = field(default_factory=dict)
    alert: Callable[[Sheet], Alert | None] = lambda sheet: None
    # The changes to try, to find what would raise a value.
    trials: Callable[[Sheet, Cell], Iterable[Trial]] = plain_trials
    # For each field that does not concern every character, whether it concerns this one.
    concerns: Mapping[Field, Callable[[Sheet], object]] = field(default_factory=dict)
    # The actions by subject, for a game that has too many for one menu.
    action_groups: Mapping[str, Sequence[Action]] = field(default_factory=dict)
    # The roll that can be made from a cell.
    roll_of: Callable[[Sheet, Cell], Opening | None] = lambda sheet, cell: None
    # The procedures of play, by subject.
    procedure_groups: Mapping[str, Sequence[Procedure]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not self.rules.is_frozen:
            self.rules.freeze()

    def __repr__(self) -> str:
        return f"<game {self.id}>"

    @property
    def title(self) -> str:
        return TITLES[self.id]

    @cached_property
    def actions(self) -> list[Action]:
        return list(dict.fromkeys(action for page in (*self.pages, *self.steps) for action in page.actions))

    @cached_property
    def tabs(self) -> list[Page]:
        """The pages, and one for the log unless a page has it."""
        log = self.rules.log
        placed = any(field.table is log for page in self.pages for section in page.sections for field in section.fields)
        logs = [across(listing(table)) for table in (log, self.rules.dice_log) if table]
        return [*self.pages, *([] if placed else [Page("Log", logs, symbol="clock")])]

    @cached_property
    def screens(self) -> list[Page]:
        """Every page of the window."""
        return [*self.tabs, *self.steps, *self.tools, *filter(None, [self.from_paper])]

    def new(self) -> Document:
        return self.start(Document(self.rules))

    def is_blank(self, document: Document) -> bool:
        return document in (self.new(), self.begin_steps(Sheet(self.new())))

    def edited(self, before: Sheet, document: Document, alike: Sheet | None = None) -> Sheet:
        """The sheet after a player's edit, with all that follows from it. One that is more `alike` saves time."""
        after = (alike or before).after(document)
        try:
            followed = self.with_consequences(before, after)
            return after if followed is document else after.after(within_limits(followed, document))
        except Refusal:
            # An absurd override can make what follows unfit to store; the player's own edit still stands.
            return after


def game_named(game_id: object) -> Game:
    known = same_name(game_id, TITLES) if isinstance(game_id, str) else None
    if known is None:
        raise Refusal(f"the game {quoted(game_id)} is not one of: {', '.join(TITLES)}")
    game: Game = import_module(f"model.games.{known.replace('-', '_')}.game").GAME
    return game


@cache
def game_with(rules: Rules) -> Game:
    return game_named(rules.folder)


def game_of(character: Document | Sheet) -> Game:
    return game_with(character.rules)


def applies(sheet: Sheet, single: Field) -> bool:
    """Whether a field is worth showing. One that the player has set always is, so that nothing acts unseen."""
    concerns = game_of(sheet).concerns.get(single)
    if concerns is None or concerns(sheet):
        return True
    return bool(sheet[single] != single.default if single.is_input else sheet.document.adjustment(Cell(single)))


def checks_of(sheet: Sheet) -> list[Check]:
    return sheet.cached(run_checks)


def run_checks(sheet: Sheet) -> list[Check]:
    return list(game_of(sheet).checks(sheet))
