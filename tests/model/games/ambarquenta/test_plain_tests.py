"""Plain and opposed tests, and the uses of Ambar (pp. 197, 202, 215-222)."""

import pytest

from export.pdf.printing import lasting
from model.games.ambarquenta.play.procedures import marking, states, tiring
from model.games.ambarquenta.play.procedures.plain_tests import TEST
from model.games.ambarquenta.play.procedures.using_ambar import AMBAR
from model.games.procedures import Procedure
from tests.model.games.ambarquenta.examples import given
from tests.support.build import change, get, make, sample, values_of
from tests.support.table import Table, tried

TEN_ROUNDS = Procedure("Wait", lambda run: states.run_clocks(run, run.actor, 10))


def wrestlers(first, second):
    return Table(
        one=given(make(name="Grimgár"), strength_test=first), two=given(make(name="Gori"), strength_test=second)
    )


@pytest.mark.parametrize(("difficulty", "tn"), [("Routine", 9), ("Medium", 20), ("Hard", 30)])
def test_a_difficulty_sets_the_target_number(difficulty, tn):
    assert tried(TEST, make(), "5 5", subject="Wits", against=difficulty)["test"]["tn"] == tn


def test_each_further_try_is_3_harder_until_it_is_botched():
    sheet = given(make(), wits_test=10)
    record = tried(TEST, sheet, "4 5 4 5 2 3", subject="Wits", retry=True, retry__2=True)
    assert [record[key]["total"] for key in ("test", "try_2", "try_3")] == [19, 16, 9]
    assert "retry#3" not in [ask.key for ask in record.asks]


def test_the_higher_result_wins_by_the_difference():
    """The arm wrestling of p. 222: 31 against 28."""
    won = wrestlers(18, 16).play(TEST, "one", "6 7 5 7", subject="Strength", against=0)["outcome"]
    assert (won["name"], won["total"], won["against"], won["level"]) == ("Grimgár", 31, 28, 1)


@pytest.mark.parametrize(("goes_on", "more_dice", "winner"), [(False, "", "Grimgár"), (True, "2 3 8 9", "Gori")])
def test_a_tie_is_rolled_again_or_goes_to_the_higher_bonus(goes_on, more_dice, winner):
    record = wrestlers(18, 16).play(TEST, "one", f"6 7 7 8 {more_dice}", subject="Strength", against=0, goes_on=goes_on)
    assert record["outcome"]["name"] == winner


def test_a_typed_result_is_opposed_too():
    sheet = given(make(), wits_test=10)
    assert tried(TEST, sheet, "6 7", subject="Wits", against="result", result=17)["outcome"]["level"] == 2
    assert "tie" in tried(TEST, sheet, "3 4", subject="Wits", against="result", result=17)


def test_an_untrained_skill_gets_a_row_for_its_marker():
    table = Table(hero=make())
    table.play(TEST, "hero", "10 10", subject="Climb", tn=18)
    assert get(table["hero"], "skills", "Climb", "marker")


@pytest.mark.parametrize(
    ("ability", "subject", "dice"),
    [("Evasion", "Dodge", 3), ("Evasion", "Climb", 2), ("Air of Command", "Fortitude", 3), ("Lucky Blow", "Will", 2)],
)
def test_some_abilities_keep_the_best_two_of_three_dice(ability, subject, dice):
    assert len(tried(TEST, make(abilities=[ability]), subject=subject).asks[-1].dice.sides) == dice


@pytest.mark.parametrize(("abilities", "is_open"), [([], False), (["Lucky"], True)])
def test_the_lucky_roll_on_from_18(abilities, is_open):
    """p. 136"""
    assert tried(TEST, make(abilities=abilities, open_ended=True), "9 9", subject="Wits").is_complete != is_open


@pytest.mark.parametrize(
    ("abilities", "subject", "gain"),
    [([], "Climb", 5), (["Bold"], "Climb", 9), (["Bold"], "Persuade", 5), (["Bold", "Lurking in Shadows"], "Hide", 12)],
)
def test_abilities_raise_the_bonus_from_ambar(abilities, subject, gain):
    """pp. 134, 146"""
    record = tried(TEST, make(ambar_roll=14, abilities=abilities), "5 5 2 3", subject=subject, test_ambar="bonus")
    assert record["test"]["bonus"] - record["terms"]["bonus"] == gain


def test_the_arrogant_get_no_bonus_from_ambar_among_people():
    """p. 171"""
    sheet = make(ambar_roll=14, abilities=["Arrogant"])
    assert "Arrogant" in tried(TEST, sheet, "5 5", subject="Persuade", test_ambar="bonus").obstacle


@pytest.mark.parametrize(("abilities", "penalty"), [([], 9), (["Night-eyed"], 4)])
def test_the_dark_hinders_the_night_eyed_less(abilities, penalty):
    """pp. 129, 216"""
    sheet = make(abilities=abilities)
    lit, dark = (tried(TEST, sheet, subject="Search", Light=light)["terms"]["bonus"] for light in ("", "Dark"))
    assert lit - dark == penalty


def test_adrenalin_lifts_the_penalty_and_may_leave_it_doubled():
    """Erland has Stamina 13, and with 25 wounds is Injured."""
    table = Table(erland=change(sample("erland"), wound_points=25))
    table.play(AMBAR, "erland", "3 4", use="adrenalin")
    assert values_of(table["erland"], "universal_penalty current_ambar") == [0, 11]
    assert get(table["erland"], "conditions", 0, "rounds") == 3
    table.play(TEN_ROUNDS, "erland")
    assert [(due.bonus, due.tn) for due in marking.dues_of(table["erland"])] == [(10, 30)]
    table.play(marking.ROLL_DUE, "erland", "5 6")
    assert (get(table["erland"], "universal_penalty"), get(table["erland"], "conditions", 0, "rounds")) == (6, 30)


def test_ambar_gives_two_weariness_levels_back():
    """Erland has 12 points to a level."""
    table = Table(erland=change(sample("erland"), weariness_points=40))
    table.play(AMBAR, "erland", "3 4", use="rally")
    assert values_of(table["erland"], "weariness_points current_ambar") == [16, 12]


@pytest.mark.parametrize(("heroic", "spent", "current"), [(False, 1, 12), (True, 1, 12), (True, 0, 14)])
def test_only_a_hero_whose_ambar_is_full_gains_more(heroic, spent, current):
    """p. 293"""
    table = Table(hero=make(ambar_roll=12, ambar_spent=spent, dramatic_heroism=heroic))
    table.play(AMBAR, "hero", use="regain", points=2)
    assert get(table["hero"], "current_ambar") == current


def test_more_ambar_than_is_left_cannot_be_spent():
    assert "has only 13 Ambar" in tried(AMBAR, sample("erland"), use="spend", points=30).obstacle


def test_adrenalin_doubles_weariness():
    table = Table(hero=make(conditions=["Adrenalin"]))
    table.play(Procedure("Toil", lambda run: tiring.tire(run, run.actor, 3)), "hero")
    assert get(table["hero"], "weariness_points") == 6


def test_conditions_stay_out_of_the_printed_totals():
    plain = change(sample("erland"), wound_points=25)
    printed = lasting(change(plain, conditions=["Prone", "Drained"]))
    assert get(printed, "weapons", 0, "attack_now") == get(plain, "weapons", 0, "attack_now")
