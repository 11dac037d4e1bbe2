"""The rulebook's worked examples. Each function takes an example's inputs and gives what the book prints."""

import json
import re
from fractions import Fraction

import pytest

from model.ambarquenta.actions.casting import scaled_tn
from model.ambarquenta.actions.rolls import damage_at
from model.ambarquenta.actions.spirit import EXERTION
from model.document import Adjustment
from model.numbers import rounded
from tests.support.build import DATA, act, cell, change, each, get, make, sample, warnings

EXAMPLES = {each["id"]: each for each in json.loads((DATA / "worked-examples.json").read_bytes())["examples"]}
ASPECTS = ("blunt", "edged", "pointed", "fire")
# The game master's own sums, which no sheet holds.
NOT_ON_A_SHEET = {"addict-pipeweed", "addict-galenas", "training-fee", "mount-movement", "occupation-skill-cost"}
SOLVERS = {}
GORIS_ARMOUR = [
    "Dwarf-mail Corslet", "Quilt Jerkin", "Plate Helm", "Plate Vambraces", "Leather Leggings", "Leather Gloves",
    "Leather Calf Boots",
]  # fmt: skip
# Wound or weariness points that reach each level, where a level holds 10.
POINTS = {"Injured": 25, "Wounded": 35, "Weary": 25, "Tired": 35}


def solves(*names):
    return lambda solver: SOLVERS.update(dict.fromkeys(names, solver)) or solver


def given(sheet=None, /, **results):
    """With results that the example states rather than works out."""
    sheet = sheet or make()
    for key, value in results.items():
        sheet = sheet.after(
            sheet.document.with_adjustment(
                cell(sheet, key), Adjustment(Fraction(str(value)) if isinstance(value, float) else value, True)
            )
        )
    return sheet


def attributes(**totals):
    return {f"total_{name}": total for name, total in totals.items()}


def places(number, count=2):
    return rounded(Fraction(number) * 10**count) / 10**count


def number(pattern, text):
    return int(re.search(pattern, text)[1].replace("−", "-"))


def injuries(codes):
    return [{"part": "Thigh", "severity": code[0], "level": int(code[1])} for code in codes]


def suffering(health_level=None, weariness_level=None, **more):
    sheet = make(wound_points=POINTS.get(health_level, 0), weariness_points=POINTS.get(weariness_level, 0), **more)
    return given(sheet, health=10, stamina=10)


def dwarf(**more):
    return make(people="Longbeards", basic_strength=16, basic_nimbleness=16, basic_vigour=15, social_rank=1, **more)


def skill_with(total, name, specialties=""):
    sheet = make(skills=[{"name": name, "ranks": 1, "specialties": specialties}])
    return sheet.after(sheet.document.with_adjustment(cell(sheet, "skills", name, "total"), Adjustment(total, True)))


def hit_with(weapon, los):
    sheet = given(make(weapons=[weapon]), prowess=11)
    tn = get(sheet, "weapons", weapon, "attack_now") + 20 - (5 * los - 4)
    return act(sheet, "Test", subject=f"Attack: {weapon}", tn=tn + 20, modifier=20, dice="10 10")[1]


@solves("damage-broadsword-los4", "damage-broadsword-los2")
def damage(code, los):
    sheet = given(make(weapons=["Broadsword"]), prowess=11)
    assert get(sheet, "weapons", 0, "damage") == code
    exact = {aspect: damage_at(get(sheet, "weapons", 0, aspect), los, 4) for aspect in ASPECTS[:3]}
    assert f"{exact['edged']} edged" in hit_with("Broadsword", los)
    return exact


@solves("damage-per-level")
def _(code, los):
    assert get(given(make(weapons=["Quarterstaff"]), prowess=11), "weapons", 0, "damage") == code
    return {"blunt": number(r"(\d+) blunt", hit_with("Quarterstaff", los))}


@solves("grace-75")
def _(grace):
    return dict(
        zip(("buy_points", "social_rank_picks"), each(make(grace=grace), "grace_points grace_picks"), strict=True)
    )


@solves("grace-33")
def _(grace):
    assert each(make(grace=grace), "grace_points grace_picks") == [26, 65]
    return {
        "table_rows": [
            20,
            next(row for row in range(1, 20) if each(make(grace=row), "grace_points grace_picks") == [1, 5]),
        ]
    }


