"""Everything about one character: its tabs, the panels beside them, and the line of what is left to spend."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QSizePolicy, QSplitter, QVBoxLayout, QWidget

from gui.components import dialogs, theme
from gui.components.tabs import BookTabs
from gui.components.widgets import named, on_paper
from gui.creation.guide import Guide
from gui.session import Session
from gui.sheet.explanation import Explanation
from gui.sheet.page import PageView
from model.engine.fields import Cell, Table
from model.games.actions import Action
from model.games.game import Check, checks_of, game_of
from model.games.sections import Page

if TYPE_CHECKING:
    from gui.creation.library import Library

MOST_CHECKS_LISTED = 200


class Editor(QWidget):
    # An action has made a new character.
    made = Signal(object)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        game = game_of(session.sheet)
        self.pages: list[PageView] = []
        self.checks: list[Check] | None = None
        self.library: Library | None = None
        self.tabs = BookTabs("Pages of the sheet")
        self.panels = BookTabs("Panels")
        for page in game.tabs:
            self.tabs.addTab(self.view_of(page), theme.literal(page.title))
        self.guide = Guide([self.view_of(step) for step in game.steps]) if game.steps else None
        if self.guide:
            self.tabs.addTab(self.guide, "Creation")
            self.guide.pages.currentChanged.connect(self.page_turned)
            self.guide.advanced.connect(self.begin_step)
        self.tabs.currentChanged.connect(self.page_turned)
        self.explanation = Explanation()
        self.explanation.following.connect(self.go_to)
        self.explanation.adjusting.connect(self.adjust)
        self.panels.addTab(self.explanation, "Explanation")
        self.shelf = QWidget()
        if game.libraries:
            self.panels.addTab(self.shelf, "Library")
        self.panels.currentChanged.connect(self.panel_turned)
        self.check_title = theme.heading("")
        self.check_list = named(on_paper(QListWidget()), "Checks", theme.serif(0.95))
        self.check_list.setWordWrap(True)
        self.check_list.setMinimumHeight(2 * theme.em())
        self.check_list.itemClicked.connect(self.follow_check)
        self.check_list.itemActivated.connect(self.follow_check)
        self.budget = theme.label("", theme.serif(bold=True))
        self.message = theme.problem()
        self.budget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.message.setAccessibleName("Message")
        self.message.hide()
        self.arrange()
        session.changed.connect(self.refresh)
        session.refused.connect(self.refused)
        self.refresh()

    def arrange(self) -> None:
        checks = QWidget()
        self.side = QSplitter(Qt.Orientation.Vertical)
        self.splitter = QSplitter()
        column = QVBoxLayout(checks)
        column.setContentsMargins(9, 2, 4, 0)
        column.setSpacing(2)
        column.addWidget(self.check_title)
        column.addWidget(self.check_list)
        self.side.addWidget(self.panels)
        self.side.addWidget(checks)
        self.side.setSizes([780, 220])
        self.side.setChildrenCollapsible(False)
        self.splitter.setChildrenCollapsible(False)
        self.splitter.addWidget(self.tabs)
        self.splitter.addWidget(self.side)
        self.splitter.setStretchFactor(0, 1)
        self.splitter.setSizes([1000, min(25 * theme.em(), 330)])
        foot = QWidget()
        foot.setAutoFillBackground(True)
        foot.setBackgroundRole(theme.Role.AlternateBase)
        line = QVBoxLayout(foot)
        line.setContentsMargins(16, 1, 16, 1)
        line.setSpacing(0)
        line.addWidget(self.message)
        line.addWidget(self.budget)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.splitter, 1)
        layout.addWidget(foot)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self.explanation.explain(self.session.sheet, self.explanation.cell)
        super().changeEvent(event)

    def view_of(self, page: Page) -> PageView:
        self.pages.append(view := PageView(self.session, page))
        view.chosen.connect(self.explain)
        view.adjusting.connect(self.adjust)
        view.acting.connect(self.act)
        view.browsing.connect(self.browse)
        return view

    @property
    def page(self) -> PageView:
        current = (
            self.guide.pages.currentWidget()
            if self.guide and self.tabs.currentWidget() is self.guide
            else self.tabs.currentWidget()
        )
        assert isinstance(current, PageView)
        return current

    def turn_to(self, view: PageView) -> None:
        if self.guide and view.page in game_of(self.session.sheet).steps:
            self.guide.pages.setCurrentWidget(view)
            self.tabs.setCurrentWidget(self.guide)
        else:
            self.tabs.setCurrentWidget(view)

    def page_turned(self) -> None:
        if self.page.page.library:
            self.open_library().browse(self.page.page.library)
        else:
            self.panels.setCurrentIndex(0)

    def begin_step(self) -> None:
        if self.page.page.library:
            self.browse(self.page.page.library)
        else:
            self.page.views[0].setFocus(Qt.FocusReason.TabFocusReason)

    def panel_turned(self, number: int) -> None:
        if number:
            self.open_library()

    def open_library(self) -> Library:
        if self.library is None:
            from gui.creation.library import Library

            self.library = Library(self.session)
            self.library.added.connect(self.reveal)
            layout = QVBoxLayout(self.shelf)
            layout.setContentsMargins(0, 0, 0, 0)
            layout.addWidget(self.library)
        self.panels.setCurrentIndex(1)
        self.library.show()
        return self.library

    def browse(self, table: Table, search: str = "") -> None:
        self.side.show()
        library = self.open_library()
        library.browse(table)
        library.search.setText(search)
        library.search.setFocus()

    def reveal(self, cell: Cell) -> None:
        for view in self.page.views:
            if position := view.source.position(cell):
                view.setCurrentIndex(view.source.index(*position))

    def refresh(self) -> None:
        sheet = self.session.sheet
        if self.page.widget() is not None:
            self.page.refresh()
        self.explanation.explain(sheet, self.explanation.cell)
        self.message.hide()
        self.budget.setText(
            game_of(sheet).budget(sheet)
            or "  ·  ".join(f"{field.label} {sheet.text(field)}" for field in game_of(sheet).summary)
        )
        if checks_of(sheet) != self.checks:
            self.checks = checks_of(sheet)
            self.check_title.setText(
                f"Checks: {len(self.checks)} {'warning' if len(self.checks) == 1 else 'warnings'}"
                if self.checks
                else "Checks: all is well"
            )
            self.check_list.clear()
            self.check_list.addItems([f"•  {check.message}" for check in self.checks[:MOST_CHECKS_LISTED]])

    def refused(self, message: str, is_text_kept: bool) -> None:
        outcome = "It stays here, but counts only once it is shorter." if is_text_kept else "The value stays as it was."
        self.message.setText(f"{message} {outcome}")
        self.message.show()

    def explain(self, cell: Cell) -> None:
        self.explanation.explain(self.session.sheet, cell)
        if not cell.field.is_input and not self.page.page.library:
            self.panels.setCurrentIndex(0)

    def follow_check(self, item: QListWidgetItem) -> None:
        self.go_to(checks_of(self.session.sheet)[self.check_list.row(item)].cell)

    def go_to(self, cell: Cell) -> None:
        """To the field on this page if it is here, or else on the first page that has it."""
        holders = [
            view
            for view in (self.page, *self.pages)
            if any(cell.field in section.fields for section in view.page.sections)
        ]
        if holders:
            self.turn_to(holders[0])
            holders[0].go_to(cell)
        self.explain(cell)

    def cycle_focus(self) -> None:
        self.side.show()
        stops: list[QWidget] = [self.tabs, self.panels, self.check_list]
        focus = self.focusWidget() or self
        here = next((number for number, stop in enumerate(stops) if stop.isAncestorOf(focus)), -1)
        following = stops[(here + 1) % len(stops)]
        if following is self.tabs and self.explanation.cell:
            self.go_to(self.explanation.cell)
        elif following is self.panels:
            (self.open_library().search if self.panels.currentIndex() else self.explanation.text).setFocus()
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

        dialogs.run(AdjustDialog(self, self.session, cell))

    def act(self, action: Action) -> None:
        from gui.play.action_dialog import ActionDialog

        if not self.commit():
            return
        if obstacle := action.obstacle(self.session.sheet, [other.sheet for other in self.session.company()]):
            dialogs.tell(self, f"{action.label}: {obstacle}.")
        elif dialogs.run(dialog := ActionDialog(self, self.session, action)) and dialog.outcome:
            if action.makes_character:
                self.made.emit(dialog.outcome.document)
            else:
                self.message.setText(dialog.outcome.text)
                self.message.show()
