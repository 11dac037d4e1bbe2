"""One test with its dice, Ambar and odds (pp. 197, 215-220), and the running of procedures."""

from fractions import Fraction

import pytest

from model.games.ambarquenta.play.procedures import rolling, states
from model.games.procedures import MOST_DICE_LOG_ROWS, Procedure
from tests.support.build import change, get, make, sample
from tests.support.table import Table


def climb(run):
    states.require_able(run, run.actor, "action")
    result = rolling.roll_test(run, run.actor, rolling.Test("test", [("Climb", 10)], 20))
    run.say("outcome", "Level {level}.", level=result.level)


CLIMB = Procedure("Climb", climb)


@pytest.mark.parametrize(
    ("options", "dice", "total", "level"),
    [
        ({}, "10 9", 29, 2),
        ({"open_ended": True}, "10 9 10 3", 42, 5),
        ({"open_ended": True}, "1 2 4", 9, -3),
        ({"doubles": "always"}, "5 5", 20, 1),
        ({"doubles": "always"}, "4 4", 18, -2),
        ({"doubles": "on 6 and 6"}, "5 5", 20, 0),
    ],
)
def test_the_dice_give_the_level(options, dice, total, level):
    rolled = Table(hero=make(**options)).play(CLIMB, "hero", dice)["test"]
    assert (rolled["total"], rolled["level"]) == (total, level)


def test_the_odds_of_an_open_ended_roll_are_exact():
    """To reach 25: a 19 (2 ways) and then 6 or more, or a 20 (1 way) and then 5 or more."""
    chance = rolling.chance_of_success(make(open_ended=True), rolling.Test("test", [], 25))
    assert chance == Fraction(2, 100) * Fraction(5, 10) + Fraction(1, 100) * Fraction(6, 10)


@pytest.mark.parametrize(("ambar_dice", "total", "left"), [("6 7", 22, 12), ("7 7", 17, 13)])
def test_ambar_adds_five_if_its_own_test_succeeds(ambar_dice, total, left):
    table = Table(erland=sample("erland"))
    record = table.play(CLIMB, "erland", f"3 4 {ambar_dice}", test_ambar="bonus")
    assert (record["test"]["total"], get(table["erland"], "current_ambar")) == (total, left)


def test_a_procedure_waits_for_its_dice_and_can_be_overruled():
    table = Table(hero=make(name="Nori", conditions=["Dead"]))
    assert table.try_out(CLIMB, "hero").obstacle == "Nori is dead"
    assert table.try_out(CLIMB, "hero", unable=True).changes is None
    assert table.play(CLIMB, "hero", "5 5", unable=True, test_tn=10)["test"]["level"] == 2


def test_the_dice_log_keeps_only_its_latest_entries():
    table = Table(hero=make(dice_log=[{"entry": str(number)} for number in range(MOST_DICE_LOG_ROWS)]))
    table.play(CLIMB, "hero", "5 5")
    entries = [row["entry"] for row in table["hero"].document.tables["dice_log"]]
    assert (entries[0], entries[-1], len(entries)) == ("1", "Level 0.", MOST_DICE_LOG_ROWS)


def test_conditions_hinder_the_rolls_that_they_concern():
    """pp. 227, 239: stunned is −3 on defences, and panicked −3 on everything."""
    erland = sample("erland")
    shaken = change(erland, conditions=["Stunned", "Panicked"])
    drops = [get(erland, "weapons", 0, key) - get(shaken, "weapons", 0, key) for key in ("attack_now", "parry_now")]
    assert drops == [3, 6]
