from fractions import Fraction
from functools import partial
from itertools import product

import pytest

from model.engine.document import Adjustment
from model.games.game import checks_of, game_of
from model.games.the_one_ring.encounters import ENCOUNTER
from model.games.the_one_ring.growth import SPEND
from model.games.the_one_ring.hardships import GAIN_SHADOW, MADNESS, REST, TAKE_HARM
from model.games.the_one_ring.rolls import ATTACK, ROLL
from tests.support import build
from tests.support.build import cell, change, get, sample, typed, values_of, warnings
from tests.support.table import played, tried

make = partial(build.make, "the-one-ring")


def hero(culture, background, **more):
    blank = make()
    return change(game_of(blank).edited(blank, make(culture=culture, background=background).document), **more)


def test_a_hobbit():
    sheet = hero("Hobbit of the Shire", "Bucklander", body_bonus=1, heart_bonus=3, wits_bonus=2)
    assert values_of(sheet, "favoured_body favoured_heart favoured_wits") == [5, 9, 6]
    assert values_of(sheet, "max_endurance max_hope parry damage") == [22, 18, 4, 4]


def test_a_dwarf_in_armour():
    sheet = hero(
        "Dwarf of the Lonely Mountain",
        "Bitter Exile",
        heart_bonus=2,
        armour=["Mail shirt", "Helm", "Shield"],
        weapons=["Axe"],
    )
    assert values_of(sheet, "max_endurance fatigue parry protection") == [31, 18, 6, "3d+4"]
    assert [get(change(sheet, endurance=left), "weary") for left in (18, 19)] == [True, False]


def test_a_woodman_is_harder_to_hit_in_the_woods():
    sheet = hero("Woodman of Wilderland", "Seeker", wits_bonus=3, armour=["Buckler"], stance="Defensive")
    assert [get(change(sheet, in_woods=there), "tn_to_be_hit") for there in (False, True)] == [20, 23]


def result(record, key="test"):
    return record[key]["total"], record[key]["degree"]


def overridden(sheet, value, *where):
    return sheet.after(sheet.document.with_adjustment(cell(sheet, *where), Adjustment(value, override=True)))


def test_weariness_and_hope_in_a_roll():
    sheet = make(awe_rank=3, body=4, hope_base=8, endurance_base=20)
    assert result(tried(ROLL, sheet, "7 6 2 3", subject="Awe")) == (18, 2)
    weary = change(sheet, still_weary=True)
    assert result(tried(ROLL, weary, "7 6 2 3", subject="Awe")) == (13, 0)
    after, record = played(ROLL, weary, "7 6 2 3", subject="Awe", test_hope=True)
    assert (result(record), get(after, "current_hope")) == ((17, 2), 11)


def test_the_eye_maddens_the_miserable():
    record = tried(ROLL, make(awe_rank=3, temporary_shadow=9, endurance_base=20), "11 5 5 4", subject="Awe")
    assert (result(record), "madness" in record) == ((14, 1), True)


def test_an_attack():
    sheet = make(body=5, weapons=["Sword"], weapon_skills=[{"name": "Sword", "rank": 2}])
    record = tried(ATTACK, sheet, "10 6 6", parry=4)
    assert (record["test"]["tn"], record["damage"]["endurance"], record["piercing_blow"]["injury"]) == (13, 15, 16)


def test_a_bout_of_madness():
    sheet = make(hope_base=8, hope=5, temporary_shadow=4, permanent_shadow=1)
    assert get(sheet, "miserable")
    assert values_of(played(MADNESS, sheet)[0], "temporary_shadow permanent_shadow miserable") == [0, 2, False]


def test_sleep():
    sheet = make(heart=6, endurance_base=16, endurance=10)
    states = [sheet, change(sheet, wounds=1, wound_treated=True), change(sheet, wounds=1)]
    assert [get(played(REST, state)[0], "current_endurance") for state in states] == [18, 12, 11]


def test_a_fall():
    fall = partial(tried, TAKE_HARM, make(endurance_base=20), source="A fall", feet=18)
    record = fall("1  1")
    assert (record["harm"]["loss"], record["protection"]["tn"], "wound" in record) == (12, 16, True)
    assert fall("12  12")["harm"]["loss"] == 6


def test_an_encounter():
    """Known and liked, but trespassing."""
    answers = {"circumstance_2": True, "circumstance_6": True, "ordinary": 1, "great": 1, "extraordinary": 1}
    record = tried(ENCOUNTER, make(valour=3), standing=2, **answers)
    assert (record["tolerance"]["tolerance"], record["tolerance"]["last"], record["score"]["score"]) == (4, 5, 6)
    assert record["score"]["result"].startswith("Great")


def test_the_dark_lords_treasure():
    outcomes = [played(GAIN_SHADOW, make(), dice, cause="Dark Lord's stronghold") for dice in ("12 1", "1 1")]
    assert [(get(after, "shadow"), record["test"]["tn"]) for after, record in outcomes] == [(1, 16), (4, 16)]


def test_a_natural_tragedy_gives_shadow_only_on_the_eye():
    assert [
        get(played(GAIN_SHADOW, make(), dice, cause="Natural tragedy")[0], "shadow") for dice in ("1 1", "11 1")
    ] == [0, 1]


