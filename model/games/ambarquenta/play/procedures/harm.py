"""Wounds, and a blow on its way through shield and armour to an injury (pp. 225-227, 263-265, 270)."""

import math
from bisect import bisect_right
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from model.engine.numbers import Number, rounded
from model.engine.refusal import Refusal
from model.engine.sheet import Sheet
from model.games.ambarquenta import named, optional_rules
from model.games.ambarquenta.character import ability_levels, body
from model.games.ambarquenta.character.body import Spot
from model.games.ambarquenta.character.conditional_effects import effects_on
from model.games.ambarquenta.character.derived import injury_thresholds, prowess
from model.games.ambarquenta.character.targets import check_targets
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.equipment import weapons
from model.games.ambarquenta.play import ambar, combat, conditions, health_track, tracks
from model.games.ambarquenta.play.due_tests import owe
from model.games.ambarquenta.play.injury_codes import DEATH, Injury, injury_coded, subdued
from model.games.ambarquenta.play.injury_words import injury_in_words
from model.games.ambarquenta.play.procedures import (
    aftermath,
    breakage,
    defending,
    fighters,
    fumbling,
    hit_locations,
    mounts,
    states,
)
from model.games.ambarquenta.play.procedures.aftermath import TORSO
from model.games.ambarquenta.play.procedures.hit_locations import Location
from model.games.ambarquenta.play.procedures.rolling import Result, spend_ambar, try_ambar
from model.games.ambarquenta.play.success_levels import level_spelt_out, success_level
from model.games.ambarquenta.rulebook import ASPECTS
from model.games.outcomes import Worded
from model.games.procedures import Actor, Procedure, Run
from model.games.questions import Option

BLEEDING_EFFECTS = check_targets("Bleeding")


class Hit(NamedTuple):
    gross: int
    aspect: str
    cause: str = "a blow"
    # None where the dice decide.
    spot: Spot | None = None
    is_subdual: bool = False
    # Of the weapon, as in `defending.Threat`. A shield catches nothing else.
    kind: str = ""
    # Added to the roll for the location.
    shift: int = 0
    # How the damage comes about, such as "4.5 × 3".
    reckoning: str = ""


def wound(run: Run, actor: Actor, points: int, cause: str = "wounds", kind: str = "") -> None:
    """Past armour, and without a critical injury. `kind` may be "bleeding", "poison" or "subdual"."""
    before = actor.sheet
    actor.add(health_track.wound_points, points)
    if kind and (actor[optional_rules.special_damage] or kind == "bleeding"):
        actor.add(actor.sheet.rules.values[f"{kind}_points"], points)
    step = actor[health_track.health_step]
    level = actor[health_track.health_level]
    is_worse = level != before[health_track.health_level] and not actor[health_track.is_dead]
    template = "{name} takes {points} " + ("wound" if points == 1 else "wounds")
    template += " from {cause}" if kind == "bleeding" else ""
    template += ", and is now {level}." if is_worse else "."
    run.say("wounds", template, name=actor.name, points=points, level=level, cause=cause)
    if actor[health_track.is_dead]:
        states.kill(run, actor, cause)
    elif before[health_track.health_step] < step == actor[tracks.LEVELS]:
        owe(actor, aftermath.NEAR_DEATH, cause=cause)


def blood_lost(sheet: Sheet, rounds: int) -> int:
    return sum(own.amount * min(own.rounds or rounds, rounds) for own in fighters.held(sheet, conditions.BLEEDING))


def rounds_to_bleed_out(sheet: Sheet, rounds: int) -> int | None:
    """None for one who lives through so many."""
    room = sheet[health_track.wounds_per_level] * sheet[health_track.health_levels] - sheet[health_track.wound_points]
    lived = bisect_right(range(1, rounds + 1), max(room, 0), key=partial(blood_lost, sheet))
    return lived + 1 if lived < rounds else None


def bleed(run: Run, actor: Actor, rounds: int) -> None:
    if points := blood_lost(actor.sheet, rounds_to_bleed_out(actor.sheet, rounds) or rounds):
        wound(run, actor, points, "bleeding", "bleeding")


def begin_bleeding(run: Run, actor: Actor, spot: Spot, level: int) -> None:
    """Bleeder doubles it, and Resilient halves it (pp. 129, 158)."""
    effects = effects_on(actor.sheet, BLEEDING_EFFECTS)
    if points := int(level * math.prod(effect.amount for effect in effects if effect.operation == "multiply")):
        states.begin(actor, conditions.BLEEDING, str(spot), amount=points)
        run.say("bleeding", "It bleeds: {points} a round.", points=points)


