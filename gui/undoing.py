"""Undo and redo as the player asks for them. A step of several characters is not torn apart without a question."""

from PySide6.QtWidgets import QWidget

from gui.components import dialogs
from gui.session import Edit, Session

MOST_NAMED = 12


def left_out(session: Session, back: bool) -> str:
    """The names of those whom the next undo or redo would leave as they are."""
    step = session.next_step(back)
    others = step.unmoved_partners(back) if isinstance(step, Edit) else []
    return ", ".join([other.session.sheet.name[:40] for other in others if not other.is_next(back)][:MOST_NAMED])


def undo(parent: QWidget, session: Session) -> None:
    if names := left_out(session, back=True):
        words = f"Edited since this step: {names}. To undo it for all, first undo the later steps in their tabs."
        if dialogs.ask(parent, words, "Undo it for the others", dialogs.CANCEL) == dialogs.CANCEL:
            return
    session.undo.undo()


def redo(parent: QWidget, session: Session) -> None:
    if names := left_out(session, back=False):
        words = f"This step cannot be redone for {names}, because of other changes since it was undone."
        if dialogs.ask(parent, words, "Redo it for the others", dialogs.CANCEL) == dialogs.CANCEL:
            return
    session.undo.redo()
