"""Things with names of their own, and two of a kind, in every game."""

import pytest

from model.engine.explanation import explanation_lines
from model.games.ambarquenta.play.procedures.attacking import ATTACK
from model.games.game import game_of
from tests.support.build import act, action, cell, change, get, make, sample, shown, typed, warnings
from tests.support.table import Table

KNOWN_THINGS = [
    ("ambarquenta", "weapons", "Battleaxe"),
    ("ambarquenta", "armour", "Leather Jacket"),
    ("ambarquenta", "gear", "Tent"),
    ("the-one-ring", "weapons", "Sword"),
    ("the-one-ring", "armour", "Helm"),
    ("fome", "weapons", "Spear"),
    ("lore", "inventory", "Dagger"),
]


def row_names(sheet, key):
    return [row["row_name"] for row in shown(sheet)[key]]


@pytest.mark.parametrize(("game", "key", "kind"), KNOWN_THINGS)
def test_a_name_typed_over_a_known_one_is_the_things_own(game, key, kind):
    sheet = make(game, **{key: [kind]})
    assert not shown(sheet)[key][0]["custom"]
    expected = shown(sheet)
    expected[key][0] |= {"own_name": "Orcbane", "row_name": "Orcbane"}
    after = shown(typed(sheet, "Orcbane", key, 0, "name"))
    assert [after[key], after["values"]] == [expected[key], expected["values"]]


@pytest.mark.parametrize(
    ("old", "new"), [("Battleaxe", "Dagger"), ("Battleaxe", "falx"), ("Battleaxe", ""), ("", "Pike"), ("Pik", "Pike")]
)
def test_other_changes_of_a_name_stand_as_typed(old, new):
    after = typed(make(home_weapons=["Falx"], weapons=[old]), new, "weapons", 0, "name")
    assert [get(after, "weapons", 0, key) for key in ("name", "own_name")] == [new, ""]


def test_moving_rows_names_nothing():
    sheet = make(gear=["Tent", "Mathom"])
    document = sheet.document.with_moved(sheet.rules.tables["gear"], 0, 1)
    assert game_of(sheet).edited(sheet, document).document == document


@pytest.mark.parametrize(
    ("game", "key"),
    [
        *(thing[:2] for thing in KNOWN_THINGS),
        ("the-one-ring", "gear"),
        ("traits-and-passions", "weapons"),
        ("traits-and-passions", "armour"),
    ],
)
def test_two_that_are_called_alike_get_numbers(game, key):
    sheet = make(game, **{key: ["Thing", {"name": "Thing", "own_name": "Bane"}, "thing"]})
    assert row_names(sheet, key) == ["Thing #1", "Bane", "thing #2"]


def test_a_second_use_is_no_twin_and_goes_by_its_weapons_name():
    thrown = {"name": "Dagger", "use": "thrown", "quantity": 0}
    assert row_names(make(weapons=["Dagger", thrown]), "weapons") == ["Dagger", "Dagger"]
    sheet = make(weapons=["Dagger", {"name": "Dagger", "own_name": "Fang"}, thrown, "Dagger"])
    assert row_names(sheet, "weapons") == ["Dagger #1", "Fang", "Fang", "Dagger #2"]


@pytest.mark.parametrize(("game", "kind"), [("the-one-ring", "Sword"), ("fome", "Spear")])
def test_a_companions_attack_tells_weapons_apart(game, kind):
    sheet = make(game, weapons=[kind, kind, {"name": kind, "own_name": "Bane"}])
    attack, _ = game_of(sheet).roll_of(sheet, cell(sheet, "weapons", 0, "name"))
    weapon = Table(hero=sheet).try_out(attack, "hero").asks[0]
    assert [option.label for option in weapon.options] == [f"{kind} #1", f"{kind} #2", "Bane"]


def test_an_attack_tells_weapons_apart():
    table = Table(hero=make(weapons=["Dagger", "Dagger", {"name": "Dagger", "own_name": "Bane"}]))
    weapon = next(ask for ask in table.try_out(ATTACK, "hero").asks if ask.key == "weapon")
    names = ("Dagger #1", "Dagger #2", "Bane")
    assert all(option.label.startswith(name) for option, name in zip(weapon.options[:3], names, strict=True))


def test_outcomes_warnings_and_explanations_use_the_own_name():
    bows = ["Longbow", {"name": "Longbow", "own_name": "Belthronding", "ammunition": 5, "draw_strength": 22}]
    sheet = change(sample(), weapons=bows, gear=[])
    assert [option.label for option in action(sheet, "Ammunition").questions[0].offered(sheet, {})] == [
        "Longbow",
        "Belthronding",
    ]
    assert act(sheet, "Ammunition", weapon="Belthronding")[1].startswith("Belthronding: 1 spent")
    assert "Belthronding is too heavy" in warnings(sheet)
    terms = [line.text for line in explanation_lines(sheet.explain(cell(sheet, "load_combat")))]
    assert terms == ["Longbow", "Belthronding"]
