"""Weariness, rest, marches and camps (pp. 230, 237-238, 245-247)."""

from fractions import Fraction

import pytest

from model.engine.sheet import Sheet
from model.games import party
from model.games.ambarquenta.play.procedures.camping import CAMP, SLEEP
from model.games.ambarquenta.play.procedures.marching import MARCH
from model.games.ambarquenta.play.procedures.resting import EXERT, GO_HUNGRY, REST, STAY_AWAKE
from model.games.ambarquenta.play.procedures.treating import COME_ROUND
from tests.support.build import change, get, make, reopened, sample, shown, typed, values_of
from tests.support.table import Table

ALL = "erland gori grimgar menelor"


def company():
    return Table(**{name: change(sample(name), open_ended=True) for name in ALL.split()})


def alone(name="erland", **entries):
    """A level holds 12 points for Erland, and 15 for Gori."""
    return Table(hero=change(sample(name), **entries))


def points(table):
    return get(table["hero"], "weariness_points")


def of_all(table, key):
    return [get(table[name], key) for name in ALL.split()]


def test_a_days_march_and_a_camp():
    table = company()
    first = table.play(MARCH, ALL, length=240)
    assert first["speeds"]["speeds"] == [Fraction(speed) for speed in ("2.85", "2.4", "2.85", "2.85")]
    assert (first["march"]["speed"], first["march"]["miles"]) == (Fraction("2.4"), Fraction("9.6"))
    assert of_all(table, "weariness_points") == [24, 45, 24, 24]
    assert of_all(table, "weariness_level") == ["Winded", "Weary", "Winded", "Winded"]

    assert "Nori will collapse" in table.try_out(MARCH, ALL, length=240).obstacle
    assert get(table.try_out(MARCH, ALL, length=240, collapse=True).sheets[1], "weariness_points") == 90
    # Gori's 15 points to the end of the fourth level, at 11.25 an hour.
    assert table.try_out(MARCH, ALL)["march"]["time"] == 800
    second = table.play(MARCH, ALL, length=160)
    assert second["warning"]["name"] == table["gori"].name
    assert (second["march"]["time"], second["march"]["miles"]) == (1600, Fraction("6.4"))
    assert of_all(table, "weariness_points") == [40, 75, 40, 40]
    assert of_all(table, "weariness_level") == ["Tired", "Spent", "Weary", "Weary"]
    assert of_all(table, "weariness_penalty") == [4, 8, 2, 2]

    night = table.play(CAMP, ALL, "1 3  2 3  1 3  5 2", metal_armour=True, watch__3=True, no_bedding__4=False)
    tests = [(event["tn"], event["total"], event["level"]) for event in night.events if event.id == "waking"]
    assert tests == [(18, 17, -1), (30, 24, -2), (20, 20, 0), (15, 21, 2)]
    table.play(REST, ALL, minutes=60)
    assert of_all(table, "weariness_points") == [13, 31, 0, 0]
    assert of_all(table, "weariness_level") == ["Winded", "Weary", "Fresh", "Fresh"]
    assert of_all(table, "physical_penalty") == [2, 6, 1, 1]
    assert table.try_out(MARCH, ALL)["march"]["speed"] == Fraction("2.1")


def test_a_march_warns_of_a_collapse_and_offers_to_pack_the_armour():
    table = company()
    plan = table.try_out(MARCH, ALL, length=400)
    # 76 points at 11.25 an hour: in the seventh hour.
    assert (plan["limit"]["name"], plan["limit"]["time"], plan["march"]["miles"]) == (table["gori"].name, 4060, 16)
    assert [ask.is_minor for ask in plan.asks if ask.key.startswith("pack")] == [True, False, True, True]
    packed = table.play(MARCH, ALL, pack__2=True, length=480)
    assert "limit" not in packed
    assert of_all(table, "weariness_points") == [48] * 4


