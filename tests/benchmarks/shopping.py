"""Times the shop in the real window: python -m tests.benchmarks.shopping"""

import gc
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gui.creation.ambarquenta.shop_counter import Counter
from model.games.ambarquenta.pages.outfitting import SHOP
from model.games.ambarquenta.shop.goods import SHELVES
from tests.benchmarks.edits import TURN_MS, report, until_repainted, window_with
from tests.support.build import sample

MOVE_MS = 16


def measure():
    window = window_with(sample("gori").document)
    window.editor.turn_to_page(SHOP)
    QTest.qWait(4000)
    gc.freeze()
    counter = window.editor.page.findChild(Counter)
    counter.shelf.setFocus()

    def press(key):
        return until_repainted(partial(QTest.keyClick, counter.shelf, key))

    moves = []
    for number in range(len(SHELVES)):
        counter.tabs.setCurrentIndex(number)
        QApplication.processEvents()
        moves += [press(Qt.Key.Key_Down) for _ in counter.shelf.rows[2:]]
    report("Moving through the shop's lists", moves, MOVE_MS)
    counter.tabs.setCurrentIndex(0)
    report("Changing the basket", [press(key) for key in (Qt.Key.Key_Plus, Qt.Key.Key_Minus) * 30], TURN_MS)
    window.recovery.forget(window.session)


if __name__ == "__main__":
    measure()
