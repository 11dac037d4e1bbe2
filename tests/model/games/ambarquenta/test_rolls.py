"""Tests of skills, attributes and Ambar: what may be rolled, with which bonus, and what follows."""

from itertools import product

import pytest

from model.engine.refusal import Refusal
from model.games.ambarquenta.play.procedures.attacking import ATTACK
from model.games.ambarquenta.play.procedures.plain_tests import TEST
from model.games.ambarquenta.play.procedures.using_ambar import AMBAR
from tests.model.games.ambarquenta.examples import attributes, given
from tests.support.build import get, make
from tests.support.table import tried


def average(**entries):
    return given(make(**entries), **attributes(deftness=11, nimbleness=11, strength=11, wits=11, will=11))


@pytest.mark.parametrize("tn", [13, 20, 31, 32])
def test_the_odds_are_the_share_of_the_hundred_throws_that_reach_the_target(tn):
    throws = sum(first + second + 11 >= tn for first, second in product(range(1, 11), repeat=2))
    assert 100 * tried(TEST, average(), subject="Wits", tn=tn).steps[0].chance_of_success == throws


@pytest.mark.parametrize(("above", "is_earned"), [(5, False), (6, True), (12, True), (13, False)])
def test_a_failure_teaches_where_the_target_is_6_to_12_above_the_total(above, is_earned):
    """p. 203. Untrained Climb is 11 − 5 − 3."""
    sheet = given(average(markers_from_failure=True), gep_combat=0)
    assert ("marker" in tried(TEST, sheet, "1 1", subject="Climb", tn=3 + above)) == is_earned


def test_a_skill_that_is_not_on_the_sheet_can_be_tried_unless_it_needs_training():
    """pp. 75, 86. Climb has a cutback of −5, and −3 untrained."""
    record = tried(TEST, average(), subject="Climb")
    assert record["terms"]["bonus"] == 3
    assert "Language: Quenya" not in [option.value for option in record.asks[0].options]


def test_resolute_adds_to_tests_of_will_but_not_to_the_score():
    """p. 154"""
    plain, resolute = make(), make(abilities=[{"name": "Resolute", "level": 2}])
    keys = ("will_test", "fortitude_test", "wits_test", "total_will")
    assert [get(resolute, key) - get(plain, key) for key in keys] == [2, 2, 0, 0]


def test_wordsmith_gives_one_social_skill_3_at_most():
    """p. 123"""

    def persuade(bonus):
        sheet = make(skills=[{"name": "Wordsmith", "ranks": 15}, {"name": "Persuade", "from_wordsmith": bonus}])
        return get(sheet, "skills", "Persuade", "total")

    assert persuade(3) == persuade(0) + 3
    with pytest.raises(Refusal):
        persuade(4)


def test_the_deaf_have_a_worse_cutback_in_other_tongues_alone():
    """p. 159"""
    names = ["Language: Westron", "Language: Sindarin", "Climb"]
    sheet = make(people="Gondorians", skills=names, abilities=[{"name": "Dull-eared", "level": 2}])
    assert [get(sheet, "skills", name, "cutback") for name in names] == [-5, -10, -5]


@pytest.mark.parametrize(("margin", "is_hit"), [(-1, False), (0, True)])
def test_an_attack_does_damage_from_a_result_equal_to_the_target(margin, is_hit):
    """pp. 219, 254"""
    sheet = make(weapons=["Longsword"])
    tn = tried(ATTACK, sheet)["terms"]["bonus"] + 15 - margin
    assert ("damage" in tried(ATTACK, sheet, "7 8", typed_defence=tn)) == is_hit


def test_a_ban_is_not_offered_as_a_modifier_of_the_roll():
    """p. 159: a borderline task is at −5, and two-handed weapons are ruled out."""
    sheet = make(weapons=["Dagger"], abilities=[{"name": "Crippling Wound", "variant": "One Hand"}])
    plain = tried(TEST, sheet, subject="Parry: Dagger")
    (key,) = [ask.key for ask in plain.asks if ask.kind == "flag"]
    assert tried(TEST, sheet, subject="Parry: Dagger", **{key: True})["terms"]["bonus"] == plain["terms"]["bonus"] - 5


@pytest.mark.parametrize(
    ("abilities", "ambar"),
    [
        (["Dark Secret"], 13),
        (["Dark Secret", "Dull-eared"], 12),
        ([{"name": "Dark Secret", "agreed_picks": 9}], 14),
        ([{"name": "Poor", "harmless": True}], 14),
        (["Hardy"], 14),
    ],
)
def test_each_harmful_flaw_of_10_picks_or_more_costs_a_point_of_ambar(abilities, ambar):
    """p. 196"""
    assert get(make(ambar_roll=14, abilities=abilities), "basic_ambar") == ambar


@pytest.mark.parametrize(("dice", "fails"), [("7 7", False), ("7 8", True)])
def test_the_fortunate_take_their_level_off_the_ambar_roll(dice, fails):
    """pp. 151, 197"""
    sheet = make(ambar_roll=12, abilities=[{"name": "Fortunate", "level": 2}])
    assert ("ambar_fails" in tried(AMBAR, sheet, dice)) == fails
