"""Where things are. Weights and capacities are those of the gear table (pp. 191-193)."""

from fractions import Fraction

import pytest

from model.engine.explanation import explanation_lines
from model.engine.fields import Cell
from model.games.ambarquenta.equipment import armour, gear, protection, weapons
from model.games.ambarquenta.equipment.whereabouts import whereabouts
from model.games.ambarquenta.pages.trials import trials
from model.games.game import game_of
from model.games.trials import gain_from
from tests.support.build import cell, change, get, make, sample, typed, values_of, warnings
from tests.support.shopping import bought


def inside(container, name, **more):
    return {"name": name, "container": container, **more}


def travelling():
    return make(
        weapons=[
            {"name": "Dagger", "weight_each": 1},
            {"name": "Dagger", "use": "thrown", "quantity": 0},
            inside("Bill", "Longbow", weight_each=3),
        ],
        gear=[
            {"name": "Pouch", "place": "worn"},
            inside("Pouch", "Whetstone"),
            "Backpack",
            inside("Backpack", "Blanket"),
            {"name": "Pony", "own_name": "Bill"},
            inside("Bill", "Saddlebags"),
            inside("Saddlebags", "Sack"),
            inside("Sack", "Food, ordinary"),
            {"name": "Tent", "place": "left"},
        ],
    )


def loads(sheet):
    return values_of(sheet, "load_combat load_travel")


def edited(sheet, document):
    return game_of(sheet).edited(sheet, document)


def test_a_thing_is_where_its_container_is_and_a_beast_bears_its_own_load():
    # In combat the dagger 1, the pouch 0.5 and the whetstone 1; in travel also the backpack 2 and the blanket 3.
    assert loads(travelling()) == [2.5, 7.5]


def test_contents_count_all_that_is_nested():
    sheet = travelling()
    figures = {
        name: [get(sheet, "gear", name, key) for key in ("contents", "capacity")]
        for name in ("Sack", "Saddlebags", "Pony")
    }
    # The pony bears the longbow 3, the saddlebags 8, the sack 0.5 and the food 15.
    assert figures == {"Sack": [15, 20], "Saddlebags": [15.5, 50], "Pony": [26.5, 192]}
    terms = [line.text for line in explanation_lines(sheet.explain(cell(sheet, "gear", "Pony", "contents")))]
    assert terms == ["Longbow", "Saddlebags", "Sack", "Food, ordinary"]


def test_whereabouts_has_each_thing_once():
    sheet = travelling()
    groups = [
        (group.title, group.holder, [sheet.row_name(*thing) for thing in group.things], group.weight)
        for group in whereabouts(sheet)
    ]
    assert groups == [
        ("Worn", None, ["Pouch"], 1.5),
        ("At hand", None, ["Dagger"], 1),
        ("Packed", None, ["Backpack"], 5),
        ("Led or driven", None, ["Bill"], 0),
        ("Pouch", 0, ["Whetstone"], 1),
        ("Backpack", 2, ["Blanket"], 3),
        ("Bill", 4, ["Longbow", "Saddlebags"], 26.5),
        ("Saddlebags", 5, ["Sack"], 15.5),
        ("Sack", 6, ["Food, ordinary"], 15),
        ("Left behind", None, ["Tent"], 15),
    ]


def test_only_a_holder_may_be_an_empty_group():
    assert [group.title for group in whereabouts(make(gear=["Sack"]))] == ["Packed", "Sack"]


def test_armour_in_a_worn_pack_is_load_and_no_protection():
    sheet = make(gear=[{"name": "Framepack", "place": "worn"}], armour=[inside("Framepack", "Chainmail Corslet")])
    assert values_of(sheet, "armour_penalty protection_chest_edged") == [0, 0]
    assert get(sheet, "load_combat") == 3.5 + sheet[armour.weight] > 3.5


def test_the_offer_leaves_out_what_would_make_a_circle():
    sheet = travelling()
    offered = gear.container.value_type.offered
    assert offered(sheet, 5) == ["Pouch", "Backpack", "Bill"]
    assert weapons.container.value_type.offered(sheet, 0) == ["Pouch", "Backpack", "Bill", "Saddlebags", "Sack"]


def test_containers_in_a_circle_stay_in_their_places():
    sheet = make(gear=[inside("Sack", "Backpack"), inside("Backpack", "Sack"), inside("Basket", "Basket")])
    assert loads(sheet) == [0, 3.5]
    assert warnings(sheet).count("go in a circle") == 3
    assert len(whereabouts(sheet)[0].things) == 3


