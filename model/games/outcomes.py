"""The record of what an action does. Its words, for the dialog and the log, are made from that record."""

import dataclasses
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from string import Formatter
from typing import Any, NamedTuple

from model.engine.document import Document
from model.engine.numbers import Number, figure, signed
from model.engine.sheet import Sheet

Chances = Sequence[tuple[str, Fraction]]


class Worded(NamedTuple):
    """A figure that has words of its own, as a sum of money has."""

    value: object
    words: str


class Wording(Formatter):
    """Fills in a template. `{bonus:signed}` gives +3, `{days:figure}` gives 1.5, and a list gets commas."""

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, Worded):
            return value.words
        if isinstance(value, list | tuple):
            return ", ".join(self.format_field(entry, format_spec) for entry in value)
        return {"signed": signed, "figure": figure}[format_spec](value) if format_spec else str(value)


class Event:
    """One thing that happens in an action: an id, its figures, and the template of its words."""

    def __init__(self, event_id: str, template: str, /, **figures: object) -> None:
        self.id = event_id
        self.template = template
        self.figures = figures

    def __getitem__(self, key: str) -> Any:
        value = self.figures[key]
        return value.value if isinstance(value, Worded) else value

    @property
    def words(self) -> str:
        return Wording().vformat(self.template, (), self.figures)


class DueTest(Event):
    """A test that must be rolled next."""

    def __init__(
        self, event_id: str, template: str, /, subject: str, bonus: Number | None, tn: Number | None, **figures: object
    ) -> None:
        super().__init__(event_id, template, subject=subject, bonus=bonus, tn=tn, **figures)


class Change(NamedTuple):
    """What an action does to another character."""

    before: Sheet
    after: Document


@dataclass(frozen=True)
class Outcome:
    events: Sequence[Event]
    # None while something, usually the dice, is still missing.
    document: Document | None = None
    chances: Chances = ()
    others: Sequence[Change] = ()
    # It goes into the dice log, where the game has one, and not into the journal.
    is_passing: bool = False
    # The faces that were thrown, by the key of their question.
    dice: Mapping[str, tuple[int, ...]] = dataclasses.field(default_factory=dict)

    def __getitem__(self, event_id: str) -> Event:
        return {event.id: event for event in self.events}[event_id]

    def __contains__(self, event_id: str) -> bool:
        return any(event.id == event_id for event in self.events)

    @property
    def due(self) -> list[DueTest]:
        return [event for event in self.events if isinstance(event, DueTest)]

    @property
    def text(self) -> str:
        """Words that begin with a mark go on from those before them."""
        words = (event.words for event in self.events)
        return "".join(part if part.startswith(tuple(":;,.")) else f" {part}" for part in words).lstrip()


# Ends a sentence that is made of several events.
FULL_STOP = Event("full_stop", ".")


def waiting(template: str, /, chances: Chances = (), **figures: object) -> Outcome:
    """Says what is still needed, and changes nothing."""
    return Outcome([Event("waiting", template, **figures)], chances=chances)
