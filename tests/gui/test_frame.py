"""The frame around the pages: the start screen, the tabs, the menus and the help."""

import os
import re
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QDesktopServices, QFileOpenEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu

from gui.app import manual
from gui.app.application import FileOpener
from gui.app.opening import show_on_desktop
from gui.app.start_cards import RecentCard
from gui.components import theme
from model.files import ambar_format
from model.games.catalogue import TITLES
from model.games.game import game_named, game_of
from tests.support.build import DATA, cell, get, make, sample
from tests.support.player import activate, choosing, click, press, saying, settle, write


@pytest.fixture
def files(tmp_path):
    paths = [tmp_path / f"{name}.ambar" for name in ("gori", "erland")]
    for path in paths:
        path.write_bytes(ambar_format.dumps(sample(path.stem).document))
    return paths


def command(player, text):
    return next(command for command in player.window.menus.commands if command.iconText() == text).trigger


def tab_titles(player):
    return list(map(player.window.tabs.title, range(player.window.tabs.count())))


def test_open_takes_several_files_and_they_come_back_at_the_next_start(player, files):
    def choose_both(dialog):
        dialog.setDirectory(str(files[0].parent))
        write('"gori.ambar" "erland.ambar"')
        dialog.accept()

    player.do("Ctrl+O", choose_both)
    player.do(player.window.close)
    player.crash()
    player.start()
    assert [session.path for session in player.window.sessions] == files


def test_a_file_that_is_gone_does_not_trouble_the_next_start(newcomer, files):
    newcomer.start(*files)
    newcomer.do(newcomer.window.close)
    newcomer.crash()
    files[1].unlink()
    newcomer.start()
    assert (newcomer.session.path, len(newcomer.window.sessions)) == (files[0], 1)


@pytest.mark.parametrize("is_quitting", [False, True])
def test_all_characters_are_saved_by_one_command_or_one_answer(newcomer, files, is_quitting):
    newcomer.start(*files)
    for session in newcomer.window.sessions:
        newcomer.window.bring_forward(session)
        newcomer.enter(77, "age")
    if is_quitting:
        newcomer.do(newcomer.window.close, saying("Erland", "Save All"))
    else:
        newcomer.do(command(newcomer, "Save All"))
    assert all(b'"age": 77' in path.read_bytes() for path in files)


def test_cancelling_the_question_on_quitting_keeps_everything_open(newcomer, files):
    newcomer.start(*files)
    newcomer.enter(77, "age")
    newcomer.do(newcomer.window.close, saying("not saved", "Cancel"))
    assert (newcomer.window.isVisible(), len(newcomer.window.sessions), newcomer.sees("age")) == (True, 2, "77")


def test_a_recent_character_has_a_card_with_its_key_numbers(newcomer, files):
    newcomer.start(files[0])
    newcomer.do(command(newcomer, "Start Screen"))
    (card,) = (card for card in newcomer.window.findChildren(RecentCard) if card.isVisible())
    assert (card.words, list(card.glimpse.figures)[:2]) == (
        "Gori, son of Nori",
        [["10", "Defence"], ["+20", "Battleaxe"]],
    )


@pytest.mark.parametrize(
    ("clicks", "game", "page"),
    [
        (["Make one step by step"], "ambarquenta", "Origin"),
        (["Enter from paper"], "ambarquenta", "Enter from paper"),
        (["FOME", "Start a blank sheet"], "fome", "Abilities"),
    ],
)
def test_each_way_in_ends_with_the_cursor_on_the_name(player, clicks, game, page):
    for text in clicks:
        player.do(lambda text=text: click(player.window, text))
    write("Nalin")
    press("Return")
    assert (player.sheet.name, game_of(player.sheet).id, player.editor.page.page.title) == ("Nalin", game, page)


def test_a_tab_shows_the_whole_name_and_its_cross_closes_it(player):
    name = "Aragorn, son of Arathorn, called Strider"
    player.open(make(name=name))
    tabs = player.window.tabs
    assert tab_titles(player) == ["Start", name]
    assert tabs.tabRect(1).width() > theme.metrics(bold=True).horizontalAdvance(name) + 50
    QTest.mouseClick(tabs, Qt.MouseButton.LeftButton, pos=tabs.cross(1).center())
    assert tab_titles(player) == ["Start"]


def test_a_review_is_a_tab_beside_the_characters(gori):
    def look_away_and_back(review):
        gori.window.next_character()
        assert gori.sheet.name.startswith("Gori")
        gori.window.zoom_to(110)
        gori.window.next_character()
        assert tab_titles(gori)[2] == "party.xlsx"
        settle()
        click(review, "Open Erland")

    gori.do("Ctrl+O", choosing(DATA / "legacy" / "party.xlsx"), look_away_and_back)
    assert tab_titles(gori) == ["Start", "Gori, son of Nori", "Erland Gerefel •"]


def test_the_navigation_works_by_keyboard(gori):
    gori.select("defence")
    press("F6", "F6", "F6", "Down", "Down", "Return")
    assert gori.editor.page.page.title == "Combat Sheet"


