"""A character in a fight: action points, the weapon in hand, and the totals that count there (pp. 212-213, 250-252)."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from model.engine.fields import Cell
from model.engine.numbers import Number, signed
from model.engine.rules_data import check_name, split_list
from model.engine.sheet import Sheet
from model.games.ambarquenta import named, optional_rules
from model.games.ambarquenta.character import ability_levels, bonuses, size, skills
from model.games.ambarquenta.character.derived import TESTED
from model.games.ambarquenta.character.skill_names import SKILL_NAMES
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.equipment import weapons
from model.games.ambarquenta.play import combat, conditions, penalties
from model.games.ambarquenta.play.procedures import states, subjects
from model.games.ambarquenta.play.procedures.penalty_terms import penalty_terms
from model.games.ambarquenta.play.procedures.subjects import weapon_title
from model.games.ambarquenta.rulebook import data
from model.games.procedures import Actor, Run
from model.games.questions import Option

Terms = list[tuple[str, Number]]

# What `combat.weapon_in_hand` may hold besides the title of a weapon.
SPELLS, NO_WEAPON = "Spells", "No weapon"
DISARMED, PRONE, AIMING, ON_GUARD, TWISTED_GRIP = map(
    conditions.condition, ("Disarmed", "Prone", "Aiming", "On guard", "Twisted grip")
)
EFFORT = {row["name"]: row["points"] for row in data("exertion")}
MELEE, SHOOTING, CONCENTRATION = (
    check_name(name, combat.ROUND_ACTIVITIES, "activity") for name in ("Melee", "Ranged combat", "Concentration")
)
NATURAL_WEAPONS = check_name("Unarmed Combat: Natural Weapons", SKILL_NAMES, "skill")
SIZES = [row["name"] for row in data("sizes")]
ONE_HANDED_LEVEL_CAP = 4


class Cost(NamedTuple):
    """In action points."""

    standard: int
    least: int


def is_fighting(sheet: Sheet) -> bool:
    return bool(sheet[combat.initiative] != "")


def can_pay(sheet: Sheet, points: int) -> bool:
    return not is_fighting(sheet) or points <= sheet[combat.round_points]


def spend(run: Run, actor: Actor, points: int, may_run_over: bool = False) -> None:
    """Nothing is counted outside a fight. What `may_run_over` is paid for in the next round (p. 213)."""
    if not is_fighting(actor.sheet) or not points:
        return
    left = actor[combat.round_points]
    if points > left and may_run_over and left:
        actor.add(combat.points_owed, points - left)
        template = "{name} finishes in the next round, which pays {owed} action points."
        run.say("owed", template, name=actor.name, owed=points - left)
    elif points > left:
        run.forbid("no_points", f"It takes {points} action points, and {actor.name} has {left or 'none'} left")
    actor.set({combat.round_points: max(left - points, 0)})
    run.work("points", "{points} action points, {left} left", points=points, left=actor[combat.round_points])


def usual_points(sheet: Sheet, cost: Cost, besides: int = 0) -> int:
    """The standard cost, or all that is left if that will do."""
    left = int(sheet[combat.round_points]) - besides
    return left if is_fighting(sheet) and cost.least <= left < cost.standard else cost.standard


def haste(cost: Cost, points: int) -> int:
    return CONSTANTS.for_each_action_point_saved * (cost.standard - points)


def choose_points(run: Run, actor: Actor, key: str, label: str, cost: Cost, besides: int = 0) -> int:
    if not is_fighting(actor.sheet) or cost.least >= cost.standard:
        return cost.standard
    options = [
        Option(points, f"{points}, at {signed(haste(cost, points))}" if points < cost.standard else str(points))
        for points in range(cost.standard, cost.least - 1, -1)
    ]
    usual = usual_points(actor.sheet, cost, besides)
    return int(run.choose(key, label, options, usual, is_minor=usual == cost.standard))


def cost_of(sheet: Sheet, row: int, column: str) -> Cost:
    """`column` is "attack_ap", or "parry_ap", which for a missile is the cost of readying it."""
    standard = int(sheet.get(weapons.table[f"standard_{column}"], row))
    return Cost(standard, int(sheet.get(weapons.table[f"least_{column}"], row)) or standard)


def note_effort(actor: Actor, activity: str) -> None:
    """The most tiring activity of a round is charged when it ends (p. 269)."""
    if is_fighting(actor.sheet) and EFFORT[activity] > EFFORT.get(actor[combat.round_activity], 0):
        actor.set({combat.round_activity: activity})


def held(sheet: Sheet, name: str, cause: str | None = None) -> list[states.Condition]:
    return [own for own in sheet.cached(states.conditions_of) if own.name == name and cause in (None, own.cause)]


def drop_conditions(actor: Actor, ended: Iterable[states.Condition]) -> None:
    if rows := [own.row for own in ended if own.row is not None]:
        actor.edit(actor.document.without(conditions.table, rows))


def suffer(actor: Actor, name: str, cause: str = "", rounds: int = 0) -> None:
    """For a condition whose effects do not add up: the longer of two stands."""
    earlier = held(actor.sheet, name)
    if not any(not own.rounds or own.rounds >= rounds > 0 for own in earlier):
        drop_conditions(actor, earlier)
        states.begin(actor, name, cause, rounds)


def is_at_hand(sheet: Sheet, row: int) -> bool:
    if sheet.get(weapons.skill, row) == NATURAL_WEAPONS and ability_levels.has(sheet, named.BEAR_SKIN):
        return bool(sheet[bonuses.bear_shape])
    is_borne = sheet.get(weapons.place, row) in ("worn", "combat") and not sheet[bonuses.bear_shape]
    return bool(sheet.get(weapons.name, row) and is_borne) and not is_dropped(sheet, row)


def is_dropped(sheet: Sheet, row: int) -> bool:
    return bool(held(sheet, DISARMED, sheet.row_name(weapons.table, row)))


def weapons_at_hand(sheet: Sheet) -> list[int]:
    return [row for row in range(sheet.size(weapons.table)) if is_at_hand(sheet, row)]


def weapon_in_hand(sheet: Sheet) -> int | None:
    """The one last used, or else the first for melee."""
    rows = sheet.cached(weapons_at_hand)
    last_used = (row for row in rows if weapon_title(sheet, row) == sheet[combat.weapon_in_hand])
    by_kind = (
        row for kind in ("melee", "bow", "thrown", "unarmed") for row in rows if sheet.get(weapons.kind, row) == kind
    )
    return next(last_used, next(by_kind, None))


def takes_both_hands(sheet: Sheet, row: int) -> bool:
    return bool(sheet.get(weapons.kind, row) == "bow" or sheet.get(weapons.level_cap, row) > ONE_HANDED_LEVEL_CAP)


def shield_in_use(sheet: Sheet) -> int | None:
    weapon = weapon_in_hand(sheet)
    if weapon is not None and takes_both_hands(sheet, weapon):
        return None
    return next((row for row in sheet.cached(weapons_at_hand) if sheet.get(weapons.kind, row) == "shield"), None)


def untwist(actor: Actor, row: int) -> int:
    """Ends a twisted grip, and gives the action points that this takes (p. 220)."""
    twisted = held(actor.sheet, TWISTED_GRIP, actor.sheet.row_name(weapons.table, row))
    drop_conditions(actor, twisted)
    return cost_of(actor.sheet, row, "attack_ap").standard if twisted else 0


def steps_larger(attacker: Sheet, target: Sheet) -> int:
    """Negative for an attacker who is smaller (p. 217)."""
    if not attacker[optional_rules.size_in_combat] or not {attacker[size.size], target[size.size]} <= set(SIZES):
        return 0
    return SIZES.index(attacker[size.size]) - SIZES.index(target[size.size])


def attribute_terms(sheet: Sheet, name: str) -> Terms:
    score = TESTED[name]
    return [(name, sheet[score.test]), *penalty_terms(sheet, -sheet[penalties.penalty_on(score)], score.is_physical)]


def total_of(terms: Iterable[tuple[str, Number]]) -> Number:
    return sum(amount for _, amount in terms)


def skill_terms(sheet: Sheet, name: str, specialty: str) -> Terms:
    """The total, the lack of the specialty, and last the penalties."""
    subject = subjects.subject_named(sheet, name)
    total = subject.sheet.get(*subject.cell)
    own = split_list(subject.sheet.get(skills.specialties, subject.cell.row).lower(), ",")
    is_specialised = specialty.lower() in own
    return [
        (name, total),
        ("no specialty", 0 if is_specialised else CONSTANTS.missing_specialty),
        *subject.penalty_terms,
    ]


def circumstances(run: Run, sheet: Sheet, cell: Cell, key: str) -> Iterator[tuple[str, Number]]:
    """The bonuses of abilities that hold only at times, as far as the player ticks them, and any other modifier."""
    for note in dict.fromkeys(sheet.notes(cell)):
        words = f"{note.source}: {note.text}"
        if note.amount and run.flag(f"{key} {words}", words, is_minor=True):
            yield note.source, note.amount
    yield "modifier", run.number(f"{key}_modifier", "Other modifier", is_minor=True)


def choose_target(run: Run, label: str, without_a_sheet: str, passed_over: Iterable[Actor] = ()) -> Actor | None:
    """The first of the company who lives, unless the player picks another."""
    others = {number: other for number, other in enumerate(run.company) if other not in passed_over}
    if not others:
        return None
    options = [*(Option(number, other.name) for number, other in others.items()), Option(None, without_a_sheet)]
    living = (number for number, other in others.items() if not states.has(other.sheet, conditions.DEAD))
    return others.get(run.choose("target", label, options, next(living, None)))
