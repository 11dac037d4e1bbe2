"""The dialogs and panels around the sheet."""

import pytest
from PySide6.QtGui import QPageRanges
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from gui.components.widgets import OK
from gui.creation.changes import PAUSE_MS
from gui.printing.pages import print_pdf
from tests.support.build import cell, get, make
from tests.support.pages import pages_of
from tests.support.player import activate, click, fill, press, write


def find(player, text, *replies):
    def search(finder):
        write(text)
        press("Return")

    player.do("Ctrl+K", search, *replies)


def test_the_finder_says_when_nothing_matches_and_enter_leads_nowhere(gori):
    listed = []

    def search(finder):
        write("qqqq")
        listed.extend(finder.list.item(row).text() for row in range(finder.list.count()))
        press("Down", "Return")

    page = gori.editor.page
    gori.do("Ctrl+K", search)
    assert listed == ["Nothing of that name here. The manual, under Help, has its own search."]
    assert gori.editor.page is page


def test_the_finder_reaches_a_field_a_skill_and_a_command(gori):
    for text, target in (("armour pen", ("armour_penalty",)), ("stonecr", ("skills", "Stonecraft", "name"))):
        find(gori, text)
        view = QApplication.focusWidget()
        assert view.source.cell(view.currentIndex()) == cell(gori.sheet, *target)
    find(gori, "sample erland")
    assert gori.sheet.name.startswith("Erland")


def test_the_library_previews_what_an_entry_would_change(player):
    player.open(make(people="Longbeards"))
    player.editor.browse(player.sheet.rules.tables["abilities"], "Tireless")
    QTest.qWait(3 * PAUSE_MS)
    assert "Picks left to spend from" in player.editor.side.library.browser.preview.plain_text()
    assert not player.session.modified


def test_the_library_turns_from_one_list_to_another(gori):
    tables = gori.sheet.rules.tables
    for search in ("", "beggar"):
        gori.editor.browse(tables["occupations"], search)
        gori.editor.browse(tables["abilities"])
        assert gori.editor.side.library.browser.title.text().startswith(get(gori.sheet, "abilities", 0, "name"))


def test_an_impossible_answer_is_refused_at_its_field(gori):
    def answer(dialog):
        fill(dialog, dice="11 3")
        assert dialog.is_error
        assert "cannot show 11" in dialog.text.text()
        assert not dialog.buttons.button(OK).isEnabled()
        click(dialog, "Roll")
        assert not dialog.is_error
        press("Esc")

    gori.turn_to("Improvement")
    gori.do(lambda: click(gori.editor.page, "Aging…"), answer)
    assert not gori.session.modified


@pytest.mark.needs("pdftotext")
def test_the_preview_follows_edits_and_prints(gori, qtbot, tmp_path):
    press("Ctrl+P")
    view = gori.window.beside.preview.view
    qtbot.waitUntil(lambda: len(view.pdf or ()) == 6 and 0 in view.pictures, timeout=60_000)
    assert view.viewport().grab().toImage().pixelColor(12, 12).name() == "#ffffff"
    activate(gori.window)
    gori.enter("Borin", "name")
    qtbot.waitUntil(lambda: "Borin" in view.pdf[0].get_textpage().get_text_bounded(), timeout=60_000)
    printer = QPrinter()
    printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    printer.setPageRanges(QPageRanges.fromString("1,3,5-6"))
    print_pdf(view.pdf, printer)
    assert len(pages_of((tmp_path / "printed.pdf").read_bytes())) == 4


def test_the_about_box_has_the_credits_and_the_font_licences(player):
    def read(about):
        text = " ".join(page.toPlainText() for page in about.findChildren(QPlainTextEdit))
        assert all(words in text for words in ("Heren Turambarion", "SIL Open Font License", "Bitstream", "Apache"))
        press("Esc")

    find(player, "about", read)
