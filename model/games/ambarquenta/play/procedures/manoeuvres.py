"""What a manoeuvre does besides damage, once it has hit (pp. 258-259, 263)."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import NamedTuple

from model.engine.numbers import Number
from model.engine.rules_data import check_references
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.equipment import weapons
from model.games.ambarquenta.play import conditions
from model.games.ambarquenta.play.procedures import aftermath, breakage, fighters
from model.games.ambarquenta.play.procedures.fighters import Terms
from model.games.ambarquenta.play.procedures.rolling import Test, roll_test
from model.games.ambarquenta.rulebook import data
from model.games.procedures import Actor, Run

GRAPPLED, ENTANGLED = map(conditions.condition, ("Grappled", "Entangled"))
# What the holder gains, by how many times as heavy the weapon is.
HEAVIER = ((3, 5), (2, 3))
TWO_HANDED_GRIP = 3


class Landed(NamedTuple):
    attacker: Actor
    # Of the attacker's weapon.
    row: int
    target: Actor
    result: Number
    level: int
    was_parried_in_vain: bool


def better_of(actor: Actor, *attributes: str) -> Terms:
    return max((fighters.attribute_terms(actor.sheet, name) for name in attributes), key=fighters.total_of)


def wins(run: Run, actor: Actor, terms: Terms, other: Actor, other_terms: Terms) -> bool:
    """An opposed test, in which a tie goes to the higher total (p. 222)."""
    run.step(f"{actor.name}: {terms[0][0]}")
    own = roll_test(run, actor, Test("contest", terms, None)).total
    run.step(f"{other.name}: {other_terms[0][0]}")
    opposing = roll_test(run, other, Test("resistance", other_terms, None)).total
    return (own, fighters.total_of(terms)) > (opposing, fighters.total_of(other_terms))


def throw_down(run: Run, landed: Landed, terms: Terms, *resisted_by: str) -> None:
    if wins(run, landed.attacker, terms, landed.target, better_of(landed.target, *resisted_by)):
        aftermath.fall(run, landed.target)
    else:
        run.say("keeps_footing", "{name} stays upright.", name=landed.target.name)


def charge(run: Run, landed: Landed) -> None:
    terms = [*better_of(landed.attacker, "Strength"), ("charge", CONSTANTS.strength_of_a_charge)]
    throw_down(run, landed, terms, "Strength")


def trip(run: Run, landed: Landed) -> None:
    terms = [*better_of(landed.attacker, "Nimbleness"), ("the hit", landed.level)]
    throw_down(run, landed, terms, "Nimbleness", "Swiftness")


def fence(run: Run, landed: Landed) -> None:
    if landed.level:
        template = "{name} is driven back {yards} " + ("yard." if landed.level == 1 else "yards.")
        run.say("driven_back", template, name=landed.target.name, yards=landed.level)


def holding(condition: str) -> Callable[[Run, Landed], None]:
    def hold(run: Run, landed: Landed) -> None:
        fighters.suffer(landed.target, condition, landed.attacker.name)
        run.say("held", "{name} is {state}.", name=landed.target.name, state=condition.lower())

    return hold


def foes_weapon(run: Run, landed: Landed) -> int | None:
    row = fighters.weapon_in_hand(landed.target.sheet)
    if row is None or landed.target.sheet.get(weapons.kind, row) == "unarmed":
        run.say("no_weapon", "{name} holds no weapon.", name=landed.target.name)
        return None
    return row


def grip_against(attacker: Actor, row: int, target: Actor) -> int:
    """What the weight of a weapon and a second hand add against being disarmed."""
    if (held := fighters.weapon_in_hand(target.sheet)) is None:
        return 0
    own, other = (
        Fraction(actor.sheet.get(weapons.weight, number)) / max(actor.sheet.get(weapons.quantity, number), 1)
        for actor, number in ((target, held), (attacker, row))
    )
    by_weight = next((bonus for times, bonus in HEAVIER if own >= times * other), int(own > other))
    return by_weight + TWO_HANDED_GRIP * fighters.takes_both_hands(target.sheet, held)


def disarm(run: Run, landed: Landed) -> None:
    target = landed.target
    if (row := foes_weapon(run, landed)) is None:
        return
    weapon = target.sheet.row_name(weapons.table, row)
    if not landed.was_parried_in_vain:
        run.step("Keeping hold")
        terms = [
            *better_of(target, "Strength", "Deftness"),
            ("grip", grip_against(landed.attacker, landed.row, target)),
        ]
        if roll_test(run, target, Test("resistance", terms, landed.result)).is_success:
            run.say("keeps_hold", "{name} keeps hold of the {weapon}.", name=target.name, weapon=weapon)
            return
    breakage.drop(run, target, weapon)


def strike_weapon(run: Run, landed: Landed) -> None:
    row = foes_weapon(run, landed)
    if row is not None and not breakage.risk_breaking(run, landed.target, row):
        breakage.risk_breaking(run, landed.attacker, landed.row)


EFFECTS: Mapping[str, Callable[[Run, Landed], None]] = {
    "charge": charge,
    "trip": trip,
    "fence": fence,
    "fence on": fence,
    "grapple": holding(GRAPPLED),
    "entangle": holding(ENTANGLED),
    "disarm": disarm,
    "break": strike_weapon,
}
# The others change only how the attack is declared.
check_references(data("manoeuvres"), "effect", [*EFFECTS, "subdue", "wound", "wild", "headbutt", "double"])
