"""A game's words on other people's sheets: its own labels and names, and those in resources/importer."""

import re
from collections.abc import Collection, Iterator, Mapping
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from export.importer.figures import figures_in, is_figure, tick_in
from export.importer.tables import NAME, NOTE, Heading, Row
from export.importer.tables import Table as FoundTable
from export.importer.words import (
    BRACKETS,
    MOST_WORDS_OF_A_NAME,
    MOST_WORDS_OF_A_TERM,
    Names,
    beginnings,
    key_of,
    spans,
    words_of,
)
from model.data import listed, load
from model.fields import Field, Table
from model.game import Game
from model.kinds import Choice, Flag, Numeric
from resources import FOLDER

# Kinds of table beside a game's own lists.
VALUES, LOOK_UP, IGNORED, WISHES = "values", "look_up", "ignored", "wishes"
# A label that only another game has, and one that this game lacks.
FOREIGN, UNKNOWN = "foreign", "unknown"
VALUE_ROLES = {
    "value": "Value", "basic": "Basic", "racial": "People", "misc": "Misc.", "total": "Total", "max": "Maximum",
    "current": "Current", "tick": "Tick",
}  # fmt: skip
LEADING_FIGURE = re.compile(r"[+-]?\d{1,5}(?: ?[x×] ?| )|(?:an?|the|pair of|a pair of) ", re.IGNORECASE)
NUMERALS = {
    word: number
    for words in ("i ii iii iv v vi vii viii", "one two three four five six")
    for number, word in enumerate(words.split(), 1)
}


class Label(NamedTuple):
    """What a single value is: the key of a field, and which of its figures, as in Basic Strength."""

    key: str
    role: str = ""


class Name(NamedTuple):
    """A name of the book at the start of a text."""

    name: str
    rest: str
    # A weak name is also an everyday word of a form, or matches only in its plural.
    is_weak: bool = False
    is_guess: bool = False


def filled_in(pattern: str, template: str, key: str) -> str | None:
    """`template` with its star standing for what the star of `pattern` stands for in `key`."""
    found = re.fullmatch(pattern.replace("*", "(.+)"), key)
    return template.replace("*", found[found.lastindex or 0]) if found else None


