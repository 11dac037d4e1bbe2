"""The tests that an injury calls for: death, Shock and their like (pp. 53, 225-227, 265)."""

from collections.abc import Callable

from model.engine.numbers import Number
from model.engine.rules_data import Row
from model.engine.sheet import Sheet
from model.games.ambarquenta import named, optional_rules
from model.games.ambarquenta.character import ability_levels, body, bonuses
from model.games.ambarquenta.character.attributes import PRIMARY
from model.games.ambarquenta.character.body import Spot
from model.games.ambarquenta.character.conditional_effects import standing_amount
from model.games.ambarquenta.character.derived import TESTED
from model.games.ambarquenta.character.targets import check_targets
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.equipment import weapons
from model.games.ambarquenta.play import conditions
from model.games.ambarquenta.play.due_tests import DueKind, owe
from model.games.ambarquenta.play.health_track import injuries
from model.games.ambarquenta.play.injury_codes import DEADLY, GRIEVOUS, HIGHEST_LEVEL, MINOR, SERIOUS, Injury, survived
from model.games.ambarquenta.play.procedures import breakage, fighters, markers, states
from model.games.ambarquenta.play.procedures.hit_locations import GROIN, HIP, LEFT, VITAL_ORGAN
from model.games.ambarquenta.play.procedures.rolling import Result, Test, roll_test
from model.games.party import ROUNDS_IN_A_MINUTE
from model.games.procedures import Actor, Run

STUNNED, UNCONSCIOUS, IN_SHOCK, TURNING_BEAR = map(
    conditions.condition, ("Stunned", "Unconscious", "In shock", "Turning bear")
)
STUN_ROUNDS = check_targets("Stun rounds")
TORSO = ("thorax", "abdomen")
LIMBS = ("arm", "leg")


def tested(
    kind: str, title: str, attribute: str, outcome: Callable[[Run, Actor, Row, Result], None], is_hindered: bool = True
) -> DueKind:
    """A test of an attribute, with or without the penalties."""

    def terms(sheet: Sheet) -> fighters.Terms:
        return (
            fighters.attribute_terms(sheet, attribute) if is_hindered else [(attribute, sheet[TESTED[attribute].test])]
        )

    def bonus(sheet: Sheet, due: Row) -> tuple[str, Number]:
        return attribute, fighters.total_of(terms(sheet))

    def settle(run: Run, actor: Actor, due: Row) -> None:
        run.step(title)
        test = Test(kind, terms(actor.sheet), due["tn"])
        result = roll_test(run, actor, test)
        if result.is_success and markers.earns_marker(actor.sheet, test.bonus, due["tn"], True):
            markers.offer_marker(run, actor, attribute)
        outcome(run, actor, due, result)

    return DueKind(kind, title, bonus, settle)


def regrade(actor: Actor, due: Row, severity: str, changes: Row) -> None:
    """Changes the latest injury of that severity that the test concerns."""
    rows = actor.sheet.rows_of(injuries["part"], injuries["side"], injuries["severity"], injuries["level"])
    wanted = (due["subject"], severity, due["level"])
    if found := [row for row, (part, side, *code) in enumerate(rows) if (str(Spot(part, side)), *code) == wanted]:
        actor.edit(actor.document.with_row(injuries, found[-1], changes))


def live_or_die(run: Run, actor: Actor, due: Row, result: Result) -> None:
    if result.is_success:
        regrade(actor, due, DEADLY, {"severity": GRIEVOUS})
        run.say("survives", "{name} lives: the injury is grievous (G{level}).", name=actor.name, level=due["level"])
    else:
        states.kill(run, actor, due["cause"] or "a deadly injury")


def bear_shock(run: Run, actor: Actor, due: Row, result: Result) -> None:
    level = due["level"]
    if result.is_success:
        run.say("no_shock", "{name} bears the shock.", name=actor.name)
    elif result.is_doubles:
        fighters.suffer(actor, IN_SHOCK, due["subject"])
        run.say("in_shock", "{name} is in shock.", name=actor.name)
    elif result.level < -2:
        fighters.suffer(actor, UNCONSCIOUS, due["subject"], max(level, 1) * ROUNDS_IN_A_MINUTE)
        run.say("unconscious", "{name} is unconscious for {minutes} minutes.", name=actor.name, minutes=level)
    else:
        rounds = max(int(level + (1 if result.level == -2 else -1) + standing_amount(actor.sheet, STUN_ROUNDS)), 0)
        fighters.suffer(actor, STUNNED, due["subject"], rounds + 1)
        template = "{name} is stunned for this round" + (" and {rounds} more." if rounds else ".")
        run.say("stunned", template, name=actor.name, rounds=rounds)


def keep_shape(run: Run, actor: Actor, due: Row, result: Result) -> None:
    if result.is_success:
        run.say("keeps_shape", "{name} does not turn bear.", name=actor.name)
    elif not states.has(actor.sheet, TURNING_BEAR):
        rounds = run.total("turning", "Rounds of the change", "1d2")
        states.begin(actor, TURNING_BEAR, rounds=rounds)
        template = "{name} turns bear within {time}" + (", and will attack friends too." if result.level < -2 else ".")
        run.say(
            "turning_bear", template, name=actor.name, rounds=rounds, time="a round" if rounds == 1 else "two rounds"
        )


def keep_hold(run: Run, actor: Actor, due: Row, result: Result) -> None:
    if result.is_success:
        run.say("keeps_hold", "{name} keeps hold of the {weapon}.", name=actor.name, weapon=due["subject"])
    else:
        breakage.drop(run, actor, due["subject"])


