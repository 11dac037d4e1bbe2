"""Whole jobs, from the start screen to the file."""

import pytest
from PySide6.QtWidgets import QApplication

from gui.creation.offer_list import OfferList
from model.files import ambar_format
from tests.support.build import cell, get, sample, values_of
from tests.support.office import Editing
from tests.support.pages import pages_of, text_of
from tests.support.player import choosing, click, press, settle, write

ATTRIBUTES = ["deftness", "nimbleness", "strength", "vigour", "awareness", "will", "bearing", "insight", "wits"]


@pytest.mark.needs("pdftotext")
def test_gori_is_edited_explained_saved_taken_through_excel_and_printed(player, tmp_path):
    player.do(lambda: click(player.window, "Gori"))

    def seen():
        values = map(player.sees, ("total_strength", "stamina", "prowess", "bmr"))
        return [*values, player.sees("weapons", "Battleaxe", "damage"), player.sees("skills", "Climb", "total")]

    assert seen() == ["19", "19", "16", "29", "4B/5.5E", "+13"]
    player.enter(27, "basic_strength")
    # Stamina (30 + 18 + 13) / 3 + 2, Prowess (30 + 12) / 2, BMR 18 + 4 + (16 + 30) / 2 - 11; damage rises by 1 and ½.
    assert seen()[:5] == ["30", "22", "21", "34", "5B/6E"]
    assert int(seen()[5]) > 13

    player.select("defence")
    why = player.editor.explanation
    assert all(words in why.remarks.plain_text() for words in ("Swiftness", "GEP", "Dodge"))
    assert why.page.text() == "Rulebook, p. 31"
    why.remarks.setFocus()
    press("Down", "Down", "Return")
    view = QApplication.focusWidget()
    assert view.source.cell(view.currentIndex()) == cell(player.sheet, "swiftness")

    press("Ctrl+Z")
    assert seen() == ["19", "19", "16", "29", "4B/5.5E", "+13"]
    player.save(tmp_path / "gori.ambar")
    assert ambar_format.loads((tmp_path / "gori.ambar").read_bytes()) == sample("gori").document

    workbook = tmp_path / "gori.xlsx"
    player.do("Ctrl+E", choosing(workbook))
    excel = Editing(workbook.read_bytes())
    excel.type("basic_vigour", get(player.sheet, "basic_vigour") + 3)
    workbook.write_bytes(excel.saved())
    player.do("Ctrl+O", choosing(workbook))
    assert (len(player.window.sessions), player.sees("stamina")) == (2, "20")

    player.do("Ctrl+Shift+E", choosing(tmp_path / "gori.pdf"))
    printed = (tmp_path / "gori.pdf").read_bytes()
    assert len(pages_of(printed)) == 6
    assert "Stamina 20" in text_of(printed)


def test_a_hobbit_burglar_is_made_step_by_step(player):
    def onward(step):
        click(player.editor, f"Next: {step}")
        settle()

    def take(name):
        write(name)
        press("Return")

    player.do("Ctrl+N")
    take("Camellia")
    player.editor.page.findChild(OfferList).setFocus()
    take("harfoot")
    player.enter("fem", "sex")
    player.select("women_adjusted")
    if not get(player.sheet, "women_adjusted"):
        press("Space")
    player.enter(40, "age")
    player.enter(10, "grace")

    onward("Attributes")
    for score in (15, 16, 13, 11, 14, 11, 11, 12, 14):
        take(score)
    assert [int(player.sees(f"total_{key}")) for key in ATTRIBUTES] == [18, 20, 7, 13, 16, 13, 10, 13, 14]
    budgets = "attribute_points_spent picks_physical picks_general picks_mental"
    assert values_of(player.sheet, budgets) == [130, 45, 42, 37]

    onward("Size")
    player.enter(10, "height_roll")
    player.enter(16, "weight_roll")
    sizes = "height weight stature stature_modifier girth health prowess"
    assert values_of(player.sheet, sizes) == [32, 53, 4, -4, 4, 9, 6]

    onward("Abilities")
    for ability in ("Keen-eyed", "Furtive", "Inquisitive", "Glutton"):
        take(ability)
    assert values_of(player.sheet, "flaw_picks hobby_ranks") == [18, 42]

    onward("Occupation")
    take("Thief")
    player.enter("appr", "occupations", "Thief", "level")
    onward("Magic")
    onward("Youth")
    take("sneak")
    take(7 - get(player.sheet, "skills", "Sneak", "rank_bonus"))
    assert player.sees("skills", "Sneak", "total") == "+30"

    player.turn_to("Ambar and gear")
    player.add("weapons", "Dagger")
    assert player.sees("weapons", "Dagger", "damage") == "0E/1.5P"
    assert get(player.sheet, "weapons", "Dagger", "penalty") == 1
    player.add("armour", "Leather Jerkin")
    player.add("gear", "Her things", place="combat", weight_each=8)
    assert values_of(player.sheet, "load_combat gep_combat bmr_combat action_allowance") == [9, 1, 16, 19]
    player.enter(29, "gear", "Her things", "weight_each")
    assert values_of(player.sheet, "gep_combat bmr_combat") == [4, 10]


def test_a_fight_a_rest_and_a_round_of_improvement_are_saved_and_can_be_undone(gori, tmp_path):
    gori.turn_to("Play")
    gori.play("New round", "5 6")
    assert "A hit, 2 levels of success (LoS +2)" in gori.play("Attack", "6 7", typed_defence=20).text
    assert "elbow (S2-B)" in gori.play("Take a hit", damage=16, aspect="blunt", part="Elbow (R)").text
    gori.play("Take a hit", damage=6, aspect="blunt", part="Elbow (L)")
    # Each hit less 3 of armour; 16 points are one more than Health 15.
    assert [gori.sees(key) for key in ("wound_points", "health_level")] == ["16", "Hurt"]
    gori.turn_to("Improvement")
    gori.select("skills", "Climb", "marker")
    press("Space")
    gori.play("Roll all markers", "10 10")
    assert (get(gori.sheet, "skills", "Climb", "play"), get(gori.sheet, "skills", "Climb", "marker")) == (1, False)

    played, first = gori.sheet.document, gori.session
    assert len(played.rows(played.rules.log)) == 1
    gori.save(tmp_path / "played.ambar")
    for _ in range(6):
        press("Ctrl+Z")
    assert (first.sheet.document, first.undo.canUndo()) == (sample("gori").document, False)
    first.undo.setClean()
    gori.do("Ctrl+W")
    gori.do("Ctrl+O", choosing(tmp_path / "played.ambar"))
    assert gori.sheet.document == played
    assert gori.sees("injuries", 0, "part") == "Elbow"
