"""What is typed, cut and pasted arrives as it was meant, and can be taken back."""

import pytest
from PySide6.QtWidgets import QApplication

from model.engine.document import Adjustment
from tests.support.build import cell, change, get, sample
from tests.support.player import choosing, press, saying, settle, write


def notes_of(player):
    player.editor.go_to(cell(player.sheet, "notes"))
    settle()
    return QApplication.focusWidget()


@pytest.fixture
def writer(player):
    player.open(change(sample(), notes=""))
    return player


def test_undo_brings_back_a_text_that_one_letter_replaced(writer):
    notes = notes_of(writer)
    write("First paragraph.")
    press("Return")
    write("Second one.")
    press("Ctrl+A")
    write("x")
    press("Ctrl+Z")
    assert notes.toPlainText() == get(writer.sheet, "notes") == "First paragraph.\nSecond one."
    press("Ctrl+Z")
    assert notes.toPlainText() == "First paragraph.\nSecond"
    press("Ctrl+Shift+Z", "Ctrl+Shift+Z")
    assert notes.toPlainText() == "x"


def test_deleting_is_a_step_of_its_own(writer):
    notes = notes_of(writer)
    write("Moria")
    press("Backspace", "Backspace", "Backspace", "Ctrl+Z")
    write("!")
    assert notes.toPlainText() == "Moria!"


def test_notes_that_are_too_long_stay_and_save_says_what_is_needed(writer, tmp_path):
    notes = notes_of(writer)
    notes.insertPlainText("n" * 30_012)
    writer.do("Ctrl+S", saying("shorten it by 12", "Go to the text"))
    writer.do("Ctrl+S", saying("shorten it by 12", "Save the rest"), choosing(tmp_path / "gori.ambar"))
    writer.do(writer.window.close, saying("shorten it by 12", "Cancel"))
    assert len(notes.toPlainText()) == 30_012
    notes.setPlainText("n" * 30_000)
    writer.do("Ctrl+S")
    assert "n" * 30_000 in (tmp_path / "gori.ambar").read_text("utf-8")


def test_a_cell_that_is_too_long_stays_open_until_it_is_shortened(gori):
    gori.select("appearance")
    write("a")
    (line := QApplication.focusWidget()).insert("a" * 1001)
    press("Return")
    assert (QApplication.focusWidget(), len(line.text())) == (line, 1002)
    assert "shorten it by 2" in gori.editor.message.text()
    press("Backspace", "Backspace", "Return")
    assert get(gori.sheet, "appearance") == "a" * 1000


@pytest.mark.parametrize(("typed", "points"), [("+3", 19), ("-3", 13), ("3", 3), ("-20", 16)])
def test_a_sign_changes_a_running_count(gori, typed, points):
    gori.enter(16, "wound_points")
    gori.enter(typed, "wound_points")
    assert get(gori.sheet, "wound_points") == points


def test_a_sign_is_part_of_a_modifier(gori):
    for _ in range(2):
        gori.enter("+3", "skills", "Climb", "misc")
    assert get(gori.sheet, "skills", "Climb", "misc") == 3


def test_a_row_that_is_cut_is_pasted_whole(player):
    document = sample().document.with_adjustment(cell(sample(), "abilities", "Wary", "picks"), Adjustment(2))
    player.open(sample().after(document))
    first, second, wary, *others = document.tables["abilities"]
    player.select("abilities", "Wary", "name")
    press("Ctrl+X", "Ctrl+V")
    assert player.sheet.document == document
    player.select("abilities", "Wary", "name")
    press("Ctrl+X")
    player.select("abilities", 0, "name")
    press("Ctrl+V")
    assert player.sheet.document.tables["abilities"] == (wary, first, second, *others)


def test_a_pasted_cell_with_a_line_break_stays_one_cell(player):
    player.open(change(sample(), gear=["Torch", "Sack"]))
    player.select("gear", 0, "note")
    QApplication.clipboard().setText('"Smells of\r\n""tar"""\r\n')
    press("Ctrl+V")
    assert [get(player.sheet, "gear", row, "note") for row in range(2)] == ['Smells of "tar"', ""]


def test_copied_text_is_no_formula_in_a_spreadsheet_and_comes_back_as_it_was(player):
    player.open(change(sample(), player="=1+1"))
    player.select("player")
    press("Ctrl+C")
    assert QApplication.clipboard().text() == "'=1+1"
    player.select("appearance")
    press("Ctrl+V")
    assert get(player.sheet, "appearance") == "=1+1"


def test_an_open_list_of_choices_moves_with_its_page(gori):
    gori.window.resize(1366, 420)
    gori.select("sex")
    press("F2")
    picker = QApplication.focusWidget()
    bar, top = gori.editor.page.verticalScrollBar(), picker.list.y()
    bar.setValue(bar.value() + 10)
    assert (picker.list.y(), picker.list.isVisible()) == (top - 10, True)
    bar.setValue(bar.maximum())
    assert not picker.list.isVisible()


def test_a_text_that_is_too_long_is_undone_and_redone_step_by_step(writer):
    notes = notes_of(writer)
    write("hi")
    notes.insertPlainText("n" * 31_000)
    write("!")
    writer.window.undo_or_redo(back=True)
    assert len(notes.toPlainText()) == 31_002
    press("Ctrl+Z", "Ctrl+Z")
    assert notes.toPlainText() == ""
    press("Ctrl+Shift+Z", "Ctrl+Shift+Z", "Ctrl+Shift+Z")
    assert notes.toPlainText() == "hi" + "n" * 31_000 + "!"


def test_undoing_a_line_break_undoes_nothing_else(writer):
    writer.window.session.edit(change(writer.sheet, age=40).document, "Change Age")
    notes = notes_of(writer)
    press("Return", "Ctrl+Z")
    assert (notes.toPlainText(), get(writer.sheet, "age")) == ("", 40)


def test_ctrl_y_redoes_too(writer):
    notes = notes_of(writer)
    write("Moria")
    press("Ctrl+Z", "Ctrl+Y")
    assert notes.toPlainText() == "Moria"
