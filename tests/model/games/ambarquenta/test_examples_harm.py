"""The rulebook's worked examples of wounds, healing and weariness."""

import pytest

from model.games.ambarquenta.play.actions.weariness import EXERTION
from tests.model.games.ambarquenta.examples import Solvers, given
from tests.support.build import act, get, make, outcome_of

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
    after, _ = act(given(health=health), "Take a hit", damage=net_damage, part=body_part)
    assert get(after, "injuries", 0, "notation") == "Skull S2-B"
    return {
        "thresholds": [get(after, f"injury_threshold_{n}") for n in range(1, 6)],
        "injury": get(after, "injuries", 0, "notation")[6:8],
    }


@solves("shock-test", "shock-test-skull")
def example_of_shock_test(weariness_level, new_injury, body_part="Belly", **held):
    """The example's own list holds the injuries from before the blow."""
    sheet = suffering(None, weariness_level, injuries=injuries(held["injuries"]))
    hits = (outcome_of(sheet, "Take a hit", damage=damage, part=body_part) for damage in range(30))
    hit = next(hit for hit in hits if "injury" in hit and hit["injury"]["code"] == new_injury)
    (shock,) = hit.due
    return {"universal_penalty": get(sheet.after(hit.document), "universal_penalty"), "tn_with_penalty": shock["tn"]}


@solves("healing-rate")
def example_of_healing_rate(health):
    return {
        "per_day": [
            99 - get(act(given(make(wound_points=99), health=score), "Heal")[0], "wound_points") for score in health
        ]
    }


@solves("hastened-healing")
def example_of_hastened_healing(health, los):
    return {
        "extra_points": 99
        - get(act(given(make(wound_points=99), health=health), "Heal", days=0, success=los)[0], "wound_points")
    }


@solves("injury-recovery")
def example_of_injury_recovery(injury, treatment_los, vigour_test_lsf):
    sheet = given(make(injuries=injuries([injury])), total_vigour=10)
    tns, days = [], []
    for level in vigour_test_lsf:
        tns.append(outcome_of(sheet, "Heal an injury")["waiting"]["tn"])
        healing = outcome_of(
            sheet, "Heal an injury", treatment="LSF ±0 or LoS +1", modifier=tns[-1] - 20 + level, dice="5 5"
        )
        days.append(healing["mending"]["days"])
        sheet = sheet.after(healing.document)
    assert not sheet.document.tables.get("injuries")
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
        get(act(suffering(None, weariness_level), "Rest", minutes=minutes)[0], "weariness_level")
        for minutes in range(1, 120)
    ]
    return {f"minutes_to_{name.lower()}": levels.index(name) + 1 for name in ("Weary", "Winded", "Fresh")}


@solves("old-age-weariness")
def example_of_old_age_weariness(**_):
    melee = next(option for option in EXERTION if "elee" in option.label)
    return {"points_per_round": get(act(make(age=55), "Exert", activity=melee)[0], "weariness_points")}


@pytest.mark.parametrize("name", solves.by_example)
def test_worked_example(name):
    solves.check(name)
