"""One page of a sheet."""

from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from importlib.util import find_spec

from PySide6.QtCore import QPointF
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from gui.components.layout import Scrolling
from gui.components.theme import px
from gui.components.widgets import timer
from gui.session import Session
from gui.sheet.composer import Composer, Part, compose_from_sections
from gui.sheet.prose import ProseEdit
from gui.sheet.requests import Requests
from gui.sheet.roll_command import RollCommand
from gui.tables.list_model import ListModel
from gui.tables.views import SectionView
from model.engine.fields import Cell
from model.engine.sheet import Sheet
from model.games.game import Game, game_of
from model.games.sections import Page

CATCH_UP_MS = 40
# In pixels before zooming.
FOOT, LEAST_FILLED = 4, 240


def composition_of(page: Page, game: Game) -> Callable[[Composer], None]:
    """A game's own, from the package that bears its name, or else the plain one."""
    own = f"gui.{'sheet' if page in game.tabs else 'creation'}.{game.rules.folder}"
    by_hand = import_module(own).COMPOSITIONS if find_spec(own) else {}
    composition: Callable[[Composer], None] = by_hand.get(page, partial(compose_from_sections, page))
    return composition


class PageView(Scrolling):
    """Built when it is first needed, and brought up to date only while it shows."""

    def __init__(self, session: Session, page: Page, requests: Requests) -> None:
        super().__init__(page.title)
        self.session = session
        self.page = page
        self.requests = requests
        self.parts: list[Part] = []
        self.followers: list[Callable[[Sheet], object]] = []
        self.companion: QWidget | None = None
        self.first_stop: QWidget | None = None
        self.screen_filler: QWidget | None = None
        self.filling = timer(self, 0, self.fill_screen)
        self.shown: Sheet | None = None
        self.warned = session.warned
        # The view in which a cell was last chosen.
        self.current: SectionView | None = None
        self.outdated: list[SectionView] = []
        self.catching_up = timer(self, CATCH_UP_MS, self.catch_up)
        self.verticalScrollBar().valueChanged.connect(self.catch_up)

    @property
    def is_built(self) -> bool:
        return self.shown is not None

    def build(self) -> None:
        if self.is_built:
            return
        composer = Composer(self.session, self.requests)
        composition_of(self.page, game_of(self.session.sheet))(composer)
        self.parts = composer.parts
        self.followers = composer.followers
        self.companion = composer.companion
        self.screen_filler = composer.screen_filler
        self.first_stop = composer.first_stop or next(iter(self.views), None)
        self.warned = self.session.warned
        self.shown = self.session.sheet
        for view in self.views:
            view.chosen.connect(self.cell_chosen)
            view.adjusting.connect(self.requests.adjust)
            RollCommand(view, self.requests)
        self.setWidget(composer.finished())
        self.follow()

    @property
    def views(self) -> list[SectionView]:
        return [part for part in self.parts if isinstance(part, SectionView)]

    def cell_chosen(self, cell: Cell) -> None:
        view = self.sender()
        assert isinstance(view, SectionView)
        if self.current and self.current is not view:
            self.current.clearSelection()
        self.current = view
        rect = view.visualRect(view.currentIndex())
        centre = view.viewport().mapTo(self.widget() or self, QPointF()).toPoint() + rect.center()
        self.ensureVisible(centre.x(), centre.y(), px(10), rect.height() // 2 + px(4))
        self.requests.explain.emit(cell)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.filling.start()

    def fill_screen(self) -> None:
        if self.screen_filler is not None:
            room = self.viewport().height() - self.screen_filler.y() - px(FOOT)
            self.screen_filler.setFixedHeight(max(room, px(LEAST_FILLED)))

    def showEvent(self, event: QShowEvent) -> None:
        self.build()
        if self.shown is self.session.sheet:
            # Something beside the sheet may have changed, such as a basket.
            self.follow()
        self.refresh(highlight=False)
        super().showEvent(event)

    def refresh(self, highlight: bool = True) -> None:
        """What can be seen comes first. The parts that are scrolled out of sight follow after the repaint."""
        if self.shown is None or (self.shown is self.session.sheet and self.warned == self.session.warned):
            return
        self.warned = self.session.warned
        self.shown = self.session.sheet
        self.outdated = []
        for part in self.parts:
            if isinstance(part, SectionView) and part is not self.current and self.is_scrolled_away(part):
                self.outdated.append(part)
            else:
                part.refresh(highlight)
        self.follow()
        if self.outdated:
            self.catching_up.start()

    def is_scrolled_away(self, part: QWidget) -> bool:
        top = part.mapTo(self.viewport(), QPointF()).y()
        return top > self.viewport().height() or top + part.height() < 0

    def catch_up(self) -> None:
        if self.outdated:
            while self.outdated:
                self.outdated.pop().refresh(False)
            self.follow()

    def follow(self) -> None:
        for follower in self.followers:
            follower(self.session.sheet)

    def commit(self) -> None:
        for part in self.parts:
            if isinstance(part, SectionView | ProseEdit):
                part.commit()

    def drop_typing(self) -> None:
        for part in self.parts:
            if isinstance(part, SectionView | ProseEdit):
                part.drop_typing()

    def resume_typing(self, cell: Cell, text: str) -> None:
        """In the part that `go_to` has found."""
        part = self.part_with(cell)
        if isinstance(part, SectionView):
            part.resume_typing(text)
        elif isinstance(part, ProseEdit):
            part.setPlainText(text)
            part.commit()

    def part_with(self, cell: Cell) -> Part | None:
        self.build()
        self.refresh(highlight=False)
        self.catch_up()
        holders = (
            part
            for part in self.parts
            if (part.can_show(cell) if isinstance(part, SectionView) else part.field is cell.field)
        )
        return next((part for part in holders if part.isVisibleTo(self)), None)

    def borrowed_rows(self) -> Iterator[tuple[str, Cell]]:
        """Those that a list shows though the character has not got them, such as untrained skills."""
        self.build()
        self.refresh(highlight=False)
        self.catch_up()
        for model in (view.source for view in self.views if isinstance(view.source, ListModel)):
            for row in range(self.session.sheet.size(model.table), model.sheet.size(model.table)):
                yield model.sheet.row_name(model.table, row), Cell(model.table.first, row)

    def go_to(self, cell: Cell) -> None:
        part = self.part_with(cell)
        if isinstance(part, SectionView):
            part.go_to(cell)
        elif part:
            part.setFocus()
            self.ensureWidgetVisible(part)
