"""A test of an attribute or a skill against a hazard (pp. 218, 228-239)."""

from collections.abc import Collection

from model.engine.fields import Cell
from model.engine.numbers import Number
from model.engine.sheet import Sheet
from model.games.ambarquenta.character import ability_levels
from model.games.ambarquenta.character.derived import TESTED
from model.games.ambarquenta.play import conditions, health_track
from model.games.ambarquenta.play.procedures import markers, states, subjects
from model.games.ambarquenta.play.procedures.bonus_terms import Term
from model.games.ambarquenta.play.procedures.rolling import Result, Test, roll_test
from model.games.procedures import Actor, Run


def living(run: Run) -> list[Actor]:
    """The dead among the actors are passed over, unless there is nobody else and the player overrules it."""
    alive = [actor for actor in run.actors if not actor[health_track.is_dead]]
    if not alive:
        run.forbid("unable", f"{run.actor.name} is dead")
    return alive or run.actors


def begin_step(run: Run, actor: Actor, title: str) -> None:
    run.step(f"{actor.name}: {title}" if len(run.actors) > 1 or actor is not run.actor else title)


def held(actor: Actor, *names: str) -> list[states.Condition]:
    return [own for own in actor.sheet.cached(states.conditions_of) if own.name in names]


def change_condition(actor: Actor, own: states.Condition) -> None:
    assert own.row is not None
    changes = {"name": own.name, "rounds": own.rounds, "amount": own.amount}
    actor.edit(actor.document.with_row(conditions.table, own.row, changes))


def end_condition(actor: Actor, own: states.Condition) -> None:
    assert own.row is not None
    actor.edit(actor.document.without(conditions.table, [own.row]))


def standing_terms(sheet: Sheet, subject: str) -> list[Term]:
    """Of an attribute, or of a skill that need not be on the sheet."""
    tested = subjects.subject_named(sheet, subject)
    total = tested.sheet.get(*tested.cell)
    return [(subject, total), *tested.penalty_terms]


def bonus_of(sheet: Sheet, subject: str) -> Number:
    return sum(amount for _, amount in standing_terms(sheet, subject))


def circumstances(run: Run, actor: Actor, subject: str, abilities: Collection[str]) -> list[Term]:
    """The bonuses that stand beside an attribute. Those of the `abilities` hold against this hazard unasked."""
    levels = actor.sheet.cached(ability_levels.levels_held)
    fitting = {ability_levels.titled(name, levels[name]) for name in abilities if name in levels}
    notes = dict.fromkeys(actor.sheet.notes(Cell(TESTED[subject].test))) if subject in TESTED else {}
    worded = {f"{note.source}: {note.text}": note for note in notes if note.amount}
    return [
        (note.source, note.amount)
        for words, note in worded.items()
        if run.flag(words, words, note.source in fitting, is_minor=True)
    ]


def resist(
    run: Run, actor: Actor, key: str, subject: str, tn: Number, *more: Term, abilities: Collection[str] = ()
) -> Result:
    terms = [*standing_terms(actor.sheet, subject), *circumstances(run, actor, subject, abilities), *more]
    test = Test(key, terms, tn)
    result = roll_test(run, actor, test)
    if markers.earns_marker(actor.sheet, test.bonus, tn, result.is_success):
        markers.offer_marker(run, actor, subject)
    return result
