"""Exertion and rest (pp. 237-238)."""

from model.games.procedures import Procedure, Run


def rest(run: Run) -> None:
    run.step("Rest")


def exert(run: Run) -> None:
    run.step("Exertion")


REST = Procedure("Rest", rest, "Rest")
EXERT = Procedure("Exert", exert)
