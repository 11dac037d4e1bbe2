"""What a review is about: the file, the character in view, and the player's corrections to each."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from export.findings import Imported
from export.importer.account import Account, Notice, Taken
from export.importer.building.records import Entry
from export.importer.edits import Edits
from export.importer.language.terms import Label
from export.importer.language.vocabulary import Vocabulary
from export.importer.source import Foreign, Source, read_as
from export.importer.tables import NAME, Area, Table
from export.spreadsheets.grid import Place, Tab
from model.engine.refusal import Refusal
from model.games.catalogue import DEFAULT
from model.games.game import game_named


class ReviewState(QObject):
    changed = Signal()
    # Why a correction was not made.
    refused = Signal(str)

    def __init__(self, foreign: Foreign, parent: QObject) -> None:
        super().__init__(parent)
        self.foreign = foreign
        self.start(list(foreign.sources) or read_as(foreign.material, game_named(DEFAULT)))

    def start(self, sources: list[Source]) -> None:
        self.sources = sources
        # For each character, its edits after each correction.
        self.histories = [[Edits()] for _ in sources]
        self.show_character(0)

    @property
    def source(self) -> Source:
        return self.sources[self.number]

    @property
    def edits(self) -> Edits:
        return self.histories[self.number][-1]

    @property
    def vocabulary(self) -> Vocabulary:
        return self.source.reader.vocabulary

    @property
    def tabs(self) -> list[Tab]:
        return [share.grid.tab for share in self.source.shares]

    @property
    def can_undo(self) -> bool:
        return len(self.histories[self.number]) > 1

    def show_character(self, number: int) -> None:
        self.number = number
        self.account = self.account_of(number)
        self.changed.emit()

    def account_of(self, number: int) -> Account:
        source, history = self.sources[number], self.histories[number]
        return source.account(history[-1]) if len(history) > 1 else source.first_account

    def read_as_game(self, game_id: str) -> None:
        try:
            self.start(read_as(self.foreign.material, game_named(game_id)))
        except Refusal as refusal:
            self.refused.emit(str(refusal))

    def correct(self, **changes: Any) -> None:
        edits = replace(self.edits, **changes)
        try:
            self.account = self.source.account(edits)
        except Refusal as refusal:
            self.refused.emit(str(refusal))
        else:
            self.histories[self.number].append(edits)
            self.changed.emit()

    def undo(self) -> None:
        if self.can_undo:
            self.histories[self.number].pop()
            self.show_character(self.number)

    def set_kind(self, table: Table, kind: str) -> None:
        self.correct(kinds={**self.edits.kinds, table.key: kind})

    def set_role(self, table: Table, column: int, role: str) -> None:
        """A role that only one column can have is taken from the column that had it."""
        chosen = self.edits.roles.get(table.key, {})
        others = {at: other for at, other in chosen.items() if other != role or role not in (NAME, "ranks", "total")}
        self.correct(roles={**self.edits.roles, table.key: {**others, column: role}})

    def outline(self, tab: Tab, area: Area, kind: str) -> None:
        self.correct(outlined=[*self.edits.outlined, (tab.name, area, kind)])

    def retype_cell(self, place: Place, text: str) -> None:
        self.correct(cells={**self.edits.cells, (place.tab.name, place.position): text.strip()})

    def set_value(self, label: Label, text: str) -> None:
        self.correct(values={**self.edits.values, label: text.strip()})

    def retype(self, taken: Taken, text: str) -> None:
        """Empty text leaves it out."""
        if isinstance(taken.origin, Entry):
            self.correct(entries={**self.edits.entries, taken.origin.key: text.strip()})
        else:
            self.set_value(taken.origin, text)

    def add_entry(self, list_key: str, text: str) -> None:
        self.correct(added=[*self.edits.added, (list_key, text.strip())])

    def answer(self, question: Notice, answer: str) -> None:
        self.correct(answers={**self.edits.answers, question.key: answer})

    def imported(self, everyone: bool) -> list[Imported]:
        numbers = range(len(self.sources)) if everyone else [self.number]
        return [(self.account if number == self.number else self.account_of(number)).imported() for number in numbers]
