"""Procedures of play: several steps of choices and dice, over one character or many, that end in one step of undo.

A procedure is a plain function. It is run from its beginning whenever an answer changes, and stops at the first dice
that are missing. So its outcome can be shown as it grows, and any step can be changed or overruled.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from fractions import Fraction
from random import Random
from typing import Any, Literal, NamedTuple

from model.engine.document import Document
from model.engine.fields import Field
from model.engine.numbers import Number, exact
from model.engine.refusal import Refusal
from model.engine.sheet import Sheet
from model.games.actions import MOST_DICE_LOG_ROWS, with_entries, within_limits
from model.games.dice import Dice
from model.games.outcomes import Chances, Change, Event
from model.games.questions import Option, Options

# Gives the faces for a roll that has no answer yet, or None to wait for the player.
DiceSupply = Callable[[Dice], Sequence[int] | None]


class Actor:
    """A character, or a party, as it stands at this point of a procedure."""

    def __init__(self, sheet: Sheet) -> None:
        self.before = sheet
        self.sheet = sheet

    def __getitem__(self, single: Field) -> Any:
        return self.sheet[single]

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def document(self) -> Document:
        return self.sheet.document

    def edit(self, document: Document) -> None:
        if document is not self.document:
            self.sheet = self.sheet.after(document)

    def set(self, values: Mapping[Field, Any]) -> None:
        self.edit(self.document.with_values(values))

    def add(self, single: Field, amount: Number) -> None:
        self.set({single: exact(self[single] + amount)})


class Ask(NamedTuple):
    """Something that the player may answer. A `figure` follows from the rules, and an answer overrules it."""

    kind: Literal["choice", "number", "flag", "dice", "figure", "overrule"]
    key: str
    label: str
    # What the procedure went on with; None for dice that are missing.
    value: Any
    options: Sequence[Option] = ()
    dice: Dice | None = None
    is_answered: bool = False
    # It is seldom needed, so a screen may fold it away.
    is_minor: bool = False
    # It is asked in view of what has come of its step, so a screen sets it beneath that.
    follows_outcome: bool = False
    # Of its dice only the sum matters, so that may be typed instead.
    is_summed: bool = False


@dataclass
class Step:
    title: str
    asks: list[Ask] = field(default_factory=list)
    # How it comes about, and then what comes of it.
    workings: list[Event] = field(default_factory=list)
    verdicts: list[Event] = field(default_factory=list)
    # Those of the verdicts that only lead up to the outcome, or remark on it.
    asides: list[Event] = field(default_factory=list)
    # Those of the verdicts that are told after the others, whenever they came about.
    postscripts: list[Event] = field(default_factory=list)
    chances: Chances = ()
    chance_of_success: Fraction | None = None
    # Other chances that are worth knowing, each with the words that follow its figure.
    further_odds: Sequence[tuple[Fraction, str]] = ()
    # The number of the one among the chances that has come about.
    outcome: int | None = None

    @property
    def verdicts_as_told(self) -> list[Event]:
        return sorted(self.verdicts, key=self.postscripts.__contains__)

    @property
    def main_verdicts(self) -> list[Event]:
        return [event for event in self.verdicts_as_told if event not in self.asides]


class Halt(Exception):
    """The procedure cannot go on until the player answers."""


class Run:
    """What a procedure works with. A key that is asked again gets a number: "shock", then "shock#2"."""

    def __init__(self, cast: Cast, answers: Mapping[str, Any], supply: DiceSupply | None) -> None:
        self.actors = [Actor(sheet) for sheet in cast.actors]
        self.company = [Actor(sheet) for sheet in cast.company]
        self.party = Actor(cast.party) if cast.party else None
        self.answers = dict(answers)
        self.supply = supply
        self.steps: list[Step] = []
        self.times_asked: Counter[str] = Counter()
        self.lasting: list[tuple[Actor, Event]] = []
        self.obstacle = ""
        self.resting_point: RestingPoint | None = None

    @property
    def actor(self) -> Actor:
        return self.actors[0]

    @property
    def everyone(self) -> list[Actor]:
        return [*self.actors, *self.company, *filter(None, [self.party])]

    def step(self, title: str) -> Step:
        self.steps.append(Step(title))
        return self.steps[-1]

    @property
    def current(self) -> Step:
        return self.steps[-1] if self.steps else self.step("")

    def work(self, event_id: str, template: str, /, **figures: object) -> None:
        self.current.workings.append(Event(event_id, template, **figures))

    def say(self, event_id: str, template: str, /, **figures: object) -> None:
        """A whole sentence that can stand alone in the log."""
        self.current.verdicts.append(Event(event_id, template, **figures))

    def say_last(self, event_id: str, template: str, /, **figures: object) -> None:
        """What is told after the result of the step, such as the end of a clock."""
        self.say(event_id, template, **figures)
        self.current.postscripts.append(self.current.verdicts[-1])

    def say_for_good(self, actor: Actor, event_id: str, template: str, /, **figures: object) -> None:
        """A lasting change, which goes into the character's journal too."""
        self.say(event_id, template, **figures)
        self.lasting.append((actor, self.current.verdicts[-1]))

    def numbered(self, key: str) -> str:
        self.times_asked[key] += 1
        return key if self.times_asked[key] == 1 else f"{key}#{self.times_asked[key]}"

    def choose(self, key: str, label: str, options: Options, default: Any = None, is_minor: bool = False) -> Any:
        """The answer is the value or the label of an option. One that is no longer offered gives way to the default."""
        key = self.numbered(key)
        offered = [Option(option, option) if isinstance(option, str) else option for option in options]
        if not offered:
            raise Refusal(f"{label}: there is nothing to choose from")
        answered = [option for option in offered if key in self.answers and self.answers[key] in option]
        chosen = (answered or [option for option in offered if option.value == default] or offered)[0]
        self.current.asks.append(Ask("choice", key, label, chosen.value, offered, None, bool(answered), is_minor))
        return chosen.value

    def plain_ask(
        self, kind: Literal["number", "flag", "figure", "overrule"], key: str, label: str, usual: Any, is_minor: bool
    ) -> Any:
        key = self.numbered(key)
        value = self.answers.get(key, usual)
        self.current.asks.append(Ask(kind, key, label, value, is_answered=key in self.answers, is_minor=is_minor))
        return value

    def number(self, key: str, label: str, default: int = 0, is_minor: bool = False) -> int:
        return int(self.plain_ask("number", key, label, default, is_minor))

    def flag(self, key: str, label: str, default: bool = False, is_minor: bool = False) -> bool:
        return bool(self.plain_ask("flag", key, label, default, is_minor))

    def figure(self, key: str, label: str, by_the_rules: Number) -> Number:
        figure: Number = self.plain_ask("figure", key, label, by_the_rules, True)
        return figure

    def forbid(self, key: str, reason: str) -> None:
        """Says why the rules allow no going on, and goes on only if the player overrules them."""
        if not self.plain_ask("overrule", key, reason, False, False):
            self.obstacle = reason
            raise Halt

    def roll(self, key: str, label: str, notation: str, is_summed: bool = False) -> tuple[int, ...]:
        """The faces, without what the notation adds."""
        key = self.numbered(key)
        dice = Dice.of(notation)
        faces = self.answers.get(key)
        if faces is None or not dice.can_show(faces):
            faces = self.supply(dice) if self.supply else None
        ask = Ask("dice", key, label, faces and tuple(faces), dice=dice, is_answered=bool(faces), is_summed=is_summed)
        self.current.asks.append(ask)
        if faces is None:
            raise Halt
        self.answers[key] = tuple(faces)
        return tuple(faces)

    def total(self, key: str, label: str, notation: str) -> int:
        return sum(self.roll(key, label, notation, is_summed=True)) + Dice.of(notation).plus

    @contextmanager
    def in_view_of_the_outcome(self) -> Iterator[None]:
        """For what is asked and said about it, such as whether to bend a roll."""
        step = self.current
        asks = step.asks
        first = len(asks)
        said = len(step.verdicts)
        try:
            yield
        finally:
            asks[first:] = [ask._replace(follows_outcome=True) for ask in asks[first:]]
            step.asides += step.verdicts[said:]

    def pass_time(self, rounds: int) -> None:
        """On the party's clock, if there is one."""
        if self.party:
            self.party.add(self.party.sheet.rules.values["clock"], rounds)

    def may_rest_here(self) -> None:
        """The procedure can be applied as far as here, even if the dice that follow are not rolled."""
        self.resting_point = RestingPoint(
            [actor.document for actor in self.everyone], len(self.steps), len(self.lasting)
        )


