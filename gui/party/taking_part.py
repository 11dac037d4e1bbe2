"""Who is ticked in a page's table: at first the members, and not the foes."""

from PySide6.QtCore import QObject

from gui.party.page import PartyPage
from gui.party.roster_table import RosterTable
from gui.session import Session


class TakingPart(QObject):
    def __init__(self, page: PartyPage, table: RosterTable) -> None:
        super().__init__(page)
        self.page = page
        self.toggled: set[int] = set()
        table.ticked.connect(self.toggle)

    def has(self, number: int) -> bool:
        is_member = self.page.party.characters[number].keeper is None
        return is_member != (number in self.toggled)

    def toggle(self, number: int) -> None:
        # What is under way was begun for others.
        self.page.panel.cancel()
        self.toggled ^= {number}
        self.page.refresh()

    def actors(self) -> list[Session]:
        """If there are none, the page says so."""
        actors = [session for number, session in self.page.party.fighters.items() if self.has(number)]
        if not actors:
            self.page.party.refuse("Tick at least one who takes part.")
        return actors
