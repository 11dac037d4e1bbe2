"""What goes on by itself while time passes outside a fight."""

from collections.abc import Callable, Sequence

from model.games.ambarquenta.play.procedures import states
from model.games.procedures import Actor, Run

# Each runs its course in a living character for so many rounds, before the conditions' clocks move. A course that
# keeps its time in a condition's clock must add those rounds to the clock that it sets.
COURSES: Sequence[Callable[[Run, Actor, int], None]] = ()


def pass_time(run: Run, actors: Sequence[Actor], rounds: int) -> None:
    for actor in actors:
        for course in COURSES:
            course(run, actor, rounds)
        states.run_clocks(run, actor, rounds)
    run.pass_time(rounds)
