"""The steps of a procedure, one beneath the other. It sets and paints them itself, as layouts would be too slow."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gui.components import theme
from gui.components.chart import ODDS_HEIGHT, draw_odds
from gui.components.painting import BOLD, CENTRE, PLAIN, SMALL, Type, draw_box, draw_paragraph, draw_symbol, draw_text
from gui.components.theme import px
from gui.play.ask_controls import (
    CONTROLS,
    LINE,
    AskControl,
    ChoiceBox,
    DiceBox,
    KeyButton,
    NumberBox,
    TickBox,
    how_to_type,
)
from model.engine.numbers import per_cent
from model.games.procedures import Ask, Record, Step

# In pixels before zooming.
WIDTH, INDENT, MARK, DIE, STEP_GAP = 272, 26, 18, 22, 9
# With more tests than this, only the one that waits for its dice shows its chart.
MOST_CHARTS = 1
Control = TypeVar("Control", bound=QWidget)


class Stroke(NamedTuple):
    rect: QRect
    draw: Callable[[QPainter, QRect], object]


def draw_words(text: str, face: Type, tone: str, painter: QPainter, rect: QRect) -> None:
    draw_paragraph(painter, rect, text, face, getattr(theme.colours(), tone))


def draw_mark(sign: str, has_line: bool, painter: QPainter, rect: QRect) -> None:
    """`sign` is empty for a step that is done."""
    colours = theme.colours()
    disc = QRect(rect.x(), rect.y() + px(3), px(MARK), px(MARK))
    if has_line:
        painter.fillRect(disc.center().x(), disc.bottom() + px(3), 1, rect.height() - px(MARK + 3), colours.field_edge)
    draw_box(painter, disc, colours.accent if sign else colours.good, radius=MARK // 2)
    if sign:
        draw_text(painter, disc, sign, Type(theme.NOTE, bold=True), colours.paper, CENTRE)
    else:
        draw_symbol(painter, disc.adjusted(px(3), 0, 0, 0), "check", colours.paper, 12)


def is_folded_away(ask: Ask) -> bool:
    """What the player has changed stays in sight."""
    return ask.is_minor and not ask.is_answered


class StepList(QWidget):
    answered = Signal(str, object)
    # The die beside the ask of this key was pressed.
    rolling = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Steps")
        self.setFixedWidth(px(WIDTH))
        self.record: Record | None = None
        self.unfolded: set[str] = set()
        # Why what was typed cannot be read, by the key of its ask.
        self.complaints: dict[str, str] = {}
        self.strokes: list[Stroke] = []
        # By their kind and key, in the order of Tab.
        self.placed: dict[tuple[object, str], QWidget] = {}
        self.placed_before: dict[tuple[object, str], QWidget] = {}
        self.spares: dict[object, list[Any]] = defaultdict(list)
        # How far down the setting has come.
        self.top = 0

    @property
    def controls(self) -> dict[str, AskControl]:
        """By the keys of their asks."""
        return {key: own for (_, key), own in self.placed.items() if isinstance(own, AskControl)}

    @property
    def dice_boxes(self) -> list[DiceBox]:
        return [control for control in self.placed.values() if isinstance(control, DiceBox)]

    def show_record(self, record: Record | None) -> None:
        self.record = record
        self.placed_before = self.placed
        order = list(self.placed.values())
        self.placed = {}
        self.strokes = []
        self.top = 0
        steps = [step for step in record.steps if step.asks or step.workings or step.verdicts] if record else []
        tests = sum(bool(step.chances) for step in steps)
        for number, step in enumerate(steps, 1):
            is_open = step is steps[-1] and record is not None and not record.is_complete
            top = self.top
            self.set_step(step, is_open or tests <= MOST_CHARTS)
            sign = "" if not is_open else "!" if record and record.obstacle else str(number)
            mark = partial(draw_mark, sign, step is not steps[-1])
            self.strokes.append(Stroke(QRect(0, top, px(MARK), self.top - top + px(STEP_GAP - 3)), mark))
            self.top += px(STEP_GAP)
        for (kind, _), control in self.placed_before.items():
            control.hide()
            self.spares[kind].append(control)
        if order != list(self.placed.values()):
            for first, second in pairwise([self, *self.placed.values()]):
                self.setTabOrder(first, second)
        self.setFixedHeight(self.top)
        self.setAccessibleDescription(" ".join(event.words for event in record.events) if record else "")
        self.update()

    def control(self, kind: object, key: str, make: Callable[[], Control]) -> Control:
        """The one that stood for this key before, or a spare one, or a new one."""
        control: Any = self.placed_before.pop((kind, key), None)
        if control is None:
            control = self.spares[kind].pop() if self.spares[kind] else make()
            if control.parent() is not self:
                control.setParent(self)
            control.show()
        self.placed[kind, key] = control
        return control  # type: ignore[no-any-return]

    def write(self, text: str, face: Type, tone: str, right: int | None = None, down: int = 0) -> int:
        """Gives its height."""
        width = (right or self.width()) - px(INDENT)
        rect = QRect(px(INDENT), self.top + down, width, face.height(text, width))
        self.strokes.append(Stroke(rect, partial(draw_words, text, face, tone)))
        return rect.height()

    def paragraph(self, text: str, face: Type, tone: str) -> None:
        self.top += self.write(text, face, tone)

    def set_step(self, step: Step, has_chart: bool) -> None:
        fold = next((ask.key for ask in step.asks if ask.is_minor), "")
        is_unfolded = fold in self.unfolded
        asks = [ask for ask in step.asks if is_unfolded or not is_folded_away(ask)]
        before = [ask for ask in asks if not ask.follows_outcome]
        dice = before.pop(0) if before and before[0].kind == "dice" else None
        self.set_title(step, dice, fold)
        if dice:
            self.set_advice(dice)
        for ask in before:
            self.set_ask(ask, step)
            self.set_advice(ask)
        for event in step.workings:
            self.paragraph(event.words, SMALL, "faint")
        succeeding = [] if step.chance_of_success is None else [(step.chance_of_success, "to succeed")]
        if odds := [*succeeding, *step.further_odds]:
            self.paragraph(", ".join(f"{per_cent(chance)} {words}" for chance, words in odds), SMALL, "faint")
        if step.chances and (has_chart or is_unfolded):
            rect = QRect(px(INDENT), self.top + px(2), self.width() - px(INDENT), px(ODDS_HEIGHT))
            self.strokes.append(Stroke(rect, partial(draw_odds, step.chances, step.outcome)))
            self.top = rect.bottom() + px(4)
        for number, event in enumerate(step.main_verdicts):
            self.paragraph(event.words, PLAIN if number else BOLD, "ink")
        for ask in asks:
            if ask.follows_outcome:
                self.set_ask(ask, step)
                self.set_advice(ask)
        for event in step.asides:
            self.paragraph(event.words, SMALL, "faint")

    def set_advice(self, ask: Ask) -> None:
        if ask.key in self.complaints:
            self.paragraph(self.complaints[ask.key], BOLD, "warning")
        elif ask.kind == "dice" and not ask.value and (advice := how_to_type(ask)):
            self.paragraph(f"{advice}.", SMALL, "accent")

    def set_title(self, step: Step, dice: Ask | None, fold: str) -> None:
        right = self.set_dice(dice, step) if dice else self.width()
        title = step.title or (dice.label if dice else "")
        if fold:
            button = self.control("fold", fold, lambda: KeyButton(self.fold_or_unfold))
            button.key = fold
            button.setText("less" if fold in self.unfolded else "more")
            button.setAccessibleName(f"{step.title}: {button.text()} to choose or overrule")
            right -= px(40)
            button.setGeometry(right, self.top, px(38), px(LINE))
        self.top += max(self.write(title, BOLD, "accent", right, px(1)), px(LINE)) + px(1)

    def fold_or_unfold(self, key: str) -> None:
        self.unfolded ^= {key}
        self.show_record(self.record)

    def control_for(self, ask: Ask, step: Step) -> Any:
        kind = CONTROLS[ask.kind]
        control = self.control(kind, ask.key, lambda: kind(self.answered.emit))
        if control.ask != ask:
            control.show_ask(ask)
            control.setAccessibleName(f"{step.title}: {ask.label}")
        return control

    def set_dice(self, ask: Ask, step: Step) -> int:
        """At the right of the line. Gives its left edge."""
        box: DiceBox = self.control_for(ask, step)
        width = min(box.needed_width(), px(120))
        box.setGeometry(self.width() - px(DIE) - width, self.top, width, px(LINE))
        die = self.control("die", ask.key, lambda: KeyButton(self.rolling.emit, "die"))
        die.key = ask.key
        die.setAccessibleName(f"Roll: {step.title}, {ask.label}")
        die.setToolTip("Roll these dice")
        # Enter in the empty box does the same.
        die.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        die.setGeometry(self.width() - px(DIE - 2), self.top, px(DIE - 2), px(LINE))
        return box.x() - px(2)

    def set_ask(self, ask: Ask, step: Step) -> None:
        room = self.width() - px(INDENT)
        if ask.kind == "choice" and len(ask.options) == 1:
            self.paragraph(f"{ask.label}: {ask.options[0].label}", PLAIN, "ink")
            return
        if ask.kind == "overrule":
            self.paragraph(f"{ask.label.rstrip('.')}.", BOLD, "faint" if ask.value else "warning")
        self.top += px(1)
        if ask.kind == "dice":
            self.label_line(ask, self.set_dice(ask, step))
            return
        control: ChoiceBox | NumberBox | TickBox = self.control_for(ask, step)
        if isinstance(control, TickBox):
            control.setGeometry(px(INDENT), self.top, room, control.needed_height(room))
            self.top += control.height() + px(1)
            return
        width = control.needed_width()
        if isinstance(control, ChoiceBox):
            beside = room - PLAIN.width(ask.label) - px(8)
            width = min(beside, max(width, px(150))) if width <= beside else room
        if width == room:
            self.paragraph(ask.label, SMALL, "faint")
        control.setGeometry(self.width() - width, self.top, width, px(LINE))
        self.label_line(ask if width < room else ask._replace(label=""), control.x() - px(4))

    def label_line(self, ask: Ask, right: int) -> None:
        self.top += max(self.write(ask.label, PLAIN, "ink", right, px(1)), px(LINE)) + px(2)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for stroke in self.strokes:
                if stroke.rect.intersects(event.rect()):
                    stroke.draw(painter, stroke.rect)
