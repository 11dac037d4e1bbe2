"""What a game gives the rest of the program, and the list of games."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from importlib import import_module
from typing import NamedTuple

from model.actions import Action, within_limits
from model.data import Row
from model.document import Document
from model.fields import Cell, Field, Rules, Table
from model.kinds import Refusal, quoted
from model.sections import Page, across, listing
from model.sheet import Sheet
from model.spelling import same_name

# A game's package is imported on first use, so the others cost nothing at start.
TITLES = {
    "ambarquenta": "Ambarquenta",
    "the-one-ring": "The One Ring",
    "traits-and-passions": "Traits and Passions",
    "fome": "FOME",
    "lore": "Lore",
}
DEFAULT = "ambarquenta"
# The default game's samples, which the start screen offers before any rules are loaded.
SAMPLES = {"erland": "Erland", "gori": "Gori", "grimgar": "Grimgár", "menelor": "Menelor"}


class Check(NamedTuple):
    """A warning, and the field that it leads to. Checks never block."""

    message: str
    cell: Cell


class Offer(NamedTuple):
    """An entry of a library: the row that choosing it adds, and what a player wants to know first."""

    row: Row
    name: str
    group: str = ""
    price: str = ""
    summary: str = ""
    affordable: bool = True
    unmet: Sequence[str] = ()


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
    # Asks for a people, an occupation, whether it is an NPC, and a seed.
    generate: Action | None = None
    # The document that an edit leads to, once the choice has filled in what it brings.
    follow: Callable[[Sheet, Sheet], Document] = lambda before, after: after.document
    start: Callable[[Document], Document] = lambda document: document
    # The character as it is printed: without what holds only for a while.
    without_states: Callable[[Document], Document] = lambda document: document
    # Points left to spend, in a few words.
    budget: Callable[[Sheet], str] = lambda sheet: ""
    libraries: Mapping[Table, Callable[[Sheet], Sequence[Offer]]] = field(default_factory=dict)
    # Labels and texts of the stat block and of a party-table row, where the summary and the lists will not do.
    stat_block: Callable[[Sheet], Sequence[tuple[str, str]]] | None = None
    party_row: Callable[[Sheet], Sequence[tuple[str, str]]] | None = None
    # What `show --json` says of a row, where its columns do not say it.
    describe: Callable[[Sheet, Table, int], Row] = lambda sheet, table, row: {}
    party_note: Callable[[Sequence[Sheet]], str] = lambda sheets: ""

    def __repr__(self) -> str:
        return f"<game {self.id}>"

    @property
    def title(self) -> str:
        return TITLES[self.id]

    @cached_property
    def actions(self) -> list[Action]:
        return list({action.label: action for page in (*self.pages, *self.steps) for action in page.actions}.values())

    @cached_property
    def tabs(self) -> list[Page]:
        """The pages, and one for the log unless a page has it."""
        log = self.rules.log
        placed = any(field.table is log for page in self.pages for section in page.sections for field in section.fields)
        return [*self.pages, *([] if placed else [Page("Log", [across(listing(log))])])]

    def new(self) -> Document:
        return self.start(Document(self))

    def edited(self, before: Sheet, document: Document) -> Sheet:
        """The sheet after a player's edit, with all that follows from it."""
        after = before.after(document)
        try:
            followed = self.follow(before, after)
            return after if followed is document else after.after(within_limits(followed, document))
        except Refusal:
            # An absurd override can make what follows unfit to store; the player's own edit still stands.
            return after


def game_named(game_id: object) -> Game:
    known = same_name(game_id, TITLES) if isinstance(game_id, str) else None
    if known is None:
        raise Refusal(f"the game {quoted(game_id)} is not one of: {', '.join(TITLES)}")
    game: Game = import_module(f"model.{known.replace('-', '_')}.game").GAME
    return game