def test_the_usual_march_is_one_watch_and_its_log_begins_with_the_distance():
    record = company().try_out(MARCH, ALL)
    assert record.text.startswith("9.6 miles in 4 hours, at 2.4 an hour; the clock moves 1 hour more")
    assert "collapse" not in record.text
    lengths = next(ask.options for ask in record.asks if ask.key == "length")
    assert [option.value for option in lengths[:3]] == [60, 120, 240]


def test_the_journey_to_rivendell():
    """p. 245."""
    hobbit = make(people="Harfoots", injuries=[{"part": "Hand", "level": 2}])
    record = Table(hero=hobbit).try_out(MARCH, "hero", basic_speed=Fraction("2.97"), journey=500, length=240)
    assert (round(record["march"]["speed"], 1), record["journey"]["days"]) == (Fraction("2.4"), 26)


def test_a_rider_goes_at_the_pace_of_the_mount_and_tires_little():
    table = alone(gear=[{"name": "Horse, heavy", "ridden": True}])
    # 5.5 on a trail and × 0.8 for the breed; a quarter of the horse's 4 points an hour.
    assert table.play(MARCH, "hero", length=480)["march"]["speed"] == Fraction("4.4")
    assert points(table) == 8
    assert "holds_up" in table.play(MARCH, "hero", "11")


def test_three_short_rests_are_not_three_first_levels():
    table = alone(weariness_points=40)
    seen = []
    for minutes in (10, 10, 10, 10, 59, 1):
        table.play(REST, "hero", minutes=minutes)
        seen.append(points(table))
    assert seen == [36, 36, 36, 24, 24, 0]


def test_levels_lost_since_a_rest_go_first_and_the_older_keep_their_time():
    table = alone(weariness_points=40)
    table.play(REST, "hero", minutes=20)
    table.play(EXERT, "hero", length=7)
    # Two new levels take 10 and 30 minutes, and the old ones 20 and 60.
    assert table.try_out(REST, "hero")["rest"]["time"] == 1200
    table.play(REST, "hero", minutes=60)
    assert values_of(table["hero"], "weariness_points rest_needed") == [24, "60"]


def test_a_short_rest_takes_a_point_a_minute_while_fresh():
    table = alone("gori", weariness_points=14)
    assert [table.try_out(REST, "hero", minutes=time)["weariness_now"]["points"] for time in (4, 9, 10)] == [10, 5, 0]


def test_an_elf_rests_in_a_third_of_the_time():
    elf = make(people="Sindar")
    table = Table(hero=change(elf, weariness_points=2 * get(elf, "weariness_per_level") + 1))
    assert table.play(REST, "hero")["rest"]["time"] == 140
    assert points(table) == 0


def test_a_total_that_is_typed_lower_takes_the_lasting_points_with_it():
    sheet = change(sample("erland"), weariness_points=30, toil_points=20, hunger_points=10, rest_needed="20, 60")
    lower = typed(sheet, "15", "weariness_points")
    assert values_of(lower, "toil_points hunger_points rest_needed") == [5, 10, "60"]
    table = Table(hero=typed(lower, "40", "weariness_points"))
    table.play(REST, "hero")
    assert points(table) == 15


def test_thirds_of_a_point_add_up_across_a_saved_file():
    table = alone()
    for _ in range(3):
        table.play(EXERT, "hero", activity="Concentration")
        table.sheets["hero"] = reopened(table["hero"])
    assert points(table) == 1
    assert "3.75" in str(shown(alone("gori").try_out(EXERT, "hero").sheets[0]))


@pytest.mark.parametrize(("activity", "gain"), [("Crawling", 2), ("Surgery", 10), ("Reading", 2), ("Hard study", 3)])
def test_half_an_hour_of_exertion(activity, gain):
    """Tables 7.2 and 9.26."""
    assert alone().try_out(EXERT, "hero", activity=activity, length=30)["weariness"]["points"] == gain


