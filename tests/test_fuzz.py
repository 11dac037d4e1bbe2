"""Our own parsers give a value or a refusal, whatever they are fed. FUZZ=20000 runs that many cases of each."""

import json
import os
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from export import formats
from export.importer.source import read_foreign
from export.spreadsheets.grid import Tab
from export.text import stat_block
from model.engine.measures import HEIGHT, WEIGHT
from model.engine.refusal import Refusal
from model.engine.sheet import Sheet
from model.engine.value_types import DECIMAL, FLAG, PROSE, WHOLE
from model.files import ambar_format
from model.games.ambarquenta.equipment.money import MONEY
from model.games.dice import Dice
from model.games.game import game_of
from tests.support.build import EVERY_SAMPLE, sample, shown
from tests.support.layouts import Layout

CASES = int(os.environ.get("FUZZ", 0))


def fuzz(usual):
    return settings(
        max_examples=CASES * usual // 300 or usual,
        derandomize=not CASES,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


PIECES = [
    *"0123456789 .,'\"+-−/:;()d×\n",
    "½",
    "²",
    "٣",
    "99999999999",
    "ft",
    "cm",
    "m",
    "kg",
    "st",
    "SP",
    "cp",
    "1e9",
    "nan",
]
WORDS = [
    "Strength",
    "St",
    "Total",
    "Ranks",
    "Skills",
    "Name",
    "Race",
    "Climb",
    "Wary",
    "Dagger",
    "Language",
    "rank",
    "SKILLS:",
    "Basic",
]
scraps = st.lists(st.sampled_from(PIECES), max_size=8).map("".join)
texts = st.one_of(scraps, st.text(max_size=20), st.lists(st.sampled_from(WORDS) | scraps, max_size=5).map(" ".join))
scalars = st.one_of(texts, st.integers(), st.integers(-5, 120), st.floats(), st.booleans())
anything = st.recursive(
    scalars | st.none(),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(
            st.sampled_from(["name", "value", "override", "total", "defence", "adjustments"]), inner, max_size=2
        )
    ),
    max_leaves=4,
)
samples = st.sampled_from(EVERY_SAMPLE).map(lambda pair: sample(pair[1], pair[0]))


def use(document):
    sheet = Sheet(document)
    assert stat_block.stat_block(sheet)
    assert shown(sheet)["game"] == game_of(document).id
    assert ambar_format.dumps(ambar_format.loads(ambar_format.dumps(document))) == ambar_format.dumps(document)


@pytest.mark.parametrize(
    "kind", [HEIGHT, WEIGHT, MONEY, WHOLE, DECIMAL, FLAG, PROSE], ids=lambda kind: type(kind).__name__
)
@fuzz(300)
@given(raw=scalars)
def test_a_value_that_is_read_can_be_typed_again(kind, raw):
    try:
        value = kind.parse(raw)
    except Refusal:
        return
    assert kind.parse(kind.typed(value)) == value
    assert isinstance(kind.show(value), str)


@fuzz(300)
@given(notation=scraps, faces=scraps)
def test_dice(notation, faces):
    with suppress(Refusal):
        assert all(1 <= face <= 10 for face in Dice.of("2d10").read(faces))
    with suppress(Refusal):
        assert len(Dice.of(notation).sides) <= 100


@fuzz(60)
@given(sheet=samples, data=st.data())
def test_a_character_file(sheet, data):
    content = json.loads(ambar_format.dumps(sheet.document))
    table = data.draw(st.sampled_from([table for table in sheet.rules.tables.values() if table.stored]))
    row = content["values"] if table.single else content["lists"].setdefault(table.key, [{}])[0]
    key = data.draw(st.sampled_from(list(table.fields)))
    holder = data.draw(st.sampled_from([row, row, row, content, content["lists"]]))
    if data.draw(st.booleans()):
        row["adjustments"] = {key: {"value": data.draw(scalars), "override": data.draw(st.booleans())}}
    else:
        holder[key if holder is row else data.draw(st.sampled_from(list(holder)))] = data.draw(anything)
    try:
        document = ambar_format.loads(json.dumps(content).encode())
    except Refusal:
        return
    use(document)


@fuzz(25)
@given(sheet=samples, data=st.data())
def test_a_stat_block(sheet, data):
    words = stat_block.stat_block(sheet).split(" ")
    for place, scrap in data.draw(st.lists(st.tuples(st.integers(0, len(words) - 1), texts), max_size=12)):
        words[place] = scrap
    with suppress(Refusal):
        for source in formats.read_text(" ".join(words)).sources:
            use(source.first_account.imported().document)


@fuzz(25)
@given(seed=st.integers(0, 999), data=st.data())
def test_the_label_matcher(seed, data):
    tabs = []
    for name, cells in Layout(shown(sample("grimgar")), seed).tabs().items():
        tabs.append(tab := Tab(name))
        changes = data.draw(st.dictionaries(st.sampled_from(sorted(cells)), scalars, max_size=12))
        for position, value in (cells | changes).items():
            tab.put(position, value)
    with suppress(Refusal):
        for source in read_foreign(tabs).sources:
            use(source.first_account.imported().document)
