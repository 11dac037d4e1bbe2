"""Gaining weariness (pp. 84, 237-238)."""

from model.engine.numbers import Number
from model.games.ambarquenta.play import weariness_track
from model.games.procedures import Actor, Run


def tire(run: Run, actor: Actor, points: Number) -> None:
    before = actor[weariness_track.weariness_level]
    actor.add(weariness_track.weariness_points, points)
    level = actor[weariness_track.weariness_level]
    run.work("weariness", "{name} gains {points:figure} weariness.", name=actor.name, points=points)
    if level != before:
        run.say("weariness_level", "{name} is now {level}.", name=actor.name, level=level)


def exert(run: Run, actor: Actor, points: Number) -> None:
    """Armour and old age multiply the weariness of bodily work."""
    tire(run, actor, points * actor[weariness_track.exertion_factor])


def lose_levels(run: Run, actor: Actor, levels: int) -> None:
    """From at least 1 point, as a level that is exactly full is not yet lost."""
    first_point = max(1 - actor[weariness_track.weariness_points], 0)
    tire(run, actor, first_point + levels * actor[weariness_track.weariness_per_level])
