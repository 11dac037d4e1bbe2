"""Rules that the book states without a worked example."""

import pytest

from model.games.questions import AnswerError
from tests.support.build import act, action, change, get, make, sample, values_of, warnings

AXE = "Attack: Battleaxe, one-handed"


def test_a_fumble_fails_whatever_the_total():
    # p. 254: a battleaxe fumbles on 4 or less, and may then break.
    fumbled, hit = (act(sample(), "Test", subject=AXE, tn=10, dice=dice)[1] for dice in ("2 2", "2 3"))
    assert "LoF −1. Fumble" in fumbled
    assert "breaks on 16" in fumbled
    assert "LoS +3" in hit


def test_a_fumbled_shot_does_not_break_the_bow():
    assert act(make(weapons=["Longbow"]), "Test", subject="Attack: Longbow", dice="1 2")[1].endswith("against TN 20.")


def test_a_health_test_takes_only_the_weariness_penalty():
    # p. 218. Gori has Health 15, and is Wounded (−5) and Winded (−1).
    sheet = change(sample(), wound_points=50, weariness_points=16)
    assert act(sheet, "Test", subject="Health")[1].startswith("Health +14 ")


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


def test_a_short_rest_takes_a_point_a_minute_while_fresh():
    # p. 238
    rested = [act(change(sample(), weariness_points=14), "Rest", minutes=minutes)[0] for minutes in (4, 9, 10)]
    assert [get(sheet, "weariness_points") for sheet in rested] == [10, 5, 0]


@pytest.mark.parametrize(("activity", "points"), [("Crawling", 2), ("Surgery", 10), ("Reading", 2), ("Hard study", 3)])
def test_half_an_hour_of_exertion(activity, points):
    # Tables 7.2 and 9.26
    assert get(act(make(), "Exert", activity=f"{activity} (minutes)", length=30)[0], "weariness_points") == points


def test_weariness_past_the_last_level_calls_for_a_test():
    # p. 238. Gori's six levels hold 90 points, and a round of melee adds 3 in his armour.
    texts = [act(change(sample(), weariness_points=start), "Exert")[1] for start in (87, 88)]
    assert ["against TN 20" in text for text in texts] == [False, True]


def test_falling_to_near_death_calls_for_an_aging_roll():
    # p. 225. Gori is Near Death from 76 wound points.
    sheets = [change(sample(), wound_points=start) for start in (74, 75, 76)]
    assert ["faints" in act(sheet, "Take a hit", damage=1, part="Face")[1] for sheet in sheets] == [False, True, False]


def injured(code, aspect, **more):
    return make(injuries=[{"part": "Belly", "severity": code[0], "level": int(code[1]), "aspect": aspect}], **more)


def test_an_infection_halts_the_healing_until_it_is_beaten():
    # p. 236: it starts at the injury's level, and each LoS takes a level away.
    infected, _ = act(injured("S3", "E"), "Heal an injury", dice="1 1")
    assert [get(infected, "injuries", row, "notation") for row in (0, 1)] == ["Belly S3-E", "Belly INF3-E"]
    assert get(infected, "injury_levels") == 3
    with pytest.raises(AnswerError, match="infection"):
        act(infected, "Heal an injury", dice="9 9")
    cured, _ = act(infected, "Heal an injury", injury="2. Belly INF3-E", dice="10 10", modifier=5)
    assert cured.document.tables["injuries"] == injured("S3", "E").document.tables["injuries"]


@pytest.mark.parametrize(
    ("code", "aspect", "more", "infected"),
    [
        ("S3", "B", {}, False),
        ("G4", "B", {}, True),
        ("M1", "F", {}, False),
        ("S2", "F", {}, True),
        ("M1", "P", {}, True),
        ("S3", "E", {"people": "Sindar"}, False),
        ("S3", "E", {"abilities": ["Immune"]}, False),
    ],
)
def test_only_the_open_wounds_of_mortals_become_infected(code, aspect, more, infected):
    # pp. 128, 236
    assert ("infected" in act(injured(code, aspect, **more), "Heal an injury", dice="1 1", modifier=-9)[1]) == infected


def test_an_untreated_fracture_leaves_a_lasting_loss():
    # Table 9.23
    texts = [
        act(injured("S1", "B"), "Heal an injury", treatment=way, dice="5 5")[1]
        for way in ("Untreated", "LoS +2 or better")
    ]
    assert ["1d3" in text for text in texts] == [True, False]


def test_subdual_damage_heals_five_times_as_fast():
    # p. 234. Gori heals 3 points a day.
    bruised = change(sample(), wound_points=30, subdual_points=20)
    assert values_of(act(change(bruised, special_damage=True), "Heal")[0], "wound_points subdual_points") == [15, 8]
    assert get(act(bruised, "Heal")[0], "wound_points") == 27


def test_a_round_holds_ten_action_points_of_movement():
    # p. 195: they carry a walker one BMR.
    bmr = get(make(), "bmr_combat")
    assert ["at most" in act(make(), "Move", pace="Walk", feet=feet)[1] for feet in (bmr, bmr + 3)] == [False, True]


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
