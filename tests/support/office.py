"""Workbooks as a spreadsheet program and its user change them."""

import re
import subprocess
import zipfile
from io import BytesIO

import openpyxl

from export.spreadsheets.workbooks import read_book
from export.workbook.formulas import cell_value
from export.workbook.reader import read_workbook
from model.engine.fields import Cell
from model.engine.value_types import Picture

# Without this, LibreOffice trusts the cached values.
ALWAYS_RECALCULATE = """<?xml version="1.0" encoding="UTF-8"?>
<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Office.Calc/Formula/Load">
<prop oor:name="OOXMLRecalcMode" oor:op="fuse"><value>0</value></prop></item></oor:items>"""


def resaved(contents, folder, suffix="xlsx"):
    """Each workbook, recalculated and saved by LibreOffice."""
    (folder / "profile" / "user").mkdir(parents=True, exist_ok=True)
    (folder / "profile" / "user" / "registrymodifications.xcu").write_text(ALWAYS_RECALCULATE)
    paths = [folder / f"{number}.xlsx" for number in range(len(contents))]
    for path, content in zip(paths, contents, strict=True):
        path.write_bytes(content)
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", suffix, "--outdir", folder / "out", *paths]
    subprocess.run(command, check=True, capture_output=True, timeout=400)
    return [(folder / "out" / path.name).with_suffix(f".{suffix}").read_bytes() for path in paths]


def with_wrong_cache(content):
    """Every cached number becomes 777, so that a result can be right only if it was recalculated."""
    copy = BytesIO()
    with zipfile.ZipFile(BytesIO(content)) as source, zipfile.ZipFile(copy, "w") as target:
        for name in source.namelist():
            target.writestr(name, re.sub(rb"</f><v>[-\d.e]+</v>", b"</f><v>777</v>", source.read(name)))
    return copy.getvalue()


def imported(content):
    return read_workbook(read_book(content, lambda text: None))


class Editing:
    def __init__(self, content):
        self.workbook = openpyxl.load_workbook(BytesIO(content))

    def at(self, name, row=0):
        tab, address = next(self.workbook.defined_names[name].destinations)
        return self.workbook[tab][address.partition(":")[0].replace("$", "")].offset(row)

    def type(self, name, value, row=0):
        cell = self.at(name, row)
        cell.value = (value.replace("_x", "_x005F_x") or None) if isinstance(value, str) else value
        if isinstance(value, str) and value:
            cell.data_type = "s"

    def become(self, before, after):
        """Types the inputs of another character over those of the exported one."""
        for table in after.rules.tables.values():
            for field in table.inputs:
                for row in (
                    range(max(before.size(table), after.size(table)))
                    if not isinstance(field.value_type, Picture)
                    else ()
                ):
                    self.type(
                        field.name, cell_value(field, after.get(field, row)) if row < after.size(table) else "", row
                    )

    def saved(self):
        self.workbook.save(content := BytesIO())
        return content.getvalue()


def same(theirs, ours):
    if isinstance(theirs, str) or isinstance(ours, str):
        return str(theirs).split() == str(ours).split()
    return abs(theirs - ours) < 1e-6


def mismatches(content, sheet):
    """The results of the workbook that are not the model's."""
    names, found = read_book(content, lambda text: None).names, []
    for field in sheet.rules.fields:
        if field.expr is not None and field.label and field.table.stored:
            (top, column), cells = names[field.name].position, names[field.name].tab.cells
            for row in range(sheet.size(field.table)):
                theirs, ours = cells.get((top + row, column), ""), cell_value(field, sheet.get(field, row))
                if not same(theirs, ours):
                    found.append((sheet.title(Cell(field, row)), theirs, ours))
    return found
