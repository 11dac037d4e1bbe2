"""Short ways to make a character, change it and read it, by the keys of the file format."""

import base64
import json
from functools import cache
from io import BytesIO
from pathlib import Path
from random import Random

from PIL import Image

from export.text.json_report import as_data
from model.engine.fields import Cell
from model.engine.sheet import Sheet
from model.engine.value_types import Choice, Flag, Numeric, Picture
from model.files import ambar_format, json_text, samples
from model.games.catalogue import DEFAULT, SAMPLES, TITLES
from model.games.game import checks_of, game_named, game_of

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"
# Files that belong to others lie beside the checkout, if anywhere.
SHARED = ROOT.parent / "shared"
EVERY_SAMPLE = [(DEFAULT, name) for name in SAMPLES] + [(game, "example") for game in TITLES if game != DEFAULT]
ONE_OF_EACH = [(game, "gori" if game == DEFAULT else "example") for game in TITLES]


def grey_picture():
    Image.new("RGB", (300, 400), "grey").save(jpeg := BytesIO(), "JPEG")
    return base64.b64encode(jpeg.getvalue()).decode()


PORTRAIT = grey_picture()


def make(game=DEFAULT, /, **entries):
    """A list gives rows, each a dict or just a name; anything else is a single value."""
    blank = ambar_format.from_data({"format": "ambar", "version": ambar_format.VERSION, "game": game})
    return change(Sheet(blank), **entries)


def change(sheet, /, **entries):
    rules, document = sheet.rules, sheet.document
    for key, entry in entries.items():
        if isinstance(entry, list):
            table = rules.tables[key]
            rows = [{table.first.key: row} if isinstance(row, str) else row for row in entry]
            parsed = [{column: table[column].parse(raw) for column, raw in row.items()} for row in rows]
            document = document.with_rows(table, ()).with_added(table, *parsed)
        else:
            assert rules.values[key].is_input
            document = document.with_values({rules.values[key]: rules.values[key].parse(entry)})
    return sheet.after(document)


@cache
def sample(name="gori", game=DEFAULT):
    return Sheet(samples.sample(game_named(game), name))


@cache
def generated(people, seed=1, occupation=None, npc=False, **wishes):
    blank = Sheet(game_named(DEFAULT).new())
    answers = {"people": people, "seed": seed, "occupation": occupation, "npc": npc, **wishes}
    return Sheet(game_of(blank).generate.perform(blank, answers).document)


def cell(sheet, key, name=None, column=None):
    """A single value, or a column of the row of that name."""
    if name is None:
        return Cell(sheet.rules.values[key])
    table = sheet.rules.tables[key]
    return Cell(table[column], name if isinstance(name, int) else sheet.column(table.first).index(name))


def get(sheet, *where):
    return sheet.get(*cell(sheet, *where))


def typed(sheet, text, *where):
    """The sheet after a player has typed into a cell, with all that follows from it."""
    target = cell(sheet, *where)
    return game_of(sheet).edited(sheet, sheet.document.with_cell(target, target.field.parse(text)))


def values_of(sheet, keys):
    return [get(sheet, key) for key in keys.split()]


def action(sheet, label):
    return next(offered for offered in game_of(sheet).actions if offered.label == label)


def outcome_of(sheet, label, /, **answers):
    return action(sheet, label).perform(sheet, answers)


def act(sheet, label, /, **answers):
    """The sheet afterwards, and the words of the outcome."""
    outcome = outcome_of(sheet, label, **answers)
    return game_of(sheet).edited(sheet, outcome.document or sheet.document), outcome.text


def warnings(sheet):
    return " ".join(check.message for check in checks_of(sheet))


def shown(sheet):
    """As `show --json` prints it."""
    return json.loads(json_text.to_json(as_data(sheet)))


def reopened(sheet):
    return Sheet(ambar_format.loads(ambar_format.dumps(sheet.document)))


def cells_of(sheet):
    return [
        Cell(field, row)
        for table in sheet.rules.tables.values()
        if table.stored
        for field in table.fields.values()
        if field.label and not isinstance(field.value_type, Picture)
        for row in range(sheet.size(table))
    ]


def any_value(sheet, cell, random):
    """Something that a player might enter."""
    kind = cell.field.value_type
    if isinstance(kind, Flag):
        return random.random() < 0.5
    if isinstance(kind, Choice):
        return kind.parse(random.choice([*kind.offered(sheet, cell.row)] or [*kind.options] or ["Other"]))
    if isinstance(kind, Numeric):
        low, high = (40, 250) if kind.unit in ("in", "lb") else (-3, 19)
        return min(max(random.randint(low, high), kind.least), kind.most)
    return random.choice(["Éowyn", "a, b", "=1+1", "<b>&", "7"])


def random_edit(sheet, random: Random):
    """The document after one change of a value, or one row added, moved or removed."""
    document, rules = sheet.document, sheet.rules
    table = random.choice([table for table in rules.tables.values() if table.stored and not table.single])
    size, luck = sheet.size(table), random.random()
    if luck < 0.3:
        sheet = sheet.after(document.with_added(table, {}))
        first = Cell(table.first, size)
        names = (any_value(sheet, first, random) for _ in range(99))
        return sheet.document.with_cell(first, next(filter(None, names)))
    if luck < 0.36 and size:
        return document.without(table, [random.randrange(size)])
    if luck < 0.42 and size:
        return document.with_moved(table, random.randrange(size), random.randrange(size))
    if luck < 0.7 and size:
        target = Cell(random.choice(table.inputs[1:]), random.randrange(size))
    else:
        target = Cell(
            random.choice([field for field in rules.values.inputs if not isinstance(field.value_type, Picture)])
        )
    return document.with_cell(target, any_value(sheet, target, random))


def scrambled(sheet, seed, edits=60):
    random = Random(seed)
    for _ in range(edits):
        sheet = game_of(sheet).edited(sheet, random_edit(sheet, random))
    return sheet
