"""The steps in which ranks are bought: one list of every skill, under the budgets of the stage."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from gui.components.buttons import link
from gui.components.layout import STRETCH, column, holding, row
from gui.components.painting import ASIDE, CENTRE, RIGHT, SMALL
from gui.components.pips import PipKey, pip_at
from gui.components.remarks import Remark, Remarks
from gui.components.stepper import STEPPER_WIDTH
from gui.components.theme import px
from gui.components.widgets import named
from gui.creation.ambarquenta.meters import meters, spending_button
from gui.session import Session
from gui.sheet.ambarquenta.cover import boxes
from gui.sheet.ambarquenta.skills import SkillModel, SkillSearch
from gui.sheet.composer import Composer
from gui.sheet.explanation import TEXT_WIDTH, note_remarks, value_remarks
from gui.tables.delegate import PAD
from gui.tables.faces import BLANK, Column, Face, face_of, stepper_face
from gui.tables.list_model import ListRow
from gui.tables.list_view import GroupedListView
from gui.tables.models import never
from model.engine.document import Document
from model.engine.fields import Cell, Field
from model.engine.sheet import Sheet
from model.games.ambarquenta.character import skills
from model.games.ambarquenta.character.skill_names import book_specialties
from model.games.ambarquenta.creation import budgets, careers, purses, rank_prices
from model.games.ambarquenta.creation.generating.finishing import with_stage_spent
from model.games.ambarquenta.creation.libraries.shelving import picks_in_words
from model.games.ambarquenta.pages import creation_steps, skill_buying
from model.games.ambarquenta.pages.skill_buying import FREE_SOURCES, Standing
from model.games.sections import Page

SUITING, LANGUAGES = "For what you have in mind", "Tongues"
PIP_MEANINGS = {
    "free": "free",
    "youth": "youth",
    "later": "later",
    "package": "occupation",
    "borrowed": "from a related skill",
    "cap": "cap of youth",
}
PRICES_SHOWN = 6


def columns_of(stage: str) -> Mapping[str, Column]:
    free = {FREE_SOURCES[stage]: Column("Free ranks", STEPPER_WIDTH, CENTRE)} if stage in FREE_SOURCES else {}
    last = (
        {"youth_cap": Column("Cap", 32, CENTRE)}
        if stage == "youth"
        else {"pinned": Column("Pay from", 66, is_quiet=True)}
    )
    return {
        "name": Column("Skill", 190, stretches=True, is_quiet=True),
        "rank_bonus": Column("Ranks", 130, stretches=True),
        **free,
        stage: Column("Bought", STEPPER_WIDTH, CENTRE),
        f"next_{stage}": Column("Next rank", 82),
        **last,
        "specialties": Column("Free specialty", 140, stretches=True, is_quiet=True),
        **({"youth_specialties": Column("Further ones", 48, CENTRE, is_quiet=True)} if stage == "youth" else {}),
        "total": Column("Total", 50, RIGHT),
    }


class StageModel(SkillModel):
    def __init__(self, session: Session, stage: str) -> None:
        self.stage = stage
        self.standings: dict[int, Standing] = {}
        super().__init__(session, columns_of(stage))

    def widened(self, sheet: Sheet) -> Document:
        self.standings = {}
        return skill_buying.with_learnable_skills(sheet)

    def steady_since(self, before: Sheet) -> Callable[[int, int], bool]:
        """What can be bought depends on the whole character."""
        return never

    def rows_by_group(self) -> Mapping[str, Sequence[int]]:
        """What suits the character in mind comes first, and then the people's own languages."""
        found = (self.sheet.find(skills.name, name) for name in rank_prices.own_languages(self.sheet))
        tongues = [number for number in found if number is not None]
        names = enumerate(self.sheet.column(skills.name))
        suiting = [number for number, name in names if skill_buying.suits(self.own, name) and number not in tongues]
        first = {*suiting, *tongues}
        others = {title: [own for own in rows if own not in first] for title, rows in super().rows_by_group().items()}
        return {SUITING: suiting, LANGUAGES: tongues, **others}

    def standing(self, row: int) -> Standing:
        if row not in self.standings:
            self.standings[row] = skill_buying.standing(self.own, self.sheet, row, self.stage)
        return self.standings[row]

    def value_face(self, field: Field, row: int) -> Face:
        standing = self.standing(row)
        cell = Cell(field, row)
        if field.key == self.stage:
            return stepper_face(self.sheet, field, row, standing.bar_to_buying)
        if field.key == FREE_SOURCES.get(self.stage):
            has_any = standing.takes_free_ranks or self.sheet.get(field, row)
            return stepper_face(self.sheet, field, row, standing.bar_to_free_rank) if has_any else BLANK
        if field.key == "rank_bonus":
            return Face(f"{self.sheet.get(skills.held, row)} ranks" if standing.pips else "", cell, pips=standing.pips)
        if field.key == f"next_{self.stage}":
            return self.price_face(cell, standing)
        if field.key == "youth_cap":
            return Face("" if standing.cap is None else str(standing.cap), cell, SMALL, "faint")
        if field is skills.specialties and skill_buying.has_specialty_to_choose(self.sheet, row):
            return face_of(self.sheet, field, row, text="Choose one", type=ASIDE, tone="warning", is_due=True)
        return super().value_face(field, row)

    def buy(self, row: int, ranks: int) -> None:
        column = self.keys.index(self.stage)
        face = self.face(row, column)
        if face.cell and not face.bar_to_more:
            self.put([(row, column, self.sheet.get(*face.cell) + ranks)])
        else:
            self.step(row, column, 1)

    def price_face(self, cell: Cell, standing: Standing) -> Face:
        if standing.cap == 0 or (standing.bar_to_buying and standing.is_affordable):
            return Face(standing.bar_to_buying, cell, ASIDE, "faint")
        return Face(picks_in_words(standing.price), cell, SMALL, "ink" if standing.is_affordable else "faint")

    def position(self, cell: Cell) -> tuple[int, int] | None:
        """The pips stand for the ranks that were given, and the class that pays stands where it can be pinned."""
        shown_by = {"racial": "rank_bonus", "package": "rank_bonus", "paid_by": "pinned"}.get(cell.field.key)
        return super().position(Cell(skills.table[shown_by], cell.row) if shown_by else cell)


