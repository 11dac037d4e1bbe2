"""The review of someone else's sheet: the source grid beside what was read from it."""

from collections.abc import Sequence
from html import escape
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QSignalBlocker, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QShowEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QHeaderView,
    QListWidget,
    QListWidgetItem,
    QSplitter,
    QTableView,
    QTableWidget,
    QTableWidgetItem,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from export.cells import Place, Tab, column_letters
from export.findings import Imported
from export.legacy.source import Review, Source
from gui import theme
from gui.models import DISPLAY, HORIZONTAL, ROOT, TOOLTIP, Index
from gui.widgets import CANCEL, dialog_buttons, named, side_button, ticking
from model.kinds import Refusal

BACKGROUND, FONT = Qt.ItemDataRole.BackgroundRole, Qt.ItemDataRole.FontRole
ACCEPTS = QDialogButtonBox.ButtonRole.AcceptRole
VALUE = 1
LEGEND = "Bold on green: read as a value. Tinted: a label. Plain: not understood, and kept in the notes."


class TabModel(QAbstractTableModel):
    """Only the rows and columns that hold something, under their own numbers and letters."""

    def __init__(self, tab: Tab) -> None:
        super().__init__()
        self.tab = tab
        self.rows, self.columns = (sorted({position[axis] for position in tab.cells}) for axis in (0, 1))
        self.read: set[Place] = set()
        self.form: set[Place] = set()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def place(self, index: Index) -> Place:
        return Place(self.tab, (self.rows[index.row()], self.columns[index.column()]))

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = DISPLAY) -> Any:
        if role != DISPLAY or not 0 <= section < len(self.columns if orientation == HORIZONTAL else self.rows):
            return None
        row = 0 if orientation == HORIZONTAL else self.rows[section]
        return (
            column_letters(self.columns[section])
            if orientation == HORIZONTAL
            else str(self.tab.lines.get(row, row + 1))
        )

    def data(self, index: Index, role: int = DISPLAY) -> Any:
        if not index.isValid():
            return None
        place, colours = self.place(index), theme.colours()
        text = "" if place.value is None else str(place.value)
        if role == BACKGROUND:
            return (
                QColor("#26452c" if colours is theme.DARK else "#d5ebd0")
                if place in self.read
                else colours.selected
                if place in self.form
                else None
            )
        if role == FONT:
            return theme.serif(0.95, bold=place in self.read)
        return (
            text[:300]
            if role == DISPLAY
            else f"<p>{escape(text[:2000])}</p>"
            if role == TOOLTIP and len(text) > 12
            else None
        )


