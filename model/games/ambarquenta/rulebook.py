"""What all the rules of Ambarquenta stand on: the declarations, the data files and the nine attributes."""

from collections.abc import Sequence

from model.engine.fields import Rules
from model.engine.rules_data import Row, load

rules = Rules("ambarquenta")
values = rules.values
dice_log = rules.keep_dice_log()


def data(file: str) -> Sequence[Row]:
    return load(rules.folder, file)


ATTRIBUTES = {row["name"]: row for row in data("attributes")}
# A test that rests on one of these takes the Physical Penalty, and any other the Universal Penalty (p. 218).
PHYSICAL_ATTRIBUTES = [name for name, row in ATTRIBUTES.items() if row["takes_physical_penalty"] == "yes"]
CLASSES = ("physical", "general", "mental")
ASPECTS = ("blunt", "edged", "pointed", "fire")
DIFFICULTIES = ("easy", "average", "hard")
