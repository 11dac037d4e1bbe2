"""What holds for every game: explanations, adjustments, and recalculation after an edit."""

import math
from fractions import Fraction
from random import Random

import pytest

from model.engine.document import Adjustment
from model.engine.explanation import explanation_lines
from model.engine.numbers import rounded
from model.engine.refusal import Refusal
from model.engine.rules_data import check_references, parse
from model.engine.sheet import Sheet
from model.engine.value_types import Numeric
from model.games.dice import Dice
from model.games.game import checks_of, game_of
from tests.support.build import EVERY_SAMPLE, ONE_OF_EACH, cell, cells_of, random_edit, reopened, sample, scrambled


def half_away(number):
    return math.floor(abs(number) + Fraction(1, 2)) * (1 if number >= 0 else -1)


OPERATIONS = {
    "sum": sum,
    "same": sum,
    "product": math.prod,
    "quotient": lambda terms: Fraction(terms[0], terms[1]) if terms[1] else 0,
    "mean": lambda terms: Fraction(sum(terms), len(terms)),
    "nearest": lambda terms: half_away(*terms),
    "tenth": lambda terms: Fraction(half_away(10 * terms[0]), 10),
    "down": lambda terms: math.floor(*terms),
    "up": lambda terms: math.ceil(*terms),
    "lowest": min,
    "highest": max,
    "largest": lambda terms: max([0, *terms]),
    "layers": lambda terms: sum(Fraction(term, place) for place, term in enumerate(sorted(terms, reverse=True), 1)),
    "override": lambda terms: terms[-1],
}


def steps_in(step):
    yield step
    for term in step.terms:
        yield from steps_in(term)


@pytest.mark.parametrize(("game", "name"), EVERY_SAMPLE)
def test_each_explanations_terms_give_its_number(game, name):
    for sheet in (sample(name, game), scrambled(sample(name, game), name)):
        checked = 0
        for target in cells_of(sheet):
            explanation = sheet.explain(target)
            assert explanation.value == sheet.get(*target)
            assert all(line.text for line in explanation_lines(explanation))
            for step in steps_in(explanation):
                if step.operation in OPERATIONS and not isinstance(step.value, str):
                    terms = [-term.value if term.subtracted else term.value for term in step.terms]
                    assert OPERATIONS[step.operation](terms) == step.value, sheet.title(target)
                    checked += 1
        assert checked > 10


def test_defence_is_explained_with_its_sources():
    lines = explanation_lines(sample().explain(cell(sample(), "defence")))
    assert [(line.text, line.value) for line in lines if not line.depth] == [
        ("Swiftness", "13"),
        ("A third of the Dodge ranks", "+ 0"),
        ("A fifth of the weapon ranks", "+ 1"),
        ("GEP in combat", "− 4"),
    ]
    assert "rounded down from 1.4" in [line.how for line in lines]
    stamina = explanation_lines(sample().explain(cell(sample(), "stamina")))
    assert ("Hardness of Body", "+ 2") in [(line.text, line.value) for line in stamina]


@pytest.mark.parametrize(("game", "name"), ONE_OF_EACH)
def test_recalculating_after_an_edit_equals_starting_afresh(game, name):
    sheet, random = sample(name, game), Random(game)
    for _ in range(150):
        sheet = game_of(sheet).edited(sheet, random_edit(sheet, random))
        assert game_of(sheet).budget(sheet) is not None
        assert all(check.cell.row < sheet.size(check.cell.field.table) + check.is_to_do for check in checks_of(sheet))
    assert sheet.columns == Sheet(sheet.document).columns == reopened(sheet).columns


@pytest.mark.parametrize(("game", "name"), ONE_OF_EACH)
def test_any_result_takes_an_adjustment_that_is_explained_saved_and_reversible(game, name):
    start = sample(name, game)
    results = [
        target
        for target in cells_of(start)
        if not target.field.is_input and isinstance(target.field.value_type, Numeric) and target.row == 0
    ]
    for target in results:
        value = start.get(*target)
        adjustment = Adjustment(2, value == "", "A gift")
        sheet = start.after(start.document.with_adjustment(target, adjustment))
        assert sheet.get(*target) == (value or 0) + 2
        assert "A gift" in [line.text for line in explanation_lines(sheet.explain(target))]
        assert all(check.message for check in checks_of(sheet))
        assert sheet.document.with_adjustment(target, None) == start.document
    everything = start.document
    for target in results:
        everything = everything.with_adjustment(target, Adjustment(1, True, "House rule"))
    assert reopened(start.after(everything)).document == everything


@pytest.mark.parametrize(("game", "name"), ONE_OF_EACH)
def test_every_action_gives_an_outcome_or_a_reason(game, name):
    random, done = Random(1), set()
    for sheet in (Sheet(game_of(sample(name, game)).new()), sample(name, game), scrambled(sample(name, game), 2)):
        for action in game_of(sheet).actions * 3:
            typed, answers = {}, {}
            try:
                for question in action.questions:
                    options = question.offered(sheet, answers)
                    if question.dice and (notation := question.dice(sheet, answers)):
                        typed[question.key] = " ".join(map(str, Dice.of(notation).roll(random)))
                    elif options:
                        typed[question.key] = (
                            random.sample(list(options), 1) if question.several else random.choice(options)
                        )
                    answers[question.key] = question.answer(typed.get(question.key), sheet, answers)
                outcome = action.perform(sheet, typed)
            except Refusal:
                continue
            assert outcome.text
            if outcome.document:
                assert reopened(Sheet(outcome.document)).document == outcome.document
                done.add(action)
    assert len(done) >= len(game_of(sheet).actions) // 2


def test_halves_round_away_from_zero():
    assert [rounded(Fraction(n, 4)) for n in (-7, -6, -5, -2, -1, 1, 2, 5, 6, 10)] == [-2, -2, -1, -1, 0, 0, 1, 1, 2, 3]


def test_a_python_branch_on_a_field_is_an_error():
    with pytest.raises(TypeError, match="frozen into the workbook"):
        bool(cell(sample(), "defence").field > 10)


def test_faulty_rules_data_fails_on_load():
    with pytest.raises(ValueError, match=r"skills\.csv, line 2"):
        parse(["name,cutback:int", "Act,five"], "skills.csv")
    with pytest.raises(ValueError, match="unknown skill: Flying"):
        check_references([{"skill": "Flying"}], "skill", ["Act"])


def test_what_follows_from_an_absurd_override_can_still_be_saved():
    start = Sheet(game_of(sample()).new())
    document = start.document.with_adjustment(cell(start, "rolled_weight"), Adjustment(-400))
    edited = game_of(start).edited(start, document)
    assert reopened(edited).document == edited.document == document


def test_the_libraries_bear_a_score_below_zero():
    start = sample()
    tiny = start.after(start.document.with_adjustment(cell(start, "stature"), Adjustment(-4, override=True)))
    assert all(library.shelves(tiny) for library in game_of(tiny).libraries.values())


def test_terms_that_cancel_each_other_are_still_explained():
    """Erland is tall, and Furtive."""
    lines = explanation_lines(sample("erland").explain(cell(sample("erland"), "skills", "Sneak", "total")))
    assert {("Stature modifier", "− 1"), ("Furtive", "+ 1")} <= {(line.text, line.value) for line in lines}