def test_weariness_past_the_last_level_calls_for_a_test():
    """Gori's six levels hold 90 points, and a round of melee adds 3.75."""
    tables = [alone("gori", weariness_points=start) for start in (87, 88)]
    for table in tables:
        table.play(EXERT, "hero", unable=True)
    assert [len(table["hero"].document.tables.get("due_tests", ())) for table in tables] == [0, 1]


def test_collapse_lowers_attributes_or_kills():
    table = alone(weariness_points=72)
    # Stamina 13 − 8 against 20. Two attributes lose 1 each, and the second die spares all.
    lowered = table.try_out(EXERT, "hero", "4 5  3 2  1 10", unable=True)
    assert get(lowered.sheets[0], "total_deftness") == get(table["hero"], "total_deftness") - 1
    assert "death" in table.try_out(EXERT, "hero", "1 3", unable=True)


def test_the_exhausted_come_round_by_rest_or_by_a_test():
    table = alone(weariness_points=65, toil_points=65)
    assert table.try_out(REST, "hero", minutes=10)["weariness_now"]["points"] == 60
    assert ["roused" in table.try_out(COME_ROUND, "hero", dice) for dice in ("7 7", "7 8")] == [False, True]


def test_staying_awake_grows_harder_by_the_hour_and_only_sleep_mends_it():
    table = alone()
    # Stamina 13 − 1 against 20 and 22, and then − 2 against 24.
    table.play(STAY_AWAKE, "hero", "4 4  4 5", hours=2)
    assert table.play(STAY_AWAKE, "hero", "6 8")["awake"]["tn"] == 24
    table.play(REST, "hero", minutes=200)
    table.play(SLEEP, "hero", hours=4)
    assert points(table) == 13
    table.play(SLEEP, "hero", meal=False)
    assert points(table) == 0


def test_toil_needs_a_meal_and_hunger_outlasts_the_night():
    table = alone(weariness_points=10, toil_points=10)
    table.play(GO_HUNGRY, "hero", "7 8", meals=2)
    table.play(SLEEP, "hero", meal=False)
    assert points(table) == 25
    table.play(SLEEP, "hero")
    assert points(table) == 15


def test_hunger_wounds_one_who_is_spent():
    table = alone(weariness_points=49, hunger_points=49)
    table.play(GO_HUNGRY, "hero", "7")
    assert values_of(table["hero"], "weariness_points wound_points") == [49, 7]


def test_bleeding_goes_on_and_the_player_is_told_before_it_kills():
    table = alone(conditions=[{"name": "Bleeding", "amount": 2}, {"name": "Stunned", "rounds": 3}])
    assert "bleed to death in 3 minutes 7 rounds" in table.try_out(REST, "hero", minutes=10).obstacle
    assert get(table.try_out(REST, "hero", minutes=10, bleeding=True).sheets[0], "health_level") == "Dead"
    assert "condition_over" in table.play(REST, "hero", minutes=1)
    assert get(table["hero"], "wound_points") == 20


def test_shock_is_tested_every_two_hours():
    table = alone(wound_points=29, conditions=[{"name": "In shock"}])
    table.play(REST, "hero", minutes=90)
    # Stamina 13 with no penalty, against 25.
    assert "still_in_shock" in table.play(REST, "hero", "5 6", minutes=30)
    assert "out_of_shock" in table.play(REST, "hero", "5 7", minutes=600)


def test_the_time_of_a_party_moves_its_clock_and_passes_for_all():
    stunned = change(sample("gori"), conditions=[{"name": "Stunned", "rounds": 3}])
    table = Table(erland=sample("erland"), gori=stunned, party=Sheet(party.new("Company")))
    record = table.try_out(MARCH, "erland", length=480)
    # Two watches and two halts from 8:00.
    assert str(party.Time.at(record.sheets[-1][party.clock])) == "Day 1, 18:00"
    assert "condition_over" in record
