"""The book's four sample characters (pp. 20-24), from their inputs."""

import json

import pytest

from tests.support.build import DATA, cell, change, get, sample, values_of, warnings

CHARACTERS = {ability["id"]: ability for ability in json.loads((DATA / "archetypes.json").read_bytes())["characters"]}
ASPECTS = ("blunt", "edged", "pointed", "fire")
KEYS = {
    "prowess_modifiers": "damage_modifier half_damage_modifier",
    "injury_thresholds": " ".join(f"injury_threshold_{number}" for number in range(1, 6)),
    "attribute_buy_points": "attribute_points_spent",
    "gep": "gep_combat",
    "bmr": "bmr_combat",
    **{name: f"total_{name}" for name in ("deftness", "nimbleness", "strength", "vigour", "awareness")},
}
PARTS = {"calves": "calf", "feet": "foot", "all": "chest"}
# Bear-skin gives Beastmaster +4 (p. 53), where the data file reckons with +2.
TOO_MANY_RANKS = {"Beastmaster: Bears": 2}
CONDITIONAL = ("Firestarting", "Mine-lore")


def ours(sheet, key):
    kind, _, name = key.partition(".")
    if kind == "damage":
        weapon, _, use = name.capitalize().partition(", ")
        table = sheet.rules.tables["weapons"]
        return next(
            code for *row, code in sheet.rows_of(table["name"], table["use"], table["damage"]) if row == [weapon, use]
        )
    if kind == "protection":
        return [get(sheet, f"protection_{PARTS.get(name, name.removesuffix('s'))}_{aspect}") for aspect in ASPECTS]
    if name:
        return get(sheet, f"{kind}s", name, "total")
    values = values_of(sheet, KEYS.get(key, key))
    return values if len(values) > 1 else values[0]


def right(printed):
    return {key: entry.get("by_the_rules", entry["printed"]) for key, entry in printed.items()}


@pytest.mark.parametrize("name", CHARACTERS)
def test_every_printed_value_follows_from_the_inputs(name):
    expected = right(CHARACTERS[name]["printed"])
    assert {key: ours(sample(name), key) for key in expected} == expected


@pytest.mark.parametrize("name", CHARACTERS)
def test_totals_picks_and_corruption(name):
    sheet, totals, more = sample(name), CHARACTERS[name]["inputs"]["total_attributes"], CHARACTERS[name]["not_printed"]
    assert {key: get(sheet, f"total_{key}") for key in totals} == totals
    assert {key: get(sheet, f"picks_{key}") for key in more["development_picks"]} == more["development_picks"]
    assert values_of(sheet, "stature_modifier corruption_per_level") == [
        more["stature_modifier"],
        more["corruption_points_per_level"],
    ]


@pytest.mark.parametrize("name", CHARACTERS)
def test_the_implied_ranks_give_the_printed_skill_totals(name):
    skills = [skill for skill in CHARACTERS[name]["inputs"]["skills"] if skill["implied_ranks"] is not None]
    rows = [{"name": s["skill"], "ranks": s["implied_ranks"] - TOO_MANY_RANKS.get(s["skill"], 0)} for s in skills]
    sheet = change(sample(name), skills=rows)
    for skill in skills:
        total = cell(sheet, "skills", skill["skill"], "total")
        counted = set(skill["modifiers"]).intersection(CONDITIONAL)
        beside = {note.source: note.amount for note in sheet.notes(total) if note.source in counted}
        assert sheet.get(*total) + sum(beside.values()) == skill["printed_total"], skill["skill"]


@pytest.mark.parametrize("name", CHARACTERS)
def test_the_bundled_sample_has_the_printed_skill_totals(name):
    printed = {skill["skill"]: skill["printed_total"] for skill in CHARACTERS[name]["inputs"]["skills"]}
    assert {skill: get(sample(name), "skills", skill, "total") for skill in printed} == printed


def test_bear_shape():
    bear, expected = change(sample("grimgar"), bear_shape=True), right(CHARACTERS["grimgar"]["bear_shape"]["printed"])
    assert {key: ours(bear, key) for key in expected} == expected


def test_the_samples_own_slips_warn_and_nothing_else_does():
    assert "29 picks over the ability allowance" in warnings(sample("erland"))
    assert "Thief needs Social Rank 0+" in warnings(sample("erland"))
    assert "Bearing is more than 2 below Grace" in warnings(sample("grimgar"))
    assert warnings(sample("gori")) == ""
