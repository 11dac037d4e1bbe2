"""The shop's wares and basket, and the purse of a new character. Prices are those of pp. 182-193."""

import pytest

from model.engine.refusal import Refusal
from model.games.ambarquenta.creation import wealth
from model.games.ambarquenta.equipment import gear, weapons
from model.games.ambarquenta.equipment.money import in_coin, price_typed
from model.games.ambarquenta.shop import as_used, goods
from model.games.ambarquenta.shop.kits import kits
from model.games.game import game_of
from tests.model.games.ambarquenta.examples import given
from tests.support.build import act, change, get, make, reopened, sample, typed
from tests.support.shopping import basket_of, bought, settled, sold

# A Dwarf's wealth is rolled in silver pieces (p. 180).
SP = 192


def dwarf(**entries):
    return make(people="Longbeards", **entries)


def rolled(roll=10, **entries):
    return typed(dwarf(**entries), roll, "wealth_roll")


def appraisal(sheet, name):
    return next(found for found in as_used.appraisals(sheet) if found.ware.name == name)


def test_goris_axe_comes_first_with_the_figures_of_the_books_sheet():
    best = as_used.racks_on(sample(), "weapons")[0].appraisals[0]
    assert (best.ware.as_row()["name"], best.remark) == ("Battleaxe", "specialty")
    figures = appraisal(sample(), "Battleaxe").figures
    assert [figures[key] for key in ("attack", "blunt", "edged")] == ["+20", "4", "5.5"]


@pytest.mark.parametrize(("strength", "warning"), [(12, ""), (10, "too heavy, −2"), (7, "too heavy to use")])
def test_a_weapon_that_is_too_heavy_says_so(strength, warning):
    """p. 185: a mace needs Strength 12."""
    assert appraisal(given(make(), total_strength=strength, stature=11), "Mace").warning == warning


def test_a_search_finds_everyday_words_and_home_made_wares():
    sheet = make(home_weapons=["Maul"], home_armour=["Barrel Lid"], home_gear=[{"name": "Lembas", "price": 9}])
    for search, name in [("blade", "Longsword"), ("maul", "Maul"), ("lid", "Barrel Lid"), ("lembas", "Lembas")]:
        assert name in [found.title for rack in as_used.racks_found(sheet, search, False) for found in rack.appraisals]


def test_a_search_for_a_bow_finds_no_elbow():
    assert [rack.title for rack in as_used.racks_found(make(), "bow", False)] == ["Weapons", "Gear"]


def test_a_bow_brings_its_arrows_as_ammunition():
    sheet = make(silver_pieces=3)
    after = settled(sheet, basket_of(sheet, goods.on_sale(sheet)["Longbow"]))
    assert (get(after, "money"), get(after, "weapons", 0, "ammunition")) == (3 * SP - 384 - 10, 20)
    assert get(bought(after, "Arrows (20)", 2), "weapons", 0, "ammunition") == 60


def test_a_thing_without_a_list_price_needs_an_agreed_one():
    with pytest.raises(Refusal, match="no list price"):
        bought(make(silver_pieces=1), "Athelas")
    assert get(bought(make(silver_pieces=1), "Athelas", 2, agreed=50), "money") == 92


def test_a_service_is_paid_for_and_not_carried():
    after = bought(make(copper_pennies=9), "Coach service", 10)
    assert (get(after, "money"), after.size(gear.table)) == (6, 0)


def test_the_market_sets_the_price():
    """p. 181: a weapon costs thrice as much in a village."""
    assert get(bought(make(copper_pennies=100, market="rural"), "Dagger"), "money") == 100 - 3 * 26


def test_a_sold_weapon_takes_its_second_use_along_and_a_sold_sack_leaves_its_bread():
    sheet = make(
        weapons=["Spear", {"name": "Spear", "use": "thrown", "quantity": 0}],
        gear=["Sack", {"name": "Bread", "container": "Sack", "quantity": 3}],
    )
    sheet = sold(sold(sold(sheet, "Spear"), "Sack", agreed=5), "Bread", 2)
    assert (get(sheet, "money"), sheet.size(weapons.table)) == (64 + 5 + 2, 0)
    assert sheet.rows_of(gear.name, gear.container, gear.quantity) == [("Bread", "", 1)]


def test_a_kit_has_the_weapon_that_the_character_is_best_with():
    soldier = next(kit for kit in kits(change(sample(), gold_pieces=1)) if kit.name == "Foot soldier")
    assert soldier.contents.lines[0].ware.name == "Battleaxe"


def test_prices_are_shown_and_typed_in_the_chosen_coin():
    assert [in_coin(pennies, "sp") for pennies in (96, 72, 1, 96_000)] == ["2", "1.5", "0.0208", "2,000"]
    assert [price_typed(text, "sp") for text in ("2", "3 cp", "0", " ")] == [96, 3, 0, None]


def test_the_purse_follows_the_roll_and_the_social_rank_by_the_difference():
    sheet = bought(rolled(), "Battleaxe")
    assert get(sheet, "money") == 10 * SP - 128
    assert get(typed(typed(reopened(sheet), 12, "wealth_roll"), 2, "social_rank"), "money") == 24 * SP - 128


