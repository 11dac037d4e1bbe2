"""One dialog for every action: its questions, and what would happen as they are answered."""

from random import Random
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QCompleter,
    QDialog,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from gui import theme
from gui.drawings import Chart, Figure
from gui.session import Session
from gui.widgets import OK, dialog_buttons, named, side_button, ticking
from model.actions import Action, Misanswer, Outcome, Question
from model.dice import Dice
from model.kinds import Flag, Refusal

# A longer list can be searched by typing.
SHORT_LIST = 12
# Of a list to tick, before it scrolls.
MOST_LINES, LETTERS_IN_A_LINE = 7, 40


class ActionDialog(QDialog):
    def __init__(self, parent: QWidget, session: Session, action: Action) -> None:
        super().__init__(parent)
        self.session, self.action, self.random = session, action, Random()
        self.outcome: Outcome | None = None
        self.fields: dict[str, Any] = {}
        self.rows: dict[str, QWidget] = {}
        self.offered: dict[str, Any] = {}
        self.problems = {question.key: theme.problem() for question in action.questions}
        self.updating = False
        self.setWindowTitle(action.label)
        self.form, middle, layout = QFormLayout(), QHBoxLayout(), QVBoxLayout(self)
        self.form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        middle.addLayout(self.form, 1)
        for question in action.questions:
            self.add_question(question, middle)
        self.chart, self.text = Chart(), theme.label("", theme.serif(1.05), wrap=True)
        self.text.setMinimumHeight(self.text.fontMetrics().height() * 3)
        self.text.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.text.setAccessibleName("Outcome")
        self.buttons = dialog_buttons(self)
        layout.addWidget(theme.heading(action.label, 1.3))
        layout.addLayout(middle)
        for widget in (self.chart, self.text, self.buttons):
            layout.addWidget(widget)
        self.setMinimumWidth(48 * theme.em())
        self.update_outcome()

    def add_question(self, question: Question, beside: QHBoxLayout) -> None:
        field: Any
        row: QWidget | None = None
        if question.several:
            field = ticking(QListWidget())
            field.setWordWrap(True)
            field.setSpacing(1)
            field.itemChanged.connect(self.update_outcome)
        elif question.options:
            field = QComboBox()
            field.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            field.setMaxVisibleItems(18)
            field.currentTextChanged.connect(self.update_outcome)
            if question.figure:
                beside.addWidget(figure := Figure(question.figure()))
                figure.picked.connect(field.setCurrentText)
                field.currentTextChanged.connect(figure.choose)
        elif isinstance(question.kind, Flag):
            field = ticking(QCheckBox())
            field.setChecked(bool(question.default))
            field.toggled.connect(self.update_outcome)
        else:
            field = QLineEdit("" if question.default is None else question.kind.typed(question.default))
            field.textChanged.connect(self.update_outcome)
        if question.dice:
            line = QHBoxLayout(row := QWidget())
            line.setContentsMargins(0, 0, 0, 0)
            row.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
            line.addWidget(field)
            line.addWidget(named(side_button("Roll", lambda: self.roll(question.key)), f"Roll: {question.label}"))
        field.setAccessibleName(question.label)
        self.fields[question.key], self.rows[question.key] = field, row or field
        self.form.addRow(theme.literal(question.label), row or field)
        self.form.addRow(self.problems[question.key])

    def roll(self, key: str) -> None:
        self.fields[key].setText(" ".join(map(str, Dice.of(self.offered[key]).roll(self.random))))

    def typed(self, question: Question) -> Any:
        field = self.fields[question.key]
        if isinstance(field, QListWidget):
            return [
                field.item(row).text()
                for row in range(field.count())
                if field.item(row).checkState() == Qt.CheckState.Checked
            ]
        if isinstance(field, QComboBox):
            return field.currentText() or None
        return field.isChecked() if isinstance(field, QCheckBox) else field.text()

    def offer(self, question: Question, offered: Any) -> None:
        """Shows the options, or the dice, that the answers above call for."""
        field = self.fields[question.key]
        if self.offered.get(question.key) == offered:
            return
        self.offered[question.key] = offered
        if isinstance(field, QComboBox):
            was = field.currentText()
            field.clear()
            field.setEditable(len(offered) > SHORT_LIST and not question.figure)
            field.addItems(offered)
            field.setCurrentIndex(max(field.findText(was), 0))
            if (completer := field.completer()) and (line := field.lineEdit()):
                line.selectAll()
                field.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
                completer.setFilterMode(Qt.MatchFlag.MatchContains)
                completer.setCompletionMode(QCompleter.CompletionMode.PopupCompletion)
        elif isinstance(field, QListWidget):
            field.clear()
            for option in offered:
                QListWidgetItem(option, field).setCheckState(Qt.CheckState.Unchecked)
            lines = sum(1 + len(option) // LETTERS_IN_A_LINE for option in offered)
            field.setFixedHeight((min(lines, MOST_LINES) + 1) * (field.fontMetrics().height() + 4))
        else:
            field.clear()
            field.setPlaceholderText(f"{offered}: type each die, or roll")
        self.form.setRowVisible(
            self.rows[question.key],
            len(offered) > 1
            if isinstance(field, QComboBox) and question is not self.action.questions[0]
            else bool(offered),
        )

    def update_outcome(self) -> None:
        if self.updating:
            return
        self.updating, sheet, problem = True, self.session.sheet, ("", "")
        try:
            answers: dict[str, Any] = {}
            for question in self.action.questions:
                if question.dice or question.options:
                    self.offer(
                        question,
                        question.dice(sheet, answers) if question.dice else list(question.offered(sheet, answers)),
                    )
                answers[question.key] = question.answer(self.typed(question), sheet, answers)
            self.outcome = self.action.perform(
                sheet, {question.key: self.typed(question) for question in self.action.questions}
            )
        except Refusal as refusal:
            self.outcome, problem = (
                None,
                (
                    refusal.key if isinstance(refusal, Misanswer) else "",
                    f"{str(refusal)[:1].upper()}{str(refusal)[1:].rstrip('.')}.",
                ),
            )
        finally:
            self.updating = False
        for key, label in self.problems.items():
            label.setText(problem[1] if key == problem[0] else "")
            self.form.setRowVisible(label, key == problem[0])
        self.text.setText(self.outcome.text if self.outcome else "" if problem[0] in self.problems else problem[1])
        if self.outcome or not self.chart.chances:
            self.chart.show_chances(self.outcome.chances if self.outcome else ())
        self.buttons.button(OK).setEnabled(self.outcome is not None and self.outcome.document is not None)
        self.resize(
            self.width(),
            max(self.height(), self.heightForWidth(self.width()))
            if self.isVisible()
            else self.heightForWidth(self.minimumWidth()),
        )

    def accept(self) -> None:
        if self.outcome and self.outcome.document:
            self.session.edit(self.outcome.document, self.action.label)
            super().accept()
