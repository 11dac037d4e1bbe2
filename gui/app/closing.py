"""The questions before a character is closed, and the one before the editor ends."""

from collections.abc import Sequence

from gui.app.files import DISCARD, SAVE, Files
from gui.components import dialogs
from gui.session import Session

SAVE_ALL, DISCARD_ALL = "Save All", "Discard All"
MOST_NAMED = 12


def risk_of(session: Session) -> str:
    name = session.sheet.name[:80]
    if session.path and session.has_lost_its_file():
        return f"{session.path.name} was deleted or moved, so this may be the only copy of {name}."
    return f"{name} has changes that are not saved."


def may_drop_typing(files: Files, sessions: Sequence[Session]) -> bool:
    window = files.window
    window.commit()
    in_editors = [session for session in sessions if session in window.editors]
    if not all(files.is_typing_settled(session, "Discard that text") for session in in_editors):
        return False
    for session in in_editors:
        if session.typing:
            window.editor_of(session).drop_typing()
    return True


def may_close_tab(files: Files, session: Session) -> bool:
    """The tab of a member or a foe takes nothing with it, as the party still has that one."""
    return may_drop_typing(files, [session]) and may_close(files, files.window.closing_with(session))


def may_close(files: Files, sessions: Sequence[Session]) -> bool:
    """One question for all of them."""
    window = files.window
    if not may_drop_typing(files, sessions):
        return False
    for session in sessions:
        if session.path and not session.is_at_risk() and session.changed_on_disk():
            files.keep_version(session.path, session.content(session.path), is_outdated=True)
    filed = [session for session in sessions if not session.keeper]
    at_risk = [session for session in filed if session.is_at_risk()]
    if not at_risk:
        return True
    window.bring_forward(next((session for session in at_risk if session in window.opened), sessions[-1]))
    lines = list(map(risk_of, at_risk[:MOST_NAMED]))
    if len(at_risk) > MOST_NAMED:
        lines.append(f"So have {len(at_risk) - MOST_NAMED} more.")
    save, discard = (SAVE_ALL, DISCARD_ALL) if len(at_risk) > 1 else (SAVE, DISCARD)
    answer = dialogs.ask(window, "\n".join(lines), save, discard, dialogs.CANCEL)
    return answer == discard or (answer == save and files.save_each(filed))