def test_rolled_wealth_fills_the_purse_once():
    sheet, _ = act(dwarf(), "Roll starting wealth", dice="3 3 4")
    sheet, _ = act(sheet, "Roll starting wealth", dice="1 2 3")
    assert get(sheet, "money") == 6 * SP


def test_a_veterans_savings_reach_the_purse():
    sheet = typed(rolled(), 10, "veteran_years")
    assert get(sheet, "money") - 10 * SP == get(sheet, "veteran_savings") > 0


def test_lowering_and_raising_the_roll_makes_no_money():
    poorer = typed(bought(rolled(), "Dwarf-mail Hauberk"), 3, "wealth_roll")
    assert (get(poorer, "money"), wealth.overspent(poorer)) == (0, 1200 - 3 * SP)
    assert get(typed(poorer, 10, "wealth_roll"), "money") == 10 * SP - 1200
    assert get(sold(poorer, "Dwarf-mail Hauberk", is_in_play=False), "money") == 3 * SP


@pytest.mark.parametrize(
    "play",
    [
        lambda sheet: act(sheet, "Money", way="Received", sum="5 cp")[0],
        lambda sheet: typed(sheet, 3, "wound_points"),
        lambda sheet: sold(sheet, "Dagger"),
    ],
)
def test_once_play_has_begun_the_purse_is_left_alone(play):
    sheet = play(rolled(weapons=["Dagger"]))
    for text, key in ((3, "wealth_roll"), (4, "social_rank"), (9, "veteran_years")):
        assert get(typed(sheet, text, key), "money") == get(sheet, "money")


@pytest.mark.parametrize(
    "entries", [{"wealth_roll": 10, "weapons": ["Dagger"]}, {"wealth_roll": 10, "gold_pieces": 1}, {"gold_pieces": 1}]
)
def test_an_older_or_imported_character_keeps_the_purse(entries):
    assert get(rolled(12, **entries), "money") == get(dwarf(**entries), "money")


def test_an_edit_that_sets_the_purse_too_is_left_alone():
    document = dwarf(wealth_roll=10, copper_pennies=7).document
    assert game_of(document).edited(dwarf(), document).document == document


def test_a_mistyped_coin_that_is_corrected_leaves_the_purse_following():
    sheet = typed(typed(rolled(), 7, "copper_pennies"), 0, "copper_pennies")
    assert get(typed(sheet, 12, "wealth_roll"), "money") == 12 * SP


def test_the_basket_keeps_to_its_twin_when_another_goes():
    sheet = make(weapons=[{"name": "Dagger", "quality": quality} for quality in (1, 2, 3)])
    basket = basket_of(sheet, goods.belongings(sheet)["Dagger #2"])
    first_gone, itself_gone = (sheet.after(sheet.document.without(weapons.table, [row])) for row in (0, 1))
    assert settled(first_gone, basket.renewed(first_gone)).column(weapons.quality) == [3]
    assert basket.renewed(itself_gone).lines == ()
    edited = typed(sheet, 5, "weapons", 1, "quality")
    assert settled(edited, basket.renewed(edited)).column(weapons.quality) == [1, 3]


def test_ammunition_follows_the_arrows_that_are_bought_and_sold():
    sheet = bought(bought(make(silver_pieces=9), "Arrows (20)", 2), "Shortbow")
    assert sheet.column(weapons.ammunition) == [40]
    assert sold(sheet, "Arrows (20)").column(weapons.ammunition) == [20]
    assert bought(sheet, "Longbow").column(weapons.ammunition) == [40, 0]


@pytest.mark.parametrize("bundles", [0, 3])
def test_a_bow_takes_back_only_the_arrows_that_it_brought(bundles):
    sheet = make()
    arrows, bow = (goods.on_sale(sheet)[name] for name in ("Arrows (20)", "Shortbow"))
    basket = basket_of(sheet, arrows, bundles)
    for count in (1, 0):
        basket = basket.with_chosen(sheet, basket.line_of(bow)._replace(quantity=count))
    assert basket.line_of(arrows).quantity == bundles


def test_a_home_made_entry_keeps_the_books_price_and_displaces_no_weapon():
    sheet = make(copper_pennies=40, home_gear=[{"name": "Quiver", "weight": 2}, {"name": "Dagger", "price": 1}])
    after = bought(bought(sheet, "Quiver"), "Dagger")
    assert (get(after, "money"), after.column(weapons.name)) == (40 - 5 - 26, ["Dagger"])
    assert [ware.table for ware in goods.on_sale(sheet).values() if ware.name == "Dagger"] == [
        weapons.table,
        gear.table,
    ]


@pytest.mark.parametrize("apart", [{"container": "Sack"}, {"weight_each": 9}, {"note": "wet"}])
def test_what_is_bought_joins_only_a_plain_heap(apart):
    sheet = make(silver_pieces=1, gear=["Sack", {"name": "Torch", **apart}, "Torch"])
    assert bought(sheet, "Torch", 5).column(gear.quantity) == [1, 1, 6]
