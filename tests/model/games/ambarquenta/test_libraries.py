"""What a player sees before choosing, and what is left to do."""

import pytest

from model.games.ambarquenta.creation.libraries import LIBRARIES, peoples
from model.games.ambarquenta.creation.libraries.abilities import ABILITIES
from model.games.ambarquenta.creation.libraries.packages import PACKAGES
from model.games.ambarquenta.creation.libraries.spells import SPELLS
from model.games.ambarquenta.pages.progress import progress
from model.games.libraries import found_on
from tests.support.build import get, make, sample, typed


def names_found(shelves, search):
    return [offer.name for offer in found_on(shelves, search)]


def to_do(sheet):
    return [task.check.message for task in progress(sheet).tasks]


@pytest.mark.parametrize("library", LIBRARIES.values(), ids=lambda library: library.title)
def test_every_offer_has_a_description_and_a_page(library):
    sheet = make(people="Noldor")
    for offer in found_on(library.shelves(sheet), ""):
        tried = sheet.after(sheet.document.with_added(library.table, offer.row))
        preview = library.preview(tried, 0)
        assert preview.description, offer.name
        assert preview.page, offer.name
        for setting in library.settings(tried, 0):
            assert setting.options or setting.takes_any_text, offer.name


def test_every_people_is_portrayed():
    names = names_found(peoples.shelves(make()), "")
    assert len(names) == 43
    assert all(peoples.portrayal(make(people=name)).description for name in names)


def test_everyday_words_find_things():
    assert set(names_found(peoples.shelves(make()), "elf")[:4]) >= {"Noldor", "Sindar", "Silvan Elves"}
    assert "Hunter" in names_found(PACKAGES.shelves(make()), "ranger")
    assert "Physician" in names_found(PACKAGES.shelves(make()), "healer")


def test_a_preview_lists_the_requisites_that_are_met_and_those_that_are_not():
    """p. 145: level 1 asks for 12 in five attributes."""
    sheet = make(people="Gondorians", basic_deftness=14, basic_wits=5, abilities=["Furtive"])
    assert {("Deftness 12+", True), ("Wits 12+", False)} <= set(ABILITIES.preview(sheet, 0).requisites)


def test_an_art_shows_its_free_places():
    """p. 303: a place for each rank."""
    sheet = make(people="Noldor", spells=[{"name": "Art: Fire, Smoke, and Light", "apprenticeship": 4}, "Create Light"])
    assert {shelf.title: shelf.remark for shelf in SPELLS.shelves(sheet)}["Fire, Smoke, and Light"] == "3 free"


def test_the_pure_blooded_come_with_their_rank_and_leave_with_it():
    """p. 48"""
    noble = peoples.as_one_of(make(), "Faithful Dúnedain (pure-blooded)")
    assert (get(noble, "social_rank"), get(peoples.as_one_of(noble, "Rohirrim"), "social_rank")) == (3, 0)


def test_the_years_as_a_veteran_move_the_age_unless_a_greater_one_was_typed():
    """p. 74: they begin at the starting age, which is 45 for a Dwarf."""
    veteran = typed(make(people="Longbeards", age=45), 20, "veteran_years")
    assert get(veteran, "age") == 65
    assert get(typed(veteran, 5, "veteran_years"), "age") == 50
    assert get(typed(make(people="Longbeards", age=120), 20, "veteran_years"), "age") == 120


def test_ambar_gear_and_free_specialties_are_things_to_do():
    sheet = make(skills=[{"name": "Climb", "youth": 1}, {"name": "Run", "youth": 1}])
    expected = {"Ambar is not rolled.", "Nothing is bought yet.", "Climb and 1 more have a free specialty to choose."}
    assert expected <= set(to_do(sheet))


def test_a_character_from_paper_has_nothing_to_do():
    assert progress(sample("gori")) is None


def test_a_rule_of_thumb_leaves_a_package_open_and_is_only_advice():
    """p. 320"""
    sheet = make(people="Gondorians", social_rank=3, occupations=[{"name": "Labourer", "level": "Apprentice"}])
    assert found_on(PACKAGES.shelves(sheet), "Hunter")[0].is_open
    assert [task.check.is_advice for task in progress(sheet).tasks if "usually" in task.check.message] == [True]


def test_one_more_rank_moves_no_class_of_picks_by_more_than_its_price():
    def left(ranks):
        sheet = make(
            occupations=[{"name": "Hunter", "level": "Journeyman"}], skills=[{"name": "Bows", "apprenticeship": ranks}]
        )
        return [get(sheet, f"apprenticeship_left_{name}") for name in ("physical", "general", "mental")]

    for ranks in range(5):
        assert all(after <= before for before, after in zip(left(ranks), left(ranks + 1), strict=True))


def test_the_purse_follows_a_change_of_people_and_its_rank():
    """p. 180: the roll times 48 cp for a Gondorian, and times 192 cp and the rank of 3 for a Dúnadan."""
    man = typed(make(people="Gondorians"), 7, "wealth_roll")
    noble = peoples.as_one_of(man, "Faithful Dúnedain (pure-blooded)")
    assert [get(sheet, "money") for sheet in (man, noble, peoples.as_one_of(noble, "Gondorians"))] == [336, 4032, 336]
