"""Small old sheets for the importer, typed as rows with a bar between cells."""

from export.importer.source import read_foreign
from export.spreadsheets.grid import Tab
from model.engine.sheet import Sheet
from tests.support.build import shown

NAMES = ["Deftness", "Nimbleness", "Strength", "Vigour", "Awareness", "Will", "Bearing", "Insight", "Wits"]
TOTALS = dict(zip(NAMES, (15, 16, 19, 18, 10, 13, 13, 11, 12), strict=True))
HEAD = "Name|Gori\nRace|Longbeards\n"


def scores(form="{name}|{total}", between="\n", names=NAMES):
    pairs = zip(names, TOTALS.values(), strict=True)
    return between.join(form.format(name=name, total=total, less=total - 1) for name, total in pairs) + "\n"


def tab(name, text):
    """A ¶ is a line break within a cell."""
    found = Tab(name)
    for row, line in enumerate(text.splitlines()):
        for column, cell in enumerate(line.split("|")):
            found.put((row, column), int(cell) if cell.isdecimal() else cell.replace("¶", "\n"))
    return found


def ranks(character):
    return {skill["name"]: skill["ranks"] for skill in character["skills"] if skill["ranks"]}


def names(character, key):
    return [row["name"] for row in character[key]]


def read(text="", **tabs):
    foreign = read_foreign([tab(name, rows) for name, rows in ({"Sheet1": text} | tabs).items()])
    imports = [source.first_account.imported() for source in foreign.sources]
    return [{**shown(Sheet(document)), "report": " ".join(map(str, findings))} for document, findings in imports]


def one(text):
    (character,) = read(HEAD + scores() + text)
    return character
