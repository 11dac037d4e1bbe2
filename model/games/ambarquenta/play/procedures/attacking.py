"""An attack from its roll to the wound, in melee or with a missile (pp. 217, 257-268)."""

import math
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from model.engine.numbers import Number, figure, rounded
from model.engine.sheet import Sheet
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.equipment import weapons
from model.games.ambarquenta.play import combat, due_tests, health_track
from model.games.ambarquenta.play.procedures import (
    active_spells,
    attack_plan,
    breakage,
    contests,
    defending,
    due_kinds,
    fighters,
    harm,
    hit_locations,
    manoeuvres,
    markers,
    states,
)
from model.games.ambarquenta.play.procedures.attack_plan import Plan
from model.games.ambarquenta.play.procedures.defending import Defence, Threat
from model.games.ambarquenta.play.procedures.fighters import Terms
from model.games.ambarquenta.play.procedures.rolling import Test, level_of, manner_of, roll_test
from model.games.ambarquenta.play.success_levels import level_spelt_out, success_level
from model.games.procedures import Actor, Procedure, Run

USUAL_DEFENCE = 12


class Rolled(NamedTuple):
    # Negative for a miss.
    level: int
    # What a defence must reach.
    result: Number
    # What the damage is counted from, which a larger attacker's size does not lessen.
    force: Number
    is_fumble: bool


def position_of(target: Sheet, threat: Threat) -> Terms:
    """What the target's conditions, and a shield against a missile that is seen, do to the attack."""
    column = "shooters" if threat.is_missile else "melee_attackers"
    own_conditions = target.cached(states.conditions_of)
    terms: Terms = list({f"target {own.name.lower()}": own.entry.get(column, 0) for own in own_conditions}.items())
    shield = fighters.shield_in_use(target)
    if shield is not None and threat.kind in weapons.RANGED and threat.is_seen:
        terms.append(("the target's shield", -target.get(weapons.parry_modifier, shield)))
    return terms


def for_size(steps_larger: int) -> tuple[int, int]:
    """Size takes from a larger attacker's roll, and turns a smaller one's near miss into a bare hit (p. 217)."""
    return CONSTANTS.for_a_step_of_size * max(steps_larger, 0), CONSTANTS.for_a_step_of_size * max(-steps_larger, 0)


def attack_test(attacker: Sheet, plan: Plan, position: Terms, tn: Number) -> Test:
    return Test("attack", [*plan.terms, *position], tn, attacker.get(weapons.fumble, plan.row), plan.is_lucky)


def test_against(attacker: Sheet, target: Sheet, plan: Plan, threat: Threat) -> Test:
    tn = target[combat.defence] + defending.guard_against(target, threat)
    return attack_test(attacker, plan, position_of(target, threat), tn)


def offence_of(attacker: Sheet, test: Test, steps_larger: int) -> contests.Offence:
    assert test.tn is not None
    lost, gained = for_size(steps_larger)
    return contests.Offence(manner_of(attacker, test), test.bonus - lost, test.tn - gained, test.tn)


def with_odds_to_land(test: Test, offence: contests.Offence, target: Sheet, defence: Defence) -> Test:
    def odds(bonus: Number, tn: Number) -> list[tuple[Fraction, str]]:
        as_overruled = offence._replace(bonus=bonus, tn=tn, defence=tn + offence.defence - offence.tn)
        chance = contests.chance_to_land(as_overruled, defending.guard_of(target, defence))
        return [(chance, f"to get past the {'parry' if defence.is_parry else defence.label.lower()}")]

    return test if defence.way == defending.NONE else test._replace(further_odds=odds)


def roll_attack(run: Run, attacker: Actor, target: Actor | None, test: Test, steps_larger: int) -> Rolled:
    assert test.tn is not None
    lost, gained = for_size(steps_larger)
    if gained:
        run.work("size", "being smaller, it hits from {gained} below Defence {tn}", gained=gained, tn=test.tn)
    test = test._replace(terms=[*test.terms, ("size", -lost)], tn=test.tn - gained)
    result = roll_test(run, attacker, test, target)
    defence = (result.tn or 0) + gained
    level = result.level
    if result.is_success:
        margin = result.total + lost - defence
        level = level_of(manner_of(attacker.sheet, test), result.pair, margin) if margin >= 0 else 0
        run.say("attack", "A hit, {level}.", level=level_spelt_out(level), result=result.total)
    else:
        template = "A fumble." if result.is_fumble else "A miss."
        run.say("attack", template, level=level, result=result.total)
    to_reach = max(result.total, defence) if result.is_success else result.total
    return Rolled(level, to_reach, max(result.total + lost, defence), result.is_fumble)


def level_past(rolled: Rolled, defence: Defence, defended: defending.Defended) -> int:
    """A failed defence lessens the hit only if it was anticipatory or desperate (pp. 260-261)."""
    if defence.is_prepared and defended.result and not defended.result.is_fumble:
        return max(min(rolled.level, success_level(rolled.force - defended.result.total)), 0)
    return rolled.level


