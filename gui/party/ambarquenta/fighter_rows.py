"""How a fighter's row is set and painted. What is not yet applied is dashed or hollow."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRect
from PySide6.QtGui import QPainter, QPainterPath, QPen

from gui.components import theme
from gui.components.chips import CHIP_HEIGHT, Chip, draw_chip
from gui.components.painting import (
    BOLD,
    CENTRE,
    LARGE,
    PLAIN,
    RIGHT,
    SMALL,
    SMOOTH,
    TOTAL,
    draw_box,
    draw_emblem,
    draw_symbol,
    draw_text,
    draw_track,
)
from gui.components.theme import px
from gui.sheet.ambarquenta.condition_chips import chip_of
from model.engine.numbers import signed
from model.games.ambarquenta.party.glances import Glance
from model.games.ambarquenta.play.procedures import marking
from model.games.ambarquenta.play.procedures.states import Condition
from model.games.procedures import Procedure

# In pixels before zooming.
ROW_HEIGHT, FULL_WIDTH = 56, 836
# The width and the share of each but the last.
COLUMNS = ((48, 0), (190, 0.15), (54, 0), (182, 0.3), (136, 0.05))
MOST_PIPS, PIPS_IN_A_GROUP = 40, 5


class FighterRow(NamedTuple):
    # The id in the party.
    number: int
    now: Glance
    # As the procedure under way would leave the fighter.
    after: Glance
    is_foe: bool
    is_acting: bool
    is_target: bool

    @property
    def spoken(self) -> str:
        own = self.now
        parts = (
            own.name,
            "foe" if self.is_foe else "",
            "acts" if self.is_acting else "target" if self.is_target else "",
            own.initiative and f"initiative {own.initiative}",
            f"Defence {own.defence}",
            own.initiative and f"{own.points} action points",
            f"{own.health_level}, {own.wounds} wounds",
            *(f"{token.chip.text} {token.chip.aside}".strip() for token in tokens_of(own)),
        )
        return ", ".join(filter(None, parts))


class Token(NamedTuple):
    """A chip, and what a click on it starts."""

    chip: Chip
    procedure: Procedure | None = None
    answers: tuple[tuple[str, int], ...] = ()


class Columns(NamedTuple):
    initiative: QRect
    name: QRect
    defence: QRect
    points: QRect
    health: QRect
    chips: QRect


def columns_in(rect: QRect) -> Columns:
    """Each gives up its share of what a narrow window lacks."""
    lack = max(px(FULL_WIDTH) - rect.width(), 0)
    edges = list(accumulate((px(width) - round(lack * share) for width, share in COLUMNS), initial=rect.x()))
    ends = [*edges[1:], rect.right() + 1]
    return Columns(*(QRect(left, rect.y(), end - left, rect.height()) for left, end in zip(edges, ends, strict=True)))


def condition_token(condition: Condition) -> Token:
    if condition.row is None:
        return Token(chip_of(condition))
    return Token(chip_of(condition), marking.END_CONDITION, (("condition", condition.row),))


def tokens_of(own: Glance) -> list[Token]:
    dues = [
        Token(Chip(f"Roll {due.title}", "", "warning", "die"), marking.ROLL_DUE, (("due", due.row),))
        for due in own.dues
    ]
    return [
        *dues,
        *(condition_token(condition) for condition in own.conditions if condition.is_harm),
        *(Token(Chip(*mark)) for mark in own.marks),
        *(condition_token(condition) for condition in own.conditions if not condition.is_harm),
    ]


def placed_tokens(row: FighterRow, rect: QRect) -> tuple[list[tuple[Token, QRect]], int]:
    """Those that fit on two lines, the new ones first, and the number of the others."""
    tokens = tokens_of(row.now)
    if row.after is not row.now:
        present = {token.chip for token in tokens}
        coming = [token.chip for token in tokens_of(row.after) if token.chip not in present]
        tokens = [*(Token(chip._replace(is_dashed=True)) for chip in coming), *tokens]
    lines: list[list[tuple[Token, int, int]]] = [[]]
    left = 0
    for number, token in enumerate(tokens):
        is_last_line = len(lines) == 2
        if left and left + token.chip.width > rect.width() - (px(44) if is_last_line and tokens[number + 1 :] else 0):
            if is_last_line:
                break
            lines.append([])
            left = 0
        room = rect.width() - (px(48) if len(lines) == 2 and tokens[number + 1 :] else 0)
        lines[-1].append((token, left, min(token.chip.width, room)))
        left += token.chip.width + px(4)
    step = px(CHIP_HEIGHT + 1)
    top = rect.y() + (rect.height() - step * len(lines)) // 2
    placed = [
        (token, QRect(rect.x() + x, top + number * step, width, px(CHIP_HEIGHT - 1)))
        for number, line in enumerate(lines)
        for token, x, width in line
    ]
    return placed, len(tokens) - len(placed)


@lru_cache(maxsize=8)
def shield(width: int, height: int) -> QPainterPath:
    path = QPainterPath(QPointF(width / 2, 0))
    path.lineTo(width, height * 0.13)
    path.lineTo(width, height * 0.52)
    path.quadTo(width, height * 0.86, width / 2, height)
    path.quadTo(0, height * 0.86, 0, height * 0.52)
    path.lineTo(0, height * 0.13)
    path.closeSubpath()
    return path


def upper_line(rect: QRect) -> QRect:
    return QRect(rect.x(), rect.y() + px(7), rect.width() - px(12), px(22))


def meter(rect: QRect) -> QRect:
    return QRect(rect.x(), rect.y() + px(33), rect.width() - px(12), px(10))


def paint_name(painter: QPainter, rect: QRect, row: FighterRow) -> None:
    colours = theme.colours()
    emblem = QRect(rect.x() + px(4), rect.y() + px(8), px(40), px(40))
    if row.is_foe:
        draw_box(painter, emblem, colours.ink, radius=6)
        draw_symbol(painter, emblem.adjusted(px(6), 0, 0, 0), row.now.emblem, colours.paper, 28)
    else:
        draw_emblem(painter, emblem, row.now.emblem)
    upper = QRect(rect.x() + px(54), rect.y() + px(7), rect.width() - px(58), px(22))
    lower = upper.translated(0, px(20))
    taken = draw_text(painter, upper, row.now.name, TOTAL, colours.ink if row.now.can_act else colours.faint)
    if badge := "acts" if row.is_acting else "target" if row.is_target else "":
        box = QRect(upper.x() + taken + px(5), upper.y() + px(2), SMALL.width(badge) + px(10), px(19))
        # It gives way to a long name.
        if box.right() > upper.right():
            box.moveTopRight(lower.topRight() + QPoint(px(5), px(3)))
            lower.setRight(box.left() - px(5))
        draw_box(painter, box, colours.accent if row.is_acting else colours.paper, colours.accent, radius=3)
        draw_text(painter, box, badge, SMALL, colours.paper if row.is_acting else colours.accent, CENTRE)
    draw_text(painter, lower, row.now.weapon, SMALL, colours.faint)


def paint_defence(painter: QPainter, rect: QRect, text: str) -> None:
    colours = theme.colours()
    box = QRect(rect.x() + px(4), rect.y() + px(9), px(33), px(38))
    painter.setRenderHint(SMOOTH)
    painter.setPen(QPen(colours.field_edge, 1))
    painter.setBrush(colours.paper)
    painter.drawPath(shield(box.width(), box.height()).translated(box.x() + 0.5, box.y() + 0.5))
    draw_text(painter, box.adjusted(1, 0, 1, -px(2)), text, TOTAL, colours.ink, CENTRE)


def paint_points(painter: QPainter, rect: QRect, now: Glance, after: Glance) -> None:
    colours = theme.colours()
    line = upper_line(rect)
    if not after.initiative:
        draw_text(painter, line.translated(0, px(10)), "not in a round", SMALL, colours.faint)
        return
    spent = now.points - after.points if now.initiative == after.initiative else 0
    taken = draw_text(painter, line, str(after.points), TOTAL, colours.ink)
    words = f"of {after.points_at_start}" + (f", after {spent} for this" if spent > 0 else "")
    draw_text(painter, line.adjusted(taken + px(5), px(2), 0, 0), words, SMALL, colours.faint)
    pips = min(after.points_at_start, MOST_PIPS)
    room = meter(rect)
    step = min(px(7), (room.width() - px(2) * (pips // PIPS_IN_A_GROUP)) / max(pips, 1))
    for pip in range(pips):
        left = room.x() + round(pip * step) + px(2) * (pip // PIPS_IN_A_GROUP)
        spot = QRect(left, room.y(), max(int(step) - px(2), 2), room.height())
        if after.points <= pip < after.points + spent:
            painter.fillRect(spot, colours.accent)
            painter.fillRect(spot.adjusted(1, 1, -1, -1), colours.paper)
        else:
            painter.fillRect(spot, colours.faint if pip < after.points else colours.rule)


def is_hurt(levels: Sequence[float]) -> bool:
    return any(levels[1:])


def paint_health(painter: QPainter, rect: QRect, now: Glance, after: Glance) -> None:
    colours = theme.colours()
    line = upper_line(rect)
    wounds = f"{now.wounds} wound{'s' if now.wounds > 1 else ''}" if now.wounds else "unhurt" if now.can_act else ""
    if after.wounds != now.wounds:
        wounds = signed(after.wounds - now.wounds)
    elif BOLD.width(now.health_level) + SMALL.width(wounds) + px(4) > line.width():
        wounds = str(now.wounds)
    line.adjust(0, 0, -draw_text(painter, line, wounds, SMALL, colours.faint, RIGHT), 0)
    if after.health_level != now.health_level:
        was = f"{now.health_level} → "
        was = was if PLAIN.width(was) + BOLD.width(after.health_level) <= line.width() else "→ "
        line.adjust(draw_text(painter, line, was, PLAIN, colours.faint), 0, 0, 0)
    is_grave = is_hurt(after.levels) or not after.can_act
    draw_text(painter, line, after.health_level, BOLD, colours.accent if is_grave else colours.ink)
    draw_track(painter, meter(rect), now.levels)
    if after.levels != now.levels:
        painter.setOpacity(0.45)
        draw_track(painter, meter(rect), after.levels)
        painter.setOpacity(1)


def paint_row(painter: QPainter, rect: QRect, row: FighterRow) -> None:
    colours = theme.colours()
    columns = columns_in(rect)
    if row.is_acting:
        painter.fillRect(rect, colours.selected)
        painter.fillRect(rect.x(), rect.y(), px(3), rect.height(), colours.accent)
    painter.fillRect(rect.x(), rect.bottom(), rect.width(), 1, colours.rule)
    is_ready = row.now.can_act and row.now.points > 0 and row.after.initiative == row.now.initiative
    ink = colours.accent if row.is_acting else colours.ink if is_ready else colours.faint
    draw_text(painter, columns.initiative, row.after.initiative or "–", LARGE, ink, CENTRE)
    paint_name(painter, columns.name, row)
    paint_defence(painter, columns.defence, row.now.defence)
    paint_points(painter, columns.points, row.now, row.after)
    paint_health(painter, columns.health, row.now, row.after)
    placed, others = placed_tokens(row, columns.chips)
    for token, place in placed:
        draw_chip(painter, place, token.chip)
    if others:
        last = placed[-1][1]
        more = QRect(last.right() + px(5), last.y(), rect.right() - last.right() - px(4), last.height())
        draw_text(painter, more, f"{others} more", SMALL, colours.accent)
