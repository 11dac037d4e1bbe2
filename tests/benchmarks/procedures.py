"""Times a step of a procedure in the side panel, and applying it, in the real window."""

import gc

from PySide6.QtTest import QTest

from gui.session import Session
from model.games.ambarquenta.play.procedures import attacking, plain_tests
from tests.benchmarks.edits import report, until_repainted, window_with
from tests.support.build import sample

STEP_MS, APPLY_MS = 16, 100


def measure():
    window = window_with(sample("menelor").document)
    editor = window.editor
    editor.turn_to(next(view for view in editor.pages if view.page.title == "Play"))
    panel = editor.side.open_dice().panel
    QTest.qWait(4000)
    gc.freeze()
    company = [Session(sample("erland").document) for _ in range(29)]
    for procedure, answers in ((plain_tests.TEST, {}), (attacking.ATTACK, {"target": 0})):
        steps, applying = [], []
        for _ in range(20):
            panel.start(procedure, [window.session], company, answers=answers)
            QTest.qWait(20)
            while not (panel.record.is_complete or panel.record.obstacle):
                steps.append(until_repainted(lambda: panel.roll(panel.record.asks[-1].key)))
            applying.append(until_repainted(panel.apply))
            window.session.undo.undo()
        report(f"A step of {procedure.label}, among 30", steps, STEP_MS)
        report(f"Applying {procedure.label}", applying, APPLY_MS)
    window.recovery.forget(window.session)


if __name__ == "__main__":
    measure()
