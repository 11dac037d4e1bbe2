"""The rulebook's worked examples of wounds, healing and weariness."""

import pytest

from model.games.ambarquenta.play.procedures.healing import HEAL
from model.games.ambarquenta.play.procedures.resting import EXERT, REST
from tests.model.games.ambarquenta.examples import Solvers, given
from tests.support.build import get, make
from tests.support.fights import hit
from tests.support.table import Table

# Wound or weariness points that reach each level, where a level holds 10.
POINTS = {"Injured": 25, "Wounded": 35, "Weary": 25, "Tired": 35}
solves = Solvers()


def injuries(codes):
    return [{"part": "Thigh", "severity": code[0], "level": int(code[1])} for code in codes]


def suffering(health_level=None, weariness_level=None, **more):
    sheet = make(wound_points=POINTS.get(health_level, 0), weariness_points=POINTS.get(weariness_level, 0), **more)
    return given(sheet, health=10, stamina=10)


@solves("gori-health-levels")
def example_of_gori_health_levels(health, wounds):
    return {"levels": [get(given(make(wound_points=points), health=health), "health_level") for points in wounds]}


@solves("health-levels")
def example_of_health_levels(vigour, girth, wounds):
    sheets = [given(make(wound_points=points), girth=girth, total_vigour=vigour) for points in wounds]
    return {"health": get(sheets[0], "health"), "levels": [get(sheet, "health_level") for sheet in sheets]}


@solves("injury-levels-penalty")
def example_of_injury_levels_penalty(injury_levels):
    return {"injury_penalty": get(make(injuries=injuries(["S3", f"S{injury_levels - 3}"])), "injury_penalty")}


@solves("hardy", "weak")
def example_of_hardy(health_level, **ability):
    return {
        "injury_penalty": get(
            suffering(health_level, abilities=[name.capitalize() for name in ability]), "injury_penalty"
        )
    }


@solves("warriors-heart")
def example_of_warriors_heart(weariness_level, **_):
    return {
        "weariness_penalty": get(suffering(None, weariness_level, abilities=["Warrior's Heart"]), "weariness_penalty")
    }


@solves("injury-penalty")
def example_of_injury_penalty(health_level, then_added, **held):
    lists = {"before": held["injuries"], "after": [*held["injuries"], then_added]}
    return {
        when: get(suffering(health_level, injuries=injuries(codes)), "injury_penalty") for when, codes in lists.items()
    }


@solves("critical-injury")
def example_of_critical_injury(health, net_damage, body_part):
    after, _ = hit(given(health=health), damage=net_damage, part=body_part.title())
    assert get(after, "injuries", 0, "notation") == "Skull S2-B"
    return {
        "thresholds": [get(after, f"injury_threshold_{n}") for n in range(1, 6)],
        "injury": get(after, "injuries", 0, "notation")[6:8],
    }


@solves("shock-test", "shock-test-skull")
def example_of_shock_test(weariness_level, new_injury, body_part="Belly", **held):
    """The example's own list holds the injuries from before the blow."""
    sheet = suffering(None, weariness_level, injuries=injuries(held["injuries"]))
    hits = (hit(sheet, damage=damage, part=body_part.title()) for damage in range(1, 30))
    after, record = next(own for own in hits if "injury" in own[1] and own[1]["injury"]["code"] == new_injury)
    # The book adds the penalty to the TN; the program takes it off the roll.
    penalty = get(after, "stamina") - record["terms"]["bonus"]
    return {
        "universal_penalty": get(after, "universal_penalty"),
        "tn_with_penalty": get(after, "due_tests", 0, "tn") + penalty,
    }


def after(procedure, sheet, dice="", **answers):
    return Table(patient=sheet).try_out(procedure, "patient", dice, **answers)


@solves("healing-rate")
def example_of_healing_rate(health):
    return {"per_day": [after(HEAL, given(make(wound_points=9), health=score))["healed"]["points"] for score in health]}


@solves("hastened-healing")
def example_of_hastened_healing(health, los):
    sheet = given(make(wound_points=30, has_had_leechcraft=True, days_healed=6), health=health)
    return {"extra_points": after(HEAL, sheet, "5 5", weekly_bonus=10, weekly_tn=20 - 5 * los)["hastened"]["points"]}


@solves("injury-recovery")
def example_of_injury_recovery(injury, treatment_los, vigour_test_lsf):
    sheet = given(make(injuries=[{**injuries([injury])[0], "treatment": "treated"}]), total_vigour=10)
    record = after(HEAL, sheet, "7 7  6 5  3 3", days=11)
    assert [event["level"] for event in record.events if event.id == "vigour"] == list(vigour_test_lsf)
    assert not record.sheets[0].document.tables.get("injuries")
    tns = [event["tn"] for event in record.events if event.id == "vigour"]
    days = [event["days"] for event in record.events if event.id == "mending"]
    return {"days_per_level": days[0] + vigour_test_lsf[0], "tns": tns, "days": sum(days)}


@solves("universal-penalty")
def example_of_universal_penalty(**levels):
    return {"universal_penalty": get(suffering(**levels), "universal_penalty")}


@solves("hours-awake")
def example_of_hours_awake(vigour):
    return {"hours": get(given(total_vigour=vigour), "hours_awake")}


@solves("weariness-recovery")
def example_of_weariness_recovery(weariness_level):
    levels = [
        after(REST, suffering(None, weariness_level), minutes=minutes)["weariness_now"]["level"]
        for minutes in range(1, 120)
    ]
    return {f"minutes_to_{name.lower()}": levels.index(name) + 1 for name in ("Weary", "Winded", "Fresh")}


@solves("old-age-weariness")
def example_of_old_age_weariness(**_):
    return {"points_per_round": after(EXERT, make(age=55), activity="Melee")["weariness"]["points"]}


@pytest.mark.parametrize("name", solves.by_example)
def test_worked_example(name):
    solves.check(name)
