"""Things with names of their own, in other people's sheets and in our stat block."""

import pytest

from export import formats
from export.importer.source import read_foreign
from export.text.stat_block import stat_block
from model.engine.sheet import Sheet
from tests.support.build import change, sample, shown
from tests.support.typed_sheets import HEAD, scores, tab


def imported(foreign):
    (source,) = foreign.sources
    return shown(Sheet(source.first_account.imported().document))


def things(character, key, *columns):
    return [tuple(row[column] for column in ("name", "own_name", *columns)) for row in character[key]]


@pytest.mark.parametrize(
    "written",
    [
        "Orcbane (battleaxe)",
        "Orcbane (a battle axe, +12)",
        '"Orcbane" (Battleaxe)',
        'Battleaxe "Orcbane"',
        "Battleaxe (“Orcbane”)",
        "“Orcbane” battleaxe",
    ],
)
@pytest.mark.parametrize("layout", ["Weapons\nDagger\n{}", "Weapons: Dagger, {}", "Equipment\nDagger\n{}"])
def test_a_named_weapon_is_of_its_kind(layout, written):
    character = imported(read_foreign([tab("Sheet1", HEAD + scores() + layout.format(written))]))
    assert things(character, "weapons") == [("Dagger", ""), ("Battleaxe", "Orcbane")]
    assert not character["home_weapons"]


def test_of_gear_only_what_holds_things_is_taken_to_be_named():
    text = HEAD + scores() + "Gear\nTent\nTorch\nBill (pony)\nMap (parchment)"
    gear = things(imported(read_foreign([tab("Sheet1", text)])), "gear")
    assert gear[2:] == [("Pony", "Bill"), ("Map (parchment)", "")]


def test_our_stat_block_reads_back_with_names_twins_and_figures():
    sheet = change(
        sample(),
        weapons=[
            {"name": "Battleaxe", "own_name": "Orcbane, the 2nd (reforged)"},
            "Battleaxe",
            "Dagger",
            "Dagger",
            {"name": "Dagger", "use": "thrown", "quantity": 0},
        ],
        armour=[{"name": "Chainmail Corslet", "own_name": "Dagger-turner"}, "Leather Jacket", "Leather Jacket"],
        gear=[{"name": "Horse, light", "own_name": "Arod"}, "Sack", {"name": "Sack", "quantity": 2}],
    )
    character = imported(formats.read_text(stat_block(sheet)))
    for key, column in (("weapons", "damage"), ("armour", "most"), ("gear", "weight")):
        assert things(character, key, "row_name", column) == things(shown(sheet), key, "row_name", column)


@pytest.mark.parametrize(
    ("game", "key", "kind"),
    [
        ("the-one-ring", "weapons", "Sword"),
        ("traits-and-passions", "weapons", "Sword"),
        ("fome", "weapons", "Spear"),
        ("lore", "inventory", "Dagger"),
    ],
)
def test_a_companions_stat_block_reads_back(game, key, kind):
    sheet = change(sample("example", game), **{key: [{"name": kind, "own_name": "Bane, the red"}, kind, kind]})
    assert imported(formats.read_text(stat_block(sheet)))[key] == shown(sheet)[key]


def test_a_companions_named_weapon_is_of_its_kind():
    text = stat_block(change(sample("example", "the-one-ring"), weapons=["Dagger", "Orcbane (sword, keen)"]))
    assert things(imported(formats.read_text(text)), "weapons", "keen")[1] == ("Sword", "Orcbane", "yes")