class RestingPoint(NamedTuple):
    documents: Sequence[Document]
    steps: int
    lasting: int


class Cast(NamedTuple):
    """Who takes part."""

    # Those who act; mostly one.
    actors: Sequence[Sheet]
    # Others who may be drawn in, as a target or a healer.
    company: Sequence[Sheet] = ()
    party: Sheet | None = None


class Procedure(NamedTuple):
    label: str
    body: Callable[[Run], None]
    # The words of the button that applies it.
    applying: str = "Apply"


class Opening(NamedTuple):
    """A procedure with its first answers."""

    procedure: Procedure
    answers: Mapping[str, Any]


@dataclass(frozen=True)
class Record:
    steps: Sequence[Step]
    # With the dice that were supplied on the way.
    answers: Mapping[str, Any]
    # Everyone as far as the procedure has come, in the order of the cast, to show what is not yet applied.
    sheets: Sequence[Sheet]
    # What applying it does, the logs included; None while it cannot be applied.
    changes: Sequence[Change] | None
    is_complete: bool
    obstacle: str = ""

    @property
    def events(self) -> list[Event]:
        return [event for step in self.steps for event in (*step.workings, *step.verdicts)]

    def __getitem__(self, event_id: str) -> Event:
        """The last of that id."""
        return {event.id: event for event in self.events}[event_id]

    def __contains__(self, event_id: str) -> bool:
        return any(event.id == event_id for event in self.events)

    @property
    def asks(self) -> list[Ask]:
        return [ask for step in self.steps for ask in step.asks]

    @property
    def text(self) -> str:
        return words_of(self.steps)


