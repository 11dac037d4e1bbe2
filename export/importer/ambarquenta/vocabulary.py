"""What the words of old Ambarquenta sheets mean, where that takes the game's rules."""

import re
from collections.abc import Iterator, Mapping

from export.importer.ambarquenta.names import TRACKS, book_spellings, is_family, names_of_kind, sub_skills_of
from export.importer.ambarquenta.peoples import mentions_a_people, peoples_in
from export.importer.language.figures import figures_in
from export.importer.language.terms import SHORT, Label
from export.importer.language.vocabulary import Vocabulary
from export.importer.language.words import BRACKETS, key_of, words_of
from export.importer.tables import NOTE
from export.importer.tables import Table as FoundTable
from model.engine.fields import Table
from model.engine.rules_data import split_list
from model.games.ambarquenta.character import ability_levels, origin, size
from model.games.ambarquenta.character.skill_names import book_skill, book_specialties, parent_of
from model.games.ambarquenta.equipment import money, weapons
from model.games.ambarquenta.game import GAME
from model.games.ambarquenta.rulebook import ASPECTS, data

NOUNS = {
    "skills": ("skill", "skills"),
    "abilities": ("ability", "abilities"),
    "spells": ("spell or Art", "spells and Arts"),
    "weapons": ("weapon", "weapons"),
    "armour": ("piece of armour", "pieces of armour"),
    "gear": ("item of gear", "items of gear"),
    "injuries": ("injury", "injuries"),
}
TITLES = {TRACKS: "Tracks", "abilities": "Abilities", "injuries": "Injuries"}
FAMILIES = {"spells": "skills", "weapons": "belongings", "armour": "belongings", "gear": "belongings"}
ROLES = {
    "skills": ("ranks", "total", "stage", "specialties", "misc"),
    "abilities": ("level", "price", "choice", "held"),
    "belongings": ("quantity", "weight", "damage", "attack", "place", "material"),
}
ROLE_TITLES = {"stage": "Part of the ranks", "misc": "Misc.", "price": "Picks"}
TEXT_ROLES = ("specialties", "sub_skill", "attributes", "choice", NOTE, "use", "material", "place", "type")
SORTS = ("talent", "edge", "flaw", "racial")
METHODS = ("Art", "Wizardry", "Sorcery", "Necromancy")
COIN_KEYS = {row["name"]: row["key"] for row in data("coins")}
USES = names_of_kind("use")
HIGHEST_WITS = 26
HEIGHT_UNITS = r"['’′]|ft|cm|m\b"
UNITS = {size.height_in.key: HEIGHT_UNITS, "size": HEIGHT_UNITS, size.weight_lb.key: "lb|kg"}
# Severity, level and aspect, as in S2-B (p. 227) or "serious 2, blunt".
INJURY = re.compile(
    r"\b(?P<severity>INF|[MSGD]|(?i:minor|serious|grievous|deadly|infect\w+))\W{0,3}(?i:level |lvl )?(?P<level>[1-6])"
    r"(?:\W{0,3}(?P<aspect>[BEPF]|(?i:blunt|edged|pointed|fire)))?\b"
)
# A longer list of the parts of the body is printed on the form.
MOST_INJURIES = 7
LONGEST_LISTS = {"skills": 45, "abilities": 28, "spells": 30, "weapons": 14, "armour": 16, "gear": 60, "injuries": 99}


