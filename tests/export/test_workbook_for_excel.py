"""What Excel asks of a workbook before it opens it without a repair: the schema, and its own limits."""

import re
from functools import cache
from io import BytesIO
from zipfile import ZipFile

import openpyxl
import pytest
from lxml import etree

from export.workbook.writer import to_xlsx
from model.engine.document import Adjustment
from model.engine.value_types import Flag, Numeric
from tests.support.build import ONE_OF_EACH, PORTRAIT, SHARED, cells_of, change, sample, scrambled

SCHEMA = SHARED / "schemas" / "sml.xsd"
MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
# What Excel 2010, LibreOffice 7.4 and Google Sheets all have.
FUNCTIONS = """AND COUNTA FIND IF IFERROR INDEX INT ISNUMBER LARGE LEFT LEN LOWER MATCH MAX MID MIN NOT OR ROUND ROW
ROWS SQRT SUBSTITUTE SUM SUMPRODUCT TRIM"""
LITERAL = re.compile('"((?:[^"]|"")*)"')


@cache
def exported(game, name):
    """With the longest texts that the editor takes, as notes and as overrides."""
    sheet = change(scrambled(sample(name, game), 2), name='"' * 1000, notes="n" * 30_000)
    sheet = change(sheet, portrait=PORTRAIT) if "portrait" in sheet.rules.values.fields else sheet
    document = sheet.document
    for cell in cells_of(sheet)[::7]:
        kind = cell.field.value_type
        if not cell.field.is_input and not isinstance(kind, Numeric | Flag):
            document = document.with_adjustment(cell, Adjustment('a "long" one' * 80, True, "r" * 1000))
    return to_xlsx(sheet.after(document))


def parts_of(content):
    with ZipFile(BytesIO(content)) as archive:
        return {name: etree.fromstring(archive.read(name)) for name in archive.namelist() if "media/" not in name}


def depth_of(formula):
    """How deeply its functions are nested."""
    calls, deepest = [], 0
    for opening in re.findall(r"[A-Z]*\(|\)", formula):
        calls = calls[:-1] if opening == ")" else [*calls, opening != "("]
        deepest = max(deepest, sum(calls))
    return deepest


@pytest.mark.skipif(not SCHEMA.exists(), reason="the schema lies beside the checkout")
@pytest.mark.parametrize(("game", "name"), ONE_OF_EACH)
def test_every_spreadsheet_part_keeps_to_the_schema(game, name):
    schema = etree.XMLSchema(etree.parse(SCHEMA))
    parts = {name: root for name, root in parts_of(exported(game, name)).items() if MAIN in root.tag}
    assert {"xl/workbook.xml", "xl/styles.xml", "xl/worksheets/sheet1.xml"} <= parts.keys()
    faults = []
    for part, root in parts.items():
        # Excel writes this attribute too, though the schema leaves it out.
        etree.strip_attributes(root, "{http://www.w3.org/XML/1998/namespace}space")
        if not schema.validate(root):
            faults.append(f"{part}: {schema.error_log[0].message}")
    assert faults == []


@pytest.mark.parametrize(("game", "name"), ONE_OF_EACH)
def test_formulas_keep_to_common_functions_and_excels_limits(game, name):
    formulas = {node.text for root in parts_of(exported(game, name)).values() for node in root.iter(f"{{{MAIN}}}f")}
    bare = {LITERAL.sub('""', formula) for formula in formulas}
    assert {name for formula in bare for name in re.findall(r"([A-Z]+)\(", formula)} <= set(FUNCTIONS.split())
    assert max(map(len, formulas)) < 8192
    assert max(len(text) for formula in formulas for text in LITERAL.findall(formula)) <= 255
    assert max(map(depth_of, bare)) <= 64


@pytest.mark.parametrize(("game", "name"), ONE_OF_EACH)
def test_names_texts_and_prompts_keep_to_excels_limits(game, name):
    workbook = openpyxl.load_workbook(BytesIO(exported(game, name)), data_only=True)
    assert not [name for name in workbook.defined_names if re.fullmatch(r"(?i)[a-z]{1,3}\d+|[rc]|.{256,}", name)]
    assert len(workbook.properties.title) <= 255
    for tab in workbook:
        assert re.fullmatch(r"[^\[\]:*?/\\]{1,31}", tab.title)
        assert max((len(str(value)) for row in tab.values for value in row), default=0) <= 32_767
        assert all(column.width <= 255 for column in tab.column_dimensions.values())
        rules = tab.data_validations.dataValidation
        assert all(len(text or "") <= 255 for rule in rules for text in (rule.prompt, rule.error, rule.formula1))
        merged = [cell for area in tab.merged_cells.ranges for cell in area.cells]
        assert len(merged) == len(set(merged))
