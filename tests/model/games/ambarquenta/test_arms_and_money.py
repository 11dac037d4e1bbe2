"""Figures of weapons and protection, and sums of money."""

import pytest

from model.engine.refusal import Refusal
from model.games.ambarquenta.equipment.money import MONEY, PRICE
from model.games.ambarquenta.equipment.whereabouts import list_for
from tests.support.build import act, change, get, make
from tests.support.shopping import bought


@pytest.mark.parametrize(("level", "points"), [(1, 8), (4, 5), (6, 5)])
def test_swift_strike_saves_action_points_down_to_half(level, points):
    """p. 144. A longsword's attack takes 9 (Table 10.1)."""
    sheet = make(
        weapons=["Longsword"], abilities=[{"name": "Swift Strike", "choice": "Blades: Medium", "level": level}]
    )
    assert get(sheet, "weapons", 0, "attack_ap").split()[0] == str(points)


def test_agile_helps_the_parry_and_not_the_attack():
    """p. 139"""
    plain = make(weapons=["Longsword"])
    agile = change(plain, abilities=[{"name": "Agile", "level": 2}])
    assert [get(agile, "weapons", 0, key) - get(plain, "weapons", 0, key) for key in ("parry", "attack")] == [2, 0]


@pytest.mark.parametrize(("name", "more"), [("Morningstar", " (+1P)"), ("Longsword", "")])
def test_spikes_add_damage_only_where_the_table_has_it_in_brackets(name, more):
    """p. 254"""
    sheet = make(weapons=[name, {"name": name, "spiked": True}])
    assert get(sheet, "weapons", 1, "damage") == get(sheet, "weapons", 0, "damage") + more


def test_fat_under_a_bears_hide_is_a_second_layer():
    """pp. 53, 159, 188. Half of cloth's 1 is added to hardened leather, and the sum is rounded up."""
    bear = make(people="Beornings", abilities=["Bear-skin"], bear_shape=True)
    fat = change(bear, abilities=["Bear-skin", "Corpulent"])
    assert get(fat, "protection_chest_blunt") == get(bear, "protection_chest_blunt") + 1


@pytest.mark.parametrize(("strength", "silver_pieces"), [(0, 3), (11, 3), (22, 3 * 2 * 2 * 3)])
def test_a_bow_costs_more_only_when_it_is_made_for_more_than_average_strength(strength, silver_pieces):
    """p. 184"""
    after = bought(make(gold_pieces=9), "Composite Bow", draw_strength=strength)
    assert 9 * 3072 - get(after, "money") == silver_pieces * 192


@pytest.mark.parametrize(
    ("pennies", "words"),
    [
        (0, "0 cp"),
        (3, "3 cp"),
        (48, "1 sp"),
        (2 * 192 + 4 + 1, "2 SP, 1 CP, 1 cp"),
        (3072 + 768, "1 GP, 1 gp"),
        (-52, "−1 sp, 1 CP"),
    ],
)
def test_a_sum_is_shown_in_the_fewest_coins(pennies, words):
    """p. 180"""
    assert MONEY.show(pennies) == words


def test_a_missing_price_is_shown_as_nothing():
    assert [PRICE.show(0), PRICE.show(""), MONEY.show("")] == ["", "", ""]


def test_a_purse_holds_no_debts():
    with pytest.raises(Refusal):
        make(silver_pennies=-1)


def test_arrows_that_are_found_again_are_counted_with_those_that_are_left():
    archer = make(weapons=[{"name": "Longbow", "ammunition": 20}])
    assert get(act(archer, "Ammunition", spent=5, gained=2)[0], "weapons", 0, "ammunition") == 17
    with pytest.raises(Refusal, match="only 22"):
        act(archer, "Ammunition", spent=23, gained=2)


@pytest.mark.parametrize(
    ("name", "key"), [("Longsword", "weapons"), ("leather jerkin", "armour"), ("Torch", "gear"), ("", "gear")]
)
def test_a_thing_goes_into_the_list_of_its_kind(name, key):
    assert list_for(make(), name).key == key
