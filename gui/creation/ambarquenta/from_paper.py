"""Enter from paper: one long page, through which Enter leads from the name to the last skill."""

from collections.abc import Sequence
from functools import partial, reduce
from typing import Any

from PySide6.QtCore import QObject, QPointF, QSize, Qt, QTimer, Signal
from PySide6.QtWidgets import QAbstractItemDelegate, QScrollArea, QWidget

from gui.components.buttons import Button
from gui.components.layout import STRETCH, SectionTitle, holding, row
from gui.components.painting import LEFT, RIGHT
from gui.components.theme import px
from gui.session import Session
from gui.sheet.composer import Composer
from gui.tables.faces import Column, Face, is_figure
from gui.tables.list_model import ListModel
from gui.tables.list_view import ListView
from gui.tables.models import FaceModel, grid_faces
from gui.tables.views import SectionView
from gui.tables.widths import grid_columns
from model.engine.document import Document
from model.engine.fields import Cell, Field
from model.engine.rules_data import Row
from model.games.ambarquenta.pages import from_paper, sheet_pages
from model.games.ambarquenta.pages.from_paper import INPUT_BEHIND
from model.games.sections import Grid, Listing

# In pixels before zooming.
NAME, WORDS, FIGURE = 190, 110, 62
# In pixels before zooming: a longer list scrolls beneath its heads, and so much stays in view below the cursor.
TALLEST_LIST, ROOM_BELOW = 440, 130
Values = Sequence[tuple[Cell, Any]]


