"""A list of wrapped lines for the side panel: headings, sentences, terms with their bars, and warnings."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from PySide6.QtCore import QModelIndex, QRect, QSize, QStringListModel, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate

from gui.components import theme
from gui.components.layout import with_slim_bar
from gui.components.painting import (
    ASIDE,
    BOLD,
    KEY_NUMBER,
    PLAIN,
    RIGHT,
    SMALL,
    TOTAL,
    Type,
    draw_bar,
    draw_box,
    draw_paragraph,
    draw_symbol,
    draw_text,
)
from gui.components.theme import px
from gui.components.widgets import named, on_paper

Kind = Literal["title", "sentence", "small", "term", "working", "total", "heading", "gain", "check", "fact"]


class Remark(NamedTuple):
    kind: Kind
    text: str
    value: str = ""
    # Where a click leads.
    target: object = None
    indent: int = 0
    symbol: str = ""
    # The stretch of a bar beneath it, in shares of the width. One that runs backwards is a loss.
    bar: tuple[float, float] | None = None
    # What a fact is about, at its left.
    label: str = ""
    # The name of the colour of its value, and the value that this takes the place of.
    tone: str = ""
    was: str = ""

    @property
    def spoken(self) -> str:
        return " ".join(filter(None, (self.label, self.text, self.was and f"from {self.was} to", self.value)))


class Setting(NamedTuple):
    text: Type
    value: Type
    tone: str
    # In pixels before zooming.
    above: int
    below: int = 0


SETTINGS: dict[Kind, Setting] = {
    "title": Setting(Type(theme.TITLE), KEY_NUMBER, "accent", 10),
    "sentence": Setting(PLAIN, PLAIN, "faint", 1, 4),
    "small": Setting(SMALL, SMALL, "faint", 3),
    "term": Setting(PLAIN, BOLD, "ink", 7),
    "working": Setting(SMALL, SMALL, "faint", 0),
    "total": Setting(BOLD, TOTAL, "ink", 13),
    "heading": Setting(BOLD, ASIDE, "accent", 12, 3),
    "gain": Setting(PLAIN, BOLD, "ink", 3, 3),
    "check": Setting(SMALL, SMALL, "ink", 3, 2),
    "fact": Setting(PLAIN, PLAIN, "ink", 2, 1),
}
# In pixels before zooming.
BAR_ROOM, FACT_LABEL, SCROLL_BAR = 10, 84, 12
SYMBOL_TONES = {"okay": "good", "check": "good", "clock": "faint", "ask": "faint"}


def text_room(remark: Remark, width: int) -> QRect:
    setting = SETTINGS[remark.kind]
    left = px(12) * remark.indent + (px(22) if remark.symbol else 0) + (px(FACT_LABEL) if remark.label else 0)
    figures = setting.value.width(remark.value) + (PLAIN.width(f"{remark.was} → ") if remark.was else 0)
    right = width - min(figures + px(8), width // 2) if remark.value else width
    return QRect(left, px(setting.above), right - left, 0)


def height_of(remark: Remark, width: int) -> int:
    setting = SETTINGS[remark.kind]
    text = setting.text.height(remark.text, text_room(remark, width).width())
    return px(setting.above) + text + px(setting.below) + (px(BAR_ROOM) if remark.bar else 0)


class RemarkDelegate(QStyledItemDelegate):
    def __init__(self, view: "Remarks") -> None:
        super().__init__(view)
        self.view = view

    def sizeHint(self, option: Any, index: Any) -> QSize:
        return QSize(0, height_of(self.view.remarks[index.row()], self.view.room))

    def paint(self, painter: QPainter, option: Any, index: Any) -> None:
        colours = theme.colours()
        remark = self.view.remarks[index.row()]
        setting = SETTINGS[remark.kind]
        rect = QRect(option.rect.x(), option.rect.y(), self.view.room, option.rect.height())
        is_lit = remark.target is not None and option.state & QStyle.StateFlag.State_MouseOver
        if is_lit or option.state & QStyle.StateFlag.State_HasFocus:
            draw_box(painter, rect.adjusted(0, max(px(setting.above - 2), 0), 0, 0), colours.selected)
        room = text_room(remark, rect.width()).translated(rect.topLeft())
        room.setBottom(rect.bottom())
        line = QRect(rect.x(), room.y(), rect.width(), theme.metrics(*setting.text).height())
        is_link = remark.target is not None and remark.kind in ("term", "working")
        draw_paragraph(
            painter, room, remark.text, setting.text, getattr(colours, "accent" if is_link else setting.tone)
        )
        if is_link and remark.kind == "term":
            underline = min(setting.text.width(remark.text), room.width())
            painter.fillRect(room.x(), line.bottom() - px(3), underline, 1, colours.field_edge)
        value_room = line.adjusted(room.right(), -px(14 if remark.kind == "title" else 4), 0, px(4))
        value_ink = colours.faint if setting.value in (SMALL, ASIDE) else colours.ink
        value_ink = getattr(colours, remark.tone, value_ink)
        taken = draw_text(painter, value_room, remark.value, setting.value, value_ink, RIGHT)
        if remark.was:
            draw_text(painter, value_room.adjusted(0, 0, -taken, 0), f"{remark.was} → ", PLAIN, colours.faint, RIGHT)
        draw_text(
            painter,
            QRect(line.x(), line.y() + px(2), px(FACT_LABEL), line.height()),
            remark.label,
            ASIDE,
            colours.faint,
        )
        if remark.symbol:
            draw_symbol(painter, line, remark.symbol, getattr(colours, SYMBOL_TONES.get(remark.symbol, "warning")), 15)
        self.paint_rules(painter, rect, remark)

    def paint_rules(self, painter: QPainter, rect: QRect, remark: Remark) -> None:
        colours = theme.colours()
        if remark.bar:
            start, end = remark.bar
            bar = QRect(rect.x(), rect.bottom() - px(6), rect.width(), px(6))
            draw_bar(painter, bar, max(start, end), colours.accent if end < start else colours.faint, min(start, end))
        if remark.kind == "total":
            painter.fillRect(rect.x(), rect.y() + px(9), rect.width(), 1, colours.ink)
        if remark.kind in ("heading", "gain"):
            rule = colours.field_edge if remark.kind == "heading" else colours.rule
            painter.fillRect(rect.x(), rect.bottom(), rect.width(), 1, rule)


class Remarks(QListView):
    followed = Signal(object)

    def __init__(self, name: str, width: int = 0) -> None:
        """With a `width`, it is for the side panel. Without one, it takes the room that it gets on a page."""
        super().__init__()
        self.has_own_width = bool(width)
        named(on_paper(self), name)
        with_slim_bar(self)
        self.room = px(width or 300)
        self.remarks: Sequence[Remark] = ()
        self.lines = QStringListModel(self)
        self.setModel(self.lines)
        self.setItemDelegate(RemarkDelegate(self))
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseTracking(True)
        self.setMinimumHeight(px(24))
        self.viewport().setBackgroundRole(theme.Role.AlternateBase if width else theme.Role.Window)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(self.follow)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if not self.has_own_width and self.room != self.width() - px(SCROLL_BAR):
            self.room = self.width() - px(SCROLL_BAR)
            self.scheduleDelayedItemsLayout()
        super().resizeEvent(event)

    def show_remarks(self, remarks: Sequence[Remark]) -> None:
        before = self.remarks
        self.remarks = remarks
        if self.heights(remarks) != self.heights(before):
            self.lines.setStringList([remark.spoken for remark in remarks])
            return
        for row, (old, new) in enumerate(zip(before, remarks, strict=True)):
            if old != new:
                self.lines.setData(self.lines.index(row), new.spoken)
                self.update(self.lines.index(row))

    def heights(self, remarks: Sequence[Remark]) -> list[int]:
        return [height_of(remark, self.room) for remark in remarks]

    def plain_text(self) -> str:
        return "\n".join(self.lines.stringList())

    def full_height(self) -> int:
        return sum(self.heights(self.remarks))

    def target_at(self, index: QModelIndex) -> object:
        return self.remarks[index.row()].target if index.isValid() else None

    def follow(self, index: QModelIndex) -> None:
        if (target := self.target_at(index)) is not None:
            self.followed.emit(target)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        is_link = self.target_at(self.indexAt(event.position().toPoint())) is not None
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if is_link else Qt.CursorShape.ArrowCursor)
        super().mouseMoveEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.follow(self.currentIndex())
        else:
            super().keyPressEvent(event)
