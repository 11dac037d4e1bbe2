"""A long text that is typed in place. Its steps of undo are those of a text editor, in the character's one history."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QSignalBlocker, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QPainter, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from gui import undoing
from gui.components import theme
from gui.components.layout import with_slim_bar
from gui.components.painting import draw_box
from gui.components.widgets import timer
from gui.session import Session
from model.engine.fields import Cell, Field
from model.engine.refusal import Refusal

PAUSE_MS = 350
LINE_ENDS = str.maketrans("\u2028\u2029", "\n\n")


class TextChange(NamedTuple):
    start: int
    removed: str
    added: str

    def continues(self, last: "TextChange") -> bool:
        """Whether it is the next letter of a word that is being typed, or of a stretch that is being deleted."""
        if len(self.added) == 1 == len(last.added) and not self.removed:
            return self.start == last.start + 1 and (self.added.isspace() or not last.added.isspace())
        is_deleting = len(self.removed) == 1 == len(last.removed) and not (self.added or last.added)
        return is_deleting and self.start in (last.start, last.start - 1)


def shared_length(one: str, other: str) -> int:
    """Of their beginnings."""
    differing = (number for number, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))


def change_between(old: str, new: str) -> TextChange:
    start = shared_length(old, new)
    end = shared_length(old[start:][::-1], new[start:][::-1])
    return TextChange(start, old[start : len(old) - end], new[start : len(new) - end])


class ProseEdit(QPlainTextEdit):
    def __init__(self, session: Session, field: Field) -> None:
        super().__init__(session.sheet[field])
        self.session = session
        self.field = field
        # The text as the document has it, and as it stood here after the last key.
        self.shown = self.typed_text = session.sheet[field]
        self.last_change = TextChange(0, "", "")
        # Edits of one run merge into one step of undo.
        self.run = object()
        # The document takes neither a text that is too long nor spaces at its ends, so such steps are kept here:
        # the last text that made a step in the history and its run, those since, and those that were undone.
        self.recorded_text = self.typed_text
        self.recorded_run = object()
        self.unrecorded: list[str] = []
        self.undone: list[str] = []
        self.undone_from = session.sheet.document
        self.setFont(theme.serif())
        self.setAccessibleName(field.label)
        self.setPlaceholderText(field.help)
        self.setTabChangesFocus(True)
        self.setUndoRedoEnabled(False)
        self.setFixedHeight(self.fontMetrics().height() * 5)
        with_slim_bar(self)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFrameShape(QPlainTextEdit.Shape.NoFrame)
        self.setViewportMargins(*[theme.px(3)] * 4)
        self.document().setDocumentMargin(theme.px(2))
        self.pause = timer(self, PAUSE_MS, self.commit)
        self.textChanged.connect(self.typed)

    def event(self, event: QEvent) -> bool:
        """The paint event of the widget itself is for its frame."""
        if event.type() == QEvent.Type.Paint:
            colours = theme.colours()
            edge, weight = (colours.accent, 2) if self.hasFocus() else (colours.field_edge, 1)
            with QPainter(self) as painter:
                draw_box(painter, self.rect(), colours.field, edge, weight=weight)
        return super().event(event)

    def typed(self) -> None:
        # Qt's plain text would lose the no-break spaces.
        text = self.document().toRawText().translate(LINE_ENDS)
        if text == self.typed_text:
            return
        change = change_between(self.typed_text, text)
        if not change.continues(self.last_change):
            self.commit()
            self.run = object()
            if self.typed_text != self.recorded_text:
                self.unrecorded.append(self.typed_text)
        self.undone.clear()
        self.typed_text = text
        self.last_change = change
        self.session.note_typing(Cell(self.field), text)
        if not self.pause.isActive():
            self.pause.start()

    def commit(self) -> None:
        self.pause.stop()
        cell = Cell(self.field)
        try:
            text = self.field.parse(self.typed_text)
        except Refusal as refusal:
            self.session.note_typing(cell, self.typed_text)
            self.session.refuse(f"{self.field.label}: {refusal}.", is_text_kept=True)
            return
        self.session.note_typing(cell, None)
        if text != self.shown or self.recorded_run is self.run:
            self.recorded_text = self.typed_text
            self.recorded_run = self.run
            self.unrecorded.clear()
        if text != self.shown:
            self.shown = text
            document = self.session.sheet.document.with_values({self.field: text})
            self.session.edit(document, f"Change {self.field.label}", self.run)

    def refresh(self, highlight: bool) -> None:
        if self.session.sheet[self.field] != self.shown:
            self.drop_typing()

    def drop_typing(self) -> None:
        self.shown = self.recorded_text = self.session.sheet[self.field]
        self.unrecorded.clear()
        self.session.note_typing(Cell(self.field), None)
        self.show_text(self.shown)

    def show_text(self, text: str) -> None:
        """With the cursor where it differs from the text before."""
        change = change_between(self.typed_text, text)
        self.typed_text = text
        self.last_change = TextChange(0, "", "")
        self.run = object()
        with QSignalBlocker(self):
            self.setPlainText(text)
        cursor = QTextCursor(self.document())
        cursor.setPosition(len(text[: change.start + len(change.added)].encode("utf-16-le")) // 2)
        self.setTextCursor(cursor)

    def undo_unrecorded(self) -> bool:
        """Undoes a step that the history does not have; False if there is none."""
        is_in_view = self.hasFocus() or Cell(self.field) in self.session.typing
        if self.typed_text == self.recorded_text or not is_in_view:
            return False
        self.undone.append(self.typed_text)
        self.undone_from = self.session.sheet.document
        self.show_text(self.unrecorded.pop() if self.unrecorded else self.recorded_text)
        self.commit()
        return True

    def redo_unrecorded(self) -> bool:
        if not self.undone or self.undone_from is not self.session.sheet.document:
            return False
        if self.typed_text != self.recorded_text:
            self.unrecorded.append(self.typed_text)
        self.show_text(self.undone.pop())
        self.commit()
        return True

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.commit()
        super().focusOutEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The text box claims these keys, but there is one history for everything."""
        is_undo = event.matches(QKeySequence.StandardKey.Undo)
        if not (is_undo or event.matches(QKeySequence.StandardKey.Redo)):
            super().keyPressEvent(event)
            return
        self.commit()
        if is_undo and not self.undo_unrecorded():
            undoing.undo(self, self.session)
        elif not is_undo and not self.redo_unrecorded():
            undoing.redo(self, self.session)
