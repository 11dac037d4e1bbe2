"""The rulebook's worked examples of making a character."""

import re

import pytest

from model.engine.document import Adjustment
from model.engine.numbers import rounded
from tests.model.games.ambarquenta.examples import Solvers, attributes, dwarf, given, places
from tests.support.build import cell, change, get, make, sample, values_of, warnings

solves = Solvers()


@solves("grace-75")
def example_of_grace_75(grace):
    return dict(
        zip(("buy_points", "social_rank_picks"), values_of(make(grace=grace), "grace_points grace_picks"), strict=True)
    )


@solves("grace-33")
def example_of_grace_33(grace):
    assert values_of(make(grace=grace), "grace_points grace_picks") == [26, 65]
    return {
        "table_rows": [
            20,
            next(row for row in range(1, 20) if values_of(make(grace=row), "grace_points grace_picks") == [1, 5]),
        ]
    }


@solves("raise-rolled-attribute")
def example_of_raise_rolled_attribute(grace, rolled, raised_to):
    sheet = make(grace=grace, attribute_method="rolled", rolled_will=rolled, basic_will=raised_to)
    return dict(
        zip(
            ("grace_points", "cost", "left"),
            values_of(sheet, "grace_points cost_will attribute_points_left"),
            strict=True,
        )
    )


@solves("gori-height")
def example_of_gori_height(roll, average_height, **_):
    height = get(dwarf(height_roll=roll), "rolled_height")
    rounding = dwarf(height_roll=roll).explain(cell(make(), "rolled_height")).terms[-1]
    return {
        "offset": places(rounding.terms[0].value, 3),
        "height_inches": height,
        "stature": get(dwarf(height_in=height), "stature"),
    }


@solves("gori-weight")
def example_of_gori_weight(roll, **_):
    weight = get(dwarf(height_in=54, weight_roll=roll), "rolled_weight")
    assert "Basic Nimbleness is above its limit of 17" in warnings(change(dwarf(weight_roll=roll), basic_nimbleness=18))
    return {"weight_lbs": weight, "girth": get(dwarf(weight_lb=weight), "girth")}


@solves("hobbit-weaker-than-dwarf")
def example_of_hobbit_weaker_than_dwarf(hobbit_basic_strength, dwarf_basic_strength):
    hobbit, other = (
        make(people="Harfoots", basic_strength=hobbit_basic_strength),
        make(people="Longbeards", basic_strength=dwarf_basic_strength),
    )
    return {"hobbit_is_weaker": get(hobbit, "total_strength") < get(other, "total_strength")}


@solves("health-follows-vigour")
def example_of_health_follows_vigour(girth, vigour):
    return {"health": [get(given(girth=girth, total_vigour=score), "health") for score in vigour]}


@solves("gori-health")
def example_of_gori_health(vigour, girth):
    return {"health": get(given(girth=girth, total_vigour=vigour), "health")}


@solves("picks-age-7", "picks-age-13", "picks-age-20")
def example_of_picks_age_7(age, **_):
    youth, later = values_of(make(age=age, picks_by_exact_age=True), "youth_share apprenticeship_share")
    return {"youth_percent": rounded(100 * youth), "apprenticeship_percent": places(100 * later, 1)}


@solves("child-proportional-penalty")
def example_of_child_proportional_penalty(strength, **_):
    sheet = make(age=7, proportional_youth=True, basic_strength=strength - get(make(), "people_strength"))
    return {"adjustment": get(sheet, "age_strength")}


@solves("age-not-cumulative")
def example_of_age_not_cumulative(age_categories):
    sheets = [make(age=40), make(age=55)]
    assert [get(sheet, "age_category") for sheet in sheets] == age_categories
    return {name: [get(sheet, f"age_{name}") for sheet in sheets] for name in ("nimbleness", "wits")}


@solves("sub-skill-start", "sub-skill-catch-up")
def example_of_sub_skill_start(best_sibling_ranks, own_ranks=0):
    sheet = make(
        skills=[{"name": "Blades: Small", "ranks": best_sibling_ranks}, {"name": "Blades: Medium", "ranks": own_ranks}]
    )
    return {"ranks": get(sheet, "skills", 1, "rank_bonus")}


