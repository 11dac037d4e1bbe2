"""Cases that cross the parts of play. Their figures were reckoned from the book, without a look at the procedures.

Each is played twice: straight through, and with the sheets saved and reopened after every step.
"""

from fractions import Fraction

import pytest

from model.games.ambarquenta.equipment import gear
from model.games.ambarquenta.play import beasts, health_track
from model.games.ambarquenta.play.procedures import hazards, passing
from model.games.ambarquenta.play.procedures.attacking import ATTACK
from model.games.ambarquenta.play.procedures.camping import SLEEP
from model.games.ambarquenta.play.procedures.casting import CAST, COUNTER
from model.games.ambarquenta.play.procedures.harm import TAKE_A_HIT
from model.games.ambarquenta.play.procedures.healing import HEAL, TREAT
from model.games.ambarquenta.play.procedures.marching import MARCH
from model.games.ambarquenta.play.procedures.resting import EXERT, REST, STAY_AWAKE
from model.games.ambarquenta.play.procedures.rounds import END_FIGHT, NEW_ROUND
from model.games.ambarquenta.play.procedures.states import ROUNDS_IN_A_MINUTE, ROUNDS_IN_AN_HOUR
from model.games.ambarquenta.play.weariness_track import weariness_points
from model.games.procedures import Procedure
from tests.support.build import change, get, reopened, typed, values_of
from tests.support.fights import conditions, injuries, points_left, rolls, table_of
from tests.support.table import Table

STATE = "wound_points health_level weariness_points weariness_level universal_penalty"
WEARINESS = "weariness_points weariness_level"


class ReopeningTable(Table):
    def play(self, *arguments, **answers):
        record = super().play(*arguments, **answers)
        self.sheets = {name: reopened(sheet) for name, sheet in self.sheets.items()}
        return record


@pytest.fixture(params=[Table, ReopeningTable])
def seat(request):
    return lambda names, **entries: request.param(**table_of(names, **entries).sheets)


def wait(table, who, rounds, dice=""):
    return table.play(Procedure("Wait", lambda run: passing.pass_time(run, run.actors, rounds)), who, dice)


def teach(table, spell, ranks):
    """It becomes Menelor's spell 5."""
    spells = table["menelor"].document.tables["spells"]
    table.sheets["menelor"] = change(table["menelor"], spells=[*spells, {"name": spell, "ranks": ranks}])


def test_a_fumble_a_trip_and_shock_on_doubles(seat):
    table = seat("menelor grimgar")
    table.play(NEW_ROUND, "menelor grimgar", "8 9  5 6")
    assert [values_of(sheet, "round_points initiative") for sheet in table.sheets.values()] == [[25, 25], [22, 21]]

    # The longsword fumbles on 3, with no open end, and breaks on 17. The dodge is paid all the same.
    record = table.play(ATTACK, "menelor", "1 2  3 4  8 8", manoeuvre="Precise attack", defence="dodge")
    assert (rolls(record)["grip"], "whole" in record, points_left(table)) == ((19, 20), True, [16, 20])
    assert "on the ground" in table.try_out(ATTACK, "menelor", weapon=0).obstacle

    # The kick hits at LoS 3: Nimbleness 13 + 3 - 1 against Swiftness 13 - 1.
    record = table.play(ATTACK, "grimgar", "5 4  5 5  4 4", weapon=4, manoeuvre="Trip", defence="none")
    assert (rolls(record)["attack"], points_left(table)) == ((23, 12), [16, 14])
    assert set(conditions(table["menelor"])) == {"Disarmed", "Prone"}

    # 4 + 15 + 3 precise + 8 prone; the dodge is 11 + 5 - 8. LoS 4 makes 5 x 5, less 4 on the chest.
    record = table.play(ATTACK, "grimgar", "2 2  6 5  52  2 2", weapon=0, manoeuvre="Precise attack", defence="dodge")
    assert rolls(record) == {"attack": (30, 12), "parry": (8, 30), "shock": (15, 18)}
    assert (record["hit"]["gross"], points_left(table)) == (25, [14, 3])

    table.play(NEW_ROUND, "menelor grimgar", "5 6")
    assert points_left(table) == [0, 22]
    table.play(END_FIGHT, "menelor grimgar")
    assert values_of(table["menelor"], STATE) == [21, "Hurt", 2, "Fresh", 3]
    assert (injuries(table), get(table["grimgar"], "weariness_points")) == ([["Chest S3-E"], []], 2)

    assert rolls(wait(table, "menelor", 2 * ROUNDS_IN_AN_HOUR, "4 3")) == {"recovery": (21, 20)}
    assert "In shock" not in conditions(table["menelor"])


