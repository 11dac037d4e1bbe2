"""The dialog that adds foes to a party: so many of a people, or copies of a character."""

from collections.abc import Sequence
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QDialog, QFormLayout, QSpinBox, QWidget

from gui.components import dialogs, theme
from gui.components.buttons import Button
from gui.components.layout import STRETCH, column, row
from gui.components.tabs import BookTabBar
from gui.components.theme import px
from gui.components.widgets import named
from gui.creation.ambarquenta.generating import combo
from gui.party.session import PartySession
from model.engine.document import Document
from model.engine.refusal import Refusal
from model.engine.sheet import Sheet
from model.files import ambar_format
from model.files.campaigns import with_campaign
from model.files.disk import read_file
from model.games.ambarquenta.creation.generating.wishes import ROLES, STRENGTHS, Wishes, peoples_for
from model.games.ambarquenta.party import foes
from model.games.ambarquenta.play import groups
from model.games.game import game_of

MOST_AT_ONCE = 30
NEW, COPIES = range(2)


class AddFoes(QDialog):
    def __init__(self, parent: QWidget, party: PartySession, open_sheets: Sequence[Sheet]) -> None:
        super().__init__(parent)
        self.setWindowTitle("Add Foes")
        self.party = party
        self.house_rules = party.house_rules.sheet.document
        self.originals = [sheet.document for sheet in open_sheets if sheet.rules is self.house_rules.rules]
        self.kind = named(BookTabBar(), "New foes or copies")
        self.kind.setExpanding(False)
        self.kind.setDrawBase(False)
        for title in ("New foes", "Copies of a character"):
            self.kind.addTab(title)
        self.number = named(QSpinBox(), "How many", theme.serif())
        self.number.setRange(1, MOST_AT_ONCE)
        self.number.setValue(3)
        self.people = combo("People", peoples_for(is_foe=True))
        self.role = combo("Role", list(ROLES))
        self.strength = combo("Strength", list(STRENGTHS))
        self.original = combo("Character", [own[own.rules.name] or "Unnamed" for own in self.originals])
        self.browsing = Button("From a file…", self.browse, "open")
        self.form = QFormLayout()
        for box in (self.number, self.people, self.role, self.strength, self.original):
            self.form.addRow(theme.label(box.accessibleName()), box)
        self.form.addRow("", self.browsing)
        self.description = theme.aside()
        self.description.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.description.setMinimumHeight(px(66))
        self.adding = Button("Add them", self.accept, look="main")
        buttons = row(STRETCH, Button("Cancel", self.reject), self.adding, gap=8)
        body = column(self.form, STRETCH, self.description, buttons, gap=10, margins=(16, 10, 16, 14))
        self.setLayout(column(self.kind, body, margins=(0, 4, 0, 0)))
        self.resize(px(420), px(330))
        self.kind.currentChanged.connect(self.describe)
        for box in (self.role, self.strength, self.original):
            box.currentIndexChanged.connect(self.describe)
        self.describe()
        self.number.setFocus()
        self.number.selectAll()

    @property
    def is_copying(self) -> bool:
        return self.kind.currentIndex() == COPIES

    def describe(self) -> None:
        for widget in (self.people, self.role, self.strength):
            self.form.setRowVisible(widget, not self.is_copying)
        for copying in (self.original, self.browsing):
            self.form.setRowVisible(copying, self.is_copying)
        self.adding.setEnabled(not self.is_copying or bool(self.originals))
        words = f"{ROLES[self.role.currentText()].description} {STRENGTHS[self.strength.currentText()]['description']}"
        if self.is_copying:
            alike = len(self.originals[self.original.currentIndex()].rows(groups.alike)) if self.originals else 0
            words = "Each copy has a state of its own, and the original is not changed."
            words += f" Its rows of Others alike add {alike} more, with their wounds." if alike else ""
        self.description.setText(words)

    def browse(self) -> None:
        if path := dialogs.ask_open(self, "Copy a Character", "Characters (*.ambar)"):
            try:
                character = ambar_format.loads(read_file(path))
                if character.rules is not self.house_rules.rules:
                    raise Refusal(f"it is of {game_of(character).title}, which has no fights here")
            except Refusal as refusal:
                dialogs.tell(self, f"{path.name} cannot be a foe: {refusal}.")
                return
            self.originals.append(character)
            self.original.addItem(character[character.rules.name] or path.name)
            self.original.setCurrentIndex(len(self.originals) - 1)

    def wished_foes(self) -> list[Document]:
        taken = {session.sheet.name for session in (*self.party.members, *self.party.foes)}
        if self.is_copying:
            original = with_campaign(self.originals[self.original.currentIndex()], self.house_rules)
            return foes.copies(original, self.number.value(), taken)
        wishes = Wishes(self.people.currentText(), role=self.role.currentText(), strength=self.strength.currentText())
        return foes.generated(self.house_rules, wishes, self.number.value(), taken, Random())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.adding.click()
        else:
            super().keyPressEvent(event)

    def accept(self) -> None:
        self.number.interpretText()
        QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
        try:
            self.party.add_foes(self.wished_foes())
        except Refusal as refusal:
            self.description.setText(f"They cannot be added: {refusal}.")
        else:
            super().accept()
        finally:
            QApplication.restoreOverrideCursor()
