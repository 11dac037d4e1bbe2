"""The sections behave like a spreadsheet, and show what the model holds."""

from fractions import Fraction
from random import Random

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gui.sheet.page import CATCH_UP_MS
from gui.tables.faces import ADJUSTED, is_typed, mark_of
from model.engine.sheet import Sheet
from model.engine.value_types import Numeric
from model.files import ambar_format
from tests.support.build import ONE_OF_EACH, cell, cells_of, get, make, random_edit, reopened, sample
from tests.support.player import click, press, settle, write

every_game = pytest.mark.parametrize(("game", "name"), ONE_OF_EACH)


def every_view(player):
    for page in player.editor.pages:
        player.editor.turn_to(page)
        # Checks that are still due would put off the catching up of what is scrolled away.
        settle()
        while page.catching_up.isActive():
            QTest.qWait(CATCH_UP_MS)
        yield from page.views


def faces_in(view):
    model = view.source
    return [model.face(row, column) for row in range(model.rowCount()) for column in range(model.columnCount())]


def names(player, table="gear"):
    return player.sheet.column(player.sheet.rules.tables[table].first)


@every_game
def test_the_item_models_pass_the_model_tester(player, qtmodeltester, game, name):
    player.open(sample(name, game))
    for view in every_view(player):
        qtmodeltester.check(view.source)
        assert view.source.columnCount() > 0


def test_a_list_passes_the_model_tester_as_rows_come_and_go(player, qtmodeltester):
    player.open(make())
    qtmodeltester.check(player.select("gear", 0, "name")[0].source)
    player.add("gear", "Pipe of my own")
    press("Ctrl+Z")
    assert names(player) == []


@every_game
def test_two_hundred_random_edits_show_on_screen_and_are_undone_and_redone(player, game, name):
    player.open(sample(name, game))
    random, stack, start = Random(7), player.session.undo, player.sheet.document
    while stack.count() < 200:
        if random.random() < 0.1:
            player.editor.turn_to(random.choice(player.editor.pages))
            settle()
        player.session.edit(random_edit(player.sheet, random), "Edit")
    end, fresh = player.sheet.document, reopened(player.sheet)
    for view in every_view(player):
        shown = faces_in(view)
        view.source.faces.clear()
        view.source.arrange()
        assert shown == faces_in(view)
        for face in shown:
            if face.cell and face.cell.row < fresh.size(face.cell.field.table):
                assert view.source.sheet.get(*face.cell) == fresh.get(*face.cell)
    stack.setIndex(0)
    assert (player.sheet.document, player.sheet.columns) == (start, Sheet(start).columns)
    stack.setIndex(200)
    assert (player.sheet.document, player.sheet.columns) == (end, fresh.columns)


def test_tab_moves_to_the_next_input_and_escape_drops_the_typing(gori):
    gori.select("basic_insight")
    write(13)
    press("Tab")
    write(15)
    press("Return")
    gori.select("basic_will")
    write(3)
    press("Esc")
    assert [gori.sees(key) for key in ("total_wits", "total_will")] == ["15", "13"]


def test_text_in_a_number_field_is_refused_with_the_reason(gori):
    gori.enter("strong", "basic_strength")
    assert "“strong” is not" in gori.editor.message.text()
    assert gori.editor.message.isVisible()
    assert not gori.session.modified


def test_typing_on_a_result_says_how_to_change_it(gori):
    gori.enter(25, "stamina")
    assert "F2 adjusts" in gori.editor.message.text()
    assert not gori.session.modified


def test_rows_are_moved_sorted_and_removed(player):
    player.open(make(gear=["Cup", "Axle", "Bowl"]))
    view, _ = player.select("gear", "Cup", "name")
    press("Alt+Down")
    assert names(player) == ["Axle", "Cup", "Bowl"]
    view.sort_rows()
    assert names(player) == ["Axle", "Bowl", "Cup"]
    press("Ctrl+Del")
    assert names(player) == ["Axle", "Cup"]


