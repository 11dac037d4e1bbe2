"""Where a hit lands, how it is recorded, and how an infection runs (pp. 225-236)."""

import pytest

from tests.model.games.ambarquenta.examples import given
from tests.support.build import get, make, values_of
from tests.support.fights import hit

# The lowest roll for each part in Table 9.16.
FIRST_ROLLS = {
    "Foot": 1,
    "Calf": 5,
    "Knee": 13,
    "Thigh": 15,
    "Groin": 25,
    "Hip": 28,
    "Belly": 34,
    "Vital Organ": 46,
    "Chest": 48,
    "Hand": 64,
    "Forearm": 68,
    "Elbow": 74,
    "Upper Arm": 76,
    "Shoulder": 84,
    "Neck": 92,
    "Face": 95,
    "Skull": 98,
}


def test_every_roll_lands_on_its_body_part():
    sheet, rolls = make(), range(1, 101)
    parts = [hit(sheet, damage=1, where=(roll,), face=(1,))[1]["hit"]["spot"].part for roll in rolls]
    assert parts == [[part for part, first in FIRST_ROLLS.items() if first <= roll][-1] for roll in rolls]


def test_a_further_injury_is_announced_by_its_own_notation():
    """p. 227. At Health 11, 12 points are an S3 wound to the skull."""
    sheet = given(make(injuries=[{"part": "Elbow", "side": "R", "severity": "S", "level": 2}]), health=11)
    assert (
        hit(sheet, damage=12, part="Skull", aspect="edged")[1]["injury"].words == "A serious cut in the skull (S3-E)."
    )


def test_an_injury_that_is_entered_by_its_part_alone_is_the_slightest():
    """p. 227: the least injury is M1, and counts one level."""
    sheet = make(injuries=["Belly"])
    assert (get(sheet, "injuries", 0, "notation"), get(sheet, "injury_levels")) == ("Belly M1-B", 1)


@pytest.mark.parametrize(("is_subdual", "points"), [(True, [4, 4]), (False, [4, 0])])
def test_only_a_blow_to_subdue_is_kept_apart_as_subdual_damage(is_subdual, points):
    """p. 225"""
    after, _ = hit(make(special_damage=True), damage=4, part="Chest", subdual=is_subdual)
    assert values_of(after, "wound_points subdual_points") == points


@pytest.mark.parametrize(("damage", "code"), [(6, "M1"), (12, "S3"), (15, "G4"), (18, "G5")])
def test_a_blow_to_subdue_turns_a_deadly_injury_into_a_grievous_one(damage, code):
    """p. 227. Health 11 has the thresholds 6, 9, 12, 15 and 18, for M1, S2, S3, D4 and D5 to the skull."""
    assert hit(given(health=11), damage=damage, part="Skull", subdual=True)[1]["injury"]["code"] == code