def test_one_who_fails_the_death_test_neither_acts_nor_heals(seat):
    table = seat("erland grimgar")
    table.play(NEW_ROUND, "erland grimgar", "5 5  5 5")
    record = table.play(TAKE_A_HIT, "erland", "99  5 6", damage=20)
    assert (rolls(record), list(conditions(table["erland"]))) == ({"death": (24, 30)}, ["Dead"])

    table.play(NEW_ROUND, "erland grimgar", "3 4")
    assert points_left(table) == [0, 20]
    for procedure in (ATTACK, HEAL, TREAT, REST, MARCH, SLEEP):
        assert table.try_out(procedure, "erland").obstacle == "Erland Gerefel is dead"
    table.play(END_FIGHT, "erland grimgar")
    table.play(HEAL, "erland grimgar")
    assert (get(table["erland"], "wound_points"), injuries(table)) == (16, [["Skull D4-E"], []])


def test_near_death_ends_with_a_level_healed_and_death_lies_past_the_last(seat):
    """Six levels of 15 hold 90 points. A 66 is the bare hand, and a 3 on Table 3.4 is Strength."""
    table = seat("menelor", wound_points=70)
    table.play(TAKE_A_HIT, "menelor", "66  3", damage=7)
    assert values_of(table["menelor"], "wound_points health_level total_strength") == [77, "Near Death", 11]
    assert "near death" in table.try_out(CAST, "menelor", spell=2).obstacle
    table.play(HEAL, "menelor")
    assert (values_of(table["menelor"], STATE), conditions(table["menelor"])) == (
        [74, "Incapacitated", 0, "Fresh", 7],
        {},
    )

    table = seat("menelor", wound_points=88)
    table.play(TAKE_A_HIT, "menelor", "66", damage=2)
    assert list(conditions(table["menelor"])) == ["Near Death"]
    table.play(TAKE_A_HIT, "menelor", "66", damage=1)
    assert list(conditions(table["menelor"])) == ["Dead"]


def test_the_last_arrow_and_a_thrown_dagger_at_long_range(seat):
    table = seat("grimgar erland")
    table.sheets["grimgar"] = typed(table["grimgar"], "1", "weapons", "Shortbow", "ammunition")
    table.play(NEW_ROUND, "grimgar erland", "9 9  5 5", deed="Shortbow")

    # 17 + 12 + 3 aim - 6 range - 3 shield; Dodge 11 lacks Missiles, so half of 8, less 1. Shield 6, jacket 3.
    record = table.play(ATTACK, "grimgar", "9 8  6 6  77  40", yards=80, aims=3, defence="dodge")
    assert rolls(record) == {"attack": (23, 16), "parry": (15, 23)}
    assert (record["hit"]["gross"], record["hit"]["wounds"], points_left(table)) == (9, 0, [7, 23])

    # 17 + 10 - 6 range, dodged in full. 2.5 x 3 on the bare hand.
    record = table.play(ATTACK, "erland", "9 8  6 7  66  5 5", weapon=2, yards=14, defence="dodge")
    assert rolls(record) == {"attack": (21, 14), "parry": (20, 21), "berserk": (23, 20)}
    assert (injuries(table), points_left(table)) == ([["Hand (R) M1-P"], []], [5, 15])

    table.play(NEW_ROUND, "grimgar erland", "9 9  5 5")
    assert "no arrows" in table.try_out(ATTACK, "grimgar").obstacle
    assert [values_of(sheet, "wound_points weariness_points") for sheet in table.sheets.values()] == [[8, 2], [0, 2]]


