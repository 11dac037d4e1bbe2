"""Offers what a crashed editor has left, and opens it again."""

from collections.abc import Mapping

from gui.app.files import DISCARD
from gui.app.party_files import open_party
from gui.app.recovery import Rescued
from gui.app.workspace import Workspace
from gui.components import dialogs
from gui.party.session import PartySession
from gui.session import Session
from model.engine.fields import Cell


def resume_typing(window: Workspace, session: Session, typing: Mapping[Cell, str]) -> None:
    for cell, text in typing.items():
        window.bring_forward(session)
        window.editor_of(session).resume_typing(cell, text)


def restore_character(window: Workspace, rescued: Rescued, is_member: bool) -> Session:
    """Into the session of its file, if that is open already; a second copy of one file opens on its own."""
    session = window.session_of(rescued.path) if rescued.path else None
    if session and not session.modified and not isinstance(session, PartySession):
        session.load(rescued.document, rescued.on_disk, "Recover")
        session.undo.resetClean()
    else:
        session = Session(rescued.document, None if session else rescued.path, rescued.on_disk, unsaved=True)
        window.adopt(session)
    if not is_member:
        window.bring_forward(session)
    resume_typing(window, session, rescued.typing)
    return session


def restore_party(window: Workspace, rescued: Rescued, characters: Mapping[str, Session]) -> None:
    """In the place of the party of its file, if that is open and unchanged."""
    assert rescued.party
    held = window.session_of(rescued.path) if rescued.path else None
    outdated = held if isinstance(held, PartySession) and not held.has_own_changes else None
    party = PartySession(rescued.party, None if held and not outdated else rescued.path, rescued.on_disk, unsaved=True)
    members = {number: characters[key] for number, key in rescued.member_keys.items() if key in characters}
    open_party(window, party, members)
    if outdated:
        window.dissolve(outdated)
    for number, typing in rescued.foes_typing.items():
        resume_typing(window, party.characters[number], typing)


def recover(window: Workspace) -> None:
    rescued = window.recovery.orphans()
    if not rescued:
        return
    names = ", ".join(copy.document[copy.document.rules.name][:40] or "Unnamed" for copy in rescued[:12])
    answer = dialogs.ask(window, f"The editor ended with unsaved work: {names}.", "Recover", DISCARD, "Ask next time")
    if answer == "Recover":
        members = {key for copy in rescued for key in copy.member_keys.values()}
        characters = {
            copy.key: restore_character(window, copy, copy.key in members) for copy in rescued if not copy.party
        }
        for copy in rescued:
            if copy.party:
                restore_party(window, copy, characters)
    # The old copies go only once the new ones are written.
    if answer == DISCARD or (answer == "Recover" and window.recovery.write()):
        for copy in rescued:
            copy.file.unlink(missing_ok=True)
