"""Mounts and pack animals (pp. 245-248, 272-275)."""

from fractions import Fraction

import pytest

from model.games.ambarquenta.character import size, skills
from model.games.ambarquenta.equipment import armour, gear, weapons
from model.games.ambarquenta.play import beasts, due_tests, health_track, penalties, weariness_track
from model.games.ambarquenta.play.procedures import attacking, due_kinds, harm, marching, mounts, riding
from model.games.procedures import Procedure
from tests.support.build import change, sample
from tests.support.table import Table


def with_beast(sheet, name="Horse, medium", *more, **details):
    """The beast is the first row of the gear."""
    rows = [{"name": name, **details}, *more, *sheet.document.rows(gear.table)]
    return sheet.after(sheet.document.with_rows(gear.table, rows))


def with_ride(sheet, total):
    rows = [row for row in sheet.document.rows(skills.table) if row["name"] != "Ride"]
    bare = sheet.after(sheet.document.with_rows(skills.table, [{"name": "Ride", "ranks": 2}, *rows]))
    return bare.after(bare.document.with_row(skills.table, 0, {"misc": total - bare.get(skills.total, 0)}))


def load_of(pounds, beast):
    return {"name": "Ore", "weight_each": pounds, "container": beast}


@pytest.fixture
def rider():
    return with_ride(with_beast(sample("erland"), ridden=True), 9)


def test_a_horse_of_bmr_20_with_a_penalty_of_3_has_the_gaits_of_page_273():
    sheet = with_beast(sample("erland"), wounds=59)
    assert sheet.get(beasts.penalty) == 3
    assert [sheet.get(field) for field in beasts.yards.values()] == [17, 34, 51, 85]


def test_360_lb_on_a_heavy_horse_give_the_gep_of_page_274():
    sheet = with_beast(sample("erland"), "Horse, heavy", load_of(360, "Horse, heavy"))
    assert (sheet.get(beasts.capacity), sheet.get(beasts.gep), sheet.get(beasts.walk)) == (320, 2, 14)


def test_a_mount_bears_its_rider_and_30_lb_of_tack_whether_or_not_the_saddle_is_listed():
    bare = sample("erland").document.with_values({size.weight_lb: 170})
    for table in (gear.table, weapons.table, armour.table):
        bare = bare.with_rows(table, ())
    sheet = sample("erland").after(bare)
    saddle = {"name": "Saddle, riding", "container": "Pony"}
    assert with_beast(sheet, "Pony", ridden=True).get(beasts.load) == 200
    assert with_beast(sheet, "Pony", saddle, ridden=True).get(beasts.load) == 200
    assert with_beast(sheet, "Pony", saddle).get(beasts.load) == 25


def test_a_breed_changes_what_the_beast_bears():
    assert with_beast(sample("erland"), breed="Mearas").get(beasts.capacity) == 360


def test_ride_caps_attacks_and_parries_in_the_saddle_only(rider):
    on_foot = rider.after(rider.document.with_row(gear.table, 0, {"ridden": False}))
    # The broadsword has 13, and Erland a Physical Penalty of 1.
    sword = rider.find(weapons.name, "Broadsword")
    assert (mounts.ride_cap(rider), mounts.ride_cap(on_foot)) == (9, None)
    assert (rider.get(penalties.attack_now, sword), on_foot.get(penalties.attack_now, sword)) == (8, 12)
    assert on_foot.get(penalties.parry_now, sword) - rider.get(penalties.parry_now, sword) == 4


def test_a_rider_travels_at_the_pace_of_the_horse_unless_the_ground_forbids_it():
    sheet = with_beast(sample("erland"), "Horse, heavy", ridden=True, weariness=43)
    assert mounts.travel_pace(sheet, 3, Fraction(11, 2)) == Fraction(11, 2) * Fraction(8, 10) * Fraction(9, 10)
    assert mounts.travel_pace(sheet, Fraction(1, 2), 0) == Fraction(1, 2)
    assert mounts.travel_pace(with_beast(sample("erland")), 3, Fraction(11, 2)) == 3


def test_an_hour_at_a_walk_costs_the_horse_4_points_and_its_rider_1(rider):
    table = Table(erland=rider)
    table.play(riding.RIDE, "erland", rounds=600)
    assert (table["erland"].get(beasts.weariness), table["erland"][weariness_track.weariness_points]) == (4, 1)


@pytest.mark.parametrize(("roll", "founders"), [("20", True), ("21", False)])
def test_a_horse_founders_on_20_after_two_days_without_food(rider, roll, founders):
    table = Table(erland=rider)
    table.play(riding.FOUNDERING, "erland", roll, times=2)
    assert table["erland"][beasts.is_mounted] is not founders


def test_a_rider_who_fails_by_two_levels_at_a_canter_takes_5d10(rider):
    def shaken(run):
        mounts.shake_rider(run.actor, "a wound")
        due_kinds.settle_all(run, run.actor)

    table = Table(erland=rider)
    # 3 + 4 + 9 - 1 = 15, against 20 + 5. The right thigh has no armour.
    record = table.play(Procedure("", shaken), "erland", "3 4  1 1 1 1 1  20", gait="Canter")
    assert record["unhorsed"]["dice"] == 5
    assert table["erland"][health_track.wound_points] == 5
    assert not table["erland"][beasts.is_mounted]
    assert not table["erland"].size(due_tests.table)


def test_an_attack_from_the_saddle_is_capped_and_mounted_combat_raises_both_cap_and_test(rider):
    def bonus(sheet):
        record = Table(erland=sheet).try_out(attacking.ATTACK, "erland", weapon=sheet.find(weapons.name, "Broadsword"))
        return record["terms"]["bonus"]

    assert (bonus(rider), bonus(change(rider, abilities=["Mounted Combat"]))) == (8, 10)


def test_a_critical_injury_in_the_saddle_calls_for_ride_against_20(rider):
    def struck(run):
        # The bare thigh's first threshold is 7.
        harm.blow(run, run.actor, 8, "blunt")

    table = Table(erland=rider)
    table.play(Procedure("", struck), "erland", "20")
    assert (mounts.UNHORSING, 20) in table["erland"].rows_of(due_tests.kind, due_tests.tn)


def test_a_day_on_horseback_covers_44_miles_of_trail(rider):
    table = Table(erland=rider)
    record = table.play(marching.MARCH, "erland", length=480)
    assert record["march"]["miles"] == 44
    assert (table["erland"].get(beasts.weariness), table["erland"][weariness_track.weariness_points]) == (32, 8)
