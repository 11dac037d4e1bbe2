"""Paints cells and makes their editors. An input has a box; a result stands bold on the page."""

from typing import Any

from PySide6.QtCore import QAbstractItemModel, QEvent, QObject, QPoint, QRect, Qt
from PySide6.QtGui import QFontMetrics, QKeyEvent, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QLineEdit,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from gui.components import theme
from gui.components.picker import Picker
from gui.components.widgets import LONGEST_LINE
from gui.tables.models import EDIT, Index, SectionModel, is_typed
from model.engine.fields import Cell, Field, Gauge
from model.engine.sheet import Sheet
from model.engine.value_types import Choice, Flag, Numeric
from model.games.game import checks_of

PAD = 6
# Room right of a figure for the marks of an adjustment or a note.
MARK = 11
# In ems: the room for the name of a level, before its track.
GAUGE_START = 9
MIDDLE = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine
LEFT = MIDDLE | Qt.AlignmentFlag.AlignLeft
RIGHT = MIDDLE | Qt.AlignmentFlag.AlignRight
SELECTED = QStyle.StateFlag.State_Selected
FOCUSED = QStyle.StateFlag.State_HasFocus
ELIDE = Qt.TextElideMode.ElideRight
TAKEN = "taken text"
ADJUSTED, NOTED = "†", "°"


def is_figure(field: Field) -> bool:
    return isinstance(field.value_type, Numeric) and not field.value_type.unit


def warned_cells(sheet: Sheet) -> set[Cell]:
    return {check.cell for check in checks_of(sheet)}


def mark_of(sheet: Sheet, cell: Cell) -> str:
    if sheet.document.adjustment(cell):
        return ADJUSTED
    return NOTED if any(not note.general for note in sheet.notes(cell)) else ""


