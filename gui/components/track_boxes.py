"""A track as rows of boxes, one row for each level. A click marks the points up to that box."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from gui.components import theme
from gui.components.painting import RIGHT, SMALL, SMOOTH, Type, draw_box, draw_text
from gui.components.theme import px

# In pixels before zooming.
ROW, NAME_ROOM, PENALTY_ROOM, BOX, GROUP_GAP, LEAST_WIDTH = 19, 84, 28, 13, 3, 280
GROUP = 5
# A level with more points than this is drawn as one bar.
MOST_BOXES = 26
PRESENT = Type(theme.NOTE, bold=True)
STEP_KEYS: dict[int, int] = {Qt.Key.Key_Right: 1, Qt.Key.Key_Plus: 1, Qt.Key.Key_Left: -1, Qt.Key.Key_Minus: -1}


class Track(NamedTuple):
    # The name and the penalty of each row.
    levels: Sequence[tuple[str, str]]
    per_level: int
    points: int
    # The row of the present level, if that is to stand out.
    present: int | None = None
    # The points of the rows above the first that is shown.
    skipped: int = 0


def first_rows_box(number: int, count: int, track_width: int) -> QRectF:
    left = px(NAME_ROOM + PENALTY_ROOM + 6)
    gap = px(GROUP_GAP) if count <= MOST_BOXES else 0
    width = min((track_width - left - px(4) - gap * ((count - 1) // GROUP)) / count, px(BOX + 2))
    return QRectF(left + number * width + number // GROUP * gap, (px(ROW) - px(BOX)) // 2, width, px(BOX))


@lru_cache(maxsize=32)
def row_of_boxes(count: int, track_width: int, zoom: int) -> list[QRectF]:
    return [first_rows_box(number, count, track_width) for number in range(count)]


def on_whole_pixels(box: QRectF) -> QRect:
    left = round(box.left())
    return QRect(left, round(box.top()), round(box.right()) - left, px(BOX))


class TrackBoxes(QWidget):
    # The points that the track is to have.
    marked = Signal(int)

    def __init__(self, name: str, is_round: bool = False) -> None:
        """Round marks are for what one has, and boxes for what one suffers."""
        super().__init__()
        self.track = Track((), 1, 0)
        self.is_round = is_round
        self.setAccessibleName(name)
        self.setToolTip("Click a box to mark up to it, or the last marked one to clear it. Keys: + and −.")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(LEAST_WIDTH), px(ROW) * len(self.track.levels))

    def show_track(self, track: Track) -> None:
        if track != self.track:
            if len(track.levels) != len(self.track.levels):
                self.updateGeometry()
            self.track = track
            self.setAccessibleDescription(f"{track.points} points")
            self.update()

    def box(self, row: int, number: int) -> QRectF:
        return first_rows_box(number, max(self.track.per_level, 1), self.width()).translated(0, row * px(ROW))

    def points_at(self, point: QPoint) -> int | None:
        """None beside the boxes."""
        track = self.track
        row = point.y() // px(ROW)
        is_on_boxes = self.box(row, 0).left() <= point.x() <= self.box(row, track.per_level - 1).right()
        if not (is_on_boxes and 0 <= row < len(track.levels) and track.per_level > 0):
            return None
        number = next(own for own in range(track.per_level) if point.x() <= self.box(row, own).right())
        return track.skipped + row * track.per_level + number + 1

    def mousePressEvent(self, event: QMouseEvent) -> None:
        points = self.points_at(event.position().toPoint())
        if points is not None and event.button() == Qt.MouseButton.LeftButton:
            self.marked.emit(points - 1 if points == self.track.points else points)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in STEP_KEYS:
            self.marked.emit(max(self.track.points + STEP_KEYS[event.key()], 0))
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        with QPainter(self) as painter:
            for row, (name, penalty) in enumerate(self.track.levels):
                line = QRect(0, row * px(ROW), self.width(), px(ROW))
                is_present = row == self.track.present
                if is_present:
                    draw_box(painter, line, colours.selected)
                face, ink = (PRESENT, colours.accent) if is_present else (SMALL, colours.faint)
                words = QRect(px(4), line.y(), px(NAME_ROOM + PENALTY_ROOM - 4), line.height())
                taken = draw_text(painter, words, penalty, SMALL, ink, RIGHT)
                draw_text(painter, words.adjusted(0, 0, -taken, 0), name, face, ink)
                self.paint_boxes(painter, row)
            if self.hasFocus():
                draw_box(painter, self.rect(), None, colours.accent, weight=2)

    def paint_boxes(self, painter: QPainter, row: int) -> None:
        colours = theme.colours()
        count = self.track.per_level
        marked = min(max(self.track.points - self.track.skipped - row * count, 0), count)
        painter.setRenderHint(SMOOTH, self.is_round)
        if count > MOST_BOXES:
            bar = self.box(row, 0).united(self.box(row, count - 1)).toRect()
            draw_box(painter, bar, colours.field, colours.field_edge, radius=2)
            painter.fillRect(bar.x(), bar.y(), bar.width() * marked // count, bar.height(), colours.accent)
            return
        painter.setPen(QPen(colours.field_edge, 1))
        boxes = row_of_boxes(count, self.width(), theme.zoom())
        painter.translate(0, row * px(ROW))
        full = colours.faint if self.is_round else colours.accent
        for some, colour in ((boxes[:marked], full), (boxes[marked:], colours.field)):
            painter.setBrush(colour)
            if self.is_round:
                for box in some:
                    radius = min(box.width(), box.height()) / 2 - 1
                    painter.drawEllipse(box.center(), radius, radius)
            else:
                painter.drawRects([on_whole_pixels(box) for box in some])
        painter.translate(0, -row * px(ROW))
