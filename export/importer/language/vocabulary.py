"""What a game's terms stand for: the fields that they fill, and the values and details that go with them."""

import re
from collections.abc import Collection, Iterator, Mapping
from fnmatch import fnmatchcase
from typing import Any

from export.importer.language.figures import is_figure, tick_in
from export.importer.language.terms import Label, Terms
from export.importer.language.words import Names, key_of, words_of
from export.importer.tables import LOOK_UP, NAME, NOTE, VALUES, Table
from model.engine.fields import Field
from model.engine.value_types import Choice, Flag, Numeric
from model.games.game import Game

# Labels that fill no field: one that only another game has, one that this game lacks, and one not worth keeping.
FOREIGN, UNKNOWN, IGNORED_LABEL = "foreign", "unknown", "ignored"
VALUE_ROLES = ("value", "basic", "racial", "misc", "total", "max", "current", "tick")
MOST_VALUES_OFFERED = 40


class Vocabulary(Terms):
    # Whether the game's scores are everyday words, so that a sheet must have more of the game than these.
    has_common_scores = True
    # Lower figures in a table of scores are adjustments.
    least_score = 1
    # The most entries that a character's own list has, where that is not two thirds of the book's.
    longest_lists: Mapping[str, int] = {}
    # Lists whose entries mean little without a figure, so that other text may stand between the two.
    lists_with_figures: Collection[str] = ()

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.nothing_words = self.keys("nothing")
        # Texts that may well be a figure with its unit.
        self.sums_in_words = {key for key, _ in self.words("sum")}
        self.scores = [key for key in self.signature if self.is_numeric(key)]
        self.parts = {Label(key, role): target for key, role, target in self.expanded("part")}
        self.sources = {key: self.fields[target] for key, _, target in self.expanded("source") if target}
        self.options = {key: self.options_of(key) for key, field in self.fields.items() if self.is_choice(field)}
        terms = (word for kind in ("label", "heading") for word, _ in (*self.words(kind), *self.own_words(kind)))
        # The words with which a label or a heading can begin.
        self.first_words = {word for term in terms for word in words_of(term)[:1]} | self.heads[VALUES].keys()
        self.first_words |= self.labels.by_key.keys() | self.headings.by_key.keys()

    def expanded(self, kind: str) -> Iterator[tuple[str, str, str]]:
        """The key, the role and the target of rows such as total_*/basic → basic_*. The earliest row holds."""
        for row in reversed([row for row in self.rows if row["kind"] == kind]):
            pattern, _, role = row["key"].partition("/")
            for found in filter(None, map(re.compile(pattern.replace("*", "(.+)")).fullmatch, self.fields)):
                target = row["words"].replace("*", found[found.lastindex or 0])
                if target in self.fields or not target:
                    yield found[0], role, target

    def is_choice(self, field: Field) -> bool:
        return isinstance(field.value_type, Choice) and field.is_input and field.key in self.labels.as_given.values()

    def options_of(self, key: str) -> Names[str]:
        own = [(option, option) for option in getattr(self.fields[key].value_type, "options", ())]
        others = [
            (word, owner.partition("/")[2]) for word, owner in self.words("option") if owner.startswith(f"{key}/")
        ]
        return Names([*own, *others])

    def field(self, label: Label) -> Field | None:
        """The field that a figure fills. A role that the label has no figure for gives none."""
        if label in self.parts:
            return self.fields.get(self.parts[label])
        if label.role == "left":
            return self.field(Label(label.key, "current"))
        return self.fields.get(label.key) if label.role in ("", "value", "total", "current") else None

    def is_prose(self, key: str) -> bool:
        return key in self.fields and self.fields[key].value_type.multiline

    def is_one_figure(self, key: str) -> bool:
        """A height or a sum of money is not, as it may take several numbers and their units."""
        return self.is_numeric(key) and not getattr(self.fields[key].value_type, "unit", "")

    def is_nothing(self, text: str) -> bool:
        return key_of(text) in self.nothing_words or not key_of(text).strip("0")

    def is_implied(self, key: str, given: Collection[str]) -> bool:
        """Whether a value is given, itself or by a result that can be typed in its place."""
        results = (self.fields[other] for other in given if other in self.fields)
        return key in given or any(result.solve and self.fields[key] in result.sources for result in results)

    def option(self, key: str, text: str) -> str | None:
        """The choice of the book that the value of a label stands for."""
        options = self.options.get(key)
        return (options.near(text) or options.within(text) or options.abbreviated(text)) if options else None

    def option_within(self, key: str, text: str) -> str | None:
        """The choice that a text mentions in passing."""
        return self.options[key].within(" ".join(word for word in words_of(text) if len(word) > 1))

    def recognises(self, key: str, text: str) -> bool:
        """Whether `text` is plainly a value of this label, wherever it stands."""
        return key in self.options and self.options[key].near(text) is not None

    def accepts(self, key: str, value: Any) -> bool:
        if key not in self.fields:
            return True
        if self.is_numeric(key):
            return is_figure(value) or bool(re.fullmatch(r"\D{1,30}\([+-]?\d+\)", str(value)))
        if isinstance(self.fields[key].value_type, Flag):
            return tick_in(value) is not None
        if key in self.sums_in_words:
            return True
        return isinstance(value, str) and (self.is_prose(key) or not is_figure(value) or bool(self.option(key, value)))

    def settled(self, label: Label, wording: str, value: str) -> Label:
        """A label that has two meanings, under the one that its value calls for."""
        return label

    def runs_on(self, key: str) -> bool:
        """Whether the value of a label can have words in it that are labels too."""
        return self.is_prose(key)

    def may_follow_its_figure(self, key: str) -> bool:
        return key in self.signature

    def qualifies(self, entry: str, text: str) -> bool:
        """Whether `text` says more about the entry beside it, though it may look like a name or a label itself."""
        fields = (field for key in self.names(entry) if key in self.lists for field in self.lists[key].inputs[1:])
        return any(text.partition(",")[0] in getattr(field.value_type, "options", ()) for field in fields)

    def holds_text(self, list_key: str, role: str) -> bool:
        """Whether a column of this role is part of its table, whatever names stand in it."""
        field = self.lists[list_key].fields.get(role) if list_key in self.lists else None
        return role == NOTE or (field is not None and role != NAME and not isinstance(field.value_type, Numeric))

    def takes_any_name(self, list_key: str) -> bool:
        """Whether the book leaves the names of this list to the player, so that a heading alone makes one."""
        return list_key not in self.catalogues or len(self.catalogues[list_key].as_given) < 12

    def stands_alone(self, entry: str, has_figure: bool) -> bool:
        """Whether a single name under no heading is taken as the character's."""
        return any(not name.is_weak for name in self.names(entry).values())

    def entries_in_passing(self, text: str) -> Iterator[tuple[str, str]]:
        """The list and the text of each entry that is one wherever it stands."""
        yield from ()

    def is_of_the_rules(self, table: Table) -> bool:
        """Whether a table only repeats the book, however short it is."""
        return False

    @property
    def identity(self) -> list[str]:
        """The choices that say who a character is, such as its culture."""
        return [key for key, _ in self.words("identity") if key in self.options]

    @property
    def essentials(self) -> list[str]:
        """What the player is asked for if it was not found."""
        return list(dict.fromkeys(["name", *self.identity[:1], *self.signature]))

    @property
    def offered_values(self) -> list[str]:
        """The single values that the review offers to add."""
        labelled = set(self.labels.as_given.values())
        given = (key for key, field in self.fields.items() if field.is_input or key in (*self.signature, *self.sources))
        return [key for key in given if key in labelled][:MOST_VALUES_OFFERED]

    def roles(self, kind: str) -> Mapping[str, str]:
        """The roles that the review offers for a column, with their words."""
        if kind in self.lists:
            return {field.key: field.label for field in self.lists[kind].inputs[1:]}
        return {role: role.capitalize() for role in VALUE_ROLES} if kind == VALUES else {}

    def noun(self, list_key: str, count: int) -> str:
        """What so many entries of a list are called."""
        return f"{'row' if count == 1 else 'rows'} of {self.lists[list_key].label.lower()}"

    def title(self, kind: str) -> str:
        if kind in self.lists:
            return self.lists[kind].label
        return {VALUES: "Attributes, coins or other values", LOOK_UP: "Look-up"}.get(kind, "Ignore")

    def title_of(self, table: Table) -> str:
        """Single values are called after what most of them are."""
        if table.kind != VALUES:
            return self.title(table.kind)
        keys = [label.key for row in table.rows if (label := self.label(row.text))]
        groups = [title for key in keys for pattern, title in self.words("group") if fnmatchcase(key, pattern)]
        return next((title for title in groups if groups.count(title) * 2 > len(keys)), "Values")
