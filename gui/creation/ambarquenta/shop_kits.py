"""A starter kit as a card."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter, QPaintEvent

from gui.components import theme
from gui.components.buttons import Pressable
from gui.components.painting import BOLD, SMALL, draw_box, draw_symbol, draw_text
from gui.components.theme import px
from gui.creation.ambarquenta.shop_rows import draw_amount
from model.engine.sheet import Sheet
from model.games.ambarquenta.equipment.money import in_coin
from model.games.ambarquenta.shop.kits import Kit
from model.games.ambarquenta.shop.settling import named


def broken(text: str, width: int) -> tuple[str, str]:
    """The words that fit one line, and the rest."""
    words = text.split()
    count = sum(SMALL.width(" ".join(words[:end])) <= width for end in range(1, len(words) + 1))
    return " ".join(words[:count]), " ".join(words[count:])


class KitCard(Pressable):
    def __init__(self, name: str, slot: Callable[[], object]) -> None:
        super().__init__(f"{name} kit", slot)
        self.kit: Kit | None = None
        self.price = ("", "")
        self.setCheckable(True)

    def sizeHint(self) -> QSize:
        return QSize(px(130), px(66))

    def show_kit(self, kit: Kit, sheet: Sheet, coin: str, is_chosen: bool) -> None:
        self.kit = kit
        self.price = (in_coin(kit.contents.cost(sheet), coin), coin)
        self.setChecked(is_chosen)
        self.setToolTip(named(kit.contents.bought))
        self.setAccessibleDescription(f"{self.toolTip()}; {' '.join(self.price)}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.kit is None:
            return
        colours = theme.colours()
        is_chosen = self.isChecked()
        is_marked = is_chosen or self.hasFocus()
        with QPainter(self) as painter:
            fill = colours.selected if is_chosen or self.underMouse() else colours.panel
            draw_box(painter, self.rect(), fill, colours.accent if is_marked else colours.rule, 6, 1 + self.hasFocus())
            line = QRect(px(9), px(4), self.width() - px(18), px(22))
            title = line.adjusted(draw_symbol(painter, line, self.kit.symbol, colours.accent) + px(5), 0, -px(13), 0)
            draw_text(painter, title, self.words, BOLD, colours.ink)
            corner = line.adjusted(line.width() - px(11), 0, 0, 0)
            draw_symbol(painter, corner, "check" if is_chosen else "plus", colours.accent, 13)
            first, rest = broken(self.kit.summary, line.width())
            draw_text(painter, line.translated(0, px(19)), first, SMALL, colours.faint)
            line.translate(0, px(36))
            taken = draw_amount(painter, line, *self.price, BOLD)
            draw_text(painter, line.adjusted(0, 0, -taken - px(4), 0), rest, SMALL, colours.faint)
