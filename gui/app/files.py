"""The window's dealings with files: open, import, save and export."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from export import formats
from export.findings import Finding, Imported
from export.pdf.options import PrintOptions
from export.replacing import holds_players_work, keep_beside
from gui.app import party_files, recovery
from gui.app.opening import show_on_desktop
from gui.app.recent import remember
from gui.app.workspace import Workspace
from gui.components import dialogs
from gui.party.session import PartySession
from gui.session import Session, fingerprint
from model.engine.refusal import Refusal
from model.files import ambar_format, campaigns, parties
from model.files.backups import Versions
from model.files.disk import exists, free_path, is_writable, read_file, write_file

if TYPE_CHECKING:
    from export.importer.source import Foreign
    from gui.importing.review import Review

SAVE, SAVE_AS, DISCARD, OVERWRITE = "Save", "Save As…", "Discard", "Overwrite"
SHORTEN = "Go to the text"
NOTICE_MS = 15_000
CAMPAIGN = ".ambar-campaign"


def settings_of(session: Session) -> Session:
    return session.house_rules if isinstance(session, PartySession) else session


def saves_unasked(session: Session) -> bool:
    return session.path is None or (is_writable(session.path) and not session.changed_on_disk())


class Files:
    def __init__(self, window: Workspace) -> None:
        self.window = window
        self.versions = Versions(recovery.data_folder() / "versions")

    @contextmanager
    def telling(self, what: str, advice: str = "") -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            dialogs.tell(self.window, f"{what}: {refusal}.{advice}")

    def ask_open(self) -> None:
        kinds = " ".join(f"*{suffix}" for suffix in (parties.SUFFIX, *formats.READABLE))
        self.open_all(
            dialogs.ask_open_several(self.window, "Open or Import", f"Characters, parties and spreadsheets ({kinds})")
        )

    def open_all(self, paths: Sequence[Path]) -> None:
        for path in paths:
            if path.suffix == CAMPAIGN and self.window.view:
                self.load_campaign(self.window.session, path)
            else:
                self.open(path, show=path is paths[-1] or not self.window.opened)

    def open(self, path: Path, show: bool = True) -> None:
        """Only our own format stays tied to its file; a spreadsheet is never written back to."""
        path = path.absolute()
        advice = " File ▸ Earlier Versions has what was saved in it." if self.versions.has_some_of(path) else ""
        with self.telling(f"{path.name} cannot be opened", advice):
            content = read_file(path)
            if held := self.window.session_of(path):
                self.reopen(held, path, content)
            elif parties.is_party(path, content):
                party = PartySession(parties.loads(content, path), path, fingerprint(content))
                party_files.open_party(self.window, party, {}, show)
            elif formats.is_own_format(path, content):
                document, findings = formats.read_own(content)
                self.window.add(Session(document, path, fingerprint(content)), show)
                self.report_later(f"{path.name} was opened. Please note:", findings)
            else:
                from gui.importing.reading import built, with_progress

                title = f"Reading {path.name}"
                found = with_progress(self.window, title, lambda progress: built(formats.read(path, progress)))
                self.take(found, path.name)
            remember(path, self.window.session_of(path))

    def report_later(self, opening: str, findings: Sequence[Finding]) -> None:
        """At the start, the window is not yet shown."""
        if lines := list(map(str, findings)):
            QTimer.singleShot(0, self.window, lambda: dialogs.report(self.window, opening, lines))

    def reopen(self, session: Session, path: Path, content: bytes) -> None:
        self.window.bring_forward(session)
        self.window.commit()
        if not session.changed_on_disk():
            return
        text = f"{path.name} has changed on disk."
        if session.modified:
            text += " You have unsaved edits here too; they will stay open in a tab of their own."
        if dialogs.ask(self.window, text, "Load the changes", dialogs.CANCEL) == dialogs.CANCEL:
            return
        if isinstance(session, PartySession):
            self.replace_party(session, PartySession(parties.loads(content, path), path, fingerprint(content)))
            return
        theirs = ambar_format.loads(content)
        mine = session.sheet.document
        if session.modified:
            self.window.add(Session(mine, unsaved=True), show=False)
        else:
            self.keep_version(path, ambar_format.dumps(mine), is_outdated=True)
        session.load(theirs, fingerprint(content))

    def replace_party(self, mine: PartySession, theirs: PartySession) -> None:
        assert mine.path
        party_files.open_party(self.window, theirs, {})
        if mine.modified:
            mine.let_go_of_file()
            self.window.recovery.note(mine)
        else:
            self.keep_version(mine.path, mine.content(mine.path), is_outdated=True)
            self.window.dissolve(mine)

    def open_earlier_version(self) -> None:
        from gui.app.earlier_versions import EarlierVersions

        dialog = EarlierVersions(self.window, self.versions.all(), self.window.session if self.window.view else None)
        if not (dialogs.run(dialog) and dialog.document and dialog.version):
            return
        if isinstance(dialog.document, parties.Party):
            party = PartySession(dialog.document, unsaved=True)
            party.version = dialog.version
            party_files.open_party(self.window, party, {})
        else:
            session = Session(dialog.document, unsaved=True)
            session.version = dialog.version
            self.window.add(session)

    def keep_version(self, path: Path, content: bytes, is_outdated: bool = False) -> None:
        """A full data folder must not stop a save. An outdated version that is kept already stays where it is."""
        try:
            if not (is_outdated and self.versions.has(path, content)):
                self.versions.keep(path, content, datetime.now())
        except (OSError, Refusal) as error:
            self.window.statusBar().showMessage(f"The earlier version cannot be kept ({error}).", NOTICE_MS)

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
        from gui.importing.review import Review

        if isinstance(found, Imported):
            self.window.add(Session(found.document, unsaved=True))
            dialogs.report(self.window, "The workbook was imported. Please note:", list(map(str, found.findings)))
        elif found:
            review = Review(found, title)
            review.ended.connect(self.end_review)
            self.window.add_review(review)

    def end_review(self, review: Review, characters: Sequence[Imported]) -> None:
        self.window.remove(review)
        for imported in characters:
            self.window.add(Session(imported.document, unsaved=True))

    def is_typing_settled(self, session: Session, going_on: str) -> bool:
        """Takes what is being typed. The player shortens a text that is too long, or goes on without it."""
        self.window.commit()
        for cell, text in session.typing.items():
            try:
                cell.field.parse(text)
            except Refusal as refusal:
                self.window.bring_forward(session)
                words = f"{cell.field.label} cannot be taken yet: {refusal}."
                if dialogs.ask(self.window, words, SHORTEN, going_on, dialogs.CANCEL) == going_on:
                    return True
                self.window.editor_of(session).resume_typing(cell, text)
                return False
        return True

    def ask_where(self, session: Session, title: str, suffix: str, kind: str, near: Path | None = None) -> Path | None:
        if session.version and not session.path:
            origin = session.version.origin
            name = f"{origin.stem} of {session.version.kept:%Y-%m-%d}" if exists(origin) else origin.stem
            return dialogs.ask_save(self.window, title, name, suffix, kind, beside=origin)
        name = session.path.stem if session.path else session.sheet.name
        return dialogs.ask_save(self.window, title, name, suffix, kind, beside=session.path or near)

    def write(self, session: Session, path: Path) -> None:
        """What the file held is kept first. So is what it holds then, in case the file is lost later."""
        with suppress(Refusal):
            self.keep_version(path, read_file(path))
        earlier = self.window.session_of(path)
        session.save(path)
        if earlier and earlier is not session:
            earlier.let_go_of_file()
            self.window.recovery.note(earlier)
        self.keep_version(path, session.content(path))
        self.window.recovery.forget(session)
        if session.is_being_typed_in:
            self.window.recovery.note(session)
        # The members of a party would crowd everything else out of the recent files.
        if session in self.window.opened:
            remember(path, session)

    def save_all(self) -> bool:
        self.window.commit()
        return self.save_each(self.window.filed)

    def save_each(self, sessions: Sequence[Session]) -> bool:
        """Those that need it. A party comes first, as it saves its members, and again if one has moved since."""
        first = [session for session in sessions if isinstance(session, PartySession)]
        others = [session for session in sessions if session not in first]
        return all(self.save(session) for session in (*first, *others, *first) if session.is_at_risk())

    def save_members(self, party: PartySession, path: Path) -> bool:
        """What brings a question comes first, so that cancelling it leaves no fight half saved."""
        if not is_writable(path):
            raise Refusal("it cannot be written: the file or its folder is read-only, or the folder is gone")
        if not all(self.is_typing_settled(own, "Save the rest") for own in party.foes if own.typing):
            return False
        unfiled = [member for member in party.members if not member.path]
        # One may be saved in the place of another, who then needs a file.
        while members := [member for member in party.members if member.is_at_risk() or not member.path]:
            if not all(self.save(member, near=path) for member in sorted(members, key=saves_unasked)):
                return False
        if unfiled:
            names = ", ".join(member.path.name for member in unfiled if member.path)
            party.told.emit(f"Each member is kept in a file of its own. New beside the party’s: {names}.")
        return True

    def save(self, session: Session, elsewhere: bool = False, near: Path | None = None) -> bool:
        """A foe is saved with its party. One who has no file yet gets a new one `near` that of the party."""
        if session.keeper:
            return self.save_copy(session) if elsewhere else self.save(session.keeper)
        if not self.is_typing_settled(session, "Save the rest"):
            return False
        path = None if elsewhere else session.path
        if path is None and near:
            path = free_path(near.parent, session.sheet.name, session.suffix)
        elif path is None:
            self.window.bring_forward(session)
        title = f"Save {session.sheet.name[:80]}" if near else "Save"
        while path := path or self.ask_where(session, title, session.suffix, session.kind, near):
            answer = OVERWRITE
            if path == session.path and session.changed_on_disk():
                text = f"{path.name} was changed by another program or window since it was opened here."
                answer = dialogs.ask(self.window, text, SAVE_AS, OVERWRITE, dialogs.CANCEL)
            if answer == OVERWRITE:
                try:
                    if isinstance(session, PartySession) and not self.save_members(session, path):
                        break
                    self.write(session, path)
                except Refusal as refusal:
                    text = f"{path.name} was not saved: {refusal}. Your changes are still here."
                    answer = dialogs.ask(self.window, text, SAVE_AS, dialogs.CANCEL)
                else:
                    return True
            if answer == dialogs.CANCEL:
                break
            path = None
        return False

    def save_copy(self, foe: Session) -> bool:
        self.window.commit()
        copy = Session(foe.sheet.document, unsaved=True)
        self.window.add(copy)
        is_saved = self.save(copy)
        if not is_saved:
            self.window.remove(copy)
            self.window.bring_forward(foe)
        return is_saved

    def replace(self, path: Path, content: bytes) -> list[str]:
        """A file with a player's work in it is kept beside the new one; gives the words that say so."""
        copy = keep_beside(path) if holds_players_work(path, content) else None
        write_file(path, content)
        return [f"The earlier {path.name} may hold work of yours, so it is kept as {copy.name}"] if copy else []

    def export(self, session: Session, suffix: str, kind: str) -> None:
        if not self.is_typing_settled(session, "Export the rest"):
            return
        if path := self.ask_where(session, f"Export {kind}", suffix, kind):
            with self.telling(f"{path.name} was not written"):
                content, warnings = formats.rendered(
                    session.printed_sheets(), suffix, session.print_options(PrintOptions())
                )
                for notice in (*self.replace(path, content), *warnings):
                    dialogs.tell(self.window, f"{notice}.")
                self.window.view_of(session).message.tell(
                    f"{path.name} is saved in {path.parent}.",
                    ("Open it", partial(show_on_desktop, path)),
                    ("Show the folder", partial(show_on_desktop, path.parent)),
                )

    def claim_double_clicks(self) -> None:
        from gui.app.desktop import register

        with self.telling("The desktop was not told"):
            register()
            dialogs.tell(
                self.window,
                "A double click on a character or a party now opens it here. Do this again if you move the program.",
            )

    def save_campaign(self, session: Session) -> None:
        self.window.commit()
        title = "Save Campaign Settings"
        kind = "Campaign settings"
        if path := dialogs.ask_save(self.window, title, "Campaign", CAMPAIGN, kind, beside=session.path):
            with self.telling(f"{path.name} was not written"):
                for notice in self.replace(path, campaigns.campaign_file(settings_of(session).sheet.document)):
                    dialogs.tell(self.window, f"{notice}.")

    def load_campaign(self, session: Session, path: Path | None = None) -> None:
        if self.window.commit() and (
            path := path or dialogs.ask_open(self.window, "Load Campaign Settings", f"Campaign settings (*{CAMPAIGN})")
        ):
            with self.telling(f"{path.name} cannot be loaded"):
                campaign = ambar_format.loads(read_file(path), ambar_format.CAMPAIGN_FORMAT)
                holder = settings_of(session)
                holder.edit(campaigns.with_campaign(holder.sheet.document, campaign), "Load campaign settings")
