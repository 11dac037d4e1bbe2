"""The shop, in the real window."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gui.creation.ambarquenta.shop_counter import Counter
from gui.creation.ambarquenta.shop_shelf import stepper_box
from model.games.ambarquenta.equipment import armour, gear, weapons
from tests.support.build import change, get, make
from tests.support.player import click, press, settle, write


def counter_on(player, title):
    player.turn_to(title)
    return player.editor.page.findChild(Counter)


def find(counter, search):
    counter.search.setFocus()
    counter.search.selectAll()
    write(search)


def in_basket(counter):
    return [(line.ware.name, line.quantity) for line in counter.panel.list.rows]


def test_a_new_character_is_outfitted_in_five_clicks_and_paying_is_one_step_of_undo(player):
    player.open(make(people="Longbeards", social_rank=2, skills=[{"name": "Axes: One-handed", "ranks": 6}]))
    counter = counter_on(player, "Ambar and gear")
    for text in ("Roll both", "Traveller kit", "Healer kit"):
        click(player.editor.page, text)
    shelf = counter.shelf
    add = stepper_box(shelf.visualRect(shelf.currentIndex())).center()
    QTest.mouseClick(shelf.viewport(), Qt.MouseButton.LeftButton, pos=add)
    unpaid = player.sheet
    assert get(unpaid, "basic_ambar") and counter.unpaid.isVisible() and not unpaid.size(gear.table)
    click(counter.panel, "Pay and take these")
    assert player.sheet.rows_of(weapons.name, weapons.place) == [("Knife", "combat"), ("Hatchet", "combat")]
    assert get(player.sheet, "gear", "Clothes, travelling", "place") == "worn"
    # pp. 182-193: the kits' parts come to 110 and 309, and a hatchet costs 76.
    assert get(player.sheet, "money") == get(unpaid, "wealth_roll") * 192 * 2 - 110 - 309 - 76
    press("Ctrl+Z")
    assert player.sheet.document == unpaid.document and ("Hatchet", 1) in in_basket(counter)
    player.session.undo.redo()
    assert in_basket(counter) == []


def test_a_short_purse_refuses_but_a_gift_is_taken_where_it_was_put(player):
    player.open(make(copper_pennies=5))
    counter = counter_on(player, "Shop")
    find(counter, "plate helm")
    press("Return")
    click(counter.panel, "Pay and take these")
    assert "short" in counter.panel.status.text() and not player.session.modified
    counter.panel.list.setFocus()
    press("Space")
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Return):
        QTest.keyClick(QApplication.activePopupWidget(), key)
    click(counter.panel, "Take without paying")
    assert player.sheet.rows_of(armour.name, armour.place) == [("Plate Helm", "packed")]
    assert get(player.sheet, "money") == 5


def test_a_price_that_is_still_being_typed_counts_and_a_bad_one_is_refused(player):
    player.open(make(copper_pennies=50))
    counter = counter_on(player, "Shop")
    find(counter, "athelas")
    press("Return")
    counter.panel.list.setFocus()
    press("Return")
    write("much")
    click(counter.panel, "Pay and take these")
    assert "not a sum of money" in player.editor.message.text() and not player.session.modified
    write("1 sp")
    click(counter.panel, "Pay and take these")
    assert (get(player.sheet, "money"), player.sheet.column(gear.name)) == (2, ["Athelas"])


def test_the_basket_outlasts_a_turn_of_the_page_and_a_zoom(player):
    player.open(make())
    find(counter_on(player, "Ambar and gear"), "longbow")
    press("Return")
    player.window.zoom_to(110)
    assert in_basket(counter_on(player, "Shop")) == [("Longbow", 1), ("Arrows (20)", 1)]


def test_a_thing_is_sold_from_the_gear_pages_link_by_keys(player):
    player.open(make(gear=[{"name": "Torch", "quantity": 3}]))
    player.turn_to("Combat Sheet")
    click(player.editor.page, "Shop")
    counter = player.editor.page.findChild(Counter)
    counter.tabs.setCurrentIndex(counter.tabs.count() - 1)
    counter.shelf.setFocus()
    press("Return", "Right", "Right", "Right", "Left")
    click(counter.panel, "Sell these")
    assert (get(player.sheet, "money"), player.sheet.column(gear.quantity)) == (2, [1])


def test_find_anything_leads_to_the_ware(gori):
    def ask(finder):
        write("Crowbar")
        press("Return")

    gori.do("Ctrl+K", ask)
    assert gori.editor.page.findChild(Counter).shelf.ware.name == "Crowbar"


def test_the_step_and_the_basket_fit_a_laptops_screen(gori):
    counter = counter_on(gori, "Ambar and gear")
    click(gori.editor.page, "Traveller kit")
    settle()
    assert not gori.editor.page.verticalScrollBar().isVisible()
    assert counter.panel.height() >= counter.panel.minimumSizeHint().height()


def test_a_deal_that_is_redone_on_another_page_leaves_the_basket(player):
    player.open(make(silver_pieces=9))
    counter = counter_on(player, "Shop")
    click(player.editor.page, "Traveller kit")
    click(counter.panel, "Pay and take these")
    player.session.undo.undo()
    assert "Traveller" in counter.visit.kits
    player.turn_to("Cover Sheet")
    player.session.undo.redo()
    player.session.edit(change(player.sheet, name="Bob").document, "Name")
    assert in_basket(counter_on(player, "Shop")) == []


def test_a_kit_is_taken_out_as_it_was_put_in_and_leaves_a_price_that_was_being_typed(player):
    player.open(make(silver_pieces=50))
    counter = counter_on(player, "Shop")
    find(counter, "athelas")
    counter.agreed.setFocus()
    write("7")
    click(player.editor.page, "Foot soldier kit")
    player.session.edit(change(player.sheet, skills=[{"name": "Axes: One-handed", "ranks": 9}]).document, "Ranks")
    click(player.editor.page, "Foot soldier kit")
    assert [(line.ware.name, line.agreed) for line in counter.panel.list.rows] == [("Athelas", 7)]


def test_a_load_that_cripples_a_hobbit_is_told_before_paying(player):
    player.open(make(people="Harfoots", height_in=32, weight_lb=46))
    counter = counter_on(player, "Shop")
    for kit in ("Traveller kit", "Burglar kit"):
        click(player.editor.page, kit)
    assert "heavy load" in counter.panel.status.text()
