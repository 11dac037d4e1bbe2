"""What is open: a tab for each character, party and review, and the recovery copies of unsaved work."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMainWindow, QStackedWidget

from gui.app.recovery import Recovery
from gui.app.start import StartScreen
from gui.app.tab_strip import Tab, TabStrip
from gui.components.layout import column, holding
from gui.party.session import PartySession, emblem_of
from gui.session import Session
from gui.sheet.editor import Editor
from model.files.disk import real_path

if TYPE_CHECKING:
    from gui.importing.review import Review
    from gui.party.view import PartyView

START = Tab("Start", "home")


def tab_of(opened: Session | Review) -> Tab:
    if not isinstance(opened, Session):
        return Tab(opened.title, "grid")
    title = opened.sheet.name
    if opened.version and not opened.path:
        title += f" ({opened.version.kept:%Y-%m-%d, %H:%M})"
    return Tab(f"{title} •" if opened.modified else title, emblem_of(opened))


def window_title(session: Session) -> str:
    """Qt puts its mark for unsaved work in the place of [*]."""
    title = session.sheet.name[:80] + (f" ({session.path.name})" if session.path else "")
    return title.replace("[*]", "[*][*]") + "[*] – Ambarquenta"


class Workspace(QMainWindow):
    # Another tab is in view.
    turned = Signal()
    # A character was opened or edited.
    changed = Signal()
    # These bring a widget that was just made, so that the window can connect to it.
    editor_made = Signal(object)
    party_view_made = Signal(object)
    frame_made = Signal()

    def __init__(self) -> None:
        super().__init__()
        # In the order of their tabs, which follow the start screen's.
        self.opened: list[Session | Review] = []
        # An editor is made when its character is first shown, so a large party opens quickly.
        self.editors: dict[Session, Editor] = {}
        self.party_views: dict[Session, PartyView] = {}
        # Every session that is open, in a tab or only in a party.
        self.adopted: list[Session] = []
        self.recovery = Recovery(self)
        self.recovery.trouble.connect(self.warn)

    def make_frame(self) -> None:
        """At the start, and anew for another zoom. The characters and their histories are not touched."""
        self.editors.clear()
        self.party_views.clear()
        self.strip = TabStrip()
        self.tabs = self.strip.tabs
        self.start = StartScreen()
        self.stack = QStackedWidget()
        self.stack.addWidget(self.start)
        self.tabs.addTab("")
        for opened in self.opened:
            self.tabs.addTab("")
            if not isinstance(opened, Session):
                self.stack.addWidget(opened)
        self.tabs.currentChanged.connect(self.turn)
        self.setCentralWidget(holding(column(self.strip, self.stack, grows=self.stack)))
        self.frame_made.emit()

    @property
    def sessions(self) -> list[Session]:
        """The characters that have tabs."""
        return [own for own in self.opened if isinstance(own, Session) and not isinstance(own, PartySession)]

    @property
    def parties(self) -> list[PartySession]:
        return [opened for opened in self.opened if isinstance(opened, PartySession)]

    @property
    def characters(self) -> list[Session]:
        """With the members and foes of the open parties."""
        listed = (session for party in self.parties for session in (*party.members, *party.foes))
        return list(dict.fromkeys((*self.sessions, *listed)))

    @property
    def filed(self) -> list[Session]:
        """All that has a file of its own, or needs one."""
        return [session for session in self.adopted if not session.keeper]

    def session_of(self, path: Path) -> Session | None:
        real = real_path(path)
        return next((own for own in self.adopted if own.path and real_path(own.path) == real), None)

    def closing_with(self, leaving: Session) -> list[Session]:
        """What nothing holds any more once that tab is closed."""
        staying = {opened for opened in self.opened if isinstance(opened, Session) and opened is not leaving}
        for party in self.parties:
            if party is not leaving:
                staying.update((party.house_rules, *party.characters.values()))
        closing = [session for session in self.adopted if session not in staying or session.keeper is leaving]
        return sorted(closing, key=lambda session: session is leaving)

    @property
    def editor(self) -> Editor | None:
        current = self.stack.currentWidget()
        return current if isinstance(current, Editor) else None

    @property
    def party_view(self) -> PartyView | None:
        return next((view for view in self.party_views.values() if view is self.stack.currentWidget()), None)

    @property
    def view(self) -> Editor | PartyView | None:
        return self.editor or self.party_view

    @property
    def session(self) -> Session:
        """The character or the party in view."""
        assert self.view
        return self.view.session

    def warn(self, message: str) -> None:
        self.statusBar().showMessage(message)

    def adopt(self, session: Session) -> None:
        if session in self.adopted:
            return
        self.adopted.append(session)
        # Left to the garbage collector, sessions that share steps of undo are torn down in an order that crashes.
        session.setParent(self)
        session.company = lambda: [other for other in self.characters if other is not session]
        session.is_in_a_party = lambda: any(session in party.fighters.values() for party in self.parties)
        session.changed.connect(self.session_changed)
        session.typed.connect(self.session_typed)
        session.retitled.connect(self.session_retitled)
        if session.modified:
            self.recovery.note(session)
        if isinstance(session, PartySession):
            session.joined.connect(self.adopt)
            for held in (session.house_rules, *session.characters.values()):
                self.adopt(held)

    def add(self, session: Session, show: bool = True) -> None:
        self.adopt(session)
        self.add_tab(session, show)
        self.changed.emit()

    def add_review(self, review: Review) -> None:
        self.stack.addWidget(review)
        self.add_tab(review, show=True)

    def add_tab(self, opened: Session | Review, show: bool) -> None:
        self.commit()
        self.opened.append(opened)
        self.tabs.addTab("")
        self.retitle()
        if show:
            self.bring_forward(opened)

    def bring_forward(self, opened: Session | Review) -> None:
        """A member or a foe gets a tab."""
        if opened not in self.opened:
            self.add_tab(opened, show=False)
        self.tabs.setCurrentIndex(self.opened.index(opened) + 1)

    def remove(self, opened: Session | Review) -> None:
        """Without a question. A member or a foe stays open as long as its party does."""
        if not isinstance(opened, Session):
            opened.blockSignals(True)
            self.remove_tab(opened)
            return
        closing = self.closing_with(opened)
        for session in closing:
            session.close()
            session.blockSignals(True)
        for session in dict.fromkeys((*closing, opened)):
            if session in self.opened:
                self.remove_tab(session)
        for session in closing:
            self.adopted.remove(session)
            self.recovery.forget(session)
            session.deleteLater()

    def dissolve(self, party: PartySession) -> None:
        """Without a question. One who has left it with unsaved work gets a tab."""
        for session in self.closing_with(party):
            if session is not party and not session.keeper and session.is_at_risk():
                self.add_tab(session, show=False)
        self.remove(party)

    def remove_tab(self, opened: Session | Review) -> None:
        number = self.opened.index(opened)
        self.opened.remove(opened)
        self.tabs.removeTab(number + 1)
        self.turn(self.tabs.currentIndex())
        widget = (
            (self.editors.pop(opened, None) or self.party_views.pop(opened, None))
            if isinstance(opened, Session)
            else opened
        )
        if widget:
            self.stack.removeWidget(widget)
            widget.deleteLater()

    def turn(self, number: int) -> None:
        self.commit()
        opened = self.opened[number - 1] if number > 0 else self.start
        self.stack.setCurrentWidget(self.view_of(opened) if isinstance(opened, Session) else opened)
        self.retitle()
        self.turned.emit()
        self.changed.emit()

    def editor_of(self, session: Session) -> Editor:
        if session not in self.editors:
            self.editors[session] = Editor(session)
            self.stack.addWidget(self.editors[session])
            self.editor_made.emit(self.editors[session])
        return self.editors[session]

    def view_of(self, session: Session) -> Editor | PartyView:
        if not isinstance(session, PartySession):
            return self.editor_of(session)
        if session not in self.party_views:
            from gui.party.view import PartyView

            self.party_views[session] = PartyView(session)
            self.stack.addWidget(self.party_views[session])
            self.party_view_made.emit(self.party_views[session])
        return self.party_views[session]

    def turn_to_page(self, session: Session, page: str) -> None:
        """A view that is yet to be made will open on it."""
        if session in self.party_views:
            self.party_views[session].turn_to(page)
        elif session in self.editors:
            self.editors[session].turn_to_title(page)
        else:
            session.page = page

    def retitle(self) -> None:
        self.tabs.show_tabs([START, *map(tab_of, self.opened)])
        current = self.view.session if self.view else None
        self.setWindowTitle(window_title(current) if current else "Ambarquenta[*]")
        self.setWindowModified(current is not None and current.modified)

    def session_changed(self) -> None:
        session = self.sender()
        assert isinstance(session, Session)
        self.recovery.note(session)
        if isinstance(session, PartySession):
            for foe in self.sessions:
                if foe.keeper is session and foe not in session.foes:
                    foe.typing.clear()
                    self.remove_tab(foe)
        elif session in self.opened and self.tabs.tabData(self.opened.index(session) + 1) != emblem_of(session):
            self.retitle()
        self.changed.emit()

    def session_retitled(self) -> None:
        """A party's recovery copy names the files of its members."""
        session = self.sender()
        assert isinstance(session, Session)
        for party in self.parties:
            if session in party.characters.values():
                self.recovery.note(session)
                self.recovery.note(party)
        self.retitle()

    def session_typed(self) -> None:
        session = self.sender()
        assert isinstance(session, Session)
        self.recovery.note(session)

    def commit(self) -> bool:
        return self.view is None or self.view.commit()
