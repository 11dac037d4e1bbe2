"""What the importer asks about, reports or keeps in the notes."""

import pytest

from tests.support.typed_sheets import HEAD, one, read, scores


def test_a_description_without_labels_is_read_and_reported():
    (character,) = read("Dís\nFemale Dwarf of Erebor, age 45\n4'6\", 156 lbs\n" + scores())
    keys = ("name", "people", "sex", "age", "height_in", "weight_lb")
    assert [character["values"][key] for key in keys] == ["Dís", "Longbeards", "female", 45, 54, 156]
    assert "Sheet1!A2" in character["report"]


@pytest.mark.parametrize(
    ("text", "where"),
    [
        ("Skill|Ranks\nAct|2\nClimb|lots", "Sheet1!B14"),
        ("Talent|Level\nWary|high", "Sheet1!A13"),
        ("Str|7", "Sheet1!B12"),
        ("Talents|Bold, Wary\nAge|45\nWishes\nLucky", "Sheet1!A15"),
    ],
)
def test_what_is_doubtful_is_reported_with_its_cell(text, where):
    assert where in one(text)["report"]


def test_a_tab_too_full_to_read_is_named():
    (character,) = read(HEAD + scores(), Prices=("1|" * 100 + "\n") * 601)
    assert "Prices: This tab has more than 60,000 filled cells" in character["report"]


def test_a_score_that_has_only_an_adjustment_is_reported():
    rows = scores("{name}|{less}|1|{total}").replace("Deftness|14|1|15", "Deftness||1|")
    (character,) = read(HEAD + "Attribute|Basic|Racial|Total\n" + rows)
    assert "Deftness: Neither a basic nor a total score was found" in character["report"]


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("Weapons: Dagger (heirloom of my father), Spear", "heirloom of my father"),
        ("Wisdom: high", "high"),
        ("Wounds|2024-03-15", "2024-03-15"),
        ("Money|120\nCopper pennies|2", "120"),
    ],
)
def test_what_fills_no_field_is_kept_in_the_notes(text, kept):
    assert kept in one(text)["values"]["notes"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Height|4'6\nHeight|5'2", "5'2 here"),
        ("Race|Hobbit", "Hobbit here"),
        ("Wisdom|1234567890.5", "the rules give 12"),
        ("Talents: Wary 1\nTalents: Wary 2", "level 2 here"),
        ("Skill|Ranks\nClimb|150\nSwim|2\nHide|1\nRun|3", "more than anyone has"),
    ],
)
def test_a_conflicting_or_impossible_value_is_asked_about(text, words):
    assert words in one(text)["report"]


def test_a_name_with_a_figure_in_a_line_of_text_is_asked_about():
    assert "Broadsword +15: It is a name from the book" in one("\nMelee broadsword +15 (2.5B/4.5E)")["report"]


def test_skills_among_the_details_of_another_row_are_asked_about():
    report = one("\nSkill|Ranks\nClimb|3\nSwim|2\nSpeaks|Nahaiduk (rank 8), Westron (rank 6)")["report"]
    assert "Westron (rank 6): It is a name from the book" in report