class StageView(GroupedListView):
    source: StageModel

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A click on an empty pip buys the ranks up to it."""
        super().mousePressEvent(event)
        index = self.indexAt(event.position().toPoint())
        pips = self.source.face(index.row(), index.column()).pips if index.isValid() else ()
        reached = pips[: pip_at(self.visualRect(index).adjusted(px(PAD), 0, 0, 0), pips, event.position().x()) + 1]
        if reached[-1:] == ("empty",) and event.button() == Qt.MouseButton.LeftButton:
            self.source.buy(index.row(), reached.count("empty"))


def skill_remarks(sheet: Sheet, row: int, stage: str) -> Iterator[Remark]:
    total = Cell(skills.total, row)
    title, *terms = value_remarks(sheet, total)
    yield title._replace(text=sheet.get(skills.name, row))
    yield from (term._replace(bar=None, target=None) for term in terms)
    learning = rank_prices.learning(sheet, skills.table, row)
    yield Remark("heading", "Price of each rank", f"{' or '.join(learning.classes)} picks")
    prices = ", ".join(str(learning.price(stage, rank)) for rank in range(1, PRICES_SHOWN + 1))
    yield Remark("small", f"It is {learning.difficulty} to learn. Ranks 1 to {PRICES_SHOWN} cost {prices}.")
    if specialties := book_specialties(sheet.get(skills.name, row)):
        yield Remark("heading", "Specialties", "the first is free")
        yield Remark("small", ", ".join(specialties))
    yield from note_remarks(sheet, total)
    if page := sheet.page(Cell(skills.name, row)):
        yield Remark("small", f"Rulebook, p. {page}")


class SkillPanel(QWidget):
    """All about the skill under the cursor."""

    def __init__(self, view: GroupedListView, model: StageModel) -> None:
        super().__init__()
        named(self, "Skill")
        self.view = view
        self.model = model
        self.remarks = Remarks("The skill", TEXT_WIDTH)
        self.setFocusProxy(self.remarks)
        self.setLayout(column(self.remarks, margins=(16, 0, 4, 4)))
        view.selectionModel().currentRowChanged.connect(self.show_skill)
        model.session.checked.connect(self.show_skill)
        self.show_skill()

    def show_skill(self) -> None:
        current = self.view.currentIndex()
        line = self.model.line(current.row()) if current.isValid() else None
        remarks = [Remark("term", "Select a skill to see what it is for. The keys + and − buy and give back a rank.")]
        if isinstance(line, ListRow) and line.number < self.model.sheet.size(skills.table):
            remarks = list(skill_remarks(self.model.sheet, line.number, self.model.stage))
        self.remarks.show_remarks(remarks)


def add_skills(composer: Composer, stage: str, *foot: QWidget) -> None:
    model = StageModel(composer.session, stage)
    view = StageView(model, "Skills", fills=True)
    search = SkillSearch(view, model, stage)
    composer.parts.append(view)
    composer.companion = SkillPanel(view, model)
    composer.first_stop = search
    view.selectionModel().currentRowChanged.connect(composer.requests.prefer_companion)
    titles = [title for title, rows in model.rows_by_group().items() if rows and title != SUITING]
    links = (link(title, partial(view.show_group, title), f"Go to {title}") for title in titles)
    head = row(*links, STRETCH, search, gap=1)
    key = row(PipKey(PIP_MEANINGS), STRETCH, search.trained, *foot, gap=12)
    composer.add(holding(column(head, view, key, gap=3, grows=view)), fills=True)


def add_head(composer: Composer, step: Page, stage: str) -> None:
    composer.step_head(step, spending_button(composer, lambda sheet: with_stage_spent(sheet, stage, Random())))


def compose_youth(composer: Composer) -> None:
    add_head(composer, creation_steps.YOUTH, "youth")
    composer.add(meters(composer, 5, partial(purses.budgets_of_stage, stage="youth")))
    add_skills(composer, "youth", boxes(composer, "Raised among", {rank_prices.raised_as: Column(width=170)}))


def compose_apprenticeship(composer: Composer) -> None:
    add_head(composer, creation_steps.APPRENTICESHIP, "apprenticeship")
    composer.add(meters(composer, 5, partial(purses.budgets_of_stage, stage="apprenticeship")))
    add_skills(composer, "apprenticeship")


def compose_later_life(composer: Composer) -> None:
    add_head(composer, creation_steps.LATER_LIFE, "veteran")
    years = {
        budgets.veteran_years: Column("Years as a veteran", 116, CENTRE),
        budgets.activity: Column("Activity", 130),
        budgets.experience_level: Column("Or experience level", 124, CENTRE),
        budgets.rank_limit: Column("Its rank limit", 90, CENTRE),
        careers.veteran_savings: Column("Savings", 150, stretches=True),
        careers.trade_savings: Column("Savings from a trade", 150, stretches=True),
    }
    composer.add(inputs := boxes(composer, "Veteran", years))
    composer.add(meters(composer, 3, partial(purses.picks_of_classes, stage="veteran")))
    add_skills(composer, "veteran")
    composer.first_stop = inputs
