"""Keeping one's seat, and falling from the saddle (p. 274)."""

from model.engine.numbers import Number
from model.engine.rules_data import Row
from model.engine.sheet import Sheet
from model.games.ambarquenta import named
from model.games.ambarquenta.equipment import gear
from model.games.ambarquenta.play import beasts, conditions
from model.games.ambarquenta.play.beasts import GAITS, WALK
from model.games.ambarquenta.play.due_tests import DueKind
from model.games.ambarquenta.play.procedures import harm, mounts, states, subjects
from model.games.ambarquenta.play.procedures.rolling import Test, roll_test
from model.games.procedures import Actor, Run

PRONE = conditions.condition("Prone")


def ride_bonus(sheet: Sheet) -> Number:
    return subjects.subject_named(sheet, named.RIDE).now


def seat(actor: Actor, mount: int | None) -> None:
    """Puts the character on that beast, or on foot."""
    for row, is_ridden in enumerate(actor.sheet.column(beasts.ridden)):
        if bool(is_ridden) != (row == mount):
            actor.edit(actor.document.with_row(gear.table, row, {"ridden": row == mount}))


def ask_gait(run: Run) -> Row:
    return GAITS[run.choose("gait", "Gait", list(GAITS), WALK["name"])]


def throw_off(run: Run, actor: Actor, gait: Row, levels_of_failure: int) -> None:
    dice = max(int(gait["factor"] + levels_of_failure), 1)
    seat(actor, None)
    run.say("unhorsed", "{name} is thrown from the saddle.", name=actor.name, dice=dice)
    if not states.has(actor.sheet, PRONE):
        states.begin(actor, PRONE, "thrown")
    run.step("The fall")
    harm.blow(run, actor, run.total("fall", "Damage", f"{dice}d10"), "blunt", cause="a fall from the saddle")


def settle_unhorsing(run: Run, actor: Actor, due: Row) -> None:
    if not actor[beasts.is_mounted]:
        return
    run.step(f"{actor.name} in the saddle")
    gait = ask_gait(run)
    if states.bar_to(actor.sheet, "action"):
        throw_off(run, actor, gait, 0)
        return
    test = Test("unhorsing", [(named.RIDE, ride_bonus(actor.sheet))], due["tn"] + gait["harder"])
    if (result := roll_test(run, actor, test)).is_success:
        run.say("seated", "{name} stays in the saddle.", name=actor.name)
    else:
        throw_off(run, actor, gait, -result.level)


UNHORSING = DueKind(
    mounts.UNHORSING, "Stay in the saddle", lambda sheet, due: (named.RIDE, ride_bonus(sheet)), settle_unhorsing
)
