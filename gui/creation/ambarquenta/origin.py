"""The first step: who the character is, and the peoples to choose from."""

from functools import partial
from random import Random

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gui.components import theme
from gui.components.buttons import Button
from gui.components.layout import STRETCH, Scrolling, column, holding, row
from gui.components.painting import CENTRE, draw_emblem
from gui.components.theme import px
from gui.creation.ambarquenta.portrayal import PortrayalView
from gui.creation.browser import LIST_WIDTH, NOTHING_FOUND
from gui.creation.changes import Changes
from gui.creation.live_offers import LiveOffers
from gui.session import Session
from gui.sheet.ambarquenta.cover import boxes, racial_abilities
from gui.sheet.composer import Composer
from gui.tables.faces import Column
from model.games.ambarquenta import optional_rules
from model.games.ambarquenta.character import ages, origin, standing
from model.games.ambarquenta.creation import ability_prices, actions
from model.games.ambarquenta.creation.concepts import concept
from model.games.ambarquenta.creation.generating.names import random_name
from model.games.ambarquenta.creation.libraries import peoples
from model.games.ambarquenta.creation.libraries.differences import compare
from model.games.ambarquenta.pages.creation_steps import ORIGIN
from model.games.ambarquenta.rulebook import rules

WHO = {
    rules.name: Column("Name", 150, stretches=True),
    concept: Column("In mind", 116),
    origin.sex: Column("Sex", 84),
    origin.age: Column("Age", 48, CENTRE),
    origin.social_rank: Column("Social Rank", 76, CENTRE),
    origin.grace: Column("Grace", 48, CENTRE),
}


class Emblem(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.symbol = "user"
        self.setFixedSize(px(58), px(58))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_emblem(painter, self.rect(), self.symbol)


class PeopleBrowser(QWidget):
    def __init__(self, session: Session, changes: Changes) -> None:
        super().__init__()
        self.session = session
        self.changes = changes
        self.model_member = session.sheet
        self.offers = LiveOffers("peoples", session, peoples.shelves)
        self.offers.setFixedWidth(px(LIST_WIDTH - 24))
        self.emblem = Emblem()
        self.title = theme.label("", theme.serif(theme.TITLE, bold=True))
        self.source = theme.label("", theme.serif(theme.NOTE, italic=True), theme.Role.PlaceholderText)
        self.source.setMinimumWidth(1)
        self.description = theme.label(role=theme.Role.PlaceholderText, wrap=True)
        self.choose_button = Button("Choose", self.choose, "check", "main")
        self.portrayal = PortrayalView()
        words = column(row(self.title, self.source, self.choose_button, gap=10, grows=self.source), self.description)
        head = row(column(self.emblem, STRETCH, margins=(0, 3, 0, 0)), words, gap=12, grows=words)
        details = Scrolling("Preview")
        details.setWidget(holding(column(head, self.portrayal, STRETCH, gap=4, margins=(0, 0, 4, 0))))
        details.setMinimumWidth(px(500))
        self.setLayout(row(self.offers, details, gap=18, grows=details))
        self.setFocusProxy(self.offers)
        self.offers.moved.connect(self.show_people)
        self.offers.taken.connect(self.choose)

    def show_people(self) -> None:
        offer = self.offers.offer
        sheet = self.session.sheet
        is_other = offer is not None and offer.name != sheet[origin.people]
        self.choose_button.setVisible(is_other)
        if offer is None:
            self.title.clear()
            self.source.clear()
            self.description.setText(NOTHING_FOUND)
            self.portrayal.show_people(None)
            self.changes.expect("", "", None)
            return
        self.model_member = self.model_member.after(peoples.plain_member(sheet, offer.name))
        people = peoples.portrayal(self.model_member)
        self.emblem.symbol = people.emblem
        self.emblem.update()
        self.title.setText(people.name)
        self.source.setText(f"{'' if is_other else 'chosen · '}Rulebook, p. {people.page}")
        self.description.setText(people.description)
        self.portrayal.show_people(people)
        if is_other:
            words = f"Against the {sheet[origin.people]}. Nothing changes until you choose."
            self.changes.expect(offer.name, words, lambda: compare(sheet, peoples.as_one_of(sheet, offer.name)))
        else:
            self.changes.expect(offer.name, "They are chosen. Select another people to see what it would change.", None)

    def choose(self) -> None:
        if offer := self.offers.offer:
            self.session.edit(peoples.as_one_of(self.session.sheet, offer.name).document, f"Choose {offer.name}")
            self.offers.reload()
            self.offers.search.selectAll()


def invent_name(composer: Composer) -> None:
    if composer.commit():
        sheet = composer.session.sheet
        composer.session.edit(sheet.document.with_values({rules.name: random_name(sheet, Random())}), "Invent a name")


def compose(composer: Composer) -> None:
    composer.companion = changes = Changes()
    who = boxes(composer, "Who", WHO)
    naming = Button("Name", partial(invent_name, composer), "die")
    naming.setAccessibleName("Invent a name in the people’s style")
    buttons = holding(row(composer.roll_button(actions.ROLL_GRACE, "Grace"), naming, gap=6, margins=(0, 18, 0, 0)))
    composer.step_head(ORIGIN, buttons, grows=who)
    browser = PeopleBrowser(composer.session, changes)
    browser.offers.search.setPlaceholderText(f"Search {len(origin.book.names)} peoples")
    composer.add(browser, fills=True)
    composer.end_of_first_screen(browser)
    more = (rules.player, origin.people, optional_rules.women_adjusted, origin.borne_child, ages.age_category)
    rank = (origin.grace_points, origin.grace_picks, standing.rank, standing.station, ability_prices.rank_picks)
    composer.add(
        composer.stack(composer.form("More", *more), width=380),
        composer.stack(composer.form("What Grace and rank give", *rank), width=380),
    )
    composer.add(racial_abilities(composer))
