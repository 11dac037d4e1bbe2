"""What the pages of a party have in common."""

from PySide6.QtWidgets import QWidget

from gui.party.requests import PartyRequests
from gui.party.session import PartySession
from gui.play.procedure_panel import ProcedurePanel
from gui.session import Session
from model.engine.sheet import Sheet

# In pixels before zooming.
MARGINS = (20, 10, 20, 10)


class PartyPage(QWidget):
    """Made when it is first turned to, and brought up to date only while it shows."""

    # What the side panel says while no procedure runs.
    advice = ""

    def __init__(self, party: PartySession, panel: ProcedurePanel, requests: PartyRequests) -> None:
        super().__init__()
        self.party = party
        self.panel = panel
        self.requests = requests
        # They stand in the header while the page shows.
        self.tools: QWidget | None = None

    def refresh(self) -> None:
        raise NotImplementedError

    def previewed(self, session: Session) -> Sheet:
        """As the procedure in the side panel would leave it."""
        sessions = self.panel.sessions
        return (
            self.panel.record.sheets[sessions.index(session)]
            if self.panel.record and session in sessions
            else session.sheet
        )

    def commit(self) -> bool:
        """Takes what is being typed. False if it was refused."""
        return True

    def take_focus(self) -> None:
        self.setFocus()
        self.focusNextChild()
