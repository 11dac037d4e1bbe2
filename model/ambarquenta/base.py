"""What all the rules of Ambarquenta stand on: the declarations, the book's constants and the nine attributes."""

from collections.abc import Sequence
from typing import Any

from model.data import Row, load
from model.expression import Expr, Named
from model.fields import Rules

rules = Rules("ambarquenta")
values = rules.values


def data(file: str) -> Sequence[Row]:
    return load(rules.folder, file)


CONSTANTS: dict[str, Any] = {row["name"]: row["value"] for row in data("constants")}
ATTRIBUTES = {row["name"]: row for row in data("attributes")}
CLASSES = ("physical", "general", "mental")
ASPECTS = ("blunt", "edged", "pointed", "fire")
DIFFICULTIES = ("easy", "average", "hard")


def constant(name: str) -> Expr:
    return Named(name, CONSTANTS[name])