def test_a_scaled_sorcery_that_is_resisted_and_the_clocks_of_two_spells(seat):
    table = seat("menelor erland")
    teach(table, "Slumber", 13)
    assert get(table["menelor"], "spells", "Slumber", "total") == 24
    table.play(CAST, "menelor", "6 4", spell=2, motive="good")

    # TN 25 + 3 + 3/2 + 2/3. The bonus is 24 - 1, less 4 for the light and 4 as it was cast just now.
    scaling = {"no words": True, "each +1 Fortitude": 1, "duration 2 hours/rank": True}
    record = table.play(CAST, "menelor", "8 8  5 5  6 6", spell=5, **scaling)
    assert rolls(record)["cast"] == (31, 30)
    assert values_of(table["menelor"], f"{WEARINESS} corruption_points") == [16, "Winded", 4]
    assert conditions(table["erland"]) == {"Asleep": 26 * ROUNDS_IN_AN_HOUR}

    # Create Light has 14, less 2 of penalties.
    bonuses = []
    for minutes in (0, 1, 29, 26 * 60 - 30):
        wait(table, "menelor erland", minutes * ROUNDS_IN_A_MINUTE)
        bonuses.append(table.try_out(CAST, "menelor", spell=2)["terms"]["bonus"])
    assert (bonuses, conditions(table["erland"])) == ([12 - 16, 12 - 8, 12 - 4, 12], {})


def test_a_scaled_flash_blinds_for_its_own_dice(seat):
    table = seat("menelor erland")
    teach(table, "Blinding Flash", 9)
    table.play(CAST, "menelor", "8 8  9 8  4 4", spell=5, **{"blindness 2d10 rounds": True})
    assert conditions(table["erland"]) == {"Blinded": 17}


@pytest.fixture
def spellbound(seat):
    """The scaling doubles the most rounds for which Menelor can concentrate."""
    table = seat("menelor erland grimgar")
    teach(table, "Spellbinding", 9)
    table.play(CAST, "menelor", "8 8  5 5  5 5", spell=5, target=0, **{"duration 2 rounds/rank": True})
    assert conditions(table["erland"]) == {"Spellbound": 18, "Disarmed": 0}
    assert conditions(table["menelor"])["Concentrating"] == 18
    return table


def test_an_attack_frees_the_spellbound_even_if_it_misses(spellbound):
    spellbound.play(ATTACK, "grimgar", "2 2", target=1, defence="none", called="Neck −8")
    assert list(conditions(spellbound["erland"])) == ["Disarmed"]
    assert list(conditions(spellbound["menelor"])) == ["Cast lately"]


def test_a_throw_after_the_last_counted_weapon_is_refused_until_there_are_more(seat):
    table = seat("erland")
    for count in (1, 2):
        table.sheets["erland"] = typed(table["erland"], str(count), "weapons", 2, "ammunition")
        for _ in range(count):
            table.play(ATTACK, "erland", "9 8", weapon=2)
        assert "left to throw" in table.try_out(ATTACK, "erland", weapon=2).obstacle


def test_a_spell_that_needs_concentration_ends_with_its_casters_death(spellbound):
    spellbound.play(ATTACK, "grimgar", "9 9  99  2 3", target=0, defence="none")
    assert [list(conditions(spellbound[name])) for name in ("menelor", "erland")] == [["Dead"], ["Disarmed"]]


def test_countering_a_spell_does_not_raise_those_whom_it_has_killed(seat):
    table = seat("menelor erland")
    teach(table, "Burning Sparks", 9)
    table.sheets["foe"] = change(table["menelor"], name="Foe")
    table.sheets["erland"] = change(table["erland"], conditions=[{"name": "Dead", "cause": "Foe’s Burning Sparks"}])
    record = table.play(COUNTER, "menelor", "9 9  9 9  4 4", spell=5, target=1)
    assert (record["countered"]["is_countered"], list(conditions(table["erland"]))) == (True, ["Dead"])


def test_short_rests_remember_each_other_across_new_weariness(seat):
    table = seat("erland", weariness_points=40)

    def after_rest(minutes):
        table.play(REST, "erland", minutes=minutes)
        return get(table["erland"], "weariness_points")

    assert [after_rest(10), after_rest(10)] == [36, 36]
    table.play(EXERT, "erland", activity="Melee")
    assert values_of(table["erland"], WEARINESS) == [38, "Tired"]
    assert [after_rest(minutes) for minutes in (10, 19, 1, 59, 1)] == [36, 36, 24, 24, 0]


def test_a_lost_night_and_a_ride_go_only_with_sleep(seat):
    table = seat("erland")
    sheet = table["erland"]
    table.sheets["erland"] = sheet.after(
        sheet.document.with_rows(
            gear.table, [{"name": "Horse, medium", "ridden": True}, *sheet.document.rows(gear.table)]
        )
    )
    record = table.play(STAY_AWAKE, "erland", "3 3  6 6", hours=2)
    assert [(event["total"], event["tn"]) for event in record.events if event.id.startswith("awake")] == [
        (18, 20),
        (23, 22),
    ]
    table.play(REST, "erland", minutes=60)
    assert values_of(table["erland"], WEARINESS) == [13, "Winded"]

    assert table.play(MARCH, "erland", minutes=240)["march"]["miles"] == 22
    table.play(REST, "erland", minutes=60)
    assert (table["erland"].get(beasts.weariness), get(table["erland"], "weariness_points")) == (16, 17)
    table.play(SLEEP, "erland")
    assert (table["erland"].get(beasts.weariness), get(table["erland"], "weariness_points")) == (0, 0)


