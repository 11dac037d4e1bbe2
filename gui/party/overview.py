"""The first page of a party: its name, and what the game master needs of each member and foe."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from export.text.party_table import party_row
from gui.components import theme
from gui.components.buttons import Button, link
from gui.components.layout import STRETCH, Scrolling, SectionTitle, column, holding, row
from gui.components.prompt import Offer, Prompt
from gui.components.theme import px
from gui.components.widgets import LineEdit, named
from gui.party.offers import fill, offer, pop_up
from gui.party.page import MARGINS, PartyPage
from gui.party.requests import PartyRequests
from gui.party.roster_table import Line, RosterTable
from gui.party.session import PartySession
from gui.play.procedure_panel import ProcedurePanel
from gui.session import Session
from model.engine.fields import Table
from model.engine.refusal import Refusal
from model.files import samples
from model.games import party as party_rules
from model.games.catalogue import DEFAULT, SAMPLES, TITLES
from model.games.game import game_named, game_of

NO_MEMBERS = "Nobody belongs to the party yet. Each member stays in a file of its own."
NO_FOES = "Foes are kept in the party’s own file."


class Roster(QWidget):
    """The members or the foes: a table for each game, and a message for each who cannot be read."""

    def __init__(self, page: PartyPage, roster: Table, adding: Button, if_empty: str) -> None:
        super().__init__()
        self.party = page.party
        self.requests = page.requests
        self.roster = roster
        self.tables = {game: RosterTable(f"{roster.label}, {title}") for game, title in TITLES.items()}
        self.notes = {game: theme.aside() for game in TITLES}
        self.note = theme.aside(if_empty)
        self.absences = column()
        self.prompts: dict[int, Prompt] = {}
        self.removing = link("Remove…", self.offer_removal, f"Remove one of the {roster.label.lower()}")
        title = SectionTitle(roster.label, "", adding, self.removing)
        blocks = (block for game in TITLES for block in (self.tables[game], self.notes[game]))
        self.setLayout(column(title, *blocks, self.absences, self.note, gap=4))
        for table in self.tables.values():
            table.chosen.connect(self.open_sheet)
            table.removing.connect(self.remove)

    def open_sheet(self, number: int) -> None:
        self.requests.open_sheet.emit(self.party.characters[number])

    def remove(self, number: int) -> None:
        self.party.dismiss([number], "Remove from the party")

    def offer_removal(self) -> None:
        names = {number: session.sheet.name for number, session in self.party.listed(self.roster).items()}
        offer(self.removing, [(name, partial(self.remove, number)) for number, name in names.items()])

    def refresh(self) -> None:
        listed = self.party.listed(self.roster)
        for game, table in self.tables.items():
            sheets = {number: own.sheet for number, own in listed.items() if game_of(own.sheet).id == game}
            rows = {number: sheet.cached(party_row) for number, sheet in sheets.items()}
            heads = [label for label, _ in next(iter(rows.values()), [("", "")])]
            table.show_lines(heads, [Line(number, [text for _, text in own]) for number, own in rows.items()])
            has_note = sheets and self.roster is party_rules.members
            self.notes[game].setText(game_named(game).party_note(list(sheets.values())) if has_note else "")
            self.notes[game].setVisible(bool(self.notes[game].text()))
        self.note.setVisible(not self.party.sheet.size(self.roster))
        self.removing.setEnabled(bool(listed))
        ids = party_rules.ids_in(self.party.sheet.document, self.roster)
        self.show_absences({number: words for number, words in self.party.absences.items() if number in ids})

    def show_absences(self, absences: Mapping[int, str]) -> None:
        for number, words in absences.items():
            if number not in self.prompts:
                self.prompts[number] = Prompt()
                self.absences.addWidget(self.prompts[number])
                offers: list[Offer] = [("Remove", partial(self.remove, number))]
                if self.roster is party_rules.members:
                    offers.insert(0, ("Locate…", partial(self.requests.locate.emit, number)))
                self.prompts[number].tell(words, *offers, is_warning=True)
        for number, prompt in self.prompts.items():
            prompt.setVisible(number in absences)


class Overview(PartyPage):
    advice = (
        "Double-click a row, or choose a name at the left, to open that sheet. "
        "Saving the party also saves each member who has changed."
    )

    def __init__(self, party: PartySession, panel: ProcedurePanel, requests: PartyRequests) -> None:
        super().__init__(party, panel, requests)
        self.name = named(LineEdit(), "Name of the party", theme.serif())
        self.name.setFixedWidth(px(320))
        self.name.editingFinished.connect(self.commit)
        self.adding = link("Add members…", self.offer_members)
        self.rosters = [
            Roster(self, party_rules.members, self.adding, NO_MEMBERS),
            Roster(self, party_rules.foes, link("Add foes…", requests.add_foes.emit), NO_FOES),
        ]
        naming = row(theme.label("Name"), self.name, STRETCH, gap=12)
        scrolling = Scrolling("Overview")
        scrolling.setWidget(holding(column(naming, *self.rosters, STRETCH, gap=12, margins=MARGINS)))
        self.setLayout(column(scrolling))

    def offer_members(self) -> None:
        others = [own for own in self.party.company() if not own.keeper and own not in self.party.members]
        menu = fill(QMenu(self), [(own.sheet.name, partial(self.add_member, own)) for own in others])
        menu.addSeparator()
        fill(menu, [(f"Sample: {name}", partial(self.add_sample, key)) for key, name in SAMPLES.items()])
        menu.addSeparator()
        pop_up(fill(menu, [("From files…", self.requests.add_from_files.emit)]), self.adding)

    def add_sample(self, key: str) -> None:
        self.add_member(Session(samples.sample(game_named(DEFAULT), key)))

    def add_member(self, session: Session) -> None:
        try:
            self.party.add_members([session])
        except Refusal as refusal:
            self.party.refuse(f"{session.sheet.name} cannot be added: {refusal}.")

    def commit(self) -> bool:
        if not self.name.isModified():
            return True
        self.name.setModified(False)
        field = party_rules.rules.name
        try:
            self.party.edit(self.party.sheet.document.with_values({field: field.parse(self.name.text())}), "Rename")
        except Refusal as refusal:
            self.refresh()
            self.party.refuse(f"Name: {refusal}.")
            return False
        return True

    def refresh(self) -> None:
        if not self.name.isModified():
            self.name.setText(self.party.sheet[party_rules.rules.name])
        for roster in self.rosters:
            roster.refresh()
