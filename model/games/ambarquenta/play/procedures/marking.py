"""What the player settles by hand: conditions that begin or end, and the tests that are due."""

from fractions import Fraction
from typing import NamedTuple

from model.engine.numbers import Number
from model.engine.sheet import Sheet
from model.games.ambarquenta.play import conditions, health_track
from model.games.ambarquenta.play.due_tests import due_rows
from model.games.ambarquenta.play.procedures import due_kinds, rolling, states
from model.games.game import Alert
from model.games.party import ROUNDS_IN_A_MINUTE
from model.games.procedures import Procedure, Run
from model.games.questions import Option

# These follow from the tracks and the injuries.
FOLLOWING = (conditions.NEAR_DEATH, conditions.EXHAUSTED, conditions.INFECTED)
UNITS = [
    Option(0, "Until it is ended"),
    Option(1, "Some rounds"),
    Option(ROUNDS_IN_A_MINUTE, "Some minutes"),
    Option(states.ROUNDS_IN_AN_HOUR, "Some hours"),
    Option(states.ROUNDS_IN_A_DAY, "Some days"),
]


class Due(NamedTuple):
    """A test that is due, as it stands now."""

    row: int
    title: str
    cause: str
    subject: str
    bonus: Number
    # None where it has no TN.
    tn: int | None
    chance: Fraction | None


def dues_of(sheet: Sheet) -> list[Due]:
    """The dead owe none."""
    dues = []
    for number, row in enumerate([] if sheet[health_track.is_dead] else due_rows(sheet)):
        if kind := due_kinds.KINDS.get(row["kind"]):
            subject, bonus = kind.bonus(sheet, row)
            tn = row["tn"] or None
            test = rolling.Test(kind.id, [(subject, bonus)], tn)
            chance = tn and rolling.chance_of_success(sheet, test)
            dues.append(Due(number, kind.title, row["cause"], subject, bonus, tn, chance))
    return dues


def alert_of_dues(sheet: Sheet) -> Alert | None:
    dues = sheet.cached(dues_of)
    return Alert(f"{len(dues)} tests due" if dues[1:] else f"Due: {dues[0].title}", ROLL_DUE) if dues else None


def roll_due(run: Run) -> None:
    dues = dues_of(run.actor.sheet)
    if not dues:
        run.step("Nothing is due")
        run.say("nothing_due", "{name} owes no test.", name=run.actor.name)
        return
    run.step("What is due")
    options = [Option(due.row, ", ".join(filter(None, (due.title, due.cause)))) for due in dues]
    due_kinds.settle(run, run.actor, run.choose("due", "Test", options))


def add_condition(run: Run) -> None:
    run.step(run.actor.name if len(run.actors) == 1 else "All of them")
    names = sorted(name for name in conditions.book.names if name not in FOLLOWING)
    name = run.choose("condition", "Condition", names, conditions.condition("Prone"))
    unit = 0 if name == conditions.DEAD else run.choose("unit", "Lasts", UNITS)
    rounds = unit and unit * max(run.number("count", "How many", 1), 1)
    amount = max(run.number("amount", "Points a round", 1), 0) if name == conditions.BLEEDING else 0
    added = states.Condition(name, rounds=rounds)
    run.work("effect", "{effect}", effect=added.entry["effect"])
    for actor in run.actors:
        states.begin(actor, name, rounds=rounds, amount=amount)
        if name == conditions.DEAD:
            run.say_for_good(actor, "death", "{name} is dead.", name=actor.name)
        else:
            lasting = f", for {added.clock}" if rounds else ""
            run.say("condition", "{name}: {what}{lasting}.", name=actor.name, what=name, lasting=lasting)


def end_condition(run: Run) -> None:
    actor = run.actor
    run.step(actor.name)
    held = {own.row: own for own in states.conditions_of(actor.sheet) if own.row is not None}
    row = run.choose("condition", "Condition", [Option(row, own.title) for row, own in held.items()])
    run.work("effect", "{description}", description=held[row].description)
    actor.edit(actor.document.without(conditions.table, [row]))
    states.tell_of_end(run, actor, held[row])


ROLL_DUE = Procedure("A test that is due", roll_due)
ADD_CONDITION = Procedure("Add a condition", add_condition, "Add it")
END_CONDITION = Procedure("End a condition", end_condition, "End it")
