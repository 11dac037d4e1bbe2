"""What the player's corrections in the review do to an import."""

import pytest

from export.importer.edits import Edits
from export.importer.language.terms import Label
from export.importer.source import read_as, read_foreign
from export.importer.tables import IGNORED, NAME, VALUES, Area
from model.games.catalogue import DEFAULT
from model.games.game import game_named
from tests.support.build import get, shown
from tests.support.typed_sheets import HEAD, names, ranks, scores, tab

# The first row after the name, the people and the scores, counted from 0.
BELOW = 11


def source_of(text):
    (source,) = read_foreign([tab("Sheet1", HEAD + scores() + text)]).sources
    return source


def character(source, **edits):
    return shown(source.account(Edits(**edits)).sheet)


def table_of(source, kind):
    return next(table for table in source.first_account.tables if table.kind == kind)


def answered(source, subject, answer):
    (question,) = (question for question in source.first_account.questions if question.subject == subject)
    return source.account(Edits(answers={question.key: answer}))


def test_a_total_that_the_rules_do_not_give_is_asked_about_and_can_be_kept():
    source = source_of("Wisdom|14\n")
    # The mean of Bearing 13, Insight 11 and Wits 12 (p. 32).
    assert get(source.first_account.sheet, "wisdom") == 12
    assert source.first_account.summary.startswith("0 of 1 totals agree with the rules")
    assert get(answered(source, "Wisdom", "written").sheet, "wisdom") == 14


def test_a_name_of_the_book_outside_every_list_is_asked_about_and_can_be_taken():
    source = source_of("\n||||Wary\n")
    assert "Wary" not in names(shown(source.first_account.sheet), "abilities")
    assert "Wary" in names(shown(answered(source, "Wary", "take").sheet), "abilities")


def test_a_column_takes_the_role_that_the_player_chooses():
    source = source_of("Skill|Ranks|Before\nClimb|3|2\nSwim|4|1\nHide|2|1\n")
    assert ranks(character(source)) == {"Climb": 3, "Swim": 4, "Hide": 2}
    roles = {table_of(source, "skills").key: {2: "ranks"}}
    assert ranks(character(source, roles=roles)) == {"Climb": 2, "Swim": 1, "Hide": 1}


def test_another_column_can_be_that_of_the_names():
    source = source_of("Gear|Notes\nBright thing|Lucky pebble\nWarm thing|Old map\n")
    roles = {table_of(source, "gear").key: {1: NAME}}
    assert names(character(source, roles=roles), "gear") == ["Lucky pebble", "Old map"]


def test_a_table_can_be_ignored():
    source = source_of("Weapons\nDagger\nSpear\n")
    assert names(character(source), "weapons") == ["Dagger", "Spear"]
    assert names(character(source, kinds={table_of(source, "weapons").key: IGNORED}), "weapons") == []


def test_an_outlined_area_is_read_as_a_missed_table():
    source = source_of("\nOddments|Lots\nLucky pebble|2\nOld map|1\n")
    assert character(source)["gear"] == []
    found = character(source, outlined=[("Sheet1", Area(BELOW + 1, 0, BELOW + 3, 1), "gear")])
    assert [(row["name"], row["quantity"]) for row in found["gear"]] == [("Lucky pebble", 2), ("Old map", 1)]


def test_nine_unknown_labels_outlined_as_values_are_the_attributes_in_the_books_order():
    labels = ["Hand", "Foot", "Arm", "Lung", "Eye", "Heart", "Voice", "Gut", "Head"]
    (source,) = read_as([tab("Sheet1", HEAD + scores(names=labels))], game_named(DEFAULT))
    values = character(source, outlined=[("Sheet1", Area(2, 0, 10, 1), VALUES)])["values"]
    assert (values["total_deftness"], values["total_strength"], values["total_wits"]) == (15, 19, 12)


def test_a_retyped_cell_is_read_anew_and_the_source_keeps_its_own():
    source = source_of("Skill|Ranks\nClimb|3\nSwim|4\n")
    assert ranks(character(source, cells={("Sheet1", (BELOW + 1, 1)): "5"})) == {"Climb": 5, "Swim": 4}
    assert source.shares[0].grid.tab.cells[BELOW + 1, 1] == 3


def test_values_and_entries_can_be_corrected_dropped_and_added():
    source = source_of("Age|45\nSkill|Ranks\nClimb|3\nSwim|4\n")
    climb, swim = (taken.origin.key for taken in source.first_account.taken if taken.title == "Skills")
    found = character(
        source,
        values={Label("name"): "Nori", Label("age"): "", Label("total_wits"): "14"},
        entries={climb: "Climb (Trees), 6 ranks", swim: ""},
        added=[("skills", "Hide, 2 ranks"), ("gear", "Torch ×2")],
    )
    assert [found["values"][key] for key in ("name", "age", "total_wits")] == ["Nori", 0, 14]
    assert ranks(found) == {"Climb": 6, "Hide": 2}
    assert [(row["name"], row["quantity"]) for row in found["gear"]] == [("Torch", 2)]


@pytest.mark.parametrize(
    "text",
    [
        "Skill|Ranks\nBlades: Medium (Broadsword)|6\nClimb|1\n",
        "Talents: Wary 2, Weapon Mastery (Battleaxe)\n",
        "Weapons: Dagger x3, Spear\nGear: 4 Torch, Rope, light\nArmour: Leather Cap\n",
        "Injuries\nElbow (R) S2-B\n",
    ],
)
def test_the_words_shown_for_an_entry_read_back_as_the_same(text):
    source = source_of(text)
    entries = {
        taken.origin.key: taken.text for taken in source.first_account.taken if not isinstance(taken.origin, Label)
    }
    assert entries
    assert character(source, entries=entries) == character(source)


def entry_keys(source):
    return [taken.origin.key for taken in source.first_account.taken if not isinstance(taken.origin, Label)]


def test_a_retyped_entry_keeps_what_its_line_did_not_show():
    source = source_of("Gear|Qty|Weight|Notes\nPebble|2|3|from mother\n")
    (pebble,) = character(source, entries={entry_keys(source)[0]: "Pebble ×3"})["gear"]
    assert (pebble["quantity"], pebble["weight_each"], pebble["note"]) == (3, 3, "from mother")


def test_of_two_equal_entries_only_one_is_left_out():
    source = source_of("Gear: Torch, Torch, Tent\n")
    assert names(character(source, entries={entry_keys(source)[0]: ""}), "gear") == ["Torch", "Tent"]


def test_what_was_read_without_a_label_can_be_left_out():
    (source,) = read_foreign([tab("Sheet1", "Gori\nRace|Longbeards\n" + scores() + "Got hurt: Elbow (R) S2-B")]).sources
    assert (source.name, len(character(source)["injuries"])) == ("Gori", 1)
    found = character(source, values={Label("name"): ""}, entries=dict.fromkeys(entry_keys(source), ""))
    assert (found["values"]["name"], found["injuries"]) == ("", [])


def test_a_table_stays_ignored_when_its_first_cell_is_retyped():
    source = source_of("Gear\nTorch\nTent\n")
    kinds, cells = {table_of(source, "gear").key: IGNORED}, {("Sheet1", (BELOW + 1, 0)): "Lantern"}
    assert character(source, kinds=kinds, cells=cells)["gear"] == []
