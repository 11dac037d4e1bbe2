"""Hours in heat or frost (p. 232)."""

from model.engine.refusal import Refusal
from model.engine.rules_data import Row, check_references
from model.games.ambarquenta import named
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.equipment.gear import gep_combat
from model.games.ambarquenta.play import health_track, weariness_track
from model.games.ambarquenta.play.procedures import harm, resisting, tiring
from model.games.ambarquenta.rulebook import data
from model.games.procedures import Actor, Run
from model.games.questions import Option

check_references(data("climates"), "resisted_by", named.ABILITY_NAMES)
MOST_HOURS = 24
SPENT = CONSTANTS.levels_of_a_track - 1
CLOTHES = [Option(row["bonus"], row["name"]) for row in data("winter_clothes")]


def climate_at(degrees: int) -> tuple[Row, int]:
    """With its TN."""
    for climate in data("climates"):
        steps = (degrees - climate["from_degrees"]) // climate["step_degrees"]
        if steps >= 0:
            return climate, CONSTANTS.tn_against_weather + steps * CONSTANTS.tn_for_each_step_of_weather
    raise Refusal(f"{degrees} °C is neither hot nor cold enough to do harm")


def endure_an_hour(run: Run, actor: Actor, climate: Row, tn: int, clothes: int) -> None:
    more = [("Encumbrance", -actor[gep_combat]), ("Clothes", clothes)]
    level = resisting.resist(run, actor, "stamina", "Stamina", tn, *more, abilities=[climate["resisted_by"]]).level
    if level >= 0:
        run.say("endured", "{name} bears the {what}.", name=actor.name, what=climate["name"])
        return
    points = run.total("toll", "Its toll", f"{-level}d10")
    if actor[weariness_track.weariness_step] >= SPENT:
        harm.wound(run, actor, points, climate["name"])
    else:
        run.say(
            "toll", "The {what} costs {name} {points} weariness.", what=climate["name"], name=actor.name, points=points
        )
        tiring.tire(run, actor, points)


def endure(run: Run) -> None:
    run.step("The weather")
    degrees = run.number("degrees", "Degrees Celsius", -10)
    hours = max(1, min(run.number("hours", "Hours", 1), MOST_HOURS))
    climate, tn = climate_at(degrees)
    for actor in resisting.living(run):
        clothes = 0
        for hour in range(1, hours + 1):
            if not actor[health_track.is_dead]:
                resisting.begin_step(run, actor, f"Hour {hour}")
                if hour == 1 and degrees < 0:
                    clothes = run.choose("clothes", "Clothes", CLOTHES)
                endure_an_hour(run, actor, climate, tn, clothes)
