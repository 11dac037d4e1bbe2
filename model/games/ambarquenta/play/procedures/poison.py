"""Poison: its onset, its stages, and the attributes that it lowers for a while (pp. 233-234, 336-337).

The condition's clock runs to the next stage. Its amount counts the stages to come, and is 0 before the onset.
"""

from model.engine.numbers import rounded
from model.engine.rules_data import Row, check_name, split_list
from model.games.ambarquenta import named
from model.games.ambarquenta.character import bonuses
from model.games.ambarquenta.character.attributes import PRIMARY
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.play import conditions, health_track
from model.games.ambarquenta.play.actions.corruption import with_corruption
from model.games.ambarquenta.play.procedures import harm, healers, resisting, states
from model.games.ambarquenta.play.procedures.resisting import begin_step, change_condition, end_condition, held
from model.games.ambarquenta.play.procedures.states import ROUNDS_IN_A_DAY, Condition
from model.games.ambarquenta.rulebook import data
from model.games.procedures import Actor, Run

POISONS = {row["name"]: row for row in data("poisons")}
POISONED = conditions.condition("Poisoned")
MILDLY_POISONED = conditions.condition("Mildly poisoned")
WEAKENED = conditions.condition("Weakened")
EFFECTS = {POISONED: "full", MILDLY_POISONED: "secondary"}
LOWERED = {
    (name, effect): [check_name(attribute, PRIMARY, "attribute") for attribute in split_list(row[f"{effect}_lowers"])]
    for name, row in POISONS.items()
    for effect in EFFECTS.values()
}
TOLERANCE = [named.ability("Tolerant Stomach")]
TREAT_POISONING = healers.craft(named.PHYSICIAN, "Treat Poisoning")


def doses(actor: Actor) -> list[Condition]:
    """A poison of the player's own has no course."""
    return [own for own in held(actor, *EFFECTS) if own.cause in POISONS]


def lower(run: Run, actor: Actor, poison: str, attribute: str, points: int, elapsed: int) -> None:
    lost = min(points, actor[PRIMARY[attribute].total] - 1)
    if lost:
        rows = actor.sheet.rows_of(bonuses.states["name"], bonuses.states["target"])
        if (poison, attribute) in rows:
            row = rows.index((poison, attribute))
            amount = actor.sheet.get(bonuses.states["amount"], row) - lost
            actor.edit(actor.document.with_row(bonuses.states, row, {"amount": amount}))
        else:
            actor.edit(
                actor.document.with_added(bonuses.states, {"name": poison, "target": attribute, "amount": -lost})
            )
        run.say("lowered", "{name} loses {lost} {attribute} for now.", name=actor.name, lost=lost, attribute=attribute)
        if not held(actor, WEAKENED):
            states.begin(actor, WEAKENED, rounds=elapsed + ROUNDS_IN_A_DAY)
    if points > lost:
        harm.wound(run, actor, (points - lost) * CONSTANTS.wounds_for_a_point_of_an_attribute, "poison", "poison")


def suffer(run: Run, actor: Actor, poison: Row, effect: str, elapsed: int) -> None:
    def points(label: str) -> int:
        dice = poison[f"{effect}_dice"]
        return int(dice) if dice.isdigit() else run.total("effect", label, dice)

    if attributes := LOWERED[poison["name"], effect]:
        for attribute in attributes:
            lower(run, actor, poison["name"], attribute, points(f"{attribute} lost"), elapsed)
    else:
        levels = poison[f"{effect}_levels"]
        damage = rounded(levels * actor[health_track.wounds_per_level]) if levels else points("Damage")
        harm.wound(run, actor, int(run.figure("damage", "Damage", damage)), "poison", "poison")


def resist_poison(run: Run, actor: Actor, poison: Row) -> str:
    """The one test, which holds for every stage. Gives the condition."""
    result = resisting.resist(run, actor, "stamina", "Stamina", poison["potency"], abilities=TOLERANCE)
    if result.is_success:
        run.say("poison_resisted", "{name} resists the worst of the poison.", name=actor.name)
        return MILDLY_POISONED
    run.say("poison_works", "The poison takes full hold of {name}.", name=actor.name)
    if poison["corruption"] and result.level < -1:
        points = run.total("corruption", "Corruption", poison["corruption"])
        actor.edit(with_corruption(actor.sheet, points))
        run.say_for_good(actor, "corruption", "{name} gains {points} Corruption.", name=actor.name, points=points)
    return POISONED


def take_stage(run: Run, actor: Actor, dose: Condition) -> None:
    poison = POISONS[dose.cause]
    stages = dose.amount or poison["stages"]
    number = f", {poison['stages'] - stages + 1} of {poison['stages']}" if poison["stages"] > 1 else ""
    begin_step(run, actor, dose.cause + number)
    name = dose.name if dose.amount or dose.name == MILDLY_POISONED else resist_poison(run, actor, poison)
    if stages > 1:
        change_condition(
            actor, dose._replace(name=name, rounds=dose.rounds + max(poison["onset"], 1), amount=stages - 1)
        )
    else:
        end_condition(actor, dose)
    suffer(run, actor, poison, EFFECTS[name], dose.rounds)


def regain_points(run: Run, actor: Actor, weakness: Condition) -> None:
    """A point of each attribute a day."""
    kept: list[Row] = []
    regained: list[str] = []
    for row in actor.document.rows(bonuses.states):
        if row.get("name") in POISONS and row.get("amount", 0) < 0 and row.get("target", "") not in regained:
            regained.append(row.get("target", ""))
            kept += [{**row, "amount": row["amount"] + 1}] if row["amount"] < -1 else []
        else:
            kept.append(row)
    if any(row.get("name") in POISONS for row in kept) and regained:
        change_condition(actor, weakness._replace(rounds=weakness.rounds + ROUNDS_IN_A_DAY))
    else:
        end_condition(actor, weakness)
    actor.edit(actor.document.with_rows(bonuses.states, kept))
    if regained:
        run.say("regained", "{name} regains a point of {attributes}.", name=actor.name, attributes=regained)


def work_on(run: Run, actor: Actor, rounds: int) -> None:
    """All that falls within so many rounds, in its order."""
    while due := [own for own in (*doses(actor), *held(actor, WEAKENED)) if own.rounds <= rounds]:
        if actor[health_track.is_dead]:
            return
        first = min(due, key=lambda own: own.rounds)
        if first.name == WEAKENED:
            regain_points(run, actor, first)
        else:
            take_stage(run, actor, first)


def take_poison(run: Run) -> None:
    run.step("The poison")
    poison = POISONS[run.choose("poison", "Poison", list(POISONS))]
    dose = Condition(POISONED, poison["name"], poison["onset"])
    for actor in resisting.living(run):
        states.begin(actor, dose.name, dose.cause, dose.rounds)
        template = "{name} is poisoned" + (", and will feel it in {clock}." if dose.rounds else ".")
        run.say("poisoned", template, name=actor.name, clock=dose.clock)
        work_on(run, actor, 0)


def treat_poison(dose: Condition, run: Run, patient: Actor) -> None:
    healer = healers.choose_healer(run, patient, [TREAT_POISONING])
    assert healer
    if healers.roll_healer(run, healer, patient, POISONS[dose.cause]["treatment"]) < 0:
        run.say("poison_stays", "The poison works on in {name}.", name=patient.name)
    elif dose.amount:
        change_condition(patient, dose._replace(name=MILDLY_POISONED))
        run.say("poison_eased", "The poison in {name} is weakened.", name=patient.name)
    else:
        end_condition(patient, dose)
        run.say("poison_drawn", "The poison is drawn from {name}.", name=patient.name)
