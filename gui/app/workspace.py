"""What is open: a tab for each character and each review, and the recovery copies of unsaved work."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMainWindow, QStackedWidget

from gui.app.recovery import Recovery
from gui.app.start import StartScreen
from gui.app.tab_strip import Tab, TabStrip
from gui.components.layout import column, holding
from gui.session import Session
from gui.sheet.editor import Editor
from model.games.game import game_of

if TYPE_CHECKING:
    from gui.importing.review import Review

START = Tab("Start", "home")


def tab_of(opened: Session | Review) -> Tab:
    if not isinstance(opened, Session):
        return Tab(opened.title, "grid")
    title = opened.sheet.name
    if opened.version and not opened.path:
        title += f" ({opened.version.kept:%Y-%m-%d, %H:%M})"
    emblem = opened.sheet.cached(game_of(opened.sheet).profile).emblem
    return Tab(f"{title} •" if opened.modified else title, emblem)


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
    frame_made = Signal()

    def __init__(self) -> None:
        super().__init__()
        # In the order of their tabs, which follow the start screen's.
        self.opened: list[Session | Review] = []
        # An editor is made when its character is first shown, so a large party opens quickly.
        self.editors: dict[Session, Editor] = {}
        self.recovery = Recovery(self)
        self.recovery.trouble.connect(self.warn)

    def make_frame(self) -> None:
        """At the start, and anew for another zoom. The characters and their histories are not touched."""
        self.editors.clear()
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
        return [opened for opened in self.opened if isinstance(opened, Session)]

    @property
    def editor(self) -> Editor | None:
        current = self.stack.currentWidget()
        return current if isinstance(current, Editor) else None

    @property
    def session(self) -> Session:
        """The character in view."""
        assert self.editor
        return self.editor.session

    def warn(self, message: str) -> None:
        self.statusBar().showMessage(message)

    def add(self, session: Session, show: bool = True) -> None:
        session.company = lambda: [other for other in self.sessions if other is not session]
        session.changed.connect(self.session_changed)
        session.typed.connect(self.session_typed)
        session.retitled.connect(self.retitle)
        if session.modified:
            self.recovery.note(session)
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
        self.tabs.setCurrentIndex(self.opened.index(opened) + 1)

    def remove(self, opened: Session | Review) -> None:
        """Without a question."""
        number = self.opened.index(opened)
        if isinstance(opened, Session):
            opened.close()
        opened.blockSignals(True)
        self.opened.remove(opened)
        self.tabs.removeTab(number + 1)
        self.turn(self.tabs.currentIndex())
        if isinstance(opened, Session):
            self.recovery.forget(opened)
        if widget := self.editors.pop(opened, None) if isinstance(opened, Session) else opened:
            self.stack.removeWidget(widget)
            widget.deleteLater()
        opened.deleteLater()

    def turn(self, number: int) -> None:
        self.commit()
        opened = self.opened[number - 1] if number > 0 else self.start
        self.stack.setCurrentWidget(self.editor_of(opened) if isinstance(opened, Session) else opened)
        self.retitle()
        self.turned.emit()
        self.changed.emit()

    def editor_of(self, session: Session) -> Editor:
        if session not in self.editors:
            self.editors[session] = Editor(session)
            self.stack.addWidget(self.editors[session])
            self.editor_made.emit(self.editors[session])
        return self.editors[session]

    def retitle(self) -> None:
        self.tabs.show_tabs([START, *map(tab_of, self.opened)])
        current = self.editor.session if self.editor else None
        self.setWindowTitle(window_title(current) if current else "Ambarquenta[*]")
        self.setWindowModified(current is not None and current.modified)

    def session_changed(self) -> None:
        session = self.sender()
        assert isinstance(session, Session)
        self.recovery.note(session)
        if self.tabs.tabData(self.opened.index(session) + 1) != tab_of(session).symbol:
            self.retitle()
        self.changed.emit()

    def session_typed(self) -> None:
        session = self.sender()
        assert isinstance(session, Session)
        self.recovery.note(session)

    def commit(self) -> bool:
        return self.editor is None or self.editor.commit()
