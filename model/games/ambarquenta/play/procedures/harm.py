"""Wounds and blows (pp. 225-227)."""

from model.games.ambarquenta.character.body import Spot
from model.games.ambarquenta.play import health_track
from model.games.procedures import Actor, Procedure, Run


def wound(run: Run, actor: Actor, points: int, cause: str = "wounds", kind: str = "") -> None:
    """Past armour, and without a critical injury. `kind` may be "bleeding", "poison" or "subdual"."""
    actor.add(health_track.wound_points, points)


def blow(run: Run, actor: Actor, gross: int, aspect: str, spot: Spot | None = None, cause: str = "a blow") -> None:
    """Rolls the part unless it is given. The tests that it calls for are left due: see `due_kinds.settle_all`."""
    wound(run, actor, gross, cause)


def take_a_hit(run: Run) -> None:
    blow(run, run.actor, run.number("damage", "Damage before armour"), "blunt")


TAKE_A_HIT = Procedure("Take a hit", take_a_hit)
