"""What an attacker declares: weapon, manoeuvre, aim, range and action points (pp. 251, 257-259, 266-268)."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from model.engine.fields import Cell
from model.engine.numbers import Number, figure, signed
from model.engine.refusal import Refusal
from model.engine.rules_data import Row, check_references, split_list
from model.engine.sheet import Sheet
from model.games.ambarquenta import named
from model.games.ambarquenta.character import ability_levels, body
from model.games.ambarquenta.character.body import Spot
from model.games.ambarquenta.character.skill_names import SKILL_NAMES
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.equipment import weapons
from model.games.ambarquenta.play import ambar, beasts, combat, conditions, penalties
from model.games.ambarquenta.play.procedures import fighters, fumbling, hit_locations, states
from model.games.ambarquenta.play.procedures.fighters import Cost, Terms
from model.games.ambarquenta.play.procedures.penalty_terms import penalty_terms
from model.games.ambarquenta.play.procedures.rolling import spend_ambar
from model.games.ambarquenta.play.procedures.subjects import weapon_title
from model.games.ambarquenta.rulebook import data
from model.games.procedures import Actor, Procedure, Run
from model.games.questions import Option

READIED = conditions.condition("Readied")
MANOEUVRES = {row["name"]: row for row in data("manoeuvres")}
PLAIN_ATTACK = data("manoeuvres")[0]
LEAST_POINTS_OF_A_WILD_SWING = 3
check_references(data("manoeuvres"), "leaves", conditions.book.names)
check_references(data("manoeuvre_skills"), "skill", SKILL_NAMES)

ALL_THROWN = conditions.condition("All thrown")


class Plan(NamedTuple):
    row: int
    kind: str
    aspect: str
    # The damage for each level of success.
    code: Number
    level_cap: int
    manoeuvre: Row = PLAIN_ATTACK
    terms: Sequence[tuple[str, Number]] = ()
    called: Spot | None = None
    is_subdual: bool = False
    is_lucky: bool = False

    @property
    def is_ranged(self) -> bool:
        return self.kind in weapons.RANGED


def choose_weapon(run: Run, actor: Actor) -> int:
    sheet = actor.sheet
    options = [
        Option(row, f"{weapon_title(sheet, row)} {signed(sheet.get(penalties.attack_now, row))}")
        for row, name in enumerate(sheet.column(weapons.name))
        if name
    ]
    if not options:
        raise Refusal(f"{actor.name} has no weapon; add one, or a Punch, on the Combat Sheet")
    row: int = run.choose("weapon", "Weapon", options, fighters.weapon_in_hand(sheet))
    if not fighters.is_at_hand(sheet, row):
        state = "lies on the ground" if fighters.is_dropped(sheet, row) else "is not at hand"
        run.forbid("not_at_hand", f"The {sheet.row_name(weapons.table, row)} {state}")
    # A bash with the shield leaves the weapon in the other hand.
    if sheet.get(weapons.kind, row) != "shield" and not sheet.get(weapons.in_off_hand, row):
        actor.set({combat.weapon_in_hand: weapon_title(sheet, row)})
    return row


def manoeuvres_with(sheet: Sheet, row: int) -> Iterator[Row]:
    kind = sheet.get(weapons.kind, row)
    uses = {kind, *(own["use"] for own in data("manoeuvre_skills") if own["skill"] == sheet.get(weapons.skill, row))}
    if kind == "melee" and not fighters.takes_both_hands(sheet, row):
        uses.add("one-handed")
    return (manoeuvre for manoeuvre in data("manoeuvres") if uses.intersection(split_list(manoeuvre["uses"])))


def choose_manoeuvre(run: Run, sheet: Sheet, row: int) -> Row:
    """A Grapple or a Trip among the weapons is that manoeuvre, unless the player picks another."""
    names = [manoeuvre["name"] for manoeuvre in manoeuvres_with(sheet, row)] or [PLAIN_ATTACK["name"]]
    name = run.choose("manoeuvre", "Manoeuvre", names, sheet.get(weapons.name, row), True) if names[1:] else names[0]
    if words := MANOEUVRES[name]["words"]:
        run.work("manoeuvre", "{name}: {words}", name=name, words=words)
    return MANOEUVRES[name]


def plain_plan(sheet: Sheet, row: int, aspect: str = "") -> Plan:
    """Bare hands deal subdual damage, unless they are a Hammerhand's (pp. 142, 259)."""
    aspect = aspect or fumbling.best_aspect(sheet, row)
    kind = sheet.get(weapons.kind, row)
    is_soft = kind == "unarmed" and sheet.get(weapons.skill, row) != fighters.NATURAL_WEAPONS
    is_subdual = is_soft and not ability_levels.has(sheet, named.HAMMERHAND)
    code = fumbling.codes_of(sheet, row).get(aspect, 0)
    return Plan(row, kind, aspect, code, int(sheet.get(weapons.level_cap, row)), is_subdual=is_subdual)