def test_a_range_is_pasted_in_one_step_and_copied(player):
    player.open(make())
    player.select("gear", 0, "name")
    QApplication.clipboard().setText("Conkers\t3\r\nMarbles\t12\r\n")
    press("Ctrl+V")
    assert player.sheet.column(cell(player.sheet, "gear", 0, "quantity").field) == [3, 12]
    press("Shift+Right", "Shift+Down", "Ctrl+C")
    assert QApplication.clipboard().text() == "Conkers\t3\nMarbles\t12"
    press("Ctrl+Z")
    assert names(player) == []


def test_a_picker_finds_by_part_of_a_name_without_accents(player):
    player.open(make())
    player.enter("pure dunedain faith", "people")
    assert get(player.sheet, "people") == "Faithful Dúnedain (pure-blooded)"


def test_a_picker_also_takes_a_name_as_typed(player):
    player.open(make())
    player.select("skills", 0, "name")
    write("Clim")
    press("Up", "Return")
    player.add("skills", "Clim")
    assert names(player, "skills") == ["Clim", "Climb"]


def test_the_locale_changes_no_number(player, tmp_path):
    player.open(make(gear=["Feather bed"]))
    QLocale.setDefault(QLocale("de_DE"))
    try:
        player.enter(28269, "copper_pennies")
        player.enter("0,8", "gear", 0, "weight_each")
        player.save(tmp_path / "german.ambar")
    finally:
        QLocale.setDefault(QLocale("en_GB"))
    saved = Sheet(ambar_format.loads((tmp_path / "german.ambar").read_bytes()))
    assert (get(saved, "copper_pennies"), get(saved, "gear", 0, "weight_each")) == (28269, Fraction(4, 5))


def test_a_result_takes_a_labelled_adjustment_that_is_marked_explained_and_removed(gori):
    def adjust(dialog):
        write("+2")
        press("Tab")
        write("A gift of the Lady")
        press("Return")

    gori.select("stamina")
    gori.do("F2", adjust)
    assert gori.sees("stamina") == "21"
    assert mark_of(gori.sheet, cell(gori.sheet, "stamina")) == ADJUSTED
    assert "A gift of the Lady" in gori.editor.explanation.remarks.plain_text()
    assert get(reopened(gori.sheet), "stamina") == 21
    gori.do("F2", lambda dialog: click(dialog, "Back to the rules"))
    assert gori.sheet.document == sample("gori").document


@every_game
def test_every_result_on_screen_can_be_explained(player, game, name):
    player.open(sample(name, game))
    for target in cells_of(player.sheet):
        if target.row == 0 and not is_typed(target.field) and isinstance(target.field.value_type, Numeric):
            player.editor.explain(target)
            assert target.field.label in player.editor.explanation.remarks.plain_text()


def test_a_check_leads_to_its_field(player):
    player.open(make(people="Longbeards", gear=["Rope"], skills=[{"name": "Climb", "youth": 9}]))
    row = next(row for row, line in enumerate(player.editor.side.check_list.remarks) if "Climb in youth" in line.text)
    player.editor.side.check_list.setFocus()
    player.editor.side.check_list.setCurrentIndex(player.editor.side.check_list.model().index(row))
    press("Return")
    view = QApplication.focusWidget()
    assert view.source.cell(view.currentIndex()) == cell(player.sheet, "skills", "Climb", "youth")


def test_a_paste_that_would_overfill_the_character_is_refused_whole(player):
    sheet = make()
    player.open(Sheet(sheet.document.with_rows(sheet.rules.tables["gear"], [{"name": "Conker"}] * 2000)))
    before = player.sheet.document
    player.select("weapons", 0, "name")
    QApplication.clipboard().setText("Dagger\n" * 501)
    press("Ctrl+V")
    assert player.sheet.document == before
    assert "2,500 rows at most" in player.editor.message.text()
