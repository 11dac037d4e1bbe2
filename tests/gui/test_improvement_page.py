"""The Improvement page, and the beasts on Gear & Movement."""

from tests.support.build import change, get, sample
from tests.support.player import click, press


def test_a_ticked_marker_is_rolled_with_typed_dice_and_enters_the_journal(player):
    player.open(sample("gori"))
    player.turn_to("Improvement")
    player.select("skills", "Climb", "marker")
    press("Space")
    click(player.editor.page, "Roll all")
    player.play(None, "10 10")
    assert [get(player.sheet, "skills", "Climb", key) for key in ("play", "marker")] == [1, False]
    assert player.sheet.size(player.sheet.rules.log) == 1


def test_a_tick_puts_the_character_in_the_saddle(player):
    player.open(change(sample("erland"), gear=["Horse, medium"]))
    player.turn_to("Gear & Movement")
    player.select("gear", 0, "ridden")
    press("Space")
    assert get(player.sheet, "gear", 0, "beast_load") > 171 + 30
