"""The words of old Ambarquenta sheets."""

import re
from collections.abc import Sequence
from functools import cached_property, lru_cache

from export.legacy.ambarquenta import items
from export.legacy.builder import Builder
from export.legacy.dialect import Dialect, Label
from export.legacy.reading import Fact, Reading
from export.legacy.words import BRACKETS, Names, key_of, number_in, split_items, tidy, words_of
from model.ambarquenta import homemade, magic, origin, size
from model.ambarquenta.attributes import PRIMARY
from model.ambarquenta.game import GAME
from model.ambarquenta.skill_names import book_skill

FAMILIES = {
    "skills": "skills", "languages": "skills", "abilities": "abilities", "talent": "abilities", "edge": "abilities",
    "flaw": "abilities", "racial": "abilities",
}  # fmt: skip
# Inputs and results that old sheets state; the labels of our other fields would only invite false matches.
STATED = """name player people sex age grace social_rank height_in weight_lb appearance background notes stature
stature_modifier girth size fortitude stamina swiftness wisdom esteem health prowess fea defence action_allowance
wound_points weariness_points corruption_points taint healing_rate health_level weariness_level corruption_level
injury_penalty weariness_penalty universal_penalty physical_penalty basic_ambar current_ambar gep_travel bmr_travel
renown_modifier"""
WITH_COMMAS = re.compile(
    "|".join(
        r"[\s,]+(?:and\s+|&\s*)?".join(word for word in words_of(name.removeprefix("Art: ")) if word != "and")
        for name in magic.book.names
        if "," in name
    ),
    re.IGNORECASE,
)
HIGHEST_WITS = 26
CATEGORIES = {key_of(name) for name in (*homemade.CATEGORIES, "Other", "Magical")}


@lru_cache(maxsize=60_000)
def kinds_of(item: str) -> tuple[str, ...]:
    """Every list in whose catalogue the item stands."""
    item = items.described(item)[0]
    if len(item) > 200:
        return ()
    skill = items.skill_in(item, False)
    tests = {
        "armour": items.armour_in(item, False), "skills": skill.known, "abilities": items.ability_in(item, False).known,
        "weapons": items.weapon_in(item, False), "spells": items.SPELLS.exact(skill.name),
    }  # fmt: skip
    return tuple(kind for kind, found in tests.items() if found)


class Ambarquenta(Dialect):
    needs_majority = False

    def own_labels(self) -> dict[str, Label]:
        return {name: Label(name, None, {"basic": each.basic, "total": each.total}) for name, each in PRIMARY.items()}

    @cached_property
    def labels(self) -> Names[Label]:
        aliases = [(word, self.by_key.get(key) or Label(key)) for word, key in self.words("label")]
        own = [(self.values[key].label, self.by_key[key]) for key in STATED.split()]
        return Names([*((name, self.by_key[name]) for name in PRIMARY), *aliases, *own])

    @cached_property
    def roles(self) -> Names[str]:
        return Names(self.words("role"))

    @cached_property
    def headings(self) -> Names[str]:
        return Names([*self.words("list"), *((f"{name} skills", "skills") for name in CATEGORIES)])

    @cached_property
    def columns(self) -> Names[str]:
        return Names(self.words("column"))

    @cached_property
    def titles(self) -> set[str]:
        return {key_of(word) for word, _ in self.words("word")}

    @property
    def essentials(self) -> Sequence[Label]:
        person = (self.game.rules.name, origin.people, origin.sex, origin.age)
        fields = (*person, origin.grace, origin.social_rank, size.height_in, size.weight_lb)
        return [self.by_key[key] for key in (*(field.key for field in fields), *PRIMARY)]

    def recognise(self, item: str) -> str | None:
        return next(iter(kinds_of(item)), None)

    def belongs(self, item: str, kind: str) -> bool:
        if kind in ("gear", "weapons", "armour"):
            return bool({"weapons", "armour"} & set(kinds_of(item))) or (
                kind == "gear" and items.GEAR.exact(item) is not None
            )
        return FAMILIES.get(kind, kind) in kinds_of(item) or (
            kind == "occupations" and items.OCCUPATIONS.exact(item) is not None
        )

    def items(self, text: str) -> list[str]:
        """A few names have commas of their own."""
        text = WITH_COMMAS.sub(lambda name: name[0].replace(",", " "), text)
        if any(items.described(line)[1] for line in text.splitlines()):
            return [tidy(line) for line in text.splitlines() if line.strip()]
        # A weight or a total after a comma is no item.
        text = re.sub(r"(?i),? total:?(?= [+\-−–]?\d)", "", text)
        parts, whole = (
            split_items(re.sub(r"(?i),\s*(\d[\d.]*\s*(?:lbs?|kg))\.?(?=\s*(?:[,;\n]|$))", r" (\1)", text)),
            tidy(text),
        )
        one_name = items.GEAR.exact(whole) or items.ARMOUR.exact(whole) or (len(parts) == 2 and self.qualifies(*parts))
        return [whole] if one_name and "\n" not in text else parts

    def qualifies(self, item: str, rest: str) -> bool:
        """As in Battleaxe, two-handed; or Blades, Small."""
        family = items.SKILLS.exact(item)
        if family and items.sub_skill(family, items.bare_name(rest)):
            return True
        return not kinds_of(rest) and bool(
            (items.use_in(rest) and len(rest) < 14)
            or (family and book_skill(family)["kind"] != "normal" and not any(map(str.isdigit, item)))
        )

    def same_list(self, kind: str, other: str) -> bool:
        return FAMILIES.get(kind, kind) == FAMILIES.get(other, other)

    def is_family(self, text: str) -> bool:
        family = items.SKILLS.near(text)
        # Languages, in the plural, is a heading.
        is_plural = family is not None and key_of(text).endswith("s") and not family.endswith("s")
        return family is not None and not is_plural and book_skill(family)["kind"] != "normal"

    def is_subheading(self, text: str) -> bool:
        return key_of(BRACKETS.sub("", text)) in CATEGORIES

    def is_column_of(self, kind: str, other: str) -> bool:
        return kind == "weapons" and other == "skills"

    def is_value(self, text: str) -> bool:
        return len(text) < 50 and (items.PEOPLES.exact(text) is not None or items.PEOPLE_WORDS.exact(text) is not None)

    def is_people(self, text: str) -> bool:
        return bool(items.peoples_in(text))

    def settled(self, fact: Fact) -> Fact:
        """Wt is the book's short form of Wits, and everyone else's of weight."""
        if key_of(fact.wording.partition("(")[0]) == "wt" and (
            (number_in(fact.value) or 0) > HIGHEST_WITS or re.search("(?i)lb|kg", f"{fact.wording} {fact.value}")
        ):
            return fact._replace(label=self.by_key[size.weight_lb.key], role="")
        return fact

    def builder(self, reading: Reading) -> Builder:
        from export.legacy.ambarquenta.builder import AmbarquentaBuilder

        return AmbarquentaBuilder(self, reading)


DIALECT = Ambarquenta(GAME)
