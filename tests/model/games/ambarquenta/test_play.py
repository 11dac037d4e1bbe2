"""Boundaries of levels and roundings, chances, and what actions do."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from model.games.ambarquenta.play.procedures.attacking import ATTACK
from model.games.questions import AnswerError
from tests.support.build import act, change, get, make, sample, values_of
from tests.support.fights import hit
from tests.support.table import tried

# Gori: Health 15, Stamina 19 less GEP 4, and Grace 14 + Will 13 + Insight 11.
TRACKS = {
    "wound_points": ("health_level", 15, ["Hale", "Hurt", "Injured", "Wounded", "Incapacitated", "Near Death", "Dead"]),
    "weariness_points": ("weariness_level", 15, ["Fresh", "Winded", "Weary", "Tired", "Spent", "Exhausted"]),
    "corruption_points": ("corruption_level", 38, None),
}


@pytest.mark.parametrize("points", TRACKS)
def test_a_level_is_lost_only_when_it_is_more_than_full(points):
    key, capacity, names = TRACKS[points]
    for number in range(1, 6):
        below, full, over = (get(change(sample(), **{points: number * capacity + step}), key) for step in (-1, 0, 1))
        assert below == full != over
        assert names is None or [full, over] == names[number - 1 : number + 1]


def test_one_point_past_the_last_health_level_is_death():
    assert [get(change(sample(), wound_points=points), "health_level") for points in (90, 91)] == ["Near Death", "Dead"]


@pytest.mark.parametrize(
    ("key", "result", "cases"),
    [
        # (height - 10) / 5
        ("height_in", "stature", {62: 10, "62.4": 10, "62.5": 11, 63: 11}),
        # (Stature - 11) / 2, where halves go away from zero
        ("height_in", "stature_modifier", {30: -4, 50: -2, 55: -1, 60: -1, 65: 0, 70: 1, 75: 1, 80: 2}),
        # weight / 13
        ("weight_lb", "girth", {149: 11, "149.5": 12, 150: 12, 260: 20, 262: 21, 263: 22}),
        # (Bearing 11 + Will) / 2
        ("basic_will", "fortitude", {11: 11, 12: 12, 13: 12}),
        # (Bearing 11 + Insight 11 + Wits) / 3
        ("basic_wits", "wisdom", {12: 11, 13: 12, 14: 12}),
        # 10 + Swiftness / 2, where Swiftness is (12 + Nimbleness) / 2
        ("basic_nimbleness", "action_allowance", {8: 15, 10: 16, 12: 16, 14: 17}),
        # (height + 1) / 3 rounded down, + 4, + 1 for Nimbleness 11 and Strength 12
        ("height_in", "bmr", {67: 27, 68: 28, 70: 28, 71: 29}),
        # a third of the highest Corruption
        ("corruption_points", "taint", {1: 0, 2: 1, 4: 1, 5: 2}),
        ("renown_earned", "renown_modifier", {0: 0, 3: 0, 4: 1, 6: 1, 7: 2}),
    ],
)
def test_roundings_on_both_sides_of_the_boundary(key, result, cases):
    assert {typed: get(make(**{key: typed}), result) for typed in cases} == cases


def test_defence_rounds_each_quotient_down():
    def defence(dodge, blades):
        return get(
            make(
                basic_nimbleness=16,
                skills=[{"name": "Dodge", "ranks": dodge}, {"name": "Blades: Small", "ranks": blades}],
            ),
            "defence",
        )

    assert [defence(*ranks) for ranks in ((2, 4), (3, 4), (2, 5), (5, 9), (6, 10))] == [14, 15, 15, 16, 18]


@pytest.mark.parametrize("tn", [5, 20, 27, 33, 60])
def test_the_chances_equal_a_count_over_all_hundred_rolls(tn):
    # Gori's battleaxe is +20, and +16 with his GEP. A level is each 5 points, begun, above or below the TN.
    # A roll of 4 or less is a fumble, which fails whatever the total (p. 254).
    rolls = [a + b for a, b in product(range(1, 11), repeat=2)]
    margins = [min(roll + 16 - tn, -1) if roll <= 4 else roll + 16 - tn for roll in rolls]
    levels = Counter(max(-4, min(4, (margin + 4) // 5 if margin > 0 else margin // 5)) for margin in margins)
    odds = tried(ATTACK, sample(), weapon=0, typed_defence=tn).steps[-1].chances
    assert [chance for _, chance in odds] == [Fraction(levels[level], 100) for level in range(-4, 5)]


def test_a_hit_is_noted_as_the_book_does_and_logged():
    after, record = hit(sample(), damage=16, aspect="blunt", part="Elbow (R)")
    assert record["hit"].words == "16 blunt, less 3 armour"
    assert get(after, "wound_points") == 13
    assert get(after, "injuries", 0, "notation") == "Elbow (R) S2-B"
    assert get(after, "dice_log", 0, "entry") == record.text


def test_a_fumble_is_named():
    assert "A fumble" in tried(ATTACK, sample(), "1 2", weapon=0).text


@pytest.mark.parametrize(
    ("label", "answers", "key", "reason"),
    [("Aging", {"dice": "11 3"}, "dice", "a d10 cannot show 11"), ("Money", {"sum": "3 SP"}, "sum", "short")],
)
def test_impossible_input_is_refused_at_its_field(label, answers, key, reason):
    with pytest.raises(AnswerError, match=reason) as refusal:
        act(sample(), label, **answers)
    assert refusal.value.key == key


def test_copper_pieces_and_pennies_differ():
    # Table 6.1: a silver piece is 192 pennies of copper, and a copper piece 4.
    purse = make(silver_pieces=1)
    assert [get(act(purse, "Money", sum=price)[0], "money") for price in ("1 CP", "1 cp")] == [188, 191]


def test_growth_leaves_creation_and_size_alone():
    start = change(sample(), advancement_physical=60)
    grown, _ = act(start, "Raise an attribute", attribute="Strength")
    kept = "attribute_points_spent picks_physical ability_allowance limit_strength rolled_weight girth hobby_ranks"
    assert get(grown, "total_strength") == 20
    assert values_of(grown, kept) == values_of(start, kept)
