"""A new name for a home-made entry reaches all that uses it."""

import pytest

from tests.support.build import change, get, sample, typed

SKILL = "Falx-play"


@pytest.fixture(scope="module")
def sheet():
    return change(
        sample(),
        people="Stone-folk",
        primary_skill=SKILL,
        home_peoples=[{"name": "Stone-folk", "like": "Longbeards", "strength": 3}],
        home_skills=[{"name": SKILL, "category": "Combat", "attribute_1": "Strength"}],
        home_abilities=["Reaper"],
        home_weapons=[{"name": "Falx", "skill": SKILL, "edged": 5, "attack_ap": 6, "weight": 4}],
        home_armour=[{"name": "Bone Vest", "covers": "chest", "fitted_most": 2}],
        home_gear=[{"name": "Creel", "weight": 2, "capacity": 12}],
        home_bonuses=[
            {"source": "Reaper", "target": SKILL, "amount": 2},
            {"source": "Stone-folk", "target": "Falx damage", "amount": 1},
        ],
        states=[{"name": "Sore arm", "target": SKILL, "amount": -1}],
        skills=[{"name": SKILL, "specialties": "Hook, Falx", "ranks": 5}, {"name": f"{SKILL}: Mounted", "ranks": 2}],
        abilities=["Reaper", {"name": "Weapon Mastery", "choice": "Falx"}],
        weapons=["Falx", "Dagger"],
        armour=["Bone Vest"],
        gear=["Creel", {"name": "Bread", "container": "Creel"}],
    )


def figures(sheet):
    results = (field for field in sheet.rules.fields if field.label and field.table.stored and not field.is_input)
    return {field.name: [value for value in sheet.column(field) if not isinstance(value, str)] for field in results}


@pytest.mark.parametrize("key", ["skills", "abilities", "weapons", "armour", "gear", "peoples"])
def test_every_figure_stays_and_the_old_name_is_gone(sheet, key):
    old = get(sheet, f"home_{key}", 0, "name")
    after = typed(sheet, "Newly named", f"home_{key}", 0, "name")
    assert figures(after) == figures(sheet)
    texts = [text for rows in after.document.tables.values() for row in rows for text in row.values()]
    assert old not in texts


def test_a_name_that_only_begins_alike_stays(sheet):
    after = typed(sheet, "Rhomphaia", "home_weapons", 0, "name")
    assert [row["target"] for row in after.document.tables["home_bonuses"]] == [SKILL, "Rhomphaia damage"]
    assert get(after, "skills", SKILL, "specialties") == "Hook, Rhomphaia"


def test_renaming_a_copy_leaves_the_uses_with_the_original(sheet):
    doubled = change(sheet, home_weapons=["Falx", "Falx"])
    assert get(typed(doubled, "Great Falx", "home_weapons", 1, "name"), "weapons", 0, "name") == "Falx"


def test_an_emptied_name_is_not_carried_over(sheet):
    assert get(typed(sheet, "", "home_weapons", 0, "name"), "weapons", 0, "name") == "Falx"