class TypedTotals(QObject):
    """The totals that were typed, and so are kept. Undo and redo bring back those of their document."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.fields: frozenset[Field] = frozenset()
        # By the document's id. Each document is held, so that no other gets its id.
        self.history: dict[int, tuple[Document, frozenset[Field]]] = {}
        self.follow()
        session.changed.connect(self.follow)

    @property
    def document(self) -> Document:
        session = self.parent()
        assert isinstance(session, Session)
        return session.sheet.document

    def follow(self) -> None:
        _, self.fields = self.history.setdefault(id(self.document), (self.document, self.fields))

    def expect(self, document: Document, fields: frozenset[Field]) -> None:
        """For the edit that is about to be made. To type a total as it stands makes none."""
        self.fields = fields
        if document == self.document:
            self.history[id(self.document)] = (self.document, fields)


class CopiedValues(FaceModel):
    """Some of its totals can be typed."""

    def __init__(self, session: Session, grid: Grid, columns: Sequence[Column], typed_totals: TypedTotals) -> None:
        super().__init__(session, columns, partial(grid_faces, grid))
        self.typed_totals = typed_totals

    def make_face(self, row: int, column: int) -> Face:
        face = super().make_face(row, column)
        is_typed_total = face.cell is not None and face.cell.field in INPUT_BEHIND
        return face._replace(control="box") if is_typed_total else face

    def is_typed(self, field: Field) -> bool:
        return field in INPUT_BEHIND or super().is_typed(field)

    def with_value(self, document: Document, cell: Cell, value: Any) -> Document:
        if cell.field not in INPUT_BEHIND:
            return super().with_value(document, cell, value)
        if value == "":
            return document.with_values({INPUT_BEHIND[cell.field]: INPUT_BEHIND[cell.field].default})
        return from_paper.with_total(self.sheet.after(document), cell.field, value)

    def with_values(self, values: Values) -> Document:
        document = super().with_values(values)
        fields = {cell.field for cell, _ in values}
        given_up = {total for total, behind in INPUT_BEHIND.items() if behind in fields}
        kept = self.typed_totals.fields - given_up - fields
        document = from_paper.with_totals_kept(self.session.sheet, document, kept)
        self.typed_totals.expect(document, kept | (fields & INPUT_BEHIND.keys()))
        return document


class CopiedRows(ListModel):
    def __init__(self, session: Session, listing: Listing, typed_totals: TypedTotals) -> None:
        super().__init__(session, listing.table, [field.key for field in listing.columns], columns_of(listing))
        self.typed_totals = typed_totals
        self.has_added = False

    def with_values(self, values: Values) -> Document:
        return from_paper.with_totals_kept(self.session.sheet, super().with_values(values), self.typed_totals.fields)

    def with_new_rows(self, document: Document, typed: Sequence[Row]) -> Document:
        return reduce(self.with_new_row, typed, document)

    def with_new_row(self, document: Document, typed: Row) -> Document:
        """A skill or spell that is there already moves to the end, where it is being typed."""
        self.has_added = True
        number = document.find(self.table, typed.get("name", "")) if self.table in from_paper.NAMED_ONCE else None
        if number is None:
            return document.with_added(self.table, typed)
        return document.without(self.table, [number]).with_added(
            self.table, {**document.rows(self.table)[number], **typed}
        )


class ValuesView(SectionView):
    # Enter was pressed on its last input.
    finished = Signal()

    def step_down(self) -> None:
        current = self.currentIndex()
        rows = range(current.row() + 1, self.source.count)
        following = next((row for row in rows if self.source.face(row, current.column()).control), None)
        if following is None:
            self.finished.emit()
        else:
            self.put_cursor(current.siblingAtRow(following))


class RowsView(ListView):
    # Enter was pressed on its empty line.
    finished = Signal()
    source: CopiedRows

    def minimumSizeHint(self) -> QSize:
        size = super().minimumSizeHint()
        return QSize(size.width(), min(size.height(), px(TALLEST_LIST)))

    def announce(self) -> None:
        super().announce()
        # The page takes its new height only after a row has been added.
        QTimer.singleShot(0, self, self.show_what_follows)

    def show_what_follows(self) -> None:
        page = self.parentWidget()
        while page is not None and not isinstance(page, QScrollArea):
            page = page.parentWidget()
        is_on_the_empty_line = self.hasFocus() and self.currentIndex().row() == self.source.count - 1
        if page is not None and is_on_the_empty_line and (content := page.widget()):
            self.scrollTo(self.currentIndex())
            foot = self.mapTo(content, QPointF(0, self.height())).toPoint()
            page.ensureVisible(0, foot.y(), 0, px(ROOM_BELOW))

    def move_on(self, hint: QAbstractItemDelegate.EndEditHint) -> None:
        """A name that was typed on the empty line stands in the last row, even if that row is not new."""
        last = self.source.count - 2
        if self.source.has_added and self.currentIndex().row() > last:
            self.put_cursor(self.source.index(last, self.currentIndex().column()))
        self.source.has_added = False
        super().move_on(hint)

    def step_down(self) -> None:
        following = self.currentIndex().row() + 1
        if following < self.source.count:
            self.put_cursor(self.source.index(following, 0))
        else:
            self.finished.emit()

    def begin(self) -> None:
        """At the empty line, past the rows that a people has brought."""
        self.go_to(Cell(self.source.table.first, self.source.count - 1))


def columns_of(listing: Listing) -> list[Column]:
    first, *others = listing.columns
    return [
        Column(first.label, NAME, stretches=True),
        *(
            Column(field.label, FIGURE, RIGHT) if is_figure(field) else Column(field.label, WORDS, stretches=True)
            for field in others
        ),
    ]


class Blocks:
    """Makes the blocks of the page, in the order in which Enter goes through them."""

    def __init__(self, composer: Composer) -> None:
        self.composer = composer
        self.typed_totals = composer.session.findChild(TypedTotals) or TypedTotals(composer.session)
        self.views: list[ValuesView | RowsView] = []

    def values(self, grid: Grid, value_width: int = 0, remark: str = "") -> QWidget:
        has_words = value_width > WORDS
        form = [Column(width=110, stretches=True), Column("", value_width, LEFT if has_words else RIGHT, has_words)]
        model = CopiedValues(self.composer.session, grid, grid_columns(grid) if grid.heads else form, self.typed_totals)
        view = ValuesView(model, grid.title)
        self.views.append(view)
        self.composer.parts.append(view)
        return self.composer.titled(SectionTitle(grid.title, remark), view)

    def rows(self, listing: Listing, remark: str = "") -> QWidget:
        view = RowsView(CopiedRows(self.composer.session, listing, self.typed_totals), listing.title)
        self.views.append(view)
        return self.composer.listed(view, remark=lambda sheet: remark)

    def lead_to(self, last: QWidget) -> None:
        stops: list[QWidget] = [*self.views[1:], last]
        for view, following in zip(self.views, stops, strict=True):
            by_tab = partial(following.setFocus, Qt.FocusReason.TabFocusReason)
            view.finished.connect(following.begin if isinstance(following, RowsView) else by_tab)


def compose(composer: Composer) -> None:
    blocks = Blocks(composer)
    stack = composer.stack
    composer.step_head(from_paper.FROM_PAPER)
    composer.add(
        stack(blocks.values(from_paper.WHO, 250), width=400),
        stack(blocks.rows(from_paper.OCCUPATIONS), blocks.values(from_paper.SIZE, WORDS), width=340),
    )
    composer.add(
        stack(blocks.values(from_paper.ATTRIBUTES, remark="type either Basic or Total"), width=350),
        stack(composer.section(sheet_pages.DERIVED), width=190),
        stack(blocks.values(from_paper.AMBAR_AND_RENOWN, FIGURE), composer.section(from_paper.MARK), width=220),
    )
    composer.add(blocks.rows(from_paper.ABILITIES, "the people’s own abilities are there already"))
    composer.add(blocks.rows(from_paper.WEAPONS, "attack and parry are right once the skills are in"))
    composer.add(blocks.rows(from_paper.ARMOUR))
    composer.add(blocks.rows(from_paper.GEAR, "nothing typed here is paid for"))
    composer.add(blocks.values(from_paper.MONEY, remark="Tab goes to the next coin"))
    composer.add(blocks.rows(from_paper.SPELLS))
    composer.add(blocks.rows(from_paper.SKILLS, "only those with ranks of their own"))
    done = Button("To the Cover Sheet", partial(composer.requests.turn_to.emit, sheet_pages.COVER), "arrow")
    composer.add(holding(row(STRETCH, done)))
    blocks.lead_to(done)
