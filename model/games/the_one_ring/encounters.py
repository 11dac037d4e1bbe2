"""An encounter's Tolerance and outcome (tables 3.0 to 3.3)."""

from collections.abc import Sequence

from model.engine.numbers import signed
from model.engine.rules_data import band, load
from model.engine.sheet import Sheet
from model.games.procedures import Procedure, Run
from model.games.the_one_ring import hero

CIRCUMSTANCES = load(hero.rules.folder, "tolerance")
SUCCESSES = {"ordinary": "Successes", "great": "Great successes", "extraordinary": "Extraordinary successes"}


def basic_tolerance(company: Sequence[Sheet]) -> int:
    return int(max(sheet[field] for sheet in company for field in (hero.valour, hero.wisdom)))


def encounter(run: Run) -> None:
    run.step("Tolerance")
    tolerance = run.number("best", "Best Valour or Wisdom", basic_tolerance([own.sheet for own in run.everyone]))
    tolerance += run.number("standing", "Best Standing among them")
    for number, row in enumerate(CIRCUMSTANCES):
        tolerance += row["value"] * run.flag(f"circumstance_{number}", f"{row['name']}, {signed(row['value'])}")
    run.step("The rolls so far")
    score = sum(points * run.number(key, label) for points, (key, label) in enumerate(SUCCESSES.items(), 1))
    is_over = run.number("failures", "Failures") > tolerance
    template = "Encounter: Tolerance {tolerance}; " + ("it is over." if is_over else "failure {last} ends it.")
    run.say("tolerance", template, tolerance=tolerance, last=max(tolerance, 0) + 1)
    result = band(load(hero.rules.folder, "outcomes"), "successes", score)["name"]
    run.say("score", "Score {score}: {result}.", score=score, result=result)


ENCOUNTER = Procedure("Encounter", encounter, "Note it in the log")