@solves("esteem-rank-difference")
def _(own_rank, other_ranks):
    sheet = make(social_rank=own_rank)
    texts = [act(sheet, "Test", subject="Esteem", towards=str(rank))[1] for rank in other_ranks]
    return {"modifiers": [number(r"Esteem \+(\d+)", text) - get(sheet, "esteem") for text in texts]}


@solves("raise-rolled-attribute")
def _(grace, rolled, raised_to):
    sheet = make(grace=grace, attribute_method="rolled", rolled_will=rolled, basic_will=raised_to)
    return dict(
        zip(("grace_points", "cost", "left"), each(sheet, "grace_points cost_will attribute_points_left"), strict=True)
    )


@solves("gori-height")
def _(roll, average_height, **_):
    height = get(dwarf(height_roll=roll), "rolled_height")
    rounding = dwarf(height_roll=roll).explain(cell(make(), "rolled_height")).terms[-1]
    return {
        "offset": places(rounding.terms[0].value, 3),
        "height_inches": height,
        "stature": get(dwarf(height_in=height), "stature"),
    }


@solves("gori-weight")
def _(roll, **_):
    weight = get(dwarf(height_in=54, weight_roll=roll), "rolled_weight")
    assert "Basic Nimbleness is above its limit of 17" in warnings(change(dwarf(weight_roll=roll), basic_nimbleness=18))
    return {"weight_lbs": weight, "girth": get(dwarf(weight_lb=weight), "girth")}


@solves("hobbit-weaker-than-dwarf")
def _(hobbit_basic_strength, dwarf_basic_strength):
    hobbit, other = (
        make(people="Harfoots", basic_strength=hobbit_basic_strength),
        make(people="Longbeards", basic_strength=dwarf_basic_strength),
    )
    return {"hobbit_is_weaker": get(hobbit, "total_strength") < get(other, "total_strength")}


@solves("health-follows-vigour")
def _(girth, vigour):
    return {"health": [get(given(girth=girth, total_vigour=score), "health") for score in vigour]}


@solves("initiative-die")
def _(dice):
    after, _ = act(make(), "Initiative", dice=" ".join(map(str, dice)))
    return {"extra_ap": get(after, "round_points") - get(after, "action_allowance")}


@solves("gori-health")
def _(vigour, girth):
    return {"health": get(given(girth=girth, total_vigour=vigour), "health")}


@solves("gori-health-levels")
def _(health, wounds):
    return {"levels": [get(given(make(wound_points=points), health=health), "health_level") for points in wounds]}


@solves("health-levels")
def _(vigour, girth, wounds):
    sheets = [given(make(wound_points=points), girth=girth, total_vigour=vigour) for points in wounds]
    return {"health": get(sheets[0], "health"), "levels": [get(sheet, "health_level") for sheet in sheets]}


@solves("injury-levels-penalty")
def _(injury_levels):
    return {"injury_penalty": get(make(injuries=injuries(["S3", f"S{injury_levels - 3}"])), "injury_penalty")}


@solves("prowess-broadsword")
def _(prowess, code):
    return {"code": get(given(make(weapons=["Broadsword"]), prowess=prowess), "weapons", 0, "damage")}


@solves("picks-age-7", "picks-age-13", "picks-age-20")
def _(age, **_):
    youth, later = each(make(age=age, picks_by_exact_age=True), "youth_share apprenticeship_share")
    return {"youth_percent": rounded(100 * youth), "apprenticeship_percent": places(100 * later, 1)}


@solves("child-proportional-penalty")
def _(strength, **_):
    sheet = make(age=7, proportional_youth=True, basic_strength=strength - get(make(), "people_strength"))
    return {"adjustment": get(sheet, "age_strength")}


@solves("age-not-cumulative")
def _(age_categories):
    sheets = [make(age=40), make(age=55)]
    assert [get(sheet, "age_category") for sheet in sheets] == age_categories
    return {name: [get(sheet, f"age_{name}") for sheet in sheets] for name in ("nimbleness", "wits")}


@solves("aging-roll")
def _(roll_plus_vigour, degeneration_dice):
    sheet = given(total_vigour=roll_plus_vigour - 11)
    after, _ = act(sheet, "Aging", dice="5 6", losses=" ".join(map(str, degeneration_dice)))
    return {"dice": len(degeneration_dice), "vigour_lost": -get(after, "misc_vigour")}


