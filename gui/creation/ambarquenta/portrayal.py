"""A people at a glance: its attributes, size, lifespan, abilities and languages."""

from functools import partial

from PySide6.QtCore import QPointF, QRect, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF, QTransform
from PySide6.QtWidgets import QWidget

from gui.components import theme
from gui.components.painting import ASIDE, BOLD, CENTRE, PLAIN, RIGHT, SMALL, SMOOTH, draw_box, draw_text
from gui.components.theme import px
from model.engine.numbers import signed
from model.games.ambarquenta.character import body
from model.games.ambarquenta.creation.libraries.peoples import Portrayal

# In pixels before zooming.
HEAD, BAR_ROW, ABILITY_ROW, CHIP_ROW, GAP = 25, 18, 20, 27, 22
# The adjustment that fills the room for its bar, unless the people has a greater one.
FULL_BAR = 5


def draw_heading(painter: QPainter, rect: QRect, title: str, remark: str) -> QRect:
    """Gives the room beneath it."""
    colours = theme.colours()
    line = QRect(rect.x(), rect.y(), rect.width(), px(HEAD - 3))
    taken = draw_text(painter, line, title, BOLD, colours.accent)
    draw_text(painter, line.adjusted(taken + px(8), 0, 0, 0), remark, ASIDE, colours.faint, RIGHT)
    painter.fillRect(line.x(), line.bottom(), line.width(), 1, colours.field_edge)
    return rect.adjusted(0, px(HEAD), 0, 0)


def draw_adjustments(painter: QPainter, rect: QRect, people: Portrayal) -> None:
    colours = theme.colours()
    room = draw_heading(painter, rect, "Attributes", "added to the basic scores")
    bars = room.adjusted(px(104), 0, -px(26), 0)
    least = min(-2, *people.adjustments.values())
    unit = bars.width() / (max(FULL_BAR, *people.adjustments.values()) - least)
    axis = bars.x() - round(least * unit)
    painter.fillRect(axis, room.y(), 1, px(BAR_ROW) * len(people.adjustments), colours.field_edge)
    for number, (name, amount) in enumerate(people.adjustments.items()):
        line = QRect(room.x(), room.y() + number * px(BAR_ROW), room.width(), px(BAR_ROW))
        draw_text(painter, line.adjusted(0, -px(2), 0, px(2)), name, PLAIN, colours.ink if amount else colours.faint)
        length = round(abs(amount) * unit)
        bar = QRect(axis if amount > 0 else axis - length, line.y() + px(4), length, px(10))
        if amount > 0:
            draw_box(painter, bar, colours.faint, radius=2)
            draw_text(
                painter, line.adjusted(bar.right() - line.x() + px(5), 0, 0, 0), signed(amount), BOLD, colours.ink
            )
        elif amount < 0:
            draw_box(painter, bar, colours.accent, radius=2)
            draw_text(
                painter,
                line.adjusted(0, 0, bar.left() - line.right() - px(4), 0),
                signed(amount),
                BOLD,
                colours.accent,
                RIGHT,
            )


def draw_body(painter: QPainter, left: int, floor: int, height: float, colour: QColor) -> None:
    scale = height / body.FIGURE_SIZE[1]
    placing = QTransform().translate(left - body.FIGURE_SIZE[0] * scale / 2, floor - height).scale(scale, scale)
    painter.setRenderHint(SMOOTH)
    painter.setPen(QPen(colour, 1))
    painter.setBrush(colour)
    for outline in body.figure().values():
        painter.drawPolygon(placing.map(QPolygonF([QPointF(*point) for point in outline])))


def draw_size(painter: QPainter, rect: QRect, people: Portrayal) -> None:
    colours = theme.colours()
    room = draw_heading(painter, rect, "Size", "beside a man of Gondor")
    inch = (room.height() - px(4)) / max(people.heights)
    for middle, height, colour in zip((22, 64), people.heights, (colours.faint, colours.rule), strict=True):
        draw_body(painter, room.x() + px(middle), room.bottom(), height * inch, colour)
    for number, (label, text) in enumerate(people.measures):
        line = QRect(room.x() + px(96), room.y() + px(6) + number * px(24), room.width() - px(96), px(24))
        draw_text(painter, line, label, PLAIN, colours.ink)
        draw_text(painter, line, text, BOLD, colours.ink, RIGHT)
        painter.fillRect(line.x(), line.bottom(), line.width(), 1, colours.rule)


