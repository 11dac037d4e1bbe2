"""What the single pages of Ambarquenta's sheet say, and where it stands on them."""

import re

import pytest

from model.games.ambarquenta.rulebook import data
from tests.export.test_pdf import stands
from tests.support.build import change, sample
from tests.support.pages import lines_of, misplaced, pages_of, pdf_of, text_of

pytestmark = pytest.mark.needs("pdftotext")


def printed(sheet, *numbers, **options):
    return pdf_of(sheet, pages=frozenset(numbers), **options)


def level_with(page, text):
    """The words on the line of the first word that has this text, from left to right."""
    first = next(word for word in page if word.text == text)
    return sorted(word for word in page if abs(word.baseline - first.baseline) < 3 and word.left >= first.left)


def test_an_ability_is_printed_with_its_figures():
    """pp. 43, 130, 134"""
    text = text_of(printed(sample("gori"), 1))
    assert all(words in text for words in ("+9 on a physical test", "+1 action point", "+5 against disease"))


def test_a_column_of_decimals_has_even_places_and_one_edge():
    page = pages_of(printed(sample("menelor"), 2))[0]
    # The least penalties of a jacket, a cowl and breeches, which stand between the greatest and the weight.
    pieces = ("Jacket", "Cowl", "Breeches")
    least = [[word for word in level_with(page, piece) if word.text[0].isdigit()][1] for piece in pieces]
    assert [word.text for word in least] == ["0.30", "0.05", "0.00"]
    assert max(word.right for word in least) - min(word.right for word in least) < 0.1


@pytest.mark.parametrize(("number", "label"), [(2, "Running"), (2, "Standing"), (3, "Defence"), (4, "Fëa")])
def test_a_figure_stands_nearer_its_own_label_than_the_next(number, label):
    words = level_with(pages_of(printed(sample("gori"), number))[0], label)
    places = [place for place, word in enumerate(words[:-1]) if re.fullmatch(r"[+−]?[\d.]+", word.text)]
    assert places
    for place in places:
        before, figure, after = words[place - 1 : place + 2]
        assert figure.left - before.right < after.left - figure.right


def test_things_go_by_their_own_names_and_say_where_they_are():
    sheet = change(
        sample("gori"),
        gear=[
            {"name": "Backpack"},
            {"name": "Rope", "container": "Backpack", "weight_each": 3},
            {"name": "Horn", "place": "left"},
        ],
        weapons=[{"name": "Battleaxe", "own_name": "Cleaver"}, "Dagger", {"name": "Dagger", "container": "Backpack"}],
    )
    lines = lines_of(pages_of(printed(sheet, 2)))
    wanted = [
        ("Cleaver", "Battleaxe", "at hand"),
        ("Dagger #2", "Backpack"),
        ("Rope", "Backpack"),
        ("Horn", "left behind"),
        # The rope, and a dagger of 1 lb, in a pack that takes 20 (pp. 184, 191).
        ("Backpack", "packed", "holds 4 of 20 lb"),
    ]
    assert [words for words in wanted if not stands(lines, *words)] == []
    assert stands(lines_of(pages_of(printed(sheet, 3))), "Cleaver", "Battleaxe")


def test_a_spell_is_printed_with_its_card():
    """Menelor has 4 ranks in Lightning (p. 314)."""
    content = printed(sample("menelor"), 4)
    assert stands(lines_of(pages_of(content)), "Lightning", "Sorcery,", "16 AP", "8 yards", "instant")
    parts = (
        "Needs 5 ranks, and has 4.",
        "4F for each LoS",
        "The target's Dodge",
        "5 points (3 at LoS +3 or better)",
        "−2 good",
    )
    assert [part for part in parts if part not in text_of(content)] == []


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_no_card_is_split_between_pages(paper):
    spells = [{"name": row["name"], "ranks": 9} for row in data("spells") if row["tn"]]
    pages = pages_of(printed(change(sample("menelor"), spells=spells), 4, paper=paper))
    counts = [
        (
            sum(bool(re.search(r"(Wizardry|Sorcery),", line)) for line in set(lines_of([page]))),
            sum(word.text == "Scaling" and word.left < 55 and word.left > 50 for word in page),
        )
        for page in pages
    ]
    assert all(names == last_parts for names, last_parts in counts)
    assert (sum(names for names, _ in counts), misplaced(pages, paper)) == (len(spells), [])


def test_what_holds_for_a_while_is_not_in_the_lasting_totals():
    grimgar = sample("grimgar")
    bear = change(grimgar, bear_shape=True, states=[{"name": "Fever", "target": "Strength", "amount": -2}])
    assert text_of(printed(bear, 1, 2, 3, 5, 6)) == text_of(printed(grimgar, 1, 2, 3, 5, 6))
    assert text_of(pdf_of(bear, layout="summary")) == text_of(pdf_of(grimgar, layout="summary"))
    # A bear has 10 more than Grimgár's Strength of 17, and moves 48 feet (p. 53).
    lines = lines_of(pages_of(printed(bear, 4)))
    assert stands(lines, "Strength 27") and stands(lines, "BMR in combat 48") and stands(lines, "Fever", "−2")


def test_a_wounded_bear_is_printed_at_the_same_health_level():
    """A level holds 48 points as a bear and 24 as a Man, so 50 are the first level and 2 of the second (p. 53)."""
    bear = change(change(sample("grimgar"), bear_shape=True), wound_points=50)
    assert "26 taken" in text_of(printed(bear, 3))
    assert stands(lines_of(pages_of(printed(bear, 4))), "Wound points 50")


@pytest.mark.parametrize("number", [5, 6])
def test_the_skill_sheet_has_the_encumbrance_penalty(number):
    """p. 84"""
    assert stands(lines_of(pages_of(printed(sample("gori"), number))), "GEP in combat −4")
