"""Keeps unsaved work in the user's data folder, to be offered after a crash."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from PySide6.QtCore import QObject, QStandardPaths, Signal

from gui.components.widgets import timer
from gui.party.session import PartySession
from gui.session import Session
from model.engine.document import Document
from model.engine.fields import Cell
from model.engine.refusal import Refusal
from model.files import ambar_format, json_text, parties
from model.files.disk import read_file, write_file
from model.games.party import foes, members

if TYPE_CHECKING:
    from filelock import BaseFileLock

DELAY_MS, RETRY_MS = 700, 5000


def data_folder() -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppDataLocation))


class Rescued(NamedTuple):
    file: Path
    document: Document
    path: Path | None
    on_disk: str
    # The texts that were still being typed.
    typing: Mapping[Cell, str]
    party: parties.Party | None = None
    # By the id of each member, the key of its session, as one may have no file yet.
    member_keys: Mapping[int, str] = {}
    # By the id of each foe.
    foes_typing: Mapping[int, Mapping[Cell, str]] = {}

    @property
    def key(self) -> str:
        return self.file.stem.partition("-")[2]


def typing_from(entries: Iterable[Any], document: Document) -> dict[Cell, str]:
    tables = document.rules.tables
    return {Cell(tables[table].fields[key], int(row)): str(text) for table, key, row, text in entries}


def written_typing(session: Session) -> list[tuple[str, str, int, str]]:
    return [(field.table.key, field.key, row, text) for (field, row), text in session.typing.items()]


def rescued_from(file: Path) -> Rescued:
    kept = json_text.from_json(read_file(file))
    path = Path(kept["path"]) if kept["path"] else None
    if "party" in kept:
        party = parties.from_data(kept["party"], file.parent)
        typing = {number: typing_from(entries, party.foes[number]) for number, entries in kept.get("typing", ())}
        return Rescued(file, party.document, path, kept["on_disk"], {}, party, dict(kept["members"]), typing)
    document = ambar_format.from_data(kept["document"])
    return Rescued(file, document, path, kept["on_disk"], typing_from(kept.get("typing", ()), document))


def recovery_copy(session: Session) -> bytes:
    kept: dict[str, object] = {"path": str(session.path or ""), "on_disk": session.on_disk}
    if isinstance(session, PartySession):
        kept["party"] = parties.to_data(session.whole(), None)
        kept["members"] = [(number, member.key) for number, member in session.listed(members).items()]
        kept["typing"] = [(number, written_typing(foe)) for number, foe in session.listed(foes).items() if foe.typing]
    else:
        kept["document"] = ambar_format.to_data(session.sheet.document)
        kept["typing"] = written_typing(session)
    return json_text.to_json(kept).encode(errors="backslashreplace")


class Recovery(QObject):
    """Each running editor holds a lock, so that another does not take its work for a crashed one's."""

    # Why unsaved work is not being kept; empty once it is again.
    trouble = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.folder = data_folder() / "recovery"
        self.owner = os.urandom(6).hex()
        self.lock: BaseFileLock | None = None
        self.due: set[Session] = set()
        self.is_failing = False
        self.timer = timer(self, DELAY_MS, self.write)
        self.retry = timer(self, RETRY_MS, self.write)

    def lock_of(self, owner: str) -> BaseFileLock:
        """The system holds it for a living process, so what the file contains does not matter."""
        from filelock import FileLock

        return FileLock(self.folder / f"{owner}.lock", timeout=0)

    def is_running(self, owner: str) -> bool:
        try:
            with self.lock_of(owner):
                pass
            (self.folder / f"{owner}.lock").unlink(missing_ok=True)
        except OSError as error:
            return isinstance(error, TimeoutError)
        return False

    def file_of(self, session: Session) -> Path:
        return self.folder / f"{self.owner}-{session.key}.json"

    def note(self, session: Session) -> None:
        self.due.add(session.keeper or session)
        if not self.timer.isActive():
            self.timer.start()

    def write(self) -> bool:
        """Whether all unsaved work is now kept."""
        due = self.due
        self.due = set()
        try:
            for session in due:
                if not (session.modified or session.is_being_typed_in):
                    self.forget(session)
                    continue
                self.folder.mkdir(parents=True, exist_ok=True)
                if self.lock is None:
                    (lock := self.lock_of(self.owner)).acquire()
                    self.lock = lock
                write_file(self.file_of(session), recovery_copy(session))
        except (OSError, Refusal) as error:
            self.due |= due
            self.retry.start()
            self.trouble.emit(f"Unsaved work cannot be kept for recovery ({error}). Save soon.")
        if self.is_failing and not self.due:
            self.trouble.emit("")
        self.is_failing = bool(self.due)
        return not self.due

    def forget(self, session: Session) -> None:
        self.due.discard(session)
        with suppress(OSError):
            self.file_of(session).unlink()

    def orphans(self) -> list[Rescued]:
        """What editors that no longer run have left. A file that cannot be read is left where it is."""
        found = []
        for file in sorted(self.folder.glob("*-*.json")):
            owner = file.name.partition("-")[0]
            if owner != self.owner and not self.is_running(owner):
                with suppress(Refusal, KeyError, TypeError, ValueError):
                    found.append(rescued_from(file))
        return found

    def close(self) -> None:
        self.timer.stop()
        self.retry.stop()
        if self.lock:
            self.lock.release()
            with suppress(OSError):
                Path(self.lock.lock_file).unlink()
        self.lock = None
