"""The start screen: a new character, the samples, recent files and import."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QPushButton, QScrollArea, QVBoxLayout, QWidget

from gui.components import settings, theme
from gui.components.flow_layout import FlowLayout
from gui.components.widgets import named

MOST_RECENT = 8
StartLink = tuple[str, Callable[[], object]]


def recent_files() -> list[Path]:
    stored = settings.remembered("recent")
    return [Path(line) for line in stored.splitlines() if line] if isinstance(stored, str) else []


def remember(path: Path) -> None:
    paths = dict.fromkeys([path.absolute(), *recent_files()])
    settings.remember("recent", "\n".join(map(str, list(paths)[:MOST_RECENT])))


class StartScreen(QScrollArea):
    def __init__(self) -> None:
        super().__init__()
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAccessibleName("Start screen")

    def offer(self, groups: dict[str, Sequence[StartLink]]) -> None:
        content = QWidget()
        emblem = QLabel()
        outer = QHBoxLayout(content)
        layout = QVBoxLayout()
        outer.addStretch(1)
        outer.addLayout(layout, 7)
        outer.addStretch(1)
        emblem.setPixmap(theme.icon().pixmap(7 * theme.em()))
        layout.addStretch(2)
        for label in (
            emblem,
            theme.label("Ambarquenta", theme.serif(3.2), theme.Role.Link),
            theme.aside("Character sheets for tales of Middle-earth"),
        ):
            label.setAlignment(Qt.AlignmentFlag.AlignHCenter)
            layout.addWidget(label)
        layout.addSpacing(2 * theme.em())
        layout.addLayout(columns := FlowLayout(2 * theme.em(), justified=True))
        for title, entries in groups.items():
            column = QWidget(content)
            column.setMinimumWidth(16 * theme.em())
            rows = QVBoxLayout(column)
            rows.setContentsMargins(0, 0, 0, 0)
            rows.addWidget(theme.heading(title, 1.25))
            for text, slot in entries:
                rows.addWidget(button := named(QPushButton(), f"{title}: {text}", theme.serif(1.05)))
                button.setAutoDefault(True)
                button.setText(
                    theme.literal(button.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, 15 * theme.em()))
                )
                button.clicked.connect(partial(call, slot))
            if not entries:
                rows.addWidget(theme.aside("Nothing yet. You can also drop a file on this window."))
            rows.addStretch()
            columns.addWidget(column)
        layout.addStretch(3)
        # The button that led here may still be in its click.
        if old := self.takeWidget():
            old.setParent(self)
            old.deleteLater()
        self.setWidget(content)


def call(slot: Callable[[], object], checked: bool = False) -> None:
    slot()