@solves("missing-specialty", "history-without-specialty", "stacked-specialties")
def _(total, fitting_specialties):
    fit = "Two or more fit" if fitting_specialties else "None fits"
    now = number(r"\+(\d+) against", act(skill_with(total, "Climb"), "Test", subject="Climb", specialty=fit)[1])
    return {"total": now, "bonus": now - total}


@solves("sub-skill-start", "sub-skill-catch-up")
def _(best_sibling_ranks, own_ranks=0):
    sheet = make(
        skills=[{"name": "Blades: Small", "ranks": best_sibling_ranks}, {"name": "Blades: Medium", "ranks": own_ranks}]
    )
    return {"ranks": get(sheet, "skills", 1, "rank_bonus")}


@solves("menelor-picks")
def _(total_attributes):
    keys = {"total": "ability_allowance", **{name: f"picks_{name}" for name in ("physical", "general", "mental")}}
    return {name: get(sample("menelor"), key) for name, key in keys.items()}


@solves("apprenticeship-rank-cost")
def _(difficulty, ranks_held):
    sheet = make(skills=[{"name": "Climb", "youth": ranks_held}])
    assert get(sheet, "skills", 0, "difficulty") == difficulty.lower()
    return {"next_rank_cost": get(sheet, "skills", 0, "next_apprenticeship")}


@solves("menelor-act-attribute-bonus")
def _(**totals):
    return {"attribute_bonus": get(given(make(skills=["Act"]), **attributes(**totals)), "skills", 0, "attribute_bonus")}


@solves("product-quality")
def _(skill_total, lsf, breakage_number):
    text = act(skill_with(skill_total, "Blacksmith"), "Test", subject="Blacksmith", tn=skill_total + 11, dice="5 5")[1]
    assert "LoF −1" in text
    quality = number(r"quality (\S+)\.", text)
    return {
        "quality": quality,
        "breakage_number": get(make(weapons=[{"name": "Broadsword", "quality": quality}]), "weapons", 0, "breakage"),
    }


@solves("armour-weariness")
def _(armour_penalty):
    return {"weariness_multiplier": get(given(armour_penalty=armour_penalty), "exertion_factor")}


@solves("donning-armour")
def _(armour_penalty):
    rounds = get(given(make(armour=["Chainmail Hauberk"]), armour_penalty=armour_penalty), "donning_rounds")
    return {"rounds": rounds, "rounds_with_success": rounds / 2}


@solves("dodge-cost")
def _(gep):
    return {"ap": get(given(gep_combat=gep), "dodge_ap")}


def allowing(ability, key, values, **inputs):
    return [
        value
        for value in values
        if not re.search(f"{ability}.* needs", warnings(make(abilities=[ability], **inputs, **{key: value})))
    ]


@solves("gigantism-requisite")
def _(**_):
    return {"least_height_inches": min(allowing("Gigantism", "height_in", range(35, 46), people="Fallohides"))}


@solves("dwarfism-requisite")
def _(**_):
    return {"greatest_height_inches": max(allowing("Dwarfism", "height_in", range(35, 46), people="Fallohides"))}


@solves("corpulent-requisite")
def _(height_inches, **_):
    return {
        "least_weight_lbs": min(
            allowing("Corpulent", "weight_lb", range(116, 126), people="Longbeards", height_in=height_inches)
        )
    }


@solves("skinny-requisite")
def _(people, sex, height_inches):
    return {
        "greatest_weight_lbs": max(
            allowing("Skinny", "weight_lb", range(125, 136), people=people, sex=sex, height_in=height_inches)
        )
    }


@solves("hardy", "weak")
def _(health_level, **ability):
    return {
        "injury_penalty": get(
            suffering(health_level, abilities=[name.capitalize() for name in ability]), "injury_penalty"
        )
    }


@solves("warriors-heart")
def _(weariness_level, **_):
    return {
        "weariness_penalty": get(suffering(None, weariness_level, abilities=["Warrior's Heart"]), "weariness_penalty")
    }


@solves("fluent-cost")
def _(edge, level):
    return {"picks": get(make(abilities=[{"name": edge, "level": level}]), "abilities", 0, "picks")}


