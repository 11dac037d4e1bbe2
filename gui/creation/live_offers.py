"""A list of offers that follows the character while it is in sight."""

from collections.abc import Callable, Sequence

from PySide6.QtGui import QShowEvent

from gui.creation.offer_list import OfferList
from gui.session import Session
from model.engine.sheet import Sheet
from model.games.libraries import Shelf


class LiveOffers(OfferList):
    def __init__(
        self, title: str, session: Session, shelves_of: Callable[[Sheet], Sequence[Shelf]], is_in_panel: bool = False
    ) -> None:
        super().__init__(title, is_in_panel)
        self.session = session
        self.shelves_of = shelves_of
        self.listed: Sheet | None = None
        session.checked.connect(self.reload)

    @property
    def is_outdated(self) -> bool:
        return self.listed is not self.session.sheet

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.reload()

    def reload(self) -> None:
        if self.isVisible() and self.is_outdated:
            self.listed = self.session.sheet
            self.show_shelves(self.shelves_of(self.listed))
