"""Movement figures as a player notes them (pp. 99, 194-196)."""

from fractions import Fraction

import pytest

from model.engine.document import Adjustment
from tests.support.build import cell, make
from tests.support.fights import moved


def overridden(**results):
    sheet = make()
    document = sheet.document
    for key, value in results.items():
        document = document.with_adjustment(cell(sheet, key), Adjustment(value, True))
    return sheet.after(document)


@pytest.mark.parametrize(
    ("bmr", "key", "shown"),
    [
        # Grimgár's figures on p. 196.
        (33, "jog_ap_per_yard", "0.5"),
        (33, "jog_feet_per_ap", "7"),
        (33, "walk_ap_per_yard", "0.9"),
        # 32 × 0.33 = 10.56; 32 / 7 = 4.57; 32 / 5 = 6.4.
        (32, "crawl_feet", "11"),
        (32, "running_long_jump", "4.6"),
        (32, "climb_rate", "5"),
        (32, "swim_rate", "6"),
        # 6 × 0.33 / 10 = 0.198 must not become 0.
        (6, "crawl_feet_per_ap", "0.2"),
    ],
)
def test_figures_are_rounded_for_play(bmr, key, shown):
    sheet = overridden(bmr=bmr)
    assert sheet.text(*cell(sheet, key)) == shown


def test_costs_follow_an_overridden_distance():
    sheet = overridden(jog_feet=Fraction(25, 2))
    assert moved(sheet, pace="Jog", feet=10)["move"]["cost"] == 8