@solves("starting-wealth")
def _(social_ranks):
    usual = get(make(wealth_roll=10), "starting_wealth")
    return {
        "percent": [
            100 * get(make(wealth_roll=10, social_rank=rank), "starting_wealth") / usual for rank in social_ranks
        ]
    }


def ranges_of(sheet):
    return {
        "multiplier": places(get(sheet, "weapons", 0, "stretch")),
        "ranges": [int(band) for band in get(sheet, "weapons", 0, "reach").split("/")],
    }


@solves("custom-bow")
def _(strength, **_):
    after, _ = act(make(gold_pieces=9), "Buy", item="Composite Bow", draw=strength)
    return {
        **ranges_of(after),
        "price_SP": rounded(Fraction(get(make(gold_pieces=9), "money") - get(after, "money"), 192)),
    }


@solves("thrown-range")
def _(strength, ranges):
    return ranges_of(given(make(weapons=[{"name": "Hatchet", "use": "thrown"}]), total_strength=strength))


@solves("weapon-too-heavy")
def _(minimum_strength, strength):
    sheet = make(home_weapons=[{"name": "Maul", "least_strength": minimum_strength}], weapons=["Maul"])
    return {"usable": "cannot be used" not in warnings(given(sheet, total_strength=strength))}


@solves("gori-armour-totals")
def _(**_):
    sheet = dwarf(gold_pieces=1)
    purse = get(sheet, "money")
    for piece in GORIS_ARMOUR:
        sheet, _ = act(sheet, "Buy", item=piece)
    most, least, left = each(sheet, "armour_maximum armour_minimum money")
    return {"maximum": float(most), "minimum": float(least), "price_cp": purse - left}


@solves("gori-armour-skill")
def _(ranks, **_):
    sheets = [dwarf(armour=GORIS_ARMOUR, skills=[{"name": "Armour", "ranks": held}]) for held in ranks]
    return {
        "attribute_bonus": get(sheets[0], "skills", 0, "attribute_bonus"),
        "total_without_ranks": get(sheets[0], "armour_skill") - ranks[0],
        "rounded_penalty": [get(sheet, "gep_combat") for sheet in sheets],
        "penalty_at_8_ranks": float(get(sheets[1], "armour_penalty")),
    }


@solves("gori-armour-protection")
def _(**_):
    sheet, singular = dwarf(armour=GORIS_ARMOUR), {"calves": "calf", "feet": "foot"}
    parts = {name: singular.get(name, name.removesuffix("s")) for name in EXAMPLES["gori-armour-protection"]["printed"]}
    return {name: [get(sheet, f"protection_{part}_{aspect}") for aspect in ASPECTS] for name, part in parts.items()}


@solves("armour-quality")
def _(**_):
    good, better = (make(armour=[{"name": "Chainmail Cuirass", "quality": quality}]) for quality in (1, 2))
    return {
        "plus_1": [get(good, f"protection_chest_{aspect}") for aspect in ASPECTS],
        "plus_2_fire": get(better, "protection_chest_fire"),
    }


@solves("grimgar-bmr")
def _(height_inches, **totals):
    sheet = given(make(height_in=height_inches), **attributes(**totals))
    terms = {term.label: term.value for term in sheet.explain(cell(sheet, "natural_bmr")).terms}
    return {"from_height": terms["From height"], "from_attributes": terms["From attributes"], "bmr": get(sheet, "bmr")}


@solves("gori-gep-travel", "gori-gep-combat", "gori-overweight")
def _(armour_penalty, load_lbs, prowess, option=None, **_):
    load = [{"name": "Load", "place": "combat", "weight_each": load_lbs}]
    sheet = given(
        dwarf(gear=load, height_in=54, weight_lb=156, overweight_as_load=bool(option)),
        armour_penalty=armour_penalty,
        prowess=prowess,
    )
    penalty, gep, load, overweight = each(sheet, "load_penalty_combat gep_combat load_combat overweight")
    return {
        "load_penalty": places(penalty),
        "sum": places(penalty + get(sheet, "armour_penalty")),
        "gep": gep,
        "load_lbs": load,
        "overweight_lbs": overweight,
    }


@solves("bmr-with-gep")
def _(bmr, gep):
    return {"bmr": get(given(bmr=bmr, gep_combat=gep), "bmr_combat")}


