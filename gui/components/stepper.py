"""A figure between a minus and a plus, painted into a row."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QPainter

from gui.components import theme
from gui.components.painting import CENTRE, PLAIN, draw_box, draw_symbol, draw_text
from gui.components.theme import px

# In pixels before zooming: one button, and a column that holds a stepper.
BUTTON, STEPPER_WIDTH = 24, 84


def draw_stepper(painter: QPainter, box: QRect, text: str, steps: tuple[int, ...], fill: QColor | None = None) -> None:
    """`steps` has −1 and 1, as far as they can be taken."""
    colours = theme.colours()
    draw_box(painter, box, colours.paper, colours.field_edge if steps else colours.rule)
    middle = box.adjusted(px(BUTTON), 1, -px(BUTTON), -1)
    painter.fillRect(middle, colours.rule)
    painter.fillRect(middle.adjusted(1, 0, -1, 0), fill or colours.field)
    draw_text(painter, middle, text, PLAIN, colours.ink, CENTRE)
    for step, symbol, left in ((-1, "minus", px(6)), (1, "plus", box.width() - px(BUTTON - 5))):
        ink = colours.accent if step in steps else colours.rule
        draw_symbol(painter, box.adjusted(left, 0, 0, 0), symbol, ink, 13)


def step_at(box: QRect, x: float) -> int:
    """What a click there adds; 0 on the figure."""
    if x < box.left() + px(BUTTON):
        return -1
    return 1 if x > box.right() - px(BUTTON) else 0
