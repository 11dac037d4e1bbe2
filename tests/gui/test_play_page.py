"""The Play page and the side panel that runs procedures, in the real window."""

from itertools import chain

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gui.components.body_figure import BodyFigure
from gui.components.due_prompt import DuePrompt
from gui.components.search_box import SearchBox
from gui.components.track_boxes import TrackBoxes
from gui.session import Session
from model.games.ambarquenta.play import conditions, health_track
from model.games.ambarquenta.play.procedures import marking
from model.games.procedures import Procedure
from tests.support.build import change, get, make, sample
from tests.support.player import click, press, settle, write

LEFT = Qt.MouseButton.LeftButton


def scratch(run):
    for actor in run.actors:
        run.step(actor.name)
        actor.add(health_track.wound_points, run.total("scratch", "Wounds", "1d6"))
        run.say("scratch", "{name} is scratched.", name=actor.name)


SCRATCH = Procedure("Scratch", scratch)


def at_play(player, name="erland", **entries):
    player.open(change(sample(name), **entries))
    player.turn_to("Play")
    return player.editor.page


def click_roll(page, name):
    for view in page.views:
        model = view.source
        for row in range(model.count):
            for column in range(len(model.columns)):
                if (face := model.face(row, column)).control == "roll" and face.title == name:
                    QTest.mouseClick(view.viewport(), LEFT, pos=view.visualRect(model.index(row, column)).center())
                    settle()
                    return
    raise AssertionError(f"no button rolls {name}")


def test_one_click_rolls_and_real_dice_are_typed_over_it(player):
    """Erland's Stamina is 13."""
    page = at_play(player, open_ended=True)
    before = player.sheet.document
    click_roll(page, "Stamina")
    assert player.panel.record.is_complete
    write("0 9")
    press("Return")
    write("4")
    press("Return")
    assert player.panel.record["test"]["total"] == 13 + 10 + 9 + 4
    assert player.sheet.document is before
    press("Return")
    assert "36 against 20" in player.editor.side.dice.entries.plain_text()
    click(player.editor.side, "Undo")
    assert player.sheet.document is before


def test_dice_that_cannot_be_are_named_and_not_applied(player):
    click_roll(at_play(player), "Stamina")
    write("11 3")
    press("Return")
    player.panel.apply_button.click()
    assert "cannot show 11" in player.panel.steps.accessibleDescription()
    press("Esc")
    assert not player.session.modified


def test_ambar_is_offered_in_view_after_a_test(player):
    at_play(player)
    player.start_procedure("Test")
    player.answer("2 3", subject="Stamina")
    assert player.panel.steps.controls["test_ambar"].isVisible()
    assert player.play(None, "6 7", test_ambar="bonus")["test"]["total"] == 13 + 5 + 5
    assert get(player.sheet, "current_ambar") == 12


def test_the_search_finds_an_untrained_skill_and_enter_rolls_it(player):
    at_play(player, "gori").findChild(SearchBox).setFocus()
    write("legerd")
    press("Return")
    assert player.panel.record["outcome"]["subject"] == "Legerdemain"


def test_a_box_marks_the_track_and_the_last_one_clears(player):
    """Erland has 12 wound points to a level."""
    boxes = at_play(player).findChild(TrackBoxes)
    for wounds in (15, 14):
        QTest.mouseClick(boxes, LEFT, pos=boxes.box(1, 2).center().toPoint())
        assert get(player.sheet, "wound_points") == wounds
    player.enter(9, "current_ambar")
    assert get(player.sheet, "ambar_spent") == 4


def test_a_due_test_stays_in_view_until_it_is_rolled_or_skipped(player):
    """From Stamina 13, 90 of the 100 throws reach 19."""
    page = at_play(player, due_tests=[{"kind": "after_adrenalin", "tn": 19}])
    assert page.findChild(DuePrompt).words.text() == "Stamina +13 against 19, 90 % to pass."
    click(page, "Skip")
    assert not page.findChild(DuePrompt).isVisible()
    press("Ctrl+Z")
    player.turn_to("Cover Sheet")
    player.editor.header.alert_chip.click()
    player.play(None, "5 6")
    assert not player.editor.header.alert_chip.isVisible()


