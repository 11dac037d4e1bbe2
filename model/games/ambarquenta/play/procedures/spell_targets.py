"""What a spell that has worked does to its target, who may resist or dodge it (pp. 305, 309-318)."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from model.engine.numbers import Number, divided, rounded
from model.engine.rules_data import Row, check_name, check_references
from model.games.ambarquenta import named
from model.games.ambarquenta.character.derived import TESTED, swiftness
from model.games.ambarquenta.character.skill_names import SKILL_NAMES
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.equipment import weapons
from model.games.ambarquenta.play import combat, conditions
from model.games.ambarquenta.play.procedures import attacking, breakage, defending, fighters, harm, manoeuvres, states
from model.games.ambarquenta.play.procedures.active_spells import cause_of
from model.games.ambarquenta.play.procedures.rolling import Test, roll_test
from model.games.ambarquenta.rulebook import data
from model.games.procedures import Actor, Run

THROW_SPELLS = check_name("Throw: Spells", SKILL_NAMES, "skill")
FIRES = {row["name"]: row for row in data("spark_fires")}


class Working(NamedTuple):
    caster: Actor
    # Its row of spells_in_play.csv.
    spell: Row
    result: Number
    # How long it lasts.
    rounds: int
    # What scaling adds to its damage, and to the caster's side of a contest.
    more_damage: int
    more_in_contest: int

    @property
    def cause(self) -> str:
        return cause_of(self.caster, self.spell["spell"])


def passes(run: Run, target: Actor | None, terms: Callable[[Actor], fighters.Terms], tn: Number) -> bool:
    """A target without a sheet has its result typed."""
    run.step(f"{target.name} resists" if target else "Resistance")
    if target is None:
        return run.number("typed_resistance", f"The target’s result, against {tn}; 0 if it does not resist") >= tn
    return roll_test(run, target, Test("resistance", terms(target), tn)).is_success


def resists(run: Run, working: Working, target: Actor | None) -> bool:
    """Against a stated TN, the result of the casting, or a new roll of the caster."""
    spell = working.spell

    def terms(actor: Actor) -> fighters.Terms:
        return [*fighters.attribute_terms(actor.sheet, spell["resisted_by"]), ("the spell", spell["amount"])]

    if not spell["against"]:
        return passes(run, target, terms, spell["tn"] or working.result)
    own = [*fighters.attribute_terms(working.caster.sheet, spell["against"]), ("scaling", working.more_in_contest)]
    if target:
        return not manoeuvres.wins(run, working.caster, own, target, terms(target))
    run.step(f"{working.caster.name}: {spell['against']}")
    return passes(run, None, terms, roll_test(run, working.caster, Test("contest", own, None)).total)


def name_of(target: Actor | None) -> str:
    return target.name if target else "The target"


def disarm(run: Run, target: Actor) -> None:
    row = fighters.weapon_in_hand(target.sheet)
    if row is not None and target.sheet.get(weapons.kind, row) != "unarmed":
        breakage.drop(run, target, target.sheet.row_name(weapons.table, row))


def leave(run: Run, working: Working, target: Actor | None, rounds: int) -> None:
    condition = working.spell["leaves"]
    if target and condition == fighters.DISARMED:
        disarm(run, target)
    elif condition:
        if target:
            fighters.suffer(target, condition, working.cause, rounds)
        run.say("affected", "{name} is {state}.", name=name_of(target), state=condition.lower())
        if target and condition == defending.SPELLBOUND:
            disarm(run, target)
    else:
        run.say("affected", "The spell takes hold.")


def granted(run: Run, working: Working, target: Actor | None) -> None:
    leave(run, working, target, working.rounds)


def resisted(run: Run, working: Working, target: Actor | None) -> None:
    if resists(run, working, target):
        run.say("resisted", "{name} resists.", name=name_of(target))
    else:
        granted(run, working, target)


def halved(run: Run, working: Working, target: Actor | None) -> None:
    run.step("How long")
    rounds = run.total("lasting", "Rounds", working.spell["dice"])
    if resists(run, working, target):
        rounds = rounded(divided(rounds, 2))
    leave(run, working, target, rounds)
    run.say("lasting", "It lasts {rounds} " + ("round." if rounds == 1 else "rounds."), rounds=rounds)


def burn(run: Run, working: Working, target: Actor | None, gross: int) -> None:
    if target:
        harm.blow(run, target, gross, "fire", cause=working.cause)
    else:
        run.say("damage", "{gross} fire damage before armour.", gross=gross)


def sparks(run: Run, working: Working, target: Actor | None) -> None:
    def evading(actor: Actor) -> fighters.Terms:
        dodging = fighters.skill_terms(actor.sheet, named.DODGE, "Missiles")
        return max(fighters.attribute_terms(actor.sheet, working.spell["resisted_by"]), dodging, key=fighters.total_of)

    run.step("Sparks")
    fire = FIRES[run.choose("fire", "From a", list(FIRES))]
    gross = run.total("sparks", "Damage", f"{fire['dice'] + working.more_damage}d{fire['sides']}")
    is_halved = passes(run, target, evading, working.spell["tn"])
    burn(run, working, target, rounded(divided(gross, 2)) if is_halved else gross)


def throw(run: Run, working: Working, target: Actor | None, tn: Number) -> attacking.Rolled:
    """It costs no action points and takes no modifier for range."""
    caster = working.caster
    run.step("The throw")
    terms = fighters.skill_terms(caster.sheet, THROW_SPELLS, working.spell["spell"])
    terms += attacking.position_of(target.sheet, defending.Threat(defending.SPELL)) if target else []
    steps = fighters.steps_larger(caster.sheet, target.sheet) if target else 0
    return attacking.roll_attack(run, caster, target, Test("attack", terms, tn), steps)


def bolt(run: Run, working: Working, target: Actor | None) -> None:
    run.step("Defence")
    defence = defending.Defence(defending.NONE)
    if target:
        defence = defending.declare(run, target, defending.Threat(defending.SPELL, working.caster.name))
    tn = target[combat.defence] if target else run.number("typed_defence", "The foe’s Defence", attacking.USUAL_DEFENCE)
    rolled = throw(run, working, target, tn)
    if rolled.level < 0:
        attacking.stray(run, rolled, is_into_melee=False)
        return
    defended = defending.defend(run, target, defence, rolled.result) if target else defending.Defended(False)
    if not defended.is_stopped:
        level = min(attacking.level_past(rolled, defence, defended), CONSTANTS.most_levels_of_a_bolt)
        burn(run, working, target, (working.spell["amount"] + working.more_damage) * (level + 1))


def kindled(run: Run, working: Working, target: Actor | None) -> None:
    tn = target[swiftness] if target else run.number("typed_defence", "The foe’s Swiftness", attacking.USUAL_DEFENCE)
    if throw(run, working, target, tn).level >= 0:
        run.say("affected", "{name} catches fire.", name=name_of(target))
        if target:
            rounds = run.total("lasting", "Rounds", working.spell["dice"])
            states.begin(target, working.spell["leaves"], working.cause, rounds, working.spell["tn"])


ON_TARGET: Mapping[str, Callable[[Run, Working, Actor | None], None]] = {
    "granted": granted,
    "resisted": resisted,
    "halved": halved,
    "sparks": sparks,
    "bolt": bolt,
    "kindled": kindled,
}
check_references(data("spells_in_play"), "on_target", ON_TARGET)
check_references(data("spells_in_play"), "leaves", conditions.book.names)
for column in ("resisted_by", "against"):
    check_references(data("spells_in_play"), column, TESTED)