@pytest.mark.parametrize(("depth", "load"), [(8, 0), (9, 0.5)])
def test_containers_nest_eight_deep(depth, load):
    sacks = [inside(f"Sack #{number}" if number else "Pony", "Sack") for number in range(depth)]
    sheet = make(gear=["Pony", *sacks])
    assert [get(sheet, "load_travel"), get(sheet, "gear", 0, "contents")] == [load, 4]
    assert ("more than 8 deep" in warnings(sheet)) == bool(load)


@pytest.mark.parametrize(("blankets", "is_overfull"), [(10, False), (11, True)])
def test_an_overfull_container_gives_a_warning(blankets, is_overfull):
    sheet = make(gear=["Backpack", inside("Backpack", "Blanket", quantity=blankets, weight_each=2)])
    assert ("Backpack is overfull: it holds 22 lb, and can take 20." in warnings(sheet)) == is_overfull


def test_a_home_made_beast_has_a_capacity_and_is_no_load():
    mule = {"name": "Mule", "weight": 700, "capacity": 200, "role": "beast"}
    sheet = make(home_gear=[mule], gear=[{"name": "Mule", "quantity": 2}, inside("Mule", "Tent")])
    assert [get(sheet, "gear", 0, "capacity"), get(sheet, "load_travel")] == [400, 0]


def test_the_contents_of_a_container_that_is_gone_are_named():
    sheet = travelling()
    after = edited(sheet, sheet.document.without(gear.table, [2]))
    assert "Blanket is in “Backpack”, which is not among the gear." in warnings(after)
    assert loads(after) == [2.5, 5.5]


@pytest.mark.parametrize("column", ["own_name", "name"])
def test_a_new_name_of_a_container_is_carried_over(column):
    after = typed(travelling(), "Fatty", "gear", "Pony", column)
    assert [after.get(weapons.container, 2), after.get(gear.container, 5)] == ["Fatty", "Fatty"]
    assert loads(after) == [2.5, 7.5]


def test_things_stay_in_their_own_of_several_like_containers():
    sheet = make(gear=["Sack", inside("Sack", "Bread")])
    sheet = edited(sheet, sheet.document.with_added(gear.table, {"name": "Sack"}, {"name": "Sack"}))
    assert sheet.get(gear.container, 1) == "Sack #1"
    moved = edited(sheet, sheet.document.with_moved(gear.table, 0, 3))
    assert [moved.get(gear.container, 0), moved.column(gear.contents)] == ["Sack #3", [0, 0, 0, 2]]
    assert not any(edited(sheet, sheet.document.without(gear.table, [0])).column(gear.contents))


def test_the_place_follows_the_container_and_another_place_takes_a_thing_out():
    sheet = typed(travelling(), "left", "gear", "Backpack", "place")
    assert [get(sheet, "gear", "Blanket", key) for key in ("place", "container")] == ["left", "Backpack"]
    sheet = typed(sheet, "worn", "gear", "Blanket", "place")
    assert [get(sheet, "gear", "Blanket", key) for key in ("place", "container")] == ["worn", ""]


def test_a_second_container_that_is_bought_has_its_own_row():
    sheet = bought(change(sample(), gear=["Sack", inside("Sack", "Bread")]), "Sack", agreed=0)
    assert sheet.rows_of(gear.name, gear.container) == [("Sack", ""), ("Bread", "Sack #1"), ("Sack", "")]


@pytest.mark.parametrize("occasion", ["combat", "travel"])
@pytest.mark.parametrize("ability", [None, "Portage Skills", "Intolerant of Burdens"])
@pytest.mark.parametrize("pounds", [0, 18, 37])
@pytest.mark.parametrize("name", ["gori", "menelor"])
def test_the_next_load_is_the_least_at_which_the_gep_is_worse(name, pounds, ability, occasion):
    abilities = [{"name": ability, "level": 2}] if ability else []
    start = change(sample(name), weapons=[], abilities=abilities, gear=[{"name": "Load", "place": "combat"}])

    def carrying(load):
        return start.after(start.document.with_row(gear.table, 0, {"weight_each": load}))

    limit, gep = values_of(carrying(pounds), f"next_load_{occasion} gep_{occasion}")
    assert [get(carrying(load), f"gep_{occasion}") for load in (limit - Fraction(1, 1000), limit)] == [gep, gep + 1]


def test_leaving_the_armour_behind_is_no_advice_for_better_protection():
    gori = sample("gori")
    knee = Cell(protection.by_part["knee", "blunt"])
    assert [gain for trial in trials(gori, knee) if (gain := gain_from(gori, knee, trial)) and not gain.is_higher] == []
