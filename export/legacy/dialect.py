"""A game's words on other people's sheets. By default they are the labels of its own sections."""

from __future__ import annotations

import dataclasses
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from export.legacy.words import BRACKETS, Names, key_of, number_in, split_items, tidy, words_of
from model.data import listed, load
from model.fields import Field, Table
from model.game import Game
from model.kinds import GROUPED, Choice, Flag, Numeric
from model.sections import Grid

if TYPE_CHECKING:
    from export.legacy.builder import Builder
    from export.legacy.reading import Fact, Reading

# Labels that fill no field: a title over several scores, a figure not worth comparing, a word of another game.
SCORES, IGNORED, FOREIGN = "scores", "ignored", "foreign"
# Several labels in one, as in Height / Weight.
JOINT = "joint"
UNIT_WORDS = {"in", "inches", "ft", "feet", "cm", "m", "kg", "lb", "lbs", "pounds"}


@dataclass(frozen=True)
class Label:
    key: str
    # The field that a lone value fills; None where the game's builder decides.
    field: Field | None = None
    # For a label with several values: the field under each head.
    roles: Mapping[str, Field | None] = dataclasses.field(default_factory=dict)

    def __hash__(self) -> int:
        return hash(self.key)

    @property
    def is_numeric(self) -> bool:
        return bool(self.roles) or (self.field is not None and isinstance(self.field.kind, Numeric))

    @property
    def is_prose(self) -> bool:
        return self.field is not None and self.field.kind.multiline

    def accepts(self, value: Any) -> bool:
        if self.is_numeric:
            is_text = isinstance(value, str)
            return number_in(value) is not None or (is_text and bool(GROUPED.fullmatch(value) or self.measures(value)))
        if self.field is not None and isinstance(self.field.kind, Flag):
            return str(value).strip().lower() in Flag.YES | Flag.NO
        return self.field is None or (
            isinstance(value, str) and number_in(value) is None and any(map(str.isalpha, value))
        )

    def measures(self, text: str) -> bool:
        """Heights and sums of money are more than one number."""
        return (
            self.field is not None
            and bool(getattr(self.field.kind, "unit", ""))
            and bool(re.match(r"\s*(ca\.|~)?\s*\d", text))
        )