class Ambarquenta(Vocabulary):
    has_common_scores = False
    least_score = 6
    longest_lists = LONGEST_LISTS
    lists_with_figures = ("skills",)

    def own_lists(self) -> dict[str, Table]:
        return {key: self.game.rules.tables[key] for key in NOUNS}

    def own_words(self, kind: str) -> Iterator[tuple[str, str]]:
        """Only names: the labels of our many other fields would invite false matches."""
        if kind == "name":
            for list_key, spellings in book_spellings().items():
                yield from ((written, f"{list_key}/{name}") for written, name in spellings)

    def family(self, list_key: str) -> str:
        return FAMILIES.get(list_key, list_key)

    def noun(self, list_key: str, count: int) -> str:
        return NOUNS[list_key][0 if count == 1 else 1]

    def title(self, kind: str) -> str:
        return TITLES.get(kind) or super().title(kind)

    def roles(self, kind: str) -> Mapping[str, str]:
        if kind not in self.lists:
            return super().roles(kind)
        return {role: ROLE_TITLES.get(role, role.capitalize()) for role in ROLES.get(self.family(kind), ())}

    def governing(self, text: str) -> list[str]:
        """The attributes in De/Ni/St or DeNiSt; nothing if the text has anything else."""
        keys = [self.labels.exact(word) for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", text)]
        names = [self.fields[key].label for key in keys if key in self.signature and key]
        return names if len(names) == len(keys) else []

    def find_label(self, text: str) -> Label | None:
        """Only letter case tells a piece (SP) from a penny (sp) (p. 179)."""
        label = super().find_label(text)
        coins = [COIN_KEYS[word] for word in re.findall(r"\w+", text) if word in COIN_KEYS]
        is_money = label is not None and label.key in (*COIN_KEYS.values(), money.money.key)
        return Label(coins[0]) if coins and is_money and not re.search("(?i)piece|penn", text) else label

    def settled(self, label: Label, wording: str, value: str) -> Label:
        """Wt is the book's short form of Wits, and everyone else's of weight. Size may be a height."""
        if label.key == "size" and self.recognises(size.height_in.key, value) and "," not in value:
            return Label(size.height_in.key)
        if key_of(BRACKETS.sub("", wording)) != "wt":
            return label
        is_heavy = any(figure.number > HIGHEST_WITS for figure in figures_in(value)[:1])
        return Label(size.weight_lb.key) if is_heavy or re.search("(?i)lb|kg", wording + value) else label

    def runs_on(self, key: str) -> bool:
        return key == money.money.key or super().runs_on(key)

    def may_follow_its_figure(self, key: str) -> bool:
        return key in (*self.signature, *COIN_KEYS.values(), "wound_points", "weariness_points")

    def may_be_counted(self, list_key: str) -> bool:
        return list_key != "injuries" and super().may_be_counted(list_key)

    def may_follow(self, list_key: str, name: str, rest: str) -> bool:
        if list_key == "skills" and is_family(name) and re.match(r"[ _]+[A-ZÀ-Þ]", rest):
            return True
        if list_key == "weapons" and USES.within(" ".join(rest.split()[:2])):
            return True
        if list_key == "injuries" and re.match(r" (?:[LR]\b|left|right|[MSGD]\d|INF)", rest):
            return True
        return super().may_follow(list_key, name, rest)

    def stands_alone(self, entry: str, has_figure: bool) -> bool:
        lists = {key for key, name in self.names(entry).items() if not name.is_weak}
        return not lists.isdisjoint(self.lists if has_figure or figures_in(entry) else ("weapons", "armour"))

    def entries_in_passing(self, text: str) -> Iterator[tuple[str, str]]:
        """A part of the body with a whole code is an injury."""
        for piece in re.split(r"[;·]|,(?! \w+ ?\d)", text):
            if (code := INJURY.search(piece)) and code["aspect"] and self.catalogues["injuries"].within(piece):
                yield "injuries", piece.strip()

    def is_of_the_rules(self, table: FoundTable) -> bool:
        """A list of the parts of the body without an injury in it is the book's."""
        if table.kind != "injuries" or (table.rows[0].heading and len(table.rows) <= MOST_INJURIES):
            return False
        texts = (" ".join((row.text, *(str(place.value) for place in row.cells.values()))) for row in table.rows)
        return not any(code["aspect"] for text in texts for code in INJURY.finditer(text))

    def holds_text(self, list_key: str, role: str) -> bool:
        return role in TEXT_ROLES

    def takes_any_name(self, list_key: str) -> bool:
        return list_key in ("gear", "injuries")

    def qualifies_skill(self, skill: str, text: str) -> bool:
        """As its specialty, its sub-skill or its attributes."""
        row, first = book_skill(skill), text.partition(",")[0]
        sub_skills = [f"{skill}: {name}" for name in split_list(row["sub_skills"])] if is_family(skill) else []
        if any(
            key_of(first) == key_of(specialty) for name in (skill, *sub_skills) for specialty in book_specialties(name)
        ):
            return True
        if sub_skills_of(parent_of(skill)).exact(text) or (
            row["category"] == "Combat" and "weapons" in self.names(first)
        ):
            return True
        governing = self.governing(text)
        own = {row[f"attribute_{number}"] for number in (1, 2, 3)}
        return len(governing) == 3 or (bool(governing) and own.issuperset(governing))

    def qualifies_weapon(self, weapon: str, text: str) -> bool:
        """As its skill or its use."""
        skill, own = self.names(text).get("skills"), {parent_of(use["skill"]) for use in weapons.USES[weapon]}
        return bool(USES.exact(text) or (skill and parent_of(skill.name) in own))

    def qualifies_ability(self, ability: str, text: str) -> bool:
        """As its type, or as the skill or weapon that was chosen for it."""
        return key_of(text) in SORTS or f"{ability_levels.book.entries[ability.lower()]['picker']}s" in self.names(text)

    def qualifies(self, entry: str, text: str) -> bool:
        names = self.names(entry)
        tests = {"skills": self.qualifies_skill, "weapons": self.qualifies_weapon, "abilities": self.qualifies_ability}
        is_method = "spells" in names and text.capitalize().startswith(METHODS)
        is_code = "injuries" in names and bool(INJURY.search(text) or key_of(text) in ASPECTS)
        return is_method or is_code or any(test(names[key].name, text) for key, test in tests.items() if key in names)

    def option(self, key: str, text: str) -> str | None:
        if key == origin.people.key:
            return next(iter(peoples_in(text)), None)
        return super().option(key, text.replace("♂", "male").replace("♀", "female"))

    def option_within(self, key: str, text: str) -> str | None:
        """The whole text for a people, as its other words may narrow that down. Man and He say no sex."""
        if key == origin.people.key:
            return text if mentions_a_people(text) else None
        return super().option_within(key, " ".join(word for word in words_of(text) if len(word) > SHORT))

    def recognises(self, key: str, text: str) -> bool:
        if key == origin.people.key:
            return len(text) < 60 and bool(peoples_in(text))
        if key in UNITS:
            return bool(re.match(rf"\d[\d.,]* ?(?:{UNITS[key]})", text))
        return super().recognises(key, text)


VOCABULARY = Ambarquenta(GAME)
