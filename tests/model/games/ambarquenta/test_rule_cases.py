"""Small characters that each show one rule, with model-labelled figures from the book."""

import json

import pytest

from model.engine.sheet import Sheet
from model.files import ambar_format
from tests.support.build import SHARED, shown, warnings

CASES = sorted((SHARED / "cases" / "rules").glob("*.ambar"))


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_a_case_gives_the_books_result(path):
    expected = json.loads(path.with_suffix(".expected.json").read_text(encoding="utf-8"))
    sheet = Sheet(ambar_format.loads(path.read_text(encoding="utf-8")))
    figures, said = shown(sheet), warnings(sheet).lower()
    values, rows = expected.get("values", {}), expected.get("rows", [])
    assert {key: figures["values"][key] for key in values} == values
    assert [figures[row["list"]][row["index"]][row["key"]] for row in rows] == [row["value"] for row in rows]
    assert [word for word in expected.get("warns", ()) if word.lower() not in said] == []
    assert [word for word in expected.get("no_warning", ()) if word.lower() in said] == []
