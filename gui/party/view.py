"""Everything about one party: the navigation, the header, the pages and the side panel."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QLayout, QStackedWidget, QWidget

from gui import undoing
from gui.components import theme
from gui.components.layout import STRETCH, Panel, column, holding, row
from gui.components.navigation import Navigation, Stop
from gui.components.painting import LARGE, SMALL, draw_emblem, draw_text
from gui.components.prompt import Prompt
from gui.components.theme import px
from gui.components.widgets import timer
from gui.party.ambarquenta.fight import FightPage
from gui.party.ambarquenta.secret_rolls import SecretRollsPage
from gui.party.ambarquenta.travel import TravelPage
from gui.party.house_rules import HouseRulesPage
from gui.party.log import LogPage
from gui.party.overview import Overview
from gui.party.page import PartyPage
from gui.party.requests import PartyRequests
from gui.party.session import PartySession, emblem_of
from gui.play.procedure_panel import ProcedurePanel
from gui.sheet import contents, side_panel
from gui.sheet.editor import ROOM_FOR_WORDS
from model.games import party as party_rules
from model.games.procedures import Procedure, Record


class Entry(NamedTuple):
    title: str
    symbol: str
    page: type[PartyPage]


# By the ids that a party's file stores.
PAGES = {
    "overview": Entry("Overview", "party", Overview),
    "fight": Entry("Fight", "swords", FightPage),
    "secret-rolls": Entry("Secret rolls", "eye", SecretRollsPage),
    "travel": Entry("Travel and rest", "clock", TravelPage),
    "log": Entry("Log", "book", LogPage),
    "house-rules": Entry("House Rules", "rules", HouseRulesPage),
}
FIRST, *_, LAST = PAGES
FOR_ANY_GAME = ("overview", "log")
FOR_AMBARQUENTA = "This page is for characters of Ambarquenta. Those of other games play from their own sheets."


class PartyHeader(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.words = ("", "")
        self.tools = row()
        self.setLayout(row(STRETCH, self.tools, margins=(0, 0, 20, 0)))
        self.setFixedHeight(px(60))

    def show_words(self, name: str, line: str) -> None:
        if (name, line) != self.words:
            self.words = (name, line)
            self.setAccessibleName(f"{name}, {line}")
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        room = self.width() - self.tools.sizeHint().width() - px(108)
        with QPainter(self) as painter:
            painter.fillRect(0, self.height() - 1, self.width(), 1, colours.rule)
            draw_emblem(painter, QRect(px(20), px(8), px(44), px(44)), "flag")
            draw_text(painter, QRect(px(76), px(7), room, px(28)), self.words[0], LARGE, colours.ink)
            draw_text(painter, QRect(px(76), px(34), room, px(18)), self.words[1], SMALL, colours.faint)


class PartyView(QWidget):
    procedure_groups = TravelPage.procedure_groups

    def __init__(self, session: PartySession) -> None:
        super().__init__()
        self.session = session
        self.requests = PartyRequests(self)
        self.pages: dict[str, PartyPage] = {}
        self.stack = QStackedWidget()
        self.header = PartyHeader()
        self.message = Prompt()
        self.navigation = Navigation("Pages of the party")
        self.panel = ProcedurePanel()
        self.advice = theme.aside()
        self.resting = holding(column(self.advice, STRETCH, margins=(16, 12, 16, 8)))
        self.side = Panel(side_panel.WIDTH)
        self.side.setLayout(column(self.panel, self.resting))
        self.panel.hide()
        self.contents = self.make_contents()
        middle = column(self.header, self.stack, self.message, grows=self.stack)
        frame = row(self.contents, middle, self.side, grows=middle)
        frame.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(frame)
        self.setMinimumSize(480, 240)
        # One step may change thirty sheets, and is shown once.
        self.refreshing = timer(self, 0, self.refresh)
        self.listen()
        self.turn_to(session.page)
        if session.absences and self.session.page != FIRST:
            see = ("Show the overview", partial(self.turn_to, FIRST))
            self.message.tell(" ".join(list(session.absences.values())[:3]), see, is_warning=True)

    def make_contents(self) -> Panel:
        way_out = Navigation("Print")
        way_out.show_stops([Stop("Print or PDF", self.requests.print_out.emit, "print", has_rule_above=True)])
        way_out.setFixedHeight(px(46))
        panel = Panel(contents.WIDTH)
        panel.setLayout(column(self.navigation, way_out, gap=2, margins=(0, 6, 0, 4), grows=self.navigation))
        return panel

    def listen(self) -> None:
        self.requests.turn_to.connect(self.turn_to)
        self.requests.undo.connect(self.undo)
        self.panel.previewed.connect(self.show_record)
        self.session.stirred.connect(self.refreshing.start)
        self.session.changed.connect(self.message.hide)
        self.session.changed.connect(self.follow_roster)
        self.session.told.connect(self.message.tell)
        for session in (self.session, self.session.house_rules):
            session.refused.connect(self.refused)

    def follow_roster(self) -> None:
        present = {self.session, *self.session.fighters.values()}
        if not present.issuperset(self.panel.sessions):
            self.panel.give_up("one of its characters has left the party")

    def refused(self, message: str) -> None:
        self.message.tell(message, is_warning=True)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.contents.setFixedWidth(px(contents.NARROW if self.width() < px(ROOM_FOR_WORDS) else contents.WIDTH))

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    @property
    def page(self) -> PartyPage:
        return self.pages[self.session.page]

    def turn_to(self, page_id: str) -> None:
        if self.pages and not self.commit():
            return
        page_id = page_id if page_id in PAGES else FIRST
        if page_id not in self.pages:
            page = self.pages[page_id] = PAGES[page_id].page(self.session, self.panel, self.requests)
            self.stack.addWidget(page)
            if page.tools:
                self.header.tools.addWidget(page.tools)
        self.session.page = page_id
        for page in self.pages.values():
            if page.tools:
                page.tools.setVisible(page is self.page)
        self.stack.setCurrentWidget(self.page)
        self.advice.setText(self.page.advice)
        has_only_companions = self.session.members and not self.session.fighters
        self.message.tell(
            FOR_AMBARQUENTA if has_only_companions and page_id not in FOR_ANY_GAME else "", is_warning=True
        )
        self.refresh()

    def turn_by(self, step: int) -> None:
        ids = list(PAGES)
        self.turn_to(ids[(ids.index(self.session.page) + step) % len(ids)])

    def perform(self, procedure: Procedure) -> None:
        """On the page that shows who takes part."""
        self.turn_to("travel")
        if isinstance(self.page, TravelPage):
            self.page.start(procedure)

    def show_record(self, record: Record | None) -> None:
        if self.panel.isHidden() != (record is None):
            self.resting.setVisible(record is None)
            self.panel.setVisible(record is not None)
            self.side.setVisible(record is not None or self.side.isVisible())
            if layout := self.side.layout():
                layout.activate()
        self.refreshing.start()

    def refresh(self) -> None:
        self.refreshing.stop()
        if self.isVisible():
            sheet = self.session.sheet
            self.header.show_words(
                sheet.name, f"{party_rules.Time.at(sheet[party_rules.clock])} · {self.session.line()}"
            )
            self.show_stops()
            self.page.refresh()

    def show_stops(self) -> None:
        pages = {own: Stop(entry.title, partial(self.turn_to, own), entry.symbol) for own, entry in PAGES.items()}
        stops = [stop for own, stop in pages.items() if own != LAST]
        stops[0] = stops[0]._replace(caption="Party")
        for roster in (party_rules.members, party_rules.foes):
            for place, listed in enumerate(self.session.sheet.document.rows(roster)):
                if session := self.session.characters.get(listed["id"]):
                    stop = Stop(session.sheet.name, partial(self.requests.open_sheet.emit, session), emblem_of(session))
                else:
                    stop = Stop(listed.get("name") or "Missing", partial(self.turn_to, FIRST), "warn")
                stops.append(stop if place else stop._replace(has_rule_above=True, caption=roster.label))
        stops.append(pages[LAST]._replace(has_rule_above=True))
        marked = len(stops) - 1 if self.session.page == LAST else list(PAGES).index(self.session.page)
        looks = [(stop.title, stop.symbol, stop.caption) for stop in stops]
        shown = [(stop.title, stop.symbol, stop.caption) for stop in self.navigation.stops]
        if (looks, marked) == (shown, self.navigation.marked):
            self.navigation.stops = stops
        else:
            self.navigation.show_stops(stops, marked)
            self.navigation.scheduleDelayedItemsLayout()

    def undo(self) -> None:
        undoing.undo(self, self.session)

    def commit(self) -> bool:
        return self.page.commit()

    def cycle_focus(self) -> None:
        """From the page to the side panel, the navigation, and back."""
        focus = self.focusWidget() or self
        if self.stack.isAncestorOf(focus) and self.panel.record:
            self.panel.take_focus()
        elif focus is not self.navigation:
            self.navigation.setFocus()
        else:
            self.page.take_focus()
