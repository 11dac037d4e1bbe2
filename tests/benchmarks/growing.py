"""Times jobs in the real window at two sizes, the one ten times the other."""

import statistics
from functools import partial

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gui.app.application import prepare
from gui.app.window import Window
from gui.session import Session
from model.engine.fields import Cell
from model.games.ambarquenta.creation import occupations
from model.games.ambarquenta.rulebook import rules
from tests.benchmarks.edits import until_repainted
from tests.support.build import generated, sample

RUNS, GOAL = 5, 10


def paste_over_a_log(window, rows):
    window.add(Session(sample().document.with_rows(rules.log, [{"date": "1", "entry": "Rain."}] * rows)))
    window.editor.go_to(Cell(rules.log.first))
    QApplication.clipboard().setText("".join(f"2\tDay {row}\n" for row in range(rows)))
    QTest.qWait(50)
    time = until_repainted(window.editor.page.current.paste)
    assert window.session.sheet.get(rules.log["entry"], rows - 1) == f"Day {rows - 1}"
    return time


def take_occupations(window, rows):
    session, table, names = Session(generated("Rohirrim").document), rules.tables["occupations"], occupations.book.names
    window.add(session)
    document = session.sheet.document.with_rows(table, [{"name": names[row % len(names)]} for row in range(rows)])
    return until_repainted(partial(session.edit, document, "Edit")) + until_repainted(session.check)


def median_time(window, job, rows):
    times = []
    for _ in range(RUNS):
        times.append(job(window, rows))
        window.remove(window.session)
    return statistics.median(times)


def measure():
    prepare(QApplication([]))
    window = Window()
    window.resize(1366, 728)
    window.show()
    window.activateWindow()
    QTest.qWaitForWindowActive(window)
    print("\n| Ten times the rows, ms | Few | Many | Ratio | Goal | Met |\n|---|---|---|---|---|---|")
    for title, job, rows in (
        ("Pasting over a log of 1,000 and of 10,000 rows", paste_over_a_log, 1000),
        ("Taking 100 and 1,000 occupations, with the checks", take_occupations, 100),
    ):
        few, many = (median_time(window, job, size) for size in (rows, 10 * rows))
        met = "yes" if many <= GOAL * few else "NO"
        print(f"| {title} | {few:.0f} | {many:.0f} | {many / few:.1f} | {GOAL} | {met} |")


if __name__ == "__main__":
    measure()
