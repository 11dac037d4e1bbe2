"""The words of old Ambarquenta sheets."""

import re
from collections.abc import Iterator, Mapping
from functools import cache, cached_property

from export.importer.ambarquenta.peoples import PEOPLES, ROW_NUMBERS, peoples_in
from export.importer.cells import value_at
from export.importer.figures import figures_in
from export.importer.tables import Row
from export.importer.tables import Table as FoundTable
from export.importer.vocabulary import LOOK_UP, Label, Name, Vocabulary
from export.importer.words import BRACKETS, Names, key_of, words_of
from model.ambarquenta import holdings, magic, money, origin, size, weapons
from model.ambarquenta.base import ATTRIBUTES, data
from model.ambarquenta.body import PARTS
from model.ambarquenta.game import GAME
from model.ambarquenta.skill_names import book_skill, book_specialties, parent_of
from model.data import listed
from model.fields import Table

# The levels of the Health and Weariness tracks, with points marked beside them.
TRACKS = "tracks"
NOUNS = {
    "skills": ("skill", "skills"),
    "abilities": ("ability", "abilities"),
    "spells": ("spell or Art", "spells and Arts"),
    "weapons": ("weapon", "weapons"),
    "armour": ("piece of armour", "pieces of armour"),
    "gear": ("item of gear", "items of gear"),
    "injuries": ("injury", "injuries"),
}
FAMILIES = {"spells": "skills", "weapons": "belongings", "armour": "belongings", "gear": "belongings"}
ROLES = {
    "skills": {
        "ranks": "Ranks",
        "total": "Total",
        "stage": "Part of the ranks",
        "specialties": "Specialties",
        "misc": "Misc.",
    },
    "abilities": {"level": "Level", "price": "Picks", "choice": "Choice", "held": "Held"},
    "belongings": {
        "quantity": "Quantity",
        "weight": "Weight",
        "damage": "Damage",
        "attack": "Attack",
        "place": "Place",
        "material": "Material",
    },
}
COIN_KEYS = {row["name"]: row["key"] for row in data("coins")}
HIGHEST_WITS = 26
# Severity, level and aspect, as in S2-B (p. 227) or "serious 2, blunt".
INJURY = re.compile(
    r"\b(?P<severity>INF|[MSGD]|(?i:minor|serious|grievous|deadly|infect\w+))\W{0,3}(?i:level |lvl )?(?P<level>[1-6])?"
    r"(?:\W{0,3}(?P<aspect>[BEPF]|(?i:blunt|edged|pointed|fire)))?\b"
)
# The book's table of injuries has a row for each part of the body.
MOST_INJURIES = 7


def is_family(skill: str) -> bool:
    """Whether the skill still lacks its sub-skill (p. 71)."""
    return ":" not in skill and book_skill(skill).get("kind", "normal") != "normal"


