"""A layout that sets its items side by side, and starts a new line when the room runs out."""

from typing import Any

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QLayout, QLayoutItem


class FlowLayout(QLayout):
    def __init__(self, gap: int, justified: bool, line_gap: int | None = None) -> None:
        """Justified items share the whole width, in proportion to what they need."""
        super().__init__()
        self.items: list[QLayoutItem] = []
        self.gap = gap
        self.line_gap = gap // 2 if line_gap is None else line_gap
        self.justified = justified
        self.setContentsMargins(0, 0, 0, 0)

    def addItem(self, item: QLayoutItem) -> None:
        self.items.append(item)

    def count(self) -> int:
        return len(self.items)

    def itemAt(self, index: int) -> Any:
        return self.items[index] if 0 <= index < len(self.items) else None

    def takeAt(self, index: int) -> Any:
        return self.items.pop(index) if 0 <= index < len(self.items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation.Horizontal

    def hasHeightForWidth(self) -> bool:
        return True

    def width_of(self, item: QLayoutItem) -> int:
        return max(item.minimumSize().width() if self.justified else item.sizeHint().width(), 1)

    def lines(self, width: int) -> list[tuple[int, list[tuple[QLayoutItem, int]]]]:
        """The height of each line, and its items with their widths."""
        groups: list[list[QLayoutItem]] = []
        for item in (item for item in self.items if not item.isEmpty()):
            if (
                not groups
                or sum(self.width_of(neighbour) + self.gap for neighbour in groups[-1]) + self.width_of(item) > width
            ):
                groups.append([])
            groups[-1].append(item)
        lines = []
        for group in groups:
            scale = (width - self.gap * (len(group) - 1)) / sum(map(self.width_of, group)) if self.justified else 1
            sized = [(item, int(self.width_of(item) * scale)) for item in group]
            lines.append(
                (
                    max(
                        item.heightForWidth(wide) if item.hasHeightForWidth() else item.sizeHint().height()
                        for item, wide in sized
                    ),
                    sized,
                )
            )
        return lines

    def heightForWidth(self, width: int) -> int:
        return max(sum(height + self.line_gap for height, _ in self.lines(width)) - self.line_gap, 0)

    def minimumSize(self) -> QSize:
        return QSize(max(map(self.width_of, self.items), default=0), 0)

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        lines = self.lines(rect.width())
        y = rect.y()
        for number, (height, sized) in enumerate(lines, 1):
            x = rect.x()
            for item, wide in sized:
                item.setGeometry(
                    QRect(x, y, wide, max(height, rect.bottom() + 1 - y) if number == len(lines) else height)
                )
                x += wide + self.gap
            y += height + self.line_gap
