"""What a choice would change on the sheet, in the side panel."""

from collections.abc import Callable, Iterator

from PySide6.QtWidgets import QWidget

from gui.components.layout import column
from gui.components.remarks import Remark, Remarks
from gui.components.widgets import named, timer
from gui.sheet.explanation import TEXT_WIDTH
from model.games.libraries import Comparison

MOST_DIFFERENCES = 12
# The comparison waits until the cursor rests on an offer.
PAUSE_MS = 60


def comparison_remarks(comparison: Comparison) -> Iterator[Remark]:
    if comparison.new_warnings:
        yield Remark("heading", "Warnings")
        yield from (Remark("check", warning, symbol="warn") for warning in comparison.new_warnings[:MOST_DIFFERENCES])
    for heading, is_gain, tone in (("Gains", True, "good"), ("Loses", False, "accent")):
        own = [difference for difference in comparison.differences if difference.is_gain == is_gain]
        if own:
            yield Remark("heading", heading)
        for label, before, after, _ in own[:MOST_DIFFERENCES]:
            yield Remark("gain", label, after, tone=tone, was=before)
        if more := own[MOST_DIFFERENCES:]:
            yield Remark("small", f"And {', '.join(difference.label for difference in more)}.")
    if comparison.kept:
        yield Remark("heading", "Keeps")
        yield Remark("small", "  ·  ".join(f"{label}\N{NO-BREAK SPACE}{value}" for label, value in comparison.kept))


class Changes(QWidget):
    def __init__(self) -> None:
        super().__init__()
        named(self, "What changes")
        self.remarks = Remarks("What the choice changes", TEXT_WIDTH)
        self.setFocusProxy(self.remarks)
        self.setLayout(column(self.remarks, margins=(16, 0, 4, 4)))
        self.head: list[Remark] = []
        self.compare: Callable[[], Comparison] | None = None
        self.pause = timer(self, PAUSE_MS, self.show_comparison)

    def expect(self, title: str, words: str, compare: Callable[[], Comparison] | None) -> None:
        self.head = [Remark("title", title), Remark("sentence", words)]
        self.compare = compare
        self.pause.start()

    def show_comparison(self) -> None:
        self.remarks.show_remarks([*self.head, *(comparison_remarks(self.compare()) if self.compare else ())])
