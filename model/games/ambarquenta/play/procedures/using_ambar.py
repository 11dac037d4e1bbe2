"""The uses of Ambar that belong to no roll, and regaining it (pp. 143, 196-197, 293)."""

from model.engine.numbers import Number, divided, exact, rounded
from model.engine.rules_data import Row
from model.engine.sheet import Sheet
from model.games.ambarquenta import named, optional_rules
from model.games.ambarquenta.character import ability_levels
from model.games.ambarquenta.character.conditional_effects import effects_on
from model.games.ambarquenta.character.derived import stamina
from model.games.ambarquenta.character.targets import check_targets
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.play import ambar, conditions, weariness_track
from model.games.ambarquenta.play.due_tests import DueKind
from model.games.ambarquenta.play.procedures import rolling, states
from model.games.ambarquenta.play.procedures.subjects import subject_named
from model.games.party import ROUNDS_IN_A_MINUTE
from model.games.procedures import Actor, Procedure, Run
from model.games.questions import Option

RAGE_ROUNDS = check_targets("Adrenalin rounds")
RAGE_COST = check_targets("Adrenalin cost")


def adrenalin(run: Run, actor: Actor) -> None:
    is_rage = ability_levels.has(actor.sheet, named.RAGE) and run.flag("rage", "As Rage, once a battle", True)
    divisor = CONSTANTS.stamina_for_a_round_of_adrenalin
    cost = CONSTANTS.ambar_for_adrenalin
    if is_rage:
        # Its words are such as "Stamina/3".
        divisor = int(effects_on(actor.sheet, RAGE_ROUNDS)[0].words.partition("/")[2])
        cost = int(next((effect.amount for effect in effects_on(actor.sheet, RAGE_COST)), cost))
    rounds = max(int(run.figure("rounds", "Rounds", rounded(divided(actor[stamina], divisor)))), 1)
    run.work(
        "offer",
        "For {cost} Ambar: no Universal Penalty for {rounds} rounds, at double weariness.",
        cost=cost,
        rounds=rounds,
    )
    if rolling.try_ambar(run, actor, "ambar", cost):
        states.begin(actor, conditions.ADRENALIN, named.RAGE if is_rage else "", rounds, rounds)
        run.say("adrenalin", "{name} feels no penalty for {rounds} rounds.", name=actor.name, rounds=rounds)


def stamina_now(sheet: Sheet, due: Row) -> tuple[str, Number]:
    return "Stamina", subject_named(sheet, "Stamina").now


def come_down(run: Run, actor: Actor, due: Row) -> None:
    run.step("After the adrenalin")
    if rolling.roll_test(run, actor, rolling.Test("drained", [stamina_now(actor.sheet, due)], due["tn"])).is_success:
        run.say("not_drained", "{name} is none the worse for it.", name=actor.name)
    else:
        minutes = max(due["level"], 1)
        states.begin(actor, conditions.DRAINED, rounds=minutes * ROUNDS_IN_A_MINUTE)
        run.say("drained", "{name} is drained: double penalty for {minutes} minutes.", name=actor.name, minutes=minutes)


def rally(run: Run, actor: Actor) -> None:
    levels = CONSTANTS.weariness_levels_back_by_ambar
    cost = CONSTANTS.ambar_for_overcoming_weariness
    run.work("offer", "For {cost} Ambar: {levels} Weariness Levels back.", cost=cost, levels=levels)
    if rolling.try_ambar(run, actor, "ambar", cost):
        left = actor[weariness_track.weariness_points] - levels * actor[weariness_track.weariness_per_level]
        actor.set({weariness_track.weariness_points: exact(max(left, 0))})
        run.say("rallied", "{name} is now {level}.", name=actor.name, level=actor[weariness_track.weariness_level])


def ask_points(run: Run) -> int:
    return max(run.number("points", "Points", 1), 1)


def spend_after_a_test(run: Run, actor: Actor) -> None:
    rolling.try_ambar(run, actor, "ambar", ask_points(run))


def spend(run: Run, actor: Actor) -> None:
    points = ask_points(run)
    rolling.require_ambar(run, actor, "ambar", points)
    rolling.spend_ambar(run, actor, points)


def trust_to_luck(run: Run, actor: Actor) -> None:
    if rolling.passes_ambar_test(run, actor, "ambar"):
        run.say("luck", "Luck is with {name}.", name=actor.name)


def regain(run: Run, actor: Actor) -> None:
    """Only a hero whose Ambar is full may gain more than the basic score (p. 293)."""
    spent = actor[ambar.ambar_spent]
    left = spent - ask_points(run)
    may_pass_basic = actor[optional_rules.dramatic_heroism] and spent <= 0
    actor.set({ambar.ambar_spent: left if may_pass_basic else max(left, min(spent, 0))})
    current, basic = actor[ambar.current_ambar], actor[ambar.basic_ambar]
    run.say("regained", "{name} has {current} Ambar of {basic}.", name=actor.name, current=current, basic=basic)


USES = {
    "test": ("Test and spend", spend_after_a_test),
    "adrenalin": ("Adrenalin", adrenalin),
    "rally": ("Overcome weariness", rally),
    "luck": ("Test for luck", trust_to_luck),
    "spend": ("Spend without a test", spend),
    "regain": ("Regain", regain),
}


def use_ambar(run: Run) -> None:
    actor = run.actor
    run.step(f"{actor[ambar.current_ambar]} of {actor[ambar.basic_ambar]} left")
    use = run.choose("use", "Use", [Option(key, label) for key, (label, _) in USES.items()])
    USES[use][1](run, actor)


AMBAR = Procedure("Ambar", use_ambar)
AFTER_ADRENALIN = DueKind(states.AFTER_ADRENALIN, "After adrenalin", stamina_now, come_down)