def test_the_edit_menu_cuts_and_pastes_in_a_table_and_in_a_text(gori):
    gori.select("name")
    gori.do(command(gori, "Cut"))
    gori.select("player")
    gori.do(command(gori, "Paste"))
    assert (get(gori.sheet, "name"), get(gori.sheet, "player")) == ("", "Gori, son of Nori")
    gori.editor.go_to(cell(gori.sheet, "notes"))
    for text in ("Select All", "Paste"):
        gori.do(command(gori, text))
    gori.window.commit()
    assert get(gori.sheet, "notes") == "Gori, son of Nori"


def test_the_actions_menu_has_every_action_once_in_groups(gori):
    gori.window.actions_menu.aboutToShow.emit()
    groups = gori.window.actions_menu.findChildren(QMenu)
    offered = [entry.text() for group in groups for entry in group.actions()]
    game = game_of(gori.sheet)
    procedures = [procedure for group in game.procedure_groups.values() for procedure in group]
    assert sorted(offered) == sorted(f"{deed.label}…" for deed in (*game.actions, *procedures))
    assert max(len(group.actions()) for group in groups) <= 9


def test_zooming_keeps_the_page_the_typing_and_the_history(gori):
    gori.select("skills", "Climb", "ranks_held")
    write(5)
    press("Ctrl+=", "Ctrl+=")
    assert (gori.editor.page.page.title, gori.editor.side.width()) == ("Skill Sheet", 380)
    assert get(gori.sheet, "skills", "Climb", "ranks_held") == 5
    press("Ctrl+Z")
    assert gori.sheet.document == sample().document


def test_an_export_says_where_it_went_and_offers_to_open_it(gori, tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", opened.append)
    gori.do("Ctrl+Shift+E", choosing(tmp_path / "gori.pdf"))
    assert gori.editor.message.text() == f"gori.pdf is saved in {tmp_path}."
    click(gori.editor, "Open it")
    assert [url.toLocalFile() for url in opened] == [(tmp_path / "gori.pdf").as_posix()]


def test_f1_opens_the_manual_at_the_page_in_view(gori):
    gori.turn_to("Skill Sheet")
    press("F1")
    assert gori.window.beside.manual.text.textCursor().block().text() == "Skill Sheet"


def test_the_manuals_search_goes_on_into_other_chapters(gori):
    press("F1")
    activate(book := gori.window.beside.manual)
    press("Ctrl+F")
    write("foundering")
    press("Return")
    assert (book.chapter, book.text.textCursor().selectedText()) == ("riding.md", "Foundering")
    press("Return")
    assert (book.chapter, book.text.textCursor().selectedText()) == ("riding.md", "foundering")


def test_f1_opens_the_manual_for_a_party(gori):
    gori.do(command(gori, "New Party"))
    press("F1")
    assert gori.window.beside.manual.chapter == "parties.md"


def test_the_manual_has_every_page_that_is_for_players():
    for_contributors = {"adding-a-game.md", "architecture.md", "speed.md", "contributing.md"}
    assert {page.name for page in manual.DOCS.glob("*.md")} - for_contributors == set(manual.CHAPTERS)


def test_a_file_that_finder_hands_over_is_opened(player, files, application):
    application.installEventFilter(FileOpener(player.window))
    player.do(lambda: application.sendEvent(application, QFileOpenEvent(str(files[0]))))
    assert player.session.path == files[0]


def test_a_program_that_the_bundle_starts_gets_the_systems_own_libraries(monkeypatch, tmp_path):
    inherited = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: inherited.append(os.environ.get("LD_LIBRARY_PATH")))
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/bundle:/own")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", "/own")
    show_on_desktop(tmp_path)
    assert (inherited, os.environ["LD_LIBRARY_PATH"]) == (["/own"], "/bundle:/own")


def test_every_page_and_every_link_of_the_manual_leads_to_a_heading():
    topics = [page.manual or "companions.md" for game in TITLES for page in game_named(game).pages]
    for chapter in manual.CHAPTERS:
        links = re.findall(r"\]\(([\w.-]*#[\w-]+)\)", (manual.DOCS / chapter).read_text("utf-8"))
        topics += [chapter + link if link.startswith("#") else link for link in links]
    for topic in topics:
        chapter, _, anchor = topic.partition("#")
        headings = re.findall("^#+ (.*)", (manual.DOCS / chapter).read_text("utf-8"), re.MULTILINE)
        assert anchor in ["", *map(manual.anchor_of, headings)], topic


def test_the_glossary_finds_an_abbreviation(gori):
    command(gori, "Glossary")()
    glossary = gori.window.beside.glossary
    activate(glossary)
    settle()
    write("gep")
    assert glossary.text.toPlainText().startswith("GEP")


def test_a_new_start_returns_to_the_character_and_the_page_that_were_in_view(player, tmp_path):
    for name in ("gori", "menelor"):
        player.open(sample(name))
        player.save(tmp_path / f"{name}.ambar")
    player.turn_to("Skill Sheet")
    player.window.bring_forward(player.window.sessions[0])
    player.turn_to("Combat Sheet")
    player.do(player.window.close)
    player.start()
    assert (player.session.path.name, player.editor.page.page.title) == ("gori.ambar", "Combat Sheet")
    player.window.bring_forward(player.window.sessions[1])
    assert player.editor.page.page.title == "Skill Sheet"
