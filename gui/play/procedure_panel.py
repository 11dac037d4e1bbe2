"""The side panel that runs a procedure of play. Nothing changes before its main button is pressed."""

from collections.abc import Mapping, Sequence
from random import Random
from types import MappingProxyType
from typing import Any

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget
from shiboken6 import isValid

from gui.components import theme
from gui.components.buttons import Button
from gui.components.layout import Scrolling, column, row
from gui.components.painting import BOLD, PLAIN, SMALL, Type, draw_box, draw_paragraph
from gui.components.theme import px
from gui.play.ask_controls import UNANSWERED, DiceBox, NumberBox
from gui.play.step_list import WIDTH, StepList
from gui.session import Session, edit_together
from model.engine.refusal import Refusal
from model.engine.spelling import with_capital
from model.games.moved_rows import answers_after_edit
from model.games.procedures import Cast, Procedure, Record, perform, random_dice

# In pixels before zooming.
CARD_PADDING, TALLEST_OUTCOME = 9, 120
ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class OutcomeCard(QWidget):
    """The last few verdicts, or what stands in the way."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Outcome")
        self.text = ""
        self.face: Type = BOLD
        self.tone = "ink"
        self.room = px(WIDTH - 2 * CARD_PADDING - 4)

    def show_sentences(self, sentences: Sequence[str], tone: str = "ink") -> None:
        kept = list(sentences[-6:])
        while len(kept) > 1 and PLAIN.height(" ".join(kept), self.room) > px(TALLEST_OUTCOME):
            kept.pop(0)
        self.text = " ".join(kept)
        self.tone = tone
        fitting = ((BOLD, TALLEST_OUTCOME // 2 + 4), (PLAIN, TALLEST_OUTCOME))
        self.face = next((face for face, most in fitting if face.height(self.text, self.room) <= px(most)), SMALL)
        height = min(self.face.height(self.text, self.room), px(TALLEST_OUTCOME))
        self.setFixedHeight(height + px(2 * CARD_PADDING - 4))
        self.setAccessibleDescription(self.text)
        self.setVisible(bool(self.text))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        inner = QRect(px(CARD_PADDING + 2), px(CARD_PADDING - 2), self.room, px(TALLEST_OUTCOME))
        with QPainter(self) as painter:
            edge = colours.warning if self.tone == "warning" else colours.accent
            draw_box(painter, self.rect(), colours.paper, edge, radius=6, weight=2)
            draw_paragraph(painter, inner, self.text, self.face, getattr(colours, self.tone))


class ProcedurePanel(QWidget):
    # The record as it stands, or None once the panel has closed.
    previewed = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Dice")
        self.random = Random()
        self.procedure: Procedure | None = None
        self.record: Record | None = None
        self.actors: Sequence[Session] = ()
        self.company: Sequence[Session] = ()
        self.party: Session | None = None
        # The sheets that the record was made from.
        self.cast = Cast(())
        self.answers: dict[str, Any] = {}
        # The program throws all dice that come up, until the player types some.
        self.is_rolling = False
        self.has_typed_dice = False
        self.focus_before: QWidget | None = None
        self.title = theme.label("", theme.serif(theme.TITLE), theme.Role.Link, wrap=True)
        self.steps = StepList()
        self.steps.answered.connect(self.answer)
        self.steps.rolling.connect(self.roll)
        self.scrolling = Scrolling("Steps")
        self.scrolling.setWidgetResizable(False)
        self.scrolling.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.scrolling.setWidget(self.steps)
        self.scrolling.viewport().setBackgroundRole(theme.Role.AlternateBase)
        self.steps.setAutoFillBackground(False)
        self.outcome = OutcomeCard()
        self.roll_button = Button("Roll all", self.roll_all, "die")
        self.apply_button = Button("Apply", self.apply, look="main")
        self.cancel_button = Button("Cancel", self.cancel)
        for button in (self.roll_button, self.apply_button):
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        buttons = row(self.apply_button, self.cancel_button, gap=8, grows=self.apply_button)
        foot = column(self.outcome, self.roll_button, buttons, gap=6, margins=(0, 4, 12, 0))
        self.setLayout(column(self.title, self.scrolling, foot, gap=4, margins=(16, 6, 4, 8), grows=self.scrolling))
        self.setTabOrder(self.steps, self.roll_button)

    @property
    def sessions(self) -> list[Session]:
        return [*self.actors, *self.company, *filter(None, [self.party])]

    def start(
        self,
        procedure: Procedure,
        actors: Sequence[Session],
        company: Sequence[Session] = (),
        party: Session | None = None,
        answers: Mapping[str, Any] = MappingProxyType({}),
        rolls_at_once: bool = False,
    ) -> None:
        """In the place of whatever was running."""
        if self.has_typed_dice:
            (self.party or self.actors[0]).tell(f"{self.title.text()} was not applied, and its typed dice are dropped.")
        self.let_go()
        focus = self.window().focusWidget()
        if focus is None or not self.isAncestorOf(focus):
            self.focus_before = focus
        self.procedure = procedure
        self.actors = list(actors)
        self.company = list(company)
        self.party = party
        self.answers = dict(answers)
        self.is_rolling = rolls_at_once
        for session in self.sessions:
            session.changed.connect(self.follow_sheets)
            session.closed.connect(self.follow_closing)
        self.title.setText(procedure.label)
        self.apply_button.setText(theme.literal(procedure.applying))
        self.replay()
        self.scrolling.verticalScrollBar().setValue(0)
        self.take_focus()

    def let_go(self) -> None:
        for session in self.sessions:
            session.changed.disconnect(self.follow_sheets)
            session.closed.disconnect(self.follow_closing)
        if isinstance(box := self.focusWidget(), NumberBox):
            box.drop_typing()
        self.actors = self.company = ()
        self.party = None
        self.has_typed_dice = False
        self.steps.unfolded.clear()

    def present_cast(self) -> Cast:
        actors, company = ([session.sheet for session in group] for group in (self.actors, self.company))
        return Cast(actors, company, self.party.sheet if self.party else None)

    def replay(self) -> None:
        assert self.procedure
        self.cast = self.present_cast()
        supply = random_dice(self.random) if self.is_rolling else None
        self.record = record = perform(self.procedure, self.cast, self.answers, supply)
        self.answers = dict(record.answers)
        self.steps.complaints = {}
        self.steps.show_record(record)
        is_waiting = not record.is_complete and not record.obstacle
        self.roll_button.setVisible(is_waiting)
        self.apply_button.setEnabled(record.changes is not None)
        if record.obstacle:
            self.outcome.show_sentences([f"{with_capital(record.obstacle).rstrip('.')}."], "warning")
        else:
            said = [event.words for step in record.steps for event in step.main_verdicts]
            self.outcome.show_sentences(said or ([record.text] if record.is_complete else []))
        self.previewed.emit(record)

    def answer(self, key: str, value: Any) -> None:
        if self.record is None:
            return
        if any(ask.key == key and ask.kind == "dice" for ask in self.record.asks):
            self.is_rolling = False
            self.has_typed_dice = True
        if value is UNANSWERED:
            self.answers.pop(key, None)
        else:
            self.answers[key] = value
        self.replay()

    def roll(self, key: str) -> None:
        box = self.steps.controls[key]
        assert isinstance(box, DiceBox) and box.ask.dice
        box.setModified(False)
        self.answers[key] = box.ask.dice.roll(self.random)
        self.replay()
        box.drop_typing()
        self.move_on()

    def roll_all(self) -> None:
        if isinstance(box := self.focusWidget(), DiceBox):
            box.drop_typing()
        self.is_rolling = True
        self.replay()
        self.move_on()

    def go_to(self, control: QWidget) -> None:
        control.setFocus(Qt.FocusReason.TabFocusReason)
        if control.parent() is self.steps:
            self.scrolling.ensureWidgetVisible(control, 0, px(110))

    def take_focus(self) -> None:
        """At the dice that are missing, or else at the first, so that they can be typed over."""
        controls = list(self.steps.controls.values())
        boxes = self.steps.dice_boxes
        numbers = [control for control in controls if type(control) is NumberBox]
        stops: list[QWidget] = [*(box for box in boxes if not box.ask.value), *boxes, *numbers, *controls]
        if self.record and self.record.obstacle:
            # A number may be wanted. Dice that are typed on must not tick Overrule.
            is_forbidden = bool(controls) and controls[-1].ask.kind == "overrule"
            latest = {ask.key for ask in self.record.steps[-1].asks} if self.record.steps else set()
            wanted = [number for number in numbers if number.ask.key in latest] or numbers[-1:]
            stops = [self.steps if is_forbidden or not wanted else wanted[0]]
            self.scrolling.ensureVisible(0, self.steps.height())
        self.go_to(stops[0] if stops else self.apply_button if self.apply_button.isEnabled() else self.cancel_button)

    def move_on(self, typed: QWidget | None = None) -> None:
        """After dice that were `typed` come the next, though the program may have thrown them already."""
        boxes = self.steps.dice_boxes
        following = boxes[boxes.index(typed) + 1 :] if isinstance(typed, DiceBox) else []
        if stops := [*following, *(box for box in boxes if not box.ask.value)]:
            self.go_to(stops[0])
        elif self.apply_button.isEnabled():
            self.go_to(self.apply_button)
            self.scrolling.ensureVisible(0, self.steps.height())
        else:
            self.take_focus()

    def is_typing_sound(self) -> bool:
        """If it is not, a line under the box says why."""
        box = self.focusWidget()
        if not (isinstance(box, NumberBox) and box.isModified()):
            return True
        try:
            box.read()
        except Refusal as refusal:
            self.steps.complaints = {box.ask.key: f"{with_capital(str(refusal))}."}
            self.steps.show_record(self.record)
            self.steps.setAccessibleDescription(self.steps.complaints[box.ask.key])
            self.scrolling.ensureWidgetVisible(box, 0, px(110))
            return False
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        box = self.focusWidget()
        if event.key() == Qt.Key.Key_Escape:
            self.cancel()
        elif event.key() not in ENTER_KEYS or self.record is None:
            super().keyPressEvent(event)
        elif isinstance(box, DiceBox) and not box.text().strip():
            self.roll(box.ask.key)
        elif self.is_typing_sound():
            self.move_on(box if isinstance(box, DiceBox) and box.isModified() else None)

    def follow_sheets(self) -> None:
        if self.record is None or self.procedure is None or self.present_cast() == self.cast:
            return
        answers = answers_after_edit(self.procedure, self.record, self.cast, self.present_cast())
        if answers is None:
            self.give_up("what it was about is no longer on the sheet")
        else:
            self.answers = answers
            self.replay()

    def follow_closing(self) -> None:
        self.give_up("one of the characters was closed")

    def give_up(self, reason: str) -> None:
        told = self.party or self.actors[0]
        message = f"{self.title.text()} was cancelled, as {reason}."
        self.cancel()
        told.tell(message)

    def apply(self) -> None:
        record = self.record
        if record is None or record.changes is None or not self.is_typing_sound():
            return
        sessions = {session.sheet: session for session in self.sessions}
        self.cancel()
        edit_together([(sessions[before], after) for before, after in record.changes], self.title.text())

    def cancel(self) -> None:
        if self.record is None:
            return
        focus = self.window().focusWidget()
        if focus is not None and self.isAncestorOf(focus) and self.focus_before and isValid(self.focus_before):
            self.focus_before.setFocus()
        self.let_go()
        self.procedure = self.record = None
        self.steps.show_record(None)
        self.previewed.emit(None)
