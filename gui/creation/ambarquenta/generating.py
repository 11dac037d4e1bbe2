"""The Generate dialog: a few wishes at the left, and the character that they give at the right."""

from collections.abc import Sequence
from random import Random

from PySide6.QtCore import QSize, QStringListModel, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QFormLayout, QListView, QWidget

from gui.components import theme
from gui.components.buttons import Button
from gui.components.layout import STRETCH, Panel, column, holding, row, with_slim_bar
from gui.components.search_box import SearchBox
from gui.components.tabs import BookTabBar
from gui.components.theme import px
from gui.components.widgets import LineEdit, named, ticking, timer
from gui.creation.ambarquenta.generated_preview import PreviewPage
from gui.play.action_dialog import sentence
from model.engine.document import Document
from model.engine.refusal import Refusal
from model.engine.sheet import Sheet
from model.engine.spelling import matches
from model.files.campaigns import with_campaign
from model.games.ambarquenta.character import origin
from model.games.ambarquenta.creation import concepts, occupations
from model.games.ambarquenta.creation.everyday_words import everyday_words
from model.games.ambarquenta.creation.generating.action import ANY, GENERATE, HIGHEST_SEED, SEED
from model.games.ambarquenta.creation.generating.career import is_open_occupation
from model.games.ambarquenta.creation.generating.finishing import filled_in
from model.games.ambarquenta.creation.generating.preview import preview
from model.games.ambarquenta.creation.generating.wishes import ROLES, STRENGTHS, peoples_for
from model.games.game import game_of
from model.games.questions import AnswerError

# In pixels before zooming.
SIZE, FRAME, PANEL_WIDTH = QSize(1200, 690), QSize(16, 48), 280
# The list of peoples can be run through without waiting for each character.
PAUSE_MS = 80
HERO, FOE = range(2)


def combo(name: str, options: Sequence[str]) -> QComboBox:
    box = named(QComboBox(), name, theme.serif())
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMaxVisibleItems(16)
    box.addItems(options)
    return box


def is_half_made(sheet: Sheet) -> bool:
    game = game_of(sheet)
    progress = game.progress(sheet)
    return bool(progress and any(task.check.is_to_do for task in progress.tasks)) and not game.is_blank(sheet.document)