def cost_of_moving(sheet, pace, feet):
    return number(r"(\d+) AP", act(sheet, "Move", pace=pace, feet=feet)[1])


@solves("move-cost-sneak", "move-cost-jog")
def _(bmr, pace, feet):
    name, sheet = {0.33: "Crawl", 2: "Jog"}[pace], given(bmr=bmr)
    return {"exact": places(feet * get(sheet, f"{name.lower()}_ap_per_foot")), "ap": cost_of_moving(sheet, name, feet)}


@solves("ap-per-yard")
def _(bmr):
    sheet = given(bmr=bmr)
    return {
        "ap_for_one_yard": cost_of_moving(sheet, "Jog", 3),
        **{pace: places(get(sheet, f"{pace}_ap_per_yard")) for pace in ("walk", "jog")},
    }


@solves("feet-per-ap")
def _(bmr, pace, ap):
    walk, jog = each(given(bmr=bmr), "walk_feet_per_ap jog_feet_per_ap")
    assert cost_of_moving(given(bmr=bmr), "Jog", rounded(jog) * ap) == ap
    return {"walk": float(walk), "jog": float(jog), "jog_rounded": rounded(jog), "feet": rounded(jog) * ap}


@solves("taint")
def _(highest_corruption, reductions):
    sheet = make(corruption_points=highest_corruption)
    for points in reductions:
        sheet, _ = act(sheet, "Corruption", change=-points)
    return {"taint": get(sheet, "taint"), "final_corruption": get(sheet, "corruption_points")}


@solves("renown-modifier")
def _(renown):
    return {"modifiers": [get(make(renown_earned=points), "renown_modifier") for points in renown]}


@solves("recognition-test")
def _(roll, skill_total, renown, same_people, tn):
    modifier = get(make(renown_earned=renown), "renown_modifier") + same_people
    text = act(
        skill_with(skill_total, "Heraldry"), "Test", subject="Heraldry", modifier=modifier, tn=tn, dice=f"{roll - 1} 1"
    )[1]
    return {"result": number(r"making (\d+)", text), "los": number(r"LoS \+(\d)", text)}


@solves("raise-strength")
def _(physical_picks, basic_strength, genetic_limit, raises):
    sheet, costs = (
        given(make(advancement_physical=physical_picks, basic_strength=basic_strength), limit_strength=genetic_limit),
        [],
    )
    for _ in range(raises):
        sheet, text = act(sheet, "Raise an attribute", attribute="Strength")
        costs.append(number(r"for (\d+)", text))
    return {"costs": costs, "picks_left": get(sheet, "advancement_physical")}


@solves("favoured-attribute")
def _(points_below_limit, **_):
    return {
        "cost": get(
            given(make(basic_wits=16, favoured_attributes=True), limit_wits=16 + points_below_limit), "raise_price_wits"
        )
    }


@solves("injury-penalty")
def _(health_level, then_added, **held):
    lists = {"before": held["injuries"], "after": [*held["injuries"], then_added]}
    return {
        when: get(suffering(health_level, injuries=injuries(codes)), "injury_penalty") for when, codes in lists.items()
    }


@solves("critical-injury")
def _(health, net_damage, body_part):
    after, _ = act(given(health=health), "Take a hit", damage=net_damage, part=body_part)
    assert get(after, "injuries", 0, "notation") == "Skull S2-B"
    return {
        "thresholds": [get(after, f"injury_threshold_{n}") for n in range(1, 6)],
        "injury": get(after, "injuries", 0, "notation")[6:8],
    }


@solves("shock-test", "shock-test-skull")
def _(weariness_level, new_injury, body_part="Belly", **held):
    """The example's own list holds the injuries from before the blow."""
    sheet = suffering(None, weariness_level, injuries=injuries(held["injuries"]))
    hits = (act(sheet, "Take a hit", damage=damage, part=body_part) for damage in range(30))
    after, text = next((after, text) for after, text in hits if f" {new_injury}-" in text)
    return {
        "universal_penalty": get(after, "universal_penalty"),
        "tn_with_penalty": number(r"Shock test.* TN (\d+)", text),
    }


@solves("healing-rate")
def _(health):
    return {
        "per_day": [
            99 - get(act(given(make(wound_points=99), health=score), "Heal")[0], "wound_points") for score in health
        ]
    }


