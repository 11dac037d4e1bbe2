"""The panel at the left of a sheet: its pages, the steps of creation, and the ways out to paper and Excel."""

from functools import partial

from PySide6.QtCore import Signal

from gui.components import theme
from gui.components.layout import Panel, column
from gui.components.navigation import Navigation, Stop
from gui.components.theme import px
from model.games.game import Game, Progress
from model.games.sections import Page

# In pixels before zooming: with its words, and with its symbols alone.
WIDTH, NARROW = 180, 42


class Contents(Panel):
    turning = Signal(object)
    printing = Signal()
    exporting = Signal()

    def __init__(self, game: Game) -> None:
        super().__init__(WIDTH)
        self.game = game
        self.current = game.tabs[0]
        self.done: list[Page] = []
        # The step that Creation leads back to.
        self.last_step = game.steps[0] if game.steps else None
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
        return Stop(
            page.title,
            partial(self.turning.emit, page),
            page.symbol,
            number,
            page.opens_group,
            is_done=page in self.done,
        )

    def show_progress(self, progress: Progress | None) -> None:
        done = [step for step in self.game.steps if progress and step in progress.done]
        if done != self.done:
            self.done = done
            self.show_page(self.current)

    def show_page(self, current: Page) -> None:
        """The steps, and the page for copying from paper, are listed while they are in view."""
        game = self.game
        self.current = current
        pages = [*game.tabs, *game.tools, *([current] if current is game.from_paper else [])]
        stops = [self.stop(page) for page in pages]
        is_creating = current in game.steps
        if is_creating:
            self.last_step = current
        if game.steps:
            go = partial(self.turning.emit, self.last_step)
            stops.append(Stop("Creation", go, "quill", mark="down" if is_creating else "right"))
        if is_creating:
            stops += [self.stop(step, number) for number, step in enumerate(game.steps, 1)]
        marked = len(pages) + 1 + game.steps.index(current) if is_creating else pages.index(current)
        self.list.show_stops(stops, marked)

    def set_narrow(self, is_narrow: bool) -> None:
        self.setFixedWidth(px(NARROW if is_narrow else WIDTH))
        self.caption.setVisible(not is_narrow)
