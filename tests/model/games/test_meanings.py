"""The lines that say what a value is for, and the glossaries."""

import re
import subprocess
import sys

import pytest

from model.engine.document import Adjustment
from model.engine.fields import Cell
from model.engine.rules_data import load
from model.games.ambarquenta.pages.meanings import damage_in_words
from model.games.catalogue import TITLES
from model.games.game import game_named
from model.games.glossary import glossary
from model.games.meanings import field_meanings, lines_by_name, meaning_of
from tests.support.build import EVERY_SAMPLE, ROOT, cell, make, sample

LONGEST_LINE = 130
ABBREVIATION = re.compile(r"\b(?:B/X|Lo[SF]|[A-Z]{2,}\d?)\b")
SPELT_OUT = {
    "GEP": "general encumbrance penalty",
    "BMR": "base movement rate",
    "AP": "action point",
    "LoS": "level of success",
    "TN": "target number",
    "IT": "injury threshold",
}


def labelled_fields(game_id):
    return [field for field in game_named(game_id).rules.fields if field.label and field.table.stored]


def glossary_names(game_id):
    return [name for term in glossary(game_id) for name in term.name.split(", ")]


def assert_is_fit_to_show(field, line):
    # An ability is explained by all that it does.
    assert 0 < len(line) <= (3 * LONGEST_LINE if field.table.key == "abilities" else LONGEST_LINE), field
    assert line.endswith("."), field
    assert not re.search(r"[{}*]|\b(he|she|him|his|her)\b", line, re.IGNORECASE), field
    for abbreviation in SPELT_OUT.keys() & ABBREVIATION.findall(field.label):
        assert SPELT_OUT[abbreviation] in line.lower(), field


def armed_with(name, **details):
    return make(weapons=[{"name": name, **details}])


def first_row_meaning(sheet, table, column):
    return meaning_of(sheet, cell(sheet, table, 0, column))


@pytest.mark.parametrize("game_id", TITLES)
def test_every_labelled_field_has_a_meaning(game_id):
    lines = field_meanings(game_named(game_id).rules)
    assert [field.name for field in labelled_fields(game_id) if field.name not in lines] == []
    for field in labelled_fields(game_id):
        assert_is_fit_to_show(field, lines[field.name])


@pytest.mark.parametrize(("game_id", "name"), EVERY_SAMPLE)
def test_every_cell_of_a_sample_has_a_meaning(game_id, name):
    sheet = sample(name, game_id)
    for field in labelled_fields(game_id):
        for row in range(max(sheet.size(field.table), 1)):
            assert_is_fit_to_show(field, meaning_of(sheet, Cell(field, row)))


def test_each_attribute_has_its_own_meaning_which_its_basic_score_quotes():
    sheet = sample()
    keys = [row["key"] for row in load("ambarquenta", "attributes")]
    lines = [meaning_of(sheet, cell(sheet, f"total_{key}")) for key in keys]
    assert len(set(lines)) == len(keys)
    for key, line in zip(keys, lines, strict=True):
        assert meaning_of(sheet, cell(sheet, f"basic_{key}")).startswith(line)


def test_a_full_name_wins_over_a_pattern_and_an_earlier_pattern_over_a_later():
    rows = [
        {"fields": "slots_used_*", "meaning": "Used."},
        {"fields": "slots_*", "meaning": "Held."},
        {"fields": "slots_2", "meaning": "Second."},
    ]
    lines = lines_by_name(rows, ["slots_1", "slots_2", "slots_used_1"])
    assert lines == {"slots_1": "Held.", "slots_2": "Second.", "slots_used_1": "Used."}


@pytest.mark.parametrize(
    ("fields", "meaning"), [("defense", "A."), ("armour_*", "A."), ("defence defence", "A."), ("defence", "{parry}")]
)
def test_a_key_that_matches_no_field_fails_on_load(fields, meaning):
    with pytest.raises(ValueError, match="unknown"):
        lines_by_name([{"fields": fields, "meaning": meaning}], ["defence"])


def test_every_skill_of_the_book_has_a_line_and_every_line_a_skill():
    names = [row["name"] for row in load("ambarquenta", "skills")]
    lines = {row["name"]: row["meaning"] for row in load("ambarquenta", "skill_meanings")}
    assert {name.partition(":")[0] for name in lines} <= set(names) <= lines.keys()
    sheet = make(skills=names)
    for row, name in enumerate(names):
        for column in ("name", "total"):
            assert meaning_of(sheet, cell(sheet, "skills", row, column)) == lines[name]


def test_each_skill_of_the_one_ring_has_its_own_line():
    sheet = sample("example", "the-one-ring")
    keys = [f"{row['name'].lower()}_rank" for row in load("the_one_ring", "skills")]
    assert len({meaning_of(sheet, cell(sheet, key)) for key in keys}) == len(keys)


def test_a_sub_skill_takes_its_parents_line_and_an_unknown_skill_the_general_one():
    assert first_row_meaning(make(skills=["Axes: One-handed"]), "skills", "total").startswith("Fighting with an axe")
    assert first_row_meaning(make(skills=["Smoke-rings"]), "skills", "total").startswith("Add this to 2d10")


def test_an_ability_is_explained_by_what_it_does():
    sheet = make(abilities=["Resolute"])
    assert first_row_meaning(sheet, "abilities", "name") == "+1 on Will and Fortitude tests."


