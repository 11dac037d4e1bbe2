"""Recognises a game's labels, headings, heads and names. Its words are its own, and those in resources/importer."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from export.importer.language.words import BRACKETS, NUMERALS, Names, beginnings, key_of, spans, words_of
from export.importer.tables import VALUES, WISHES, Heading
from model.engine.fields import Table
from model.engine.rules_data import load, split_list
from model.engine.value_types import Choice, Numeric
from model.games.game import Game
from resources import FOLDER

# A question of a web form is the longest.
MOST_WORDS_OF_A_TERM = 14
# Shorter labels, such as In and For, are also small words.
SHORT = 3
COUNT_OR_ARTICLE = re.compile(r"[+-]?\d{1,5}(?: ?[x×] ?| )|(?:a pair of|pair of|an?|the) ", re.IGNORECASE)
GROUPED_LABEL = re.compile(r"(?P<group>.+?)(?: [-–—>/] |: ?| ?\[)(?P<label>[^\]]+)\]?")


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


class Terms:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.fields = game.rules.values.fields
        self.signature = [field.key for field in game.signature]
        self.lists = self.own_lists()
        has_own_words = (FOLDER / "importer" / f"{game.rules.folder}.csv").exists()
        self.rows = (*(load("importer", game.rules.folder) if has_own_words else ()), *load("importer", "common"))
        self.labels = Names([*self.words("label"), *self.own_words("label")])
        self.headings = Names([*self.words("heading"), *self.own_words("heading")])
        # Strengths heads a list, and Strength does not.
        for key in self.labels.as_given.keys() - self.headings.as_given.keys():
            self.headings.by_key.pop(key, None)
        self.units = self.keys("unit")
        self.fillers = self.keys("filler") | self.units
        self.form_words = self.keys("word") | {key_of(game.title)}
        self.catalogues = self.names_by_list()
        self.heads = self.heads_by_family()
        self.head_words = {word for heads in self.heads.values() for word in heads}
        # The same texts come up again and again.
        self.label = lru_cache(maxsize=20_000)(self.find_label)
        self.heading = lru_cache(maxsize=20_000)(self.find_heading)
        self.names = lru_cache(maxsize=20_000)(self.find_names)
        self.role = lru_cache(maxsize=20_000)(self.find_role)

    def own_lists(self) -> dict[str, Table]:
        return {key: table for key, table in self.game.rules.tables.items() if table.stored and not table.single}

    def family(self, list_key: str) -> str:
        """Lists of one family may share a table."""
        return list_key

    def words(self, kind: str) -> Iterator[tuple[str, str]]:
        """Each word of one kind, with the key that it stands for."""
        return ((word, row["key"]) for row in self.rows if row["kind"] == kind for word in split_list(row["words"]))

    def keys(self, kind: str) -> set[str]:
        return {key_of(word) for word, _ in self.words(kind)}

    def own_words(self, kind: str) -> Iterator[tuple[str, str]]:
        """The words that the game's own sheet uses, in the form of `words`."""
        if kind == "label":
            yield from ((field.label, key) for key, field in self.fields.items())
        for key, table in self.lists.items():
            if kind == "heading":
                yield table.label, key
            elif kind == "head":
                yield from ((field.label, f"{key}.{field.key}") for field in table.fields.values() if field.label)
            elif kind == "name" and isinstance(table.first.value_type, Choice):
                yield from ((option, f"{key}/{option}") for option in table.first.value_type.options)

    def names_by_list(self) -> dict[str, Names[str]]:
        spellings = defaultdict(list)
        for written, key in (*self.own_words("name"), *self.words("name")):
            list_key, _, name = key.partition("/")
            spellings[list_key].append((written, name))
        return {list_key: Names(pairs) for list_key, pairs in spellings.items()}

    def heads_by_family(self) -> dict[str, dict[str, str]]:
        families = {self.family(key) for key in (*self.lists, *self.catalogues)}
        heads: dict[str, dict[str, str]] = {family: {} for family in (VALUES, *families)}
        for word, key in (*self.own_words("head"), *self.words("head")):
            owner, _, role = key.partition(".")
            for family in families if owner == "*" else [owner]:
                heads[family].setdefault(key_of(word), role)
        return heads

    def is_numeric(self, key: str) -> bool:
        return key in self.fields and isinstance(self.fields[key].value_type, Numeric)

    def find_role(self, kind: str, head: str) -> str:
        """The role that a head gives its column. Of several words, that which is listed first decides."""
        heads, words = self.heads.get(self.family(kind), {}), words_of(head.replace("#", " number "))
        if key_of(head) in heads or len(words) > MOST_WORDS_OF_A_TERM:
            return heads.get(key_of(head), "")
        keys = {key for key, _ in spans(words)}
        if kind == VALUES and {"basic", "total"} <= {heads.get(key) for key in keys} and re.search("[(/]", head):
            # Over 13 (14), a head such as total (base) names both figures, and the rules tell which is which.
            return ""
        return next((role for key, role in heads.items() if key in keys), "")

    def is_head(self, text: str) -> bool:
        telling = set(words_of(text)) - (self.fillers - self.head_words)
        return key_of(text) in self.head_words or (bool(telling) and telling <= self.head_words)

    def is_form(self, text: str) -> bool:
        return key_of(text) in self.form_words or self.is_head(text)

    def find_label(self, text: str) -> Label | None:
        bare, aside = BRACKETS.sub(" ", text), " ".join(BRACKETS.findall(text))
        # The skill Games is not the label Game.
        is_name = any(key_of(name.name) == key_of(bare) for name in self.names(text).values())
        if (is_name and key_of(bare) not in self.labels.as_given) or re.fullmatch(r"[+-]?\d+", aside):
            return None
        if key := self.labels.exact(text):
            return Label(key)
        return self.label_in_group(text) or self.label_in_brackets(bare, aside) or self.qualified_label(bare, aside)

    def label_in_group(self, text: str) -> Label | None:
        """As in Coins - Silver pieces, or in Final scores [Deftness] on a web form."""
        found = GROUPED_LABEL.fullmatch(text)
        label = self.label(found["label"]) if found else None
        if not (found and label):
            return None
        if "[" in text and label.key in self.signature:
            return Label(label.key, label.role or self.role(VALUES, found["group"]))
        is_group = key_of(found["group"]) in self.form_words or self.labels.exact(found["group"]) == "money"
        return label if is_group else None

    def label_in_brackets(self, bare: str, aside: str) -> Label | None:
        """As in Exhaustion (weariness points)."""
        key = self.labels.exact(aside)
        is_only_meaning = not (self.labels.exact(bare) or self.names(bare) or self.headings.within(bare))
        is_telling = len(words_of(aside)) > 1 or (len(aside) > SHORT and not self.is_head(aside))
        return Label(key) if key and key not in self.signature and is_only_meaning and is_telling else None

    def qualified_label(self, bare: str, aside: str) -> Label | None:
        """Beside its name a label may have a role, a unit and small words, as in Your basic Strength score."""
        words = words_of(bare)
        if len(words) <= MOST_WORDS_OF_A_TERM:
            for written, others in spans(words):
                key = self.labels.by_key.get(written) or self.misspelt_label(written, set(words) - set(others))
                telling = [word for word in others if word != "name" and self.labels.by_key.get(word) != key]
                telling = [word for word in telling if word not in self.fillers or len(written) <= SHORT]
                if key and all(word in self.heads[VALUES] for word in telling):
                    role = self.role(VALUES, " ".join(telling))
                    if self.is_numeric(key):
                        return Label(key, role or self.role_aside(aside))
                    if role in ("", "value", "current"):
                        return Label(key)
        return None

    def role_aside(self, aside: str) -> str:
        """The role in Strength (total); none in Wounds (points) or Hope (now / max)."""
        roles = {self.role(VALUES, word) for word in words_of(aside) if word not in self.fillers} - {"value"}
        return roles.pop() if len(roles) == 1 else ""

    def misspelt_label(self, key: str, words: set[str]) -> str | None:
        is_other_word = key in self.form_words or key in self.head_words or key in self.headings.by_key
        if len(words) > 2 or is_other_word or not key.isalpha() or any(map(self.names, (key, *words))):
            return None
        shortened = self.labels.abbreviated(key) if len(key) > SHORT + 1 else None
        return self.labels.near(key) or (shortened if shortened in self.signature else None)

    def guessed_label(self, text: str) -> Label | None:
        """A label that is cut short, or that stands within a longer text, as in How old are they?"""
        words = words_of(text)
        if len(words) > MOST_WORDS_OF_A_TERM or self.names(text):
            return None
        keys = [self.labels.by_key.get(written) for written, _ in spans(words) if len(written) > SHORT]
        keys += [self.labels.abbreviated(text)] if len(words) == 1 else []
        unsure = ("player", *self.signature, *(() if "name" in words and len(words) < 3 else ["name"]))
        return next((Label(key) for key in keys if key and key in self.fields and key not in unsure), None)

    def find_heading(self, text: str) -> Heading | None:
        words, aside = words_of(BRACKETS.sub(" ", text)), " ".join(BRACKETS.findall(text))
        if len(words) > MOST_WORDS_OF_A_TERM or re.fullmatch(r"[+-]?\d+", aside) or words == words_of(self.game.title):
            return None
        known = (self.fillers, self.head_words, self.form_words, self.headings.by_key)
        for written, others in spans(words):
            if key := self.headings.by_key.get(written):
                list_key, _, sort = key.partition("/")
                unknown = [word for word in others if not word.isdigit() and not any(word in some for some in known)]
                sorts = {self.headings.by_key.get(word, key) for word in others} | {key}
                is_mixed = sum(other.startswith(f"{list_key}/") for other in sorts) > 1
                is_loose = bool(unknown) and not self.headings.exact(re.split("&| and ", text)[0])
                if not (list_key == WISHES and len(unknown) > 2):
                    return Heading(list_key, "" if is_mixed else sort, is_loose)
        inner = self.heading(aside) if words and aside and not self.names(text) else None
        return inner._replace(is_loose=True) if inner and not inner.is_loose else None

    def find_names(self, text: str) -> dict[str, Name]:
        """For each list, the book's name with which `text` begins. A shorter counts only before a bracket or dash."""
        found: dict[str, Name] = {}
        for key, end in reversed(beginnings(text)):
            rest = text[end:]
            if found and not rest.startswith((" (", "(", ":", " —", " –", " - ")):
                continue
            is_everyday = key in self.headings.by_key or key in self.labels.as_given or key in self.form_words
            for list_key, names in self.catalogues.items():
                if key in names.by_key and self.may_follow(list_key, names.by_key[key], rest):
                    found.setdefault(list_key, Name(names.by_key[key], rest, is_everyday or key not in names.as_given))
        if not found and (lead := COUNT_OR_ARTICLE.match(text)):
            count = f" {lead[0]}" if re.search(r"\d", lead[0]) else ""
            counted = self.names(text[lead.end() :]).items()
            return {key: name._replace(rest=name.rest + count) for key, name in counted if self.may_be_counted(key)}
        return found

    def may_be_counted(self, list_key: str) -> bool:
        return list_key in self.lists

    def may_follow(self, list_key: str, name: str, rest: str) -> bool:
        """Whether `rest` can follow a name, as figures and brackets do, rather than go on with a sentence."""
        word = re.match(r"(?:[ _]+|-)([^\W\d_]+)", rest)
        return not word or word[1].lower() in (*NUMERALS, "x") or bool(self.role(list_key, word[1]))

    def name(self, list_key: str, text: str) -> Name | None:
        """The name that `text` has in a list that it is known to stand in, where slips and short forms count too."""
        if list_key in self.names(text) or list_key not in self.catalogues:
            return self.names(text).get(list_key)
        start = re.split(r" [-–—] | -?\d|[\d(\[:,=+]", text)[0]
        guessed = self.catalogues[list_key].guess(start)
        return Name(guessed, text[len(start) :], is_guess=True) if guessed else None
