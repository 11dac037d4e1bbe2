"""Sets the parts of a page in bands. A game may compose its pages by hand; the others are set from their sections."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from gui.components import theme
from gui.components.buttons import Button, link, symbol_button
from gui.components.flow_layout import FlowLayout
from gui.components.layout import STRETCH, SectionTitle, column, holding, row
from gui.components.painting import RIGHT
from gui.components.theme import px
from gui.session import Session
from gui.sheet.large_values import Portrait, ProseLabel
from gui.sheet.prose import ProseEdit
from gui.sheet.requests import Requests
from gui.tables.delegate import CellDelegate
from gui.tables.faces import Column, Face, Faces, is_figure
from gui.tables.list_model import ListModel
from gui.tables.list_view import ListView
from gui.tables.models import FaceModel, form_faces, grid_faces
from gui.tables.rolls import RollDelegate, RollView
from gui.tables.tiles import TileDelegate
from gui.tables.views import SectionView
from gui.tables.widths import column_for, grid_columns
from model.engine.fields import Cell, Field, Table
from model.engine.sheet import Sheet
from model.engine.value_types import Flag, Picture
from model.games.actions import Action
from model.games.game import game_of
from model.games.procedures import Procedure
from model.games.sections import Grid, Listing, Page, Section, Single

Part = SectionView | ProseEdit | ProseLabel | Portrait
SomePart = TypeVar("SomePart", bound=Part)
# In pixels before zooming: between the blocks of a band, and between those of a stack.
GAP, STACK_GAP = 24, 10


class Composer:
    def __init__(self, session: Session, requests: Requests) -> None:
        self.session = session
        self.requests = requests
        self.bands = column(gap=STACK_GAP, margins=(20, 8, 14, 14))
        self.content = holding(self.bands)
        self.parts: list[Part] = []
        # Called with each new sheet, to bring up to date what is no part.
        self.followers: list[Callable[[Sheet], object]] = []
        self.is_filled = False
        # The page's own tab of the side panel, titled by its accessible name.
        self.companion: QWidget | None = None
        # Takes the focus when a step is begun.
        self.first_stop: QWidget | None = None
        self.screen_filler: QWidget | None = None

    def add(self, *blocks: QWidget, fills: bool = False) -> None:
        """A band of blocks, which share the width in proportion, and wrap where it is too small."""
        flow = FlowLayout(px(GAP), justified=True)
        self.bands.addLayout(flow, int(fills))
        for block in blocks:
            flow.addWidget(block)
        self.is_filled = self.is_filled or fills

    def end_of_first_screen(self, block: QWidget) -> None:
        """The block reaches to the foot of the window, and the rest of the page lies below that."""
        self.screen_filler = block

    def part(self, part: SomePart) -> SomePart:
        """From now on it follows the sheet."""
        self.parts.append(part)
        return part

    def finished(self) -> QWidget:
        if not self.is_filled:
            self.bands.addStretch(1)
        return self.content

    def commit(self) -> bool:
        """Takes what is being typed, before a button acts on the sheet. False if it was refused."""
        refusals = self.session.refusals
        for part in self.parts:
            if isinstance(part, SectionView | ProseEdit):
                part.commit()
        return self.session.refusals == refusals

    def stack(self, *blocks: QWidget, width: int = 0, fills: bool = False) -> QWidget:
        """`width` is the least that it needs, in pixels before zooming; left out, that is measured."""
        stack = holding(
            column(*blocks, *([] if fills else [STRETCH]), gap=STACK_GAP, grows=blocks[-1] if fills else None)
        )
        stack.setMinimumWidth(px(width))
        return stack

    def titled(self, title: str | SectionTitle, *blocks: QWidget) -> QWidget:
        return holding(column(SectionTitle(title) if isinstance(title, str) else title, *blocks))

    def step_head(self, page: Page, *tools: QWidget, grows: QWidget | None = None) -> None:
        """The title with what to do here, or with a tool that `grows` in the place of those words."""
        title = theme.label(page.title, theme.serif(theme.TITLE), theme.Role.Link)
        middle = grows or theme.label(page.intro, theme.serif(), theme.Role.PlaceholderText, wrap=True)
        self.add(holding(row(title, middle, *tools, gap=12, grows=middle)))

    def roll_button(self, action: Action | Procedure, text: str = "Roll") -> Button:
        button = Button(text, partial(self.requests.roll.emit, action), "die")
        button.setAccessibleName(action.label)
        return button

    def following_title(self, title: str, remark: Callable[[Sheet], str], *tools: QWidget) -> SectionTitle:
        made = SectionTitle(title, "", *tools)
        self.followers.append(lambda sheet: made.set_remark(remark(sheet)))
        return made

    def shown_if(self, block: QWidget, is_shown: Callable[[Sheet], object]) -> QWidget:
        """The block must be put into a layout before the first sheet is followed."""
        self.followers.append(lambda sheet: block.setVisible(bool(is_shown(sheet))))
        return block

    def table(
        self,
        title: str,
        columns: Sequence[Column],
        faces_of: Callable[[Sheet], Faces],
        delegate: type[CellDelegate] = CellDelegate,
    ) -> SectionView:
        return self.part(SectionView(FaceModel(self.session, columns, faces_of), title, delegate))

    def rolls(
        self,
        title: str,
        columns: Sequence[Column],
        faces_of: Callable[[Sheet], Faces],
        roll: Callable[[Face], object],
        delegate: type[RollDelegate] = RollDelegate,
    ) -> RollView:
        """A table with roll buttons. `roll` is given the face of the one that is pressed."""
        view = self.part(RollView(FaceModel(self.session, columns, faces_of), title, delegate))
        view.rolled.connect(roll)
        return view

    def tiles(
        self,
        title: str,
        across: int,
        faces_of: Callable[[Sheet], Sequence[Face]],
        delegate: type[TileDelegate] = TileDelegate,
    ) -> SectionView:
        def rows_of(sheet: Sheet) -> Faces:
            faces = faces_of(sheet)
            return [faces[start : start + across] for start in range(0, len(faces), across)]

        return self.table(title, [Column(width=110, stretches=True)] * across, rows_of, delegate)

    def grid(self, grid: Grid) -> SectionView:
        return self.table(grid.title, grid_columns(grid), partial(grid_faces, grid))

    def form(self, title: str | SectionTitle, *fields: Field) -> QWidget:
        """Labels with their values at the right."""
        has_text = not all(is_figure(field) or isinstance(field.value_type, Flag) for field in fields)
        is_typed_text = any(field.is_input and not is_figure(field) for field in fields)
        value = Column("", 130 if is_typed_text else 90 if has_text else 60, RIGHT, stretches=is_typed_text)
        name = title if isinstance(title, str) else title.title
        view = self.table(name, [Column(width=120, stretches=True), value], partial(form_faces, fields, 1))
        return self.shown_if(self.titled(title, view), lambda sheet: view.source.count)

    def prose(self, field: Field) -> ProseEdit:
        return self.part(ProseEdit(self.session, field))

    def listed(self, view: ListView, *tools: QWidget, remark: Callable[[Sheet], str] = lambda sheet: "") -> QWidget:
        """A list under its title, with the tools for its rows."""
        self.parts.append(view)
        title = view.accessibleName()
        if view.source.table in game_of(self.session.sheet).libraries:
            tools = (*tools, self.library_link("Library", view.source.table))
        for symbol, action in zip(("x", "upward", "down"), view.actions(), strict=False):
            tools = (*tools, symbol_button(symbol, f"{action.text()} in {title}", action.trigger))
        return self.titled(self.following_title(title, remark, *tools), view)

    def list_of(self, table: Table, title: str, columns: Mapping[str, Column], *tools: QWidget) -> QWidget:
        """`columns` is by the keys of the fields."""
        model = ListModel(self.session, table, list(columns), list(columns.values()))
        return self.listed(ListView(model, title), *tools)

    def library_link(self, text: str, table: Table) -> Button:
        return link(text, partial(self.requests.browse.emit, table), f"Browse the library of {table.label.lower()}")

    def library_button(self, text: str, table: Table) -> Button:
        return Button(text, partial(self.requests.browse.emit, table), "book")

    def link_to(self, text: str, field: Field) -> Button:
        return link(text, partial(self.requests.go_to.emit, Cell(field)), f"Go to {field.label}")

    def action_link(self, action: Action, text: str = "") -> Button:
        return link(text or f"{action.label}…", partial(self.requests.act.emit, action), text and action.label)

    def performing(self, procedure: Procedure, **answers: object) -> Callable[[], None]:
        """What a click on its button does."""
        return partial(self.requests.perform.emit, procedure, answers, False)

    def procedure_link(self, procedure: Procedure, text: str = "", **answers: object) -> Button:
        return link(text or procedure.label, self.performing(procedure, **answers), procedure.label)

    def procedure_button(self, procedure: Procedure, symbol: str = "", **answers: object) -> Button:
        return Button(f"{procedure.label}…", self.performing(procedure, **answers), symbol)

    def action_buttons(self, actions: Sequence[Action]) -> QWidget:
        buttons = holding(flow := FlowLayout(px(6), justified=False))
        for action in actions:
            flow.addWidget(Button(f"{action.label}…", partial(self.requests.act.emit, action)))
        return buttons

    def section(self, section: Section, fills: bool = False) -> QWidget:
        if isinstance(section, Listing):
            columns = [column_for(field.label, [field]) for field in section.columns]
            model = ListModel(self.session, section.table, [field.key for field in section.columns], columns)
            return self.listed(ListView(model, section.title, fills=fills))
        if isinstance(section, Grid):
            view = self.grid(section)
            return self.shown_if(self.titled(section.title, view), lambda sheet: view.source.count)
        assert isinstance(section, Single)
        field = section.field
        kind = Portrait if isinstance(field.value_type, Picture) else ProseEdit if field.is_input else ProseLabel
        self.parts.append(kind(self.session, field))
        return self.titled(section.title, holding(column(self.parts[-1], margins=(0, 6, 0, 0))))


def compose_from_sections(page: Page, composer: Composer) -> None:
    if page.intro:
        composer.add(theme.aside(page.intro))
    if page.actions:
        composer.add(composer.action_buttons(page.actions))
    for band in page.bands:
        # A list that ends the page takes the room that is left.
        filling = [stack[-1] for stack in band if band is page.bands[-1] and isinstance(stack[-1], Listing)]
        stacks = (
            composer.stack(*(composer.section(part, part in filling) for part in stack), fills=stack[-1] in filling)
            for stack in band
        )
        composer.add(*stacks, fills=bool(filling))
