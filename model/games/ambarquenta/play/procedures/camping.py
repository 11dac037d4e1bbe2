"""A night's sleep, under a roof or in the wild (pp. 233, 238, 247)."""

from model.engine.rules_data import check_references, split_list
from model.engine.sheet import Sheet
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.equipment import armour, gear
from model.games.ambarquenta.play import health_track, penalties, recovery
from model.games.ambarquenta.play.procedures import healing, mending, mounts, passing, resisting, resting, tiring
from model.games.ambarquenta.play.procedures.healers import Healer
from model.games.ambarquenta.play.procedures.rolling import roll_test
from model.games.ambarquenta.play.procedures.states import ROUNDS_IN_AN_HOUR
from model.games.ambarquenta.rulebook import data
from model.games.procedures import Actor, Procedure, Run

HARDSHIPS = {row["id"]: row for row in data("camp_modifiers")}
BEDDING = split_list(HARDSHIPS["no_bedding"]["spared_by"])
check_references([{"gear": name} for name in BEDDING], "gear", gear.book.names)
METALS = {row["name"] for row in data("materials") if row["metal"]}
METAL_ARMOUR = {row["name"] for row in data("armour") if row["material"] in METALS}


def has_bedding(sheet: Sheet) -> bool:
    return any(name in BEDDING and place != "left" for name, place in sheet.rows_of(gear.table["name"], gear.place))


def hardships_of(run: Run, actor: Actor) -> list[str]:
    """Armour is taken off for the night, unless the player says otherwise."""
    worn = {name for name, is_worn in actor.sheet.rows_of(armour.name, armour.worn) if is_worn}
    offered = {"no_bedding": not has_bedding(actor.sheet), "watch": False}
    if worn:
        offered["metal_armour" if worn & METAL_ARMOUR else "soft_armour"] = False
    return [own for own, usual in offered.items() if run.flag(own, HARDSHIPS[own]["name"], usual)]


def wake_in_the_wild(run: Run, actor: Actor, shared: list[str]) -> None:
    run.step(f"{actor.name} wakes")
    tn = CONSTANTS.tn_of_a_night_in_the_wild + sum(HARDSHIPS[own]["tn"] for own in (*shared, *hardships_of(run, actor)))
    penalty = ("Universal Penalty", -actor[penalties.universal_penalty])
    result = roll_test(run, actor, tiring.stamina_test(actor, "waking", tn, penalty))
    if result.is_success:
        run.say("slept_well", "{name} has slept well enough.", name=actor.name)
    else:
        run.say("slept_badly", "{name} has slept badly.", name=actor.name)
        levels = min(-result.level, CONSTANTS.most_levels_lost_in_a_night)
        tiring.lose_levels(run, actor, levels, recovery.lost_sleep_points)


def pass_night(run: Run, is_in_the_wild: bool) -> None:
    run.step("The night")
    actors = resisting.living(run)
    hours = passing.bounded(run, "hours", "Hours of sleep", CONSTANTS.hours_of_a_usual_night, resting.HOURS_IN_A_DAY)
    is_fed = run.flag("meal", "After a good meal", True)
    shared = [] if is_fed else ["no_food"]
    if is_in_the_wild and run.flag("poor_shelter", HARDSHIPS["poor_shelter"]["name"]):
        shared.append("poor_shelter")
    passing.pass_time(run, actors, hours * ROUNDS_IN_AN_HOUR)
    run.say("night", "A night of {time}.", time=passing.span(hours * ROUNDS_IN_AN_HOUR))
    physicians: dict[Actor, Healer | None] = {}
    for actor in passing.surviving(actors):
        mending.fight_infections(run, actor, f"{actor.name}: ", [], physicians)
    short = {}
    for actor in passing.surviving(actors):
        is_full = resting.sleep(actor, hours, is_fed)
        short[actor] = [] if is_full else ["short_sleep"]
        mending.age_untreated(actor)
        if is_full:
            mounts.rest_beasts(run, actor)
        if is_full and is_fed and actor[health_track.wound_points]:
            healing.heal_for_a_day(run, actor, f"{actor.name}: ")
            healing.tell_healing(run, actor)
        if not is_in_the_wild:
            resting.tell_weariness(run, actor)
    if is_in_the_wild:
        for actor in passing.surviving(actors):
            wake_in_the_wild(run, actor, [*shared, *short[actor]])
    resting.settle_dues(run, actors)


CAMP = Procedure("Camp", lambda run: pass_night(run, is_in_the_wild=True))
SLEEP = Procedure("Sleep indoors", lambda run: pass_night(run, is_in_the_wild=False))
