"""An attack (pp. 257-268)."""

from model.games.procedures import Procedure, Run


def attack(run: Run) -> None:
    run.step("Attack")


ATTACK = Procedure("Attack", attack)
