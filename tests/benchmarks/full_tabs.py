"""Writes old sheets with a tab of 60,000 cells: python -m tests.benchmarks.full_tabs FOLDER"""

import random
import sys
from pathlib import Path

import openpyxl

from model.games.ambarquenta.character.skill_names import SKILL_NAMES
from model.games.ambarquenta.equipment import gear
from tests.support.build import DATA

WORDS = "the a river orc we met at night sword found gold rode to Bree lost Climb Will strength and silver"
ROWS = {
    "diary": lambda dice, row: [row, f"Day {row}", *(" ".join(dice.choices(WORDS.split(), k=7)) for _ in range(4))],
    "names": lambda dice, row: [dice.choice(SKILL_NAMES), row % 10, dice.choice(gear.book.names), row % 7, "Age", row],
    "numbers": lambda dice, row: [dice.randint(1, 999) for _ in range(6)],
}

if __name__ == "__main__":
    for name, cells in ROWS.items():
        workbook, dice = openpyxl.load_workbook(DATA / "legacy" / "typed-totals.xlsx", data_only=True), random.Random(1)
        tab = workbook.create_sheet("More")
        for row in range(10_000):
            tab.append(cells(dice, row))
        workbook.save(Path(sys.argv[1]) / f"full-{name}.xlsx")
