"""The words by which a player chooses without the book."""

import re
from collections import Counter

import pytest

from model.engine.rules_data import split_list
from model.games.ambarquenta.creation.everyday_words import everyday_words
from model.games.ambarquenta.rulebook import data
from tests.support.build import SHARED

BOOK = SHARED / "sources" / "ambarquenta"
COPIED_RUN = 8
MOST_FOUND = 20
SEARCHED_TABLES = ("peoples", "occupations", "skills", "abilities", "spells", "weapons", "armour", "gear")


def names_in(table):
    return [row["name"] for row in data(table)]


def sub_skills():
    return {f"{row['name']}: {sub_skill}" for row in data("skills") for sub_skill in split_list(row["sub_skills"])}


def words_of(text):
    return re.findall(r"\w+", text.lower())


def runs_in(text):
    words = words_of(text)
    return set(zip(*(words[start:] for start in range(COPIED_RUN)), strict=False))


@pytest.fixture(scope="module")
def runs_of_the_book():
    if not BOOK.is_dir():
        pytest.skip("The book's text is not beside the checkout.")
    return runs_in(" ".join(chapter.read_text(encoding="utf-8") for chapter in sorted(BOOK.glob("*.txt"))))


@pytest.mark.parametrize(
    ("table", "described", "longest"), [("people_words", "peoples", 200), ("package_words", "occupations", 160)]
)
def test_each_entry_has_one_short_description_without_figures(table, described, longest):
    assert sorted(names_in(table)) == sorted(set(names_in(described)))
    for row in data(table):
        assert row["description"].endswith("."), row
        assert len(row["description"]) <= longest, row
        assert not re.search(r"\d|\b(he|she|him|his|her)\b", row["description"], re.IGNORECASE), row


def test_no_two_spells_or_arts_have_the_same_summary():
    assert len({row["summary"] for row in data("spells")}) == len(data("spells"))


@pytest.mark.parametrize("ability", ["Crippling Wound", "Dull-eyed", "Phobia"])
def test_the_figures_given_before_a_variant_is_chosen_are_those_of_its_effects(ability):
    words = next(row["effect"] for row in data("ability_words") if (row["name"], row["variant"]) == (ability, ""))
    penalties = {-int(size) for size in re.findall(r"−(\d+)", words)}
    assert penalties
    assert penalties <= {row["amount"] for row in data("effects") if row["source"] == ability}


def test_each_line_on_a_skill_belongs_to_a_skill_or_sub_skill_of_the_book():
    assert set(names_in("skill_meanings")) <= {*names_in("skills"), *sub_skills()}


def test_everyday_words_belong_to_entries_of_the_book():
    entries = sub_skills().union(*map(names_in, SEARCHED_TABLES))
    names = names_in("everyday_words")
    assert [name for name in names if name not in entries] == []
    assert len(set(names)) == len(names)


def test_everyday_words_are_in_lower_case_and_add_to_the_name():
    for row in data("everyday_words"):
        assert re.fullmatch(r"[a-z]+( [a-z]+)*", row["words"]), row
        assert set(row["words"].split()).isdisjoint(words_of(row["name"])), row


def test_no_everyday_word_finds_too_much_to_choose_from():
    found = Counter(word for row in data("everyday_words") for word in row["words"].split())
    assert [word for word, count in found.items() if count > MOST_FOUND] == []


@pytest.mark.parametrize(
    ("word", "name"),
    [("elf", "Noldor"), ("ranger", "Hunter"), ("sword", "Scimitar"), ("healer", "Physician"), ("burglar", "Thief")],
)
def test_an_everyday_word_leads_to_the_books_name(word, name):
    assert word in everyday_words(name).split()


@pytest.mark.parametrize(
    ("table", "column"),
    [
        ("people_words", "description"),
        ("package_words", "description"),
        ("skill_meanings", "meaning"),
        ("abilities", "summary"),
        ("ability_words", "effect"),
        ("spells", "summary"),
        ("spell_effects", "effect"),
    ],
)
def test_no_description_is_copied_from_the_book(runs_of_the_book, table, column):
    assert [row[column] for row in data(table) if runs_in(row[column]) & runs_of_the_book] == []