def test_wounded_without_endurance():
    assert values_of(make(endurance_base=20, endurance=0, wounds=1), "unconscious dying") == [True, True]


def test_the_odds_equal_a_count_of_all_throws():
    sheet = make(awe_rank=2, endurance_base=20)
    throws = list(product(range(1, 13), range(1, 7), range(1, 7)))
    passed = [(a == 6) + (b == 6) for feat, a, b in throws if feat == 12 or (feat if feat < 11 else 0) + a + b >= 14]
    counts = [len(throws) - len(passed), *map(passed.count, range(3))]
    odds = tried(ROLL, sheet, subject="Awe").steps[-1].chances
    assert [chance for _, chance in odds] == [Fraction(count, len(throws)) for count in counts]


@pytest.mark.parametrize(
    ("culture", "subject", "dice"),
    [("Barding of Dale", "Valour", "2 9 3 3"), ("Hobbit of the Shire", "Wisdom", "9 2 6")],
)
def test_a_blessing_takes_the_better_feat_die_and_a_flaw_cancels_it(culture, subject, dice):
    assert tried(ROLL, make(culture=culture), dice, subject=subject)["test"]["total"] == 15
    assert tried(ROLL, make(culture=culture), subject=subject, test_flaw=True).asks[-1].dice.sides.count(12) == 1
    assert tried(ROLL, make(culture=culture), subject="Awe").asks[-1].dice.sides == (12,)


def test_a_wounded_beorning_is_not_weary_in_combat():
    weary = make(
        culture="Beorning", still_weary=True, weapons=["Axe"], weapon_skills=[{"name": "Axes", "rank": 2}], awe_rank=2
    )
    wounded = change(weary, wounds=1)
    assert [tried(ATTACK, sheet, "5 3 3")["test"]["total"] for sheet in (weary, wounded)] == [5, 11]
    assert tried(ROLL, wounded, "5 3 3", subject="Awe")["test"]["total"] == 5


def test_hope_gives_an_elf_the_favoured_attribute_in_the_dusk():
    roll = partial(
        tried, ROLL, make(culture="Elf of Mirkwood", body=5, body_bonus=3), "1", subject="Awe", tn=6, test_hope=True
    )
    assert [roll(test_dusk=is_dusk)["test"]["total"] for is_dusk in (False, True)] == [6, 9]


def test_a_man_of_the_lake_learns_from_a_failure():
    after, _ = played(ROLL, make(culture="Man of the Lake"), "1", subject="Awe", test_tenacious=True)
    assert values_of(after, "experience current_hope") == [1, 8 + 4 - 1]


def test_a_hard_success_earns_advancement_up_to_three_marks():
    marks = [played(ROLL, make(personality_marks=held), "12", subject="Awe", tn=18)[0] for held in (0, 3)]
    assert [values_of(sheet, "advancement personality_marks") for sheet in marks] == [[1, 1], [0, 3]]


def test_points_buy_ranks():
    sheet = make(advancement=9, experience=7, awe_rank=1, awe_favoured=True)
    assert values_of(played(SPEND, sheet, rank=cell(sheet, "awe_rank"))[0], "awe_rank advancement") == [2, 3]
    assert values_of(played(SPEND, sheet, rank=cell(sheet, "valour"))[0], "valour experience") == [3, 1]
    assert tried(SPEND, change(sheet, experience=5), rank=cell(sheet, "valour")).changes is None


def test_a_roll_uses_an_overridden_protection():
    sheet = overridden(make(endurance_base=20), "1d+9", "protection")
    assert tried(ROLL, sheet, "2 4", subject="Protection")["test"]["total"] == 15


def test_creation_goes_to_the_end_and_says_what_is_left():
    sheet = make()
    choices = {
        "name": "Lobelia",
        "culture": "Hobbit of the Shire",
        "background": "Bucklander",
        "calling": "Scholar",
        "speciality_1": "Cooking",
        "speciality_2": "Smoking",
        "feature_1": "Bold",
        "feature_2": "Merry",
        "calling_skill_1": "Lore",
        "calling_skill_2": "Insight",
        "weapon_set": "Bow 2 (favoured); Short sword 1; Dagger 1",
    }
    sheet = change(sheet, weapons=["Bow"])
    for key, choice in choices.items():
        assert any(check.is_to_do for check in checks_of(sheet)), key
        sheet = typed(sheet, choice, key)
    assert warnings(sheet) == ""
    assert values_of(sheet, "calling_trait lore_favoured insight_favoured") == ["Rhymes of Lore", True, True]
    assert sheet.document.tables["weapon_skills"][0] == {"name": "Bow", "rank": 2, "favoured": True}


def test_another_culture_takes_back_what_the_first_offered():
    beorning = typed(sample("example", "the-one-ring"), "Beorning", "culture")
    assert values_of(beorning, "background speciality_1 feature_1 weapon_set calling_trait") == [
        "",
        "",
        "",
        "",
        "Orc-lore",
    ]
    assert "weapon_skills" not in beorning.document.tables


def test_dropping_gear_ends_weariness_only_for_one_who_is_fresh():
    laden = make(culture="Hobbit of the Shire", armour=["Mail hauberk"])
    dropped = [typed(sheet, "no", "armour", 0, "carried") for sheet in (laden, change(laden, endurance=15))]
    assert [get(sheet, "weary") for sheet in (laden, *dropped)] == [True, False, True]
