"""The window's dealings with files: open, import, save and export."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from export import formats
from export.findings import Imported
from gui import dialogs
from gui.session import Session, fingerprint
from gui.start import remember
from model import storage
from model.files import read_file, write_file
from model.kinds import Refusal

if TYPE_CHECKING:
    from export.importer.source import Foreign
    from gui.window import Window

SAVE, SAVE_AS, DISCARD, OVERWRITE = "Save", "Save As…", "Discard", "Overwrite"
CAMPAIGN = ".ambar-campaign"


class Files:
    def __init__(self, window: Window) -> None:
        self.window = window

    @contextmanager
    def telling(self, what: str) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            dialogs.tell(self.window, f"{what}: {refusal}.")

    def ask_open(self) -> None:
        kinds = " ".join(f"*{suffix}" for suffix in formats.READABLE)
        if path := dialogs.ask_open(self.window, "Open or Import", f"Characters and spreadsheets ({kinds})"):
            self.open(path)

    def open(self, path: Path, show: bool = True) -> None:
        """Only our own format stays tied to its file; a spreadsheet is never written back to."""
        path = path.absolute()
        with self.telling(f"{path.name} cannot be opened"):
            content = read_file(path)
            if held := next(
                (each for each in self.window.sessions if each.path and each.path.resolve() == path.resolve()), None
            ):
                self.window.show_session(held)
                if (
                    held.changed_on_disk()
                    and dialogs.ask(
                        self.window, f"{path.name} has changed on disk.", "Load the changes", dialogs.CANCEL
                    )
                    != dialogs.CANCEL
                ):
                    held.load(storage.loads(content), fingerprint(content))
            elif formats.is_own_format(path, content):
                self.window.add(Session(storage.loads(content), path, fingerprint(content)), show)
            else:
                from gui.importing.reading import built, with_progress

                self.take(
                    with_progress(
                        self.window, f"Reading {path.name}", lambda progress: built(formats.read(path, progress))
                    ),
                    path.name,
                )
            remember(path)

    def paste(self) -> None:
        from gui.importing.reading import ask_for_text, built, with_progress

        if text := ask_for_text(self.window):
            with self.telling("The text cannot be imported"):
                self.take(
                    with_progress(
                        self.window, "Reading the text", lambda progress: built(formats.read_text(text, progress))
                    ),
                    "Pasted text",
                )

    def take(self, found: Imported | Foreign | None, title: str) -> None:
        from gui.importing.reading import report
        from gui.importing.review import ReviewDialog

        if isinstance(found, Imported):
            self.window.add(Session(found.document, unsaved=True))
            report(self.window, found.findings)
        elif found and dialogs.run(review := ReviewDialog(self.window, found, title)):
            for imported in review.imported():
                self.window.add(Session(imported.document, unsaved=True))

    def save(self, session: Session, elsewhere: bool = False) -> bool:
        if not self.window.commit():
            return False
        path = None if elsewhere else session.path
        while path := path or dialogs.ask_save(
            self.window, "Save", session.path.stem if session.path else session.sheet.name, ".ambar", "Character"
        ):
            answer = OVERWRITE
            if path == session.path and session.changed_on_disk():
                answer = dialogs.ask(
                    self.window,
                    f"{path.name} was changed by another program or window since it was opened here.",
                    SAVE_AS,
                    OVERWRITE,
                    dialogs.CANCEL,
                )
            if answer == OVERWRITE:
                try:
                    session.save(path)
                except Refusal as refusal:
                    answer = dialogs.ask(
                        self.window,
                        f"{path.name} was not saved: {refusal}. Your changes are still here.",
                        SAVE_AS,
                        dialogs.CANCEL,
                    )
                else:
                    self.window.recovery.forget(session)
                    remember(path)
                    return True
            if answer == dialogs.CANCEL:
                break
            path = None
        return False

    def may_close(self, session: Session) -> bool:
        if not session.modified:
            return True
        self.window.show_session(session)
        answer = dialogs.ask(
            self.window, f"{session.sheet.name[:80]} has changes that are not saved.", SAVE, DISCARD, dialogs.CANCEL
        )
        return answer == DISCARD or (answer == SAVE and self.save(session))

    def export(self, session: Session, suffix: str, kind: str) -> None:
        if self.window.commit() and (
            path := dialogs.ask_save(self.window, f"Export {kind}", session.sheet.name, suffix, kind)
        ):
            with self.telling(f"{path.name} was not written"):
                for warning in formats.write([session.sheet], path):
                    dialogs.tell(self.window, f"{warning}.")

    def save_campaign(self, session: Session) -> None:
        if self.window.commit() and (
            path := dialogs.ask_save(self.window, "Save Campaign Settings", "Campaign", CAMPAIGN, "Campaign settings")
        ):
            with self.telling(f"{path.name} was not written"):
                write_file(path, storage.campaign_file(session.sheet.document))

    def load_campaign(self, session: Session, path: Path | None = None) -> None:
        if self.window.commit() and (
            path := path or dialogs.ask_open(self.window, "Load Campaign Settings", f"Campaign settings (*{CAMPAIGN})")
        ):
            with self.telling(f"{path.name} cannot be loaded"):
                campaign = storage.loads(read_file(path), storage.CAMPAIGN_FORMAT)
                session.edit(storage.with_campaign(session.sheet.document, campaign), "Load campaign settings")

    def recover(self) -> None:
        rescued = self.window.recovery.orphans()
        if not rescued:
            return
        names = ", ".join(each.document[each.document.game.rules.name][:40] or "Unnamed" for each in rescued[:12])
        answer = dialogs.ask(
            self.window, f"The editor ended with unsaved work: {names}.", "Recover", DISCARD, "Ask next time"
        )
        if answer == "Recover":
            for each in rescued:
                self.window.add(Session(each.document, each.path, each.on_disk, unsaved=True))
        # The old copies go only once the new ones are written.
        if answer == DISCARD or (answer == "Recover" and self.window.recovery.write()):
            for each in rescued:
                each.file.unlink(missing_ok=True)
