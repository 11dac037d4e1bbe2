"""The rulebook's worked examples of tests, spells, Corruption and improvement."""

import pytest

from model.engine.document import Adjustment
from model.games.ambarquenta.play.procedures.plain_tests import TEST
from model.games.dice import Dice
from tests.model.games.ambarquenta.examples import Solvers, given
from tests.support.build import act, action, cell, get, make, outcome_of
from tests.support.fights import casting, initiative_of, tn_of
from tests.support.table import tried

solves = Solvers()


def skill_with(total, name, specialties=""):
    sheet = make(skills=[{"name": name, "ranks": 1, "specialties": specialties}])
    return sheet.after(sheet.document.with_adjustment(cell(sheet, "skills", name, "total"), Adjustment(total, True)))


@solves("esteem-rank-difference")
def example_of_esteem_rank_difference(own_rank, other_ranks):
    sheet = make(social_rank=own_rank)
    tests = [tried(TEST, sheet, subject="Esteem", towards=rank)["terms"] for rank in other_ranks]
    return {"modifiers": [test["bonus"] - get(sheet, "esteem") for test in tests]}


@solves("initiative-die")
def example_of_initiative_die(dice):
    points = initiative_of(make(), " ".join(str(face or 10) for face in dice))["points"]
    return {"extra_ap": points - get(make(), "action_allowance")}


@solves("aging-roll")
def example_of_aging_roll(roll_plus_vigour, degeneration_dice):
    sheet = given(total_vigour=roll_plus_vigour - 11)
    asked_for = Dice.of(action(sheet, "Aging").questions[1].dice(sheet, {"dice": (5, 6)}))
    after, _ = act(sheet, "Aging", dice="5 6", losses=" ".join(map(str, degeneration_dice)))
    return {"dice": len(asked_for.sides), "vigour_lost": -get(after, "misc_vigour")}


@solves("missing-specialty", "history-without-specialty", "stacked-specialties")
def example_of_missing_specialty(total, fitting_specialties):
    fit = "Two or more fit" if fitting_specialties else "None fits"
    now = tried(TEST, skill_with(total, "Climb"), subject="Climb", specialty=fit)["terms"]["bonus"]
    return {"total": now, "bonus": now - total}


@solves("product-quality")
def example_of_product_quality(skill_total, lsf, breakage_number):
    smith = skill_with(skill_total, "Blacksmith")
    made = tried(TEST, smith, "5 5", subject="Blacksmith", tn=skill_total + 11)
    assert made["test"]["level"] == lsf
    quality = made["product"]["quality"]
    return {
        "quality": quality,
        "breakage_number": get(make(weapons=[{"name": "Broadsword", "quality": quality}]), "weapons", 0, "breakage"),
    }


@solves("taint")
def example_of_taint(highest_corruption, reductions):
    sheet = make(corruption_points=highest_corruption)
    for points in reductions:
        sheet, _ = act(sheet, "Corruption", change=-points)
    return {"taint": get(sheet, "taint"), "final_corruption": get(sheet, "corruption_points")}


@solves("renown-modifier")
def example_of_renown_modifier(renown):
    return {"modifiers": [get(make(renown_earned=points), "renown_modifier") for points in renown]}


@solves("recognition-test")
def example_of_recognition_test(roll, skill_total, renown, same_people, tn):
    modifier = get(make(renown_earned=renown), "renown_modifier") + same_people
    sheet = skill_with(skill_total, "Heraldry")
    rolled = tried(TEST, sheet, f"{roll - 1} 1", subject="Heraldry", modifier=modifier, tn=tn)["test"]
    return {"result": rolled["total"], "los": rolled["level"]}


@solves("raise-strength")
def example_of_raise_strength(physical_picks, basic_strength, genetic_limit, raises):
    sheet, costs = (
        given(
            make(advancement_physical=physical_picks, basic_strength=basic_strength, limit_roll_strength=11),
            limit_strength=genetic_limit,
        ),
        [],
    )
    for _ in range(raises):
        raised = outcome_of(sheet, "Raise an attribute", attribute="Strength")
        costs.append(raised["raise"]["price"])
        sheet = sheet.after(raised.document)
    return {"costs": costs, "picks_left": get(sheet, "advancement_physical")}


@solves("favoured-attribute")
def example_of_favoured_attribute(points_below_limit, **_):
    return {
        "cost": get(
            given(
                make(basic_wits=16, limit_roll_wits=11, favoured_attributes=True), limit_wits=16 + points_below_limit
            ),
            "raise_price_wits",
        )
    }


@solves("spell-scaling")
def example_of_spell_scaling(options):
    """Slumber has options at these prices."""
    scaling = ["each extra target +4", "no words +3", "no gestures +3"]
    assert [int(option[-1]) for option in scaling] == options
    sheet = make(spells=[{"name": "Slumber", "ranks": 1, "method": "Sorcery"}])
    scaled = casting(sheet, ticked=[option[:-3] for option in scaling], too_few_ranks=True)
    extra_tn = tn_of(scaled) - get(sheet, "spells", 0, "tn")
    extra_ranks = scaled["ranks"]["needed"] - get(sheet, "spells", 0, "least_ranks")
    return {"extra_ranks": extra_ranks, "extra_tn": extra_tn, "extra_tn_quick_method": extra_tn}


@solves("spell-detection")
def example_of_spell_detection(spell_rank_sum, active_spells):
    sheet = make(spells=[{"name": "Lightning", "ranks": spell_rank_sum}], conditions=active_spells * ["Spell active"])
    return {"miles": casting(sheet, "5 5", cast_bonus=0)["echo"]["miles"]}


@pytest.mark.parametrize("name", solves.by_example)
def test_worked_example(name):
    solves.check(name)
