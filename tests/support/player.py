"""Uses the real window as a player does: by keys, clicks and its own dialogs."""

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QCheckBox,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QMessageBox,
    QProgressDialog,
)

from gui.app.application import open_window
from gui.app.window import Window
from gui.importing.review import Review
from gui.play.procedure_panel import ProcedurePanel
from gui.session import Session
from tests.support.build import cell


def settle():
    for window in QApplication.topLevelWidgets():
        for session in window.sessions if isinstance(window, Window) else ():
            if session.checking.isActive():
                session.check()
    for _ in range(3):
        QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def press(*chords):
    for chord in chords:
        keys = QKeySequence(chord)[0]
        QTest.keyClick(QApplication.focusWidget() or QApplication.activeWindow(), keys.key(), keys.keyboardModifiers())
        settle()


def write(text):
    for letter in str(text):
        QTest.sendKeyEvent(QTest.KeyAction.Click, QApplication.focusWidget(), Qt.Key.Key_A, letter, Qt.NoModifier)


def click(parent, text):
    (button,) = [
        button for button in parent.findChildren(QAbstractButton) if button.isVisible() and text_of(button) == text
    ]
    assert button.isEnabled()
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)


def text_of(button):
    return button.text().replace("&", "")


def activate(widget):
    widget.activateWindow()
    assert QTest.qWaitForWindowActive(widget.window())


def choosing(path):
    def answer(dialog):
        assert isinstance(dialog, QFileDialog)
        # Typed a letter at a time, a path of Windows leaves its folder selected as well.
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()

    return answer


def saying(words, answer="OK"):
    def reply(box):
        assert isinstance(box, QMessageBox)
        assert words in box.text()
        click(box, answer)

    return reply


def fill(dialog, **answers):
    for key, answer in answers.items():
        field = dialog.answers[key].field
        if isinstance(field, QComboBox):
            assert field.findText(answer) >= 0, [field.itemText(row) for row in range(field.count())]
            field.setCurrentIndex(field.findText(answer))
        elif isinstance(field, QCheckBox):
            field.setChecked(answer)
        else:
            field.setFocus()
            field.selectAll()
            write(answer)


def answer_in(panel, ask, answer):
    """A choice is answered by the value or the label of an option."""
    if ask.key not in panel.steps.controls:
        step = next(step for step in panel.record.steps if any(own is ask for own in step.asks))
        fold = next((own.key for own in step.asks if own.is_minor), None)
        if ask.is_minor and fold not in panel.steps.unfolded:
            panel.steps.placed["fold", fold].click()
    control = panel.steps.controls.get(ask.key)
    if ask.kind == "choice":
        number = next((number for number, option in enumerate(ask.options) if answer in option), None)
        assert number is not None, ask.options
        if len(ask.options) > 1:
            control.activated.emit(number)
    elif ask.kind in ("flag", "overrule"):
        if control.isChecked() != answer:
            control.click()
    else:
        control.setFocus()
        control.selectAll()
        write(answer)
        press("Return")


