"""Loads the rules data: CSV files whose heads name each column's type, as in `cutback:int`."""

import csv
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cache
from typing import Any

from model.engine.numbers import exact
from resources import FOLDER

Row = Mapping[str, Any]

# An empty numeric cell means that the book gives nothing to add.
TYPES: dict[str, Callable[[str], Any]] = {
    "int": cache(lambda text: int(text or 0)),
    "number": cache(lambda text: exact(Fraction(text or 0))),
}


def parse(lines: Iterable[str], source: str) -> tuple[Row, ...]:
    reader = csv.reader(lines)
    heads = [head.partition(":") for head in next(reader)]
    try:
        keys = [key for key, _, _ in heads]
        numeric = [(key, TYPES[type_name]) for key, _, type_name in heads if type_name]
        rows: list[dict[str, Any]] = []
        for line in reader:
            rows.append(dict(zip(keys, line, strict=True)))
            for key, read in numeric:
                rows[-1][key] = read(rows[-1][key])
        return tuple(rows)
    except (KeyError, ValueError) as error:
        raise ValueError(f"{source}, line {reader.line_num}: {error}") from error


@cache
def load(folder: str, file: str) -> tuple[Row, ...]:
    with (FOLDER / folder / f"{file}.csv").open(encoding="utf-8", newline="") as lines:
        return parse(lines, f"{folder}/{file}.csv")


def load_optional(folder: str, file: str) -> tuple[Row, ...]:
    """For a table that a game can do without."""
    return load(folder, file) if (FOLDER / folder / f"{file}.csv").exists() else ()


def check_name(name: str, names: Container[str], what: str) -> str:
    """Gives the name back, and fails on load when a rule names something that the data lacks."""
    if name not in names:
        raise ValueError(f"The rules name an unknown {what}: {name}")
    return name


def check_references(rows: Iterable[Row], column: str, names: Iterable[str]) -> None:
    """Fails on load when one table names something that another lacks."""
    if unknown := {row[column] for row in rows} - {"", *names}:
        raise ValueError(f"The rules data has an unknown {column}: {', '.join(sorted(unknown))}")


def split_list(text: str, mark: str = ";") -> list[str]:
    return [part.strip() for part in text.split(mark) if part.strip()]


def band(rows: Sequence[Row], column: str, value: Any) -> Row:
    """The last row whose `column` is at most `value`, or else the first."""
    return next((row for row in reversed(rows) if row[column] <= value), rows[0])
