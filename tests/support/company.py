"""Works a party's tab in the real window."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from model.files import ambar_format
from tests.support.build import get, sample
from tests.support.player import click, press, settle, write


def gather(player, folder, *names):
    """A new party of these samples, each in a file of its own."""
    for name in names:
        (folder / f"{name}.ambar").write_bytes(ambar_format.dumps(sample(name).document))
        player.window.files.open(folder / f"{name}.ambar")
    player.do("Ctrl+Shift+P")
    return Company(player)


class Company:
    def __init__(self, player):
        self.player = player

    @property
    def view(self):
        return self.player.window.party_view

    @property
    def party(self):
        return self.view.session

    @property
    def panel(self):
        return self.view.panel

    def session(self, name):
        (found,) = [own for own in (*self.party.members, *self.party.foes) if own.sheet.name.startswith(name)]
        return found

    def figures(self, name, *keys):
        return [get(self.session(name).sheet, key) for key in keys]

    def turn_to(self, title):
        navigation = self.view.navigation
        index = navigation.titles.index(navigation.titles.stringList().index(title))
        point = navigation.visualRect(index).bottomLeft() + QPoint(30, -8)
        QTest.mouseClick(navigation.viewport(), Qt.MouseButton.LeftButton, pos=point)
        settle()

    def click(self, text):
        click(self.view, text)
        settle()

    @property
    def rows(self):
        return self.view.page.list.fighters.rows

    def row(self, name):
        return next(row for row in self.rows if row.now.name.startswith(name))

    def click_on(self, name, x=150, up=0):
        fighters = self.view.page.list
        rect = fighters.visualRect(fighters.fighters.index(self.rows.index(self.row(name))))
        QTest.mouseClick(fighters.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(x, rect.center().y() - up))
        settle()

    def add_foes(self, number):
        def answer(dialog):
            write(number)
            press("Return")

        self.player.do(lambda: click(self.view, "Add foes…"), answer)

    def answer(self, key, value):
        """In the ask's own control, after unfolding its step if need be."""
        steps = self.panel.steps
        if key not in steps.controls:
            step = next(step for step in self.panel.record.steps if any(ask.key == key for ask in step.asks))
            steps.placed["fold", next(ask.key for ask in step.asks if ask.is_minor)].click()
        control = steps.controls[key]
        if control.ask.kind == "choice":
            control.activated.emit(next(place for place, option in enumerate(control.ask.options) if value in option))
        elif control.ask.kind in ("flag", "overrule"):
            if bool(control.ask.value) != value:
                control.click()
        else:
            control.setFocus()
            control.selectAll()
            write(value)
        self.panel.take_focus()
        settle()

    def type_dice(self, *throws):
        """Each goes where the cursor waits."""
        for throw in throws:
            assert self.panel.isAncestorOf(QApplication.focusWidget())
            write(throw)
            press("Return")

    def apply(self):
        assert self.panel.record.is_complete, self.panel.record.obstacle or self.panel.record.asks[-1]
        QTest.mouseClick(self.panel.apply_button, Qt.MouseButton.LeftButton)
        settle()

    def roll_and_apply(self):
        if not self.panel.record.is_complete:
            self.click("Roll all")
        self.apply()
