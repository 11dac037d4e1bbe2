"""The panel beside the pages: the explanation, the library or the dice, with the checks at its foot."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gui.components.layout import Panel, SectionTitle, column, holding
from gui.components.remarks import Remark, Remarks
from gui.components.tabs import BookTabs
from gui.components.theme import px
from gui.session import Session
from gui.sheet.explanation import TEXT_WIDTH, Explanation
from gui.sheet.requests import Requests
from model.engine.fields import Cell
from model.games.game import Check, Progress, Task, checks_of, game_of

if TYPE_CHECKING:
    from gui.creation.library import LibraryPanel
    from gui.play.dice_tab import DiceTab

# In pixels before zooming.
WIDTH, TALLEST_CHECKS = 304, 150
MOST_CHECKS_LISTED = 200


class Respelling(NamedTuple):
    cell: Cell
    name: str


def symbol_of(check: Check) -> str:
    return "warn" if check.is_breach else "clock" if check.is_to_do else "ask"


def remarks_on(check: Check, target: object) -> Iterator[Remark]:
    yield Remark("check", check.message, target=target, symbol=symbol_of(check))
    for name in check.meant:
        yield Remark("working", f"Change it to {name}", target=Respelling(check.cell, name), indent=2)


class SidePanel(Panel):
    # The library has added the row of this cell.
    added = Signal(object)

    def __init__(self, session: Session, requests: Requests) -> None:
        super().__init__(WIDTH)
        self.session = session
        self.requests = requests
        self.library: LibraryPanel | None = None
        self.checks: list[tuple[Check, object]] | None = None
        self.tabs = BookTabs("Panels")
        self.explanation = Explanation(requests)
        self.tabs.addTab(self.explanation, "Explanation")
        self.shelf = QWidget()
        self.companion: QWidget | None = None
        if game_of(session.sheet).libraries:
            self.tabs.addTab(self.shelf, "Library")
        self.dice: DiceTab | None = None
        self.dice_place = QWidget()
        if game_of(session.sheet).procedure_groups:
            self.tabs.addTab(self.dice_place, "Dice")
        self.tabs.currentChanged.connect(self.turned)
        self.check_title = SectionTitle("Checks")
        self.check_list = Remarks("Checks", TEXT_WIDTH)
        self.check_list.followed.connect(self.follow_check)
        title = column(self.check_title, margins=(0, 0, 12, 2))
        self.foot = holding(column(title, self.check_list, margins=(16, 4, 4, 8)))
        self.setLayout(column(self.tabs, self.foot, grows=self.tabs))

    def turned(self, number: int) -> None:
        if self.tabs.widget(number) is self.shelf:
            self.open_library()
        elif self.tabs.widget(number) is self.dice_place:
            self.open_dice()
        # The steps of a procedure need the whole height.
        self.foot.setVisible(self.tabs.widget(number) is not self.dice_place)

    @property
    def is_playing(self) -> bool:
        """A procedure that is under way stays in view while the player looks about."""
        return self.tabs.currentWidget() is self.dice_place and bool(self.dice and self.dice.panel.record)

    def open_dice(self) -> DiceTab:
        if self.dice is None:
            from gui.play.dice_tab import DiceTab

            self.dice = DiceTab(self.session)
            self.dice_place.setLayout(column(self.dice))
        self.show()
        self.tabs.setCurrentWidget(self.dice_place)
        self.dice.show()
        return self.dice

    def show_explanation(self) -> None:
        if not self.is_playing:
            self.tabs.setCurrentWidget(self.explanation)

    def keep_company(self, companion: QWidget | None) -> None:
        """A page's own tab stands first, and in the place of the library."""
        is_playing = self.is_playing and companion is None
        if self.companion is not None:
            self.tabs.removeTab(0)
        self.companion = companion
        if companion is not None:
            self.tabs.insertTab(0, companion, companion.accessibleName())
        if not is_playing:
            self.tabs.setCurrentIndex(0)
        self.tabs.setTabVisible(self.tabs.indexOf(self.shelf), companion is None)

    def prefer_companion(self) -> None:
        self.tabs.setCurrentIndex(0)

    def show_companion(self) -> None:
        self.show()
        self.tabs.setCurrentIndex(0)

    def open_library(self) -> LibraryPanel:
        if self.library is None:
            from gui.creation.library import LibraryPanel

            self.library = LibraryPanel(self.session)
            self.library.added.connect(self.added)
            self.shelf.setLayout(column(self.library))
        self.tabs.setCurrentWidget(self.shelf)
        self.library.show()
        return self.library

    def take_focus(self) -> None:
        current = self.tabs.currentWidget()
        if current is self.dice_place:
            self.open_dice().take_focus()
        else:
            (self.open_library().browser if current is self.shelf else current).setFocus()

    def follow_check(self, target: Cell | Task | Respelling) -> None:
        if isinstance(target, Respelling):
            # The checks may be a moment behind the sheet.
            if any(check.cell == target.cell and target.name in check.meant for check in checks_of(self.session.sheet)):
                document = self.session.sheet.document.with_cell(target.cell, target.name)
                self.session.edit(document, f"Change to {target.name}")
        else:
            self.requests.settle.emit(target)

    def show_checks(self, progress: Progress | None) -> None:
        """While a character is being made, each leads to its step."""
        listed: list[tuple[Check, object]] = [(check, check.cell) for check in checks_of(self.session.sheet)]
        if progress:
            listed = [(task.check, task) for task in progress.tasks]
        listed.sort(key=lambda entry: not entry[0].is_breach)
        if listed == self.checks:
            return
        self.checks = listed
        to_do = sum(check.is_to_do for check, _ in listed)
        warnings = sum(check.is_breach for check, _ in listed)
        counts = (
            f"{warnings} warning{'s' if warnings > 1 else ''}" if warnings else "",
            f"{to_do} to do" if to_do else "",
        )
        self.check_title.set_remark(", ".join(filter(None, counts)) or "all is well")
        remarks = [remark for check, target in listed[:MOST_CHECKS_LISTED] for remark in remarks_on(check, target)]
        self.check_list.show_remarks(remarks or [Remark("check", "Nothing here breaks a rule.", symbol="okay")])
        self.check_list.setFixedHeight(min(self.check_list.full_height() + 2, px(TALLEST_CHECKS)))
