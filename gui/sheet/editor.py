"""Everything about one character: the navigation, the header, the pages and the side panel."""

from collections.abc import Mapping
from random import Random

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QLineEdit, QStackedWidget, QWidget

from gui.components import dialogs
from gui.components.layout import column, row
from gui.components.prompt import Prompt
from gui.components.theme import px
from gui.components.widgets import timer
from gui.creation.guide import StepFoot
from gui.session import Session
from gui.sheet.contents import Contents
from gui.sheet.header import Header
from gui.sheet.page import PageView
from gui.sheet.requests import Requests
from gui.sheet.side_panel import SidePanel
from model.engine.fields import Cell, Table
from model.engine.refusal import Refusal
from model.engine.sheet import Sheet
from model.games.actions import Action
from model.games.game import Task, game_of
from model.games.procedures import Cast, Procedure, perform, random_dice
from model.games.sections import Page

# In pixels before zooming. A narrower window shows the navigation's symbols alone, and then drops the side panel.
ROOM_FOR_WORDS, ROOM_FOR_THE_PANEL = 1330, 1190
# While the player rests so long, the next page is built, so that turning to it does not wait.
IDLE_MS = 400


class Editor(QWidget):
    # The action that makes a new character has a dialog of its own.
    generating = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.game = game_of(session.sheet)
        self.requests = Requests(self)
        self.pages = [PageView(session, page, self.requests) for page in self.game.screens]
        self.stack = QStackedWidget()
        for view in self.pages:
            self.stack.addWidget(view)
        self.contents = Contents(self.game)
        self.header = Header(session.sheet, self.requests)
        self.step_foot = StepFoot(self.game.steps, self.turn_to_page)
        self.message = Prompt()
        self.side = SidePanel(session, self.requests)
        self.explanation = self.side.explanation
        # The page on which the explained cell was chosen.
        self.explained_on = self.pages[0]
        self.has_room_for_the_panel = True
        middle = column(self.header, self.stack, self.message, self.step_foot, grows=self.stack)
        frame = row(self.contents, middle, self.side, grows=middle)
        frame.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(frame)
        self.setMinimumSize(480, 240)
        self.idle = timer(self, IDLE_MS, self.build_a_page)
        self.listen()
        self.turn_to_title(session.page)
        self.refresh()
        session.check()

    def listen(self) -> None:
        self.requests.explain.connect(self.explain)
        self.requests.go_to.connect(self.go_to)
        self.requests.settle.connect(self.settle)
        self.requests.adjust.connect(self.adjust)
        self.requests.act.connect(self.act)
        self.requests.roll.connect(self.roll)
        self.requests.perform.connect(self.perform)
        self.requests.turn_to.connect(self.turn_to_page)
        self.requests.show_companion.connect(self.side.show_companion)
        self.requests.prefer_companion.connect(self.side.prefer_companion)
        self.requests.browse.connect(self.browse)
        self.contents.turning.connect(self.turn_to_page)
        self.side.added.connect(self.reveal)
        self.session.changed.connect(self.refresh)
        self.session.checked.connect(self.show_checks)
        self.session.typed.connect(self.idle.start)
        self.session.told.connect(self.message.tell)
        self.session.refused.connect(self.refused)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.contents.set_narrow(self.width() < px(ROOM_FOR_WORDS))
        has_room = self.width() >= px(ROOM_FOR_THE_PANEL)
        if has_room != self.has_room_for_the_panel:
            self.has_room_for_the_panel = has_room
            self.side.setVisible(has_room)
            self.message.tell("" if has_room else "The side panel has made room for the page. F9 shows or hides it.")

    def build_a_page(self) -> None:
        steps = self.game.steps
        likely = [*(steps if self.page.page in steps else ()), *self.game.tabs, *steps[:1]]
        waiting = [view for page in likely for view in self.pages if view.page is page and not view.is_built]
        if waiting and self.isVisible():
            waiting[0].resize(self.stack.size())
            waiting[0].build()
            # Painting it once settles its layout and renders its letters.
            QTimer.singleShot(0, waiting[0], waiting[0].grab)
            self.idle.start()

    @property
    def page(self) -> PageView:
        return self.pages[self.stack.currentIndex()]

    def turn_to_page(self, page: Page) -> None:
        if self.commit():
            self.turn_to(next(view for view in self.pages if view.page is page))
            if page not in self.game.tabs and self.page.first_stop:
                self.page.first_stop.setFocus(Qt.FocusReason.TabFocusReason)

    def turn_to_title(self, title: str) -> None:
        self.turn_to(next((view for view in self.pages if view.page.title == title), self.pages[0]))

    def turn_by(self, step: int) -> None:
        self.turn_to_page(self.pages[(self.stack.currentIndex() + step) % len(self.pages)].page)

    def turn_to(self, view: PageView) -> None:
        self.stack.setCurrentWidget(view)
        self.session.page = view.page.title
        self.message.hide()
        self.idle.start()
        self.contents.show_page(view.page)
        self.step_foot.show_page(view.page)
        self.show_budget()
        if view.page not in self.game.tabs:
            view.build()
        self.side.keep_company(view.companion)
        if view.page not in self.game.tabs:
            self.explanation.explain(self.session.sheet, None)

    def search_on(self, page: Page, text: str) -> None:
        self.turn_to_page(page)
        if self.page.page is page and isinstance(self.page.first_stop, QLineEdit):
            self.page.first_stop.setText(text)

    def browse(self, table: Table, search: str = "") -> None:
        self.side.show()
        if self.page.companion:
            self.turn_to(self.pages[0])
        self.side.open_library().browse(table, search)

    def reveal(self, cell: Cell) -> None:
        for view in self.page.views:
            if position := view.source.position(cell):
                view.put_cursor(view.source.index(*position))

    def show_budget(self) -> None:
        if self.page.page in self.game.steps:
            self.step_foot.budget.setText(self.game.budget(self.session.sheet))

    def refresh(self) -> None:
        self.page.refresh()
        self.header.show_sheet(self.session.sheet)
        cell = self.explained_cell()
        self.explanation.explain(self.sheet_behind(cell), cell)
        self.message.hide()
        self.idle.start()

    def show_checks(self) -> None:
        self.page.refresh()
        progress = self.session.sheet.cached(self.game.progress)
        self.side.show_checks(progress)
        self.contents.show_progress(progress)
        self.show_budget()

    def explained_cell(self) -> Cell | None:
        """After rows were removed, its number may stand for another row, so the cursor decides."""
        cell = self.explanation.cell
        before = self.explanation.sheet
        if cell and before and self.session.sheet.size(cell.field.table) < before.size(cell.field.table):
            view = self.page.current
            return view.source.cell(view.currentIndex()) if view else None
        return cell

    def sheet_behind(self, cell: Cell | None) -> Sheet:
        """A list may show rows that the character has not got, such as untrained skills."""
        view = self.explained_on.current
        is_borrowed = cell and cell.row >= self.session.sheet.size(cell.field.table)
        return view.source.sheet if view and is_borrowed and self.explained_on is self.page else self.session.sheet

    def refused(self, message: str, is_text_kept: bool) -> None:
        outcome = "It stays here, but counts only once it is shorter." if is_text_kept else "The value stays as it was."
        self.message.tell(f"{message} {outcome}", is_warning=True)

    def explain(self, cell: Cell) -> None:
        self.explained_on = self.page
        self.explanation.explain(self.sheet_behind(cell), cell)
        # A page's own tab says more about a row of its list.
        if not cell.field.is_input and (self.page.companion is None or cell.field.table.single):
            self.side.show_explanation()

    def page_with(self, cell: Cell) -> PageView | None:
        """This page if it has the cell, or else the first that does."""
        listing = (view for view in self.pages if any(cell.field in section.fields for section in view.page.sections))
        return next((view for view in (self.page, *listing, *self.pages) if view.part_with(cell)), None)

    def go_to(self, cell: Cell) -> None:
        if view := self.page_with(cell):
            if view is not self.page:
                self.turn_to(view)
            view.go_to(cell)
        if view is None or self.explanation.cell != cell:
            self.explanation.explain(self.session.sheet, cell)

    def settle(self, matter: Cell | Task) -> None:
        """A warning is settled on the page in view if it can be, and what is left to do in its step."""
        if isinstance(matter, Cell):
            self.go_to(matter)
        elif not matter.check.is_to_do and self.page.part_with(matter.check.cell):
            self.go_to(matter.check.cell)
        else:
            self.turn_to_page(matter.step)
            self.go_to_on(self.page, matter.check.cell)

    def go_to_on(self, view: PageView, cell: Cell) -> None:
        self.turn_to(view)
        view.go_to(cell)

    def cycle_focus(self) -> None:
        """From the page to the side panel, the checks, the navigation, and back."""
        self.side.show()
        stops: list[QWidget] = [self.stack, self.side.tabs, self.side.check_list, self.contents.list]
        focus = self.focusWidget() or self
        here = next((number for number, stop in enumerate(stops) if stop.isAncestorOf(focus)), -1)
        following = stops[(here + 1) % len(stops)]
        if following is self.stack:
            (self.page.current or self.page.first_stop or self.page).setFocus()
        elif following is self.side.tabs:
            self.side.take_focus()
        else:
            following.setFocus()

    def commit(self) -> bool:
        """Takes whatever is still being typed. False if it was refused."""
        refusals = self.session.refusals
        for view in self.pages:
            view.commit()
        return self.session.refusals == refusals

    def resume_typing(self, cell: Cell, text: str) -> None:
        self.go_to(cell)
        self.page.resume_typing(cell, text)

    def drop_typing(self) -> None:
        for view in self.pages:
            view.drop_typing()

    def adjust(self, cell: Cell) -> None:
        from gui.sheet.adjust import AdjustDialog

        if cell.row < self.session.sheet.size(cell.field.table):
            dialogs.run(AdjustDialog(self, self.session, cell))
        else:
            self.session.refuse("This row is not yet the character’s own; type something into it first.")

    def roll_through(self, procedure: Procedure) -> None:
        record = perform(procedure, Cast([self.session.sheet]), {}, random_dice(Random()))
        for _, document in record.changes or ():
            self.session.edit(document, procedure.label)
        self.message.tell(f"{record.obstacle}." if record.obstacle else record.text, is_warning=bool(record.obstacle))

    def roll(self, action: Action | Procedure) -> None:
        if not self.commit():
            return
        if isinstance(action, Procedure):
            self.roll_through(action)
            return
        try:
            outcome = action.rolled(self.session.sheet, Random())
        except Refusal as refusal:
            self.session.refuse(f"{action.label}: {refusal}.")
        else:
            self.session.edit(outcome.document or self.session.sheet.document, action.label)

    def perform(self, procedure: Procedure, answers: Mapping[str, object], rolls_at_once: bool) -> None:
        if self.commit():
            company = [other for other in self.session.company() if other.sheet.rules is self.session.sheet.rules]
            self.side.open_dice().panel.start(procedure, [self.session], company, None, answers, rolls_at_once)

    def row_in_hand(self) -> str:
        """The name of the row whose value is being explained."""
        cell = self.explanation.cell
        is_of_a_list = cell is not None and not cell.field.table.single
        return self.sheet_behind(cell).row_name(cell.field.table, cell.row) if cell and is_of_a_list else ""

    def act(self, action: Action) -> None:
        from gui.play.action_dialog import ActionDialog

        if not self.commit():
            return
        if action.makes_character:
            self.generating.emit()
        elif obstacle := action.obstacle(self.session.sheet, [other.sheet for other in self.session.company()]):
            dialogs.tell(self, f"{action.label}: {obstacle}.")
        elif dialogs.run(dialog := ActionDialog(self, self.session, action, self.row_in_hand())) and dialog.outcome:
            self.message.tell(dialog.outcome.text)