@solves("hastened-healing")
def _(health, los):
    return {
        "extra_points": 99
        - get(act(given(make(wound_points=99), health=health), "Heal", days=0, success=los)[0], "wound_points")
    }


@solves("injury-recovery")
def _(injury, treatment_los, vigour_test_lsf):
    sheet, tns, days = given(make(injuries=injuries([injury])), total_vigour=10), [], []
    for level in vigour_test_lsf:
        tns.append(number(r"TN (\d+)", act(sheet, "Heal an injury")[1]))
        sheet, text = act(
            sheet, "Heal an injury", treatment="LSF ±0 or LoS +1", modifier=tns[-1] - 20 + level, dice="5 5"
        )
        days.append(number(r"in (\d+) days", text))
    assert not sheet.document.tables.get("injuries")
    return {"days_per_level": days[0] + vigour_test_lsf[0], "tns": tns, "days": sum(days)}


@solves("universal-penalty")
def _(**levels):
    return {"universal_penalty": get(suffering(**levels), "universal_penalty")}


@solves("hours-awake")
def _(vigour):
    return {"hours": get(given(total_vigour=vigour), "hours_awake")}


@solves("weariness-recovery")
def _(weariness_level):
    levels = [
        get(act(suffering(None, weariness_level), "Rest", minutes=minutes)[0], "weariness_level")
        for minutes in range(1, 120)
    ]
    return {f"minutes_to_{name.lower()}": levels.index(name) + 1 for name in ("Weary", "Winded", "Fresh")}


@solves("old-age-weariness")
def _(**_):
    melee = next(name for name in EXERTION if "elee" in name)
    return {"points_per_round": get(act(make(age=55), "Exert", activity=melee)[0], "weariness_points")}


@solves("art-rank-limit")
def _(fea, **_):
    return {
        "ranks": get(
            given(make(people="Faithful Dúnedain (pure-blooded)", abilities=["Greater Gift"]), fea=fea),
            "art_rank_limit",
        )
    }


@solves("spell-scaling")
def _(options):
    return {"extra_ranks": sum(options), "extra_tn": scaled_tn(options), "extra_tn_quick_method": scaled_tn(options)}


@solves("spell-detection")
def _(spell_rank_sum, active_spells):
    sheet = make(spells=[{"name": "Lightning", "ranks": spell_rank_sum}])
    return {"miles": number(r"within (\d+) miles", act(sheet, "Cast a spell", active=active_spells, dice="5 5")[1])}


@solves("occupation-time")
def _(will):
    return {"percent": [100 * get(make(basic_will=score), "training_time_factor") for score in will]}


@solves("occupation-savings")
def _(monthly_cp, years, will):
    sheet = make(basic_will=will, veteran_years=years, occupations=["Hunter"])
    sheet = sheet.after(
        sheet.document.with_adjustment(cell(sheet, "occupations", 0, "wage"), Adjustment(monthly_cp, True))
    )
    return {"cp": get(sheet, "trade_savings"), "sp": get(sheet, "trade_savings") / 48}


@solves("military-ranks-do-not-stack")
def _(spear_ranks_by_package):
    units = [
        {"name": "Dúnadan Yeomanry", "level": "Apprentice"},
        {"name": "Dúnadan Medium Infantry", "level": "Master"},
    ]

    def spear(*packages):
        entries = {"Dúnadan Yeomanry": "2. Polearms", "Dúnadan Medium Infantry": "5. Polearms"}
        choices = [
            {"occupation": name, "entry": entry, "skill": "Polearms: One-handed"} for name, entry in entries.items()
        ]
        sheet = make(occupations=list(packages), package_choices=choices, skills=["Polearms: One-handed"])
        return get(sheet, "skills", 0, "package")

    assert list(map(spear, units)) == spear_ranks_by_package
    return {"ranks": spear(*units)}


@solves("troll-girth")
def _(weight_lbs):
    return {"girth": [get(make(weight_lb=weight), "girth") for weight in weight_lbs]}


@pytest.mark.parametrize("name", [name for name in EXAMPLES if name not in NOT_ON_A_SHEET])
def test_worked_example(name):
    expected = {**EXAMPLES[name]["printed"], **EXAMPLES[name].get("right", {})}
    found = SOLVERS[name](**EXAMPLES[name]["inputs"])
    assert {key: found[key] for key in expected} == expected
