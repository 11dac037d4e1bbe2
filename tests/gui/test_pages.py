"""Ambarquenta's pages, as they are composed by hand."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gui.sheet.ambarquenta.skills import SkillSearch
from model.engine.fields import Cell
from model.games.game import applies
from tests.support.build import cell, change, generated, get, make, sample
from tests.support.player import press, settle, write

# These stand in the words of another cell: a spell's card, or the heading of a container's group.
SHOWN_IN_WORDS = {"spells_casting_time", "spells_range", "spells_duration", "gear_capacity", "gear_contents"}
# These stand beside the buttons that roll them.
SHOWN_IN_WORDS |= {"skills_name", "skills_total"}
# These are the whole of a meter.
SHOWN_IN_WORDS |= {"hobby_ranks", "skilled_ranks", "skill_picks"}


def faces_on(player, title):
    player.turn_to(title)
    models = [view.source for view in player.editor.page.views if view.isVisible()]
    return [
        model.face(row, column)
        for model in models
        for row in range(model.count)
        for column in range(len(model.columns))
    ]


def words_on(player, title):
    return "\n".join(f"{face.title} {face.spoken}" for face in faces_on(player, title))


def skill_view(player):
    player.turn_to("Skill Sheet")
    return player.editor.page.views[-1]


def go_to_skill(player, name):
    """Through the search, to its ranks."""
    skill_view(player)
    search = player.editor.page.findChild(SkillSearch)
    search.setFocus()
    search.selectAll()
    write(name)
    press("Return")


def test_every_field_of_a_page_can_be_reached_on_it(player):
    player.open(
        change(
            sample("menelor"),
            gear=["Pony"],
            former_flaws=["Proud"],
            injuries=["Knee"],
            alike=["Second"],
            states=["Fever"],
        )
    )
    for view in player.editor.pages:
        player.editor.turn_to(view)
        fields = [field for section in view.page.sections for field in section.fields if applies(player.sheet, field)]
        assert {field.name for field in fields if not view.part_with(Cell(field))} <= SHOWN_IN_WORDS, view.page.title


@pytest.mark.parametrize(
    ("entries", "page", "label", "is_shown"),
    [
        ({"people": "Noldor", "sex": "male"}, "Origin", "Has borne a child", False),
        ({"people": "Noldor", "sex": "female"}, "Origin", "Has borne a child", True),
        ({"people": "Noldor", "sex": "male", "borne_child": True}, "Origin", "Has borne a child", True),
        ({"people": "Faithful Dúnedain (pure-blooded)"}, "Play", "In bear shape", False),
        ({"people": "Beornings", "abilities": ["Bear-skin"]}, "Play", "In bear shape", True),
    ],
)
def test_a_field_is_shown_only_where_it_applies_or_has_been_set(player, entries, page, label, is_shown):
    player.open(make(**entries))
    assert (label in words_on(player, page)) == is_shown


def test_picks_are_counted_out_only_during_creation(player):
    player.open(generated("Rohirrim"))
    assert not player.editor.step_foot.isVisible()
    player.turn_to("Youth")
    assert player.editor.step_foot.isVisible()


def test_the_cover_has_the_five_key_figures_in_their_order(gori):
    tiles = [(face.title, face.text) for face in faces_on(gori, "Cover Sheet")[:5]]
    assert tiles == [("Defence", "10"), ("Attack", "+16"), ("Parry", "+14"), ("Action points", "18"), ("Move", "21")]


def test_a_changed_value_flashes(gori):
    gori.enter(18, "basic_nimbleness")
    tiles = gori.editor.page.views[0].source
    assert (0, 0) in tiles.highlighted


def test_an_explanation_says_what_it_is_for_and_what_would_raise_it(gori, qtbot):
    """p. 31: Defence takes a third of the Dodge ranks, and loses the GEP of 4."""
    gori.select("defence")
    text = gori.editor.explanation.remarks.plain_text
    qtbot.waitUntil(lambda: "What would raise it" in text())
    lines = text().splitlines()
    assert lines[1].startswith("A blow lands")
    assert {"3 more ranks of Dodge to 11", "Leaving the armour behind to 14"} <= set(lines)
    assert not gori.session.modified


def test_ranks_show_for_a_character_made_by_the_book_and_become_what_is_typed(player):
    player.open(make(skills=[{"name": "Climb", "youth": 2, "apprenticeship": 3, "play": 1}]))
    assert player.sees("skills", "Climb", "ranks_held") == "6"
    for ranks in (7, 4):
        player.enter(ranks, "skills", "Climb", "ranks_held")
        assert get(player.sheet, "skills", "Climb", "rank_bonus") == ranks
    assert [get(player.sheet, "skills", "Climb", key) for key in ("youth", "apprenticeship", "ranks")] == [2, 3, 0]


def test_an_untrained_skill_is_explained_and_is_added_by_typing_its_ranks(player):
    player.open(make())
    go_to_skill(player, "swim")
    assert player.editor.explanation.remarks.plain_text().startswith("Swim")
    assert not player.session.modified
    write(3)
    press("Return")
    assert player.sheet.document.tables["skills"] == ({"name": "Swim", "ranks": 3},)


def test_a_column_of_ranks_is_pasted_over_untrained_skills(player):
    player.open(make())
    go_to_skill(player, "draw:")
    QApplication.clipboard().setText("1\n\n3")
    press("Ctrl+V")
    rows = player.sheet.document.tables["skills"]
    assert rows == ({"name": "Draw: Drafts", "ranks": 1}, {"name": "Draw: Paintings", "ranks": 3})


def test_a_skill_that_a_search_or_a_fold_hides_is_found_all_the_same(gori):
    view = skill_view(gori)
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=view.visualRect(view.source.index(0, 0)).center())
    assert view.source.position(cell(gori.sheet, "skills", "Act", "total")) is None
    go_to_skill(gori, "swim")
    assert gori.sees("skills", "Act", "total") == "+9"
    assert gori.editor.page.findChild(SkillSearch).text() == ""


def test_a_new_thing_goes_to_the_list_that_knows_it_and_enter_comes_back_for_the_next(player):
    player.open(make())
    player.select("gear", 0, "name")
    for name in ("Dagger", "Plate Helm", "Backpack"):
        write(name)
        press("Return")
    names = [get(player.sheet, key, 0, "name") for key in ("weapons", "armour", "gear")]
    assert names == ["Dagger", "Plate Helm", "Backpack"]


def test_a_thing_is_put_into_a_container_and_taken_out(player):
    """p. 191: a backpack holds 20 lb, and a light bedroll weighs 5."""
    player.open(make(gear=["Backpack", "Bedroll (light)"]))
    player.enter("Backpack", "gear", 1, "container")
    assert "Backpack, 5 of 20 lb" in words_on(player, "Gear & Movement")
    player.enter("left", "gear", 1, "place")
    assert "Backpack, 0 of 20 lb" in words_on(player, "Gear & Movement")


def test_the_cursor_stays_with_a_thing_that_changes_its_group(player):
    player.open(make(gear=["Torch", "Backpack", "Bedroll (light)"]))
    view, _ = player.select("gear", 2, "place")
    write("worn")
    press("Tab")
    assert view.source.cell(view.currentIndex()) == cell(player.sheet, "gear", 2, "container")


def test_a_named_weapon_keeps_its_figures_and_is_shown_by_its_name(gori):
    gori.enter("Orcbane", "weapons", "Battleaxe", "own_name")
    words = words_on(gori, "Combat Sheet")
    assert all(part in words for part in ("Orcbane, Battleaxe", "4B/5.5E, 4 blunt, 5.5 edged", "+20, now +16"))


def test_a_spells_card_follows_its_ranks(player):
    """p. 312: the light lasts ten minutes for each rank."""
    player.open(sample("menelor"))
    player.enter(5, "spells", "Create Light", "ranks")
    settle()
    assert "Lasts: 50 minutes" in words_on(player, "Magical Capabilities")
