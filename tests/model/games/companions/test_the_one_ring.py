from fractions import Fraction
from functools import partial
from itertools import product

from model.games.game import game_of
from tests.support import build
from tests.support.build import act, action, change, get, values_of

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


def test_weariness_and_hope_in_a_roll():
    sheet, roll = make(awe_rank=3, body=4, hope_base=8, endurance_base=20), {"test": "Awe", "dice": "7 6 2 3"}
    assert "18 against TN 14. Great" in act(sheet, "Roll", **roll)[1]
    weary = change(sheet, still_weary=True)
    assert "13 against TN 14. Failure" in act(weary, "Roll", **roll)[1]
    after, text = act(weary, "Roll", hope=True, **roll)
    assert "17 against TN 14. Great" in text
    assert get(after, "current_hope") == 11


def test_the_eye_maddens_the_miserable():
    text = act(make(awe_rank=3, temporary_shadow=9, endurance_base=20), "Roll", test="Awe", dice="11 5 5 4")[1]
    assert text == "Awe: 14 against TN 14. Success. The Eye brings a bout of madness."


def test_an_attack():
    sheet = make(body=5, weapons=["Sword"], weapon_skills=[{"name": "Sword", "rank": 2}])
    text = act(sheet, "Roll", test="Attack: Sword", parry=4, dice="10 6 6")[1]
    assert all(part in text for part in ("against TN 13", "loses 15 Endurance", "Protection against 16"))


def test_a_bout_of_madness():
    sheet = make(hope_base=8, hope=5, temporary_shadow=4, permanent_shadow=1)
    assert get(sheet, "miserable")
    assert values_of(act(sheet, "Bout of madness")[0], "temporary_shadow permanent_shadow miserable") == [0, 2, False]


def test_sleep():
    sheet = make(heart=6, endurance_base=16, endurance=10)
    states = [sheet, change(sheet, wounds=1, wound_treated=True), change(sheet, wounds=1)]
    assert [get(act(state, "Rest")[0], "current_endurance") for state in states] == [18, 12, 11]


def test_a_fall():
    fall = partial(act, make(endurance_base=20), "Take harm", source="Fall (feet)", amount=18)
    assert "lost 12 Endurance. Test Protection against TN 16" in fall()[1]
    assert "lost 6 Endurance" in fall(athletics=True)[1]


def test_an_encounter():
    sheet = make(valour=3)
    offered = action(sheet, "Encounter").questions[2].offered(sheet, {})
    modifiers = [option for option in offered if "liked" in option.label.lower().split() or "respass" in option.label]
    text = act(sheet, "Encounter", standing=2, modifiers=modifiers, ordinary=1, great=1, extraordinary=1)[1]
    assert text.startswith("Encounter: Tolerance 4; failure 5 ends it. Score 6: Great")


def test_the_dark_lords_treasure():
    cause = next(
        option
        for option in action(make(), "Gain Shadow").questions[0].offered(make(), {})
        if "Dark Lord" in option.label
    )
    outcomes = [act(make(), "Gain Shadow", cause=cause, failed=failed) for failed in (False, True)]
    assert [get(after, "shadow") for after, _ in outcomes] == [1, 4]
    assert "TN 16" in outcomes[0][1]


def test_wounded_without_endurance():
    assert values_of(make(endurance_base=20, endurance=0, wounds=1), "unconscious dying") == [True, True]


def test_the_odds_equal_a_count_of_all_throws():
    sheet = make(awe_rank=2, endurance_base=20)
    throws = list(product(range(1, 13), range(1, 7), range(1, 7)))
    passed = [(a == 6) + (b == 6) for feat, a, b in throws if feat == 12 or (feat if feat < 11 else 0) + a + b >= 14]
    counts = [len(throws) - len(passed), *map(passed.count, range(3))]
    odds = action(sheet, "Roll").perform(sheet, {"test": "Awe"}).chances
    assert [chance for _, chance in odds] == [Fraction(count, len(throws)) for count in counts]
