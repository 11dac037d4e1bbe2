"""What a release has written opens whole in every later one. These files are never rewritten."""

import json
import re

import pytest

from export import formats
from model.engine.sheet import Sheet
from model.files import ambar_format, parties
from model.files.migrations import ROUNDED_SINCE_2
from model.files.unknown_entries import unknown_entries
from tests.support.build import DATA, get, reopened

RELEASED = DATA / "released"
CHARACTERS = [path for path in sorted(RELEASED.glob("*/*")) if path.suffix != parties.SUFFIX]
# The first release had these results wrong for some rows. No other figure depends on them.
MENDED_SINCE_1 = {"skills_youth_cap"}
# It also counted all that was worn. Here a cap lies under a helm, and a second hauberk over the first.
WORN_ONCE = {"protection_bonus": 4, "defense": 12, "missile_defense": 13}


def test_the_present_version_has_its_files():
    assert list((RELEASED / str(ambar_format.VERSION)).glob("*.ambar"))


@pytest.mark.parametrize("path", CHARACTERS, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_every_entry_still_reaches_a_field(path):
    written = json.loads(path.with_suffix(".ambar").read_bytes())
    document = formats.read_one(path).document
    for key, rows in {"values": [written["values"]], **written["lists"]}.items():
        table = document.rules.tables[key]
        for row, opened in zip(rows, document.rows(table), strict=True):
            assert row.pop("adjustments", {}).keys() == opened.get("adjustments", {}).keys()
            for column, value in row.items():
                assert table[column].is_input
                assert opened[column] == table[column].parse(value)


@pytest.mark.parametrize("path", sorted(RELEASED.glob("1/*")), ids=lambda path: path.name)
def test_version_1_has_the_figures_that_its_release_gave(path):
    """figures-1.json has the results that `show --json` printed in that release."""
    document, findings = formats.read_one(path)
    differing = {finding.found for finding in findings if "the rules give" in finding.message}
    assert differing <= {"Protection", "Protection bonus", "Defense", "Missile Defense"}
    sheet = Sheet(document)
    fields = {field.name: field for field in sheet.rules.fields}
    released = json.loads((RELEASED / "figures-1.json").read_bytes())[path.stem]
    # Which class pays for a purchase that several could pay is the program's choice. What is left in all is not.
    by_class = [name for name in released if re.fullmatch(r"\w+_left_(physical|general|mental)", name)]
    assert sum(sheet[fields[name]] or 0 for name in by_class) == sum(released[name][0] or 0 for name in by_class)
    released |= {name: [figure] for name, figure in WORN_ONCE.items() if name in released}
    for name, figures in released.items():
        if name in MENDED_SINCE_1 or name in by_class:
            continue
        tolerance = 0.5 if name in ROUNDED_SINCE_2 else 1e-4
        found = [None if value == "" else float(value) for value in sheet.column(fields[name])]
        assert found == pytest.approx(figures, abs=tolerance), name


def test_a_party_in_mid_fight_opens_whole():
    path = RELEASED / "2" / "party.ambar-party"
    party = parties.loads(path.read_bytes(), path)
    members, absences = parties.read_members(party)
    assert ([member.rules.folder for member in members], absences) == (["ambarquenta", "fome"], [])
    assert [(get(Sheet(foe), "name"), get(Sheet(foe), "wound_points")) for foe in party.foes.values()] == [("Ufbag", 7)]
    assert [get(Sheet(party.document), key) for key in ("clock", "round", "turn")] == [19200, 2, 3]
    assert (party.page, get(Sheet(party.house_rules), "special_damage")) == ("fight", True)
    assert json.loads(parties.dumps(party, path)) == json.loads(path.read_bytes())


def version_1(**lists):
    return Sheet(ambar_format.from_data({"format": "ambar", "version": 1, "game": "ambarquenta", "lists": lists}))


def test_an_unknown_name_of_version_1_stays_unknown():
    assert version_1(weapons=[{"name": "Orcbane"}]).document.tables["weapons"] == ({"name": "Orcbane"},)


def test_keys_that_meant_nothing_in_version_1_are_kept_and_change_no_figure():
    tent = {"name": "Tent", "container": "Pony", "own_name": [1], "adjustments": {"contents": {"value": "much"}}}
    sheet = version_1(gear=[{"name": "Pony"}, tent])
    assert get(sheet, "load_travel") == 15
    kept = {"version_1_container", "version_1_own_name", "version_1_contents"}
    assert {entry.key for entry in unknown_entries(reopened(sheet).document)} == kept


def test_a_home_made_entry_of_version_1_keeps_the_role_of_the_books():
    assert get(version_1(home_gear=[{"name": "Pony", "weight": 450}], gear=[{"name": "Pony"}]), "load_travel") == 0
