"""Short ways to make a character, change it and read it, by the keys of the file format."""

import json
from functools import cache
from pathlib import Path
from random import Random

from export.text import as_data
from model import storage
from model.fields import Cell
from model.game import DEFAULT, SAMPLES, TITLES, game_named
from model.kinds import Choice, Flag, Numeric, Picture
from model.sheet import Sheet

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"
# Files that belong to others lie beside the checkout, if anywhere.
SHARED = ROOT.parent / "shared"
EVERY_SAMPLE = [(DEFAULT, name) for name in SAMPLES] + [(game, "example") for game in TITLES if game != DEFAULT]
ONE_OF_EACH = [(game, "gori" if game == DEFAULT else "example") for game in TITLES]


def make(game=DEFAULT, /, **entries):
    """A list gives rows, each a dict or just a name; anything else is a single value."""
    return change(Sheet(storage.from_data({"format": "ambar", "version": 1, "game": game})), **entries)


def change(sheet, /, **entries):
    rules, document = sheet.game.rules, sheet.document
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
    return Sheet(storage.sample(game_named(game), name))


@cache
def generated(people, seed=1, occupation=None, npc=False):
    blank = Sheet(game_named(DEFAULT).new())
    answers = {"people": people, "seed": seed, "occupation": occupation, "npc": npc}
    return Sheet(blank.game.generate.perform(blank, answers).document)


def cell(sheet, key, name=None, column=None):
    """A single value, or a column of the row of that name."""
    if name is None:
        return Cell(sheet.game.rules.values[key])
    table = sheet.game.rules.tables[key]
    return Cell(table[column], name if isinstance(name, int) else sheet.column(table.first).index(name))


def get(sheet, *where):
    return sheet.get(*cell(sheet, *where))


def each(sheet, keys):
    return [get(sheet, key) for key in keys.split()]


def action(sheet, label):
    return next(each for each in sheet.game.actions if each.label == label)


def act(sheet, label, /, **answers):
    """The sheet afterwards, and the words of the outcome."""
    outcome = action(sheet, label).perform(sheet, answers)
    return sheet.game.edited(sheet, outcome.document or sheet.document), outcome.text


def warnings(sheet):
    return " ".join(check.message for check in sheet.checks)


def shown(sheet):
    """As `show --json` prints it."""
    return json.loads(storage.to_json(as_data(sheet)))


def reopened(sheet):
    return Sheet(storage.loads(storage.dumps(sheet.document)))


def cells_of(sheet):
    return [
        Cell(field, row)
        for table in sheet.game.rules.tables.values()
        if table.stored
        for field in table.fields.values()
        if field.label and not isinstance(field.kind, Picture)
        for row in range(sheet.size(table))
    ]


def any_value(sheet, cell, random):
    """Something that a player might enter."""
    kind = cell.field.kind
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
    document, rules = sheet.document, sheet.game.rules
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
        target = Cell(random.choice([field for field in rules.values.inputs if not isinstance(field.kind, Picture)]))
    return document.with_cell(target, any_value(sheet, target, random))


def scrambled(sheet, seed, edits=60):
    random = Random(seed)
    for _ in range(edits):
        sheet = sheet.game.edited(sheet, random_edit(sheet, random))
    return sheet
