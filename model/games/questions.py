"""What an action asks, and how the answers are read."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from model.engine.refusal import Refusal
from model.engine.sheet import Sheet
from model.engine.value_types import TEXT, Choice, ValueType
from model.games.dice import Dice

Answers = Mapping[str, Any]
Outline = Sequence[tuple[float, float]]


# Among the answers, the sheets of the other open characters.
COMPANY = "company"


class AnswerError(Refusal):
    """A refusal that belongs to one question."""

    def __init__(self, key: str, message: str) -> None:
        super().__init__(message)
        self.key = key


class Option(NamedTuple):
    """An answer to choose. The action gets the value, such as the number of a row, and the player sees the label."""

    value: Any
    label: str

    @property
    def name(self) -> str:
        """The label without the facts that may follow a name, as in "Hardy, 20 picks"."""
        return self.value if isinstance(self.value, str) and self.label.startswith(f"{self.value}, ") else self.label


# A text stands for an option whose value is a name from the rules data, and so its label too.
Options = Sequence[Option | str]


def options_of(labels: Mapping[Any, str]) -> list[Option]:
    """From the label of each value."""
    return [Option(value, label) for value, label in labels.items()]


@dataclass(frozen=True)
class Question:
    key: str
    label: str
    value_type: ValueType = TEXT
    default: Any = None
    # These see the answers to the questions above them.
    options: Callable[[Sheet, Answers], Options] | None = None
    dice: Callable[[Sheet, Answers], str] | None = None
    # Whether any number of the options may be ticked.
    several: bool = False
    # Shapes to click, by the label of the option that each stands for.
    figure: Callable[[], Mapping[str, Outline]] | None = None
    # Why there may be no options, in a way that says what to do.
    if_none: str = "there is nothing to choose from"

    def offered(self, sheet: Sheet, answers: Answers) -> list[Option]:
        options = self.options(sheet, answers) if self.options else ()
        return [Option(option, option) if isinstance(option, str) else option for option in options]

    def answer(self, raw: Any, sheet: Sheet, answers: Answers) -> Any:
        """`raw` is what the player typed or chose, or None."""
        try:
            return self.read(raw, sheet, answers)
        except Refusal as refusal:
            raise AnswerError(self.key, str(refusal)) from refusal

    def read(self, raw: Any, sheet: Sheet, answers: Answers) -> Any:
        """Dice give their faces, or none while they are not yet thrown."""
        if self.dice:
            notation = self.dice(sheet, answers)
            return Dice.of(notation).read(raw) if notation and raw and raw.strip() else ()
        if self.several:
            ticked = raw or ()
            return [
                option.value for option in self.offered(sheet, answers) if option in ticked or option.label in ticked
            ]
        if self.options:
            return self.chosen(raw, self.offered(sheet, answers)).value
        if raw is None:
            return self.value_type.blank if self.default is None else self.default
        return self.value_type.parse(raw)

    def chosen(self, raw: object, options: Sequence[Option]) -> Option:
        """An option that was picked from the list, or whose label was typed. With neither, the first."""
        if not options:
            raise Refusal(self.if_none)
        if raw is None:
            return options[0]
        if isinstance(raw, Option):
            if raw in options:
                return raw
            raw = raw.label
        by_name = {option.name: option for option in reversed(options)}
        labelled = next((option for option in options if option.label == raw), None)
        return labelled or by_name[Choice(options=[option.name for option in options]).parse(raw)]


def choice_question(
    key: str, label: str, options: Options | Callable[[Sheet, Answers], Options], if_none: str = Question.if_none
) -> Question:
    return Question(
        key, label, options=options if callable(options) else lambda sheet, answers: options, if_none=if_none
    )


def dice_question(key: str, label: str, dice: str | Callable[[Sheet, Answers], str]) -> Question:
    """`dice` may give no notation, where the other answers call for no roll."""
    return Question(key, label, dice=dice if callable(dice) else lambda sheet, answers: dice)


def other_character_question(key: str, label: str) -> Question:
    """Its answer is the sheet of another open character of the same game."""

    def others(sheet: Sheet, answers: Answers) -> Options:
        return [Option(other, other.name) for other in answers.get(COMPANY, ()) if other.rules is sheet.rules]

    return choice_question(key, label, others, "no other character is open")
