"""The plan of an exported workbook: what the program wrote, and where.

With it a reader finds the cells after the defined names are gone, and tells a player's changes from what was exported.
Each workbook carries its own. Those of the first release carry none; their plans are in resources/workbook.
"""

import base64
import json
import re
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from resources import FOLDER

# Far above any real plan; it bounds what a damaged one can unpack to.
LARGEST_PLAN = 2_000_000
# A text, a reference to a cell as Excel or as OpenDocument writes it, or what counts: a name, a number or an operator.
TOKEN = re.compile(r'("(?:[^"]|"")*")|\[[^\]]*\]|\$?\b[A-Z]{1,3}\$?\d+\b(?!\()|([\w.]+|[-+*/&<>=^])')


class Anchor(NamedTuple):
    """The way to a cell: from its section's title to the label of its row or so many rows down, then to the right."""

    tab: str
    title: str
    label: str = ""
    down: int = 0
    # Merged cells count as one.
    right: int = 0


class RuleTable(NamedTuple):
    tab: str
    title: str
    left: int
    width: int
    # The columns that hold formulas, counted from `left`.
    computed: Sequence[int]
    # A checksum of each row. None for a table that is made anew for each character.
    rows: Sequence[int] | None


@dataclass
class Plan:
    # By defined name.
    anchors: dict[str, Anchor] = field(default_factory=dict)
    # The titles, labels, heads and remarks.
    texts: list[str] = field(default_factory=list)
    # By the name of a field, the checksums of its formulas. Under "" stand those of no field.
    formulas: dict[str, list[int]] = field(default_factory=dict)
    tables: list[RuleTable] = field(default_factory=list)
    # For each of the texts, the column of each cell that has it.
    text_columns: dict[str, list[int]] = field(default_factory=dict)
    # By the name of a result that has no formula, the checksums of its values.
    frozen: dict[str, list[int]] = field(default_factory=dict)

    def note_text(self, text: str, column: int) -> None:
        self.texts.append(text)
        self.text_columns.setdefault(text, []).append(column)

    def note_frozen(self, name: str, value: Any) -> None:
        known = self.frozen.setdefault(name, [])
        if (mark := checksum([value])) not in known:
            known.append(mark)

    def note_formula(self, name: str, formula: str) -> None:
        known = self.formulas.setdefault(name, [])
        if (mark := checksum(tokens_of(formula))) not in known:
            known.append(mark)

    def packed(self) -> str:
        data = vars(self) | {"texts": sorted(set(self.texts))}
        return base64.b64encode(zlib.compress(json.dumps(data).encode())).decode()


def tokens_of(formula: str) -> list[str]:
    """What stays of a formula when rows move, or when another program saves it."""
    return [(text or word).lower() for text, word in TOKEN.findall(formula.lstrip("=")) if text or word]


def checksum(values: Iterable[Any]) -> int:
    """Other programs keep a text's words and a number's first digits, but not always more."""
    texts = (" ".join(value.split()) if isinstance(value, str) else f"{value:.6g}" for value in values)
    return zlib.crc32("\t".join(texts).encode(errors="replace"))


def plan_from(content: bytes) -> Plan:
    data = json.loads(content)
    anchors = {name: Anchor(*anchor) for name, anchor in data["anchors"].items()}
    tables = [RuleTable(*table) for table in data["tables"]]
    return Plan(anchors, data["texts"], data["formulas"], tables, data.get("text_columns", {}), data.get("frozen", {}))


def unpacked(text: str) -> Plan:
    return plan_from(zlib.decompressobj().decompress(base64.b64decode(text), LARGEST_PLAN))


def first_release_plan(game_id: str) -> Plan:
    return plan_from((FOLDER / "workbook" / f"{game_id}.json").read_bytes())