def test_thirds_of_a_point_of_toil_make_a_whole_one(seat):
    table = seat("erland", weariness_points=12, toil_points=12)
    table.play(EXERT, "erland", activity="Concentration", toil=True)
    assert get(table["erland"], "weariness_points") == Fraction(37, 3)
    for _ in range(2):
        table.play(EXERT, "erland", activity="Concentration", toil=True)
    table.play(REST, "erland", minutes=60)
    assert values_of(table["erland"], WEARINESS) == [13, "Winded"]


def test_an_infected_wound_that_is_treated_late(seat):
    table = seat("erland menelor")
    wound = {"part": "Thigh", "side": "R", "severity": "S", "level": 3, "aspect": "E"}
    table.sheets["erland"] = change(table["erland"], wound_points=18, injuries=[wound])

    def levels():
        return list(table["erland"].column(health_track.injuries["level"]))

    # Untreated it takes 5 days a level, and LoF 2 makes them 7.
    record = table.play(HEAL, "erland", "3 4  5 5")
    assert (rolls(record), levels()) == ({"vigour": (18, 25), "infection_test": (21, 25)}, [3, 4])
    table.play(HEAL, "erland", "10 9 1  7 7", days=2)
    assert (levels(), get(table["erland"], "wound_points")) == ([3, 3], 12)

    # Two days past the first make TN 32. Physician 9 lacks Surgery, and LoS 1 makes the base 4.
    record = table.play(TREAT, "erland", "3 " * 10 + "10 9 8", need="injury 0")
    assert (rolls(record), get(table["erland"], "injuries", 0, "days_needed")) == ({"healing": (33, 32)}, 6)

    record = table.play(HEAL, "erland", "10 10 1  9 9", healer=0)
    assert (rolls(record), levels()) == ({"healing": (27, 25), "infection_test": (32, 25)}, [3, 1])
    table.play(HEAL, "erland", "4 4")
    table.play(HEAL, "erland", days=5)
    assert (levels(), get(table["erland"], "wound_points")) == ([3], 0)
    record = table.play(HEAL, "erland", "7 4")
    assert (rolls(record), levels(), record["mending"]["days"]) == ({"vigour": (22, 20)}, [2], 3)


def test_a_fall_a_poison_and_a_fear_add_up(seat):
    table = seat("erland")
    # Acrobatics 17 takes 2 of 8 yards off. 27 - 6 is 11 on the bare thigh and 10 on the booted calf.
    table.play(hazards.FALL, "erland", "5 4  4 5 6 3 7 2  2  20  10", yards=8, breaking="Acrobatics")
    assert (get(table["erland"], "wound_points"), injuries(table)) == (19, [["Thigh (R) M1-B", "Calf (R) M1-B"]])

    table.play(hazards.POISON, "erland", poison="Orc Blade-poison")
    assert list(rolls(wait(table, "erland", ROUNDS_IN_A_MINUTE, "1 3  3")).values()) == [(15, 15)]
    assert (values_of(table["erland"], STATE), conditions(table["erland"])) == ([24, "Hurt", 0, "Fresh", 2], {})

    # 9 + 15 - 2 against 28, and then 16 + 15 - 2, without the 6 of the fear.
    table.play(hazards.FEAR, "erland", "4 4  4 5", bonus=20)
    assert "Unnerved" in conditions(table["erland"])
    wait(table, "erland", 2)
    assert list(rolls(table.play(hazards.MASTER_FEAR, "erland", "8 8")).values()) == [(29, 28)]
    assert conditions(table["erland"]) == {}


@pytest.mark.parametrize("points", [Fraction(1, 3), Fraction(37, 3), Fraction(1871, 240), Fraction(15, 4), 7])
def test_a_fraction_of_weariness_survives_its_editor_and_the_fifteen_digits_of_a_spreadsheet(points):
    kind = weariness_points.value_type
    assert [kind.parse(kind.typed(points)), kind.parse(float(f"{float(points):.15g}"))] == [points, points]
