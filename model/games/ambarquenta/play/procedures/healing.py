"""Days of healing (pp. 233-236)."""

from model.games.procedures import Procedure, Run


def heal(run: Run) -> None:
    run.step("Days of healing")


def treat(run: Run) -> None:
    run.step("Treatment")


HEAL = Procedure("Heal", heal)
TREAT = Procedure("Treat", treat)
