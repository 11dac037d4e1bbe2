"""What was found on someone else's sheet, before the rules have their say."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from export.cells import Place, Position
from export.findings import Finding
from export.legacy.dialect import Label


class Fact(NamedTuple):
    """A single value."""

    label: Label
    value: Any
    place: Place
    # The head over it, such as basic or total.
    role: str = ""
    # The label as written; it may name a unit.
    wording: str = ""
    label_at: Position | None = None

    @property
    def key(self) -> str:
        return f"{self.label.key}/{self.role}"

    @property
    def is_typed(self) -> bool:
        return self.place.position not in self.place.tab.formulas


@dataclass
class Entry:
    """A row of a list."""

    # The kind of list, by its heading; empty for a known name that stood under none.
    kind: str
    text: str
    place: Place
    # The heading as written; it may say what the numbers are.
    heading: str = ""
    # The cells beside it, by the heads of their columns.
    details: dict[str, Place] = field(default_factory=dict)
    # The cells beside it that have no head.
    unheaded: list[Place] = field(default_factory=list)
    # For an indented row: the text of the row that it stands under.
    parent: str = ""
    # Whether it has a tick beside it, in a list where a column of ticks has no head.
    ticked: bool | None = None
    # The key that it had before the player corrected its text.
    alias: str = ""

    @property
    def key(self) -> str:
        return self.alias or f"{self.place}/{self.text}"

    def detail(self, column: str) -> Any:
        return self.details[column].value if column in self.details else None


@dataclass
class Reading:
    facts: list[Fact] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    # Labels that stood on the sheet, filled in or not.
    labels: set[str] = field(default_factory=set)
    # Cells that were understood as labels and heads, and those that were not understood at all.
    form: list[Place] = field(default_factory=list)
    leftovers: list[tuple[Place, str]] = field(default_factory=list)
    # Whether tables of the rules stand among the cells.
    has_tables: bool = False

    def of(self, key: str) -> list[Fact]:
        return [fact for fact in self.facts if fact.label.key == key]

    def extend(self, other: "Reading") -> None:
        self.facts += other.facts
        self.entries += other.entries
        self.findings += other.findings
        self.labels |= other.labels
        self.form += other.form
        self.leftovers += other.leftovers
