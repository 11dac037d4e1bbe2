"""The hazards as procedures, each ending with the tests that its harm calls for."""

from collections.abc import Callable

from model.games.ambarquenta.play.procedures import due_kinds, falling, fear, fire, illness, poison, weather
from model.games.procedures import Procedure, Run


def harmful(label: str, body: Callable[[Run], None]) -> Procedure:
    def with_tests(run: Run) -> None:
        body(run)
        for actor in run.actors:
            due_kinds.settle_all(run, actor)

    return Procedure(label, with_tests)


FEAR = Procedure("Fear", fear.frighten)
MASTER_FEAR = Procedure("Throw off fear", fear.master_fear)
FALL = harmful("Fall", falling.fall)
FIRE = harmful("Fire", fire.meet_fire)
PUT_OUT = Procedure("Put out flames", fire.put_out)
POISON = harmful("Poison", poison.take_poison)
DISEASE = Procedure("Disease", illness.expose)
WEATHER = harmful("Heat or frost", weather.endure)
ALL = [FEAR, MASTER_FEAR, FALL, FIRE, PUT_OUT, POISON, DISEASE, WEATHER]
