"""A party's dealings with the files of its members."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from gui.app.workspace import Workspace
from gui.components import dialogs
from gui.party.session import PartySession
from gui.session import Session, fingerprint
from model.engine.refusal import Refusal
from model.engine.rules_data import Row
from model.files import ambar_format, parties
from model.games import party as party_rules
from model.games.catalogue import DEFAULT
from model.games.game import game_of
from model.games.party import FILE

CHARACTERS = "Characters (*.ambar)"


def member_from(window: Workspace, row: Row) -> Session:
    """One that is open already is not read again, so that there is one of it."""
    path = Path(row[FILE])
    held = window.session_of(path) if row[FILE] else None
    if held and not isinstance(held, PartySession):
        return held
    content = parties.member_content(row)
    return Session(ambar_format.loads(content), path, fingerprint(content))


def open_party(window: Workspace, party: PartySession, rescued: Mapping[int, Session], show: bool = True) -> None:
    """`rescued` has, by their ids, the members who were recovered after a crash."""
    window.add(party, show=False)
    for row in party.sheet.document.rows(party_rules.members):
        try:
            member = rescued.get(row["id"]) or member_from(window, row)
            if member in party.members:
                raise Refusal(parties.LISTED_TWICE)
            party.hold(row["id"], member)
        except Refusal as refusal:
            party.absences[row["id"]] = parties.absence(row, refusal)
    window.retitle()
    if show:
        window.bring_forward(party)


def new_party(window: Workspace) -> None:
    """Of the characters that have tabs, and with the house rules of the first."""
    window.commit()
    members = [session for session in window.sessions if not session.keeper][: party_rules.MOST_LISTED]
    documents = (member.sheet.document for member in members if game_of(member.sheet).id == DEFAULT)
    party = PartySession(parties.new("The Party", next(documents, None)))
    window.add(party, show=False)
    party.add_members(members)
    party.undo.clear()
    if members:
        party.undo.resetClean()
    window.bring_forward(party)


def show_party(window: Workspace) -> None:
    """That of the character in view, or any that is open, or else a new one."""
    own = (party for party in window.parties if window.editor and window.session in party.characters.values())
    if party := next(own, None) or next(iter(window.parties), None):
        window.bring_forward(party)
    else:
        new_party(window)


def add_members(window: Workspace, party: PartySession, paths: Sequence[Path] = ()) -> None:
    members = []
    for path in paths or dialogs.ask_open_several(window, "Add Members", CHARACTERS):
        try:
            members.append(member_from(window, {FILE: str(path.absolute())}))
        except Refusal as refusal:
            dialogs.tell(window, f"{path.name} cannot be opened: {refusal}.")
    try:
        party.add_members(members)
    except Refusal as refusal:
        dialogs.tell(window, f"They cannot be added: {refusal}.")


def locate(window: Workspace, party: PartySession, number: int) -> None:
    """Others who are missing are looked for in the same folder."""
    missing = {row["id"]: row for row in party.sheet.document.rows(party_rules.members) if row["id"] in party.absences}
    path = dialogs.ask_open(window, f"Locate {missing[number].get('name') or 'the Member'}", CHARACTERS)
    if path is None:
        return
    try:
        found = {number: member_from(window, {FILE: str(path.absolute())})}
    except Refusal as refusal:
        dialogs.tell(window, f"{path.name} cannot be opened: {refusal}.")
        return
    for other, row in missing.items():
        beside = path.absolute().parent / Path(row[FILE]).name
        if other != number and beside.name != path.name:
            with suppress(Refusal):
                found[other] = member_from(window, {FILE: str(beside)})
    party.add_members(list(found.values()), in_place_of=list(found))


def add_foes(window: Workspace, party: PartySession) -> None:
    from gui.party.ambarquenta.adding_foes import AddFoes

    dialogs.run(AddFoes(window, party, [session.sheet for session in window.characters]))
