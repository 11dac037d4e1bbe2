"""Which picks pay for what, and the limits of creation on either side of their bounds."""

import pytest

from model.games.game import game_of
from tests.model.games.ambarquenta.examples import given
from tests.support.build import change, get, make, warnings

MAN = "Gondorians"


@pytest.mark.parametrize(("stage", "spent"), [("apprenticeship", 20), ("veteran", 0)])
def test_a_veterans_edge_is_outside_the_ability_allowance(stage, spent):
    """pp. 75, 124. Hardy costs 20."""
    assert get(make(experience_level=1, abilities=[{"name": "Hardy", "stage": stage}]), "ability_picks") == spent


@pytest.mark.parametrize(("edge", "spent"), [("High-ranking", 10), ("Hardy", 20)])
def test_only_high_ranking_moves_a_step_of_rank_to_the_veteran_years(edge, spent):
    """p. 148. Two steps cost 20, and Grace 11 pays for none."""
    sheet = make(experience_level=1, social_rank=2, abilities=[{"name": edge, "stage": "veteran"}])
    assert get(sheet, "ability_picks") == spent


def test_veteran_picks_do_not_pay_for_talents():
    """pp. 75, 124. These cost 130 or more, and youth gives about 100."""
    sheet = make(experience_level=2, abilities=[{"name": "Wary", "level": 5}, "Swift Recovery"])
    assert "picks are overspent" in warnings(sheet)


def test_the_picks_of_astute_pay_for_the_skills_of_a_package():
    """pp. 47, 321"""
    man = make(people=MAN)
    hunter = change(man, occupations=[{"name": "Hunter", "level": "Apprentice"}])
    assert [get(sheet, "apprenticeship_left_any") for sheet in (man, hunter)] == [10, 0]


@pytest.mark.parametrize(("grace", "rank", "kept"), [(11, 0, 0), (16, 0, 10), (16, 1, 5), (16, 2, 0), (16, 3, 0)])
def test_half_of_the_forfeited_grace_picks_may_be_kept(grace, rank, kept):
    """pp. 16-17. Grace 16 gives 20 picks, and a step of rank costs 10."""
    assert get(make(keep_half_grace=True, grace=grace, social_rank=rank), "youth_left_any") == kept


@pytest.mark.parametrize(("ranks", "is_over"), [(2, False), (3, True)])
def test_skilled_gives_two_ranks(ranks, is_over):
    """p. 47"""
    sheet = make(people=MAN, skills=[{"name": "Climb", "skilled": ranks}])
    assert ("Skilled are overspent" in warnings(sheet)) == is_over


@pytest.mark.parametrize(("age", "is_on", "penalty"), [(8, False, -6), (8, True, -9), (55, True, -2)])
def test_age_penalties_are_proportional_only_by_option_and_for_the_young(age, is_on, penalty):
    """pp. 68-69. A Gondorian of Strength 15, as a child and in old age."""
    assert get(make(people=MAN, basic_strength=14, age=age, proportional_youth=is_on), "age_strength") == penalty


@pytest.mark.parametrize(("score", "fates"), [(4, []), (3, ["bedridden"]), (1, ["bedridden"]), (0, ["died"])])
def test_the_old_are_bedridden_at_3_and_die_below_1(score, fates):
    """p. 69. Old age takes 2 from a Vigour of 11."""
    said = warnings(make(people=MAN, age=55, misc_vigour=score - 9))
    assert [fate for fate in ("bedridden", "died") if fate in said] == fates


@pytest.mark.parametrize(
    ("roll", "limits"),
    [
        (2, {"Vigour": 16}),
        (5, {"Vigour": 19}),
        (6, {}),
        (16, {}),
        (17, {"Nimbleness": 19, "Vigour": 19}),
        (20, {"Nimbleness": 16, "Vigour": 16}),
    ],
)
def test_an_extreme_weight_roll_limits_vigour_and_a_high_one_nimbleness_too(roll, limits):
    """p. 29"""
    said = warnings(make(weight_roll=roll, basic_nimbleness=20, basic_vigour=20, basic_strength=20))
    assert said.count("above its limit") == len(limits)
    assert all(f"{name} is above its limit of {limit}." in said for name, limit in limits.items())


@pytest.mark.parametrize(("skill", "cap"), [("Blades: Medium", 3), ("Axes: One-handed", 2), ("Flails: One-handed", 0)])
def test_a_weapon_is_learned_in_youth_as_far_as_the_people_favours_it(skill, cap):
    """p. 72 and Table 4.2: class A, class B and neither."""
    assert get(make(people="Rohirrim", skills=[skill]), "skills", skill, "youth_cap") == cap


@pytest.mark.parametrize(("swim", "sneak", "is_mixed"), [(6, 1, False), (3, 3, False), (6, 3, True)])
def test_a_dunadan_grows_up_on_the_coast_or_inland_but_not_both(swim, sneak, is_mixed):
    """p. 48 and Table 4.2"""
    skills = [{"name": "Swim", "youth": swim}, {"name": "Sneak", "youth": sneak}]
    assert ("two cultures" in warnings(make(people="Faithful Dúnedain (lesser)", skills=skills))) == is_mixed


