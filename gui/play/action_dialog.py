"""One dialog for every action: its questions, and what would happen as they are answered."""

from random import Random
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QFormLayout, QHBoxLayout, QScrollArea, QVBoxLayout, QWidget

from gui.components import theme
from gui.components.chart import Chart
from gui.components.layout import Scrolling, holding
from gui.components.widgets import OK, dialog_buttons, on_paper
from gui.play.answer_fields import AnswerField, ChoiceField, field_for
from gui.session import Session
from model.engine.refusal import Refusal
from model.engine.spelling import with_capital
from model.games.actions import Action
from model.games.outcomes import Outcome
from model.games.questions import COMPANY, AnswerError

LINES_OF_OUTCOME = 4
# In pixels before zooming: for the frame that the system adds, and the least for the questions.
FRAME, LEAST_ROOM = 60, 40


def sentence(text: object) -> str:
    return f"{with_capital(str(text)).rstrip('.')}."


class ActionDialog(QDialog):
    """It has room from the start for every question that may come, so it keeps its size."""

    def __init__(self, parent: QWidget, session: Session, action: Action, subject: str = "") -> None:
        """`subject` names the row under the cursor, which the first question starts with if it can."""
        super().__init__(parent)
        self.session = session
        self.action = action
        self.company = [other.sheet for other in session.company()]
        self.outcome: Outcome | None = None
        self.updating = self.is_error = False
        self.setWindowTitle(action.label)
        self.form = QFormLayout()
        # The last dice stay in sight, though the questions above them may scroll.
        self.foot = QFormLayout()
        middle = QHBoxLayout()
        middle.setContentsMargins(0, 0, 0, 0)
        self.questions = holding(middle)
        self.scrolling = on_paper(Scrolling("Questions"))
        self.scrolling.setWidget(self.questions)
        layout = QVBoxLayout(self)
        self.form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        middle.addLayout(self.form, 1)
        random = Random()
        self.answers: dict[str, AnswerField] = {
            question.key: field_for(question, random) for question in action.questions
        }
        for answer in self.answers.values():
            answer.changed.connect(self.update_outcome)
            self.form_of(answer).addRow(theme.literal(answer.question.label), answer.row)
            if answer.figure:
                middle.addWidget(answer.figure)
        self.chart = Chart()
        self.text = theme.label("", theme.serif(), wrap=True)
        self.text.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.text.setAccessibleName("Outcome")
        words = on_paper(QScrollArea())
        words.setWidget(self.text)
        words.setWidgetResizable(True)
        words.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        words.setMinimumHeight(self.text.fontMetrics().height() * LINES_OF_OUTCOME)
        self.buttons = dialog_buttons(self)
        layout.addWidget(theme.heading(action.label, theme.TITLE))
        layout.addWidget(self.scrolling)
        layout.addLayout(self.foot)
        layout.addWidget(self.chart)
        layout.addWidget(words, 1)
        layout.addWidget(self.buttons)
        self.setMinimumWidth(48 * theme.em())
        self.update_outcome()
        self.make_room(layout)
        first = next(iter(self.answers.values()), None)
        if isinstance(first, ChoiceField) and subject in first.labels:
            first.field.setCurrentIndex(first.labels.index(subject))
        self.update_outcome()

    def form_of(self, answer: AnswerField) -> QFormLayout:
        is_last = answer.question is self.action.questions[-1]
        return self.foot if is_last and answer.question.dice else self.form

    def make_room(self, layout: QVBoxLayout) -> None:
        for answer in self.answers.values():
            self.form_of(answer).setRowVisible(answer.row, True)
        needed = self.questions.minimumSizeHint()
        self.scrolling.setFixedHeight(0)
        # On a low screen the questions scroll, so that the outcome and the buttons stay in sight.
        room = self.screen().availableSize().height() - theme.px(FRAME) - layout.minimumSize().height()
        self.scrolling.setFixedHeight(max(min(needed.height(), room), theme.px(LEAST_ROOM)))
        self.scrolling.setMinimumWidth(needed.width() + theme.px(12))
        self.resize(layout.minimumSize().expandedTo(self.minimumSize()))

    def answered(self) -> dict[str, Any]:
        """Gives each question the options or the dice that the answers above it call for."""
        sheet = self.session.sheet
        answers: dict[str, Any] = {COMPANY: self.company}
        try:
            for number, (key, answer) in enumerate(self.answers.items()):
                answer.row.setEnabled(True)
                is_needed = answer.offer(sheet, answers)
                is_subject = number == 0 and answer.question.options is not None
                self.form_of(answer).setRowVisible(answer.row, is_needed or is_subject)
                answers[key] = answer.question.answer(answer.typed(), sheet, answers)
        except AnswerError:
            # Dice cannot be rolled before it is known which.
            for answer in self.answers.values():
                answer.row.setEnabled(answer.is_ready)
            raise
        return {key: answer.typed() for key, answer in self.answers.items()}

    def update_outcome(self) -> None:
        if self.updating:
            return
        self.updating = True
        self.outcome = None
        try:
            self.outcome = self.action.perform(self.session.sheet, self.answered(), self.company)
            self.say(self.outcome.text, is_error=False)
        except Refusal as refusal:
            self.explain(refusal)
        finally:
            self.updating = False
        if self.outcome or not self.chart.chances:
            self.chart.show_chances(self.outcome.chances if self.outcome else ())
        self.buttons.button(OK).setEnabled(self.outcome is not None and self.outcome.document is not None)

    def explain(self, refusal: Refusal) -> None:
        """Text that may yet become an answer is no error while it is being typed."""
        answer = self.answers.get(refusal.key) if isinstance(refusal, AnswerError) else None
        is_typing = answer is not None and answer.field is QApplication.focusWidget()
        if answer and is_typing and (hint := answer.hint()):
            self.say(sentence(hint), is_error=False)
        else:
            self.say(sentence(f"{answer.question.label}: {refusal}" if answer else refusal), is_error=True)

    def say(self, text: str, is_error: bool) -> None:
        self.is_error = is_error
        self.text.setForegroundRole(theme.Role.LinkVisited if is_error else theme.Role.WindowText)
        self.text.setText(text)

    def accept(self) -> None:
        if self.outcome and self.outcome.document:
            self.session.edit_with_others(self.outcome.document, self.outcome.others, self.action.label)
            super().accept()