def choose_blow(run: Run, sheet: Sheet, row: int) -> Plan:
    manoeuvre = choose_manoeuvre(run, sheet, row)
    effect = manoeuvre["effect"]
    codes = fumbling.codes_of(sheet, row)
    aspect = "blunt" if effect == "subdue" else fumbling.best_aspect(sheet, row)
    if effect == "subdue" and aspect not in codes:
        run.forbid("not_blunt", "Only a blunt blow can subdue")
    elif len(codes) > 1 and effect != "subdue" and manoeuvre["damage_factor"]:
        aspect = run.choose("aspect", "Aspect", [Option(own, f"{own} {figure(codes[own])}") for own in codes], aspect)
    plan = plain_plan(sheet, row, aspect)
    return plan._replace(
        manoeuvre=manoeuvre,
        code=max(plan.code + manoeuvre["more_damage"], 0),
        level_cap=manoeuvre["level_cap"] or plan.level_cap,
        is_subdual=effect == "subdue" or (plan.is_subdual and effect != "wound"),
    )


def aiming_figures(is_ranged: bool) -> tuple[int, int]:
    """The action points of one aim, and the most aims that count."""
    if is_ranged:
        return CONSTANTS.points_to_aim_a_shot, CONSTANTS.most_aims_of_a_shot
    return CONSTANTS.points_to_aim_a_blow, CONSTANTS.most_aims_of_a_blow


def aim_so_far(sheet: Sheet) -> int:
    return sum(own.amount for own in fighters.held(sheet, fighters.AIMING))


def choose_aims(run: Run, sheet: Sheet, is_ranged: bool, is_minor: bool) -> int:
    points, most = aiming_figures(is_ranged)
    more = (Option(aims, f"+{aims}, for {aims * points} AP") for aims in range(1, most - aim_so_far(sheet) + 1))
    return int(run.choose("aims", "Aim", [Option(0, "No"), *more], 0 if is_minor or is_ranged else 1, is_minor))


def called_shot_penalty(sheet: Sheet, spot: Spot, is_ranged: bool) -> int:
    """Deadly Shot eases it for missiles, and Precision in melee (pp. 140, 143)."""
    eased = sheet.cached(ability_levels.levels_held).get(named.DEADLY_SHOT if is_ranged else named.PRECISION, 0)
    return min(int(body.PARTS[spot.part]["called_shot"]) + eased, 0)


def choose_aim(run: Run, actor: Actor, plan: Plan) -> tuple[Spot | None, Terms, int]:
    """The part that is called, what aiming adds and takes, and its action points."""
    sheet = actor.sheet
    effect = plan.manoeuvre["effect"]
    if effect == "headbutt":
        return Spot(run.choose("called", "At the", [hit_locations.FACE, hit_locations.SKULL])), [], 0
    aims = earlier = 0
    if effect not in ("wild", "charge") and plan.manoeuvre["foes"] == 1:
        earlier = aim_so_far(sheet)
        aims = choose_aims(run, sheet, plan.is_ranged, True)
    terms: Terms = [("aim", earlier + aims)]
    called = None
    if effect != "wild" and plan.manoeuvre["damage_factor"]:
        parts = (
            Option(spot, f"{spot} {signed(called_shot_penalty(sheet, spot, plan.is_ranged))}") for spot in body.spots()
        )
        called = run.choose("called", "Called shot", [Option(None, "No"), *parts], is_minor=True)
    if called:
        terms.append(("called shot", called_shot_penalty(sheet, called, plan.is_ranged)))
    return called, terms, (aims + bool(called)) * aiming_figures(plan.is_ranged)[0]


