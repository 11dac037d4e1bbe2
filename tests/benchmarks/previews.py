"""Times moving through the lists of creation, and buying a rank, in the real window."""

import gc

from PySide6.QtTest import QTest

from gui.creation.offer_list import OfferList
from gui.sheet.editor import IDLE_MS
from tests.benchmarks.edits import TURN_MS, report, turns, until_repainted, window_with
from tests.support.build import generated

PREVIEW_MS = 16


def measure():
    window = window_with(generated("Sindar").document)
    QTest.qWait(5000)
    gc.freeze()
    editor = window.editor
    steps = {view.page.title: view for view in editor.pages if view.page in editor.game.steps}
    first, *later = steps.values()
    # A row needs two figures. The first step is built while the player reads the sheet, and the others after it.
    report("Entering the steps of creation", turns(editor, [first]) * 2, TURN_MS)
    QTest.qWait(IDLE_MS * (len(steps) + 4))
    report("First turn to each later step", turns(editor, later), TURN_MS)
    report("Later turns to a step of creation", turns(editor, [*steps.values()] * 5), TURN_MS)
    for title in ("Origin", "Abilities", "Occupation", "Magic"):
        editor.turn_to(steps[title])
        offers = editor.page.findChild(OfferList)
        offers.show_shelves([shelf._replace(starts_folded=False) for shelf in offers.shelves])
        offers.view.setCurrentIndex(offers.model.index(0))
        QTest.qWait(100)
        report(
            f"Next preview in {title}",
            [until_repainted(lambda own=offers: own.step(1)) for _ in offers.shown],
            PREVIEW_MS,
        )
    editor.turn_to(steps["Youth"])
    model = editor.page.views[-1].source
    QTest.qWait(100)
    column = model.keys.index("youth")
    times = [until_repainted(lambda ranks=number % 2: model.put([(1, column, ranks)])) for number in range(100)]
    report("A rank bought in Youth", times, 2 * PREVIEW_MS)
    window.recovery.forget(window.session)


if __name__ == "__main__":
    measure()
