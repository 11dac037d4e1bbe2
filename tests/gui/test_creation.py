"""The steps of creation in the real window."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from gui.creation.browser import Browser
from gui.creation.changes import PAUSE_MS
from gui.creation.offer_list import OfferList
from tests.support.build import get, make, warnings
from tests.support.player import click, press, settle, write


def go(player, title):
    player.editor.turn_to_page(next(step for step in player.editor.game.steps if step.title == title))
    settle()


def seek(player, words):
    player.editor.page.findChild(OfferList).search.selectAll()
    player.editor.page.findChild(OfferList).setFocus()
    write(words)


def changes(player):
    QTest.qWait(3 * PAUSE_MS)
    return player.editor.page.companion.remarks.plain_text()


def click_stepper(player, step, *where):
    view, index = player.select(*where)
    box = view.visualRect(index)
    spot = QPoint(box.right() - 8 if step > 0 else box.left() + 8, box.center().y())
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    settle()


def steps_done(player):
    return [stop.title for stop in player.editor.contents.list.stops if stop.is_done]


def test_a_people_is_previewed_before_it_is_chosen_and_brings_its_tongue(player):
    player.do("Ctrl+N")
    seek(player, "broadbeam")
    # Table 2.5: +4 Strength, against the +1 of the Eriadorians.
    assert "Strength from 12 to 15" in changes(player)
    assert not player.session.modified
    press("Return")
    assert player.sheet.document.tables["skills"] == ({"name": "Language: Khuzdul", "hobby": 6},)
    press("Ctrl+Z")
    assert get(player.sheet, "people") == "Eriadorians"


def test_a_stepper_buys_and_gives_back_and_stops_at_the_cap(player):
    player.open(make(people="Gondorians", skills=["Climb"]))
    go(player, "Youth")
    cap = get(player.sheet, "skills", "Climb", "youth_cap")
    for _ in range(cap + 1):
        click_stepper(player, 1, "skills", "Climb", "youth")
    assert get(player.sheet, "skills", "Climb", "youth") == cap
    assert "at the cap" in player.editor.message.text()
    write("-")
    assert get(player.sheet, "skills", "Climb", "youth") == cap - 1


def test_an_untrained_skill_is_bought_from_the_full_list(player):
    player.open(make(people="Gondorians"))
    go(player, "Apprenticeship")
    write("track")
    press("Return")
    write("++")
    assert player.sheet.document.tables["skills"] == ({"name": "Track", "apprenticeship": 2},)


def test_a_package_is_taken_with_its_level_and_its_open_skill_as_one_step(player):
    player.open(make(people="Woodmen"))
    go(player, "Occupation")
    seek(player, "hunter")
    for box, text in zip(player.editor.page.findChild(Browser).boxes, ("Journeyman", "Survival: Forest"), strict=False):
        box.box.setCurrentIndex(box.box.findText(text, Qt.MatchFlag.MatchStartsWith))
        box.settle()
    click(player.editor.page, "Take")
    assert get(player.sheet, "occupations", "Hunter", "level") == "Journeyman"
    assert get(player.sheet, "package_choices", 0, "skill").startswith("Survival: Forest")
    assert player.session.undo.count() == 1
    click(player.editor.page, "Drop")
    assert player.sheet.document == make(people="Woodmen").document


@pytest.mark.parametrize("step", ["Attributes", "Youth", "Apprenticeship"])
def test_spending_the_rest_is_one_step_of_undo(player, step):
    player.open(make(people="Rohirrim"))
    go(player, step)
    click(player.editor.page, "Spend the rest for me")
    assert player.session.undo.count() == 1


def test_all_is_well_only_once_the_character_is_finished(player):
    player.do("Ctrl+N")
    go(player, "Finish")
    assert "to do" in player.editor.side.check_title.remark
    assert steps_done(player) == []
    click(player.editor.page, "Fill in the rest for me")
    settle()
    assert (player.editor.side.check_title.remark, warnings(player.sheet)) == ("all is well", "")
    assert len(steps_done(player)) == len(player.editor.game.steps)


def test_a_thing_to_do_leads_to_its_step(player):
    player.do("Ctrl+N")
    checks = player.editor.side.check_list
    checks.follow(checks.lines.index(checks.lines.stringList().index("Ambar is not rolled.")))
    assert player.editor.page.page.title == "Ambar and gear"


def test_a_click_on_an_empty_pip_buys_the_ranks_up_to_it(player):
    player.open(make(people="Gondorians", skills=["Run"]))
    go(player, "Youth")
    view, index = player.select("skills", "Run", "rank_bonus")
    second_pip = view.visualRect(index).topLeft() + QPoint(7 + 12 + 5, 12)
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=second_pip)
    assert get(player.sheet, "skills", "Run", "youth") == 2
