"""A character that is being filled in."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import TypeVar

from model.engine.document import Document
from model.engine.fields import Field
from model.engine.sheet import Sheet
from model.games.ambarquenta.checks.picks import overspent_checks
from model.games.ambarquenta.creation.concepts import Concept
from model.games.dice import Dice
from model.games.game import Check, game_of

T = TypeVar("T")
Checks = Callable[[Sheet], Iterable[Check]]


class Draft:
    def __init__(self, sheet: Sheet, concept: Concept, random: Random) -> None:
        self.sheet = sheet
        self.concept = concept
        self.random = random

    @property
    def document(self) -> Document:
        return self.sheet.document

    def edit(self, document: Document) -> None:
        if document != self.document:
            self.sheet = game_of(self.sheet).edited(self.sheet, document)

    def set(self, values: Mapping[Field, object]) -> None:
        self.edit(self.document.with_values(values))

    def attempt(self, document: Document, *groups: Checks) -> bool:
        """Makes the edit unless it overspends picks or adds a warning of these groups."""
        before = self.sheet
        self.edit(document)
        return self.kept_since(before, *groups)

    def kept_since(self, before: Sheet, *groups: Checks) -> bool:
        """Goes back to `before` if the edits since have overspent picks or added a warning of these groups."""
        for group in (*groups, overspent_checks):
            if (found := set(group(self.sheet))) and not found <= set(group(before)):
                self.sheet = before
                return False
        return True

    def roll(self, notation: str) -> int:
        return Dice.of(notation).total(self.random) if notation else 0

    def loosely(self, items: Sequence[T], reach: float) -> list[T]:
        """In about their order: an item may fall behind those that are fewer than `reach` places after it."""
        places = sorted(range(len(items)), key=lambda place: place + self.random.uniform(0, reach))
        return [items[place] for place in places]
