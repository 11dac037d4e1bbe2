"""One open party: its own document, and a session for each member and foe."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Signal

from export.pdf.options import PrintOptions
from gui.session import Session, edit_together
from model.engine.document import Document
from model.engine.fields import Table
from model.engine.refusal import Refusal
from model.engine.sheet import Sheet
from model.files import parties
from model.files.campaigns import with_campaign
from model.files.parties import Party
from model.games import party
from model.games.actions import MOST_DICE_LOG_ROWS, with_entries
from model.games.game import game_of


class PartySession(Session):
    suffix = parties.SUFFIX
    kind = "Party"
    # A session that it holds from now on.
    joined = Signal(object)
    # Its own document has changed, or the sheet of a member or a foe.
    stirred = Signal()

    def __init__(self, whole: Party, path: Path | None = None, on_disk: str = "", unsaved: bool = False) -> None:
        super().__init__(whole.document, path, on_disk, unsaved)
        # By their ids. Those who have left are still here, as undo may bring them back.
        self.characters: dict[int, Session] = {}
        # Likewise, why each of the others cannot be read.
        self.absences = dict(parties.unread_foes(whole))
        # The paths of the members as the party's file has them.
        self.filed_paths: dict[int, Path | None] = {}
        self.page = whole.page
        self.house_rules = Session(whole.house_rules)
        self.house_rules.keeper = self
        # A change of the house rules is a step of the party's.
        self.house_rules.undo = self.undo
        self.untouched: set[Session] = set()
        self.changed.connect(self.count_on_members)
        self.changed.connect(self.stirred)
        self.house_rules.changed.connect(self.stirred)
        for number, foe in whole.foes.items():
            self.hold(number, self.foe_from(foe))

    def foe_from(self, document: Document) -> Session:
        foe = Session(document)
        foe.keeper = self
        return foe

    def hold(self, number: int, session: Session) -> None:
        self.characters[number] = session
        self.filed_paths[number] = session.path
        session.changed.connect(self.stirred)
        self.joined.emit(session)

    def listed(self, *rosters: Table) -> dict[int, Session]:
        """Those who could be read."""
        ids = (number for roster in rosters for number in party.ids_in(self.sheet.document, roster))
        return {number: self.characters[number] for number in ids if number in self.characters}

    @property
    def members(self) -> list[Session]:
        return list(self.listed(party.members).values())

    @property
    def foes(self) -> list[Session]:
        return list(self.listed(party.foes).values())

    @property
    def fighters(self) -> dict[int, Session]:
        """All who play by the party's rules; a member from a companion game is only listed."""
        everyone = self.listed(party.members, party.foes).items()
        return {number: own for number, own in everyone if own.sheet.rules is self.house_rules.sheet.rules}

    @property
    def has_own_changes(self) -> bool:
        members = self.listed(party.members).items()
        has_moved = any(member.path != self.filed_paths[number] for number, member in members)
        return not self.undo.isClean() or has_moved or any(foe.modified for foe in self.foes)

    @property
    def modified(self) -> bool:
        return self.has_own_changes or any(member.modified for member in self.members)

    @property
    def is_being_typed_in(self) -> bool:
        return any(foe.typing for foe in self.foes)

    def edited(self, document: Document) -> Sheet:
        return self.sheet.after(party.stamped(document))

    def whole(self) -> Party:
        document = self.sheet.document
        for roster in (party.members, party.foes):
            for row, number in enumerate(party.ids_in(document, roster)):
                if session := self.characters.get(number):
                    place = {party.FILE: str(session.path or "")} if roster is party.members else {}
                    document = document.with_row(roster, row, {"name": session.sheet.name, **place})
        foes = {number: foe.sheet.document for number, foe in self.listed(party.foes).items()}
        return Party(document, foes, self.house_rules.sheet.document, self.page)

    def printed_sheets(self) -> list[Sheet]:
        if not (self.members or self.foes):
            raise Refusal("the party has nobody to print")
        return [session.sheet for session in (*self.members, *self.foes)]

    def print_options(self, options: PrintOptions) -> PrintOptions:
        return replace(options, party=self.sheet.name, foes=len(self.foes))

    def content(self, path: Path) -> bytes:
        return parties.dumps(self.whole(), path)

    def save(self, path: Path) -> None:
        super().save(path)
        self.filed_paths = {number: session.path for number, session in self.characters.items()}
        for foe in self.foes:
            foe.undo.setClean()
        self.retitled.emit()

    def with_enlisted(self, document: Document, roster: Table, sessions: Sequence[Session]) -> Document:
        if len(document.rows(roster)) + len(sessions) > party.MOST_LISTED:
            raise Refusal(f"a party can list {party.MOST_LISTED} {roster.label.lower()} at most")
        for session in sessions:
            number = next((number for number, own in self.characters.items() if own is session), 0)
            if not number:
                taken = {*self.characters, *self.absences}
                number = min(set(range(1, len(taken) + 2)) - taken)
                self.hold(number, session)
            document = document.with_added(roster, {"id": number, "name": session.sheet.name})
        return document

    def add_members(self, sessions: Sequence[Session], in_place_of: Sequence[int] = ()) -> None:
        newcomers = [session for session in dict.fromkeys(sessions) if session not in self.members]
        document = self.with_enlisted(party.without(self.sheet.document, in_place_of), party.members, newcomers)
        self.untouched.update(session for session in newcomers if session.path is None and not session.modified)
        self.edit(document, "Add members")

    def count_on_members(self) -> None:
        """An untouched sample has nothing to lose, except while the party counts on it."""
        self.untouched = {session for session in self.untouched if session.path is None and not session.undo.count()}
        for session in self.untouched:
            if session in self.members:
                session.undo.resetClean()
            else:
                session.undo.setClean()

    def add_foes(self, documents: Sequence[Document]) -> None:
        foes = [self.foe_from(document) for document in documents]
        self.edit(self.with_enlisted(self.sheet.document, party.foes, foes), "Add foes")

    def dismiss(self, ids: Sequence[int], text: str) -> None:
        self.edit(party.without(self.sheet.document, ids), text)

    def with_house_rules(self, session: Session) -> Document:
        return with_campaign(session.sheet.document, self.house_rules.sheet.document)

    def under_other_rules(self) -> list[Session]:
        return [own for own in self.fighters.values() if self.with_house_rules(own) != own.sheet.document]

    def hand_out_house_rules(self) -> None:
        if takers := self.under_other_rules():
            entry = f"The house rules are handed to {', '.join(own.sheet.name for own in takers)}."
            logged = with_entries(self.sheet.document, party.dice_log, [entry], MOST_DICE_LOG_ROWS)
            changes = [(own, self.with_house_rules(own)) for own in takers]
            edit_together([*changes, (self, logged)], "Hand out the house rules")

    def line(self) -> str:
        """Such as "4 members and 3 foes"."""
        sizes = ((self.sheet.size(party.members), "member"), (self.sheet.size(party.foes), "foe"))
        return " and ".join(f"{size} {word}{'s' if size > 1 else ''}" for size, word in sizes if size) or "Nobody yet"


def emblem_of(session: Session) -> str:
    if isinstance(session, PartySession):
        return "party"
    return session.sheet.cached(game_of(session.sheet).profile).emblem
