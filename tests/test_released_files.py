"""What a release has written opens whole in every later one. These files are never rewritten."""

import json

import pytest

from export import formats
from model.files import ambar_format
from tests.support.build import DATA

RELEASED = DATA / "released"


def test_the_present_version_has_its_files():
    assert list((RELEASED / str(ambar_format.VERSION)).glob("*.ambar"))


@pytest.mark.parametrize("path", sorted(RELEASED.glob("*/*")), ids=lambda path: f"{path.parent.name}/{path.name}")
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
