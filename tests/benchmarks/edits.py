"""Times edits in the real window, and writes the characters that the rest of the benchmark opens."""

import gc
import statistics
import sys
import time
from functools import partial
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gui.app.application import prepare
from gui.app.window import Window
from gui.session import Session
from gui.sheet.editor import IDLE_MS
from model.files import ambar_format
from model.games.catalogue import SAMPLES
from tests.support.build import cell, sample

EDIT_MS, TURN_MS = 12, 50


def window_with(document):
    prepare(QApplication([]))
    window = Window()
    window.resize(1366, 728)
    window.add(Session(document))
    window.show()
    QTest.qWaitForWindowExposed(window)
    return window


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


def until_repainted(deed):
    """In milliseconds."""
    start = time.perf_counter()
    deed()
    # The second pass paints what the first has laid out.
    QApplication.processEvents()
    QApplication.processEvents()
    return 1000 * (time.perf_counter() - start)


def change_strength(session, number):
    session.edit(session.sheet.document.with_cell(cell(session.sheet, "basic_strength"), 10 + number % 9), "Edit")


def edits(window, count):
    """With Defence being explained."""
    window.editor.explain(cell(window.session.sheet, "defence"))
    QTest.qWait(50)
    return [until_repainted(partial(change_strength, window.session, number)) for number in range(count)]


def checks(window, count):
    times = []
    for number in range(count):
        until_repainted(partial(change_strength, window.session, number))
        times.append(until_repainted(window.session.check))
    return times


def turns(editor, pages):
    return [until_repainted(partial(editor.turn_to, view)) for view in pages]


def report(title, times, goal=EDIT_MS):
    slow = statistics.quantiles(times, n=20, method="inclusive")[-1]
    print(f"| {title} | {statistics.median(times):.1f} | {slow:.1f} | {goal:.0f} | {'yes' if slow <= goal else 'NO'} |")
    return slow


def measure(folder):
    gori = sample("gori").document
    (folder / "gori.ambar").write_bytes(ambar_format.dumps(gori))
    (folder / "large.ambar").write_bytes(ambar_format.dumps(tenfold(gori)))
    for number, name in enumerate([*SAMPLES] * 15):
        (folder / f"member{number:02}.ambar").write_bytes(ambar_format.dumps(sample(name).document))
    window = window_with(gori)
    gc.freeze()
    print(
        f"| Until repainted ({QApplication.platformName()}), ms | Median | 95 % | Goal | Met |\n|---|---|---|---|---|"
    )
    editor = window.editor
    pages = editor.pages[: len(editor.game.tabs)]
    QTest.qWait(IDLE_MS * (len(pages) + 2))
    report("First turn to each page", turns(editor, pages[1:]), TURN_MS)
    report("Later turns", turns(editor, pages * 10), TURN_MS)
    usual = {}
    for view in pages:
        editor.turn_to(view)
        usual[view.page.title] = report(f"Edit on {view.page.title}", edits(window, 200))
    editor.turn_to(pages[0])
    report("The checks that follow an edit", checks(window, 200))
    for _ in range(50):
        window.files.open(folder / "member00.ambar")
        QApplication.processEvents()
        window.close_tab(2)
    report(f"Edit on Cover Sheet after {window.session.undo.count():,} edits and 50 reopenings", edits(window, 200))
    window.add(Session(sample("menelor").document))
    window.editor.turn_to(window.editor.pages[3])
    report("Edit on Menelor's Magical Capabilities", edits(window, 200))
    window.add(Session(tenfold(gori)))
    window.editor.turn_to(window.editor.pages[4])
    report("Edit on Skill Sheet with ten times the rows", edits(window, 100), 10 * usual["Skill Sheet"])
    for session in window.sessions:
        window.recovery.forget(session)


if __name__ == "__main__":
    measure(Path(sys.argv[1]))
