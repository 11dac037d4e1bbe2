"""Five worked cases of a fight, each with every figure on the way. The expected values were reckoned from the book."""

from model.games.ambarquenta.play.procedures import passing, rounds, states
from model.games.ambarquenta.play.procedures.attack_plan import PREPARE
from model.games.ambarquenta.play.procedures.attacking import ATTACK
from model.games.ambarquenta.play.procedures.casting import CAST
from model.games.ambarquenta.play.procedures.healing import TREAT
from model.games.ambarquenta.play.procedures.rounds import END_FIGHT, NEW_ROUND
from model.games.procedures import Procedure
from tests.support.build import get, typed, values_of
from tests.support.fights import conditions, injuries, points_left, rolls, table_of

STATE = "wound_points health_level weariness_points weariness_level universal_penalty physical_penalty"


def initiatives(table):
    return [values_of(sheet, "round_points_at_start initiative") for sheet in table.sheets.values()]


def test_a_round_of_melee_with_parries():
    table = table_of("grimgar erland")
    table.play(NEW_ROUND, "erland grimgar", "7 2  6 9")
    assert initiatives(table) == [[23, 22], [22, 22]]
    assert rounds.turn_order(list(table.sheets.values())) == [1, 0]

    record = table.play(ATTACK, "erland", "6 5  4 5")
    assert rolls(record) == {"attack": (23, 14), "parry": (23, 23)}
    assert (record["defence"]["is_stopped"], points_left(table)) == (True, [15, 13])

    record = table.play(ATTACK, "grimgar", "7 4  3 6  52  1 3")
    assert rolls(record) == {"attack": (26, 16), "parry": (23, 26), "shock": (15, 12)}
    assert (record["hit"]["gross"], record["hit"]["stopped"], points_left(table)) == (18, 4, [4, 8])

    record = table.play(ATTACK, "erland", "8 6  5 6  20  4 6")
    assert rolls(record) == {"attack": (21, 14), "parry": (18, 21), "berserk": (23, 20)}
    assert (record["hit"]["gross"], points_left(table)) == (14, [2, 0])

    table.play(END_FIGHT, "erland grimgar")
    assert values_of(table["erland"], STATE) == [14, "Hurt", 2, "Fresh", 2, 3]
    assert values_of(table["grimgar"], STATE) == [10, "Hale", 2, "Fresh", 0, 1]
    assert injuries(table) == [["Thigh (R) M1-E"], ["Chest S2-E"]]
    assert get(table["erland"], "skills", "Blades: Medium", "marker")
    assert not get(table["grimgar"], "skills", "Axes: Two-handed", "marker")


def test_a_size_difference_both_ways():
    table = table_of("erland gori")
    table.play(NEW_ROUND, "erland gori", "10 8  4 7")
    assert initiatives(table) == [[20, 20], [22, 17]]

    record = table.play(ATTACK, "erland", "8 7  6 4  45", defence=1)
    assert rolls(record) == {"attack": (24, 10), "parry": (23, 24)}
    assert (record["hit"]["gross"], record["hit"]["stopped"], points_left(table)) == (23, 12, [11, 17])

    record = table.play(ATTACK, "gori", "3 5  7 6", defence="dodge")
    assert (record["attack"]["result"], rolls(record)["parry"], points_left(table)) == (23, (23, 23), [9, 7])

    record = table.play(ATTACK, "erland", "9 5  67  60  4 7", defence="none")
    assert (record["attack"]["result"], record["shield"]["gross"]) == (23, 23)
    assert (str(record["location"]["spot"]), "whole" in record, points_left(table)) == ("Upper Arm (L)", True, [0, 7])

    record = table.play(ATTACK, "gori", "2 6  30")
    assert (record["attack"]["result"], record["attack"]["level"], record["hit"]["gross"]) == (14, 0, 6)
    assert str(record["hit"]["spot"]) == "Thigh (R)"

    table.play(END_FIGHT, "erland gori")
    assert values_of(table["erland"], STATE) == [6, "Hale", 2, "Fresh", 0, 1]
    assert values_of(table["gori"], STATE) == [11, "Hale", 3.75, "Fresh", 1, 5]
    assert injuries(table) == [[], ["Chest M1-E"]]


def test_two_shots_with_open_ended_rolls_up_and_down():
    table = table_of("grimgar erland")
    table.play(NEW_ROUND, "grimgar erland", "3 5  1 4", deed="Shortbow", deed__2="No weapon")
    assert initiatives(table) == [[20, 19], [21, 20]]
    table.play(PREPARE, "grimgar", aims=2)
    assert points_left(table) == [9, 21]

    record = table.play(ATTACK, "grimgar", "10 9 10 3  8 5  36  1 2 4", yards=40)
    assert rolls(record) == {"attack": (40, 16), "parry": (27, 40), "shock": (10, 12)}
    assert (record["attack"]["level"], record["hit"]["gross"], record["stunned"]["rounds"]) == (5, 15, 1)
    assert values_of(table["erland"], "wound_points health_level universal_penalty") == [12, "Hale", 2]
    assert points_left(table) == [3, 16]
    assert table.play(PREPARE, "grimgar")["owed"]["owed"] == 4

    table.play(NEW_ROUND, "grimgar erland", "10 9  2 6")
    assert initiatives(table) == [[17, 16], [22, 19]]
    assert [get(sheet, "weariness_points") for sheet in table.sheets.values()] == [0.5, 2]

    record = table.play(ATTACK, "grimgar", "6 7  4 5  16  6 7", yards=40, halve=True)
    assert rolls(record) == {"attack": (19, 16), "parry": (18, 19)}
    assert (record["hit"]["wounds"], record["wounds"]["points"], points_left(table)) == (6, 3, [7, 17])

    table.play(END_FIGHT, "grimgar erland")
    assert values_of(table["erland"], f"{STATE} current_ambar") == [15, "Hurt", 4, "Fresh", 2, 3, 11]
    assert (injuries(table), conditions(table["erland"])) == ([[], ["Belly S2-P"]], {})
    assert get(table["grimgar"], "weariness_points") == 1
    assert get(table["grimgar"], "weapons", "Shortbow", "ammunition") == 18


