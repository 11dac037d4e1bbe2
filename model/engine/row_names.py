"""The names by which the rows of a list are told apart."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from model.engine.expression import Variable
from model.engine.fields import Field, Table

# The key of the input in which a weapon, a piece of armour or an item has a name of its own.
OWN_NAME = "own_name"
# In a list that has both of these inputs, a row of quantity 0 is another use of a thing that is listed already.
USE, QUANTITY = "use", "quantity"
# It stands between a name and its number, as in Dagger #2.
NUMBER_SIGN = " #"

Columns = Mapping[Variable, Sequence[Any]]


def own_name_input(table: Table) -> Field:
    return table.input(OWN_NAME, "Own name", help="What this one is called. Its figures stay those of its kind.")


def second_uses(columns: Columns, table: Table) -> dict[int, int]:
    """For each row that is only another use of a thing, the row of that thing: the nearest above, or else the first."""
    if not {OWN_NAME, USE, QUANTITY} <= table.fields.keys():
        return {}
    kinds = [kind.lower() for kind in columns[table.first]]
    own_names = [name.lower() for name in columns[table[OWN_NAME]]]
    quantities = columns[table[QUANTITY]]
    things = [row for row, quantity in enumerate(quantities) if quantity]
    found = {}
    for row in (row for row, quantity in enumerate(quantities) if not quantity):
        alike = [thing for thing in things if kinds[thing] == kinds[row] and own_names[row] in ("", own_names[thing])]
        if alike:
            found[row] = max((thing for thing in alike if thing < row), default=alike[0])
    return found


def row_names(columns: Columns, table: Table) -> list[str]:
    """A thing goes by its own name if it has one, and two that are called alike get a number each."""
    names = list(map(table.first.value_type.show, columns[table.first]))
    if OWN_NAME not in table.fields:
        return names
    names = [own or name for own, name in zip(columns[table[OWN_NAME]], names, strict=True)]
    uses = second_uses(columns, table)
    things = [row for row, name in enumerate(names) if name and row not in uses]
    alike = Counter(names[row].lower() for row in things)
    seen: Counter[str] = Counter()
    for row in things:
        key = names[row].lower()
        seen[key] += 1
        if alike[key] > 1:
            names[row] += f"{NUMBER_SIGN}{seen[key]}"
    return [names[uses.get(row, row)] for row in range(len(names))]
