"""The fields in which the questions of an action are answered: a choice, ticks, dice or a line of text."""

import re
from collections.abc import Sequence
from random import Random
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QCompleter,
    QHBoxLayout,
    QListWidget,
    QListWidgetItem,
    QSizePolicy,
    QWidget,
)

from gui.components.body_figure import BodyFigure
from gui.components.widgets import LineEdit, named, side_button, ticking
from model.engine.sheet import Sheet
from model.engine.spelling import either, matches, nearest_names
from model.engine.value_types import Flag, Numeric
from model.games.dice import Dice
from model.games.questions import Answers, Option, Question

# A longer list can be searched by typing.
SHORT_LIST = 12
LINES_OF_TICKS = 4
# What a number or a sum of money looks like on the way: a sign, or a figure that lacks its fraction or its coin.
UNFINISHED_NUMBER = re.compile(r"\s*([-+−.,]|.*\d[ /,]+[\dA-Za-z]?|.*\d[A-Za-z])\s*")


class AnswerField(QObject):
    changed = Signal()
    field: Any

    def __init__(self, question: Question, field: QWidget) -> None:
        super().__init__(field)
        self.question = question
        self.field = named(field, question.label)
        self.row: QWidget = field
        self.figure: BodyFigure | None = None
        # Whether it knows what to offer.
        self.is_ready = question.options is None and question.dice is None

    def typed(self) -> Any:
        raise NotImplementedError

    def offer(self, sheet: Sheet, answers: Answers) -> bool:
        """Follows the answers above it; gives whether there is anything to ask."""
        return True

    def hint(self) -> str:
        """How to go on, if what stands in it may yet become an answer."""
        return ""


class TextField(AnswerField):
    def __init__(self, question: Question) -> None:
        super().__init__(
            question, LineEdit("" if question.default is None else question.value_type.typed(question.default))
        )
        self.field.textChanged.connect(self.changed)
        self.field.editingFinished.connect(self.changed, Qt.ConnectionType.QueuedConnection)

    def typed(self) -> Any:
        return self.field.text()

    def hint(self) -> str:
        is_unfinished = not self.typed().strip() or UNFINISHED_NUMBER.fullmatch(self.typed())
        return (
            f"{self.question.label}: go on typing"
            if is_unfinished and isinstance(self.question.value_type, Numeric)
            else ""
        )


class DiceField(TextField):
    def __init__(self, question: Question, random: Random) -> None:
        super().__init__(question)
        self.random = random
        self.notation = ""
        self.row = QWidget()
        self.row.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        line = QHBoxLayout(self.row)
        line.setContentsMargins(0, 0, 0, 0)
        line.addWidget(self.field)
        line.addWidget(named(side_button("Roll", self.roll), f"Roll: {question.label}"))

    def roll(self) -> None:
        self.field.setText(" ".join(map(str, Dice.of(self.notation).roll(self.random))))

    def offer(self, sheet: Sheet, answers: Answers) -> bool:
        assert self.question.dice
        notation = self.question.dice(sheet, answers)
        self.is_ready = True
        if notation != self.notation:
            self.notation = notation
            self.field.clear()
            self.field.setPlaceholderText(f"{notation}: type each die, or roll")
        return bool(notation)

    def hint(self) -> str:
        is_of_dice = self.notation and re.fullmatch(r"[\d\s,;+]*", self.typed())
        missing = len(Dice.of(self.notation).sides) - len(re.findall(r"\d+", self.typed())) if is_of_dice else 0
        return f"{missing} more to type for {self.notation}, with a space between the dice" if missing > 0 else ""


class TickField(AnswerField):
    def __init__(self, question: Question) -> None:
        super().__init__(question, ticking(QCheckBox()))
        self.field.setChecked(bool(question.default))
        self.field.toggled.connect(self.changed)

    def typed(self) -> Any:
        return self.field.isChecked()


class OptionsField(AnswerField):
    options: Sequence[Option] = ()

    @property
    def labels(self) -> list[str]:
        return [option.label for option in self.options]

    def fill(self) -> None:
        raise NotImplementedError

    def offer(self, sheet: Sheet, answers: Answers) -> bool:
        options = self.question.offered(sheet, answers)
        self.is_ready = True
        labels_before = self.labels
        self.options = options
        if self.labels != labels_before:
            self.fill()
        return len(options) > (0 if self.question.several else 1)


class TicksField(OptionsField):
    def __init__(self, question: Question) -> None:
        super().__init__(question, ticking(QListWidget()))
        self.field.setWordWrap(True)
        self.field.setSpacing(1)
        self.field.setFixedHeight(LINES_OF_TICKS * (self.field.fontMetrics().height() + 6))
        self.field.itemChanged.connect(self.changed)

    def fill(self) -> None:
        self.field.clear()
        for option in self.options:
            QListWidgetItem(option.label, self.field).setCheckState(Qt.CheckState.Unchecked)

    def typed(self) -> Any:
        rows = enumerate(self.options)
        return [option for row, option in rows if self.field.item(row).checkState() == Qt.CheckState.Checked]


class ChoiceField(OptionsField):
    def __init__(self, question: Question) -> None:
        super().__init__(question, QComboBox())
        self.field.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.field.setMaxVisibleItems(18)
        self.field.currentTextChanged.connect(self.changed)
        self.field.currentIndexChanged.connect(self.changed)
        if question.figure:
            self.figure = BodyFigure(question.figure(), 290)
            self.figure.picked.connect(self.field.setCurrentText)
            self.field.currentTextChanged.connect(self.figure.choose)

    def fill(self) -> None:
        was = self.field.currentText()
        self.field.clear()
        if len(self.options) > SHORT_LIST and not self.figure and not self.field.isEditable():
            self.make_searchable()
        self.field.addItems(self.labels)
        self.field.setCurrentIndex(max(self.field.findText(was), 0))

    def make_searchable(self) -> None:
        self.field.setLineEdit(line := LineEdit())
        line.editingFinished.connect(self.changed, Qt.ConnectionType.QueuedConnection)
        self.field.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.field.completer().setFilterMode(Qt.MatchFlag.MatchContains)
        self.field.completer().setCompletionMode(QCompleter.CompletionMode.PopupCompletion)

    def typed(self) -> Any:
        """The option in view, which may have the same label as another, or else the text."""
        if not self.options:
            return None
        option = self.options[self.field.currentIndex()]
        return option if option.label == self.field.currentText() else self.field.currentText()

    def hint(self) -> str:
        text = self.field.currentText()
        fitting = [label for label in self.labels if matches(label, text)]
        if text in self.labels or not fitting:
            return ""
        if not text:
            return "type a name, or choose from the list"
        return f"go on typing, or choose from the list, as {either(nearest_names(text, fitting))}"


def field_for(question: Question, random: Random) -> AnswerField:
    if question.dice:
        return DiceField(question, random)
    if question.options:
        return TicksField(question) if question.several else ChoiceField(question)
    return TickField(question) if isinstance(question.value_type, Flag) else TextField(question)