def gross_damage(plan: Plan, level: int) -> tuple[int, str]:
    """With the words of its reckoning."""
    factors = [plan.code, min(level, plan.level_cap) + 1]
    if plan.manoeuvre["damage_factor"] != 1:
        factors.append(plan.manoeuvre["damage_factor"])
    return rounded(math.prod(factors)), " × ".join(map(figure, factors))


def land(run: Run, attacker: Actor, target: Actor, plan: Plan, level: int, is_shielded: bool = True) -> None:
    steps = 0 if plan.is_ranged else fighters.steps_larger(attacker.sheet, target.sheet)
    shift = CONSTANTS.location_for_a_step_of_size * steps
    cause = f"{attacker.name}’s {attacker.sheet.row_name(weapons.table, plan.row)}"
    kind = plan.kind if is_shielded else ""
    gross, reckoning = gross_damage(plan, level)
    harm.strike(run, target, harm.Hit(gross, plan.aspect, cause, plan.called, plan.is_subdual, kind, shift, reckoning))


def learn_from(run: Run, actor: Actor, skill: str, foe: Actor) -> None:
    """A success against a foe whose weapon total is higher, or not far below in a new kind of foe (p. 202)."""
    own_row, foes_row = (fighters.weapon_in_hand(own.sheet) for own in (actor, foe))
    marker = markers.marker_cell(actor.sheet, skill)
    if own_row is None or foes_row is None or (marker and actor.sheet.get(*marker)):
        return
    lead = foe.sheet.get(weapons.attack, foes_row) - actor.sheet.get(weapons.attack, own_row)
    is_near = lead >= -CONSTANTS.weapon_total_of_a_new_foe_that_teaches
    if lead > 0 or (is_near and run.flag("new_foe", f"A new kind of foe for {actor.name}", is_minor=True)):
        markers.offer_marker(run, actor, skill)


def strain_weapons(run: Run, attacker: Actor, plan: Plan, target: Actor, row: int, level: int) -> None:
    """What the Turambar may add to a parry or a block that has succeeded (pp. 260, 263)."""
    if target.sheet.get(weapons.kind, row) == "unarmed":
        if plan.kind != "unarmed" and run.flag("arm_at_risk", "The blocking arm may be hurt", is_minor=True):
            hurt = run.total("arm_level", "Level of the hit", "1d3") - level
            if hurt > 0:
                land(run, attacker, target, plan._replace(called=hit_locations.roll_on(run, "arm").spot), hurt)
    elif not plan.is_ranged and run.flag("strained", "Test both weapons for breakage", is_minor=True):
        weakest_first = sorted(
            ((attacker, plan.row), (target, row)), key=lambda own: own[0].sheet.get(weapons.breakage, own[1])
        )
        if not breakage.risk_breaking(run, *weakest_first[0]):
            breakage.risk_breaking(run, *weakest_first[1])


def stray(run: Run, rolled: Rolled, is_into_melee: bool) -> None:
    if is_into_melee:
        run.say("stray", "The shot goes on to the next within 5 feet: roll an attack on that one.")
    elif rolled.level <= CONSTANTS.level_of_failure_that_strays:
        run.say("stray", "The shot strays: if anyone is within 5 yards, roll an attack on one of them.")


def meet(run: Run, attacker: Actor, target: Actor, plan: Plan, rolled: Rolled, defence: Defence) -> bool:
    """A hit meets its defence, and lands unless that stops it. Gives whether it was parried."""
    defended = defending.defend(run, target, defence, rolled.result, attacker)
    result = defended.result
    if result and result.is_success and not defended.has_earned_a_marker:
        learn_from(run, target, defending.skill_of(target.sheet, defence), attacker)
    harm.mishandle(run, target, defence.row, result)
    if result and defended.is_stopped and defence.is_parry and defence.row is not None:
        strain_weapons(run, attacker, plan, target, defence.row, result.level)
    if not defended.is_stopped:
        level = level_past(rolled, defence, defended)
        if plan.manoeuvre["damage_factor"]:
            land(run, attacker, target, plan, level, not defence.is_from_behind)
        effect = manoeuvres.EFFECTS.get(plan.manoeuvre["effect"])
        if effect and not target[health_track.is_dead]:
            effect(run, manoeuvres.Landed(attacker, plan.row, target, rolled.result, level, defence.is_parry))
    if result and result.is_success and defence.way == defending.COUNTERSTRIKE and defence.row is not None:
        land(run, target, attacker, attack_plan.plain_plan(target.sheet, defence.row), result.level)
    return defended.is_stopped and defence.is_parry


