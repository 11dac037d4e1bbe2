"""Treatment and days of healing (pp. 233-236)."""

from fractions import Fraction

import pytest

from model.games.ambarquenta.play.procedures.camping import SLEEP
from model.games.ambarquenta.play.procedures.healing import HEAL, TREAT
from model.games.ambarquenta.play.procedures.plain_tests import TEST
from model.games.ambarquenta.play.procedures.resting import EXERT
from tests.support.build import change, get, make, reopened, sample, values_of
from tests.support.table import Table


def injury(code, part="Knee", **more):
    return {"part": part, "side": "R", "severity": code[:-3], "level": int(code[-3]), "aspect": code[-1], **more}


def ward(**entries):
    """Erland has Vigour 11 and Health 12, and heals 2 a day. Menelor has First Aid 13 and Physician 9."""
    return Table(erland=change(sample("erland"), **entries), menelor=sample("menelor"))


def columns(table, keys, row=0):
    return [get(table["erland"], "injuries", row, key) for key in keys.split()]


def injuries_of(sheet):
    return sheet.document.tables.get("injuries", ())


def splinted():
    table = ward(wound_points=29, injuries=[injury("S3-B")], open_ended=True)
    eased = table.play(TREAT, "erland", "7 6", need="pain")
    assert eased["untreated"]["left"] == ["a serious blunt injury in the right knee (S3-B)"]
    assert (eased["healing"]["tn"], eased["healing"]["total"], eased["time"]["time"]) == (25, 26, 125)
    assert values_of(table["erland"], "wound_points health_level") == [24, "Hurt"]
    assert "has been eased" in table.try_out(TREAT, "erland", need="pain").obstacle
    splint = table.play(TREAT, "erland", "3 4 2 5 1  9 8")
    assert [splint["healing"][key] for key in ("tn", "total", "level")] == [25, 26, 1]
    assert splint["time"]["time"] == 150
    assert columns(table, "base_days lasting_loss") == [4, False]
    assert "only once" in table.try_out(TREAT, "erland", need="injury 0").obstacle
    assert [get(table["menelor"], "skills", skill, "marker") for skill in ("First Aid", "Physician")] == [True, True]
    return table


def test_ten_days_of_healing():
    table = splinted()
    dice = {1: "6 5", 5: "7 4", 7: "5 4", 8: "2 4"}
    seen, events = [], []
    for day in range(1, 11):
        events += table.play(HEAL, "erland", dice.get(day, "")).events
        table.sheets["erland"] = reopened(table["erland"])
        seen.append(values_of(table["erland"], "wound_points injury_levels injury_penalty"))
    wounds, levels, penalties = map(list, zip(*seen, strict=True))
    assert wounds == [22, 20, 18, 16, 14, 12, 6, 4, 2, 0]
    assert levels == penalties == [3, 3, 3, 3, 2, 2, 2, 1, 1, 1]
    tests = [(event["tn"], event["total"], event["level"]) for event in events if event.id in ("vigour", "weekly")]
    assert tests == [(25, 22, -1), (20, 22, 1), (15, 21, 2), (15, 17, 1)]
    assert [event["days"] for event in events if event.id == "mending"] == [5, 3, 3]
    assert values_of(table["erland"], "health_level universal_penalty physical_penalty") == ["Hale", 1, 2]
    assert columns(table, "level days_served days_needed") == [1, 2, 3]

    at_once = splinted()
    at_once.play(HEAL, "erland", " ".join(dice.values()), days=10)
    stepped, whole = (change(own["erland"], dice_log=[]).document for own in (table, at_once))
    assert stepped == whole

    assert "lasting_loss" not in table.play(HEAL, "erland")
    assert not injuries_of(table["erland"])


def test_pain_is_eased_again_only_below_the_level_of_before():
    table = ward(wound_points=29)
    table.play(TREAT, "erland", "9 8", skill="Physician")
    assert get(table["erland"], "wound_points") == 17
    worse = [Table(erland=change(table["erland"], wound_points=points)) for points in (36, 37)]
    assert [bool(own.try_out(TREAT, "erland").obstacle) for own in worse] == [True, False]


