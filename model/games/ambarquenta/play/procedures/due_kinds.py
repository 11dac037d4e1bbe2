"""Every kind of test that can fall due, and the settling of those that have."""

from collections.abc import Mapping

from model.games.ambarquenta.play import due_tests, health_track
from model.games.ambarquenta.play.due_tests import DueKind, due_rows
from model.games.ambarquenta.play.procedures import tiring, unhorsing, using_ambar
from model.games.procedures import Actor, Run

LISTED: list[DueKind] = [tiring.EXHAUSTION, using_ambar.AFTER_ADRENALIN, unhorsing.UNHORSING]
KINDS: Mapping[str, DueKind] = {kind.id: kind for kind in LISTED}


def settle(run: Run, actor: Actor, number: int) -> None:
    row = due_rows(actor.sheet)[number]
    actor.edit(actor.document.without(due_tests.table, [number]))
    KINDS[row["kind"]].settle(run, actor, row)


def settle_all(run: Run, actor: Actor) -> None:
    """Ends a procedure. The player may apply it without these dice, and the tests then stay due."""
    while not actor[health_track.is_dead]:
        known = [number for number, row in enumerate(due_rows(actor.sheet)) if row["kind"] in KINDS]
        if not known:
            return
        run.may_rest_here()
        settle(run, actor, known[0])
    actor.edit(actor.document.with_rows(due_tests.table, ()))
