"""The names by which the rows of a list are told apart."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from model.engine.expression import Variable
from model.engine.fields import Table

# The key of the input in which a weapon, a piece of armour or an item has a name of its own.
OWN_NAME = "own_name"


def row_names(columns: Mapping[Variable, Sequence[Any]], table: Table) -> list[str]:
    names = list(map(table.first.value_type.show, columns[table.first]))
    if OWN_NAME not in table.fields:
        return names
    names = [own or name for own, name in zip(columns[table[OWN_NAME]], names, strict=True)]
    alike = Counter(names)
    seen: Counter[str] = Counter()
    numbered = []
    for name in names:
        seen[name] += 1
        numbered.append(f"{name} #{seen[name]}" if name and alike[name] > 1 else name)
    return numbered
