"""Times a fight of thirty in the real window: the steps of an attack, the passing of the turn, and a new round."""

import gc
from random import Random

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gui.app.application import prepare
from gui.app.party_files import new_party
from gui.app.window import Window
from gui.session import Session
from model.games.ambarquenta.creation.generating.wishes import Wishes, peoples_for
from model.games.ambarquenta.party import foes
from model.games.catalogue import SAMPLES
from tests.benchmarks.edits import report, until_repainted
from tests.support.build import sample

FIGHTERS, ROUNDS, ATTACKS = 30, 12, 4
STEP_MS, ROUND_MS = 16, 100


def party_in(window):
    for name in SAMPLES:
        window.add(Session(sample(name).document), show=False)
    new_party(window)
    party = window.session
    orcs = Wishes(peoples_for(is_foe=True)[0], role="fighter")
    party.add_foes(foes.generated(party.house_rules.sheet.document, orcs, FIGHTERS - len(SAMPLES), (), Random(1)))
    window.party_view.turn_to("fight")
    return window.party_view.page


def attack(page, times):
    """On the next in turn, a throw at a time."""
    panel = page.panel
    rows = page.list.fighters.rows
    target = rows[next(place for place, row in enumerate(rows) if row.is_acting) + 1].number
    times["Choosing a target"].append(until_repainted(lambda: page.aim_at(target)))
    while not (panel.record.is_complete or panel.record.obstacle):
        times["A step of an attack"].append(until_repainted(lambda: panel.roll(panel.record.asks[-1].key)))
    if panel.record.is_complete:
        times["Applying an attack"].append(until_repainted(panel.apply))
    panel.cancel()
    times["Passing the turn"].append(until_repainted(page.pass_turn))


def measure():
    prepare(QApplication([]))
    window = Window()
    window.resize(1366, 728)
    page = party_in(window)
    page.panel.random = Random(1)
    window.show()
    QTest.qWaitForWindowExposed(window)
    QTest.qWait(1000)
    gc.freeze()
    steps = {
        name: [] for name in ("Choosing a target", "A step of an attack", "Applying an attack", "Passing the turn")
    }
    parts = {
        "asking for the dice": page.begin_round,
        "rolling all": page.panel.roll_all,
        "applying it": page.panel.apply,
    }
    rounds = {name: [] for name in parts}
    for _ in range(ROUNDS):
        for name, deed in parts.items():
            rounds[name].append(until_repainted(deed))
        for _ in range(ATTACKS):
            attack(page, steps)
        # The copies for recovery are written in a pause, as they are at the table.
        window.recovery.write()
    for name, times in steps.items():
        report(f"{name}, among {FIGHTERS}", times, STEP_MS)
    for name, times in rounds.items():
        report(f"A new round of {FIGHTERS}: {name}", times, ROUND_MS)
    for session in window.filed:
        window.recovery.forget(session)
    window.recovery.close()


if __name__ == "__main__":
    measure()
