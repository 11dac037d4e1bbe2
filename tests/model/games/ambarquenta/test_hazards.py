"""Fear, falls, fire, poison, disease and weather (pp. 228-232, 239, 336-337).

Erland has Fortitude 15, Stamina 13, Swiftness 17, Vigour 11, 12 wounds a level and a GEP of 1. A location roll of 20 is
his bare thigh, whose first threshold is 7.
"""

import pytest

from model.games.ambarquenta.play.procedures import hazards, healing, passing, rounds, states
from model.games.ambarquenta.play.procedures.states import ROUNDS_IN_A_DAY, ROUNDS_IN_AN_HOUR
from model.games.procedures import Procedure
from tests.support.build import change, get, sample
from tests.support.table import Table


@pytest.fixture
def table():
    return Table(erland=sample("erland"))


def wait(table, length, dice=""):
    return table.play(Procedure("", lambda run: passing.pass_time(run, run.actors, length)), "erland", dice)


def conditions(table):
    return [own.name for own in states.conditions_of(table["erland"])]


def value(table, key):
    return get(table["erland"], key)


@pytest.mark.parametrize(
    ("dice", "fears", "penalty"),
    [
        ("9 9", [], 0),
        ("8 9", ["Frightened"], 1),
        ("6 6", ["Panicked"], 3),
        ("3 4", ["Unnerved", "Frozen with fear"], 6),
        ("3 3", ["Unmanned"], 0),
    ],
)
def test_fear_follows_table_9_27(table, dice, fears, penalty):
    table.play(hazards.FEAR, "erland", f"6 6 {dice}", bonus=20)
    assert (conditions(table), value(table, "condition_penalty_all_tests")) == (fears, penalty)


def test_a_new_test_ignores_the_penalty_of_the_fear_and_cannot_worsen_it_after_inspire(table):
    table.play(hazards.FEAR, "erland", "6 6  6 6", bonus=20)
    table.play(hazards.MASTER_FEAR, "erland", "2 2", way="inspired")
    assert conditions(table) == ["Panicked"]
    table.play(hazards.MASTER_FEAR, "erland", "9 9")
    assert conditions(table) == []


def test_a_fall_of_18_yards_deals_18d10_less_18_over_1d4_parts(table):
    record = table.try_out(hazards.FALL, "erland", "2 " * 18, yards=18, breaking="")
    assert [str(ask.dice) for ask in record.asks if ask.dice] == ["18d10-18", "1d4"]


def test_each_level_of_success_takes_two_yards_off_a_fall(table):
    # 6 + 6 + 16 = 28 against 20 leaves 3 yards: 3d10 - 6, and - 3 for soft ground.
    table.play(hazards.FALL, "erland", "6 6  5 5 4  20", yards=7, breaking="Swiftness", landing="Soft ground")
    assert value(table, "wound_points") == 5


def test_part_of_a_round_in_a_campfire_deals_2d10_less_2(table):
    table.play(hazards.FIRE, "erland", "4 4  1  20", whole_round=False)
    assert (value(table, "wound_points"), conditions(table)) == (6, [])


def test_one_who_catches_fire_burns_for_1d5_and_1_rounds(table):
    table.play(hazards.FIRE, "erland", "1 1  1  20   2 1  1")
    assert conditions(table) == ["Burning"]
    wait(table, 10, "1 1  1  20   1 1  1  20")
    assert (value(table, "wound_points"), conditions(table)) == (18, [])


def test_flames_are_put_out_at_the_tn_of_their_fire(table):
    table.play(hazards.FIRE, "erland", "1 1  1  20   2 1  5")
    table.play(hazards.PUT_OUT, "erland", "2 4")
    assert conditions(table) == []