def test_a_condition_is_added_and_ended_by_its_chip(player):
    page = at_play(player)
    click(page, "Condition")
    player.play(condition="Stunned", unit="Some rounds", count=2)
    assert get(player.sheet, "conditions", 0, "rounds") == 2
    click(page, "Stunned")
    player.play()
    assert not player.sheet.document.rows(conditions.table)


def test_the_dead_act_only_if_the_rules_are_overruled(player):
    at_play(player, conditions=["Dead"])
    assert player.editor.header.alert_chip.text() == "Dead"
    player.start_procedure("Test")
    assert "is dead" in player.panel.outcome.text
    assert not player.panel.apply_button.isEnabled()
    assert player.play(None, "5 6", unable=True).is_complete


def test_an_answer_stays_on_its_row_when_the_sheet_is_edited_under_it(player):
    at_play(player, conditions=["Prone", "Blinded", "Grappled"])
    player.editor.perform(marking.END_CONDITION, {"condition": 1}, False)
    panel = player.panel
    player.session.edit(player.sheet.document.without(conditions.table, [0]), "Remove")
    assert "Blinded is over" in panel.record.text
    player.session.edit(player.sheet.document.without(conditions.table, [0]), "Remove")
    assert panel.record is None
    assert "cancelled" in player.editor.message.text()


def test_closing_one_of_the_company_cancels_the_procedure(player):
    player.open(sample("gori"))
    gori = player.session
    at_play(player)
    player.start_procedure("Test")
    panel = player.panel
    player.answer("5 5 4 4", subject="Strength", against=0)
    player.window.remove(gori)
    assert panel.record is None


def test_thirty_without_tabs_are_changed_and_undone_as_one(player):
    at_play(player)
    sessions = [player.session, *(Session(player.sheet.document) for _ in range(29))]
    panel = player.editor.side.open_dice().panel
    panel.start(SCRATCH, sessions)
    write("3")
    press("Return")
    assert QApplication.focusWidget() is panel.steps.controls["scratch#2"]
    click(panel, "Roll all")
    press("Return")
    assert all(get(session.sheet, "wound_points") for session in sessions)
    press("Ctrl+Z")
    assert not any(get(session.sheet, "wound_points") for session in sessions)


def test_the_panel_comes_back_for_a_roll_in_a_narrow_window(player):
    page = at_play(player)
    player.window.resize(1000, 700)
    settle()
    assert not player.editor.side.isVisible()
    click_roll(page, "Dodge")
    assert player.panel.isVisible()


@pytest.mark.parametrize("is_blank", [False, True], ids=["wounded", "blank"])
def test_every_procedure_of_the_menu_runs_to_its_end_or_says_why_not(player, is_blank):
    player.open(sample("gori"))
    player.open(make() if is_blank else change(sample("menelor"), wound_points=20, injuries=["Knee"]))
    before = player.sheet.document
    for procedure in chain(*player.editor.game.procedure_groups.values()):
        player.start_procedure(procedure.label)
        player.panel.random.seed(1)
        player.panel.roll_all()
        assert player.panel.record.is_complete or player.panel.outcome.text, procedure.label
        player.panel.apply()
        player.session.undo.setIndex(0)
        assert player.sheet.document is before


def test_a_click_on_the_figure_takes_a_hit_there_by_keys_alone(player):
    """Gori's armour takes 3 off a blunt blow to the elbow."""
    at_play(player, "gori").findChild(BodyFigure).picked.emit("Elbow (R)")
    write("16")
    player.play(aspect="blunt")
    assert get(player.sheet, "injuries", 0, "notation") == "Elbow (R) S2-B"
