"""Times moving through the lists of creation, and buying a rank, in the real window."""

import gc
import time

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gui.app.application import prepare
from gui.app.window import Window
from gui.creation.offer_list import OfferList
from gui.session import Session
from tests.benchmarks.edits import report, turns
from tests.support.build import generated

PREVIEW_MS, TURN_MS = 16, 50


def timed(deed):
    start = time.perf_counter()
    deed()
    QApplication.processEvents()
    QApplication.processEvents()
    return 1000 * (time.perf_counter() - start)


def measure():
    prepare(QApplication([]))
    window = Window()
    window.resize(1366, 728)
    window.add(Session(generated("Sindar").document))
    window.show()
    QTest.qWaitForWindowExposed(window)
    gc.freeze()
    editor = window.editor
    steps = {view.page.title: view for view in editor.pages if view.page in editor.game.steps}
    print([round(t) for t in turns(editor, steps.values())])
    report("Later turns to a step of creation", turns(editor, [*steps.values()] * 5), TURN_MS)
    for title in ("Origin", "Abilities", "Occupation", "Magic"):
        editor.turn_to(steps[title])
        offers = editor.page.findChild(OfferList)
        offers.show_shelves([shelf._replace(starts_folded=False) for shelf in offers.shelves])
        offers.view.setCurrentIndex(offers.model.index(0))
        QTest.qWait(100)
        report(
            f"Next preview in {title}", [timed(lambda own=offers: own.step(1)) for _ in offers.model.lines], PREVIEW_MS
        )
    editor.turn_to(steps["Youth"])
    model = editor.page.views[-1].source
    QTest.qWait(100)
    column = model.keys.index("youth")
    times = [timed(lambda ranks=number % 2: model.put([(1, column, ranks)])) for number in range(100)]
    report("A rank bought in Youth", times, 2 * PREVIEW_MS)
    window.recovery.forget(window.session)


if __name__ == "__main__":
    measure()
