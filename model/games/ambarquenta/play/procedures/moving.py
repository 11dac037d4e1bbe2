"""Moving (pp. 195-196)."""

from model.games.procedures import Procedure, Run


def move(run: Run) -> None:
    run.step("Move")


MOVE = Procedure("Move", move)
