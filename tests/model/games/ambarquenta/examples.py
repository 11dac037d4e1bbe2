"""What the tests of the rulebook's worked examples share."""

import json
from fractions import Fraction

from model.engine.document import Adjustment
from model.engine.numbers import rounded
from tests.support.build import DATA, cell, make

EXAMPLES = {example["id"]: example for example in json.loads((DATA / "worked-examples.json").read_bytes())["examples"]}


class Solvers:
    """A decorator for functions that take an example's inputs and give what the book prints."""

    def __init__(self):
        self.by_example = {}

    def __call__(self, *names):
        return lambda solver: self.by_example.update(dict.fromkeys(names, solver)) or solver

    def check(self, name):
        expected = {**EXAMPLES[name]["printed"], **EXAMPLES[name].get("right", {})}
        found = self.by_example[name](**EXAMPLES[name]["inputs"])
        assert {key: found[key] for key in expected} == expected, found


def given(sheet=None, /, **results):
    """With results that the example states rather than works out."""
    sheet = sheet or make()
    for key, value in results.items():
        sheet = sheet.after(
            sheet.document.with_adjustment(
                cell(sheet, key), Adjustment(Fraction(str(value)) if isinstance(value, float) else value, True)
            )
        )
    return sheet


def attributes(**totals):
    return {f"total_{name}": total for name, total in totals.items()}


def places(number, count=2):
    return rounded(Fraction(number) * 10**count) / 10**count


def dwarf(**more):
    return make(people="Longbeards", basic_strength=16, basic_nimbleness=16, basic_vigour=15, social_rank=1, **more)
