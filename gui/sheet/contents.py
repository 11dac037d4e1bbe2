"""The panel at the left of a sheet: its pages, the steps of creation, and the ways out to paper and Excel."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal

from gui.components import theme
from gui.components.layout import Panel, column
from gui.components.navigation import Navigation, Stop
from gui.components.theme import px
from model.games.sections import Page

# In pixels before zooming: with its words, and with its symbols alone.
WIDTH, NARROW = 180, 42


class Contents(Panel):
    turning = Signal(object)
    printing = Signal()
    exporting = Signal()

    def __init__(self, pages: Sequence[Page], steps: Sequence[Page]) -> None:
        super().__init__(WIDTH)
        self.pages = pages
        self.steps = steps
        # The step that Creation leads back to.
        self.last_step = steps[0] if steps else None
        self.caption = theme.label("Sheet", theme.serif(theme.NOTE, italic=True), theme.Role.PlaceholderText)
        self.caption.setIndent(px(14))
        self.list = Navigation("Pages")
        ways_out = Navigation("Print and export")
        ways_out.show_stops(
            [
                Stop("Print or PDF", self.printing.emit, "print", has_rule_above=True),
                Stop("Export to Excel", self.exporting.emit, "grid"),
            ]
        )
        ways_out.setFixedHeight(px(74))
        self.setLayout(column(self.caption, self.list, ways_out, gap=2, margins=(0, 8, 0, 4), grows=self.list))

    def stop(self, page: Page, number: int = 0) -> Stop:
        return Stop(page.title, partial(self.turning.emit, page), page.symbol, number, page.opens_group)

    def show_page(self, current: Page) -> None:
        """The steps are listed while one of them is in view."""
        stops = [self.stop(page) for page in self.pages]
        is_creating = current in self.steps
        if is_creating:
            self.last_step = current
        if self.steps:
            go = partial(self.turning.emit, self.last_step)
            stops.append(Stop("Creation", go, "quill", mark="down" if is_creating else "right"))
        if is_creating:
            stops += [self.stop(step, number) for number, step in enumerate(self.steps, 1)]
        marked = len(self.pages) + 1 + self.steps.index(current) if is_creating else self.pages.index(current)
        self.list.show_stops(stops, marked)

    def set_narrow(self, is_narrow: bool) -> None:
        self.setFixedWidth(px(NARROW if is_narrow else WIDTH))
        self.caption.setVisible(not is_narrow)
