"""The short ways to a roll, and what the screens of play tell a newcomer."""

from PySide6.QtWidgets import QApplication

from gui.components.painting import PLAIN
from gui.party.roster_table import fitted
from model.games.ambarquenta.party.glances import state_row
from model.games.ambarquenta.play import conditions, health_track
from model.games.procedures import Procedure
from tests.support.build import sample
from tests.support.company import gather
from tests.support.player import click, press, settle, write

SUM = Procedure("Sum", lambda run: run.say("sum", "{points} points.", points=run.total("sum", "Points", "3d6+1")))
PAIR = Procedure("Pair", lambda run: run.roll("pair", "Dice", "2d10"))


def test_a_sum_is_taken_only_where_the_single_dice_cannot_matter(player):
    player.open(sample("gori"))
    player.editor.perform(PAIR, {}, False)
    write("17")
    press("Return")
    assert player.panel.steps.complaints == {"pair": "Type each die, as 6 3."}
    player.editor.perform(SUM, {}, False)
    write("14")
    press("Return")
    assert (player.panel.record.text, player.panel.steps.controls["sum"].text()) == ("15 points.", "14")
    player.editor.perform(PAIR, {}, False)
    assert "Sum was not applied" in player.editor.message.text()


def test_a_skill_is_rolled_from_its_row_and_its_explanation(player):
    player.open(sample("erland"))
    player.select("skills", "Blades: Medium", "total")
    for roll in (lambda: press("Ctrl+R"), lambda: click(player.editor.explanation, "Roll")):
        roll()
        assert player.panel.record.is_complete
        assert player.panel.record.asks[0].value == "Blades: Medium"
        player.panel.cancel()
        player.select("skills", "Blades: Medium", "total")
        player.editor.side.tabs.setCurrentWidget(player.editor.explanation)


def test_a_sample_joins_casts_and_rests(player, tmp_path):
    company = gather(player, tmp_path, "gori")
    company.click("Add members…")
    menu = QApplication.activePopupWidget()
    next(action for action in menu.actions() if "Menelor" in action.text()).trigger()
    menu.close()
    company.turn_to("Fight")
    page = company.view.page
    company.click_on("Gori")
    assert (page.cast_button.isVisible(), page.undo_link.words) == (False, "Undo: Pass the turn")
    company.click_on("Menelor", x=20)
    company.click("Cast…")
    assert "spell" in company.panel.steps.controls
    next(command for command in player.window.list_actions() if command.text() == "Rest…").trigger()
    settle()
    assert (company.party.page, company.panel.actors) == ("travel", company.party.members)
    player.window.bring_forward(company.session("Gori"))
    dice = player.editor.side.open_dice()
    dice.list_entries()
    assert "the party’s log" in dice.entries.remarks[-1].text


def test_what_harms_comes_first_and_the_rest_is_counted(player):
    sheet = sample("erland")
    document = sheet.document.with_added(conditions.table, {"name": "Cast lately"})
    document = document.with_added(conditions.table, {"name": "Prone"})
    document = document.with_added(health_track.injuries, {"part": "Calf", "severity": "S", "level": 2})
    troubles = state_row(sheet.after(document))[-1]
    assert troubles == "Prone; Calf (serious 2, untreated); Cast lately"
    assert fitted(troubles, PLAIN, 120) == ("Prone", "  2 more")