def thresholds_reached(sheet: Sheet, net: Number) -> int:
    return sum(net >= sheet[threshold] for threshold in injury_thresholds)


def critical_injury(sheet: Sheet, part: str, net: Number, is_subdual: bool) -> Injury | None:
    reached = thresholds_reached(sheet, net)
    if not (reached and (sheet[optional_rules.critical_injuries] or sheet[health_track.out_at])):
        return None
    injury = injury_coded(body.injuries_of(part)[reached - 1])
    return subdued(injury) if is_subdual else injury


def locate(run: Run, actor: Actor, hit: Hit) -> Location:
    spot = hit.spot
    if spot is None:
        run.step("Location")
        spot = run.choose("part", "Body part", [Option(None, "By the dice"), *hit_locations.SPOTS], is_minor=True)
    shift = hit.shift
    if spot is None and hit.kind and hit.kind not in weapons.RANGED:
        shift += CONSTANTS.location_from_above * run.flag("from_above", "Struck from above", is_minor=True)
    location = hit_locations.chosen(spot) if spot else hit_locations.roll_location(run, shift)
    location = hit_locations.on_this_body(actor.sheet, location)
    run.say("location", "In the {spot}.", spot=Worded(location.spot, location.words))
    # A shield catches only what lands by chance.
    return location._replace(side="") if spot else location


def shield_in_the_way(run: Run, actor: Actor, hit: Hit, location: Location) -> int | None:
    """The row of the shield, if it is hit (p. 226)."""
    shield = fighters.shield_in_use(actor.sheet)
    if shield is None or not hit.kind or not location.side:
        return None
    is_borne_there = location.side == hit_locations.LEFT and not states.bar_to(actor.sheet, "defence")
    if not run.flag("shield_side", "The shield is on that side", is_borne_there, is_minor=True):
        return None
    least = CONSTANTS.roll_from_which_a_shield_is_hit
    is_caught = run.total("shield", f"The shield, on {least} or more", "1d100") >= least
    template = "The shield catches it, with its {gross} damage." if is_caught else "It gets past the shield."
    run.say("shield", template, gross=hit.gross)
    return shield if is_caught else None


def softened(run: Run, actor: Actor, net: int) -> int:
    """By Ambar, after armour and before the thresholds (pp. 136, 197)."""
    cost = CONSTANTS.ambar_for_halving_a_hit
    if net > 1 and actor[ambar.current_ambar] >= cost:
        with run.in_view_of_the_outcome():
            if run.flag("halve", f"Halve the wounds, for {cost} Ambar") and try_ambar(run, actor, "halve", cost):
                net = rounded(Fraction(net, 2))
    if net and actor[ambar.current_ambar] and ability_levels.has(actor.sheet, named.LION_HEARTED):
        wanted = run.number("lion_hearted", f"Ambar for {named.LION_HEARTED}", is_minor=True)
        if (points := min(wanted, actor[ambar.current_ambar])) > 0:
            net = max(net - run.total("cancelled", "Wounds cancelled", f"{2 * points}d10"), 0)
            spend_ambar(run, actor, points)
    return net


def injure(run: Run, actor: Actor, hit: Hit, spot: Spot, injury: Injury, is_impaled: bool) -> None:
    run.step("Critical injury")
    if injury == DEATH:
        states.kill(run, actor, hit.cause)
        return
    row = {**spot._asdict(), **injury._asdict(), "aspect": hit.aspect[0].upper()}
    actor.edit(actor.document.with_added(health_track.injuries, row))
    code = Worded(str(injury), injury_in_words(actor.sheet, -1))
    run.say("injury", "A {code}.", code=code)
    if out_at := actor[health_track.out_at]:
        if sum(actor.sheet.column(health_track.injuries["counted"])) >= out_at:
            states.kill(run, actor, hit.cause)
        return
    if is_impaled or (hit.aspect == "edged" and actor[optional_rules.bleeding]):
        begin_bleeding(run, actor, spot, injury.level)
    aftermath.call_for_tests(run, actor, spot, injury, hit.aspect, hit.cause)
    mounts.shake_rider(actor, hit.cause)


def knock_back(run: Run, actor: Actor, gross: int) -> None:
    feet = (gross - actor[prowess]) // CONSTANTS.damage_for_a_foot_of_knockback
    if feet > 0:
        template = "{name} is knocked back {feet} " + ("foot." if feet == 1 else "feet.")
        run.say("knockback", template, name=actor.name, feet=feet)
    if feet > CONSTANTS.feet_of_knockback_without_stumbling and not states.has(actor.sheet, fighters.PRONE):
        owe(actor, aftermath.STUMBLE, tn=CONSTANTS.tn_of_a_stumble_test)


