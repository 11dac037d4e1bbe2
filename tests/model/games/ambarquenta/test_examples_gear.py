"""The rulebook's worked examples of weapons, armour, load and movement."""

from fractions import Fraction

import pytest

from model.engine.numbers import rounded
from model.games.ambarquenta.play.procedures.attacking import ATTACK
from tests.model.games.ambarquenta.examples import EXAMPLES, Solvers, attributes, dwarf, given, places
from tests.support.build import cell, get, make, values_of, warnings
from tests.support.fights import moved
from tests.support.shopping import bought
from tests.support.table import tried

ASPECTS = ("blunt", "edged", "pointed", "fire")
GORIS_ARMOUR = [
    "Dwarf-mail Corslet",
    "Quilt Jerkin",
    "Plate Helm",
    "Plate Vambraces",
    "Leather Leggings",
    "Leather Gloves",
    "Leather Calf Boots",
]
solves = Solvers()


def hit_with(weapon, los, aspect):
    sheet = given(make(weapons=[weapon]), prowess=11)
    tn = get(sheet, "weapons", weapon, "attack_now") + 20 - (5 * los - 4)
    return tried(ATTACK, sheet, "10 10", typed_defence=tn, aspect=aspect)["damage"]["gross"]


@solves("damage-broadsword-los4", "damage-broadsword-los2")
def damage(code, los):
    sheet = given(make(weapons=["Broadsword"]), prowess=11)
    assert get(sheet, "weapons", 0, "damage") == code
    exact = {aspect: get(sheet, "weapons", 0, aspect) * (los + 1) for aspect in ASPECTS[:3]}
    assert all(hit_with("Broadsword", los, aspect) == rounded(points) for aspect, points in exact.items())
    return exact


@solves("damage-per-level")
def example_of_damage_per_level(code, los):
    assert get(given(make(weapons=["Quarterstaff"]), prowess=11), "weapons", 0, "damage") == code
    return {"blunt": hit_with("Quarterstaff", los, "blunt")}


@solves("prowess-broadsword")
def example_of_prowess_broadsword(prowess, code):
    return {"code": get(given(make(weapons=["Broadsword"]), prowess=prowess), "weapons", 0, "damage")}


@solves("armour-weariness")
def example_of_armour_weariness(armour_penalty):
    return {"weariness_multiplier": get(given(armour_penalty=armour_penalty), "exertion_factor")}


@solves("donning-armour")
def example_of_donning_armour(armour_penalty):
    rounds = get(given(make(armour=["Chainmail Hauberk"]), armour_penalty=armour_penalty), "donning_rounds")
    return {"rounds": rounds, "rounds_with_success": rounds / 2}


@solves("dodge-cost")
def example_of_dodge_cost(gep):
    return {"ap": get(given(gep_combat=gep), "dodge_ap")}


def ranges_of(sheet):
    return {
        "multiplier": places(get(sheet, "weapons", 0, "stretch")),
        "ranges": [int(band) for band in get(sheet, "weapons", 0, "reach").split("/")],
    }


@solves("custom-bow")
def example_of_custom_bow(strength, **_):
    after = bought(make(gold_pieces=9), "Composite Bow", draw_strength=strength)
    return {
        **ranges_of(after),
        "price_SP": rounded(Fraction(get(make(gold_pieces=9), "money") - get(after, "money"), 192)),
    }


@solves("thrown-range")
def example_of_thrown_range(strength, ranges):
    return ranges_of(given(make(weapons=[{"name": "Hatchet", "use": "thrown"}]), total_strength=strength))


@solves("weapon-too-heavy")
def example_of_weapon_too_heavy(minimum_strength, strength):
    sheet = make(home_weapons=[{"name": "Maul", "least_strength": minimum_strength}], weapons=["Maul"])
    return {"usable": "cannot be used" not in warnings(given(sheet, total_strength=strength))}


@solves("gori-armour-totals")
def example_of_gori_armour_totals(**_):
    sheet = dwarf(gold_pieces=1)
    purse = get(sheet, "money")
    for piece in GORIS_ARMOUR:
        sheet = bought(sheet, piece)
    most, least, left = values_of(sheet, "armour_maximum armour_minimum money")
    return {"maximum": float(most), "minimum": float(least), "price_cp": purse - left}


