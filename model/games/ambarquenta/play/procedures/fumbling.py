"""A fumbled attack or parry (pp. 220, 268)."""

from model.engine.numbers import Number, rounded
from model.engine.rules_data import Row, band, check_references
from model.engine.sheet import Sheet
from model.games.ambarquenta import optional_rules
from model.games.ambarquenta.character import body
from model.games.ambarquenta.character.body import Spot
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.equipment import weapons
from model.games.ambarquenta.play import conditions
from model.games.ambarquenta.play.procedures import aftermath, breakage, fighters, hit_locations, states
from model.games.ambarquenta.rulebook import ASPECTS, data
from model.games.procedures import Actor, Run

OFF_BALANCE, STRAINED_SHOULDER = map(conditions.condition, ("Off balance", "Strained shoulder"))
RESULTS = ("breaks", "hits self", "off balance", "twisted grip", "dropped", "flung", "falls", "strained shoulder")
check_references(data("fumbles"), "result", RESULTS)


def codes_of(sheet: Sheet, row: int) -> dict[str, Number]:
    """The damage for each level of success, by the aspects that the weapon has."""
    return {aspect: code for aspect in ASPECTS[:3] if (code := sheet.get(weapons.table[aspect], row))}


def best_aspect(sheet: Sheet, row: int) -> str:
    codes = codes_of(sheet, row)
    return max(codes, key=codes.__getitem__, default=ASPECTS[0])


def roll_on_table(run: Run) -> Row:
    return band(data("fumbles"), "roll_from", run.total("fumble", "What happens", "2d10"))


def own_limb(run: Run) -> Spot:
    if run.total("limb", "1 for an arm, 2 for a leg", "1d2") == 1:
        return hit_locations.roll_on(run, "arm").spot
    legs = [row for row in body.PARTS.values() if row["region"] == "leg"]
    roll = run.total("leg", "Where on the leg", f"1d{max(row['roll_to'] for row in legs)}")
    name = next(row["name"] for row in legs if row["roll_from"] <= roll <= row["roll_to"])
    return hit_locations.located(name, name, True, roll).spot


def mishap_of(run: Run, sheet: Sheet, row: int, aspect: str) -> tuple[str, str]:
    """The result with its dice, after the exceptions of the table."""
    is_ranged = sheet.get(weapons.ranged, row)
    cannot_swing = is_ranged or aspect == "pointed"
    entry = roll_on_table(run)
    if entry["result"] == "hits self" and cannot_swing:
        entry = roll_on_table(run)
    result = entry["result"]
    if result == "breaks" and (sheet.get(weapons.masterwork, row) or run.flag("enchanted", "Enchanted", is_minor=True)):
        result = "breaks" if roll_on_table(run)["result"] == "breaks" else "dropped"
    elif result == "dropped" and run.flag("cheap", "A cheap weapon", sheet.get(weapons.quality, row) < 0, True):
        result = "breaks"
    elif result == "flung" and cannot_swing:
        result = "dropped"
    elif result == "falls" and is_ranged:
        result = "off balance"
    is_bare = sheet.get(weapons.kind, row) == "unarmed"
    return "off balance" if is_bare and result in ("breaks", "dropped", "flung") else result, entry["dice"]


def by_the_table(run: Run, actor: Actor, row: int, aspect: str) -> tuple[int, Spot] | None:
    weapon = actor.sheet.row_name(weapons.table, row)
    result, dice = mishap_of(run, actor.sheet, row, aspect)
    if result == "hits self":
        spot = own_limb(run)
        level = run.total("own_level", "Level of the hit", dice)
        run.say("hits_self", "The weapon strikes {name}.", name=actor.name)
        return rounded(codes_of(actor.sheet, row).get(aspect, 0) * (level + 1)), spot
    if result == "breaks":
        breakage.shatter(run, actor, row)
    elif result == "off balance":
        fighters.suffer(actor, OFF_BALANCE, rounds=1)
        run.say("off_balance", "{name} is off balance, and can only defend in this round.", name=actor.name)
    elif result == "twisted grip":
        states.begin(actor, fighters.TWISTED_GRIP, weapon)
        run.say("twisted_grip", "{name} must grip the {weapon} anew.", name=actor.name, weapon=weapon)
    elif result == "strained shoulder":
        fighters.suffer(actor, STRAINED_SHOULDER, rounds=CONSTANTS.rounds_of_a_strained_shoulder)
        run.say("strained", "{name} strains a shoulder, and cannot use the arm for a time.", name=actor.name)
    elif actor.sheet.get(weapons.kind, row) != "unarmed":
        breakage.drop(run, actor, weapon)
    if result == "falls":
        aftermath.fall(run, actor)
    elif result == "flung":
        feet = run.total("flung", "Feet", dice)
        way = "ahead" if run.total("flung_way", "1 for ahead, 2 for behind", "1d2") == 1 else "behind"
        template = "It flies {feet} feet {way}; anyone there must pass Swiftness or Dodge at TN 20, or is hit."
        run.say("flung", template, feet=feet, way=way)
    return None


def fumble(run: Run, actor: Actor, row: int, aspect: str) -> tuple[int, Spot] | None:
    """Gives the damage and the place of a blow that the fumbler takes, for the caller to deal."""
    kind = actor.sheet.get(weapons.kind, row)
    if actor[optional_rules.fumble_table]:
        run.step("Fumble")
        return by_the_table(run, actor, row, aspect)
    if kind == "bow":
        run.say("arrow_breaks", "The arrow breaks.")
    elif kind != "unarmed":
        weapon = actor.sheet.row_name(weapons.table, row)
        aftermath.FUMBLE.settle(run, actor, {"tn": CONSTANTS.tn_of_a_fumble_test, "subject": weapon})
        breakage.risk_breaking(run, actor, row)
    return None
