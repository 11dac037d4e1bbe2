"""A step of a party is undone, saved and recovered whole, or the player is told."""

import json

import pytest
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtGui import QHelpEvent, QTextDocument
from PySide6.QtWidgets import QApplication

from gui.play.ask_controls import ChoiceBox
from model.files import disk
from model.games.procedures import Ask
from model.games.questions import Option
from tests.gui.test_party_files import close_the_characters, wound, wounds_in
from tests.support.build import cell, get, sample
from tests.support.company import gather
from tests.support.player import choosing, saying, settle, write


@pytest.fixture
def company(player, tmp_path):
    company = gather(player, tmp_path, "gori", "erland")
    close_the_characters(player)
    company.party.add_foes([sample("grimgar").document])
    player.save(tmp_path / "band.ambar-party")
    return company


@pytest.fixture
def party(company):
    """With the first round begun, which is one step for all."""
    company.turn_to("Fight")
    company.click("Begin the fight")
    company.roll_and_apply()
    return company.party


def in_the_fight(party):
    """Of Gori, Erland, the foe and the party."""
    return [*(get(own.sheet, "initiative") != "" for own in party.fighters.values()), get(party.sheet, "round") == 1]


def test_undo_in_a_members_tab_asks_once_the_party_has_moved_on(party, company, player):
    company.click(company.view.page.next.words)
    company.turn_to("Gori, son of Nori")
    player.do("Ctrl+Z", saying("Edited since this step: The Party", "Cancel"))
    assert all(in_the_fight(party))
    party.undo.undo()
    player.do("Ctrl+Z")
    assert not any(in_the_fight(party))
    player.do("Ctrl+Y")
    assert all(in_the_fight(party))


def test_undo_in_a_members_tab_does_not_take_back_a_later_house_rule(party, company, player):
    rules = party.house_rules
    rules.edit(rules.sheet.document.with_values({rules.sheet.rules.values["special_damage"]: True}), "Tick")
    party.members[0].undo.undo()
    assert get(rules.sheet, "special_damage")


def test_an_edit_that_was_typed_back_still_brings_the_question(party, player):
    wound(party.members[0], 1)
    wound(party.members[0], 0)
    player.do("Ctrl+Z", saying("Edited since this step: Gori", "Undo it for the others"))
    assert in_the_fight(party) == [True, False, False, False]
    player.do("Ctrl+Y")
    assert all(in_the_fight(party))


def test_redo_asks_before_it_leaves_one_out(party, player):
    player.do("Ctrl+Z")
    wound(party.members[0], 1)
    player.do("Ctrl+Y", saying("cannot be redone for Gori", "Cancel"))
    assert not any(in_the_fight(party))


def test_text_being_typed_on_a_foes_sheet_is_recovered(company, player, tmp_path):
    company.turn_to("Grimgár")
    player.select("name")
    write("Bear")
    assert player.window.recovery.write()
    player.crash()
    player.start(tmp_path / "band.ambar-party", replies=[saying("unsaved work", "Recover")])
    (party,) = player.window.parties
    assert party.foes[0].typing == {cell(party.foes[0].sheet, "name"): "Bear"}


@pytest.mark.parametrize("name", ["erland.ambar", "band.ambar-party"])
def test_a_read_only_file_leaves_no_fight_half_saved(party, player, tmp_path, monkeypatch, name):
    wound(party.members[0], 4)
    # The tests may run as root, for whom no file is read-only.
    monkeypatch.setattr(disk.os, "access", lambda path, mode: path != tmp_path / name)
    player.do("Ctrl+S", saying("read-only", "Cancel"))
    assert wounds_in(tmp_path / "gori.ambar") == 0


def listed_in(path):
    return [row["file"] for row in json.loads(path.read_bytes())["lists"]["members"]]


def test_a_member_who_gets_another_file_at_closing_is_still_in_the_party(company, player, tmp_path):
    (tmp_path / "stick").mkdir()
    player.do(
        lambda: player.window.files.save(company.session("Gori"), elsewhere=True),
        choosing(tmp_path / "stick" / "gori.ambar"),
    )
    close_the_characters(player)
    player.do("Ctrl+S")
    (tmp_path / "stick").rename(tmp_path / "pulled")
    lost = saying("deleted or moved", "Save"), saying("was not saved", "Save As…")
    player.do("Ctrl+W", *lost, choosing(tmp_path / "found.ambar"))
    assert listed_in(tmp_path / "band.ambar-party") == ["found.ambar", "erland.ambar"]


def test_a_member_whose_file_another_takes_gets_a_new_one(company, player, tmp_path, monkeypatch):
    monkeypatch.setattr(player.window.files, "ask_where", lambda *_: tmp_path / "gori.ambar")
    player.do(lambda: player.window.files.save(company.session("Erland"), elsewhere=True))
    player.do("Ctrl+Shift+P")
    player.do("Ctrl+S")
    assert listed_in(tmp_path / "band.ambar-party") == ["Gori, son of Nori.ambar", "gori.ambar"]


def test_a_name_in_a_tool_tip_is_no_markup(company):
    name = "<b>Gori</b>"
    gori = company.session("Gori")
    gori.edit(gori.sheet.document.with_values({gori.sheet.rules.name: name}), "Rename")
    company.player.window.resize(800, 700)
    settle()
    navigation = company.view.navigation
    point = navigation.visualRect(navigation.titles.index(navigation.titles.stringList().index(name))).center()
    QApplication.sendEvent(navigation.viewport(), QHelpEvent(QEvent.Type.ToolTip, point, QPoint()))
    box = ChoiceBox(print)
    box.show_ask(Ask("choice", "target", "Target", 0, [Option(0, name)]))
    for widget in (navigation.viewport(), box):
        shown = QTextDocument()
        shown.setHtml(widget.toolTip())
        assert shown.toPlainText() == name
