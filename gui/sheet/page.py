"""One tab of a sheet: its actions, and its sections in bands."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QScrollArea, QToolButton, QVBoxLayout, QWidget

from gui.components import theme
from gui.components.flow_layout import FlowLayout
from gui.session import Session
from gui.sheet.large_values import Portrait, ProseLabel
from gui.sheet.prose import ProseEdit
from gui.tables.delegate import warned_cells
from gui.tables.models import GridModel, ListModel
from gui.tables.views import SectionView
from model.engine.fields import Cell
from model.engine.value_types import Choice, Picture
from model.games.game import game_of
from model.games.sections import Grid, Listing, Page, Section, Single, Stack

SectionWidget = SectionView | ProseEdit | ProseLabel | Portrait
GAP = 22


class PageView(QScrollArea):
    """Built when it is first shown, and brought up to date only while it shows."""

    chosen = Signal(object)
    adjusting = Signal(object)
    acting = Signal(object)
    browsing = Signal(object)

    def __init__(self, session: Session, page: Page) -> None:
        super().__init__()
        self.session = session
        self.page = page
        self.sheet = session.sheet
        self.parts: list[SectionWidget] = []
        self.setAccessibleName(page.title)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def build(self) -> None:
        if self.widget() is not None:
            return
        content = QWidget()
        layout = QVBoxLayout(content)
        layout.setContentsMargins(16, 8, 16, 8)
        layout.setSpacing(8)
        if self.page.intro:
            layout.addWidget(theme.aside(self.page.intro))
        if self.page.actions:
            layout.addLayout(buttons := FlowLayout(6, justified=False))
            for action in self.page.actions:
                buttons.addWidget(button := QToolButton(content))
                button.setText(f"{theme.literal(action.label)}…")
                button.setFont(theme.serif())
                button.clicked.connect(partial(self.acting.emit, action))
        fills = any(isinstance(stack[-1], Listing) for stack in self.page.bands[-1])
        for band in self.page.bands:
            last = band is self.page.bands[-1]
            layout.addLayout(flow := FlowLayout(GAP, justified=True), int(last and fills))
            for stack in band:
                flow.addWidget(self.stack(content, stack, last))
        layout.addStretch(int(not fills))
        self.setWidget(content)

    def stack(self, parent: QWidget, sections: Stack, last: bool) -> QWidget:
        stack = QWidget(parent)
        layout = QVBoxLayout(stack)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        fills = last and isinstance(sections[-1], Listing)
        for section in sections:
            part = self.part(section, fills and section is sections[-1])
            self.parts.append(part)
            layout.addSpacing(0 if section is sections[0] else 6)
            layout.addLayout(self.title(section, part))
            layout.addWidget(rule := QFrame())
            rule.setFixedHeight(1)
            rule.setAutoFillBackground(True)
            rule.setBackgroundRole(theme.Role.Link)
            layout.addSpacing(1)
            layout.addWidget(part, int(fills and section is sections[-1]))
        layout.addStretch(int(not fills))
        return stack

    def title(self, section: Section, part: SectionWidget) -> QHBoxLayout:
        row = QHBoxLayout()
        row.setSpacing(0)
        row.addWidget(theme.heading(section.title), 1)
        if isinstance(section, Listing) and isinstance(part, SectionView):
            tools: list[tuple[str, str, Callable[[], object]]] = []
            if section.table in game_of(self.session.sheet).libraries:
                tools.append(("Library", "Browse the library of", partial(self.browsing.emit, section.table)))
            tools += [
                (text, f"{action.text()} in", action.trigger)
                for text, action in zip("✕↑↓", part.row_actions, strict=False)
            ]
            for text, purpose, slot in tools:
                row.addWidget(button := QToolButton())
                button.setText(text)
                button.setAutoRaise(True)
                button.setAccessibleName(f"{purpose} {section.title}")
                button.setToolTip(button.accessibleName())
                # The row keeps the focus; the keyboard has shortcuts for these.
                button.setFocusPolicy(Qt.FocusPolicy.TabFocus if text == "Library" else Qt.FocusPolicy.NoFocus)
                button.clicked.connect(slot)
        return row

    def part(self, section: Section, fills: bool) -> SectionWidget:
        if isinstance(section, Single):
            kind = (
                Portrait
                if isinstance(section.field.value_type, Picture)
                else ProseEdit
                if section.field.is_input
                else ProseLabel
            )
            return kind(self.session, section.field)
        assert isinstance(section, Grid | Listing)
        view = SectionView(
            GridModel(self.session, section) if isinstance(section, Grid) else ListModel(self.session, section),
            section.title,
            fills,
        )
        view.chosen.connect(self.cell_chosen)
        view.adjusting.connect(self.adjusting)
        return view

    @property
    def views(self) -> list[SectionView]:
        return [part for part in self.parts if isinstance(part, SectionView)]

    def cell_chosen(self, cell: Cell) -> None:
        for view in self.views:
            if view is not self.sender():
                view.clearSelection()
            else:
                corner = view.viewport().mapTo(self.widget() or self, QPointF()).toPoint()
                centre = corner + view.visualRect(view.currentIndex()).center()
                self.ensureVisible(centre.x(), centre.y(), 10, 14)
        self.chosen.emit(cell)

    def showEvent(self, event: QShowEvent) -> None:
        self.build()
        self.refresh(highlight=False)
        super().showEvent(event)

    def refresh(self, highlight: bool = True) -> None:
        old = self.sheet
        self.sheet = self.session.sheet
        for part in self.parts:
            part.refresh(highlight)
        # Marks change without their values: warnings, adjustments, and the notes that abilities bring.
        # A note comes or goes only with a choice, so an edit of a number skips the full repaint.
        noted = any(field.is_input and isinstance(field.value_type, Choice) for field in self.sheet.changed)
        remarked = old.cached(warned_cells) ^ self.sheet.cached(warned_cells)
        for view in self.views:
            if noted or old.adjusted != self.sheet.adjusted:
                view.viewport().update()
            for position in filter(None, map(view.source.position, remarked)):
                view.update(view.source.index(*position))

    def commit(self) -> None:
        for part in self.parts:
            if isinstance(part, SectionView | ProseEdit):
                part.commit()

    def drop_typing(self) -> None:
        for part in self.parts:
            if isinstance(part, SectionView | ProseEdit):
                part.drop_typing()

    def resume_typing(self, cell: Cell, text: str) -> None:
        for part in self.parts:
            if isinstance(part, SectionView) and part.source.cell(part.currentIndex()) == cell:
                part.resume_typing(text)
            elif isinstance(part, ProseEdit) and part.field is cell.field:
                part.setPlainText(text)
                part.commit()

    def go_to(self, cell: Cell) -> None:
        self.build()
        for part in self.parts:
            if part.go_to(cell) if isinstance(part, SectionView) else part.field is cell.field:
                part.setFocus()
                if not isinstance(part, SectionView):
                    self.ensureWidgetVisible(part)
                return
