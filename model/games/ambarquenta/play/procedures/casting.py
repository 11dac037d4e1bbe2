"""Casting a spell (pp. 304-308)."""

from model.games.procedures import Procedure, Run


def cast(run: Run) -> None:
    run.step("Cast a spell")


CAST = Procedure("Cast a spell", cast)
