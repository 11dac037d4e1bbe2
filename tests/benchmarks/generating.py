"""Times Generate for a hero or a foe of every people."""

import time

from model.games.ambarquenta.creation.concepts import CONCEPTS
from model.games.ambarquenta.rulebook import data
from tests.benchmarks.edits import report
from tests.support.build import generated

GOAL_MS = 500


def measure():
    times = []
    concepts = [name for name in CONCEPTS if name != "caster"]
    for seed, entry in enumerate(data("peoples")):
        if entry["player_use"] == "npc":
            wishes = {"role": "captain", "strength": "champion"}
        else:
            wishes = {"concept": "caster" if entry["race"] == "Elf" else concepts[seed % len(concepts)]}
        start = time.perf_counter()
        generated(entry["name"], seed, **wishes)
        times.append(1000 * (time.perf_counter() - start))
    report("Generate a character", times, GOAL_MS)


if __name__ == "__main__":
    measure()