def lodge(run: Run, actor: Actor) -> None:
    current = actor[ambar.current_ambar]
    run.step("Impaled")
    is_stuck = not current or run.total("stuck", f"It comes free on {current} or less", "2d10") > current
    run.say("impaled", "The weapon is stuck." if is_stuck else "The weapon can be pulled out.", is_stuck=is_stuck)


def strike(run: Run, actor: Actor, hit: Hit) -> None:
    """The tests that it calls for are left due: see `due_kinds.settle_all`."""
    location = locate(run, actor, hit)
    spot = location.spot
    stopped = hit_locations.protection_at(actor.sheet, spot.part, hit.aspect)
    if (shield := shield_in_the_way(run, actor, hit, location)) is not None:
        if hit.kind not in weapons.RANGED:
            breakage.risk_breaking(run, actor, shield)
            return
        stopped += CONSTANTS.points_that_a_shield_takes_from_a_missile
    run.step("Damage")
    gross = int(run.figure("gross", "Damage before armour", hit.gross))
    stopped = run.figure("armour", "Armour", stopped)
    net = int(max(gross - stopped, 0))
    made = f"{hit.reckoning} makes " if hit.reckoning and gross == hit.gross else ""
    template = made + "{gross} {aspect}, less {stopped:figure} armour"
    run.work("hit", template, spot=spot, gross=gross, aspect=hit.aspect, stopped=stopped, wounds=net)
    with run.in_view_of_the_outcome():
        net = softened(run, actor, net)
    region = body.PARTS[spot.part]["region"]
    is_deep = thresholds_reached(actor.sheet, net) >= CONSTANTS.threshold_that_impales
    is_impaled = is_deep and hit.aspect == "pointed" and actor[optional_rules.impaling]
    if is_impaled and region in TORSO:
        net = rounded(net * CONSTANTS.damage_of_an_impaled_torso)
        run.work("impaling", "impaling makes it {net}", net=net)
    injury = critical_injury(actor.sheet, spot.part, net, hit.is_subdual)
    if not net:
        run.say("unhurt", "{name} is not hurt.", name=actor.name)
    elif actor[health_track.out_at]:
        run.say("quick_hit", "{net} points get through" + ("." if injury else ", too few to count."), net=net)
    else:
        wound(run, actor, net, hit.cause, "subdual" if hit.is_subdual else "")
    if injury and not actor[health_track.is_dead]:
        injure(run, actor, hit, spot, injury, is_impaled)
    if actor[optional_rules.knockback] and region in ("head", *TORSO) and not actor[health_track.is_dead]:
        knock_back(run, actor, gross)
    if is_impaled:
        lodge(run, actor)


def blow(run: Run, actor: Actor, gross: int, aspect: str, spot: Spot | None = None, cause: str = "a blow") -> None:
    """Harm that no shield catches, such as that of a fall. It rolls the part unless that is given."""
    strike(run, actor, Hit(gross, aspect, cause, spot))


def fumble(run: Run, actor: Actor, row: int, aspect: str) -> None:
    if own_blow := fumbling.fumble(run, actor, row, aspect):
        blow(run, actor, own_blow[0], aspect, own_blow[1], "a fumble")


def mishandle(run: Run, actor: Actor, row: int | None, result: Result | None) -> None:
    """Sees to a defence with a weapon, if that was fumbled."""
    if row is not None and result and result.is_fumble:
        fumble(run, actor, row, fumbling.best_aspect(actor.sheet, row))


def take_a_hit(run: Run) -> None:
    actor = run.actor
    run.step("The attack")
    kind = run.choose("kind", "From", defending.KINDS, is_minor=True)
    if kind and run.flag("defends", "Parry or dodge it"):
        threat = defending.Threat(kind)
        result = run.number("result", "The attack’s result", actor[combat.defence])
        defence = defending.declare(run, actor, threat)
        defended = defending.defend(run, actor, defence, result)
        mishandle(run, actor, defence.row, defended.result)
        if defended.is_stopped:
            aftermath.settle(run, actor)
            return
        level = success_level(result - actor[combat.defence])
        run.work("level", "against Defence it is {level}", level=level_spelt_out(level))
        run.step("The hit")
    gross = run.number("damage", "Damage before armour")
    aspect = run.choose("aspect", "Aspect", ASPECTS, "edged")
    is_subdual = aspect == "blunt" and run.flag("subdual", "Subdual", is_minor=True)
    if gross <= 0:
        raise Refusal("Type the damage before armour")
    strike(run, actor, Hit(gross, aspect, is_subdual=is_subdual, kind=kind))
    aftermath.settle(run, actor)


TAKE_A_HIT = Procedure("Take a hit", take_a_hit, "Apply the hit")
