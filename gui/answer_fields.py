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

from gui.drawings import Figure
from gui.widgets import LineEdit, named, side_button, ticking
from model.actions import Answers, Question
from model.dice import Dice
from model.kinds import Flag, Numeric
from model.sheet import Sheet
from model.spelling import either, matches, nearest_names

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
        self.question, self.field = question, named(field, question.label)
        self.row: QWidget = field
        self.figure: Figure | None = None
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
        super().__init__(question, LineEdit("" if question.default is None else question.kind.typed(question.default)))
        self.field.textChanged.connect(self.changed)
        self.field.editingFinished.connect(self.changed, Qt.ConnectionType.QueuedConnection)

    def typed(self) -> Any:
        return self.field.text()

    def hint(self) -> str:
        is_unfinished = not self.typed().strip() or UNFINISHED_NUMBER.fullmatch(self.typed())
        return (
            f"{self.question.label}: go on typing" if is_unfinished and isinstance(self.question.kind, Numeric) else ""
        )


class DiceField(TextField):
    def __init__(self, question: Question, random: Random) -> None:
        super().__init__(question)
        self.random, self.notation = random, ""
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
        notation, self.is_ready = self.question.dice(sheet, answers), True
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
    options: Sequence[str] = ()

    def fill(self) -> None:
        raise NotImplementedError

    def offer(self, sheet: Sheet, answers: Answers) -> bool:
        options, self.is_ready = list(self.question.offered(sheet, answers)), True
        if options != self.options:
            self.options = options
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
            QListWidgetItem(option, self.field).setCheckState(Qt.CheckState.Unchecked)

    def typed(self) -> Any:
        items = map(self.field.item, range(self.field.count()))
        return [item.text() for item in items if item.checkState() == Qt.CheckState.Checked]


class ChoiceField(OptionsField):
    def __init__(self, question: Question) -> None:
        super().__init__(question, QComboBox())
        self.field.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.field.setMaxVisibleItems(18)
        self.field.currentTextChanged.connect(self.changed)
        if question.figure:
            self.figure = Figure(question.figure())
            self.figure.picked.connect(self.field.setCurrentText)
            self.field.currentTextChanged.connect(self.figure.choose)

    def fill(self) -> None:
        was = self.field.currentText()
        self.field.clear()
        if len(self.options) > SHORT_LIST and not self.figure and not self.field.isEditable():
            self.make_searchable()
        self.field.addItems(self.options)
        self.field.setCurrentIndex(max(self.field.findText(was), 0))

    def make_searchable(self) -> None:
        self.field.setLineEdit(line := LineEdit())
        line.editingFinished.connect(self.changed, Qt.ConnectionType.QueuedConnection)
        self.field.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.field.completer().setFilterMode(Qt.MatchFlag.MatchContains)
        self.field.completer().setCompletionMode(QCompleter.CompletionMode.PopupCompletion)

    def typed(self) -> Any:
        return self.field.currentText() if self.options else None

    def hint(self) -> str:
        if self.typed() in self.options:
            return ""
        fitting = [option for option in self.options if matches(option, self.typed() or "")]
        if not (fitting and self.typed()):
            return "type a name, or choose from the list" if fitting else ""
        return f"go on typing, or choose from the list, as {either(nearest_names(self.typed(), fitting))}"


def field_for(question: Question, random: Random) -> AnswerField:
    if question.dice:
        return DiceField(question, random)
    if question.options:
        return TicksField(question) if question.several else ChoiceField(question)
    return TickField(question) if isinstance(question.kind, Flag) else TextField(question)
