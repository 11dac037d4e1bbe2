"""Rules that the book states without a worked example."""

import pytest

from model.games.ambarquenta.play.procedures.attacking import ATTACK
from model.games.ambarquenta.play.procedures.plain_tests import TEST
from model.games.procedures import Cast, perform
from model.games.questions import AnswerError
from tests.support.build import act, action, change, get, make, sample, warnings
from tests.support.fights import hit, moved
from tests.support.table import tried


def test_a_fumble_fails_whatever_the_total():
    # p. 254: a battleaxe fumbles on 4 or less, and may then break.
    fumbled, hit = (tried(ATTACK, sample(), dice, weapon=0, typed_defence=10) for dice in ("2 2", "2 3"))
    assert (fumbled["attack"]["level"], hit["attack"]["level"]) == (-1, 3)
    assert "A fumble" in fumbled.text


@pytest.mark.parametrize(("weapon", "is_at_risk"), [("Longbow", False), ("Battleaxe", True)])
def test_only_a_fumble_in_melee_may_break_the_weapon(weapon, is_at_risk):
    sheet = make(weapons=[{"name": weapon, "ammunition": 5}])
    record = perform(ATTACK, Cast([sheet]), {"attack": (1, 1)}, lambda dice: dice.sides)
    assert any("break" in ask.key for ask in record.asks) == is_at_risk


def test_a_health_test_takes_only_the_weariness_penalty():
    # p. 218. Gori has Health 15, and is Wounded (−5) and Winded (−1).
    sheet = change(sample(), wound_points=50, weariness_points=16)
    assert tried(TEST, sheet, subject="Health")["terms"]["bonus"] == 14


@pytest.mark.parametrize(
    ("dice", "relief", "points"),
    [("2 3", "", 32), ("4 5", "", 20), ("7 7", "", 20), ("7 8", "4", 16), ("10 10", "4 6", 10)],
)
def test_a_corruption_test_adds_or_takes_away(dice, relief, points):
    # p. 199, with Fortitude 11 against TN 20: 4 short is 12 points; LoS +2 takes 1d10 and LoS +3 takes 2d10.
    after, _ = act(make(corruption_points=20), "Corruption", tested=True, dice=dice, relief=relief)
    assert get(after, "corruption_points") == points


def test_a_corruption_test_waits_for_its_second_roll():
    assert action(make(), "Corruption").perform(make(), {"tested": True, "dice": "10 10"}).document is None


def test_a_bad_failure_gives_in_to_the_temptation():
    # p. 199: 6 short is LoF −2 and 18 points.
    after, text = act(make(), "Corruption", tested=True, dice="1 2")
    assert get(after, "corruption_points") == 18
    assert "gives in" in text


def test_necromancy_hinders_the_secret_fire_and_corrupts_for_good():
    # p. 291: −9 on Secret Fire. Cloak of Shadow lists 18 Corruption as Necromancy.
    spells = [{"name": "Resist Fear", "ranks": 4}, {"name": "Create Light", "ranks": 4}]
    pure = make(spells=spells)
    fallen = make(spells=[*spells, {"name": "Cloak of Shadow", "ranks": 3, "method": "Necromancy"}])
    assert [get(fallen, "spells", row, "total") - get(pure, "spells", row, "total") for row in (0, 1)] == [-9, 0]
    assert "18 Corruption" in warnings(fallen)
    assert get(act(change(fallen, corruption_points=30), "Corruption", change=-30)[0], "corruption_points") == 18


def test_falling_to_near_death_calls_for_an_aging_roll():
    # p. 225. Gori is Near Death from 76 wound points.
    sheets = [change(sample(), wound_points=start) for start in (74, 75, 76)]
    assert [hit(sheet, damage=1, part="Face")[1].asks[-1].key == "near_death" for sheet in sheets] == [
        False,
        True,
        False,
    ]


def test_a_round_holds_ten_action_points_of_movement():
    # p. 195: they carry a walker one BMR.
    bmr = get(make(), "bmr_combat")
    assert ["too_far" in moved(make(), pace="Walk", feet=feet) for feet in (bmr, bmr + 3)] == [False, True]


def test_facilities_and_books_each_save_an_eighth_of_the_training():
    # p. 205: the fourth rank of an average skill takes 64 hours, and a quarter at most is saved.
    sheet = make(skills=[{"name": "Climb", "ranks": 3}])
    helps = [{}, {"books": True}, {"books": True, "facilities": True}, {"books": True, "teacher": 13}]
    assert [act(sheet, "Train", **answer)[1].split()[3] for answer in helps] == ["64", "56", "48", "48"]
    with pytest.raises(AnswerError, match="teacher needs more"):
        act(sheet, "Train", teacher=3)


def test_a_new_edge_goes_on_from_the_level_that_a_package_gave():
    # p. 209; a journeyman labourer has Portage Skills 1.
    sheet = make(occupations=[{"name": "Labourer", "level": "Journeyman"}], advancement_general=99)
    after, _ = act(sheet, "New edge", edge="Portage Skills", **{"class": "general"})
    assert get(after, "abilities", "Portage Skills", "level") == 2


def test_veteran_picks_pay_for_a_package():
    # p. 321. Two masters' packages cost more than youth and apprenticeship give.
    sheet = make(occupations=[{"name": name, "level": "Master"} for name in ("Hunter", "Thief")])
    assert "picks are overspent" in warnings(sheet)
    assert "picks are overspent" not in warnings(change(sheet, experience_level=1))


def test_a_guilds_apprentice_earns_no_wage():
    # p. 322: a master miller earns 80 cp a month.
    millers = [make(occupations=[{"name": "Miller", "level": level}]) for level in ("Apprentice", "Master")]
    assert [get(sheet, "occupations", 0, "wage") for sheet in millers] == [0, 80]
