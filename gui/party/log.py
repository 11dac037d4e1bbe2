"""The party's dice log, the latest entry first."""

from itertools import groupby

from gui.components.layout import column
from gui.components.remarks import Remark, Remarks
from gui.party.page import MARGINS, PartyPage
from gui.party.requests import PartyRequests
from gui.party.session import PartySession
from gui.play.procedure_panel import ProcedurePanel
from model.engine.rules_data import Row
from model.games import party as party_rules
from model.games.actions import MOST_DICE_LOG_ROWS


def occasion(entry: Row) -> str:
    if fight_round := entry.get(party_rules.logged_round.key):
        return f"Round {fight_round}"
    return str(party_rules.Time.at(entry.get(party_rules.logged_clock.key, 0)))


class LogPage(PartyPage):
    advice = f"The latest {MOST_DICE_LOG_ROWS} entries are kept. Lasting changes stay in each character’s own log."

    def __init__(self, party: PartySession, panel: ProcedurePanel, requests: PartyRequests) -> None:
        super().__init__(party, panel, requests)
        self.entries = Remarks("Dice log")
        self.setLayout(column(self.entries, margins=(MARGINS[0], 0, 8, 0)))

    def refresh(self) -> None:
        remarks = []
        for title, entries in groupby(reversed(self.party.sheet.document.rows(party_rules.dice_log)), occasion):
            remarks += [Remark("heading", title), *(Remark("gain", entry.get("entry", "")) for entry in entries)]
        self.entries.show_remarks(remarks or [Remark("sentence", "Nothing has been rolled yet.")])
