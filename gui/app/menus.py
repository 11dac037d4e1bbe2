"""Puts commands into menus, with the platform's usual shortcuts."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from gui.app.start import call


class Menus:
    def __init__(self) -> None:
        self.commands: list[QAction] = []
        self.character_commands: list[QAction] = []

    def add(
        self,
        menu: QMenu,
        text: str,
        slot: Callable[[], object],
        keys: QKeySequence.StandardKey | None = None,
        usual: str = "",
        needs_character: bool = True,
    ) -> QAction:
        """`usual` stands in where the platform binds no key."""
        command = menu.addAction(text)
        command.setShortcuts((QKeySequence.keyBindings(keys) if keys else []) or [QKeySequence(usual)])
        command.triggered.connect(partial(call, slot))
        self.commands.append(command)
        if needs_character:
            self.character_commands.append(command)
        return command

    def enable(self, has_character: bool) -> None:
        for command in self.character_commands:
            command.setEnabled(has_character)
