"""The dialogs of the actions, typed into letter by letter."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QMessageBox, QPushButton

from gui.components.widgets import OK
from model.games.actions import Action
from model.games.game import game_of
from model.games.outcomes import Change, Event, Outcome
from model.games.questions import other_character_question
from tests.support.build import ONE_OF_EACH, action, cell, get, make, sample
from tests.support.player import click, press, saying, settle, write

LONGEST_MESSAGE = 260


def type_slowly(dialog, line, text):
    """Gives whether each letter brought an error."""
    size, errors = dialog.size(), []
    line.setFocus()
    line.selectAll()
    for letter in text:
        QTest.keyClick(line, letter)
        settle()
        assert dialog.size() == size
        errors.append(getattr(dialog, "is_error", False))
        assert not errors[-1] or len(dialog.text.text()) < LONGEST_MESSAGE
    while popup := QApplication.activePopupWidget():
        popup.close()
    return errors


def try_every_field(dialog):
    if isinstance(dialog, QMessageBox):
        assert "the character" in dialog.text() or "no skill" in dialog.text()
        press("Esc")
        return
    for line in dialog.findChildren(QLineEdit):
        before = line.text()
        for text in ("Cli", "-1 1/2", "7 3", "0") if line.isVisible() else ():
            type_slowly(dialog, line, text)
            for button in dialog.findChildren(QPushButton):
                if button.text() == "Roll" and button.isVisible():
                    button.click()
        line.setText(before)
    dialog.reject()


@pytest.mark.parametrize("is_blank", [False, True], ids=["sample", "blank"])
@pytest.mark.parametrize(("game", "name"), ONE_OF_EACH)
def test_every_field_of_every_dialog_takes_any_typing(player, game, name, is_blank):
    player.open(make(game) if is_blank else sample(name, game))
    for own in game_of(player.sheet).actions:
        player.do(lambda own=own: player.window.act(own), try_every_field)
    result = next(field for field in game_of(player.sheet).summary if not field.is_input)
    player.do(lambda: player.editor.adjust(cell(player.sheet, result.key)), try_every_field)
    assert not player.session.modified


@pytest.mark.parametrize(("label", "key", "text"), [("New edge", "edge", "Weap"), ("Aging", "dice", "7 3")])
def test_half_typed_text_is_no_error(gori, label, key, text):
    def answer(dialog):
        field = dialog.answers[key].field
        assert not any(type_slowly(dialog, field.lineEdit() if key != "dice" else field, text))
        dialog.reject()

    gori.do(lambda: gori.editor.act(action(gori.sheet, label)), answer)


def test_a_wrong_name_gets_the_nearest(gori):
    def answer(dialog):
        type_slowly(dialog, dialog.answers["edge"].field.lineEdit(), "Evasoin")
        assert "the nearest: Evasion" in dialog.text.text()
        assert not dialog.buttons.button(OK).isEnabled()
        dialog.reject()

    gori.do(lambda: gori.editor.act(action(gori.sheet, "New edge")), answer)


@pytest.mark.parametrize("by_click", [False, True])
def test_typing_replaces_a_prefilled_answer(gori, by_click):
    def answer(dialog):
        field = dialog.answers["change"].field
        if by_click:
            dialog.buttons.button(OK).setFocus()
            QTest.mouseClick(field, Qt.MouseButton.LeftButton)
        write(7)
        click(dialog, "OK")

    gori.do(lambda: gori.editor.act(action(gori.sheet, "Corruption")), answer)
    assert get(gori.sheet, "corruption_points") == 7


def test_an_action_with_nothing_to_act_on_says_why(gori):
    gori.do(lambda: gori.editor.act(action(gori.sheet, "Ammunition")), saying("no bow"))


def test_a_whole_name_gets_the_real_reason_and_no_hint_to_go_on(gori):
    def ask_for_a_skill(dialog):
        write("Armour")
        assert "House Rules" in dialog.text.text()
        dialog.reject()

    gori.do(lambda: gori.window.act(action(gori.sheet, "Unused skill")), ask_for_a_skill)


def hand_over_a_coin(sheet, answers):
    coins = sheet.rules.values["gold_pieces"]
    taker = answers["taker"]
    gift = Change(taker, taker.document.with_values({coins: taker[coins] + 1}))
    document = sheet.document.with_values({coins: sheet[coins] - 1})
    return Outcome([Event("gift", "A coin for {name}.", name=taker.name)], document, others=[gift])


def test_an_action_on_two_characters_is_one_step_of_undo(player):
    def purses():
        return [get(session.sheet, "gold_pieces") for session in player.window.sessions]

    give = Action("Give", hand_over_a_coin, [other_character_question("taker", "To")])
    player.open(make(name="Nori"))
    player.open(make(name="Dori", gold_pieces=3))
    player.do(lambda: player.window.act(give), lambda dialog: click(dialog, "OK"))
    assert purses() == [1, 2]
    assert get(player.window.sessions[0].sheet, "log", 0, "entry") == "A coin for Nori."
    player.do("Ctrl+Z")
    assert purses() == [0, 3]
    player.window.next_character()
    player.do("Ctrl+Shift+Z")
    assert purses() == [1, 2]