def fall(run: Run, actor: Actor) -> None:
    fighters.suffer(actor, fighters.PRONE)
    run.say("prone", "{name} falls to the ground.", name=actor.name)


def keep_footing(run: Run, actor: Actor, due: Row, result: Result) -> None:
    if result.is_success:
        run.say("keeps_footing", "{name} stays upright.", name=actor.name)
    else:
        fall(run, actor)


def keep_limb(run: Run, actor: Actor, due: Row, result: Result) -> None:
    if result.is_success:
        run.say("keeps_limb", "The limb is not severed.")
    else:
        regrade(actor, due, GRIEVOUS, {"level": HIGHEST_LEVEL, "note": "Severed"})
        run.say_for_good(actor, "severed", "{name} loses a limb: {spot}.", name=actor.name, spot=due["subject"])
        lose_use(run, actor, next((spot for spot in body.spots() if str(spot) == due["subject"]), None))


def wither(run: Run, actor: Actor, due: Row) -> None:
    """Table 3.4 has the attributes in the order of the sheet, and a 10 spares them all (p. 69)."""
    run.step(NEAR_DEATH.title)
    face = run.total("near_death", "Lasting harm", "1d10")
    if face > len(PRIMARY):
        run.say("spared", "{name} takes no lasting harm.", name=actor.name)
        return
    attribute = list(PRIMARY)[face - 1]
    actor.add(PRIMARY[attribute].misc, -1)
    run.say_for_good(actor, "withered", "{name} loses 1 {attribute} for good.", name=actor.name, attribute=attribute)


DEATH_TEST = tested("death", "Death test", "Stamina", live_or_die, is_hindered=False)
SHOCK = tested("shock", "Shock", "Stamina", bear_shock)
BERSERK = tested("berserk", "Turning bear", "Fortitude", keep_shape)
FUMBLE = tested("grip", "Keeping hold", "Deftness", keep_hold)
STUMBLE = tested("stumble", "Stumbling", "Swiftness", keep_footing)
AMPUTATION = tested("amputation", "Amputation", "Prowess", keep_limb, is_hindered=False)
NEAR_DEATH = DueKind("near_death", "Near Death", lambda sheet, due: ("Lasting harm", 0), wither)
KINDS = [DEATH_TEST, SHOCK, BERSERK, FUMBLE, STUMBLE, AMPUTATION, NEAR_DEATH]


def held_in(sheet: Sheet, side: str) -> str:
    """What the hand of that side holds, for one who is right-handed."""
    row = fighters.weapon_in_hand(sheet)
    if side == LEFT and (row is None or not fighters.takes_both_hands(sheet, row)):
        row = fighters.shield_in_use(sheet)
    return "" if row is None or sheet.get(weapons.kind, row) == "unarmed" else sheet.row_name(weapons.table, row)


def lose_use(run: Run, actor: Actor, spot: Spot | None) -> None:
    if spot and body.PARTS[spot.part]["region"] == "arm":
        if weapon := held_in(actor.sheet, spot.side):
            breakage.drop(run, actor, weapon)
    elif not states.has(actor.sheet, fighters.PRONE):
        fall(run, actor)


def hinder_limb(run: Run, actor: Actor, spot: Spot, severity: str) -> None:
    if severity == GRIEVOUS:
        run.say("useless", "The limb is useless until it heals to level 2.")
        lose_use(run, actor, spot)
    elif body.PARTS[spot.part]["region"] != "arm":
        owe(actor, STUMBLE, tn=CONSTANTS.tn_of_a_stumble_test, subject=str(spot))
    elif weapon := held_in(actor.sheet, spot.side):
        owe(actor, FUMBLE, tn=CONSTANTS.tn_of_a_fumble_test, subject=weapon)


def call_for_tests(run: Run, actor: Actor, spot: Spot, injury: Injury, aspect: str, cause: str) -> None:
    region = body.PARTS[spot.part]["region"]
    severity = survived(injury.severity)
    details = {"level": injury.level, "subject": str(spot), "cause": cause}
    usual_tn = injury.level * CONSTANTS.shock_tn_for_each_injury_level
    vital_tn = usual_tn + CONSTANTS.shock_tn_for_a_vital_part
    is_vital = region == "head" or spot.part == VITAL_ORGAN
    may_sever = actor[optional_rules.amputation] and (severity, aspect) == (GRIEVOUS, "edged") and region in LIMBS
    if injury.severity == DEADLY:
        owe(actor, DEATH_TEST, tn=vital_tn if is_vital else usual_tn, **details)
    if may_sever:
        owe(actor, AMPUTATION, tn=usual_tn, **details)
    if may_sever or (severity != MINOR and region not in LIMBS):
        owe(actor, SHOCK, tn=vital_tn if is_vital or spot.part == GROIN else usual_tn, **details)
    if ability_levels.has(actor.sheet, named.BEAR_SKIN) and not actor[bonuses.bear_shape]:
        harder = CONSTANTS.tn_against_turning_bear_for_each_severity * (MINOR, SERIOUS, GRIEVOUS).index(severity)
        owe(actor, BERSERK, tn=CONSTANTS.tn_against_turning_bear + harder, **details)
    if actor[optional_rules.limb_injuries] and severity != MINOR and (region in LIMBS or spot.part in (HIP, GROIN)):
        hinder_limb(run, actor, spot, severity)


def settle(run: Run, actor: Actor) -> None:
    """As `due_kinds.settle_all`, for these kinds alone."""
    states.settle_among(run, actor, {kind.id: kind for kind in KINDS})
