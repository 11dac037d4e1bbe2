"""The main window: what is open, the menus, and what their commands do."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer
from PySide6.QtGui import QAction, QActionGroup, QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QMenu

from gui import undoing
from gui.app import party_files
from gui.app.closing import may_close, may_close_tab
from gui.app.files import Files
from gui.app.menus import Groups, Key, Menus, grouped_actions
from gui.app.place import remember_place
from gui.app.recent import recent_files
from gui.app.side_windows import SideWindows
from gui.app.workspace import Workspace
from gui.components import dialogs, settings, theme
from gui.components.buttons import call
from gui.session import Session
from gui.sheet.editor import Editor
from gui.sheet.prose import ProseEdit
from model.engine.document import Document
from model.engine.fields import Cell
from model.engine.sheet import Sheet
from model.files import samples
from model.games.actions import Action
from model.games.catalogue import DEFAULT, SAMPLES, TITLES
from model.games.game import game_named, game_of
from model.games.procedures import Procedure

if TYPE_CHECKING:
    from gui.party.view import PartyView

# Room for the frame that the system adds, which is not known until the window shows.
TITLE_BAR = QSize(2, 32)
SCHEME_NAMES = {"system": "Colours of the &System", "light": "&Light", "dark": "&Dark"}


class Window(Workspace):
    def __init__(self) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self.files = Files(self)
        self.beside = SideWindows(self)
        self.menus = Menus()
        self.fill_menu_bar()
        self.frame_made.connect(self.listen_to_frame)
        self.editor_made.connect(self.listen_to_editor)
        self.party_view_made.connect(self.listen_to_party)
        self.turned.connect(self.update_menus)
        self.changed.connect(self.update_undo_buttons)
        self.make_frame()
        self.turn(0)
        geometry = settings.remembered("geometry")
        if not (isinstance(geometry, QByteArray) and self.restoreGeometry(geometry)):
            self.resize((self.screen().availableSize() - TITLE_BAR).boundedTo(QSize(theme.px(1440), theme.px(860))))

    def listen_to_frame(self) -> None:
        self.tabs.tabCloseRequested.connect(self.close_tab)
        self.strip.adding.connect(self.show_start)
        self.strip.undoing.connect(partial(self.undo_or_redo, back=True))
        self.strip.redoing.connect(partial(self.undo_or_redo, back=False))
        self.strip.finding.connect(self.find_anything)
        self.start.creating.connect(self.new)
        self.start.copying.connect(self.new_from_paper)
        self.start.sample_chosen.connect(self.open_sample)
        self.start.generating.connect(self.generate)
        self.start.gathering.connect(partial(party_files.new_party, self))
        self.start.opening.connect(self.files.ask_open)
        self.start.pasting.connect(self.files.paste)
        self.start.file_chosen.connect(self.files.open)

    def listen_to_editor(self, editor: Editor) -> None:
        editor.generating.connect(self.generate)
        editor.contents.printing.connect(self.beside.show_preview)
        editor.requests.print_out.connect(self.beside.show_preview)
        editor.requests.save.connect(lambda: self.files.save(self.session))
        editor.contents.exporting.connect(self.export_workbook)

    def listen_to_party(self, view: PartyView) -> None:
        view.requests.open_sheet.connect(self.bring_forward)
        view.requests.print_out.connect(partial(self.beside.show_preview, "party"))
        view.requests.add_from_files.connect(partial(party_files.add_members, self, view.session))
        view.requests.add_foes.connect(partial(party_files.add_foes, self, view.session))
        view.requests.locate.connect(partial(party_files.locate, self, view.session))

    def fill_menu_bar(self) -> None:
        bar = self.menuBar()
        self.fill_file_menu(bar.addMenu("&File"))
        self.fill_edit_menu(bar.addMenu("&Edit"))
        self.actions_menu = bar.addMenu("&Actions")
        # macOS hides a menu that is empty, and this one is filled only as it opens.
        self.actions_menu.addAction("None").setEnabled(False)
        self.actions_menu.aboutToShow.connect(self.list_actions)
        self.fill_view_menu(bar.addMenu("&View"))
        menu = bar.addMenu("&Help")
        always = partial(self.menus.add, menu, needs_character=False)
        always("&Manual", self.beside.show_manual, "F1")
        always("&Glossary", self.beside.show_glossary)
        if sys.platform != "darwin":
            always("Open Characters by &Double Click", self.files.claim_double_clicks)
        always("&About Ambarquenta", self.beside.show_about).setMenuRole(QAction.MenuRole.AboutRole)

    def fill_file_menu(self, menu: QMenu) -> None:
        files = self.files
        add = self.menus.add
        shared = self.menus.add_for_parties_too
        always = partial(add, needs_character=False)
        new = menu.addMenu("&New")
        for game, title in TITLES.items():
            always(new, f"New {title} Character", partial(self.new, game), *([Key.New] if game == DEFAULT else []))
        always(new, "New Character from Paper", self.new_from_paper)
        always(new, "Generate a Character or NPC…", self.generate, "Ctrl+G")
        always(menu, "New Part&y", partial(party_files.new_party, self))
        always(menu, "&Open or Import…", files.ask_open, Key.Open)
        self.recent = menu.addMenu("Open &Recent")
        self.recent.aboutToShow.connect(self.list_recent)
        self.fill_sample_menu(menu.addMenu("Open a Sa&mple"))
        always(menu, "Paste a Stat &Block or Cells…", files.paste, "Ctrl+Shift+V")
        menu.addSeparator()
        shared(menu, "&Save", lambda: files.save(self.session), Key.Save)
        shared(menu, "Save &As…", lambda: files.save(self.session, elsewhere=True), Key.SaveAs, "Ctrl+Shift+S")
        always(menu, "Save A&ll", files.save_all, "Ctrl+Alt+S")
        always(menu, "Earlier &Versions…", files.open_earlier_version)
        menu.addSeparator()
        add(menu, "&Export to Excel…", self.export_workbook, "Ctrl+E")
        shared(menu, "Export to P&DF…", lambda: files.export(self.session, ".pdf", "PDF"), "Ctrl+Shift+E")
        shared(menu, "&Print and Preview…", self.beside.show_preview, Key.Print)
        campaign = menu.addMenu("Campai&gn Settings")
        shared(campaign, "Save Campaign Settings…", lambda: files.save_campaign(self.session))
        shared(campaign, "Load Campaign Settings…", lambda: files.load_campaign(self.session))
        menu.addSeparator()
        always(menu, "&Close Tab", lambda: self.close_tab(self.tabs.currentIndex()), Key.Close)
        always(menu, "&Quit", self.close, Key.Quit, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def fill_sample_menu(self, menu: QMenu) -> None:
        own = [(name, DEFAULT, key) for key, name in SAMPLES.items()]
        companions = [(title, game, "example") for game, title in TITLES.items() if game != DEFAULT]
        for title, game, key in (*own, *companions):
            self.menus.add(menu, f"Sample: {title}", partial(self.open_sample, game, key), needs_character=False)

    def fill_edit_menu(self, menu: QMenu) -> None:
        add = self.menus.add
        shared = self.menus.add_for_parties_too
        self.undo_command = shared(menu, "&Undo", partial(self.undo_or_redo, back=True), Key.Undo)
        # Players expect both, whichever of them the system has.
        self.redo_command = shared(
            menu, "&Redo", partial(self.undo_or_redo, back=False), Key.Redo, "Ctrl+Shift+Z", "Ctrl+Y"
        )
        menu.aboutToShow.connect(self.name_steps)
        menu.addSeparator()
        self.menus.add_clipboard_commands(menu)
        menu.addSeparator()
        add(menu, "Copy as Stat &Block", self.copy_stat_block, "Ctrl+Shift+C")
        add(menu, "&Find a Field or Command…", self.find_anything, "Ctrl+K", needs_character=False)

    def fill_view_menu(self, menu: QMenu) -> None:
        shared = partial(self.menus.add_for_parties_too, menu)
        always = partial(self.menus.add, menu, needs_character=False)
        always("S&tart Screen", self.show_start)
        always("The &Party", partial(party_files.show_party, self), "Ctrl+Shift+P")
        shared("&Next Page", partial(self.turn_page, 1), "Ctrl+PgDown", "Ctrl+]")
        shared("Pre&vious Page", partial(self.turn_page, -1), "Ctrl+PgUp", "Ctrl+[")
        # On macOS, Qt's Meta is the Control key, and ⌘` belongs to the system.
        always(
            "Next &Character", self.next_character, "Meta+Tab" if sys.platform == "darwin" else "Ctrl+`", Key.NextChild
        )
        shared("&Hide or Show the Side Panel", self.toggle_panel, "F9", "Ctrl+\\")
        shared("To the N&ext Part of the Window", self.cycle_focus, "F6")
        menu.addSeparator()
        always("Zoom &In", partial(self.zoom_by, 1), Key.ZoomIn, "Ctrl+=")
        always("Zoom &Out", partial(self.zoom_by, -1), Key.ZoomOut)
        always("&Actual Size", partial(self.zoom_to, 100), "Ctrl+0")
        menu.addSeparator()
        schemes = QActionGroup(menu)
        for scheme in theme.SCHEMES:
            command = schemes.addAction(always(SCHEME_NAMES[scheme], partial(theme.choose_scheme, scheme)))
            command.setCheckable(True)
            command.setChecked(scheme == theme.scheme())

    def name_steps(self) -> None:
        stack = self.session.undo if self.view else None
        self.undo_command.setText(f"&Undo {stack.undoText() if stack else ''}".strip())
        self.redo_command.setText(f"&Redo {stack.redoText() if stack else ''}".strip())

    def list_recent(self) -> None:
        self.recent.clear()
        for path in recent_files():
            command = self.recent.addAction(theme.literal(str(path)))
            command.triggered.connect(partial(call, partial(self.files.open, path)))

    def update_menus(self) -> None:
        self.menus.enable_for_a_character(self.editor is not None)
        self.actions_menu.setEnabled(self.view is not None)
        if self.party_view:
            self.menus.enable_for_a_party()

    def list_actions(self) -> list[QAction]:
        """Fills their menu, which waits until it is needed, and gives the commands."""
        groups: Groups = grouped_actions(self.editor.game) if self.editor else {}
        if self.party_view:
            groups = self.party_view.procedure_groups
        self.menus.show_actions(self.actions_menu, groups, self.act)
        return self.menus.action_commands

    def update_undo_buttons(self) -> None:
        # The history counts a step only after it has been shown.
        QTimer.singleShot(0, self, self.enable_undo_buttons)

    def enable_undo_buttons(self) -> None:
        self.strip.undo.setEnabled(self.view is not None and self.session.undo.canUndo())
        self.strip.redo.setEnabled(self.view is not None and self.session.undo.canRedo())

    def zoom_by(self, steps: int) -> None:
        number = theme.ZOOMS.index(theme.zoom()) + steps
        self.zoom_to(theme.ZOOMS[min(max(number, 0), len(theme.ZOOMS) - 1)])

    def zoom_to(self, zoom: int) -> None:
        is_settled = all(self.files.is_typing_settled(session, "Discard that text") for session in self.sessions)
        if zoom == theme.zoom() or not is_settled:
            return
        for editor in self.editors.values():
            editor.drop_typing()
        self.commit()
        tab = self.tabs.currentIndex()
        page = self.editor.page.page if self.editor else None
        settings.remember("zoom", zoom)
        theme.apply_zoom()
        self.make_frame()
        self.tabs.setCurrentIndex(tab)
        self.turn(tab)
        if self.editor and page:
            self.editor.turn_to_page(page)

    def show_start(self) -> None:
        self.tabs.setCurrentIndex(0)

    def new(self, game: str = DEFAULT) -> None:
        session = Session(game_named(game).begin_steps(Sheet(game_named(game).new())))
        self.add(session)
        editor = self.editor_of(session)
        if editor.game.steps:
            editor.turn_to_page(editor.game.steps[0])
        editor.go_to(Cell(session.sheet.rules.name))

    def new_from_paper(self, game_id: str = DEFAULT) -> None:
        game = game_named(game_id)
        session = Session(game.start_copy(game.new()))
        self.add(session)
        self.editor_of(session).turn_to_page(game.from_paper or game.pages[0])

    def generate(self) -> None:
        """A new character under the campaign settings of the one in view, or the rest of that one."""
        from gui.creation.ambarquenta.generating import GenerateDialog

        if not self.commit():
            return
        game = game_named(DEFAULT)
        dialog = GenerateDialog(
            self, self.session.sheet if self.editor and self.editor.game is game else Sheet(game.new())
        )
        if dialogs.run(dialog) and dialog.document:
            if dialog.keeps_choices:
                self.session.edit(dialog.document, "Fill in the rest")
            else:
                self.add_made(dialog.document)

    def add_made(self, document: Document) -> None:
        """In a tab of its own. Only a new character that is still blank gives way to it."""
        before = self.session if self.editor else None
        self.add(Session(document, unsaved=True))
        is_loose = before and not before.path and not before.keeper
        if before and is_loose and not before.modified and game_of(before.sheet).is_blank(before.sheet.document):
            self.remove(before)

    def open_sample(self, game: str, name: str) -> None:
        self.add(Session(samples.sample(game_named(game), name)))

    def export_workbook(self) -> None:
        self.files.export(self.session, ".xlsx", "Excel workbook")

    def undo_or_redo(self, back: bool) -> None:
        # Where a text is refused, that text is all that the player meant to take back.
        is_taken = self.commit()
        texts: Iterable[ProseEdit] = self.editor.findChildren(ProseEdit) if self.editor else []
        if back and not any(text.undo_unrecorded() for text in texts) and is_taken:
            undoing.undo(self, self.session)
        elif not back and not any(text.redo_unrecorded() for text in texts) and is_taken:
            undoing.redo(self, self.session)

    def act(self, action: Action | Procedure) -> None:
        if isinstance(action, Procedure) and self.party_view:
            self.party_view.perform(action)
        elif isinstance(action, Procedure):
            self.editor_of(self.session).perform(action, {}, False)
        else:
            self.editor_of(self.session).act(action)

    def turn_page(self, step: int) -> None:
        self.view_of(self.session).turn_by(step)

    def next_character(self) -> None:
        self.tabs.setCurrentIndex(self.tabs.currentIndex() % max(len(self.opened), 1) + 1)

    def cycle_focus(self) -> None:
        self.view_of(self.session).cycle_focus()

    def toggle_panel(self) -> None:
        side = self.view_of(self.session).side
        side.setHidden(side.isVisible())

    def copy_stat_block(self) -> None:
        from export.text.stat_block import stat_block

        if self.commit():
            QApplication.clipboard().setText(stat_block(self.session.sheet))

    def find_anything(self) -> None:
        from gui.app.finder import Finder

        self.commit()
        finder = Finder(self, [*self.menus.commands, *self.list_actions()], self.editor)
        if dialogs.run(finder):
            self.activateWindow()
            finder.go()

    def close_tab(self, number: int) -> None:
        if number > 0:
            opened = self.opened[number - 1]
            if may_close_tab(self.files, opened) if isinstance(opened, Session) else opened.may_discard():
                self.remove(opened)

    def closeEvent(self, event: QCloseEvent) -> None:
        reviews = (opened for opened in self.opened if not isinstance(opened, Session))
        if not (all(review.may_discard() for review in reviews) and may_close(self.files, self.adopted)):
            event.ignore()
            return
        for session in self.adopted:
            session.blockSignals(True)
            self.recovery.forget(session)
        self.recovery.close()
        self.beside.close()
        remember_place(self)
        settings.remember("geometry", self.saveGeometry())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        # A dialog inside the drop would freeze the program that the files came from.
        QTimer.singleShot(0, self, partial(self.files.open_all, paths))
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
