"""Shows a tab of an old sheet with its tables outlined, and lets the player say what each table and column is."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QModelIndex, QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QContextMenuEvent, QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QMenu, QTableView

from export.importer.language.terms import Label
from export.importer.layout.outlining import block_around
from export.importer.tables import IGNORED, LOOK_UP, VALUES, Area, Table
from export.spreadsheets.grid import Place, Tab, column_letters
from gui.components import theme
from gui.components.buttons import call
from gui.components.widgets import named
from gui.importing.state import ReviewState
from gui.importing.written_model import Shows, WrittenModel, is_labelled

CENTRED = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
# In widths of the letter M.
NARROWEST_COLUMN, WIDEST_COLUMN = 3, 14
ROWS_MEASURED, FEW_COLUMNS = 400, 6


def add_choices(menu: QMenu, choices: Mapping[str, str], current: str, choose: Callable[[str], object]) -> None:
    for key, text in choices.items():
        action = menu.addAction(theme.literal(text))
        action.setCheckable(key == current)
        action.setChecked(key == current)
        action.triggered.connect(partial(call, partial(choose, key)))


def draw_arrow(painter: QPainter, right: int, middle: int, colour: QColor) -> None:
    painter.setPen(QPen(colour, 1.4))
    painter.drawPolyline([QPoint(right - 8, middle - 2), QPoint(right - 4, middle + 2), QPoint(right, middle - 2)])


class WrittenView(QTableView):
    def __init__(self, state: ReviewState) -> None:
        super().__init__()
        named(self, "The old sheet")
        self.review = state
        self.cells: WrittenModel | None = None
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QAbstractItemView.SelectionMode.ContiguousSelection)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setCornerButtonEnabled(False)
        self.verticalHeader().setDefaultSectionSize(QFontMetrics(theme.serif()).height() + 2)
        self.verticalHeader().setDefaultAlignment(CENTRED)
        self.clicked.connect(self.offer_choices)

    def show_tab(self, tab: Tab) -> None:
        """The same tab stays where it was scrolled to."""
        earlier, current = self.cells, self.currentIndex()
        is_same = earlier is not None and earlier.tab is tab
        across, down = (self.horizontalScrollBar().value(), self.verticalScrollBar().value()) if is_same else (0, 0)
        self.cells = WrittenModel(self.review, tab)
        self.setModel(self.cells)
        self.fit_columns(self.cells)
        self.updateGeometries()
        if earlier and is_same and current.isValid():
            line = self.cells.line_numbers.get(earlier.lines[current.row()], 0)
            self.setCurrentIndex(self.cells.index(line, current.column()))
        self.horizontalScrollBar().setValue(across)
        self.verticalScrollBar().setValue(down)
        if earlier:
            earlier.deleteLater()

    def fit_columns(self, cells: WrittenModel) -> None:
        """As wide as the entries of its tables, and as the choices over it. Text outside a table may be cut."""
        is_text, em, metrics = bool(cells.tab.lines), theme.em(), self.fontMetrics()
        widths = dict.fromkeys(cells.columns, NARROWEST_COLUMN * em)
        rows = {line.row for line in cells.lines[:ROWS_MEASURED]}
        for (row, column), value in cells.tab.cells.items():
            if row in rows:
                is_entry = (row, column) in cells.owners and (row, column) not in cells.heads
                widest = (3 if is_text else 1 if is_entry or len(widths) <= FEW_COLUMNS else 0.5) * WIDEST_COLUMN * em
                widths[column] = max(widths[column], min(metrics.horizontalAdvance(str(value)[:99]) + em, int(widest)))
        for table in filter(cells.has_role_row, cells.tables):
            for column in widths.keys() & {table.name_column, *table.columns}:
                text = cells.role_choices(table, column)[cells.role_of(table, column)]
                widths[column] = max(widths[column], QFontMetrics(theme.serif(theme.NOTE)).horizontalAdvance(text) + 30)
        for number, width in enumerate(widths.values()):
            self.setColumnWidth(number, width)
        self.setWordWrap(is_text)
        is_short = is_text and len(cells.lines) < 1000
        mode = QHeaderView.ResizeMode.ResizeToContents if is_short else QHeaderView.ResizeMode.Fixed
        self.verticalHeader().setMinimumSectionSize(self.verticalHeader().defaultSectionSize())
        self.verticalHeader().setSectionResizeMode(mode)

    def go_to(self, place: Place) -> None:
        if self.cells and place.position in (*self.cells.tab.cells, *self.cells.retyped):
            index = self.cells.index_of(place.position)
            self.setCurrentIndex(index)
            self.scrollTo(index, QAbstractItemView.ScrollHint.PositionAtCenter)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if (cells := self.cells) is None:
            return
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            in_view = [
                table
                for table in cells.tables
                if self.frame_of(cells, table).adjusted(0, -40, 200, 0).intersects(event.rect())
            ]
            for table in in_view:
                self.draw_outline(painter, cells, table)
            for table in filter(is_labelled, in_view):
                self.draw_kind(painter, cells, table)
            for position, number in cells.questions.items():
                self.draw_number(painter, self.visualRect(cells.index_of(position)), number)

    def frame_of(self, cells: WrittenModel, table: Table) -> QRect:
        top, left, bottom, right = cells.areas[table]
        first = cells.index_of((top, left), Shows.ROLES if cells.has_role_row(table) else Shows.CELLS)
        return self.visualRect(first).united(self.visualRect(cells.index_of((bottom, right))))

    def draw_outline(self, painter: QPainter, cells: WrittenModel, table: Table) -> None:
        colours, is_read = theme.colours(), table.is_read
        if cells.has_role_row(table):
            for column in (table.name_column, *table.columns):
                if column in cells.columns:
                    box = self.visualRect(cells.index_of((cells.areas[table].top, column), Shows.ROLES))
                    text = cells.role_choices(table, column)[cells.role_of(table, column)]
                    self.draw_drop_down(painter, box, text)
        style = Qt.PenStyle.SolidLine if is_read else Qt.PenStyle.DashLine
        painter.setPen(QPen(colours.accent if is_read else colours.field_edge, 2 if is_labelled(table) else 1, style))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(QRectF(self.frame_of(cells, table)).adjusted(1, 0, 0, 0), 3, 3)

    def draw_drop_down(self, painter: QPainter, cell: QRect, text: str) -> None:
        colours, box = theme.colours(), cell.adjusted(3, 3, -2, -2)
        painter.fillRect(cell.adjusted(0, 0, 1, 0), colours.selected)
        painter.setPen(colours.field_edge)
        painter.setBrush(colours.field)
        painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
        painter.setPen(colours.ink)
        painter.setFont(theme.serif(theme.NOTE))
        painter.drawText(box.adjusted(5, 0, -14, 0), LEFT, text)
        draw_arrow(painter, box.right() - 5, box.center().y() + 1, colours.faint)

    def draw_kind(self, painter: QPainter, cells: WrittenModel, table: Table) -> None:
        colours, vocabulary, area = theme.colours(), cells.vocabulary, cells.areas[table]
        ground, ink = (colours.accent, colours.paper) if table.is_read else (colours.bar, colours.ink)
        font = theme.serif(theme.NOTE, bold=True)
        text = vocabulary.title_of(table)
        chip = self.visualRect(cells.index_of((area.top, area.left), Shows.KINDS)).adjusted(0, 3, 0, 1)
        chip.setWidth(QFontMetrics(font).horizontalAdvance(text) + 32)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(ground)
        painter.drawRoundedRect(chip, 4, 4)
        painter.drawRect(chip.adjusted(0, 6, 0, 0))
        painter.setFont(font)
        painter.setPen(ink)
        painter.drawText(chip.adjusted(8, 0, 0, 0), LEFT, text)
        draw_arrow(painter, chip.right() - 7, chip.center().y() + 1, ink)

    def draw_number(self, painter: QPainter, cell: QRect, number: int) -> None:
        """In the corner, where it hides least of the cell's own text."""
        colours, size = theme.colours(), self.fontMetrics().height()
        disc = QRect(cell.left() - size // 3, cell.top() - size // 3, size, size)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colours.warning)
        painter.drawEllipse(disc)
        painter.setPen(colours.paper)
        painter.setFont(theme.serif(theme.NOTE, bold=True))
        painter.drawText(disc, CENTRED, str(number))

    def kinds(self) -> dict[str, str]:
        vocabulary = self.review.vocabulary
        return {kind: vocabulary.title(kind) for kind in (VALUES, *vocabulary.lists, LOOK_UP, IGNORED)}

    def add_roles(self, menu: QMenu, cells: WrittenModel, table: Table, column: int) -> None:
        choices, current = cells.role_choices(table, column), cells.role_of(table, column)
        add_choices(menu, choices, current, partial(self.review.set_role, table, column))

    def offer_choices(self, index: QModelIndex) -> None:
        """The menu of a table's kind, or of a column's role."""
        if self.cells is None or (table := self.cells.table_chosen_at(index)) is None:
            return
        menu = self.new_menu()
        if self.cells.lines[index.row()].shows is Shows.ROLES:
            self.add_roles(menu, self.cells, table, self.cells.columns[index.column()])
        else:
            add_choices(menu, self.kinds(), table.kind, partial(self.review.set_kind, table))
            menu.addSeparator()
            has_roles = self.review.vocabulary.roles(table.kind) and not self.cells.has_role_row(table)
            if has_roles:
                for column in table.columns[:12]:
                    row, sheet_column = table.column(column)[0].position
                    title = f"Row {row + 1} is" if table.is_across else f"Column {column_letters(sheet_column)} is"
                    self.add_roles(menu.addMenu(title), self.cells, table, column)
        menu.popup(self.viewport().mapToGlobal(self.visualRect(index).bottomLeft()))

    def new_menu(self) -> QMenu:
        menu = QMenu(self)
        menu.setFont(theme.serif())
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        return menu

    def selected_area(self) -> Area | None:
        cells, selection = self.cells, self.selectionModel().selection()
        if cells is None or selection.isEmpty():
            return None
        selected = selection.first()
        return Area(*cells.place(selected.topLeft()).position, *cells.place(selected.bottomRight()).position)

    def outline(self, kind: str) -> None:
        """A single cell stands for the block that it is in."""
        if self.cells and (area := self.selected_area()):
            if area[:2] == area[2:]:
                filled = {*self.cells.tab.cells, *self.cells.retyped}
                area = block_around((area.top, area.left), filled, self.cells.tables)
            self.review.outline(self.cells.tab, area, kind)

    def selection_menu(self) -> QMenu | None:
        """What the selected cells can be read as."""
        if self.cells is None or (area := self.selected_area()) is None:
            return None
        menu, vocabulary = self.new_menu(), self.review.vocabulary
        add_choices(menu, self.kinds(), "", self.outline)
        if area[:2] == area[2:] and (text := str(self.cells.value(self.currentIndex()))):
            menu.addSeparator()
            fields = {key: vocabulary.fields[key].label for key in vocabulary.offered_values}
            add_choices(
                menu.addMenu("This cell alone is"), fields, "", lambda key: self.review.set_value(Label(key), text)
            )
        return menu

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if menu := self.selection_menu():
            menu.popup(event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = self.currentIndex()
        is_opening = event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if not (self.cells and index.isValid()) or self.state() == QAbstractItemView.State.EditingState:
            super().keyPressEvent(event)
        elif self.cells.table_chosen_at(index) and is_opening:
            self.offer_choices(index)
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.cells.setData(index, "")
        else:
            super().keyPressEvent(event)
