"""The Generate dialog."""

from model.games.game import checks_of, game_of
from tests.support.build import get, make, sample
from tests.support.player import click, press, write

TAKE = "Take this character"


def test_a_people_is_found_by_an_everyday_word_and_the_preview_is_what_one_gets(player):
    previews = []

    def answer(dialog):
        write("halfling shire")
        dialog.concept.setCurrentText("burglar")
        click(dialog, "Reroll")
        previews.append(dialog.page.toPlainText())
        press("Return")

    player.do("Ctrl+G", answer)
    assert (get(player.sheet, "people"), checks_of(player.sheet), player.session.modified) == ("Fallohides", [], True)
    assert player.sheet.name in previews[0]


def test_a_foe_opens_beside_the_character_in_view(gori):
    def answer(dialog):
        assert not dialog.keep.isVisible()
        dialog.kind.setCurrentIndex(1)
        click(dialog, TAKE)

    gori.do(lambda: gori.editor.act(game_of(gori.sheet).generate), answer)
    first, second = gori.window.sessions
    assert (first.sheet.document, first.modified) == (sample().document, False)
    assert (get(second.sheet, "people"), get(second.sheet, "basic_ambar"), second.path) == ("Common Orcs", 0, None)


def test_a_seed_that_is_no_number_is_explained_and_nothing_can_be_taken(player):
    def answer(dialog):
        dialog.seed.setFocus()
        dialog.seed.selectAll()
        write("many")
        press("Return")
        assert dialog.page.toPlainText().startswith("Seed:")
        assert not dialog.take.isEnabled()
        click(dialog, "Cancel")

    player.do("Ctrl+G", answer)
    assert not player.window.sessions


def test_filling_in_the_rest_is_one_step_of_undo(player):
    player.open(make(name="Wilfred", people="Woodmen"))
    before = player.sheet.document

    def answer(dialog):
        dialog.keep.click()
        click(dialog, TAKE)

    player.do("Ctrl+G", answer)
    assert (player.sheet.name, checks_of(player.sheet), len(player.window.sessions)) == ("Wilfred", [], 1)
    player.session.undo.undo()
    assert player.sheet.document == before
