"""The menus, with the platform's usual shortcuts."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from gui import theme
from gui.start import call, recent_files
from model.game import DEFAULT, TITLES

if TYPE_CHECKING:
    from gui.window import Window

Key = QKeySequence.StandardKey


class Menus:
    def __init__(self, window: Window) -> None:
        self.window = window
        self.commands: list[QAction] = []
        # The commands that need an open character.
        self.needy: list[QAction] = []
        self.file_menu(window.menuBar().addMenu("&File"))
        self.edit_menu(window.menuBar().addMenu("&Edit"))
        self.actions = window.menuBar().addMenu("&Actions")
        self.view_menu(window.menuBar().addMenu("&View"))
        self.add(window.menuBar().addMenu("&Help"), "&About Ambarquenta", window.about, needy=False).setMenuRole(
            QAction.MenuRole.AboutRole
        )

    def add(
        self,
        menu: QMenu,
        text: str,
        slot: Callable[[], object],
        keys: Key | None = None,
        usual: str = "",
        needy: bool = True,
    ) -> QAction:
        """`usual` stands in where the platform binds no key."""
        action = menu.addAction(text)
        action.setShortcuts((QKeySequence.keyBindings(keys) if keys else []) or [QKeySequence(usual)])
        action.triggered.connect(partial(call, slot))
        self.commands.append(action)
        self.needy += [action] * needy
        return action

    def file_menu(self, menu: QMenu) -> None:
        window, files = self.window, self.window.files
        new = menu.addMenu("&New")
        for game, title in TITLES.items():
            self.add(
                new,
                f"New {title} Character",
                partial(window.new, game),
                Key.New if game == DEFAULT else None,
                needy=False,
            )
        self.add(new, "Generate a Character or NPC…", window.generate, usual="Ctrl+G", needy=False)
        self.add(menu, "&Open or Import…", files.ask_open, Key.Open, needy=False)
        self.recent = menu.addMenu("Open &Recent")
        self.recent.aboutToShow.connect(self.list_recent)
        samples = menu.addMenu("Open a Sa&mple")
        for title, slot in window.samples(companions=True):
            self.add(samples, f"Sample: {title}", slot, needy=False)
        self.add(menu, "Paste a Stat &Block or Cells…", files.paste, usual="Ctrl+Shift+V", needy=False)
        menu.addSeparator()
        self.add(menu, "&Save", lambda: files.save(window.session), Key.Save)
        self.add(menu, "Save &As…", lambda: files.save(window.session, elsewhere=True), Key.SaveAs, "Ctrl+Shift+S")
        self.add(menu, "Earlier &Versions…", files.open_earlier_version, needy=False)
        self.add(
            menu, "&Export to Excel…", lambda: files.export(window.session, ".xlsx", "Excel workbook"), usual="Ctrl+E"
        )
        self.add(menu, "Export to P&DF…", lambda: files.export(window.session, ".pdf", "PDF"), usual="Ctrl+Shift+E")
        self.add(menu, "&Print and Preview…", window.show_preview, Key.Print)
        campaign = menu.addMenu("Campai&gn Settings")
        self.add(campaign, "Save Campaign Settings…", lambda: files.save_campaign(window.session))
        self.add(campaign, "Load Campaign Settings…", lambda: files.load_campaign(window.session))
        menu.addSeparator()
        self.add(menu, "&Close Character", lambda: window.close_tab(window.tabs.currentIndex()), Key.Close)
        self.add(menu, "&Quit", window.close, Key.Quit, "Ctrl+Q", needy=False).setMenuRole(QAction.MenuRole.QuitRole)

    def edit_menu(self, menu: QMenu) -> None:
        window = self.window
        self.undo = self.add(menu, "&Undo", partial(window.travel, back=True), Key.Undo)
        self.redo = self.add(menu, "&Redo", partial(window.travel, back=False), Key.Redo)
        # Players expect both, whichever of them the system has.
        redo_keys = {key.toString() for key in self.redo.shortcuts()} | {"Ctrl+Shift+Z", "Ctrl+Y"}
        self.redo.setShortcuts(list(map(QKeySequence, sorted(redo_keys))))
        menu.aboutToShow.connect(self.name_steps)
        menu.addSeparator()
        self.add(menu, "Copy as Stat &Block", window.copy_stat_block, usual="Ctrl+Shift+C")
        self.add(menu, "&Find a Field or Command…", window.find_anything, usual="Ctrl+K", needy=False)

    def view_menu(self, menu: QMenu) -> None:
        window = self.window
        self.add(menu, "The &Party", window.show_party, usual="Ctrl+Shift+P")
        self.add(menu, "&Next Page", partial(window.turn_page, 1), usual="Ctrl+PgDown")
        self.add(menu, "Pre&vious Page", partial(window.turn_page, -1), usual="Ctrl+PgUp")
        self.add(menu, "Next &Character", window.next_character, usual="Ctrl+`")
        self.add(menu, "&Hide or Show the Side Panels", window.toggle_panels, usual="F9")
        self.add(menu, "To the &Side Panels and Back", window.cycle_focus, usual="F6")

    def name_steps(self) -> None:
        stack = self.window.session.undo if self.window.sessions else None
        self.undo.setText(f"&Undo {stack.undoText() if stack else ''}".strip())
        self.redo.setText(f"&Redo {stack.redoText() if stack else ''}".strip())

    def list_recent(self) -> None:
        self.recent.clear()
        for path in recent_files():
            self.recent.addAction(theme.literal(str(path))).triggered.connect(
                partial(call, partial(self.window.files.open, path))
            )

    def update(self) -> None:
        editor = self.window.editor
        for action in self.needy:
            action.setEnabled(editor is not None)
        self.actions.clear()
        self.actions.setEnabled(editor is not None)
        for each in editor.session.sheet.game.actions if editor else ():
            self.actions.addAction(f"{theme.literal(each.label)}…").triggered.connect(
                partial(call, partial(self.window.act, each))
            )