def choose_modifiers(run: Run, use: str) -> Iterator[tuple[str, Number]]:
    rows = [row for row in data("combat_modifiers") if row["use"] == use]
    for group in dict.fromkeys(row["group"] for row in rows):
        options = [
            Option(row["name"], f"{row['name']} {signed(row['modifier'])}") for row in rows if row["group"] == group
        ]
        name = run.choose(group.lower(), group, [Option("", "None"), *options], is_minor=True)
        yield group.lower(), sum(row["modifier"] for row in rows if (row["group"], row["name"]) == (group, name))


def choose_range(run: Run, actor: Actor, plan: Plan) -> Terms:
    *limits, extended_step = (actor.sheet.get(limit, plan.row) for limit in weapons.bands)
    *bands, extended = data("range_bands")
    yards = run.number("yards", "Yards", int(limits[1]))
    band = next((band for band, limit in zip(bands, limits, strict=True) if yards <= limit), bands[-1])
    steps = math.ceil(max(yards - limits[-1], 0) / extended_step) if extended_step else 0
    if plan.called and band["allows_called_shots"] != "yes":
        run.forbid("too_far", "A called shot reaches to medium range at most")
    wind = fighters.total_of(choose_modifiers(run, "wind"))
    return [
        ((extended if steps else band)["name"], band["modifier"] + steps * extended["modifier"]),
        ("wind", max(wind + band["more_wind"] + steps * extended["more_wind"], CONSTANTS.worst_wind) if wind else 0),
        ("from the saddle", -actor[combat.mounted_shooting] if actor[beasts.is_mounted] else 0),
    ]


def missiles_of(plan: Plan) -> int:
    return 2 if plan.manoeuvre["effect"] == "double" else 1


def use_missiles(run: Run, actor: Actor, plan: Plan) -> None:
    """Thrown weapons are counted only where the sheet gives their number as ammunition."""
    cell = Cell(weapons.ammunition, plan.row)
    left = actor.sheet.get(*cell)
    if plan.kind == "bow" and left < missiles_of(plan):
        run.forbid("no_arrows", f"{actor.name} has {'only one arrow' if left else 'no arrows'} left")
    weapon = actor.sheet.row_name(weapons.table, plan.row)
    # An empty count alone does not tell the last throw from a weapon that was never counted.
    marks = [own.row for own in fighters.held(actor.sheet, ALL_THROWN, weapon) if own.row is not None]
    if plan.kind == "thrown" and marks and not left:
        run.forbid("all_thrown", f"{actor.name} has no {weapon} left to throw")
    if left:
        actor.edit(actor.document.with_cell(cell, max(left - missiles_of(plan), 0)))
        if marks:
            actor.edit(actor.document.without(conditions.table, marks))
        if plan.kind == "thrown" and not actor.sheet.get(*cell):
            states.begin(actor, ALL_THROWN, weapon)
        run.work("ammunition", "ammunition left: {left}", left=actor.sheet.get(*cell))


def is_readied(sheet: Sheet, row: int) -> bool:
    return bool(fighters.held(sheet, READIED, sheet.row_name(weapons.table, row)))


