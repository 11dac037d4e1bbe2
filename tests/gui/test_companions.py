"""The companion games, in the real window."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from model.engine.fields import Cell
from model.games.game import applies, checks_of
from tests.support.build import ONE_OF_EACH, cell, change, get, sample, values_of
from tests.support.player import click, press, settle, write

# Each is typed through the figure that it gives, is told in other words, or comes when it has something to say.
SHOWN_OTHERWISE = {
    "the-one-ring": (
        "endurance",
        "hope",
        "blessing",
        "blessing_effect",
        "_hope_bonus",
        "weapon_set",
        "calling_skill_1",
        "calling_skill_2",
        "weapon_skills_next_rank",
    ),
    "traits-and-passions": (
        "ideal",
        "ideal_traits",
        "benefit",
        "benefit_tier",
        "earns_glory",
        "skills_total",
        "own_score",
    ),
    "fome": ("slots_5", "slots_6", "slots_used_5", "slots_used_6"),
    "lore": ("project_begun", "begun_as", "in_the_fire_name", "in_the_fire_count", "inventory_effects"),
}


def click_cell(player, wanted, control, offset=None):
    for view in player.editor.page.views:
        model = view.source
        for index in (model.index(row, column) for row in range(model.count) for column in range(len(model.columns))):
            if (view.face_at(index).cell, view.face_at(index).control) == (wanted, control):
                rect = view.visualRect(index)
                point = rect.center() if offset is None else QPoint(rect.x() + offset, rect.center().y())
                QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=point)
                settle()
                return
    pytest.fail(f"no {control} for {wanted}")


def choose(player, step, name):
    player.turn_to(step)
    player.editor.page.first_stop.setFocus()
    write(name)
    press("Return")


def roll_in(player, step, button="Roll"):
    player.turn_to(step)
    player.do(lambda: click(player.editor.page, button))


@pytest.mark.parametrize(("game", "name"), ONE_OF_EACH[1:])
def test_every_field_can_be_reached_on_a_page(player, game, name):
    player.open(sample(name, game))
    fields = {field for page in player.editor.game.pages for section in page.sections for field in section.fields}
    tabs = [view for view in player.editor.pages if view.page in player.editor.game.tabs]
    reached = {field for field in fields for view in tabs if view.part_with(Cell(field))}
    missing = {field.name for field in fields - reached if applies(player.sheet, field)}
    assert {name for name in missing if not name.endswith(SHOWN_OTHERWISE[game])} == set()


def test_a_hero_is_made_to_the_end_and_rolls_with_one_click(player):
    player.window.new("the-one-ring")
    player.enter("Lobelia", "name")
    for step, name in (("Culture", "Hobb"), ("Background", "Buckl"), ("Calling", "Schol")):
        choose(player, step, name)
    player.turn_to("Traits and skills")
    picks = {"speciality_1": "Cooking", "speciality_2": "Smoking", "feature_1": "Bold", "feature_2": "Merry"}
    picks |= {
        "calling_skill_1": "Lore",
        "calling_skill_2": "Insight",
        "weapon_set": "Bow 2 (favoured); Short sword 1; Dagger 1",
    }
    for key, name in picks.items():
        player.enter(name, key)
    player.add("weapons", "Bow")
    assert checks_of(player.sheet) == []
    player.turn_to("Hero")
    click_cell(player, cell(player.sheet, "stealth_rank"), "roll")
    assert player.panel.record.is_complete
    assert player.panel.record["test"]["name"] == "Stealth"


def test_a_click_on_a_pip_sets_the_rank_and_on_the_last_lowers_it(player):
    player.open(sample("example", "the-one-ring"))
    ranks = []
    for _ in range(2):
        click_cell(player, cell(player.sheet, "awe_rank"), "pips", offset=36)
        ranks.append(get(player.sheet, "awe_rank"))
    assert ranks == [3, 2]


def test_a_loss_is_typed_into_endurance_and_the_header_tells_the_condition(player):
    player.open(sample("example", "the-one-ring"))
    player.turn_to("Hero")
    player.enter("-13", "current_endurance")
    assert (get(player.sheet, "endurance"), player.editor.header.alert.text) == (18, "Weary")


def test_a_rider_is_rolled_step_by_step(player):
    player.window.new("traits-and-passions")
    choose(player, "Culture", "Rohir")
    roll_in(player, "Characteristics")
    roll_in(player, "Traits")
    roll_in(player, "Passions and skills", "Roll the passions")
    assert 8 <= get(player.sheet, "rolled_siz") <= 18
    assert get(player.sheet, "passions", "Love Cynn", "score") >= 12
    assert not any("Roll" in check.message for check in checks_of(player.sheet))


def test_a_ranger_is_rolled_step_by_step(player):
    player.window.new("fome")
    roll_in(player, "Abilities")
    choose(player, "Class", "Ranger")
    roll_in(player, "Hit points")
    roll_in(player, "Equipment", "Roll the gold")
    assert values_of(player.sheet, "class thac0") == ["Ranger", 19]
    assert 1 <= get(player.sheet, "hit_roll_1") <= 8
    assert get(player.sheet, "coins_gp") in range(30, 181, 10)


def test_a_begun_project_cannot_be_changed_until_it_ends(player):
    player.open(change(sample("example", "lore"), main_enchantment_1=""))
    player.turn_to("Forge")
    click(player.editor.page, "Begin…")
    player.play()
    player.enter("Dagger", "project_item")
    assert get(player.sheet, "project_item") == "Longsword"
    assert "is fixed" in player.editor.message.text()
    player.play("Attempt", "6 6")
    player.enter("Dagger", "project_item")
    assert (get(player.sheet, "project_item"), get(player.sheet, "inventory", "Longsword", "materials")) == (
        "Dagger",
        "Steel",
    )
