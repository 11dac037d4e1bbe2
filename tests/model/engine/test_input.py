"""Input as people type it gives what they mean, or a message that names the cause."""

import base64
import json
from contextlib import suppress
from fractions import Fraction
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from export import formats
from export.portrait import portrait_from
from export.text import json_report
from export.text.stat_block import stat_block
from model.engine.document import Adjustment
from model.engine.measures import HEIGHT
from model.engine.refusal import Refusal
from model.engine.sheet import Sheet
from model.engine.value_types import DECIMAL, WHOLE, Numeric
from model.games.dice import Dice
from model.games.game import game_of
from tests.support.build import EVERY_SAMPLE, ONE_OF_EACH, cell, cells_of, get, sample, scrambled


def read(**values):
    content = {"format": "ambar", "version": 1, "game": "Ambarquenta", "values": values}
    document, findings = formats.read_own(json.dumps(content).encode())
    return Sheet(document), " ".join(map(str, findings))


@pytest.mark.parametrize(
    ("kind", "typed", "number"),
    [
        (DECIMAL, "1 1/2", 1.5),
        (DECIMAL, "- 2 3/4", -2.75),
        (DECIMAL, "1½", 1.5),
        (DECIMAL, "1 ½", 1.5),
        (DECIMAL, "1 200", 1200),
        (DECIMAL, "1.250", 1.25),
        (WHOLE, "1.250", 1250),
        (HEIGHT, "70 1/2", 70.5),
    ],
)
def test_a_number_as_it_is_typed(kind, typed, number):
    assert kind.parse(typed) == Fraction(number)


@pytest.mark.parametrize(
    ("parse", "typed"),
    [
        (WHOLE.parse, "7 3"),
        (DECIMAL.parse, "1. 5"),
        (DECIMAL.parse, "1.5½"),
        (HEIGHT.parse, "5/10"),
        (Dice.of, "2d6 1"),
    ],
)
def test_two_figures_are_not_joined(parse, typed):
    with pytest.raises(Refusal):
        parse(typed)


@pytest.mark.parametrize(("written", "meant"), [("false", False), ("no", False), (False, False), ("TRUE", True)])
def test_false_in_quotes_is_false(written, meant):
    sheet, _ = read(bear_shape=written, adjustments={"stamina": {"value": 2, "override": written}})
    assert (get(sheet, "bear_shape"), sheet.document.adjustment(cell(sheet, "stamina")).override) == (meant, meant)


def test_a_key_in_other_letter_case_is_read_and_a_misspelt_one_is_named():
    sheet, report = read(**{"Basic Strength": 15, "basic_wist": 3, "health": 20, "adjustments": {"stamna": {}}})
    assert get(sheet, "basic_strength") == 15
    assert all(words in report for words in ("“basic_wits”", "health: This is a result", "“stamina”"))
    with pytest.raises(Refusal, match="overide"):
        read(adjustments={"stamina": {"value": 2, "overide": True}})


def test_a_sixteen_bit_grey_stays_grey(tmp_path):
    Image.new("I;16", (900, 900), 32_896).save(tmp_path / "grey.png")
    picture = Image.open(BytesIO(base64.b64decode(portrait_from(tmp_path / "grey.png"))))
    assert picture.getpixel((5, 5)) == (128, 128, 128)


def thrown(action, sheet, random):
    """Answers with the first options and with dice."""
    typed, answers = {}, {}
    for question in action.questions:
        if question.dice and (notation := question.dice(sheet, answers)):
            typed[question.key] = " ".join(map(str, Dice.of(notation).roll(random)))
        answers[question.key] = question.answer(typed.get(question.key), sheet, answers)
    return typed


@pytest.mark.parametrize(("game", "name"), [*ONE_OF_EACH, ("ambarquenta", "menelor")])
def test_an_override_of_zero_breaks_nothing(game, name):
    """Every result at once, and then in tenths, as one zero can hide another."""
    start, random = sample(name, game), Random(0)
    results = [at for at in cells_of(start) if not at.field.is_input and isinstance(at.field.value_type, Numeric)]
    results = [at for at in results if at.field.value_type.least <= 0]
    for chosen in (results, *(results[first::10] for first in range(10))):
        document = start.document
        for at in chosen:
            document = document.with_adjustment(at, Adjustment(0, True))
        sheet = start.after(document)
        assert json_report.as_data(sheet)["adjustments"]
        assert stat_block(sheet)
        assert formats.rendered([sheet], ".pdf")[0].startswith(b"%PDF")
        for action in (action for action in game_of(sheet).actions if not action.makes_character):
            with suppress(Refusal):
                assert action.perform(sheet, thrown(action, sheet, random)).text


@pytest.mark.parametrize(("game", "name"), EVERY_SAMPLE)
def test_a_character_with_any_entries_has_a_stat_block(game, name):
    sheets = [scrambled(sample(name, game), seed) for seed in range(3)]
    assert [sheet.name for sheet in sheets if sheet.name.split()[0] not in stat_block(sheet)] == []