@pytest.mark.parametrize("steps", [[30], [9, 1, 15, 5], [1] * 30])
def test_one_test_holds_for_all_stages_of_a_poison_however_time_passes(table, steps):
    table.play(hazards.POISON, "erland", poison="Aëgloth")
    elapsed = 0
    for step in steps:
        wait(table, step, "9 9" if elapsed < 10 <= elapsed + step else "")
        elapsed += step
    assert (value(table, "wound_points"), conditions(table)) == (18, [])


def test_an_attribute_stops_at_1_costs_wounds_beyond_and_returns_a_point_a_day(table):
    table.play(hazards.POISON, "erland", poison="Water of Moria")
    table.sheets["erland"] = change(table["erland"], misc_vigour=-7)
    # Stamina 10 now, so 2 + 2 fails. Vigour 4 can lose 3 of the 4 points.
    wait(table, 6 * ROUNDS_IN_AN_HOUR, "2 2  4")
    assert (value(table, "total_vigour"), value(table, "wound_points")) == (1, 5)
    table.sheets["erland"] = change(table["erland"], conditions=[{"name": "Weakened", "rounds": ROUNDS_IN_A_DAY}])
    wait(table, 2 * ROUNDS_IN_A_DAY)
    assert value(table, "total_vigour") == 3
    wait(table, ROUNDS_IN_A_DAY)
    assert (value(table, "total_vigour"), conditions(table)) == (4, [])


def test_a_physician_cancels_a_poison_before_its_onset_and_only_weakens_it_later(table):
    cure = {"healer": "stranger", "bonus": 20}
    table.play(hazards.POISON, "erland", poison="Aëgloth")
    table.play(healing.TREAT, "erland", "5 5", **cure)
    assert conditions(table) == []
    table.play(hazards.POISON, "erland", poison="Aëgloth")
    wait(table, 10, "3 3")
    table.play(healing.TREAT, "erland", "5 5", **cure)
    wait(table, 20)
    assert value(table, "wound_points") == 12 + 6 + 6


def test_a_moderate_disease_adds_the_mild_symptoms_and_fades_over_its_days(table):
    # 2 + 3 + 13 = 18 against 20 is LoF -1. It shows after a day, and 4 + 4 + 13 = 21 gives 10 days.
    table.play(hazards.DISEASE, "erland", "2 3  1", potency=25)
    wait(table, ROUNDS_IN_A_DAY, "4 4")
    assert (value(table, "action_allowance"), get(table["erland"], "weapons", "Broadsword", "attack")) == (12, 5)
    wait(table, 5 * ROUNDS_IN_A_DAY)
    assert value(table, "action_allowance") == 16
    wait(table, 5 * ROUNDS_IN_A_DAY)
    assert (value(table, "action_allowance"), conditions(table)) == (20, [])


@pytest.mark.parametrize(("degrees", "tn"), [(26, 21), (30, 21), (31, 24), (-1, 21), (-10, 21), (-11, 24), (-41, 33)])
def test_heat_and_cold_have_the_target_numbers_of_table_9_21(table, degrees, tn):
    record = table.try_out(hazards.WEATHER, "erland", degrees=degrees)
    assert [ask.value for ask in record.asks if ask.key == "stamina_tn"] == [tn]


def test_frost_wearies_and_wounds_one_who_is_spent(table):
    table.play(hazards.WEATHER, "erland", "4 4  7")
    assert value(table, "weariness_points") == 7
    table.sheets["erland"] = change(table["erland"], weariness_points=49)
    table.play(hazards.WEATHER, "erland", "8 8  5")
    assert (value(table, "weariness_points"), value(table, "wound_points")) == (49, 5)


def test_each_new_round_carries_a_poison_on(table):
    table.play(rounds.NEW_ROUND, "erland", "5 5")
    table.play(hazards.POISON, "erland", poison="Deadly Serpent's Bite")
    table.play(rounds.NEW_ROUND, "erland", "9 9  5 5")
    table.play(rounds.NEW_ROUND, "erland", "5 5")
    assert value(table, "wound_points") == 12
