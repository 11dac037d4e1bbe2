"""The party's house rules, and the handing of them to its characters."""

from gui.components import theme
from gui.components.buttons import Button
from gui.components.layout import column, row
from gui.party.page import MARGINS, PartyPage
from gui.party.requests import PartyRequests
from gui.party.session import PartySession
from gui.play.procedure_panel import ProcedurePanel
from gui.sheet.page import PageView
from gui.sheet.requests import Requests
from model.files.campaigns import campaign_page

MOST_NAMED = 5


class HouseRulesPage(PartyPage):
    advice = (
        "Each character plays by the rules on its own sheet, so hand these out after a change. Home-made entries "
        "are added to those that a character has. New foes get them at once."
    )

    def __init__(self, party: PartySession, panel: ProcedurePanel, requests: PartyRequests) -> None:
        super().__init__(party, panel, requests)
        self.settings = PageView(party.house_rules, campaign_page(party.house_rules.sheet.rules), Requests(self))
        self.standing = theme.aside()
        self.handing = Button("Hand them to all", self.hand_out, look="main")
        head = row(self.standing, self.handing, gap=12, margins=(*MARGINS[:3], 0), grows=self.standing)
        self.setLayout(column(head, self.settings, grows=self.settings))

    def hand_out(self) -> None:
        if self.commit():
            self.party.hand_out_house_rules()

    def commit(self) -> bool:
        refusals = self.party.house_rules.refusals
        self.settings.commit()
        return self.party.house_rules.refusals == refusals

    def refresh(self) -> None:
        self.settings.refresh()
        names = [session.sheet.name for session in self.party.under_other_rules()]
        more = f" and {len(names) - MOST_NAMED} more" if names[MOST_NAMED:] else ""
        differing = f"These play by other rules: {', '.join(names[:MOST_NAMED])}{more}."
        self.standing.setText(differing if names else "Everyone plays by these rules.")
        self.handing.setVisible(bool(names))
