"""Characters that once gave wrong results."""

import pytest

from model.engine.sheet import Sheet
from model.files import ambar_format
from model.games.fome import harm
from model.games.fome.rolls import SAVE
from model.games.lore.forging import ATTEMPT, BEGIN, SCRAP
from model.games.the_one_ring import hardships
from model.games.the_one_ring.rolls import ATTACK
from tests.support.build import DATA, change, get, reopened, typed, values_of, warnings
from tests.support.table import played, tried


def case(name):
    return Sheet(ambar_format.loads((DATA / "companions" / f"{name}.ambar").read_bytes()))


def stock(sheet):
    return [(row["name"], row.get("count", 0)) for row in sheet.document.tables["ingots"]]


def test_an_attack_takes_the_sword_that_is_carried():
    record = tried(ATTACK, case("tor-two-swords"), "9 5 5")
    assert (record["damage"]["endurance"], "piercing_blow" in record) == (7, True)


@pytest.mark.parametrize(("feat", "pierces"), [(2, False), (10, True)])
def test_an_overridden_edge_counts(feat, pierces):
    assert ("piercing_blow" in tried(ATTACK, case("tor-named-weapon"), f"{feat} 5 5")) == pierces


def test_a_twice_wounded_hero_wakes_on_gaining_endurance_and_falls_at_the_next_wound():
    sheet = case("tor-second-wound")
    rested = reopened(played(hardships.REST, sheet)[0])
    assert [get(own, "unconscious") for own in (sheet, rested, typed(sheet, 11, "endurance"))] == [True, False, False]
    assert get(played(hardships.TAKE_HARM, rested, "1", piercing=True)[0], "unconscious")


def test_only_one_helm_counts():
    sheet = case("tor-three-helms")
    assert get(sheet, "protection_bonus") == 4
    assert warnings(sheet).count("cannot be used together") == 2
    assert "both hands" in warnings(sheet)


def test_only_one_hauberk_and_one_helm_count():
    sheet = case("lore-two-hauberks")
    assert (get(sheet, "defense"), warnings(sheet).count("cannot be worn together")) == (7 + 2.5 + 1, 3)


def test_a_renamed_hauberk_keeps_its_defense():
    sheet = case("lore-sample-rename-hauberk")
    assert get(typed(sheet, "Hauberk of Narvi", "inventory", 0, "name"), "defense") == 12
    assert "has no figures" in warnings(change(sheet, inventory=["Hauberk of Narvi"]))


def test_scrapping_returns_what_was_taken_whatever_the_plan_says_now():
    swapped = change(played(BEGIN, case("lore-scrap-swap"))[0], project_item="Hauberk", main_material="Mithril")
    assert "not the one that was begun" in tried(ATTEMPT, swapped).obstacle
    assert stock(played(SCRAP, swapped)[0]) == [("Iron", 1)]


def test_ingots_add_up_across_rows():
    assert stock(played(BEGIN, case("lore-two-steel-rows"))[0]) == [("Steel", 0), ("Steel", 0.5)]


def test_a_dagger_takes_no_enchantment_of_armour():
    sheet = case("lore-wrong-kind")
    assert tried(BEGIN, sheet).obstacle == "Defense goes only on armour."
    assert "Deflection goes only on a shield" in warnings(sheet)


def test_a_ranger_saves_as_a_fighter():
    sheet = case("fome-ranger")
    assert values_of(sheet, "thac0 save_death") == [19, 12]
    assert tried(SAVE, sheet, save="death").steps[-1].chance_of_success * 20 == 9


def test_the_dead_do_not_wake():
    dead, _ = played(harm.TAKE_A_HIT, case("fome-dead-rests"), damage=30, twenty=True)
    assert tried(harm.REST, dead, kind="days", days=30).changes is None
