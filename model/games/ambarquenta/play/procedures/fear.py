"""Fear: Fortitude against Intimidate, and throwing it off (p. 239)."""

from model.engine.numbers import Number
from model.engine.refusal import Refusal
from model.games.ambarquenta import named
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.play import conditions
from model.games.ambarquenta.play.procedures import resisting, rolling, states
from model.games.ambarquenta.play.procedures.bonus_terms import Term
from model.games.ambarquenta.play.procedures.resisting import begin_step, held
from model.games.procedures import Actor, Run
from model.games.questions import Option

# From level 0 downwards.
FEARS = [conditions.condition(name) for name in ("Frightened", "Panicked", "Unnerved", "Unmanned")]
UNNERVED = FEARS[2]
FROZEN = conditions.condition("Frozen with fear")
# The rest of this round, and the one that is lost.
ROUNDS_FROZEN = 2
STEADYING = [named.ability(name) for name in ("Valour", "Hardness of Mind")]
INTIMIDATE = named.skill("Intimidate")
WAYS_OUT = [
    Option("again", "A new reason to be brave"),
    Option("inspired", "Inspired by a friend"),
    Option("gone", "Its cause is gone"),
]


def present_fear(actor: Actor) -> states.Condition | None:
    return max(held(actor, *FEARS), key=lambda own: FEARS.index(own.name), default=None)


def calm(actor: Actor) -> None:
    for name in (*FEARS, FROZEN):
        states.end(actor, name)


def roll_intimidate(run: Run) -> tuple[str, int]:
    """Who causes the fear, and the result."""
    run.step("Intimidate")
    others = [Option(number, other.name) for number, other in enumerate(run.company)]
    chosen = run.choose("source", "Cause", [Option(None, "Something else"), *others]) if others else None
    source = None if chosen is None else run.company[chosen]
    if source:
        modifier = run.number("dread", "Place, nearness and show")
        terms = [*resisting.standing_terms(source.sheet, INTIMIDATE), ("Circumstances", modifier)]
        total = rolling.roll_test(run, source, rolling.Test("intimidate", terms, None)).total
    else:
        bonus = run.number("bonus", "Its bonus, with place and show", 10)
        manner = rolling.manner_of(run.actor.sheet, rolling.Test("intimidate", (), None))._replace(fumble=0)
        total = bonus + rolling.throw(run, manner, "intimidate")[1]
    result = max(int(run.figure("result", "Result", total)), 0)
    run.say("intimidate", "Intimidate comes to {result}.", result=result)
    return source.name if source else "", result


def face_fear(
    run: Run, actor: Actor, cause: str, result: Number, may_worsen: bool, may_ease: bool, *more: Term
) -> None:
    before = present_fear(actor)
    terms = [*more, ("Other", run.number("modifier", "Place, distance and speeches", is_minor=True))]
    if before and may_ease:
        terms.append(("Fear set aside", before.entry["all_tests"]))
    level = resisting.resist(run, actor, "fortitude", "Fortitude", result, *terms, abilities=STEADYING).level
    depth = min(-level, len(FEARS) - 1)
    depth_before = FEARS.index(before.name) if before else -1
    if before and (depth == depth_before or not (may_worsen if depth > depth_before else may_ease)):
        run.say("fear_stays", "{name} is still {fear}.", name=actor.name, fear=before.name.lower())
        return
    calm(actor)
    if depth < 0:
        run.say("unafraid", "{name} is not afraid.", name=actor.name)
        return
    states.begin(actor, FEARS[depth], cause, amount=int(result))
    if FEARS[depth] == UNNERVED and depth > depth_before:
        states.begin(actor, FROZEN, cause, ROUNDS_FROZEN)
    run.say("fear", "{name} is {fear}.", name=actor.name, fear=FEARS[depth].lower())


def frighten(run: Run) -> None:
    actors = resisting.living(run)
    cause, result = roll_intimidate(run)
    for actor in actors:
        begin_step(run, actor, "Fortitude")
        is_fighting = run.flag("fighting", "Already fighting")
        in_battle = ("In battle", CONSTANTS.fortitude_in_the_heat_of_battle if is_fighting else 0)
        face_fear(run, actor, cause, result, True, False, in_battle)


def master_fear(run: Run) -> None:
    afraid = [(actor, fear) for actor in run.actors if (fear := present_fear(actor))]
    if not afraid:
        raise Refusal("Nobody is afraid")
    run.step("What has changed")
    way = run.choose("way", "Occasion", WAYS_OUT)
    for actor, fear in afraid:
        if way == "gone":
            calm(actor)
            run.say("unafraid", "{name} is no longer afraid.", name=actor.name)
            continue
        begin_step(run, actor, "Fortitude")
        # A fear that was set by hand has no result to go by.
        result = fear.amount or run.number("result", "Result of Intimidate", 20)
        face_fear(run, actor, fear.cause, result, way != "inspired", True)
