"""The round of six seconds (pp. 250-252)."""

from collections.abc import Sequence

from model.engine.sheet import Sheet
from model.games.ambarquenta.play import combat
from model.games.procedures import Procedure, Run


def turn_order(sheets: Sequence[Sheet]) -> list[int]:
    return sorted(range(len(sheets)), key=lambda number: -(sheets[number][combat.initiative] or 0))


def new_round(run: Run) -> None:
    for actor in run.actors:
        points = actor[combat.action_allowance] + min(face % 10 for face in run.roll("initiative", actor.name, "2d10"))
        actor.set({combat.round_points: points, combat.round_points_at_start: points, combat.initiative: points})


def end_fight(run: Run) -> None:
    for actor in run.actors:
        actor.set({combat.round_points: 0, combat.round_points_at_start: 0, combat.initiative: ""})


NEW_ROUND = Procedure("New round", new_round, "Begin the round")
END_FIGHT = Procedure("End the fight", end_fight, "End the fight")
