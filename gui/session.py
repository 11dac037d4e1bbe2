"""One open character: its sheet, its undo history and its file."""

import hashlib
import os
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QMetaMethod, QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from export.pdf.options import PrintOptions
from gui.components.widgets import timer
from model.engine.document import Document
from model.engine.fields import Cell
from model.engine.refusal import Refusal
from model.engine.sheet import Sheet
from model.files import ambar_format
from model.files.backups import Version
from model.files.capacity import Capacity
from model.files.disk import exists, read_file, write_file
from model.games.game import checks_of, game_of
from model.games.outcomes import Change

# The new figures are painted first, and the warnings follow.
CHECK_MS = 25


def fingerprint(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


class Edit(QUndoCommand):
    """Undo restores the earlier document, so no edit needs an inverse of its own."""

    def __init__(self, session: "Session", after: Document, text: str, run: object) -> None:
        super().__init__(text.replace("&", "&&"))
        self.session = session
        self.before = session.sheet.document
        self.after = after
        self.run = run
        self.is_done = False
        # The edits of one action to several characters, this one among them.
        self.group: Sequence[Edit] = ()

    def id(self) -> int:
        return -1 if self.run is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, Edit) or other.run is not self.run:
            return False
        self.after = other.after
        return True

    def redo(self) -> None:
        self.move(back=False)

    def undo(self) -> None:
        self.move(back=True)

    def move(self, back: bool) -> None:
        """Takes its partners along, but for those that were edited since."""
        is_leading = self.is_done == back
        partners = [other for other in self.unmoved_partners(back) if other.is_next(back)] if is_leading else []
        for edit in (self, *partners):
            edit.is_done = not back
        self.session.show(self.before if back else self.after)
        for other in partners:
            history = other.session.undo
            history.setIndex(history.index() + (-1 if back else 1))

    def unmoved_partners(self, back: bool) -> list["Edit"]:
        """Those of open characters that are yet to be undone, or redone."""
        return [own for own in self.group if own is not self and own.is_done == back and not own.session.is_closed]

    def is_next(self, back: bool) -> bool:
        return self.session.next_step(back) is self


class Session(QObject):
    # Of its file.
    suffix = ".ambar"
    kind = "Character"
    changed = Signal()
    # The checks have caught up with the sheet.
    checked = Signal()
    # Why an edit was not made, and whether its text stays in the editor.
    refused = Signal(str, bool)
    told = Signal(str)
    typed = Signal()
    # The name, the file or the saved state is another.
    retitled = Signal()
    closed = Signal()

    def __init__(self, document: Document, path: Path | None = None, on_disk: str = "", unsaved: bool = False) -> None:
        super().__init__()
        self.sheet = Sheet(document)
        self.path = path
        # The fingerprint of the file as it was last read or written here.
        self.on_disk = on_disk
        # The earlier version that it is a copy of, if any.
        self.version: Version | None = None
        # The party in whose file it is kept, as a foe is.
        self.keeper: Session | None = None
        # The page on which it was last shown.
        self.page = ""
        self.key = os.urandom(8).hex()
        self.ready: Sheet | None = None
        self.capacity = Capacity()
        self.refusals = 0
        self.is_closed = False
        # The texts that stand in editors and are not yet in the document.
        self.typing: dict[Cell, str] = {}
        # Gives the other open characters.
        self.company: Callable[[], Sequence[Session]] = list
        self.is_in_a_party: Callable[[], bool] = bool
        # The cells that the last checks warned of.
        self.warned: set[Cell] = set()
        self.checking = timer(self, CHECK_MS, self.check)
        self.undo = QUndoStack(self)
        if unsaved:
            self.undo.resetClean()
        self.undo.cleanChanged.connect(self.retitled)

    @property
    def modified(self) -> bool:
        return not self.undo.isClean()

    @property
    def is_being_typed_in(self) -> bool:
        return bool(self.typing)

    def next_step(self, back: bool) -> QUndoCommand | None:
        """The one that undo would take back, or redo would make again."""
        return self.undo.command(self.undo.index() - 1 if back else self.undo.index())

    def show(self, document: Document) -> None:
        before = self.sheet
        self.sheet = self.ready if self.ready and self.ready.document is document else before.after(document)
        self.ready = None
        self.changed.emit()
        # One who is only listed in a party has nobody to show the warnings.
        if self.isSignalConnected(QMetaMethod.fromSignal(self.checked)):
            self.checking.start()
        if self.sheet.name != before.name:
            self.retitled.emit()

    def check(self) -> None:
        self.checking.stop()
        self.warned = {check.cell for check in checks_of(self.sheet) if not check.is_to_do}
        self.checked.emit()

    def edited(self, document: Document) -> Sheet:
        return game_of(self.sheet).edited(self.sheet, document)

    def edit(self, document: Document, text: str, run: object = None) -> Edit | None:
        """One step of undo, unless nothing changes. Edits that follow each other in one `run` of typing merge."""
        if document == self.sheet.document:
            return None
        try:
            self.capacity.check(self.sheet.document, document)
        except Refusal as refusal:
            self.refuse(f"{text}: {refusal}.")
            return None
        self.ready = self.edited(document)
        edit = Edit(self, self.ready.document, text, run)
        self.undo.push(edit)
        return edit

    def edit_with_others(self, document: Document, others: Sequence[Change], text: str) -> None:
        sessions = {session.sheet: session for session in self.company()}
        edit_together([(self, document), *((sessions[before], after) for before, after in others)], text)

    def close(self) -> None:
        self.is_closed = True
        self.closed.emit()

    def refuse(self, message: str, is_text_kept: bool = False) -> None:
        self.refusals += 1
        self.refused.emit(message, is_text_kept)

    def tell(self, message: str) -> None:
        self.told.emit(message)

    def note_typing(self, cell: Cell, text: str | None) -> None:
        """None once the editor is done with it."""
        if self.typing.get(cell) != text:
            self.typing.pop(cell, None)
            if text is not None:
                self.typing[cell] = text
            self.typed.emit()

    def let_go_of_file(self) -> None:
        """Another tab was saved in its place, so this one is an unsaved copy."""
        self.path = None
        self.undo.resetClean()
        self.retitled.emit()

    def has_lost_its_file(self) -> bool:
        return self.path is not None and not exists(self.path)

    def is_at_risk(self) -> bool:
        """Whether closing it would lose something."""
        return self.modified or self.has_lost_its_file()

    def changed_on_disk(self) -> bool:
        try:
            return self.path is not None and exists(self.path) and fingerprint(read_file(self.path)) != self.on_disk
        except Refusal:
            return True

    def load(self, document: Document, on_disk: str, step: str = "Load the changes") -> None:
        """Takes the file's newer content, as a step that can be undone."""
        self.undo.push(Edit(self, document, step, None))
        self.on_disk = on_disk
        self.undo.setClean()

    def printed_sheets(self) -> list[Sheet]:
        return [self.sheet]

    def print_options(self, options: PrintOptions) -> PrintOptions:
        return options

    def content(self, path: Path) -> bytes:
        """What a file in that place would hold."""
        return ambar_format.dumps(self.sheet.document)

    def save(self, path: Path) -> None:
        content = self.content(path)
        write_file(path, content)
        self.path = path
        self.on_disk = fingerprint(content)
        self.undo.setClean()
        self.retitled.emit()


def edit_together(changes: Sequence[tuple[Session, Document]], text: str) -> None:
    """Undoing it in any of the sessions undoes it in all."""
    edits = [session.edit(document, text) for session, document in changes]
    group = [edit for edit in edits if edit is not None]
    for edit in group:
        edit.group = group