def test_a_healer_may_be_a_typed_bonus_or_the_patient():
    table = ward(wound_points=10)
    assert table.try_out(TREAT, "erland", "1 2", healer="stranger", bonus=12)["pain_eased"]["points"] == 6
    # The patient is counted after the company.
    assert table.try_out(TREAT, "erland", "5 5", healer=len(table.sheets) - 1)["healing"]["tn"] == 18


def test_a_likely_botch_is_told_before_any_dice():
    """Erland has no rank of Physician, and a splint takes TN 25 (p. 235)."""
    broken = change(sample("erland"), injuries=[{"part": "Knee", "side": "R", "severity": "S", "level": 3}])
    assert Table(erland=broken).try_out(TREAT, "erland")["likely_botch"]["percent"] == 100


def test_shock_is_treated_with_three_for_each_level_of_success():
    table = ward(wound_points=13, conditions=[{"name": "In shock"}])
    record = table.play(TREAT, "erland", "5 5  1 3", healing_bonus=11)
    assert (record["recovery"]["total"], record["recovery"]["tn"]) == (20, 20)
    assert not table["erland"].document.tables.get("conditions")


def test_first_aid_slows_bleeding_once_and_a_physician_stops_it():
    table = ward(conditions=[{"name": "Bleeding", "amount": 3}])
    table.play(TREAT, "erland", "5 5", healing_bonus=10)
    assert (get(table["erland"], "wound_points"), get(table["erland"], "conditions", 0, "amount")) == (18, 1)
    assert "Physician" in table.try_out(TREAT, "erland", skill="First Aid").obstacle
    assert table.play(TREAT, "erland", "5 5", skill="Physician", healing_bonus=10)["bleeding_treated"]["left"] == 0
    assert get(table["erland"], "wound_points") == 23


def test_late_treatment_is_harder_and_keeps_the_days_that_were_rested():
    table = ward(injuries=[injury("S2-B")])
    table.play(HEAL, "erland", "4 5", days=3)
    assert table.play(TREAT, "erland", "1 1 1 1 1  9 9")["healing"]["tn"] == 27
    assert columns(table, "days_served days_needed lasting_loss") == [3, 4, False]


def test_an_untreated_fracture_leaves_a_lasting_loss():
    table = ward(injuries=[injury("S1-B")])
    record = table.play(HEAL, "erland", "2 2  2", days=5, impaired="Nimbleness")
    assert (record["lasting_loss"]["attribute"], record["lasting_loss"]["points"]) == ("Nimbleness", 2)


def test_hard_exertion_forfeits_the_days_of_the_level():
    table = ward(injuries=[injury("S2-B", days_needed=5, days_served=3)])
    table.play(EXERT, "erland", activity="Reading")
    assert columns(table, "days_served") == [3]
    table.play(EXERT, "erland", activity="Melee")
    assert columns(table, "days_served days_needed") == [0, 5]


def test_an_infection_halts_the_injury_and_not_the_wound_points():
    table = ward(wound_points=10, injuries=[injury("S3-E")])
    # LoF −2 makes 5 + 2 days; the evening's test is a bare success.
    table.play(HEAL, "erland", "2 3  7 7")
    assert [columns(table, "notation", row) for row in (0, 1)] == [["Knee (R) S3-E"], ["Knee (R) INF3-E"]]
    # The physician's LoS +2 gives +6: 20 + 11 + 6 against 25 is LoS +3.
    table.play(HEAL, "erland", "5 5  10 10", healer="stranger", bonus=21)
    assert (len(injuries_of(table["erland"])), get(table["erland"], "wound_points")) == (1, 6)
    assert columns(table, "days_served days_needed") == [0, 7]


@pytest.mark.parametrize(
    ("level", "dice", "now"), [(1, "2 3", 0), (2, "5 5", 1), (3, "7 7", 3), (4, "7 7", 5), (4, "6 7", 6)]
)
def test_an_infection_is_beaten_at_level_0_and_kills_at_level_6(level, dice, now):
    record = ward(injuries=[injury(f"INF{level}-E")]).play(SLEEP, "erland", dice)
    assert (record["infection"]["level"], "death" in record) == (now, now == 6)