@pytest.mark.parametrize(("source", "abilities"), [("youth", []), ("hobby", ["Fluent"])])
def test_a_foreign_tongue_may_be_learned_with_picks_or_through_fluent(source, abilities):
    """pp. 36, 151"""
    said = warnings(make(people=MAN, abilities=abilities, skills=[{"name": "Language: Sindarin", source: 3}]))
    assert "Sindarin" not in said


@pytest.mark.parametrize(("name", "is_unknown"), [("Climb", False), ("Moon-gazing", True)])
def test_a_skill_that_the_book_lacks_is_pointed_out(name, is_unknown):
    assert ("no known skill" in warnings(make(skills=[name]))) == is_unknown


@pytest.mark.parametrize(("moved", "is_over"), [(2, False), (3, True)])
def test_half_of_spread_ranks_rounded_down_stay_in_one_skill(moved, is_over):
    """p. 323. A cartographer's apprentice has 3 ranks of Region Lore."""
    choice = {"occupation": "Cartographer", "entry": "3. Region Lore", "skill": "Region Lore: Gondor"}
    sheet = make(
        occupations=[{"name": "Cartographer", "level": "Apprentice"}],
        package_choices=[{**choice, "other_skill": "Region Lore: Rohan", "moved": moved}],
    )
    assert ("must stay in one skill" in warnings(sheet)) == is_over


@pytest.mark.parametrize(
    ("choices", "is_twice"), [(("Longbow", "Longbow"), True), (("Longbow", "Shortbow"), False), (("", ""), False)]
)
def test_an_edge_is_listed_twice_only_once_it_names_the_same_weapon(choices, is_twice):
    """p. 139"""
    sheet = make(abilities=[{"name": "Accurate", "choice": choice} for choice in choices])
    assert ("more than once" in warnings(sheet)) == is_twice


@pytest.mark.parametrize(("nimbleness", "is_short"), [(15, False), (14, True)])
def test_a_requisite_is_judged_in_human_shape(nimbleness, is_short):
    """pp. 53, 139. Agile needs Nimbleness 15, of which a bear loses 3."""
    sheet = make(people="Beornings", abilities=["Bear-skin", "Agile"], bear_shape=True, basic_awareness=14)
    sheet = change(given(sheet, people_nimbleness=0), basic_nimbleness=nimbleness)
    assert ("needs Nimbleness 15" in warnings(sheet)) == is_short


@pytest.mark.parametrize(("bow", "is_wrong"), [("Composite Bow", False), ("Longbow", True)])
def test_a_composite_bow_is_made_to_measure_and_a_longbow_is_not(bow, is_wrong):
    """p. 184"""
    assert ("not made to measure" in warnings(make(weapons=[{"name": bow, "draw_strength": 14}]))) == is_wrong


@pytest.mark.parametrize(("place", "is_wrong"), [("combat", True), ("packed", False), ("left", False)])
def test_the_one_handed_may_own_a_bow_that_they_do_not_wield(place, is_wrong):
    """p. 159"""
    sheet = make(
        weapons=[{"name": "Longbow", "place": place}], abilities=[{"name": "Crippling Wound", "variant": "One Hand"}]
    )
    assert ("takes two hands" in warnings(sheet)) == is_wrong


@pytest.mark.parametrize(("torches", "is_over"), [(20, False), (21, True)])
def test_a_container_may_be_filled_to_the_brim(torches, is_over):
    """p. 191. A backpack takes 20 lb, and a torch weighs 1."""
    sheet = make(gear=["Backpack", {"name": "Torch", "quantity": torches, "container": "Backpack"}])
    assert ("overfull" in warnings(sheet)) == is_over


@pytest.mark.parametrize(("in_youth", "picks"), [(0, [0, 4 + 4 + 6]), (1, [3, 4 + 6]), (3, [3 * 3, 0])])
def test_a_further_specialty_costs_as_the_second_rank_in_youth_and_later_as_the_rank_of_its_number(in_youth, picks):
    """pp. 72, 74. Climb is an average skill, for physical picks alone."""
    one = make(people="Longbeards", skills=[{"name": "Climb", "youth": 1, "specialties": "Trees"}])
    row = {"name": "Climb", "youth": 1, "specialties": "Trees, Walls, Ropes, Cliffs", "youth_specialties": in_youth}
    keys = ("youth_left_physical", "apprenticeship_left_physical")
    assert [get(one, key) - get(change(one, skills=[row]), key) for key in keys] == picks


def test_the_line_of_what_is_left_counts_the_picks_of_all_stages():
    """A set is 35 + 33 + 34 picks, and Astute gives 10. An experience level is one more set (pp. 47, 71, 75)."""
    man = make()
    young, veteran = (game_of(man).budget(sheet) for sheet in (man, change(man, experience_level=1)))
    assert ("214 picks" in young, "316 picks" in veteran) == (True, True)


def test_a_weight_roll_of_16_leaves_room_to_raise_a_score_past_20():
    """p. 29. With a limit roll of 20, a score of 20 can gain 2 (Table 2.4)."""
    sheet = make(weight_roll=16, basic_vigour=20, limit_roll_vigour=20, raised_vigour=1)
    assert "above its limit" not in warnings(sheet)
