"""The way in which a spell is cast, its total, and what casting it takes (pp. 296-306)."""

import pytest

from tests.support.build import change, get, make
from tests.support.fights import casting, tn_of

BEASTS, DECEPTIONS, FIRE = "Art: Beasts and Wilderness", "Art: Deceptions and Guises", "Art: Fire, Smoke, and Light"


def sorcerer(ranks=13):
    """Beast Cloak is of Beasts and Deceptions, with 3 ranks, TN 20 and 3 Corruption (p. 309)."""
    return make(spells=[{"name": "Beast Cloak", "ranks": ranks}])


def elf(ranks=13):
    return make(people="Sindar", spells=[{"name": BEASTS, "ranks": ranks}, "Beast Cloak"])


def test_only_an_art_with_the_ranks_for_all_three_options_is_cast_without_a_test():
    """pp. 304, 309: 3 ranks, 3 for no words, 3 for no gestures and 4 for at will."""
    casters = (elf(13), elf(12), sorcerer(13))
    assert [casting(sheet, ticked=["at will"]).is_complete for sheet in casters] == [True, False, False]
    assert not casting(elf(13)).is_complete


@pytest.mark.parametrize(("ticked", "tn"), [(["no words"], 23), (["no words", "no gestures"], 25)])
def test_a_second_option_adds_half_to_the_target_number(ticked, tn):
    """p. 305"""
    assert tn_of(casting(sorcerer(), ticked=ticked)) == tn


def test_ranks_to_spare_are_no_fault():
    """p. 305"""
    assert not casting(sorcerer(), ticked=["no words"]).obstacle


def test_the_modifier_is_added_and_each_other_spell_takes_4():
    """p. 305"""
    usual = casting(sorcerer())["terms"]["bonus"]
    assert casting(sorcerer(), cast_modifier=3)["terms"]["bonus"] == usual + 3
    assert (
        casting(change(sorcerer(), conditions=["Spell active", "Cast lately"]), cast_modifier=3)["terms"]["bonus"]
        == usual - 5
    )


@pytest.mark.parametrize("answers", [{"dice": "10 10"}, {"dice": "1 1", "cast_modifier": -9}])
def test_the_art_does_not_corrupt(answers):
    """p. 306"""
    assert casting(elf(), **answers)["toll"]["corruption"] == 0


@pytest.mark.parametrize(("realm", "bonus"), [(BEASTS, 2), (DECEPTIONS, 2), (FIRE, 0)])
def test_sorcerous_aptitude_helps_in_either_realm_of_a_spell(realm, bonus):
    """p. 298"""
    apt = change(sorcerer(), abilities=[{"name": "Sorcerous Aptitude", "choice": realm, "level": 2}])
    assert get(apt, "spells", 0, "total") - get(sorcerer(), "spells", 0, "total") == bonus


def test_a_spell_with_ranks_of_its_own_is_a_sorcery_beside_its_art():
    """pp. 303, 309"""
    sheet = make(people="Sindar", spells=[{"name": BEASTS, "ranks": 9}, {"name": "Beast Cloak", "ranks": 4}])
    assert [get(sheet, "spells", "Beast Cloak", key) for key in ("held", "corruption")] == [4, 3]


@pytest.mark.parametrize(("method", "points"), [("", 6), ("Sorcery", 6), ("Necromancy", 18)])
def test_a_spell_that_can_be_a_sorcery_is_necromancy_only_by_choice(method, points):
    """p. 311"""
    sheet = make(spells=[{"name": "Cloak of Shadow", "ranks": 3, "method": method}])
    assert get(sheet, "spells", 0, "corruption") == points


def test_ranks_bought_for_a_spell_come_on_top_of_those_that_were_taught():
    """p. 297"""
    assert get(make(spells=[{"name": "Beast Cloak", "ranks": 4, "apprenticeship": 2}]), "spells", 0, "held") == 6
