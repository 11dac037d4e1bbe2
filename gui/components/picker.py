"""A text box that searches a list as it is typed in."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QMoveEvent, QShowEvent
from PySide6.QtWidgets import QAbstractScrollArea, QLineEdit, QListWidget, QListWidgetItem, QWidget

from model.engine.spelling import begins_words, matches, meant_names, searchable

VISIBLE_ROWS = 11
AS_TYPED = QListWidgetItem.ItemType.UserType.value


class Picker(QLineEdit):
    """The list is a child of the window and takes no focus, so shortcuts such as Save keep working."""

    picked = Signal()

    def __init__(
        self,
        parent: QWidget,
        options: Sequence[str],
        takes_any_text: bool,
        other_words: Callable[[str], str] | None = None,
    ) -> None:
        super().__init__(parent)
        self.options = [option for option in options if option]
        self.takes_any_text = takes_any_text
        self.other_words = other_words
        self.list = QListWidget(parent.window())
        self.list.setAccessibleName("Choices")
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setUniformItemSizes(True)
        self.list.hide()
        self.list.itemClicked.connect(self.pick)
        self.textEdited.connect(self.search)
        self.destroyed.connect(self.list.deleteLater)
        ancestor: QWidget | None = parent
        while ancestor is not None:
            if isinstance(ancestor, QAbstractScrollArea):
                for bar in (ancestor.verticalScrollBar(), ancestor.horizontalScrollBar()):
                    bar.valueChanged.connect(self.place_list)
            ancestor = ancestor.parentWidget()

    def value(self) -> str:
        chosen = self.list.selectedItems()
        return self.text_of(chosen[0]) if chosen else self.text()

    def text_of(self, item: QListWidgetItem) -> str:
        return self.text() if item.type() == AS_TYPED else item.text()

    def pick(self, item: QListWidgetItem) -> None:
        self.setText(self.text_of(item))
        self.picked.emit()

    def search(self, text: str) -> None:
        typed = searchable(text.strip())
        found = sorted(
            (option for option in self.options if matches(option, text)),
            key=lambda option: (searchable(option) != typed, not searchable(option).startswith(typed)),
        )
        self.list.clear()
        self.list.addItems(found)
        if typed and found:
            self.list.setCurrentRow(0)
            if self.takes_any_text and searchable(found[0]) != typed:
                self.offer_as_typed(text)
                # Letters from the middle of a name are more likely a name of the player's own.
                self.list.setCurrentRow(int(begins_words(found[0], typed)))
        elif meant := meant_names(text, self.options, self.other_words):
            # These are only guesses, so none is taken unless the player moves to it.
            self.list.addItems(meant)
            if self.takes_any_text:
                self.offer_as_typed(text)
                self.list.setCurrentRow(0)
        self.place_list()

    def offer_as_typed(self, text: str) -> None:
        self.list.insertItem(0, QListWidgetItem(f"“{text.strip()}” as typed", type=AS_TYPED))

    def place_list(self) -> None:
        window = self.window()
        rows = min(self.list.count(), VISIBLE_ROWS)
        self.list.setFont(self.font())
        width = min(
            max(self.width(), self.fontMetrics().horizontalAdvance(max(self.options, key=len, default="")) + 34),
            window.width(),
        )
        height = rows * self.list.sizeHintForRow(0) + 4
        below = self.mapTo(window, QPointF(0, self.height())).toPoint()
        top = below.y() if below.y() + height <= window.height() else max(below.y() - self.height() - height, 0)
        self.list.setGeometry(min(below.x(), window.width() - width), top, width, height)
        self.list.setVisible(rows > 0 and not self.visibleRegion().isEmpty())
        self.list.raise_()

    def moveEvent(self, event: QMoveEvent) -> None:
        super().moveEvent(event)
        self.place_list()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.search("")

    def hideEvent(self, event: QHideEvent) -> None:
        self.list.hide()
        super().hideEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps: dict[int, int] = {
            Qt.Key.Key_Down: 1,
            Qt.Key.Key_Up: -1,
            Qt.Key.Key_PageDown: VISIBLE_ROWS,
            Qt.Key.Key_PageUp: -VISIBLE_ROWS,
        }
        if event.key() in steps and self.list.count():
            self.list.setCurrentRow(max(0, min(self.list.currentRow() + steps[event.key()], self.list.count() - 1)))
        else:
            super().keyPressEvent(event)