class ReviewDialog(QDialog):
    def __init__(self, parent: QWidget, sources: Sequence[Source], title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(f"Review {title}")
        self.sources = sources
        self.corrections: list[dict[str, str | Place]] = [{} for _ in sources]
        self.kept: list[set[str]] = [set() for _ in sources]
        self.everyone = False
        self.who = named(QComboBox(), "Character")
        self.who.addItems([source.name for source in sources])
        self.who.setVisible(len(sources) > 1)
        self.grids = named(QTabWidget(), "Tabs of the source")
        self.models = [TabModel(tab) for tab in sources[0].tabs if tab.cells]
        self.views = [named(QTableView(), f"Source tab {model.tab.name}") for model in self.models]
        for model, view in zip(self.models, self.views, strict=True):
            view.setModel(model)
            view.setWordWrap(False)
            view.setTabKeyNavigation(False)
            view.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
            view.horizontalHeader().setResizeContentsPrecision(60)
            view.horizontalHeader().setMaximumSectionSize((60 if model.tab.lines else 12) * theme.em())
            view.resizeColumnsToContents()
            self.grids.addTab(view, theme.literal(model.tab.name))
        self.matches = named(QTableWidget(0, 4), "What was read", theme.serif(0.95))
        self.matches.setWordWrap(False)
        self.matches.setTabKeyNavigation(False)
        self.matches.setHorizontalHeaderLabels(["Field", "Text (type to correct)", "Read as", "From"])
        self.matches.verticalHeader().hide()
        self.matches.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.matches.currentCellChanged.connect(self.show_source)
        self.matches.itemChanged.connect(self.retyped)
        self.differences = named(ticking(QListWidget()), "Differences")
        self.findings = named(QListWidget(), "Findings")
        for report in (self.differences, self.findings):
            report.setWordWrap(True)
            report.setSpacing(2)
        self.differences.itemChanged.connect(self.difference_ticked)
        self.problem = theme.problem()
        self.arrange()
        for table in (*self.views, self.matches):
            table.verticalHeader().setDefaultSectionSize(2 * theme.em())
        self.who.currentIndexChanged.connect(self.refresh)
        self.refresh()
        self.reports.setCurrentWidget(self.differences if self.differences.count() else self.findings)

    def showEvent(self, event: QShowEvent) -> None:
        """Before a grid has its size, selecting a cell scrolls its label out of sight."""
        super().showEvent(event)
        for view in self.views:
            view.scrollTo(view.model().index(0, 0))

    def arrange(self) -> None:
        point, drop = side_button("Take the selected cell", self.point), side_button("Leave out", self.drop)
        self.reports = named(QTabWidget(), "Report")
        self.reports.addTab(self.findings, "")
        self.reports.addTab(self.differences, "")
        left, right, splitter, tools = QWidget(), QWidget(), QSplitter(), QHBoxLayout()
        splitter.setChildrenCollapsible(False)
        for widget in (theme.heading("The old sheet"), self.grids, theme.aside(LEGEND)):
            (left.layout() or QVBoxLayout(left)).addWidget(widget)
        tools.addWidget(theme.heading("What was read"), 1)
        for tool in (self.who, point, drop):
            tools.addWidget(tool)
        column = QVBoxLayout(right)
        column.addLayout(tools)
        column.addWidget(self.matches, 3)
        column.addWidget(self.reports, 2)
        splitter.addWidget(left)
        splitter.addWidget(right)
        splitter.setSizes([640, 640])
        buttons = dialog_buttons(self, CANCEL)
        buttons.addButton("Import", ACCEPTS)
        if len(self.sources) > 1:
            buttons.addButton(f"Import all {len(self.sources)}", ACCEPTS).clicked.connect(self.take_all)
        layout, foot = QVBoxLayout(self), QHBoxLayout()
        foot.addWidget(self.problem, 1)
        foot.addWidget(buttons)
        layout.addWidget(splitter, 1)
        layout.addLayout(foot)
        self.resize(self.screen().availableSize().boundedTo(QSize(1300, 700)))

    def refresh(self) -> None:
        number = self.who.currentIndex()
        self.review: Review = self.sources[number].review(self.corrections[number])
        reading, row = self.sources[number].reading, self.matches.currentRow()
        details = {
            place
            for entry in reading.entries
            if entry.key in {match.key for match in self.review.matches}
            for place in (*entry.details.values(), *entry.unheaded)
        }
        for model, view in zip(self.models, self.views, strict=True):
            model.read, model.form = (
                details | {match.place for match in self.review.matches if match.place},
                set(reading.form),
            )
            view.viewport().update()
        with QSignalBlocker(self.matches), QSignalBlocker(self.differences):
            self.matches.setRowCount(len(self.review.matches))
            for line, match in enumerate(self.review.matches):
                for column, text in enumerate(
                    (match.title, match.value, match.read_as, str(match.place or "not found"))
                ):
                    self.matches.setItem(line, column, item := QTableWidgetItem(text))
                    item.setFlags(item.flags() if column == VALUE else item.flags() & ~Qt.ItemFlag.ItemIsEditable)
                    item.setToolTip(f"<p>{escape(text)}</p>")
            self.differences.clear()
            for difference in self.review.differences:
                sheet, cell = self.review.sheet, difference.cell
                theirs, ours = cell.field.kind.show(difference.theirs), sheet.text(*cell) or 0
                text = f"Keep {theirs} for {sheet.title(cell)} ({difference.place}); the rules give {ours}"
                QListWidgetItem(text, self.differences).setCheckState(
                    Qt.CheckState.Checked if difference.key in self.kept[number] else Qt.CheckState.Unchecked
                )
        self.findings.clear()
        self.findings.addItems([str(finding) for finding in self.review.findings])
        self.reports.setTabText(0, f"To look at ({self.findings.count()})")
        self.reports.setTabText(1, f"Where the rules differ ({self.differences.count()})")
        self.matches.setCurrentCell(min(max(row, 0), self.matches.rowCount() - 1), VALUE)

    def show_source(self, row: int) -> None:
        place = self.review.matches[row].place if 0 <= row < len(self.review.matches) else None
        for model, view in zip(self.models, self.views, strict=True):
            if place and place.tab is model.tab and place.position in model.tab.cells:
                self.grids.setCurrentWidget(view)
                view.setCurrentIndex(
                    model.index(model.rows.index(place.position[0]), model.columns.index(place.position[1]))
                )

    def correct(self, row: int, correction: str | Place) -> None:
        corrections, key = self.corrections[self.who.currentIndex()], self.review.matches[row].key
        corrections[key] = correction
        try:
            self.refresh()
            self.problem.clear()
        except Refusal as refusal:
            del corrections[key]
            self.problem.setText(f"Not possible: {refusal}.")

    def retyped(self, item: QTableWidgetItem) -> None:
        row, text = item.row(), item.text()
        # The table is filled anew, which must wait until it is done with this item.
        QTimer.singleShot(0, self, lambda: self.correct(row, text))

    def point(self) -> None:
        number = self.grids.currentIndex()
        if self.views[number].currentIndex().isValid():
            self.correct(self.matches.currentRow(), self.models[number].place(self.views[number].currentIndex()))
        else:
            self.problem.setText("Select a field on the right and a cell on the left first.")

    def drop(self) -> None:
        self.correct(self.matches.currentRow(), "")

    def difference_ticked(self, item: QListWidgetItem) -> None:
        self.kept[self.who.currentIndex()] ^= {self.review.differences[self.differences.row(item)].key}

    def take_all(self) -> None:
        self.everyone = True

    def imported(self) -> list[Imported]:
        wanted = range(len(self.sources)) if self.everyone else [self.who.currentIndex()]
        return [self.sources[number].review(self.corrections[number]).imported(self.kept[number]) for number in wanted]
