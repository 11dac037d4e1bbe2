"""Abilities and their effects: none is dropped, none outlives its source, and they stack in any order."""

import csv
from itertools import combinations

import pytest

from model.games.ambarquenta.character import ability_levels, bonuses, magic
from model.games.ambarquenta.character.skill_names import SKILL_NAMES
from model.games.ambarquenta.equipment import gear, weapons
from model.games.ambarquenta.rulebook import data
from tests.support.build import SHARED, cell, cells_of, change, get, make, reopened, sample, shown, values_of, warnings

CHOICES = {"weapon": "Dagger", "skill": "Climb", "art": magic.book.entries["lightning"]["art_1"]}
SETTINGS = {
    "keen-sensed": [{"name": "Keen-eared", "level": 3}],
    "forest-bound": [{"name": "Tree-folk"}],
    "bold": [{"name": "Bold"}],
}
RANKED = ["Dodge", *(name for name in SKILL_NAMES if name != "Dodge")]


@pytest.fixture(scope="module")
def everything():
    """A character with one of all that an effect could touch, and a penalty to ease."""
    priced = [row["target"].removesuffix(" picks") for row in data("effects") if row["target"].endswith(" picks")]
    uses = [(name, use["use"]) for name, uses in weapons.USES.items() for use in uses]
    return make(
        people="Faithful Dúnedain (pure-blooded)",
        age=30,
        basic_strength=16,
        basic_nimbleness=18,
        wound_points=40,
        weariness_points=40,
        wealth_roll=10,
        veteran_years=2,
        occupations=["Hunter"],
        skills=[{"name": name, "ranks": 9 if name == "Polearms: Mounted" else 1} for name in RANKED],
        weapons=[{"name": name, "use": use, "place": "left"} for name, use in uses],
        armour=["Leather Jerkin", "Chainmail Corslet"],
        gear=[{"name": "Anvil", "weight_each": 60}, {"name": "Horse, heavy", "ridden": True}],
        spells=[{"name": name, "ranks": 1} for name in magic.book.names] + [{"name": "Lightning", "method": "Art"}],
        abilities=[name for name in priced if name in ability_levels.book.names],
    )


def holding(effect):
    entry = ability_levels.book.entries.get(effect["source"].lower(), {"picker": ""})
    choice = "Composite Bow" if effect["target"].endswith(" range") else CHOICES.get(entry["picker"], "Climb")
    choice = "Blades: Medium" if effect["target"].endswith((" attack AP", " parry AP")) else choice
    is_of_skill = effect["target"].startswith(("{variant}", "{pair}"))
    variant = effect["variant"] or ("Blades: Small" if is_of_skill else "")
    return {
        "name": effect["source"],
        "level": max(effect["from_level"], 2 * (not effect["amount"] and bool(effect["per_level"]))),
        "choice": choice,
        "variant": variant,
    }


def without_own_ability(sheet, name):
    table = ability_levels.table
    rows = [row for row in sheet.document.rows(table) if row["name"] != name]
    people = "Eriadorians" if name in ability_levels.BY_BIRTH[get(sheet, "people")] else get(sheet, "people")
    sheet = change(sheet, people="Common Orcs" if name in ability_levels.BY_BIRTH[people] else people)
    return sheet.after(sheet.document.with_rows(table, rows))


def pair(everything, effect):
    before = without_own_ability(everything, effect["source"])
    if effect["source"] == bonuses.BEAR_SHAPE:
        return before, change(before, bear_shape=True)
    if effect["source"] in bonuses.THINGS:
        table = weapons.table if effect["source"] in weapons.USES else gear.table
        return before, before.after(before.document.with_added(table, {"name": effect["source"]}))
    rows = [holding(effect), *SETTINGS.get(effect["when"], ())]
    if effect["operation"] == "cap" and effect["target"].endswith(" picks"):
        rows.append({"name": effect["target"].removesuffix(" picks"), "level": 2})
    if "/" in effect["target"] and effect["target"].endswith(" picks"):
        name, variant = effect["target"].removesuffix(" picks").split("/")
        rows.append({"name": name, "variant": variant})
    return before, before.after(before.document.with_added(ability_levels.table, *rows))


def test_every_conditional_effect_is_listed_beside_a_value(everything):
    noted = [target for target in cells_of(everything) if target.field.notes]
    dropped = []
    for effect in data("effects"):
        if effect["use"] == "beside":
            row, (_, after) = holding(effect), pair(everything, effect)
            target = effect["target"].format(**row, family=row["choice"])
            notes = (note for target in noted for note in after.notes(target))
            if not any(note.source.startswith(effect["source"]) and target in note.text for note in notes):
                dropped.append((effect["source"], target))
    assert not dropped, str(dropped)