class Ambarquenta(Vocabulary):
    has_common_scores = False
    least_score = 6
    longest_lists = {
        "skills": 45,
        "abilities": 28,
        "spells": 30,
        "weapons": 14,
        "armour": 16,
        "gear": 60,
        "injuries": 99,
    }

    @cached_property
    def lists(self) -> dict[str, Table]:
        return {key: self.game.rules.tables[key] for key in NOUNS}

    @cached_property
    def identity(self) -> list[str]:
        return [origin.people.key, origin.sex.key]

    @cached_property
    def essentials(self) -> list[str]:
        return ["name", origin.people.key, *self.signature]

    def family(self, list_key: str) -> str:
        return FAMILIES.get(list_key, list_key)

    def noun(self, list_key: str, count: int) -> str:
        return NOUNS[list_key][0 if count == 1 else 1]

    def title(self, kind: str) -> str:
        return {TRACKS: "Tracks", "abilities": "Abilities", "injuries": "Injuries"}.get(kind) or super().title(kind)

    def roles(self, kind: str) -> Mapping[str, str]:
        return ROLES.get(self.family(kind), {}) if self.is_list(kind) else super().roles(kind)

    def spellings(self, kind: str, meant: str) -> list[str]:
        return [meant, *self.other_spellings(kind).get(meant, ())]

    @cache
    def other_spellings(self, kind: str) -> dict[str, list[str]]:
        return {row["key"]: listed(row["words"]) for row in self.rows if row["kind"] == kind}

    def own_words(self, kind: str) -> Iterator[tuple[str, str]]:
        """Only names: the labels of our many other fields would invite false matches."""
        if kind == "name":
            for list_key, names in self.book_names().items():
                yield from ((written, f"{list_key}/{name}") for written, name in names)

    def book_names(self) -> dict[str, Iterator[tuple[str, str]]]:
        levels = [row[track] for row in data("levels") for track in ("health", "weariness")]
        return {
            "skills": self.skill_names(),
            "abilities": ((name, name) for name in holdings.book.names),
            "spells": (
                (form, name)
                for name in magic.book.names
                for form in (name, name.replace(":", " of"), name.removeprefix("Art: "))
            ),
            "weapons": (
                (f"{written} {row['name']}", row["name"])
                for row in data("weapons")
                for written in ("", *self.spellings("use", row["use"]))
            ),
            "armour": self.armour_names(),
            "gear": ((form, row["name"]) for row in data("gear") for form in gear_forms(row["name"])),
            "injuries": ((f"{side} {part}", part) for part in PARTS for side in ("", "left", "right", "l", "r")),
            TRACKS: ((name, name) for name in levels),
            LOOK_UP: ((name, name) for name in origin.book.names),
        }

    def skill_names(self) -> Iterator[tuple[str, str]]:
        for row in data("skills"):
            family = row["name"]
            yield family, family
            for sub_skill in listed(row["sub_skills"]) if ":" not in family else ():
                for written in self.spellings("sub_skill", sub_skill):
                    yield from (
                        (form, f"{family}: {sub_skill}") for form in (f"{family} {written}", f"{written} {family}")
                    )
                    if family in ("Language", "Signal", "Unarmed Combat"):
                        yield written, f"{family}: {sub_skill}"

    def armour_names(self) -> Iterator[tuple[str, str]]:
        pieces = [
            (row["name"], row["material"], row["name"].removeprefix(row["material"]).strip()) for row in data("armour")
        ]
        yield from ((name, name) for name, _, _ in pieces)
        for spelling in (slice(1), slice(1, None)):
            for name, material, piece in pieces:
                for stuff in self.spellings("material", material):
                    for part in self.spellings("piece", piece)[spelling]:
                        yield from (
                            (form, name) for form in (f"{stuff} {part}", f"{part} {stuff}", f"{part} of {stuff}")
                        )

    @cache
    def sub_skills(self, family: str) -> Names[str]:
        names = listed(book_skill(family).get("sub_skills", ""))
        return Names((written, name) for name in names for written in self.spellings("sub_skill", name))

    @cached_property
    def uses(self) -> Names[str]:
        return Names(self.words("use"))

    @cached_property
    def attributes(self) -> Names[str]:
        return Names((word, self.fields[key].label) for word, key in self.words("label") if key in self.signature)

    def governing(self, text: str) -> list[str]:
        """The attributes in De/Ni/St or DeNiSt; nothing if the text has anything else."""
        names = [self.attributes.exact(word) for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", text)]
        return list(filter(None, names)) if all(names) else []

    def find_label(self, text: str) -> Label | None:
        """Only letter case tells a piece (SP) from a penny (sp) (p. 179)."""
        label = super().find_label(text)
        shorts = [COIN_KEYS[word] for word in re.findall(r"\w+", text) if word in COIN_KEYS]
        if (
            label
            and label.key in (*COIN_KEYS.values(), money.money.key)
            and shorts
            and not re.search("(?i)piece|penn", text)
        ):
            return Label(shorts[0])
        return label

    def settled(self, label: Label, row: Row) -> Label:
        """Wt is the book's short form of Wits, and everyone else's of weight."""
        written = " ".join((row.text, row.rest, *(str(value_at(place)) for place in row.cells.values())))
        is_heavy = any(figure.number > HIGHEST_WITS for figure in figures_in(written)[:1]) or re.search(
            "(?i)lb|kg", written
        )
        return Label(size.weight_lb.key) if key_of(BRACKETS.sub("", row.text)) == "wt" and is_heavy else label

    def runs_on(self, key: str) -> bool:
        return key == money.money.key or super().runs_on(key)

    def may_follow_its_figure(self, key: str) -> bool:
        return key in (*self.signature, *COIN_KEYS.values(), "wound_points", "weariness_points")

    def may_follow(self, list_key: str, name: str, rest: str) -> bool:
        if list_key == "skills" and is_family(name) and re.match(r"[ _]+[A-ZÀ-Þ]", rest):
            return True
        if list_key == "weapons" and self.uses.within(" ".join(rest.split()[:2])):
            return True
        if list_key == "injuries" and re.match(r" (?:[LR]\b|left|right|[MSGD]\d|INF)", rest):
            return True
        return super().may_follow(list_key, name, rest)

    def stands_alone(self, entry: str, has_figure: bool) -> bool:
        lists = {key for key, name in self.names(entry).items() if not name.is_weak}
        has_figure = has_figure or bool(figures_in(entry))
        return bool(lists & {"weapons", "armour"}) or (has_figure and bool(lists & self.lists.keys()))

    def is_of_the_rules(self, table: FoundTable) -> bool:
        """A list of the parts of the body without an injury in it is the book's."""
        texts = (" ".join((row.text, *(str(place.value) for place in row.cells.values()))) for row in table.rows)
        is_headed = table.rows[0].heading is not None and len(table.rows) <= MOST_INJURIES
        return (
            table.kind == "injuries"
            and not is_headed
            and not any(code["level"] and code["aspect"] for text in texts for code in INJURY.finditer(text))
        )

    def holds_text(self, list_key: str, role: str) -> bool:
        return role in ("specialties", "sub_skill", "attributes", "choice", "note", "use", "material", "place", "type")

    def takes_any_name(self, list_key: str) -> bool:
        return list_key in ("gear", "injuries")

    def needs_figures(self, list_key: str) -> bool:
        return list_key == "skills"

    def qualifies(self, entry: str, text: str) -> bool:
        names, start = self.names(entry), text.partition(",")[0]
        if "skills" in names:
            skill = names["skills"].name
            specialties = (book_specialties(f"{skill}: {sub}") for sub in listed(book_skill(skill)["sub_skills"]))
            known = {*book_specialties(skill), *(name for names in specialties if is_family(skill) for name in names)}
            is_specialty = key_of(start) in map(key_of, known) or (
                "weapons" in self.names(start) and book_skill(skill)["category"] == "Combat"
            )
            own = {book_skill(skill)[f"attribute_{number}"] for number in (1, 2, 3)}
            governing = self.governing(text)
            if (
                is_specialty
                or self.sub_skills(parent_of(skill)).exact(text)
                or len(governing) == 3
                or (governing and own.issuperset(governing))
            ):
                return True
        if "weapons" in names:
            skill_name = self.names(text).get("skills")
            skills = {parent_of(use["skill"]) for use in weapons.USES[names["weapons"].name]}
            if (skill_name and parent_of(skill_name.name) in skills) or self.uses.exact(text):
                return True
        if "abilities" in names:
            picker = holdings.book.entries[names["abilities"].name.lower()]["picker"]
            if f"{picker}s" in self.names(text) or key_of(text) in ("talent", "edge", "flaw", "racial"):
                return True
        return "spells" in names and key_of(text).startswith(("art", "wizardry", "sorcery", "necromancy"))

    def option(self, key: str, text: str) -> str | None:
        if key == origin.people.key:
            return next(iter(peoples_in(text)), None)
        if key == origin.sex.key:
            return {"♂": "male", "♀": "female"}.get(text.strip()) or super().option(key, text)
        return super().option(key, text)

    def option_within(self, key: str, text: str) -> str | None:
        """The whole text for a people, as its other words may narrow that down."""
        if key == origin.people.key:
            return text if ROW_NUMBERS.within(text) is not None or PEOPLES.within(text) else None
        return self.options[key].within(" ".join(word for word in words_of(text) if len(word) > 3))

    def recognises(self, key: str, text: str) -> bool:
        if key == origin.people.key:
            return len(text) < 60 and bool(peoples_in(text))
        if key in (size.height_in.key, size.weight_lb.key):
            return bool(
                re.match(
                    r"\d[\d.,]* ?(?:['’′]|ft|cm|m\b)" if key == size.height_in.key else r"\d[\d.,]* ?(?:lb|kg)", text
                )
            )
        return super().recognises(key, text)


def gear_forms(name: str) -> list[str]:
    """Rope, light is also light rope; Arrows (20) is also arrows."""
    parts = [part.strip() for part in re.split(r"[,()]", name) if part.strip() and not part.isdigit()]
    return [name, " ".join(parts), " ".join(reversed(parts))]


VOCABULARY = Ambarquenta(GAME)