class CellDelegate(QStyledItemDelegate):
    def __init__(self, view: QTableView, model: SectionModel) -> None:
        super().__init__(view)
        self.model = model
        # The editor that is open, with its cell, and whether its text was refused as too long.
        self.editor: QLineEdit | None = None
        self.edited: Cell | None = None
        self.is_holding_text = False
        # The columns that hold nothing but figures.
        columns = [
            [model.item(row, column) for row in range(min(model.rowCount(), 40))]
            for column in range(model.columnCount())
        ]
        cells = [[item.field for item in column if isinstance(item, Cell)] for column in columns]
        self.figures = {number for number, fields in enumerate(cells) if fields and all(map(is_figure, fields))}
        self.restyle()

    def restyle(self) -> None:
        self.colours = theme.colours()
        self.plain = theme.serif()
        self.bold = theme.serif(bold=True)
        self.italic = theme.serif(italic=True)
        self.metrics = QFontMetrics(self.plain)
        self.bold_metrics = QFontMetrics(self.bold)

    def inset(self, column: int) -> int:
        """In a form, a gap sets each label apart from the value before it."""
        return 3 * PAD if column and not self.model.heads else 0

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        style: Any = option
        row = index.row()
        column = index.column()
        rect = style.rect
        colours = self.colours
        item = self.model.item(row, column)
        if isinstance(item, str):
            rect = rect.adjusted(self.inset(column), 0, 0, 0)
            if item or self.model.heads:
                painter.fillRect(rect.x(), rect.bottom(), rect.width(), 1, colours.rule)
            ink = colours.ink if self.model.heads else colours.faint
            self.text(painter, rect.adjusted(2, 0, 0, 0), item, LEFT, self.plain, ink)
            return
        field = item.field
        exists = self.model.exists(item)
        state = style.state
        boxed = is_typed(field) and not isinstance(field.value_type, Flag) and (exists or column == 0)
        box = rect.adjusted(1, 1, -2, -2)
        changed = (row, column) in self.model.highlighted
        if changed or boxed or state & SELECTED:
            painter.fillRect(
                box.adjusted(0, 0, 1, 1),
                colours.changed if changed else colours.selected if state & SELECTED else colours.field,
            )
        if boxed:
            painter.fillRect(box.x(), box.bottom() + 1, box.width() + 1, 1, colours.field_edge)
        elif exists:
            painter.fillRect(rect.x(), rect.bottom(), rect.width(), 1, colours.rule)
        if exists:
            self.value(painter, rect, item, column in self.figures)
        elif column == 0:
            self.text(painter, rect.adjusted(PAD, 0, 0, 0), "Add…", LEFT, self.italic, colours.faint)
        if boxed and isinstance(field.value_type, Choice) and (state & FOCUSED or field.table.single):
            self.chevron(painter, box)
        if state & FOCUSED:
            painter.setPen(colours.accent)
            painter.drawRect(box)
            painter.drawRect(box.adjusted(1, 1, -1, -1))

    def value(self, painter: QPainter, rect: QRect, cell: Cell, right: bool) -> None:
        field = cell.field
        sheet = self.model.sheet
        colours = self.colours
        warned = cell in sheet.cached(warned_cells)
        if warned:
            painter.fillRect(rect.x(), rect.y() + 1, 3, rect.height() - 2, colours.warning)
        if isinstance(field.value_type, Flag) and field.is_input:
            self.tick(painter, rect, sheet.get(*cell))
            return
        if field.gauge:
            self.track(painter, rect.adjusted(GAUGE_START * theme.em(), 6, -PAD, -7), field.gauge)
        text = sheet.text(*cell)
        mark = mark_of(sheet, cell)
        strong = not is_typed(field) and (
            isinstance(field.value_type, Numeric) or (len(text) < 18 and field.table.single)
        )
        font = self.bold if strong else self.plain
        colour = colours.warning if warned else colours.accent if mark == ADJUSTED else colours.ink
        if not text and field.placeholder is not None:
            text = sheet.text(field.placeholder, cell.row)
            font = self.italic
            colour = colours.faint
        inner = rect.adjusted(PAD, 0, -MARK if mark or right or isinstance(field.value_type, Choice) else -2, 0)
        self.text(painter, inner, text, RIGHT if right else LEFT, font, colour)
        if mark:
            self.text(painter, rect.adjusted(rect.width() - MARK + 2, 0, 0, 0), mark, LEFT, self.bold, colours.accent)

    def text(self, painter: QPainter, rect: QRect, text: str, align: Any, font: Any, colour: Any) -> None:
        if text:
            painter.setFont(font)
            painter.setPen(colour)
            metrics = self.bold_metrics if font is self.bold else self.metrics
            painter.drawText(rect, align, metrics.elidedText(text, ELIDE, rect.width()) if len(text) > 4 else text)

    def chevron(self, painter: QPainter, box: QRect) -> None:
        size = box.height() // 6
        tip = QPoint(box.right() - 2 * size, box.center().y() + size // 2 + 1)
        painter.setPen(self.colours.faint)
        painter.drawPolyline([tip + QPoint(-size, -size), tip, tip + QPoint(size, -size)])

    def track(self, painter: QPainter, rect: QRect, gauge: Gauge) -> None:
        points, per_level, levels = (max(int(self.model.sheet[field]), 0) for field in gauge)
        step = rect.width() // max(levels, 1)
        for level in range(min(levels, rect.width())):
            box = QRect(rect.x() + level * step, rect.y(), step - 3, rect.height())
            filled = min(max(points - level * per_level, 0) / max(per_level, 1), 1)
            painter.fillRect(box, self.colours.rule)
            painter.fillRect(box.x(), box.y(), round(box.width() * filled), box.height(), self.colours.accent)

    def tick(self, painter: QPainter, rect: QRect, ticked: bool) -> None:
        size = rect.height() * 11 // 20
        left = rect.center().x() - size // 2 if self.model.heads else rect.x() + PAD
        box = QRect(left, rect.center().y() - size // 2, size, size)
        painter.fillRect(box, self.colours.field)
        painter.setPen(self.colours.faint)
        painter.drawRect(box)
        if ticked:
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(self.colours.accent, size / 6))
            painter.drawPolyline(
                [box.topLeft() + QPoint(size * x // 10, size * y // 10) for x, y in ((2, 6), (5, 9), (9, 2))]
            )
            painter.restore()

    def editorEvent(self, event: QEvent, model: QAbstractItemModel, option: QStyleOptionViewItem, index: Index) -> bool:
        """The whole cell of a tick is its button."""
        cell = self.model.cell(index)
        if cell is None or not (isinstance(cell.field.value_type, Flag) and cell.field.is_input):
            return False
        clicked = (
            isinstance(event, QMouseEvent)
            and event.type() == QEvent.Type.MouseButtonRelease
            and event.button() == Qt.MouseButton.LeftButton
        )
        if clicked or (isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Space):
            return self.model.exists(cell) and self.model.setData(index, not self.model.sheet.get(*cell))
        return False

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        cell = self.model.cell(index)
        sheet = self.model.sheet
        assert cell is not None
        kind = cell.field.value_type
        editor: QLineEdit
        if isinstance(kind, Choice):
            if not self.model.exists(cell):
                sheet = sheet.after(sheet.document.with_added(cell.field.table, {}))
            editor = Picker(parent, kind.offered(sheet, cell.row), kind.open)
            editor.picked.connect(self.take_pick)
        else:
            editor = QLineEdit(parent)
        editor.setFont(self.plain)
        editor.setMaxLength(LONGEST_LINE)
        editor.setAccessibleName(cell.field.label)
        editor.textEdited.connect(self.note_typing)
        self.editor = editor
        self.edited = cell
        self.is_holding_text = False
        return editor

    def note_typing(self, text: str | None) -> None:
        if self.edited:
            self.model.session.note_typing(self.edited, text)

    def destroyEditor(self, editor: QWidget, index: Index) -> None:
        if editor is self.editor:
            self.note_typing(None)
            self.editor = None
            self.edited = None
            self.is_holding_text = False
        super().destroyEditor(editor, index)

    def take_pick(self) -> None:
        editor = self.sender()
        assert isinstance(editor, QWidget)
        self.commitData.emit(editor)
        self.closeEditor.emit(editor, QAbstractItemDelegate.EndEditHint.NoHint)

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        # A refresh must not overwrite what is being typed.
        if isinstance(editor, QLineEdit) and not editor.isModified():
            editor.setText(index.data(EDIT))

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        assert isinstance(editor, QLineEdit)
        text = editor.value() if isinstance(editor, Picker) else editor.text()
        cell = self.model.cell(index)
        # Qt may offer one text twice, and +3 must count once.
        if cell and text != index.data(EDIT) and (editor.property(TAKEN) != text or self.is_holding_text):
            editor.setProperty(TAKEN, text)
            self.is_holding_text = not self.model.type_in(cell, text)
        else:
            self.is_holding_text = False

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, index: Index) -> None:
        style: Any = option
        editor.setGeometry(style.rect)

    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        """Enter takes the value and moves down, as in a spreadsheet."""
        if (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.KeyPress
            and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        ):
            self.commitData.emit(editor)
            self.closeEditor.emit(editor, QAbstractItemDelegate.EndEditHint.SubmitModelCache)
            return True
        return super().eventFilter(editor, event)