class GenerateDialog(QDialog):
    """Once it is accepted, `document` is a new character, or with `keeps_choices` the one in view, filled in."""

    def __init__(self, parent: QWidget, in_view: Sheet) -> None:
        super().__init__(parent)
        self.setWindowTitle(GENERATE.label)
        self.in_view = in_view
        self.blank = Sheet(with_campaign(game_of(in_view).new(), in_view.document))
        self.document: Document | None = None
        self.people = str(in_view[origin.kin])
        self.pause = timer(self, PAUSE_MS, self.generate)
        self.page = PreviewPage()
        right = column(self.page, self.make_foot(), gap=8, margins=(16, 12, 16, 12), grows=self.page)
        self.setLayout(row(self.make_panel(), right, grows=right))
        self.concept.setCurrentText(in_view[concepts.concept])
        self.listen()
        self.show_wishes()
        self.reroll()
        self.search.setFocus()
        room = self.screen().availableSize() - FRAME
        self.resize(QSize(px(SIZE.width()), px(SIZE.height())).boundedTo(room))

    def make_panel(self) -> QWidget:
        self.kind = named(BookTabBar(), "Hero or foe")
        self.kind.setExpanding(False)
        self.kind.setDrawBase(False)
        for title in ("A hero", "A foe"):
            self.kind.addTab(title)
        self.search = SearchBox("Search the peoples")
        self.names = QStringListModel(self)
        self.peoples = named(QListView(), "People", theme.serif())
        self.peoples.setModel(self.names)
        self.peoples.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.peoples.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        with_slim_bar(self.peoples)
        self.concept = combo("Concept", [ANY.label, *concepts.CONCEPTS])
        self.occupation = combo("Occupation", [ANY.label])
        self.role = combo("Role", list(ROLES))
        self.strength = combo("Strength", list(STRENGTHS))
        self.npc = ticking(named(QCheckBox("An ordinary person, of 99 points"), "An ordinary person", theme.serif()))
        self.form = QFormLayout()
        for box in (self.concept, self.occupation, self.role, self.strength):
            self.form.addRow(theme.label(box.accessibleName()), box)
        self.form.addRow(self.npc)
        self.description = theme.aside()
        self.description.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.description.setFixedHeight(px(84))
        wishes = (self.search, self.peoples, self.form, self.description)
        lower = holding(column(*wishes, gap=8, margins=(16, 0, 16, 8), grows=self.peoples))
        panel = Panel(PANEL_WIDTH)
        panel.setLayout(column(self.kind, lower, gap=8, margins=(0, 4, 0, 0), grows=lower))
        return panel

    def make_foot(self) -> QWidget:
        self.seed = named(LineEdit(), "Seed", theme.serif())
        self.seed.setFixedWidth(px(76))
        self.seed.setToolTip("The same wishes and seed give the same character.")
        words = "Keep my choices and fill in the rest"
        self.keep = ticking(named(QCheckBox(words), words, theme.serif()))
        self.take = Button("Take this character", self.accept, look="main")
        again = Button("Reroll", self.reroll, "die")
        cancel = Button("Cancel", self.reject)
        foot = holding(
            row(again, theme.label("Seed"), self.seed, STRETCH, self.keep, STRETCH, cancel, self.take, gap=8)
        )
        self.keep.setVisible(is_half_made(self.in_view))
        return foot

    def listen(self) -> None:
        self.kind.currentChanged.connect(self.turn_kind)
        self.keep.toggled.connect(self.show_wishes)
        self.search.textChanged.connect(self.list_peoples)
        self.search.stepped.connect(self.step)
        self.peoples.selectionModel().currentChanged.connect(self.choose_people)
        for box in (self.concept, self.occupation, self.role, self.strength):
            box.currentIndexChanged.connect(self.wish_changed)
        self.npc.toggled.connect(self.wish_changed)
        self.seed.textEdited.connect(self.wish_changed)

    @property
    def keeps_choices(self) -> bool:
        return self.keep.isChecked()

    @property
    def is_foe(self) -> bool:
        return self.kind.currentIndex() == FOE

    def turn_kind(self) -> None:
        self.people = peoples_for(is_foe=True)[0] if self.is_foe else self.in_view[origin.kin]
        self.search.clear()
        self.show_wishes()

    def show_wishes(self) -> None:
        if self.keeps_choices:
            self.kind.setCurrentIndex(HERO)
            self.people = self.in_view[origin.kin]
            self.search.clear()
        for widget in (self.concept, self.occupation, self.npc):
            self.form.setRowVisible(widget, not self.is_foe)
        for widget in (self.role, self.strength):
            self.form.setRowVisible(widget, self.is_foe)
        for settled in (self.kind, self.search, self.peoples, self.occupation, self.npc):
            settled.setEnabled(not self.keeps_choices)
        self.list_peoples()
        self.wish_changed()

    def list_peoples(self) -> None:
        """Those whose own name or group fits come before those found by an everyday word."""
        search, chosen = self.search.text(), self.people
        own_words = {name: f"{name} {origin.book.entries[name.lower()]['group']}" for name in peoples_for(self.is_foe)}
        found = [name for name, words in own_words.items() if matches(f"{words} {everyday_words(name)}", search)]
        found.sort(key=lambda name: not matches(own_words[name], search))
        self.names.setStringList(found)
        if found:
            self.peoples.setCurrentIndex(self.names.index(found.index(chosen) if chosen in found and not search else 0))

    def step(self, rows: int) -> None:
        index = self.names.index(self.peoples.currentIndex().row() + rows)
        if index.isValid():
            self.peoples.setCurrentIndex(index)

    def choose_people(self) -> None:
        if not self.peoples.currentIndex().isValid():
            return
        self.people = self.peoples.currentIndex().data()
        sheet = self.blank.after(self.blank.document.with_values({origin.people: self.people}))
        chosen = self.occupation.currentText()
        self.occupation.clear()
        self.occupation.addItem(ANY.label)
        self.occupation.addItems(sorted(name for name in occupations.PACKAGES if is_open_occupation(sheet, name)))
        self.occupation.setCurrentText(chosen)
        self.wish_changed()

    def wish_changed(self) -> None:
        if self.is_foe:
            role, strength = ROLES[self.role.currentText()], STRENGTHS[self.strength.currentText()]
            self.description.setText(f"{role.description} {strength['description']}")
        else:
            concept = concepts.CONCEPTS.get(self.concept.currentText())
            self.description.setText(concept.description if concept else "Choose a concept, an occupation, or neither.")
        self.pause.start()

    def reroll(self) -> None:
        self.seed.setText(str(Random().randint(1, HIGHEST_SEED)))
        self.generate()

    def wished_document(self) -> Document | None:
        if self.keeps_choices:
            sheet = self.in_view
            if self.concept.currentText() in concepts.CONCEPTS:
                sheet = sheet.after(sheet.document.with_values({concepts.concept: self.concept.currentText()}))
            return filled_in(sheet, Random(SEED.answer(self.seed.text(), sheet, {})))
        answers: dict[str, object] = {"people": self.people, "seed": self.seed.text()}
        if self.is_foe:
            answers |= {"role": self.role.currentText(), "strength": self.strength.currentText()}
        else:
            answers |= {"concept": self.concept.currentText(), "occupation": self.occupation.currentText()}
            answers["npc"] = self.npc.isChecked()
        return GENERATE.perform(self.blank, answers).document

    def generate(self) -> None:
        self.pause.stop()
        try:
            self.document = self.wished_document()
        except Refusal as refusal:
            self.document = None
            is_of_seed = isinstance(refusal, AnswerError) and refusal.key == SEED.key
            self.page.show_problem(sentence(f"Seed: {refusal}" if is_of_seed else refusal))
        if self.document:
            self.page.show_character(preview(self.blank.after(self.document)))
        self.take.setEnabled(self.document is not None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter shows what was just typed, and takes a character that is already in sight."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif self.pause.isActive() or self.seed.hasFocus():
            self.generate()
        else:
            self.accept()

    def accept(self) -> None:
        if self.pause.isActive():
            self.generate()
        if self.document:
            super().accept()
