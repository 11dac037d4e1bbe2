"""Puts commands into menus, with the platform's usual shortcuts."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu

from gui.components import theme
from gui.components.buttons import call
from model.games.actions import Action
from model.games.game import Game
from model.games.procedures import Procedure

Key = QKeySequence.StandardKey
Groups = Mapping[str, Sequence[Action | Procedure]]
# By the name of the method that texts and tables have for it.
CLIPBOARD_COMMANDS = {
    "cut": ("Cu&t", Key.Cut),
    "copy": ("&Copy", Key.Copy),
    "paste": ("&Paste", Key.Paste),
    "selectAll": ("Select &All", Key.SelectAll),
}


def pass_to_focus(method: str) -> None:
    if command := getattr(QApplication.focusWidget(), method, None):
        command()


def grouped_actions(game: Game) -> Groups:
    """By the game's own groups, with the steps of creation last. A game without groups has one, without a title."""
    if not (game.action_groups or game.procedure_groups):
        return {"": game.actions}
    placed = {action for actions in game.action_groups.values() for action in actions}
    titles = dict.fromkeys((*game.procedure_groups, *game.action_groups))
    groups: dict[str, Sequence[Action | Procedure]] = {
        title: [*game.procedure_groups.get(title, ()), *game.action_groups.get(title, ())] for title in titles
    }
    groups["Creation"] = [action for action in game.actions if action not in placed]
    return {title: group for title, group in groups.items() if group}


class Menus:
    def __init__(self) -> None:
        self.commands: list[QAction] = []
        self.character_commands: list[QAction] = []
        # Those among them that serve a party too.
        self.party_commands: list[QAction] = []
        # The actions that are in their menu, and the commands for them.
        self.groups: Groups = {}
        self.action_commands: list[QAction] = []

    def add(
        self, menu: QMenu, text: str, slot: Callable[[], object], *keys: Key | str, needs_character: bool = True
    ) -> QAction:
        """Of `keys`, a standard key stands for whatever the platform binds to it."""
        command = menu.addAction(text)
        bound = ([QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key) for key in keys)
        command.setShortcuts(list({key.toString(): key for sequences in bound for key in sequences}.values()))
        command.triggered.connect(partial(call, slot))
        self.commands.append(command)
        if needs_character:
            self.character_commands.append(command)
        return command

    def add_for_parties_too(self, menu: QMenu, text: str, slot: Callable[[], object], *keys: Key | str) -> QAction:
        self.party_commands.append(self.add(menu, text, slot, *keys))
        return self.party_commands[-1]

    def enable_for_a_character(self, is_in_view: bool) -> None:
        for command in self.character_commands:
            command.setEnabled(is_in_view)

    def enable_for_a_party(self) -> None:
        for command in self.party_commands:
            command.setEnabled(True)

    def add_clipboard_commands(self, menu: QMenu) -> None:
        for method, (text, key) in CLIPBOARD_COMMANDS.items():
            self.add(menu, text, partial(pass_to_focus, method), key, needs_character=False)

    def show_actions(self, menu: QMenu, groups: Groups, act: Callable[[Action | Procedure], object]) -> None:
        if groups == self.groups:
            return
        self.groups = groups
        self.action_commands = []
        menu.clear()
        old_groups: Iterable[QMenu] = menu.findChildren(QMenu)
        for old in old_groups:
            old.deleteLater()
        for title, actions in groups.items():
            group = menu.addMenu(title) if title else menu
            for action in actions:
                self.action_commands.append(group.addAction(f"{theme.literal(action.label)}…"))
                self.action_commands[-1].triggered.connect(partial(call, partial(act, action)))
