"""The main window: the open characters, with the start screen, the menus and what their commands open."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu

from gui.app.files import CAMPAIGN, Files
from gui.app.menus import Menus
from gui.app.start import StartLink, StartScreen, call, recent_files
from gui.app.workspace import Workspace
from gui.components import dialogs, settings, theme
from gui.components.widgets import timer
from gui.session import Session
from gui.sheet.prose import ProseEdit
from model.engine.document import Document
from model.engine.fields import Cell
from model.engine.sheet import Sheet
from model.files import campaigns, samples
from model.games.actions import Action
from model.games.catalogue import DEFAULT, SAMPLES, TITLES
from model.games.game import game_named, game_of

if TYPE_CHECKING:
    from gui.play.party import Party
    from gui.printing.preview import Preview

Key = QKeySequence.StandardKey
PARTY_PAUSE_MS = 200


class Window(Workspace):
    def __init__(self) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self.preview: Preview | None = None
        self.party: Party | None = None
        self.files = Files(self)
        self.start = StartScreen()
        self.stack.addWidget(self.start)
        self.menus = Menus()
        self.fill_menu_bar()
        self.party_pause = timer(self, PARTY_PAUSE_MS, self.refresh_party)
        self.tabs.tabCloseRequested.connect(self.close_tab)
        self.turned.connect(self.follow_tab)
        self.changed.connect(self.outdate)
        self.made.connect(self.add_made)
        geometry = settings.remembered("geometry")
        if not (isinstance(geometry, QByteArray) and self.restoreGeometry(geometry)):
            self.resize(self.screen().availableSize().boundedTo(QSize(1366, 860)))

    def fill_menu_bar(self) -> None:
        bar = self.menuBar()
        self.fill_file_menu(bar.addMenu("&File"))
        self.fill_edit_menu(bar.addMenu("&Edit"))
        self.actions_menu = bar.addMenu("&Actions")
        self.fill_view_menu(bar.addMenu("&View"))
        about = self.menus.add(bar.addMenu("&Help"), "&About Ambarquenta", self.about, needs_character=False)
        about.setMenuRole(QAction.MenuRole.AboutRole)

    def fill_file_menu(self, menu: QMenu) -> None:
        files = self.files
        new = menu.addMenu("&New")
        for game, title in TITLES.items():
            self.menus.add(
                new,
                f"New {title} Character",
                partial(self.new, game),
                Key.New if game == DEFAULT else None,
                needs_character=False,
            )
        self.menus.add(new, "Generate a Character or NPC…", self.generate, usual="Ctrl+G", needs_character=False)
        self.menus.add(menu, "&Open or Import…", files.ask_open, Key.Open, needs_character=False)
        self.recent = menu.addMenu("Open &Recent")
        self.recent.aboutToShow.connect(self.list_recent)
        samples = menu.addMenu("Open a Sa&mple")
        for title, slot in self.samples(companions=True):
            self.menus.add(samples, f"Sample: {title}", slot, needs_character=False)
        self.menus.add(menu, "Paste a Stat &Block or Cells…", files.paste, usual="Ctrl+Shift+V", needs_character=False)
        menu.addSeparator()
        self.menus.add(menu, "&Save", lambda: files.save(self.session), Key.Save)
        self.menus.add(menu, "Save &As…", lambda: files.save(self.session, elsewhere=True), Key.SaveAs, "Ctrl+Shift+S")
        self.menus.add(menu, "Earlier &Versions…", files.open_earlier_version, needs_character=False)
        self.menus.add(
            menu, "&Export to Excel…", lambda: files.export(self.session, ".xlsx", "Excel workbook"), usual="Ctrl+E"
        )
        self.menus.add(menu, "Export to P&DF…", lambda: files.export(self.session, ".pdf", "PDF"), usual="Ctrl+Shift+E")
        self.menus.add(menu, "&Print and Preview…", self.show_preview, Key.Print)
        campaign = menu.addMenu("Campai&gn Settings")
        self.menus.add(campaign, "Save Campaign Settings…", lambda: files.save_campaign(self.session))
        self.menus.add(campaign, "Load Campaign Settings…", lambda: files.load_campaign(self.session))
        menu.addSeparator()
        self.menus.add(menu, "&Close Character", lambda: self.close_tab(self.tabs.currentIndex()), Key.Close)
        self.menus.add(menu, "&Quit", self.close, Key.Quit, "Ctrl+Q", needs_character=False).setMenuRole(
            QAction.MenuRole.QuitRole
        )

    def fill_edit_menu(self, menu: QMenu) -> None:
        self.undo_command = self.menus.add(menu, "&Undo", partial(self.undo_or_redo, back=True), Key.Undo)
        self.redo_command = self.menus.add(menu, "&Redo", partial(self.undo_or_redo, back=False), Key.Redo)
        # Players expect both, whichever of them the system has.
        redo_keys = {key.toString() for key in self.redo_command.shortcuts()} | {"Ctrl+Shift+Z", "Ctrl+Y"}
        self.redo_command.setShortcuts(list(map(QKeySequence, sorted(redo_keys))))
        menu.aboutToShow.connect(self.name_steps)
        menu.addSeparator()
        self.menus.add(menu, "Copy as Stat &Block", self.copy_stat_block, usual="Ctrl+Shift+C")
        self.menus.add(menu, "&Find a Field or Command…", self.find_anything, usual="Ctrl+K", needs_character=False)

    def fill_view_menu(self, menu: QMenu) -> None:
        self.menus.add(menu, "The &Party", self.show_party, usual="Ctrl+Shift+P")
        self.menus.add(menu, "&Next Page", partial(self.turn_page, 1), usual="Ctrl+PgDown")
        self.menus.add(menu, "Pre&vious Page", partial(self.turn_page, -1), usual="Ctrl+PgUp")
        self.menus.add(menu, "Next &Character", self.next_character, usual="Ctrl+`")
        self.menus.add(menu, "&Hide or Show the Side Panels", self.toggle_panels, usual="F9")
        self.menus.add(menu, "To the &Side Panels and Back", self.cycle_focus, usual="F6")

    def name_steps(self) -> None:
        stack = self.session.undo if self.sessions else None
        self.undo_command.setText(f"&Undo {stack.undoText() if stack else ''}".strip())
        self.redo_command.setText(f"&Redo {stack.redoText() if stack else ''}".strip())

    def list_recent(self) -> None:
        self.recent.clear()
        for path in recent_files():
            self.recent.addAction(theme.literal(str(path))).triggered.connect(
                partial(call, partial(self.files.open, path))
            )

    def follow_tab(self) -> None:
        if self.sessions:
            self.update_menus()
        else:
            self.show_start()

    def update_menus(self) -> None:
        self.menus.enable(has_character=self.editor is not None)
        self.actions_menu.clear()
        self.actions_menu.setEnabled(self.editor is not None)
        if self.editor:
            for action in game_of(self.editor.session.sheet).actions:
                command = self.actions_menu.addAction(f"{theme.literal(action.label)}…")
                command.triggered.connect(partial(call, partial(self.act, action)))

    def samples(self, companions: bool) -> list[StartLink]:
        own: list[StartLink] = [(name, partial(self.open_sample, DEFAULT, key)) for key, name in SAMPLES.items()]
        return own + [
            (title, partial(self.open_sample, game, "example"))
            for game, title in TITLES.items()
            if companions and game != DEFAULT
        ]

    def show_start(self) -> None:
        self.start.offer(
            {
                "New character": [(title, partial(self.new, game)) for game, title in TITLES.items()],
                "Samples": [*self.samples(companions=False), ("Generate one…", self.generate)],
                "Open": [
                    ("A character file…", self.files.ask_open),
                    ("Import a spreadsheet…", self.files.ask_open),
                    ("Paste text or cells…", self.files.paste),
                ],
                "Recent": [(path.name, partial(self.files.open, path)) for path in recent_files()],
            }
        )
        self.stack.setCurrentWidget(self.start)
        self.retitle()
        self.update_menus()

    def new(self, game: str = DEFAULT) -> None:
        self.add(Session(game_named(game).new()))
        if self.editor and self.editor.guide:
            self.editor.tabs.setCurrentWidget(self.editor.guide)
        if self.editor:
            self.editor.go_to(Cell(self.session.sheet.rules.name))

    def generate(self) -> None:
        """A new character, under the campaign settings of the one in view."""
        from gui.play.action_dialog import ActionDialog

        game = game_named(DEFAULT)
        same_game = self.sessions and game_of(self.session.sheet) is game
        session = Session(campaigns.with_campaign(game.new(), self.session.sheet.document) if same_game else game.new())
        dialog = ActionDialog(self, session, game.generate) if game.generate else None
        if dialog and dialogs.run(dialog) and dialog.outcome and dialog.outcome.document:
            self.add_made(dialog.outcome.document)

    def add_made(self, document: Document) -> None:
        """In a tab of its own. Only a new character that is still blank gives way to it."""
        before = self.session if self.sessions else None
        self.add(Session(document, unsaved=True))
        if before and not before.path and not before.modified and before.sheet.document == game_of(before.sheet).new():
            self.close_tab(self.sessions.index(before))

    def open_sample(self, game: str, name: str) -> None:
        self.add(Session(samples.sample(game_named(game), name)))

    def outdate(self) -> None:
        if self.preview:
            self.preview.outdate()
        if self.party and self.party.isVisible():
            self.party_pause.start()

    def undo_or_redo(self, back: bool) -> None:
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
        from export.text.stat_block import stat_block

        if self.commit():
            QApplication.clipboard().setText(stat_block(self.session.sheet))

    def show_preview(self, layout: str = "sheet") -> None:
        from export.pdf.options import LAYOUTS
        from gui.printing.preview import Preview

        self.commit()
        self.preview = self.preview or Preview(self, self.sheets, self.commit)
        self.preview.layouts.setCurrentText(LAYOUTS[layout])
        self.preview.outdate()
        self.preview.show()
        self.preview.raise_()

    def show_party(self) -> None:
        from gui.play.party import Party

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
        from gui.app.finder import Finder

        self.commit()
        finder = Finder(self, [*self.menus.commands, *self.actions_menu.actions()], self.editor)
        if dialogs.run(finder):
            self.activateWindow()
            finder.go()

    def about(self) -> None:
        from gui.app.about import About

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
