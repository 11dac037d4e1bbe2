"""Disease: contagion, onset and recovery (pp. 230-231).

Until it shows, the condition's amount is its severity, from 1. After that it is the percent of activity lost.
"""

import math
from fractions import Fraction

from model.engine.numbers import rounded
from model.engine.rules_data import band
from model.games.ambarquenta import named
from model.games.ambarquenta.character import bonuses
from model.games.ambarquenta.character.derived import DERIVED
from model.games.ambarquenta.character.targets import check_targets
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.play import combat, conditions
from model.games.ambarquenta.play.procedures import resisting, rolling, states
from model.games.ambarquenta.play.procedures.resisting import begin_step, change_condition, end_condition, held
from model.games.ambarquenta.play.procedures.states import ROUNDS_IN_A_DAY, Condition
from model.games.ambarquenta.rulebook import data
from model.games.procedures import Actor, Run
from model.games.questions import Option

DISEASES = {row["name"]: row for row in data("diseases")}
SEVERITIES = ("mild", "moderate", "severe", "extreme")
SICKENING, ILL, MORTALLY_ILL = map(conditions.condition, ("Sickening", "Ill", "Mortally ill"))
ALL_TESTS, ALLOWANCE = check_targets("All tests"), check_targets("Action allowance")
HARDINESS = [named.ability("Hardness of Body")]
WHOLE = 100
POTENCY = 20


def cases(actor: Actor, *names: str) -> list[Condition]:
    return [own for own in held(actor, *names) if own.cause in DISEASES and own.rounds]


def set_hindrances(actor: Actor) -> None:
    """The activity that is lost stands among the temporary states."""
    rows = actor.document.rows(bonuses.states)
    others = [row for row in rows if row.get("name") != ILL]
    lost = min(sum(own.amount for own in cases(actor, ILL, MORTALLY_ILL)), WHOLE)
    if len(others) < len(rows):
        actor.edit(actor.document.with_rows(bonuses.states, others))
    if lost:
        amounts = {
            ALL_TESTS: math.ceil(lost / CONSTANTS.activity_for_a_point_of_penalty),
            ALLOWANCE: rounded(Fraction(actor[combat.action_allowance] * lost, WHOLE)),
        }
        hindrances = ({"name": ILL, "target": target, "amount": -amount} for target, amount in amounts.items())
        actor.edit(actor.document.with_added(bonuses.states, *hindrances))


def break_out(run: Run, actor: Actor, case: Condition) -> None:
    disease = DISEASES[case.cause]
    reached = SEVERITIES[: max(case.amount, 1)]
    lost = min(sum(disease[severity] for severity in reached), WHOLE)
    begin_step(run, actor, case.cause)
    if reached == SEVERITIES:
        rounds = run.total("fatal_after", "Time left", disease["fatal_after"]) * disease["unit_in_rounds"]
        change_condition(actor, case._replace(name=MORTALLY_ILL, rounds=case.rounds + rounds, amount=lost))
        run.say("mortally_ill", "{name} falls mortally ill.", name=actor.name)
        return
    care = run.number("care", "The physician’s levels of success", is_minor=True)
    terms = [("Stamina", actor[DERIVED["Stamina"].test]), ("Physician", care)]
    result = rolling.roll_test(run, actor, rolling.Test("recovery", terms, None)).total
    days = band(data("disease_recovery"), "least_result", result)[f"{reached[-1]}_days"]
    change_condition(actor, case._replace(name=ILL, rounds=case.rounds + days * ROUNDS_IN_A_DAY, amount=lost))
    template = "{name} falls ill, a {severity} case, and needs {days} days in bed."
    run.say("ill", template, name=actor.name, severity=reached[-1], days=days, lost=lost)


def faded(lost: int, days: int, days_left: int) -> int:
    """The same each day, and what does not divide on the first."""
    for day in range(days, days_left, -1):
        lost = lost // day * (day - 1) if lost >= day else lost
    return lost


def run_course(run: Run, actor: Actor, rounds: int) -> None:
    if not (held(actor, SICKENING, ILL, MORTALLY_ILL) or ILL in actor.sheet.column(bonuses.states["name"])):
        return
    begun = {case.row: case.rounds for case in cases(actor, SICKENING) if case.rounds <= rounds}
    for case in cases(actor, SICKENING):
        if case.row in begun:
            break_out(run, actor, case)
    for case in reversed(cases(actor, ILL)):
        if case.rounds <= rounds:
            end_condition(actor, case)
            run.say("recovered", "{name} is well again.", name=actor.name)
        else:
            days, left = (
                math.ceil((case.rounds - gone) / ROUNDS_IN_A_DAY) for gone in (begun.get(case.row, 0), rounds)
            )
            change_condition(actor, case._replace(amount=faded(case.amount, days, left)))
    set_hindrances(actor)
    for case in cases(actor, MORTALLY_ILL):
        if case.rounds <= rounds:
            states.kill(run, actor, case.cause.lower())


def expose(run: Run) -> None:
    """One day among the sick."""
    run.step("The disease")
    disease = DISEASES[run.choose("disease", "Kind", list(DISEASES))]
    potency = run.number("potency", "Potency, from 15 to 40", POTENCY)
    contact = run.choose("contact", "Contact", [Option(row["tn"], row["contact"]) for row in data("contagion")])
    for actor in resisting.living(run):
        begin_step(run, actor, "Stamina")
        level = resisting.resist(run, actor, "stamina", "Stamina", potency + contact, abilities=HARDINESS).level
        if level > 0:
            run.say("not_infected", "{name} stays well.", name=actor.name)
            continue
        severity = min(1 - level, len(SEVERITIES))
        onset = run.total("onset", "Time until it shows", disease["onset"]) * disease["unit_in_rounds"]
        states.begin(actor, SICKENING, disease["name"], onset, severity)
        template = "{name} catches it; the case will be {severity}."
        run.say("caught", template, name=actor.name, severity=SEVERITIES[severity - 1])
