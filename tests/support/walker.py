"""Clicks and types at random in the real window and in whatever it opens.

A long walk: python -m tests.support.walker SEED STEPS
"""

import os
import sys
import tempfile
import traceback
from collections import Counter
from functools import partial
from pathlib import Path
from random import Random

from PySide6.QtCore import QEventLoop, QPoint, QSettings, Qt, QThread, QTimer
from PySide6.QtGui import QDesktopServices, QKeySequence
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QLineEdit,
    QScrollBar,
    QTabBar,
)

from gui.app import party_files
from gui.app.application import prepare
from gui.app.window import Window
from tests.support.build import ONE_OF_EACH

WORDS = ("0", "1", "3", "7", "12", "-4", "2.5", "999", "3 4 5", "6 6", "a", "sw", "Cli", "or", "Éo", "<b>&", "=1", " ")
KEYS = ("Return", "Return", "Tab", "Down", "Down", "Up", "Right", "Space", "Escape", "Del", "F2", "End", "Shift+Down")
CHORDS = ("Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Ctrl+C", "Ctrl+V", "Ctrl+X", "Ctrl+PgDown", "Ctrl+PgDown", "Ctrl+PgUp")
# These would end the walk, or change the machine.
NOT_CHOSEN = ("&Quit", "Open Characters by &Double Click")
CONTROLS = (QAbstractButton, QAbstractItemView, QComboBox, QLineEdit, QTabBar)
MOST_TABS = 12


def is_in_sight(widget):
    return widget.isVisible() and widget.isEnabled() and not widget.visibleRegion().isEmpty()


class Walker:
    def __init__(self, window, folder, seed):
        self.window, self.folder, self.random = window, folder, Random(seed)
        self.steps_left = 0
        # A step that has opened a dialog is under way until the later steps close it.
        self.loop_levels = []
        self.loop = QEventLoop()
        self.visited = Counter()

    def open_all_games_and_a_party(self):
        for game, name in ONE_OF_EACH:
            self.window.open_sample(game, name)
        party_files.new_party(self.window)

    def walk(self, steps):
        self.steps_left = steps
        QTimer.singleShot(0, self.tick)
        self.loop.exec()

    def tick(self):
        level = QThread.currentThread().loopLevel()
        if self.steps_left <= 0 and not (self.loop_levels or self.above()):
            self.loop.quit()
            return
        QTimer.singleShot(1, self.tick)
        if level not in self.loop_levels:
            self.loop_levels.append(level)
            try:
                self.step()
            finally:
                self.loop_levels.pop()

    def above(self):
        return QApplication.activePopupWidget() or QApplication.activeModalWidget()

    def step(self):
        self.steps_left -= 1
        above, luck = self.above(), self.random.random()
        if above and (self.steps_left < 0 or isinstance(above, QPrintDialog) or luck < 0.08):
            above.close()
        elif isinstance(above, QFileDialog):
            self.choose_file(above)
        elif above:
            self.use(above)
        elif luck < 0.02:
            self.window.tabs.setCurrentIndex(self.random.randrange(self.window.tabs.count()))
        elif luck < 0.05:
            self.choose_command(self.window.menus.commands)
        elif luck < 0.09:
            self.choose_command(self.window.list_actions())
        elif self.window.tabs.count() > MOST_TABS:
            self.window.close_tab(MOST_TABS)
        else:
            beside = [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()]
            if beside and luck < 0.2:
                beside[0].close()
            else:
                self.use(beside[0] if beside else self.window)

    def choose_command(self, commands):
        if offered := [command for command in commands if command.isEnabled() and command.text() not in NOT_CHOSEN]:
            self.random.choice(offered).trigger()

    def choose_file(self, dialog):
        is_saving = dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave
        paths = [self.folder / f"file {self.steps_left}"] if is_saving else sorted(self.folder.glob("file*"))
        if dialog.fileMode() == QFileDialog.FileMode.Directory:
            paths = [self.folder]
        if paths:
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(self.random.choice(paths)))
            dialog.accept()
        else:
            dialog.reject()

    def use(self, top):
        if self.window.view:
            self.visited[self.window.session.sheet.rules.folder] += 1
        top.activateWindow()
        luck = self.random.random()
        if luck < 0.5:
            self.click(top)
        elif luck < 0.55:
            if bars := [bar for bar in top.findChildren(QScrollBar) if is_in_sight(bar)]:
                bar = self.random.choice(bars)
                bar.setValue(self.random.randint(bar.minimum(), bar.maximum()))
        elif luck < 0.72:
            for letter in self.random.choice(WORDS):
                focus = QApplication.focusWidget() or self.window
                QTest.sendKeyEvent(QTest.KeyAction.Click, focus, Qt.Key.Key_A, letter, Qt.NoModifier)
        else:
            keys = QKeySequence(self.random.choice(KEYS if luck < 0.93 else CHORDS))[0]
            QTest.keyClick(top.windowHandle(), keys.key(), keys.keyboardModifiers())

    def click(self, top):
        """Mostly on a control, else anywhere."""
        controls = [child for kind in CONTROLS for child in top.findChildren(kind) if is_in_sight(child)]
        controls = [control for control in controls if control.window() is top]
        target = self.random.choice(controls) if controls and self.random.random() < 0.8 else top
        area = target.visibleRegion().boundingRect() if target is not top else top.rect()
        point = area.topLeft() + QPoint(self.random.randrange(area.width()), self.random.randrange(area.height()))
        point = target.mapTo(top, point)
        # The menus are reached by their commands, which leaves out those that are not to be chosen.
        if top is not self.window or not self.window.menuBar().geometry().contains(point):
            press = QTest.mouseDClick if self.random.random() < 0.1 else QTest.mouseClick
            press(top.windowHandle(), Qt.MouseButton.LeftButton, pos=point)


def long_walk(seed, steps, folder):
    os.environ.update(XDG_DATA_HOME=str(folder))
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(folder))
    faults = Counter()
    sys.excepthook = lambda *error: faults.update(["".join(traceback.format_exception(*error, limit=-8))])
    QDesktopServices.openUrl = partial(print, "opened")
    prepare(QApplication([]))
    window = Window()
    window.resize(1366, 728)
    window.show()
    walker = Walker(window, folder, seed)
    walker.open_all_games_and_a_party()
    walker.walk(steps)
    window.beside.close()
    print(*faults, f"seed {seed}: {faults.total()} exceptions; {dict(walker.visited)}", sep="\n")
    return bool(faults)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        sys.exit(long_walk(int(sys.argv[1]), int(sys.argv[2]), Path(temporary)))
