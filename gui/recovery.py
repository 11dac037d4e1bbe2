"""Keeps unsaved work in the user's data folder, to be offered after a crash."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QLockFile, QObject, QStandardPaths, Signal

from gui.session import Session
from gui.widgets import timer
from model import storage
from model.document import Document
from model.files import read_file, write_file
from model.kinds import Refusal

DELAY_MS = 700


def data_folder() -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppDataLocation))


class Rescued(NamedTuple):
    file: Path
    document: Document
    path: Path | None
    on_disk: str


class Recovery(QObject):
    """Each running editor holds a lock, so that another does not take its work for a crashed one's."""

    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.folder, self.owner = data_folder() / "recovery", os.urandom(6).hex()
        self.lock = self.lock_of(self.owner)
        self.due: set[Session] = set()
        self.timer = timer(self, DELAY_MS, self.write)

    def lock_of(self, owner: str) -> QLockFile:
        lock = QLockFile(str(self.folder / f"{owner}.lock"))
        # Only the death of its process makes a lock stale, never its age.
        lock.setStaleLockTime(0)
        return lock

    def file_of(self, session: Session) -> Path:
        return self.folder / f"{self.owner}-{session.key}.json"

    def note(self, session: Session) -> None:
        self.due.add(session)
        if not self.timer.isActive():
            self.timer.start()

    def write(self) -> bool:
        """Whether all unsaved work is now kept."""
        due, self.due = self.due, set()
        try:
            for session in due:
                if not session.modified:
                    self.forget(session)
                    continue
                self.folder.mkdir(parents=True, exist_ok=True)
                if not self.lock.isLocked():
                    self.lock.tryLock(0)
                kept = {
                    "path": str(session.path or ""),
                    "on_disk": session.on_disk,
                    "document": storage.to_data(session.sheet.document),
                }
                write_file(self.file_of(session), storage.to_json(kept).encode(errors="backslashreplace"))
        except (OSError, Refusal) as error:
            self.due |= due
            self.failed.emit(f"Unsaved work cannot be kept for recovery ({error}). Save soon.")
        return not self.due

    def forget(self, session: Session) -> None:
        self.due.discard(session)
        with suppress(OSError):
            self.file_of(session).unlink()

    def orphans(self) -> list[Rescued]:
        """What editors that no longer run have left. A file that cannot be read is left where it is."""
        found = []
        for file in sorted(self.folder.glob("*-*.json")):
            lock = self.lock_of(file.name.partition("-")[0])
            if not file.name.startswith(self.owner) and lock.tryLock(0):
                lock.unlock()
                with suppress(Refusal, KeyError, TypeError):
                    kept = storage.from_json(read_file(file))
                    found.append(
                        Rescued(
                            file,
                            storage.from_data(kept["document"]),
                            Path(kept["path"]) if kept["path"] else None,
                            kept["on_disk"],
                        )
                    )
        return found

    def close(self) -> None:
        self.timer.stop()
        self.lock.unlock()
