"""The furniture of a screen: boxes of widgets, panels, section titles and scrolling."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QScrollBar,
    QSizePolicy,
    QStyle,
    QStyleOptionSlider,
    QVBoxLayout,
    QWidget,
)

from gui.components import theme
from gui.components.painting import ASIDE, RIGHT, TOTAL, draw_box, draw_text
from gui.components.theme import px

# In a box: room that stretches.
STRETCH = None
Content = QWidget | QLayout | None
# Left, top, right and bottom.
Margins = tuple[int, int, int, int]


def filled(box: QBoxLayout, contents: tuple[Content, ...], gap: int, margins: Margins, grows: Content) -> QBoxLayout:
    box.setSpacing(px(gap))
    box.setContentsMargins(*map(px, margins))
    for content in contents:
        if content is STRETCH:
            box.addStretch(1)
        elif isinstance(content, QLayout):
            box.addLayout(content, int(content is grows))
        else:
            box.addWidget(content, int(content is grows))
    return box


def column(*contents: Content, gap: int = 0, margins: Margins = (0, 0, 0, 0), grows: Content = None) -> QBoxLayout:
    return filled(QVBoxLayout(), contents, gap, margins, grows)


def row(*contents: Content, gap: int = 0, margins: Margins = (0, 0, 0, 0), grows: Content = None) -> QBoxLayout:
    return filled(QHBoxLayout(), contents, gap, margins, grows)


def holding(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


class Panel(QWidget):
    """The tinted ground at either side of a page."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.setFixedWidth(px(width))
        self.setBackgroundRole(theme.Role.AlternateBase)
        self.setAutoFillBackground(True)


class SectionTitle(QWidget):
    """A heading over a rule. At its right stands a remark, or its tools."""

    def __init__(self, title: str, remark: str = "", *tools: QWidget) -> None:
        super().__init__()
        self.title = title
        self.remark = remark
        self.tools = tools
        self.setAccessibleName(title)
        self.setFixedHeight(px(27))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        if tools:
            self.setLayout(row(STRETCH, *tools, gap=2, margins=(0, 0, 0, 2)))

    def set_remark(self, remark: str) -> None:
        if remark != self.remark:
            self.remark = remark
            self.setAccessibleDescription(remark)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        end = min((tool.x() - px(8) for tool in self.tools if tool.isVisible()), default=self.width())
        with QPainter(self) as painter:
            line = QRect(0, 0, end, self.height() - 2)
            taken = draw_text(painter, line, self.title, TOTAL, colours.accent)
            draw_text(painter, line.adjusted(taken + px(8), px(2), -1, 0), self.remark, ASIDE, colours.faint, RIGHT)
            painter.fillRect(0, self.height() - 1, self.width(), 1, colours.accent)


class SlimScrollBar(QScrollBar):
    def sizeHint(self) -> QSize:
        return QSize(px(10), px(10))

    def paintEvent(self, event: QPaintEvent) -> None:
        option = QStyleOptionSlider()
        self.initStyleOption(option)
        slider = QStyle.SubControl.SC_ScrollBarSlider
        handle = self.style().subControlRect(QStyle.ComplexControl.CC_ScrollBar, option, slider, self)
        with QPainter(self) as painter:
            draw_box(painter, handle.adjusted(px(2), 0, -px(2), 0), theme.colours().field_edge, radius=3)


def with_slim_bar(area: QAbstractScrollArea) -> None:
    bar = SlimScrollBar()
    bar.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, False)
    area.setVerticalScrollBar(bar)


class Scrolling(QScrollArea):
    """A page that takes the width of its room, and scrolls up and down."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        with_slim_bar(self)

    def replace_content(self, content: QWidget) -> None:
        # The old content may hold the button that is being pressed.
        if old := self.takeWidget():
            old.setParent(self)
            old.hide()
            old.deleteLater()
        self.setWidget(content)