def draw_lifespan(painter: QPainter, rect: QRect, people: Portrayal) -> None:
    colours = theme.colours()
    room = draw_heading(painter, rect, "Lifespan", "in years")
    band = QRect(room.x(), room.y() + px(2), room.width(), px(19))
    if not people.ages:
        draw_text(painter, band, "The book gives no ages.", SMALL, colours.faint)
        return
    starts = list(people.ages.values())
    is_deathless = len(starts) == 1
    end = starts[-1] * (5 if is_deathless else 1.2)
    painter.fillRect(band, colours.field_edge)
    for number, (stage, start) in enumerate(people.ages.items()):
        left, right = (round(band.width() * age / end) for age in (start, [*starts, end][number + 1]))
        part = QRect(band.x() + left, band.y(), right - left, band.height())
        painter.fillRect(part, colours.rule if number else colours.faint)
        painter.fillRect(part.x(), part.y(), 1, part.height(), colours.paper)
        words = "adult, and never old" if is_deathless else stage
        draw_text(painter, part, words, SMALL, colours.ink if number else colours.paper, CENTRE)
        draw_text(
            painter, QRect(part.x() - px(20), band.bottom(), px(40), px(18)), str(start), SMALL, colours.faint, CENTRE
        )


def draw_abilities(painter: QPainter, rect: QRect, people: Portrayal) -> int:
    """Gives the height that they take."""
    colours = theme.colours()
    room = draw_heading(painter, rect, "Abilities", "by birth, and free" if people.abilities else "none by birth")
    depth = -(-len(people.abilities) // 2)
    width = (room.width() - px(GAP)) // 2
    for number, (name, gist) in enumerate(people.abilities):
        side, place = divmod(number, depth)
        line = QRect(room.x() + side * (width + px(GAP)), room.y() + place * px(ABILITY_ROW), width, px(ABILITY_ROW))
        taken = draw_text(painter, line, name, SMALL._replace(bold=True), colours.ink)
        draw_text(painter, line.adjusted(taken + px(8), 0, 0, 0), gist, SMALL, colours.faint, RIGHT)
        painter.fillRect(line.x(), line.bottom(), line.width(), 1, colours.rule)
    return px(HEAD + 6) + depth * px(ABILITY_ROW)


def draw_languages(painter: QPainter, rect: QRect, people: Portrayal) -> int:
    """Gives the height that they take."""
    colours = theme.colours()
    room = draw_heading(painter, rect, "Languages", "the native ones in bold, with the most ranks in youth")
    chip = QRect(room.x(), room.y() + px(3), 0, px(CHIP_ROW - 4))
    for name, most, is_native in people.languages:
        face = SMALL._replace(bold=is_native)
        words = f"{name} {most or ''}".strip()
        chip.setWidth(face.width(words) + px(18))
        if chip.right() > room.right():
            chip.moveTo(room.x(), chip.y() + px(CHIP_ROW))
        draw_box(painter, chip, None, colours.field_edge, radius=11)
        draw_text(painter, chip, words, face, colours.ink, CENTRE)
        chip.translate(chip.width() + px(4), 0)
    return chip.bottom() + 2 - rect.y()


class PortrayalView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.people: Portrayal | None = None
        self.setAccessibleName("The people at a glance")
        self.setMinimumSize(px(480), px(300))

    def show_people(self, people: Portrayal | None) -> None:
        self.people = people
        if people:
            adjustments = (f"{name} {signed(amount)}" for name, amount in people.adjustments.items() if amount)
            pairs = (": ".join(pair) for pair in (*people.measures, *people.abilities))
            self.setAccessibleDescription("; ".join((*adjustments, *pairs, *(name for name, *_ in people.languages))))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.people is None:
            return
        half = (self.width() - px(GAP)) // 2
        upper = px(HEAD + 6) + px(BAR_ROW) * len(self.people.adjustments)
        lifespan = px(HEAD + 42)
        with QPainter(self) as painter:
            draw_adjustments(painter, QRect(0, 0, half, upper), self.people)
            draw_size(painter, QRect(half + px(GAP), 0, half, upper - lifespan - px(4)), self.people)
            draw_lifespan(painter, QRect(half + px(GAP), upper - lifespan, half, lifespan), self.people)
            top = upper + draw_abilities(painter, QRect(0, upper, self.width(), 0), self.people)
            bottom = top + draw_languages(painter, QRect(0, top, self.width(), 0), self.people)
        if bottom != self.minimumHeight():
            # Its height is known only once the chips are set, and a layout must not change during a paint.
            QTimer.singleShot(0, self, partial(self.setMinimumHeight, bottom))
