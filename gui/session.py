"""One open character: its sheet, its undo history and its file."""

import hashlib
import os
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from model import storage
from model.document import Document
from model.fields import Cell
from model.files import read_file, write_file
from model.kinds import Refusal
from model.sheet import Sheet


def fingerprint(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


class Edit(QUndoCommand):
    """Undo restores the earlier document, so no edit needs an inverse of its own."""

    def __init__(self, session: "Session", after: Document, text: str, typing_in: Cell | None) -> None:
        super().__init__(text.replace("&", "&&"))
        self.session, self.before, self.after, self.typing_in = session, session.sheet.document, after, typing_in

    def id(self) -> int:
        return -1 if self.typing_in is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, Edit) or other.typing_in != self.typing_in:
            return False
        self.after = other.after
        return True

    def redo(self) -> None:
        self.session.show(self.after)

    def undo(self) -> None:
        self.session.show(self.before)


class Session(QObject):
    changed = Signal()
    # Why an edit was not made.
    refused = Signal(str)
    # The name, the file or the saved state is another.
    retitled = Signal()

    def __init__(self, document: Document, path: Path | None = None, on_disk: str = "", unsaved: bool = False) -> None:
        super().__init__()
        self.sheet, self.path = Sheet(document), path
        # The fingerprint of the file as it was last read or written here.
        self.on_disk = on_disk
        self.key = os.urandom(8).hex()
        self.ready: Sheet | None = None
        self.refusals = 0
        self.undo = QUndoStack(self)
        if unsaved:
            self.undo.resetClean()
        self.undo.cleanChanged.connect(self.retitled)

    @property
    def modified(self) -> bool:
        return not self.undo.isClean()

    def show(self, document: Document) -> None:
        before = self.sheet
        self.sheet = self.ready if self.ready and self.ready.document is document else before.after(document)
        self.ready = None
        self.changed.emit()
        if self.sheet.name != before.name:
            self.retitled.emit()

    def edit(self, document: Document, text: str, typing_in: Cell | None = None) -> None:
        """One step of undo. A run of typing in one long text merges into one."""
        if document != self.sheet.document:
            self.ready = self.sheet.game.edited(self.sheet, document)
            self.undo.push(Edit(self, self.ready.document, text, typing_in))

    def refuse(self, message: str) -> None:
        self.refusals += 1
        self.refused.emit(message)

    def changed_on_disk(self) -> bool:
        try:
            return self.path is not None and self.path.exists() and fingerprint(read_file(self.path)) != self.on_disk
        except Refusal:
            return True

    def load(self, document: Document, on_disk: str) -> None:
        """Takes the file's newer content, as a step that can be undone."""
        self.undo.push(Edit(self, document, "Load the changes", None))
        self.on_disk = on_disk
        self.undo.setClean()

    def save(self, path: Path) -> None:
        content = storage.dumps(self.sheet.document)
        write_file(path, content)
        self.path, self.on_disk = path, fingerprint(content)
        self.undo.setClean()
        self.retitled.emit()
