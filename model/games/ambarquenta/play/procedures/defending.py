"""A defence: declared and paid for before the attack is rolled, and rolled against its result (pp. 260-261, 266)."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from model.engine.fields import Cell
from model.engine.numbers import Number, divided, per_cent, rounded, signed
from model.engine.sheet import Sheet
from model.games.ambarquenta import named
from model.games.ambarquenta.character import ability_levels
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.equipment import weapons
from model.games.ambarquenta.play import combat, conditions, penalties
from model.games.ambarquenta.play.procedures import active_spells, contests, fighters, markers, states
from model.games.ambarquenta.play.procedures.fighters import Cost, Terms
from model.games.ambarquenta.play.procedures.penalty_terms import PENALTY_WORDS, penalty_terms
from model.games.ambarquenta.play.procedures.rolling import Result, Test, manner_of, roll_test
from model.games.procedures import Actor, Run
from model.games.questions import Option

NONE, DODGE, COUNTERSTRIKE = "none", "dodge", "counterstrike"
SPELL = "spell"
# A defence that stops fewer hits than this is not worth its action points, unless the player says so.
HOPELESS = Fraction(1, 20)
SPELLBOUND = conditions.condition("Spellbound")
KINDS = [
    Option("melee", "A weapon in melee"),
    Option("unarmed", "Fists, claws or teeth"),
    Option("thrown", "Something thrown"),
    Option("bow", "An arrow or sling stone"),
    Option("", "Something else"),
]
FACINGS = [Option("front", "The front"), Option("side", "The side"), Option("behind", "Behind")]


class Threat(NamedTuple):
    # That of the weapon, or `SPELL`.
    kind: str
    # The attacker's name, if there is a sheet.
    foe: str = ""
    is_seen: bool = True
    # None where the attack's figures are not known.
    offence: contests.Offence | None = None

    @property
    def is_missile(self) -> bool:
        return self.kind in (*weapons.RANGED, SPELL)


class Defence(NamedTuple):
    # `NONE`, `DODGE`, `COUNTERSTRIKE`, or the row of the weapon that parries.
    way: str | int
    label: str = "No defence"
    terms: Sequence[tuple[str, Number]] = ()
    cost: Cost = Cost(0, 0)
    row: int | None = None
    # An anticipatory or desperate one, whose result may stand in for the Defence score.
    is_prepared: bool = False
    is_from_behind: bool = False

    @property
    def is_parry(self) -> bool:
        return isinstance(self.way, int)


class Defended(NamedTuple):
    is_stopped: bool
    result: Result | None = None
    has_earned_a_marker: bool = False


def halved(terms: Terms) -> Terms:
    """All but the penalties, which come last."""
    own = len(terms) - len(PENALTY_WORDS)
    total = fighters.total_of(terms[:own])
    return [*terms[:own], ("halved", rounded(divided(total, 2)) - total), *terms[own:]]


def dodging(sheet: Sheet, threat: Threat) -> Defence:
    terms = fighters.skill_terms(sheet, named.DODGE, "Missiles" if threat.is_missile else "Melee")
    points = int(sheet[combat.dodge_ap])
    return Defence(DODGE, "Dodge", halved(terms) if threat.kind == "bow" else terms, Cost(points, points))


def parrying(sheet: Sheet, threat: Threat) -> Iterator[Defence]:
    """A shield meets any missile, a weapon only what is thrown, and nothing meets a spell."""
    for row in sheet.cached(fighters.weapons_at_hand):
        kind = sheet.get(weapons.kind, row)
        if not sheet.get(weapons.parries, row) or threat.kind == SPELL or (threat.kind == "bow" and kind != "shield"):
            continue
        weapon = sheet.row_name(weapons.table, row)
        total = sheet.get(weapons.parry, row)
        terms = [
            (sheet.get(weapons.skill, row), total),
            *penalty_terms(sheet, sheet.get(penalties.parry_now, row) - total, is_physical=True),
        ]
        if threat.kind == "thrown" and kind != "shield":
            terms = halved(terms)
        if kind == "unarmed" and threat.kind != "unarmed":
            terms.append(("against a weapon", CONSTANTS.blocking_a_weapon))
        label = f"{'Block' if kind == 'unarmed' else 'Parry'}: {weapon}"
        yield Defence(row, label, terms, fighters.cost_of(sheet, row, "parry_ap"), row)


def countering(sheet: Sheet, threat: Threat) -> Iterator[Defence]:
    row = fighters.weapon_in_hand(sheet)
    can_strike = threat.foe and not threat.is_missile and not states.bar_to(sheet, "attack")
    if can_strike and row is not None and not sheet.get(weapons.ranged, row):
        terms = [
            (sheet.get(weapons.skill, row), sheet.get(penalties.attack_now, row)),
            ("counterstrike", CONSTANTS.counterstrike + min(sheet.get(weapons.parry_modifier, row), 0)),
        ]
        yield Defence(COUNTERSTRIKE, "Counterstrike", terms, fighters.cost_of(sheet, row, "attack_ap"), row)


def test_of(sheet: Sheet, defence: Defence, attack: Number | None = None) -> Test:
    return Test("parry", defence.terms, attack, 0 if defence.row is None else sheet.get(weapons.fumble, defence.row))


def guard_of(sheet: Sheet, defence: Defence, more: Number = 0) -> contests.Guard:
    test = test_of(sheet, defence)
    return contests.Guard(manner_of(sheet, test), test.bonus + more, defence.way == COUNTERSTRIKE)


def usual_guard(sheet: Sheet, threat: Threat, defence: Defence) -> contests.Guard:
    """Before the player has said how many points it gets."""
    haste = fighters.haste(defence.cost, fighters.usual_points(sheet, defence.cost))
    return guard_of(sheet, defence, haste + guard_against(sheet, threat))


def share_stopped(sheet: Sheet, threat: Threat, defence: Defence) -> Fraction | None:
    return threat.offence and contests.share_of_hits_stopped(threat.offence, usual_guard(sheet, threat, defence))


def best_of(sheet: Sheet, threat: Threat, defences: list[Defence]) -> str | int:
    """The likeliest to succeed of those that can be paid for, with what is in the hands."""
    in_hands = (None, fighters.weapon_in_hand(sheet), fighters.shield_in_use(sheet))
    open_ones = [own for own in defences if own.row in in_hands and fighters.can_pay(sheet, own.cost.least)]
    if not open_ones:
        return NONE
    best = max(open_ones, key=lambda defence: usual_guard(sheet, threat, defence).bonus)
    share = share_stopped(sheet, threat, best)
    # Outside a fight it costs nothing to try.
    return NONE if share is not None and share < HOPELESS and fighters.is_fighting(sheet) else best.way


def guard_against(sheet: Sheet, threat: Threat) -> int:
    """What a defensive attack adds to Defence and to every defence (p. 258)."""
    return CONSTANTS.bonus_of_a_defensive_attack if fighters.held(sheet, fighters.ON_GUARD, threat.foe) else 0


def option_of(sheet: Sheet, threat: Threat, defence: Defence) -> Option:
    points = f", {defence.cost.standard} AP" if fighters.is_fighting(sheet) else ""
    share = share_stopped(sheet, threat, defence)
    odds = "" if share is None else f", stops {per_cent(share)}"
    return Option(defence.way, f"{defence.label} {signed(fighters.total_of(defence.terms))}{points}{odds}")


def declare(run: Run, actor: Actor, threat: Threat) -> Defence:
    states.end(actor, fighters.AIMING)
    # Any physical threat breaks the spell (p. 317).
    active_spells.break_hold(run, actor, SPELLBOUND)
    sheet = actor.sheet
    if not threat.is_seen:
        return Defence(NONE)
    facing = run.choose("facing", "Attacked from", FACINGS, is_minor=True)
    is_blind = facing == "behind" and not ability_levels.has(sheet, named.PERIPHERAL_VISION)
    usual = [*parrying(sheet, threat), dodging(sheet, threat)]
    defences = {defence.way: defence for defence in (*usual, *countering(sheet, threat))}
    options = [*(option_of(sheet, threat, defence) for defence in defences.values()), Option(NONE, Defence(NONE).label)]
    best = NONE if is_blind or states.bar_to(sheet, "defence") else best_of(sheet, threat, usual)
    way = run.choose("defence", f"{actor.name} defends", options, best)
    if way == NONE:
        return Defence(NONE, is_from_behind=facing == "behind")
    defence = defences[way]
    states.require_able(run, actor, "defence")
    if is_blind:
        run.forbid("from_behind", "There is no defence against an attack from behind")
    points = fighters.choose_points(run, actor, "defence_points", "Action points to defend", defence.cost)
    fighters.spend(run, actor, points + (0 if defence.row is None else fighters.untwist(actor, defence.row)))
    fighters.note_effort(actor, fighters.MELEE)
    terms = [
        *defence.terms,
        ("haste", fighters.haste(defence.cost, points)),
        (facing, 0 if facing == "front" else CONSTANTS.defending_to_the_side),
        ("on guard", guard_against(sheet, threat)),
    ]
    is_prepared = way != COUNTERSTRIKE and run.flag("prepared", "Anticipatory or desperate", is_minor=True)
    return defence._replace(terms=terms, is_prepared=is_prepared)


def skill_of(sheet: Sheet, defence: Defence) -> str:
    return named.DODGE if defence.row is None else str(sheet.get(weapons.skill_used, defence.row))


def defend(run: Run, actor: Actor, defence: Defence, attack: Number, foe: Actor | None = None) -> Defended:
    """The caller sees to a fumble, and to the blow of a counterstrike."""
    if defence.way == NONE:
        return Defended(False)
    sheet = actor.sheet
    run.step("Parry" if defence.is_parry else defence.label)
    cell = Cell(combat.dodge)
    if defence.row is not None:
        cell = Cell(weapons.parry if defence.is_parry else weapons.attack, defence.row)
    terms = [*defence.terms, *fighters.circumstances(run, sheet, cell, "parry")]
    test = test_of(sheet, defence._replace(terms=terms), attack)
    result = roll_test(run, actor, test, foe)
    # In a tie, a counterstrike and the attack both land.
    is_stopped = result.is_success and (defence.way != COUNTERSTRIKE or result.total > attack)
    deed = {DODGE: "dodges", COUNTERSTRIKE: "strikes first"}.get(str(defence.way), "parries")
    template = "{name} {deed}." if is_stopped else "{name} fails to stop it."
    run.say("defence", template, name=actor.name, deed=deed, is_stopped=is_stopped, result=result.total)
    if has_earned := markers.earns_marker(sheet, test.bonus, attack, result.is_success):
        markers.offer_marker(run, actor, skill_of(sheet, defence))
    return Defended(is_stopped, result, has_earned)