def numbers(sheet):
    return [sheet.column(field) for field in sheet.rules.fields if field.label and field.table.stored]


def test_every_always_on_effect_changes_a_result(everything, monkeypatch):
    """The effect's own amount is changed in turn, so that no other effect of its ability can stand in for it."""
    dropped = []
    for table in (bonuses.effects, bonuses.chosen_effects):
        for number, effect in enumerate(rows := table.fixed):
            _, sheet = pair(everything, effect)
            monkeypatch.setattr(
                table,
                "fixed",
                [
                    *rows[:number],
                    {**effect, "amount": 0 if effect["target"] == "Cloth layers" else effect["amount"] + 3},
                    *rows[number + 1 :],
                ],
            )
            if numbers(sheet.after(sheet.document)) == numbers(sheet):
                dropped.append((effect["source"], effect["target"]))
            monkeypatch.undo()
    assert not dropped, str(dropped)
    assert len(bonuses.effects.fixed) + len(bonuses.chosen_effects.fixed) == sum(
        row["use"] == "total" for row in data("effects")
    )


@pytest.mark.skipif(not SHARED.is_dir(), reason="needs the tables beside the checkout")
def test_every_ability_with_an_effect_in_the_source_table_has_one_here():
    with (SHARED / "tables" / "ability_effects.csv").open(encoding="utf-8") as lines:
        wanted = {row["ability"].replace("’", "'") for row in csv.DictReader(lines)}
    assert wanted - {row["source"] for row in data("effects")} == set()


def test_adding_saving_reopening_and_removing_any_ability_restores_all_values():
    start = sample("erland")
    for name in ability_levels.book.names:
        held = reopened(
            start.after(start.document.with_added(ability_levels.table, {"name": name, "choice": "Dagger"}))
        )
        removed = held.after(held.document.without(ability_levels.table, [held.size(ability_levels.table) - 1]))
        assert removed.columns == start.columns, name


def test_bonuses_to_one_value_add_up_in_either_order():
    sources = {
        row["source"]: row["amount"]
        for row in data("effects")
        if (row["target"], row["use"], row["from_level"], row["variant"]) == ("Run", "total", 1, "")
    }
    base = get(make(skills=["Run"]), "skills", 0, "total")
    assert len(sources) > 1
    for first, second in combinations(sources, 2):
        totals = {
            get(make(skills=["Run"], abilities=order), "skills", 0, "total")
            for order in ([first, second], [second, first])
        }
        assert totals == {base + sources[first] + sources[second]}


def test_a_conditional_bonus_stays_out_of_the_total():
    plain, keen = make(skills=["Observe"]), make(skills=["Observe"], abilities=["Keen-eyed"])
    assert get(keen, "skills", 0, "total") == get(plain, "skills", 0, "total")
    assert [note.source for note in keen.notes(cell(keen, "skills", 0, "total"))] == ["Keen-eyed 1"]


def test_home_made_content_counts_and_travels_with_the_file():
    sheet = make(
        home_peoples=[{"name": "Stone-folk", "like": "Longbeards", "strength": 5}],
        people="Stone-folk",
        home_skills=[{"name": "Delve", "cutback": -6} | {f"attribute_{n}": "Strength" for n in (1, 2, 3)}],
        home_abilities=[{"name": "Mole", "picks": 12, "further": 5}],
        home_bonuses=[{"source": "Mole", "target": "Delve", "amount": 2}],
        skills=[{"name": "Delve", "ranks": 3}],
        abilities=[{"name": "Mole", "level": 2}],
    )
    assert [get(sheet, "total_strength"), get(sheet, "skills", 0, "total"), get(sheet, "abilities", 0, "picks")] == [
        16,
        16 - 6 + 3 + 4,
        17,
    ]
    assert "no known" not in warnings(sheet)
    assert shown(reopened(sheet)) == shown(sheet)


def test_a_temporary_state_can_be_switched_off():
    fever = {"name": "Fever", "target": "Strength", "amount": -3}
    assert [get(change(sample(), states=[{**fever, "on": on}]), "total_strength") for on in (True, False)] == [16, 19]
    assert values_of(change(sample(), states=[fever]), "picks_physical") == values_of(sample(), "picks_physical")


def test_the_catalogues_are_whole():
    assert sum(row["type"] != "racial" for row in data("abilities")) == 303
    assert [len(data(name)) for name in ("peoples", "spells")] == [43, 78]
    assert len({row["name"] for row in data("occupations") if row["level"] != "Option"}) == 88
