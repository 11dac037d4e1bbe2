"""Makes the editors of cells, and hands what is typed in them to the model."""

from typing import Any

from PySide6.QtCore import QAbstractItemModel, QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractItemDelegate, QLineEdit, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from gui.components import theme
from gui.components.picker import Picker
from gui.components.widgets import LONGEST_LINE
from gui.tables.models import EDIT, Index, SectionModel
from model.engine.fields import Cell
from model.engine.value_types import Choice, Flag

TAKEN = "taken text"


class EditingDelegate(QStyledItemDelegate):
    def __init__(self, model: SectionModel) -> None:
        super().__init__(model)
        self.model = model
        # The editor that is open, with its cell, and whether its text was refused as too long.
        self.editor: QLineEdit | None = None
        self.edited: Cell | None = None
        self.is_holding_text = False
        self.refusals_at_opening = 0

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
        assert cell is not None
        kind = cell.field.value_type
        editor: QLineEdit
        if isinstance(kind, Choice):
            editor = Picker(parent, self.model.choices(cell), kind.open, kind.other_words)
            editor.picked.connect(self.take_pick)
        else:
            editor = QLineEdit(parent)
        editor.setFont(theme.serif())
        editor.setMaxLength(LONGEST_LINE)
        editor.setAccessibleName(cell.field.label)
        editor.textEdited.connect(self.note_typing)
        self.editor = editor
        self.edited = cell
        self.refusals_at_opening = self.model.session.refusals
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
        cell = self.edited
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
