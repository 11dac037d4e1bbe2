from functools import partial

import pytest

from model.engine.refusal import Refusal
from tests.support import build
from tests.support.build import act, cell, change, get, values_of

make = partial(build.make, "traits-and-passions")
RIDER = {"rolled_str": 14, "rolled_siz": 13, "rolled_con": 12}


def with_traits(culture, **traits):
    sheet = make(culture=culture)
    for key, score in traits.items():
        field = cell(sheet, key).field
        sheet = sheet.after(field.solve(sheet, 0, field.parse(score))) if field.solve else change(sheet, **{key: score})
    return sheet


def roll(score, dice, against=0):
    return act(make(skills=[{"name": "Sword", "score": score}]), "Roll", against=against, dice=dice)[1].partition(": ")[
        2
    ]


def test_a_pair_always_sums_to_20():
    assert get(with_traits("Other", generous=12), "selfish") == 8
    assert get(with_traits("Other", generous=12, selfish=19), "generous") == 1
    with pytest.raises(Refusal, match="between 1 and 19"):
        with_traits("Other", selfish=20)


def test_hit_points_and_unconsciousness():
    assert values_of(make(**RIDER), "hit_points damage_dice") == [25, 5]
    assert [get(make(**RIDER, wounds=[{"amount": 25 - left}]), "unconscious") for left in (6, 7)] == [True, False]


def test_plain_blows():
    sheet = make(**RIDER, armour=[{"name": "Body", "worn": 4}])
    texts = [act(sheet, "Take a blow", damage=damage)[1].split(": ")[1].split(".")[0] for damage in (13, 16, 17)]
    assert texts == ["wound 9", "wound 12, Knocked Down", "wound 13, Knocked Down, Major Wound"]


def test_the_natural_armour_of_the_dunedain():
    ideal = partial(with_traits, "Dunadain", chaste=19, modest=18, forgiving=18, merciful=19)
    assert [get(ideal(temperate=score), "natural_armour") for score in (15, 16, 18)] == [0, 3, 6]
    assert get(ideal(modest=19, forgiving=19, temperate=19), "natural_armour") == 12


def test_the_extra_damage_of_the_rohirrim():
    sheet = with_traits("Rohirrim", generous=18, energetic=18, temperate=2, modest=1, valourous=19)
    assert get(sheet, "extra_damage") == "1d6"


def test_the_haradrim_bargain_well():
    sheet = change(
        with_traits("Haradrim", trusting=4, forgiving=4, just=4, chaste=4, honest=4),
        skills=[{"name": "Bargain", "score": 12}],
    )
    assert (get(sheet, "skills", 0, "total"), get(sheet, "skills", 0, "written")) == (22, "2m1")


def test_how_mastery_is_written():
    sheet = make(skills=[{"name": "Ride", "score": score} for score in (20, 21, 40, 41)])
    assert [get(sheet, "skills", row, "written") for row in range(4)] == ["20", "1m1", "20m1", "1m2"]


def test_mastery_lifts_an_unopposed_roll():
    assert [roll(22, die) for die in ("2", "3", "20")] == ["Critical.", "Success.", "Failure."]
    assert [roll(41, die) for die in ("19", "20")] == ["Critical.", "Success."]


def test_of_two_successes_the_lower_roll_wins():
    assert roll(15, "9 4", against=12) == "Marginal loses to Success."


def test_mastery_cancels_out():
    assert roll(44, "10 3", against=18) == "Critical beats Marginal."
    assert roll(44, "10 3", against=46) == "Failure loses to Success."


def test_weapon_types():
    blow = partial(act, make(**RIDER, armour=[{"name": "Body", "worn": 7}]), "Take a blow")
    sheets = [
        blow(type="crushing", damage=10),
        blow(type="slashing", damage=8, dice=4),
        blow(type="thrusting", damage=10, critical=True),
    ]
    assert [get(sheet, "wounds", 0, "amount") for sheet, _ in sheets] == [7, 4, 13]


def test_resisting_a_passion():
    resist = partial(act, make(passions=[{"name": "Hate", "score": 15}]), "Passion", way="Resisted")
    assert "the skill is at −1" in resist(dice="8")[1]
    faded = resist(dice="17")[0]
    assert [get(faded, "passions", 0, "score"), get(faded, "passions", 0, "earns_glory"), get(faded, "glory")] == [
        14,
        False,
        0,
    ]