@solves("gori-armour-skill")
def example_of_gori_armour_skill(ranks, **_):
    sheets = [dwarf(armour=GORIS_ARMOUR, skills=[{"name": "Armour", "ranks": held}]) for held in ranks]
    return {
        "attribute_bonus": get(sheets[0], "skills", 0, "attribute_bonus"),
        "total_without_ranks": get(sheets[0], "armour_skill") - ranks[0],
        "rounded_penalty": [get(sheet, "gep_combat") for sheet in sheets],
        "penalty_at_8_ranks": float(get(sheets[1], "armour_penalty")),
    }


@solves("gori-armour-protection")
def example_of_gori_armour_protection(**_):
    sheet, singular = dwarf(armour=GORIS_ARMOUR), {"calves": "calf", "feet": "foot"}
    parts = {name: singular.get(name, name.removesuffix("s")) for name in EXAMPLES["gori-armour-protection"]["printed"]}
    return {name: [get(sheet, f"protection_{part}_{aspect}") for aspect in ASPECTS] for name, part in parts.items()}


@solves("armour-quality")
def example_of_armour_quality(**_):
    good, better = (make(armour=[{"name": "Chainmail Cuirass", "quality": quality}]) for quality in (1, 2))
    return {
        "plus_1": [get(good, f"protection_chest_{aspect}") for aspect in ASPECTS],
        "plus_2_fire": get(better, "protection_chest_fire"),
    }


@solves("grimgar-bmr")
def example_of_grimgar_bmr(height_inches, **totals):
    sheet = given(make(height_in=height_inches), **attributes(**totals))
    terms = {term.label: term.value for term in sheet.explain(cell(sheet, "natural_bmr")).terms}
    return {"from_height": terms["From height"], "from_attributes": terms["From attributes"], "bmr": get(sheet, "bmr")}


@solves("gori-gep-travel", "gori-gep-combat", "gori-overweight")
def example_of_gori_gep_travel(armour_penalty, load_lbs, prowess, option=None, **_):
    load = [{"name": "Load", "place": "combat", "weight_each": load_lbs}]
    sheet = given(
        dwarf(gear=load, height_in=54, weight_lb=156, overweight_as_load=bool(option)),
        armour_penalty=armour_penalty,
        prowess=prowess,
    )
    penalty, gep, load, overweight = values_of(sheet, "load_penalty_combat gep_combat load_combat overweight")
    return {
        "load_penalty": places(penalty),
        "sum": places(penalty + get(sheet, "armour_penalty")),
        "gep": gep,
        "load_lbs": load,
        "overweight_lbs": overweight,
    }


@solves("bmr-with-gep")
def example_of_bmr_with_gep(bmr, gep):
    return {"bmr": get(given(bmr=bmr, gep_combat=gep), "bmr_combat")}


def cost_of_moving(sheet, pace, feet):
    return moved(sheet, pace=pace, feet=feet)["move"]["cost"]


@solves("move-cost-sneak", "move-cost-jog")
def example_of_move_cost_sneak(bmr, pace, feet):
    name, sheet = {0.33: "Crawl", 2: "Jog"}[pace], given(bmr=bmr)
    return {"exact": places(feet * get(sheet, f"{name.lower()}_ap_per_foot")), "ap": cost_of_moving(sheet, name, feet)}


@solves("ap-per-yard")
def example_of_ap_per_yard(bmr):
    sheet = given(bmr=bmr)
    return {
        "ap_for_one_yard": cost_of_moving(sheet, "Jog", 3),
        **{pace: places(3 * get(sheet, f"{pace}_ap_per_foot")) for pace in ("walk", "jog")},
    }


@solves("feet-per-ap")
def example_of_feet_per_ap(bmr, pace, ap):
    walk, jog, feet = values_of(given(bmr=bmr), "walk_ap_per_foot jog_ap_per_foot jog_feet_per_ap")
    assert cost_of_moving(given(bmr=bmr), "Jog", feet * ap) == ap
    return {"walk": float(1 / walk), "jog": float(1 / jog), "jog_rounded": feet, "feet": feet * ap}


@pytest.mark.parametrize("name", solves.by_example)
def test_worked_example(name):
    solves.check(name)
