"""In the saddle: mounting, riding at a gait and stumbling (pp. 247-248, 273-275)."""

from model.engine.refusal import Refusal
from model.engine.rules_data import Row
from model.games.ambarquenta import named
from model.games.ambarquenta.character import skills
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.equipment import gear
from model.games.ambarquenta.play import beasts
from model.games.ambarquenta.play.beasts import beast_rows, mount_row
from model.games.ambarquenta.play.procedures import due_kinds, mounts, states, tiring
from model.games.ambarquenta.play.procedures.rolling import Test, roll_test
from model.games.ambarquenta.play.procedures.unhorsing import ask_gait, ride_bonus, seat, throw_off
from model.games.ambarquenta.play.success_levels import success_level
from model.games.procedures import Actor, Procedure, Run
from model.games.questions import Option

NO_BEAST = "There is no beast; buy one in the shop, or add it to the gear"


def stumble(run: Run, actor: Actor, row: int, gait: Row) -> None:
    """The beast's own test, after a failed test of Ride (p. 274)."""
    run.step("Stumble")
    bonus = mounts.breed_of(actor.sheet, row)["swiftness"] - actor.sheet.get(beasts.penalty, row)
    tn = run.figure("stumble_tn", "Target number", CONSTANTS.tn_against_stumbling + gait["harder"])
    roll = run.total("stumble", "The beast’s Swiftness", "2d10")
    level = success_level(roll + bonus - tn)
    run.work("stumble", "dice {roll} {bonus:signed}, against {tn:figure}", roll=roll, bonus=bonus, tn=tn)
    beast = mounts.beast_name(actor, row)
    if level >= 0:
        run.say("footing", "{beast} keeps its feet, and goes half the way.", beast=beast)
        return
    run.say("stumbles", "{beast} stumbles.", beast=beast)
    if dice := -level - 1:
        points = run.total("beast_wounds", "The beast’s wounds", f"{dice}d10") - dice
        actor.edit(actor.document.with_row(gear.table, row, {"wounds": actor.sheet.get(beasts.wounds, row) + points}))
        run.say("beast_wounds", "It takes {points} wound points.", points=points)
    throw_off(run, actor, gait, -level)


def ride(run: Run) -> None:
    actor = run.actor
    row = mount_row(actor.sheet)
    if row is None:
        raise Refusal(f"{actor.name} is on foot")
    run.step("Gait")
    states.require_able(run, actor, "action")
    gait = ask_gait(run)
    rounds = max(run.number("rounds", "Rounds (ten to a minute)", 1), 1)
    is_in_battle = run.flag("in_battle", "In battle")
    yards = actor.sheet.get(beasts.walk, row) * gait["factor"] * rounds
    if is_in_battle or actor.sheet.evaluate(skills.of_combat_skill("held", named.RIDE)) < int(gait["factor"]):
        run.step("Ride")
        shies = is_in_battle and not mounts.breed_of(actor.sheet, row)["is_steady"]
        tn = gait["ride_tn"] + (CONSTANTS.tn_for_an_unsteady_mount_in_battle if shies else 0)
        if not roll_test(run, actor, Test("ride", [(named.RIDE, ride_bonus(actor.sheet))], tn)).is_success:
            run.say("ride_fails", "{name} loses control.", name=actor.name)
            stumble(run, actor, row, gait)
            due_kinds.settle_all(run, actor)
            return
    run.say("ridden", "{name} rides {yards:figure} yards.", name=actor.name, yards=yards)
    tiring.exert(run, actor, mounts.tire_beasts(run, actor, rounds, gait))


def mount_or_dismount(run: Run) -> None:
    actor = run.actor
    rows = [row for row in beast_rows(actor.sheet) if not actor.sheet.get(beasts.foundered, row)]
    if not rows:
        raise Refusal(NO_BEAST)
    run.step("Saddle")
    options = [*(Option(row, actor.sheet.row_name(gear.table, row)) for row in rows), Option(None, "On foot")]
    row = run.choose("mount", "Rides", options, None if actor[beasts.is_mounted] else rows[0])
    seat(actor, row)
    if row is None:
        run.say("dismounted", "{name} is on foot.", name=actor.name)
        return
    beast = actor.sheet.row_name(gear.table, row)
    run.say("mounted", "{name} mounts: {beast}.", name=actor.name, beast=beast)
    run.work("ride_cap", "Combat skills count for {cap:signed} at most.", cap=mounts.ride_cap(actor.sheet))


def neglect(run: Run) -> None:
    if not any(beast_rows(actor.sheet) for actor in run.actors):
        raise Refusal(NO_BEAST)
    run.step("Hardship")
    times = max(run.number("times", "Days unfed or unrested, or forced watches", 1), 1)
    for actor in run.actors:
        mounts.risk_foundering(run, actor, times)


MOUNT = Procedure("Mount or dismount", mount_or_dismount)
RIDE = Procedure("Ride", ride)
FOUNDERING = Procedure("Foundering", neglect)
