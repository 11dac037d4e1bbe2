"""The page on which the Turambar rolls one test for the whole party."""

from functools import partial

from gui.components import theme
from gui.components.buttons import Button
from gui.components.flow_layout import FlowLayout
from gui.components.layout import STRETCH, Scrolling, SectionTitle, column, holding
from gui.components.theme import px
from gui.party.page import MARGINS, PartyPage
from gui.party.requests import PartyRequests
from gui.party.roster_table import Line, RosterTable
from gui.party.session import PartySession
from gui.party.taking_part import TakingPart
from gui.play.procedure_panel import ProcedurePanel
from gui.session import Session
from model.engine.numbers import figure, signed
from model.games.ambarquenta.party.secret_rolls import SECRET_ROLL, USUAL, usual_totals


class SecretRollsPage(PartyPage):
    advice = "One click rolls for all who are ticked. A target number or real dice can be typed here afterwards."

    def __init__(self, party: PartySession, panel: ProcedurePanel, requests: PartyRequests) -> None:
        super().__init__(party, panel, requests)
        self.table = RosterTable("Totals now")
        self.taking_part = TakingPart(self, self.table)
        buttons = holding(flow := FlowLayout(px(8), justified=False))
        for subject in USUAL:
            flow.addWidget(Button(subject, partial(self.roll, subject), "die"))
        flow.addWidget(Button("Another test…", self.roll))
        self.note = theme.aside()
        totals = column(SectionTitle("Who rolls", "the totals as they stand now"), self.table, self.note, gap=4)
        scrolling = Scrolling("Secret rolls")
        content = column(SectionTitle("Roll for all"), buttons, totals, STRETCH, gap=12, margins=MARGINS)
        scrolling.setWidget(holding(content))
        self.setLayout(column(scrolling))

    def roll(self, subject: str = "") -> None:
        if actors := self.taking_part.actors():
            answers = {"subject": subject} if subject else {}
            self.panel.start(SECRET_ROLL, actors, (), self.party, answers, rolls_at_once=bool(subject))

    def results(self) -> dict[Session, str]:
        record = self.panel.record
        events = record.events if record and self.panel.procedure is SECRET_ROLL else []
        return {
            self.panel.actors[event["place"]]: ", ".join(filter(None, (figure(event["total"]), event["level"])))
            for event in events
            if event.id == "secret_result"
        }

    def refresh(self) -> None:
        results = self.results()
        lines = []
        for number, session in self.party.fighters.items():
            totals = ("–" if total is None else signed(total) for total in session.sheet.cached(usual_totals).values())
            texts = [session.sheet.name, *totals, results.get(session, "")]
            lines.append(Line(number, texts, self.taking_part.has(number)))
        subject = self.panel.record["secret"]["subject"] if results and self.panel.record else ""
        heads = ["Name", *USUAL, f"Rolled for {subject}" if subject else ""]
        self.table.show_lines(heads, lines, stressed=[len(heads) - 1])
        self.note.setText("" if lines else "Add members on the Overview.")
