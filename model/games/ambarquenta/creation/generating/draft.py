"""A character that is being filled in."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import TypeVar

from model.engine.document import Document
from model.engine.fields import Field
from model.engine.sheet import Sheet
from model.games.ambarquenta.character import origin
from model.games.ambarquenta.checks.picks import overspent_checks
from model.games.ambarquenta.creation import careers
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
        """Goes back to `before` if the edits since have overspent picks or added a warning of these groups.

        It does so too if they take more years than a typed age allows. An age that was not typed has followed them.
        """
        years = self.sheet[careers.minimum_age]
        is_too_young = 0 < self.sheet[origin.age] < years and years > before[careers.minimum_age]
        if is_too_young or any(self.has_more_checks(before, group) for group in (*groups, overspent_checks)):
            self.sheet = before
            return False
        return True

    def has_more_checks(self, before: Sheet, group: Checks) -> bool:
        found = set(group(self.sheet))
        return bool(found) and not found <= set(group(before))

    def roll(self, notation: str) -> int:
        return Dice.of(notation).total(self.random) if notation else 0

    def loosely(self, items: Sequence[T], reach: float) -> list[T]:
        """In about their order: an item may fall behind those that are fewer than `reach` places after it."""
        places = sorted(range(len(items)), key=lambda place: place + self.random.uniform(0, reach))
        return [items[place] for place in places]
