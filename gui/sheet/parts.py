"""Blocks that the companion games' pages are made of: tiles, rows that roll, and words that follow the sheet."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from gui.components import theme
from gui.components.flow_layout import FlowLayout
from gui.components.layout import SectionTitle, column, holding
from gui.components.painting import RIGHT
from gui.components.stepper import STEPPER_WIDTH
from gui.components.theme import px
from gui.session import Session
from gui.sheet.composer import Composer
from gui.tables.delegate import CellDelegate
from gui.tables.faces import Column, Face, Faces, face_of, label, roll_button_face, stepper_face
from gui.tables.list_model import ListModel
from gui.tables.list_view import ListView
from gui.tables.tiles import TileDelegate
from gui.tables.views import SectionView
from model.engine.fields import Cell, Field, Table
from model.engine.sheet import Sheet
from model.games.game import applies, checks_of, game_of
from model.games.procedures import Procedure
from model.games.sections import Single

# In pixels before zooming: blocks of which three, or two, stand side by side.
THIRD, HALF = 240, 380
PIPS = Column(width=84)
STEPPER = Column(width=STEPPER_WIDTH, align=RIGHT)
NAME = Column(width=80, stretches=True)
MakeFace = Callable[[Sheet, Field, int], Face]


def roll_column(head: str = "", width: int = 58) -> Column:
    return Column(head, width, RIGHT)


def roll_cell(composer: Composer, face: Face) -> None:
    sheet = composer.session.sheet
    if face.cell and (opening := game_of(sheet).roll_of(sheet, face.cell)):
        composer.requests.perform.emit(*opening, True)


def rolling(composer: Composer, view: SectionView) -> SectionView:
    view.rolled.connect(partial(roll_cell, composer))
    view.light_under_the_mouse()
    return view


def button_face(sheet: Sheet, field: Field, row: int = 0, suffix: str = "") -> Face:
    """A roll button that bears the value."""
    cell = Cell(field, row)
    face = roll_button_face(sheet.title(cell), sheet.text(field, row) + suffix, cell)
    return face._replace(tone="accent") if sheet.document.adjustment(cell) else face


def due_face(sheet: Sheet, field: Field) -> Face:
    """It is marked while it is empty and a check waits for it."""
    is_waited_for = any(check.is_to_do and check.cell.field is field for check in checks_of(sheet))
    return face_of(sheet, field, is_due=is_waited_for and not sheet[field])


def rows_block(
    composer: Composer,
    title: str | SectionTitle,
    columns: Sequence[Column],
    faces_of: Callable[[Sheet], Faces],
    delegate: type[CellDelegate] = CellDelegate,
) -> QWidget:
    """A titled table, whose roll buttons roll."""
    name = title if isinstance(title, str) else title.title
    return composer.titled(title, rolling(composer, composer.table(name, columns, faces_of, delegate)))


def labelled(composer: Composer, title: str | SectionTitle, fields: Mapping[str, Field], room: int = 90) -> QWidget:
    """A form with labels of its own. `room` is theirs."""

    def faces(sheet: Sheet) -> Faces:
        return [[label(text), due_face(sheet, field)] for text, field in fields.items() if applies(sheet, field)]

    return rows_block(composer, title, [Column(width=room), Column(width=110, stretches=True)], faces)


class DressedListModel(ListModel):
    """Some of its columns have faces of their own, such as pips or roll buttons."""

    def __init__(
        self, session: Session, table: Table, columns: Mapping[str, Column], own_faces: Mapping[str, MakeFace]
    ) -> None:
        self.own_faces = own_faces
        super().__init__(session, table, list(columns), list(columns.values()))

    def value_face(self, field: Field, row: int) -> Face:
        make = self.own_faces.get(field.key)
        return make(self.sheet, field, row) if make else super().value_face(field, row)


def list_block(
    composer: Composer,
    table: Table,
    columns: Mapping[str, Column],
    *tools: QWidget,
    title: str = "",
    remark: Callable[[Sheet], str] = lambda sheet: "",
    **own_faces: MakeFace,
) -> QWidget:
    """`columns` and `own_faces` are by the keys of the fields."""
    view = ListView(DressedListModel(composer.session, table, columns, own_faces), title or table.label)
    rolling(composer, view)
    return composer.listed(view, *tools, remark=remark)


def tile(sheet: Sheet, field: Field, title: str, symbol: str, aside: str = "", note: str = "") -> Face:
    return face_of(sheet, field, title=title, symbol=symbol, aside=aside, note=note)


def key_figures(composer: Composer, faces_of: Callable[[Sheet], Sequence[Face]]) -> None:
    composer.add(composer.tiles("Key figures", 5, faces_of, TileDelegate))


def sentence(composer: Composer, words_of: Callable[[Sheet], str], is_aside: bool = False) -> QWidget:
    words = theme.aside() if is_aside else theme.label(wrap=True)
    composer.followers.append(lambda sheet: words.setText(words_of(sheet)))
    return composer.shown_if(holding(column(words, margins=(0, 4, 0, 0))), lambda sheet: words.text())


def procedure_buttons(composer: Composer, procedures: Sequence[Procedure]) -> QWidget:
    buttons = holding(flow := FlowLayout(px(6), justified=False))
    for procedure in procedures:
        flow.addWidget(composer.procedure_button(procedure))
    return buttons


def large(composer: Composer, field: Field, title: str = "") -> QWidget:
    """A long text, or the portrait."""
    return composer.section(Single(title or field.label, field))


def side_by_side(composer: Composer, width: int, *stacks: QWidget | Sequence[QWidget]) -> None:
    blocks = ([stack] if isinstance(stack, QWidget) else stack for stack in stacks)
    composer.add(*(composer.stack(*own, width=width) for own in blocks))


def counter(
    composer: Composer, title: str | SectionTitle, counted: Mapping[str, Field], shown: Mapping[str, Field]
) -> QWidget:
    """What is `counted` has steppers."""

    def faces(sheet: Sheet) -> Faces:
        steppers = [[label(text), stepper_face(sheet, field)] for text, field in counted.items()]
        return [
            *steppers,
            *([label(text), face_of(sheet, field)] for text, field in shown.items() if applies(sheet, field)),
        ]

    return rows_block(composer, title, [NAME, STEPPER], faces)
