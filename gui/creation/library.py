"""The library: search what a list can take, see what it would change, and add it."""

from collections.abc import Sequence
from contextlib import suppress

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QHBoxLayout,
    QHeaderView,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from gui.components import theme
from gui.components.widgets import named, ticking, timer
from gui.session import Session
from model.engine.fields import Cell, Field, Table
from model.engine.refusal import Refusal
from model.engine.sheet import Sheet
from model.engine.spelling import matches, searchable
from model.engine.value_types import Numeric
from model.games.game import Offer, checks_of, game_of

EVERY = "All kinds"
MOST_CHANGES = 14
PAUSE_MS = 200


def is_worth_showing(field: Field) -> bool:
    is_figure = field.expr is not None and isinstance(field.value_type, Numeric)
    return is_figure and (field.table.single or field.key in ("total", "attack"))


def changes(before: Sheet, after: Sheet) -> list[str]:
    """The results on the sheet's pages that differ, and the warnings that are new."""
    found = []
    shown = dict.fromkeys(
        field for page in game_of(before).pages for section in page.sections for field in section.fields
    )
    for field in filter(is_worth_showing, shown):
        show = field.value_type.show
        for row, (old, new) in enumerate(zip(before.column(field), after.column(field), strict=False)):
            if old != new:
                found.append(f"{before.title(Cell(field, row))}: {show(old) or 0} → {show(new) or 0}")
    if len(found) > MOST_CHANGES:
        found[MOST_CHANGES:] = [f"and {len(found) - MOST_CHANGES} more"]
    warned = {check.cell for check in checks_of(before)}
    return found + [f"Warning: {check.message}" for check in checks_of(after) if check.cell not in warned]


class Library(QWidget):
    added = Signal(object)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.table: Table = next(iter(game_of(session.sheet).libraries))
        self.offers: Sequence[Offer] = ()
        self.shown: list[Offer] = []
        self.lists = named(QComboBox(), "List")
        self.group = named(QComboBox(), "Kind")
        self.search = named(QLineEdit(), "Search the library")
        self.search.setPlaceholderText("Search")
        self.lists.addItems([table.label for table in game_of(session.sheet).libraries])
        self.affordable = ticking(QCheckBox("Affordable"))
        self.permitted = ticking(QCheckBox("Requisites met"))
        self.tree = named(QTreeWidget(), "Entries", theme.serif())
        self.tree.setColumnCount(2)
        self.tree.setHeaderHidden(True)
        self.tree.setRootIsDecorated(False)
        self.tree.setUniformRowHeights(True)
        self.tree.header().setStretchLastSection(False)
        self.tree.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.tree.header().resizeSection(1, 5 * theme.em())
        self.details = named(QPlainTextEdit(), "What it would change", theme.serif(theme.NOTE))
        self.details.setReadOnly(True)
        self.details.setTabChangesFocus(True)
        for area in (self.tree, self.details):
            area.setMinimumHeight(2 * theme.em())
        self.add = QPushButton("Add")
        layout = QVBoxLayout(self)
        top = QHBoxLayout()
        ticks = QHBoxLayout()
        for box in (self.lists, self.group):
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            top.addWidget(box)
        ticks.addWidget(self.affordable)
        ticks.addWidget(self.permitted)
        layout.addLayout(top)
        layout.addWidget(self.search)
        layout.addLayout(ticks)
        layout.addWidget(self.tree, 3)
        layout.addWidget(self.details, 2)
        layout.addWidget(self.add)
        # Prices and requisites follow edits, but only once the typing pauses.
        self.pause = timer(self, PAUSE_MS, self.reload)
        session.changed.connect(self.pause.start)
        self.lists.activated.connect(self.list_chosen)
        for signal in (self.group.activated, self.search.textChanged, self.affordable.toggled, self.permitted.toggled):
            signal.connect(self.filter)
        self.tree.currentItemChanged.connect(self.preview)
        for signal in (self.tree.itemActivated, self.search.returnPressed, self.add.clicked):
            signal.connect(self.take)

    def list_chosen(self, number: int) -> None:
        self.browse(list(game_of(self.session.sheet).libraries)[number])

    def browse(self, table: Table) -> None:
        # The old list's offers must not be previewed in the new one.
        self.table = table
        self.offers = ()
        self.shown = []
        self.lists.setCurrentText(table.label)
        self.search.clear()
        self.reload()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.reload()

    def reload(self) -> None:
        if self.isVisible():
            group = self.group.currentText()
            sheet = self.session.sheet
            self.offers = game_of(sheet).libraries[self.table](sheet)
            self.group.clear()
            self.group.addItems([EVERY, *sorted({offer.group for offer in self.offers})])
            self.group.setCurrentText(group)
            self.filter()

    def current(self) -> Offer | None:
        row = self.tree.currentIndex().row()
        return self.shown[row] if 0 <= row < len(self.shown) else None

    def filter(self) -> None:
        was = self.current()
        search = self.search.text()
        position = self.tree.verticalScrollBar().value()
        self.tree.clear()
        found = [
            offer
            for offer in self.offers
            if self.group.currentText() in (EVERY, offer.group) and matches(f"{offer.name} {offer.summary}", search)
            if (offer.affordable or not self.affordable.isChecked())
            and not (offer.unmet and self.permitted.isChecked())
        ]
        self.shown = sorted(
            found,
            key=lambda offer: (
                not searchable(offer.name).startswith(searchable(search)),
                not matches(offer.name, search),
            ),
        )
        for offer in self.shown:
            item = QTreeWidgetItem(self.tree, [offer.name, offer.price])
            item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            if offer.unmet or not offer.affordable:
                item.setFont(0, theme.serif(italic=True))
                item.setForeground(0, theme.colours().faint)
        names = [offer.name for offer in self.shown]
        stays = was is not None and was.name in names and self.sender() is not self.search
        if first := self.tree.topLevelItem(names.index(was.name) if was and stays else 0):
            self.tree.setCurrentItem(first)
        self.tree.verticalScrollBar().setValue(
            position if self.sender() is self.pause else self.tree.verticalScrollBar().value()
        )
        self.preview()

    def preview(self) -> None:
        offer = self.current()
        sheet = self.session.sheet
        self.add.setEnabled(offer is not None)
        lines = []
        if offer:
            lines = [
                f"{offer.name} ({offer.group}). {offer.summary}",
                *([f"Needs {', '.join(offer.unmet)}."] if offer.unmet else []),
            ]
            with suppress(Refusal):
                lines += changes(sheet, game_of(sheet).edited(sheet, sheet.document.with_added(self.table, offer.row)))
        self.details.setPlainText("\n".join(lines))

    def take(self) -> None:
        if offer := self.current():
            try:
                self.session.edit(self.session.sheet.document.with_added(self.table, offer.row), f"Add {offer.name}")
            except Refusal as refusal:
                self.session.refuse(f"{offer.name}: {refusal}.")
            self.search.selectAll()
            self.added.emit(Cell(self.table.first, self.session.sheet.size(self.table) - 1))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrow keys work in the list while the search box has the focus."""
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            step = 1 if event.key() == Qt.Key.Key_Down else -1
            if item := self.tree.topLevelItem(self.tree.currentIndex().row() + step):
                self.tree.setCurrentItem(item)
        else:
            super().keyPressEvent(event)