class Vocabulary:
    # Whether the game's scores are everyday words, so that a sheet must have more of the game than these.
    has_common_scores = True
    # Lower figures in a table of scores are adjustments.
    least_score = 1
    # The most entries that a character's own list has; a longer one is the book's catalogue.
    longest_lists: Mapping[str, int] = {}

    def __init__(self, game: Game) -> None:
        self.game = game
        self.fields = game.rules.values.fields
        self.signature = [field.key for field in game.signature]
        has_own_words = (FOLDER / "importer" / f"{game.rules.folder}.csv").exists()
        self.rows = (*(load("importer", game.rules.folder) if has_own_words else ()), *load("importer", "common"))
        self.label = lru_cache(maxsize=20_000)(self.find_label)
        self.heading = lru_cache(maxsize=20_000)(self.find_heading)
        self.names = lru_cache(maxsize=20_000)(self.find_names)
        self.field = lru_cache(maxsize=None)(self.find_field)
        self.role = lru_cache(maxsize=20_000)(self.find_role)

    def words(self, kind: str) -> Iterator[tuple[str, str]]:
        """Each word of one kind, with the key that it stands for."""
        return ((word, row["key"]) for row in self.rows if row["kind"] == kind for word in listed(row["words"]))

    def keys(self, kind: str) -> set[str]:
        return {key_of(word) for word, _ in self.words(kind)}

    @cached_property
    def lists(self) -> dict[str, Table]:
        return {key: table for key, table in self.game.rules.tables.items() if table.stored and not table.single}

    def own_words(self, kind: str) -> Iterator[tuple[str, str]]:
        """The words that the game's own sheet uses, in the form of `words`."""
        if kind == "label":
            yield from ((field.label, key) for key, field in self.fields.items() if field.label)
        for key, table in self.lists.items():
            if kind == "heading":
                yield table.label, key
            elif kind == "head":
                yield from ((field.label, f"{key}.{field.key}") for field in table.fields.values() if field.label)
            elif kind == "name" and isinstance(table.first.kind, Choice):
                yield from ((option, f"{key}/{option}") for option in table.first.kind.options)

    @cached_property
    def labels(self) -> Names[str]:
        return Names([*self.words("label"), *self.own_words("label")])

    @cached_property
    def headings(self) -> Names[str]:
        return Names([*self.words("heading"), *self.own_words("heading")])

    @cached_property
    def heads(self) -> dict[str, dict[str, str]]:
        """For each family of lists, the role of each word. Where a head has several, the earliest decides."""
        families = (VALUES, *map(self.family, (*self.lists, *self.catalogues)))
        heads: dict[str, dict[str, str]] = {family: {} for family in families}
        for word, key in (*self.own_words("head"), *self.words("head")):
            owner, _, role = key.partition(".")
            for family in heads.keys() - {VALUES} if owner == "*" else [owner]:
                heads[family].setdefault(key_of(word), role)
        return heads

    @cached_property
    def catalogues(self) -> dict[str, Names[str]]:
        pairs = [(word, *key.split("/", 1)) for word, key in (*self.own_words("name"), *self.words("name"))]
        keys = dict.fromkeys(key for _, key, _ in pairs)
        return {key: Names((word, name) for word, owner, name in pairs if owner == key) for key in keys}

    @cached_property
    def fillers(self) -> set[str]:
        return self.keys("filler") | self.keys("unit")

    @cached_property
    def form_words(self) -> set[str]:
        return self.keys("word") | {key_of(self.game.title)}

    @cached_property
    def head_words(self) -> set[str]:
        return {word for heads in self.heads.values() for word in heads}

    @cached_property
    def first_words(self) -> set[str]:
        """The words with which a label or a heading can begin."""
        terms = (word for kind in ("label", "heading") for word, _ in (*self.words(kind), *self.own_words(kind)))
        firsts = {word for term in terms for word in words_of(term)[:1]}
        return firsts | self.heads[VALUES].keys() | self.labels.by_key.keys() | self.headings.by_key.keys()

    @cached_property
    def nothing_words(self) -> set[str]:
        return self.keys("nothing")

    def family(self, list_key: str) -> str:
        """Lists of one family may share a table."""
        return list_key

    def title(self, kind: str) -> str:
        return (
            self.lists[kind].label if kind in self.lists else {VALUES: "Attributes or other values", LOOK_UP: "Look-up"}.get(kind, "Ignore")
        )

    def title_of(self, table: FoundTable) -> str:
        """Single values are called after what they are."""
        if table.kind != VALUES:
            return self.title(table.kind)
        keys = [label.key for row in table.rows if (label := self.label(row.text))]
        groups = ((title, listed(words)) for row in self.rows if row["kind"] == "group" for title, words in [(row["key"], row["words"])])
        counts = {title: sum(any(filled_in(pattern, "", key) == "" for pattern in patterns) for key in keys) for title, patterns in groups}
        return next((title for title, count in counts.items() if count * 2 > len(keys)), "Values")

    def is_read(self, kind: str) -> bool:
        return kind == VALUES or self.is_list(kind)

    @cached_property
    def offered_values(self) -> list[str]:
        """The single values that the review offers to add."""
        keys = {key for key in self.labels.as_given.values() if key in self.fields}
        given = (key for key, field in self.fields.items() if key in keys and (field.is_input or key in self.signature or self.source(field) is not None))
        return list(given)[:40]

    def roles(self, kind: str) -> Mapping[str, str]:
        """The roles that a player can give to a column, with their words."""
        if kind in self.lists:
            return {field.key: field.label for field in self.lists[kind].inputs[1:]}
        return VALUE_ROLES if kind == VALUES else {}

    def find_role(self, kind: str, head: str) -> str:
        heads, words = self.heads.get(self.family(kind), {}), words_of(head.replace("#", " number "))
        if key_of(head) in heads or len(words) > MOST_WORDS_OF_A_TERM:
            return heads.get(key_of(head), "")
        keys = {key for key, _ in spans(words)}
        return next((role for key, role in heads.items() if key in keys), "")

    def is_head(self, text: str) -> bool:
        words = set(words_of(text))
        return key_of(text) in self.head_words or bool(
            words & self.head_words and words <= self.head_words | self.fillers
        )

    def find_label(self, text: str) -> Label | None:
        """Beside its name a label may have only a role, a unit and small words."""
        if key_of(BRACKETS.sub("", text)) not in self.labels.as_given and any(
            name.name.lower() == text.lower().partition(" (")[0] for name in self.names(text).values()
        ):
            return None
        if key := self.labels.exact(text):
            return Label(key)
        if (group := re.fullmatch(r"(.*)\[(.+)\]", text)) and (key := self.labels.exact(group[2])) in self.signature:
            # A web form asks for all the scores in one question.
            return Label(key, self.role(VALUES, group[1]))
        if (group := re.fullmatch(r"(.+?)(?: [-–—>/] |: ?)(.+)", text)) and self.labels.exact(group[2]):
            if key_of(group[1]) in self.form_words or self.labels.exact(group[1]) == "money":
                return self.label(group[2])
        words, aside = words_of(BRACKETS.sub(" ", text)), " ".join(BRACKETS.findall(text))
        if len(words) > MOST_WORDS_OF_A_NAME or re.fullmatch(r"[+-]?\d+", aside):
            return None
        # The label may stand in the brackets, as in Hits taken (wound points).
        inner = (
            self.labels.exact(aside)
            if len(aside) > 3 and not self.names(text) and not self.headings.within(text)
            else None
        )
        if (
            inner in self.fields
            and inner not in self.signature
            and (len(words_of(aside)) > 1 or not self.is_head(aside))
        ):
            if self.labels.exact(" ".join(words)) is None:
                return Label(inner)
        heads = self.heads[VALUES]
        for written, others in spans(words):
            key = self.labels.by_key.get(written) or self.misspelt_label(written, len(words) - len(others))
            telling = [word for word in others if word != "name" and self.labels.by_key.get(word) != key]
            if len(written) > 3:
                telling = [word for word in telling if word not in self.fillers]
            if key and all(word in heads for word in telling):
                role = self.role(VALUES, " ".join(telling))
                if self.is_numeric(key):
                    return Label(key, role or self.role_aside(aside))
                if role in ("", "value", "current"):
                    return Label(key)
        return (
            self.label(aside)
            if "[" in text and set(words) <= self.fillers | self.form_words | self.head_words
            else None
        )

    def role_aside(self, aside: str) -> str:
        """The role in Strength (total); none in Wounds (points) or Hope (now / max)."""
        roles = {self.role(VALUES, word) for word in words_of(aside) if word not in self.fillers} - {"value"}
        return roles.pop() if len(roles) == 1 else ""

    def misspelt_label(self, key: str, word_count: int) -> str | None:
        is_other_word = key in self.form_words or key in self.head_words or key in self.headings.by_key
        if word_count > 2 or is_other_word or not key.isalpha() or self.names(key):
            return None
        shortened = self.labels.abbreviated(key) if len(key) > 4 else None
        return self.labels.near(key) or (shortened if shortened in self.signature else None)

    def guessed_label(self, text: str) -> Label | None:
        """The label within a longer text, as in How old are they?, or one that is cut short."""
        words = words_of(text)
        if len(words) > MOST_WORDS_OF_A_TERM or self.names(text) or not any(word in self.first_words for word in words):
            return Label(key) if len(words) == 1 and (key := self.labels.abbreviated(text)) else None
        keys = (self.labels.by_key.get(written) for written, _ in spans(words) if len(written) > 3)
        key = next((key for key in keys if key in self.fields and key not in ("name", "player", *self.signature)), None)
        return Label(key) if key else None

    def find_heading(self, text: str) -> Heading | None:
        words = words_of(BRACKETS.sub(" ", text))
        if len(words) > MOST_WORDS_OF_A_TERM or re.search(r"[(\[][+-]?\d+[)\]]", text):
            return None
        for written, others in spans(words):
            if key := self.headings.by_key.get(written):
                list_key, _, sort = key.partition("/")
                further = {self.headings.by_key.get(word, key) for word in others} - {key}
                known = (self.fillers, self.head_words, self.form_words, self.headings.by_key)
                unknown = [word for word in others if not word.isdigit() and not any(word in some for some in known)]
                is_mixed = any(other.startswith(f"{list_key}/") for other in further)
                if len(unknown) <= 2 or list_key != WISHES:
                    return Heading(list_key, "" if is_mixed else sort, bool(unknown))
        inner = (
            self.heading(" ".join(BRACKETS.findall(text)))
            if words and BRACKETS.search(text) and not self.names(text)
            else None
        )
        return inner._replace(is_loose=True) if inner and not inner.is_loose else None

    def find_names(self, text: str) -> dict[str, Name]:
        """For each list, the book's name with which `text` begins. Only the longest names count."""
        found: dict[str, Name] = {}
        for key, end in reversed(beginnings(text)):
            rest = text[end:]
            is_everyday = key in self.headings.by_key or key in self.labels.as_given or key in self.form_words
            # Fish (Hook) is a skill, though Fishhook is longer.
            if not found or rest.startswith((" (", "(", ":")):
                found = {
                    list_key: Name(names.by_key[key], rest, is_everyday or key not in names.as_given)
                    for list_key, names in self.catalogues.items()
                    if key in names.by_key and self.may_follow(list_key, names.by_key[key], rest)
                } | found
        if not found and (lead := LEADING_FIGURE.match(text)):
            count = f" {lead[0]}" if figures_in(lead[0]) else ""
            return {
                key: name._replace(rest=name.rest + count)
                for key, name in self.names(text[lead.end() :]).items()
                if key in self.lists and key != "injuries"
            }
        return found

    def may_follow(self, list_key: str, name: str, rest: str) -> bool:
        """Whether `rest` can follow a name, as figures and brackets do, rather than go on with a sentence."""
        word = re.match(r"(?:[ _]+|-)([^\W\d_]+)", rest)
        return not word or word[1].lower() in (*NUMERALS, "x") or bool(self.role(list_key, word[1]))

    def name(self, list_key: str, text: str) -> Name | None:
        """The name that `text` has in a list that it is known to stand in, where slips and short forms count too."""
        if list_key in self.names(text) or list_key not in self.catalogues:
            return self.names(text).get(list_key)
        start = re.match(r"[^\d(\[:,=+]+?(?= [-–—] |[\d(\[:,=+]| -\d|$)", text)
        guessed = self.catalogues[list_key].guess(start[0]) if start else None
        return Name(guessed, text[start.end() :], is_guess=True) if start and guessed else None

    def qualifies(self, entry: str, text: str) -> bool:
        """Whether `text` says more about the entry beside it, though it may look like a name or a label itself."""
        kinds = (
            field.kind for key in self.names(entry).keys() & self.lists.keys() for field in self.lists[key].inputs[1:]
        )
        return any(isinstance(kind, Choice) and text.partition(",")[0] in kind.options for kind in kinds)

    def holds_text(self, list_key: str, role: str) -> bool:
        """Whether a column of this role is part of its table, whatever names stand in it."""
        field = self.lists[list_key].fields.get(role) if list_key in self.lists else None
        return role == NOTE or (field is not None and role != NAME and not isinstance(field.kind, Numeric))

    def takes_any_name(self, list_key: str) -> bool:
        """Whether the book leaves the names of this list to the player, so that a heading alone makes one."""
        return list_key not in self.catalogues or len(self.catalogues[list_key].as_given) < 12

    def stands_alone(self, entry: str, has_figure: bool) -> bool:
        """Whether a single name under no heading is taken as the character's."""
        return any(not name.is_weak for name in self.names(entry).values())

    def is_of_the_rules(self, table: FoundTable) -> bool:
        """Whether a table only repeats the book, however short it is."""
        return False

    def needs_figures(self, list_key: str) -> bool:
        """Whether an entry means little without a figure, so that other text may stand between the two."""
        return False

    def find_field(self, label: Label) -> Field | None:
        """The field that a figure fills. A role that the label has no figure for gives none."""
        if label.role == "left" and not self.has_part(label):
            return self.field(Label(label.key, "current"))
        if label.role:
            for row in self.rows:
                pattern, _, role = row["key"].partition("/")
                if row["kind"] == "part" and role == label.role:
                    key = filled_in(pattern, row["words"], label.key)
                    if key == "" or key in self.fields:
                        return self.fields.get(key or "")
        return self.fields.get(label.key) if label.role in ("", "value", "total", "current") else None

    def has_part(self, label: Label) -> bool:
        """Whether the game's words say what this figure of the label is, be it that it fills no field."""
        parts = (row["key"].partition("/") for row in self.rows if row["kind"] == "part" and not row["words"])
        return any(role == label.role and filled_in(pattern, "", label.key) == "" for pattern, _, role in parts)

    def is_implied(self, key: str, given: Collection[str]) -> bool:
        """Whether a value is given, itself or by a result that can be typed in its place."""
        results = (self.fields[other] for other in given if other in self.fields)
        return key in given or any(result.solve and self.fields[key] in result.sources for result in results)

    @cached_property
    def identity(self) -> list[str]:
        """The choices that say who a character is, such as its culture."""
        return [key for key in self.options if getattr(self.fields[key].kind, "open", False)]

    @cached_property
    def essentials(self) -> list[str]:
        """What the player is asked for if it was not found."""
        return list(dict.fromkeys(["name", *self.identity[:1], *self.signature]))

    def noun(self, list_key: str, count: int) -> str:
        """What so many entries of a list are called."""
        return f"{'row' if count == 1 else 'rows'} of {self.lists[list_key].label.lower()}"

    def option_within(self, key: str, text: str) -> str | None:
        return self.options[key].within(text)

    def source(self, result: Field) -> Field | None:
        """The input that a stated result is worked back to."""
        keys = (filled_in(row["key"], row["words"], result.key) for row in self.rows if row["kind"] == "source")
        return next((self.fields[key] for key in keys if key in self.fields), None)

    def is_numeric(self, key: str) -> bool:
        return key in self.fields and isinstance(self.fields[key].kind, Numeric)

    def is_known(self, key: str) -> bool:
        return key not in (UNKNOWN, FOREIGN)

    def is_list(self, kind: str) -> bool:
        return kind not in (VALUES, LOOK_UP, IGNORED, WISHES)

    def is_nothing(self, text: str) -> bool:
        return key_of(text) in self.nothing_words or not key_of(text).strip("0")

    def has_unit(self, key: str) -> bool:
        """A height or a sum of money is one value, however many numbers it takes."""
        return bool(getattr(self.fields[key].kind, "unit", ""))

    def is_ticked_by_flag(self, key: str) -> bool:
        field = self.field(Label(key, "tick"))
        return field is not None and isinstance(field.kind, Flag)

    def settled(self, label: Label, row: Row) -> Label:
        """A label that has two meanings, under the one that its value calls for."""
        return label

    def is_prose(self, key: str) -> bool:
        return key in self.fields and self.fields[key].kind.multiline

    def runs_on(self, key: str) -> bool:
        """Whether the value of a label can have words in it that are labels too."""
        return self.is_prose(key)

    def may_follow_its_figure(self, key: str) -> bool:
        return key in self.signature

    @cached_property
    def options(self) -> dict[str, Names[str]]:
        others = [(word, *key.split("/")) for word, key in self.words("option")]
        return {
            key: Names(
                [
                    *((option, option) for option in field.kind.options),
                    *((word, option) for word, owner, option in others if owner == key),
                ]
            )
            for key, field in self.fields.items()
            if isinstance(field.kind, Choice) and field.is_input
        }

    def option(self, key: str, text: str) -> str | None:
        """The choice of the book that `text` stands for."""
        if key not in self.options:
            return None
        return self.options[key].near(text) or self.options[key].within(text) or self.options[key].abbreviated(text)

    def recognises(self, key: str, text: str) -> bool:
        """Whether `text` is plainly a value of this label, wherever it stands."""
        return key in self.options and self.options[key].near(text) is not None

    def counts_ticks(self, key: str) -> bool:
        """Whether a figure may be given as a row of ticks, or have a tick before it."""
        return self.field(Label(key, "tick")) is not None

    def accepts(self, key: str, value: Any) -> bool:
        if self.is_numeric(key):
            return is_figure(value) or bool(re.fullmatch(r"[^\d]{1,30}\([+-]?\d+\)", str(value)))
        if key in self.fields and isinstance(self.fields[key].kind, Flag):
            return tick_in(value) is not None
        if key not in self.fields:
            return True
        return isinstance(value, str) and (self.is_prose(key) or not is_figure(value) or bool(self.option(key, value)))
