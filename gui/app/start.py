"""The start screen: which game, the ways to a new character, the recent ones and the samples."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QButtonGroup, QLabel, QWidget

from gui.app.recent import recent_files
from gui.app.start_cards import CARD_WIDTH, GAP, Card, GameCard, PartyCard, RecentCard, WayCard
from gui.components import theme
from gui.components.buttons import Button, link
from gui.components.flow_layout import FlowLayout
from gui.components.layout import STRETCH, Scrolling, SectionTitle, column, holding, row
from gui.components.theme import px
from model.games.catalogue import DEFAULT, SAMPLE_INTRODUCTIONS, SAMPLES, TITLES, Introduction, introduction

ACROSS = 4
STEP_BY_STEP = Introduction("quill", "In the book’s order, with previews and the sums done.")
GENERATE = Introduction("die", "A whole hero or foe at once, yours to change afterwards.")
FROM_PAPER = Introduction("paper", "Copy a finished sheet; the totals are worked out for you.")
IMPORT = Introduction("grid", "Bring an old sheet in any layout, and review it.")
BLANK_SHEET = Introduction("quill", "Fill it in; the totals are worked out for you.")
NOTHING_YET = "The characters that you open or save will stand here."


def shelf(title: SectionTitle, cards: Sequence[Card]) -> QWidget:
    """Blank places fill the last row, so that all cards have one width."""
    blanks = [QWidget() for _ in range(-sum(card.places for card in cards) % ACROSS)]
    flow = FlowLayout(px(GAP), justified=True, line_gap=px(GAP))
    for card in (*cards, *blanks):
        card.setMinimumWidth(max(card.minimumSizeHint().width(), px(CARD_WIDTH)))
        flow.addWidget(card)
    return holding(column(title, flow, gap=12))


class StartScreen(QWidget):
    # These three name the game.
    creating = Signal(str)
    copying = Signal(str)
    sample_chosen = Signal(str, str)
    generating = Signal()
    gathering = Signal()
    opening = Signal()
    pasting = Signal()
    file_chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.game = DEFAULT
        self.main = Scrolling("Start screen")
        self.games = Scrolling("Games")
        self.games.setFixedWidth(px(304))
        self.games.viewport().setBackgroundRole(theme.Role.AlternateBase)
        self.setLayout(row(self.games, self.main, grows=self.main))

    def showEvent(self, event: QShowEvent) -> None:
        """It is filled only when it is needed, which a start with a file is not."""
        if self.games.widget() is None:
            self.games.setWidget(self.side())
        if not event.spontaneous():
            self.fill()

    def side(self) -> QWidget:
        emblem = QLabel()
        emblem.setPixmap(theme.icon().pixmap(px(50)))
        name = theme.label("Ambarquenta", theme.serif(28), theme.Role.Link)
        motto = theme.label(
            "Character sheets for Middle-earth", theme.serif(theme.NOTE, italic=True), theme.Role.PlaceholderText
        )
        games = [GameCard(title, introduction(game), partial(self.choose, game)) for game, title in TITLES.items()]
        group = QButtonGroup(self)
        for card in games:
            card.setCheckable(True)
            group.addButton(card)
        games[0].setChecked(True)
        drop = theme.label("or drop one anywhere on this window", motto.font(), theme.Role.PlaceholderText)
        drop.setAlignment(Qt.AlignmentFlag.AlignCenter)
        opening = row(STRETCH, Button("Open a file…", self.opening.emit, "open"), STRETCH)
        head = row(emblem, column(name, motto), STRETCH, gap=12, margins=(0, 0, 0, 10))
        content = column(
            head, SectionTitle("Which game?"), *games, STRETCH, opening, drop, gap=6, margins=(16, 18, 16, 16)
        )
        return holding(content)

    def choose(self, game: str) -> None:
        self.game = game
        self.fill()

    def ways_in(self) -> list[Card]:
        create = partial(self.creating.emit, self.game)
        ways = [WayCard("Start a blank sheet", BLANK_SHEET, create)]
        if self.game == DEFAULT:
            ways = [
                WayCard("Make one step by step", STEP_BY_STEP, create),
                WayCard("Generate", GENERATE, self.generating.emit),
                WayCard("Enter from paper", FROM_PAPER, partial(self.copying.emit, self.game)),
            ]
        ways[0].is_main = True
        return [*ways, WayCard("Import a spreadsheet", IMPORT, self.opening.emit)]

    def samples(self) -> list[Card]:
        if self.game != DEFAULT:
            choose = partial(self.sample_chosen.emit, self.game, "example")
            return [Card("An example", introduction(self.game)._replace(line=f"of {TITLES[self.game]}"), choose)]
        return [
            Card(name, SAMPLE_INTRODUCTIONS[key], partial(self.sample_chosen.emit, DEFAULT, key))
            for key, name in SAMPLES.items()
        ]

    def fill(self) -> None:
        paste = link("Paste text or cells…", self.pasting.emit)
        new = shelf(SectionTitle("New character", f"for {TITLES[self.game]}", paste), self.ways_in())
        cards = [
            (PartyCard if glimpse.members else RecentCard)(path, glimpse, partial(self.file_chosen.emit, path))
            for path, glimpse in recent_files().items()
        ]
        # The wide ones come first, so that they leave no gap at the end of a row.
        cards.sort(key=lambda card: -card.places)
        title = SectionTitle(
            "Recent", "", link("New party", self.gathering.emit), link("All files…", self.opening.emit)
        )
        recent = shelf(title, cards) if cards else holding(column(title, theme.aside(NOTHING_YET), gap=12))
        samples = shelf(SectionTitle("Samples", "ready to play"), self.samples())
        self.main.replace_content(holding(column(new, recent, samples, STRETCH, gap=16, margins=(28, 14, 24, 14))))