class Player:
    def __init__(self):
        # What to do with each dialog that is yet to come.
        self.replies, self.failures, self.answered = [], [], []
        self.watch = QTimer(interval=5, timeout=self.look)
        self.watch.start()
        self.window = None

    def start(self, *paths, replies=()):
        self.window, self.replies = Window(), list(replies)
        self.watch.start()
        self.window.resize(1366, 728)
        open_window(self.window, list(paths))
        settle()
        self.finish()

    def look(self):
        """A review is no dialog, but waits for the player as one does."""
        in_view = self.window.stack.currentWidget() if self.window else None
        dialog = QApplication.activeModalWidget() or (in_view if isinstance(in_view, Review) else None)
        if dialog and not isinstance(dialog, QProgressDialog) and dialog not in self.answered:
            self.answered.append(dialog)
            # A reply may open another dialog, which this timer must be free to see.
            QTimer.singleShot(0, lambda: self.reply(dialog))

    def reply(self, dialog):
        try:
            assert self.replies, f"unexpected: {dialog.text() if isinstance(dialog, QMessageBox) else dialog}"
            activate(dialog)
            self.replies.pop(0)(dialog)
        except BaseException as failure:
            self.failures.append(failure)
            dialog.done(0)

    def finish(self):
        settle()
        # A dialog that a timer brings may be a moment late.
        for _ in range(100):
            if self.replies and not self.failures:
                QTest.qWait(10)
        if self.failures:
            raise self.failures.pop(0)
        assert self.replies == []
        if self.window.isVisible():
            activate(self.window)

    def do(self, deed, *replies):
        """The deed is a shortcut or a function; each reply answers one dialog that it brings."""
        self.replies = list(replies)
        if callable(deed):
            deed()
        else:
            press(deed)
        self.finish()

    def open(self, sheet):
        self.window.add(Session(sheet.document))
        settle()

    @property
    def editor(self):
        return self.window.editor

    @property
    def session(self):
        return self.window.session

    @property
    def sheet(self):
        return self.session.sheet

    def turn_to(self, title):
        self.editor.turn_to(next(view for view in self.editor.pages if view.page.title == title))
        settle()

    def select(self, *where):
        """Gives the table and the index of the cell."""
        target = cell(self.sheet, *where)
        self.editor.go_to(target)
        settle()
        view = QApplication.focusWidget()
        assert view.source.cell(view.currentIndex()) == target
        return view, view.currentIndex()

    def sees(self, *where):
        return self.select(*where)[1].data()

    def enter(self, value, *where):
        self.select(*where)
        write(value)
        press("Return")

    def add(self, table, name, **columns):
        rows = self.sheet.rules.tables[table]
        row = self.sheet.size(rows)
        self.enter(name, table, row, rows.first.key)
        for column, value in columns.items():
            self.enter(value, table, row, column)

    def act(self, label, /, **answers):
        """Presses the action's button on this page, and gives the words of the outcome."""

        def answer(dialog):
            fill(dialog, **answers)
            click(dialog, "OK")

        self.do(lambda: click(self.editor.page, f"{label}…"), answer)
        return self.editor.message.text()

    @property
    def panel(self):
        """The procedure panel that is in view."""
        (panel,) = [panel for panel in self.window.findChildren(ProcedurePanel) if panel.isVisible()]
        return panel

    def start_procedure(self, label):
        """From the Actions menu."""
        commands = self.window.list_actions()
        self.do(next(command for command in commands if command.text() == f"{label}…").trigger)

    def answer(self, dice="", /, **answers):
        """In the panel. Each answer is given as soon as it is asked for, and `dice` are typed as they are needed."""
        faces = dice.split()
        waiting = {key.replace("__", "#"): answer for key, answer in answers.items()}
        while True:
            asks = self.panel.record.asks
            if ask := next((ask for ask in asks if ask.key in waiting), None):
                answer_in(self.panel, ask, waiting.pop(ask.key))
            elif faces and asks[-1].kind == "dice" and not asks[-1].value:
                count = len(asks[-1].dice.sides)
                answer_in(self.panel, asks[-1], " ".join(faces[:count]))
                del faces[:count]
            else:
                break
        assert not (faces or waiting), f"left over: {faces} {waiting}; {self.panel.record.obstacle}"
        return self.panel.record

    def play(self, label=None, dice="", /, **answers):
        """Starts the procedure, or goes on with the one in the panel, and applies it. Gives its record."""
        if label:
            self.start_procedure(label)
        record = self.answer(dice, **answers)
        assert self.panel.apply_button.isEnabled(), record.obstacle or f"it waits for {record.asks[-1].key}"
        self.do(lambda: QTest.mouseClick(self.panel.apply_button, Qt.MouseButton.LeftButton))
        return record

    def save(self, path):
        self.do("Ctrl+S", choosing(path))

    def crash(self):
        """The window goes without a question, and leaves its recovery files."""
        self.window.recovery.close()
        self.window.beside.close()
        self.watch.stop()
        self.window.deleteLater()
        settle()
