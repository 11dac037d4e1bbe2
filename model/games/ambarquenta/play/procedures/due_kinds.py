"""Every kind of test that can fall due, and the settling of those that have."""

from collections.abc import Mapping

from model.games.ambarquenta.play import due_tests
from model.games.ambarquenta.play.due_tests import DueKind
from model.games.ambarquenta.play.procedures import aftermath, states, tiring, unhorsing, using_ambar
from model.games.procedures import Actor, Run

LISTED: list[DueKind] = [*aftermath.KINDS, tiring.EXHAUSTION, using_ambar.AFTER_ADRENALIN, unhorsing.UNHORSING]
KINDS: Mapping[str, DueKind] = {kind.id: kind for kind in LISTED}


def settle(run: Run, actor: Actor, number: int) -> None:
    due_tests.settle(run, actor, number, KINDS)


def settle_all(run: Run, actor: Actor) -> None:
    """Ends a procedure. The player may apply it without these dice, and the tests then stay due."""
    states.settle_among(run, actor, KINDS)
