"""A name that no table knows is answered with those that may be meant."""

import pytest

from tests.support.build import make, warnings


@pytest.mark.parametrize(
    ("table", "typed", "meant"),
    [
        ("skills", "Sneek", "Sneak?"),
        ("skills", "Regoin Lore: Bree", "Region Lore: Bree?"),
        ("skills", "Stealth", "Sneak"),
        ("skills", "Swords", "Blades: Medium"),
        ("skills", "Blades Medium", "Blades: Medium?"),
        ("abilities", "Stif necked", "Stiff-necked?"),
        ("weapons", "Battle axe", "Battleaxe?"),
        ("weapons", "Sword", "Longsword"),
        ("armour", "Lether Jacket", "Leather Jacket"),
        ("spells", "Lightening", "Lightning"),
    ],
)
def test_the_nearest_name_is_suggested(table, typed, meant):
    assert meant in warnings(make(**{table: [typed]})).partition("Did you mean")[2]


def test_a_misspelt_people_counts_as_common_men():
    assert "counts as Eriadorians. Did you mean Longbeards" in warnings(make(people="Longbeerds"))


def test_a_name_like_no_other_is_sent_to_the_house_rules():
    assert "no known skill; give its attributes under House Rules" in warnings(make(skills=["Xylography"]))