def test_goris_battleaxe_is_put_in_words():
    sheet = sample("gori")
    damage = cell(sheet, "weapons", "Battleaxe", "damage")
    assert sheet.get(*damage) == "4B/5.5E"
    assert damage_in_words(sheet, damage.row) == "4 blunt, 5.5 edged"
    assert meaning_of(sheet, damage) == (
        "4 blunt or 5.5 edged damage for each level of success, counting a bare hit as the first, up to 5 in all."
    )


@pytest.mark.parametrize(
    ("name", "details", "short", "line"),
    [
        ("Longbow", {}, "3.5 pointed", "3.5 pointed damage .* up to 5 in all"),
        ("Halberd", {}, "4 blunt, 6 edged, 3 pointed", "4 blunt, 6 edged or 3 pointed damage .* up to 7 in all"),
        ("Morningstar", {"spiked": True}, "5 blunt plus 1 pointed", "5 blunt plus 1 pointed damage"),
        ("Small Shield", {"spiked": True}, "2 blunt, 1.5 pointed", "2 blunt or 1.5 pointed damage"),
        ("Trip", {}, "", "The harm for each level of success"),
    ],
)
def test_a_damage_code_comes_with_its_words(name, details, short, line):
    sheet = armed_with(name, **details)
    assert damage_in_words(sheet, 0) == short
    assert re.match(line, first_row_meaning(sheet, "weapons", "damage"))


@pytest.mark.parametrize(("typed", "words"), [("7E", "7 edged"), ("as a troll's club", "as a troll's club")])
def test_the_words_follow_an_override(typed, words):
    sheet = armed_with("Longsword")
    damage = cell(sheet, "weapons", 0, "damage")
    overridden = sheet.after(sheet.document.with_adjustment(damage, Adjustment(typed, override=True)))
    assert damage_in_words(overridden, 0) == words


@pytest.mark.parametrize(
    ("name", "column", "line"),
    [
        (
            "Battleaxe",
            "attack_ap",
            "An attack takes 10 action points, or as few as 7 at −3 on the test for each point saved.",
        ),
        (
            "Battleaxe",
            "parry_ap",
            "A parry takes 8 action points, or as few as 6 at −3 on the test for each point saved.",
        ),
        ("Stone", "parry_ap", "Readying it takes 5 action points."),
        (
            "Longbow",
            "reach",
            "The target number is −3 up to 5 yards, ±0 to 30, +3 to 60, +6 to 140, and 3 more for each further 25.",
        ),
        ("Knife", "reach", "It strikes a foe in close combat."),
        ("Dagger", "reach", "It strikes a foe in close combat or 1 yard away."),
        ("Halberd", "reach", "It strikes a foe 1, 2 or 3 yards away."),
    ],
)
def test_action_points_and_ranges_come_with_their_words(name, column, line):
    assert first_row_meaning(armed_with(name), "weapons", column) == line


def test_every_weapon_of_the_book_has_its_codes_in_words():
    rows = [{"name": row["name"], "use": row["use"], "spiked": True} for row in load("ambarquenta", "weapons")]
    sheet = make(weapons=rows)
    general_lines = field_meanings(sheet.rules)
    for column in ("damage", "attack_ap", "parry_ap", "reach"):
        for row in range(len(rows)):
            code = cell(sheet, "weapons", row, column)
            line = meaning_of(sheet, code)
            assert_is_fit_to_show(code.field, line)
            assert (line == general_lines[code.field.name]) == (sheet.get(*code) == "")


@pytest.mark.parametrize(
    ("injury", "line"),
    [
        (
            {"part": "Elbow", "side": "R", "severity": "S", "level": 2, "aspect": "B"},
            "A serious blunt injury to the right elbow, which counts as 2 injury levels.",
        ),
        ({"part": "Skull", "aspect": "F"}, "A minor fire injury to the skull, which counts as 1 injury level."),
        (
            {"part": "Upper Arm", "side": "L", "severity": "INF", "level": 3, "aspect": "E"},
            "An infection of level 3 in the edged injury to the left upper arm.",
        ),
        ({"side": "L"}, "The book's shorthand for an injury: body part, side, severity, level and kind of damage."),
    ],
)
def test_an_injury_code_comes_with_its_words(injury, line):
    assert first_row_meaning(make(injuries=[injury]), "injuries", "notation") == line


@pytest.mark.parametrize("game_id", TITLES)
def test_every_capitalised_abbreviation_in_a_label_is_in_the_glossary(game_id):
    labels = [field.label for field in labelled_fields(game_id)]
    labels += [question.label for action in game_named(game_id).actions for question in action.questions]
    assert set(ABBREVIATION.findall(" ".join(labels))) - set(glossary_names(game_id)) == set()


def test_the_short_names_of_attributes_and_coins_are_in_the_glossary():
    short_names = {row["short"] for row in load("ambarquenta", "attributes")}
    coins = {row["name"] for row in load("ambarquenta", "coins")}
    assert short_names | coins <= set(glossary_names("ambarquenta"))


@pytest.mark.parametrize("game_id", TITLES)
def test_a_glossary_is_in_order_and_has_each_term_once(game_id):
    names = [term.name for term in glossary(game_id)]
    assert names == sorted(set(names), key=str.casefold)
    assert all(term.meaning.endswith(".") for term in glossary(game_id))


def test_a_glossary_loads_no_rules():
    program = (
        "import sys; from model.games.glossary import glossary; glossary('ambarquenta'); "
        "assert not {'model.engine.fields', 'model.games.ambarquenta'} & sys.modules.keys()"
    )
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True)
