from fractions import Fraction
from functools import partial

import pytest

from model.games.lore.forging import ATTEMPT, BEGIN, SCRAP
from model.games.lore.rolls import ATTACK, HEAL, TAKE_DAMAGE
from tests.support import build
from tests.support.build import change, get, values_of, warnings
from tests.support.table import played, tried

make = partial(build.make, "lore")
STOCK = [{"name": name, "count": 5} for name in ("Iron", "Steel", "Gold", "Galvorn")]
smith = partial(
    make,
    weapon_lore=True,
    armour_lore=True,
    jewel_lore=True,
    art_of_artifice=True,
    forge="Own",
    ingots=STOCK,
    skill=2,
    strength=3,
    understanding=3,
    experience=9,
    base_endurance=20,
    project_item="Longsword",
    main_material="Iron",
)


def test_a_plain_longsword():
    assert values_of(smith(), "difficulty main_ingots") == [7, 1]
    assert values_of(smith(job="Repair"), "difficulty project_days") == [4, 1]
    assert [get(smith(job=job), "project_days") for job in ("Customize", "Reforge")] == [4, 7]


def test_a_repair_without_a_test_and_the_rent():
    assert values_of(smith(job="Repair", project_item="Dagger"), "difficulty project_days chance") == [0, 1, 100]
    assert get(smith(forge="Rented", downtime_days=8), "forge_rent") == 6


def test_two_materials():
    sheet = smith(
        main_material="Steel",
        main_enchantment_1="Accuracy",
        second_material="Silver",
        second_enchantment_1="Glimmering",
    )
    assert values_of(sheet, "difficulty main_ingots second_ingots cost_strength cost_skill cost_experience") == [
        29,
        1,
        0.5,
        1,
        1,
        1,
    ]


def test_a_mithril_hauberk():
    sheet = smith(
        project_item="Hauberk", main_material="Mithril", main_enchantment_1="Defense", main_enchantment_2="Protection"
    )
    assert values_of(sheet, "difficulty main_ingots cost_skill cost_endurance cost_experience") == [36, 2.5, 1, 5, 2]
    assert get(make(inventory=[{"name": "Hauberk", "enchantments": "Defense, Protection"}]), "defense") == 3.5


def axe(**more):
    return smith(project_item="Great axe", forge="Red Mountains", forge_bundle=True, **more)


def test_a_forges_bundle():
    assert values_of(axe(), "difficulty main_ingots cost_experience") == [22, 2, 3]


def test_failures_help_the_next_attempt():
    sheet = change(played(BEGIN, axe())[0], failures=3)
    assert "failure" in tried(ATTEMPT, sheet, "5 5  3 4")
    after, _ = played(ATTEMPT, sheet, "5 6")
    assert [get(after, "inventory", 0, "name"), get(after, "experience")] == ["Great axe", 6]


@pytest.mark.parametrize(
    ("choices", "reason"),
    [
        (
            {"main_enchantment_1": "Wrath", "second_material": "Iron", "second_enchantment_1": "Wrath"},
            "two enchantments at most",
        ),
        ({"main_enchantment_1": "Accuracy"}, "Iron does not give Accuracy"),
        ({"main_material": "Galvorn"}, "needs its own Art"),
        ({"forge": "Gondolin"}, "extinguished"),
        ({"experience": 1, "main_enchantment_1": "Wrath"}, "needs 2 Experience"),
    ],
)
def test_what_cannot_begin(choices, reason):
    assert reason in tried(BEGIN, smith(**choices)).obstacle


def test_a_mishap_and_scrapping():
    failed, _ = played(ATTEMPT, played(BEGIN, smith(project_item="Corslet"))[0], "1 1  2 2")
    assert values_of(failed, "main_ingots ingots_lost test_bonus") == [2, 1, 2 + 3]
    scrapped, _ = played(SCRAP, failed)
    assert [get(scrapped, "ingots", "Iron", "count"), get(scrapped, "test_bonus")] == [5 - 2 + 1, 2]


def test_a_ring_of_fire():
    sheet = smith(project_item="Ring", main_material="Gold", main_enchantment_1="Fire")
    after, _ = played(ATTEMPT, played(BEGIN, sheet)[0], "6 6  3")
    assert [get(sheet, "difficulty"), get(after, "understanding"), get(after, "inventory", 0, "charges")] == [
        14,
        2,
        "Fire 26",
    ]


def test_defense():
    sheet = make(base_defense=7, inventory=["Hauberk", "Helm", {"name": "Kite shield", "enchantments": "Deflection"}])
    assert values_of(sheet, "defense missile_defense") == [12, 13]


def test_endurance():
    sheet = make(base_endurance=20, endurance_paid=5, inventory=[{"name": "Ring", "enchantments": "Resilience"}])
    assert get(sheet, "max_endurance") == 25


def test_damage_and_healing_with_regeneration():
    sheet = make(base_endurance=20, inventory=[{"name": "Ring", "enchantments": "Regeneration"}])
    hurt, _ = played(TAKE_DAMAGE, sheet, damage=7)
    assert [get(own, "current_endurance") for own in (hurt, played(HEAL, hurt, points=2)[0])] == [13, 16]


def test_an_item_shows_what_the_source_gives_it():
    assert get(make(inventory=["Warhammer"]), "inventory", 0, "properties") == "Crushing; hit −2; damage +3"


def test_what_to_expect():
    """Δ22 with Skill 2 needs 20, 17, 14, 11, 8, 5 and then 2. Of 36 throws, 33 miss 11, 21 miss 8 and 6 miss 5."""
    attempts = 4 + Fraction(33, 36) * (1 + Fraction(21, 36) * (1 + Fraction(6, 36)))
    sheet = smith(main_material="Steel", main_enchantment_1="Accuracy", forge="Rented", downtime_days=30)
    assert values_of(sheet, "expected_attempts expected_days expected_silver") == [
        round(attempts, 1),
        round(30 * attempts),
        round(15 * attempts),
    ]
    assert get(smith(job="Repair", project_item="Dagger"), "expected_attempts") == 1


def test_an_enchantment_on_the_wrong_kind_of_item_raises_a_check():
    assert "only on a shield" in warnings(make(inventory=[{"name": "Helm", "enchantments": "Deflection"}]))


def test_a_weapons_own_bonus_is_added_to_its_damage():
    assert tried(ATTACK, make(inventory=[{"name": "Greatsword", "damage": "1d6"}]), "3 3  4")["damage"]["damage"] == 6
