"""The open characters: a tab and an editor for each, and the recovery copies of their unsaved work."""

from __future__ import annotations

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QTabBar

from gui.app.recovery import Recovery
from gui.components import theme
from gui.components.widgets import named
from gui.session import Session
from gui.sheet.editor import Editor

LONGEST_TAB_NAME = 24


def tab_text(session: Session) -> str:
    name = session.sheet.name
    text = theme.literal(name if len(name) <= LONGEST_TAB_NAME else f"{name[:LONGEST_TAB_NAME]}…")
    if session.version and not session.path:
        text += f" ({session.version.kept:%Y-%m-%d, %H:%M})"
    return f"{text} •" if session.modified else text


def window_title(session: Session) -> str:
    """Qt puts its mark for unsaved work in the place of [*]."""
    title = session.sheet.name[:80] + (f" ({session.path.name})" if session.path else "")
    return title.replace("[*]", "[*][*]") + "[*] – Ambarquenta"


class Workspace(QMainWindow):
    # Another character is in view, or none is.
    turned = Signal()
    # A character was opened or edited.
    changed = Signal()
    # An action has made a new character.
    made = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.sessions: list[Session] = []
        # An editor is made when its character is first shown, so a large party opens quickly.
        self.editors: dict[Session, Editor] = {}
        self.recovery = Recovery(self)
        self.recovery.trouble.connect(self.warn)
        self.stack = QStackedWidget()
        self.setCentralWidget(self.stack)
        self.tabs = named(QTabBar(), "Open characters")
        self.tabs.setTabsClosable(True)
        self.tabs.setExpanding(False)
        self.tabs.setDrawBase(False)
        self.tabs.currentChanged.connect(self.turn)
        self.bar = self.addToolBar("Open characters")
        self.bar.setMovable(False)
        self.bar.toggleViewAction().setVisible(False)
        self.bar.addWidget(self.tabs)
        self.bar.hide()

    @property
    def session(self) -> Session:
        return self.sessions[self.tabs.currentIndex()]

    @property
    def editor(self) -> Editor | None:
        current = self.stack.currentWidget()
        return current if isinstance(current, Editor) else None

    def warn(self, message: str) -> None:
        self.statusBar().showMessage(message)

    def add(self, session: Session, show: bool = True) -> None:
        self.commit()
        self.sessions.append(session)
        session.company = lambda: [other for other in self.sessions if other is not session]
        session.changed.connect(self.session_changed)
        session.typed.connect(self.session_typed)
        session.retitled.connect(self.retitle)
        self.tabs.addTab("")
        if session.modified:
            self.recovery.note(session)
        if show:
            self.show_session(session)
        self.retitle()
        self.changed.emit()

    def show_session(self, session: Session) -> None:
        self.tabs.setCurrentIndex(self.sessions.index(session))

    def turn(self, number: int) -> None:
        self.commit()
        if number < 0:
            self.turned.emit()
            return
        session = self.sessions[number]
        if session not in self.editors:
            self.editors[session] = Editor(session)
            self.editors[session].made.connect(self.made)
            self.stack.addWidget(self.editors[session])
        self.stack.setCurrentWidget(self.editors[session])
        self.retitle()
        self.turned.emit()
        self.changed.emit()

    def retitle(self) -> None:
        for number, session in enumerate(self.sessions):
            if self.tabs.tabText(number) != tab_text(session):
                self.tabs.setTabText(number, tab_text(session))
        self.bar.setVisible(len(self.sessions) > 1)
        current = self.editor.session if self.editor else None
        self.setWindowTitle(window_title(current) if current else "Ambarquenta[*]")
        self.setWindowModified(current is not None and current.modified)

    def session_changed(self) -> None:
        session = self.sender()
        assert isinstance(session, Session)
        self.recovery.note(session)
        self.changed.emit()

    def session_typed(self) -> None:
        session = self.sender()
        assert isinstance(session, Session)
        self.recovery.note(session)

    def commit(self) -> bool:
        return self.editor is None or self.editor.commit()