@pytest.mark.parametrize(
    ("code", "more", "infected"),
    [
        ("S3-B", {}, False),
        ("G4-B", {}, True),
        ("M1-F", {}, False),
        ("S2-F", {}, True),
        ("M1-P", {}, True),
        ("S3-E", {"people": "Sindar"}, False),
        ("S3-E", {"abilities": ["Immune"]}, False),
    ],
)
def test_only_the_open_wounds_of_mortals_become_infected(code, more, infected):
    table = Table(patient=make(injuries=[injury(code)], **more))
    assert ("infected" in table.try_out(HEAL, "patient", "1 1", vigour_bonus=0)) == infected


def test_an_elf_mends_in_half_the_time_and_may_drop_two_levels_in_a_day():
    table = Table(elf=make(people="Sindar", injuries=[injury("M2-B", treatment="well treated")]))
    record = table.play(HEAL, "elf", "10 10  10 10")
    assert [event["days"] for event in record.events if event.id == "mending"] == [Fraction(1, 4)] * 2
    assert not injuries_of(table["elf"])


def test_a_house_of_healing_restores_health_once_and_then_doubles_the_rate():
    table = ward(wound_points=30)
    # 9 + 5 against 25, 20 and 20.
    table.play(HEAL, "erland", "5 6  3 3  2 3", days=3, house=True)
    assert get(table["erland"], "wound_points") == 30 - 12 - 4 - 2


def test_half_points_of_healing_add_up_from_day_to_day():
    table = Table(gori=change(sample(), wound_points=20, abilities=["Slow Recovery"]))
    for _ in range(4):
        table.play(HEAL, "gori")
    assert get(table["gori"], "wound_points") == 14


@pytest.mark.parametrize(
    ("kind", "dice", "left"), [("subdual", "", [20, 12]), ("poison", "", [26, 18]), ("bleeding", "9 10", [26, 18])]
)
def test_special_damage_heals_faster(kind, dice, left):
    table = ward(special_damage=True, wound_points=30, **{f"{kind}_points": 20})
    table.play(HEAL, "erland", dice)
    assert values_of(table["erland"], f"wound_points {kind}_points") == left


def test_the_special_wounds_are_no_more_than_the_wounds_that_are_left():
    table = ward(wound_points=20, bleeding_points=10, poison_points=10)
    table.play(HEAL, "erland", days=5)
    assert (
        sum(values_of(table["erland"], "bleeding_points poison_points")) == get(table["erland"], "wound_points") == 10
    )


def test_a_fed_day_of_rest_takes_three_dice_of_hunger():
    table = ward(weariness_points=20, hunger_points=15)
    table.play(HEAL, "erland", "1 2 3")
    assert values_of(table["erland"], "weariness_points hunger_points") == [9, 9]


def test_the_dead_do_not_heal():
    table = ward(wound_points=20, conditions=[{"name": "Dead"}])
    assert [table.try_out(own, "erland").obstacle for own in (HEAL, TREAT)] == ["Erland Gerefel is dead"] * 2
    table.play(HEAL, "erland menelor")
    assert get(table["erland"], "wound_points") == 20


def test_the_worst_untreated_injury_is_offered_before_the_pain():
    table = ward(wound_points=9, injuries=[injury("M1-B"), injury("S2-E", "Calf")])
    need = table.try_out(TREAT, "erland").asks[0]
    assert (need.value, [option.value for option in need.options]) == ("injury 1", ["injury 1", "injury 0", "pain"])


def test_healing_begins_with_what_an_untreated_injury_costs():
    """Table 9.23."""
    warning = ward(injuries=[injury("S3-B")]).try_out(HEAL, "erland").steps[0].verdicts[0]
    assert (warning["days"], warning["treated"]) == (5, 4)
    assert "lasting loss" in warning.words


def test_the_ends_of_clocks_follow_the_result_and_a_late_casting_ends_unsaid():
    table = ward(wound_points=9, conditions=[{"name": name, "rounds": 3} for name in ("Cast lately", "Prone")])
    verdicts = table.try_out(TREAT, "erland", "7 6").steps[0].main_verdicts
    assert (verdicts[0].id, verdicts[-1]["what"]) == ("pain_eased", "Prone")
    assert not any("Cast lately" in event.words for event in verdicts)


def test_the_terms_of_a_roll_name_the_burden_apart():
    """Erland is Hurt, and carries enough for −1."""
    record = ward(wound_points=14).try_out(TEST, "erland", subject="Climb")
    assert "wounds and weariness −1, burden −1" in record["terms"].words
