"""Cells on the clipboard: as spreadsheets exchange them, and beside that in our own form."""

import csv
from collections.abc import Sequence
from io import StringIO

from PySide6.QtCore import QByteArray, QMimeData
from PySide6.QtWidgets import QApplication

from model.engine.fields import Table
from model.engine.refusal import Refusal
from model.engine.rules_data import Row
from model.files import ambar_format, json_text

OWN_FORM = "application/x-ambarquenta-cells"
FORMULA_STARTS = ("=", "+", "-", "@")
Cells = Sequence[Sequence[str]]


def as_text(text: str) -> str:
    """So that a spreadsheet does not take it for a formula."""
    return f"'{text}" if text.startswith(FORMULA_STARTS) else text


def name_of(table: Table) -> str:
    return f"{table.rules.folder}/{table.key}"


def put(shown: Cells, typed: Cells, table: Table | None = None, rows: Sequence[Row] = ()) -> None:
    """`shown` is for other programs, and `typed` for our own cells. Rows that were cut go along whole."""
    text = StringIO()
    data = QMimeData()
    csv.writer(text, "excel-tab", lineterminator="\n").writerows(shown)
    data.setText(text.getvalue().removesuffix("\n") if any(map(any, shown)) else "")
    own = {
        "cells": typed,
        "list": table and name_of(table),
        "rows": [ambar_format.written_row(table, row) for row in rows],
    }
    data.setData(OWN_FORM, QByteArray(json_text.to_json(own).encode(errors="backslashreplace")))
    QApplication.clipboard().setMimeData(data)


def own_form() -> Row:
    data = QApplication.clipboard().mimeData()
    try:
        own = json_text.from_json(bytes(data.data(OWN_FORM).data())) if data and data.hasFormat(OWN_FORM) else {}
    except Refusal:
        return {}
    return own if isinstance(own, dict) else {}


def cut_rows(table: Table) -> list[Row]:
    """The rows that were cut from a list of this kind."""
    own = own_form()
    rows = own["rows"] if own.get("list") == name_of(table) else []
    return [ambar_format.read_row(table, row, number) for number, row in enumerate(rows, 1)]


def cells() -> Cells:
    from export.spreadsheets.delimited import split

    own: Cells | None = own_form().get("cells")
    return own or [row or [""] for row in split(QApplication.clipboard().text(), "\t")]
