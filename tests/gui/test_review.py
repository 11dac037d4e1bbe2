"""The review of an old sheet, in the real window."""

import time

import openpyxl
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QProgressDialog

from gui.importing.reading import with_progress
from gui.importing.written_model import Shows
from tests.support.build import DATA, get, shown
from tests.support.player import activate, choosing, click, press, saying, settle, write
from tests.support.typed_sheets import HEAD, names, ranks, scores

LEGACY = DATA / "legacy"


@pytest.fixture
def sheet_file(tmp_path):
    def saved(text):
        workbook = openpyxl.Workbook()
        for line in text.splitlines():
            workbook.active.append([int(cell) if cell.isdecimal() else cell or None for cell in line.split("|")])
        workbook.save(tmp_path / "old.xlsx")
        return tmp_path / "old.xlsx"

    return saved


def click_cell(dialog, position, shows=Shows.CELLS):
    view = dialog.written
    index = view.cells.index_of(position, shows)
    view.scrollTo(index)
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=view.visualRect(index).center())
    settle()


def pick(text):
    menu = QApplication.activePopupWidget()
    menu_window = menu.parentWidget().window()
    (action,) = (action for action in menu.actions() if action.text() == text)
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())
    activate(menu_window)
    settle()


def words_in(dialog):
    return " ".join(label.text() for label in dialog.findChildren(QLabel) if label.isVisible())


def test_a_question_is_answered_and_the_file_is_not_changed(player):
    def review(dialog):
        click(dialog, "Keep my 18")
        settle()
        dialog.open_button.click()

    before = (LEGACY / "house-rules.xlsx").read_bytes()
    player.do("Ctrl+O", choosing(LEGACY / "house-rules.xlsx"), review)
    assert (get(player.sheet, "stamina"), player.session.path, player.session.modified) == (18, None, True)
    assert (LEGACY / "house-rules.xlsx").read_bytes() == before


def test_a_lost_table_is_rescued_in_three_clicks(player, sheet_file):
    def review(dialog):
        click_cell(dialog, (13, 0))
        click(dialog, "Outline a missed table")
        pick("Gear")
        assert "2 items of gear seen, 2 taken" in words_in(dialog)
        click(dialog, "Open Gori")

    player.do("Ctrl+O", choosing(sheet_file(HEAD + scores() + "\nOddments|Lots\nLucky pebble|2\nOld map|1")), review)
    assert names(shown(player.sheet), "gear") == ["Lucky pebble", "Old map"]


def test_a_role_is_chosen_a_cell_is_retyped_and_a_correction_is_undone(player, sheet_file):
    def review(dialog):
        click_cell(dialog, (12, 2), Shows.ROLES)
        pick("Ranks")
        for position, typed in (((13, 2), "5"), ((14, 2), "9")):
            click_cell(dialog, position)
            write(typed)
            press("Return")
        click(dialog, "Undo")
        click(dialog, "Open Gori")

    player.do("Ctrl+O", choosing(sheet_file(HEAD + scores() + "\nSkill|Ranks|Before\nClimb|3|2\nSwim|4|1")), review)
    assert ranks(shown(player.sheet)) == {"Climb": 5, "Swim": 1}


def test_a_row_is_added_to_what_was_understood(player, sheet_file, qtmodeltester):
    def review(dialog):
        for model in (dialog.written.cells, dialog.understood.lines):
            qtmodeltester.check(model)
        click(dialog, "As understood")
        click(dialog, "Add a row")
        pick("Skills")
        write("Hide, 2 ranks")
        press("Return")
        click(dialog, "Open Gori")

    player.do("Ctrl+O", choosing(sheet_file(HEAD + scores())), review)
    assert ranks(shown(player.sheet)) == {"Hide": 2}


def test_corrections_are_not_thrown_away_without_a_question(player, sheet_file):
    def review(dialog):
        click_cell(dialog, (0, 1))
        write("Nori")
        press("Return")
        click(dialog, "Cancel")
        click(dialog, "Open Nori")

    player.do("Ctrl+O", choosing(sheet_file(HEAD + scores())), review, saying("will be lost", "Keep reviewing"))
    assert player.sheet.name == "Nori"


@pytest.mark.parametrize(("button", "count"), [("Open Erland", 1), ("Open all 2", 2), ("Cancel", 0)])
def test_the_characters_of_one_file_are_each_offered(player, button, count):
    player.do("Ctrl+O", choosing(LEGACY / "party.xlsx"), lambda dialog: click(dialog, button))
    assert len(player.window.sessions) == count


def test_a_copied_stat_block_is_pasted_back(gori):
    press("Ctrl+Shift+C")
    gori.do("Ctrl+Shift+V", lambda dialog: click(dialog, "OK"), lambda dialog: click(dialog, "Open Gori"))
    assert (len(gori.window.sessions), gori.sees("skills", "Axes: One-handed", "total")) == (2, "+20")


@pytest.mark.parametrize(("text", "reason"), [(None, "blank form"), ("Apples|3\nPears|4", "no character sheet")])
def test_a_file_without_a_character_opens_with_the_reason(player, sheet_file, text, reason):
    def review(dialog):
        assert reason in words_in(dialog)
        click(dialog, "Cancel")

    player.do("Ctrl+O", choosing(sheet_file(text) if text else LEGACY / "blank-form.xlsx"), review)
    assert player.window.sessions == []


def test_a_long_read_can_be_cancelled(player):
    def endless(progress):
        while True:
            progress("Still reading")
            time.sleep(0.01)

    def cancel():
        if isinstance(dialog := QApplication.activeModalWidget(), QProgressDialog):
            click(dialog, "Cancel")

    player.watch.timeout.connect(cancel)
    assert with_progress(player.window, "Reading", endless) is None
