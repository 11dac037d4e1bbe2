"""What is typed, pasted or deleted reaches the rows that the player meant, and no others."""

from PySide6.QtCore import QItemSelectionModel
from PySide6.QtWidgets import QApplication

from tests.support.build import cell, get, make, sample
from tests.support.player import click, press, settle, write


def armed(player):
    player.open(make(weapons=["Battleaxe", "Shortbow", "Knife"]))


def test_a_value_that_is_being_typed_moves_with_its_row(player):
    armed(player)
    view, _ = player.select("weapons", "Battleaxe", "quality")
    write(2)
    view.move_down()
    assert [get(player.sheet, "weapons", name, "quality") for name in ("Battleaxe", "Shortbow")] == [2, 0]


def test_delete_removes_only_the_rows_whose_names_are_selected(player):
    armed(player)
    view, quality = player.select("weapons", "Shortbow", "quality")
    view.selectionModel().select(quality.sibling(0, 0), QItemSelectionModel.SelectionFlag.Select)
    press("Del")
    assert [row["name"] for row in player.sheet.document.tables["weapons"]] == ["Shortbow", "Knife"]


def test_a_blank_line_among_pasted_rows_is_passed_over(player):
    armed(player)
    view, quality = player.select("weapons", "Knife", "quality")
    view.put_cursor(quality.sibling(3, 0))
    QApplication.clipboard().setText("Dagger\t\t2\n\nSpear\t\t3")
    press("Ctrl+V")
    assert player.sheet.document.tables["weapons"][3:] == (
        {"name": "Dagger", "quantity": 2},
        {"name": "Spear", "quantity": 3},
    )


def test_pasting_steps_over_the_headings_of_groups(player):
    player.open(make(gear=[{"name": "Robe", "place": "worn"}, "Blanket", "Torch"]))
    player.select("gear", "Robe", "note")
    QApplication.clipboard().setText("one\ntwo\nthree")
    press("Ctrl+V")
    assert [row["note"] for row in player.sheet.document.tables["gear"]] == ["one", "two", "three"]


def test_undo_of_a_refused_text_leaves_the_earlier_edit(gori):
    gori.enter("Nori", "name")
    gori.select("basic_strength")
    write("abc")
    gori.window.undo_or_redo(back=True)
    assert gori.sheet.name == "Nori"


def test_a_no_break_space_does_not_stand_in_the_way_of_undo(player):
    player.open(make(background="a\u00a0b"))
    player.editor.page.go_to(cell(player.sheet, "background"))
    press("End")
    write("c")
    player.editor.commit()
    assert get(player.sheet, "background") == "a\u00a0bc"
    press("Ctrl+Z")
    settle()
    player.editor.commit()
    assert (get(player.sheet, "background"), player.session.modified) == ("a\u00a0b", False)


def test_a_skill_that_needs_a_rank_shows_no_total_on_any_page(player):
    player.open(make(skills=["Language: Orkish"]))
    for page in ("Skill Sheet", "Play"):
        player.turn_to(page)
        assert player.sees("skills", "Language: Orkish", "total") == "–"


def test_casting_starts_with_the_spell_under_the_cursor(player):
    player.open(sample("menelor"))
    player.select("spells", "Beast Speech", "total")
    player.do(lambda: click(player.editor.page, "Cast a spell…"))
    assert player.panel.record.asks[0].value == 1


def test_find_leads_to_an_untrained_skill(gori):
    def seek(finder):
        write("Swim")
        press("Return")

    gori.do("Ctrl+K", seek)
    assert (gori.editor.page.page.title, gori.editor.page.current.currentIndex().data()) == ("Skill Sheet", "Swim")


def test_after_a_refusal_the_cursor_stays_for_another_try(player):
    armed(player)
    player.enter("fine", "weapons", "Knife", "quality")
    write(1)
    press("Return")
    assert [row.get("quality") for row in player.sheet.document.tables["weapons"]] == [None, None, 1]
