"""The main window: the start screen, or a tab for each open character."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QStackedWidget, QTabBar

from gui import dialogs, settings, theme
from gui.editor import Editor
from gui.files import CAMPAIGN, Files
from gui.menus import Menus
from gui.prose import ProseEdit
from gui.recovery import Recovery
from gui.session import Session
from gui.start import Entry, StartScreen, recent_files
from gui.widgets import named, timer
from model import storage
from model.actions import Action
from model.document import Document
from model.fields import Cell
from model.game import DEFAULT, SAMPLES, TITLES, game_named
from model.sheet import Sheet

if TYPE_CHECKING:
    from gui.party import Party
    from gui.preview import Preview

LONGEST_TAB_NAME = 24
PARTY_PAUSE_MS = 200


class Window(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self.sessions: list[Session] = []
        # An editor is made when its character is first shown, so a large party opens quickly.
        self.editors: dict[Session, Editor] = {}
        self.preview: Preview | None = None
        self.party: Party | None = None
        self.files, self.recovery = Files(self), Recovery(self)
        self.recovery.trouble.connect(self.warn)
        self.stack, self.start = QStackedWidget(), StartScreen()
        self.stack.addWidget(self.start)
        self.setCentralWidget(self.stack)
        self.tabs = named(QTabBar(), "Open characters")
        self.tabs.setTabsClosable(True)
        self.tabs.setExpanding(False)
        self.tabs.setDrawBase(False)
        self.tabs.currentChanged.connect(self.turn)
        self.tabs.tabCloseRequested.connect(self.close_tab)
        self.bar = self.addToolBar("Open characters")
        self.bar.setMovable(False)
        self.bar.toggleViewAction().setVisible(False)
        self.bar.addWidget(self.tabs)
        self.bar.hide()
        self.menus = Menus(self)
        self.party_pause = timer(self, PARTY_PAUSE_MS, self.refresh_party)
        geometry = settings.remembered("geometry")
        if not (isinstance(geometry, QByteArray) and self.restoreGeometry(geometry)):
            self.resize(self.screen().availableSize().boundedTo(QSize(1366, 860)))

    @property
    def session(self) -> Session:
        return self.sessions[self.tabs.currentIndex()]

    @property
    def editor(self) -> Editor | None:
        current = self.stack.currentWidget()
        return current if isinstance(current, Editor) else None

    def warn(self, message: str) -> None:
        self.statusBar().showMessage(message)

    def samples(self, companions: bool) -> list[Entry]:
        own: list[Entry] = [(name, partial(self.open_sample, DEFAULT, key)) for key, name in SAMPLES.items()]
        return own + [
            (title, partial(self.open_sample, game, "example"))
            for game, title in TITLES.items()
            if companions and game != DEFAULT
        ]

    def show_start(self) -> None:
        self.start.offer({
            "New character": [(title, partial(self.new, game)) for game, title in TITLES.items()],
            "Samples": [*self.samples(companions=False), ("Generate one…", self.generate)],
            "Open": [("A character file…", self.files.ask_open), ("Import a spreadsheet…", self.files.ask_open),
                     ("Paste text or cells…", self.files.paste)],
            "Recent": [(path.name, partial(self.files.open, path)) for path in recent_files()],
        })  # fmt: skip
        self.stack.setCurrentWidget(self.start)
        self.retitle()
        self.menus.update()

    def new(self, game: str = DEFAULT) -> None:
        self.add(Session(game_named(game).new()))
        if self.editor and self.editor.guide:
            self.editor.tabs.setCurrentWidget(self.editor.guide)
        if self.editor:
            self.editor.go_to(Cell(self.session.sheet.game.rules.name))

    def generate(self) -> None:
        """A new character, under the campaign settings of the one in view."""
        from gui.action_dialog import ActionDialog

        game = game_named(DEFAULT)
        same_game = self.sessions and self.session.sheet.game is game
        session = Session(storage.with_campaign(game.new(), self.session.sheet.document) if same_game else game.new())
        dialog = ActionDialog(self, session, game.generate) if game.generate else None
        if dialog and dialogs.run(dialog) and dialog.outcome and dialog.outcome.document:
            self.add_made(dialog.outcome.document)

    def add_made(self, document: Document) -> None:
        """In a tab of its own. Only a new character that is still blank gives way to it."""
        before = self.session if self.sessions else None
        self.add(Session(document, unsaved=True))
        if before and not before.path and not before.modified and before.sheet.document == before.sheet.game.new():
            self.close_tab(self.sessions.index(before))

    def open_sample(self, game: str, name: str) -> None:
        self.add(Session(storage.sample(game_named(game), name)))

    def add(self, session: Session, show: bool = True) -> None:
        self.commit()
        self.sessions.append(session)
        session.changed.connect(self.session_changed)
        session.typed.connect(self.session_typed)
        session.retitled.connect(self.retitle)
        self.tabs.addTab("")
        if session.modified:
            self.recovery.note(session)
        if show:
            self.show_session(session)
        self.retitle()
        self.outdate()

    def show_session(self, session: Session) -> None:
        self.tabs.setCurrentIndex(self.sessions.index(session))

    def turn(self, number: int) -> None:
        self.commit()
        if number < 0:
            self.show_start()
            return
        session = self.sessions[number]
        if session not in self.editors:
            self.editors[session] = Editor(session)
            self.editors[session].made.connect(self.add_made)
            self.stack.addWidget(self.editors[session])
        self.stack.setCurrentWidget(self.editors[session])
        self.retitle()
        self.menus.update()
        self.outdate()

    def retitle(self) -> None:
        for number, session in enumerate(self.sessions):
            name = session.sheet.name
            text = theme.literal(name if len(name) <= LONGEST_TAB_NAME else f"{name[:LONGEST_TAB_NAME]}…")
            if session.version and not session.path:
                text += f" ({session.version.kept:%Y-%m-%d, %H:%M})"
            if session.modified:
                text += " •"
            if self.tabs.tabText(number) != text:
                self.tabs.setTabText(number, text)
        self.bar.setVisible(len(self.sessions) > 1)
        current = self.editor.session if self.editor else None
        title = (
            "Ambarquenta"
            if current is None
            else f"{current.sheet.name[:80]}{f' ({current.path.name})' if current.path else ''}"
        )
        self.setWindowTitle(title.replace("[*]", "[*][*]") + "[*]" + " – Ambarquenta" * (current is not None))
        self.setWindowModified(current is not None and current.modified)

    def session_changed(self) -> None:
        session = self.sender()
        assert isinstance(session, Session)
        self.recovery.note(session)
        self.outdate()

    def session_typed(self) -> None:
        session = self.sender()
        assert isinstance(session, Session)
        self.recovery.note(session)

    def outdate(self) -> None:
        if self.preview:
            self.preview.outdate()
        if self.party and self.party.isVisible():
            self.party_pause.start()

    def commit(self) -> bool:
        return self.editor is None or self.editor.commit()

    def travel(self, back: bool) -> None:
        self.commit()
        texts: Iterable[ProseEdit] = self.editor.findChildren(ProseEdit) if self.editor else []
        if back and not any(text.undo_unrecorded() for text in texts):
            self.session.undo.undo()
        elif not back and not any(text.redo_unrecorded() for text in texts):
            self.session.undo.redo()

    def act(self, action: Action) -> None:
        if self.editor:
            self.editor.act(action)

    def turn_page(self, step: int) -> None:
        if self.editor and self.commit():
            self.editor.tabs.setCurrentIndex((self.editor.tabs.currentIndex() + step) % self.editor.tabs.count())

    def next_character(self) -> None:
        self.tabs.setCurrentIndex((self.tabs.currentIndex() + 1) % self.tabs.count())

    def cycle_focus(self) -> None:
        if self.editor:
            self.editor.cycle_focus()

    def toggle_panels(self) -> None:
        if self.editor:
            self.editor.side.setHidden(self.editor.side.isVisible())

    def sheets(self, everyone: bool) -> list[Sheet]:
        return [session.sheet for session in self.sessions if everyone or session is self.session]

    def copy_stat_block(self) -> None:
        from export.text import stat_block

        if self.commit():
            QApplication.clipboard().setText(stat_block(self.session.sheet))

    def show_preview(self, layout: str = "sheet") -> None:
        from export.pdf.options import LAYOUTS
        from gui.preview import Preview

        self.commit()
        self.preview = self.preview or Preview(self, self.sheets, self.commit)
        self.preview.layouts.setCurrentText(LAYOUTS[layout])
        self.preview.outdate()
        self.preview.show()
        self.preview.raise_()

    def show_party(self) -> None:
        from gui.party import Party

        if self.party is None:
            self.party = Party(self)
            self.party.printing.connect(partial(self.show_preview, "party"))
        self.refresh_party()
        self.party.show()
        self.party.raise_()

    def refresh_party(self) -> None:
        if self.party:
            self.party.show_sheets(self.sheets(everyone=True))

    def find_anything(self) -> None:
        from gui.finder import Finder

        self.commit()
        finder = Finder(self, [*self.menus.commands, *self.menus.actions.actions()], self.editor)
        if dialogs.run(finder):
            self.activateWindow()
            finder.go()

    def about(self) -> None:
        from gui.about import About

        dialogs.run(About(self))

    def close_tab(self, number: int) -> None:
        session = self.sessions[number]
        if self.files.may_close(session):
            session.blockSignals(True)
            self.recovery.forget(session)
            self.sessions.remove(session)
            self.tabs.removeTab(number)
            self.turn(self.tabs.currentIndex())
            if editor := self.editors.pop(session, None):
                self.stack.removeWidget(editor)
                editor.deleteLater()
            session.deleteLater()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not all(map(self.files.may_close, self.sessions)):
            event.ignore()
            return
        for session in self.sessions:
            session.blockSignals(True)
            self.recovery.forget(session)
        self.recovery.close()
        for dialog in filter(None, (self.preview, self.party)):
            dialog.close()
        settings.remember("geometry", self.saveGeometry())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        # A dialog inside the drop would freeze the program that the files came from.
        QTimer.singleShot(0, self, partial(self.open_all, paths))
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

    def open_all(self, paths: list[Path]) -> None:
        for path in paths:
            if path.suffix == CAMPAIGN and self.sessions:
                self.files.load_campaign(self.session, path)
            else:
                self.files.open(path, show=path is paths[-1])