@solves("menelor-picks")
def example_of_menelor_picks(total_attributes):
    keys = {"total": "ability_allowance", **{name: f"picks_{name}" for name in ("physical", "general", "mental")}}
    return {name: get(sample("menelor"), key) for name, key in keys.items()}


@solves("apprenticeship-rank-cost")
def example_of_apprenticeship_rank_cost(difficulty, ranks_held):
    sheet = make(skills=[{"name": "Climb", "youth": ranks_held}])
    assert get(sheet, "skills", 0, "difficulty") == difficulty.lower()
    return {"next_rank_cost": get(sheet, "skills", 0, "next_apprenticeship")}


@solves("menelor-act-attribute-bonus")
def example_of_menelor_act_attribute_bonus(**totals):
    return {"attribute_bonus": get(given(make(skills=["Act"]), **attributes(**totals)), "skills", 0, "attribute_bonus")}


def allowing(ability, key, values, **inputs):
    return [
        value
        for value in values
        if not re.search(f"{ability}.* needs", warnings(make(abilities=[ability], **inputs, **{key: value})))
    ]


@solves("gigantism-requisite")
def example_of_gigantism_requisite(**_):
    return {"least_height_inches": min(allowing("Gigantism", "height_in", range(35, 46), people="Fallohides"))}


@solves("dwarfism-requisite")
def example_of_dwarfism_requisite(**_):
    return {"greatest_height_inches": max(allowing("Dwarfism", "height_in", range(35, 46), people="Fallohides"))}


@solves("corpulent-requisite")
def example_of_corpulent_requisite(height_inches, **_):
    return {
        "least_weight_lbs": min(
            allowing("Corpulent", "weight_lb", range(116, 126), people="Longbeards", height_in=height_inches)
        )
    }


@solves("skinny-requisite")
def example_of_skinny_requisite(people, sex, height_inches):
    return {
        "greatest_weight_lbs": max(
            allowing("Skinny", "weight_lb", range(125, 136), people=people, sex=sex, height_in=height_inches)
        )
    }


@solves("fluent-cost")
def example_of_fluent_cost(edge, level):
    return {"picks": get(make(abilities=[{"name": edge, "level": level}]), "abilities", 0, "picks")}


@solves("starting-wealth")
def example_of_starting_wealth(social_ranks):
    usual = get(make(wealth_roll=10), "starting_wealth")
    return {
        "percent": [
            100 * get(make(wealth_roll=10, social_rank=rank), "starting_wealth") / usual for rank in social_ranks
        ]
    }


@solves("art-rank-limit")
def example_of_art_rank_limit(fea, **_):
    return {
        "ranks": get(
            given(make(people="Faithful Dúnedain (pure-blooded)", abilities=["Greater Gift"]), fea=fea),
            "art_rank_limit",
        )
    }


@solves("occupation-time")
def example_of_occupation_time(will):
    return {"percent": [100 * get(make(basic_will=score), "training_time_factor") for score in will]}


@solves("occupation-savings")
def example_of_occupation_savings(monthly_cp, years, will):
    sheet = make(basic_will=will, veteran_years=years, occupations=[{"name": "Hunter", "level": "Journeyman"}])
    sheet = sheet.after(
        sheet.document.with_adjustment(cell(sheet, "occupations", 0, "wage"), Adjustment(monthly_cp, True))
    )
    return {"cp": get(sheet, "trade_savings"), "sp": get(sheet, "trade_savings") / 48}


@solves("military-ranks-do-not-stack")
def example_of_military_ranks_do_not_stack(spear_ranks_by_package):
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
def example_of_troll_girth(weight_lbs):
    return {"girth": [get(make(weight_lb=weight), "girth") for weight in weight_lbs]}


@pytest.mark.parametrize("name", solves.by_example)
def test_worked_example(name):
    solves.check(name)
