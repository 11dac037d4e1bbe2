import pytest

from tests.support.build import get, make


@pytest.mark.parametrize(("item", "defense"), [("Helm", 2), ("Mail coif", 1), ("Longsword", 0), ("Ring", 0)])
def test_the_defense_enchantment_works_on_armour_alone(item, defense):
    assert get(make("lore", inventory=[{"name": item, "enchantments": "Defense"}]), "defense") == defense