def cost_of_attack(sheet: Sheet, plan: Plan) -> Cost:
    cost = fighters.cost_of(sheet, plan.row, "attack_ap")
    if plan.manoeuvre["effect"] == "fence on":
        return Cost(cost.standard // 2, cost.standard // 2)
    floor = LEAST_POINTS_OF_A_WILD_SWING if plan.manoeuvre["effect"] == "wild" else 0
    return Cost(*(max(points + plan.manoeuvre["more_points"], floor) for points in cost))


def pay(run: Run, actor: Actor, plan: Plan, besides: int) -> int:
    """Gives the penalty for haste."""
    if plan.is_ranged and fighters.is_fighting(actor.sheet):
        loading = fighters.cost_of(actor.sheet, plan.row, "parry_ap").standard
        is_ready = run.flag("readied", "Already readied", is_readied(actor.sheet, plan.row), is_minor=True)
        besides += loading * (missiles_of(plan) - is_ready)
    besides += fighters.untwist(actor, plan.row)
    cost = cost_of_attack(actor.sheet, plan)
    points = fighters.choose_points(run, actor, "points", "Action points", cost, besides)
    fighters.spend(run, actor, points + besides)
    fighters.note_effort(actor, fighters.SHOOTING if plan.is_ranged else fighters.MELEE)
    return fighters.haste(cost, points)


def with_lucky_blow(run: Run, actor: Actor, plan: Plan) -> Plan:
    """p. 142"""
    is_open = actor[ambar.current_ambar] and ability_levels.has(actor.sheet, named.LUCKY_BLOW)
    if not (is_open and run.flag("lucky", f"{named.LUCKY_BLOW}, for 1 Ambar", is_minor=True)):
        return plan
    spend_ambar(run, actor, 1)
    return plan._replace(code=plan.code + 1, is_lucky=True)


def declare(run: Run, actor: Actor, row: int) -> Plan:
    """Pays for the attack too."""
    sheet = actor.sheet
    plan = choose_blow(run, sheet, row)
    called, aiming, aiming_points = choose_aim(run, actor, plan)
    plan = with_lucky_blow(run, actor, plan._replace(called=called))
    total = sheet.get(weapons.attack, row)
    terms = [
        (sheet.get(weapons.skill, row), total),
        *penalty_terms(sheet, sheet.get(penalties.attack_now, row) - total, is_physical=True),
        (plan.manoeuvre["name"].lower(), plan.manoeuvre["test"]),
        *aiming,
        *(choose_range(run, actor, plan) if plan.is_ranged else ()),
        *choose_modifiers(run, "ranged" if plan.is_ranged else "melee"),
        *fighters.circumstances(run, sheet, Cell(weapons.attack, row), "attack"),
        ("haste", pay(run, actor, plan, aiming_points)),
    ]
    if plan.is_ranged:
        use_missiles(run, actor, plan)
    for spent in (READIED, fighters.AIMING, fighters.ON_GUARD):
        states.end(actor, spent)
    return plan._replace(terms=terms)


def prepare(run: Run) -> None:
    actor = run.actor
    run.step("Ready or aim")
    states.require_able(run, actor, "attack")
    row = choose_weapon(run, actor)
    weapon = actor.sheet.row_name(weapons.table, row)
    is_ranged = actor.sheet.get(weapons.ranged, row)
    earlier = aim_so_far(actor.sheet)
    aims = choose_aims(run, actor.sheet, is_ranged, False)
    points = aims * aiming_figures(is_ranged)[0]
    if is_ranged and not is_readied(actor.sheet, row):
        points += fighters.cost_of(actor.sheet, row, "parry_ap").standard
        states.begin(actor, READIED, weapon)
        run.say("readied", "{name} readies the {weapon}.", name=actor.name, weapon=weapon)
    if aims:
        states.end(actor, fighters.AIMING)
        states.begin(actor, fighters.AIMING, weapon, amount=earlier + aims)
        run.say("aiming", "{name} aims, for +{bonus}.", name=actor.name, bonus=earlier + aims)
    if not points:
        raise Refusal(f"The {weapon} is ready; choose how long to aim")
    fighters.spend(run, actor, points, may_run_over=True)
    if is_ranged:
        fighters.note_effort(actor, fighters.SHOOTING)


PREPARE = Procedure("Ready or aim", prepare)