def against_a_number(run: Run, attacker: Actor, plan: Plan, rolled: Rolled) -> None:
    if plan.manoeuvre["damage_factor"] and plan.code:
        gross, reckoning = gross_damage(plan, rolled.level)
        run.work("reckoning", "damage {reckoning}", reckoning=reckoning)
        aspect = "subdual" if plan.is_subdual else plan.aspect
        template = "{gross} {aspect} damage before armour, unless a defence reaches {result:figure}."
        run.say("damage", template, gross=gross, aspect=aspect, result=rolled.result)
        if plan.called is None and run.flag("locate", "Roll where it lands", is_minor=True):
            run.say("location", "In the {spot}.", spot=hit_locations.roll_location(run).words)


def strike_at(run: Run, attacker: Actor, target: Actor | None, plan: Plan) -> bool:
    """Gives whether a sweep can go on."""
    is_into_melee = plan.is_ranged and run.flag("into_melee", "Into a melee", is_minor=True)
    threat = Threat(plan.kind, attacker.name)
    defence = Defence(defending.NONE)
    steps_larger = fighters.steps_larger(attacker.sheet, target.sheet) if target else 0
    if target is None:
        test = attack_test(attacker.sheet, plan, [], run.number("typed_defence", "The foe’s Defence", USUAL_DEFENCE))
    else:
        run.step("Defence")
        if target[health_track.is_dead]:
            run.forbid("target_dead", f"{target.name} is dead")
        if plan.is_ranged:
            is_aware = not is_into_melee and not states.bar_to(target.sheet, "defence")
            threat = threat._replace(is_seen=run.flag("aware", f"{target.name} sees it coming", is_aware))
        foreseen = offence_of(attacker.sheet, test_against(attacker.sheet, target.sheet, plan, threat), steps_larger)
        defence = defending.declare(run, target, threat._replace(offence=foreseen))
        if plan.manoeuvre["effect"] == "disarm" and defence.is_parry:
            grip = manoeuvres.grip_against(attacker, plan.row, target)
            defence = defence._replace(terms=[*defence.terms, ("grip", grip)])
        threat = threat._replace(is_seen=threat.is_seen and not defence.is_from_behind)
        test = test_against(attacker.sheet, target.sheet, plan, threat)
        test = with_odds_to_land(test, offence_of(attacker.sheet, test, steps_larger), target.sheet, defence)
    if plan.manoeuvre["leaves"]:
        is_lasting = plan.manoeuvre["leaves"] == fighters.ON_GUARD
        fighters.suffer(attacker, plan.manoeuvre["leaves"], target.name if target else "", 0 if is_lasting else 1)
    run.step("Attack")
    template = "{name} attacks" + (" {foe}" if target else "") + " with the {weapon}."
    weapon = attacker.sheet.row_name(weapons.table, plan.row)
    run.say("attacks", template, name=attacker.name, foe=target and target.name, weapon=weapon)
    run.current.asides.append(run.current.verdicts[-1])
    rolled = roll_attack(run, attacker, target, test, steps_larger)
    skill = attacker.sheet.get(weapons.skill_used, plan.row)
    if markers.earns_marker(attacker.sheet, test.bonus, test.tn or 0, rolled.level >= 0):
        markers.offer_marker(run, attacker, skill)
    elif target and rolled.level >= 0:
        learn_from(run, attacker, skill, target)
    if rolled.level >= 0:
        if target:
            return not meet(run, attacker, target, plan, rolled, defence)
        against_a_number(run, attacker, plan, rolled)
        return True
    if rolled.is_fumble:
        harm.fumble(run, attacker, plan.row, plan.aspect)
    elif plan.is_ranged:
        stray(run, rolled, is_into_melee)
    if target and defence.way == defending.COUNTERSTRIKE and defence.row is not None:
        counter = defending.defend(run, target, defence, rolled.result).result
        harm.mishandle(run, target, defence.row, counter)
        if counter and counter.is_success:
            land(run, target, attacker, attack_plan.plain_plan(target.sheet, defence.row), counter.level)
    return not rolled.is_fumble


def settle_new_tests(run: Run, actors: Iterable[Actor]) -> None:
    for actor in actors:
        if actor.document.rows(due_tests.table) != actor.before.document.rows(due_tests.table):
            due_kinds.settle_all(run, actor)
        active_spells.lose_concentration(run, actor)


def attack(run: Run) -> None:
    attacker = run.actor
    run.step("Weapon and target")
    states.require_able(run, attacker, "attack")
    row = attack_plan.choose_weapon(run, attacker)
    targets = [fighters.choose_target(run, "Target", "A foe without a sheet")]
    plan = attack_plan.declare(run, attacker, row)
    while strike_at(run, attacker, targets[-1], plan) and len(targets) < plan.manoeuvre["foes"]:
        run.step("The sweep goes on")
        targets.append(fighters.choose_target(run, "Next target", "A foe without a sheet", list(filter(None, targets))))
    settle_new_tests(run, [*filter(None, targets), attacker])


ATTACK = Procedure("Attack", attack, "Apply the attack")
