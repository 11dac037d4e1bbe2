"""The page on which time passes for a party: marches, camps, rest and healing."""

from functools import partial

from PySide6.QtWidgets import QSpinBox, QWidget

from gui.components import theme
from gui.components.buttons import Button
from gui.components.flow_layout import FlowLayout
from gui.components.layout import STRETCH, Scrolling, SectionTitle, column, holding, row
from gui.components.theme import px
from gui.components.widgets import named
from gui.party.page import MARGINS, PartyPage
from gui.party.requests import PartyRequests
from gui.party.roster_table import Line, RosterTable
from gui.party.session import PartySession
from gui.party.taking_part import TakingPart
from gui.play.procedure_panel import ProcedurePanel
from model.games import party as party_rules
from model.games.ambarquenta.party.glances import STATE_HEADS, state_row
from model.games.ambarquenta.play.procedures.catalogue import PARTY_GROUPS
from model.games.party import LATEST, Time
from model.games.procedures import Procedure

CLOCK_RANGES = {"Day": (1, Time.at(LATEST).day - 1), "Hour": (0, 23), "Minute": (0, 59)}


def change_in_words(old: str, new: str) -> str:
    """A list of several leaves no room for what it was."""
    return old if old == new else f"{'' if '; ' in old + new else old} → {new or 'none'}".strip()


class TravelPage(PartyPage):
    advice = "Tick who takes part, then choose what they do. The clock moves on with them, and can be set by hand."
    procedure_groups = PARTY_GROUPS

    def __init__(self, party: PartySession, panel: ProcedurePanel, requests: PartyRequests) -> None:
        super().__init__(party, panel, requests)
        self.table = RosterTable("Who takes part")
        self.taking_part = TakingPart(self, self.table)
        self.clock = [self.clock_box(name, *limits) for name, limits in CLOCK_RANGES.items()]
        self.tools = holding(
            row(*(own for box in self.clock for own in (theme.label(box.accessibleName()), box)), gap=8)
        )
        self.who = SectionTitle("Who takes part")
        groups = [self.group(title) for title, procedures in PARTY_GROUPS.items() if procedures]
        scrolling = Scrolling("Travel and rest")
        content = column(column(self.who, self.table, gap=4), *groups, STRETCH, gap=12, margins=MARGINS)
        scrolling.setWidget(holding(content))
        self.setLayout(column(scrolling))

    def clock_box(self, name: str, least: int, most: int) -> QSpinBox:
        box = named(QSpinBox(), name, theme.serif())
        box.setRange(least, most)
        box.setKeyboardTracking(False)
        box.valueChanged.connect(self.set_clock)
        return box

    def group(self, title: str) -> QWidget:
        buttons = holding(flow := FlowLayout(px(8), justified=False))
        for procedure in PARTY_GROUPS[title]:
            flow.addWidget(Button(f"{procedure.label}…", partial(self.start, procedure)))
        return holding(column(SectionTitle(title), buttons, gap=8))

    def start(self, procedure: Procedure) -> None:
        self.commit()
        if actors := self.taking_part.actors():
            company = [
                session for session in self.party.fighters.values() if session not in actors and not session.keeper
            ]
            self.panel.start(procedure, actors, company, self.party)

    def set_clock(self) -> None:
        time = Time(*(box.value() for box in self.clock))
        self.party.edit(self.party.sheet.document.with_values({party_rules.clock: time.rounds}), "Set the clock")

    def commit(self) -> bool:
        for box in self.clock:
            if box.hasFocus():
                box.interpretText()
        return True

    def refresh(self) -> None:
        for box, value in zip(self.clock, Time.at(self.party.sheet[party_rules.clock]), strict=True):
            box.blockSignals(True)
            box.setValue(value)
            box.blockSignals(False)
        lines = []
        is_previewed = False
        for number, session in self.party.fighters.items():
            now, after = session.sheet.cached(state_row), self.previewed(session).cached(state_row)
            texts = [change_in_words(old, new) for old, new in zip(now, after, strict=True)]
            is_previewed = is_previewed or now != after
            lines.append(Line(number, [session.sheet.name, *texts], self.taking_part.has(number)))
        self.table.show_lines(["Name", *STATE_HEADS], lines)
        ending = Time.at(self.previewed(self.party)[party_rules.clock])
        is_later = ending != Time.at(self.party.sheet[party_rules.clock])
        self.who.set_remark(f"once applied: {ending}" if is_later else "not yet applied" if is_previewed else "")