class Dialect:
    # Whether a sheet must consist mostly of this game's words; its scores alone might be another game's.
    needs_majority = True

    def __init__(self, game: Game) -> None:
        self.game = game
        self.values = game.rules.values

    def words(self, kind: str) -> Iterator[tuple[str, str]]:
        """Other words for the game's own, from its labels.csv."""
        return (
            (word, row["key"])
            for row in load(self.game.rules.folder, "labels")
            if row["kind"] == kind
            for word in listed(row["words"])
        )

    @cached_property
    def grids(self) -> list[Grid]:
        return [
            section
            for page in self.game.pages
            for section in page.sections
            if isinstance(section, Grid) and section.heads
        ]

    def own_labels(self) -> dict[str, Label]:
        labels: dict[str, Label] = {}
        for grid in self.grids:
            for first, *cells in grid.cells:
                roles = {
                    head: cell for head, cell in zip(grid.heads[1:], cells, strict=True) if isinstance(cell, Field)
                }
                if (
                    isinstance(first, str)
                    and len(roles) == len(cells)
                    and all(isinstance(f.kind, Numeric | Flag) for f in roles.values())
                ):
                    lone = next((each for each in roles.values() if each.label == first), None)
                    labels[first] = Label(first, lone, roles) if lone is not None else labels.get(first) or Label("")
        return {text: label for text, label in labels.items() if label.key}

    @cached_property
    def by_key(self) -> dict[str, Label]:
        fields = {key: Label(key, each) for key, each in self.values.fields.items() if each.label}
        return fields | self.own_labels()

    @cached_property
    def labels(self) -> Names[Label]:
        aliases = [(word, self.by_key.get(key) or Label(key)) for word, key in self.words("label")]
        aliases.append(("Game", Label(IGNORED)))
        own = sorted(
            (label for label in self.by_key.values() if label.field is not None), key=lambda label: not label.roles
        )
        named = [(key, label) for key, label in self.by_key.items() if label.roles]
        return Names([*aliases, *named, *((label.field.label, label) for label in own if label.field is not None)])

    @cached_property
    def roles(self) -> Names[str]:
        """Heads over the several values of one label."""
        return Names(
            [
                *((head, head) for grid in self.grids for head in grid.heads if head.isalpha() or "." in head),
                *self.words("role"),
            ]
        )

    @cached_property
    def tables(self) -> dict[str, Table]:
        return {key: table for key, table in self.game.rules.tables.items() if table.stored and not table.single}

    @cached_property
    def headings(self) -> Names[str]:
        tables = self.tables.items()
        firsts = [
            (table.first.label, key)
            for key, table in tables
            if [t.first.label for _, t in tables].count(table.first.label) == 1
        ]
        return Names([*self.words("list"), *((table.label, key) for key, table in tables), *firsts])

    @cached_property
    def columns(self) -> Names[str]:
        own = [
            (each.label, "name" if each is table.first else key)
            for table in self.tables.values()
            for key, each in table.fields.items()
            if each.label
        ]
        return Names([*self.words("column"), ("Name", "name"), *own])

    @cached_property
    def titles(self) -> set[str]:
        """Words that belong to the form, and are never a value."""
        sections = (section.title for page in self.game.pages for section in page.sections)
        return {key_of(text) for text in (self.game.title, *sections, *(word for word, _ in self.words("word")))}

    @cached_property
    def signature(self) -> set[str]:
        return {
            key
            for key, label in self.by_key.items()
            for each in self.game.signature
            if self.labels.exact(each.label) == label
        }

    def label(self, text: str) -> tuple[Label, str] | None:
        """The label that `text` is, and the role that it names, as in Basic Strength or Strength (total)."""
        if label := self.labels.exact(text):
            return label, self.role_in(text) if label.roles else ""
        bare = BRACKETS.sub("", text)
        if any(number_in(inner) is not None for inner in BRACKETS.findall(text)) or any(map(str.isdigit, bare)):
            return None
        if len(parts := self.joined(bare)) > 1 and len({self.labels.near(part) for part in parts} - {None}) == len(
            parts
        ):
            return Label(JOINT), ""
        words = words_of(bare)
        measured = self.labels.exact(" ".join(word for word in words if word not in UNIT_WORDS))
        if measured and measured.measures("1"):
            return measured, ""
        for rest in (words[1:], words[:-1]):
            if (
                (label := self.labels.near(" ".join(rest)))
                and label.roles
                and (role := self.role_in(" ".join(set(words) - set(rest))))
            ):
                return label, role
        if label := self.labels.near(bare):
            return label, self.role_in(" ".join(BRACKETS.findall(text)))
        if (label := self.labels.abbreviated(bare)) and label.roles and len(words) == 1:
            return label, self.role_in(" ".join(BRACKETS.findall(text)))
        # A name beside its abbreviation, as in De – Deftness.
        same = {self.labels.exact(word) for word in words} if len(words) == 2 else {None}
        return (label, "") if len(same) == 1 and (label := same.pop()) and label.roles else None

    def joined(self, text: str) -> list[str]:
        return re.split(r" ?[/&|,] ?| and ", tidy(text))

    def role_in(self, text: str) -> str:
        return next(filter(None, map(self.roles.exact, words_of(text))), "")

    def column(self, text: str) -> str | None:
        return self.columns.exact(text) or self.columns.exact(re.split(r"\(| \d$", text)[0])

    def heading(self, text: str) -> str | None:
        # Armour (5) is a skill with its ranks.
        if self.recognise(text) and any(number_in(inner) is not None for inner in BRACKETS.findall(text)):
            return None
        return self.headings.exact(text) or self.headings.near(BRACKETS.sub("", text))

    def recognise(self, item: str) -> str | None:
        """The list to which an item belongs by its name alone."""
        return next((key for key, names in self.catalogues.items() if names.exact(BRACKETS.sub("", item))), None)

    def belongs(self, item: str, kind: str) -> bool:
        return kind in self.catalogues and self.catalogues[kind].exact(BRACKETS.sub("", item)) is not None

    def items(self, text: str) -> list[str]:
        return split_items(text)

    def same_list(self, kind: str, other: str) -> bool:
        return kind == other

    def is_family(self, text: str) -> bool:
        """Whether `text` is the part before the colon in the names of several items."""
        return False

    def is_subheading(self, text: str) -> bool:
        return False

    def is_column_of(self, kind: str, other: str) -> bool:
        """Whether the heading of `other` lists can also head a column in lists of `kind`."""
        return kind in self.tables and any(
            self.headings.exact(each.label) == other for each in self.tables[kind].inputs[1:]
        )

    def is_choice(self, label: Label, value: Any) -> bool:
        kind = label.field.kind if label.field is not None else None
        return isinstance(kind, Choice) and key_of(str(value)) in map(key_of, kind.options)

    @cached_property
    def catalogues(self) -> dict[str, Names[str]]:
        kinds = {key: table.first.kind for key, table in self.tables.items()}
        return {
            key: Names((name, name) for name in kind.options if name)
            for key, kind in kinds.items()
            if isinstance(kind, Choice)
        }

    def is_value(self, text: str) -> bool:
        """Whether `text` is a choice of the game, which a table of rules would have as a head."""
        return False

    def is_people(self, text: str) -> bool:
        return True

    def settled(self, fact: Fact) -> Fact:
        """A fact whose label has two meanings, under the one that its value calls for."""
        return fact

    def builder(self, reading: Reading) -> Builder:
        from export.legacy.builder import Builder

        return Builder(self, reading)

    @property
    def essentials(self) -> Sequence[Label]:
        """What the review lists even when it was not found."""
        return [label for key, label in self.by_key.items() if key == "name" or key in self.signature]


@cache
def dialect_of(game: Game) -> Dialect:
    """A game may bring its own, in a package here that bears its name."""
    own = f"{__package__}.{game.rules.folder}"
    dialect: Dialect = import_module(f"{own}.dialect").DIALECT if find_spec(own) else Dialect(game)
    return dialect
