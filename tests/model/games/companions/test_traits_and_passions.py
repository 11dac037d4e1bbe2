from fractions import Fraction
from functools import partial

import pytest

from model.engine.document import Adjustment
from model.engine.refusal import Refusal
from model.games.traits_and_passions.combat import BLOW, DAMAGE
from model.games.traits_and_passions.creation import PASSION_DICE
from model.games.traits_and_passions.rolls import EXPERIENCE, PASSION, ROLL
from tests.support import build
from tests.support.build import cell, change, get, typed, values_of, warnings
from tests.support.table import played, tried

make = partial(build.make, "traits-and-passions")
RIDER = {"rolled_str": 14, "rolled_siz": 13, "rolled_con": 12}


def with_traits(culture, **traits):
    sheet = make(culture=culture)
    for key, score in traits.items():
        field = cell(sheet, key).field
        sheet = sheet.after(field.solve(sheet, 0, field.parse(score))) if field.solve else change(sheet, **{key: score})
    return sheet


def roll(score, dice, against=0):
    return tried(ROLL, make(skills=[{"name": "Sword", "score": score}]), dice, against=against).text.partition(": ")[2]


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
    blows = [tried(BLOW, sheet, damage=damage)["blow"] for damage in (13, 16, 17)]
    assert [(blow["wound"], blow["effects"]) for blow in blows] == [
        (9, []),
        (12, ["Knocked Down"]),
        (13, ["Knocked Down", "Major Wound"]),
    ]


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
    blow = partial(played, BLOW, make(**RIDER, armour=[{"name": "Body", "worn": 7}]))
    sheets = [
        blow(type="crushing", damage=10),
        blow(type="slashing", damage=8, dice_rolled=4),
        blow(type="thrusting", damage=10, critical=True),
    ]
    assert [get(sheet, "wounds", 0, "amount") for sheet, _ in sheets] == [7, 4, 13]


def test_resisting_a_passion():
    resist = partial(played, PASSION, make(passions=[{"name": "Hate", "score": 15}]), way="resisted")
    assert resist("8")[1]["moved"]["modifier"] == -1
    faded = resist("17")[0]
    assert [get(faded, "passions", 0, key) for key in ("score", "earns_glory")] == [14, False]


def test_the_chance_to_win_an_opposed_roll():
    """15 against 12: he passes with a die of d, and wins unless the other rolls d or less and passes."""
    wins = sum(20 - min(die, 12) for die in range(1, 16))
    record = tried(ROLL, make(skills=[{"name": "Sword", "score": 15}]), against=12)
    assert record.steps[-1].further_odds[0] == (Fraction(wins, 400), "to win")


def passions_of(sheet):
    return {row["name"]: row.get("score", 10) for row in sheet.document.tables.get("passions", ())}


def test_a_cultures_passions_come_and_go_with_it():
    rolled, _ = played(PASSION_DICE, make(), "4 4  1 2")
    rider = typed(rolled, "Rohirrim", "culture")
    assert passions_of(rider) == {"Love Cynn": 14, "Loyalty to Lord": 12, "Honour": 9, "Hospitality": 10}
    assert passions_of(typed(rider, "Haradrim", "culture")) == {"Love Family": 14, "Loyalty (Leader)": 9}
    assert "Roll the passions" in warnings(typed(make(), "Rohirrim", "culture"))
    honourable = make(passions=[{"name": "Honour", "score": 9}])
    assert typed(typed(honourable, "Rohirrim", "culture"), "Other", "culture").document == honourable.document
    assert passions_of(played(PASSION_DICE, typed(make(), "Rohirrim", "culture"), "4 4  1 2")[0]) == passions_of(rider)


def test_ticks_lead_to_a_point_each_and_are_cleared():
    sheet = make(
        generous=12,
        selfish_tick=True,
        chaste=19,
        chaste_tick=True,
        skills=[{"name": "Ride", "score": 20, "tick": True}],
    )
    after, _ = played(EXPERIENCE, sheet)
    assert values_of(after, "generous selfish_tick chaste chaste_tick") == [11, False, 19, False]
    assert [get(after, "skills", 0, key) for key in ("written", "tick")] == ["1m1", False]


def test_a_thrusting_critical_doubles_the_damage_roll():
    sheet = make(**RIDER, weapons=[{"name": "Spear", "type": "thrusting"}])
    assert tried(DAMAGE, sheet, "1 2 3 4 5", critical=True)["damage"]["damage"] == 30


def test_a_roll_uses_an_overridden_score():
    sheet = make(skills=[{"name": "Sword", "score": 3}])
    sheet = sheet.after(sheet.document.with_adjustment(cell(sheet, "skills", 0, "written"), Adjustment("2m1", True)))
    assert tried(ROLL, sheet, "9")["roll"]["score"] == 22


def test_the_benefit_is_told_in_words():
    sheet = with_traits("Rohirrim", generous=18, energetic=18, temperate=2, modest=1, valourous=19)
    assert [get(own, "benefit_now") for own in (sheet, change(sheet, generous=15))] == ["+1d6 damage", "None yet"]


def test_two_pieces_on_one_location_raise_a_check():
    assert "armoured twice" in warnings(make(armour=["Head", "head"]))
