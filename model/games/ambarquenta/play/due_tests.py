"""Tests that a character owes, such as one against Shock. Each stays until it is rolled or skipped."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from model.engine.numbers import Number
from model.engine.rules_data import Row
from model.engine.sheet import Sheet
from model.engine.value_types import TALLY
from model.games.ambarquenta.rulebook import rules
from model.games.procedures import Actor, Run

table = rules.table("due_tests", "Tests that are due")
kind = table.input("kind", "Test", changes_in_play=True)
tn = table.input("tn", "TN", TALLY)
level = table.input("level", "Level", TALLY, help="Of the injury, or of whatever else calls for the test.")
cause = table.input("cause", "Cause")
subject = table.input("subject", "Concerns", help="The body part, weapon or poison that the outcome applies to.")


class DueKind(NamedTuple):
    # As it is stored.
    id: str
    title: str
    # The name of what is tested, and its bonus as it stands now.
    bonus: Callable[[Sheet, Row], tuple[str, Number]]
    # Rolls it and applies the outcome. The row has been taken off the list by then.
    settle: Callable[[Run, Actor, Row], None]


def due_rows(sheet: Sheet) -> list[Row]:
    """With every key filled in."""
    return [{field.key: sheet.get(field, row) for field in table.inputs} for row in range(sheet.size(table))]


def owe(actor: Actor, due: DueKind, **details: object) -> None:
    """`details` are the other columns of the list."""
    actor.edit(actor.document.with_added(table, {"kind": due.id, **details}))


def settle(run: Run, actor: Actor, number: int, kinds: Mapping[str, DueKind]) -> None:
    row = due_rows(actor.sheet)[number]
    actor.edit(actor.document.without(table, [number]))
    kinds[row["kind"]].settle(run, actor, row)