def words_of(steps: Iterable[Step]) -> str:
    return " ".join(event.words for step in steps for event in step.verdicts_as_told)


def random_dice(random: Random) -> DiceSupply:
    return lambda dice: dice.roll(random)


def changes_at(run: Run, point: RestingPoint) -> list[Change]:
    """The dice log of a party takes the words. Without a party, that of each who acted or was changed does."""
    changes = []
    for actor, document in zip(run.everyone, point.documents, strict=True):
        before = actor.before.document
        lasting = [event.words for owner, event in run.lasting[: point.lasting] if owner is actor]
        is_told = actor is run.party if run.party else actor in run.actors or document != before
        logged = with_entries(
            before if document is before else within_limits(document, before), document.rules.log, lasting
        )
        if is_told and (dice_log := document.rules.dice_log):
            logged = with_entries(logged, dice_log, [words_of(run.steps[: point.steps])], MOST_DICE_LOG_ROWS)
        if logged is not before and logged != before:
            changes.append(Change(actor.before, logged))
    return changes


def perform(procedure: Procedure, cast: Cast, answers: Mapping[str, Any], supply: DiceSupply | None = None) -> Record:
    """What would happen. No sheet is touched."""
    run = Run(cast, answers, supply)
    is_complete = False
    changes = None
    try:
        with suppress(Halt):
            procedure.body(run)
            run.may_rest_here()
            is_complete = True
        if run.resting_point and not run.obstacle:
            changes = changes_at(run, run.resting_point)
    except Refusal as refusal:
        run.obstacle = str(refusal)
        is_complete = False
    return Record(run.steps, run.answers, [actor.sheet for actor in run.everyone], changes, is_complete, run.obstacle)
