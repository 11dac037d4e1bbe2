"""Fire, catching fire and putting it out (pp. 229-230)."""

from model.engine.refusal import Refusal
from model.engine.rules_data import Row
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.play import conditions, health_track
from model.games.ambarquenta.play.procedures import resisting, states
from model.games.ambarquenta.play.procedures.falling import spread
from model.games.ambarquenta.play.procedures.resisting import begin_step, held, resist
from model.games.ambarquenta.rulebook import data
from model.games.procedures import Actor, Run

FIRES = {row["name"]: row for row in data("fires")}
BURNING = conditions.condition("Burning")
# Burning clothes do the same damage as this fire.
OWN_FLAMES = FIRES["Campfire"]


def scorch(run: Run, actor: Actor, fire: Row, per_die: int = 0) -> None:
    plus = fire["plus"] + per_die * fire["dice"]
    damage = int(run.figure("damage", "Damage", run.total("fire", "Damage", f"{fire['dice']}d10{plus:+}")))
    spread(run, actor, damage, fire["dice"], "fire", "fire")


def meet_fire(run: Run) -> None:
    run.step("The fire")
    fire = FIRES[run.choose("size", "Size", list(FIRES), OWN_FLAMES["name"])]
    is_whole_round = run.flag("whole_round", "For a whole round", True)
    for actor in resisting.living(run):
        begin_step(run, actor, "The flames")
        scorch(run, actor, fire, 0 if is_whole_round else CONSTANTS.fire_for_part_of_a_round)
        if not is_whole_round or actor[health_track.is_dead] or held(actor, BURNING):
            continue
        begin_step(run, actor, "Catching fire")
        if resist(run, actor, "catching", "Swiftness", fire["tn"]).is_success:
            run.say("not_alight", "{name} does not catch fire.", name=actor.name)
        else:
            states.begin(actor, BURNING, fire["name"], run.total("burning", "Rounds", "1d5+1"), fire["tn"])
            run.say("alight", "{name} catches fire.", name=actor.name)


def put_out(run: Run) -> None:
    alight = [(actor, own) for actor in run.actors for own in held(actor, BURNING)[:1]]
    if not alight:
        raise Refusal("Nobody is on fire")
    for actor, burning in alight:
        begin_step(run, actor, "Beating out the flames")
        states.require_able(run, actor, "action")
        run.work("whole_round", "It takes a whole round.")
        helpers = ("Helpers", run.number("helpers", "Bonus from helpers", is_minor=True))
        if resist(run, actor, "quenching", "Swiftness", burning.amount or OWN_FLAMES["tn"], helpers).is_success:
            states.end(actor, BURNING)
            run.say("put_out", "{name} puts the flames out.", name=actor.name)
        else:
            run.say("burns_on", "{name} burns on.", name=actor.name)


def burn(run: Run, actor: Actor, rounds: int) -> None:
    """Flames that were set by hand, without a clock, burn once."""
    for burning in held(actor, BURNING)[:1]:
        for _ in range(min(burning.rounds or 1, rounds)):
            if not actor[health_track.is_dead]:
                begin_step(run, actor, "Burning")
                scorch(run, actor, OWN_FLAMES)
