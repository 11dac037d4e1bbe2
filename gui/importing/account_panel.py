"""The account of an import: what was seen and taken, the questions, and the character as it now stands."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QScrollArea, QToolButton, QVBoxLayout, QWidget

from export.importer.account import Account, Notice, counted
from export.spreadsheets.grid import Place, column_letters
from gui.components import theme
from gui.components.buttons import Button, call
from gui.components.flow_layout import FlowLayout
from gui.components.layout import with_slim_bar
from gui.components.painting import SMALL, Type
from gui.components.widgets import named, on_paper
from gui.importing.state import ReviewState
from model.engine.value_types import Numeric
from model.games.game import game_of

# Past these, the rest wait until some are answered or the reading is corrected.
MOST_QUESTIONS_SHOWN, MOST_REMARKS_SHOWN = 25, 40
MOST_ANSWERS_SHOWN = 8
LONGEST_SUBJECT = 90


class Meter(QWidget):
    """A bar that is green as far as all is well."""

    def __init__(self, good: int, of: int) -> None:
        super().__init__()
        self.share = good / max(of, 1)
        self.setFixedHeight(6)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for colour, share in ((colours.warning, 1), (colours.good, self.share)):
                painter.setBrush(colour)
                painter.drawRoundedRect(QRectF(0, 0, self.width() * share, self.height()), 3, 3)


class Card(QFrame):
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(theme.colours().rule)
            painter.setBrush(theme.colours().paper)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)


def small(text: str) -> QWidget:
    return theme.label(text, theme.serif(theme.NOTE), theme.Role.PlaceholderText, wrap=True)


def shortened(text: str) -> str:
    return text if len(text) <= LONGEST_SUBJECT else f"{text[:LONGEST_SUBJECT]}…"


class AccountPanel(QScrollArea):
    # A cell that the player wants to see; None for what has no cell.
    pointed = Signal(object)

    def __init__(self, state: ReviewState) -> None:
        super().__init__()
        named(on_paper(self), "Account")
        with_slim_bar(self)
        self.review = state
        self.viewport().setBackgroundRole(theme.Role.AlternateBase)
        self.setWidgetResizable(True)

    def refresh(self) -> None:
        account, scrolled = self.review.account, self.verticalScrollBar().value()
        page = QWidget()
        page.setBackgroundRole(theme.Role.AlternateBase)
        column = QVBoxLayout(page)
        column.setContentsMargins(16, 12, 16, 8)
        column.setSpacing(4)
        self.add_figures(column, account)
        self.add_questions(column, account)
        if account.remarks:
            self.add_heading(column, "Good to know")
        for place, subject, text, *_ in account.remarks[:MOST_REMARKS_SHOWN]:
            column.addLayout(self.title(shortened(subject), place, size=theme.NOTE))
            column.addWidget(small(text if len(text) < 300 else f"{text[:300]}…"))
        column.addStretch(1)
        # The old page may hold the button that is being pressed.
        if earlier := self.takeWidget():
            earlier.setParent(self)
            earlier.hide()
            earlier.deleteLater()
        self.setWidget(page)
        self.verticalScrollBar().setValue(scrolled)

    def add_heading(self, column: QVBoxLayout, text: str) -> None:
        column.addSpacing(8)
        column.addWidget(theme.heading(text))

    def add_figures(self, column: QVBoxLayout, account: Account) -> None:
        column.addWidget(theme.heading("Account"))
        tallies = sorted(account.tallies, key=lambda tally: -tally.seen)
        meters = [
            (tally.seen, f"{tally.things} seen, {tally.taken} taken", tally.taken, tally.seen) for tally in tallies[:1]
        ]
        if account.compared:
            words = f"of {account.compared} totals agree with the rules"
            meters.append((account.agreeing, words, account.agreeing, account.compared))
        for number, words, good, of in meters:
            row = QHBoxLayout()
            row.addWidget(theme.label(str(number), theme.serif(theme.TITLE, bold=True)))
            row.addWidget(theme.label(words, wrap=True), 1)
            column.addLayout(row)
            column.addWidget(Meter(good, of))
        if tallies[1:]:
            column.addWidget(small("Also taken: " + ", ".join(tally.brief for tally in tallies[1:]) + "."))
        elif not tallies:
            column.addWidget(small("No list was found."))

    def add_questions(self, column: QVBoxLayout, account: Account) -> None:
        self.add_heading(column, counted(len(account.questions), "question").capitalize())
        for number, question in enumerate(account.questions[:MOST_QUESTIONS_SHOWN], 1):
            column.addWidget(self.card(number, question))
        if len(account.questions) > MOST_QUESTIONS_SHOWN:
            column.addWidget(small("So many questions mostly mean that a table or a column was misread."))

    def title(self, text: str, place: Place | None, size: int = theme.TEXT) -> QHBoxLayout:
        row = QHBoxLayout()
        row.addWidget(theme.label(text, theme.serif(size, bold=True), wrap=True), 1)
        if place:
            link = named(QToolButton(), f"Show {place}", theme.serif(theme.NOTE))
            line, column = place.position
            link.setText(str(place) if place.tab.lines else f"{column_letters(column)}{line + 1}")
            link.setAutoRaise(True)
            link.setForegroundRole(theme.Role.Link)
            link.clicked.connect(partial(call, partial(self.pointed.emit, place)))
            row.addWidget(link, 0, Qt.AlignmentFlag.AlignTop)
        return row

    def card(self, number: int, question: Notice) -> Card:
        card = Card()
        column, buttons = QVBoxLayout(card), FlowLayout(6, justified=False)
        column.setSpacing(2)
        mark = "✓" if question.answer else f"{number}."
        column.addLayout(self.title(f"{mark} {shortened(question.subject)}", question.place))
        # What was taken in the meantime stands after a semicolon.
        column.addWidget(small(f"{question.text.partition(';')[0].rstrip('.')}." if question.answer else question.text))
        for answer, words in list(question.answers.items())[:MOST_ANSWERS_SHOWN]:
            button = Button(words, partial(self.review.answer, question, answer))
            button.face = Type(theme.NOTE, bold=answer == question.answer)
            button.setCheckable(True)
            button.setChecked(answer == question.answer)
            buttons.addWidget(button)
        if not question.answers:
            words = "Correct it" if question.place else "Type it in"
            button = Button(words, partial(self.pointed.emit, question.place))
            button.face = SMALL
            buttons.addWidget(button)
        column.addLayout(buttons)
        return card


class CharacterCard(QWidget):
    """The name, the choices that say who it is, and the game's key numbers."""

    def __init__(self, state: ReviewState) -> None:
        super().__init__()
        self.review = state
        self.name, self.who = (
            theme.label("", theme.serif(theme.HEADING, bold=True), wrap=True),
            theme.label("", theme.serif(theme.NOTE), theme.Role.PlaceholderText, wrap=True),
        )
        self.tiles = [
            (
                theme.label("", theme.serif(theme.TITLE, bold=True)),
                theme.label("", theme.serif(theme.NOTE), theme.Role.PlaceholderText, wrap=True),
            )
            for _ in range(3)
        ]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(0)
        for row, widget in enumerate((theme.heading("The character"), self.name, self.who)):
            grid.addWidget(widget, row, 0, 1, 3)
        for column, (number, words) in enumerate(self.tiles):
            grid.addWidget(number, 3, column)
            grid.addWidget(words, 4, column, Qt.AlignmentFlag.AlignTop)

    def refresh(self) -> None:
        sheet, vocabulary = self.review.account.sheet, self.review.vocabulary
        self.name.setText(shortened(sheet.name))
        choices = (sheet.text(vocabulary.fields[key]) for key in vocabulary.identity)
        self.who.setText(shortened(" · ".join(filter(None, choices)) or game_of(sheet).title))
        fields = [field for field in game_of(sheet).summary if isinstance(field.value_type, Numeric)]
        for (number, words), field in zip(self.tiles, fields, strict=False):
            number.setText(sheet.text(field))
            words.setText(field.label)
