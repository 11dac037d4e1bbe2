"""The rulebook's worked examples of tests, spells, Corruption and improvement."""

import pytest

from model.ambarquenta.actions.casting import scaled_tn
from model.document import Adjustment
from tests.model.ambarquenta.examples import Solvers, given, number
from tests.support.build import act, cell, get, make

solves = Solvers()


def skill_with(total, name, specialties=""):
    sheet = make(skills=[{"name": name, "ranks": 1, "specialties": specialties}])
    return sheet.after(sheet.document.with_adjustment(cell(sheet, "skills", name, "total"), Adjustment(total, True)))


@solves("esteem-rank-difference")
def _(own_rank, other_ranks):
    sheet = make(social_rank=own_rank)
    texts = [act(sheet, "Test", subject="Esteem", towards=str(rank))[1] for rank in other_ranks]
    return {"modifiers": [number(r"Esteem \+(\d+)", text) - get(sheet, "esteem") for text in texts]}


@solves("initiative-die")
def _(dice):
    after, _ = act(make(), "Initiative", dice=" ".join(map(str, dice)))
    return {"extra_ap": get(after, "round_points") - get(after, "action_allowance")}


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


@solves("product-quality")
def _(skill_total, lsf, breakage_number):
    text = act(skill_with(skill_total, "Blacksmith"), "Test", subject="Blacksmith", tn=skill_total + 11, dice="5 5")[1]
    assert "LoF −1" in text
    quality = number(r"quality (\S+)\.", text)
    return {
        "quality": quality,
        "breakage_number": get(make(weapons=[{"name": "Broadsword", "quality": quality}]), "weapons", 0, "breakage"),
    }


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
        given(
            make(advancement_physical=physical_picks, basic_strength=basic_strength, limit_roll_strength=11),
            limit_strength=genetic_limit,
        ),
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
            given(
                make(basic_wits=16, limit_roll_wits=11, favoured_attributes=True), limit_wits=16 + points_below_limit
            ),
            "raise_price_wits",
        )
    }


@solves("spell-scaling")
def _(options):
    return {"extra_ranks": sum(options), "extra_tn": scaled_tn(options), "extra_tn_quick_method": scaled_tn(options)}


@solves("spell-detection")
def _(spell_rank_sum, active_spells):
    sheet = make(spells=[{"name": "Lightning", "ranks": spell_rank_sum}])
    return {"miles": number(r"within (\d+) miles", act(sheet, "Cast a spell", active=active_spells, dice="5 5")[1])}


@pytest.mark.parametrize("name", solves.by_example)
def test_worked_example(name):
    solves.check(name)
