"""What the actions of play record, for rules that no worked example of the book reaches."""

import pytest

from model.games.ambarquenta.play.procedures.attacking import ATTACK
from model.games.ambarquenta.play.procedures.plain_tests import TEST
from tests.model.games.ambarquenta.examples import attributes, given
from tests.support.build import change, get, make, warnings
from tests.support.fights import casting, hit, initiative_of
from tests.support.table import tried


def burdened():
    """With every attribute at 11, a GEP of 3, and an Injury Penalty of 1."""
    return given(make(), gep_combat=3, injury_penalty=1, **attributes(strength=11, vigour=11, awareness=11))


@pytest.mark.parametrize(
    ("subject", "bonus"),
    [("Deftness", 7), ("Nimbleness", 7), ("Swiftness", 7), ("Strength", 10), ("Wits", 10), ("Stamina", 10)],
)
def test_only_tests_of_deftness_and_nimbleness_take_the_physical_penalty(subject, bonus):
    """p. 218. Every score is 11."""
    assert tried(TEST, burdened(), subject=subject)["terms"]["bonus"] == bonus


def test_a_health_test_takes_the_weariness_penalty_alone():
    """p. 218"""
    sheet = given(burdened(), health=12, weariness_penalty=2)
    assert tried(TEST, sheet, subject="Health")["terms"]["bonus"] == 10


def test_a_mental_action_has_its_own_allowance():
    """pp. 130, 250. Calm adds to it alone, and the worse die counts."""
    sheet = make(abilities=[{"name": "Calm", "level": 2}])
    physical, mental = (initiative_of(sheet, "4 7", deed=deed)["points"] for deed in ("No weapon", "Spells"))
    assert (physical, mental) == (get(sheet, "action_allowance") + 4, get(sheet, "action_allowance") + 6)


@pytest.mark.parametrize(("ranks", "is_short"), [(5, True), (6, False)])
def test_scaling_needs_its_price_in_further_ranks(ranks, is_short):
    """pp. 304, 314. Kindle Fire needs 3 ranks, and 3 more without words."""
    sheet = make(spells=[{"name": "Kindle Fire", "ranks": ranks, "method": "Sorcery"}])
    assert bool(casting(sheet, ticked=["no words"]).obstacle) == is_short


def test_the_elven_blooded_are_fair_by_birth():
    """p. 48"""
    sheet = make(people="Gondorians", abilities=["Elven-blooded", {"name": "Fair", "level": 2}])
    plain = change(sheet, abilities=[{"name": "Fair", "level": 2}])
    assert (get(sheet, "abilities", "Fair", "picks"), get(plain, "abilities", "Fair", "picks")) == (10, 20)


@pytest.mark.parametrize(("picks", "is_over"), [(33, False), (34, True)])
def test_a_third_of_a_veterans_picks_may_go_on_edges(picks, is_over):
    """p. 75. Of 99 picks."""
    sheet = make(experience_level=1, abilities=[{"name": "Hardy", "stage": "veteran", "agreed_picks": picks}])
    sheet = given(sheet, veteran_picks_physical=33, veteran_picks_general=33, veteran_picks_mental=33)
    assert ("third of the veteran picks" in warnings(sheet)) == is_over


def test_an_outcome_records_its_dice_and_the_tests_that_are_due():
    """p. 227. At Health 11, 12 points are an S3 wound to the skull."""
    after, record = hit(given(health=11), "100", damage=12)
    assert (record.answers["where"], record["hit"]["spot"].part, record["injury"]["code"]) == ((100,), "Skull", "S3")
    assert (get(after, "due_tests", 0, "kind"), get(after, "due_tests", 0, "tn")) == ("shock", 24)


def test_two_weapons_of_one_name_are_two_options():
    sheet = make(weapons=["Dagger", {"name": "Dagger", "item_bonus": 2}])
    first, second = (tried(ATTACK, sheet, weapon=row)["terms"]["bonus"] for row in (0, 1))
    assert second - first == 2
