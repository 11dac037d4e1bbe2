"""Actions: things that happen to a character. Each asks a few questions and makes one new document."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from model.dice import Dice
from model.document import Document
from model.kinds import TEXT, Choice, Kind, Refusal

if TYPE_CHECKING:
    from model.sheet import Sheet

Answers = Mapping[str, Any]
Outline = Sequence[tuple[float, float]]


class Misanswer(Refusal):
    """A refusal that belongs to one question."""

    def __init__(self, key: str, message: str) -> None:
        super().__init__(message)
        self.key = key


@dataclass(frozen=True)
class Question:
    key: str
    label: str
    kind: Kind = TEXT
    default: Any = None
    # These see the answers to the questions above them.
    options: Callable[[Sheet, Answers], Sequence[str]] | None = None
    dice: Callable[[Sheet, Answers], str] | None = None
    # Whether any number of the options may be ticked.
    several: bool = False
    # Shapes to click, by the option that each stands for.
    figure: Callable[[], Mapping[str, Outline]] | None = None
    # Why there may be no options, in a way that says what to do.
    if_none: str = "there is nothing to choose from"

    def offered(self, sheet: Sheet, answers: Answers) -> Sequence[str]:
        if self.options:
            return self.options(sheet, answers)
        return self.kind.options if isinstance(self.kind, Choice) else ()

    def answer(self, raw: Any, sheet: Sheet, answers: Answers) -> Any:
        try:
            return self.read(raw, sheet, answers)
        except Refusal as refusal:
            raise Misanswer(self.key, str(refusal)) from refusal

    def read(self, raw: Any, sheet: Sheet, answers: Answers) -> Any:
        """Dice give their faces, or none while they are not yet thrown."""
        if self.dice:
            notation = self.dice(sheet, answers)
            return Dice.of(notation).read(raw) if notation and raw and raw.strip() else ()
        if self.several:
            return [option for option in self.offered(sheet, answers) if option in (raw or ())]
        if raw is None and self.default is not None:
            return self.default
        if self.options:
            options = self.offered(sheet, answers)
            if not options:
                raise Refusal(self.if_none)
            return Choice(options=options).parse(options[0] if raw is None else raw)
        return self.kind.blank if raw is None else self.kind.parse(raw)


def pick(
    key: str,
    label: str,
    options: Sequence[str] | Callable[[Sheet, Answers], Sequence[str]],
    if_none: str = Question.if_none,
) -> Question:
    return Question(
        key, label, options=options if callable(options) else lambda sheet, answers: options, if_none=if_none
    )


def throw(key: str, label: str, dice: str | Callable[[Sheet, Answers], str]) -> Question:
    """`dice` may give no notation, where the other answers call for no roll."""
    return Question(key, label, dice=dice if callable(dice) else lambda sheet, answers: dice)


@dataclass(frozen=True)
class Outcome:
    text: str
    # None while something, usually the dice, is still missing.
    document: Document | None = None
    chances: Sequence[tuple[str, Fraction]] = ()


@dataclass(frozen=True, eq=False)
class Action:
    label: str
    run: Callable[[Sheet, Answers], Outcome]
    questions: Sequence[Question] = ()
    logged: bool = True
    # Its document is a new character, and does not take the place of the one in view.
    makes_character: bool = False

    def obstacle(self, sheet: Sheet) -> str:
        """Why there is nothing to act on; empty if there is."""
        for first in self.questions[:1]:
            if first.options and not first.several and not first.offered(sheet, {}):
                return first.if_none
        return ""

    def answers(self, sheet: Sheet, typed: Answers) -> Answers:
        answers: dict[str, Any] = {}
        for question in self.questions:
            answers[question.key] = question.answer(typed.get(question.key), sheet, answers)
        return answers

    def perform(self, sheet: Sheet, typed: Answers) -> Outcome:
        """What would happen; the sheet is untouched, so a dialog can show this as it is filled in."""
        outcome = self.run(sheet, self.answers(sheet, typed))
        if outcome.document is None:
            return outcome
        document = within_limits(outcome.document, sheet.document)
        if self.logged:
            log = sheet.game.rules.log
            entry = log["entry"].kind.parse(outcome.text[: log["entry"].kind.longest // 2])
            document = document.with_added(log, {"date": date.today().isoformat(), "entry": entry})
        return Outcome(outcome.text, document, outcome.chances)


def within_limits(document: Document, before: Document) -> Document:
    """Refuses a result that could be saved but not opened again."""
    for table in document.game.rules.tables.values():
        if table.stored and document.rows(table) is not before.rows(table):
            old = set(map(id, before.rows(table)))
            for row in document.rows(table):
                for field in table.inputs if id(row) not in old else ():
                    try:
                        field.kind.parse(row.get(field.key, field.default))
                    except Refusal as refusal:
                        raise Refusal(f"{field.label}: {refusal}") from refusal
    return document