def test_a_deadly_wound_shock_and_bleeding_over_eight_rounds():
    table = table_of("grimgar menelor gori", bleeding_wounds=True)
    table.play(NEW_ROUND, "grimgar menelor", "4 8  10 3")
    assert initiatives(table)[:2] == [[21, 20], [17, 17]]

    assert "death" in table.try_out(ATTACK, "grimgar", "9 8  5 6  7 5", called="Neck −8")
    record = table.play(ATTACK, "grimgar", "9 8  5 6  7 5  4 6  8 4", called="Neck −8", death_ambar="bonus")
    assert rolls(record) == {"attack": (24, 12), "parry": (20, 24), "death": (31, 30), "shock": (22, 30)}
    assert (record["hit"]["gross"], record["injury"]["code"], record["stunned"]["rounds"]) == (24, "D4", 5)
    assert points_left(table)[:2] == [6, 10]
    table.play(END_FIGHT, "grimgar menelor")
    assert (get(table["menelor"], "wound_points"), conditions(table["menelor"])) == (20, {"Bleeding": 0, "Stunned": 5})

    by_rounds = table_of("")
    by_rounds.sheets["menelor"] = table["menelor"]
    course = []
    for number in range(2, 10):
        by_rounds.play(NEW_ROUND, "menelor", "1 1")
        course.append(values_of(by_rounds["menelor"], "wound_points health_level injury_penalty"))
        assert states.has(by_rounds["menelor"], "Stunned") == (number <= 6)
    levels = 2 * ["Hurt"] + 4 * ["Injured"] + 2 * ["Wounded"]
    assert course == [list(row) for row in zip(range(24, 53, 4), levels, 6 * [4] + 2 * [5], strict=True)]

    record = table.play(TREAT, "menelor", "9 6", healer=1)
    state = values_of(table["menelor"], f"{STATE} bleeding_points current_ambar")
    assert state == [52, "Wounded", 2, "Fresh", 5, 6, 32, 11]
    assert (injuries(table)[1], conditions(table["menelor"])) == (["Neck G4-E"], {})
    assert [get(table[name], "weariness_points") for name in ("grimgar", "gori")] == [2, 0.25]
    assert record["marker"]["subject"] == "First Aid"


def test_a_spell_that_is_active_one_that_is_dodged_in_vain_and_one_that_fails():
    table = table_of("menelor grimgar")
    refused = table.try_out(CAST, "menelor", spell=3)
    assert (refused.changes, refused.obstacle) == (None, "Lightning needs 5 ranks, and Menelor has 4")
    table.sheets["menelor"] = typed(table["menelor"], "5", "spells", "Lightning", "ranks")

    record = table.play(CAST, "menelor", "6 4", spell=2, motive="good")
    assert (rolls(record), record["toll"].figures) == ({"cast": (23, 16)}, {"weariness": 3, "corruption": 0})
    assert record["works"].words == "Create Light works, 2 levels of success (LoS +2). It lasts 30 minutes."
    assert "marker" not in record
    table.play(Procedure("Wait", lambda run: passing.pass_time(run, run.actors, 20)), "menelor")

    table.play(NEW_ROUND, "menelor grimgar", "5 7  1 6", deed="Spells")
    assert initiatives(table) == [[22, 21], [18, 17]]
    record = table.play(CAST, "menelor", "9 7  8 6  6 9  60  5 3", spell=3)
    assert rolls(record) == {"cast": (27, 25), "attack": (24, 14), "parry": (22, 24), "berserk": (21, 20)}
    assert (record["hit"]["gross"], record["marker"]["subject"], points_left(table)) == (12, "Lightning", [6, 16])
    assert values_of(table["menelor"], "weariness_points corruption_points") == [8, 6]

    table.play(NEW_ROUND, "menelor grimgar", "2 4  3 3")
    assert initiatives(table) == [[19, 18], [20, 19]]
    record = table.play(CAST, "menelor", "8 7", spell=3)
    assert (rolls(record), record["fails"]["level"]) == ({"cast": (22, 25)}, -1)

    assert values_of(table["menelor"], STATE) == [0, "Hale", 22, "Winded", 1, 2]
    assert values_of(table["menelor"], "corruption_points corruption_level taint") == [14, "Pure", 5]
    assert table.try_out(CAST, "menelor", spell=3)["terms"]["bonus"] == 16 - 2 - 12
    assert values_of(table["grimgar"], STATE) == [9, "Hale", 2, "Fresh", 0, 1]
    assert injuries(table) == [[], ["Chest M1-F"]]
