"""Copying a finished character in, by the keyboard alone."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from model.games.ambarquenta.character.attributes import PRIMARY
from tests.support.build import cell, sample, warnings
from tests.support.player import click, press, settle, write


def begin(player):
    player.window.show_start()
    settle()
    click(player.window.start, "Enter from paper")
    settle()


def type_lines(*lines):
    """Each line ends with Enter, and a bar in it stands for Tab."""
    for line in lines:
        for number, text in enumerate(str(line).split("|")):
            if number:
                press("Tab")
            # QTest cannot type a letter such as ú.
            for letter in text:
                key = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_A, Qt.NoModifier, letter)
                QApplication.sendEvent(QApplication.focusWidget(), key)
        press("Return")


def lines_of(sheet, table, *keys):
    """The rows of a list as they are typed, and the Enter that leaves it."""
    rows = sheet.document.rows(sheet.rules.tables[table])
    return [*("|".join(str(row.get(key, "")) for key in keys).rstrip("|") for row in rows), ""]


def totals(sheet, table, *keys):
    rows = sheet.rules.tables[table]
    return sorted(sheet.rows_of(rows.first, *(rows[key] for key in keys)))


@pytest.mark.parametrize("name", ["gori", "menelor"])
def test_a_sample_is_copied_from_top_to_bottom_and_its_totals_agree(player, name):
    paper = sample(name)
    values = paper.rules.values
    begin(player)
    type_lines(paper.name, paper[values["people"]], "", "", "")
    type_lines(*(paper[values[key]] for key in ("age", "grace", "social_rank")), "Wanderer", "")
    type_lines(paper[values["height_in"]], paper[values["weight_lb"]])
    press("Tab")
    type_lines(*(paper[score.total] for score in PRIMARY.values()), paper[values["basic_ambar"]], "")
    type_lines(*lines_of(paper, "abilities", "name", "level", "choice"))
    type_lines(*lines_of(paper, "weapons", "name", "use", "quantity", "weight_each"))
    type_lines(*lines_of(paper, "armour", "name"), *lines_of(paper, "gear", "name", "quantity", "place"), "")
    type_lines(*lines_of(paper, "spells", "name", "ranks"), *lines_of(paper, "skills", "name", "ranks", "specialties"))
    press("Return")
    copy = player.sheet
    assert player.editor.page.page.title == "Cover Sheet"
    for field in (
        *(score.basic for score in PRIMARY.values()),
        *map(values.__getitem__, ("basic_ambar", "defence", "gep_combat")),
    ):
        assert copy[field] == paper[field], field
    assert totals(copy, "skills", "specialties", "total") == totals(paper, "skills", "specialties", "total")
    assert totals(copy, "weapons", "attack", "damage") == totals(paper, "weapons", "attack", "damage")
    assert totals(copy, "spells", "total") == totals(paper, "spells", "total")
    assert not any(word in warnings(copy) for word in ("picks", "points", "specialty", "Wanderer"))


def test_nothing_nags_at_the_start_and_a_package_adds_nothing(player):
    begin(player)
    before = player.sheet
    assert warnings(before) == ""
    player.add("occupations", "Scout", level="Master")
    assert warnings(player.sheet) == ""
    for table in ("values", "skills", "abilities"):
        assert player.sheet.document.tables.get(table) == before.document.tables.get(table)
    player.select("copied_from_paper")
    press("Space")
    assert "unspent" in warnings(player.sheet)


def test_a_typed_total_stays_when_the_people_is_typed_after_it(player):
    begin(player)
    player.enter(15, "total_vigour")
    player.enter(12, "basic_strength")
    player.enter("Longbeards", "people")
    assert (player.sees("total_vigour"), player.sees("basic_strength")) == ("15", "12")
    player.enter(500, "total_vigour")
    assert "cannot give this character a total of 500" in player.editor.message.text()


def test_a_misspelt_name_is_kept_offered_its_nearest_and_mended_by_a_key(player):
    begin(player)
    player.select("skills", player.sheet.size(player.sheet.rules.tables["skills"]), "name")
    write("Clinb")
    offered = QApplication.focusWidget().list
    assert [offered.item(row).text() for row in range(offered.count())] == ["“Clinb” as typed", "Climb"]
    press("Down", "Return")
    type_lines("Sneek|2")
    assert warnings(player.sheet) == "“Sneek” is no known skill. Did you mean Sneak?"
    press("F6", "F6", "Down", "Return")
    assert warnings(player.sheet) == ""
    assert player.sheet.get(*cell(player.sheet, "skills", "Sneak", "ranks")) == 2
    assert player.sheet.get(*cell(player.sheet, "skills", "Climb", "name")) == "Climb"


def test_the_finder_opens_the_page_for_a_new_character_and_leads_back_to_it(player):
    def find(words):
        player.do("Ctrl+K", lambda finder: type_lines(words))
        return player.editor.page.page.title

    assert find("new character from paper") == "Enter from paper"
    player.turn_to("Play")
    assert find("enter from") == "Enter from paper"
    assert len(player.window.sessions) == 1


def test_a_total_that_was_undone_is_not_kept(player):
    begin(player)
    player.enter(14, "basic_strength")
    player.enter(17, "total_strength")
    player.session.undo.undo()
    player.enter("Longbeards", "people")
    assert player.sees("basic_strength") == "14"
