"""Training, decline and new specialties of skills, and raising an attribute (pp. 203-208)."""

import pytest

from model.engine.refusal import Refusal
from tests.model.games.ambarquenta.examples import attributes, given
from tests.support.build import act, cell, get, make, outcome_of, values_of


def climber():
    """An average, physical skill. Its ninth rank takes 208 hours and a roll of 11 (Tables 8.1 and 8.2)."""
    return make(skills=[{"name": "Climb", "ranks": 8}])


def ranks_after(**answers):
    sheet = climber()
    return get(sheet.after(outcome_of(sheet, "Train", **answers).document), "skills", "Climb", "held")


@pytest.mark.parametrize(("dice", "ranks"), [("6 7", 9), ("6 6", 8), ("3 4", 8), ("3 3", 7)])
def test_practice_alone_is_at_minus_2_and_misleads_on_4_or_less(dice, ranks):
    """p. 206"""
    assert ranks_after(dice=dice) == ranks


@pytest.mark.parametrize(
    ("teaching", "dice", "ranks"),
    [(2, "4 5", 9), (2, "4 4", 8), (-1, "6 7", 9), (-1, "6 6", 8), (0, "2 2", 8), (0, "1 2", 7), (2, "1 2", 7)],
)
def test_a_teacher_adds_1_a_success_takes_2_a_failure_and_misleads_on_3_or_less(teaching, dice, ranks):
    """pp. 205-206. The roll misleads with or without its modifiers."""
    assert ranks_after(teacher=10, teaching=teaching, dice=dice) == ranks


def test_successful_training_names_the_new_rank_and_earns_a_pick():
    """p. 206"""
    sheet = climber()
    outcome = outcome_of(sheet, "Train", dice="10 10")
    assert outcome["rank_gained"]["rank"] == 9
    assert get(sheet.after(outcome.document), "advancement_physical") == 1


@pytest.mark.parametrize(
    ("table", "name", "bonus"),
    [("skills", "Track", 2), ("skills", "Persuade", 1), ("skills", "History: Gondor", 3), ("spells", "Kindle Fire", 3)],
)
def test_a_marker_helps_training_by_the_test_class(table, name, bonus):
    """p. 206. Casting is an academic test (p. 305)."""
    sheet = make(**{table: [{"name": name, "ranks": 4, "marker": True}]})
    assert outcome_of(sheet, "Train", teacher=6)["waiting"]["bonus"] == bonus


def test_the_hours_of_a_day_follow_will_with_vigour_or_wits():
    """p. 205: 6 × 33 / 22 hours of exercise, and 8 × 22 / 22 of study."""
    sheet = given(climber(), **attributes(will=14, vigour=19, wits=8))
    assert values_of(sheet, "physical_training_hours study_hours") == [9, 8]
    training = outcome_of(sheet, "Train")["training"]
    assert (training["hours"], training["days"]) == (208, 24)


@pytest.mark.parametrize(("is_on", "prices"), [(False, [32, 24, 40, 36, 20]), (True, [27, 19, 35, 36, 20])])
def test_only_the_three_highest_attributes_are_favoured(is_on, prices):
    """p. 208. Without a genetic limit, the prices are those of the fourth column of Table 8.3."""
    scores = {"deftness": 16, "nimbleness": 14, "wits": 15, "will": 13, "strength": 12}
    sheet = make(favoured_attributes=is_on, **{f"basic_{name}": score for name, score in scores.items()})
    assert [get(sheet, f"raise_price_{name}") for name in scores] == prices


@pytest.mark.parametrize(("ranks", "dice", "left"), [(8, "5 6", 8), (8, "5 5", 7), (1, "1 1", 1)])
def test_an_unused_skill_declines_on_a_failed_improvement_roll_but_keeps_one_rank(ranks, dice, left):
    """p. 204"""
    sheet = make(skills_decline=True, skills=[{"name": "Climb", "ranks": ranks}])
    assert outcome_of(sheet, "Unused skill").document is None
    assert get(act(sheet, "Unused skill", dice=dice)[0], "skills", "Climb", "held") == left


def test_the_native_tongue_does_not_decline():
    """p. 204"""
    sheet = make(skills_decline=True, people="Gondorians", skills=[{"name": "Language: Westron", "ranks": 8}])
    with pytest.raises(Refusal, match="native tongue"):
        outcome_of(sheet, "Unused skill", dice="1 1")


@pytest.mark.parametrize(("dice", "is_learned"), [("6 7", True), ("6 6", False)])
def test_a_new_specialty_of_an_average_skill_is_learned_on_13(dice, is_learned):
    """p. 204 and Table 8.1"""
    after, _ = act(climber(), "New specialty", specialty="Trees", dice=dice)
    assert ("Trees" in get(after, "skills", "Climb", "specialties")) == is_learned


def test_a_rank_typed_for_a_character_built_with_picks_is_gained_in_play():
    sheet = make(skills=[{"name": "Climb", "youth": 2}])
    after = sheet.after(cell(sheet, "skills", "Climb", "ranks_held").field.solve(sheet, 0, 3))
    assert [get(after, "skills", "Climb", key) for key in ("held", "ranks", "youth", "play")] == [3, 0, 2, 1]
