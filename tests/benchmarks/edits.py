"""Times edits in the real window, and writes the characters that the rest of the benchmark opens."""

import gc
import statistics
import sys
import time
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gui.app.application import prepare
from gui.app.window import Window
from gui.session import Session
from model.files import ambar_format
from model.games.catalogue import SAMPLES
from tests.support.build import cell, sample

FRAME_MS = 16


def tenfold(document):
    """Each row ten times. The copies of a skill get other names, as a list holds a skill only once."""
    for table in document.rules.tables.values():
        if table.stored and not table.single:
            rows, key = document.rows(table), table.first.key
            copies = [
                {**row, key: f"{row[key]} {copy}"} if table.key == "skills" else row
                for copy in range(9)
                for row in rows
            ]
            document = document.with_added(table, *copies)
    return document


def edits(window, count):
    """Milliseconds from each edit of Strength to the finished repaint, with Defence being explained."""
    session, times = window.session, []
    window.editor.explain(cell(session.sheet, "defence"))
    QTest.qWait(50)
    for number in range(count):
        start = time.perf_counter()
        session.edit(session.sheet.document.with_cell(cell(session.sheet, "basic_strength"), 10 + number % 9), "Edit")
        # The second pass paints what the first has laid out.
        QApplication.processEvents()
        QApplication.processEvents()
        times.append(1000 * (time.perf_counter() - start))
    return times


def report(title, times, goal=FRAME_MS):
    slow = statistics.quantiles(times, n=20)[-1]
    print(f"| {title} | {statistics.median(times):.1f} | {slow:.1f} | {goal:.0f} | {'yes' if slow <= goal else 'NO'} |")
    return slow


def measure(folder):
    gori = sample("gori").document
    (folder / "gori.ambar").write_bytes(ambar_format.dumps(gori))
    (folder / "large.ambar").write_bytes(ambar_format.dumps(tenfold(gori)))
    for number, name in enumerate([*SAMPLES] * 15):
        (folder / f"member{number:02}.ambar").write_bytes(ambar_format.dumps(sample(name).document))
    prepare(QApplication([]))
    window = Window()
    window.resize(1366, 728)
    window.add(Session(gori))
    window.show()
    QTest.qWaitForWindowExposed(window)
    gc.freeze()
    print(
        f"| Edit to repaint ({QApplication.platformName()}), ms | Median | 95 % | Goal | Met |\n|---|---|---|---|---|"
    )
    tabs, usual = window.editor.tabs, []
    for number in range(tabs.count()):
        tabs.setCurrentIndex(number)
        usual.append(report(tabs.tabText(number).replace("&&", "&"), edits(window, 200)))
    tabs.setCurrentIndex(0)
    for _ in range(50):
        window.files.open(folder / "member00.ambar")
        QApplication.processEvents()
        window.close_tab(1)
    report(f"Cover Sheet after {window.session.undo.count():,} edits and 50 reopenings", edits(window, 200))
    window.add(Session(tenfold(gori)))
    window.editor.tabs.setCurrentIndex(4)
    report("Skill Sheet with ten times the rows", edits(window, 100), 12 * usual[4])
    for session in window.sessions:
        window.recovery.forget(session)


if __name__ == "__main__":
    measure(Path(sys.argv[1]))
